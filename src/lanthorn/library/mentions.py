"""Noticing the rules that a player's sentence names, without being fooled by ordinary English."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from lanthorn.library.passages import Passage
from lanthorn.library.search_terms import words

# What must stand before or after a name for it to be meant as a rule.
_CUES = {
    "spell": (r"(?:up)?cast(?:s|ing)?(?: a| an| my| the| another)?|scroll of|concentrat\w+ on", r"spell|cantrip"),
    "feature": (r"(?:us|activat)(?:e|es|ed|ing)(?: my| his| her| their)?", r"feature|ability"),
    "trait": (r"(?:us|activat)(?:e|es|ed|ing)(?: my| his| her| their)?", r"trait"),
    "feat": (r"(?:have|take|took)(?: the)?", r"feat"),
    "action": (r"action to", r"action"),
    "condition": (
        r"(?:am|im|is|are|was|were|be|being|been|gets?|got|go|become|falls?|drops?|lying|while|knock\w*|levels? of)"
        r"(?: \w+){0,2}|s?he|it|theyre|youre",
        r"condition",
    ),
}
_ASKING = re.compile(r"\b(?:does|do|what)(?: my| the)?$")
_ASKED = re.compile(r"(?:work|do|mean)\b")
_FIGURE_OF_SPEECH = re.compile(r"prone to|(?:stunned|charmed|blinded|deafened|frightened) (?:silence|to meet|that)")
_LONGEST_CUE = 4

# Names that are also plain English count only with a cue, as all conditions and actions do.
_EVERYDAY_NAMES = """
    aid, alarm, antipathy, archdruid, archery, arctic, awaken, bane, banishment, bless, blight, blindness, blink, blur,
    brave, clone, coast, command, commune, compulsion, confusion, contagion, contingency, creation, darkness, daylight,
    deafness, defense, desert, divination, dream, druidic, dueling, earthquake, elusive, enlarge, enthrall, evasion,
    expertise, fabricate, fear, fly, foresight, forest, frenzy, gate, grassland, grease, guidance, hallow, harm, haste,
    heal, heroism, identify, imprisonment, indomitable, jump, knock, light, lucky, maze, menacing, mending, message,
    mislead, mountain, protection, rage, reduce, resistance, retaliation, sanctuary, seeming, sending, sequester,
    shatter, shield, silence, sleep, slow, suggestion, sunbeam, survivor, swamp, symbol, sympathy, tinker, tongues,
    trance, tranquility, vanish, volley, web, weird, wish,
    black tentacles, bard college, burning hands, dancing lights, dragon wings, empty body, fast hands, fast movement,
    fighting style, find the path, find traps, fog cloud, giant killer, gust of wind, hide in plain sight, ice storm,
    keen senses, magic circle, magic weapon, plant growth, private sanctum, sacred oath, secret chest, slow fall,
    tiny hut, wall of stone
"""
_EVERYDAY = frozenset(name.strip() for name in _EVERYDAY_NAMES.split(","))
_DECLARED = frozenset({"dash", "disengage", "dodge", "rage"})
_DECLARING = re.compile(r"\b(?:i|ill|we|i will|i want to|enter(?: a| my)?)$")
_PATTERNS = {kind: (re.compile(rf"\b(?:{pre})$"), re.compile(rf"(?:{post})\b")) for kind, (pre, post) in _CUES.items()}


class Mentions:
    """The spells, conditions, feats, features, traits and actions among some passages, by name."""

    def __init__(self, passages: Iterable[Passage]) -> None:
        self._entries: defaultdict[str, list[Passage]] = defaultdict(list)
        self._longest: defaultdict[str, int] = defaultdict(int)
        for passage in passages:
            if passage.kind in _CUES and passage.part == 1:
                for name in map(words, passage.names):
                    self._entries[" ".join(name)].append(passage)
                    self._longest[name[0]] = max(self._longest[name[0]], len(name))

    def find(self, text: str) -> list[Passage]:
        """The entries that the text clearly names, in its order."""
        found = (passage for clause in re.split(r"[.,;:!?\n]", text) for passage in self._in_clause(words(clause)))
        return list({passage.id: passage for passage in found}.values())

    def _in_clause(self, said: list[str]) -> Iterator[Passage]:
        start = 0
        while start < len(said):
            passage, end = self._longest_at(said, start)
            if passage:
                yield passage
            start = end

    def _longest_at(self, said: list[str], start: int) -> tuple[Passage | None, int]:
        for end in range(min(start + self._longest.get(said[start], 0), len(said)), start, -1):
            name = " ".join(said[start:end])
            if name in self._entries:
                before, after = " ".join(said[max(start - _LONGEST_CUE, 0) : start]), " ".join(said[end : end + 2])
                return _find_meant(self._entries[name], before, name, after), end
        return None, start + 1


def _find_meant(entries: list[Passage], before: str, name: str, after: str) -> Passage | None:
    """Return which of the entries with this name the text means, if any."""
    if _FIGURE_OF_SPEECH.match(f"{name} {after}"):
        return None
    for entry in entries:
        leading, trailing = _PATTERNS[entry.kind]
        if leading.search(before) or trailing.match(after):
            return entry
    is_asked_about = _ASKING.search(before) and _ASKED.match(after)
    is_declared = name in _DECLARED and _DECLARING.search(before)
    is_unmistakable = name not in _EVERYDAY and entries[0].kind not in ("condition", "action")
    if not (is_asked_about or is_declared or is_unmistakable):
        return None
    # A name that is both a spell and something else, as Darkvision is, means the spell only when it is cast.
    return min(entries, key=lambda entry: entry.kind == "spell")
