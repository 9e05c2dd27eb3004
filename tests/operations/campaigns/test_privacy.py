"""A real server with the real embedder and Mem0 plays an evening, watched from inside each of its processes."""

import gzip
import json
import os
import re
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx2
import pytest

from lanthorn.embedding.minilm import MiniLM
from lanthorn.settings import Settings
from tests.support.driver import asks, fact, says
from tests.support.fakes.endpoint import HttpError, ScriptedEndpoint
from tests.support.library import QUESTION, book, put, ref, until
from tests.support.story import Story, keyed, npc, ok

pytestmark = pytest.mark.model

KEY, SAVED_KEY = "sk-from-the-environment-4f9a1c", "sk-from-the-settings-77be02"


def play(client, endpoint):
    """Use everything that calls a model, keeps a record or starts a process. Returns an invitation's token."""
    until(lambda: ok(client.get("/api/rules/search", params={"query": "prone"}))["method"] == "hybrid", 300)
    story = Story(client, ok(client.post("/api/campaigns/demo"))["campaign_id"])
    ok(put(client, story.url, ref(book(client))))

    def turn(*replies):
        waiting = list(replies)
        endpoint.respond = lambda _: waiting.pop(0) if len(waiting) > 1 else waiting[0]
        return ok(client.post(f"{story.campaign}/turns", json={"input": "I ask about the toll"}, headers=keyed()))

    played = turn(asks(("lookup_rule", {"query": QUESTION})), says("Gulls cry.", fact("Mira keeps the inn.")))
    assert "mem0" in {row["backend"] for row in played["audit"]["memory_operations"]}
    ok(client.post(f"{story.url}/recaps", json={}))
    ok(client.post(f"{story.url}/rules/lookup", json={"query": QUESTION, "mode": "answer"}))
    ok(client.post(f"{story.campaign}/workbench/npc/generate", json={}))
    ok(story.review(story.propose(npc()), "apply"))
    assert turn(HttpError(400, f"The key {KEY} cannot do that."))["status"] == "failed"

    choice = {"provider": "endpoint", "name": "scripted", "base_url": endpoint.base_url, "api_key": SAVED_KEY}
    ok(client.put("/api/settings/model", json=choice, headers=keyed()))
    assert client.put("/api/settings/model", json=choice | {"provider": SAVED_KEY[:2]}).status_code == 422
    assert turn(HttpError(403, f"Incorrect API key: {SAVED_KEY}"))["status"] == "failed"
    ok(client.post("/api/settings/model/list", json={}))

    file = client.get(f"{story.campaign}/export").content
    ok(client.post("/api/campaigns/import", content=file, headers=keyed()))
    ids = {"campaign_id": story.campaign_id, "session_id": story.id, "turn_id": played["id"]}
    for path, methods in ok(client.get("/openapi.json"))["paths"].items():
        if "get" in methods and set(re.findall(r"{(\w+)}", path)) <= ids.keys():
            assert client.get(path.format(**ids)).status_code < 500
    client.event_hooks["response"].clear()  # An invitation is the one answer that is meant to hold a token.
    return ok(client.post(f"{story.campaign}/invites", json={}, headers=keyed()))["token"]


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    folder, cache = tmp_path_factory.mktemp("evening"), Settings.from_environment().cache
    MiniLM.load(cache)
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    paths = filter(None, (str(Path(__file__).with_name("watched")), os.environ.get("PYTHONPATH")))
    with ScriptedEndpoint(lambda _: "Gulls cry.") as endpoint, (folder / "log").open("w") as log:
        environment = inherited | {
            "PYTHONPATH": os.pathsep.join(paths),
            "WATCHED_NOTES": str(folder / "notes"),
            "WATCHED_ALLOWED": urlsplit(endpoint.base_url).netloc,
            "LANTHORN_HOME": str(folder / "home"),
            "LANTHORN_MODEL": "scripted",
            "OPENAI_BASE_URL": endpoint.base_url,
            "OPENAI_API_KEY": KEY,
        }
        lanthorn, answers = [sys.executable, "-m", "lanthorn"], []
        output = {"env": environment, "stdout": subprocess.PIPE, "stderr": log, "text": True}
        with subprocess.Popen([*lanthorn, "serve", "--no-browser", "--port", "0"], **output) as server:
            try:
                link = next(filter(None, (re.search(r"(http\S+)/\?token=(\S+)", line) for line in server.stdout)))
                with httpx2.Client(base_url=link[1], timeout=120, trust_env=False) as client:
                    cookie = client.get(link[0]).cookies["lanthorn_token"]
                    client.event_hooks["response"].append(lambda answer: answers.append(answer.read()))
                    invite = play(client, endpoint)
            finally:
                server.terminate()
            printed = server.stdout.read()
        endpoint.respond = lambda _: "Gulls cry."
        printed += subprocess.run([*lanthorn, "doctor"], **output, check=True).stdout
    secrets = [secret.encode() for secret in (KEY, SAVED_KEY, link[2], cookie, invite)]
    return SimpleNamespace(folder=folder, endpoint=endpoint, answers=answers, printed=printed, secrets=secrets)


def test_nothing_is_reached_but_the_configured_endpoint(evening):
    notes = (evening.folder / "notes").read_text().split()
    assert set(notes) == {"started", urlsplit(evening.endpoint.base_url).netloc}
    assert notes.count("started") >= 3, "the server, the reader of a book and the doctor were all watched"


def test_keys_and_tokens_are_in_no_log_file_prompt_export_or_answer(evening):
    home = evening.folder / "home"
    files = [evening.folder / "log", *filter(Path.is_file, home.rglob("*"))]
    places = {file.name: file.read_bytes() for file in files if file.name != "model.json"}
    places |= {"printed": evening.printed.encode(), "prompts": json.dumps(evening.endpoint.requests).encode()}
    places |= {f"answer {number}": answer for number, answer in enumerate(evening.answers)}
    with closing(sqlite3.connect(home / "lanthorn.db")) as database:
        places["kept answers"] = b"".join(
            zlib.decompress(it) for (it,) in database.execute("SELECT answer FROM answers")
        )
    places = {name: gzip.decompress(it) if it.startswith(b"\x1f\x8b") else it for name, it in places.items()}

    assert [(name, secret) for name, it in places.items() for secret in evening.secrets if secret in it] == []
    assert set(evening.endpoint.authorizations) == {f"Bearer {KEY}", f"Bearer {SAVED_KEY}"}
    if sys.platform != "win32":  # It has no file modes.
        assert (home / "model.json").stat().st_mode & 0o077 == 0
