"""Evaluates guards: the conditions, such as range, light or a nearby ally, under which a rule applies."""

from collections.abc import Callable
from dataclasses import dataclass

from lanthorn.rules.dnd5e.core.senses import can_see, sees_truly
from lanthorn.rules.dnd5e.sheets import SourcedEffect
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import FEET, distance, feet_between, is_within, sizes_larger
from lanthorn.rules.dnd5e.vocabulary.formulas import Formula, Values, evaluate_int
from lanthorn.rules.dnd5e.vocabulary.guards import Filter, Guard
from lanthorn.rules.dnd5e.vocabulary.terms import NO_TAGS, Tags
from lanthorn.rules.terms import SIZES

_CLEAR_OF_PURSUIT = 60


@dataclass(slots=True)
class GuardContext:
    """What a guard is checked against: the state, a rule's bearer and the other party. `in` tests a guard word."""

    table: EngineState
    bearer: Creature
    other: Creature | None = None
    tags: Tags = NO_TAGS
    named: str = ""
    borne: SourcedEffect | None = None
    values: Values | None = None

    def __contains__(self, word: object) -> bool:
        if word in self.tags:
            return True
        test = _POSITIONS.get(word)
        return test(self) if test else word in self.bearer.sheet.circumstances

    def meets(self, guard: Guard, borne: SourcedEffect | None = None) -> bool:
        """Whether a guard holds, for a rule of the effect `borne`."""
        self.borne = borne
        if guard.named and self.named.rpartition(":")[2] not in guard.named:
            return False
        return guard.admits(self) and (not guard.needs_state or self._meets_the_rest(guard))

    def _meets_the_rest(self, guard: Guard) -> bool:
        bearer, other = self.bearer, self.other
        values = self.values or (bearer.sheet.values_for(self.borne) if self.borne else bearer.sheet.values)
        return (
            (not guard.bearer or passes_filter(bearer, guard.bearer, bearer, values))
            and (not guard.other or (other is not None and passes_filter(other, guard.other, bearer, values)))
            and (not guard.after or _has_attacked_with(self, guard.after))
            and (not guard.charged or _feet_closed(self) >= guard.charged)
        )

    @property
    def source(self) -> Creature | None:
        """Who put the effect on the bearer."""
        active = self.borne.active if self.borne else None
        return self.table.creatures.get(active.source or "") if active else None


def passes_filter(creature: Creature, kind: Filter, asker: Creature, values: Values) -> bool:
    """Whether a creature passes a filter."""
    sheet = creature.sheet
    return (
        (not kind.types or sheet.base.type in kind.types)
        and sheet.base.type not in kind.not_types
        and (not kind.status or creature.status in kind.status)
        and (not kind.size or SIZES.index(sheet.size) <= SIZES.index(kind.size))
        and (not kind.min_size or SIZES.index(sheet.size) >= SIZES.index(kind.min_size))
        and (kind.sizes_larger is None or sizes_larger(creature, asker) <= kind.sizes_larger)
        and (kind.max_hp is None or creature.hp <= evaluate_int(kind.max_hp, values))
        and (kind.health is None or creature.hp <= kind.health * sheet.max_hp)
        and (kind.max_cr is None or rating_of(creature) <= highest_rating(kind.max_cr, values))
        and (kind.min_int is None or sheet.scores["int"] >= kind.min_int)
        and (kind.max_int is None or sheet.scores["int"] <= kind.max_int)
        and (not kind.has or not sheet.states.isdisjoint(kind.has))
        and sheet.states.isdisjoint(kind.lacks)
        and (not kind.has_mine or _has_from(creature, kind.has_mine, asker))
        and sheet.condition_immunities.isdisjoint(kind.not_immune)
        and (not kind.hurt_by or all(how != "immunities" for how, _ in sheet.defenses.get(kind.hurt_by, ())))
        and sheet.circumstances.issuperset(kind.wearing)
        and sheet.circumstances.isdisjoint(kind.not_wearing)
        and (not kind.traits or any(trait in sheet.features for trait in kind.traits))
        and not any(trait in sheet.features for trait in kind.not_traits)
    )


def rating_of(creature: Creature) -> float:
    """Its challenge rating, or its level if it has none."""
    rating = creature.sheet.base.challenge_rating
    return creature.sheet.level if rating is None else rating


def highest_rating(limit: Formula | float, values: Values) -> float:
    """A limit on challenge rating. One that grows with level counts in eighths, as the lowest ratings do."""
    if isinstance(limit, int | float):
        return limit
    return evaluate_int(limit, values) / (1 if isinstance(limit, str) else 8)


def _has_from(creature: Creature, states: tuple[str, ...], source: Creature) -> bool:
    own = (active for active in creature.effects if active.source == source.id)
    return any(state in states for active in own for state in (active.id, *active.effect.implies))


def _has_attacked_with(at: GuardContext, tags: tuple[str, ...]) -> bool:
    if at.table.encounter is None:
        return True
    made = at.table.encounter.turn.attacks if at.table.is_turn_of(at.bearer) else ()
    known = at.bearer.sheet.attacks
    return any(each in known and not known[each].tags.isdisjoint(tags) for each in made)


def _feet_closed(at: GuardContext) -> int:
    fight, bearer, other = at.table.encounter, at.bearer, at.other
    if not fight or not other or not other.at or fight.turn.actor != bearer.id:
        return 0
    return feet_between(fight.turn.origin, bearer.sheet.span, other.at, other.sheet.span) - distance(bearer, other)


def _is_close(at: GuardContext) -> bool:
    if not at.table.has_grid:
        return "ranged" not in at.tags
    return at.other is not None and is_within(at.bearer, at.other, FEET)


def _is_threatened(at: GuardContext) -> bool:
    foes = at.table.foes_of(at.bearer) if at.table.has_grid else ()
    return any(is_within(foe, at.bearer, FEET) and foe.is_able and can_see(at.table, foe, at.bearer) for foe in foes)


def _has_an_ally_beside(at: GuardContext) -> bool:
    if not at.table.has_grid or (other := at.other) is None:
        return False
    others = (it for it in at.table.fighters() if it.side == at.bearer.side and it.id not in (at.bearer.id, other.id))
    return any(is_within(ally, other, FEET) and ally.is_able for ally in others)


def _sees_its_source(at: GuardContext) -> bool:
    """Whether the bearer can see an effect's source. A fear with no source is always in sight."""
    if at.borne is None or at.borne.active is None or at.borne.active.source is None:
        return True
    if (source := at.source) is None or source.status == "dead" or source.out == "fled":
        return False
    return can_see(at.table, at.bearer, source)


def _is_this_weapon(at: GuardContext) -> bool:
    return at.borne is not None and at.named in (at.borne.id, at.borne.active and at.borne.active.form)


def _is_clear_to_flee(at: GuardContext) -> bool:
    """Whether the bearer is out of every foe's reach, and at the grid's edge, far away or out of sight."""
    table, bearer = at.table, at.bearer
    foes = [foe for foe in table.foes_of(bearer) if foe.is_able and table.has_grid]
    if not bearer.sheet.pace or any(is_within(bearer, foe, FEET) for foe in foes):
        return False
    is_followed = any(is_within(bearer, foe, _CLEAR_OF_PURSUIT) and can_see(table, foe, bearer) for foe in foes)
    return table.fight.battlefield.is_edge(bearer.square, bearer.sheet.span) or not is_followed


def _sides_with_source(at: GuardContext) -> bool:
    return at.other is not None and at.source is not None and at.other.side == at.source.side


def _holds_nobody(at: GuardContext) -> bool:
    others = (each for each in at.table.creatures.values() if each.id != at.bearer.id and each.status == "up")
    return not any(active.sustained and active.source == at.bearer.id for each in others for active in each.effects)


def _is_first_attack(at: GuardContext) -> bool:
    """Whether this is the bearer's first attack of its own turn. The attack has already been paid for."""
    if at.table.encounter is None:
        return True
    turn = at.table.encounter.turn
    is_early = len(turn.attacks) <= 1 and turn.actions.count("attack") <= 1 and "off-hand" not in at.tags
    return turn.actor == at.bearer.id and is_early


def _follows_up(at: GuardContext) -> bool:
    if at.table.encounter is None:
        return True
    marks, other = at.table.encounter.turn.marks, at.other
    earlier = (each for each in at.table.creatures.values() if f"follow-up:{each.id}" in marks)
    return other is not None and any(each.id != other.id and is_within(each, other, FEET) for each in earlier)


def _light(at: GuardContext) -> str:
    return at.table.encounter.battlefield.light if at.table.encounter else "bright"


_POSITIONS: dict[object, Callable[[GuardContext], bool]] = {
    "close": _is_close,
    "threatened": _is_threatened,
    "ally-beside-other": _has_an_ally_beside,
    "sees-other": lambda at: at.other is not None and can_see(at.table, at.bearer, at.other),
    "seen-by-other": lambda at: at.other is not None and can_see(at.table, at.other, at.bearer),
    "other-is-source": lambda at: at.other is not None and at.other is at.source,
    "other-is-foe": lambda at: at.other is not None and at.other.side != at.bearer.side,
    "other-is-self": lambda at: at.other is not None and at.other.id == at.bearer.id,
    "source-in-sight": _sees_its_source,
    "this-weapon": _is_this_weapon,
    "own-turn": lambda at: at.table.is_turn_of(at.bearer),
    "attack-action": lambda at: at.table.encounter is None or "attack" in at.table.encounter.turn.actions,
    "first-attack": _is_first_attack,
    "follows-up": _follows_up,
    "unhurried": lambda at: not at.table.encounter or 2 * at.table.fight.turn.feet_moved <= at.bearer.sheet.pace,
    "in-fight": lambda at: at.table.encounter is not None,
    "first-round": lambda at: at.table.encounter is not None and at.table.encounter.round == 1,
    "able": lambda at: at.bearer.is_able,
    "sunlight": lambda at: _light(at) == "sunlight",
    "shadow": lambda at: _light(at) in ("dim", "dark"),
    "clear-to-flee": _is_clear_to_flee,
    "other-sides-with-source": _sides_with_source,
    "other-sees-truly": lambda at: at.other is not None and sees_truly(at.other, at.bearer),
    "holds-nobody": _holds_nobody,
}
