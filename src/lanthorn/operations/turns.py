"""Taking a turn: lease the campaign, let the DM play on a draft, and commit all of it or only its audit."""

import re
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Self

from pydantic import Field, StrictBool, StringConstraints, model_validator

from lanthorn import limits
from lanthorn.campaign.events import TurnPlayed
from lanthorn.campaign.screen import decider
from lanthorn.campaign.table_talk import THE_GM, Intent, WordsSpoken
from lanthorn.commands.caller import Caller
from lanthorn.commands.draft import Draft
from lanthorn.commands.moving import TableMove, require_right_to
from lanthorn.commands.offers import Offer, find_offer
from lanthorn.commands.offers.answers import answer_offer
from lanthorn.commands.offers.fight import behind_the_screen, move_offer
from lanthorn.commands.rights import answers_to_a_gm, heroes_in_order, may_control, require_control, require_own
from lanthorn.commands.world.table_talk import speaker_of
from lanthorn.dm.play import play
from lanthorn.dm.report import report
from lanthorn.dm.turn import Listener, Signal, Turn
from lanthorn.documents import STORABLE, Shape, Text
from lanthorn.errors import ForbiddenError, InvalidError, ModelError, TurnError
from lanthorn.operations.access import reach_campaign
from lanthorn.operations.committing import commit, committed, open_draft
from lanthorn.operations.library.sources import rulebooks_for_play
from lanthorn.operations.memory.earlier_recaps import earlier_recaps
from lanthorn.operations.models import lend_model
from lanthorn.operations.once import Once
from lanthorn.operations.operation import needs
from lanthorn.operations.play.undo import take_back_turn
from lanthorn.operations.runtime import Runtime
from lanthorn.operations.scene import may_stop, scene_of
from lanthorn.operations.turn_history import AuditedTurn, read_turn
from lanthorn.rules.dnd5e.table import NO, Creature
from lanthorn.storage.audit import Failure, Record, add_audit
from lanthorn.storage.campaigns import find_campaign, next_session, open_session
from lanthorn.storage.ids import new_id
from lanthorn.storage.leases import Lease, ask_to_stop
from lanthorn.storage.rewinds import take_back_edit, unfinished_edits
from lanthorn.storage.spending import spend
from lanthorn.storage.systems import adapter_in_play
from lanthorn.storage.turns import add_turn, next_turn_number, recent_turns

PlayerInput = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.PLAYER_INPUT), STORABLE]

_RECENT_TURNS = 6
_BEFORE_A_FACE = re.compile(r"^(?:(?:i|it'?s|rolled|got|an?|nat|natural) )+(?=\d+$)", re.IGNORECASE)


class TurnRequest(Shape):
    """What the player types, the id of an offered action, or a whole move. The first of `character_ids` acts."""

    input: PlayerInput | None = None
    intent: Intent = "do"
    action: Text | None = Field(default=None, max_length=200)
    move: TableMove | None = None
    character_ids: tuple[Text, ...] = Field(default=(), max_length=12)
    share: StrictBool = False
    """Let the players read it. What a human game master types is otherwise private."""

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if sum(map(bool, (self.input, self.action, self.move))) != 1:
            raise ValueError("a turn needs either `input` or `action` or `move`, and only one")
        if self.intent != "do" and not self.input:
            raise ValueError("`intent` says how `input` is meant, and goes with nothing else")
        return self


class EditRequest(TurnRequest):
    """The turn to play in place of another."""

    discard: StrictBool = False
    """Agree to lose the later changes that cannot stay. Without it they are listed in a 409 `later_changes`."""


class Played(Record):
    """All that an idempotency key needs to keep, since the turn itself is stored."""

    turn_id: str


class Stopping(Record):
    """Whether a turn was being played."""

    was_playing: bool


@needs("rpg.play")
def take_turn(
    runtime: Runtime,
    caller: Caller,
    campaign_id: str,
    request: TurnRequest,
    listener: Listener = lambda _signal, _data: None,
    stop: threading.Event | None = None,
) -> AuditedTurn:
    """Play one turn. A model that fails gives a failed turn; a request that is refused raises, and leaves no trace."""
    once = Once(caller, f"campaigns/{campaign_id}/turns", request, Played)

    def work(lease: Lease) -> Played:
        turn = _begin(runtime, caller, campaign_id, request, listener, lease, stop)
        return _finish(runtime, caller, turn, play_out(turn), lease, once)

    return under_lease(runtime, caller, campaign_id, once, work)


@needs("rpg.play")
def edit_turn(
    runtime: Runtime,
    caller: Caller,
    campaign_id: str,
    turn_id: str,
    request: EditRequest,
    listener: Listener = lambda _signal, _data: None,
    stop: threading.Event | None = None,
) -> AuditedTurn:
    """Undo a turn, and play another in its place. If that one fails or is not understood, nothing stays undone."""
    once = Once(caller, f"campaigns/{campaign_id}/turns/{turn_id}/edit", request, Played)

    def work(lease: Lease) -> Played:
        # The rewind is committed first, because a turn reads memories from the database and not from its draft.
        with runtime.database.write() as connection:
            undone = open_draft(runtime, connection, reach_campaign(connection, caller, campaign_id))
            take_back_turn(runtime, connection, caller, undone, turn_id, discard=request.discard, purpose="edit")
        try:
            committed(runtime, undone)
            runtime.index_memories(campaign_id)
            turn = _begin(runtime, caller, campaign_id, request, listener, lease, stop)
            if failure := play_out(turn) or _not_understood(turn):
                turn.draft.base = undone.base  # A failed turn offers the actions of the game that it leaves.
            return _finish(runtime, caller, turn, failure, lease, once)
        finally:
            _take_back_any_edit(runtime, campaign_id, lease)

    return under_lease(runtime, caller, campaign_id, once, work)


@needs("rpg.play")
def stop_turn(runtime: Runtime, caller: Caller, campaign_id: str) -> Stopping:
    """Stop waiting for the model, in whichever process plays the turn. What was rolled or chosen stands."""
    once = Once(caller, f"campaigns/{campaign_id}/turns/stop", None, Stopping)
    with runtime.database.write() as connection:
        campaign = reach_campaign(connection, caller, campaign_id)
        if earlier := once.earlier(connection):
            return earlier
        if not may_stop(caller, campaign):
            raise ForbiddenError(
                "That turn is another player's. They or the game master can stop it.", code="not_your_turn"
            )
        return once.keep(connection, Stopping(was_playing=ask_to_stop(connection, campaign)), campaign_id)


def _take_back_any_edit(runtime: Runtime, campaign_id: str, lease: Lease) -> None:
    """Bring back what was undone for a turn that was never committed, in this process or in one that died."""
    with runtime.database.read() as connection:
        if not unfinished_edits(connection, campaign_id):
            return
    with runtime.database.write() as connection:
        if (campaign := find_campaign(connection, campaign_id)) and lease.holds(campaign):
            take_back_edit(connection, runtime.states, campaign)
    runtime.index_memories(campaign_id)


def under_lease(
    runtime: Runtime, caller: Caller, campaign_id: str, once: Once[Played], work: Callable[[Lease], Played]
) -> AuditedTurn:
    """The turn that some slow work gives, or that it gave when the same key was first sent."""

    def earlier() -> Played | None:
        with runtime.database.read() as connection:
            reach_campaign(connection, caller, campaign_id)
            return once.earlier(connection)

    if (played := earlier()) is None:
        with Lease(runtime.database, campaign_id, caller.user_id) as lease:
            _take_back_any_edit(runtime, campaign_id, lease)
            # A retry may have been waiting here for the very request that it repeats.
            played = earlier() or work(lease)
    return read_turn(runtime, caller, campaign_id, played.turn_id)


def _begin(
    runtime: Runtime,
    caller: Caller,
    campaign_id: str,
    request: TurnRequest,
    listener: Listener,
    lease: Lease,
    stop: threading.Event | None,
) -> Turn:
    with runtime.database.read() as connection:
        draft = open_draft(runtime, connection, reach_campaign(connection, caller, campaign_id))
        # Left to itself it would be read under a lock that Python 3.11 shares between all drafts.
        draft.adapter_key = adapter_in_play(connection, draft.campaign)
    turn = turn_on(runtime, caller, draft, request, listener, stop or lease.stopped)
    turn.is_wanted = lease.wanted.is_set
    return turn


def turn_on(
    runtime: Runtime,
    caller: Caller,
    draft: Draft,
    request: TurnRequest,
    listener: Listener = lambda _signal, _data: None,
    stop: threading.Event | None = None,
) -> Turn:
    """A request as a turn that is ready to be played on a draft."""
    draft.turn_id, draft.session_id, draft.caller = new_id("trn"), draft.session_id or new_id("ses"), caller
    is_a_player = answers_to_a_gm(caller, draft.campaign)
    heroes = _heroes(draft, caller, request.character_ids) if draft.is_fifth_edition else []
    draft.actor_id = heroes[0].id if heroes else None
    # At a human game master's table a player may speak at any time. Anything else waits for whoever has to decide.
    deciding = decider(draft.table)
    if deciding and (deciding.is_hidden or not deciding.is_npc) and not (is_a_player and request.input):
        require_control(caller, draft, deciding)
    if pressed := _pressed(draft, caller, draft.actor_id, request):
        pressed = behind_the_screen(draft.table, pressed, getattr(request.move, "actor", None))
    is_the_gms_text = not (draft.campaign.solo or is_a_player or pressed)
    draft.is_private = is_the_gms_text and caller.viewer == "gm" and not request.share
    if is_the_gms_text and request.share and not (request.input or "").startswith(("/", "!")):
        draft.stage(WordsSpoken(THE_GM, request.input or "", request.intent), "user")
        draft.lines.clear()
    sheet_id = None if draft.is_fifth_edition else _sheet_id(draft, request.character_ids)

    def relay(signal: Signal, data: Any) -> None:
        if signal == "scene":
            with runtime.database.read() as connection:
                data = scene_of(runtime, connection, draft.campaign, data, caller)
        listener(signal, data)

    return replace(
        turn_at(runtime, caller, draft, pressed.label if pressed else request.input or "", stop),
        intent="do" if pressed else request.intent,
        pressed=pressed,
        heroes=heroes,
        sheet_id=sheet_id,
        speaker=_speaker(draft, caller, request, sheet_id, is_the_gms_text=is_the_gms_text),
        listener=relay,
    )


def turn_at(runtime: Runtime, caller: Caller, draft: Draft, said: str, stop: threading.Event | None) -> Turn:
    """A turn with the installation's rules, memory and model, in which nobody acts yet and nobody listens."""
    with runtime.database.read() as connection:
        recent = recent_turns(connection, draft.campaign.id, _RECENT_TURNS, with_private=draft.is_private)
        rulebooks = rulebooks_for_play(runtime, connection, draft.campaign)
    is_a_player = answers_to_a_gm(caller, draft.campaign)
    return Turn(
        id=draft.turn_id or "",
        draft=draft,
        input=said,
        pressed=None,
        heroes=[],
        sheet_id=None,
        runs_the_game=not is_a_player,
        recent=recent,
        library=rulebooks,
        recall=runtime.recall,
        listener=lambda _signal, _data: None,
        mode="guided" if is_a_player else runtime.models.status().mode,
        find_model=(lambda _: None) if is_a_player else partial(lend_model, runtime, stop or threading.Event()),
        is_wanted=lambda: False,
        recaps=partial(earlier_recaps, runtime, draft.campaign),
        context_tokens=runtime.settings.context_tokens,
    )


def _pressed(draft: Draft, caller: Caller, actor: str | None, request: TurnRequest) -> Offer | None:
    """What needs no model to be understood: a button, a whole move, or the faces that a question asked for."""
    if request.move:
        require_right_to(caller, draft, request.move)
        return replace(move_offer(draft.table, request.move), is_personal=True)
    if request.action:
        return find_offer(draft.state, actor, request.action, caller.viewer)
    waiting, typed = draft.table.waiting, _BEFORE_A_FACE.sub("", request.input or "")
    is_asked = waiting is not None and waiting.question.kind == "dice" and request.intent == "do"
    is_theirs = waiting is not None and may_control(caller, draft, draft.table.creatures[waiting.question.creature])
    if is_asked and is_theirs and (typed[0].isdigit() or typed.casefold() == "roll"):
        return replace(answer_offer(typed if typed[0].isdigit() else NO, typed), is_personal=True)
    return None


def _heroes(draft: Draft, caller: Caller, character_ids: tuple[str, ...]) -> list[Creature]:
    party = {hero.id: hero for hero in draft.state.party}
    if unknown := [character_id for character_id in character_ids if character_id not in party]:
        raise InvalidError(f"character_ids: this campaign has no character {unknown[0]!r}.")
    heroes = [party[hero_id] for hero_id in dict.fromkeys(character_ids)] or heroes_in_order(caller, draft)
    for hero in heroes[:1]:
        require_own(caller, draft, hero.id)
    return heroes


def _speaker(
    draft: Draft, caller: Caller, request: TurnRequest, sheet_id: str | None, *, is_the_gms_text: bool
) -> str | None:
    """Name whoever a turn's words and deeds are credited to."""
    if not request.character_ids:
        if is_the_gms_text:
            return THE_GM
        if answers_to_a_gm(caller, draft.campaign):
            return speaker_of(caller, draft)
    if (
        (deciding := decider(draft.table))
        and deciding.side == "party"
        and may_control(caller, draft, deciding)
        and not deciding.is_npc
    ):
        return deciding.name
    sheet = draft.state.entry("actors", sheet_id) if sheet_id else None
    return draft.table.creatures[draft.actor_id].name if draft.actor_id else (sheet or {}).get("name")


def _sheet_id(draft: Draft, character_ids: tuple[str, ...]) -> str | None:
    known = sorted(entry["actor_id"] for entry in draft.state.entries("actors") if not entry.get("secret"))
    if unknown := [character_id for character_id in character_ids if character_id not in known]:
        raise InvalidError(f"character_ids: this campaign has no character {unknown[0]!r}.")
    return next(iter((*character_ids, *known)), None)


def play_out(turn: Turn) -> Failure | None:
    """Play a turn on its draft, and say why if it failed."""
    try:
        play(turn)
    except (ModelError, TurnError) as error:
        turn.take_back()
        return Failure.of(error)
    turn.draft.stage(TurnPlayed(only_words=turn.is_only_words))
    return None


def _not_understood(turn: Turn) -> Failure | None:
    """An edit that came to nothing must not take the place of turns that did something."""
    if turn.was_understood:
        return None
    turn.take_back()
    return Failure(code="not_understood", message="The DM found nothing to do in that, so the story stays as it was.")


def _finish(
    runtime: Runtime, caller: Caller, turn: Turn, failure: Failure | None, lease: Lease, once: Once[Played]
) -> Played:
    """One transaction holds the turn, its audit and, unless it failed, its events."""
    draft, played = turn.draft, Played(turn_id=turn.id)
    row = report(turn, failure)  # It works out what is on offer next, which other writers need not wait for.
    with runtime.database.write() as connection:
        campaign = lease.confirm(connection, draft.campaign)
        add_turn(connection, row.model_copy(update={"number": next_turn_number(connection, campaign.id)}))
        add_audit(connection, campaign.id, turn.id, [*turn.model_calls, *turn.tool_calls, *turn.memory_operations])
        spend(connection, campaign.owner_id, sum(call.budget_tokens for call in turn.model_calls))
        if failure:
            return played
        if draft.session_id and campaign.open_session_id is None:
            open_session(connection, campaign, replace(next_session(connection, campaign), id=draft.session_id))
        commit(connection, caller, draft)
        once.keep(connection, played, campaign.id)
    committed(runtime, draft)
    return played
