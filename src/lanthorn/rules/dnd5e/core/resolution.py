"""`Resolution`: the working state of one move, through which rules record events, roll dice and fire triggers."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from lanthorn.errors import InvalidError
from lanthorn.rules.dice import Dice, Expression, GivenDice, Roll, asked_for, roll
from lanthorn.rules.dnd5e.core.action_context import ActionContext, TriggerEvent, TriggerResult
from lanthorn.rules.dnd5e.events import EngineEvent
from lanthorn.rules.dnd5e.state.engine_state import NO, YES, Creature, EngineState, MoveQuestion
from lanthorn.rules.dnd5e.vocabulary.effects import Steps
from lanthorn.rules.dnd5e.vocabulary.terms import NO_TAGS, Moment, Tags

Answerer = Callable[[EngineState, MoveQuestion], str | None]
"""Answers a question, or returns None to leave it to someone who is not here to ask."""

_NO_TRIGGER_RESULT = TriggerResult()


class Unanswered(Exception):  # noqa: N818 - a signal, not an error: it never leaves the referee
    """Unwinds a move that has reached a question with no answer yet."""

    def __init__(self, question: MoveQuestion) -> None:
        self.question = question


class Interpreter(NamedTuple):
    """Runs steps and triggers. It is passed to `Resolution`, because it and the rules call each other."""

    run: Callable[["Resolution", ActionContext, Steps, Sequence[str]], None]
    fire: Callable[["Resolution", TriggerEvent], None]


class Resolution:
    """One move as it resolves: the changing state, and its events. Rules change the state only by `record`."""

    def __init__(
        self, table: EngineState, dice: Dice, interpreter: Interpreter, answerer: Answerer, answers: Iterable[str] = ()
    ) -> None:
        self.table = table
        self.events: list[EngineEvent] = []
        self.answers = list(answers)
        self.opted: dict[tuple[str, str], str] = {}
        """Offers that the move itself has answered, by creature and id."""
        self.firing: set[tuple[str, int]] = set()
        """The triggers now running, none of which may set itself off."""
        self._dice = dice
        self._interpreter = interpreter
        self._answerer = answerer
        self._asked = 0
        self._watched: set[str] | None = None

    def __getitem__(self, creature_id: str) -> Creature:
        return self.table.creatures[creature_id]

    def record(self, *events: EngineEvent) -> None:
        """Record events, and apply them to the engine's state."""
        for event in events:
            self.events.append(event)
            self.table = event.apply(self.table)
            if event.changes_sheets:
                self._watched = None

    def ask(self, question: MoveQuestion) -> str:
        """Get a question's answer: `no`, `yes`, an option, or dice faces. With none yet, the move stops here."""
        answer = self.opted.get((question.creature, question.offer))
        if answer is None:
            if self._asked == len(self.answers):
                if (given := self._answerer(self.table, question)) is None:
                    raise Unanswered(question)
                self.answers.append(given)
            answer = self.answers[self._asked]
            self._asked += 1
        if question.kind == "offer" and answer not in (YES, NO, *question.options):
            raise InvalidError(f"{question.name} takes {' or '.join((YES, NO, *question.options))}, not {answer!r}.")
        return question.options[0] if answer == YES and question.options else answer

    def roll(self, expression: str | Expression, roller: str, label: str) -> Roll:
        """Roll for a creature, or have its player type the faces in."""
        if not self[roller].rolls_own_dice or str(expression).lstrip("-").isdigit():
            return roll(expression, self._dice)
        text = f"{self[roller].name}, {asked_for(expression, label)}"
        typed = self.ask(MoveQuestion(creature=roller, kind="dice", offer=str(expression), name=label, text=text))
        return roll(expression, self._dice) if typed == NO else _typed_roll(expression, typed)

    def roll_for_nobody(self, expression: str) -> Roll:
        """Roll dice that are no creature's, such as a trap's."""
        return roll(expression, self._dice)

    def run(self, action: ActionContext, steps: Steps, targets: Sequence[str]) -> None:
        """Run a power's steps. Their damage may still be pending afterwards."""
        if steps:
            self._interpreter.run(self, action, steps, targets)

    def has_triggers_for(self, moment: Moment) -> bool:
        """Whether anyone has a trigger for that moment."""
        if self._watched is None:
            self._watched = {moment for each in self.table.creatures.values() for moment in each.sheet.triggers}
        return moment in self._watched

    def fire(
        self, moment: Moment, subject: str, other: str | None = None, tags: Tags = NO_TAGS, **more: Any
    ) -> TriggerResult:
        """Fire the triggers for a moment, and return their result. `more` has other fields of the `TriggerEvent`."""
        if not self.has_triggers_for(moment) and "ended" not in more:
            return _NO_TRIGGER_RESULT
        trigger_event = TriggerEvent(moment=moment, subject=subject, other=other, tags=tags, **more)
        self._interpreter.fire(self, trigger_event)
        return trigger_event.result


def _typed_roll(expression: str | Expression, typed: str) -> Roll:
    faces = typed.replace(",", " ").split()
    if not all(face.isascii() and face.isdigit() and len(face) < 5 for face in faces):
        raise InvalidError(f"Give the faces as numbers with spaces between, not as {typed!r}.")
    rolled = roll(expression, given := GivenDice([int(face) for face in faces]))
    given.check_spent()
    return rolled
