"""The engine's events as the players know them. Like all visibility, this works by allow-list.

When a hidden creature affects a hero, the event that players get has the effect and not its source.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from lanthorn.campaign.play.roll_cards import RollCard, cards_of
from lanthorn.rules.dnd5e import events
from lanthorn.rules.dnd5e.core.auras import sheet_in
from lanthorn.rules.dnd5e.core.guards import GuardContext
from lanthorn.rules.dnd5e.event_text import describe_event
from lanthorn.rules.dnd5e.events import D20Test, EngineEvent, Wound
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.hidden_creatures import (
    UNSEEN,
    as_players_know,
    has_secrets,
    hidden_ids,
    is_known_mark,
    known_effect,
    known_question,
)

# What anyone at the table would see happen to a veiled creature, and whose payload holds none of its numbers.
_SEEN = (
    events.CostPaid,
    events.EffectEnded,
    events.EncounterJoined,
    events.InitiativeSet,
    events.Moved,
    events.Noted,
    events.PowerUsed,
    events.StatusChanged,
    events.TurnStarted,
    events.VeilSet,
    events.Withdrew,
)
# These they would see as well, but only the sentence is theirs.
_HEARD = (events.AttackRolled, events.CheckRolled, events.DamageTaken, events.EffectBegan, events.Healed)


def as_players_see(event: EngineEvent, before: EngineState, after: EngineState) -> EngineEvent | None:
    """An event with all that is hidden taken out of it, or None if the players would notice nothing."""
    if isinstance(event, events.CheckRolled) and event.secret:
        return None
    if not (has_secrets(before) or has_secrets(after)):
        return event
    veiled = _veiled_in(event, before, after)
    if veiled and (any(it.is_hidden for it in veiled) or not isinstance(event, (*_SEEN, *_HEARD))):
        return None
    match event:
        case events.AttackRolled() | events.CheckRolled() | events.InitiativeRolled():
            return _known_roll(event, before)
        case events.DamageTaken() | events.Healed():
            return _known_hp_change(event, before)
        case events.EffectBegan() | events.EffectEnded():
            return _known_change_of_effect(event, before)
        case events.EncounterStarted() | events.EncounterJoined() | events.InitiativeSet():
            return _known_order(event, after)
    return _known_otherwise(event, before, after)


def player_log_event(event: EngineEvent, before: EngineState, after: EngineState) -> EngineEvent | None:
    """The event that players may read in the log. Of some that they see happen, they get only the sentence."""
    is_only_heard = isinstance(event, _HEARD) and _veiled_in(event, before, after)
    return None if is_only_heard else as_players_see(event, before, after)


def describe_to_players(
    event: EngineEvent, before: EngineState, after: EngineState
) -> tuple[str | None, list[RollCard]]:
    """The sentence and the cards that players get of an event. A veiled creature's dice fall behind the screen."""
    if (seen := as_players_see(event, before, after)) is None:
        return None, []
    table = as_players_know(before) if isinstance(seen, events.EffectEnded) else before
    roller = before.creatures.get(getattr(seen, "actor", ""))
    if roller is None or roller.veil == "none":
        return describe_event(seen, table), list(cards_of(seen, table))
    if isinstance(seen, events.CheckRolled):
        verb = {True: "succeeds on", False: "fails", None: "makes"}[seen.success]
        return f"{roller.name} {verb} the {seen.label}{f' for {seen.cause}' if seen.cause else ''}.", []
    return describe_event(seen, table), []


def find_exposed(happening: Iterable[EngineEvent], table: EngineState) -> list[str]:
    """The hidden creatures that these events bring to blows, or to a spell, with one that is not hidden."""
    found: dict[str, None] = {}
    for event in happening:
        met = _named_in(event, table) if isinstance(event, events.AttackRolled | events.PowerUsed) else []
        if not all(creature.is_hidden for creature in met):
            found |= dict.fromkeys(creature.id for creature in met if creature.is_hidden)
    return list(found)


def _known_roll(
    event: events.AttackRolled | events.CheckRolled | events.InitiativeRolled, table: EngineState
) -> EngineEvent:
    """A roll without a veiled creature's armour class or DC, and without any reason that comes from what is hidden."""
    if isinstance(event, events.InitiativeRolled):
        return replace(event, test=_known_test(event.test, table, event.actor, None))
    if isinstance(event, events.AttackRolled):
        test = _known_test(event.test, table, event.actor, event.target)
        return replace(event, test=replace(test, against=None) if _is_veiled(event.target, table) else test)
    source = event.source or _source_of(event.cause, table)
    is_hidden = source in hidden_ids(table)
    seen = replace(event, cause=None, source=None) if is_hidden else event
    if event.test is None or _is_veiled(event.actor, table):
        return replace(seen, test=None)
    test = _known_test(event.test, table, event.actor, event.source, *([event.cause or ""] * is_hidden))
    return replace(seen, test=replace(test, against=None) if _is_veiled(source, table) else test)


def _known_test(test: D20Test, table: EngineState, roller: str, other: str | None, *also_unseen: str) -> D20Test:
    known = as_players_know(table)
    unseen = {*also_unseen, *_unseen_reasons(table, known, roller, other)}
    unseen.update(f"target {reason}" for reason in (_unseen_reasons(table, known, other, roller) if other else ()))

    def told(reason: str) -> str:
        # The reason for a die that is added ends in that die, as in "Bane (-1d4)".
        return UNSEEN if not unseen.isdisjoint((reason, reason.rpartition(" (")[0] or reason)) else reason

    return replace(
        test,
        modifiers=tuple(replace(part, reason=told(part.reason)) for part in test.modifiers),
        advantage=tuple(dict.fromkeys(map(told, test.advantage))),
        disadvantage=tuple(dict.fromkeys(map(told, test.disadvantage))),
    )


def _unseen_reasons(table: EngineState, known: EngineState, bearer: str, other: str | None) -> Iterator[str]:
    """The names of a creature's effects that players do not know it to have, or that apply for a hidden reason."""
    if bearer not in known.creatures:
        return
    truly, seemingly = (GuardContext(it, it.creatures[bearer], it.creatures.get(other or "")) for it in (table, known))
    names = {borne.name for listed in sheet_in(known, seemingly.bearer).modifiers.values() for borne, _ in listed}
    for modifiers in sheet_in(table, truly.bearer).modifiers.values():
        for borne, modifier in modifiers:
            words = (*(word for choices in modifier.when for word in choices), *modifier.unless)
            if borne.name not in names or any((word in truly) != (word in seemingly) for word in words):
                yield borne.name


def _source_of(cause: str | None, table: EngineState) -> str | None:
    """Whose trait, attack or spell has that name, for a roll that does not say who called for it."""
    for creature in sorted(table.creatures.values(), key=lambda creature: creature.is_hidden) if cause else ():
        if source := next((it.source for it in creature.effects if it.name == cause and it.source), None):
            return source
        if cause in (*(it.name for it in creature.sheet.borne), *(it.name for it in creature.sheet.attacks.values())):
            return creature.id
    return None


def _known_hp_change(event: events.DamageTaken | events.Healed, table: EngineState) -> EngineEvent:
    """Damage or healing without a veiled creature's dice, or the hit points that it has left."""
    is_target_veiled = _is_veiled(event.target, table)
    if isinstance(event, events.Healed):
        return replace(event, hp=0, roll=None, modifiers=()) if is_target_veiled else event
    seen = replace(event, hp=0, temp_hp=0) if is_target_veiled else event
    source = event.source or (table.encounter.turn.actor if table.encounter else None)
    if not _is_veiled(source, table):
        return seen
    wounds = tuple(Wound(type=it.type, rolled=it.amount, amount=it.amount, defenses=it.defenses) for it in event.wounds)
    return replace(seen, wounds=wounds, source=None if source in hidden_ids(table) else event.source)


def _known_change_of_effect(event: events.EffectBegan | events.EffectEnded, table: EngineState) -> EngineEvent | None:
    if isinstance(event, events.EffectBegan):
        active = known_effect(event.active, event.target, table)
        return None if active is None or (event.again and active != event.active) else replace(event, active=active)
    ended = (it for it in table.creatures[event.target].effects if it.key == event.key)
    return event if any(known_effect(active, event.target, table) for active in ended) else None


def _known_order(
    event: events.EncounterStarted | events.EncounterJoined | events.InitiativeSet, table: EngineState
) -> EngineEvent:
    hidden = hidden_ids(table)
    if isinstance(event, events.EncounterStarted):
        positions = tuple(placed for placed in event.positions if placed[0] not in hidden)
        initiative = {key: number for key, number in event.initiative.items() if key not in hidden}
        return replace(event, positions=positions, initiative=initiative)
    return replace(event, order=tuple(each for each in event.order if each not in hidden))


def _known_otherwise(event: EngineEvent, before: EngineState, after: EngineState) -> EngineEvent | None:
    match event:
        case events.PowerUsed() if _is_veiled(event.actor, before):
            return replace(event, slot=None)
        case events.QuestionAsked() if waiting := known_question(after):
            return replace(event, waiting=waiting)
        case events.ChanceRolled() if _source_of(event.label, before) in hidden_ids(before):
            return replace(event, label=UNSEEN.capitalize())
        case events.TurnMarked():
            is_known = is_known_mark(event.mark, before)
        case events.HouseRuleApplied():
            is_known = not (before.encounter and before.encounter.turn.actor in hidden_ids(before))
        case events.Noted() | events.RulingRequested():
            is_known = _is_known_text(event, before)
        case _:
            is_known = True
    return event if is_known else None


def _is_known_text(event: events.Noted | events.RulingRequested, table: EngineState) -> bool:
    if isinstance(event, events.Noted):
        return not _is_veiled(event.owner, table)
    return _source_of(event.name, table) not in hidden_ids(table)


def _is_veiled(creature_id: str | None, table: EngineState) -> bool:
    creature = table.creatures.get(creature_id or "")
    return creature.veil != "none" if creature else creature_id in table.left_hidden


def _veiled_in(event: EngineEvent, before: EngineState, after: EngineState) -> list[Creature]:
    """The veiled and the hidden creatures to whom an event happens, or who do it."""
    table = before if isinstance(event, events.CreatureLeft) else after
    return [creature for creature in _named_in(event, table) if creature.veil != "none"]


def _named_in(event: EngineEvent, table: EngineState) -> list[Creature]:
    named = [getattr(event, "actor", None), getattr(event, "target", None), *getattr(event, "targets", ())]
    match event:
        case events.CreatureJoined():
            named.append(event.creature.id)
        case events.CreatureLeft():
            named.append(event.creature)
        case events.QuestionAsked():
            named.append(event.waiting.question.creature)
        case events.Noted():
            return find_mentioned(event.text, table)
    return [creature for creature in table.creatures.values() if creature.id in named]


def find_mentioned(text: str, table: EngineState) -> list[Creature]:
    """The creatures that a text names. The longest name that fits is the one meant, and a seen creature's first."""
    by_name = {it.name: it for it in sorted(table.creatures.values(), key=lambda it: not it.is_hidden)}
    names = "|".join(map(re.escape, sorted(by_name, key=len, reverse=True)))
    return [by_name[name] for name in re.findall(rf"(?<!\w)(?:{names})(?!\w)", text)] if by_name else []
