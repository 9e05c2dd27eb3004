import json
from dataclasses import dataclass

import pytest
from fastapi.testclient import TestClient

from lanthorn.operations.core.access import create_token
from tests.dm.evenings.replay import FOLDER, Evening
from tests.support.driver import Game
from tests.support.fakes.endpoint import ScriptedEndpoint


@dataclass
class Replayed:
    """A replayed evening. Its methods take a turn's number, and tell of the state after that turn."""

    game: Game
    turns: tuple[dict, ...]
    scenes: tuple[dict, ...]
    first_requests: list[dict]

    @property
    def notices(self):
        return [(turn["number"], notice["code"]) for turn in self.turns for notice in turn["notices"]]

    @property
    def refusals(self):
        return [
            (turn["number"], it["tool"]) for turn in self.turns for it in turn["audit"]["tool_calls"] if it["error"]
        ]

    @property
    def fight_turns(self):
        return [number for number, scene in enumerate(self.scenes, 1) if scene["fight"]]

    def tools(self, number):
        return self.turns[number - 1]["used_tools"]

    def time(self, number):
        return tuple(self.scenes[number - 1]["time"][key] for key in ("day", "hour", "minute"))

    def creature(self, number, creature_id):
        return next(it for it in self.scenes[number - 1]["creatures"] if it["id"] == creature_id)

    def prompt(self, number):
        return json.dumps(self.first_requests[number - 1]["messages"], ensure_ascii=False)


@pytest.fixture
def replay(app, open_runtime, portal, monkeypatch):
    """Replays a recorded evening through the real gateway."""

    def play(name, **settings):
        evening = Evening(FOLDER / f"{name}.yaml")
        with ScriptedEndpoint(evening.respond) as endpoint:
            monkeypatch.setenv("OPENAI_BASE_URL", endpoint.base_url)
            runtime = app.state.runtime = open_runtime(model="scripted", **settings)
            headers = {"Authorization": f"Bearer {create_token(runtime, 'gm')}"}
            api, client = (TestClient(app, f"http://127.0.0.1{root}", headers=headers) for root in ("/api", ""))
            api.portal = client.portal = portal
            game = Game(client, runtime, evening.start(api))
            game.seed(evening.recorded["seed"].encode())
            turns, scenes = zip(*((turn, game.get("scene")) for turn in evening.play(api, game.id)), strict=True)
        return Replayed(game, turns, scenes, evening.first_requests)

    return play
