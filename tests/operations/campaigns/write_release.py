"""Writes the fixtures that later releases must open: `python -m tests.operations.campaigns.write_release`.

Run it once the release is final. Never run it for a version that has been released.
"""

import gzip
import json
import tempfile
from pathlib import Path
from unittest.mock import patch

from fastapi.testclient import TestClient

from lanthorn import __version__
from lanthorn.api.app import create_app
from lanthorn.operations.core.access import create_token
from lanthorn.operations.core.runtime import Runtime
from lanthorn.settings import Settings
from tests.operations.campaigns.played_campaign import account_of, homebrew, play_campaign
from tests.support.driver import Game
from tests.support.library import book, collection, put, ref
from tests.support.story import Story, event, ok

RELEASES = Path(__file__).with_name("releases")
# These are worked out by the rules of the day, which may be mended.
_DERIVED = ("scene", "characters", "system")


def shelves_of(client):
    """The names of what a user keeps outside any campaign."""
    paths = ("characters", "game-systems?include_builtin=false", "media", "media-collections")
    return {path: [it.get("name") or it["title"] for it in ok(client.get(f"/api/{path}"))["items"]] for path in paths}


def write(folder):
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        with Runtime(Settings(home=home, cache=home, database_url=None, model="none", rate_limit="off")) as runtime:
            headers = {"Authorization": f"Bearer {create_token(runtime, 'gm')}"}
            client = TestClient(create_app(runtime), base_url="http://127.0.0.1", headers=headers)
            demo = Game(client, runtime, ok(client.post("/api/campaigns/demo"))["campaign_id"])
            # None of the SRD's text is kept in the repository, and a prompt would quote the hero's features.
            with patch("lanthorn.dm.freeform.campaign_context.sheet_digest", return_value="A fighter."):
                played_demo = play_campaign(demo, quoting_the_srd=False)
            games = {"saga": played_demo, "heist": _with_a_checkpoint(homebrew(client, runtime))}
            ok(played_demo.post("characters/jory/copy"))
            ok(put(client, played_demo.url, ref(collection(client, book(client)))))
            expected = {"shelves": shelves_of(client), "campaigns": {}}
            for name, game in games.items():
                (folder / f"{name}.lanthorn").write_bytes(client.get(f"{game.url}/export").content)
                account = {key: it for key, it in account_of(client, game.id).items() if key not in _DERIVED}
                expected["campaigns"][name] = {"id": game.id, "account": account}
        files = {"lanthorn.db": (home / "lanthorn.db").read_bytes(), "expected.json": json.dumps(expected).encode()}
    for name, content in files.items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))


def _with_a_checkpoint(game):
    story = Story(game.client, game.id)
    for day in range(25):
        story.record(*(event("clock.updated", "alarm", status=f"Day {day}") for _ in range(20)))
    return game


if __name__ == "__main__":
    (release := RELEASES / __version__).mkdir(parents=True, exist_ok=True)
    write(release)
    print(f"Wrote {release}")
