"""Sends a campaign every request that a player can: each route, stream and MCP tool."""

import json
import re
from difflib import unified_diff
from itertools import islice, product
from uuid import uuid4

import httpx2

from lanthorn.auth.scopes import ROLE_SCOPES
from lanthorn.campaign.visibility import state_hash
from lanthorn.errors import LanthornError
from lanthorn.mcp.catalog import TOOLS
from lanthorn.operations.core.access import authenticate
from tests.api.test_event_streams import messages

PREFIX = "/api/v1/rpg"
STREAM = {"Accept": "text/event-stream"}

# What differs between any two campaigns, and the numbers that come from the sequence, which has gaps by design.
_NOISE = (
    (r"\b(cmp|ses|trn|prp|tok|usr|chr|rcp|hero)_\w+", r"\1"),
    (r"\d{4}-\d\d-\d\dT[\d:.]+(Z|\+00:00)", "a time"),
    (r'("\w+_ms\\*": ?)[\d.]+', r"\g<1>0"),
    (r'("(\w*sequence|next_cursor|key|number|turn_number)\\*": ?)\d+', r"\g<1>0"),
    (r'("committed_sequences": ?)\[[\d,\s]*\]', r"\g<1>0"),
    (r"\b(m|lore-|ledger-|note-)\d+\b", r"\1"),
    (r'("state_hash": ?)"\w+"', r"\g<1>0"),
)
_ROLL_AFRESH = ("/characters/roll-scores", "/characters/quick-build")
_GUESSES = ("Ghast", "Assassin", "Goblin 3", "goblin-3", "assassin-1")
_WIDER = {
    "secrets": [True],
    "secret": [True],
    "screen": [True],
    "rebuild": [True],
    "include_failed": [True],
    "include_abandoned": [True],
    "include_audit": [False],
    "status": ["pending", "conflicted", "rejected", "inactive", "any", "hidden"],
    "query": ["mayor crypt key"],
}


def without_noise(answer):
    """An answer as text with one value to a line, so that a failure shows the line that differs."""
    text = json.dumps(answer, indent=1, ensure_ascii=False)
    for pattern, replacement in _NOISE:
        text = re.sub(pattern, replacement, text)
    return text


def assert_alike(one, other):
    assert list(one) == list(other)
    differences = []
    for asked in one:
        lines = (without_noise(answers[asked]).splitlines() for answers in (one, other))
        differences += islice(unified_diff(*lines, asked, n=1, lineterm=""), 24)
    assert not differences, "\n".join(differences)


def _answer(response):
    assert response.status_code < 500, response.text
    is_json = "json" in response.headers.get("content-type", "")
    body = response.json() if is_json else response.text
    if is_json and "state_hash" in body:
        assert body["state_hash"] == state_hash(body["state"])
    return {"status": response.status_code, "body": body}


def _ids(campaign):
    turns = campaign.player.get(f"{campaign.game.url}/turns").json()["items"]
    return {
        "campaign_id": campaign.game.id,
        "session_id": campaign.story.id,
        "proposal_id": campaign.proposal["id"],
        "character_id": campaign.mirel,
        "loot_id": campaign.loot["id"],
        "turn_id": turns[-1]["id"] if turns else "none",
        "version": 1,
    }


def _routes(app, campaign):
    """Each route of the app, with its address in this campaign."""
    ids = _ids(campaign)
    for path, methods in app.openapi()["paths"].items():
        url = re.sub(r"\{(\w+)\}", lambda name: str(ids.get(name[1], "none")), path)
        yield from ((method.upper(), path.removeprefix(PREFIX), url, route) for method, route in methods.items())


def _is_open_to_players(route):
    return all(ROLE_SCOPES["player"] & {*need.split(" or ")} for need in route.get("x-scopes", []))


def _is_of_a_campaign(path):
    return "{campaign_id}" in path or "{session_id}" in path


def _queries(campaign, route):
    names = [it["name"] for it in route.get("parameters", []) if it["in"] == "query"]
    if "actor_id" in names:
        return [{"actor_id": it} for it in (campaign.mirel, "bo", "goblin-1", *_GUESSES)]
    plain = {"limit": 200} if "limit" in names else {}
    return [plain, *(plain | {name: value} for name in names for value in _WIDER.get(name, ()))]


def _moves(campaign):
    """Moves that would meet a hidden creature, or that name one."""
    me = {"actor": campaign.mirel}
    return [
        *({"do": "move", "to": to, **me} for to in ([7, 0], [7, 6], [9, 6], [3, 8], [0, 8])),
        *({"do": "cast", "spell": "fireball", "at": at, **me} for at in ([9, 2], [3, 9])),
        *({"do": "cast", "spell": "fire-bolt", "targets": [it], **me} for it in ("Stranger", "Goblin 1", *_GUESSES)),
        {"do": "use", "feature": "hide", **me},
    ]


def _questions(campaign):
    """The bodies of the requests that are not a GET and yet change nothing."""
    return {
        "POST /sessions/{session_id}/context": [{"query": "mayor ghast crypt"}, {"include_secrets": True}],
        "POST /sessions/{session_id}/rules/lookup": [{"query": "cover"}],
        "POST /campaigns/{campaign_id}/rules/lookup": [{"query": "cover"}],
        "POST /campaigns/{campaign_id}/moves/preview": [{"move": it} for it in _moves(campaign)],
        "POST /campaigns/{campaign_id}/moves/marks": [{"move": it} for it in _moves(campaign)[6:9]],
    }


def _deeds(campaign):
    """The bodies of the requests that change something, or would if they were not refused."""
    guesses = [{"do": "cast", "actor": campaign.mirel, "spell": "fire-bolt", "targets": [it]} for it in _GUESSES]
    guesses += [
        {"do": "move", "actor": campaign.mirel, "to": [13, 9]},
        {"do": "use", "actor": campaign.mirel, "feature": "hide"},
    ]
    hero = "/campaigns/{campaign_id}/characters/{character_id}"
    return {
        "POST /campaigns/{campaign_id}/moves": [{"move": it} for it in guesses],
        "POST /campaigns/{campaign_id}/turns": [
            *({"move": it} for it in guesses),
            {"action": "fly"},
            {"input": "/roll d20"},
            {"input": "/recall the mayor"},
            {"input": "Hello.", "character_ids": ["goblin-3"]},
        ],
        "POST /campaigns/{campaign_id}/turns/{turn_id}/edit": [{"action": "fly"}],
        "POST /campaigns/{campaign_id}/actions": [{"action": "attack:dagger:goblin-3"}],
        "POST /campaigns/{campaign_id}/answers": [{"answer": "yes"}],
        "PUT /campaigns/{campaign_id}/preferences": [{"actor_id": it} for it in (campaign.mirel, *_GUESSES)],
        "POST /campaigns/{campaign_id}/rolls": [{"expression": "d20"}],
        "POST /campaigns/{campaign_id}/rests": [
            {"length": "short"},
            {"length": "short", "hit_dice": {"Ghast": 1}},
            {"length": "long", "character_ids": ["Ghast"]},
        ],
        "POST /campaigns/{campaign_id}/loot/{loot_id}/claim": [
            {"character_id": it} for it in ("Ghast", campaign.mirel)
        ],
        "POST /sessions/{session_id}/checks": [
            {"check_label": "Listen", "skill": "perception", "actor_id": it} for it in (campaign.mirel, *_GUESSES)
        ],
        "POST /sessions/{session_id}/oracle": [{"question": "Is anyone there?"}],
        f"PATCH {hero}": [{}],
        f"POST {hero}/restore/preview": [{"version": 1}],
        f"POST {hero}/improvement": [{"level": 4}],
        f"POST {hero}/plan/preview": [{"plan": {}, "level": 6}],
        f"PUT {hero}/plan": [{"plan": {}}],
        f"POST {hero}/outfit": [{"unequip": ["dagger"]}],
        f"POST {hero}/trade": [{"buy": {"torch": 1}}],
    }


def read_everything(app, campaign, client):
    """What each route of a campaign answers, of those that change nothing."""
    answers, questions = {}, _questions(campaign)
    for method, path, url, route in _routes(app, campaign):
        for query in _queries(campaign, route) if method == "GET" and _is_of_a_campaign(path) else ():
            answers[f"GET {path} {query}"] = _answer(client.get(url, params=query))
        for body in questions.get(f"{method} {path}", ()):
            answers[f"{method} {path} {body}"] = _answer(client.post(url, json=body))
    return answers


def try_everything_else(app, campaign):
    """What every other route answers a player. One that needs a body must be given one here."""
    answers, questions, deeds = {}, _questions(campaign), _deeds(campaign)
    for method, path, url, route in _routes(app, campaign):
        name = f"{method} {path}"
        if name in questions or (method == "GET" and _is_of_a_campaign(path)) or path in _ROLL_AFRESH:
            continue
        for body in deeds.get(name, [None if method in ("GET", "DELETE") else {}]):
            answers[f"{name} {body}"] = answer = _answer(campaign.player.request(method, url, json=body))
            lacks_a_body = answer["status"] == 422 and name not in deeds
            assert not (lacks_a_body and _is_of_a_campaign(path) and _is_open_to_players(route)), f"Try {name} too."
    return answers


def follow_every_stream(app, campaign, client, address):
    """What each route that can stream sends, as far as it has anything to send."""
    answers, headers = {}, {"Authorization": client.headers["Authorization"], **STREAM}
    with httpx2.Client(base_url=address, headers=headers, trust_env=False, timeout=30) as http:
        for method, path, url, _ in _routes(app, campaign):
            if method == "GET" and _is_of_a_campaign(path):
                with http.stream("GET", url) as response:
                    if response.headers["content-type"].startswith("text/event-stream"):
                        waiting = client.get(url).json().get("total", 1)
                        answers[path] = [data for _, data in islice(messages(response), waiting)]
    return answers


def call_every_tool(campaign, client):
    """What each MCP tool answers. A tool with a required argument that is not given here fails the test."""
    runtime = campaign.game.runtime
    caller = authenticate(runtime, client.headers["Authorization"].removeprefix("Bearer "))
    given = {name: [value] for name, value in _ids(campaign).items()} | {
        "actor_id": [campaign.mirel, "Stranger", "Ghast"],
        "move": [{"do": "cast", "actor": campaign.mirel, "spell": "fire-bolt", "targets": ["Ghast"]}],
        "adapter_key": ["dnd5e_srd"],
        "system_id": ["fate"],
        "snippet_id": ["srd:rule:cover"],
        "expression": ["1d1"],
        "check_label": ["Listen"],
        "query": ["mayor"],
        "question": ["Is anyone there?"],
        "length": ["short"],
    }
    answers = {}
    for name, tool in ((name, tool) for name, tool in TOOLS.items() if tool.is_open_to(caller)):
        schema = tool.listing.input_schema
        names = [it for it in schema["properties"] if it in schema.get("required", ()) or it == "campaign_id"]
        choices = ([uuid4().hex] if it == "idempotency_key" else given[it] for it in names)
        for number, values in enumerate(product(*choices)):
            try:
                arguments = dict(zip(names, values, strict=True), show="all")
                answers[f"{name} {number}"] = tool.call(runtime, caller, arguments)
            except LanthornError as error:
                answers[f"{name} {number}"] = [error.code, str(error)]
    return answers
