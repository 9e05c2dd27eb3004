"""What coins, ammunition and art objects are worth, wherever they change hands."""

import pytest

from lanthorn.campaign.events.ledger_and_lore import LedgerWritten
from lanthorn.campaign.world.ledger import Goods, Loot
from lanthorn.commands.characters.heroes import heroes_of
from lanthorn.operations.core.access import owner
from lanthorn.operations.core.commit import commit, open_draft
from lanthorn.workbench.generators import shop
from lanthorn.workbench.replies import goods_in
from tests.support.driver import Game
from tests.support.story import ok

pytestmark = pytest.mark.integration


def build_of(game, hero):
    return heroes_of(game.state)[hero].build


def claim(game, hero, **goods):
    """Enter loot and give it to a hero, and say how much copper and which items they gained."""
    before = build_of(game, hero)
    ok(game.post(f"loot/{ok(game.post('loot', **goods))['id']}/claim", character_id=hero))
    after, had = build_of(game, hero), {line.item: line.quantity for line in before.gear}
    gained = {it.item: more for it in after.gear if (more := it.quantity - had.get(it.item, 0))}
    return after.copper - before.copper, gained


def sell(game, hero, item, count=1):
    before = build_of(game, hero).copper
    return ok(game.post(f"characters/{hero}/trade", sell={item: count}))["sheet"]["copper"] - before


@pytest.mark.parametrize(
    ("name", "qty", "value", "currency", "copper"),
    [
        ("Silver pieces", 300, "1", "gp", 3_000),
        ("Silver pieces", 300, "1", "", 3_000),
        ("Silver pieces in a sock", 300, "", "", 3_000),
        ("Silver", 1, "300", "", 3_000),
        ("Silver pieces", 1, "30", "gp", 3_000),
        ("300 sp", 1, "", "", 3_000),
        ("Gold", 1, "50", "gp", 5_000),
        ("gold", 50, "", "", 5_000),
        ("Platinum coins", 2, "1 gp", "", 2_000),
        ("Coins", 1, "12", "", 1_200),
    ],
)
def test_coins_go_into_the_purse_at_their_face_value(party, name, qty, value, currency, copper):
    game, [hero, *_] = party
    line = {"name": name, "qty": qty, "est_value": value, "currency": currency, "default_currency": "gp"}
    assert claim(game, hero, **line) == (copper, {})


@pytest.mark.parametrize("name", ["Gold ring", "Silver-chased comb", "Cashmere shawl", "Coin purse"])
def test_a_thing_made_of_a_metal_is_not_money(name):
    goods = Goods(name=name, est_value="25", currency="gp")
    assert (goods.is_money, goods.at_face_value()) == (False, goods)


def test_silver_that_was_stored_at_a_gold_piece_each_is_listed_and_banked_as_silver(blank):
    caller = owner(blank.runtime)
    with blank.runtime.database.write() as connection:
        draft = open_draft(blank.runtime, connection, blank.row)
        draft.stage(LedgerWritten(Loot(id="old", name="Silver pieces", qty=300, est_value="1", currency="gp")))
        commit(connection, caller, draft)
    assert blank.get("ledger")["totals"]["held"] == {"gp": "30"}
    ok(blank.post("loot/old/sell"))
    assert blank.get("ledger")["totals"]["fund"] == {"gp": "30"}


def test_a_models_silver_pieces_are_worth_a_silver_piece_each():
    [coins] = goods_in({"items": [{"name": "Silver pieces", "qty": 300, "est_value": 1}]}, "gp")
    assert str(coins.worth) == "30 gp"


def test_a_shop_asks_the_srds_price_for_each_piece_of_ammunition(bench_with):
    shops = (shop.make(bench_with(seed), shop.ShopBrief(kind="bowyer")) for seed in range(12))
    prices = {item.name: f"{item.est_value} {item.currency}" for made in shops for item in made.stock}
    wanted = {"Arrow": "5 cp", "Crossbow bolt": "5 cp", "Blowgun needle": "2 cp", "Sling bullet (20)": "4 cp"}
    assert wanted.items() <= prices.items()


@pytest.mark.parametrize(("name", "items"), [("Sling bullet (20)", {"sling-bullet": 40}), ("Arrows", {"arrow": 2})])
def test_claimed_ammunition_is_the_real_thing_by_the_piece(party, name, items):
    game, [hero, *_] = party
    assert claim(game, hero, name=name, qty=2, est_value="4 cp") == (0, items)


@pytest.mark.parametrize("name", ["Jade idol", "Signet ring"])
def test_an_art_object_sells_for_its_full_value_however_it_was_come_by(party, name):
    game, [hero, other, _] = party
    [item] = claim(game, hero, name=name, est_value="250 gp")[1]
    ok(game.post(f"characters/{other}/grants", story_items=[{"name": name, "value_copper": 25_000}]))
    assert sell(game, hero, item) == sell(game, other, build_of(game, other).gear[-1].item) == 25_000


def test_the_sheet_says_what_a_sale_will_fetch_and_equipment_fetches_half(party):
    game, [hero, *_] = party
    own = {"hook": {"name": "Hook", "cost_in_copper": 200, "treasure": False}}
    own["barb"] = {"name": "Barbed arrow", "base": "arrow", "cost_in_copper": 100}
    ok(game.client.patch(f"{game.url}/characters/{hero}", json={"homebrew": {"items": own}}))
    counts = {"hook": 1, "barb": 2, "sling-bullet": 30, "longsword": 1}
    gear = ok(game.post(f"characters/{hero}/grants", items=counts))["character"]["sheet"]["gear"]
    shown = {it["id"]: it["sale_copper"] * counts[it["id"]] // it["sale_pieces"] for it in gear if it["id"] in counts}
    fetched = {item: sell(game, hero, item, count) for item, count in counts.items()}
    assert shown == fetched == {"hook": 100, "barb": 100, "sling-bullet": 3, "longsword": 750}


def test_a_hero_carried_to_a_second_campaign_keeps_their_treasure(client, runtime):
    def campaign_with(**recruit):
        body = {"title": "Carried", "default_adapter_key": "dnd5e_srd"}
        game = Game(client, runtime, ok(client.post("/api/campaigns", json=body))["id"])
        return game, ok(game.post("characters", **recruit))["id"]

    first, hero = campaign_with(class_id="fighter")
    claim(first, hero, name="Jade idol", est_value="250 gp")
    ok(first.post(f"characters/{hero}/grants", story_items=[{"name": "Letter", "description": "From home."}]))
    second, hero = campaign_with(character_id=ok(first.post(f"characters/{hero}/copy"))["id"])
    claim(second, hero, name="Tin cup", est_value="1 cp")
    ok(second.post(f"characters/{hero}/grants", story_items=[{"name": "Letter", "description": "A threat."}]))

    assert list(first.state.game.ledger) == list(second.state.game.ledger)
    build = build_of(second, hero)
    own = [(build.homebrew.items[line.item], line.quantity) for line in build.gear[-4:]]
    assert [(rule.name, rule.text, rule.cost_in_copper, count) for rule, count in own] == [
        ("Jade idol", "", 25_000, 1),
        ("Letter", "From home.", 0, 1),
        ("Tin cup", "", 1, 1),
        ("Letter", "A threat.", 0, 1),
    ]
