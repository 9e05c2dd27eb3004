"""Audits a log's dice: derives each die again from the seed, and traces each roll to the dice that it shows."""

from dataclasses import dataclass

from lanthorn.campaign.events.base import Event
from lanthorn.campaign.events.dice import CheckResolved, DiceDrawn, DiceRolled
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.play.roll_cards import RollCard, cards_of
from lanthorn.campaign.state import State
from lanthorn.rules.dice import Die, SeededDice
from lanthorn.rules.dnd5e.events import CheckRolled, QuestionAnswered
from lanthorn.rules.dnd5e.state.engine_state import NO, WaitingMove


@dataclass(frozen=True, slots=True)
class Remark:
    """A finding of the dice audit about one event."""

    sequence: int
    text: str


class DiceAudit:
    """Checks the dice of a log. Pass every event to `follow` in order, abandoned ones too."""

    def __init__(self, seed: bytes) -> None:
        self.derived = 0
        self.faults: list[Remark] = []
        self.typed: list[Remark] = []
        self.rerolled: list[Remark] = []
        self.rolls: list[int] = []
        """The sequence of each roll."""
        self._seed = seed
        self._drawn: set[tuple[int, int]] = set()
        """The dice of the present move, each as its sides and which of them came up, from 0."""
        self._carried: set[int] = set()
        """Faces that the move had before it stopped at a question, and those typed in."""
        self._answered_at = 0
        self._draws: set[DiceDrawn] = set()

    def follow(self, sequence: int, event: Event, before: State) -> None:
        """Audit the next event, given the state before it."""
        match event:
            case DiceDrawn():
                self._derive(sequence, event, before.game.dice_drawn)
            case QuestionAnswered() if waiting := before.game.table.waiting:
                self._resume(sequence, waiting, event.answer)
            case StoryEvent(type="roll.recorded"):
                told = (str(event.payload[key]) for key in ("expression", "faces", "total") if key in event.payload)
                self.typed.append(Remark(sequence, f"Recorded from the table: {' '.join(told) or event.entry_id}"))
            case _:
                for card in cards_of(event, before.game.table):
                    self._trace(sequence, event, card)

    def _derive(self, sequence: int, event: DiceDrawn, due: int) -> None:
        if event in self._draws and event.first > due:
            due = event.first  # An undo has kept this roll, and taken back those before it.
        self._draws.add(event)
        if event.first != due:
            self.faults.append(Remark(sequence, f"It draws die number {event.first}, where {due} was next."))
        if sequence != self._answered_at + 1:
            self._carried = set()
        self._drawn, source = set(), SeededDice(self._seed, due)
        for sides, face in event.dice:
            side = source.draw(range(max(sides, 1)))
            self._drawn.add((sides, side))
            self.derived += 1
            # The log does not tell a Fate die from a d3. The roll that shows it does.
            if face != side + 1 and (sides, face) != (3, side - 1):
                self.faults.append(Remark(sequence, f"A d{sides} shows {face}, where the seed gives {side + 1}."))

    def _resume(self, sequence: int, waiting: WaitingMove, answer: str | None) -> None:
        words = " ".join((*waiting.answers, answer or "")).replace(",", " ").split()
        self._carried = {*waiting.faces, *(int(word) for word in words if word.isdecimal() and len(word) < 5)}
        self._drawn, self._answered_at = set(), sequence
        if waiting.question.kind == "dice" and answer not in (None, NO):
            self.typed.append(Remark(sequence, f"{waiting.question.text} Typed: {answer}"))

    def _trace(self, sequence: int, event: Event, card: RollCard) -> None:
        self.rolls.append(sequence)
        if isinstance(event, CheckResolved | DiceRolled) and event.typed:
            self.typed.append(Remark(sequence, str(card)))
        elif not all(map(self._has_fallen, card.dice)):
            self.faults.append(Remark(sequence, f"It shows a die that was neither drawn nor typed in. {card}"))
        if _is_rerolled(event, card):
            self.rerolled.append(Remark(sequence, str(card)))

    def _has_fallen(self, die: Die) -> bool:
        return (die.sides, die.face + 1 if die.fate else die.face - 1) in self._drawn or die.face in self._carried


def _is_rerolled(event: Event, card: RollCard) -> bool:
    """Whether a roll was rerolled: by its notation, a trait, metamagic or a feature that redoes a failure."""
    return (
        any(die.note == "rerolled" for die in card.dice)
        or any("rolled again" in part.reason for part in card.modifiers)
        or (isinstance(event, CheckRolled) and event.success is None and card.against is not None)
    )
