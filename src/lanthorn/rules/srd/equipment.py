"""Builds the SRD's weapon, armour, gear and magic item records from the source rows."""

from typing import Any

from lanthorn.rules.srd.prose import join_lines, kebab, label_line
from lanthorn.rules.srd.records import Armor, Damage, Equipment, MagicItem, Range, Weapon
from lanthorn.rules.srd.source import Row, ids

_COPPER = {"cp": 1, "sp": 10, "ep": 50, "gp": 100, "pp": 1_000}


def build_equipment(row: Row) -> Equipment:
    """A weapon, a piece of armour, or plain gear."""
    if "weapon_category" in row:
        return _weapon(row)
    if "armor_category" in row:
        return _armor(row)
    return Equipment(**_common(row, _gear_facts(row)))


def build_magic_item(row: Row, parent_id: str | None) -> MagicItem:
    """A magic item, or one variety of the item `parent_id`."""
    return MagicItem(
        id=row["index"],
        name=row["name"],
        text=join_lines(row["desc"]),
        category=row["equipment_category"]["index"],
        rarity=row["rarity"]["name"].lower(),
        requires_attunement="requires attunement" in row["desc"][0].lower(),
        parent_id=parent_id,
    )


def _common(row: Row, facts: list[str]) -> dict[str, Any]:
    cost, weight = row["cost"], row.get("weight", 0)
    bundle = f" for {row['quantity']}" if row.get("quantity", 1) > 1 else ""
    price = [f"Cost: {cost['quantity']:,} {cost['unit']}{bundle}", f"Weight: {weight:g} lb" if weight else ""]
    summary = ". ".join(filter(None, facts + price)) + "."
    return {
        "id": row["index"],
        "name": row["name"],
        "text": join_lines([summary, *row.get("desc", ()), *row.get("special", ())]),
        "cost_in_copper": cost["quantity"] * _COPPER[cost["unit"]],
        "weight": float(weight),
        "group": _group(row),
        "bundle": row.get("quantity", 1),
        "contents": tuple((part["item"]["index"], part["quantity"]) for part in row.get("contents", ())),
    }


def _group(row: Row) -> str:
    """Return an item's group, such as `martial-melee`, `musical-instrument` or `holy-symbols`."""
    kind = row.get("gear_category") or row["equipment_category"]
    return kebab(row.get("category_range") or row.get("tool_category") or kind["index"])


def _weapon(row: Row) -> Weapon:
    # The source files "monk weapon" as a property, which the book does not.
    properties = frozenset(ids(row["properties"])) - {"monk"}
    is_melee = row["weapon_range"] == "Melee"
    feet = row.get("throw_range") if is_melee else row["range"]
    damage, two_handed = _damage(row.get("damage")), _damage(row.get("two_handed_damage"))
    facts = [
        f"{row['category_range'].capitalize()} weapon",
        f"Damage: {damage.dice} {damage.type}" if damage else "",
        f"With two hands: {two_handed.dice}" if two_handed else "",
        f"Range: {feet['normal']}/{feet['long']} feet" if feet else "",
        label_line("Properties", sorted(properties)),
    ]
    return Weapon(
        **_common(row, facts),
        category=row["weapon_category"].lower(),
        damage=damage,
        two_handed_damage=two_handed,
        reach=(10 if "reach" in properties else 5) if is_melee else None,
        range=Range(feet["normal"], feet["long"]) if feet else None,
        properties=properties,
    )


def _damage(entry: Row | None) -> Damage | None:
    return Damage(entry["damage_dice"], entry["damage_type"]["index"]) if entry else None


def _armor(row: Row) -> Armor:
    category, protection = row["armor_category"].lower(), row["armor_class"]
    max_dexterity = protection.get("max_bonus") if protection["dex_bonus"] else 0
    dexterity = {None: " + Dex modifier", 0: ""}.get(max_dexterity, f" + Dex modifier (max {max_dexterity})")
    facts = [
        "Shield" if category == "shield" else f"{category.title()} armor",
        f"Armor Class: {'+' if category == 'shield' else ''}{protection['base']}{dexterity}",
        f"Strength: {row['str_minimum']}" if row["str_minimum"] else "",
        "Stealth: disadvantage" if row["stealth_disadvantage"] else "",
    ]
    return Armor(
        **_common(row, facts),
        category=category,
        armor_class=protection["base"],
        max_dexterity=max_dexterity,
        min_strength=row["str_minimum"],
        stealth_disadvantage=row["stealth_disadvantage"],
    )


def _gear_facts(row: Row) -> list[str]:
    speed = row.get("speed")
    return [
        row["equipment_category"]["name"].capitalize(),
        label_line("Contents", map(_name_with_count, row.get("contents", ())), separator="; "),
        f"Speed: {speed['quantity']:g} {speed['unit']}" if speed else "",
        label_line("Carrying capacity", [row.get("capacity", "").rstrip(".")]),
    ]


def _name_with_count(part: Row) -> str:
    name: str = part["item"]["name"]
    return f"{name} x{part['quantity']}" if part["quantity"] > 1 else name
