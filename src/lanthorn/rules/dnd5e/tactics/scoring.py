"""Scores steps and attacks for the combat AI, by their likely value to the acting side in hit points."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from lanthorn.rules.dnd5e.core.action_economy import has_action
from lanthorn.rules.dnd5e.core.guards import GuardContext
from lanthorn.rules.dnd5e.core.weapons import average_damage, longest_range
from lanthorn.rules.dnd5e.sheets import Attack, Sheet, total
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import FEET, is_within
from lanthorn.rules.dnd5e.vocabulary import effects, steps
from lanthorn.rules.dnd5e.vocabulary.effects import Effect, Steps
from lanthorn.rules.dnd5e.vocabulary.formulas import Formula, Values, average, evaluate, evaluate_int

_HARM_TO_A_FRIEND = -2.0
_RAISING_THE_FALLEN = 25.0
_A_ZONE_LASTS = 1.5

# In rounds of the bearer's own damage that each is likely to cost it.
_CONDITIONS = {
    "petrified": 3.0, "paralyzed": 2.5, "unconscious": 2.0, "stunned": 1.8, "incapacitated": 1.5, "restrained": 0.8,
    "blinded": 0.8, "frightened": 0.7, "charmed": 0.5, "poisoned": 0.5, "prone": 0.3, "grappled": 0.2,
}  # fmt: skip
_IN_A_FIGHT = frozenset(("attack", "attacked", "damage", "armor_class", "save"))


@dataclass(frozen=True, slots=True)
class ScoringContext:
    """The creature that is scoring a power, and the numbers that it would use the power with."""

    table: EngineState
    actor: Creature
    id: str
    values: Values
    attack_bonus: int = 0
    tags: frozenset[str] = frozenset()

    def mean(self, formula: Formula) -> float:
        """What a formula comes to on average."""
        return average(evaluate(formula, self.values))


def score_steps(context: ScoringContext, listed: Steps, target: Creature) -> float:
    """Score steps that are aimed at one creature."""
    scored = ((step, _WORTH.get(type(step))) for step in listed)
    return sum(score(context, it, target if it.to == "target" else context.actor) for it, score in scored if score)


def has_scorer(step: effects.Step) -> bool:
    """Whether this kind of step has a scoring function."""
    return type(step) in _WORTH


def d20_chance(bonus: int, against: int) -> float:
    """Return the chance that a d20 with this bonus meets a number."""
    return min(0.95, max(0.05, (21 + bonus - against) / 20))


def share_taken(sheet: Sheet, kind: str | None, tags: frozenset[str]) -> float:
    """How much of that type of damage gets past its defenses."""
    holds = sheet.defenses_against(kind or "", tags)
    return 0 if "immunities" in holds else (0.5 if "resistances" in holds else 1) * (1 + ("vulnerabilities" in holds))


@lru_cache(maxsize=8192)
def expected_damage(attack: Attack, target: Sheet) -> float:
    """Return one attack's expected damage, after misses and defenses. An on-hit rider adds a little."""
    shares = [share_taken(target, part.type, attack.tags) for part in attack.damage]
    dealt = max(0.0, average_damage(attack)) * sum(shares) / len(shares) if shares else 0
    rider = 2 if attack.hit and (dealt or not shares) else 0
    return d20_chance(total(attack.to_hit), target.armor_class) * (dealt + rider)


@lru_cache(maxsize=2048)
def damage_per_round(sheet: Sheet) -> float:
    """Estimate the damage that a creature deals in a round."""
    hits = {key: average_damage(attack) for key, attack in sheet.attacks.items()}
    routines = (sum(hits.get(each, 0) for each in routine) for routine in sheet.base.multiattack)
    casting = 3.0 * (sheet.casting.level or sheet.level) if sheet.casting else 0
    return 0.65 * max(4.0, casting, max(hits.values(), default=0) * sheet.attacks_per_action, *routines)


def _against(context: ScoringContext, target: Creature, amount: float) -> float:
    if target.side == context.actor.side:
        return _HARM_TO_A_FRIEND * amount
    return amount if target.status == "up" and not target.out else 0


def _for(context: ScoringContext, target: Creature, amount: float) -> float:
    return amount if target.side == context.actor.side else -amount


def _damage(context: ScoringContext, step: steps.DamageStep, target: Creature) -> float:
    dealt = context.mean(step.damage) * share_taken(target.sheet, step.type, context.tags)
    return _against(context, target, min(dealt, 1.5 * (target.hp + target.temp_hp) + 1))


def _heal(context: ScoringContext, step: steps.HealStep, target: Creature) -> float:
    if 2 * target.hp > target.sheet.max_hp or "healing" in target.sheet.stops:
        return 0
    regained = min(context.mean(step.heal), target.sheet.max_hp - target.hp)
    return _for(context, target, regained * 0.8 + (0 if target.hp else _RAISING_THE_FALLEN))


def _temp_hp(context: ScoringContext, step: steps.TempHpStep, target: Creature) -> float:
    return 0 if target.temp_hp else _for(context, target, context.mean(step.temp_hp) / 2)


def _save(context: ScoringContext, step: effects.SaveStep, target: Creature) -> float:
    dc = context.values["dc"] if step.dc is None else evaluate_int(step.dc, context.values)
    passes = d20_chance(max(total(target.sheet.saves[ability]) for ability in step.save), dc)
    halved, whole = (tuple(it for it in way if isinstance(it, steps.DamageStep)) for way in (step.fail, step.success))
    on_success = score_steps(context, halved if step.half else (), target) / 2 + score_steps(context, whole, target)
    return (1 - passes) * score_steps(context, step.fail, target) + passes * on_success


def _attack(context: ScoringContext, step: effects.AttackStep, target: Creature) -> float:
    return d20_chance(context.attack_bonus, target.sheet.armor_class) * score_steps(context, step.hit, target)


def _if(context: ScoringContext, step: effects.IfStep, target: Creature) -> float:
    at = GuardContext(context.table, context.actor, target, context.tags, context.id, values=context.values)
    return score_steps(context, step.then if at.meets(step.provided) else step.otherwise, target)


def _effect(context: ScoringContext, step: effects.EffectStep, target: Creature) -> float:
    effect, sheet = step.whole, target.sheet
    if (step.id or context.id) in sheet.states or target.status != "up" or effect.quiet:
        return 0
    if any(condition in _CONDITIONS for condition in effect.implies):
        fresh = (each for each in effect.implies if each not in sheet.states and each not in sheet.condition_immunities)
        rounds = max((_CONDITIONS.get(each, 0) for each in fresh), default=0) if target.is_able else 0
        return _against(context, target, rounds * damage_per_round(sheet))
    if "harmful" in context.tags and step.to == "target":
        return _against(context, target, 0.4 * _uses_in_a_fight(effect) * damage_per_round(sheet))
    if target.id == context.actor.id and any(_is_ended_by_attacking(trigger) for trigger in effect.triggers):
        return 0
    return _for(context, target, 0.3 * _uses_in_a_fight(effect) * damage_per_round(sheet))


def _is_ended_by_attacking(trigger: effects.Trigger) -> bool:
    is_its_end = any(isinstance(step, steps.EndStep) for step in trigger.steps)
    return is_its_end and not {"attacks", "has-attacked"}.isdisjoint(trigger.at)


def _uses_in_a_fight(effect: Effect) -> int:
    """How many of its parts bear on a fight, up to three."""
    rolls = sum(not _IN_A_FIGHT.isdisjoint(each.to) and not each.once for each in effect.modifiers)
    aura = effect.aura and _uses_in_a_fight(effect.aura.effect)
    parts = (effect.resistances, effect.implies, effect.weapons, effect.use, aura, effect.stops, effect.allows)
    responses = (step for trigger in effect.triggers for step in trigger.every_step)
    reacts = any(isinstance(step, steps.DamageStep | steps.SwayStep) for step in responses)
    return min(3, rolls + reacts + sum(map(bool, parts)))


def _zone(context: ScoringContext, step: effects.ZoneStep, target: Creature) -> float:
    scores = (score_steps(context, trigger.steps, target) for trigger in step.zone.triggers)
    return _A_ZONE_LASTS * max(scores, default=0, key=abs)


def _strikes(context: ScoringContext, step: steps.StrikeStep, target: Creature) -> float:
    attacks = [it for it in context.actor.sheet.attacks.values() if is_within(context.actor, target, longest_range(it))]
    named = [it for it in attacks if it.id in step.strike] or attacks
    return _against(context, target, step.times * max((expected_damage(it, target.sheet) for it in named), default=0))


def _gain(context: ScoringContext, step: steps.GainStep, target: Creature) -> float:
    turn = context.table.fight.turn
    is_spent = len(turn.attacks) >= target.sheet.attacks_per_action and not has_action(turn)
    is_in_the_thick = is_spent and any(is_within(target, foe, FEET) for foe in context.table.foes_of(target))
    return damage_per_round(target.sheet) if step.gain == "action" and is_in_the_thick else 0


def _become(context: ScoringContext, step: steps.BecomeStep, target: Creature) -> float:
    if step.become == "dead":
        return _against(context, target, target.hp)
    is_saved = (step.become, target.status) in (("stable", "dying"), ("alive", "dead"))
    return _for(context, target, _RAISING_THE_FALLEN / 3) if is_saved else 0


def _chance(context: ScoringContext, step: effects.RollStep, target: Creature) -> float:
    return sum(score_steps(context, band, target) for band in step.bands.values()) / max(1, len(step.bands))


_WORTH: dict[type, Callable[[ScoringContext, Any, Creature], float]] = {
    steps.DamageStep: _damage,
    steps.HealStep: _heal,
    steps.TempHpStep: _temp_hp,
    steps.StrikeStep: _strikes,
    steps.GainStep: _gain,
    steps.BecomeStep: _become,
    effects.SaveStep: _save,
    effects.AttackStep: _attack,
    effects.IfStep: _if,
    effects.EffectStep: _effect,
    effects.ZoneStep: _zone,
    effects.RollStep: _chance,
    effects.CheckStep: lambda context, step, target: score_steps(context, step.success, target) / 2,
}
