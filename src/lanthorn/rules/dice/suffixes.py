"""Reads the modifiers after dice, in the spellings of Avrae, Roll20 and Foundry."""

import re
from dataclasses import replace

from lanthorn.errors import DiceError
from lanthorn.rules.dice import modifiers
from lanthorn.rules.dice.scanner import Scanner
from lanthorn.rules.dice.syntax import RollGroup, Throw

MAX_MODIFIERS = 10

_SELECTIONS = ("kh", "kl", "k", "dh", "dl", "d", "ph", "pl", "p")
_TALLIES = ("cs", "cf", "df", "f")
_REROLLS = ("rr", "ro", "r")
_CLAMPS = ("min", "max", "mi", "ma")
_SORTS = ("sa", "sd", "s")
_OTHER_BLASTS = {"!o": modifiers.ExplodeKind.ONCE, "e": modifiers.ExplodeKind.PLAIN, "x": modifiers.ExplodeKind.PLAIN}
_WORDS = "|".join((*_SELECTIONS, *_TALLIES, *_REROLLS, *_CLAMPS, *_SORTS, "xo", "x", "e"))

# A name must end its word, or "dex" would read as drop, explode, explode. Joined to the dice, two may share a word.
_SPACED = rf"(?:{_WORDS})(?![^\W\d])"
_JOINED = rf"{_SPACED}|(?:{_WORDS})(?={_SPACED})"
_CLAMP_AS_WORD = rf"(?:{'|'.join(_CLAMPS)})\b(?!\s*[0-9])"
_BANG = r"!(?:!|p(?![hl])|o)?"
_RELATION = "[<>]=?|==?|\N{LESS-THAN OR EQUAL TO}|\N{GREATER-THAN OR EQUAL TO}"
_RELATION_SPELLINGS = {"==": "=", "\N{LESS-THAN OR EQUAL TO}": "<=", "\N{GREATER-THAN OR EQUAL TO}": ">="}


def read_suffixes(scanner: Scanner, node: Throw | RollGroup) -> Throw | RollGroup:
    """Parse the modifiers that follow a throw or pool, and return it with them attached."""
    while name := _take_name(scanner, node):
        try:
            node = _add_suffix(node, name[0] or "cs", scanner)
        except DiceError as error:
            error.position = name.start() if error.position is None else error.position
            raise
    return node


def _take_name(scanner: Scanner, node: Throw | RollGroup) -> re.Match[str] | None:
    """The next modifier's name, which is empty for a bare comparison."""
    if _is_times(scanner, node) or (scanner.is_spaced and scanner.peek(_CLAMP_AS_WORD)):
        return None
    return scanner.take(f"{_BANG}|(?={_RELATION})|{_SPACED if scanner.is_spaced else _JOINED}")


def _is_times(scanner: Scanner, node: Throw | RollGroup) -> bool:
    """An `x` multiplies where it cannot mean an explosion: set apart, or before a number that the die lacks."""
    if not (found := scanner.peek(r"x\s*(?:([0-9]{1,10})(?![0-9.])|[0-9(])")):
        return False
    return scanner.is_spaced or isinstance(node, RollGroup) or not found[1] or int(found[1]) not in node.faces


def _add_suffix(node: Throw | RollGroup, name: str, scanner: Scanner) -> Throw | RollGroup:
    if name in _SORTS:
        return node
    if name in _TALLIES:
        return replace(node, tally=_tally(scanner, name, node))
    if len(node.modifiers) == MAX_MODIFIERS:
        raise DiceError(f"Dice can take at most {MAX_MODIFIERS} modifiers.")
    if isinstance(node, Throw):
        return replace(node, modifiers=(*node.modifiers, _modifier(scanner, name, node)))
    if name not in _SELECTIONS:
        raise DiceError("The rolls in a pool can only be kept, dropped or counted.")
    return replace(node, modifiers=(*node.modifiers, _selection(scanner, name, node)))


def _modifier(scanner: Scanner, name: str, throw: Throw) -> modifiers.Modifier:
    if name in _SELECTIONS:
        return _selection(scanner, name, throw)
    if name in _REROLLS:
        return _reroll(scanner, name, throw)
    if name in _CLAMPS:
        return modifiers.Clamp(_integer(scanner, f'a number after "{name}"'), is_minimum=name.startswith("mi"))
    return _explode(scanner, name, throw)


def _selection(scanner: Scanner, name: str, node: Throw | RollGroup) -> modifiers.KeepByRank | modifiers.KeepByValue:
    keeps = name.startswith("k")
    # Only Avrae has a bare `p`, and there `p1` drops the ones.
    by_face = name == "p" or (len(name) == 1 and scanner.peek(_RELATION))
    if by_face and (when := _comparison(scanner)):
        return modifiers.KeepByValue(keeps, when)
    count = scanner.take_integer()
    rank = modifiers.KeepByRank(keeps, highest=name == "k" or name.endswith("h"), count=1 if count is None else count)
    if not keeps and isinstance(node, Throw) and rank.count > node.count and not _explodes(node):
        raise DiceError(f"That drops {rank.count} of only {node.count}. To add more dice, put a + before them.")
    return rank


def _reroll(scanner: Scanner, name: str, throw: Throw) -> modifiers.Reroll:
    reroll = modifiers.Reroll(_comparison(scanner) or modifiers.Comparison("=", throw.faces[0]), repeats=name == "rr")
    if reroll.repeats and all(map(reroll.when.matches, throw.faces)):
        raise DiceError("Every face would be rerolled, so the roll would never end.")
    return reroll


def _explode(scanner: Scanner, name: str, throw: Throw) -> modifiers.Explode:
    if _explodes(throw):
        raise DiceError("Dice can explode in only one way.")
    explode = modifiers.Explode(_OTHER_BLASTS.get(name) or modifiers.ExplodeKind(name), _comparison(scanner))
    repeats = explode.blast is not modifiers.ExplodeKind.ONCE
    if repeats and all(explode.explodes_on(face, throw.faces) for face in throw.faces):
        raise DiceError("Every face would explode, so the roll would never end.")
    return explode


def _explodes(throw: Throw) -> bool:
    return any(isinstance(modifier, modifiers.Explode) for modifier in throw.modifiers)


def _tally(scanner: Scanner, name: str, node: Throw | RollGroup) -> modifiers.SuccessCount:
    tally = node.tally or modifiers.SuccessCount(None, None)
    if tally.success if name == "cs" else tally.failure:
        raise DiceError("Successes and failures can each be counted only once.")
    if name in ("f", "df") and not tally.success:
        raise DiceError("Say what succeeds before what fails, as in 5d10>7f1.")
    if not (when := _comparison(scanner)):
        if isinstance(node, RollGroup):
            raise scanner.expected("a comparison, such as >=10")
        when = modifiers.Comparison("=", node.faces[-1 if name == "cs" else 0])
    return replace(tally, success=when) if name == "cs" else replace(tally, failure=when)


def _comparison(scanner: Scanner) -> modifiers.Comparison | None:
    if relation := scanner.take(_RELATION):
        sign = -1 if scanner.take("-") else 1
        target = sign * _integer(scanner, f'a number after "{relation[0]}"')
        return modifiers.Comparison(_RELATION_SPELLINGS.get(relation[0], relation[0]), target)
    face = scanner.take_integer()
    return None if face is None else modifiers.Comparison("=", face)


def _integer(scanner: Scanner, wanted: str) -> int:
    if (number := scanner.take_integer()) is None:
        raise scanner.expected(wanted)
    return number
