"""Evaluates a dice expression and records every die, including those that were rerolled or dropped."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from typing import Literal, assert_never

from lanthorn import limits
from lanthorn.errors import DiceError
from lanthorn.rules.dice.arithmetic import FUNCTIONS_OF_MANY, FUNCTIONS_OF_ONE, ROUNDINGS, Value, calculate
from lanthorn.rules.dice.modifiers import (
    Clamp,
    Explode,
    ExplodeKind,
    KeepByRank,
    KeepByValue,
    Modifier,
    Reroll,
    SuccessCount,
)
from lanthorn.rules.dice.sources import Dice
from lanthorn.rules.dice.syntax import FATE_FACES, BinaryOp, Call, Negation, Node, Number, RollGroup, Tagged, Throw

DieNote = Literal["dropped", "rerolled", "exploded", "raised", "lowered", "success", "failure"]


@dataclass(frozen=True, slots=True)
class Die:
    """One die as it fell. `value` is what the face counts as, and `note` the last thing that happened to it."""

    sides: int
    face: int
    value: int
    kept: bool
    fate: bool = False
    note: DieNote | None = None
    tag: str | None = None


@dataclass(frozen=True, slots=True)
class _Piece:
    """What a modifier treats as one die: a die, a compounded run, or a pool's member. `places` index the tray."""

    value: Value
    places: tuple[int, ...]


class Tray:
    """Rolls one expression and keeps its dice. `spans` has each throw's slice of `dice`, left to right."""

    def __init__(self, source: Dice) -> None:
        self.dice: list[Die] = []
        self.spans: list[slice] = []
        self._source = source

    def evaluate(self, node: Node, tag: str | None = None, exact: bool = False) -> Value:
        """Roll a tree. Its dice get `tag`, and `exact` keeps fractions for a rounding function above."""
        match node:
            case BinaryOp():
                left, right = self.evaluate(node.left, tag, exact), self.evaluate(node.right, tag, exact)
                return calculate(node.symbol, left, right, exact=exact)
            case Throw():
                return self._throw(node, tag)
            case Number():
                return node.value
            case Negation():
                return -self.evaluate(node.operand, tag, exact)
            case Tagged():
                return self.evaluate(node.operand, node.tag, exact)
            case Call():
                return self._call(node, tag, exact or node.name in ROUNDINGS)
            case RollGroup():
                return self._pool(node, tag, exact)
        assert_never(node)

    def _call(self, call: Call, tag: str | None, exact: bool) -> Value:
        values = [self.evaluate(argument, tag, exact) for argument in call.arguments]
        if call.name in FUNCTIONS_OF_ONE:
            return FUNCTIONS_OF_ONE[call.name](values[0])
        return reduce(FUNCTIONS_OF_MANY[call.name], values)

    def _throw(self, throw: Throw, tag: str | None) -> Value:
        start = len(self.dice)
        total: Value
        if throw.modifiers or throw.tally:
            pieces = [self._piece(throw.faces, tag) for _ in range(throw.count)]
            for modifier in throw.modifiers:
                pieces = self._modify(pieces, modifier, throw.faces, tag)
            total = self._total(pieces, throw.tally)
        else:
            total = sum([self._draw(throw.faces, tag) for _ in range(throw.count)])
        self.spans.append(slice(start, len(self.dice)))
        return total

    def _pool(self, pool: RollGroup, tag: str | None, exact: bool) -> Value:
        pieces = []
        for member in pool.members:
            start, value = len(self.dice), self.evaluate(member, tag, exact)
            pieces.append(_Piece(value, tuple(at for at in range(start, len(self.dice)) if self.dice[at].kept)))
        for modifier in pool.modifiers:
            pieces = self._select(pieces, modifier)
        return self._total(pieces, pool.tally)

    def _draw(self, faces: range, tag: str | None) -> int:
        if len(self.dice) == limits.DICE_IN_ROLL:
            raise DiceError(f"With its rerolls and explosions, this roll passed {limits.DICE_IN_ROLL:,} dice.")
        face = self._source.draw(faces)
        self.dice.append(make_die(faces, face, tag))
        return face

    def _piece(self, faces: range, tag: str | None) -> _Piece:
        return _Piece(self._draw(faces, tag), (len(self.dice) - 1,))

    def _modify(self, pieces: list[_Piece], modifier: Modifier, faces: range, tag: str | None) -> list[_Piece]:
        match modifier:
            case Reroll():
                return [self._reroll(piece, modifier, faces, tag) for piece in pieces]
            case Explode():
                return [part for piece in pieces for part in self._explode(piece, modifier, faces, tag)]
            case Clamp():
                return [self._clamp(piece, modifier) for piece in pieces]
            case KeepByRank() | KeepByValue():
                return self._select(pieces, modifier)
        assert_never(modifier)

    def _reroll(self, piece: _Piece, reroll: Reroll, faces: range, tag: str | None) -> _Piece:
        while reroll.when.matches(piece.value):
            self._mark(piece.places, "rerolled", kept=False)
            piece = self._piece(faces, tag)
            if not reroll.repeats:
                break
        return piece

    def _explode(self, piece: _Piece, explode: Explode, faces: range, tag: str | None) -> list[_Piece]:
        run, last = [piece], piece
        while explode.explodes_on(last.value, faces):
            self._mark(last.places, "exploded")
            last = self._piece(faces, tag)
            run.append(self._shift(last, -explode.penalty))
            if explode.blast is ExplodeKind.ONCE:
                break
        if explode.blast is ExplodeKind.COMPOUND:
            return [_Piece(sum(part.value for part in run), tuple(at for part in run for at in part.places))]
        return run

    def _clamp(self, piece: _Piece, clamp: Clamp) -> _Piece:
        if change := int(clamp.limit(piece.value) - piece.value):
            self._mark(piece.places[-1:], "raised" if change > 0 else "lowered")
        return self._shift(piece, change)

    def _select(self, pieces: list[_Piece], modifier: KeepByRank | KeepByValue) -> list[_Piece]:
        places = range(len(pieces))
        if isinstance(modifier, KeepByRank):
            staying = set(modifier.survivors(sorted(places, key=lambda at: pieces[at].value)))
        else:
            staying = {at for at in places if modifier.passes(pieces[at].value)}
        for at in set(places) - staying:
            self._mark(pieces[at].places, "dropped", kept=False)
        return [pieces[at] for at in sorted(staying)]

    def _total(self, pieces: list[_Piece], tally: SuccessCount | None) -> Value:
        if tally is None:
            return sum(piece.value for piece in pieces)
        for piece in pieces:
            if tally.score(piece.value):
                self._mark(piece.places[-1:], "success" if tally.is_success(piece.value) else "failure")
        return sum(tally.score(piece.value) for piece in pieces)

    def _shift(self, piece: _Piece, change: int) -> _Piece:
        if not change:
            return piece
        last = piece.places[-1]
        self.dice[last] = replace(self.dice[last], value=self.dice[last].value + change)
        return _Piece(piece.value + change, piece.places)

    def _mark(self, places: Iterable[int], note: DieNote, *, kept: bool = True) -> None:
        for at in places:
            self.dice[at] = replace(self.dice[at], note=note, kept=kept)


@lru_cache(maxsize=4096)
def make_die(faces: range, face: int, tag: str | None) -> Die:
    """Return a shared `Die`, since building a frozen dataclass costs as much as rolling the die."""
    return Die(len(faces), face, face, kept=True, fate=faces == FATE_FACES, tag=tag)
