"""Buying at an adventure's shop, whose prices may be its own."""

from lanthorn.campaign.adventure.format import Shop
from lanthorn.commands.downtime import told
from lanthorn.commands.draft import Draft
from lanthorn.commands.heroes import heroes_of, rebuilt, revise
from lanthorn.rules.dnd5e.characters.belongings import coins, listed, with_coins, with_goods
from lanthorn.rules.dnd5e.content.items import item_of


def price_at(shop: Shop, item_id: str) -> int:
    """In copper, for one of it or for its usual bundle."""
    own = shop.sells[item_id]
    return own if own is not None else item_of(item_id).cost_in_copper or 0


def bundle_of(item_id: str) -> dict[str, int]:
    """What a shop's price buys: one piece, or for ammunition the usual bundle."""
    base = item_of(item_id).base
    return {item_id: base.bundle if base else 1}


def buy(draft: Draft, actor: str, shop: Shop, item_id: str) -> None:
    """Buy one, or one bundle."""
    hero, goods, price = heroes_of(draft.state)[actor], bundle_of(item_id), price_at(shop, item_id)
    build = with_goods(with_coins(hero.build, -price), goods)
    revise(draft, actor, told(rebuilt(hero, build), [f"buys {listed(build, goods)} for {coins(price)}"]), "system")
