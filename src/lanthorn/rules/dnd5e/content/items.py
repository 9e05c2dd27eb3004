"""Anything that can be carried: the SRD's equipment and magic items, and a character's own."""

from dataclasses import dataclass
from functools import cache

from lanthorn.errors import InvalidError
from lanthorn.rules.dnd5e.content.features import require_record
from lanthorn.rules.dnd5e.content.files import load_entries
from lanthorn.rules.dnd5e.vocabulary.records import Homebrew, ItemRule
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.records import Equipment, Weapon


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    """An item with its rule. `base` is the plain equipment that it is, or is a kind of."""

    id: str
    name: str
    text: str
    weight: float
    cost_in_copper: int | None
    base: Equipment | None
    rule: ItemRule

    @property
    def pieces_per_price(self) -> int:
        """How many pieces its cost buys. The SRD prices ammunition by the bundle."""
        return self.base.bundle if self.base and self.base.id == self.id else 1

    @property
    def is_treasure(self) -> bool:
        """Whether it keeps its full value when it is sold. Equipment fetches half."""
        rule = self.rule
        has_rules = self.base or rule.effect or rule.bonus or rule.consumable or rule.attunement or rule.tags
        return not has_rules if rule.treasure is None else rule.treasure


def item_of(item_id: str, homebrew: Homebrew | None = None) -> Item:
    """An item by id. `weapon-1:longsword` is the magic item before the colon, in the shape of the gear after it."""
    kind, _, base_id = item_id.partition(":")
    if homebrew and kind in homebrew.items:
        return _item(item_id, homebrew.items[kind], base_id)
    return _srd_item(item_id)


@cache
def every_item() -> tuple[Item, ...]:
    """Return the SRD's equipment, magic items and +1 to +3 weapons, without entries that are only headings."""
    headings = {item.parent_id for item in SRD.magic_items.values()}.difference(load_entries("items"))
    weapons = [key for key, it in SRD.equipment.items() if isinstance(it, Weapon)]
    shaped = [f"weapon-{plus}:{key}" for plus in (1, 2, 3) for key in weapons]
    magic = [key for key in SRD.magic_items if key not in headings and not key.startswith(("weapon-", "armor-"))]
    return tuple(map(_srd_item, (*magic, *shaped, *SRD.equipment)))


@cache
def _srd_item(item_id: str) -> Item:
    kind, _, base_id = item_id.partition(":")
    written = load_entries("items").get(kind, {})
    if kind in SRD.equipment and not base_id:
        return _item(item_id, ItemRule.model_validate(written), kind)
    if kind not in SRD.magic_items:
        raise InvalidError(f"The SRD has no equipment {item_id!r}.")
    magic = SRD.magic_items[kind]
    heading = {"name": magic.name, "text": magic.text, "attunement": magic.requires_attunement, "tags": "magical"}
    return _item(item_id, ItemRule.model_validate(heading | written), base_id)


def _item(item_id: str, rule: ItemRule, base_id: str) -> Item:
    base = require_record(SRD.equipment, base_id or rule.base or "", "equipment") if base_id or rule.base else None
    name = rule.name or (base.name if base else item_id)
    if base and ":" in item_id:
        name = f"{base.name} +{rule.bonus}" if name.endswith(f"+{rule.bonus}") else f"{name} ({base.name.lower()})"
    is_plain = base is not None and base.id == item_id
    return Item(
        id=item_id,
        name=name,
        text=rule.text or (base.text if base else ""),
        weight=rule.weight if rule.weight is not None else base.weight if base else 0,
        cost_in_copper=base.cost_in_copper if base and is_plain else rule.cost_in_copper,
        base=base,
        rule=rule,
    )
