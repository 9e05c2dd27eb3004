"""The slang, filler and irregular forms of rules search, which queries and passages both go through."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from lanthorn.library.slang import SLANG
from lanthorn.text import STOP_WORDS, stem, words_in

_GRAMMAR = """
    after anyone because before being cannot cant doesnt doing dont each get gets getting got im isnt ive many may
    might much must no not someone still such too up whether whom whose
"""
_ASKING = """
    5e actually describe description dnd exactly explain happen happens info mean means penalties rule rules srd
    stack stacks stat statblock stats tell work works
"""
_CHAT = """
    anybody arent basically clarification clarify couldnt didnt eli5 hes hey hi hows idk newbie noob officially ok
    okay phb pls plz rai really shes shouldnt somebody technically thats theres theyre u ur vs wasnt wat whats whens
    wheres whos wont wouldnt wtf youre youve
"""
# Stop words that search keeps, since a rule can turn on one, as in "knock out" and "once per turn".
_MEANINGFUL = """
    across all along around carefully d here hers know let like ll m man mine myself now once one onto out over
    quickly re s shall slowly t through toward towards try trying ve want
"""
_FILLER = STOP_WORDS.difference(_MEANINGFUL.split()).union((_GRAMMAR + _ASKING + _CHAT).split())
_SLANG = {f"{phrase}s": meaning for phrase, meaning in SLANG.items()} | SLANG  # `nat 1s`, `DCs`
_SLANG_WORDS = frozenset(" ".join(_SLANG).split())
_IRREGULAR = {
    "broke": "break", "dice": "die", "died": "die", "dies": "die", "dwarves": "dwarf", "dying": "die", "elves": "elf",
    "fell": "fall", "foot": "feet", "held": "hold", "hid": "hide", "hidden": "hide", "lost": "lose", "shot": "shoot",
    "took": "take", "used": "use", "using": "use", "wolves": "wolf", "wore": "wear", "worn": "wear",
}  # fmt: skip
_ORDINAL_ENDING = re.compile(r"(?<=\d)(?:st|nd|rd|th)$")


def words(text: str) -> list[str]:
    """Lower-case words and numbers, without accents, punctuation or a possessive ending."""
    plain = unicodedata.normalize("NFKD", text.lower())
    return words_in(re.sub("[,_]", " ", re.sub("['\u2019]s\\b|['\u2019\u0300-\u036f]", "", plain)))


def replace_phrases(said: list[str], phrases: Mapping[str, str]) -> list[str]:
    """The words, with each word or pair that is a key of `phrases` swapped for its value."""
    result: list[str] = []
    place = 0
    while place < len(said):
        pair = " ".join(said[place : place + 2])
        phrase, length = (pair, 2) if pair in phrases else (said[place], 1)
        result += phrases.get(phrase, phrase).split()
        place += length
    return result


def rule_words(text: str) -> list[str]:
    """The words, with slang put into the words of the rules."""
    return replace_phrases(words(text), _SLANG)


def is_filler(word: str) -> bool:
    """Whether a word says nothing about which rule is wanted."""
    return word in _FILLER


def is_slang(word: str) -> bool:
    """Whether a word is slang, or part of a phrase that is."""
    return word in _SLANG_WORDS


@lru_cache(maxsize=65_536)
def rule_stem(word: str) -> str:
    """A word's stem, where irregular forms such as `hid` and `3rd` share one with `hide` and `3`."""
    return stem(_IRREGULAR.get(word) or _ORDINAL_ENDING.sub("", word))


def terms(said: Iterable[str]) -> list[str]:
    """The stems of the words that are not filler."""
    return [rule_stem(word) for word in said if not is_filler(word)]
