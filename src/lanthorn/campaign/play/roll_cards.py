"""Roll cards: each roll with every die and every modifier, ready to show."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from lanthorn.campaign.events.base import Event
from lanthorn.campaign.events.dice import CheckResolved, DiceRolled
from lanthorn.rules.dice import Die, Roll
from lanthorn.rules.dnd5e import events
from lanthorn.rules.dnd5e.sheets import Part, total
from lanthorn.rules.dnd5e.state.engine_state import EngineState

CardKind = Literal["roll", "check", "oracle", "save", "initiative", "attack", "damage", "healing", "death_save"]

RULES: dict[CardKind, str] = {
    "check": "srd:rule:ability-checks",
    "save": "srd:rule:saving-throws",
    "initiative": "srd:rule:initiative",
    "attack": "srd:rule:attack-rolls",
    "damage": "srd:rule:damage-rolls",
    "healing": "srd:rule:healing",
    "death_save": "srd:rule:death-saving-throws",
}
TEMPORARY_HIT_POINTS = "srd:rule:temporary-hit-points"


@dataclass(frozen=True, slots=True, kw_only=True)
class RollCard:
    """One roll. `against` is the DC or armour class, and `notes` says what else bore on it."""

    kind: CardKind
    actor: str | None
    title: str
    expression: str
    dice: tuple[Die, ...]
    modifiers: tuple[Part, ...]
    total: int
    against: int | None
    outcome: str | None
    """`success`, `failure`, `hit`, `miss`, `critical`, or an outcome of the game system."""
    notes: tuple[str, ...]
    shown: tuple[str, ...] = ()
    """The cards drawn, or the labels on custom dice, which come first among `dice`."""
    rule: str | None = None
    """The snippet id of the SRD's rule for such a roll, where the 5e engine made it."""

    def __str__(self) -> str:
        faces = ", ".join(str(die.face) if die.kept else f"({die.face})" for die in self.dice)
        parts = "".join(f" {part.amount:+} {part.reason}" for part in self.modifiers)
        against = "" if self.against is None else f" against {self.against}"
        ending = "".join(f", {note}" for note in (self.outcome, *self.shown, *self.notes) if note)
        who = f"{self.actor}, " if self.actor else ""
        return f"{who}{self.title}: {self.expression} [{faces}]{parts} = {self.total}{against}{ending}"


def cards_of(event: Event, table: EngineState) -> Iterator[RollCard]:
    """Yield the roll cards for an event, given the engine's state before it."""
    match event:
        case DiceRolled():
            card = _plain("roll", event.roller, event.roll.label or "Roll", event.roll)
            yield replace(card, notes=("typed in",)) if event.typed else card
        case CheckResolved():
            yield _check_card(event)
        case events.InitiativeRolled():
            yield _d20("initiative", table.creatures[event.actor].name, "Initiative", event.test, None)
        case events.CheckRolled() if event.test:
            yield _d20(event.kind, table.creatures[event.actor].name, event.label, event.test, _outcome(event.success))
        case events.AttackRolled():
            title = f"{event.name} against {table.creatures[event.target].name}"
            card = _d20("attack", table.creatures[event.actor].name, title, event.test, event.outcome)
            yield replace(card, notes=(*card.notes, f"{event.cover} cover")) if event.cover else card
        case events.DeathSaveMarked() if event.test:
            outcome = _outcome(event.failures == table.creatures[event.actor].death_failures)
            yield _d20("death_save", table.creatures[event.actor].name, "Death saving throw", event.test, outcome)
        case events.ChanceRolled():
            yield _plain("roll", table.creatures[event.actor].name, event.label, event.roll)
        case _:
            yield from _hit_point_cards(event, table)


def _hit_point_cards(event: Event, table: EngineState) -> Iterator[RollCard]:
    match event:
        case events.Healed() if event.roll:
            card = _plain("healing", table.creatures[event.target].name, "Healing", event.roll)
            yield replace(card, modifiers=event.modifiers, total=card.total + total(event.modifiers))
        case events.TemporaryHitPointsGained() if event.roll:
            card = _plain("healing", table.creatures[event.target].name, "Temporary hit points", event.roll)
            yield replace(card, rule=TEMPORARY_HIT_POINTS)
        case events.DamageTaken():
            target = table.creatures[event.target].name
            yield from (_damage(wound, wound.roll, target) for wound in event.wounds if wound.roll)


def _outcome(success: bool | None) -> str | None:
    return None if success is None else "success" if success else "failure"


def _plain(kind: CardKind, actor: str | None, title: str, roll: Roll) -> RollCard:
    return RollCard(
        kind=kind,
        actor=actor,
        title=title,
        expression=roll.expression,
        dice=roll.dice,
        modifiers=(),
        total=roll.total,
        against=None,
        outcome=None,
        notes=(),
        rule=RULES.get(kind),
    )


def _d20(kind: CardKind, actor: str, title: str, test: events.D20Test, outcome: str | None) -> RollCard:
    notes = [f"advantage: {reason}" for reason in test.advantage]
    notes += [f"disadvantage: {reason}" for reason in test.disadvantage]
    card = replace(_plain(kind, actor, title, test.roll), modifiers=test.modifiers, total=test.total)
    return replace(card, against=test.against, outcome=outcome, notes=tuple(notes))


def _check_card(check: CheckResolved) -> RollCard:
    result = check.result
    return RollCard(
        kind="oracle" if check.is_oracle else "check",
        actor=check.actor_name,
        title=check.label,
        expression=result.expression,
        dice=result.dice,
        modifiers=result.modifiers,
        total=result.total,
        against=result.target,
        outcome=result.outcome,
        notes=(*([f"critical {result.critical}"] if result.critical else []), *result.notes),
        shown=result.shown,
    )


def _damage(wound: events.Wound, roll: Roll, target: str) -> RollCard:
    reason = f" ({wound.reason})" if wound.reason else ""
    kind = f"{wound.type.capitalize()} damage" if wound.type else "Damage"
    card = _plain("damage", None, f"{kind} to {target}{reason}", roll)
    return replace(card, modifiers=wound.modifiers, total=wound.amount, notes=wound.defenses)
