"""A canary in every place that can be secret, and a search for it in all that a player or a viewer can ask for."""

from itertools import product

import pytest

from tests.support.driver import fact, says
from tests.support.story import KINDS, event, npc, ok, refusal, removal

pytestmark = pytest.mark.integration

CANARY = "canary"
WORDS = {"name": f"{CANARY} name", "summary": f"{CANARY} summary", "text": CANARY, "more": {CANARY: CANARY}}
STREAM = {"Accept": "text/event-stream"}


def everywhere(entry_id, **fields):
    return [event(kind, f"{CANARY}-{entry_id}", **fields) for kind in KINDS]


def hidden_memory(demo, text):
    demo.use_model(says("Hm.", fact(text)))
    demo.say("Hello")
    memory = next(memory for memory in demo.get("memories")["items"] if memory["text"] == text)
    ok(demo.client.patch(f"{demo.url}/memories/{memory['id']}", json={"secret": True, "pinned": True}))
    return memory["id"]


def plant(demo, story):
    """Returns the ids of the proposals and of a memory that hold it."""
    memory_id = hidden_memory(demo, f"Mira feeds a {CANARY}.")
    target = story.sequence
    hidden_memory(demo, f"An undone {CANARY} sings.")
    story.record(*everywhere("undone", **WORDS))
    proposals = [story.propose(npc(f"{CANARY}-undone", status="ill"))]
    story.record(*everywhere("undone", secret=True))
    story.record(*everywhere("undone-secret", secret=True, **WORDS))
    ok(story.rewind(to_sequence=target))
    ok(story.rewind(to_sequence=target))

    story.record(*everywhere("removed", **WORDS))
    story.record(*everywhere("removed", secret=True))
    story.record(*(removal(kind, f"{CANARY}-removed") for kind in KINDS))
    proposals.append(story.propose(npc(f"{CANARY}-removed", **WORDS), removal("npc.upserted", f"{CANARY}-removed")))
    story.record(*everywhere("later", **WORDS))
    proposals.append(story.propose(npc(f"{CANARY}-later", status="ill")))
    story.record(*everywhere("later", secret=True))
    story.record(*everywhere("created", secret=True, **WORDS))
    story.record(*everywhere("created", status=f"{CANARY} without the flag"))

    applied, rejected, edited = (story.propose(npc(f"{CANARY}-{n}", secret=True, **WORDS)) for n in range(3))
    ok(story.review(applied, "apply", review_notes=CANARY))
    ok(story.review(rejected, "reject", review_notes=CANARY))
    ok(story.review(edited, "apply", events=[npc("plain")]))
    proposals += [applied, rejected, edited, story.propose(event("scene.updated", "after-the-secret-one"))]
    return [proposal["id"] for proposal in proposals], memory_id


def every_read(app, ids):
    """Each GET route with each id, plainly and with each parameter that could widen it."""
    wider = {
        "limit": [1000],
        "query": ["Mira feeds sings"],
        "secret": [True],
        "status": ["inactive", "pending"],
        **{flag: [True] for flag in ("rebuild", "include_abandoned", "include_failed", "include_archived")},
        "sequence": ids["sequence"],
    }
    for path, methods in app.openapi()["paths"].items():
        if "get" in methods:
            parameters = methods["get"].get("parameters", [])
            names = [parameter["name"] for parameter in parameters if parameter["in"] == "path"]
            taken = [parameter["name"] for parameter in parameters if parameter["name"] in wider]
            base = {"limit": 1000} if "limit" in taken and "search" not in path else {}
            queries = [{}, *(base | {name: value} for name in taken for value in wider[name])]
            for values, query in product(product(*(ids.get(name, ["x"]) for name in names)), queries):
                yield path.format(**dict(zip(names, values, strict=True))), query


@pytest.mark.parametrize("role", ["player", "viewer"])
def test_no_answer_holds_a_secret(app, demo, demo_story, client_for, role):
    story, outsider = demo_story, client_for(role, user="Ada", campaign_id=demo.id)
    proposal_ids, memory_id = plant(demo, story)
    ids = {
        "campaign_id": [demo.id],
        "session_id": [story.id],
        "proposal_id": proposal_ids,
        "turn_id": [turn["id"] for turn in demo.get("turns", include_abandoned=True)["items"]],
        "sequence": range(0, story.sequence + 1, 3),
    }
    gateway = demo.use_model(says("Hm."), says("Hm."))
    answers = [
        *(outsider.get(path, params=query) for path, query in every_read(app, ids)),
        *(story.context(outsider, query="name summary", include_secrets=flag) for flag in (False, True)),
        *(outsider.post(f"{demo.url}/turns", json={"input": "Mira feeds her?"}, headers=h) for h in ({}, STREAM)),
        outsider.post(f"{demo.url}/turns", json={"action": "fly"}),
        outsider.post(f"{demo.url}/turns", json={"input": "Hi", "character_ids": ["nobody"]}),
        outsider.patch(f"{demo.url}/memories/{memory_id}", json={}),
        story.check(outsider, actor_id="can", skill="stealth"),
    ]
    ended = story.url
    story.next_session()
    answers.append(outsider.get(f"{ended}/events", headers=STREAM))

    assert [str(answer.url) for answer in answers if CANARY in answer.text or answer.status_code >= 500] == []
    assert "plain" in answers[-1].text
    assert len(gateway.requests) == (2 if role == "player" else 0)
    for part in ("events?limit=1000", "proposals", "memories"):
        assert CANARY in story.client.get(f"{demo.url}/{part}").text


def test_the_narrator_is_told_no_secret_even_in_a_game_masters_turn(demo, demo_story):
    plant(demo, demo_story)
    gateway = demo.use_model(says("Hm."))
    demo.say("What name does Mira call what she feeds?")
    prompt = str(gateway.requests[0].messages)
    assert ("Mira" in prompt, CANARY in prompt) == (True, False)


def test_a_turns_audit_does_not_name_someone_who_became_secret(demo, demo_story, client_for):
    demo_story.record(npc(CANARY, name="Odo"))
    demo.use_model(says("Hm.", fact("Odo limps.", subject="Odo")), says("Hm."))
    demo.say("I greet Odo")
    turn = demo.say("I ask Odo again")
    demo_story.record(npc(CANARY, secret=True))
    url = f"{demo.url}/turns/{turn['id']}"
    assert [CANARY in each.get(url).text for each in (demo.client, client_for("player"))] == [True, False]


def test_a_writer_who_may_not_read_secrets_cannot_bring_one_out(story, client_for):
    bot = client_for(scopes=["rpg.sessions.read", "rpg.sessions.manage", "rpg.proposals.review"])
    story.record(npc(secret=True, **WORDS), event("scene.updated", "lair", secret=True, **WORDS))
    secret, plain = story.propose(npc(status="ill")), story.propose(npc("tam"))
    assert refusal(story.post(npc(secret=False), by=bot)) == (403, "missing_scope")
    assert refusal(story.review(plain, "apply", bot, events=[npc(secret=False)])) == (403, "missing_scope")
    assert story.review(secret, "apply", bot).status_code == 404
    road = event("scene.updated", "road")
    assert CANARY not in str([story.propose(road, by=bot), ok(story.review(plain, "apply", bot, events=[road]))])


def test_a_revealed_entry_shows_but_its_secret_past_does_not(story, client_for):
    story.record(npc(secret=True, name=CANARY), npc(secret=False, name="Mira"))
    viewer = client_for("viewer")
    assert story.get("snapshot", viewer)["state"]["npcs"]["mira"]["name"] == "Mira"
    assert CANARY not in str([story.get("events", viewer), story.get("snapshot", viewer, sequence=1)])


def test_the_id_of_a_secret_that_was_rewound_away_can_be_used_in_the_open(story, client_for):
    story.record(npc(secret=True, name=CANARY))
    ok(story.rewind(to_sequence=0))
    story.record(npc(name="Mira"))
    seen = story.get("events", client_for("viewer"))["items"]
    assert [logged["event_payload"] for logged in seen] == [{"to_sequence": 0}, {"npc_id": "mira", "name": "Mira"}]
