import pytest

from lanthorn.errors import UnavailableError
from lanthorn.memory.boundary import Tags
from tests.support.driver import Game, fact, says, sent
from tests.support.fakes.memory import InMemoryMemory

pytestmark = pytest.mark.integration


def operations(game):
    return [(row["operation"], row["backend"]) for row in reversed(game.get("memory-operations")["items"])]


def tell(game, *facts):
    game.use_model(says("So it is.", *facts))
    return game.say("Go on")


def test_with_no_model_people_clues_promises_and_notes_become_memories(demo):
    demo.press("ask-barge")
    demo.say("I swear I will be back by dawn")
    demo.say("note: Hessa smells of tar")
    by_kind = {kind: demo.memories(kind=kind) for kind in ("place", "npc", "clue", "promise", "note")}
    assert all(len(texts) == 1 for texts in by_kind.values())
    assert by_kind["promise"] == ["Jory Pell made a promise to Hessa Crake: I swear I will be back by dawn"]
    answer = demo.say("what do I know about her?")["final_response"]
    assert [words for words in ("eel-catcher", "turnips", "by dawn", "smells of tar") if words not in answer] == []


def test_a_pronoun_means_someone_it_fits(demo):
    assert "nothing" in demo.say("what do I know about the bishop?")["final_response"]
    demo.press("ask-lamp", "go:causeway")
    assert "brother Tam" in demo.say("What do I know about her?")["final_response"]


def test_a_memory_carries_where_when_and_whom_it_is_about(demo):
    turn = demo.say("/note Hessa owes me a penny")
    (memory,) = demo.get("memories", kind="note")["items"]
    tags = {key: memory[key] for key in ("session_id", "turn_id", "character_id", "npc_id", "location_id")}
    assert list(tags.values()) == [turn["session_id"], turn["id"], "jory", "hessa", "staithe"]


def test_a_promise_is_kept_in_freeform_even_if_the_model_forgets_it(blank):
    blank.use_model(says("She nods."))
    blank.say("I promise to return the ladle")
    assert blank.memories(kind="promise") == ["The player made a promise: I promise to return the ladle"]


@pytest.mark.parametrize("question", ["Who keeps the inn?", "what do I know about her?"])
def test_a_fact_is_recalled_long_after_it_left_the_recent_turns(blank, question):
    tell(blank, fact("Mira keeps the inn."))
    for _ in range(8):
        tell(blank)
    model = blank.use_model(says("Mira does."))
    blank.say(question)
    assert [memory["text"] for memory in sent(model.requests[0])["memories"]] == ["Mira keeps the inn."]


def test_a_repeat_is_kept_once_and_a_doubtful_fact_waits(blank):
    tell(blank, fact("Mira keeps the inn."), fact("mira keeps the inn"), fact("Mira is a spy.", confidence=0.79))
    tell(blank, fact("Mira keeps the inn."))
    assert (blank.memories(), blank.memories(status="pending")) == (["Mira keeps the inn."], ["Mira is a spy."])


def test_a_newer_fact_supersedes_an_older_one_unless_that_is_pinned(blank):
    tell(blank, fact("Mira is at the inn.", aspect="whereabouts"))
    tell(blank, fact("Mira is in gaol.", aspect="whereabouts"))
    (gaol,) = blank.get("memories", query="Mira")["items"]
    blank.client.patch(f"{blank.url}/memories/{gaol['id']}", json={"pinned": True})
    tell(blank, fact("Mira is free.", replaces=gaol["id"]))
    assert (blank.memories(), blank.memories(status="pending")) == (["Mira is in gaol."], ["Mira is free."])


def test_every_add_search_update_and_delete_is_audited_and_reaches_the_index(blank):
    blank.say("/note The key is under the heron")
    url, index = (
        f"{blank.url}/memories/{blank.get('memories', query='heron')['items'][0]['id']}",
        blank.runtime.recall.index,
    )
    assert blank.client.patch(url, json={"text": "The key is under the stork"}).status_code == 200
    assert (len(index.search(blank.id, "stork", Tags(), 5)), blank.memories()) == (1, ["The key is under the stork"])
    blank.client.patch(url, json={"active": False})
    assert (index.search(blank.id, "stork", Tags(), 5), blank.memories()) == ([], [])
    changes = [row for row in operations(blank) if row[0] != "index"]
    assert changes == [("add", "log"), ("search", "mem0"), ("update", "log"), ("delete", "log")]


def test_two_campaigns_never_share_a_memory(client, runtime, blank):
    other = Game(client, runtime, client.post("/api/campaigns/demo").json()["campaign_id"])
    blank.say("/note Mira keeps the inn")
    assert other.memories(query="Mira inn") == []


def test_without_an_index_recall_is_by_keyword_and_says_so_and_the_index_catches_up_later(blank):
    recall = blank.runtime.recall
    recall.index, recall.without_index = None, "Hugging Face cannot be reached."
    blank.say("/note The herons nest by the mill")
    turn = blank.say("what do I know about a heron?")
    assert "nest by the mill" in turn["final_response"]
    assert turn["notices"][0]["message"] == "Memories are being recalled by keyword: Hugging Face cannot be reached."
    assert operations(blank)[-1] == ("search", "keywords")
    recall.index = InMemoryMemory()
    blank.runtime.index_memories(blank.id)
    assert len(recall.index.search(blank.id, "herons", Tags(), 5)) == 1


def test_an_index_that_breaks_loses_no_memory_and_fails_no_turn(blank):
    def broken(*_):
        raise UnavailableError("The index is damaged.")

    blank.runtime.recall.index.put = blank.runtime.recall.index.search = broken
    turn = blank.say("/note The herons nest by the mill")
    assert "damaged" in turn["audit"]["memory_operations"][-1]["error"]["message"]
    assert blank.memories(query="mill") == ["The herons nest by the mill"]


@pytest.mark.parametrize("query", ["%", "_", "' OR 1=1 --", "\\"])
def test_a_search_is_only_ever_text(demo, query):
    assert demo.memories(query=query) == []


def test_someone_whom_the_model_introduces_is_a_person_of_their_own(demo):
    demo.use_model(says("Orla nods.", fact("Orla Crake sells salt.", subject="Orla Crake")))
    demo.say("I greet the pedlar")
    assert demo.memories(npc_id="orla-crake") == ["Orla Crake sells salt."]
    assert demo.say("/recall her")["final_response"] == "You recall:\n\n- Orla Crake sells salt."


def test_approving_a_pending_fact_supersedes_the_old_one(blank):
    tell(blank, fact("Mira keeps the inn.", aspect="trade"))
    tell(blank, fact("Mira has sold the inn.", aspect="trade", confidence=0.5))
    (pending,) = blank.get("memories", status="pending")["items"]
    blank.client.patch(f"{blank.url}/memories/{pending['id']}", json={"active": True})
    assert blank.memories() == ["Mira has sold the inn."]


@pytest.mark.parametrize("typed", ["I swear this mud gets everywhere", "I promise nothing"])
def test_not_every_oath_is_a_promise(blank, typed):
    blank.say(typed)
    assert blank.memories() == []


def test_a_change_says_how_sure_it_is_why_when_and_what_it_replaced(blank):
    tell(blank, fact("Mira is at the inn.", aspect="whereabouts"))
    turn = tell(blank, fact("Mira is in gaol.", aspect="Whereabouts", reason="The watch said so."))
    old, new = sorted(blank.get("memories", status="any")["items"], key=lambda memory: memory["status"] == "active")
    assert (new["confidence"], new["reason"], new["turn_id"]) == (0.9, "The watch said so.", turn["id"])
    assert (new["supersedes"], old["superseded_by"], old["status"]) == ([old["id"]], new["id"], "inactive")
    assert blank.get("memories", status="any", id=[old["id"]])["items"] == [old]


def test_a_fact_that_contradicts_a_pinned_one_waits_once_however_often_it_is_said(blank):
    tell(blank, fact("Mira is in gaol.", aspect="whereabouts"))
    (gaol,) = blank.get("memories")["items"]
    blank.client.patch(f"{blank.url}/memories/{gaol['id']}", json={"pinned": True})
    for _ in range(2):
        tell(blank, fact("Mira is free.", aspect="whereabouts"))
    (waiting,) = blank.get("memories", status="pending")["items"]
    assert (waiting["held"], waiting["supersedes"]) == ("contradicts_pinned", [gaol["id"]])


def test_a_superseded_fact_can_come_true_again_but_one_struck_out_stays_out(blank):
    for where in ("home", "away", "home"):
        tell(blank, fact(f"Mira is {where}.", aspect="whereabouts"))
    (home,) = blank.get("memories")["items"]
    assert home["text"] == "Mira is home."
    blank.client.patch(f"{blank.url}/memories/{home['id']}", json={"active": False})
    tell(blank, fact("Mira is home.", aspect="whereabouts"))
    assert blank.memories() == []


def test_a_correction_is_certain_and_leaves_no_repeat(blank):
    tell(blank, fact("Mira keeps the inn."), fact("Mira keeps the mill."))
    wrong = blank.get("memories")["items"][0]
    blank.client.patch(f"{blank.url}/memories/{wrong['id']}", json={"text": "Mira keeps the inn."})
    (kept,) = blank.get("memories")["items"]
    assert (kept["id"], kept["confidence"], kept["reason"]) == (wrong["id"], 1, "Corrected by a person.")
