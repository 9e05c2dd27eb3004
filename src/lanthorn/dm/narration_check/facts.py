"""What a turn established, gathered from its events."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate

from lanthorn.campaign.events.base import Event
from lanthorn.campaign.events.dice import CheckResolved, DiceRolled
from lanthorn.campaign.visibility import can_see_entry, table_for
from lanthorn.commands.draft import Draft
from lanthorn.dm.narration_check.amounts import Kind
from lanthorn.dm.narration_check.known_texts import Sources
from lanthorn.dm.narration_check.roster import Ids, Roster
from lanthorn.dm.turn import Turn
from lanthorn.rules.dnd5e import events as engine
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature

_PLAIN_OUTCOMES = {"success": True, "success_with_style": True, "strong_hit": True, "failure": False, "miss": False}
_Change = tuple[Creature, Creature]


@dataclass(frozen=True, slots=True)
class RollVerdict:
    """A check's or save's result. `success` is None if it may be told either way, `actor` if it may be anyone's."""

    actor: str | None
    is_a_save: bool
    success: bool | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Facts:
    """Everything that the turn established, against which each sentence is checked."""

    roster: Roster
    sources: Sources
    said: str
    """The player's own words."""
    is_out_of_character: bool
    is_fifth_edition: bool
    is_waiting: bool
    """Whether a move has stopped at a question, so that its rolls are not yet among the events."""

    numbers: Mapping[Kind, set[int]]
    """The amounts that this turn dealt, healed, rolled, awarded and paid."""
    levels: Mapping[Kind, set[int]]
    """The hit points, armour classes, XP and purses that creatures had at some point of the turn."""
    damage_to: Mapping[str, set[int]]

    attacks: tuple[engine.AttackRolled, ...]
    hurt_otherwise: Ids
    """Those who took damage that no attack roll accounts for."""
    affected: Ids
    """Those whom a spell, a feature or a condition touched."""
    used_a_power: Ids
    verdicts: tuple[RollVerdict, ...]
    dead: Ids
    moved: Ids
    withdrawn: Ids
    """Those who have fled or surrendered."""
    held: Ids
    """Those who are still grappled or restrained, and got free of nothing."""
    is_fighting: bool
    """Whether a fight is still on."""
    was_captured: bool
    has_time_passed: bool

    belongings: str | None
    """What the party has or has just parted with, in words. It is None where the game keeps no list."""
    awaited: tuple[str, ...]
    """The names of the items that wait for review."""


def facts_of(turn: Turn, *, told: str, given: Iterable[str]) -> Facts:
    """Gather the facts of a turn as it stands now."""
    draft, table = turn.draft, turn.draft.known_table
    events = draft.noticed
    changes = [(first, table.creatures.get(key, first)) for key, first in draft.creatures_seen.items()]
    creatures = [last for _, last in changes]
    attacks = tuple(event for event in events if isinstance(event, engine.AttackRolled))
    hurts = Counter(event.target for event in events if isinstance(event, engine.DamageTaken))
    died = {event.target for event in events if isinstance(event, engine.StatusChanged) and event.status == "dead"}
    left = {event.actor for event in events if isinstance(event, engine.Withdrew)}
    freed = {event.target for event in events if isinstance(event, engine.EffectEnded)}
    damage_to = _damage_to(events)
    ends = (call.arguments.get("outcome") for call in turn.tool_calls if call.tool == "end_fight" and not call.error)
    return Facts(
        roster=Roster.of(creatures, frozenset(_fighters(draft, events))),
        sources=Sources(turn, told, given),
        said=turn.input,
        is_out_of_character=turn.intent == "ask",
        is_fifth_edition=draft.is_fifth_edition,
        is_waiting=table.waiting is not None,
        numbers=_numbers(draft, events, changes, damage_to),
        levels=_levels(events, changes),
        damage_to=damage_to,
        attacks=attacks,
        hurt_otherwise=frozenset(hurts - Counter(it.target for it in attacks if it.outcome != "miss")),
        affected=frozenset(_affected(events)),
        used_a_power=frozenset(event.actor for event in events if isinstance(event, engine.PowerUsed)),
        verdicts=tuple(_verdicts(events)),
        dead=frozenset(died.union(each.id for each in creatures if each.status == "dead")),
        moved=frozenset(event.actor for event in events if isinstance(event, engine.Moved)),
        withdrawn=frozenset(left.union(each.id for change in changes for each in change if each.out)),
        held=frozenset(it.id for it in creatures if {"grappled", "restrained"} & {*it.conditions}) - freed,
        is_fighting=table.encounter is not None and not any(isinstance(it, engine.EncounterEnded) for it in events),
        was_captured="captured" in ends,
        has_time_passed=table.clock != draft.base.game.table.clock,
        belongings=" ".join(_belongings(draft, changes)) if draft.is_fifth_edition and draft.state.party else None,
        awaited=tuple(_awaited(draft)),
    )


def _fighters(draft: Draft, events: list[Event]) -> Iterator[str]:
    if fight := table_for(draft.viewer, draft.base.game.table).encounter:
        yield from fight.order
    for event in events:
        if isinstance(event, engine.EncounterStarted):
            yield from (creature for creature, _ in event.positions)
        elif isinstance(event, engine.EncounterJoined):
            yield event.actor


def _affected(events: list[Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, engine.EffectBegan | engine.EffectEnded):
            yield event.target
        elif isinstance(event, engine.PowerUsed):
            yield from event.targets


def _verdicts(events: list[Event]) -> Iterator[RollVerdict]:
    for event in events:
        if isinstance(event, engine.CheckRolled):
            yield RollVerdict(event.actor, event.kind == "save", event.success)
        elif isinstance(event, engine.DeathSaveMarked):
            yield RollVerdict(event.actor, is_a_save=True, success=None)
        elif isinstance(event, CheckResolved) and not event.is_oracle:
            success = _PLAIN_OUTCOMES.get((event.result.outcome or "").removeprefix("critical_"))
            yield from (RollVerdict(None, is_a_save, success) for is_a_save in (False, True))


def _damage_to(events: list[Event]) -> dict[str, set[int]]:
    """Find each creature's damage by the wound, by the blow, and added up over any blows in a row."""
    amounts, blows = defaultdict[str, set[int]](set), defaultdict[str, list[int]](list)
    for hurt in (event for event in events if isinstance(event, engine.DamageTaken)):
        blows[hurt.target].insert(0, sum(wound.amount for wound in hurt.wounds))
        amounts[hurt.target].update(accumulate(blows[hurt.target]), *((it.rolled, it.amount) for it in hurt.wounds))
    return dict(amounts)


def _numbers(
    draft: Draft, events: list[Event], changes: list[_Change], damage_to: Mapping[str, set[int]]
) -> dict[Kind, set[int]]:
    healing = {card.total for card in draft.cards if card.kind == "healing"}
    rolls = {number for card in draft.cards for number in (card.total, *(die.face for die in card.dice))}
    awards = []
    for event in events:
        if isinstance(event, engine.Healed):
            healing.add(event.amount)
        elif isinstance(event, engine.TemporaryHitPointsGained):
            healing.add(event.temp_hp)
        elif isinstance(event, DiceRolled):
            rolls.add(event.roll.total)
        elif isinstance(event, engine.ExperienceGained):
            awards.append(event.amount)
    known = ((old, new) for old, new in changes if new.veil == "none")
    rises = {rise for old, new in known for rise in (new.hp - old.hp, new.sheet.max_hp - old.sheet.max_hp)}
    builds = list(_builds(changes))
    return {
        "damage": _with_sum([max(each) for each in damage_to.values()]).union(*damage_to.values()),
        "healing": healing | {rise for rise in rises if rise > 0},
        "target": {card.against for card in draft.cards if card.against},
        "roll": rolls,
        "xp": _with_sum(awards) | _with_sum([abs(new.xp - old.xp) for old, new in builds]),
        "coins": _with_sum([abs(new.copper - old.copper) for old, new in builds]),
    }


def _with_sum(shares: list[int]) -> set[int]:
    return {*shares, sum(shares)} - {0}


def _levels(events: list[Event], changes: list[_Change]) -> dict[Kind, set[int]]:
    creatures = [creature for change in changes for creature in change if creature.veil == "none"]
    points = {event.hp for event in events if isinstance(event, engine.DamageTaken | engine.Healed)}
    points.update(*((it.hp, it.hp + it.temp_hp, it.sheet.max_hp, it.sheet.max_hp - it.hp) for it in creatures))
    builds = list(_builds(changes))
    return {
        "hit points": points | {creature.temp_hp for creature in creatures},
        "target": {creature.sheet.armor_class for creature in creatures},
        "xp": {build.xp for pair in builds for build in pair},
        "coins": {build.copper for pair in builds for build in pair} | {sum(new.copper for _, new in builds)},
    }


def _builds(changes: list[_Change]) -> Iterator[tuple[CharacterBuild, CharacterBuild]]:
    """Yield each of the party's builds, before the turn and after it."""
    for old, new in changes:
        if new.side == "party" and isinstance(old.build, CharacterBuild) and isinstance(new.build, CharacterBuild):
            yield old.build, new.build


def _belongings(draft: Draft, changes: list[_Change]) -> Iterator[str]:
    for build in (build for pair in _builds(changes) for build in pair):
        for line in build.gear:
            story_item = build.homebrew.items.get(line.item) if build.homebrew else None
            yield f"{line.item} {story_item.name} {story_item.text}" if story_item else line.item
    for entry in draft.state.entries("inventory"):
        if can_see_entry("narrator", entry):
            yield f"{entry['item_id']} {entry.get('name', '')}"


def _awaited(draft: Draft) -> Iterator[str]:
    for payload in (event.event_payload for proposal in draft.proposals for event in proposal.events):
        yield from (item.rpartition(":")[2].replace("-", " ") for item in payload.get("items", ()))
        yield from (item["name"] for item in payload.get("story_items", ()))
