"""A whole character sheet for reading. Every number has its parts, and every roll its notation."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal, get_args

from lanthorn.rules.dnd5e.characters.inventory import format_coins, sale_price_of, weight_of
from lanthorn.rules.dnd5e.characters.legality import ATTUNEMENTS
from lanthorn.rules.dnd5e.characters.level_up import XP_FOR_LEVEL
from lanthorn.rules.dnd5e.characters.spell_choices import prepared_limit
from lanthorn.rules.dnd5e.content.features import background_of, plain_name
from lanthorn.rules.dnd5e.content.spells import spell_of
from lanthorn.rules.dnd5e.core.auras import matches_whose
from lanthorn.rules.dnd5e.core.weapons import attack_tags
from lanthorn.rules.dnd5e.sheets import Attack, Part, Parts, Sheet, statistics, total
from lanthorn.rules.dnd5e.sheets.base_stats import CarriedItem
from lanthorn.rules.dnd5e.sheets.digest import add_bonus, usual_bonuses, with_bonus
from lanthorn.rules.dnd5e.sheets.effect_index import OVERRULED
from lanthorn.rules.dnd5e.sheets.usable_powers import SLOT
from lanthorn.rules.dnd5e.state.builds import CharacterBuild, Overrides, Pick
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.vocabulary.formulas import evaluate
from lanthorn.rules.dnd5e.vocabulary.terms import Status
from lanthorn.rules.number_parts import ability_part
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.records import Armor, Damage, Feature, Range, Weapon
from lanthorn.rules.terms import ABILITY_NAMES, Ability, Size, Skill, modifier

_POUNDS_FOR_STRENGTH = 15
_D20 = {(True, False): "2d20kh1", (False, True): "2d20kl1"}


@dataclass(frozen=True, slots=True)
class Stat:
    """A number and why. `key` is what an override calls it, if it can have one, and `roll` is notation."""

    value: int
    parts: Parts
    key: str | None
    overridden: bool
    roll: str | None
    edges: tuple[str, ...] = ()
    """Each standing advantage or disadvantage of the roll, with its source."""


@dataclass(frozen=True, slots=True)
class AbilityLine:
    """One ability."""

    id: Ability
    name: str
    score: Stat
    modifier: int
    check: Stat
    save: Stat
    proficient_save: bool


@dataclass(frozen=True, slots=True)
class SkillLine:
    """One skill."""

    id: Skill
    name: str
    ability: Ability
    training: Literal["none", "proficient", "expertise"]
    check: Stat
    passive: Stat


@dataclass(frozen=True, slots=True)
class AttackLine:
    """A weapon as it is usually used. The `dice` of its damage include `damage_bonus`."""

    id: str
    name: str
    to_hit: Stat
    damage: tuple[Damage, ...]
    two_handed_damage: tuple[Damage, ...]
    damage_bonus: Stat
    reach: int | None
    range: Range | None
    tags: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PoolLine:
    """Slots, Hit Dice or a feature's uses."""

    id: str
    name: str
    size: int
    left: int
    recharge: str


@dataclass(frozen=True, slots=True)
class SpellLine:
    """A spell. One that is not `ready` is only in a book. `source` is the feature that grants it, if one does."""

    id: str
    name: str
    level: int
    text: str
    ready: bool
    always_prepared: bool
    ritual: bool
    concentration: bool
    source: str | None


@dataclass(frozen=True, slots=True)
class CastingLine:
    """How the class casts. Pact slots come back with a short rest."""

    ability: Ability
    dc: Stat
    attack: Stat
    slots: tuple[PoolLine, ...]
    pact: bool
    prepared_limit: int | None


@dataclass(frozen=True, slots=True)
class FeatureLine:
    """A feature, trait, feat or background. `partial` says what of it is left to the game master."""

    id: str
    name: str
    text: str
    level: int | None
    automated: bool
    partial: str


@dataclass(frozen=True, slots=True)
class GearLine:
    """A line of the inventory. `weight` is of the whole line."""

    id: str
    name: str
    text: str
    quantity: int
    weight: float
    equipped: bool
    attuned: bool
    needs_attunement: bool
    can_be_equipped: bool
    """Whether wearing or holding it can make a difference."""
    has_a_price: bool
    sale_copper: float
    """What `sale_pieces` of it fetch. The sum for a sale is rounded down to the copper."""
    sale_pieces: int
    is_treasure: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class SheetView:
    """Everything on a character sheet."""

    description: str
    class_id: str
    race_id: str
    background: str | None
    subclass: str | None
    level: int
    xp: int
    next_level_xp: int | None
    size: Size
    status: Status
    hp: int
    temp_hp: int
    exhaustion: int
    conditions: tuple[str, ...]
    death_successes: int
    death_failures: int
    hit_die: int
    proficiency: Stat
    max_hp: Stat
    armor_class: Stat
    initiative: Stat
    speeds: Mapping[str, Stat]
    senses: Mapping[str, int]
    abilities: tuple[AbilityLine, ...]
    skills: tuple[SkillLine, ...]
    attacks: tuple[AttackLine, ...]
    attacks_per_action: int
    casting: CastingLine | None
    spells: tuple[SpellLine, ...]
    pools: tuple[PoolLine, ...]
    features: tuple[FeatureLine, ...]
    training: Mapping[str, tuple[str, ...]]
    """`armor`, `weapons`, `tools` and `languages`."""
    defenses: Mapping[str, tuple[str, ...]]
    """`resistances`, `immunities` and `vulnerabilities`."""
    picks: Mapping[str, tuple[str, ...]]
    """The picks that still stand, by kind, such as a ranger's `enemy` and `terrain`."""
    gear: tuple[GearLine, ...]
    copper: int
    purse: str
    carried_weight: float
    carrying_capacity: Stat
    attuned: int
    attunement_limit: int
    overrides: Overrides


def view_of(build: CharacterBuild, creature: Creature | None = None) -> SheetView:
    """The sheet of a creature in play, or of the build fully rested."""
    creature = creature or Creature.fresh("", "", build)
    sheet, own, auras = creature.sheet, SRD.classes[build.class_id], tuple(_own_auras(creature))
    pools = [PoolLine(it.id, it.name, it.size, creature.left(it.id), str(it.recharge)) for it in sheet.pools.values()]
    slots = tuple(pool for pool in pools if pool.id.startswith(f"{SLOT}-"))
    gear, strength = tuple(map(_gear, sheet.base.gear)), sheet.scores["str"]
    return SheetView(
        description=sheet.description,
        class_id=build.class_id,
        race_id=build.race_id,
        background=background_of(build.background_id, build.homebrew).name if build.background_id else None,
        subclass=own.subclass.name if any(it.subclass_id and it.level <= build.level for it in own.features) else None,
        level=build.level,
        xp=build.xp,
        next_level_xp=XP_FOR_LEVEL.get(build.level + 1),
        size=sheet.size,
        status=creature.status,
        hp=creature.hp,
        temp_hp=creature.temp_hp,
        exhaustion=creature.exhaustion,
        conditions=creature.conditions,
        death_successes=creature.death_successes,
        death_failures=creature.death_failures,
        hit_die=own.hit_die,
        proficiency=_stat((Part(sheet.base.proficiency, f"level {build.level}"),)),
        max_hp=_stat(statistics.hit_points(sheet), "max_hp"),
        armor_class=_stat(statistics.armor_class(sheet), "armor_class"),
        initiative=_d20(sheet, "check", {"check", "initiative", "dex"}, sheet.initiative, "initiative"),
        speeds={gait: _stat(parts, "speed") for gait, parts in statistics.speeds(sheet).items()},
        senses=sheet.senses,
        abilities=tuple(_ability(sheet, ability, auras) for ability in ABILITY_NAMES),
        skills=tuple(_skill(sheet, skill) for skill in sheet.skills),
        attacks=tuple(_attack(sheet, attack) for attack in sheet.attacks.values()),
        attacks_per_action=sheet.attacks_per_action,
        casting=_casting(build, sheet, slots),
        spells=tuple(sorted(_spells(build, sheet), key=lambda spell: (spell.level, spell.name))),
        pools=tuple(pool for pool in pools if pool not in slots and not sheet.pools[pool.id].is_missile),
        features=tuple(_features(sheet)),
        training={what: tuple(sorted(sheet.granted(what))) for what in ("armor", "weapons", "tools", "languages")},
        defenses={
            kind: tuple(damage for damage, found in sheet.defenses.items() if any(kind == each for each, _ in found))
            for kind in ("resistances", "immunities", "vulnerabilities")
        },
        picks={kind: tuple(build.picked(kind)) for kind in get_args(Pick) if kind != "forget"},
        gear=gear,
        copper=build.copper,
        purse=format_coins(build.copper),
        carried_weight=round(sum(line.weight for line in gear), 2),
        carrying_capacity=_stat((Part(strength * _POUNDS_FOR_STRENGTH, f"15 lb for each of {strength} Strength"),)),
        attuned=sum(line.attuned for line in gear),
        attunement_limit=ATTUNEMENTS,
        overrides=build.overrides,
    )


def _stat(parts: Parts, key: str | None = None, die: str | None = None) -> Stat:
    value = total(parts)
    return Stat(value, parts, key, OVERRULED in [part.reason for part in parts], add_bonus(die, value) if die else None)


def _roll_stat(sheet: Sheet, subject: str, tags: frozenset[str], parts: Parts, key: str | None = None) -> Stat:
    standing = sheet.standing(subject, tags)
    sources = [(each.edge, borne.name) for borne, each in standing if each.edge in ("advantage", "disadvantage")]
    if not sources:
        return _stat(parts, key, "1d20")
    edges = {edge for edge, _ in sources}
    stat = _stat(parts, key, _D20.get(("advantage" in edges, "disadvantage" in edges), "1d20"))
    return replace(stat, edges=tuple(f"{edge} ({name})" for edge, name in sources))


def _d20(sheet: Sheet, subject: str, tags: set[str] | frozenset[str], parts: Parts, key: str | None) -> Stat:
    if subject not in sheet.modifiers:
        return _stat(parts, key, "1d20")
    return _roll_stat(sheet, subject, frozenset(tags), (*parts, *sheet.bonuses(subject, tags)), key)


def _own_auras(creature: Creature) -> Iterator[Part]:
    """Yield what a creature's own auras add to every save. A second sheet for them would cost 25% more."""
    sheet = creature.sheet
    for borne in () if "unconscious" in sheet.states else sheet.auras:
        if (aura := borne.effect.aura) and matches_whose(aura.whose, creature, creature):
            saves = (each for each in aura.effect.modifiers if "save" in each.to and not (each.when or each.unless))
            amounts = (evaluate(each.add, sheet.values_for(borne)) for each in saves)
            yield from (Part(amount, borne.name) for amount in amounts if amount and isinstance(amount, int))


def _ability(sheet: Sheet, ability: Ability, auras: Parts) -> AbilityLine:
    is_trained = ability in sheet.granted("saves")
    save_tags = {"save", ability, *(["proficient"] if is_trained else [])}
    return AbilityLine(
        id=ability,
        name=ABILITY_NAMES[ability],
        score=_stat(sheet.score_parts[ability], ability),
        modifier=modifier(sheet.scores[ability]),
        check=_d20(sheet, "check", {"check", ability}, (ability_part(sheet.scores, ability),), None),
        save=_d20(sheet, "save", save_tags, (*sheet.saves[ability], *auras), f"save:{ability}"),
        proficient_save=is_trained,
    )


def _skill(sheet: Sheet, skill: Skill) -> SkillLine:
    tags = sheet.skill_tags(skill)
    is_expert = "proficient" in tags and skill in sheet.granted("expertise")
    return SkillLine(
        id=skill,
        name=SRD.skills[skill].name,
        ability=SRD.skills[skill].ability,
        training="expertise" if is_expert else "proficient" if "proficient" in tags else "none",
        check=_d20(sheet, "check", tags, sheet.skills[skill], f"skill:{skill}"),
        passive=_stat(sheet.passive(skill), f"passive:{skill}"),
    )


def _attack(sheet: Sheet, attack: Attack) -> AttackLine:
    to_hit, bonus = usual_bonuses(sheet, attack)
    tags = attack_tags(attack, is_ranged=attack.reach is None)
    both_hands = sheet.bonuses("damage", tags - {"one-handed"} | {"both-hands"}, attack.id)
    two_handed_bonus = total((*filter(None, [attack.ability]), *attack.magic, *both_hands))
    return AttackLine(
        id=attack.id,
        name=attack.name,
        to_hit=_roll_stat(sheet, "attack", tags, to_hit),
        damage=with_bonus(attack.damage, total(bonus)),
        two_handed_damage=with_bonus(attack.two_handed_damage or (), two_handed_bonus),
        damage_bonus=_stat(bonus),
        reach=attack.reach,
        range=attack.range,
        tags=tuple(sorted(attack.tags)),
    )


def _casting(build: CharacterBuild, sheet: Sheet, slots: tuple[PoolLine, ...]) -> CastingLine | None:
    if sheet.casting is None:
        return None
    bonus = (ability_part(sheet.scores, sheet.casting.ability), Part(sheet.base.proficiency, "proficiency"))
    return CastingLine(
        ability=sheet.casting.ability,
        dc=_stat(sheet.adjust("spell_dc", (Part(8, "base"), *bonus)), "spell_dc"),
        attack=_d20(sheet, "attack", {"attack", "spell"}, sheet.overrule("spell_attack", bonus), "spell_attack"),
        slots=slots,
        pact=sheet.casting.recharge == "short",
        prepared_limit=prepared_limit(build),
    )


def _spells(build: CharacterBuild, sheet: Sheet) -> Iterator[SpellLine]:
    for key in dict.fromkeys((*sheet.spells, *sheet.base.known, *build.picked("ritual"))):
        spell, ways = spell_of(key, build.homebrew), sheet.spells.get(key, [])
        yield SpellLine(
            id=key,
            name=spell.name,
            level=spell.level,
            text=spell.text,
            ready=bool(ways),
            always_prepared=key in sheet.base.always_prepared,
            ritual=spell.ritual,
            concentration=spell.concentration,
            source=next((way.borne.name for way in ways if way.borne), None),
        )


def _features(sheet: Sheet) -> Iterator[FeatureLine]:
    effects = {borne.id: borne.effect for borne in sheet.base.borne}
    for key, record in sheet.features.items():
        effect, level = effects.get(key), record.level if isinstance(record, Feature) else None
        is_automated = effect is not None and not effect.narrative
        name = plain_name(record) if level else record.name
        yield FeatureLine(key, name, record.text, level, is_automated, effect.partial if effect else "")


def _gear(carried: CarriedItem) -> GearLine:
    item = carried.item
    is_worn = item.rule.effect is not None and not item.rule.consumable
    return GearLine(
        id=item.id,
        name=item.name,
        text=item.text,
        quantity=carried.quantity,
        weight=round(weight_of(item, carried.quantity), 2),
        equipped=carried.equipped,
        attuned=carried.attuned,
        needs_attunement=item.rule.attunement,
        can_be_equipped=is_worn or bool(item.rule.bonus) or isinstance(item.base, Weapon | Armor),
        has_a_price=item.cost_in_copper is not None,
        sale_copper=float(sale_price_of(item) * item.pieces_per_price) if item.cost_in_copper else 0,
        sale_pieces=item.pieces_per_price,
        is_treasure=item.is_treasure,
    )
