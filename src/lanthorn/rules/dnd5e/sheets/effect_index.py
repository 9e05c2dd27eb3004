"""All the effects that a creature bears, indexed for the rules that ask about them."""

from collections.abc import Iterable, Iterator, Mapping, Set
from functools import cached_property
from typing import Any, get_args

from lanthorn.rules.dnd5e.content.basics import effects_in
from lanthorn.rules.dnd5e.content.items import Item
from lanthorn.rules.dnd5e.sheets.base_stats import BaseStats, SourcedEffect
from lanthorn.rules.dnd5e.state.active_effects import Potency
from lanthorn.rules.dnd5e.vocabulary.formulas import Values, evaluate, evaluate_int
from lanthorn.rules.dnd5e.vocabulary.terms import Outfit
from lanthorn.rules.dnd5e.vocabulary.traits import Modifier, Spellcasting
from lanthorn.rules.number_parts import Part, Parts, adjust_total, total
from lanthorn.rules.srd.records import Armor
from lanthorn.rules.terms import ABILITIES, SIZES, Ability, Size, modifier

OVERRULED = "overruled by the game master"

_OUTFITS = frozenset(get_args(Outfit))
_SOFT_ARMOR = ("padded-armor", "leather-armor", "studded-leather-armor", "hide-armor")
_NO_TAGS: frozenset[str] = frozenset()


class EffectIndex:
    """A creature's base statistics with its effects indexed. `conditions` includes those that others imply."""

    def __init__(self, base: BaseStats, lasting: tuple[SourcedEffect, ...] = ()) -> None:
        self.base = base
        self.lasting = lasting
        self._granted: dict[str, frozenset[Any]] = {}
        self.level = base.level
        own = (*base.borne, *_unstack(lasting))
        implied = list(_implied(own))
        if implied:  # An immunity that comes later suspends a condition, which goes on when the immunity ends.
            immune = {word for each in (*own, *implied) for word in each.effect.condition_immunities}
            implied = list(_implied(own, immune)) if immune else implied
        self.borne = (*own, *implied)
        self.size = _size_with(base.size, lasting) if lasting else base.size
        self.conditions = tuple(dict.fromkeys(each.id for each in implied))
        self.states = frozenset((*self.conditions, *(state for each in lasting for state in _states(each))))
        self.stops = self._gather("stops")
        self.allows = self._gather("allows")

    def granted(self, what: str) -> frozenset[Any]:
        """Every skill, save, weapon or the like that any effect grants."""
        if what not in self._granted:
            grants = (each.effect.grants for each in self.borne if each.effect.grants)
            self._granted[what] = frozenset(given for each in grants for given in getattr(each, what))
        return self._granted[what]

    def sources_of(self, faculty: str) -> set[str | None]:
        """Return the source of each lasting effect that takes away a faculty, such as sight."""
        return {each.active.source for each in self.borne if each.active and faculty in each.effect.stops}

    def is_unaffected_by(self, power_id: str, source: str, tags: Iterable[str]) -> bool:
        """Whether the creature ignores a power by its id, from that one source, or by one of its tags."""
        return not self.ignores.isdisjoint((power_id, f"{power_id}:{source}", *tags))

    def _gather(self, what: str) -> frozenset[Any]:
        return frozenset(given for each in self.borne for given in getattr(each.effect, what))

    @cached_property
    def condition_immunities(self) -> frozenset[str]:
        """The conditions that cannot take hold."""
        return self._gather("condition_immunities")

    @cached_property
    def ignores(self) -> frozenset[str]:
        """The spells, powers and tags that do not affect the creature."""
        return self._gather("ignores")

    @cached_property
    def worn(self) -> list[tuple[Item, Armor]]:
        """Its armour and shield."""
        items = (each.item for each in self.base.gear if each.equipped)
        return [(item, item.base) for item in items if isinstance(item.base, Armor)]

    @cached_property
    def circumstances(self) -> frozenset[str]:
        """The guard words that are always true of the creature, such as `small`, `armored` and `shield`."""
        found = {"small"} if self.size in ("tiny", "small") else set()
        for _, armor in self.worn:
            holds = {
                "shield": armor.category == "shield",
                "armored": armor.category != "shield",
                "heavy-armor": armor.category == "heavy",
                "metal-armor": armor.category != "shield" and armor.id not in _SOFT_ARMOR,
                "noisy-armor": armor.stealth_disadvantage,
                "untrained-armor": armor.category not in self.granted("armor"),
            }
            found.update(word for word, is_so in holds.items() if is_so)
        return self._gather("counts_as").union(found)

    @cached_property
    def modifiers(self) -> Mapping[str, list[tuple[SourcedEffect, Modifier]]]:
        """Modifiers by what they change, without those that its armour rules out, so that no roll has to check."""
        absent, found = _OUTFITS - self.circumstances, dict[str, list[tuple[SourcedEffect, Modifier]]]()
        general = (SourcedEffect(key, effect.name, effect) for key, effect in effects_in("general").items())
        for borne in (*self.borne, *general):
            for each in borne.effect.modifiers:
                if not any(absent.issuperset(choices) for choices in each.when):
                    for subject in each.to:
                        found.setdefault(subject, []).append((borne, each))
        return found

    @cached_property
    def score_parts(self) -> Mapping[Ability, Parts]:
        """Each ability score, as the parts that add up to it."""
        # The scores are among a formula's variables, so one that changes a score cannot use them.
        values = self._values(dict.fromkeys(ABILITIES, 10))
        return {ability: self.adjust(ability, self.base.scores[ability], values) for ability in ABILITIES}

    @cached_property
    def scores(self) -> Mapping[Ability, int]:
        """The ability scores."""
        return {ability: total(parts) for ability, parts in self.score_parts.items()}

    @cached_property
    def casting(self) -> Spellcasting | None:
        """The creature's spellcasting. Of several kinds, the one with slots is preferred."""
        ways = [each.effect.casting for each in self.borne if each.effect.casting]
        return max(ways, key=lambda way: len(way.slots), default=None)

    @cached_property
    def values(self) -> Values:
        """The variables of a formula, where no power is in use."""
        return self._values(self.scores)

    def _values(self, scores: Mapping[Ability, int]) -> Values:
        own = {str(ability): modifier(score) for ability, score in scores.items()}
        outside_a_power = {"prof": self.base.proficiency, "incoming": 0, "left": 0, "spent": 0, "tally": 0}
        return own | outside_a_power | _variables(Potency(level=self.level))

    def values_with(self, potency: Potency) -> dict[str, int]:
        """The variables of a formula in a power or a lasting effect."""
        return {**self.values, **_variables(potency)}

    def values_for(self, borne: SourcedEffect) -> Values:
        """The variables of a formula in one of its effects."""
        potency = borne.active.potency if borne.active else None
        if potency is None and not (borne.effect.ability or self.casting):
            return self.values
        return self.values_with(potency or self.potency(borne)) | {"tally": borne.active.tally if borne.active else 0}

    def potency(self, borne: SourcedEffect | None = None) -> Potency:
        """The strength of its own powers: those of one effect, or else its spells."""
        effect = borne.effect if borne else None
        casting = effect.casting if effect and effect.casting else None if effect and effect.ability else self.casting
        ability = casting.ability if casting else effect.ability if effect else None
        mod = modifier(self.scores[ability]) if ability else 0
        bonus = mod + self.base.proficiency
        return Potency(
            level=casting.level if casting and casting.level else self.level,
            mod=mod,
            dc=casting.dc if casting and casting.dc else 8 + bonus,
            attack=casting.attack if casting and casting.attack else bonus,
        )

    def standing(
        self, subject: str, tags: Set[str] = _NO_TAGS, named: str = ""
    ) -> Iterator[tuple[SourcedEffect, Modifier]]:
        """The modifiers that hold on these tags alone, whatever else is going on."""
        for borne, each in self.modifiers.get(subject, ()):
            is_named = not each.named or named in each.named
            if is_named and not each.needs_state and each.admits(self.circumstances | tags):
                yield borne, each

    def bonuses(self, subject: str, tags: Set[str], named: str = "") -> Parts:
        """The flat bonuses that a roll with these tags always gets, for showing on a sheet."""
        if subject not in self.modifiers:
            return ()
        added = ((evaluate(it.add, self.values_for(borne)), borne) for borne, it in self.standing(subject, tags, named))
        return tuple(Part(amount, borne.name) for amount, borne in added if amount and isinstance(amount, int))

    def adjust(self, statistic: str, parts: Parts, values: Values | None = None) -> Parts:
        """Apply modifiers to a statistic. A GM's override replaces all but those from lasting effects."""
        found = [(borne, each, self._values_in(borne, values)) for borne, each in self.standing(statistic)]
        if statistic not in self.base.overrides.numbers:
            return _apply_modifiers(parts, found)
        passing = [each for each in found if each[0].active or each[0] in self.lasting]
        own = [each for each in found if each not in passing]
        return _apply_modifiers(self.overrule(statistic, _apply_modifiers(parts, own)), passing)

    def _values_in(self, borne: SourcedEffect, given: Values | None) -> Values:
        if given is None:
            return self.values_for(borne)
        return {**given, **_variables(borne.active.potency)} if borne.active and borne.active.potency else given

    def overrule(self, statistic: str, parts: Parts) -> Parts:
        """Apply the GM's override of a statistic to its parts, if there is one."""
        wanted = self.base.overrides.numbers.get(statistic)
        return parts if wanted is None else adjust_total(parts, wanted, OVERRULED)


def _apply_modifiers(parts: Parts, found: list[tuple[SourcedEffect, Modifier, Values]]) -> Parts:
    """Apply modifiers in order: additions, then multipliers, and last minimums."""
    parts += tuple(Part(evaluate_int(each.add, known), borne.name) for borne, each, known in found if each.add)
    for borne, each, _ in found:
        if each.times != 1:
            parts = adjust_total(parts, int(total(parts) * each.times), borne.name)
    for borne, each, known in found:
        if each.at_least is not None and total(parts) < (floor := evaluate_int(each.at_least, known)):
            parts = adjust_total(parts, floor, borne.name)
    return parts


def _variables(potency: Potency) -> dict[str, int]:
    level = potency.level
    return {
        "level": level,
        "tier": 1 + (level >= 5) + (level >= 11) + (level >= 17),
        "mod": potency.mod,
        "dc": potency.dc,
        "slot": potency.slot or 0,
        "up": potency.up,
        "amount": potency.amount,
    }


def _size_with(size: Size, lasting: Iterable[SourcedEffect]) -> Size:
    place = SIZES.index(size) + sum({each.effect.grows for each in lasting})
    return SIZES[min(max(place, 0), len(SIZES) - 1)]


def _states(borne: SourcedEffect) -> Iterator[str]:
    yield borne.id
    if active := borne.active:
        yield from ["concentration"] if active.concentration else active.afflictions


def _unstack(lasting: Iterable[SourcedEffect]) -> Iterator[SourcedEffect]:
    """Of two castings of one spell only the stronger counts, though each keeps its conditions and its own end."""
    seen: set[str] = set()
    for borne in sorted(lasting, key=_strength, reverse=True):
        if borne.id in seen:
            effect = borne.effect.model_copy(update={"modifiers": ()})
            yield SourcedEffect(borne.id, borne.name, effect, borne.text, borne.active)
        else:
            yield borne
        seen.add(borne.id)


def _strength(borne: SourcedEffect) -> tuple[int, int]:
    potency = borne.active.potency if borne.active else None
    return (potency.slot or 0, potency.mod) if potency else (0, 0)


def _implied(borne: Iterable[SourcedEffect], suspended: Set[str] = _NO_TAGS) -> Iterator[SourcedEffect]:
    for each in borne:
        for condition in each.effect.implies:
            if condition not in suspended:
                found = SourcedEffect(condition, condition, effects_in("conditions")[condition], active=each.active)
                yield found
                yield from _implied([found], suspended)
