import csv
import io
import random
from decimal import Decimal

import pytest

from lanthorn.campaign.world.ledger import Loot, fund_of
from lanthorn.commands.characters.heroes import heroes_of
from tests.support.driver import says, sent

pytestmark = pytest.mark.integration

COINS = {"name": "Silver pieces, in a sock", "qty": 101, "est_value": "1", "currency": "sp", "notes": ""}
COMB = {"name": "Jet comb", "qty": 3, "est_value": "12.5", "currency": "gp", "notes": "One of a set."}


def add(game, item, **more):
    return game.post("loot", **item, **more).json()["id"]


def build_of(game, hero):
    return heroes_of(game.state)[hero].build


def all_the_money(game):
    """Purses, the fund, and what unclaimed loot would fetch."""
    entries = game.state.game.ledger.values()
    loose = sum(it.worth.hundredths for it in entries if isinstance(it, Loot) and it.status == "party")
    return sum(hero.build.copper for hero in heroes_of(game.state).values()) + fund_of(entries)["gp"] + loose


@pytest.mark.parametrize("seed", range(3))
def test_no_coin_is_made_or_lost_by_any_split_claim_sale_or_rewind(party, seed):
    (game, ids), chance = party, random.Random(seed)
    coins, combs = (
        [add(game, COINS | {"qty": chance.randint(50, 999)}) for _ in range(3)],
        add(game, COMB | {"qty": 30}),
    )
    points, money = [game.row.last_sequence], all_the_money(game)
    deeds = [
        lambda: game.post(
            f"loot/{chance.choice(coins)}/claim", character_id=chance.choice(ids), qty=chance.randint(1, 200)
        ),
        lambda: game.post(f"loot/{chance.choice([*coins, combs])}/sell", qty=chance.randint(1, 40)),
        lambda: game.post("ledger/split", character_ids=chance.sample(ids, chance.randint(1, 3))),
        lambda: game.post("ledger/split", amount=f"{chance.randint(1, 500)} cp"),
        lambda: game.post("rewind", to_sequence=chance.choice(points)),
    ]
    statuses = []
    for _ in range(25):
        statuses.append(chance.choice(deeds)().status_code)
        points.append(game.row.last_sequence)
        assert all_the_money(game) == money
    assert {200} <= set(statuses) <= {200, 201, 404, 409, 422}


def test_a_split_is_exact_and_its_remainder_stays_in_the_fund(party):
    game, ids = party
    before = [build_of(game, hero).copper for hero in ids]
    game.post("ledger/gold", amount=10, reason="Reward")
    line = game.post("ledger/split").json()
    assert (list(line["shares"].values()), line["remainder"], line["running"]) == (["3.33"] * 3, "0.01", "0.01")
    assert [build_of(game, hero).copper for hero in ids] == [copper + 333 for copper in before]
    assert game.post("ledger/gold", amount="-1").status_code == 409


def test_experience_is_shared_with_its_remainder_shown(party):
    game, ids = party
    line = game.post("ledger/xp", xp=100, reason="The bridge").json()
    assert (line["remainder"], [build_of(game, hero).xp for hero in ids]) == ("1", [33] * 3)
    assert game.get("ledger")["totals"]["xp"] == 100


@pytest.mark.parametrize(
    ("name", "item"), [("longsword +1", "weapon-1:longsword"), ("Potion of Healing", "potion-of-healing")]
)
def test_claiming_an_srd_item_gives_the_real_thing(party, name, item):
    game, [hero, *_] = party
    game.post(f"loot/{add(game, {'name': name})}/claim", character_id=hero)
    assert item in [line.item for line in build_of(game, hero).gear]


def test_part_of_a_line_can_be_claimed_but_only_once(party):
    game, [hero, *_] = party
    combs = add(game, COMB)
    claimed = game.post(f"loot/{combs}/claim", character_id=hero, qty=2).json()
    assert build_of(game, hero).homebrew.items[claimed["id"]].name == "Jet comb"
    assert [(it["qty"], it["status"]) for it in game.get("loot")["items"]] == [(1, "party"), (2, "claimed")]
    assert game.post(f"loot/{claimed['id']}/sell").status_code == 409


def test_a_value_that_is_no_number_stays_as_typed_and_outside_the_totals(blank):
    add(blank, COMB)
    relic = add(blank, {"name": "Relic", "est_value": "priceless", "currency": "favours"})
    totals = blank.get("ledger")["totals"]
    assert (totals["held"], totals["unvalued"], blank.get("loot")["items"][1]["est_value"]) == (
        {"gp": "37.5"},
        1,
        "priceless",
    )
    assert blank.post(f"loot/{relic}/sell").status_code == 422
    blank.post(f"loot/{relic}/sell", price="40 gp")
    assert blank.get("ledger")["totals"]["fund"] == {"gp": "40"}


def test_hidden_loot_reaches_no_player_until_it_is_found(demo, client_for):
    player, session = client_for("player"), f"/api/sessions/{demo.row.open_session_id}"
    combs = add(demo, COMB, hidden=True)
    views = [
        f"{demo.url}/loot",
        f"{demo.url}/ledger",
        f"{demo.url}/ledger/export",
        f"{session}/snapshot",
        f"{session}/events",
    ]
    assert [view for view in views if "comb" in player.get(view).text or "37.5" in player.get(view).text] == []
    assert player.post(f"{demo.url}/loot/{combs}/claim", json={"character_id": "jory"}).status_code == 404
    demo.client.patch(f"{demo.url}/loot/{combs}", json={"hidden": False})
    assert player.post(f"{demo.url}/loot/{combs}/claim", json={"character_id": "jory"}).status_code == 200


def test_the_same_key_adds_one_entry(blank):
    for _ in range(2):
        blank.post("loot", {"Idempotency-Key": "line-1"}, **COMB)
        blank.post("lore", {"Idempotency-Key": "line-1"}, title="Jet comb", body="", entry_type="artifact")
    assert (blank.get("loot")["total"], blank.get("lore")["total"]) == (1, 1)


def test_no_cell_of_the_export_is_a_formula(party):
    game, _ = party
    add(game, {"name": "=SUM(A1)", "est_value": "+1", "currency": "@x", "notes": '\t-2+3",=cmd'})
    game.post("ledger/gold", amount=9, reason="-1")
    game.post("ledger/split")
    rows = list(csv.DictReader(io.StringIO(game.client.get(f"{game.url}/ledger/export").content.decode("utf-8-sig"))))
    risky = [cell for row in rows for cell in row.values() if cell.lstrip().startswith(("=", "+", "-", "@"))]
    assert ([Decimal(cell) for cell in risky], rows[0]["name"]) == ([-9], "'=SUM(A1)")


def test_lore_is_searched_and_the_dm_recalls_it_only_while_it_is_open(demo, client_for):
    def recalls():
        model = demo.use_model(says("Hm."))
        demo.say("Tell me of the Drowned Crown")
        return [it["text"] for it in sent(model.requests[0])["memories"] if "Crown" in it["text"]]

    entry = demo.post("lore", title="The Drowned Crown", body="It drips.", entry_type="Artifact").json()
    demo.post("lore", title="Eels", body="They guard a crown.")
    assert [it["title"] for it in demo.get("lore", query="crow")["items"]] == ["The Drowned Crown", "Eels"]
    assert demo.get("lore", entry_type="artifact")["total"] == 1
    demo.client.patch(f"{demo.url}/lore/{entry['id']}", json={"body": "# Cursed\nIt **weeps**\n[2 * 3](x) <tears>."})
    assert recalls() == ["The Drowned Crown (artifact): Cursed It weeps 2 * 3 <tears>."]
    demo.client.patch(f"{demo.url}/lore/{entry['id']}", json={"secret": True})
    assert (recalls(), client_for("player").get(f"{demo.url}/lore").json()["total"]) == ([], 1)
