"""What a player can see by looking: the scene, the fight, their own sheet and their options."""

import re

from lanthorn.campaign.adventure.format import Shop
from lanthorn.campaign.screen import health_of
from lanthorn.campaign.state import State
from lanthorn.campaign.words import content_stems, in_a_sentence
from lanthorn.commands.adventuring.clocks import filled, running_clocks
from lanthorn.commands.adventuring.shopping import price_at
from lanthorn.commands.offers import Offer
from lanthorn.dm.guided.improvising.approaches import person_meant
from lanthorn.dm.turn import Turn
from lanthorn.rules.dnd5e.builds import CharacterBuild
from lanthorn.rules.dnd5e.characters.belongings import coins, listed
from lanthorn.rules.dnd5e.content.items import item_of
from lanthorn.rules.dnd5e.grid import distance
from lanthorn.rules.dnd5e.sheets.digest import describe_attacks
from lanthorn.rules.dnd5e.table import Creature, Table

_LOOKING = frozenset(content_stems("look l take good describe scene room surroundings place see"))
_SHEET = frozenset(
    content_stems("sheet character inventory status stats hp equipment gear show check pack money purse")
)
_OF_THE_SCENE = re.compile(
    r"^(?:where am i|where are we|what'?s (?:going on|happening)|what is (?:going on|happening))\b"
)
_OF_THE_SHEET = re.compile(
    r"^(?:how (?:much|many) .* (?:do i have|have i)|what(?:'?s| is| are) (?:in )?my (?!notes|prom|quest|clue)"
    r"|how (?:badly )?(?:hurt|wounded|injured) am i|am i (?:hurt|wounded)|what (?:am i carrying|do i have)\W*$"
    r"|(?:do i (?:still )?have|have i got|am i carrying) (?:an?|any|my|some) (?!clue|quest|note))"
)
_OF_THE_FIGHT = re.compile(
    r"^(?:whose turn|where (?:is|are)|which one"
    r"|how (?:hurt|badly|far (?:is|are|away))|look at|can i (?:reach|get to))\b"
)
_OF_THE_SHOP = re.compile(
    r"\b(?:for sale|wares|prices?|browse|how much (?:is|are|for)|(?:do|can) (?:you sell|i buy))\b|^(?:shop|buy)\W*$"
)
_OF_SHOPS = re.compile(r"^where .*\b(?:buy|sell|shop)\b")
_OF_THE_TIME = re.compile(r"^(?:what time is it|what'?s the time|how (?:long|much time) (?:do|have) (?:i|we))\b")
_OF_THE_OPTIONS = re.compile(r"(?:what (?:can|should|do) (?:i|we) do|what now|help)(?: now| here| next)?\W*")


def glance(turn: Turn, offers: list[Offer]) -> bool:
    """Answer from the state, and say whether the input asked for that."""
    typed, stems = turn.input.casefold(), set(content_stems(turn.input))
    if _OF_THE_OPTIONS.fullmatch(typed):
        options = "".join(f"- {offer.label}\n" for offer in offers if offer.listed)
        turn.draft.say(f"You could:\n\n{options}- Try anything else, ask what you know, or ask about a rule.")
    elif _OF_THE_TIME.search(typed):
        turn.draft.say(_time(turn.draft.state))
    elif turn.heroes and ((stems and stems <= _SHEET) or _OF_THE_SHEET.search(typed)):
        turn.draft.say(_sheet(turn.heroes[0]))
    elif turn.draft.state.shop and _OF_THE_SHOP.search(typed):
        turn.draft.say(_wares(turn.draft.state.shop))
    elif turn.draft.state.place and not turn.draft.state.shop and _OF_SHOPS.search(typed):
        turn.draft.say(_nearest_shop(turn.draft.state, offers))
    elif turn.draft.table.encounter and _OF_THE_FIGHT.search(typed):
        turn.draft.say(_fight(turn.draft.known_table))
    elif (stems and stems <= _LOOKING) or _OF_THE_SCENE.search(typed):
        turn.draft.say(_scene(turn))
    else:
        return False
    return True


def look_at(turn: Turn) -> None:
    """Describe whoever the player is looking at, or else the scene."""
    state = turn.draft.state
    person = state.people_here.get(person_meant(turn.input, state) or "")
    turn.draft.say(person.summary if person else _scene(turn))


def _scene(turn: Turn) -> str:
    state = turn.draft.state
    people = [f"{person.name} is here. {person.summary}" for person in state.people_here.values()]
    place = state.scene.get("summary") if not state.scene.get("secret") else None
    fight = [_fight(turn.draft.known_table)] if turn.draft.table.encounter else []
    return " ".join(filter(None, [place, *state.traces, *people, *fight])) or "This campaign has no scene yet."


def _time(state: State) -> str:
    told = []
    for clock_id, clock in running_clocks(state).items():
        if not clock.secret:
            passed = [segment for segment in clock.signs if segment <= filled(state, clock_id)]
            told += [f"{clock.name}: {filled(state, clock_id)} of {clock.segments}."]
            told += [clock.signs[max(passed)]] if passed else []
    return " ".join([f"It is {state.time}.", *(told or ["No clock is running that you know of."])])


def _nearest_shop(state: State, offers: list[Offer]) -> str:
    places, ways = state.game.adventure.places if state.game.adventure else {}, {offer.id for offer in offers}
    shops = (place.name for key, place in places.items() if place.shop and f"go:{key}" in ways)
    return f"Try {in_a_sentence(name)}." if (name := next(shops, None)) else "You know of no shop near here."


def _wares(shop: Shop) -> str:
    prices = "".join(f"- {item_of(key).name}: {coins(price_at(shop, key))}\n" for key in shop.sells)
    return f"For sale:\n\n{prices}\nSay *buy* or *sell* and a name. What you sell fetches half of its list price."


def _fight(table: Table) -> str:
    actor = table.creatures[table.fight.turn.actor]
    if actor.is_hidden:
        return f"It is round {table.fight.round}, and the game master's turn."
    foes = (_foe(table, actor, foe) for foe in table.foes_of(actor))
    return " ".join([f"It is round {table.fight.round}, and {actor.name}'s turn.", *foes])


def _foe(table: Table, actor: Creature, foe: Creature) -> str:
    where = f"{distance(actor, foe)} feet away" if table.has_grid else "here"
    if foe.veil != "none":
        return f"{foe.name} is {where}, and {health_of(foe)}."
    weapons = " and ".join(attack.name.lower() for attack in foe.sheet.attacks.values()) or "no weapon"
    return f"{foe.name} is {where}, with {foe.hp} of {foe.sheet.max_hp} hit points and {weapons}."


def _sheet(hero: Creature) -> str:
    sheet, build, carried = hero.sheet, hero.build, ""
    if isinstance(build, CharacterBuild):
        gear = listed(build, {line.item: line.quantity for line in build.gear if line.quantity})
        carried = f" You carry {coins(build.copper)}{gear and ', and: '}{gear}."
    attacks = re.sub(r"(?<=[a-z])-(?=[a-z])", " ", "; ".join(describe_attacks(sheet)))  # They are named by their ids.
    return (
        f"**{hero.name}**, {sheet.description}: {hero.hp} of {sheet.max_hp} hit points, armour class "
        f"{sheet.armor_class}, speed {sheet.speed} feet. Attacks: {attacks}.{carried}"
    )
