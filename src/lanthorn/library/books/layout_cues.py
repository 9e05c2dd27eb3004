"""Recognises headings, bullets and sentence ends from a line's wording, in files that have no markup."""

import re

CAPITALS_LEVEL = 20
"""The level of a heading in capitals. Parts, chapters and numbered headings are near it."""

_LONGEST_HEADING = 70
_MOST_HEADING_WORDS = 10
_STOP = re.compile(r"[.!?:\u2026\u3002][\"'\u201d\u2019)\]]*$")
_BULLET = re.compile(r"(?:[-*\u2013]\s|[\u2022\u2023\u25a0-\u25ff\u2666\u00b7\uf000-\uf0ff])\s*")
_ITEM_NUMBER = re.compile(r"\(?(?:\d{1,3}|[a-z])[.)](?:\s|$)")
_DIVISION = re.compile(r"(?i:(part|book)|chapter|appendix) (?:\d+|[IVXLC]+|[A-Z]|[A-Z][A-Za-z]{2,7})(?:$|[.:]| \W)")
_NUMBERING = re.compile(r"(\d{1,3}(?:\.\d{1,3})*[.)]?|[IVX]+\.)\s+(?=[A-Z])")
_STATISTIC = re.compile(r"[|=]|\d+d\d|[+(]\d|\.{3}|: *\d|^[^\d]+: .*\d")
_SMALL_WORDS = frozenset(
    {"a", "an", "and", "as", "at", "by", "for", "from", "in", "into", "of", "on", "or", "the", "to", "vs.", "with"}
)


def ends_sentence(text: str) -> bool:
    """Whether the text ends with a full stop or the like, or with the colon before a list."""
    return bool(_STOP.search(text[-6:]))


def is_item(line: str) -> bool:
    """Whether a line opens with a bullet or a list number."""
    return bool(_BULLET.match(line) or _ITEM_NUMBER.match(line))


def may_run_on(item: str) -> bool:
    """Whether what looks like its marker could be a number or a minus that has wrapped to the start of a line."""
    return item[0].isdigit() or item[0] in "-\u2013"


def is_marker(text: str) -> bool:
    """Whether the text is only a bullet or a list number."""
    return bool(_BULLET.fullmatch(text + " ") or _ITEM_NUMBER.fullmatch(text))


def plain_bullet(line: str) -> str:
    """Replace a line's opening bullet, of any kind, with a hyphen."""
    return f"- {line[bullet.end() :]}" if (bullet := _BULLET.match(line)) else line


def is_title_case(text: str) -> bool:
    """Whether every word that matters has a capital."""
    return text[:1].isupper() and not any(word[0].islower() and word not in _SMALL_WORDS for word in text.split())


def could_be_heading(line: str) -> bool:
    """Whether a line could be a heading: short, and not a sentence, a piece of one, or a statistic."""
    words = line.split()
    return (
        0 < len(words) <= _MOST_HEADING_WORDS
        and len(line) <= _LONGEST_HEADING
        and line[0].isalnum()
        and not line[0].islower()
        and line[-1] not in '.,;-\u201d"'
        and words[-1] not in _SMALL_WORDS
        and sum(map(str.isalpha, line)) > max(1, len(line) // 3)
        and not _STATISTIC.search(line)
    )


def heading_level(line: str, *, is_set_apart: bool) -> int | None:
    """The level of a line that is worded as a heading. One that space sets apart needs no capitals to show it."""
    if not could_be_heading(line):
        return None
    if division := _DIVISION.match(line):
        return CAPITALS_LEVEL - (2 if division[1] else 1)
    numbering = _NUMBERING.match(line)
    name = line[numbering.end() :] if numbering else line
    depth = numbering[1].rstrip(".").count(".") if numbering else 0
    if name.isupper():
        return CAPITALS_LEVEL + depth
    if ": " in name and not numbering:  # `Duration: Instantaneous`
        return None
    if is_title_case(name) or (name[0].isupper() and (depth or (is_set_apart and not ends_sentence(name)))):
        return CAPITALS_LEVEL + (1 + depth if numbering else 9)
    return None


def without_numbering(heading: str) -> str:
    """Remove a heading's number: `4.2 Falling` and `Chapter 3: Falling` both become `Falling`."""
    label = _NUMBERING.match(heading) or _DIVISION.match(heading)
    return (heading[label.end() :].strip() if label else "") or heading
