"""Steps that move creatures, give attacks and actions, or have rules of their own."""

from itertools import cycle, islice

from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.combat.checks_and_saves import best_check, make_check, roll_contest
from lanthorn.rules.dnd5e.combat.movement import force_move, teleport
from lanthorn.rules.dnd5e.combat.weapon_attacks import best_strike, make_strike
from lanthorn.rules.dnd5e.content.basics import standard_actions
from lanthorn.rules.dnd5e.content.features import require_record
from lanthorn.rules.dnd5e.core.action_context import ActionContext
from lanthorn.rules.dnd5e.core.action_economy import pace_of
from lanthorn.rules.dnd5e.core.conditions import begin_effect, end_effect, end_effects
from lanthorn.rules.dnd5e.core.cover import cover_between
from lanthorn.rules.dnd5e.core.resolution import Resolution
from lanthorn.rules.dnd5e.core.senses import can_see
from lanthorn.rules.dnd5e.events import Noted, PoolChanged, RulingRequested, TurnMarked
from lanthorn.rules.dnd5e.sheets import total
from lanthorn.rules.dnd5e.sheets.usable_powers import SLOT, slot_id
from lanthorn.rules.dnd5e.state.active_effects import ActiveEffect, Potency
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import FEET, is_within, sizes_larger
from lanthorn.rules.dnd5e.state.moves import Check
from lanthorn.rules.dnd5e.steps.registry import CHECKS, Targets, checks, handles, number_of, roll_formula
from lanthorn.rules.dnd5e.vocabulary import steps
from lanthorn.rules.dnd5e.vocabulary.effects import Effect, Trigger
from lanthorn.rules.dnd5e.vocabulary.formulas import evaluate_int
from lanthorn.rules.srd.prose import ordinal

_HIDDEN = "hidden"
_HIGHEST_RECOVERED = 5


@handles(steps.PushStep)
def _push(resolution: Resolution, action: ActionContext, step: steps.PushStep, targets: Targets) -> None:
    for target in targets if resolution.table.encounter else ():
        force_move(resolution, target, resolution[action.actor], roll_formula(resolution, action, step.push)[0])


@handles(steps.TeleportStep)
def _teleport(resolution: Resolution, action: ActionContext, _: steps.TeleportStep, targets: Targets) -> None:
    if action.at and targets:
        teleport(resolution, targets[0], action.at)


@checks(steps.StrikeStep)
def _check_strikes(table: EngineState, action: ActionContext, step: steps.StrikeStep, targets: Targets) -> None:
    for target in (table.creatures[each] for each in targets):
        if not best_strike(table, table.creatures[action.actor], target, step.strike):
            raise IllegalError(f"{action.name} gives no attack that can be made on {target.name} from here.")


@handles(steps.StrikeStep)
def _strike(resolution: Resolution, action: ActionContext, step: steps.StrikeStep, targets: Targets) -> None:
    if not targets and resolution.table.encounter:
        resolution.record(*[TurnMarked(f"strike:{step.strike[0]}")] * step.times)
    for target in islice(cycle(targets), max(step.times, len(targets))):
        actor = resolution[action.actor]
        if actor.can_act and (strike := best_strike(resolution.table, actor, resolution[target], step.strike)):
            make_strike(resolution, strike)


@handles(steps.GainStep)
def _gain(resolution: Resolution, action: ActionContext, step: steps.GainStep, targets: Targets) -> None:
    if not resolution.table.encounter:
        return
    if step.gain == "movement":
        squares = int(pace_of(resolution.table, resolution[action.actor]) * step.share) // FEET
        resolution.record(*[TurnMarked(f"may-step:{action.actor}")] * squares)
    elif step.gain == "follow-up":
        resolution.record(*(TurnMarked(f"follow-up:{target}") for target in targets))
    else:
        resolution.record(TurnMarked(f"may-cast:{action.actor}" if step.gain == "spell" else step.gain))


@checks(steps.ActStep)
def _check_act(table: EngineState, action: ActionContext, step: steps.ActStep, _: Targets) -> None:
    for each in require_record(standard_actions(), step.act, "standard action").steps:
        if check := CHECKS.get(type(each)):
            check(table, action, each, (action.actor,))


@handles(steps.ActStep)
def _act(resolution: Resolution, action: ActionContext, step: steps.ActStep, _: Targets) -> None:
    resolution.run(action, require_record(standard_actions(), step.act, "standard action").steps, (action.actor,))


@handles(steps.RestoreStep)
def _restore(resolution: Resolution, action: ActionContext, step: steps.RestoreStep, targets: Targets) -> None:
    """Restore some of a pool. Only a spell slot that is created can take a pool past its size."""
    pool = slot_id(action.potency.slot or 1) if step.restore == SLOT else step.restore
    for target in targets:
        regained = max(number_of(resolution.table, action, step.amount), -resolution[target].left(pool))
        spent = resolution[target].spent.get(pool, 0) - regained
        resolution.record(PoolChanged(target, pool, spent if step.restore == SLOT else max(0, spent)))


@checks(steps.RecoverStep)
def _check_recover(table: EngineState, action: ActionContext, step: steps.RecoverStep, _: Targets) -> None:
    if not _slots_to_recover(table, action, step):
        raise IllegalError(f"{table.creatures[action.actor].name} has no spent slot that {action.name} can bring back.")


@handles(steps.RecoverStep)
def _recover(resolution: Resolution, action: ActionContext, step: steps.RecoverStep, _: Targets) -> None:
    for level in _slots_to_recover(resolution.table, action, step):
        actor = resolution[action.actor]
        resolution.record(PoolChanged(actor.id, slot_id(level), actor.spent[slot_id(level)] - 1))
        resolution.record(Noted(f"{actor.name} regains a {ordinal(level)}-level slot.", actor.id))


def _slots_to_recover(table: EngineState, action: ActionContext, step: steps.RecoverStep) -> list[int]:
    levels, spent, found = number_of(table, action, step.recover), table.creatures[action.actor].spent, list[int]()
    if action.potency.amount > levels:
        raise IllegalError(f"{action.name} brings back at most {levels} levels of slots.")
    levels = action.potency.amount or levels
    for level in range(min(action.potency.slot or _HIGHEST_RECOVERED, _HIGHEST_RECOVERED), 0, -1):
        found += [level] * min(spent.get(slot_id(level), 0), (levels - sum(found)) // level)
    return found


@handles(steps.RulingStep)
def _ruling(resolution: Resolution, action: ActionContext, step: steps.RulingStep, _: Targets) -> None:
    resolution.record(RulingRequested(action.actor, action.name, action.text if step.ruling == "text" else step.ruling))


@checks(steps.AttemptStep)
def _check_attempt(table: EngineState, action: ActionContext, step: steps.AttemptStep, _: Targets) -> None:
    actor = table.creatures[action.actor]
    if step.attempt == "escape" and not _holds_on(actor):
        raise IllegalError(f"{actor.name} has nothing to escape from.")
    effects = (active for each in table.creatures.values() for active in each.effects)
    if step.attempt == "release" and not any(_is_held_by(actor.id, active) for active in effects):
        raise IllegalError(f"{actor.name} is holding nobody.")
    if step.attempt == "hide":
        is_screened = "hides-behind-creatures" in actor.sheet.allows and _stands_behind_another(table, actor)
        for foe in _watchers(table, actor):
            if can_see(table, foe, actor) and cover_between(table, foe, actor) in ("none", "half") and not is_screened:
                raise IllegalError(f"{actor.name} cannot hide while {foe.name} sees them clearly.")


@handles(steps.AttemptStep)
def _attempt(resolution: Resolution, action: ActionContext, step: steps.AttemptStep, _: Targets) -> None:
    if step.attempt == "release":
        end_effects(resolution, lambda _, active: _is_held_by(action.actor, active))
    else:
        {"hide": _hide, "search": _search, "escape": _escape}[step.attempt](resolution, resolution[action.actor])


def _hide(resolution: Resolution, actor: Creature) -> None:
    """Take the Hide action. Stealth must beat every foe's passive Perception, and becomes the DC to search."""
    passive = {foe.id: total(foe.sheet.passive("perception")) for foe in _watchers(resolution.table, actor)}
    keenest = max(passive, key=passive.__getitem__, default=None)
    check = Check(actor=actor.id, skill="stealth", dc=None if keenest is None else passive[keenest] + 1)
    rolled = make_check(resolution, check, source=keenest)
    if rolled.test and rolled.success is not False:
        given_away = Trigger(at=("has-attacked", "casts"), steps=(steps.EndStep(end="this"),))
        effect = Effect(stops=("being-noticed",), triggers=(given_away,), broken_by=("incapacitated", "hiding"))
        begin_effect(resolution, actor.id, effect, id=_HIDDEN, name=_HIDDEN, potency=Potency(dc=rolled.test.total))


def _search(resolution: Resolution, actor: Creature) -> None:
    test = make_check(resolution, Check(actor=actor.id, skill="perception")).test

    def is_found(other: Creature, active: ActiveEffect) -> bool:
        is_hiding = active.id == _HIDDEN and other.side != actor.side
        return is_hiding and bool(test and active.potency and test.total >= active.potency.dc)

    end_effects(resolution, is_found)


def _escape(resolution: Resolution, actor: Creature) -> None:
    active = _holds_on(actor)[0]
    way, holder = active.effect.escape, resolution.table.creatures.get(active.source or "")
    choices = way.checks if way else ()
    if way and way.dc is not None:
        dc = evaluate_int(way.dc, actor.sheet.values_with(active.potency or Potency()))
        check = best_check(actor.sheet, actor.id, choices, dc)
        is_free = bool(make_check(resolution, check, cause=active.name, source=active.source).success)
    else:
        is_free = holder is None or roll_contest(resolution, actor.id, choices, holder.id, ("athletics",))
    if is_free:
        end_effect(resolution, actor.id, active)
    else:
        resolution.record(Noted(f"{actor.name} does not get free."))


def _holds_on(creature: Creature) -> list[ActiveEffect]:
    return [active for active in creature.effects if active.effect.escape]


def _is_held_by(holder: str, active: ActiveEffect) -> bool:
    return active.tether is not None and active.source == holder


def _stands_behind_another(table: EngineState, actor: Creature) -> bool:
    friends = (each for each in table.fighters() if each.side == actor.side) if table.encounter else ()
    return any(sizes_larger(friend, actor) > 0 and is_within(friend, actor, FEET) for friend in friends)


def _watchers(table: EngineState, actor: Creature) -> list[Creature]:
    return [foe for foe in table.foes_of(actor) if foe.is_able] if table.encounter else []
