"""The Python API: dice, checks and campaigns, with no server. `lanthorn` itself has each of these names."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, Self

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.commands.checks import CheckOptions, CheckRequest, roll_trial_check
from lanthorn.errors import ConflictError, InvalidError, LanthornError, NotFoundError
from lanthorn.operations.campaigns import campaigns, sessions
from lanthorn.operations.core.access import owner
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.play import adventures
from lanthorn.operations.play.checks import CheckResult, make_check
from lanthorn.operations.play.new_turn import TurnRequest
from lanthorn.operations.play.scene import Scene, get_scene
from lanthorn.operations.play.turn_history import AuditedTurn, list_turns
from lanthorn.operations.play.turns import take_turn
from lanthorn.operations.play.undo import UndoRequest, redo, undo_turn
from lanthorn.operations.rolls import roll_dice as roll
from lanthorn.operations.world import events, story
from lanthorn.rules.dice import SeededDice, odds
from lanthorn.rules.systems.built_in import KEYS, built_in_systems
from lanthorn.rules.systems.checks import ResolvedCheck
from lanthorn.schema import validate_as
from lanthorn.settings import Settings
from lanthorn.storage.campaigns.campaigns import ListQuery
from lanthorn.storage.core.ids import new_id
from lanthorn.storage.play.turns import TurnQuery

__all__ = ["Campaign", "Lanthorn", "LanthornError", "check", "odds", "roll"]

Edge = bool | Literal["advantage", "disadvantage", "normal"]


def check(
    system: str = "dnd5e_srd",
    *,
    modifier: int = 0,
    target: int | None = None,
    advantage: Edge = False,
    faces: Sequence[int] | None = None,
) -> ResolvedCheck:
    """Resolve a check in a built-in game system, on fresh dice or on the faces given. Nothing is stored.

    >>> check(modifier=3, target=15, faces=[12]).outcome
    'success'
    """
    if system not in KEYS:
        raise InvalidError(f"There is no built-in system {system!r}. They are: {', '.join(KEYS)}.")
    trial = validate_as(CheckOptions, {"modifier": modifier, "target": target, "advantage": advantage, "faces": faces})
    return roll_trial_check(built_in_systems()[system], trial, SeededDice(secrets.token_bytes(32)))[1]


class Lanthorn:
    """Opens a data folder with its owner's rights. It reads the same settings as the `lanthorn` command.

    >>> with Lanthorn("games") as games:
    ...     games.create_campaign("The Salt Road").title
    'The Salt Road'
    """

    def __init__(self, home: str | Path | None = None) -> None:
        settings = Settings.from_environment()
        if home is not None:  # A folder that is named is the whole installation, whatever database is set.
            settings = settings.model_copy(update={"home": Path(home).expanduser(), "database_url": None})
        self._runtime = Runtime(settings)
        self._owner = owner(self._runtime)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self) -> None:
        """Load the chosen model and the indexes. Until they are ready, recall and rules lookup go by keyword."""
        self._runtime.start()
        self._runtime.models.wait_until_ready()

    def close(self) -> None:
        """Release the database and the model. Everything has been saved already."""
        self._runtime.close()

    def create_campaign(self, title: str, *, system: str = "dnd5e_srd", description: str = "") -> "Campaign":
        """Create an empty campaign with its first session open. `system` is a game system's adapter key."""
        new = {"title": title, "description": description, "default_adapter_key": system}
        created = campaigns.create_campaign(self._runtime, self._owner, validate_as(campaigns.NewCampaign, new))
        campaign = Campaign(self._runtime, self._owner, created.id)
        campaign.start_session("Session 1")
        return campaign

    def create_demo(self) -> "Campaign":
        """Create a solo campaign with a ready-made hero, at the opening of the bundled adventure."""
        return Campaign(self._runtime, self._owner, adventures.create_demo(self._runtime, self._owner).campaign_id)

    def campaign(self, campaign_id: str) -> "Campaign":
        """Return the campaign with that id, or raise `LanthornError`."""
        return Campaign(self._runtime, self._owner, campaigns.get_campaign(self._runtime, self._owner, campaign_id).id)

    def campaigns(self, *, limit: int = limits.PAGE, offset: int = 0) -> list["Campaign"]:
        """List the owner's campaigns, the last played first."""
        query = validate_as(ListQuery, {"limit": limit, "offset": offset})
        page = campaigns.list_campaigns(self._runtime, self._owner, query)
        return [Campaign(self._runtime, self._owner, each.id) for each in page.items]


class Campaign:
    """One campaign, as its game master sees it. It caches nothing, so a server may play it at the same time.

    >>> with Lanthorn("games") as games:
    ...     campaign = games.create_demo()
    ...     turn = campaign.play(action=campaign.scene().actions[0].id)
    ...     campaign.undo()
    ...     turn.status, campaign.turns()
    ('completed', [])
    """

    def __init__(self, runtime: Runtime, caller: Caller, campaign_id: str) -> None:
        self._runtime, self._caller = runtime, caller
        self.id = campaign_id

    @property
    def title(self) -> str:
        """The campaign's title."""
        return self._settings().title

    def start_session(self, title: str) -> str:
        """End the open session and start another. Returns its id."""
        request = validate_as(sessions.NewSession, {"title": title})
        return sessions.start_session(self._runtime, self._caller, self.id, request).id

    def scene(self) -> Scene:
        """Return where the party is, who is there, and the `actions` on offer."""
        return get_scene(self._runtime, self._caller, self.id)

    def snapshot(self) -> events.Snapshot:
        """Return the whole `state`, secrets included, and its `state_hash`."""
        return events.get_snapshot(self._runtime, self._caller, self._open_session(), events.SnapshotQuery())

    def play(self, text: str | None = None, *, action: str | None = None, share: bool = False) -> AuditedTurn:
        """Take a turn with text or an offered action's id. A game master's text reaches players only with `share`."""
        request = validate_as(TurnRequest, {"input": text, "action": action, "share": share})
        return take_turn(self._runtime, self._caller, self.id, request)

    def turns(self, *, limit: int = limits.PAGE, offset: int = 0) -> list[AuditedTurn]:
        """List the turns that have not been undone, oldest first."""
        query = validate_as(TurnQuery, {"limit": limit, "offset": offset})
        return list_turns(self._runtime, self._caller, self.id, query).items

    def undo(self, *, discard: bool = False) -> None:
        """Take back the last turn. Losing a later change that rests on it needs `discard`."""
        last = list_turns(self._runtime, self._caller, self.id, TurnQuery(order="newest", limit=1)).items
        if not last:
            raise NotFoundError("There is no turn to undo.")
        undo_turn(self._runtime, self._caller, self.id, last[0].id, validate_as(UndoRequest, {"discard": discard}))

    def redo(self, *, discard: bool = False) -> None:
        """Bring back what the last undo took."""
        redo(self._runtime, self._caller, self.id, validate_as(UndoRequest, {"discard": discard}))

    def check(
        self,
        label: str,
        *,
        modifier: int | None = None,
        actor_id: str | None = None,
        skill: str | None = None,
        target: int | None = None,
        advantage: Edge = False,
        faces: Sequence[int] | None = None,
    ) -> CheckResult:
        """Roll a check on the campaign's dice and under its house rules, and log it."""
        who = {"check_label": label, "modifier": modifier, "actor_id": actor_id, "skill": skill}
        request = validate_as(CheckRequest, who | {"target": target, "advantage": advantage, "faces": faces})
        return make_check(self._runtime, self._caller, self._open_session(), request)

    def record(self, event_type: str, payload: Mapping[str, Any]) -> int:
        """Log a story event, as in `record("npc.upserted", {"npc_id": "mira"})`, and return its sequence."""
        session_id, caller = self._open_session(), replace(self._caller, idempotency_key=new_id("key"))
        batch = {
            "expected_last_event_sequence": self._settings().last_event_sequence,
            "events": [{"event_type": event_type, "event_payload": dict(payload)}],
        }
        request = validate_as(story.NewEvents, batch)
        return story.record_events(self._runtime, caller, session_id, request).last_event_sequence

    def _settings(self) -> campaigns.Campaign:
        return campaigns.get_campaign(self._runtime, self._caller, self.id)

    def _open_session(self) -> str:
        if session_id := self._settings().open_session_id:
            return session_id
        raise ConflictError("No session is open. Start one with `start_session`.", code="session_ended")
