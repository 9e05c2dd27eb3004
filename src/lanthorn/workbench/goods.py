"""Makes single lines of loot or shop stock (coins, valuables, supplies, SRD items) of about a given value."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache

from lanthorn.campaign.world.ledger import Goods
from lanthorn.campaign.world.money import GOLD, Money
from lanthorn.rules.dnd5e.content.items import Item, every_item
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.prose import upper_first
from lanthorn.workbench.generator import GeneratorContext
from lanthorn.workbench.random_tables import Genre, load_word_tables

# The SRD gives magic items no price. These are in copper, and a potion or a scroll is worth half.
_BY_RARITY = {"common": 10_000, "uncommon": 24_000, "rare": 200_000, "very rare": 900_000, "legendary": 3_000_000}
_COINS = (("Platinum", "pp", 1000), ("Gold", "gp", 100), ("Silver", "sp", 10), ("Copper", "cp", 1))
_FEWEST_COINS = 60
"""With so many of a coin, what is lost in rounding to it is under two parts in a hundred."""
_FINE_FROM = 1_000
_COFFER_FROM = 50_000
_NOT_LOOT = ("mounts-and-vehicles", "equipment-packs", "ammunition")
_CHOICE = 40


def make_line(name: str, qty: int, each: int, genre: Genre, notes: str = "") -> Goods:
    """A line whose pieces are each worth so many hundredths of the genre's currency."""
    if genre.currency == GOLD and each % 100:
        unit, size = ("sp", 10) if each % 10 == 0 else ("cp", 1)
        return Goods(name=name, qty=qty, est_value=str(each // size), currency=unit, notes=notes)
    return Goods(name=name, qty=qty, est_value=Money(each, "").amount, currency=genre.currency, notes=notes)


def make_coins(bench: GeneratorContext, worth: int, genre: Genre, beside: Iterable[Goods] = ()) -> Goods:
    """Make a line of money, in the largest coin that makes a heap and is not in a line `beside` it."""
    holders = genre.coffers if worth >= _COFFER_FROM * genre.rate else genre.containers
    holder = f"{bench.pick(('in', 'stuffed into', 'hidden in'))} {bench.pick(holders)}"
    if genre.currency != GOLD:
        return make_line(f"Cash, {holder}", 1, worth, genre)
    heaped = {line.currency for line in beside if line.is_money}
    fitting = (coin for coin in _COINS if worth // coin[2] >= _FEWEST_COINS and coin[1] not in heaped)
    metal, unit, size = next(fitting, _COINS[-1])
    return Goods(name=f"{metal} pieces, {holder}", qty=max(1, round(worth / size)), est_value="1", currency=unit)


def make_valuable(bench: GeneratorContext, worth: int, genre: Genre, beside: Iterable[Goods] = ()) -> Goods:
    """Make a trinket that is only for selling, with a distinguishing mark that no line `beside` it has."""
    seen = {line.notes for line in beside}
    marks = [mark for mark in load_word_tables().marks if mark not in seen] or load_word_tables().marks
    made_of = genre.fine if worth >= _FINE_FROM * genre.rate else genre.plain
    name = upper_first(f"{bench.pick(made_of)} {bench.pick(genre.things)}")
    return make_line(name, 1, round_value(worth), genre, bench.pick(marks))


def make_supplies(bench: GeneratorContext, worth: int, genre: Genre) -> Goods:
    """Make a line of useful supplies that no rule covers. It is never worth a great deal."""
    each = round_value(min(worth, 50 * genre.rate * bench.dice.draw(range(1, 7))))
    quality = bench.pick(("Fresh", "Stale", "Good", "Cheap", "Foreign", "Unopened"))
    return make_line(f"{quality} {bench.pick(genre.supplies)}", 1, each, genre)


def pick_srd_item(bench: GeneratorContext, worth: int, genre: Genre, *, is_magic: bool) -> Goods | None:
    """Pick one of the most valuable pieces of gear, or magic items, that are worth no more than `worth`."""
    affordable = [(price, item) for price, item in _catalog(is_magic=is_magic) if price <= worth]
    if not affordable:
        return None
    price, item = bench.pick([each for each in affordable if each[0] >= affordable[-_CHOICE:][0][0]])
    return make_line(item.name, 1, price, genre, f"{upper_first(_rarity(item))} magic item." if is_magic else "")


def gear_in(groups: Iterable[str]) -> list[tuple[int, Item]]:
    """The SRD's equipment of those groups, each with its price."""
    return [
        (it.cost_in_copper, it)
        for it in every_item()
        if it.id in SRD.equipment and it.cost_in_copper and SRD.equipment[it.id].group in groups
    ]


def make_stock_line(item: Item, bundles: int, genre: Genre) -> Goods:
    """A shop's line of SRD gear. It is priced by the piece, unless a piece costs less than a copper."""
    price, pieces = item.cost_in_copper or 0, item.pieces_per_price
    if price % pieces:
        return make_line(f"{item.name} ({pieces})", bundles, price, genre, f"Sold in bundles of {pieces}.")
    return make_line(item.name, bundles * pieces, price // pieces, genre)


def worth_of(item: Item) -> Fraction:
    """What one piece is worth in copper. A magic item with no price goes by its rarity, or else is legendary."""
    if item.cost_in_copper is None and (rarity := _rarity(item)):
        return Fraction(_BY_RARITY.get(rarity, _BY_RARITY["legendary"]), 2 if _is_used_up(item) else 1)
    return Fraction(item.cost_in_copper or 0, item.pieces_per_price)


def round_value(worth: int) -> int:
    """Round a value to two significant figures."""
    return max(1, round(worth, 2 - len(str(worth))))


@cache
def _catalog(*, is_magic: bool) -> list[tuple[int, Item]]:
    """Return SRD loot by price. Of magic weapons it has only swords and daggers, lest they crowd out the rest."""
    if not is_magic:
        groups = {item.group for item in SRD.equipment.values()}.difference(_NOT_LOOT)
        return sorted(gear_in(groups), key=lambda each: each[0])
    shaped = (it for it in every_item() if ":" not in it.id or it.id.endswith(("sword", "dagger")))
    found = [(int(worth_of(it)), it) for it in shaped if _rarity(it) in _BY_RARITY]
    return sorted(found, key=lambda each: each[0])


def _rarity(item: Item) -> str:
    magic = SRD.magic_items.get(item.id.partition(":")[0])
    return magic.rarity if magic and item.id not in SRD.equipment else ""


def _is_used_up(item: Item) -> bool:
    return item.id.startswith(("potion", "spell-scroll", "oil", "dust", "philter"))
