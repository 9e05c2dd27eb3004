"""The tables and the curl session in the docs, held to the running app."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from lanthorn.api.app import PREFIX
from lanthorn.auth.scopes import CATALOG
from lanthorn.campaign.world.story import STORY_KINDS
from lanthorn.storage.core.schema import metadata
from scripts.write_reference import pages
from tests.support.story import keyed, npc, ok, refusal
from tests.support.valid_requests import BODIES, new_ids, seat_paper_hero

pytestmark = pytest.mark.integration

DOCS = Path(__file__).parents[2] / "docs"


def rows(page):
    """The cells of the rows that start with code, in one of the reference pages."""
    lines = re.findall(r"^\| `.*", (DOCS / "reference" / page).read_text(encoding="utf-8"), re.MULTILINE)
    return [[cell.strip() for cell in line.replace("`", "").strip("|").split("|")] for line in lines]


@pytest.fixture(scope="module")
def needs():
    """Each documented route's needs, each of them a list of the scopes that meet it."""
    return {
        route: [] if scopes.endswith("token") else [need.split(" or ") for need in scopes.split(", ")]
        for route, scopes, _ in rows("routes.md")
    }


@pytest.fixture
def ask(demo, demo_story):
    ids = {
        "campaign_id": demo.id,
        "session_id": demo_story.id,
        "turn_id": demo.press("ask-lamp")["id"],
        "proposal_id": ok(demo_story.review(demo_story.propose(npc()), "apply"))["reviewed"]["id"],
        "memory_id": demo.get("memories")["items"][0]["id"],
        "adapter_key": "dnd5e_srd",
        "snippet_id": "any",
        "version": 1,
    }

    def ask_(client, route, is_secret=True):
        method, path = route.split()
        # An invalid body is refused before its campaign is looked for, and keeps the settings routes from calling out.
        body = {"unknown": 1} if path.startswith("/settings") else BODIES.get(route, {})
        body = {"from_campaign_id": demo.id} if "from_campaign_id" in body else body
        sent = None if method in ("GET", "DELETE") else body
        own = new_ids(demo, method, path, is_secret)
        query = {"actor_id": "jory"} if path.endswith("/choices") else None
        return client.request(method, PREFIX + path.format(**ids, **own), params=query, json=sent, headers=keyed())

    return ask_


def test_the_catalog_is_the_one_that_the_app_serves(client):
    served = [
        [each["scope"], each["allows"], ", ".join(each["roles"])] for each in ok(client.get("/api/scopes"))["items"]
    ]
    assert rows("scopes.md") == served


def test_the_table_has_every_route_and_no_other(app, needs):
    assert needs == {
        f"{method.upper()} {path.removeprefix(PREFIX)}": [need.split(" or ") for need in route.get("x-scopes", [])]
        for path, methods in app.openapi()["paths"].items()
        for method, route in methods.items()
    }


def test_a_route_names_any_one_of_its_scopes_that_is_missing(needs, ask, client_for):
    pairs = [(route, need) for route in needs for need in needs[route]]
    for route, need in pairs:
        refused = ask(client_for(scopes=[scope for scope in CATALOG if scope not in need]), route)
        assert refusal(refused) == (403, "missing_scope"), route
        assert re.findall(r"\w+(?:\.\w+)+", refused.json()["detail"]) == need, route


def how_much_it_removes(route):
    is_last = route == "DELETE /campaigns/{campaign_id}", route.endswith(("/rewind", "/undo", "/edit"))
    return *is_last, route.startswith("DELETE")


def test_a_route_needs_no_scope_beyond_those_listed(needs, ask, client_for):
    for route in sorted(needs, key=how_much_it_removes):
        for choice in {0, -1} if any(len(need) > 1 for need in needs[route]) else {0}:
            answer = ask(client_for(scopes=[need[choice] for need in needs[route]] or ["media.manage"]), route, False)
            assert answer.is_success or answer.status_code in (409, 422) or "snippet_id" in route, (route, answer.text)
            assert answer.status_code != 403


class Retrying:
    """A client that sends each request twice, and notes what the second one did."""

    def __init__(self, client, runtime):
        self.client, self.runtime = client, runtime

    def rows(self):
        with self.runtime.database.read() as connection:
            # A book is read in the background, which changes these whatever is asked.
            tables = metadata.tables.keys() - {"media_items", "media_passages", "media_vectors"}
            return {name: connection.execute(metadata.tables[name].select()).all() for name in tables}

    def request(self, *args, **options):
        first, before = self.client.request(*args, **options), self.rows()
        second, after = self.client.request(*args, **options), self.rows()
        changed = [name for name in before if before[name] != after[name]]
        return first, (second.content == first.content, changed)


def test_a_write_sent_again_under_its_key_gets_the_same_answer_and_changes_nothing(needs, ask, client, runtime):
    # Rolling scores and trying a system store nothing, so there is nothing to do twice. A token is never stored.
    unkeyed = "^GET|roll-scores|/try$|/settings/client-dm$"
    writes = sorted((it for it in needs if not re.search(unkeyed, it)), key=how_much_it_removes)
    answers = {route: ask(Retrying(client, runtime), route, False) for route in writes}
    repeats = {route: repeat for route, (first, repeat) in answers.items() if first.is_success}
    assert len(repeats) > len(writes) / 2
    assert {route: repeat for route, repeat in repeats.items() if repeat != (True, [])} == {}


def test_every_route_finds_another_users_campaign_absent(needs, ask, client_for, blank, demo, demo_story):
    routes = [route for route in needs if re.search("{campaign_id}|{session_id}", route)]
    # Making a route's own house rule, loot or lore is an event, and it is done for each of the two outsiders.
    seat_paper_hero(demo)
    before = demo_story.sequence + 2 * sum(bool(re.search("override_id|loot_id|lore_id", route)) for route in routes)
    for outsider in (client_for(user="Ada"), client_for(campaign_id=blank.id)):
        assert {route: ask(outsider, route).status_code for route in routes} == dict.fromkeys(routes, 404)
    assert demo_story.sequence == before


@pytest.mark.quick
def test_the_generated_pages_are_up_to_date():
    for path, text in pages().items():
        assert path.read_text(encoding="utf-8") == text, "Run .venv/bin/python scripts/write_reference.py"


def test_every_story_event_is_listed_with_its_id_and_section():
    listed = {row[0]: (row[2], row[1]) for row in rows("events.md") if len(row) == 4}
    assert listed == {name: kind[:2] for name, kind in STORY_KINDS.items()}


def test_every_link_in_the_docs_leads_to_a_file_and_a_heading():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    for page in (*DOCS.parent.glob("*.md"), *DOCS.rglob("*.md")):
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            linked = page.parent / target if target else page
            assert linked.exists(), (page.name, target)
            assert not anchor or anchor in anchors(linked), (page.name, target, anchor)


def test_the_curl_session_runs_as_written(address, client):
    script = re.search(r"```bash\n(.*?)```", (DOCS / "events.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    token = client.headers["Authorization"].removeprefix("Bearer ")
    environment = {"PATH": os.environ["PATH"], "API": address + PREFIX, "TOKEN": token}
    command = [shutil.which("bash"), "-euo", "pipefail", "-c", script]
    printed = subprocess.run(command, env=environment, stdout=subprocess.PIPE, timeout=60, check=True).stdout
    recorded, applied, check, context, rewound, snapshot = map(json.loads, printed.splitlines())
    assert (recorded["last_event_sequence"], applied["reviewed"]["status"]) == (2, "applied")
    assert check["margin"] == check["total"] - 12
    assert "bribed" in context["text"]
    assert context["diagnostics"]["citations"]
    assert snapshot["last_event_sequence"] == rewound["last_event_sequence"]
    assert snapshot["state"]["npcs"] == {"odo": {"npc_id": "odo", "name": "Odo", "summary": "Poles the ferry."}}
