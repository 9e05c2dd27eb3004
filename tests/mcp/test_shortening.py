import json
import random
import string

import pytest

from lanthorn.errors import InvalidError
from lanthorn.mcp.shortening import fits, shorten, show_part
from lanthorn.mcp.tokens import estimate_tokens

pytestmark = pytest.mark.unit

LONG = "The eels are restless tonight. " * 700
DOCUMENTS = {
    "long text": {"id": 1, "body": LONG},
    "a long list": {"items": list(range(3_000))},
    "many fields": {"state": {f"npc-{number}": {"name": "Mira"} for number in range(900)}},
    "many long fields": {"state": {f"a/~{number}": LONG[:900] for number in range(40)}},
    "long entries": {"items": [{"body": LONG, "tags": ["eel"] * 900}] * 2},
    "deep nesting": json.loads('{"a":' * 30 + json.dumps(LONG) + "}" * 30),
    "four bytes a character": {"body": "🐍" * 3_000},
    "escapes": {"body": '"\\\n\x01' * 1_500},
}


def completed(document, result, path=""):
    """What a client has once it has followed every note of a result."""
    value = result.get("part", {name: it for name, it in result.items() if name != "shortened"})
    assert fits(result)
    start = int(path.rpartition("/")[2][:-1]) if path.endswith(":") else 0
    base = path.rpartition("/")[0] if path.endswith(":") else path
    holder = [value]
    for later in result.get("shortened", {}).get("left_out", ()):
        parent, key = holder, 0
        for depth, step in enumerate(later.removeprefix(base).split("/")[1:-1]):
            parent = parent[key]
            name = step.replace("~1", "/").replace("~0", "~")
            key = int(step) - (0 if depth else start) if isinstance(parent, list) else name
        rest = completed(document, show_part(document, later, "Ask."), later)
        parent[key] = parent[key] | rest if isinstance(rest, dict) else parent[key] + rest
    return holder[0]


@pytest.mark.parametrize("document", DOCUMENTS.values(), ids=DOCUMENTS)
def test_following_every_note_gives_back_the_whole_with_nothing_lost_or_repeated(document):
    result = shorten(document, "Ask.", {})

    assert result["shortened"]["left_out"]
    assert completed(document, json.loads(json.dumps(result))) == document


def test_short_fields_are_kept_whole_beside_a_long_one():
    result = shorten({"body": LONG, "last_event_sequence": 7, "happened": ["Jory hits."]}, "Ask.", {})

    assert (result["last_event_sequence"], result["happened"]) == (7, ["Jory hits."])
    assert LONG.startswith(result["body"])
    assert len(result["body"]) > 8_000


def test_even_a_name_that_is_longer_than_the_bound_does_not_break_it():
    assert fits(shorten({"payload": {LONG: LONG}}, "Ask.", {}))
    assert fits(shorten({"payload": {LONG[:5_000]: {LONG[:5_000]: LONG}}}, "Ask.", {}))


def test_an_entry_of_a_list_is_found_by_its_id_or_its_index():
    sheet = {"spells": [{"id": "shield"}, {"id": "fireball", "level": 3}]}

    assert show_part(sheet, "/spells/fireball/level", "") == show_part(sheet, "/spells/1/level", "") == {"part": 3}


def test_a_path_that_leads_nowhere_is_refused_with_what_is_there():
    with pytest.raises(InvalidError, match=r"no 'gear' at that place\. It has spells"):
        show_part({"spells": []}, "/gear/rope", "")


def test_gibberish_is_estimated_at_more_tokens_than_english_of_its_length():
    gibberish = "".join(random.Random(1).choices(string.ascii_lowercase, k=len(LONG)))

    assert estimate_tokens(gibberish) > len(LONG) / 2 > estimate_tokens(LONG) > len(LONG) / 4
