"""Words a request to roll physical dice, for a player who need not know dice notation."""

from dataclasses import replace

from lanthorn.rules.dice.modifiers import Reroll
from lanthorn.rules.dice.parser import parse
from lanthorn.rules.dice.syntax import Expression, Throw, format_throw, throws


def asked_for(expression: str | Expression, purpose: str) -> str:
    """Word a request such as `roll 2d6 for damage.` Of the modifiers, only rerolls are the player's job."""
    thrown = list(throws((parse(expression) if isinstance(expression, str) else expression).root))
    dice = " and ".join(format_throw(replace(throw, modifiers=(), tally=None)) for throw in thrown)
    low = " or ".join(map(str, sorted({face for throw in thrown for face in _rolled_again(throw)})))
    again = f" Roll any {low} again, and give the new face after the others." if low else ""
    return f"roll {dice or expression} for {purpose}.{again}"


def _rolled_again(throw: Throw) -> list[int]:
    rerolls = [modifier for modifier in throw.modifiers if isinstance(modifier, Reroll)]
    return [face for face in throw.faces if any(reroll.when.matches(face) for reroll in rerolls)]
