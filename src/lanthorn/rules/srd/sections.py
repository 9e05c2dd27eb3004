"""Builds the SRD's general rule sections, and the combat actions that are taken from them."""

import re
from collections.abc import Iterator, Mapping

from lanthorn.rules.srd.prose import join_lines, kebab
from lanthorn.rules.srd.records import Record, Section
from lanthorn.rules.srd.source import Row, ids

_HEADING = re.compile(r"^(#+) (.+)$", re.MULTILINE)


def build_sections(chapter: Row, sections: Mapping[str, Row]) -> Iterator[Section]:
    """A chapter's introduction, where it has one, and then its sections."""
    for row in (chapter, *(sections[name] for name in ids(chapter["subsections"]))):
        if _HEADING.sub("", row["desc"]).strip():
            yield Section(id=row["index"], name=row["name"], text=row["desc"].strip(), chapter=chapter["name"])


def subsections(section: Section) -> Iterator[tuple[int, str, str]]:
    """Each heading's depth, its words, and the text between it and the next heading."""
    parts = _HEADING.split(section.text)
    for marks, heading, body in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        yield len(marks), heading.strip(), join_lines(body.splitlines())


def build_actions(actions_in_combat: Section) -> Iterator[Record]:
    """Build a record for each action in combat: Attack, Dash, Dodge and the rest."""
    _introduction, *actions = subsections(actions_in_combat)
    return (Record(id=kebab(name), name=name, text=text) for _, name, text in actions)
