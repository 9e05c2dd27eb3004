"""Valid bodies and real ids for the REST routes, for the tests that call every route."""

from tests.support.pictures import picture
from tests.support.story import npc

COIN = {"name": "Coin", "core_mechanic": {"type": "d20", "formula": "1d2", "success_type": "meet_or_beat"}}
HOUSE_RULE = {"scope": "universe", "target": "Oaths", "original": "Words", "override": "They bind"}
# Each passes its route's validation. Whether it then succeeds depends on the campaign.
BODIES = {
    "POST /campaigns": {"title": "Salt", "default_adapter_key": "dnd5e_srd"},
    "POST /character-drafts": {"blueprint": {}},
    "PUT /character-drafts/{draft_id}": {"blueprint": {}},
    "POST /characters/preview": {"blueprint": {}},
    "POST /monsters": {"copy_of": "rat"},
    "PATCH /media/{item_id}": {"title": "Tolls"},
    "POST /media-collections": {"name": "House"},
    "POST /rolls": {"expression": "d6"},
    "POST /game-systems": COIN,
    "POST /game-systems/try": {"system": COIN},
    "PATCH /campaigns/{campaign_id}": {"expected_version": 1},
    "PUT /campaigns/{campaign_id}/authority-settings": {"expected_version": 1},
    "PUT /campaigns/{campaign_id}/session-zero": {"expected_version": 1},
    "PUT /campaigns/{campaign_id}/rules-packs": {"expected_version": 1, "refs": []},
    "PUT /sessions/{session_id}/rules-packs": {"expected_version": 1, "refs": []},
    "POST /sessions/{session_id}/rules/lookup": {"query": "cover"},
    "POST /campaigns/{campaign_id}/rewind": {"to_sequence": 0},
    "POST /campaigns/{campaign_id}/sessions": {"title": "Two"},
    "POST /campaigns/{campaign_id}/turns": {"input": "look"},
    "POST /campaigns/{campaign_id}/turns/{turn_id}/edit": {"input": "look"},
    "POST /campaigns/{campaign_id}/characters": {"class_id": "monk"},
    "PATCH /campaigns/{campaign_id}/characters/{character_id}": {"name": "Jo"},
    "POST /campaigns/{campaign_id}/characters/{character_id}/outfit": {"unequip": ["shield"]},
    "POST /campaigns/{campaign_id}/characters/{character_id}/improvement": {"level": 4},
    "POST /campaigns/{campaign_id}/characters/{character_id}/plan/preview": {"plan": {}, "level": 4},
    "PUT /campaigns/{campaign_id}/characters/{character_id}/plan": {"plan": {}},
    "POST /campaigns/{campaign_id}/characters/{character_id}/restore": {"version": 1},
    "POST /campaigns/{campaign_id}/characters/{character_id}/grants": {"xp": 5, "copper": 500},
    "POST /campaigns/{campaign_id}/characters/{character_id}/trade": {"buy": {"torch": 1}},
    "POST /campaigns/{campaign_id}/characters/{character_id}/restore/preview": {"version": 1},
    "POST /campaigns/{campaign_id}/rules/lookup": {"query": "cover"},
    "POST /campaigns/{campaign_id}/rests": {"length": "long"},
    "POST /campaigns/{campaign_id}/encounters": {"monsters": [{"monster": "no-such"}]},
    "POST /campaigns/{campaign_id}/moves": {"move": {"do": "stand", "actor": "jory"}},
    "POST /campaigns/{campaign_id}/moves/preview": {"move": {"do": "stand", "actor": "jory"}},
    "POST /campaigns/{campaign_id}/moves/marks": {"move": {"do": "stand", "actor": "jory"}},
    "POST /campaigns/{campaign_id}/actions": {"action": "end-turn"},
    "POST /campaigns/{campaign_id}/party": {"name": "Bo", "armor_class": 12, "hit_points": 9},
    "PUT /campaigns/{campaign_id}/party/{hero_id}": {"armor_class": 12, "hit_points": 9},
    "POST /campaigns/{campaign_id}/encounters/preview": {"monsters": [{"monster": "rat"}]},
    "POST /campaigns/{campaign_id}/rolls": {"expression": "d6"},
    "POST /campaigns/{campaign_id}/answers": {"answer": "yes"},
    "PUT /campaigns/{campaign_id}/preferences": {"actor_id": "jory"},
    "POST /campaigns/{campaign_id}/rule-overrides": HOUSE_RULE,
    "POST /campaigns/{campaign_id}/rule-overrides/copy": {"from_campaign_id": None},
    "POST /campaigns/{campaign_id}/workbench/loot_parcel/generate": {"source": "tomb"},
    "POST /campaigns/{campaign_id}/workbench/balance_encounter/generate": {"monsters": [{"monster": "no-such"}]},
    "PATCH /campaigns/{campaign_id}/workbench/results/{result_id}": {"output": {}},
    "POST /campaigns/{campaign_id}/loot": {"name": "Comb"},
    "POST /campaigns/{campaign_id}/loot/{loot_id}/claim": {"character_id": "jory"},
    "POST /campaigns/{campaign_id}/loot/{loot_id}/sell": {"price": 3},
    "POST /campaigns/{campaign_id}/ledger/gold": {"amount": 1},
    "POST /campaigns/{campaign_id}/ledger/xp": {"xp": 1},
    "POST /campaigns/{campaign_id}/lore": {"title": "Eels"},
    "POST /campaigns/{campaign_id}/story": {"name": "The heist"},
    "PUT /campaigns/{campaign_id}/sheets/{actor_id}": {"name": "Ada"},
    "POST /campaigns/{campaign_id}/sheets/{actor_id}/resources": {"resource": "HP", "change": -1},
    "POST /campaigns/{campaign_id}/recoveries": {"occasion": "long_rest"},
    "POST /sessions/{session_id}/oracle": {"question": "Is it raining?"},
    "PATCH /sessions/{session_id}": {"expected_version": 1},
    "POST /sessions/{session_id}/checks": {"check_label": "Climb"},
    "POST /sessions/{session_id}/events": {"expected_last_event_sequence": 0, "events": [npc()]},
    "POST /sessions/{session_id}/proposals/{proposal_id}/apply": {"expected_last_event_sequence": 0},
}
# A character outside any campaign takes the same bodies as one in a party.
BODIES |= {
    route.replace("/campaigns/{campaign_id}", ""): BODIES[route] for route in BODIES if "{character_id}" in route
}


def seat_paper_hero(demo):
    """Add the hero Wen to the party, unless she is there, and return her id."""
    demo.post("party", name="Wen", armor_class=12, hit_points=9)
    return "wen"


def new_ids(demo, method, path, is_secret):
    """Make what the path names and return the ids. They are new each time, since some routes delete theirs."""

    def made(url, **sent):
        return demo.client.post(url, **sent).json()["id"]

    makers = {
        "draft_id": lambda: made("/api/character-drafts", json={"blueprint": {}}),
        "item_id": lambda: made("/api/media", files={"file": ("Tolls.txt", b"Two pence.")}),
        "collection_id": lambda: made("/api/media-collections", json={"name": "House"}),
        "monster_id": lambda: "rat" if method == "GET" else made("/api/monsters", json={"copy_of": "rat"}),
        "recap_id": lambda: made(f"/api/sessions/{demo.get('sessions')['items'][0]['id']}/recaps"),
        "system_id": lambda: made("/api/game-systems/fate/copy"),
        "override_id": lambda: made(f"{demo.url}/rule-overrides", json=HOUSE_RULE),
        "result_id": lambda: demo.generate("npc")["id"],
        "loot_id": lambda: made(f"{demo.url}/loot", json={"name": "Comb"}),
        # Secret lore makes no memory.
        "lore_id": lambda: made(f"{demo.url}/lore", json={"title": "Eels", "secret": is_secret}),
        "character_id": lambda: "jory" if path.startswith("/campaigns") else made(f"{demo.url}/characters/jory/copy"),
        "actor_id": lambda: "ada",
        "hero_id": lambda: seat_paper_hero(demo),
        "image_id": lambda: made(f"{demo.url}/maps", content=picture()),
        "invite_id": lambda: made(f"{demo.url}/invites", json={}),
    }
    return {name: make() for name, make in makers.items() if f"{{{name}}}" in path}
