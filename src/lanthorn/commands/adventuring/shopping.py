"""Buying at an adventure's shop, whose prices may be its own."""

from collections.abc import Mapping

from lanthorn.campaign.adventure.format import Shop
from lanthorn.commands.characters.downtime import describe_revision
from lanthorn.commands.characters.heroes import heroes_of, rebuild_hero, revise_hero
from lanthorn.commands.draft import Draft
from lanthorn.rules.dnd5e.characters.inventory import format_coins, format_goods, with_coins, with_goods
from lanthorn.rules.dnd5e.content.items import item_of


def price_at(shop: Shop, item_id: str) -> int:
    """Return a shop's price in copper for one item, or for its usual bundle."""
    own = shop.sells[item_id]
    return own if own is not None else item_of(item_id).cost_in_copper or 0


def total_price(shop: Shop, counts: Mapping[str, int]) -> int:
    """Give the price in copper of so many of each ware."""
    return sum(price_at(shop, item_id) * count for item_id, count in counts.items())


def buy(draft: Draft, actor: str, shop: Shop, counts: Mapping[str, int]) -> None:
    """Buy so many of each ware. Ammunition is counted in bundles."""
    hero, price = heroes_of(draft.state)[actor], total_price(shop, counts)
    goods = {item_id: count * item_of(item_id).pieces_per_price for item_id, count in counts.items()}
    build = with_goods(with_coins(hero.build, -price), goods)
    purchase = f"buys {format_goods(build, goods)} for {format_coins(price)}"
    revise_hero(draft, actor, describe_revision(rebuild_hero(hero, build), [purchase]), "system")
