"""Encounter balance: the real odds of a fight, from simulating the party under its house rules many times."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, StrictInt
from pydantic_core import to_jsonable_python

from lanthorn import limits
from lanthorn.campaign.state import State
from lanthorn.commands.characters.heroes import require_downtime
from lanthorn.commands.combat.encounters import Bestiary, NewEncounter, prepare_encounter
from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.simulation import MAX_ROUNDS
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.dnd5e.state.engine_state import EngineState
from lanthorn.workbench.fight_odds import EncounterOdds, Simulation, estimate_odds
from lanthorn.workbench.generator import Generator, GeneratorContext, GeneratorInput
from lanthorn.workbench.stand_ins import StandIn, actors_with_a_class, add_stand_ins

Verdict = Literal["easy", "medium", "hard", "deadly"]

_ALWAYS_LEFT_OUT = (
    "Both sides use the built-in tactics. Players who plan, talk or use the scenery will do better.",
    "Nobody runs away or surrenders by choice, and nothing is saved for a later fight.",
    "Features that the engine leaves to a ruling do nothing.",
)
# Past any of these: the chance of not winning, of a death and of someone dropping, and the share of hit points lost.
_VERDICTS: dict[Verdict, tuple[float, ...]] = {
    "deadly": (0.25, 0.25, 1, 1),
    "hard": (0.1, 0.1, 0.4, 1),
    "medium": (1, 1, 0.1, 0.2),
}
_NAMES_SHOWN = 6


class BalanceBrief(NewEncounter, GeneratorInput):
    """A fight, as it would be started."""

    stand_ins: tuple[StandIn, ...] = Field(default=(), max_length=12)
    """One for each hero on paper, and any more to add. The default is each story actor with a `class` and a `level`."""
    fights: Annotated[StrictInt, Field(ge=1, le=5000)] = 5000
    """Stop after so many, if three seconds have not passed first."""


class Balance(EncounterOdds, frozen=True):
    """`encounter` starts the fight."""

    verdict: Verdict
    stand_ins: list[str]
    leaves_out: list[str]
    encounter: NewEncounter
    fingerprint: str = ""
    """A hash of the monsters, the party and the house rules, by which a saved result is known to be stale."""


def make(bench: GeneratorContext, brief: BalanceBrief) -> Balance:
    """Set the fight up on the draft, and simulate it in worker processes."""
    draft = bench.draft
    if not draft.is_fifth_edition:
        raise IllegalError(f"Only 5e fights can be simulated, and this campaign plays {draft.system.name}.")
    require_downtime(draft)
    before, stand_ins = draft.state, add_stand_ins(draft, brief.stand_ins)
    if not draft.state.living:
        raise IllegalError("This campaign has no hero to fight with. Add some, or give stand-ins by class and level.")
    encounter = NewEncounter(**{key: getattr(brief, key) for key in NewEncounter.model_fields if key != "reinforces"})
    start, table = prepare_encounter(draft, encounter, bench.bestiary), draft.table
    for hero in draft.state.party:
        table = table.with_creature(hero.id, rolls_own_dice=False)
    odds = estimate_odds(Simulation(table, start, bench.dice.draw(range(limits.DIE_SIDES**2)), brief.fights))
    left_out = [*_ALWAYS_LEFT_OUT, *_left_out(table, odds)]
    return Balance(
        **dict(odds),
        verdict=_verdict(odds),
        stand_ins=stand_ins,
        leaves_out=left_out,
        encounter=encounter,
        fingerprint=_fingerprint(before, bench.bestiary, encounter),
    )


def is_stale(state: State, bestiary: Bestiary, balance: Balance) -> bool:
    """Whether the monsters, the party or the house rules are no longer those that the odds were worked out for."""
    return balance.fingerprint != _fingerprint(state, bestiary, balance.encounter)


def _fingerprint(state: State, bestiary: Bestiary, encounter: NewEncounter) -> str:
    """A hash of what the odds depend on. A hero's coins and experience are no part of that."""
    party = [
        (
            hero.id,
            replace(hero.build, xp=0, copper=0) if isinstance(hero.build, CharacterBuild) else hero.build,
            (hero.hp, hero.temp_hp, hero.exhaustion, sorted(hero.spent.items()), [it.id for it in hero.effects]),
        )
        for hero in state.living.values()
    ]
    monsters = [bestiary(kind.monster) for kind in encounter.monsters]
    rules = [(rule.scope, rule.effect) for rule in state.game.table.house_rules if rule.effect]
    inputs = to_jsonable_python([monsters, party, list(actors_with_a_class(state)), rules])
    return hashlib.sha256(json.dumps(inputs, sort_keys=True).encode()).hexdigest()[:32]


def _verdict(odds: EncounterOdds) -> Verdict:
    lost = sum(hero.hit_points_lost.value for hero in odds.party) / sum(hero.max_hp for hero in odds.party)
    risks = (1 - odds.win.value, odds.someone_dies.value, odds.someone_drops.value, lost)
    for verdict, bounds in _VERDICTS.items():
        if any(risk > most for risk, most in zip(risks, bounds, strict=True)):
            return verdict
    return "easy"


def _left_out(table: EngineState, odds: EncounterOdds) -> Iterator[str]:
    candidates = (ways[0] for creature in table.creatures.values() for ways in creature.sheet.spells.values())
    if unwritten := sorted({it.name for it in candidates if not (it.power.steps or it.power.options)}):
        more = f" and {len(unwritten) - _NAMES_SHOWN} more" if len(unwritten) > _NAMES_SHOWN else ""
        yield f"These spells are not automated, and are never cast: {', '.join(unwritten[:_NAMES_SHOWN])}{more}."
    if spoken := [rule.target for rule in table.house_rules if rule.effect is None]:
        yield f"These house rules are only text: {', '.join(spoken[:_NAMES_SHOWN])}."
    if odds.undecided:
        yield f"{odds.undecided} fights were undecided after {MAX_ROUNDS} rounds, and are not counted as wins."


GENERATOR = Generator(
    description="Play the party against some monsters for three seconds, for the odds of a win, a fall and a death.",
    brief=BalanceBrief,
    output=Balance,
    make=make,
    is_stale=is_stale,
)
