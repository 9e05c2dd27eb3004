"""Plays a campaign that uses every kind of record, and reads one back through the API."""

import gzip
import hashlib
import json
import re

from lanthorn.errors import ModelError
from lanthorn.storage.combat.map_images import MapImage, add_map_image
from tests.support.driver import Game, asks, fact, says
from tests.support.story import Story, event, npc, ok

SECRETS = ("Odo is the wrecker", "a key under the weir", "The bell is cursed", "Drowned crown", "Next week: the flood")
# One grey pixel.
MAP = bytes.fromhex("524946461e000000574542505650384c110000002f00000000") + bytes.fromhex("07d0c002160dff8188e87f0000")


def play_campaign(game, *, quoting_the_srd=True):
    """Play the demo through a fight, a level, a rewind and a second session."""
    client, story = game.client, Story(game.client, game.id)
    ok(client.put(f"{game.url}/session-zero", json={"expected_version": 1, "tone": "Wry"}))
    game.press("ask-lamp", "ask-causeway", "go:causeway", "use-plank", "go:oil-store")
    for _ in range(3):
        if attack := next((it["id"] for it in game.get("scene")["actions"] if it["kind"] == "attack"), None):
            game.press(attack)
    if game.state.game.table.encounter:
        ok(game.post_turn(move={"do": "end_encounter", "winner": "party"}))
    ok(game.post("characters/jory/grants", xp=300))
    ok(game.post("characters/jory/level-up/apply", roll_hit_points=True))
    ok(game.post(f"turns/{game.say('/roll 2d6')['id']}/undo"))
    game.say("/roll 1d20")
    ok(story.check(target=12, faces=[17]))
    ok(game.post("rolls", expression="1d8", faces=[8], secret=True))

    story.record(
        npc(name="Mira Öst 灯", summary="Keeps the inn."), npc("odo", name="Odo", summary=SECRETS[0], secret=True)
    )
    story.record(event("note.added", "key", text=f"There is {SECRETS[1]}.", secret=True))
    ok(story.review(story.propose(event("quest.upserted", "eels", name="Count the eels")), "apply"))
    story.propose(event("faction.upserted", "guild", name="The Guild"))
    ok(game.post("lore", title="The bell", body=SECRETS[2], secret=True))
    ok(game.post("lore", title="Eels", body="They *sing*."))
    ok(game.post("loot", name=SECRETS[3], hidden=True))
    ok(game.post("loot", name="Comb", est_value="3", currency="gp"))
    ok(game.post("rule-overrides", scope="universe", target="Oaths", original="Words", override="They bind"))
    game.generate("npc", seed=1)
    with game.runtime.database.write() as connection:
        add_map_image(connection, game.id, MapImage.of(MAP))

    lookups = [("lookup_rule", {"query": "grappled"})] if quoting_the_srd else []
    climb = asks(("ability_check", {"skill": "athletics", "dc": 15}), *lookups)
    game.use_model(climb, says("Gulls cry.", fact("Mira owes a debt.")), ModelError("Down.", code="model_timeout"))
    game.say("I climb")
    game.say("I sing")
    del game.runtime.models.status, game.runtime.models.current
    recap = ok(client.post(f"{story.url}/recaps", json={}))
    written = {"edited_text": "The lamp was dark.", "notes": [{"text": SECRETS[4]}]}
    ok(client.patch(f"{story.url}/recaps/{recap['id']}", json=written))
    story.next_session()
    game.say("/note The tide turns at dusk")
    return game


def homebrew(client, runtime):
    """A campaign in a system of the user's own."""
    system = ok(client.post("/api/game-systems/fate/copy"))["adapter_key"]
    made = ok(client.post("/api/campaigns", json={"title": "Heist", "default_adapter_key": system}))
    game = Game(client, runtime, made["id"])
    game.say("/sheet Ada: Sneaky 3")
    game.say("/check Sneaky")
    return game


def account_of(client, campaign_id):
    """What a game master can read of a campaign, without the ids that a copy mints anew."""
    url = f"/api/campaigns/{campaign_id}"

    def read(address):
        return ok(client.get(address))

    sessions = [f"/api/sessions/{session['id']}" for session in read(f"{url}/sessions")["items"]]
    paths = ("events?limit=1000", "turns?include_failed=true&include_abandoned=true", "memories?status=any", "scene")
    paths += ("proposals", "characters", "ledger", "lore", "rule-overrides", "system", "workbench/results")
    found = {path: read(f"{url}/{path}") for path in paths}
    found["sessions"] = [[read(f"{it}{path}") for path in ("", "/snapshot", "/recaps")] for it in sessions]
    found["settings"] = [read(f"{url}/{path}") for path in ("authority-settings", "session-zero")]
    text = re.sub(r"\b(cmp|ses|rcp|res)_[0-9a-f]{16}", r"\1", json.dumps(found))
    return json.loads(text, object_hook=lambda it: {k: v for k, v in it.items() if k not in _NOT_CARRIED})


_NOT_CARRIED = {"version", "reviewer_token_id", "updated_at"}


def parts_of(file):
    """The header and the parts in an exported file."""
    return [json.loads(line) for line in gzip.decompress(file).splitlines()[:-1]]


def sealed(parts):
    """A file with a sound seal, as docs/reference/campaign_file.md describes one."""
    body = b"".join(json.dumps(part).encode() + b"\n" for part in parts)
    return body + json.dumps({"part": "end", "sha256": hashlib.sha256(body).hexdigest()}).encode()
