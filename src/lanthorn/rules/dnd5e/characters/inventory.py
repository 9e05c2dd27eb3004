"""A character's inventory and coins: prices, equipping and attuning. Each change returns a new build.

Spending what is not there is refused.
"""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from math import ceil, floor

from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.characters.legality import worn_as
from lanthorn.rules.dnd5e.content.items import Item, item_of
from lanthorn.rules.dnd5e.state.builds import CharacterBuild, Gear

ItemCounts = Mapping[str, int]


def format_coins(copper: int) -> str:
    """Format an amount of copper as coins, such as `12 gp 5 cp`."""
    counts = {"gp": copper // 100, "sp": copper // 10 % 10, "cp": copper % 10}
    return " ".join(f"{count:,} {coin}" for coin, count in counts.items() if count) or "0 cp"


def format_goods(build: CharacterBuild, goods: ItemCounts) -> str:
    """Format items and their counts, such as `Arrow x20, Dagger`."""
    names = ((item_of(key, build.homebrew).name, abs(count)) for key, count in goods.items())
    return ", ".join(f"{name} x{count}" if count > 1 else name for name, count in names)


def weight_of(item: Item, quantity: int) -> float:
    """Return the weight of that many of an item, in pounds."""
    return item.weight * quantity / (item.base.bundle if item.base else 1)


def price_of(build: CharacterBuild, goods: ItemCounts) -> int:
    """Return what it costs to buy these items, in copper, rounded up."""
    return ceil(sum(cost_of(item_of(key, build.homebrew)) * count for key, count in goods.items()))


def proceeds_of(build: CharacterBuild, goods: ItemCounts) -> int:
    """Return what these items sell for, in copper, rounded down."""
    return floor(sum(sale_price_of(item_of(key, build.homebrew)) * count for key, count in goods.items()))


def cost_of(item: Item) -> Fraction:
    """The list price of one piece, in copper."""
    if item.cost_in_copper is None:
        raise IllegalError(f"{item.name} has no list price. The game master can make that bargain as a grant.")
    return Fraction(item.cost_in_copper, item.pieces_per_price)


def sale_price_of(item: Item) -> Fraction:
    """What one piece fetches, in copper: its full value if it is treasure, and otherwise half of its cost."""
    return cost_of(item) if item.is_treasure else cost_of(item) / 2


def with_coins(build: CharacterBuild, change: int) -> CharacterBuild:
    """Return the build with copper added, or spent if `change` is negative."""
    if build.copper + change < 0:
        raise IllegalError(f"That takes {format_coins(-change)}, and the purse holds {format_coins(build.copper)}.")
    return replace(build, copper=build.copper + change)


def with_goods(build: CharacterBuild, changes: ItemCounts) -> CharacterBuild:
    """Return the build with items added, or removed for a negative count. A pack arrives as its contents."""
    lines = {line.item: line for line in build.gear}
    for key, change in changes.items():
        item = item_of(key, build.homebrew)
        for part, count in (item.base.contents if item.base and change > 0 else ()) or ((key, 1),):
            line = lines.get(part, Gear(part, 0))
            if line.quantity + change < 0:
                raise IllegalError(f"That takes {-change} of {item.name}, and the pack holds {line.quantity}.")
            lines[part] = replace(line, quantity=line.quantity + count * change)
    return replace(build, gear=tuple(line for line in lines.values() if line.quantity))


def without_goods(build: CharacterBuild, goods: ItemCounts) -> CharacterBuild:
    """Return the build with these items removed."""
    return with_goods(build, {key: -count for key, count in goods.items()})


def with_equipped(build: CharacterBuild, item_id: str, *, equipped: bool) -> CharacterBuild:
    """Equip or unequip an item. Putting on armour or a shield puts away the one in use."""
    _require_carried(build, item_id)
    place = worn_as(item_of(item_id, build.homebrew)) if equipped else None

    def changed(line: Gear) -> Gear:
        if line.item == item_id:
            return replace(line, equipped=equipped)
        return replace(line, equipped=False) if place and worn_as(item_of(line.item, build.homebrew)) == place else line

    return replace(build, gear=tuple(map(changed, build.gear)))


def with_attuned(build: CharacterBuild, item_id: str, *, attuned: bool) -> CharacterBuild:
    """Begin or end an attunement."""
    _require_carried(build, item_id)
    return replace(build, gear=tuple(replace(it, attuned=attuned) if it.item == item_id else it for it in build.gear))


def _require_carried(build: CharacterBuild, item_id: str) -> None:
    if all(line.item != item_id for line in build.gear):
        raise IllegalError(f"The character carries no {item_of(item_id, build.homebrew).name}.")
