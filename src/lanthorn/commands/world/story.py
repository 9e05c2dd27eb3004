"""Validates, previews and stages story events, or holds them for review as a proposal."""

from collections.abc import Sequence

from lanthorn.auth.caller import Caller
from lanthorn.campaign.events.base import EventSource
from lanthorn.campaign.events.dm_notes import DmSecretMarked
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.fold import fold
from lanthorn.campaign.state import State
from lanthorn.campaign.visibility import hidden_from
from lanthorn.campaign.world.story import subject_key
from lanthorn.campaign.world.story_changes import Change, changes_between
from lanthorn.campaign.world.story_input import DICE_FIELDS
from lanthorn.commands.draft import Draft
from lanthorn.commands.systems.simple_sheets import SheetActor, recover
from lanthorn.commands.world.written_text import keep_what_a_person_wrote
from lanthorn.errors import InvalidError
from lanthorn.storage.world.proposals import Proposal, ProposedEvent

THE_DM = "the DM"
"""Who the AI DM's proposals are from."""


def record_story(draft: Draft, caller: Caller, events: Sequence[StoryEvent], source: EventSource) -> None:
    """Stage a batch of story events. The caller must already have checked that its source may commit."""
    for index, event in enumerate(events):
        _check(draft.state, caller, event, index)
        stage_story(draft, event, source)


def record_or_propose(draft: Draft, events: Sequence[StoryEvent]) -> Proposal | None:
    """Stage the DM's story events if the campaign lets the model commit them, or else propose them."""
    changes = preview_story(draft.state, None, events)
    if not draft.lets_commit("model", (event.type for event in events)):
        proposed = [ProposedEvent(event_type=event.type, event_payload=event.payload) for event in events]
        return draft.propose(proposed, changes, "model", THE_DM)
    for event in events:
        stage_story(draft, keep_what_a_person_wrote(draft, event), "model")
        if event.payload.get("secret"):
            draft.stage(DmSecretMarked(subject_key(event.kind.section, event.entry_id)), "model")
        if event.type == "actor.upserted" and not draft.is_fifth_edition:
            SheetActor.of(draft.system, draft.state.entry("actors", event.entry_id) or {})
    return None


def stage_story(draft: Draft, event: StoryEvent, source: EventSource) -> None:
    """Stage one story event. A new scene restores the resources that recover with each scene."""
    before = draft.state.scene.get("scene_id")
    draft.stage(event, source)
    if before not in (None, draft.state.scene.get("scene_id")):
        recover(draft, "scene")


def preview_story(state: State, caller: Caller | None, events: Sequence[StoryEvent]) -> list[Change]:
    """Return the changes that a batch would make, checked as by `record_story`. No caller means the DM."""
    after = state
    for index, event in enumerate(events):
        _check(after, caller, event, index)
        after = fold(after, event, 0)
        if caller is None and event.payload.get("secret"):
            after = fold(after, DmSecretMarked(subject_key(event.kind.section, event.entry_id)), 0)
    return changes_between(state, after, events)


def _check(state: State, caller: Caller | None, event: StoryEvent, index: int) -> None:
    kind, where = event.kind, f"events.{index}.event_payload"
    about = subject_key(kind.section, event.entry_id)
    if about in (hidden_from(caller.viewer if caller else "narrator", state) or ()):
        if caller:
            caller.require("rpg.secrets.read")  # Or they could read it by marking it public.
        elif about not in state.game.dm.secrets:
            raise InvalidError(f"{where}.{kind.id_field}: that id cannot be used. Choose another.")
    entry = state.entry(kind.section, event.entry_id)
    if entry is None and kind.effect != "merge":
        raise InvalidError(f"{where}.{kind.id_field}: there is no {event.entry_id!r} to {kind.effect}.")
    # Each payload is checked alone, so a merge must not leave an old total beside a new expression.
    changes_dice = event.type == "roll.recorded" and event.payload.keys() & DICE_FIELDS
    stale = [field for field in DICE_FIELDS if field in (entry or {}) and field not in event.payload]
    if changes_dice and stale:
        raise InvalidError(f"{where}.{stale[0]}: changing a recorded roll needs this field again too.")
