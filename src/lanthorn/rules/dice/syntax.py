"""The syntax tree of a dice expression, and its formatting as canonical text."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import assert_never

from lanthorn.rules.dice.arithmetic import Value
from lanthorn.rules.dice.modifiers import KeepByRank, KeepByValue, Modifier, SuccessCount

FATE_FACES = range(-1, 2)


@dataclass(frozen=True, slots=True)
class Number:
    """A constant that is not negative."""

    value: Value


@dataclass(frozen=True, slots=True)
class Throw:
    """Dice of one kind, such as `4d6kh3`. The modifiers apply in order, and the success count last."""

    count: int
    faces: range
    modifiers: tuple[Modifier, ...] = ()
    tally: SuccessCount | None = None


@dataclass(frozen=True, slots=True)
class RollGroup:
    """Whole rolls that are kept, dropped or counted as if each were one die."""

    members: tuple["Node", ...]
    modifiers: tuple[KeepByRank | KeepByValue, ...] = ()
    tally: SuccessCount | None = None


@dataclass(frozen=True, slots=True)
class Negation:
    """A leading minus."""

    operand: "Node"


@dataclass(frozen=True, slots=True)
class BinaryOp:
    """One of `+ - * /`."""

    symbol: str
    left: "Node"
    right: "Node"


@dataclass(frozen=True, slots=True)
class Call:
    """A function, such as `ceil(1d6 / 2)`."""

    name: str
    arguments: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class Tagged:
    """A part of the roll with a note in square brackets, such as its damage type."""

    operand: "Node"
    tag: str


Node = Number | Throw | RollGroup | Negation | BinaryOp | Call | Tagged


@dataclass(frozen=True, slots=True)
class Expression:
    """A roll that has been read. `formula` is its canonical text, and `str` adds the label."""

    root: Node
    formula: str
    label: str | None = None

    def __str__(self) -> str:
        return f"{self.formula} # {self.label}" if self.label else self.formula


def throws(node: Node) -> Iterator[Throw]:
    """Every throw in the tree, from left to right."""
    match node:
        case Throw():
            yield node
        case Negation(operand) | Tagged(operand):
            yield from throws(operand)
        case BinaryOp(_, left, right):
            yield from throws(left)
            yield from throws(right)
        case RollGroup(children) | Call(_, children):
            for child in children:
                yield from throws(child)


def rewrite(node: Node, change: Callable[[Throw], Throw]) -> Node:
    """The same tree with each throw changed."""
    match node:
        case Number():
            return node
        case Throw():
            return change(node)
        case Negation(operand) | Tagged(operand):
            return replace(node, operand=rewrite(operand, change))
        case BinaryOp(symbol, left, right):
            return BinaryOp(symbol, rewrite(left, change), rewrite(right, change))
        case RollGroup(members):
            return replace(node, members=tuple(rewrite(member, change) for member in members))
        case Call(name, arguments):
            return Call(name, tuple(rewrite(argument, change) for argument in arguments))
    assert_never(node)


def format_throw(throw: Throw) -> str:
    """The canonical text of one throw."""
    return f"{throw.count}d{'F' if throw.faces == FATE_FACES else len(throw.faces)}{_suffixes(throw)}"


def format_node(node: Node, show: Callable[[Throw], str] = format_throw) -> str:
    """The canonical text of a tree, with no needless parentheses. `show` gets each throw from left to right."""

    def part(child: Node, binding: int) -> str:
        return format_node(child, show) if _binding(child) >= binding else f"({format_node(child, show)})"

    match node:
        case Number(value):
            return str(value if isinstance(value, int) else float(value))
        case Throw():
            return show(node)
        case Negation(operand):
            return f"-{part(operand, _binding(node))}"
        case Tagged(operand, tag):
            return f"{part(operand, _binding(node) + 1)}[{tag}]"
        case BinaryOp(symbol, left, right):
            return f"{part(left, _binding(node))} {symbol} {part(right, _binding(node) + 1)}"
        case RollGroup(members):
            return f"{{{', '.join(format_node(member, show) for member in members)}}}{_suffixes(node)}"
        case Call(name, arguments):
            return f"{name}({', '.join(format_node(argument, show) for argument in arguments)})"
    assert_never(node)


def _suffixes(node: Throw | RollGroup) -> str:
    return "".join(map(str, node.modifiers)) + str(node.tally or "")


def _binding(node: Node) -> int:
    match node:
        case BinaryOp(symbol):
            return 1 if symbol in "+-" else 2
        case Negation():
            return 3
        case Tagged():
            return 4
        case _:
            return 5
