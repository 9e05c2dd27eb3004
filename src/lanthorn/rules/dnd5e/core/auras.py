"""Effects that reach beyond their bearer: auras, and zones on the ground."""

from collections.abc import Iterator

from lanthorn.rules.dnd5e.sheets import Sheet, SourcedEffect
from lanthorn.rules.dnd5e.state.active_effects import ActiveEffect, Square
from lanthorn.rules.dnd5e.state.battlefield import squares_around, squares_of
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import FEET, feet_between
from lanthorn.rules.dnd5e.vocabulary.formulas import Formula, evaluate_int
from lanthorn.rules.dnd5e.vocabulary.terms import Whose, ZoneTerrain


def matches_whose(whose: Whose, bearer: Creature, other: Creature) -> bool:
    """Whether `other` is among those that `whose` means, such as the bearer's allies or foes."""
    match whose:
        case "self" | "other":
            return (bearer.id == other.id) == (whose == "self")
        case "ally" | "foe":
            return (bearer.side == other.side) == (whose == "ally")
    return True


def is_in_aura(
    bearer: Creature, borne: SourcedEffect | None, within: Formula | None, other: Creature, at: Square | None
) -> bool:
    """Whether `other`, on that square, is in an effect's zone or else within so many feet of its bearer."""
    if borne and borne.active and borne.active.place:
        return at is not None and any(square in borne.active.place for square in squares_of(at, other.sheet.span))
    if at is None or bearer.at is None:
        return at is bearer.at
    if within is None:
        return True
    feet = evaluate_int(within, bearer.sheet.values_for(borne) if borne else bearer.sheet.values)
    return feet_between(bearer.at, bearer.sheet.span, at, other.sheet.span) <= feet


def sheet_in(table: EngineState, creature: Creature) -> Sheet:
    """Return a creature's sheet with the auras that reach it where it stands."""
    felt: list[SourcedEffect] = []
    for bearer in table.creatures.values():
        if bearer.sheet.auras:
            felt += _auras_on(bearer, creature)
    return Sheet(creature.sheet.base, (*creature.sheet.lasting, *felt)) if felt else creature.sheet


def conditions_in(table: EngineState, creature: Creature) -> tuple[str, ...]:
    """Return a creature's conditions where it stands, since an aura or a zone may give or suspend one."""
    return (*sheet_in(table, creature).conditions, *(["exhaustion"] if creature.exhaustion else []))


def _auras_on(bearer: Creature, creature: Creature) -> Iterator[SourcedEffect]:
    for borne in bearer.sheet.auras:
        aura, active = borne.effect.aura, borne.active
        is_lit = bearer.status != "dead" and (active is not None or "unconscious" not in bearer.sheet.states)
        is_meant = aura and is_lit and matches_whose(aura.whose, bearer, creature)
        if aura and is_meant and is_in_aura(bearer, borne, aura.within, creature, creature.at):
            potency = active.potency if active else bearer.sheet.potency(borne)
            lent = ActiveEffect(
                key=0, id=f"{borne.id}:aura", name=borne.name, effect=aura.effect, source=bearer.id, potency=potency
            )
            yield SourcedEffect(lent.id, borne.name, aura.effect, active=lent)


def squares_with(table: EngineState, terrain: ZoneTerrain) -> set[Square]:
    """The squares to which zones, or auras that move with their bearers, give that terrain."""
    found: set[Square] = set()
    for bearer in table.creatures.values():
        for borne in bearer.sheet.zones:
            if terrain not in borne.effect.terrain:
                continue
            if borne.active and borne.active.place:
                found.update(borne.active.place)
            elif borne.effect.aura and bearer.at:
                margin = evaluate_int(borne.effect.aura.within, bearer.sheet.values_for(borne)) // FEET
                found.update(squares_around(bearer.at, bearer.sheet.span, margin))
    return found
