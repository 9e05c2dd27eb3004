"""Checks a turn's stored cards, lines and rulings against the events that the turn logged.

Only dice, figures and outcomes are compared. The wording differs between releases, and between viewers.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from lanthorn.campaign.events.base import Event
from lanthorn.campaign.play.change_cards import ChangeCard, change_cards
from lanthorn.campaign.play.roll_cards import RollCard, cards_of
from lanthorn.campaign.state import State
from lanthorn.campaign.visibility import describe_to, is_public
from lanthorn.rules.dnd5e.events import RulingRequested
from lanthorn.rules.dnd5e.state.hidden_creatures import has_secrets
from lanthorn.rules.number_parts import total

_NUMBER = re.compile(r"\d+(?:,\d{3})*")
# A hit point maximum and an armour class come from the rules, which a later release may have corrected.
_FROM_THE_RULES = re.compile(r"/\d+$|\d+ AC$")
_COUNTED_CHANGES = ("health", "coins", "gear", "growth", "clock")


class _Roll(NamedTuple):
    """A roll in the log. One that `is_open` was made where nothing was kept from the players."""

    card: RollCard
    is_open: bool

    def is_shown_by(self, stored: RollCard) -> bool:
        own = self.card
        if (stored.dice, stored.total, stored.outcome, stored.shown) != (own.dice, own.total, own.outcome, own.shown):
            return False
        if not self.is_open:
            return stored.against in (None, own.against)
        return _figures(stored) == _figures(own)


class TurnAudit:
    """Finds what a stored turn shows that its events do not support. Pass the events to `follow` first."""

    def __init__(self, before: State) -> None:
        self._before = self._after = before
        self._events: list[Event] = []
        self._rolls: list[_Roll] = []
        self._sentences: list[str] = []
        self._has_veils = False

    def follow(self, event: Event, before: State, after: State) -> None:
        """Take in the turn's next event."""
        table = before.game.table
        self._after = after
        self._events.append(event)
        is_veiled = has_secrets(table) or has_secrets(after.game.table)
        self._has_veils |= is_veiled
        for card in cards_of(event, table):
            self._rolls.append(_Roll(card, not is_veiled and is_public(event, before, after)))
        heard = (describe_to("gm", event, before, after)[0], describe_to("narrator", event, before, after)[0])
        self._sentences += filter(None, heard)

    def faults_of_cards(self, stored: Sequence[RollCard]) -> Iterator[str]:
        """Report roll cards that are not the log's rolls in order. Only rolls that were not open may be missing."""
        reached = self._past_closed_rolls({0})
        for card in stored:
            matched = {at + 1 for at in reached if at < len(self._rolls) and self._rolls[at].is_shown_by(card)}
            if not matched:
                yield f"has a roll card that its events do not give. {card}"
                return
            reached = self._past_closed_rolls(matched)
        if len(self._rolls) not in reached:
            yield f"lacks the card of a roll that its events give. {self._rolls[max(reached)].card}"

    def faults_of_changes(self, stored: Sequence[ChangeCard]) -> Iterator[str]:
        """Report change cards whose hit points, coins, gear, experience or clock differ from the events."""
        given = Counter(map(_counted, change_cards(self._before, self._after, self._events) if stored else ()))
        for card in (card for card in stored if card.kind in _COUNTED_CHANGES and not card.text.endswith(" AC")):
            given[_counted(card)] -= 1
            if given[_counted(card)] < 0:
                yield f"has a change card that its events do not give. {card.subject}: {card.text}"

    def faults_of_lines(self, stored: Iterable[str]) -> Iterator[str]:
        """Report lines that are worded like the engine's sentences for these events, but have other figures."""
        by_wording = defaultdict[str, set[str]](set)
        for said in self._sentences:
            by_wording[_NUMBER.sub("#", said)].add(said)
        for line in dict.fromkeys(stored):
            if line not in by_wording.get(_NUMBER.sub("#", line), {line}):
                yield f"tells of figures that its events do not give. {line}"

    def faults_of_rulings(self, stored: Iterable[tuple[str, str]]) -> Iterator[str]:
        """Report rulings, each given as its name and text, that no event asked for."""
        asked = {(it.name, it.text) for it in self._events if isinstance(it, RulingRequested)}
        for name, text in stored:
            if (name, text) not in asked and not (asked and self._has_veils):
                yield f"has a ruling that its events do not ask for: {name}."

    def _past_closed_rolls(self, places: set[int]) -> set[int]:
        reached = set(places)
        for at in range(min(places), len(self._rolls)):
            if at in reached and not self._rolls[at].is_open:
                reached.add(at + 1)
        return reached


def _figures(card: RollCard) -> tuple[object, ...]:
    return card.kind, card.actor, card.expression, total(card.modifiers), card.against


def _counted(card: ChangeCard) -> tuple[object, ...]:
    return card.kind, card.subject, card.turning, *_NUMBER.findall(_FROM_THE_RULES.sub("", card.text))
