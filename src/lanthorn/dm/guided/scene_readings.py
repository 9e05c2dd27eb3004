"""What a clause may mean between fights: the adventure's choices and exits, a rest, a bargain or a change of gear."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import ceil

from lanthorn.campaign.adventure.format import Choice, Exit
from lanthorn.commands.adventuring.shopping import total_price
from lanthorn.commands.offers import Offer
from lanthorn.commands.offers.downtime import BEGIN, LEVEL_UP, purchase_offer, sale_offer
from lanthorn.commands.offers.scene import DONE_ALREADY, purse_of
from lanthorn.dm.guided.phrases import Phrases, approaches, count_shared, phrases, says_name, stems_of
from lanthorn.dm.guided.questions import tell_wares, wares_of
from lanthorn.dm.guided.readings import ClauseContext, Reading, ReadingPlan, Role
from lanthorn.dm.guided.targets import find_items, without_names
from lanthorn.rules.dnd5e.characters.inventory import format_coins
from lanthorn.rules.dnd5e.content.items import item_of
from lanthorn.text import words_in

_READ_ELSEWHERE = ("rest:", "buy:", "sell:", "equip:", "unequip:", BEGIN)
_SPOKEN = ("ask", "tell", "promise", "invite", "warn", "persuade", "talk")


def offer_readings(at: ClauseContext) -> Iterator[Reading]:
    """Give a reading for each offer that is known by its label, which is any but the engine's moves and the shop's."""
    places = at.state.game.adventure.places if at.state.game.adventure else {}
    spoiling = stems_of("burn smash break destroy sink wreck")
    exits = [it.label for it in (at.state.place.exits if at.state.place else ()) if it.is_open(at.state.game.marks)]
    ways_back = [it for it in exits if it.startswith("Go back")] or exits
    for offer in (it for it in at.offers if not (it.move or it.id.startswith(_READ_ELSEWHERE))):
        choice, is_a_way = offer.choice, offer.kind == "travel"
        if offer.means and not find_items(at.clause.line, {offer.means: offer.label.rpartition(", with ")[2]}):
            continue
        if offer.kind == "answer" and (offer.id == "answer:no" or not count_shared(at.clause.stems, offer.label)):
            continue
        if offer.id == LEVEL_UP and not count_shared(at.clause.stems, f"level lvl ding xp {at.hero.sheet.description}"):
            continue
        built_in = None if choice else phrases().get("go" if is_a_way else offer.id.partition(":")[0])
        described = _describe(at, choice or offer, built_in or Phrases())
        if is_a_way and (place := places.get(offer.id.removeprefix("go:"))):
            described = replace(described, text=f"{place.name}. {place.summary}")
        is_done = choice is not None and choice.id in at.state.game.marks and not choice.is_question
        signs = {
            "button": offer.listed or bool(choice and choice.is_question),
            "means named": bool(offer.means),
            "way": is_a_way,
            "shut": is_done,
        }
        signs["skill named"] = bool(choice and choice.roll and says_name(at.clause.text, choice.roll.skill or "?"))
        signs["place named"] = is_a_way and says_name(at.clause.text, offer.id.removeprefix("go:"))
        signs["certain"] = at.clause.line == "go back" and [offer.label] == ways_back
        signs["in its label"] = len(at.clause.stems) > 1 and set(at.clause.stems) <= stems_of(offer.label)
        signs["button"] |= signs["place named"]
        signs["spoiled"] = bool(choice and at.clause.verbs) and at.clause.verbs[0] in spoiling - described.stems
        role: Role = "topic" if offer.person_id and offer.label.casefold().startswith(_SPOKEN) else "action"
        plan = ReadingPlan(remark=DONE_ALREADY) if is_done else ReadingPlan([offer])
        yield Reading(offer.id, role, described, partial(ReadingPlan, *plan), signs, offer.person_id)


def _describe(at: ClauseContext, thing: Choice | Exit | Offer, built_in: Phrases) -> Phrases:
    """Give a label and its words as phrases, with the verbs that mean much the same as its own."""
    label, *others = (without_names(it.casefold(), at.people) for it in (thing.label, *thing.words))
    (verb, _, subject), single = label.partition(" "), [it for it in others if " " not in it]
    verbs = [verb, *(it for it in single if not it.endswith("s")), built_in.verbs]
    choice = thing if isinstance(thing, Choice) else None
    for key in ("talk", "attack", "melee"):
        verbs += [phrases()[key].verbs] if {verb, *single}.intersection(phrases()[key].verbs.split()[:5]) else []
    skill = choice.roll.skill if choice and choice.roll else None
    for it in (it for it in approaches().values() if choice and it.family and not it.spoils):
        verbs += [it.verbs] if verb in it.verbs.split() or it.skill == skill else []
    return Phrases(
        verbs=phrases()["talk"].verbs if choice and choice.is_question else " ".join(verbs),
        words=" ".join([subject if verb in ("ask", "tell", "go", "walk", "take") else label, *others, built_in.words]),
        examples=(label, " ".join((subject, *single)), *(it for it in others if " " in it), *built_in.examples),
        text=choice.outcome.text[:300] if choice else "",
    )


def scene_readings(at: ClauseContext) -> Iterator[Reading]:
    """Give readings for what may not be on offer, so that what cannot be done is not taken for something else."""
    known, place, marks, text = phrases(), at.state.place, at.state.game.marks, at.clause.text
    for length in ("short", "long"):
        yield Reading(f"rest:{length}", "action", known[f"{length}-rest"], partial(_plan_rest, at, length))
    if place and at.clause.has_verb("go") and text.endswith(f"to the {''.join(words_in(place.name)[-1:])}"):
        yield Reading.of_plan("here", ReadingPlan(remark=f"You are there now. {place.summary}"))
    if text in ("attack", "fight") and not (at.people or any("attack" in it.words for it in at.offers)):
        yield Reading.of_plan("peace", ReadingPlan(remark="There is nobody to fight."))
    gated: list[Exit | Choice] = [*place.exits, *(it for it in place.choices if not it.hidden)] if place else []
    for shut in (it for it in gated if not it.could_open(marks)):
        described = _describe(at, shut, known["go"] if isinstance(shut, Exit) else Phrases())
        yield Reading(shut.label, "action", described, partial(_plan_locked, at, shut), {"shut": 1})
    for verb in ("buy", "sell", "equip", "unequip"):
        names = wares_of(at.state.shop) if verb == "buy" else at.gear
        counts, is_plain = find_items(text, names), bool({verb, "purchas" * (verb == "buy")} & set(at.clause.verbs))
        has_its_verb = at.clause.has_verb(verb) or (verb == "sell" and "give me for" in text)
        if has_its_verb and verb == "sell":
            counts = counts or find_items(at.turn.input.casefold(), names)  # It is "this", and was named before.
        if f"you {verb}" in text:  # It asks what the shop deals in.
            continue
        if is_plain or (counts and (verb == "buy" or has_its_verb)):
            examples = (*known[verb].examples, *(f"{verb} {names[key]}" for key in counts))
            plan = partial(_plan_trade if verb in ("buy", "sell") else _plan_gear, at, verb, counts)
            signs = {"item named": bool(counts), "named": is_plain}
            yield Reading(verb, "action", replace(known[verb], examples=examples), plan, signs)


def _plan_locked(at: ClauseContext, shut: Exit | Choice) -> ReadingPlan:
    """Say that it must wait, and offer whatever here would open it."""
    reason = "That way is not open yet." if isinstance(shut, Exit) else "That will have to wait."
    return ReadingPlan(at.find_openers(shut), reason)


def _plan_rest(at: ClauseContext, length: str) -> ReadingPlan:
    if rests := at.find_offers(f"rest:{length}"):
        return ReadingPlan(rests)
    is_allowed = at.state.place is None or length in at.state.place.rests
    reason = "Nobody is in need of that rest." if is_allowed else f"This is no place for a {length} rest."
    return ReadingPlan(at.find_offers("rest:"), reason)


def _plan_trade(at: ClauseContext, verb: str, counts: dict[str, int]) -> ReadingPlan:
    if (shop := at.state.shop) is None or (verb == "buy" and not counts):
        return ReadingPlan(remark="That is not sold here. " * bool(shop and at.clause.things) + tell_wares(at))
    if not all(counts.values()):
        return ReadingPlan(remark="Then there is nothing to pay.")
    if verb == "sell":
        held = [it for it in at.hero.sheet.base.gear if it.item.id in counts and it.item.cost_in_copper]
        sold = [(it.item, min(counts[it.item.id], it.quantity)) for it in held]
        is_short = any(count < counts[item.id] for item, count in sold)
        nothing = ReadingPlan(remark="You have nothing of the kind that a shop would buy.")
        is_guessed = not find_items(at.clause.text, at.gear)  # The line may have named it as the thing to keep.
        warning = "You have not so many." if is_short else "You have not said what to sell." * is_guessed
        return ReadingPlan([sale_offer(at.hero, sold)], warning) if sold else nothing
    counts = {key: ceil(count / item_of(key).pieces_per_price) for key, count in counts.items()}
    price, purse = total_price(shop, counts), purse_of(at.hero)
    if price > purse:
        return ReadingPlan(remark=f"That comes to {format_coins(price)}, and you have {format_coins(purse)}.")
    return ReadingPlan([purchase_offer(at.hero, shop, counts)])


def _plan_gear(at: ClauseContext, verb: str, counts: dict[str, int]) -> ReadingPlan:
    if changes := [offer for offer in at.offers if offer.id in [f"{verb}:{key}" for key in counts]]:
        return ReadingPlan(changes)
    return ReadingPlan(remark="That is done already." if counts else "You have no such thing.")
