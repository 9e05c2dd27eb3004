"""Interprets a game system's core mechanic: critical ranges, card draws, and the outcome bands for a total."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from lanthorn.rules.systems.definitions import Band, Card, Mechanic

_TRAIT_NAMES = ("stat", "attribute", "ability", "skill", "approach")
BONUS_NAMES = ("modifier", "mod", "modifiers", "bonus", *_TRAIT_NAMES, "pool", "dice", "n", "x")
"""The names in a formula that stand for a check's bonus."""

_SPAN = re.compile(
    r"(?:nat(?:ural)?\.?\s*)?(?P<sign>[<>]=?)?\s*(?P<low>-?\d+)\s*(?:(?P<plus>\+)|(?:-|to|\u2013)\s*(?P<high>\d+))?",
    re.IGNORECASE,
)
_COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_DRAW = re.compile(
    rf"(?:draw\s*)?(?P<count>\d{{1,2}}|{'|'.join(_COUNTS)})?\s*(?:(?:tarot |playing )?cards?)?"
    r"(?:(?:,| and|, and) (?:keep|take) (?:the )?(?:highest|best))?",
    re.IGNORECASE,
)
_FAR = 10**9
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_RANKS = (*map(str, range(2, 11)), "Jack", "Queen", "King", "Ace")
_PLAYING_CARDS = tuple(
    Card(name=f"{rank} of {suit}", value=value) for suit in _SUITS for value, rank in enumerate(_RANKS, 2)
)
_PASS_OR_FAIL = (Band(name="failure", max=-1), Band(name="success", min=0))

_ORACLE_MARGINS = {"no_and": None, "no": -40, "no_but": -10, "yes_but": 0, "yes": 10, "yes_and": 40}
ORACLE = Mechanic(
    type="narrative",
    formula="1d100",
    success_type="roll_under",
    success_threshold=50,
    outcomes=tuple(Band(name=name, min=least) for name, least in _ORACLE_MARGINS.items()),
)
LIKELIHOODS = {"very_unlikely": 10, "unlikely": 25, "even": 50, "likely": 75, "very_likely": 90}


def parse_critical_range(given: int | str | None) -> range | None:
    """Parse the faces that give a critical, such as `19-20`. Return None if it is only described in words."""
    found = None if given is None else _SPAN.fullmatch(str(given))
    if found is None:
        return None
    low = int(found["low"])
    if found["plus"] or found["sign"] in (">", ">="):
        return range(low + (found["sign"] == ">"), _FAR)
    if found["sign"]:
        return range(-_FAR, low + (found["sign"] == "<="))
    return range(low, (int(found["high"] or low) or 100 * bool(found["high"])) + 1)


def cards_drawn(mechanic: Mechanic) -> tuple[int, str]:
    """How many cards a check draws, and the formula in which `card` is the best of them."""
    first, plus, rest = mechanic.formula.partition("+")
    if (found := _DRAW.fullmatch(first.strip())) and first.strip():
        count = (found["count"] or "1").casefold()
        return max(1, _COUNTS.get(count) or int(count)), f"card {plus}{rest}".strip()
    return 1, mechanic.formula


def deck_of(mechanic: Mechanic) -> list[Card]:
    """Every card, each copy by itself."""
    return [card for card in mechanic.deck or _PLAYING_CARDS for _ in range(card.count)]


@dataclass(frozen=True, slots=True)
class OutcomeJudge:
    """Turns a total into an outcome. `ladder` has each outcome from the worst, and the least score that gives it."""

    ladder: tuple[tuple[str, int], ...]
    by_total: bool
    is_under: bool
    target: int | None
    criticals: Mapping[str, range]
    criticals_move: str

    @classmethod
    def of(
        cls, mechanic: Mechanic, target: int | None, bands: tuple[Band, ...] | None = None, shift: int = 0
    ) -> "OutcomeJudge":
        """Build the judge for a mechanic. `shift` makes every outcome that much harder to reach."""
        bands = bands or mechanic.outcomes
        starts = band_starts(bands or _PASS_OR_FAIL)
        by_total = bool(bands) and (mechanic.outcomes_by or _infer_measure(mechanic, starts[1][1])) == "total"
        is_under = mechanic.success_type == "roll_under"
        if by_total and is_under:  # Low totals are the good ones, so the ladder runs the other way.
            ends = [*(least - 1 for _, least in starts[1:]), _FAR]
            starts = [(name, -end) for (name, _), end in zip(starts, ends, strict=True)][::-1]
        written = {"success": mechanic.critical_success, "failure": mechanic.critical_failure}
        criticals = {kind: span for kind, it in written.items() if (span := parse_critical_range(it)) is not None}
        ladder = tuple((name, least + shift) for name, least in starts)
        return cls(ladder, by_total, is_under, target, criticals, mechanic.criticals_move)

    def margin(self, total: int) -> int | None:
        """Return by how much a total succeeds, whether high or low is good."""
        return None if self.target is None else self.target - total if self.is_under else total - self.target

    def critical(self, natural: int | None) -> str | None:
        """Which critical the first dice show."""
        return next((kind for kind, span in self.criticals.items() if natural is not None and natural in span), None)

    def outcome(self, total: int, natural: int | None) -> str | None:
        """Return the outcome: find the band, then let a critical move it. With nothing to measure against, None."""
        score = (-total if self.is_under else total) if self.by_total else self.margin(total)
        if score is None:
            return None
        step = max(sum(least <= score for _, least in self.ladder) - 1, 0)
        stride = {"all_the_way": len(self.ladder), "one_step": 1}.get(self.criticals_move, 0)
        step += stride * {"success": 1, "failure": -1}.get(self.critical(natural) or "", 0)
        return self.ladder[max(0, min(step, len(self.ladder) - 1))][0]


def _infer_measure(mechanic: Mechanic, first_step: int) -> str:
    """Guess if bands measure margins, which change at about zero, or totals, such as 6-, 7 to 9 and 10+."""
    has_target = mechanic.success_threshold is not None and mechanic.success_type != "count_successes"
    return "margin" if first_step <= (1 if has_target else 0) else "total"


def band_starts(bands: tuple[Band, ...]) -> list[tuple[str, int]]:
    """Each band with its least number, lowest first. One with only a `max` starts where the one before it ends."""
    starts: list[tuple[str, int]] = []
    last = None
    unbounded = _FAR if all(band.min is None for band in bands) else -_FAR  # It takes the end that the others leave.
    for band in sorted(bands, key=lambda it: next(end for end in (it.min, it.max, unbounded) if end is not None)):
        least = band.min if band.min is not None else last.max + 1 if last and last.max is not None else -_FAR
        starts.append((band.name, least if starts else -_FAR))
        last = band
    return starts
