"""Reading the numbers in a text, and what each is a number of."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

Kind = Literal["damage", "healing", "hit points", "target", "roll", "xp", "coins"]
"""What a number counts. A `target` is a DC or an armour class, and `coins` are counted in copper."""

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ADDED = {word: value for value, word in enumerate(_UNITS.split())}
_ADDED |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_TIMES = {"dozen": 12, "hundred": 100, "thousand": 1000}
_WORD = "|".join([*_ADDED, *_TIMES])
_IN_WORDS = re.compile(rf"\b(?:a (?=dozen|hundred|thousand))?(?:{_WORD})\b(?:(?:[ -]|(?<=hundred) and )(?:{_WORD})\b)*")
_SEPARATOR = re.compile(r",(?<=\d,)(?=\d{3}\b)")

# The digit comes before the look behind, since a search is many times quicker for a pattern that starts with one.
NUMBER = r"(\d(?<![\w+]\d)(?<!\+ \d)\d{0,8})"
_TYPE = "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder"
_HIT_POINTS = (
    r"\s*(?:(?:more|extra|additional|temporary|temp|maximum|max) )?(?:hit[ -]points?|hp|health(?! (?!left|back)\w))\b"
)
PHRASES: dict[Kind, re.Pattern[str]] = {
    "damage": re.compile(
        rf"{NUMBER} (?:(?:more |extra )?(?:points? of )?(?:(?:{_TYPE}|more|extra|total|falling) )?damage\b"
        r"|(?:bludgeoning|piercing|slashing|necrotic|radiant)(?! \w))"
    ),
    "hit points": re.compile(rf"{NUMBER}(?:(?:/| of | out of )(?:your |a possible )?(\d{{1,9}}))?{_HIT_POINTS}"),
    "target": re.compile(rf"\b(?:dc|ac|armou?r class) (?:of |is |is now |was )?{NUMBER}\b"),
    "roll": re.compile(
        rf"\b(?:roll(?:s|ed)? (?:an? |of |is an? )?(?:natural )?|natural (?=20)){NUMBER}"
        r"(?=\s*(?:$|[^\w\s-])| (?:on|for|to|and|but|against|plus|is|was)\b)"
    ),
    "xp": re.compile(rf"{NUMBER}\s*(?:more )?(?:xp\b|experience\b)"),
}
_HEALING = re.compile(rf"(?:gain|recover|heal|restore)s? {NUMBER}{_HIT_POINTS}")
_KEYS: dict[Kind, str] = {
    "damage": "damage",
    "healing": r"heal(?:ed|ing)|(?:hp|hit_points)_(?:re)?gained",
    "hit points": r"hp|hit.points",
    "target": r"dc|ac|armou?r.class|against",
    "roll": r"total|roll|dice|faces",
    "xp": r"xp|experience",
    "coins": r"copper|purse",
}
_VALUE = r'(?:_\w+)?(?:": ?(\{[^{}]*\}|\[[^\[\]]*\]|"[\d/ of]+"|\d+)| (\d+(?:/\d+)?)\b)'
_KEYED = {kind: re.compile(f"(?:{keys}){_VALUE}") for kind, keys in _KEYS.items()}

_COPPERS = {"c": 1, "s": 10, "e": 50, "g": 100, "p": 1000}
COINS = re.compile(
    rf"{NUMBER}\s*(?:(?:\w+ )?pieces of |(?!of )\w+ (?=gold|silver|copper))?"
    r"(?:([csegp])p\b|(gold|silver|copper|electrum|platinum)s?\b(?: (?:pieces?|coins?)\b|(?=\s*$|\s*[^\w\s-]| \d"
    r"| (?:and|for|from|in|into|to|richer|poorer|as|on|across|left|each|apiece)\b))|coins\b)"
)
_AND = re.compile(r",? ?(?:and )?")


def in_figures(text: str) -> str:
    """Return the text in lower case, with plain apostrophes and with each number as plain digits."""
    return _IN_WORDS.sub(_digits, plain(text))


def plain(text: str) -> str:
    """Return the text in lower case, with plain apostrophes and no separators in its numbers."""
    return _SEPARATOR.sub("", text.casefold().replace("\u2019", "'").replace("*", ""))


def _digits(number: re.Match[str]) -> str:
    thousands = rest = 0
    for word in re.findall(r"\w+", number[0]):
        rest = (rest or 1) * _TIMES[word] if word in _TIMES else rest + _ADDED.get(word, 0)
        if word == "thousand":
            thousands, rest = thousands + rest, 0
    return str(thousands + rest)


def in_copper(coins: re.Match[str]) -> set[int]:
    """Say what a match of `COINS` is worth, or may be worth if it names no metal."""
    metal = coins[2] or coins[3]
    return {int(coins[1]) * worth for worth in ([_COPPERS[metal[0]]] if metal else _COPPERS.values())}


def sum_from(coins: re.Match[str]) -> set[int]:
    """Say what a sum such as `12 gold and 5 silver` is worth, given the match of its first part."""
    joint = _AND.match(coins.string, coins.end())
    more = COINS.match(coins.string, joint.end()) if joint else None
    return {first + rest for first in in_copper(coins) for rest in (sum_from(more) if more else {0})}


@lru_cache(maxsize=512)
def stated_in(text: str, kind: Kind) -> frozenset[int]:
    """Find the numbers of one kind in plain prose or JSON: `7 fire damage`, `max HP 12` or `"save_dc": 13`."""
    return frozenset(_stated_in(text, kind))


def _stated_in(text: str, kind: Kind) -> Iterator[int]:
    for found in _KEYED[kind].finditer(text):
        is_a_word = not text[found.start() - 1 : found.start()].isalpha()
        if is_a_word and (value := found[1] or (kind in ("hit points", "target", "xp") and found[2])):
            yield from map(int, re.findall(r"\b\d{1,9}\b", value))
    if kind == "coins":
        yield from (worth for found in COINS.finditer(text) for worth in in_copper(found) | sum_from(found))
    else:
        phrases = PHRASES.get(kind, _HEALING).finditer(text)
        yield from (int(number) for found in phrases for number in found.groups() if number)
