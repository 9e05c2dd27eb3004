"""Resolving a check in any system, and its exact odds, by the same code."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from lanthorn.rules.dice import Dice, Die
from lanthorn.rules.number_parts import Part, Parts, total
from lanthorn.rules.systems.definitions import Card, Definition
from lanthorn.rules.systems.dice_and_cards import CardTerm, CheckDice, build_check_dice
from lanthorn.rules.systems.formulas import fill_formula, names_in
from lanthorn.rules.systems.house_rules import CheckBonus, EdgeEffect, HouseRule, MovedBands, OtherDice, select_rules
from lanthorn.rules.systems.mechanic_parser import normalise_mechanic
from lanthorn.rules.systems.mechanics import BONUS_NAMES, OutcomeJudge, cards_drawn, deck_of
from lanthorn.rules.systems.simple_sheets import blank_values

_CARD = "987654321"  # Stands for the card while the rest of a formula is filled in.


@dataclass(frozen=True, slots=True, kw_only=True)
class CheckInput:
    """A check's inputs. `rating` comes from a sheet, `edge` is 1 or -1, and house rules match on `tags`."""

    rating: Parts = ()
    modifiers: Parts = ()
    target: int | None = None
    edge: int = 0
    tags: frozenset[str] = frozenset()
    values: Mapping[str, int] = field(default_factory=dict)
    house_rules: Sequence[HouseRule] = ()
    discarded: Sequence[str] = ()
    """The cards drawn since the deck was last shuffled."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ResolvedCheck:
    """A check as it came out. `modifiers` add to its total, `shown` has cards or symbols, and `notes` all else."""

    expression: str
    dice: tuple[Die, ...]
    modifiers: Parts
    total: int
    target: int | None
    outcome: str | None
    margin: int | None
    critical: str | None = None
    shown: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    overrides_applied: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class CheckOdds:
    """The exact chance of each outcome from the worst, and of each total from the lowest."""

    outcomes: Mapping[str, Fraction]
    totals: Mapping[int, Fraction]


class SystemCheck:
    """One check, with the house rules that bear on it applied."""

    def __init__(self, system: Definition, attempt: CheckInput) -> None:
        self._system, self._attempt, rules = system, attempt, attempt.house_rules
        bonuses, edges = select_rules(rules, CheckBonus, attempt.tags), select_rules(rules, EdgeEffect, attempt.tags)
        formulas, bands = select_rules(rules, OtherDice, attempt.tags), select_rules(rules, MovedBands, attempt.tags)
        self.house_rules = [rule for found in (bonuses, edges, formulas, bands) for rule, _ in found]
        self._values = attempt.values or blank_values(system)
        self._mechanic = normalise_mechanic(system.core_mechanic, self._values)
        for _, effect in formulas:
            kind = "d20" if self._mechanic.type == "card" else self._mechanic.type
            changed = self._mechanic.model_copy(update={"formula": effect.value, "type": kind})
            self._mechanic = normalise_mechanic(changed)
        leanings = {attempt.edge, *(1 if effect.kind == "advantage" else -1 for _, effect in edges)}
        self._edge = sum(leanings)
        self._extra = (*attempt.modifiers, *(Part(effect.value, rule.name) for rule, effect in bonuses))
        moved = bands[0][1].value if bands else 0
        new_bands, shift = (None, moved) if isinstance(moved, int) else (moved, 0)
        self._judge = OutcomeJudge.of(self._mechanic, self._target(), new_bands, shift)
        self.reshuffles = False
        self._check_dice = self._build_dice()

    def resolve(self, dice: Dice) -> ResolvedCheck:
        """Roll the check, and judge its outcome."""
        fall, judge, ladder = self._check_dice.fall(dice), self._judge, self._system.ladder
        result = fall.total + self._added()
        notes = [ladder[max(min(ladder), min(result, max(ladder)))]] if ladder and self._is_ranked(result) else []
        notes += [("advantage" if self._edge > 0 else "disadvantage")] if self._edge else []
        notes += self._notes_on_the_bonus()
        notes += [rule.name for rule in self.house_rules if not any(note.endswith(rule.name) for note in notes)]
        return ResolvedCheck(
            expression=self._check_dice.notation,
            dice=fall.dice,
            modifiers=(*self._attempt.rating, *self._extra) if self._where_the_bonus_goes == "sum" else (),
            total=result,
            target=judge.target,
            outcome=judge.outcome(result, fall.natural),
            margin=judge.margin(result),
            critical=judge.critical(fall.natural),
            shown=fall.shown,
            notes=tuple(notes),
            overrides_applied=tuple(rule.id for rule in self.house_rules),
        )

    def odds(self) -> CheckOdds:
        """Compute the check's exact odds, without rolling."""
        totals: dict[int, Fraction] = defaultdict(Fraction)
        outcomes = dict.fromkeys((name for name, _ in self._judge.ladder), Fraction())
        added = self._added()
        for rolled, natural, chance in self._check_dice.chances():
            totals[rolled + added] += chance
            if outcome := self._judge.outcome(rolled + added, natural):
                outcomes[outcome] += chance
        return CheckOdds(outcomes if any(outcomes.values()) else {}, dict(sorted(totals.items())))

    @property
    def cards_left(self) -> list[Card]:
        """The cards that can still be drawn."""
        return next((list(term.left) for term in self._check_dice.terms if isinstance(term, CardTerm)), [])

    def _notes_on_the_bonus(self) -> list[str]:
        """Return notes on where the bonus's parts went, if not to the total."""
        place, attempt = self._where_the_bonus_goes, self._attempt
        if place == "sum":
            return []
        rating = () if place == "target" and attempt.target is not None else attempt.rating
        where = "target" if place == "target" else "pool" if self._mechanic.type == "dice_pool" else "formula"
        return [f"{where} {part.amount:+}: {part.reason}" for part in (*rating, *self._extra)]

    def _is_ranked(self, result: int) -> bool:
        ladder = self._system.ladder
        return result in ladder or not min(ladder) <= result <= max(ladder)

    @property
    def _bonus(self) -> int:
        return total((*self._attempt.rating, *self._extra))

    @property
    def _formula(self) -> str:
        return cards_drawn(self._mechanic)[1] if self._mechanic.type == "card" else self._mechanic.formula

    @property
    def _where_the_bonus_goes(self) -> str:
        """Where the bonus applies: in the formula if it has a place, or else the target, the dice or the sum."""
        if names_in(self._formula, BONUS_NAMES):
            return "sum" if self._formula_without_its_bonus() else "formula"
        if self._mechanic.success_type == "roll_under":
            return "target"
        return "dice" if self._mechanic.type == "dice_pool" and self._mechanic.success_type != "meet_or_beat" else "sum"

    def _formula_without_its_bonus(self) -> str | None:
        """Return the formula without a final `+ modifier`, if it has one. A roll card shows that part by part."""
        rest, _, last = self._formula.rpartition("+")
        is_last = last.strip().strip("{}").casefold() in BONUS_NAMES and rest.count("(") == rest.count(")")
        return rest.strip() if is_last and not names_in(rest, BONUS_NAMES) else None

    def _added(self) -> int:
        return self._bonus if self._where_the_bonus_goes == "sum" else 0

    def _target(self) -> int | None:
        mechanic, attempt = self._mechanic, self._attempt
        usual = mechanic.success_threshold if isinstance(mechanic.success_threshold, int) else None
        if mechanic.success_type == "count_successes":
            is_counted_by_formula = any(sign in mechanic.formula for sign in "<>=")
            usual = usual if is_counted_by_formula and usual is not None else 1
        if self._where_the_bonus_goes != "target":
            return usual if attempt.target is None else attempt.target
        base = attempt.target if attempt.target is not None else total(attempt.rating) if attempt.rating else usual
        return None if base is None and not attempt.modifiers else (base or 0) + total(self._extra)

    def _build_dice(self) -> CheckDice:
        place = self._where_the_bonus_goes
        formula = self._formula_without_its_bonus() or self._formula
        first, *others = sorted(names_in(formula, BONUS_NAMES)) or ["modifier"]
        values = {**self._values, **dict.fromkeys(others, 0), first: self._bonus}
        if self._mechanic.type == "card":
            around_the_card = fill_formula(formula, values | {"card": int(_CARD)}).split(_CARD, 1)
            return CheckDice(tuple(around_the_card), (self._draw(),))
        more_dice = self._bonus if place == "dice" else 0
        filled = fill_formula(formula, values)
        return build_check_dice(filled, self._mechanic, self._system.custom_dice, more_dice, self._edge)

    def _draw(self) -> CardTerm:
        deck = deck_of(self._mechanic)
        count = min(len(deck), cards_drawn(self._mechanic)[0] + abs(self._edge))
        left = _without(deck, self._attempt.discarded)
        self.reshuffles = len(left) < count
        keeps_lowest = (self._mechanic.success_type == "roll_under") != (self._edge < 0)
        return CardTerm(count, deck if self.reshuffles else left, keeps_lowest)


def _without(deck: list[Card], names: Iterable[str]) -> list[Card]:
    left = list(deck)
    for name in names:
        if card := next((card for card in left if card.name == name), None):
            left.remove(card)
    return left
