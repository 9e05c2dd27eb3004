import json
from dataclasses import dataclass, fields

import pytest

from lanthorn.campaign.events import codec
from lanthorn.campaign.events.base import CampaignEvent, CampaignRecord
from lanthorn.campaign.fold import fold
from lanthorn.campaign.state import State
from lanthorn.errors import StorageError
from lanthorn.operations.core.access import owner
from lanthorn.operations.core.commit import commit, open_draft
from lanthorn.rules.dnd5e.events import CreatureJoined
from lanthorn.rules.dnd5e.events.stored_creature import StoredCreature
from lanthorn.rules.dnd5e.state.builds import MonsterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature
from tests.campaign.events.stored_fields import stored_before, stored_now


@dataclass(frozen=True, slots=True)
class BellRung(CampaignRecord):
    type = "bell.rung"
    times: int


@dataclass(frozen=True, slots=True)
class BellRungTwoVersionsLater(CampaignEvent):
    type, version = "bell.rung", 3
    strokes: int
    bell: str

    @classmethod
    def upgrade(cls, payload, version):
        return {"strokes": payload["times"]} if version == 1 else payload | {"bell": "the old bell"}

    def apply(self, state, sequence):
        return state.with_game(opening=f"{self.bell} x{self.strokes}")


@pytest.fixture
def release_with(monkeypatch):
    """Makes this release one in which a class is the event `bell.rung`."""

    def switch(kind):
        monkeypatch.setitem(codec.EVENT_CLASSES, kind.type, kind)
        codec._adapter.cache_clear()

    yield switch
    codec._adapter.cache_clear()


@pytest.mark.unit
def test_no_stored_field_or_word_is_renamed_or_removed_without_a_new_version():
    now, before = stored_now(), list(stored_before())
    lost = [
        (key, sorted(names)) for key, names in before if names and not any(names <= it for it in now.get(key, [names]))
    ]
    assert lost == [], "Keep the stored name, or raise the event's version and write its `upgrade`."
    assert {key for key, _ in before} == set(now), "Run python -m tests.campaign.events.stored_fields"


@pytest.mark.unit
def test_every_event_has_a_fold():
    assert [name for name, it in codec.EVENT_CLASSES.items() if getattr(it.apply, "__isabstractmethod__", False)] == []


@pytest.mark.unit
def test_the_fold_does_not_pass_over_an_event_that_has_none():
    class Forgotten(CampaignEvent):
        type = "forgotten"

    with pytest.raises(NotImplementedError):
        fold(State(), Forgotten(), 1)


@pytest.mark.unit
def test_a_new_event_is_the_game_masters_until_it_says_otherwise():
    assert not BellRung(1).is_public(State())


@pytest.mark.unit
def test_a_payload_is_upgraded_one_version_at_a_time(release_with):
    release_with(BellRungTwoVersionsLater)
    assert codec.decode("bell.rung", 1, '{"times":2}') == BellRungTwoVersionsLater(2, "the old bell")
    assert codec.decode("bell.rung", 2, '{"strokes":5}') == BellRungTwoVersionsLater(5, "the old bell")
    assert codec.decode("bell.rung", 3, '{"strokes":1,"bell":"Tom"}') == BellRungTwoVersionsLater(1, "Tom")


@pytest.mark.unit
@pytest.mark.parametrize(("event_type", "version"), [("bell.rung", 1), ("turn.played", 2), ("npc.upserted", 2)])
def test_an_event_of_a_later_release_is_refused(event_type, version):
    with pytest.raises(StorageError, match="newer Lanthorn"):
        codec.decode(event_type, version, "{}")


@pytest.mark.integration
def test_a_log_with_an_older_version_is_folded_listed_and_exported(blank, open_runtime, release_with):
    release_with(BellRung)
    with blank.runtime.database.read() as connection:
        draft = open_draft(blank.runtime, connection, blank.row)
    draft.stage(BellRung(2))
    caller = owner(blank.runtime)
    with blank.runtime.database.write() as connection:
        commit(connection, caller, draft)

    release_with(BellRungTwoVersionsLater)
    later = blank.client.app.state.runtime = open_runtime()
    with later.database.read() as connection:
        assert later.states.current(connection, blank.row).game.opening == "the old bell x2"
    copy = blank.client.post("/api/campaigns/import", content=blank.client.get(f"{blank.url}/export").content).json()
    for campaign_id in (blank.id, copy["campaign_id"]):
        listed = blank.client.get(f"/api/campaigns/{campaign_id}/events").json()["items"]
        assert listed[-1]["event_payload"] == {"strokes": 2, "bell": "the old bell"}


@pytest.mark.unit
def test_a_creature_is_stored_whole_under_the_stored_names():
    goblin = Creature.fresh("snag", "Snag", MonsterBuild(monster_id="goblin")).replace(at=(1, 2), temp_hp=3)
    payload = codec.encode(CreatureJoined(goblin))
    assert list(json.loads(payload)["creature"]) == [it.name for it in fields(StoredCreature)]
    assert codec.decode(CreatureJoined.type, 1, payload) == CreatureJoined(goblin)
    assert {it.metadata.get("engine", it.name) for it in fields(StoredCreature)} == {it.name for it in fields(Creature)}
