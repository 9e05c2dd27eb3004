"""A sandbox campaign for testing a model, in which turns are played for real and never committed."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from lanthorn.commands.draft import Draft
from lanthorn.commands.world.dm_notes import write_notes
from lanthorn.dm.model_calls import ModelCalls
from lanthorn.dm.tools.toolbox import Toolbox
from lanthorn.dm.turn import Turn
from lanthorn.llm.gateway import ModelGateway, ToolRequest
from lanthorn.operations.core.access import owner, require_campaign
from lanthorn.operations.core.commit import open_draft
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.play.adventures import SoloGame, start_solo
from lanthorn.operations.play.new_turn import TurnControls, TurnRequest, turn_from_request
from lanthorn.rules.dice import SeededDice
from lanthorn.settings import Mode, Settings

_PREMISE = "You are at a ferry landing at dusk, below a sheer, wet cliff. Marta, the ferrywoman, is coiling a rope."
_NOTES = {"truth": "Nothing is amiss here. Marta is honest, and wants a fare before dark."}
_D20 = range(1, 21)


@dataclass(frozen=True, slots=True, kw_only=True)
class TestTurn:
    """A lone 1st-level fighter's turn. With no `input`, they press their first attack on the `foe`."""

    input: str | None = None
    foe: str | None = None
    """An SRD monster, which is within reach and has lost the initiative."""
    d20: int = 10
    """The first face of the turn."""


class Sandbox:
    """A throwaway campaign. Every turn in it starts from the same state."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._caller = runtime, owner(runtime)
        self._campaign_id = start_solo(runtime, self._caller, SoloGame(premise=_PREMISE)).campaign_id

    def turn(
        self, situation: TestTurn, gateway: ModelGateway, cap: int, stop: threading.Event, mode: Mode = "freeform"
    ) -> Turn:
        """A turn, ready to be played by that model in at most `cap` calls."""
        with self._runtime.database.read() as connection:
            draft = open_draft(self._runtime, connection, require_campaign(connection, self._caller, self._campaign_id))
        write_notes(draft, _NOTES)
        request = TurnRequest(input=situation.input or "I attack.")
        seconds = self._runtime.settings.turn_timeout
        controls = TurnControls(stop=stop, model=lambda _: ModelCalls(gateway, cap, stop, seconds))
        if situation.foe:
            ambush = turn_from_request(self._runtime, self._caller, _with_loaded_dice(draft, 20, 1), request, controls)
            foes = {"foes": [{"monster": situation.foe}], "feet_apart": 5, "terrain": "open"}
            Toolbox(ambush).run(ToolRequest("ambush", "start_fight", json.dumps(foes)))
            draft = ambush.draft
            if situation.input is None:
                request = TurnRequest(action=next(offer.id for offer in ambush.offers() if offer.kind == "attack"))
        draft = _with_loaded_dice(draft, situation.d20)
        turn = turn_from_request(self._runtime, self._caller, draft, request, controls)
        turn.mode = mode
        return turn


@contextmanager
def open_sandbox(settings: Settings) -> Iterator[Sandbox]:
    """Open a sandbox with these settings in a temporary data folder, which is deleted afterwards."""
    with TemporaryDirectory() as home:
        apart = {"home": Path(home), "database_url": None, "systems_url": None}
        with Runtime(settings.model_copy(update=apart)) as runtime:
            yield Sandbox(runtime)


def _with_loaded_dice(draft: Draft, *faces: int) -> Draft:
    """A fresh draft of the same state, under the first seed whose next d20s show these faces."""

    def shows_them(seed: bytes) -> bool:
        dice = SeededDice(seed, draft.state.game.dice_drawn)
        return all(dice.draw(_D20) == face for face in faces)

    seed = next(filter(shows_them, (str(number).encode() for number in count())))
    return Draft(draft.database, replace(draft.campaign, seed=seed), draft.state, draft.session_id)
