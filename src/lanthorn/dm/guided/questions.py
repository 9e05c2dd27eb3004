"""What the DM answers: from the adventure's own lines, the state of the game, the campaign's memory and the rules."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from lanthorn.campaign.adventure.format import CannedAnswer, Shop
from lanthorn.campaign.visibility import can_see_entry
from lanthorn.campaign.wording import lower_article
from lanthorn.campaign.world.game_time import describe_duration
from lanthorn.commands.adventuring.clocks import count_filled, running_clocks
from lanthorn.commands.adventuring.outcomes import fill_hero_name
from lanthorn.commands.adventuring.shopping import price_at
from lanthorn.dm.guided.phrases import Phrases, phrases, stems_of
from lanthorn.dm.guided.readings import ClauseContext, Reading, ReadingPlan, Role
from lanthorn.dm.guided.sheet_answers import SHEET_ANSWERS
from lanthorn.dm.guided.targets import find_items
from lanthorn.dm.slash import commands
from lanthorn.rules.dnd5e.characters.inventory import format_coins
from lanthorn.rules.dnd5e.content.items import item_of
from lanthorn.rules.dnd5e.core.action_economy import feet_left, has_action
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.grid import distance
from lanthorn.rules.dnd5e.state.hidden_creatures import health_of

_OF_MY_OWN = re.compile(
    r"\b(?:what(?:'?s| is| are) (?:in )?my|do i (?:\w+ )?have(?! to)|have i got|am i|my \w+ back)\b"
)
_RECALLING = re.compile(r"^what (?:do|did|have) (?:i|we) (?:know|remember|recall|learn|promis|note)")
_NONE_IN_SIGHT = "None that you can see from here. You could search."
_WHAT_IS = re.compile(r"what(?:'?s| is| are| does| do) (?!the\b)|how (?:do|does) .* work")


def answer_readings(at: ClauseContext) -> Iterator[Reading]:
    """Give a reading for each thing that the DM can tell the player. None of them changes anything."""
    known, clause, place, adventure = phrases(), at.clause, at.state.place, at.state.game.adventure
    if adventure and not adventure.ending_in(at.state.game.marks):
        yield from written_readings(at, place.answers if place else (), "lore", "of this place")
        yield from written_readings(at, adventure.answers, "lore", "of the adventure")
    if clause.kind == "speech" and ('"' in at.turn.input or at.turn.intent == "say"):
        return  # The adventure may have a reply for what is said aloud, but it is no question for the DM.
    is_looking = clause.kind not in ("deed", "wish") or clause.has_verb("look") or len(clause.stems) == 1
    for words, text in place.features.items() if place and is_looking else ():
        looking = Phrases(verbs=known["look"].verbs, words=words, examples=(f"look at the {words}",))
        yield Reading(words, "look", looking, partial(ReadingPlan, remark=fill_hero_name(at.turn.draft, text)))
    has_a_sheet = at.hero_id in at.table.creatures and clause.subject != "them" and not at.named_foes
    for key, tell in (_ANSWERS | (SHEET_ANSWERS if has_a_sheet else {})).items():
        signs = {
            "recalled": key == "recall" and bool(_RECALLING.search(clause.text)),
            "way": key == "ways" and clause.has_verb("go"),
            "last resort": key in ("weather", "familiar") and bool(adventure and adventure.answers),
            "of a foe": key == "fight" and (bool(at.named_foes) or clause.subject == "them"),
            "of my own": key in SHEET_ANSWERS and bool(_OF_MY_OWN.search(clause.text)),
        }
        if (key != "fight" or at.table.encounter) and (key != "person" or at.people):
            yield Reading(key, "answer", known[key], partial(_reply, tell, at), signs)
    is_named, asks_what = bool(at.turn.library.mentioned(clause.line)), bool(_WHAT_IS.match(clause.text))
    signs = {"rule named": is_named, "rule asked": is_named and asks_what, "no place": place is None}
    signs["asks for a rule"] = clause.kind == "question" and _asks_for_a_rule(at)
    yield Reading("rules", "rule", known["rules"], partial(_quote_rule, at), signs)


def written_readings(
    at: ClauseContext, answers: tuple[CannedAnswer, ...], role: Role, sign: str, person_id: str | None = None
) -> Iterator[Reading]:
    """Give a reading for each of some lines of the adventure's that is open."""
    for answer in (it for it in answers if it.is_open(at.state.game.marks)):
        plan = partial(ReadingPlan, remark=fill_hero_name(at.turn.draft, answer.text))
        asks = Phrases(examples=answer.asks, words=" ".join(answer.asks))
        yield Reading(answer.asks[0], role, asks, plan, {sign: 1}, person_id)


def _asks_for_a_rule(at: ClauseContext) -> bool:
    """Say whether a question has the word "rule", or is no more than a rule's title, as "what is a goblin?" is."""
    text, asked = at.clause.text, set(at.clause.stems)
    is_bare = bool(asked) and (_WHAT_IS.match(text) or (at.turn.intent == "ask" and len(text.split()) == 1))
    found = at.turn.look_up(text, 1).results if is_bare else ()
    return "rule" in asked or any(stems_of(rule.title) == asked for rule in found)


def _quote_rule(at: ClauseContext) -> ReadingPlan:
    """Quote the best rule. If only one passage has its whole title in the question, that one comes first."""
    found, asked = commands.look_up(at.turn, at.turn.input), stems_of(at.turn.input)
    rules = found.results or at.turn.library.mentioned(at.turn.input)
    titled = [rule for rule in rules if len(title := stems_of(rule.title)) > 1 and title <= asked]
    ordered = titled + [it for it in rules if it not in titled] if len(titled) == 1 else rules
    commands.quote_rule(at.turn, replace(found, results=tuple(ordered)))
    return ReadingPlan()


def answer_unforeseen(at: ClauseContext) -> str:
    """Give what the DM can say of the things that a question names, from the scene or the campaign's memory."""
    asked, place = set(at.clause.stems), at.state.place
    told = [text for words, text in (place.features if place else {}).items() if asked & stems_of(words)]
    told += [_person(at)] if at.clause.person_id and re.search(r"\b(?:who|which|old|look)", at.clause.text) else []
    found = at.turn.search_memory(at.clause.text, 3) if asked and not told else []
    bearing = (it for it in found if len(asked & stems_of(it.text)) >= min(2, len(asked)) and it.kind != "place")
    told += [f"You recall: {' '.join(memory.text.split())}" for memory in bearing]
    told += [_fight(at)] if at.table.encounter else [place.summary] if place and asked & stems_of(place.summary) else []
    told += [_NONE_IN_SIGHT] * at.clause.text.startswith(("is there a", "are there"))
    return fill_hero_name(at.turn.draft, told[0]) if told else ""


def _reply(tell: Callable[[ClauseContext], str | None], at: ClauseContext) -> ReadingPlan:
    return ReadingPlan(remark=tell(at) or "")


def _scene(at: ClauseContext) -> str:
    place = at.state.scene.get("summary") if not at.state.scene.get("secret") else None
    company = _people(at) if at.people or at.table.encounter else None
    return " ".join(filter(None, [place, *at.state.traces, company])) or "This campaign has no scene yet."


def _people(at: ClauseContext) -> str:
    people = [f"{person.name} is here. {person.summary}" for person in at.people.values()]
    return " ".join([*people, *([_fight(at)] if at.table.encounter else [])]) or "There is nobody here to talk to."


def _person(at: ClauseContext) -> str:
    person = at.people.get(at.clause.person_id or "")
    return f"This is {person.name}. {person.summary}" if person else _people(at)


def _options(at: ClauseContext) -> str:
    options = "".join(f"- {offer.label}\n" for offer in at.offers if offer.listed)
    return f"You could:\n\n{options}- Try anything else, ask what you know, or ask about a rule."


def tell_ways(at: ClauseContext) -> str:
    """Give what would open a way that is shut, and then the open ways, with how long each takes."""
    exits, labels = at.state.place.exits if at.state.place else (), [it.label for it in at.offers]
    ways = [it.label for way in exits if not way.could_open(at.state.game.marks) for it in at.find_openers(way)]
    ways += [f"{way.label} ({describe_duration(way.minutes)})" for way in exits if way.label in labels]
    listed = "".join(f"\n- {way}" for way in dict.fromkeys(ways))
    return f"From here you can:\n{listed}" if ways else "There is no way on from here yet."


def _time(at: ClauseContext) -> str:
    told = [f"It is {at.state.time}."]
    for clock_id, clock in running_clocks(at.state).items():
        if not clock.secret:
            passed = [segment for segment in clock.signs if segment <= count_filled(at.state, clock_id)]
            told += [f"{clock.name}: {count_filled(at.state, clock_id)} of {clock.segments}."]
            told += [clock.signs[max(passed)]] if passed else []
    return " ".join(told)


def _quests(at: ClauseContext) -> str:
    quests = (it for it in at.state.entries("quests") if can_see_entry("player", it) and it.get("status") == "open")
    told = [f"**{quest.get('name', 'A quest')}.** {quest.get('summary', '')}" for quest in quests]
    return "\n\n".join(told) or f"You have taken on no quest yet. {_options(at)}"


def _fight(at: ClauseContext) -> str:
    table, actor = at.table, at.table.creatures[at.table.fight.turn.actor]
    if actor.is_hidden:
        return f"It is round {table.fight.round}, and the game master's turn."
    left = f", with {'an' if has_action(table.fight.turn) else 'no'} action and {feet_left(table, actor)} feet left"
    whose = f"It is round {table.fight.round}, and {actor.name}'s turn{left * (actor.side == 'party')}."
    return " ".join([whose, *(_foe(at, actor, foe) for foe in table.foes_of(actor))])


def _foe(at: ClauseContext, actor: Creature, foe: Creature) -> str:
    where = f"{distance(actor, foe)} feet away" if at.table.has_grid else "here"
    if foe.veil != "none":
        return f"{foe.name} is {where}, and {health_of(foe)}."
    weapons = " and ".join(attack.name.lower() for attack in foe.sheet.attacks.values()) or "no weapon"
    return f"{foe.name} is {where}, with {foe.hp} of {foe.sheet.max_hp} hit points and {weapons}."


def wares_of(shop: Shop | None) -> dict[str, str]:
    """Give the name of each thing that a shop sells, by its id."""
    return {key: item_of(key).name for key in shop.sells} if shop else {}


def tell_wares(at: ClauseContext) -> str:
    """Give the price here of what was asked about or of everything, or say where the party knows of a shop."""
    if shop := at.state.shop:
        asked = find_items(at.clause.text, names := wares_of(shop))
        prices = "".join(f"- {names[key]}: {format_coins(price_at(shop, key))}\n" for key in asked or names)
        return f"For sale:\n\n{prices}\nSay *buy* or *sell* and a name. What you sell fetches half of its list price."
    places = at.state.game.adventure.places if at.state.game.adventure else {}
    known = next((place.name for key, place in places.items() if place.shop and at.find_offers(f"go:{key}")), None)
    return f"Nobody here keeps a shop.{f' Try {lower_article(known)}.' if known else ''}"


_ANSWERS: dict[str, Callable[[ClauseContext], str | None]] = {
    "scene": _scene,
    "people": _people,
    "person": _person,
    "options": _options,
    "ways": tell_ways,
    "time": _time,
    "weather": lambda at: f"It is {at.state.time}, and the weather is no help and no hindrance.",
    "quests": _quests,
    "recall": lambda at: commands.recall(at.turn, at.turn.input),
    "familiar": lambda _: "Not from before this story began. Ask *what do I know* for what you have learned since.",
    "fight": _fight,
    "wares": tell_wares,
}
