"""Parses the arithmetic of dice notation, by recursive descent."""

import math
import re
from fractions import Fraction

from lanthorn import limits
from lanthorn.errors import DiceError
from lanthorn.rules.dice.arithmetic import FUNCTIONS_OF_MANY, FUNCTIONS_OF_ONE
from lanthorn.rules.dice.evaluator import Tray
from lanthorn.rules.dice.scanner import Scanner
from lanthorn.rules.dice.sources import GivenDice
from lanthorn.rules.dice.suffixes import read_suffixes
from lanthorn.rules.dice.syntax import (
    FATE_FACES,
    BinaryOp,
    Call,
    Negation,
    Node,
    Number,
    RollGroup,
    Tagged,
    Throw,
    throws,
)

MAX_TERMS = 100
MAX_NESTING = 20

EDGE = r"(?:adv|dis|disadv|advantage|disadvantage)\b"

_COMMAND = r"(?:[/!](?:(?:gm|blind|self|public|private)?roll|gmr|[gbsp]?r)|roll)(?![a-ce-z])"
_FUNCTION = rf"({'|'.join(FUNCTIONS_OF_ONE | FUNCTIONS_OF_MANY)})\s*\("
_DIE = r"d(?=\s*[0-9%(]|f|\s+f\b)"


class Grammar:
    """Reads one formula, and leaves the scanner at whatever follows. `edges` gathers each `adv` and `dis`."""

    def __init__(self, scanner: Scanner) -> None:
        self.edges: list[re.Match[str]] = []
        self._scanner = scanner
        self._terms = self._depth = self._dice = 0

    def formula(self) -> Node:
        """Read a sum, after any chat command such as `/r`."""
        self._scanner.take(_COMMAND)
        return self._sum()

    def _sum(self) -> Node:
        node = self._product()
        while sign := self._scanner.take("[-+]"):
            node = BinaryOp(sign[0], node, self._product())
        return node

    def _product(self) -> Node:
        node = self._signed()
        while sign := self._scanner.take(r"\*|//?|x(?=\s*(?:[0-9(]|d[0-9]))"):
            start, right = self._scanner.ahead, self._signed()
            divides = sign[0].startswith("/")
            if divides and right == Number(0):
                raise DiceError("A roll cannot be divided by zero.", position=start)
            node = BinaryOp("/" if divides else "*", node, right)
        return node

    def _signed(self) -> Node:
        self._terms += 1
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise DiceError(f"A roll can nest at most {MAX_NESTING} deep.", position=self._scanner.ahead)
        if self._terms > MAX_TERMS:
            raise DiceError(f"A roll can have at most {MAX_TERMS} parts.", position=self._scanner.ahead)
        if sign := self._scanner.take("[-+]"):
            node = Negation(self._signed()) if sign[0] == "-" else self._signed()
        else:
            node = self._annotate(self._term())
        self._depth -= 1
        return node

    def _annotate(self, node: Node) -> Node:
        tags: list[str] = []
        while found := self._scanner.take(rf"\[([^\[\]]*)\]|{EDGE}"):
            if found[1] is None:
                self.edges.append(found)
            elif tag := " ".join(self._scanner.typed[found.start(1) : found.end(1)].split()):
                tags.append(tag)
        return Tagged(node, ", ".join(tags)) if tags else node

    def _term(self) -> Node:
        start = self._scanner.ahead
        if self._scanner.take(_DIE):
            return self._throw(1, start)
        node = self._atom()
        return self._throw(_whole(node, start), start) if self._scanner.take(_DIE) else node

    def _atom(self) -> Node:
        start = self._scanner.ahead
        if function := self._scanner.take(_FUNCTION):
            return _call(function[1], self._list(")"), start)
        if self._scanner.take(r"\[\["):
            self._scanner.take(_COMMAND)
            return self._group(self._list("]]"), start)
        if self._scanner.take(r"\("):
            return self._group(self._list(")"), start)
        if self._scanner.take(r"\{"):
            return self._pool(self._list("}"), start)
        return self._number()

    def _number(self) -> Number:
        whole = self._scanner.take_integer()
        joined = whole is None or not self._scanner.is_spaced
        if joined and (decimals := self._scanner.take(r"\.[0-9]{1,4}")):
            value = (whole or 0) + Fraction(decimals[0])
            return Number(int(value) if value.denominator == 1 else value)
        if whole is None:
            raise self._scanner.expected("a number or dice such as 2d6")
        return Number(whole)

    def _list(self, closer: str) -> tuple[Node, ...]:
        members = [self._sum()]
        while self._scanner.take(","):
            members.append(self._sum())
        if not self._scanner.take(re.escape(closer)):
            raise self._scanner.expected(f'"{closer}"')
        return tuple(members)

    def _group(self, members: tuple[Node, ...], start: int) -> Node:
        return members[0] if len(members) == 1 else self._pool(members, start)

    def _pool(self, members: tuple[Node, ...], start: int) -> Node:
        pool = read_suffixes(self._scanner, RollGroup(members))
        # Roll20 would reach inside a lone member to its dice, and Foundry would not.
        if len(members) == 1 and (pool.modifiers or pool.tally) and sum(throw.count for throw in throws(pool)) > 1:
            raise DiceError("Part the rolls in a pool with commas, as in {1d8, 1d6}kh1.", position=start)
        return pool

    def _throw(self, count: int, start: int) -> Node:
        self._dice += count
        if self._dice > limits.DICE_IN_ROLL:
            raise DiceError(f"A roll can have at most {limits.DICE_IN_ROLL:,} dice.", position=start)
        return read_suffixes(self._scanner, Throw(count, self._faces()))

    def _faces(self) -> range:
        if self._scanner.take("f"):
            return FATE_FACES
        start = self._scanner.ahead
        sides = 100 if self._scanner.take("%") else _whole(self._atom(), start)
        if not 1 <= sides <= limits.DIE_SIDES:
            raise DiceError(f"A die has from 1 to {limits.DIE_SIDES:,} sides.", position=start)
        return range(1, sides + 1)


def _call(name: str, arguments: tuple[Node, ...], start: int) -> Call:
    if name in FUNCTIONS_OF_ONE and len(arguments) > 1:
        raise DiceError(f"{name}() takes one value.", position=start)
    return Call(name, arguments)


def _whole(node: Node, start: int) -> int:
    """Evaluate the number of dice or of sides, which may be calculated but not rolled."""
    if any(throws(node)):
        raise DiceError("The number of dice and of their sides cannot itself be rolled.", position=start)
    try:
        value = Tray(GivenDice(())).evaluate(node)
    except DiceError as error:
        error.position = start
        raise
    if value < 0 or value != math.floor(value):
        raise DiceError("The number of dice and of their sides must be whole, and not negative.", position=start)
    return int(value)
