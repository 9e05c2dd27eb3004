"""Another program at the same table, which speaks REST."""

from uuid import uuid4

import httpx2

from tests.browser.support.server import Server


class Program:
    """Makes a campaign of its own, with no session until it first writes."""

    def __init__(self, server: Server, api: httpx2.Client):
        self.server = server
        self._api = api
        self.title = f"Reedwater {uuid4().hex[:6]}"
        self.call("PUT", "/settings/model", provider="none")
        created = self.call("POST", "/campaigns", title=self.title, default_adapter_key="dnd5e_srd")
        self.campaign_id = created["id"]
        self.path = f"/campaigns/{self.campaign_id}"
        self.address = server.address + self.path

    def call(self, method: str, path: str, **body):
        answer = self._api.request(method, path, json=body or None, headers={"Idempotency-Key": uuid4().hex})
        assert answer.is_success, answer.text
        return answer.json()

    def record(self, event_type: str, *, source: str = "user", **payload):
        campaign = self.call("GET", self.path)
        session_id = campaign["open_session_id"] or self.call("POST", f"{self.path}/sessions", title="One")["id"]
        self.call(
            "POST",
            f"/sessions/{session_id}/events",
            expected_last_event_sequence=campaign["last_event_sequence"],
            events=[{"event_type": event_type, "event_payload": payload}],
            source_type=source,
        )

    def propose(self, event_type: str, **payload):
        self.record(event_type, source="model", **payload)

    def state(self) -> dict:
        return self.call("GET", f"/sessions/{self.call('GET', self.path)['open_session_id']}/snapshot")["state"]

    def payloads(self) -> list[dict]:
        return [event["event_payload"] for event in self.call("GET", f"{self.path}/events")["items"]]
