"""For each route, a request that a new demo campaign should accept."""

import json
from pathlib import Path

from tests.support.pictures import picture
from tests.support.story import keyed, ok
from tests.support.valid_requests import BODIES, COIN

ADVENTURE = Path(__file__).parents[2] / "docs" / "adventures" / "the-bell-goat.yaml"
CAMPAIGN = "/campaigns/{campaign_id}"
RAT = {"monsters": [{"monster": "rat"}]}
CHECK = {"do": "check", "actor": "jory", "ability": "str"}
PUNCH = {"do": "attack", "actor": "jory", "attack": "unarmed-strike", "target": "rat-1"}

# Keyword arguments of a request, where the shared body will not do.
REQUESTS = {
    "GET /rules/search": {"params": {"query": "cover"}},
    "POST /media": {"files": {"file": ("Tolls.txt", b"Two pence.")}},
    "POST /adventures/check": {"content": ADVENTURE.read_bytes()},
    "POST /game-systems/import": {"content": json.dumps(COIN)},
    "POST /characters/{character_id}/level-up/apply": {"json": {"milestone": True}},
    f"POST {CAMPAIGN}/characters/{{character_id}}/level-up/apply": {"json": {"milestone": True}},
    f"GET {CAMPAIGN}/choices": {"params": {"actor_id": "jory"}},
    f"POST {CAMPAIGN}/maps": {"content": picture()},
    f"POST {CAMPAIGN}/encounters": {"json": RAT},
    f"POST {CAMPAIGN}/workbench/balance_encounter/generate": {"json": RAT | {"fights": 1}},
    f"POST {CAMPAIGN}/moves": {"json": {"move": CHECK}},
    f"POST {CAMPAIGN}/moves/preview": {"json": {"move": CHECK}},
    f"POST {CAMPAIGN}/moves/marks": {"json": {"move": PUNCH}},
    f"POST {CAMPAIGN}/turns": {"json": {"action": "ask-lamp"}},
    f"POST {CAMPAIGN}/turns/{{turn_id}}/edit": {"json": {"input": "/roll d6"}},
    f"POST {CAMPAIGN}/answers": {"json": {"answer": "12"}},
}


def _read(game, url):
    return ok(game.client.get(url))


def _quick_build(game):
    return ok(game.client.post("/api/characters/quick-build", json={"blueprint": {"class_id": "monk"}, "seed": 1}))


# The same for a request that is built from what the server holds. Each is given the game and the request's URL.
BUILT_REQUESTS = {
    "POST /campaigns/import": lambda game, _: {"content": game.client.get(f"{game.url}/export").content},
    "POST /characters": lambda game, _: {"json": {"blueprint": _quick_build(game)}},
    "POST /characters/import": lambda game, _: {"json": game.get("characters/jory/export")},
    "PUT /monsters/{monster_id}": lambda game, url: {
        "json": {"expected_version": 1, "block": _read(game, url)["block"]}
    },
    f"POST {CAMPAIGN}/rule-overrides/copy": lambda game, _: {
        "json": {"from_campaign_id": ok(game.client.post("/api/campaigns/demo"))["campaign_id"]}
    },
    f"PATCH {CAMPAIGN}/workbench/results/{{result_id}}": lambda game, url: {
        "json": {"output": _read(game, url)["output"]}
    },
}


def _start_a_fight(game):
    ok(game.post("encounters", monsters=[{"monster": "rat", "initiative": 1}], party_initiative={"jory": 20}))


def _ask_for_a_die(game):
    ok(game.client.put(f"{game.url}/preferences", json={"actor_id": "jory", "rolls_own_dice": True}))
    ok(game.post("moves", move=CHECK))


# What must have happened in the campaign first.
PREPARATIONS = {
    f"POST {CAMPAIGN}/actions": _start_a_fight,
    f"POST {CAMPAIGN}/moves/marks": _start_a_fight,
    f"PUT {CAMPAIGN}/encounters/current/ground": _start_a_fight,
    f"POST {CAMPAIGN}/answers": _ask_for_a_die,
    f"POST {CAMPAIGN}/undo": lambda game: game.press("ask-lamp"),
    f"POST {CAMPAIGN}/redo": lambda game: ok(game.post(f"turns/{game.press('ask-lamp')['id']}/undo")),
    f"POST {CAMPAIGN}/ledger/split": lambda game: ok(game.post("ledger/gold", amount=10)),
}


def send_example(campaign, route):
    method, path = route.split()
    url = "/api" + path.format(**campaign.ids_for(route))
    if route in PREPARATIONS:
        PREPARATIONS[route](campaign.game)
    if route in BUILT_REQUESTS:
        request = BUILT_REQUESTS[route](campaign.game, url)
    elif route in REQUESTS or method in ("GET", "DELETE"):
        request = REQUESTS.get(route, {})
    else:
        request = {"json": dict(BODIES.get(route, {}))}
        campaign.bring_up_to_date(route, request["json"])
    return campaign.client.request(method, url, headers=keyed(), **request)
