"""Rebases later changes onto the state that an undo leaves, so that they can be kept."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pydantic import ValidationError

from lanthorn.campaign.events.adventure import EdgeChanged, ProgressMarked, StakesChanged
from lanthorn.campaign.events.base import Event
from lanthorn.campaign.events.dice import CheckResolved, DiceDrawn
from lanthorn.campaign.events.heroes import HeroRevised
from lanthorn.campaign.events.house_rules import CardsDrawn, HouseRuleSaved
from lanthorn.campaign.events.ledger_and_lore import LedgerStruck, LedgerWritten, LoreStruck, LoreWritten
from lanthorn.campaign.events.memories import MemoryEvent, MemoryRevised
from lanthorn.campaign.events.npcs import NpcCreatureSaved
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.fold import fold
from lanthorn.campaign.memory.memories import Memory
from lanthorn.campaign.state import Game, State
from lanthorn.campaign.undo.engine_events import rebase_engine_event, require_reachable
from lanthorn.campaign.undo.heroes import rebase_revision
from lanthorn.campaign.undo.labels import name_of_entry
from lanthorn.campaign.undo.merge import CannotStayError, merge, merge_models
from lanthorn.campaign.undo.resources import rebase_resources
from lanthorn.campaign.world.ledger import fund_of
from lanthorn.errors import RefusedError
from lanthorn.rules.dnd5e.events import EngineEvent
from lanthorn.rules.systems.definitions import Definition

_MADE_BY_THE_UNDONE = "{} would not exist."


@dataclass(frozen=True, slots=True)
class Moment:
    """The state and the memories at one point of a timeline."""

    state: State
    memories: Mapping[str, Memory]

    def after(self, event: Event, sequence: int) -> "Moment":
        """Fold one more event."""
        memories = {**self.memories, event.memory.id: event.memory} if isinstance(event, MemoryEvent) else self.memories
        return Moment(fold(self.state, event, sequence), memories)


def rebase_change(change: Sequence[Event], was: Moment, now: Moment, system: Definition) -> list[Event | None]:
    """Give each event of a change that was made at `was`, as it should be logged `now`.

    An event that has nothing left to do gives None. Raises `CannotStayError` if the change rests on something that
    `was` has and `now` lacks.
    """
    rebased, table = list[Event | None](), now.state.game.table
    try:
        for event in change:
            rebased.append(again := _rebase_event(event, change, was, now, system))
            was, now = was.after(event, 0), now.after(again, 0) if again else now
        if now.state.game.table is not table:
            require_reachable(now.state.game.table)
    except (RefusedError, ValidationError) as error:
        raise CannotStayError("It does not fit the game as that would be.") from error
    if any(isinstance(it, LedgerWritten) for it in change) and -fund_of(now.state.game.ledger.values()):
        raise CannotStayError("The party's fund would not have held enough.")
    return rebased


def _rebase_event(event: Event, change: Sequence[Event], was: Moment, now: Moment, system: Definition) -> Event | None:
    before, game = was.state.game, now.state.game
    match event:
        case StoryEvent():
            return _rebase_story(event, was.state, now.state, system)
        case EngineEvent():
            return rebase_engine_event(event, change, was.state, now.state)
        case MemoryRevised():
            return _rebase_memory(event, was.memories.get(event.memory.id), now.memories.get(event.memory.id))
        case HeroRevised():
            if event.target not in game.table.creatures:
                raise CannotStayError(f"{event.hero.name} would not be in the party.")
            return rebase_revision(event, was.state, now.state)
        case LoreWritten() if (page := before.lore.get(key := event.entry.id)) and key in game.lore:
            return LoreWritten(merge_models(page, event.entry, game.lore[key], event.entry.title))
        case LoreStruck() if event.id not in game.lore:
            return None
        case HouseRuleSaved():
            return _rebase_house_rule(event, was.state, now.state)
    if why := _why_it_cannot_stay(event, before, game):
        raise CannotStayError(why)
    return event


def _rebase_house_rule(event: HouseRuleSaved, was: State, now: State) -> HouseRuleSaved:
    rule = event.rule
    if rule.scope == "scene" and rule.scope_id == was.scene.get("scene_id") != now.scene.get("scene_id"):
        raise CannotStayError("It was made for a scene that is being taken back.")
    before, present = (state.game.house.rules.get(rule.id) for state in (was, now))
    return HouseRuleSaved(merge_models(before, rule, present, "that house rule")) if before and present else event


def _why_it_cannot_stay(event: Event, before: Game, game: Game) -> str | None:
    """Give the reason, for an event that can only be logged again just as it is."""
    match event:
        case LedgerWritten() | LedgerStruck():
            key = event.id if isinstance(event, LedgerStruck) else event.entry.id
            fits = before.ledger.get(key) == game.ledger.get(key)
            return None if fits else "It builds on a line of the ledger that is being taken back."
        case ProgressMarked() | EdgeChanged() | StakesChanged():
            fits = all(getattr(before, it) == getattr(game, it) for it in ("marks", "bookmark", "edge", "stakes"))
            return None if fits else "It follows from a part of the adventure that is being taken back."
        case NpcCreatureSaved(creature=npc) if before.npcs.creatures.get(npc.id) != game.npcs.creatures.get(npc.id):
            return f"It builds on something that happened to {npc.name}."
        case CardsDrawn() if not event.reshuffled and set(event.cards) & set(game.house.discarded):
            return "Its cards would have been drawn already."
        case CheckResolved() if event.actor in before.table.creatures.keys() - game.table.creatures:
            return f"{event.actor_name} would not be in play."
        case DiceDrawn() if event.first < game.dice_drawn:
            return "Its dice are those of a roll that is coming back."
    return None


def _rebase_story(event: StoryEvent, was: State, now: State, system: Definition) -> StoryEvent | None:
    section, entry_id = event.kind.section, event.entry_id
    before, present = was.entry(section, entry_id), now.entry(section, entry_id)
    if event.kind.effect == "remove":
        return event if present else None
    if before is None or before == present:
        return event
    name = name_of_entry(section, before)
    if present is None:
        raise CannotStayError(_MADE_BY_THE_UNDONE.format(name))
    if spent := rebase_resources(event, before, present, system):
        return spent
    merged = merge(before, before | event.payload, present, name[0].lower() + name[1:])
    payload = {field: merged[field] for field in event.payload if field in merged}
    # Whoever marks a secret means it to be one, even if the turn that is undone had marked it too.
    return replace(event, payload=payload | ({"secret": True} if event.payload.get("secret") else {}))


def _rebase_memory(event: MemoryRevised, was: Memory | None, now: Memory | None) -> MemoryRevised | None:
    if was and now:
        return MemoryRevised(merge_models(was, event.memory, now, "that memory"))
    if event.memory.status == "inactive":
        return None
    raise CannotStayError(_MADE_BY_THE_UNDONE.format("That memory"))
