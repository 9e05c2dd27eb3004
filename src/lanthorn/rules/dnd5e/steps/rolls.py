"""Handlers for saves, spell attacks, checks, branches and random tables, and for changing a roll under way."""

from dataclasses import replace
from functools import partial

from lanthorn.rules.dnd5e.combat.attack_rolls import COVER_BONUS, finish_attack, roll_attack
from lanthorn.rules.dnd5e.combat.checks_and_saves import best_check, make_check, roll_contest
from lanthorn.rules.dnd5e.core.action_context import ActionContext
from lanthorn.rules.dnd5e.core.cover import cover_between, cover_from
from lanthorn.rules.dnd5e.core.guards import GuardContext
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.events import ChanceRolled, CheckRolled, Noted
from lanthorn.rules.dnd5e.sheets import Part, Parts, SourcedEffect, total
from lanthorn.rules.dnd5e.state.moves import Check
from lanthorn.rules.dnd5e.steps.hit_points import roll_step_damage
from lanthorn.rules.dnd5e.steps.registry import Targets, handles, number_of, roll_formula, values_of
from lanthorn.rules.dnd5e.vocabulary.effects import AttackStep, CheckStep, IfStep, RollStep, SaveStep, Steps
from lanthorn.rules.dnd5e.vocabulary.steps import AdjustStep, DamageStep, DecoyStep, SwayStep
from lanthorn.rules.dnd5e.vocabulary.traits import EdgeRule

_BADLY = 5


def _run_for(resolution: Resolution, action: ActionContext, steps: Steps, targets: Targets) -> None:
    if targets:
        resolution.run(action, steps, targets)


@handles(SaveStep)
def _save(resolution: Resolution, action: ActionContext, step: SaveStep, targets: Targets) -> None:
    """Resolve a save step. Everyone saves first, in order, and the damage is then rolled once for all."""
    if step.dc is not None:  # What it imposes is shaken off against the same DC.
        action.potency = replace(action.potency, dc=number_of(resolution.table, action, step.dc))
    willing = [it for it in targets if step.unwilling and resolution[it].side == resolution[action.actor].side]
    spared = _spare_allies(resolution, action, [target for target in targets if target not in willing])
    rolls = {it: _roll_save(resolution, action, step, it) for it in targets if it not in (*willing, *spared)}
    failed = [*willing, *(target for target, rolled in rolls.items() if not rolled.success)]
    passed = [target for target in rolls if target not in failed]
    evading = {target for target in rolls if _evades(resolution, step, target)}
    for each in step.fail:
        if (step.half or action.altered.grazes) and isinstance(each, DamageStep) and each.to == "target":
            halved = [target for target in rolls if (target in passed) != (target in evading)]
            halved += [] if action.altered.wholly else [it for it in spared if not _evades(resolution, step, it)]
            roll_step_damage(resolution, action, each, [target for target in failed if target not in evading], halved)
        else:
            _run_for(resolution, action, (each,), failed)
    tests = ((target, rolls[target].test) for target in failed if target in rolls)
    failed_badly = [target for target, test in tests if not test or test.total <= action.potency.dc - _BADLY]
    _run_for(resolution, action, step.badly, failed_badly)
    _run_for(resolution, action, step.success, passed)


def _spare_allies(resolution: Resolution, action: ActionContext, targets: Targets) -> list[str]:
    allies = [it for it in targets if it != action.actor and resolution[it].side == resolution[action.actor].side]
    spared = allies[: action.altered.spared]
    resolution.record(*(Noted(f"{action.name} spares {resolution[ally].name}.") for ally in spared))
    return spared


def _roll_save(resolution: Resolution, action: ActionContext, step: SaveStep, target: str) -> CheckRolled:
    saves = resolution[target].sheet.saves
    ability = max(step.save, key=lambda each: total(saves[each]))
    # The attack that led to this save is no part of it, and neither is the ability that it was made with.
    tags = action.tags.intersection(action.potency.tags).union(action.tags & {"magical", "spell"}, step.tags)
    edges = _edges(resolution, action, step.leans, target)
    heightened = action.altered.heightened if resolution[target].side != resolution[action.actor].side else None
    if heightened:
        action.altered = replace(action.altered, heightened=None)
    check = Check(
        actor=target,
        kind="save",
        ability=ability,
        dc=action.potency.dc,
        against=tuple(tags),
        advantage=(action.name,) * ("advantage" in edges),
        disadvantage=(action.name,) * ("disadvantage" in edges) + ((heightened,) if heightened else ()),
    )
    cover = _cover(resolution, action, target) if ability == "dex" and not step.ignores_cover else ()
    return make_check(resolution, check, action, cover)


def _edges(resolution: Resolution, action: ActionContext, leans: tuple[EdgeRule, ...], target: str) -> list[str]:
    at = GuardContext(resolution.table, resolution[action.actor], resolution[target], action.tags, action.id)
    return [lean.edge for lean in leans if at.meets(lean)]


def _cover(resolution: Resolution, action: ActionContext, target: str) -> Parts:
    if action.at and action.bursts:
        cover = cover_from(resolution.table, [action.at], resolution[target])
    elif action.active:
        return ()
    else:
        cover = cover_between(resolution.table, resolution[action.actor], resolution[target])
    return () if cover == "none" else (Part(COVER_BONUS[cover], f"{cover} cover"),)


def _evades(resolution: Resolution, step: SaveStep, target: str) -> bool:
    return step.half and "dex" in step.save and "evasion" in resolution[target].sheet.allows


@handles(AttackStep)
def _attack(resolution: Resolution, action: ActionContext, step: AttackStep, targets: Targets) -> None:
    bonus = (Part(action.potency.attack, "spell attack"),)
    for target in targets:
        if resolution[target].status != "dead":
            tags = action.tags | {"attack", step.attack}
            one = replace(action, tags=tags, blows={}, holds_blows=False, is_boosted=False)
            if outcome := roll_attack(resolution, one, target, bonus, _edges(resolution, action, step.leans, target)):
                finish_attack(resolution, one, target, outcome, step.miss if outcome == "miss" else step.hit)
            action.altered, action.tags = one.altered, action.tags | {"repeated"} if one.is_boosted else action.tags


@handles(CheckStep)
def _check(resolution: Resolution, action: ActionContext, step: CheckStep, targets: Targets) -> None:
    casting = resolution[action.actor].sheet.casting
    using = (casting.ability if casting else "cha") if step.check == "spellcasting" else step.check
    for target in targets:
        if step.versus:
            success: bool | None = roll_contest(resolution, action.actor, (using,), target, step.versus)
        else:
            dc = None if step.dc is None else number_of(resolution.table, action, step.dc)
            check = best_check(resolution[action.actor].sheet, action.actor, (using,), dc)
            success = make_check(resolution, check).success
        resolution.run(action, step.fail if success is False else step.success, (target,))


@handles(IfStep)
def _if(resolution: Resolution, action: ActionContext, step: IfStep, targets: Targets) -> None:
    tags = action.tags | action.trigger_event.tags if action.trigger_event else action.tags
    borne = SourcedEffect(action.id, action.name, action.active.effect, active=action.active) if action.active else None
    actor, values = resolution[action.actor], values_of(resolution.table, action)
    guard_context = partial(GuardContext, resolution.table, actor, tags=tags, named=action.id, values=values)
    met = [target for target in targets if guard_context(resolution[target]).meets(step.provided, borne)]
    _run_for(resolution, action, step.then, met)
    _run_for(resolution, action, step.otherwise, [target for target in targets if target not in met])


@handles(RollStep)
def _roll(resolution: Resolution, action: ActionContext, step: RollStep, targets: Targets) -> None:
    for target in targets:
        result, rolled = roll_formula(resolution, action, step.roll)
        if rolled:
            resolution.record(ChanceRolled(target, action.name, rolled))
        if reached := [lowest for lowest in step.bands if lowest <= result]:
            resolution.run(action, step.bands[max(reached)], (target,))


@handles(SwayStep)
def _sway(_: Resolution, action: ActionContext, step: SwayStep, __: Targets) -> None:
    if action.trigger_event:
        action.trigger_event.result.sways[step.sway] = action.name


@handles(DecoyStep)
def _decoy(resolution: Resolution, action: ActionContext, step: DecoyStep, _: Targets) -> None:
    if action.trigger_event:
        action.trigger_event.result.decoy = number_of(resolution.table, action, step.decoy)


@handles(AdjustStep)
def _adjust(resolution: Resolution, action: ActionContext, step: AdjustStep, _: Targets) -> None:
    if action.trigger_event:
        amount, rolled = roll_formula(resolution, action, step.adjust)
        reason = f"{action.name} ({rolled.expression})" if rolled else action.name
        action.trigger_event.result.parts.append(Part(amount, reason))
