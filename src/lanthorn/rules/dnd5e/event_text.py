"""Describes the engine's events in plain sentences, which stand in whenever there is no narration."""

from collections.abc import Callable
from typing import Any

from lanthorn.rules.dnd5e import events
from lanthorn.rules.dnd5e.state.active_effects import ActiveEffect
from lanthorn.rules.dnd5e.state.engine_state import EngineState
from lanthorn.rules.dnd5e.vocabulary.terms import Status
from lanthorn.rules.srd.prose import ordinal

_ACTIONS = {
    "dash": "dashes",
    "disengage": "disengages",
    "help": "takes the Help action at {targets}",
    "hide": "tries to hide",
    "search": "searches",
    "ready": "readies an action",
    "use-object": "uses an object",
    "grapple": "tries to grapple {targets}",
    "shove": "tries to shove {targets}",
    "escape": "tries to break free",
    "release": "lets go",
    "drop-prone": "drops to the ground",
    "stabilize": "gives {targets} first aid",
    "wake": "shakes {targets} awake",
    "flee": "runs for it",
    "surrender": "asks for quarter",
}
_STATUSES: dict[Status, str] = {
    "up": "comes to",
    "dying": "is down and dying",
    "stable": "is stable, but still unconscious",
    "dead": "dies",
}
_ENDINGS = {"party": "The fight is won.", "foes": "The fight is lost.", None: "The fight is over."}
_MOVES = {
    "walk": "moves {feet} feet",
    "forced": "is moved {feet} feet",
    "teleport": "vanishes, and appears {feet} feet away",
}


def describe_event(event: events.EngineEvent, table: EngineState) -> str | None:
    """Describe an event in a sentence, given the state before it. Bookkeeping events give None."""
    tell = _SENTENCES.get(type(event))
    return tell(event, table) if tell else None


def _name(table: EngineState, creature_id: str) -> str:
    return table.creatures[creature_id].name


def _points(amount: int, kind: str = "hit point") -> str:
    return f"{amount} {kind}{'' if amount == 1 else 's'}"


def _move(event: events.Moved, table: EngineState) -> str | None:
    if event.to == table.creatures[event.actor].at or event.how not in _MOVES:
        return None
    return f"{_name(table, event.actor)} {_MOVES[event.how].format(feet=event.feet)}."


def _power(event: events.PowerUsed, table: EngineState) -> str:
    aimed_at = [] if event.place or set(event.targets) == {event.actor} else dict.fromkeys(event.targets)
    actor, targets = _name(table, event.actor), " and ".join(_name(table, each) for each in aimed_at)
    if event.kind == "action":
        return f"{actor} {_ACTIONS.get(event.power, f'takes the {event.name} action').format(targets=targets)}."
    form = f" ({event.form.replace('-', ' ')})" if event.form else ""
    slot = f" with a {ordinal(event.slot)}-level slot" if event.slot else ""
    verb, on = "casts" if event.kind == "spell" else "uses", f" on {targets}" if targets else ""
    return f"{actor} {verb} {event.name}{form}{on}{slot}."


def _attack(event: events.AttackRolled, table: EngineState) -> str:
    verb = {"miss": "misses", "hit": "hits", "critical": "critically hits"}[event.outcome]
    kind = "opportunity attack" if event.is_opportunity else event.name.lower()
    return f"{_name(table, event.actor)}'s {kind} {verb} {_name(table, event.target)}."


def _check(event: events.CheckRolled, table: EngineState) -> str:
    actor, verb = _name(table, event.actor), "succeeds on" if event.success else "fails"
    label = f"{event.label} for {event.cause}" if event.cause else event.label
    if event.test is None:
        return f"{actor} automatically {verb} the {label}."
    if event.success is None:
        return f"{actor} gets {event.test.total} on the {label}."
    against = "" if event.test.against is None else f" against DC {event.test.against}"
    return f"{actor} {verb} the {label}, with {event.test.total}{against}."


def _damage(event: events.DamageTaken, table: EngineState) -> str:
    told = []
    for kind in dict.fromkeys(wound.type for wound in event.wounds):
        wounds = [wound for wound in event.wounds if wound.type == kind]
        defenses = " and ".join(dict.fromkeys(defense for wound in wounds for defense in wound.defenses))
        words = (str(sum(wound.amount for wound in wounds)), kind, "damage", defenses and f"({defenses})")
        told.append(" ".join(filter(None, words)))
    return f"{_name(table, event.target)} takes {' and '.join(told)}."


def _death_save(event: events.DeathSaveMarked, table: EngineState) -> str:
    actor, tally = _name(table, event.actor), f"{event.successes} made, {event.failures} failed"
    if event.test is None:
        return f"The blow counts against {actor}'s death saves: {tally}."
    return f"{actor} rolls {event.test.total} on a death save: {tally}."


def _status(event: events.StatusChanged, table: EngineState) -> str:
    change = (table.creatures[event.target].status, event.status)
    told = {("up", "stable"): "is knocked out", ("dead", "up"): "returns to life"}.get(change, _STATUSES[event.status])
    return f"{_name(table, event.target)} {told}."


def _effect_start(event: events.EffectBegan, table: EngineState) -> str | None:
    active, creature = event.active, table.creatures[event.target]
    if _goes_without_saying(active, creature.status) or active.place or event.again:
        return None
    if active.disguise:
        return f"{creature.name} takes the form of a {active.disguise.build.monster_id.replace('-', ' ')}."
    return f"{creature.name} is {_state(active)}."


def _effect_end(event: events.EffectEnded, table: EngineState) -> str | None:
    creature = table.creatures[event.target]
    active = next(each for each in creature.effects if each.key == event.key)
    if active.concentration and creature.status != "dead":
        return f"{creature.name} is no longer concentrating on {active.name}."
    is_renewed = sum((each.id, each.source) == (active.id, active.source) for each in creature.effects) > 1
    if is_renewed or _goes_without_saying(active, creature.status):
        return None
    return f"{active.name} ends." if active.place else f"{creature.name} is no longer {_state(active)}."


def _state(active: ActiveEffect) -> str:
    """Word an effect as a state, such as `prone` or `under Bless`. A lower-case name is a state already."""
    return " and ".join(active.effect.implies) or (active.name if active.name == active.id else f"under {active.name}")


def _goes_without_saying(active: ActiveEffect, status: Status) -> bool:
    """Whether an effect needs no sentence. Falling unconscious and waking each have their own."""
    return active.effect.quiet or status == "dead" or (active.id == "unconscious" and status != "up")


_SENTENCES: dict[type, Callable[[Any, EngineState], str | None]] = {
    events.EncounterStarted: lambda it, table: (
        f"A fight begins. The order is {', '.join(_name(table, who) for who, _ in it.positions)}."
    ),
    events.EncounterJoined: lambda it, table: f"{_name(table, it.actor)} joins the fight.",
    events.EncounterEnded: lambda it, _: _ENDINGS[it.winner],
    events.VeilSet: lambda it, table: (
        f"{_name(table, it.target)} is hidden from the players."
        if it.veil == "presence"
        else f"{it.name or _name(table, it.target)} comes into view."
    ),
    events.Withdrew: lambda it, table: f"{_name(table, it.actor)} has {it.how}.",
    events.QuestionAsked: lambda it, _: it.waiting.question.text,
    events.RulingRequested: lambda it, _: f"{it.name} is not automated and needs a ruling: {it.text}",
    events.Noted: lambda it, _: it.text,
    events.Corrected: lambda it, table: (
        f"The game master corrects {_name(table, it.target)}{f': {it.reason}' if it.reason else '.'}"
    ),
    events.Rested: lambda it, table: f"{_name(table, it.actor)} finishes a {it.length} rest.",
    events.Moved: _move,
    events.PowerUsed: _power,
    events.AttackRolled: _attack,
    events.CheckRolled: _check,
    events.DamageTaken: _damage,
    events.Healed: lambda it, table: f"{_name(table, it.target)} regains {_points(it.amount)}.",
    events.TemporaryHitPointsGained: lambda it, table: (
        f"{_name(table, it.target)} has {_points(it.temp_hp, 'temporary hit point')}."
    ),
    events.DeathSaveMarked: _death_save,
    events.StatusChanged: _status,
    events.EffectBegan: _effect_start,
    events.EffectEnded: _effect_end,
    events.ExhaustionChanged: lambda it, table: (
        f"{_name(table, it.target)} has {_points(it.level, 'level')} of exhaustion."
    ),
    events.CreatureRenamed: lambda it, table: f"{_name(table, it.target)} is now called {it.name}.",
    events.ExperienceGained: lambda it, table: f"{_name(table, it.target)} earns {it.amount} XP.",
}
