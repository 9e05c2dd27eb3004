"""Dice with no campaign. `lanthorn roll` imports this, so it imports next to nothing."""

import secrets
from collections.abc import Sequence

from lanthorn.rules.dice import GivenDice, Roll, SeededDice, roll


def roll_dice(expression: str, faces: Sequence[int] | None = None) -> Roll:
    """Roll dice notation on fresh dice, or on exactly the faces given.

    >>> roll_dice("4d6dl1", faces=[6, 1, 4, 3]).total
    13
    """
    if faces is None:
        return roll(expression, SeededDice(secrets.token_bytes(32)))
    given = GivenDice(faces)
    rolled = roll(expression, given)
    given.check_spent()
    return rolled
