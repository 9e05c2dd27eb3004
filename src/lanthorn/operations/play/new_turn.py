"""Making a request into a turn that is ready to be played: who acts, what was pressed, and who may read it."""

import re
import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated, Any, Self

from pydantic import Field, StrictBool, StringConstraints, model_validator

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.campaign.events.table_talk import WordsSpoken
from lanthorn.campaign.table_talk import THE_GM, Intent
from lanthorn.commands import rights
from lanthorn.commands.combat.moves import AnyMove, require_move_right
from lanthorn.commands.draft import Draft
from lanthorn.commands.offers import Offer, find_offer, offers_for
from lanthorn.commands.offers.fight import mask_hidden_offer, move_offer
from lanthorn.commands.offers.question_answers import answer_offer
from lanthorn.commands.world.table_talk import speaker_of
from lanthorn.dm.model_calls import ModelCalls
from lanthorn.dm.turn import Listener, Signal, Turn
from lanthorn.errors import InvalidError
from lanthorn.operations.core.model_budget import lend_model
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignRead
from lanthorn.operations.library.rulebooks import rulebooks_for_play
from lanthorn.operations.memory.earlier_recaps import earlier_recaps
from lanthorn.operations.play.scene import scene_of
from lanthorn.rules.dnd5e.state.engine_state import NO, Creature
from lanthorn.rules.dnd5e.state.hidden_creatures import decider
from lanthorn.schema import STORABLE, StrictModel, Text
from lanthorn.storage.core.ids import new_id
from lanthorn.storage.play.client_dms import has_client_dm
from lanthorn.storage.play.turns import recent_turns

PlayerInput = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.PLAYER_INPUT), STORABLE]

_RECENT_TURNS = 6
_BEFORE_A_FACE = re.compile(r"^(?:(?:i|it'?s|rolled|got|an?|nat|natural) )+(?=\d+$)", re.IGNORECASE)


class TurnRequest(StrictModel):
    """What the player types, the id of an offered action, or a whole move. The first of `character_ids` acts."""

    input: PlayerInput | None = None
    intent: Intent = "do"
    action: Text | None = Field(default=None, max_length=200)
    move: AnyMove | None = None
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


@dataclass(frozen=True)
class TurnControls:
    """How whoever waits for a turn follows it and stops it."""

    listener: Listener = lambda _signal, _data: None
    stop: threading.Event = field(default_factory=threading.Event)
    is_wanted: Callable[[], bool] = lambda: False
    """Whether the player's next action is already waiting."""
    model: Callable[[Turn], ModelCalls] | None = None
    """A model that plays the turn in `freeform`, in place of the installation's."""


def turn_from_request(
    runtime: Runtime, caller: Caller, draft: Draft, request: TurnRequest, controls: TurnControls
) -> Turn:
    """Build a turn from a request, ready to be played on a draft."""
    draft.turn_id, draft.session_id, draft.caller = new_id("trn"), draft.session_id or new_id("ses"), caller
    is_a_player = rights.has_human_gm(caller, draft.campaign)
    heroes = _heroes(draft, caller, request.character_ids) if draft.is_fifth_edition else []
    draft.actor_id = heroes[0].id if heroes else None
    if request.action and runtime.models.status().mode == "guided":
        request = _with_suggestion_typed(draft, caller, request)
    # At a human game master's table a player may speak at any time. Anything else waits for whoever has to decide.
    deciding = decider(draft.table)
    if deciding and (deciding.is_hidden or not deciding.is_npc) and not (is_a_player and request.input):
        rights.require_control(caller, draft, deciding)
    if pressed := _find_pressed(draft, caller, draft.actor_id, request):
        pressed = mask_hidden_offer(draft.table, pressed, getattr(request.move, "actor", None))
    is_the_gms_text = not (draft.campaign.solo or is_a_player or pressed)
    draft.is_private = is_the_gms_text and caller.viewer == "gm" and not request.share
    if is_the_gms_text and request.share and not (request.input or "").startswith(("/", "!")):
        draft.stage(WordsSpoken(THE_GM, request.input or "", request.intent), "user")
        draft.lines.clear()
    sheet_id = None if draft.is_fifth_edition else _sheet_id(draft, caller, request.character_ids)

    def relay(signal: Signal, data: Any) -> None:
        if signal == "scene":
            with runtime.database.read() as connection:
                data = scene_of(CampaignRead(runtime, caller, connection, draft.campaign), data)
        controls.listener(signal, data)

    return build_turn(
        runtime,
        caller,
        draft,
        replace(controls, listener=relay),
        input=pressed.label if pressed else request.input or "",
        intent="do" if pressed else request.intent,
        pressed=pressed,
        heroes=heroes,
        sheet_id=sheet_id,
        speaker=_speaker(draft, caller, request, sheet_id, is_the_gms_text=is_the_gms_text),
    )


def build_turn(runtime: Runtime, caller: Caller, draft: Draft, controls: TurnControls, **given: Any) -> Turn:
    """Build a turn with the installation's rules, memory and model. `given` has the fields that say who does what."""
    with runtime.database.read() as connection:
        recent = recent_turns(connection, draft.campaign.id, _RECENT_TURNS, with_private=draft.is_private)
        rulebooks = rulebooks_for_play(runtime, connection, draft.campaign)
        has_client = has_client_dm(connection, draft.campaign)
    is_a_player = rights.has_human_gm(caller, draft.campaign)
    has_no_model = is_a_player or has_client
    return Turn(
        id=draft.turn_id or "",
        draft=draft,
        runs_the_game=not is_a_player,
        recent=recent,
        library=rulebooks,
        recall=runtime.recall,
        find_embedder=runtime.find_embedder,
        listener=controls.listener,
        mode="freeform" if controls.model else "guided" if has_no_model else runtime.models.status().mode,
        find_model=controls.model
        or ((lambda _: None) if has_no_model else partial(lend_model, runtime, controls.stop)),
        dm="client" if has_client else "lanthorn",
        is_wanted=controls.is_wanted,
        recaps=partial(earlier_recaps, runtime, draft.campaign),
        context_tokens=runtime.settings.context_tokens,
        **given,
    )


def _with_suggestion_typed(draft: Draft, caller: Caller, request: TurnRequest) -> TurnRequest:
    """Give a pressed suggestion as its typed label, if it was put together from the player's words.

    Such an action, as buying two daggers is, is not on offer. The DM finds it again in the line that it came from.
    """
    if any(it.id == request.action for it in offers_for(draft.state, draft.actor_id, caller.viewer)):
        return request
    with draft.database.read() as connection:
        recent = recent_turns(connection, draft.campaign.id, 1, with_private=caller.viewer == "gm")
    speaker = _speaker(draft, caller, request, None, is_the_gms_text=caller.viewer == "gm" and not draft.campaign.solo)
    theirs = (action for past in recent if past.speaker == speaker for action in past.actions if action.suggested)
    label = next((action.label for action in theirs if action.id == request.action), None)
    return request.model_copy(update={"action": None, "input": label}) if label else request


def _find_pressed(draft: Draft, caller: Caller, actor: str | None, request: TurnRequest) -> Offer | None:
    """Return the offer for input that needs no model: a button, a whole move, or the faces of requested dice."""
    if request.move:
        require_move_right(caller, draft, request.move)
        return replace(move_offer(draft.table, request.move), is_personal=True)
    if request.action:
        return find_offer(draft.state, actor, request.action, caller.viewer)
    waiting, typed = draft.table.waiting, _BEFORE_A_FACE.sub("", request.input or "")
    if waiting is None or waiting.question.kind != "dice" or request.intent != "do" or not typed:
        return None
    is_theirs = rights.may_control(caller, draft, draft.table.creatures[waiting.question.creature])
    if is_theirs and (typed[0].isdigit() or typed.casefold() == "roll"):
        return replace(answer_offer(typed if typed[0].isdigit() else NO, typed), is_personal=True)
    return None


def _heroes(draft: Draft, caller: Caller, character_ids: tuple[str, ...]) -> list[Creature]:
    party = {hero.id: hero for hero in draft.state.party}
    if unknown := [character_id for character_id in character_ids if character_id not in party]:
        raise InvalidError(f"character_ids: this campaign has no character {unknown[0]!r}.")
    heroes = [party[hero_id] for hero_id in dict.fromkeys(character_ids)] or rights.heroes_in_order(caller, draft)
    for hero in heroes[:1]:
        rights.require_own(caller, draft, hero.id)
    return heroes


def _speaker(
    draft: Draft, caller: Caller, request: TurnRequest, sheet_id: str | None, *, is_the_gms_text: bool
) -> str | None:
    """Name whoever a turn's words and actions are credited to."""
    if not request.character_ids:
        if is_the_gms_text:
            return THE_GM
        if rights.has_human_gm(caller, draft.campaign):
            return speaker_of(caller, draft)
    deciding = decider(draft.table)
    if deciding and deciding.side == "party" and rights.may_control(caller, draft, deciding) and not deciding.is_npc:
        return deciding.name
    sheet = draft.state.entry("actors", sheet_id) if sheet_id else None
    return draft.table.creatures[draft.actor_id].name if draft.actor_id else (sheet or {}).get("name")


def _sheet_id(draft: Draft, caller: Caller, character_ids: tuple[str, ...]) -> str | None:
    known = sorted(entry["actor_id"] for entry in draft.state.entries("actors") if not entry.get("secret"))
    if unknown := [character_id for character_id in character_ids if character_id not in known]:
        raise InvalidError(f"character_ids: this campaign has no character {unknown[0]!r}.")
    for sheet_id in character_ids[:1]:
        rights.require_own(caller, draft, sheet_id)
    theirs = [it for it in known if (draft.state.entry("actors", it) or {}).get("player") == caller.user_name]
    return next(iter((*character_ids, *theirs, *(it for it in known if rights.may_act_for(caller, draft, it)))), None)
