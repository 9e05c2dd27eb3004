"""The powers and spells that a creature can use, and the resource pools that pay for them."""

from collections.abc import Iterator
from dataclasses import dataclass

from lanthorn.rules.dnd5e.content.basics import standard_actions
from lanthorn.rules.dnd5e.content.spells import spell_of
from lanthorn.rules.dnd5e.sheets.attacks import Attack
from lanthorn.rules.dnd5e.sheets.base_stats import SourcedEffect
from lanthorn.rules.dnd5e.sheets.effect_index import EffectIndex
from lanthorn.rules.dnd5e.vocabulary.effects import Power
from lanthorn.rules.dnd5e.vocabulary.formulas import evaluate_int
from lanthorn.rules.dnd5e.vocabulary.traits import GrantedSpell, Recharge
from lanthorn.rules.srd.prose import ordinal

SLOT = "slot"
HIT_DICE = "hit-dice"
LEGENDARY_ACTIONS = "legendary-actions"

_ENDLESS = 999


@dataclass(frozen=True, slots=True, eq=False)
class UsablePower:
    """One way of using a power or casting a spell. `spend` is a pool's id, or `slot` for any spell slot."""

    id: str
    name: str
    power: Power
    borne: SourcedEffect | None = None
    spend: str | None = None
    slot: int | None = None
    """The level of a spell that needs no slot."""
    limit: str | None = None
    """A pool that it spends one of besides its slot."""


@dataclass(frozen=True, slots=True)
class ResourcePool:
    """A resource that is spent and recharges, such as spell slots. Missiles come back when a fight ends."""

    id: str
    name: str
    size: int
    recharge: Recharge
    is_missile: bool = False

    @property
    def is_endless(self) -> bool:
        """Whether it is too large to run out, and so not worth showing."""
        return self.size >= _ENDLESS and not self.is_missile


def slot_id(level: int) -> str:
    """The id of the pool of spell slots of that level."""
    return f"{SLOT}-{level}"


def powers_of(sheet: EffectIndex) -> Iterator[UsablePower]:
    """Yield the standard actions, and then the powers and triggers that the creature's effects give it."""
    yield from (UsablePower(key, power.name, power) for key, power in standard_actions().items())
    for borne in sheet.borne:
        effect = borne.effect
        own = (effect.uses.id or borne.id) if effect.uses else None
        powers = [*([(borne.id, effect.use)] if effect.use else []), *effect.powers.items()]
        for key, power in (*powers, *((borne.id, trigger) for trigger in effect.triggers)):
            spend = power.spend or (LEGENDARY_ACTIONS if power.cost == "legendary" else own)
            yield UsablePower(key, power.name or borne.name, power, borne, spend)


def spells_of(sheet: EffectIndex) -> Iterator[UsablePower]:
    """Each way that it has of casting each spell, those that need no slot first."""
    homebrew = sheet.base.homebrew
    for borne, granted in _granted(sheet):
        spell = spell_of(granted.spell, homebrew)
        spend = None if granted.uses == "at-will" else _uses_id(granted) if granted.uses != "slots" else SLOT
        spend, limit = (SLOT, spend) if granted.with_a_slot else (spend, None)
        yield UsablePower(granted.spell, spell.name, spell, borne, spend if spell.level else None, granted.slot, limit)
    for spell_id in ready_spells(sheet):
        spell = spell_of(spell_id, homebrew)
        yield UsablePower(spell_id, spell.name, spell, spend=SLOT if spell.level else None)


def ready_spells(sheet: EffectIndex) -> list[str]:
    """Its cantrips, and its prepared spells or else those that it knows."""
    base = sheet.base
    if not (sheet.casting and sheet.casting.prepares):
        return list(dict.fromkeys(base.known))
    cantrips = (spell for spell in base.known if not spell_of(spell, base.homebrew).level)
    return list(dict.fromkeys((*cantrips, *base.always_prepared, *base.prepared)))


def pools_of(sheet: EffectIndex, attacks: list[Attack]) -> Iterator[ResourcePool]:
    """Yield a creature's pools: spell slots, Hit Dice, limited uses and missiles."""
    base, casting = sheet.base, sheet.casting
    recharge = casting.recharge if casting else "long"
    for level, count in enumerate(base.slots or (casting.slots if casting else ()), 1):
        if count:
            yield ResourcePool(slot_id(level), f"{ordinal(level)}-level slots", count, recharge)
    if base.hit_die:
        yield ResourcePool(HIT_DICE, f"Hit Dice (d{base.hit_die})", base.level, "never")
    if base.legendary_actions:
        yield ResourcePool(LEGENDARY_ACTIONS, "Legendary actions", base.legendary_actions, "turn")
    yield from _uses(sheet)
    for missile in dict.fromkeys(attack.missile for attack in attacks if attack.missile):
        held = [each for each in base.gear if each.item.id == missile]
        name = held[0].item.name if held else missile.replace("-", " ").capitalize()
        yield ResourcePool(missile, name, sum(each.quantity for each in held), "never", is_missile=True)


def _uses(sheet: EffectIndex) -> Iterator[ResourcePool]:
    for borne in sheet.borne:
        if uses := borne.effect.uses:
            size = evaluate_int(uses.count, sheet.values_for(borne))
            yield ResourcePool(uses.id or borne.id, uses.name or borne.name, size, uses.recharge)
    for key, rule in sheet.base.attacks.items():
        if rule.uses:
            yield ResourcePool(key, rule.name, evaluate_int(rule.uses.count, sheet.values), rule.uses.recharge)
    for _, granted in _granted(sheet):
        if isinstance(granted.uses, int):
            name = spell_of(granted.spell, sheet.base.homebrew).name
            yield ResourcePool(_uses_id(granted), name, granted.uses, granted.recharge)


def _granted(sheet: EffectIndex) -> Iterator[tuple[SourcedEffect, GrantedSpell]]:
    for borne in sheet.borne:
        for granted in borne.effect.grants.spells if borne.effect.grants else ():
            if granted.from_level <= sheet.level:
                yield borne, granted


def _uses_id(granted: GrantedSpell) -> str:
    return f"spell-{granted.spell}"
