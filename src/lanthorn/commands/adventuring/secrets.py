"""Reveals secrets. The DM sees only a hint of each, its `cue`, and gets its text once the party has earned it."""

from lanthorn.campaign.events.dice import CheckResolved
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.memory.memories import Fact
from lanthorn.campaign.state import State
from lanthorn.campaign.wording import truncate
from lanthorn.campaign.world.story import Entry, subject_key
from lanthorn.commands.adventuring.journey import resolve_outcome
from lanthorn.commands.adventuring.outcomes import fill_hero_name, mark
from lanthorn.commands.draft import Draft
from lanthorn.commands.memory.memories import remember
from lanthorn.errors import IllegalError
from lanthorn.limits import MEMORY_TEXT
from lanthorn.rules.dnd5e.events import CheckRolled

_NOT_EARNED = "That has not been earned yet. Let the player go on looking."


def secret_cues(state: State) -> dict[str, str]:
    """Return the hint of each secret that belongs to the present scene, by id."""
    return {note_id: note["cue"] for note_id, note in _secret_notes(state).items()} | adventure_cues(state)


def adventure_cues(state: State) -> dict[str, str]:
    """Return the hints of the adventure's own secrets for this scene, by id, until the adventure ends."""
    adventure, marks = state.game.adventure, state.game.marks
    written = adventure.secrets.items() if adventure and not adventure.ending_in(marks) else ()
    return {key: it.cue for key, it in written if it.cue and key not in marks and it.is_at_hand(marks, state.place_id)}


def is_proven(state: State, secret_id: str) -> bool:
    """Whether the party has the clues for one of the adventure's secrets."""
    secret = state.game.adventure.secrets.get(secret_id) if state.game.adventure else None
    return secret is not None and secret.is_proven(state.game.marks)


def reveal(draft: Draft, secret_id: str) -> None:
    """Tell a secret of the present scene, if its condition holds."""
    state = draft.state
    if secret_id not in secret_cues(state):
        raise IllegalError(f"No secret {secret_id!r} belongs to this scene.")
    if state.game.adventure and (secret := state.game.adventure.secrets.get(secret_id)):
        if not is_proven(state, secret_id):
            raise IllegalError(_NOT_EARNED)
        mark(draft, secret_id)
        _tell(draft, fill_hero_name(draft, secret.text))
        resolve_outcome(draft, secret.outcome)
        return
    note = _secret_notes(state)[secret_id]
    if isinstance(dc := note.get("reveal_dc"), int) and all(total < dc for total in _checks_rolled(draft)):
        raise IllegalError("That takes a good enough check in this turn, and there has been none.")
    draft.stage(StoryEvent("note.added", {**note, "secret": False}))
    _tell(draft, note.get("text") or note["cue"])


def _tell(draft: Draft, text: str) -> None:
    draft.say(text)
    remember(draft, Fact(text=truncate(text, MEMORY_TEXT), kind="clue"))


def _secret_notes(state: State) -> dict[str, Entry]:
    """A game master's own secrets: notes with a `cue`, for any scene or for the one with their `scene_id`."""
    prefix, here = subject_key("notes", ""), (None, state.scene.get("scene_id"))
    ids = sorted(name.removeprefix(prefix) for name in state.secrets if name.startswith(prefix))
    notes = ((note_id, state.entry("notes", note_id) or {}) for note_id in ids)
    return {key: note for key, note in notes if isinstance(note.get("cue"), str) and note.get("scene_id") in here}


def _checks_rolled(draft: Draft) -> list[int]:
    events = [staged.event for staged in draft.staged]
    totals = [event.test.total for event in events if isinstance(event, CheckRolled) and event.test]
    return totals + [event.result.total for event in events if isinstance(event, CheckResolved) and not event.is_oracle]
