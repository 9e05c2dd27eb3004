"""Steps that move creatures, give attacks and actions, or have rules of their own."""

from itertools import cycle, islice

from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.actives import Active, Potency
from lanthorn.rules.dnd5e.checks import best_check, contest, make_check
from lanthorn.rules.dnd5e.conditions import begin_effect, end_effect, end_effects
from lanthorn.rules.dnd5e.content.basics import standard_actions
from lanthorn.rules.dnd5e.content.features import named
from lanthorn.rules.dnd5e.deeds import Deed
from lanthorn.rules.dnd5e.economy import pace_of
from lanthorn.rules.dnd5e.events import Noted, PoolChanged, RulingRequested, TurnMarked
from lanthorn.rules.dnd5e.grid import FEET, cover_between, is_within, sizes_larger
from lanthorn.rules.dnd5e.movement import force, teleport
from lanthorn.rules.dnd5e.moves import Check
from lanthorn.rules.dnd5e.play import Play
from lanthorn.rules.dnd5e.senses import can_see
from lanthorn.rules.dnd5e.sheets import total
from lanthorn.rules.dnd5e.sheets.talents import SLOT, slot_id
from lanthorn.rules.dnd5e.steps.registry import CHECKS, Targets, checks, handles, rolled_out, values_of
from lanthorn.rules.dnd5e.strikes import best_strike, make_strike
from lanthorn.rules.dnd5e.table import Creature, Table
from lanthorn.rules.dnd5e.vocabulary.effects import Effect, Trigger
from lanthorn.rules.dnd5e.vocabulary.formulas import number
from lanthorn.rules.dnd5e.vocabulary.steps import (
    Act,
    Attempt,
    End,
    Gain,
    Push,
    Recover,
    Restore,
    Rule,
    Strikes,
    Teleport,
)
from lanthorn.rules.srd.prose import ordinal

_HIDDEN = "hidden"
_HIGHEST_RECOVERED = 5


@handles(Push)
def _push(play: Play, deed: Deed, step: Push, targets: Targets) -> None:
    for target in targets if play.table.encounter else ():
        force(play, target, play[deed.actor], rolled_out(play, deed, step.push)[0])


@handles(Teleport)
def _teleport(play: Play, deed: Deed, _: Teleport, targets: Targets) -> None:
    if deed.at and targets:
        teleport(play, targets[0], deed.at)


@checks(Strikes)
def _check_strikes(table: Table, deed: Deed, step: Strikes, targets: Targets) -> None:
    for target in (table.creatures[each] for each in targets):
        if not best_strike(table, table.creatures[deed.actor], target, step.strike):
            raise IllegalError(f"{deed.name} gives no attack that can be made on {target.name} from here.")


@handles(Strikes)
def _strike(play: Play, deed: Deed, step: Strikes, targets: Targets) -> None:
    if not targets and play.table.encounter:
        play.record(*[TurnMarked(f"strike:{step.strike[0]}")] * step.times)
    for target in islice(cycle(targets), max(step.times, len(targets))):
        if play[deed.actor].can_act and (
            strike := best_strike(play.table, play[deed.actor], play[target], step.strike)
        ):
            make_strike(play, strike)


@handles(Gain)
def _gain(play: Play, deed: Deed, step: Gain, targets: Targets) -> None:
    if not play.table.encounter:
        return
    if step.gain == "movement":
        squares = int(pace_of(play.table, play[deed.actor]) * step.share) // FEET
        play.record(*[TurnMarked(f"may-step:{deed.actor}")] * squares)
    elif step.gain == "follow-up":
        play.record(*(TurnMarked(f"follow-up:{target}") for target in targets))
    else:
        play.record(TurnMarked(f"may-cast:{deed.actor}" if step.gain == "spell" else step.gain))


@checks(Act)
def _check_act(table: Table, deed: Deed, step: Act, _: Targets) -> None:
    for each in named(standard_actions(), step.act, "standard action").steps:
        if check := CHECKS.get(type(each)):
            check(table, deed, each, (deed.actor,))


@handles(Act)
def _act(play: Play, deed: Deed, step: Act, _: Targets) -> None:
    play.run(deed, named(standard_actions(), step.act, "standard action").steps, (deed.actor,))


@handles(Restore)
def _restore(play: Play, deed: Deed, step: Restore, targets: Targets) -> None:
    """Only a slot that is made, and not regained, can take a pool past its size."""
    pool = slot_id(deed.potency.slot or 1) if step.restore == SLOT else step.restore
    for target in targets:
        spent = play[target].spent.get(pool, 0) - max(
            number(step.amount, values_of(play.table, deed)), -play[target].left(pool)
        )
        play.record(PoolChanged(target, pool, spent if step.restore == SLOT else max(0, spent)))


@checks(Recover)
def _check_recover(table: Table, deed: Deed, step: Recover, _: Targets) -> None:
    if not _slots_to_recover(table, deed, step):
        raise IllegalError(f"{table.creatures[deed.actor].name} has no spent slot that {deed.name} can bring back.")


@handles(Recover)
def _recover(play: Play, deed: Deed, step: Recover, _: Targets) -> None:
    for level in _slots_to_recover(play.table, deed, step):
        play.record(PoolChanged(deed.actor, slot_id(level), play[deed.actor].spent[slot_id(level)] - 1))
        play.record(Noted(f"{play[deed.actor].name} regains a {ordinal(level)}-level slot.", deed.actor))


def _slots_to_recover(table: Table, deed: Deed, step: Recover) -> list[int]:
    levels, spent, found = number(step.recover, values_of(table, deed)), table.creatures[deed.actor].spent, list[int]()
    if deed.potency.amount > levels:
        raise IllegalError(f"{deed.name} brings back at most {levels} levels of slots.")
    levels = deed.potency.amount or levels
    for level in range(min(deed.potency.slot or _HIGHEST_RECOVERED, _HIGHEST_RECOVERED), 0, -1):
        found += [level] * min(spent.get(slot_id(level), 0), (levels - sum(found)) // level)
    return found


@handles(Rule)
def _ruling(play: Play, deed: Deed, step: Rule, _: Targets) -> None:
    play.record(RulingRequested(deed.actor, deed.name, deed.text if step.ruling == "text" else step.ruling))


@checks(Attempt)
def _check_attempt(table: Table, deed: Deed, step: Attempt, _: Targets) -> None:
    actor = table.creatures[deed.actor]
    if step.attempt == "escape" and not _holds_on(actor):
        raise IllegalError(f"{actor.name} has nothing to escape from.")
    if step.attempt == "release" and not any(
        _is_held_by(actor.id, it) for each in table.creatures.values() for it in each.effects
    ):
        raise IllegalError(f"{actor.name} is holding nobody.")
    if step.attempt == "hide":
        is_screened = "hides-behind-creatures" in actor.sheet.allows and _stands_behind_another(table, actor)
        for foe in _watchers(table, actor):
            if can_see(table, foe, actor) and cover_between(table, foe, actor) in ("none", "half") and not is_screened:
                raise IllegalError(f"{actor.name} cannot hide while {foe.name} sees them clearly.")


@handles(Attempt)
def _attempt(play: Play, deed: Deed, step: Attempt, _: Targets) -> None:
    if step.attempt == "release":
        end_effects(play, lambda _, active: _is_held_by(deed.actor, active))
    else:
        {"hide": _hide, "search": _search, "escape": _escape}[step.attempt](play, play[deed.actor])


def _hide(play: Play, actor: Creature) -> None:
    """Stealth must beat every foe's passive Perception, and is then the number for a search to meet."""
    passive = {foe.id: total(foe.sheet.passive("perception")) for foe in _watchers(play.table, actor)}
    keenest = max(passive, key=passive.__getitem__, default=None)
    check = Check(actor=actor.id, skill="stealth", dc=None if keenest is None else passive[keenest] + 1)
    rolled = make_check(play, check, source=keenest)
    if rolled.test and rolled.success is not False:
        given_away = Trigger(at=("has-attacked", "casts"), steps=(End(end="this"),))
        effect = Effect(stops=("being-noticed",), triggers=(given_away,), broken_by=("incapacitated", "hiding"))
        begin_effect(play, actor.id, effect, id=_HIDDEN, name=_HIDDEN, potency=Potency(dc=rolled.test.total))


def _search(play: Play, actor: Creature) -> None:
    test = make_check(play, Check(actor=actor.id, skill="perception")).test

    def is_found(other: Creature, active: Active) -> bool:
        return (
            active.id == _HIDDEN
            and other.side != actor.side
            and bool(test and active.potency and test.total >= active.potency.dc)
        )

    end_effects(play, is_found)


def _escape(play: Play, actor: Creature) -> None:
    active = _holds_on(actor)[0]
    way, holder = active.effect.escape, play.table.creatures.get(active.source or "")
    choices = way.checks if way else ()
    if way and way.dc is not None:
        dc = number(way.dc, actor.sheet.values_with(active.potency or Potency()))
        check = best_check(actor.sheet, actor.id, choices, dc)
        is_free = bool(make_check(play, check, cause=active.name, source=active.source).success)
    else:
        is_free = holder is None or contest(play, actor.id, choices, holder.id, ("athletics",))
    if is_free:
        end_effect(play, actor.id, active)
    else:
        play.record(Noted(f"{actor.name} does not get free."))


def _holds_on(creature: Creature) -> list[Active]:
    return [active for active in creature.effects if active.effect.escape]


def _is_held_by(holder: str, active: Active) -> bool:
    return active.tether is not None and active.source == holder


def _stands_behind_another(table: Table, actor: Creature) -> bool:
    friends = (each for each in table.fighters() if each.side == actor.side) if table.encounter else ()
    return any(sizes_larger(friend, actor) > 0 and is_within(friend, actor, FEET) for friend in friends)


def _watchers(table: Table, actor: Creature) -> list[Creature]:
    return [foe for foe in table.foes_of(actor) if foe.is_able] if table.encounter else []
