"""Attack rolls for weapons and spells: cover, advantage, critical hits, reactions and on-hit triggers."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from lanthorn.rules.dnd5e.combat.damage import deal_pending_damage
from lanthorn.rules.dnd5e.core.action_context import ActionContext
from lanthorn.rules.dnd5e.core.auras import sheet_in
from lanthorn.rules.dnd5e.core.cover import cover_between
from lanthorn.rules.dnd5e.core.d20_modifiers import D20Modifiers, add_trigger_bonuses, roll_d20
from lanthorn.rules.dnd5e.core.guards import GuardContext
from lanthorn.rules.dnd5e.core.house_rules import house_rule_attack
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import AttackRolled, D20Test, Noted
from lanthorn.rules.dnd5e.sheets import Parts, total
from lanthorn.rules.dnd5e.state.battlefield import Cover
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.vocabulary.effects import Steps
from lanthorn.rules.dnd5e.vocabulary.terms import Moment, Tags

AttackOutcome = Literal["miss", "hit", "critical"]

COVER_BONUS: dict[Cover, int] = {"none": 0, "half": 2, "three-quarters": 5, "total": 5}
"""The bonus that cover gives to armour class and to Dexterity saves."""

_NATURAL_ROLL_MARGINS = {1: -100, 20: 100}
_REACTION_MOMENTS: tuple[Moment, ...] = ("would-miss", "would-hit", "would-be-hit")


def attack_modifiers(table: EngineState, actor: Creature, target: Creature, tags: Tags, named: str) -> D20Modifiers:
    """Gather the modifiers to an attack roll, from both the attacker and the target."""
    d20 = D20Modifiers().gather("attack", GuardContext(table, actor, target, tags, named))
    d20.gather("attacked", GuardContext(table, target, actor, tags, named), "target ")
    if "elusive" in target.sheet.allows and target.is_able:
        d20.edges.pop("advantage", None)
    return d20


def roll_attack(
    resolution: Resolution,
    action: ActionContext,
    target: str,
    bonus: Parts,
    leans: Iterable[str] = (),
    *,
    ruled: str | None = None,
) -> AttackOutcome | None:
    """Roll to hit, unless a trigger stops the attack first. The context's tags then record the outcome."""
    actor = action.actor
    resolution.fire("attacks", actor, target, action.tags, action=action)
    result = resolution.fire("is-attacked", target, actor, action.tags, action=action)
    if "cancel" in result.sways or resolution[actor].status != "up" or resolution[target].status == "dead":
        return None
    d20 = attack_modifiers(resolution.table, resolution[actor], resolution[target], action.tags, action.id)
    for edge, reason in (*result.sways.items(), *((edge, action.name) for edge in leans)):
        d20.add_edge(edge, reason)
    if ruled:
        d20.add_edge(ruled, "the game master's ruling")
    if resolution.table.house_rules:
        house_rule_attack(resolution, resolution[actor], resolution[target], action.tags, d20)
    if edge := d20.net_edge or "":
        action.tags |= {edge}
    if result.decoy is not None:
        _attack_decoy(resolution, action, target, roll_d20(resolution, actor, action.name, bonus, result.decoy, d20))
        d20.spend(resolution)
        resolution.fire("has-attacked", actor, target, action.tags, action=action)
        return None
    cover = cover_between(resolution.table, resolution[actor], resolution[target])
    test = roll_d20(resolution, actor, action.name, bonus, _number_to_hit(resolution, target, cover), d20)
    test, outcome = _after_reactions(resolution, action, target, test, cover)
    if outcome == "hit" and "critical" in d20.edges:
        outcome = "critical"
    if outcome == "critical":
        action.tags |= {"critical"}
    resolution.record(
        AttackRolled(
            actor=actor,
            target=target,
            attack=action.id,
            name=action.name,
            test=test,
            outcome=outcome,
            is_opportunity="opportunity" in action.tags,
            cover=None if cover == "none" else cover,
        )
    )
    d20.spend(resolution)
    return outcome


def finish_attack(
    resolution: Resolution, action: ActionContext, target: str, outcome: AttackOutcome, steps: Steps
) -> None:
    """Run on-hit triggers and the attack's steps, deal all the damage at once, and let both sides respond."""
    actor = action.actor
    if outcome != "miss":
        resolution.fire("hits", actor, target, action.tags, action=action)
    resolution.run(action, steps, (target,))
    deal_pending_damage(resolution, action)
    if outcome != "miss":
        resolution.fire("has-hit", actor, target, action.tags, action=action)
    resolution.fire("is-missed" if outcome == "miss" else "is-hit", target, actor, action.tags, action=action)
    resolution.fire("has-attacked", actor, target, action.tags, action=action)


def _attack_decoy(resolution: Resolution, action: ActionContext, target: str, test: D20Test) -> None:
    """Resolve an attack on a decoy, such as a mirror image. It always misses the true target."""
    is_hit = _outcome(resolution, action, test) != "miss"
    resolution.record(
        AttackRolled(actor=action.actor, target=target, attack=action.id, name=action.name, test=test, outcome="miss"),
        Noted(f"The attack goes to a double of {resolution[target].name}, and {'hits' if is_hit else 'misses'} it."),
    )
    if is_hit:
        resolution.fire("decoy-is-hit", target, action.actor, action.tags, action=action)


def _after_reactions(
    resolution: Resolution, action: ActionContext, target: str, test: D20Test, cover: Cover
) -> tuple[D20Test, AttackOutcome]:
    """Let triggers change the outcome: the attacker's on a miss, then others' on a hit, and last the target's."""
    actor, outcome = action.actor, _outcome(resolution, action, test)
    for moment in _REACTION_MOMENTS:
        if (outcome == "miss") != (moment == "would-miss") or not resolution.has_triggers_for(moment):
            continue
        subject, other = (target, actor) if moment == "would-be-hit" else (actor, target)
        margin = _NATURAL_ROLL_MARGINS.get(test.roll.total, test.total - (test.against or 0))
        margin = _NATURAL_ROLL_MARGINS[20] if outcome == "critical" else margin
        roll = {"incoming": test.total, "margin": margin, "armor_class": test.against}
        result = resolution.fire(moment, subject, other, action.tags, action=action, **roll)
        changed = replace(add_trigger_bonuses(test, result), against=_number_to_hit(resolution, target, cover))
        if result.is_settled:
            outcome = "miss" if "cancel" in result.sways else "hit"
        elif changed != test:
            outcome = _outcome(resolution, action, changed)
        test = changed
    return test, outcome


def _number_to_hit(resolution: Resolution, target: str, cover: Cover) -> int:
    return sheet_in(resolution.table, resolution[target]).armor_class + COVER_BONUS[cover]


def _outcome(resolution: Resolution, action: ActionContext, test: D20Test) -> AttackOutcome:
    face, sheet = test.roll.total, resolution[action.actor].sheet
    if face > 15 and face >= 20 - total(sheet.bonuses("critical_range", action.tags, action.id)):
        return "critical"
    return "miss" if face == 1 or test.total < (test.against or 0) else "hit"
