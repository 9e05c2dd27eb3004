"""Everyday words for the words that rulebooks use. Unlike slang, they add to a question and replace nothing in it."""

from collections import defaultdict

from lanthorn.library.search_terms import rule_stem

_THESAURUS = """
    ally: friend buddy teammate companion party mate player
    hostile: enemy foe opponent baddie
    creature: monster enemy guy person npc
    attack: swing stab strike slash punch whack shoot shot smack
    melee: swing stab adjacent
    ranged: shoot bow archer archery arrow snipe
    unarmed: punch kick fist barehanded headbutt brawl
    combat: fight battle encounter
    damage: hurt harm wound injure injury
    grapple: grab wrestle tackle pin
    shove: push trip topple
    restrained: tied bound stuck entangled trapped
    unconscious: asleep faint fainted blackout
    frightened: scared afraid fear terrified spooked
    blinded: blind
    deafened: deaf
    exhaustion: tired fatigue exhausted weary
    poisoned: venom toxin
    die: kill dead death
    death: die dead kill
    stabilize: stable bleeding
    regain: recover restore refresh recharge heal back replenish
    healing: cure patch
    life: revive resurrect resurrection
    rest: sleep nap camp overnight breather
    move: walk run step flee retreat
    speed: fast quick slow
    space: square tile hex
    squeeze: narrow tight cramped
    jump: leap hop vault
    falling: drop plummet cliff
    climb: scale clamber
    underwater: submerged dive
    suffocating: choke air oxygen breathe
    mount: horse steed pony ride saddle
    travel: journey march hike trek
    carry: lift haul weight encumbered
    food: eat starve starvation hunger hungry rations
    water: drink thirst thirsty dehydration
    darkness: dark unlit night black blackness
    obscured: fog smoke mist dark
    hide: sneak stealth conceal
    stealth: sneak sneaky quiet tiptoe
    perception: spot notice listen
    investigation: clue search deduce
    deception: lie bluff trick fool
    insight: motive truthful honest
    persuasion: convince persuade negotiate haggle diplomacy
    intimidation: threaten scare bully intimidate
    sleight: pickpocket pickpocketing steal palm
    tracks: footprints trail
    contest: opposed versus
    tie: draw
    help: assist aid
    group: party everyone team
    ready: prepare wait delay
    object: thing item door
    cost: price buy expensive cheap worth sell pay charge fee wage
    gp: gold money
    coin: money currency cash
    craft: forge build brew
    don: equip
    doff: undress unequip
    proficiency: trained proficient skilled
    concentration: focus maintain
    verbal: speak talk gagged mute
    somatic: gesture hands
    material: ingredient reagent
    interrupt: stop counter cancel
    end: stop break cancel remove rid remove
    reduce: lower remove rid lessen
    increase: raise boost improve buff
    transform: turn change morph shapeshift
    teleport: warp blink
    summon: conjure call
    communicate: talk speak chat
    thoughts: mind
    illusion: fake
    disease: sick sickness illness infection
    madness: insane insanity crazy sanity
    language: speak tongue
    beast: animal
    duration: last
    range: far distance
    additional: extra second another
    half: halve
    double: twice
    large: big
    small: little gnome halfling
    immune: immunity
    resistance: resistant resist
    vulnerability: vulnerable weak weakness
    disadvantage: penalty drawback downside
    advantage: benefit upside
    weapon: sword longsword shortsword greatsword rapier scimitar dagger axe greataxe maul mace hammer spear blade bow
    armor: plate breastplate splint chainmail
    heavy: plate splint greatsword greataxe maul
    item: wand ring staff rod cloak amulet potion
    equipment: gear stuff loot
    replace: change swap switch
    identify: determine learn appraise
    determine: calculate compute
    break: smash bash destroy
    force: smash bash
    gain: learn earn
    prerequisite: requirement qualify
    combine: overlap cumulative
    clear: sight
    cover: block obstruct
    dodge: defend defensive
    dash: run sprint
    ale: beer
    table: chart
    inn: tavern hotel
"""


def _by_everyday_term() -> dict[str, list[str]]:
    found = defaultdict(list)
    for line in _THESAURUS.strip().splitlines():
        word, _, everyday = line.strip().partition(": ")
        for term in dict.fromkeys(map(rule_stem, everyday.split())):
            found[term].append(rule_stem(word))
    return dict(found)


SYNONYMS = _by_everyday_term()
"""For the stem of an everyday word, the stems of the words that a rulebook might have for it."""
