"""The shop generator: a shop, its keeper and its stock."""

from pydantic import BaseModel

from lanthorn import limits
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.world.ledger import Goods
from lanthorn.rules.dice import shuffled
from lanthorn.schema import Text, Title
from lanthorn.text import content_stems
from lanthorn.workbench import goods
from lanthorn.workbench.generator import AskModel, Generator, GeneratorContext, ModelAssistedInput
from lanthorn.workbench.random_tables import Genre, genre_of, load_word_tables, pick_person
from lanthorn.workbench.replies import text_in

_LINES = 8
_ALSO_CALLED = {
    "smith": "blacksmith weapon weaponsmith armor armour armorer armourer forge",
    "bowyer": "fletcher bow archery",
    "tools": "tool craft artisan hardware",
    "music": "instrument games toy",
    "magic": "arcane alchemist apothecary potion wizard temple curiosity",
    "general": "store chandler chandlery goods supplies outfitter",
}


class ShopBrief(ModelAssistedInput):
    """What sort of shop."""

    kind: Title | None = None
    """In 5e: `general`, `smith`, `bowyer`, `tools`, `music` or `magic`, or words like them."""
    game_system: Title | None = None


class GeneratedShop(BaseModel, frozen=True):
    """`stock` is at the prices asked."""

    name: Title
    kind: Title
    keeper: Title
    keeper_summary: Text
    flavor: Text
    stock: list[Goods]


def make(bench: GeneratorContext, brief: ShopBrief) -> GeneratedShop:
    """Generate a shop. In 5e the stock is the SRD's, at its prices."""
    words, (genre, has_srd) = load_word_tables(), genre_of(bench, brief.game_system)
    kind = _kind_of(bench, brief.kind, genre) if has_srd else brief.kind or "general"
    return GeneratedShop(
        name=f"The {bench.pick(words.signs[0])} {bench.pick(words.signs[1])}",
        kind=kind,
        keeper=pick_person(bench)[0],
        keeper_summary=f"Has {bench.pick(words.looks)}, and {bench.pick(words.manners)}.",
        flavor=f"{bench.pick(words.premises)} {bench.pick(words.oddities)}",
        stock=list(
            {item.name: item for item in (_srd_stock(bench, kind, genre) if has_srd else _stock(bench, genre))}.values()
        ),
    )


def _kind_of(bench: GeneratorContext, asked: str | None, genre: Genre) -> str:
    if asked is None:
        return bench.pick(list(genre.shops))
    said = set(content_stems(asked))
    if kind := next((key for key, words in _ALSO_CALLED.items() if said & set(content_stems(f"{key} {words}"))), None):
        return kind
    bench.notices.append("That kind of shop is unfamiliar, so it was assumed to be a general store.")
    return "general"


def _srd_stock(bench: GeneratorContext, kind: str, genre: Genre) -> list[Goods]:
    shelves = shuffled(goods.gear_in(genre.shops[kind]), bench.dice)[:_LINES]
    plain = [goods.make_stock_line(item, bench.dice.draw(range(1, 7)), genre) for _, item in shelves]
    most = 12_000 * bench.party_level**2
    rare = [goods.pick_srd_item(bench, most, genre, is_magic=True) for _ in range(3 if kind == "magic" else 0)]
    return [*filter(None, rare), *plain]


def _stock(bench: GeneratorContext, genre: Genre) -> list[Goods]:
    fancy = (goods.make_valuable(bench, genre.rate * bench.dice.draw(range(100, 3000)), genre) for _ in range(3))
    return [*(goods.make_supplies(bench, 300 * genre.rate, genre) for _ in range(_LINES - 3)), *fancy]


def embellish(bench: GeneratorContext, _brief: ShopBrief, shop: GeneratedShop, ask: AskModel) -> GeneratedShop:
    """The model fits its words to the campaign, and leaves the stock alone."""
    reply = ask("fitting", {"campaign": bench.campaign, "draft": shop.model_dump(exclude={"stock"})})
    told = {key: text_in(reply, key, length=limits.TITLE) for key in ("name", "keeper")}
    told |= {key: text_in(reply, key) for key in ("flavor", "keeper_summary")}
    return shop.model_copy(update={key: text for key, text in told.items() if text})


def canon(shop: GeneratedShop, shop_id: str) -> list[StoryEvent]:
    """Return the events that add the shop, as a place, and its keeper to the campaign."""
    stock = [f"{item.name}: {item.est_value} {item.currency}" for item in shop.stock]
    keeper = {"name": shop.keeper, "summary": f"Keeps {shop.name}. {shop.keeper_summary}", "location_id": shop_id}
    place = {"name": shop.name, "summary": shop.flavor, "stock": stock}
    return [
        StoryEvent("location.upserted", {"location_id": shop_id, **place}),
        StoryEvent("npc.upserted", {"npc_id": f"{shop_id}-keeper", **keeper}),
    ]


GENERATOR = Generator(
    description="Make a shop with a keeper and priced stock.",
    brief=ShopBrief,
    output=GeneratedShop,
    make=make,
    names=lambda shop: (shop.name, shop.keeper, shop.flavor),
    embellish=embellish,
    canon=canon,
)
