"""Spells, features, potions and the standard actions as readings, with their targets, slot and aim."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product

from lanthorn.commands.combat.fight_loop import fight_move
from lanthorn.commands.offers.fight import make_moves
from lanthorn.commands.offers.powers import heals, power_offer
from lanthorn.dm.guided.fight_readings import close_in_for
from lanthorn.dm.guided.improvising import plan_narrative_spell
from lanthorn.dm.guided.phrases import Phrases, phrases, says_name, stems_of, verb_stems
from lanthorn.dm.guided.readings import ClauseContext, Reading, ReadingPlan, Role
from lanthorn.dm.guided.risks import friends_caught
from lanthorn.dm.guided.targets import assign_darts, find_creatures, find_number, noun_of
from lanthorn.errors import InvalidError
from lanthorn.rules.dnd5e.legal_moves import is_legal, refusal_of
from lanthorn.rules.dnd5e.magic.spells_and_powers import plan_use
from lanthorn.rules.dnd5e.sheets import UsablePower
from lanthorn.rules.dnd5e.state.grid import nearest_square
from lanthorn.rules.dnd5e.state.moves import Cast, TurnMove, Use
from lanthorn.rules.dnd5e.vocabulary.records import SpellRule
from lanthorn.rules.dnd5e.vocabulary.steps import DamageStep
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.spells import without_heading

_SLOT_LEVEL = re.compile(r"\b(?:level|lvl) ([1-9])\b|\b([1-9])(?:st|nd|rd|th)[ -](?:level|lvl)")
_BEFORE_A_NAME = r"^(?:(?:as|an?|my|the|bonus|action|use|uses|using|pop|quick),? )*"
_ON_SOMEONE = re.compile(r"\bon (?!me\b|my|self|h(?:im|er)self|it\b|hands)")
_SHIFTS = sorted(product(range(-4, 5), repeat=2), key=lambda it: it[0] ** 2 + it[1] ** 2)
_TEXT_COMPARED = 200


def power_readings(at: ClauseContext) -> Iterator[Reading]:
    """Give a reading for each of the hero's powers, usable now or not. Standard actions count only in a fight."""
    known, hero, text = phrases(), at.hero, at.clause.text
    spells: list[tuple[UsablePower, Use | Cast]]
    spells = [(ways[0], Cast(hero.id, key)) for key, ways in hero.sheet.spells.items()]
    powers = [(it, Use(hero.id, key)) for key, it in hero.sheet.powers.items() if it.borne or at.can_fight]
    on_offer = {part for offer in at.offers for part in offer.id.split(":")}
    buttons = {part for offer in at.offers if offer.listed for part in offer.id.split(":")}
    for usable, move in [*spells, *powers]:
        name, power, is_standard = usable.name.casefold(), usable.power, not usable.borne and isinstance(move, Use)
        own = known.get(usable.id, Phrases())
        sort = Phrases() if is_standard else known["heal" if heals(usable) else "harm" if power.is_harmful else "cast"]
        # "Light", "shield" and "sleep" are everyday words, unless they are cast or open the clause.
        opens = says_name(" ".join(re.sub(_BEFORE_A_NAME, "", text).split()[: len(name.split())]), name)
        is_plain = " " in name or "cast" in at.clause.verbs or (opens and (at.can_fight or text != "sleep"))
        described = Phrases(
            verbs=f"{own.verbs} {sort.verbs} {name.split()[0]} {known['cast'].verbs * (not is_standard)}",
            words=f"{own.words} {name * (is_plain or at.can_fight)} {_describe_damage(usable) * at.can_fight}",
            examples=(name, *own.examples, *sort.examples) if is_plain or at.can_fight else own.examples,
            text=without_heading(power.text)[:_TEXT_COMPARED] if isinstance(power, SpellRule) else "",
        )
        is_mentioned = is_plain and says_name(text, name)
        # Reading about a spell is not casting it, nor is handing someone a potion drinking it.
        attack_verbs = f"{known['attack'].verbs} {known['ranged'].verbs}" if power.is_harmful else ""
        orders = verb_stems(f"cast {own.verbs} {attack_verbs}")
        has_its_noun = (
            is_mentioned
            or (noun_of(name) in text and not is_standard and not heals(usable))
            or bool(stems_of(own.words) & at.clause.things)
        )
        is_ordered = (is_mentioned and opens) or (has_its_noun and not orders.isdisjoint(at.clause.verbs[:1]))
        signs = {"mentioned": is_mentioned, "named": is_ordered, "button": usable.id in buttons}
        signs |= {"standard": is_standard, "shut": usable.id not in on_offer}
        signs["foe named"] = power.is_harmful and bool(at.named_foes)
        if is_standard and signs["shut"] and not (is_mentioned or own.examples):
            continue
        if usable.id == "surrender" and at.clause.kind == "speech" and at.clause.subject != "me":
            continue  # It is the foes who are told to.
        role: Role = "topic" if usable.id == "surrender" and at.clause.kind == "speech" else "action"
        yield Reading(usable.id, role, described, partial(_plan, at, usable, move), signs)
    if (cast := re.match(r"cast\w* (.+)", text)) and not any(says_name(text, it.name) for it, _ in spells):
        lacked = max((it.name for it in SRD.spells.values() if says_name(cast[1], it.name)), key=len, default="")
        refusal = ReadingPlan(remark=f"{hero.name} does not have {lacked or 'that spell'} ready.")
        yield Reading.of_plan("unknown-spell", refusal, is_certain=bool(lacked))


def _describe_damage(usable: UsablePower) -> str:
    """Give words such as "cold cantrip", by which a player may call a spell whose name they forget."""
    types = [step.type for step in usable.power.every_step if isinstance(step, DamageStep) and step.type]
    is_cantrip = isinstance(usable.power, SpellRule) and not usable.power.level
    return " ".join((*types, "cantrip" * is_cantrip)) if types else ""


def _plan(at: ClauseContext, usable: UsablePower, move: Use | Cast) -> ReadingPlan:
    power, text = usable.power, at.clause.text
    if solutions := [offer for offer in at.offers if offer.means == usable.id]:
        return ReadingPlan(solutions)
    is_for_a_bystander = at.clause.person_id not in (None, *at.table.creatures) and at.clause.subject != "me"
    is_for_the_story = is_for_a_bystander or power.is_harmful or not power.steps
    if isinstance(move, Cast) and "ritual" in text:
        move = replace(move, ritual=True)
    elif not at.can_fight and isinstance(power, SpellRule) and is_for_the_story:
        return plan_narrative_spell(at, usable.id, power)
    if is_for_a_bystander and power.range is not None:
        return ReadingPlan(remark=f"{usable.name} can be used only on one of the party.")
    forms = power.options or (SRD.monsters if " into " in text else ())
    form = max((it for it in forms if says_name(text, it)), key=len, default=next(iter(power.options), None))
    level = _SLOT_LEVEL.search(text) if isinstance(move, Cast) else None
    move = replace(move, form=form, slot=int(level[1] or level[2]) if level else None)
    if isinstance(move, Use) and power.takes_amount:
        move = replace(move, amount=find_number(text, "hp|points?") or 1)
    offers, refusal = _plan_moves(at, usable, aimed := _aim(at, usable, move))
    is_on_someone = _ON_SOMEONE.search(text.rpartition(usable.name.casefold())[2])
    is_unmatched = power.range is not None and not (aimed[0].targets or aimed[0].at) and is_on_someone
    return ReadingPlan(offers, refusal or ("It can be used only on one of the party." if is_unmatched else ""))


def _aim(at: ClauseContext, usable: UsablePower, move: Use | Cast) -> list[Use | Cast]:
    """Give the move with the targets that the clause names, or once for each foe if it names none."""
    power, foes = usable.power, at.meant_foes
    if power.range is None and not (power.area and power.area.shape != "around"):
        return [move]
    if not (power.is_harmful and at.foes):
        others = [it for it in at.table.creatures.values() if it.id != at.hero.id]
        among = [it for it in others if it.side == at.hero.side or power.whose == "other"]
        friends = [it for it in among if it.id == at.clause.person_id and "them" in at.clause.text.split()]
        friends = find_creatures(at.clause.text, at.hero, among, at.state) or friends
        return [replace(move, targets=tuple(it.id for it in friends))]
    wanted = tuple(foe.id for foe in foes or (at.foes[:1] if at.table.has_grid else at.foes))
    if power.area and at.table.has_grid:  # It is aimed as near as will catch all who are named, and no friend.
        column, row = nearest_square((foes or at.foes)[0], at.hero.square)
        aims = [replace(move, at=(column + across, row + down)) for across, down in _SHIFTS]
        safe = (it for it in aims if is_legal(at.table, it) and not friends_caught(at.table, it))
        return [next((it for it in safe if set(wanted) <= set(plan_use(at.table, it).aim.targets)), aims[0])]
    if len(foes) > 1 and power.repeat and is_legal(at.table, one := replace(move, targets=wanted[:1])):
        darts = len(plan_use(at.table, one).aim.targets)
        return [replace(move, targets=assign_darts(at.clause.line, darts, at.hero, foes, at.state))]
    if power.area or (len(foes) > 1 and power.targets is not None):
        return [replace(move, targets=wanted)]
    return [replace(move, targets=(it.id,)) for it in foes or at.foes]


def _plan_moves(at: ClauseContext, usable: UsablePower, moves: list[Use | Cast]) -> ReadingPlan:
    """Give an offer for each move that is legal, from here or after closing in, or else why the first is not."""
    found = []
    for move in moves:
        steps: list[TurnMove] = [move] if is_legal(at.table, move) else []
        if steps := steps or (close_in_for(at, move, at.table.creatures[move.targets[0]]) if move.targets else []):
            performer = partial(_performer, steps[:-1] if at.can_fight else None)
            made = power_offer(at.table, at.hero, move, performer, is_typed=True)
            found.append(next((it for it in at.offers if it.id in (made.id, made.id.removeprefix("use:"))), made))
    refusal = refusal_of(at.table, moves[0])
    if found or isinstance(refusal, InvalidError):  # It lacks a square or a form, which those on offer have.
        found = found or [it for it in at.offers if it.move and usable.id in it.id.split(":")]
    closer = at.find_offers(*(f"approach:{target}" for target in moves[0].targets[:1]))
    return ReadingPlan(found) if found else ReadingPlan(closer, str(refusal))


def _performer(first: list[TurnMove] | None, move: TurnMove) -> partial[None]:
    return partial(fight_move, move=move) if first is None else partial(make_moves, moves=[*first, move])
