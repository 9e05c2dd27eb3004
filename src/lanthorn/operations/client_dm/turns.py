"""An AI client's turn: starting it, calling the DM's tools, and narrating it."""

import json
from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from pydantic import Field, StringConstraints

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.campaign.play.roll_cards import RollCard
from lanthorn.campaign.table_talk import Intent
from lanthorn.commands.draft import Draft
from lanthorn.dm.client.briefing import BUDGET, catch_up, words_waiting
from lanthorn.dm.client.turn import NARRATE, ClientTurn
from lanthorn.dm.freeform.chapters import close_chapter
from lanthorn.dm.freeform.narrating import describe_rejection, without_offences
from lanthorn.dm.narration_check import drop_sentences
from lanthorn.dm.tools.declaration import DmTool, Result
from lanthorn.errors import ConflictError, IllegalError
from lanthorn.operations.client_dm.games import GameRef, require_no_other_turn
from lanthorn.operations.client_dm.open_turns import (
    DM_SCOPES,
    ClientGame,
    last_turn_played,
    latest_turns,
    not_the_dm,
    running,
)
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import reading_campaign
from lanthorn.operations.play import undo
from lanthorn.operations.play.new_turn import PlayerInput
from lanthorn.schema import STORABLE, StrictModel, Text, Title
from lanthorn.storage.core.ids import new_id
from lanthorn.storage.play.client_dms import OpenTurn, find_client_dm
from lanthorn.storage.play.turns import TurnRow

_MOST_CALLS = 60
_FOES_MOVED = "Not stored yet, since the fight went on first. Call `narrate` again, and tell of this too."
_UNDONE = "Tell the player where that leaves them, and wait for what they do. There is nothing to `narrate`."
_FACES = "When the player has rolled, give `start_turn` only the faces as `input`, such as `14` or `3 5`, or `roll`."
_MORE_WORDS = "A player has written or acted in the web app. Call `start_turn` with no input."


class NewTurn(GameRef):
    """The arguments of `start_turn`."""

    input: PlayerInput = ""
    intent: Intent = "do"
    """`ask` is for a question out of character, and `say` for speech alone."""
    hero_id: Title | None = None
    """Who acts, if the party has several heroes."""


class Narration(StrictModel):
    """The arguments of `narrate`."""

    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.NARRATION), STORABLE]
    story_so_far: Text | None = Field(default=None, max_length=limits.NARRATION)
    """Only when `task` asks for it."""


class _Voice(NamedTuple):
    """What some waiting words must have in common to be answered in one turn."""

    guest_id: str | None
    speaker: str | None
    is_a_question: bool


@operation(None, *DM_SCOPES)
def start_turn(runtime: Runtime, caller: Caller, request: NewTurn) -> Result:
    """Start every turn with this. It gives the present, and whatever the players did or wrote in the web app."""
    require_no_other_turn(runtime, caller, request.campaign_id)
    with running(runtime, caller, request.campaign_id) as game:
        if (earlier := game.client.open_turn) and not earlier.was_reminded and _is_worth_narrating(game, request):
            earlier.was_reminded = True
            game.save()
            raise ConflictError(
                "The last turn is still open. Call `narrate` with what the player was or should be told of it, and "
                "then `start_turn` again.",
                code="turn_not_narrated",
            )
        game.close_open_turn()
        opened = _open_turn(game, request)
        played = game.play(opened)
        opened.outcome, game.client.open_turn = played.outcome, opened
        news = catch_up(played.turn, game.client, opened)
        game.save()
        return news


@operation(None, *DM_SCOPES)
def call_dm_tool(runtime: Runtime, caller: Caller, tool: DmTool, arguments: Mapping[str, Any]) -> Result:
    """Run one of the DM's tools in the open turn. One that only reads also works between turns."""
    call = tool.name, json.dumps(arguments)
    with running(runtime, caller) as game:
        if tool.only_reads and game.client.open_turn is None:
            return ClientTurn(game.begin(intent="ask")).call(*call)
        opened, played = game.resume()
        if len(opened.calls) >= _MOST_CALLS:
            raise IllegalError(f"A turn can have at most {_MOST_CALLS} calls. Call `narrate` now.")
        return _make_call(game, opened, played, call)


@operation(None, *DM_SCOPES)
def narrate(runtime: Runtime, caller: Caller, request: Narration) -> Result:
    """End every turn with this. It checks your narration against the engine's results, and stores the turn."""
    with running(runtime, caller) as game:
        if game.client.open_turn is None and (row := _stored_already(game, request.text)):
            return _describe_stored(game, row.number, row.cards)
        opened, played = game.resume(with_reads=True)
        turn, text = played.turn, request.text
        if (moved := _make_call(game, opened, played, (NARRATE, "{}")))["happened"]:
            return moved | {"next": _FOES_MOVED}
        if offences := played.offences(text):
            if not (opened.was_rejected and drop_sentences(text, offences).strip()):
                opened.was_rejected = True
                game.save()
                return {"refused": "narration_rejected", "error": "Not stored.", **describe_rejection(offences)}
            text = without_offences(turn, text, offences)
        turn.tell(text)
        turn.cite_sources_named_in(text)
        if request.story_so_far and opened.summarises_through:
            close_chapter(turn, request.story_so_far, opened.summarises_through, BUDGET)
        stored = _describe_stored(game, game.store(opened, turn), turn.draft.cards)
        if (waiting := turn.draft.table.waiting) and waiting.question.kind == "dice":
            stored["next"] = f"{stored.get('next', '')} {_FACES}".strip()
        return stored | ({"tell_only_this": text} if offences else {})


@operation(None, *DM_SCOPES)
def undo_turn(runtime: Runtime, caller: Caller, request: GameRef) -> Result:
    """Take back the last turn, only if the player asks. Playing it again gets the same dice."""
    require_no_other_turn(runtime, caller, request.campaign_id)
    with running(runtime, caller, request.campaign_id) as game:
        if opened := game.client.open_turn:
            game.drop_open_turn()
            if opened.calls:
                return {"undone": "All that was done in the open turn.", "next": _UNDONE}
        last = _turn_to_undo(game, opened)
    undo.undo_turn(runtime, caller, request.campaign_id, last.id, undo.UndoRequest())
    return {"undone": f"Turn {last.number}: {last.label}", "next": _UNDONE}


@operation(None, *DM_SCOPES)
def wait_for_players(runtime: Runtime, caller: Caller, request: GameRef) -> Result:
    """Wait up to 40 seconds for a player to write or act in the web app."""
    with reading_campaign(runtime, caller, request.campaign_id) as read:
        rows, is_fighting = latest_turns(read.connection, read.campaign.id), read.state.game.table.encounter
        client = find_client_dm(read.connection, read.campaign.id)
    if client is None or client.token_id != caller.token_id:
        raise not_the_dm()
    # A fight that is played on the map is the engine's to tell, and a turn of the client's would only get in its way.
    has_acted = any(it.mode == "guided" and it.number not in client.known_turns for it in rows[-1:]) and not is_fighting
    return {"next": _MORE_WORDS} if has_acted or words_waiting(rows) else {}


def _is_worth_narrating(game: ClientGame, request: NewTurn) -> bool:
    """Whether the open turn has a story that would be lost. The same request again has lost only its answer."""
    try:
        opened, _ = game.resume()
    except ConflictError:
        return False
    if opened.calls or (opened.input and opened.input != request.input):
        return True
    game.drop_open_turn()
    return False


def _open_turn(game: ClientGame, request: NewTurn) -> OpenTurn:
    """A new turn, which answers one player's waiting words: the chat player's, or else those that came first."""
    rows, heroes = game.latest_turns(), (request.hero_id,) if request.hero_id else ()
    turn = game.begin(request.input, intent=request.intent, character_ids=heroes)
    ids = _hero_ids_by_name(turn.draft)
    waiting = [(_Voice(game.guest_of(row), row.speaker, row.intent == "ask"), row) for row in words_waiting(rows)]
    voice = _Voice(None, turn.speaker, request.intent == "ask")
    if not request.input:
        voice = next((it for it, _ in waiting if request.hero_id in (None, ids.get(it.speaker))), voice)
    # The faces of a die are read only if they come alone.
    theirs = [row for it, row in waiting if it == voice and not turn.pressed]
    intents = {row.intent for row in theirs} | ({request.intent} if request.input or not theirs else set())
    if voice.guest_id and voice.speaker not in ids:  # With no hero to act for, their words can change nothing.
        intents = {"ask"}
    return OpenTurn(
        id=new_id("trn"),
        input=request.input,
        intent=intents.pop() if len(intents) == 1 else "do",
        hero_id=ids.get(voice.speaker) if theirs and not request.input else request.hero_id,
        answers=[row.number for row in theirs],
        guest_id=voice.guest_id,
        after_turn=last_turn_played(rows),
    )


def _hero_ids_by_name(draft: Draft) -> dict[str | None, str]:
    if draft.is_fifth_edition:
        return {hero.name: hero.id for hero in draft.state.party}
    return {it.get("name"): it["actor_id"] for it in draft.state.entries("actors") if not it.get("secret")}


def _turn_to_undo(game: ClientGame, opened: OpenTurn | None) -> TurnRow:
    """The last turn, passing over the words that ask for the undo and those that other players have left waiting."""
    rows = game.latest_turns()
    asking = opened.answers if opened and not opened.input else []
    passed_over = [row for row in words_waiting(rows) if row.number in asking or game.guest_of(row)]
    if not (played := [row for row in rows if row not in passed_over]):
        raise ConflictError("No turn has been played yet.", code="nothing_to_undo")
    return played[-1]


def _make_call(game: ClientGame, opened: OpenTurn, played: ClientTurn, call: tuple[str, str]) -> Result:
    """Make a call, and store it with the turn before the client learns how it came out."""
    before, result = played.outcome, played.call(*call)
    if call[0] != NARRATE or played.outcome != before:
        opened.calls.append(call)
        opened.outcome = played.outcome
        for part in result.get("now", ()):
            game.client.known_parts.pop(part, None)
        game.save()
    return result


def _describe_stored(game: ClientGame, number: int, cards: list[RollCard]) -> Result:
    more = _MORE_WORDS if words_waiting(game.latest_turns()) else None
    return {
        key: it for key, it in {"stored_as_turn": number, "rolls": list(map(str, cards)), "next": more}.items() if it
    }


def _stored_already(game: ClientGame, text: str) -> TurnRow | None:
    """The turn that has this narration, if a client whose answer was lost is sending it again."""
    return next((row for row in game.latest_turns()[-3:] if row.final_response == text), None)
