"""Keeping an AI client's turn between its calls.

No draft and no lease outlasts a call, so a client that wanders off blocks nobody, and any process can serve the next
call. The turn is played again from its stored calls. The dice are seeded, so it comes out the same unless someone else
has changed what it rests on.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.auth.scopes import Scope
from lanthorn.campaign.events.timeline import TurnPlayed
from lanthorn.commands.offers.downtime import BEGIN, is_unopened
from lanthorn.commands.world.npcs import clear_idle_npcs
from lanthorn.dm.client.briefing import TURNS_READ, is_words, words_waiting
from lanthorn.dm.client.turn import ClientTurn
from lanthorn.dm.freeform.turn_steps import keep_any_promise, report_the_rest
from lanthorn.dm.turn import Turn
from lanthorn.errors import ConflictError, ForbiddenError, RefusedError
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.commit import require_unarchived
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import reading_campaign
from lanthorn.operations.play.new_turn import TurnControls, TurnRequest
from lanthorn.operations.play.turns import begin_turn, leasing, store_turn
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.event_log.events import events_between
from lanthorn.storage.play.audit import Failure
from lanthorn.storage.play.client_dms import (
    ClientDm,
    OpenTurn,
    find_client_dm,
    latest_game_of,
    save_client_dm,
    set_aside_other_games,
)
from lanthorn.storage.play.leases import Lease
from lanthorn.storage.play.turns import TurnRow, recent_turns

DM_SCOPES: tuple[Scope, ...] = ("rpg.play", "rpg.sessions.manage", "rpg.secrets.read")
"""What a token needs to be the DM, who plays the monsters and reads the DM's notes."""

_NOT_NARRATED = "The AI client did not narrate this turn, so the engine's own account stands in."


@dataclass
class ClientGame:
    """A campaign and its AI client, for the length of one call under the campaign's lease."""

    runtime: Runtime
    caller: Caller
    lease: Lease
    client: ClientDm

    def save(self) -> None:
        """Store what the client has been told, and its open turn."""
        with self.runtime.database.write() as connection:
            save_client_dm(connection, self.client)
            if self.client.token_id == self.caller.token_id:
                set_aside_other_games(connection, self.client)

    def latest_turns(self) -> list[TurnRow]:
        """The last turns of the live timeline, oldest first."""
        with self.runtime.database.read() as connection:
            return latest_turns(connection, self.client.campaign_id)

    def guest_of(self, row: TurnRow) -> str | None:
        """The id of the user who played a turn, unless that is the client's own."""
        with self.runtime.database.read() as connection:
            [first] = events_between(connection, row.campaign_id, row.first_sequence, row.first_sequence, None)
        return None if first.user_id == self.caller.user_id else first.user_id

    def begin(self, text: str = "", **fields: object) -> Turn:
        """Make a turn for the client to play, which may have no input."""
        request = TurnRequest.model_construct(input=text, **fields)  # type: ignore[arg-type]
        turn = begin_turn(self.runtime, self.caller, self.client.campaign_id, request, TurnControls())
        turn.mode, turn.dm = "freeform", "client"
        return turn

    def play(self, opened: OpenTurn, *, with_reads: bool = False) -> ClientTurn:
        """Play a turn from its start through all of its calls."""
        words = [row for row in self.latest_turns() if row.number in opened.answers] if opened.answers else []
        text = "\n".join(filter(None, (*(row.input for row in words), opened.input)))
        with reading_campaign(self.runtime, self.caller, self.client.campaign_id) as read:
            action = BEGIN if not text and is_unopened(read.state) else None
        heroes = (opened.hero_id,) if opened.hero_id else ()
        turn = self.begin(text, action=action, intent=opened.intent, character_ids=heroes)
        turn.id = turn.draft.turn_id = opened.id
        turn.answers = tuple(opened.answers)
        if words:  # A fight may have come round to another hero since they were written.
            turn.speaker = words[0].speaker
        if opened.guest_id:
            turn.draft.caller = replace(self.caller, hero_id=opened.hero_id)
        played = ClientTurn(turn)
        played.replay(opened.calls, with_reads=with_reads)
        return played

    def resume(self, *, with_reads: bool = False) -> tuple[OpenTurn, ClientTurn]:
        """Give the open turn as the last call left it, or drop it and raise if it no longer comes out the same."""
        if (opened := self.client.open_turn) is None:
            raise ConflictError(
                "No turn is open, so nothing was done. Every tool goes between `start_turn` and `narrate`.",
                code="no_open_turn",
            )
        rows = self.latest_turns()
        are_words_waiting = {row.number for row in words_waiting(rows)}.issuperset(opened.answers)
        if last_turn_played(rows) == opened.after_turn and are_words_waiting:
            with suppress(RefusedError, ForbiddenError):  # Its hero may have left the party.
                if (played := self.play(opened, with_reads=with_reads)).outcome == opened.outcome:
                    return opened, played
        self.drop_open_turn()
        raise ConflictError(
            "The game was changed elsewhere during this turn, so none of the turn stands. Call `start_turn` again.",
            code="turn_overtaken",
        )

    def drop_open_turn(self) -> None:
        """Forget the open turn, and with it that the client knows the present."""
        self.client.open_turn, self.client.known_parts = None, {}
        self.save()

    def store(self, opened: OpenTurn, turn: Turn, *, is_known: bool = True) -> int:
        """Commit the open turn, and give its number."""
        keep_any_promise(turn)
        clear_idle_npcs(turn.draft)
        turn.draft.stage(TurnPlayed())
        if opened.answers:  # The story shows those words in their own turns.
            turn.input = opened.input
        numbers = []

        def close(connection: Connection, number: int) -> None:
            numbers.append(number)
            self.client.known_turns = [*opened.known_turns, *([*opened.answers, number] if is_known else [])]
            self.client.open_turn = None
            save_client_dm(connection, self.client)

        player = replace(self.caller, user_id=opened.guest_id or self.caller.user_id)
        store_turn(self.runtime, player, turn, None, self.lease, close)
        return numbers[0]

    def close_open_turn(self) -> None:
        """End a turn that will not be narrated. If anything happened in it, it stands in the engine's own words."""
        with suppress(ConflictError):
            opened, played = self.resume(with_reads=True)
            turn = played.turn
            if turn.draft.lines or turn.draft.cards:
                turn.notice(Failure(code="not_narrated", message=_NOT_NARRATED))
                report_the_rest(turn, 0)
                self.store(opened, turn, is_known=False)
            else:
                self.drop_open_turn()


@contextmanager
def running(runtime: Runtime, caller: Caller, campaign_id: str | None = None) -> Iterator[ClientGame]:
    """Hold a campaign whose DM the caller is. With no id, it is the one that their token ran last."""
    with runtime.database.read() as connection:
        latest = None if campaign_id else latest_game_of(connection, caller.token_id or "")
        if not (campaign_id := campaign_id or (latest.campaign_id if latest else None)):
            raise not_the_dm()
        require_solo(require_campaign(connection, caller, campaign_id))
    with leasing(runtime, caller, campaign_id) as lease:
        with runtime.database.read() as connection:
            client = find_client_dm(connection, campaign_id)
        if client is None or client.token_id != caller.token_id:
            raise not_the_dm()
        yield ClientGame(runtime, caller, lease, client)


def require_solo(campaign: CampaignRow) -> None:
    """Refuse a campaign that is archived, or that has a human game master, whose review these tools would get round."""
    require_unarchived(campaign)
    if not campaign.solo:
        raise ConflictError(
            "A person is this campaign's game master, and these tools run only a solo campaign. Start or resume "
            "another, or have the game master hand this one to the AI DM.",
            code="not_solo",
        )


def latest_turns(connection: Connection, campaign_id: str) -> list[TurnRow]:
    """The last turns of a campaign's live timeline, oldest first."""
    return recent_turns(connection, campaign_id, TURNS_READ, with_private=False)


def last_turn_played(rows: Sequence[TurnRow]) -> str | None:
    """The id of the last of these turns that was more than words for the DM."""
    return next((row.id for row in reversed(rows) if not is_words(row)), None)


def not_the_dm() -> ConflictError:
    """Make the error for a client that calls about a game which it is not running."""
    return ConflictError(
        "You are not this game's DM: you have not opened it, or the player has given it to another. If they want you "
        "to run it, call `resume_game` or `start_game`.",
        code="not_the_dm",
    )
