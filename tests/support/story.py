"""Records and reviews story events through the REST API, as a bot would."""

from itertools import count

_keys = count()

KINDS = {
    "scene.updated": ("scene", "scene_id"),
    "actor.upserted": ("actors", "actor_id"),
    "npc.upserted": ("npcs", "npc_id"),
    "quest.upserted": ("quests", "quest_id"),
    "inventory.item.upserted": ("inventory", "item_id"),
    "location.upserted": ("locations", "location_id"),
    "faction.upserted": ("factions", "faction_id"),
    "clock.updated": ("clocks", "clock_id"),
    "ruling.added": ("rulings", "ruling_id"),
    "roll.recorded": ("rolls", "roll_id"),
    "note.added": ("notes", "note_id"),
    "rule.reference.added": ("rules_references", "reference_id"),
}


def event(event_type, entry_id, /, **fields):
    return {"event_type": event_type, "event_payload": {KINDS[event_type][1]: entry_id, **fields}}


def removal(event_type, entry_id):
    return event(event_type, entry_id) | {"event_type": f"{event_type.rpartition('.')[0]}.removed"}


def npc(npc_id="mira", /, **fields):
    return event("npc.upserted", npc_id, **fields)


def keyed(key=None):
    return {"Idempotency-Key": key or f"key-{next(_keys)}"}


def ok(response):
    assert response.is_success, response.text
    return response.json()


def refusal(response):
    return response.status_code, response.json().get("code")


class Story:
    """A campaign's open session. `by` sends one request with another client."""

    def __init__(self, client, campaign_id):
        self.client, self.campaign_id, self.campaign = client, campaign_id, f"/api/campaigns/{campaign_id}"
        self.id = ok(client.get(self.campaign))["open_session_id"]
        if self.id is None:
            self.next_session()

    @classmethod
    def new(cls, client, **fields):
        body = {"title": "Salt", "default_adapter_key": "dnd5e_srd", **fields}
        return cls(client, ok(client.post("/api/campaigns", json=body))["id"])

    @property
    def url(self):
        return f"/api/sessions/{self.id}"

    @property
    def sequence(self):
        return ok(self.client.get(self.campaign))["last_event_sequence"]

    @property
    def state(self):
        return self.get("snapshot")["state"]

    def next_session(self):
        self.id = ok(self.client.post(f"{self.campaign}/sessions", json={"title": "Next"}))["id"]

    def get(self, path, by=None, **params):
        return ok((by or self.client).get(f"{self.url}/{path}", params=params))

    def post(self, *events, by=None, key=None, **body):
        body = {"expected_last_event_sequence": self.sequence, "events": events, **body}
        return (by or self.client).post(f"{self.url}/events", json=body, headers=keyed(key))

    def record(self, *events, **more):
        return ok(self.post(*events, **more))

    def propose(self, *events, source_type="import", **more):
        return self.record(*events, source_type=source_type, **more)["proposal"]

    def review(self, proposal, verdict, by=None, key=None, **body):
        url = f"/api/sessions/{proposal['session_id']}/proposals/{proposal['id']}/{verdict}"
        body = {"expected_last_event_sequence": self.sequence, **body}
        return (by or self.client).post(url, json=body, headers=keyed(key))

    def status_of(self, proposal):
        return self.get(f"proposals/{proposal['id']}")["status"]

    def rewind(self, **body):
        return self.client.post(f"{self.campaign}/rewind", json=body)

    def check(self, by=None, **body):
        return (by or self.client).post(f"{self.url}/checks", json={"check_label": "Climb", **body})

    def context(self, by=None, **body):
        return (by or self.client).post(f"{self.url}/context", json=body)
