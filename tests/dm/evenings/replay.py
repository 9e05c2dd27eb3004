"""Replays a recorded evening over the REST API. A model wrote both the player's inputs and the DM's replies."""

import time
import uuid
from collections import deque
from pathlib import Path

import yaml

from tests.support.fakes.endpoint import Calls

FOLDER = Path(__file__).parent
RECORDINGS = sorted(FOLDER.glob("*.yaml"))


class Evening:
    """`respond` answers an endpoint's requests with the recorded replies, while `play` takes the recorded steps."""

    def __init__(self, recording: Path):
        self.recorded = yaml.load(recording.read_text(encoding="utf-8"), yaml.CSafeLoader)
        self.first_requests: list[dict] = []
        """The first request of each turn."""
        self.last_turn_ms = 0.0
        self._replies = deque()
        self._chapters = deque(self.recorded["chapters"])
        self._is_first = False

    def respond(self, body):
        if "tools" not in body and "turns_to_summarise" in body["messages"][-1]["content"]:
            # When a chapter closes depends on the prompt's size, so these are not tied to their turns.
            return self._chapters.popleft() if len(self._chapters) > 1 else self._chapters[0]
        if self._is_first:
            self._is_first = False
            self.first_requests.append(body)
        reply = self._replies.popleft()
        return Calls(reply.get("text", ""), [(it["name"], it["arguments"]) for it in reply.get("calls", ())])

    def start(self, client) -> str:
        """Make the campaign. The caller then gives it the recorded seed."""
        return _post(client, "/campaigns/solo", self.recorded["start"])["campaign_id"]

    def play(self, client, campaign_id):
        """Take each step, and yield each turn as it is answered."""
        url = f"/campaigns/{campaign_id}"
        for step in self.recorded["steps"]:
            self._replies, self._is_first = deque(step.get("replies", ())), "turn" in step
            if "turn" in step:
                started = time.perf_counter()
                turn = _post(client, f"{url}/turns", step["turn"])
                self.last_turn_ms = (time.perf_counter() - started) * 1000
                yield turn
            elif "post" in step:
                _post(client, f"{url}/{step['post']}", step["body"])
            elif "new_session" in step:
                _post(client, f"/sessions/{client.get(url).json()['open_session_id']}/recaps", {})
                _post(client, f"{url}/sessions", {"title": step["new_session"]})
            else:
                page = client.get(f"{url}/proposals", params={"status": "pending"}).json()
                reward, at = page["items"][-1], {"expected_last_event_sequence": page["last_event_sequence"]}
                _post(client, f"/sessions/{reward['session_id']}/proposals/{reward['id']}/apply", at)


def _post(client, path, body):
    return client.post(path, json=body, headers={"Idempotency-Key": str(uuid.uuid4())}).raise_for_status().json()
