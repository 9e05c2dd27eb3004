from decimal import Decimal

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lanthorn.errors import ModelError
from lanthorn.rules.srd import SRD
from lanthorn.workbench.generators import loot_parcel
from lanthorn.workbench.random_tables import load_word_tables
from lanthorn.workbench.registry import load_generators
from tests.support.driver import sent

pytestmark = pytest.mark.integration

HOARD = {"source": "dragon hoard", "party_level": 5, "seed": 1}
SOURCES = [source.hints.split()[0] for source in load_word_tables().sources.values()]


def is_within_budget(parcel):
    return abs(Decimal(parcel["total"]) / Decimal(parcel["budget"]) - 1) <= Decimal("0.1")


@settings(max_examples=30, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    source=st.sampled_from([*SOURCES, "the moon"]),
    wealth=st.sampled_from([None, "destitute", "poor", "rich", "opulent"]),
    system=st.sampled_from([None, "Pathfinder", "space opera", "noir"]),
    seed=st.integers(0, 10**6),
)
def test_totals_keep_to_the_budget_and_rise_with_level(bench_with, source, wealth, system, seed):
    totals = []
    for level in range(1, 21):
        brief = loot_parcel.ParcelBrief(source=source, party_level=level, wealth=wealth, game_system=system)
        parcel = loot_parcel.make(bench_with(seed + level), brief)
        assert is_within_budget(parcel.model_dump())
        assert sum(item.worth.hundredths for item in parcel.items) == Decimal(parcel.total) * 100
        totals.append(Decimal(parcel.total))
    assert totals == sorted(set(totals))


def test_no_hoard_has_one_mark_or_one_kind_of_coin_twice(bench_with):
    for seed in range(40):
        items = loot_parcel.make(bench_with(seed), loot_parcel.ParcelBrief(**HOARD)).items
        telling = [item.currency if item.is_money else item.notes for item in items]
        telling = [each for each in telling if each and "magic item" not in each]
        assert len(telling) == len(set(telling))


def test_a_line_rerolled_alone_can_be_magic_and_keeps_to_the_budget(bench_with):
    first, *kept = loot_parcel.make(bench_with(1), loot_parcel.ParcelBrief(**HOARD)).items
    brief = loot_parcel.ParcelBrief(**HOARD, keep=kept, lines=1)
    parcels = [loot_parcel.make(bench_with(seed), brief) for seed in range(30)]
    assert all(is_within_budget(parcel.model_dump()) for parcel in parcels)
    assert first.notes in {parcel.items[-1].notes for parcel in parcels}


def test_a_parcel_has_exactly_its_five_fields_repeats_under_a_seed_and_changes_nothing(blank):
    first, again = (blank.generate("loot_parcel", **HOARD) for _ in range(2))
    assert {tuple(item) for item in first["output"]["items"]} == {("name", "qty", "est_value", "currency", "notes")}
    assert first["output"] == again["output"]
    assert [result["id"] for result in blank.get("workbench/results")["items"]] == [again["id"], first["id"]]
    assert blank.row.last_sequence == 0


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        ("Pickpocketed noble", "a rich person's effects"),
        ("a dragon's lair", "a hoard"),
        ("goblins' camp", "a band of raiders"),
    ],
)
def test_the_source_is_read_from_free_text(blank, source, kind):
    result = blank.generate("loot_parcel", source=source)
    assert (result["output"]["kind"], result["notices"]) == (kind, [])


def test_an_unfamiliar_source_says_what_was_assumed(blank):
    assert "assumed to be a hidden stash" in blank.generate("loot_parcel", source="the moon")["notices"][0]


def test_another_system_gets_its_own_goods_and_nothing_of_the_srds(client):
    created = client.post("/api/campaigns", json={"title": "Starship Down", "default_adapter_key": "fate"}).json()
    answer = client.post(f"/api/campaigns/{created['id']}/workbench/loot_parcel/generate", json=HOARD).json()
    srd = {item.name for item in (*SRD.equipment.values(), *SRD.magic_items.values())}
    assert {item["currency"] for item in answer["output"]["items"]} == {"credits"}
    assert srd.isdisjoint(item["name"] for item in answer["output"]["items"])


def test_locked_lines_stay_while_one_is_rerolled(blank):
    *kept, dropped = blank.generate("loot_parcel", **HOARD)["output"]["items"][::-1]
    parcel = blank.generate("loot_parcel", **HOARD | {"seed": 2}, keep=kept, lines=1)["output"]
    assert (parcel["items"][:-1], is_within_budget(parcel)) == (kept, True)
    assert parcel["items"][-1] != dropped


def test_an_edited_parcel_is_read_back_with_its_total_recounted(blank):
    made = blank.generate("loot_parcel", **HOARD)
    path = f"workbench/results/{made['id']}"
    items = [{"name": "Comb", "qty": 3, "est_value": "15 sp"}, {"name": "A true name", "est_value": "priceless"}]
    blank.client.patch(f"{blank.url}/{path}", json={"output": made["output"] | {"items": items}})
    assert blank.get(path)["output"]["total"] == "4.5"


@pytest.mark.parametrize("tool", [name for name in load_generators() if name != "balance_encounter"])
def test_twenty_results_in_a_row_repeat_no_name_or_flavour(blank, tool):
    generator, body = load_generators()[tool], {"source": "dragon hoard"} if tool == "loot_parcel" else {}
    results = [generator.output.model_validate(blank.generate(tool, **body)["output"]) for _ in range(20)]
    names = [name for result in results for name in set(generator.names(result))]
    assert len(names) == len(set(names)) >= 40


def test_a_models_loose_json_is_read_and_held_to_the_budget(blank):
    items = [
        {"name": "Scorched crown", "qty": "2x", "est_value": "1,200 gp"},
        {"name": "3x Dragon scale", "value": 90_000, "notes": "Warm."},
        {"name": "A true name", "est_value": "priceless"},
        {"qty": 4},
    ]
    model = blank.use_model({"flavour": "It glitters.", "items": items})
    result = blank.generate("loot_parcel", **HOARD)
    parcel = result["output"]
    assert [(item["name"], item["qty"]) for item in parcel["items"]] == [
        ("Scorched crown", 2),
        ("Dragon scale", 3),
        ("A true name", 1),
    ]
    assert (parcel["flavor"], parcel["items"][2]["est_value"], is_within_budget(parcel)) == (
        "It glitters.",
        "priceless",
        True,
    )
    assert (sent(model.requests[0])["source"], "scaled" in result["notices"][0]) == ("dragon hoard", True)


@pytest.mark.parametrize(
    "reply",
    [
        {"items": []},
        {"items": [{"name": "Nothing", "est_value": "priceless"}]},
        {
            "items": [
                {"name": "Gem", "est_value": 3200},
                {"name": "Bond", "est_value": "9,000,000", "currency": "ducats"},
            ]
        },
        ModelError("Down.", code="model_unreachable"),
    ],
)
def test_when_the_model_fails_the_tables_parcel_stands_and_says_so(blank, reply):
    plain = blank.generate("loot_parcel", **HOARD)["output"]
    blank.use_model(reply, reply)
    result = blank.generate("loot_parcel", **HOARD)
    assert (result["output"], "tables' own result stands" in result["notices"][-1]) == (plain, True)


@pytest.mark.parametrize(
    ("tool", "body", "status", "words"),
    [
        ("loot_parcel", {"source": "  "}, 422, "source"),
        ("loot_parcel", {"source": "tomb", "party_level": 21}, 422, "party_level"),
        ("loot_parcel", {"source": "tomb", "party_level": 0}, 422, "party_level"),
        ("weather", {}, 404, "loot_parcel"),
    ],
)
def test_bad_input_is_refused_clearly_and_a_player_is_refused_first(blank, client_for, tool, body, status, words):
    refused = blank.post(f"workbench/{tool}/generate", **body)
    assert (refused.status_code, words in refused.json()["detail"]) == (status, True)
    assert client_for("player").post(f"{blank.url}/workbench/{tool}/generate", json=body).status_code == 403


def test_an_edited_npc_is_made_canon_once_and_their_secret_stays_secret(blank, client_for):
    session = blank.post("sessions", title="One").json()["id"]
    result = blank.generate("npc", role="innkeeper")
    edited = result["output"] | {"name": "Mira"}
    assert (
        blank.client.patch(f"{blank.url}/workbench/results/{result['id']}", json={"output": edited}).status_code == 200
    )
    for _ in range(2):
        blank.post(f"workbench/results/{result['id']}/canon")
    seen = client_for("player").get(f"/api/sessions/{session}/snapshot").json()["state"]
    assert ([npc["name"] for npc in seen["npcs"].values()], seen["notes"]) == (["Mira"], {})
    [note] = blank.state.entries("notes")
    assert "Mira" in note["text"]
    assert result["output"]["name"] not in note["text"]


def test_an_npc_made_canon_before_any_session_is_in_the_campaigns_snapshot(blank, client_for):
    result = blank.generate("npc")
    blank.post(f"workbench/results/{result['id']}/canon")
    seen = client_for("player").get(f"{blank.url}/snapshot").json()["state"]
    assert ([npc["name"] for npc in seen["npcs"].values()], seen["notes"]) == ([result["output"]["name"]], {})
    assert (blank.row.open_session_id, len(blank.get("snapshot")["state"]["notes"])) == (None, 1)


def test_a_shop_becomes_a_place_with_a_keeper(blank):
    result = blank.generate("shop", kind="blacksmith")
    place, keeper = blank.post(f"workbench/results/{result['id']}/canon").json()["entry_ids"]
    assert result["output"]["kind"] == "smith"
    assert len(blank.state.entry("locations", place)["stock"]) == 8
    assert blank.state.entry("npcs", keeper)["name"] == result["output"]["keeper"]
