"""Standalone skill and ability checks in any game system, and the yes-or-no oracle."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StrictBool, StrictInt, model_validator

from lanthorn.campaign.events.base import EventSource
from lanthorn.campaign.events.dice import CheckResolved
from lanthorn.campaign.events.house_rules import CardsDrawn
from lanthorn.commands.draft import Draft
from lanthorn.commands.systems.simple_sheets import SheetActor, find_actor, invoke_aspects
from lanthorn.errors import DiceError, IllegalError, InvalidError
from lanthorn.rules.dice import Dice, GivenDice
from lanthorn.rules.dnd5e.events import CheckRolled, HouseRuleApplied
from lanthorn.rules.dnd5e.referee import resolve_now
from lanthorn.rules.dnd5e.state import moves
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.number_parts import Part
from lanthorn.rules.systems.checks import CheckInput, ResolvedCheck, SystemCheck
from lanthorn.rules.systems.definitions import Attribute, Card, Definition, Short, Skill
from lanthorn.rules.systems.formulas import key_of
from lanthorn.rules.systems.mechanics import LIKELIHOODS, ORACLE
from lanthorn.rules.systems.simple_sheets import find_attribute, find_trait
from lanthorn.schema import StrictModel, Text, Title, validate_as

Number = Annotated[StrictInt, Field(ge=-1000, le=1000)]
Likelihood = Literal["very_unlikely", "unlikely", "even", "likely", "very_likely"]

_CALLED_FOR = "called for"


class CheckOptions(StrictModel):
    """The fields that every check request has."""

    modifier: Number | None = None
    """What it adds: to the total, to a pool's dice, or to the number to roll under."""
    target: Number | None = None
    """The difficulty, or the successes needed. Without one it is the system's usual, if it has one."""
    advantage: StrictBool | Literal["advantage", "disadvantage", "normal"] = False
    faces: tuple[StrictInt, ...] | None = Field(default=None, max_length=200)
    """Physical dice in the order rolled, or the values of cards. They are recorded as typed in."""

    @property
    def edge(self) -> Literal["advantage", "disadvantage"] | None:
        """The advantage or disadvantage that the caller asks for, if any."""
        if self.advantage == "disadvantage":
            return "disadvantage"
        return "advantage" if self.advantage in (True, "advantage") else None

    @property
    def attempt(self) -> CheckInput:
        """The check's inputs, with no sheet and no house rule applied."""
        return CheckInput(
            modifiers=(Part(self.modifier, "modifier"),) if self.modifier else (),
            target=self.target,
            edge={"advantage": 1, "disadvantage": -1}.get(self.edge or "", 0),
        )


class CheckRequest(CheckOptions):
    """A check with a plain `modifier`, or with the bonus that a sheet gives."""

    check_label: Title
    actor_id: Text | None = Field(default=None, min_length=1, max_length=200)
    """In 5e a creature in `state.creatures`, and otherwise one of `state.actors`. It needs `skill` or `ability`."""
    skill: Short | None = None
    ability: Short | None = None
    """Any of the system's attributes."""
    invokes: tuple[Short, ...] = Field(default=(), max_length=5)
    """Aspects of the actor or the scene, each of which spends a point for a bonus."""

    @model_validator(mode="after")
    def _an_actor_for_a_skill(self) -> Self:
        if (self.actor_id is None) != (self.skill is None and self.ability is None):
            raise ValueError("`actor_id` comes together with `skill` or `ability`")
        if self.invokes and self.actor_id is None:
            raise ValueError("`invokes` needs an `actor_id` to pay for them")
        return self


class OracleQuestion(StrictModel):
    """A question with a yes or a no for an answer."""

    question: Title
    likelihood: Likelihood = "even"


def actor_of(draft: Draft, request: CheckRequest) -> Creature | SheetActor | None:
    """Who makes the check, if it names anyone."""
    if request.actor_id is None:
        return None
    with _blame_field("actor_id"):
        known, entry = draft.known_table, draft.state.entry("actors", request.actor_id)
        if draft.is_fifth_edition and (request.actor_id in known.creatures or not entry):
            return known.find(request.actor_id)
        return find_actor(draft, request.actor_id)


def resolve_check(draft: Draft, request: CheckRequest, source: EventSource) -> CheckResolved:
    """Roll a check with the campaign's dice or typed faces. The engine decides it, so it needs no review."""
    actor = actor_of(draft, request)
    with draft.all_or_nothing():
        if isinstance(actor, Creature):
            with _dice(draft, request.faces) as dice:
                result = _roll_in_5e(draft, request, actor, dice)
        else:
            result = _roll_in_system(draft, request, SystemCheck(draft.system, _attempt(draft, request, actor, source)))
        is_named = actor is not None and not (isinstance(actor, SheetActor) and actor.is_secret)
        actor_id, name = (actor.id, actor.name) if actor and is_named else (None, None)
        event = CheckResolved(request.check_label, actor_id, name, result, typed=request.faces is not None)
        draft.stage(event, source)
    return event


def ask_oracle(draft: Draft, asked: OracleQuestion, source: EventSource) -> CheckResolved:
    """Ask the oracle. A d100 under the likelihood is a yes; a narrow margin adds "but", a wide one "and"."""
    with draft.dice() as dice:
        result = SystemCheck(_ORACLE_SYSTEM, CheckInput(target=LIKELIHOODS[asked.likelihood])).resolve(dice)
    draft.stage(event := CheckResolved(asked.question, None, None, result, typed=False, is_oracle=True), source)
    return event


def roll_trial_check(system: Definition, trial: CheckOptions, dice: Dice) -> tuple[SystemCheck, ResolvedCheck]:
    """Roll a check outside any campaign, to try a game system."""
    check = SystemCheck(system, trial.attempt)
    if trial.faces is None:
        return check, check.resolve(dice)
    with _blame_field("faces"):
        result = check.resolve(given := GivenDice(_as_faces(trial.faces, check.cards_left)))
        given.check_spent()
    return check, result


_ORACLE_SYSTEM = Definition(name="The oracle", core_mechanic=ORACLE)


def _attempt(draft: Draft, request: CheckRequest, actor: SheetActor | None, source: EventSource) -> CheckInput:
    names = ("check", request.check_label, *request.check_label.split())
    attempt = replace(request.attempt, house_rules=draft.table.house_rules, discarded=draft.state.game.house.discarded)
    if actor is None:
        return replace(attempt, tags=frozenset(map(key_of, names)))
    with _blame_field("skill" if request.skill else "ability"):
        trait = find_trait(draft.system, request.skill or request.ability or "")
        other = find_attribute(draft.system, request.ability) if request.skill and request.ability else None
    link = trait.linked_attribute if isinstance(trait, Skill) else None
    linked = find_attribute(draft.system, link) if link else None
    traits: list[Skill | Attribute] = [trait, *filter(None, [other or linked])]
    trait_names = (name for it in traits for name in (it.name, it.abbreviation or it.name))
    return replace(
        attempt,
        rating=actor.sheet.bonus(trait, other),
        modifiers=(*attempt.modifiers, *invoke_aspects(draft, actor, request.invokes, source)),
        tags=frozenset(map(key_of, (*names, *trait_names))),
        values=actor.sheet.values(),
    )


def _roll_in_system(draft: Draft, request: CheckRequest, check: SystemCheck) -> ResolvedCheck:
    with _dice(draft, request.faces and _as_faces(request.faces, check.cards_left)) as dice:
        result = check.resolve(dice)
    if check.cards_left:
        draft.stage(CardsDrawn(result.shown, check.reshuffles))
    for rule in check.house_rules:
        draft.stage(HouseRuleApplied(rule.id))
    return result


def _roll_in_5e(draft: Draft, request: CheckRequest, actor: Creature, dice: Dice) -> ResolvedCheck:
    if request.modifier is not None or request.invokes:
        raise InvalidError("modifier: a creature's sheet gives its bonus, so give `modifier` or `actor_id`, not both.")
    named: dict[str, Any] = {"skill": request.skill and key_of(request.skill).replace("_", "-")}
    with _blame_field("ability"):
        named["ability"] = request.ability and find_attribute(draft.system, request.ability).abbreviation.casefold()
    check = validate_as(moves.Check, {"actor": actor.id, "dc": request.target, **named})
    events = resolve_now(draft.table, check.with_edge(request.edge, _CALLED_FOR), dice).events
    rolled = [event for event in events if isinstance(event, CheckRolled)][-1]
    if rolled.test is None:
        raise IllegalError(f"{actor.name} cannot attempt that check.")
    used = {it.id: draft.state.game.house.rules[it.id].name for it in events if isinstance(it, HouseRuleApplied)}
    for event in (event for event in events if event is not rolled):
        draft.stage(event)
    seen = rolled.as_players_see(draft.table, draft.table)
    test = (isinstance(seen, CheckRolled) and seen.test) or rolled.test
    edges = (*(f"advantage: {it}" for it in test.advantage), *(f"disadvantage: {it}" for it in test.disadvantage))
    return ResolvedCheck(
        expression=test.roll.expression,
        dice=test.roll.dice,
        modifiers=test.modifiers,
        total=test.total,
        target=request.target,
        outcome=None if rolled.success is None else "success" if rolled.success else "failure",
        margin=None if request.target is None else test.total - request.target,
        notes=(*edges, *used.values()),
        overrides_applied=tuple(used),
    )


def _as_faces(typed: tuple[int, ...], cards: list[Card]) -> tuple[int, ...]:
    """Convert typed card values into draws. Each draws the first card left that has that value."""
    left, faces = list(cards), []
    for value in typed if cards else ():
        if (place := next((at for at, card in enumerate(left) if card.value == value), None)) is None:
            raise InvalidError(f"faces: no card worth {value} is left in the deck.")
        faces.append(place + 1)
        del left[place]
    return tuple(faces) if cards else typed


@contextmanager
def _dice(draft: Draft, faces: tuple[int, ...] | None) -> Iterator[Dice]:
    if faces is None:
        with draft.dice() as dice:
            yield dice
        return
    try:
        yield (given := GivenDice(faces))
        given.check_spent()
    except DiceError as error:
        raise InvalidError(f"faces: {error}", code=error.code) from error


@contextmanager
def _blame_field(field: str) -> Iterator[None]:
    try:
        yield
    except InvalidError as error:
        raise InvalidError(f"{field}: {str(error).removeprefix(f'{field}: ')}", code=error.code) from error
