# How each class starts out.
#
# kit: one line for each piece of starting equipment. `|` parts its options, of which the first is the usual one, and
#   `+` joins things that come together. A group such as `martial` or `holy-symbols` stands for any of its members.
# gold: what there is to spend for someone who buys their gear in place of the kit.
# The rest is taste, for quick builds: the ready-made hero, abilities from the most useful down, and favourite picks.

barbarian:
  kit: [greataxe | martial-melee, 2 handaxe | simple, explorers-pack + 4 javelin]
  gold: 50
  hero: Orsa Thornback
  race: half-orc
  abilities: [str, con, dex, wis, cha, int]
  likes: [athletics, perception, survival]
bard:
  kit: [rapier | longsword | simple, entertainers-pack | diplomats-pack, lute | musical-instrument, leather-armor + dagger]
  gold: 125
  hero: Linnet Fairweather
  race: half-elf
  abilities: [cha, dex, con, wis, int, str]
  likes: [persuasion, deception, performance, perception, stealth, lute, vicious-mockery, minor-illusion, healing-word,
    thunderwave, sleep, faerie-fire, shatter, hold-person, heat-metal, hypnotic-pattern, fireball, counterspell,
    dispel-magic, greater-invisibility, polymorph, dimension-door, hold-monster, mass-cure-wounds, cone-of-cold,
    irresistible-dance, disintegrate, heal, forcecage, finger-of-death, power-word-stun, power-word-kill]
cleric:
  kit: [mace | warhammer, scale-mail | leather-armor | chain-mail, crossbow-light + 20 crossbow-bolt | simple,
    priests-pack | explorers-pack, holy-symbols, shield]
  gold: 125
  hero: Brannoc Emberhand
  race: hill-dwarf
  abilities: [wis, con, dex, str, cha, int]
  likes: [medicine, persuasion, sacred-flame, guidance, spare-the-dying, guiding-bolt, healing-word, shield-of-faith,
    inflict-wounds, hold-person, aid, spirit-guardians, mass-healing-word, dispel-magic, banishment, flame-strike,
    insect-plague, heal, harm, fire-storm, holy-aura, mass-heal]
druid:
  kit: [shield | simple, scimitar | simple-melee, druidic-foci, leather-armor + explorers-pack]
  gold: 50
  hero: Sedge Marlow
  race: human
  abilities: [wis, con, dex, int, cha, str]
  likes: [perception, nature, forest, produce-flame, shillelagh, guidance, healing-word, entangle, thunderwave,
    cure-wounds, moonbeam, flaming-sphere, hold-person, call-lightning, dispel-magic, ice-storm, blight,
    mass-cure-wounds, insect-plague, heal, sunbeam, fire-storm, sunburst, foresight]
fighter:
  kit: [chain-mail | leather-armor + longbow + 20 arrow, longsword | martial, shield | martial,
    2 handaxe | crossbow-light + 20 crossbow-bolt, dungeoneers-pack | explorers-pack]
  gold: 125
  hero: Maud Harrow
  race: human
  abilities: [str, con, dex, wis, cha, int]
  likes: [athletics, perception, dueling, defense]
monk:
  kit: [shortsword | simple, explorers-pack | dungeoneers-pack, 10 dart]
  gold: 12
  hero: Pim Underbough
  race: lightfoot-halfling
  abilities: [dex, wis, con, str, int, cha]
  likes: [acrobatics, stealth]
paladin:
  kit: [longsword | martial, shield | martial, 5 javelin | simple-melee, priests-pack | explorers-pack, holy-symbols,
    chain-mail]
  gold: 125
  hero: Kethra Vaul
  race: dragonborn
  abilities: [str, cha, con, wis, dex, int]
  likes: [athletics, persuasion, draconic-ancestry-gold, defense, bless, cure-wounds, shield-of-faith, divine-favor, aid,
    branding-smite, revivify, banishment, death-ward]
ranger:
  kit: [leather-armor | scale-mail, 2 shortsword | 2 simple-melee, explorers-pack | dungeoneers-pack, longbow + 20 arrow]
  gold: 125
  hero: Ilvane Greyfen
  race: high-elf
  abilities: [dex, wis, con, str, int, cha]
  likes: [survival, stealth, nature, archery, colossus-slayer, multiattack-defense, volley, evasion, forest, beasts,
    fire-bolt, hunters-mark, cure-wounds, longstrider, spike-growth, lesser-restoration, protection-from-energy,
    stoneskin]
rogue:
  kit: [rapier | shortsword, shortbow + 20 arrow | shortsword, burglars-pack | dungeoneers-pack | explorers-pack,
    leather-armor + 2 dagger + thieves-tools]
  gold: 100
  hero: Nettle Quickpenny
  race: lightfoot-halfling
  abilities: [dex, con, wis, cha, int, str]
  likes: [stealth, perception, sleight-of-hand, acrobatics]
sorcerer:
  kit: [crossbow-light + 20 crossbow-bolt | simple, component-pouch | arcane-foci, explorers-pack | dungeoneers-pack,
    2 dagger]
  gold: 75
  hero: Cinder Ashgrove
  race: tiefling
  abilities: [cha, con, dex, wis, int, str]
  likes: [arcana, persuasion, red-fire-damage, quickened-spell, twinned-spell, empowered-spell, fire-bolt, ray-of-frost,
    shocking-grasp, mage-hand, magic-missile, shield, burning-hands, scorching-ray, misty-step, fireball, counterspell,
    haste, greater-invisibility, ice-storm, cone-of-cold, hold-monster, disintegrate, chain-lightning, finger-of-death,
    sunburst, meteor-swarm]
warlock:
  kit: [crossbow-light + 20 crossbow-bolt | simple, component-pouch | arcane-foci, scholars-pack | dungeoneers-pack,
    quarterstaff | simple, leather-armor + 2 dagger]
  gold: 100
  hero: Corvin Sloe
  race: half-elf
  abilities: [cha, con, dex, wis, int, str]
  likes: [deception, arcana, perception, agonizing-blast, repelling-blast, devils-sight, armor-of-shadows,
    pact-of-the-tome, eldritch-blast, minor-illusion, hellish-rebuke, burning-hands, command, scorching-ray,
    hold-person, misty-step, fireball, counterspell, banishment, wall-of-fire, hold-monster, flame-strike,
    circle-of-death, finger-of-death, power-word-stun, power-word-kill]
wizard:
  kit: [quarterstaff | dagger, component-pouch | arcane-foci, scholars-pack | explorers-pack, spellbook]
  gold: 100
  hero: Tamsin Cogwhistle
  race: rock-gnome
  abilities: [int, con, dex, wis, cha, str]
  likes: [arcana, investigation, fire-bolt, ray-of-frost, mage-hand, magic-missile, shield, mage-armor, sleep,
    burning-hands, detect-magic, thunderwave, scorching-ray, misty-step, hold-person, web, fireball, counterspell, haste,
    lightning-bolt, ice-storm, greater-invisibility, banishment, cone-of-cold, hold-monster, disintegrate,
    chain-lightning, finger-of-death, sunburst, power-word-stun, meteor-swarm, power-word-kill]
