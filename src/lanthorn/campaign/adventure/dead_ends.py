"""Finds an adventure's dead ends by many random playthroughs that track only its marks.

Each choice can be made once and has two outcomes, so there are far too many states to visit them all.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from lanthorn.campaign.adventure.format import Adventure, Choice, Occasion, confided_mark, searched_mark
from lanthorn.campaign.adventure.outcomes import Outcome
from lanthorn.rules.dice import Dice

T = TypeVar("T")

_REST_EVERY = 12
"""One step in this many is a rest, in a playthrough that rests at all."""


@dataclass(slots=True)
class Playthrough:
    """One random playthrough. `luck` is the percentage chance of winning a roll or a fight."""

    adventure: Adventure
    dice: Dice
    luck: int
    is_thorough: bool
    """Whether it also pays, searches, wins people over and finds hidden choices. No ending should need those."""
    met_before: Collection[str] = ()
    """Marks that earlier playthroughs set. Untried choices come first, so a rare one is not missed."""
    marks: dict[str, None] = field(default_factory=dict)
    """In the order in which they were set."""
    place_id: str = ""
    _party: set[str] = field(default_factory=set)
    _filled: dict[str, int] = field(default_factory=dict)

    def reaches_an_ending(self) -> bool:
        """Play until the adventure ends, or until nothing new is to be found anywhere."""
        self._unfold(Outcome(go=self.adventure.start))
        while not self.adventure.ending_in(self.marks):
            if self.is_thorough and self.dice.draw(range(_REST_EVERY)) == 0:
                self._tick_on("long_rest")
                self._unfold(Outcome())
            elif (to_do := dict(self._things_to_do(self.place_id))) and self.dice.draw(range(4)):
                to_do[self._pick([key for key in to_do if key not in self.met_before] or list(to_do))]()
            elif way := self._way_on():
                self._travel(way)
            elif not to_do:
                return False
        return True

    def _travel(self, way: list[str]) -> None:
        for place_id in way:
            known = len(self.marks)
            self._tick_on("travel")
            self._unfold(Outcome(go=place_id))
            if len(self.marks) > known:  # Something has happened, so the rest of the way may be shut.
                return

    def _way_on(self) -> list[str] | None:
        """Return the route to another place that still has something to do."""
        ways, unexplored = {self.place_id: list[str]()}, [self.place_id]
        for place_id in unexplored:
            for way in self.adventure.places[place_id].exits:
                if way.to not in ways and way.is_open(self.marks):
                    ways[way.to] = [*ways[place_id], way.to]
                    unexplored.append(way.to)
        worthwhile = [way for place_id, way in ways.items() if way and self._has_anything(place_id)]
        return self._pick(worthwhile) if worthwhile else None

    def _has_anything(self, place_id: str) -> bool:
        is_new = place_id not in self.marks or self.adventure.due_fight(self.marks, place_id)
        return bool(is_new or next(self._things_to_do(place_id), None))

    def _things_to_do(self, place_id: str) -> Iterator[tuple[str, Callable[[], None]]]:
        place, marks = self.adventure.places[place_id], self.marks
        people = self.adventure.people_at(marks, place_id, self._party)
        for choice in (*place.choices, *(topic for person in people.values() for topic in person.topics)):
            if choice.id not in marks and choice.is_open(marks) and (self.is_thorough or _is_plain(choice)):
                yield choice.id, partial(self._choose, choice)
        for key, secret in self.adventure.secrets.items():
            if key not in marks and secret.is_at_hand(marks, place_id) and secret.is_proven(marks):
                yield key, partial(self._unfold, secret.outcome, key)
        confidences = [(confided_mark(key), person.confides) for key, person in people.items()]
        for mark, outcome in [(searched_mark(place_id), place.hides), *confidences]:
            if self.is_thorough and outcome and mark not in marks:
                yield mark, partial(self._unfold, outcome, mark)

    def _choose(self, choice: Choice) -> None:
        self._unfold(choice.failure if choice.failure and not self._is_lucky() else choice.outcome, choice.id)

    def _unfold(self, outcome: Outcome, mark: str | None = None) -> None:
        """Apply an outcome and whatever falls due after it, as `apply_outcome` does in real play."""
        self._apply(outcome, mark)
        while due := self._due():
            self._apply(*due)

    def _due(self) -> tuple[Outcome, str] | None:
        adventure, marks = self.adventure, self.marks
        if self.place_id not in marks:
            return adventure.places[self.place_id].arrival, self.place_id
        for key, clock in adventure.clocks.items():
            if key not in marks and self._filled.get(key, 0) >= clock.segments:
                return clock.when_full, key
        if ending := adventure.due_ending(marks):
            return adventure.endings[ending].outcome, ending
        if fight := adventure.due_fight(marks, self.place_id):
            losses = [fight.defeat, fight.escape or fight.defeat]
            return fight.victory if self._is_lucky() else self._pick(losses), fight.id
        return None

    def _apply(self, outcome: Outcome, mark: str | None = None) -> None:
        self.marks |= dict.fromkeys(filter(None, (mark, *outcome.marks, *outcome.clues)))
        self._party = (self._party | {outcome.joins or ""}) - {outcome.leaves}
        for key, ticks in outcome.ticks.items():
            self._tick(key, ticks)
        if outcome.delay:
            self._tick_on("delay")
        for follow_up in outcome.then:
            if follow_up.is_open(self.marks):
                self._apply(follow_up)
        self.place_id = outcome.go or self.place_id

    def _tick_on(self, occasion: Occasion) -> None:
        for key, clock in self.adventure.clocks.items():
            self._tick(key, clock.ticks_on.get(occasion, 0))

    def _tick(self, key: str, ticks: int) -> None:
        if self.adventure.clocks[key].is_open(self.marks):
            self._filled[key] = max(0, self._filled.get(key, 0) + ticks)

    def _is_lucky(self) -> bool:
        return self.dice.draw(range(100)) < self.luck

    def _pick(self, options: Sequence[T]) -> T:
        return options[self.dice.draw(range(len(options)))]


def _is_plain(choice: Choice) -> bool:
    return not (choice.hidden or choice.costs)
