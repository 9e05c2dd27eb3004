"""Assembles an SRD monster's stat block: attacks, traits, actions, legendary actions and Multiattack."""

import math
import re
from collections.abc import Iterator
from dataclasses import asdict
from functools import cache

from lanthorn.rules.dnd5e.content.bestiary.entries import RawRule, entry_key, rule_for
from lanthorn.rules.dnd5e.content.bestiary.spellcasting import find_spell_immunities, parse_spellcasting
from lanthorn.rules.dnd5e.content.features import require_record
from lanthorn.rules.dnd5e.vocabulary.records import StatBlock
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.corrections import corrected_rows
from lanthorn.rules.srd.monsters import multiattack_names
from lanthorn.rules.srd.records import Monster, MonsterAction, MonsterAttack, Record
from lanthorn.rules.srd.source import Row
from lanthorn.rules.srd.stat_block import format_usage, worn_armor
from lanthorn.rules.terms import Ability, modifier

_COPIED = (
    "name", "size", "armor_class", "hit_points", "speeds", "scores", "saves", "skills", "senses", "resistances",
    "vulnerabilities", "immunities", "challenge_rating", "xp",
)  # fmt: skip
_LEGENDARY_ACTIONS = 3
_NOT_AUTOMATED: RawRule = {"use": {}}
"""A power with no steps shows its text and asks for a ruling."""


@cache
def stat_block(monster_id: str) -> StatBlock:
    """Return the stat block of an SRD monster."""
    monster = require_record(SRD.monsters, monster_id, "monster")
    attacks: dict[str, RawRule] = {}
    features = dict(_traits(monster)) | _armor(monster)
    for action in monster.actions:
        if action.attack:
            own, trait = _attacks(monster, action, action.attack)
            attacks |= own
            features |= {f"{action.id}-rider": {"name": action.name, "text": action.text, **trait}} if trait else {}
        elif action.id != "multiattack":
            features[action.id] = _action(monster, action)
    features |= {each.id: _action(monster, each) for each in monster.reactions}
    features |= {each.id: _legendary_action(monster, each) for each in monster.legendary_actions}
    return StatBlock.model_validate(
        {
            **{name: getattr(monster, name) for name in _COPIED},
            "type": "beast" if monster.type.startswith("swarm") else monster.type,
            "condition_immunities": sorted(monster.condition_immunities),
            "attacks": attacks,
            "multiattack": _routines(monster),
            "features": features,
            "legendary_actions": _LEGENDARY_ACTIONS if monster.legendary_actions else 0,
        }
    )


@cache
def _rows() -> dict[str, Row]:
    return {row["index"]: row for row in corrected_rows("monsters")}


def _feature(entry: Record, rule: RawRule, limit: str = "") -> RawRule:
    return {"name": entry.name, "text": entry.text, **_uses(limit), **rule}


def _uses(limit: str) -> RawRule:
    """The pool behind `3/Day`, `Recharge 5-6` or `Recharges after a Short or Long Rest`."""
    if not limit:
        return {}
    if limit.endswith("/Day"):
        return {"uses": {"count": int(limit.removesuffix("/Day"))}}
    face = re.search(r"\d", limit)
    return {"uses": {"recharge": int(face[0]) if face else "short"}}


def _traits(monster: Monster) -> Iterator[tuple[str, RawRule]]:
    row = _rows()[monster.id]
    for trait, source in zip(monster.traits, row.get("special_abilities", ()), strict=True):
        if "spellcasting" in source:
            yield trait.id, _feature(trait, parse_spellcasting(source["spellcasting"]))
            continue
        rule = rule_for(monster, "traits", trait.name, trait.text) or {}
        if spells := find_spell_immunities(trait.text, row):
            rule["ignores"] = spells
        yield trait.id, _feature(trait, rule, format_usage(source))


def _armor(monster: Monster) -> dict[str, RawRule]:
    """Return a feature for the armour that a monster wears, for spells that ask. Its AC already counts it."""
    suits = [each for each in worn_armor(_rows()[monster.id]).get("armor", ()) if each["index"] != "shield"]
    if not suits:
        return {}
    is_metal = not re.search("leather|hide|padded", suits[0]["index"])
    outfit = ["armored", *(["metal-armor"] if is_metal else [])]
    return {"armor": {"name": suits[0]["name"], "quiet": True, "counts_as": outfit}}


def _action(monster: Monster, action: MonsterAction) -> RawRule:
    rule = _breaths(monster, action) if action.id == "breath-weapons" else None
    rule = rule or rule_for(monster, "actions", action.name, action.text) or _NOT_AUTOMATED
    return _feature(action, rule, action.usage)


def _breaths(monster: Monster, action: MonsterAction) -> RawRule:
    """Split Breath Weapons into one power for each breath. They share one recharge."""
    breaths = re.findall(r"^(\w+ Breath)\. (.+)$", action.text, re.MULTILINE)
    rules = {name: rule_for(monster, "actions", name, text) or _NOT_AUTOMATED for name, text in breaths}
    return {"powers": {entry_key(name): {"name": name, **rule["use"]} for name, rule in rules.items()}}


def _legendary_action(monster: Monster, action: MonsterAction) -> RawRule:
    rule = rule_for(monster, "legendary", action.name, action.text)
    rule = rule or rule_for(monster, "actions", action.name, action.text) or _NOT_AUTOMATED
    if borrowed := rule.pop("as", None):
        original = next(each for each in monster.actions if each.id == borrowed)
        rule = _with_option(_action(monster, original), rule)
    price = re.search(r"Costs (\d)", action.name)
    use = {**rule["use"], "cost": "legendary", "price": int(price[1]) if price else 1}
    return _feature(action, {**rule, "use": use})


def _with_option(original: RawRule, rule: RawRule) -> RawRule:
    """A legendary action that is another action of the monster's, or a choice between its own steps and that."""
    use = original["use"]
    if "use" in rule:
        own = rule["use"]
        reached = {"provided": {"other": use.get("only", {})}, "then": use["steps"]}
        use = {"range": max(own["range"], use["range"]), "tags": use.get("tags", ())}
        use["options"] = {"attack": own["steps"], entry_key(original["name"]): [reached]}
    return {"use": use, "partial": original.get("partial", "")}


def _attacks(monster: Monster, action: MonsterAction, attack: MonsterAttack) -> tuple[dict[str, RawRule], RawRule]:
    """The attack with any `variant` of it, and the `trait` that holds what its rider does between hits."""
    numbers = {name: value for name, value in asdict(attack).items() if name not in ("is_spell", "rider")}
    unwritten: RawRule = {"hit": [{"ruling": attack.rider}]} if attack.rider else {}
    rider = rule_for(monster, "riders", action.name, attack.rider) or unwritten
    trait, variant = rider.pop("trait", {}), rider.pop("variant", None)
    if left_over := rider.pop("partial", None):
        trait["partial"] = left_over
    rule = _feature(action, {**numbers, "tags": _tags(monster, attack), **_targets(action.text), **rider}, action.usage)
    return {action.id: rule} | ({entry_key(variant["name"]): rule | variant} if variant else {}), trait


def _targets(text: str) -> RawRule:
    if size := re.search(r"one (\w+) or smaller creature\. Hit", text):
        return {"other": {"size": size[1].lower()}}
    return {"other": {"has": "prone"}} if "one prone creature" in text else {}


def _tags(monster: Monster, attack: MonsterAttack) -> list[str]:
    """Return an attack's tags. A stat block names no ability, so use the one that gives the printed bonus."""
    if attack.is_spell:
        return ["spell", "magical"]
    is_magical = any("weapon attacks are magical" in trait.text for trait in monster.traits)
    bonus = attack.bonus - proficiency_at(monster.challenge_rating)
    likely: tuple[Ability, ...] = ("str", "dex") if attack.reach is not None else ("dex", "str")
    ability = min(likely, key=lambda each: abs(modifier(monster.scores[each]) - bonus))
    return ["weapon", ability, *(["magical"] if is_magical else [])]


def proficiency_at(challenge_rating: float) -> int:
    """A monster's proficiency bonus."""
    return 2 + max(0, math.ceil(challenge_rating) - 1) // 4


def _routines(monster: Monster) -> list[list[str]]:
    """Each way of using Multiattack, with the features that are part of it."""
    if written := rule_for(monster, "routines", "Multiattack", ""):
        return list(written["ways"])
    ids = {entry_key(action.name): action.id for action in monster.actions}
    ways = (tuple(ids[entry_key(name)] for name in names) for names in multiattack_names(_rows()[monster.id]))
    return [list(way) for way in dict.fromkeys(ways)]
