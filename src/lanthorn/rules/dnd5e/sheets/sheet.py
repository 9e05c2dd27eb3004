"""A creature's sheet: armour class, hit points, speed, saves, attacks and powers, each derived on first use."""

from collections.abc import Mapping
from functools import cached_property

from lanthorn.rules.dnd5e.sheets import statistics
from lanthorn.rules.dnd5e.sheets.attacks import Attack, attacks_of
from lanthorn.rules.dnd5e.sheets.base_stats import SourcedEffect
from lanthorn.rules.dnd5e.sheets.effect_index import EffectIndex
from lanthorn.rules.dnd5e.sheets.usable_powers import ResourcePool, UsablePower, pools_of, powers_of, spells_of
from lanthorn.rules.dnd5e.state.active_effects import Potency
from lanthorn.rules.number_parts import Part, Parts, ability_part, total
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.records import Defense, Record
from lanthorn.rules.terms import ABILITIES, SKILLS, Ability, Size, Skill

_SPANS: dict[Size, int] = {"tiny": 1, "small": 1, "medium": 1, "large": 2, "huge": 3, "gargantuan": 4}


class Sheet(EffectIndex):
    """A creature's derived statistics, with whatever is on it now."""

    @property
    def description(self) -> str:
        """A short description, such as `Hill Dwarf cleric 3`."""
        return self.base.description

    @property
    def features(self) -> Mapping[str, Record]:
        """Its features and traits, automated or not."""
        return self.base.features

    @cached_property
    def span(self) -> int:
        """How many squares wide it is."""
        return _SPANS[self.size]

    @cached_property
    def own_potency(self) -> Potency:
        """The strength of its spells, and of what its attacks do on a hit."""
        return self.potency()

    @cached_property
    def armor_class(self) -> int:
        """Its armour class."""
        return total(statistics.armor_class(self))

    @cached_property
    def max_hp(self) -> int:
        """Its hit point maximum."""
        return max(0, total(statistics.hit_points(self)))

    @cached_property
    def speeds(self) -> Mapping[str, int]:
        """Its speed for each kind of movement, such as walking and flying."""
        return {gait: total(parts) for gait, parts in statistics.speeds(self).items()}

    @cached_property
    def speed(self) -> int:
        """Its walking speed, or its best if it cannot walk."""
        return self.speeds["walk"] or max(self.speeds.values())

    @cached_property
    def pace(self) -> int:
        """How far it moves in a turn. The grid is dry and has no height, so flying is a quicker way across it."""
        return max(self.speed, self.speeds.get("fly", 0))

    @cached_property
    def senses(self) -> Mapping[str, int]:
        """The range of each special sense."""
        granted = (pair for each in self.borne if each.effect.grants for pair in each.effect.grants.senses.items())
        return dict(sorted(granted, key=lambda pair: pair[1]))

    @cached_property
    def saves(self) -> Mapping[Ability, Parts]:
        """Saving throw bonuses before modifiers, which a roll adds as they apply."""
        return {ability: statistics.saving_throw(self, ability) for ability in ABILITIES}

    @cached_property
    def skills(self) -> Mapping[Skill, Parts]:
        """Skill bonuses before modifiers."""
        return {skill: statistics.skill_check(self, skill) for skill in SKILLS}

    @cached_property
    def initiative(self) -> Parts:
        """Its initiative bonus before modifiers."""
        return self.overrule("initiative", (ability_part(self.scores, "dex"),))

    def skill_tags(self, skill: Skill, ability: Ability | None = None) -> frozenset[str]:
        """The tags of a check with that skill."""
        trained = ["proficient"] if statistics.is_trained(self, skill) else []
        return frozenset(("check", skill, ability or SRD.skills[skill].ability, *trained))

    def passive(self, skill: Skill) -> Parts:
        """A passive score, which advantage raises by 5 and disadvantage lowers."""
        tags = self.skill_tags(skill)
        edges = {each.edge for _, each in self.standing("check", tags)}
        lean = 5 * (("advantage" in edges) - ("disadvantage" in edges))
        leaning = [Part(lean, "advantage" if lean > 0 else "disadvantage")] if lean else []
        parts = (Part(10, "base"), *self.skills[skill], *self.bonuses("check", tags), *leaning)
        return self.overrule(f"passive:{skill}", parts)

    @cached_property
    def attacks(self) -> Mapping[str, Attack]:
        """Its weapons, or its stat block's attacks."""
        return attacks_of(self)

    @cached_property
    def attacks_per_action(self) -> int:
        """How many attacks one Attack action holds, Multiattack aside."""
        return total(self.adjust("attacks", (Part(1, "the Attack action"),)))

    @cached_property
    def pools(self) -> Mapping[str, ResourcePool]:
        """Its spell slots, Hit Dice, limited uses and ammunition, by pool id."""
        return {pool.id: pool for pool in pools_of(self, list(self.attacks.values()))}

    @cached_property
    def powers(self) -> Mapping[str, UsablePower]:
        """What it can use as a move of its own."""
        return {usable.id: usable for usable in powers_of(self) if not usable.power.at}

    @cached_property
    def spells(self) -> Mapping[str, list[UsablePower]]:
        """The ways that it has of casting each spell."""
        found: dict[str, list[UsablePower]] = {}
        for usable in spells_of(self):
            found.setdefault(usable.id, []).append(usable)
        return found

    @cached_property
    def triggers(self) -> Mapping[str, list[UsablePower]]:
        """Its triggers and reaction spells, by moment."""
        found: dict[str, list[UsablePower]] = {}
        for usable in (*powers_of(self), *(ways[0] for ways in self.spells.values())):
            for moment in (*usable.power.at, *(["is-targeted"] if usable.power.foils else [])):
                found.setdefault(moment, []).append(usable)
        return found

    @cached_property
    def auras(self) -> list[SourcedEffect]:
        """Its effects that reach others."""
        return [borne for borne in self.borne if borne.effect.aura]

    @cached_property
    def zones(self) -> list[SourcedEffect]:
        """Its effects that change the ground or the light."""
        return [borne for borne in self.borne if borne.effect.terrain]

    @cached_property
    def defenses(self) -> Mapping[str, list[tuple[str, Defense]]]:
        """For each damage type: `immunities`, `resistances` or `vulnerabilities`, with what gets past each."""
        found: dict[str, list[tuple[str, Defense]]] = {}
        for holder in (self.base.overrides, *(borne.effect for borne in self.borne)):
            for kind in ("immunities", "resistances", "vulnerabilities"):
                for given in getattr(holder, kind):
                    defense = given if isinstance(given, Defense) else Defense(given)
                    found.setdefault(defense.type, []).append((kind, defense))
        return found

    def defenses_against(self, kind: str, tags: frozenset[str]) -> set[str]:
        """Return which of its `defenses` against a type of damage hold for a hit with these tags."""
        known, is_weapon = self.defenses.get(kind, ()), "weapon" in tags
        return {how for how, it in known if not it.bypassed_by or (is_weapon and tags.isdisjoint(it.bypassed_by))}
