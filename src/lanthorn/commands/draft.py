"""A campaign's state, plus the events that have not been committed yet."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from lanthorn.auth.caller import Caller
from lanthorn.campaign.events.base import Event, EventSource
from lanthorn.campaign.events.dice import CheckResolved, DiceDrawn, DiceRolled
from lanthorn.campaign.events.timeline import TurnPlayed
from lanthorn.campaign.fold import fold
from lanthorn.campaign.play.roll_cards import RollCard
from lanthorn.campaign.session_zero import SessionZero
from lanthorn.campaign.state import State
from lanthorn.campaign.visibility import Viewer, describe_to, event_for, is_public, table_for
from lanthorn.campaign.world.authority import Authority
from lanthorn.campaign.world.story_changes import Change
from lanthorn.errors import ConflictError, RefusedError
from lanthorn.rules.dice import Dice, SeededDice
from lanthorn.rules.dnd5e.events import CheckRolled, CreatureJoined, EngineEvent, VeilSet
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.systems.built_in import FIFTH_EDITION
from lanthorn.rules.systems.definitions import Definition
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.core.database import Database
from lanthorn.storage.core.ids import new_id, timestamp
from lanthorn.storage.core.tokens import list_invites
from lanthorn.storage.event_log.events import Staged
from lanthorn.storage.systems.game_systems import adapter_in_play, system_in_play
from lanthorn.storage.world.proposals import Proposal, ProposedEvent


@dataclass(frozen=True, slots=True)
class Line:
    """Something to tell the player: the engine's plain account, or prose that is read out as written."""

    text: str
    voice: Literal["engine", "book"]
    event: EngineEvent | None = None


class Draft:
    """A campaign's state with staged events, which commands work on. It also collects `lines` and `cards`."""

    def __init__(self, database: Database, campaign: CampaignRow, state: State, session_id: str | None) -> None:
        self.database = database
        self.campaign = campaign
        self.base = state
        self.state = state
        self.session_id = session_id
        self.turn_id: str | None = None
        self.viewer: Viewer = "narrator"
        """Whom the lines and cards are for."""
        self.caller: Caller | None = None
        """Whose turn this is, if it is one."""
        self.actor_id: str | None = None
        """The hero who acts in that turn."""
        self.is_private = False
        """Whether that turn is something that a human game master typed, and did not share."""
        self.holds_heros_turn = False
        """Whether more may follow an action in a fight, so that the hero's turn must not end by itself yet."""
        self.staged: list[Staged] = []
        self.noticed: list[Event] = []
        """The staged events, as the viewer sees them happen."""
        self.proposals: list[Proposal] = []
        self.lines: list[Line] = []
        self.cards: list[RollCard] = []
        self._when_revealed: dict[str, Creature] = {}

    @property
    def table(self) -> EngineState:
        """The engine's part of the state."""
        return self.state.game.table

    @property
    def known_table(self) -> EngineState:
        """The engine's state as the draft's viewer knows it."""
        return table_for(self.viewer, self.table)

    @cached_property
    def adapter_key(self) -> str:
        """The key of the game system being played."""
        with self.database.read() as connection:
            return adapter_in_play(connection, self.campaign)

    @cached_property
    def system(self) -> Definition:
        """The campaign's own copy of that system."""
        with self.database.read() as connection:
            return system_in_play(connection, self.campaign)

    @cached_property
    def invited_heroes(self) -> frozenset[str]:
        """The ids of the heroes whom somebody has a link to play."""
        with self.database.read() as connection:
            invited = {(row.hero_id, row.hero_serial) for row in list_invites(connection, self.campaign.id)}
        return frozenset(hero.id for hero in self.state.party if (hero.id, hero.serial) in invited)

    @property
    def hero(self) -> Creature | None:
        """The living hero who acts, or else the first whom a player plays."""
        return self.state.living.get(self.actor_id or "") or self.state.leader

    @cached_property
    def session_zero(self) -> SessionZero:
        """The campaign's session zero: the tone, limits and options that the group agreed."""
        return SessionZero.model_validate(self.campaign.session_zero)

    @property
    def is_fifth_edition(self) -> bool:
        """Whether the campaign uses the 5e engine, its characters and the SRD."""
        return self.adapter_key == FIFTH_EDITION

    @property
    def creatures_seen(self) -> dict[str, Creature]:
        """Every creature that the viewer knew of at any point in the draft, as it was when first seen."""
        first = table_for(self.viewer, self.base.game.table).creatures
        joined = {event.creature.id: event.creature for event in self.noticed if isinstance(event, CreatureJoined)}
        revealed = {it.target: self._when_revealed[it.target] for it in self.noticed if isinstance(it, VeilSet)}
        return {key: it for key, it in {**first, **revealed, **joined}.items() if not it.is_hidden}

    @property
    def next_sequence(self) -> int:
        """The sequence that the next staged event will have."""
        return self.campaign.last_sequence + len(self.staged) + 1

    def lets_commit(self, source: EventSource, event_types: Iterable[str]) -> bool:
        """Whether the campaign lets that source commit such events without review. `model` is the built-in DM."""
        return Authority(**self.campaign.authority).lets_commit(source, event_types, is_solo=self.campaign.solo)

    def stage(self, event: Event, source: EventSource = "system") -> None:
        """Add an event, and fold it into the state."""
        before, self.state = self.state, fold(self.state, event, self.next_sequence)
        said, cards = describe_to(self.viewer, event, before, self.state)
        self.cards.extend(cards)
        if noticed := event_for(self.viewer, event, before, self.state):
            self.noticed.append(noticed)
        if isinstance(noticed, VeilSet):
            self._when_revealed[noticed.target] = self.known_table.creatures[noticed.target]
        if said:
            self.lines.append(Line(said, "engine", noticed if isinstance(noticed, EngineEvent) else None))
        if self.is_private and isinstance(event, DiceRolled | CheckResolved | CheckRolled):
            # A saving throw in a fight is a part of a move that everyone sees.
            is_in_a_move = isinstance(event, CheckRolled) and event.kind == "save" and self.table.encounter
            event = event if is_in_a_move else replace(event, secret=True)
        is_open = is_public(event, before, self.state) and not (self.is_private and isinstance(event, TurnPlayed))
        self.staged.append(Staged(event, source, public=is_open))

    def propose(self, events: list[ProposedEvent], changes: list[Change], source: EventSource, by: str) -> Proposal:
        """Hold events for review."""
        if self.session_id is None:
            raise ConflictError("A change that needs review needs an open session. Start one.", code="session_ended")
        proposal = Proposal(
            id=new_id("prp"),
            campaign_id=self.campaign.id,
            session_id=self.session_id,
            source_type=source,
            proposed_by=by,
            # A turn always ends in an event, so that rewinding the turn leaves its proposal behind.
            base_sequence=self.next_sequence if self.turn_id else self.campaign.last_sequence,
            events=events,
            changes=changes,
            created_at=timestamp(),
        )
        self.proposals.append(proposal)
        return proposal

    def report(self, text: str) -> None:
        """Add a line to the engine's plain account of the turn."""
        self.lines.append(Line(text, "engine"))

    def say(self, text: str) -> None:
        """Add prose for the player."""
        self.lines.append(Line(text, "book"))

    @contextmanager
    def dice(self) -> Iterator[Dice]:
        """Yield the campaign's seeded dice. Draws are logged, so a turn that is retried gets the same ones."""
        first = self.state.game.dice_drawn
        counted = _CountedDice(SeededDice(self.campaign.seed, first))
        yield counted
        if counted.drawn:
            self.stage(DiceDrawn(first, tuple(counted.drawn)))

    @contextmanager
    def all_or_nothing(self, fault: type[Exception] = RefusedError) -> Iterator[None]:
        """Roll the draft back to the start of the block if the block is refused or raises `fault`."""
        state, staged, lines, cards = self.state, len(self.staged), len(self.lines), len(self.cards)
        proposals, noticed = len(self.proposals), len(self.noticed)
        try:
            yield
        except fault:
            self.state = state
            del self.staged[staged:], self.lines[lines:], self.cards[cards:], self.proposals[proposals:]
            del self.noticed[noticed:]
            raise


class _CountedDice:
    def __init__(self, source: Dice) -> None:
        self._source = source
        self.drawn: list[tuple[int, int]] = []

    def draw(self, faces: range) -> int:
        face = self._source.draw(faces)
        self.drawn.append((len(faces), face))
        return face
