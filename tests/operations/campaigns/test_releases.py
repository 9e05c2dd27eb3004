"""The database and the exports of each release open in this one. `write_release.py` wrote them."""

import gzip
import json

import pytest

from lanthorn import __version__
from lanthorn.operations.campaigns.verify import verify_campaign
from lanthorn.operations.core.access import create_token, owner
from tests.operations.campaigns.played_campaign import account_of
from tests.operations.campaigns.write_release import RELEASES, shelves_of
from tests.support.story import ok

pytestmark = pytest.mark.integration

each_release = pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)


def unpacked(file):
    return gzip.decompress(file.read_bytes())


def as_far_as(then, now):
    """What is answered now, without the fields that have been added since. A state's hash covers those too."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: it if key == "state_hash" else as_far_as(it, now.get(key, "gone")) for key, it in then.items()}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(as_far_as, then, now))
    return now


def check_campaign(client, runtime, campaign_id, then):
    assert as_far_as(then, account_of(client, campaign_id)) == then
    assert verify_campaign(runtime, owner(runtime), campaign_id).faults == []
    assert ok(client.post(f"/api/campaigns/{campaign_id}/turns", json={"input": "/roll d20"}))["cards"]


def test_this_release_has_its_fixtures():
    assert (RELEASES / __version__).is_dir(), "Run python -m tests.operations.campaigns.write_release"


@each_release
def test_its_database_opens_and_plays_on(release, client, open_runtime, tmp_path):
    (home := tmp_path / "old").mkdir()
    (home / "lanthorn.db").write_bytes(unpacked(release / "lanthorn.db.gz"))
    runtime = client.app.state.runtime = open_runtime(home=home, database_url=None)
    client.headers["Authorization"] = f"Bearer {create_token(runtime, 'gm')}"
    expected = json.loads(unpacked(release / "expected.json.gz"))
    assert shelves_of(client) == expected["shelves"]
    for campaign in expected["campaigns"].values():
        check_campaign(client, runtime, campaign["id"], campaign["account"])


@each_release
@pytest.mark.both_databases
def test_its_exports_import_and_play_on(release, client, runtime):
    for name, campaign in json.loads(unpacked(release / "expected.json.gz"))["campaigns"].items():
        imported = ok(client.post("/api/campaigns/import", content=(release / f"{name}.lanthorn").read_bytes()))
        check_campaign(client, runtime, imported["campaign_id"], campaign["account"])
