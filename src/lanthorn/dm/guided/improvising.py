"""Rules on what the adventure did not foresee: an improvised check, a trick in a fight, or a narrative spell."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from lanthorn.campaign.adventure.format import Choice
from lanthorn.campaign.adventure.outcomes import ChoiceRoll, Outcome
from lanthorn.commands.adventuring.attempts import pay, take_choice
from lanthorn.commands.adventuring.journey import resolve_outcome
from lanthorn.commands.adventuring.outcomes import mark
from lanthorn.commands.adventuring.spells_and_items import name_of_means, spend_means
from lanthorn.commands.combat.fight_loop import fight_move
from lanthorn.commands.combat.resolve import make_check
from lanthorn.commands.draft import Draft
from lanthorn.commands.offers import Offer
from lanthorn.commands.offers.scene import purse_of
from lanthorn.dm.guided.consequences import Improvisation
from lanthorn.dm.guided.phrases import Approach, approaches, count_shared, phrases, stems_of
from lanthorn.dm.guided.readings import ClauseContext, Reading, ReadingPlan
from lanthorn.dm.guided.targets import find_copper, find_items
from lanthorn.rules.dnd5e.characters.inventory import format_coins
from lanthorn.rules.dnd5e.combat.checks_and_saves import label_of
from lanthorn.rules.dnd5e.core.action_economy import has_action
from lanthorn.rules.dnd5e.state.grid import distance
from lanthorn.rules.dnd5e.state.moves import Cast, Check, SetCondition
from lanthorn.rules.dnd5e.vocabulary.records import SpellRule
from lanthorn.rules.dnd5e.vocabulary.steps import DamageStep
from lanthorn.rules.terms import ABILITY_NAMES, SKILLS, Skill

_TRICK_DC = 13
_LORE_SKILLS: tuple[Skill, ...] = ("arcana", "nature", "religion")
_ONLY_IF_NAMED = ("assault", "read", "nurse")
_BY_SCHOOL = {"divination": "search", "illusion": "sneak"}
_TRIED = ReadingPlan(remark="You have tried that, and how it went stands. Something else might do better.")
_WAITED = Outcome(text="You let some time go by. Nothing comes to you; it will have to be gone to.", delay=True)


def attempt_readings(at: ClauseContext) -> Iterator[Reading]:
    """Give a reading for each approach that could be tried here, and for a check that is asked for by name."""
    lore = next((it for it in _LORE_SKILLS if it in at.clause.line), None)
    for key, listed in approaches().items():
        approach = replace(listed, skill=lore) if key == "recall" and lore else listed
        whom = at.clause.person_id if key in _ONLY_IF_NAMED else at.listener_id
        if (approach.in_a_fight and at.foes) if at.can_fight else whom or not approach.at_someone:
            attempt = Improvisation(at.hero.id, approach, whom, at.turn.input)
            signs = {"at someone": bool(approach.at_someone and at.clause.person_id)}
            signs["skill named"] = stems_of(approach.skill) <= stems_of(at.clause.line)
            plan = partial(_plan_trick, at, key, approach) if at.can_fight else partial(_plan_attempt, at, key, attempt)
            yield Reading(key, "attempt", approach, plan, signs)
    if not at.can_fight:
        waiting = Offer(id="wait", label="Wait a while", kind="try", perform=partial(resolve_outcome, outcome=_WAITED))
        plan = partial(ReadingPlan, [waiting], "That would let some time go by.")
        yield Reading("wait", "attempt", phrases()["wait"], plan)
    named = set(at.clause.stems) - stems_of("roll make check save saving throw test")
    skill = next((skill for skill in SKILLS if named == stems_of(skill) and skill[-4:] in at.clause.text), None)
    ability = next((key for key, name in ABILITY_NAMES.items() if named in ({key}, stems_of(name))), None)
    written = [it for it in at.offers if it.listed and skill and _skill_of(it.choice) == skill][:1]
    if (ability or skill) and (written or at.clause.is_whole):
        is_save = bool(ability) and "sav" in at.clause.text
        check = Check(actor=at.hero.id, kind="save" if is_save else "check", skill=skill, ability=ability)
        perform = partial(fight_move, move=check)
        offer = Offer(id=f"check:{skill or ability}", label=f"Roll: {label_of(check)}", kind="try", perform=perform)
        yield Reading.of_plan("check", ReadingPlan(written or [offer]), is_certain=at.turn.intent == "do")


def _skill_of(choice: Choice | None) -> str | None:
    return choice.roll.skill if choice and choice.roll else None


def _plan_attempt(at: ClauseContext, key: str, attempt: Improvisation) -> ReadingPlan:
    """Plan an improvised attempt. Each approach can be tried only once on each person or thing."""
    approach, things, place = attempt.approach, at.clause.stems[1:], at.state.place
    price = approach.costs and (find_copper(at.clause.line) or approach.costs)
    detail = label_of(Check(actor=at.hero.id, skill=approach.skill)) + f", {format_coins(price)}" * bool(price)
    where = [str(at.state.scene.get("scene_id")), *sorted(things * ("mend" not in approach.wins))[:4]]
    tried = ":".join(["tried", key, *([attempt.person_id or ""] if approach.at_someone else where)])
    witness = next((it.name for npc_id, it in at.people.items() if npc_id not in at.state.living), None)
    theirs = " ".join([*place.features, *(it.label for it in place.choices)]) if place else ""
    if at.item_lacked:
        return ReadingPlan(remark=f"You have no {at.item_lacked}.")
    if price > purse_of(at.hero):
        return ReadingPlan(remark="You have not the money for that.")
    if written := _find_equivalent(at, key, attempt, detail):
        return ReadingPlan([written])
    if approach.spoils and witness and count_shared(things, theirs):  # The book's own things must outlast the attempt.
        return ReadingPlan(remark=f"{witness} tells you sharply to leave that be.")
    if tried in at.state.game.marks:
        return _TRIED

    def perform(draft: Draft) -> None:
        mark(draft, tried)
        pay(draft, attempt.actor, price)
        attempt.roll(draft, [at.gear[item_id] for item_id in find_items(at.clause.text, at.gear)][:1])

    label = approach.label.format(name=attempt.name_in(at.state))
    is_unpriced = price and not find_copper(at.clause.line)
    warning = _warn_of(at, attempt) or (f"That would take {format_coins(price)}." if is_unpriced else "")
    return ReadingPlan([Offer(id=f"improvise:{key}", label=label, kind="try", detail=detail, perform=perform)], warning)


def _warn_of(at: ClauseContext, attempt: Improvisation) -> str:
    return f"That would hurt {attempt.name_in(at.state)}." if "enrage" in attempt.approach.wins else ""


def _find_equivalent(at: ClauseContext, key: str, attempt: Improvisation, detail: str) -> Offer | None:
    """Find an offer that is the same kind of action on the same target, as vaulting a creek is to jumping it."""
    approach = attempt.approach
    skills = {it.skill for it in approaches().values() if it.family and it.family == approach.family}
    for offer in (it for it in at.offers if it.listed and not it.means and _skill_of(it.choice) in skills):
        shares_a_word = count_shared(at.clause.stems[1:], " ".join((offer.label, *offer.words)))
        is_on_the_thing = shares_a_word and not offer.person_id
        is_on_the_same = offer.person_id == attempt.person_id if approach.at_someone else is_on_the_thing
        if offer.choice and offer.choice.roll and is_on_the_same:
            if _skill_of(offer.choice) == approach.skill or approach.family == "senses" or approach.costs:
                return offer
            choice = offer.choice.model_copy(update={"roll": ChoiceRoll(skill=approach.skill, dc=offer.choice.roll.dc)})
            perform = partial(take_choice, actor=attempt.actor, choice=choice, person_id=offer.person_id)
            label = f"{offer.label}, your own way"
            return replace(offer, id=f"{offer.id}:{key}", label=label, detail=detail, perform=perform)
    return None


def _plan_trick(at: ClauseContext, key: str, approach: Approach) -> ReadingPlan:
    """Plan a trick in a fight, which costs the action and hinders one foe for a round."""
    foe, reach = (at.meant_foes or at.foes)[0], 60 if approach.family == "talk" else 30
    if at.item_lacked or not has_action(at.table.fight.turn):
        return ReadingPlan(remark=f"You have no {at.item_lacked}." if at.item_lacked else "You have used your action.")
    if (feet := distance(at.hero, foe)) > reach:
        return ReadingPlan(remark=f"{foe.name} is {feet} feet away, and a trick like that needs you within {reach}.")
    check = Check(actor=at.hero.id, skill=approach.skill, dc=at.turn.draft.session_zero.dc(_TRICK_DC), cost="action")

    def perform(draft: Draft) -> None:
        if make_check(draft, check).success and approach.in_a_fight:
            draft.say("It works.")
            fight_move(draft, SetCondition(foe.id, approach.in_a_fight, present=True, source=check.actor, rounds=1))
        else:
            draft.say(f"{foe.name} is having none of it.")

    trick = f"Try a trick to leave {foe.name} {approach.in_a_fight}"
    label = approach.label.format(name=foe.name) if approach.at_someone else trick
    offer = Offer(id=f"improvise:{key}", label=label, kind="fight", detail=label_of(check), perform=perform)
    return ReadingPlan([offer])


def plan_narrative_spell(at: ClauseContext, spell_id: str, spell: SpellRule) -> ReadingPlan:
    """Rule on a spell that is cast at a person, a door or the dark, none of which the referee knows."""
    target, does_harm = at.clause.person_id, any(isinstance(step, DamageStep) for step in spell.every_step)
    tried = f"tried:{spell_id}:{target or at.state.scene.get('scene_id')}"
    if not name_of_means(at.table, at.hero, spell_id):
        return ReadingPlan(remark=f"{at.hero.name} cannot cast {spell.name} now.")
    if tried in at.state.game.marks:
        return _TRIED
    personal = "assault" if does_harm else "read" if spell.school == "divination" else "persuade"
    approach = replace(
        approaches()[personal if target else "force" if does_harm else _BY_SCHOOL.get(spell.school, "craft")],
        skill="arcana",
        success=(f"{spell.name} does what you asked of it.",),
        failure=(f"{spell.name} works as it always does, but it is not the help that you hoped for.",),
    )
    attempt = Improvisation(at.hero.id, approach, target, at.turn.input)

    def perform(draft: Draft) -> None:
        """A slot buys success. A cantrip can be cast all day, so it only gives advantage, and only once."""
        spend_means(draft, attempt.actor, spell_id)
        if spell.level:
            resolve_outcome(draft, attempt.outcome(draft.state, worked=True), attempt.actor)
        elif target or at.clause.things - stems_of(spell.name):
            mark(draft, tried)
            attempt.roll(draft, [spell.name])

    label = f"Cast {spell.name}{f' on {attempt.name_in(at.state)}' if target else ''}"
    offer = Offer(id=f"cast:{spell_id}:{target or 'here'}", label=label, kind="try", perform=perform)
    return ReadingPlan([replace(offer, move=Cast(at.hero.id, spell_id))], _warn_of(at, attempt))
