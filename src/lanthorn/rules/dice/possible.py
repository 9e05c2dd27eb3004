"""Checks whether a dice expression could have rolled a given total."""

from lanthorn.errors import DiceError
from lanthorn.rules.dice.probabilities import odds
from lanthorn.rules.dice.syntax import BinaryOp, Expression, Negation, Node, Number, Tagged, Throw


def can_total(expression: Expression, total: int) -> bool:
    """Whether some faces give that total. Raises `DiceError` where that cannot be told without the faces."""
    if span := _span(expression.root):
        return span[0] <= total <= span[1]
    found = odds(expression)
    if not found.exact and total > found.maximum:
        raise DiceError("That total would take a longer chain of explosions than can be checked.")
    return any(total == outcome for outcome, _ in found.outcomes)


def _span(node: Node) -> tuple[int, int] | None:
    """The least and greatest total of a sum of plain dice, which skips none between. None for anything else."""
    match node:
        case Number(int(value)):
            return value, value
        case Throw(count, faces, (), None):
            return count * faces[0], count * faces[-1]
        case Tagged(operand):
            return _span(operand)
        case Negation(operand) if span := _span(operand):
            return -span[1], -span[0]
        case BinaryOp("+" | "-" as symbol, left, right):
            one, other = _span(left), _span(right if symbol == "+" else Negation(right))
            return (one[0] + other[0], one[1] + other[1]) if one and other else None
    return None
