"""The SRD, cut into passages."""

import re
from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256

from lanthorn import limits
from lanthorn.library.passages import SUMMARY_LENGTH, Passage, split_with_tables
from lanthorn.library.srd_topics import topic_passages
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.digests import condense, digest
from lanthorn.rules.srd.official import OfficialText
from lanthorn.rules.srd.prose import kebab
from lanthorn.rules.srd.records import Feat, Feature, MagicItem, Monster, Record, Section, Trait
from lanthorn.rules.srd.sections import subsections

_RUN_IN_HEADING = re.compile(r"^\*\*\*([^*\n]+?)\.?\*\*\*\.? *", re.MULTILINE)
_TABLE_RULE = re.compile(r"^\|[-:| ]+\|$\n?", re.MULTILINE)


def srd_passages() -> Iterator[Passage]:
    """Every passage, always in the same order. Where two tie in a lookup, the earlier wins."""
    kinds: list[tuple[str, str, Mapping[str, Record]]] = [
        ("condition", "Conditions", SRD.conditions),
        ("action", "Actions in Combat", SRD.actions),
        ("spell", "Spells", SRD.spells),
        ("feat", "Feats", SRD.feats),
        ("feature", "Class Features", SRD.features),
        ("trait", "Racial Traits", SRD.traits),
        ("class", "Classes", SRD.classes),
        ("race", "Races", SRD.races),
        ("equipment", "Equipment", SRD.equipment),
        ("weapon-property", "Weapon Properties", SRD.weapon_properties),
        ("magic-item", "Magic Items", SRD.magic_items),
        ("monster", "Monsters", SRD.monsters),
    ]
    official, passages = OfficialText(), list[Passage]()
    for kind, chapter, records in kinds:
        for record in records.values():
            section = " > ".join(filter(None, (chapter, _owner(record))))
            passages += _passages(kind, record, official.text_of(kind, record), section)
    for rule, section in _rules(SRD.sections.values()):
        passages += _passages("rule", rule, rule.text, section)
    yield from passages
    yield from topic_passages(official.topics(), passages)


def _passages(kind: str, record: Record, whole_text: str, section: str) -> Iterator[Passage]:
    for part, text in enumerate(split_with_tables(_plain(whole_text), limits.SNIPPET_TEXT), start=1):
        is_digested = part == 1 and kind != "rule"
        yield Passage(
            id=f"srd:{kind}:{record.id}" + (f":{part}" if part > 1 else ""),
            kind=kind,
            title=record.name,
            names=_names(record),
            section=section,
            text=text,
            summary=digest(record) if is_digested else condense(record.name, text, SUMMARY_LENGTH),
            part=part,
            family=f"{kind}:{_family(record)}:{part}",
        )


def _plain(markdown: str) -> str:
    return re.sub(" {2,}", " ", _TABLE_RULE.sub("", markdown).replace("*", ""))


def _owner(record: Record) -> str:
    if isinstance(record, Feature):
        return SRD.classes[record.class_id].name
    return ", ".join(SRD.races[race].name for race in record.race_ids) if isinstance(record, Trait) else ""


def _names(record: Record) -> tuple[str, ...]:
    """`Metamagic: Subtle Spell` is also `Subtle Spell`, and `Vampire, Bat Form` is also `Vampire`."""
    bare = re.sub(r" \(.*\)", "", record.name)
    if isinstance(record, Monster):
        bare = bare.partition(", ")[0]
    if isinstance(record, Feat):
        return f"{bare} feat", bare
    group, _, member = bare.rpartition(": ")
    shortest = group if group == "Spellcasting" else member
    return tuple(dict.fromkeys((record.name, bare, *shortest.split("/"))))


def _family(record: Record) -> str:
    if isinstance(record, Feature | Trait):
        # The source repeats a feature for each class and level that gains it.
        return sha256(record.text.encode()).hexdigest()[:16]
    return record.parent_id or record.id if isinstance(record, MagicItem) else record.id


def _rules(sections: Iterable[Section]) -> Iterator[tuple[Record, str]]:
    """Each rule and the headings above it. A heading that was used before takes its parent's into its id."""
    taken: set[str] = set()
    for section in sections:
        for trail, text in _topics(section):
            *parents, name = dict.fromkeys((section.chapter, *trail))
            rule_id = kebab(f"{parents[-1]} {name}") if kebab(name) in taken else kebab(name)
            taken.add(rule_id)
            yield Record(id=rule_id, name=name, text=text), " > ".join(parents) or name


def _topics(section: Section) -> Iterator[tuple[tuple[str, ...], str]]:
    """The text under each heading, split at the bold headings that open its paragraphs where it is too long."""
    for trail, text in _headed_texts(section):
        if section.id == "actions-in-combat" and len(trail) > 1:
            continue  # each action is a record of its own
        introduction, *run_ins = _RUN_IN_HEADING.split(text) if len(_plain(text)) > limits.SNIPPET_TEXT else [text]
        yield trail, introduction
        yield from (((*trail, name), body) for name, body in zip(run_ins[::2], run_ins[1::2], strict=True))


def _headed_texts(section: Section) -> list[tuple[tuple[str, ...], str]]:
    above: dict[int, str] = {}
    texts: list[tuple[tuple[str, ...], str]] = []
    for depth, heading, text in subsections(section):
        if texts and text.startswith("- "):  # a list that belongs to the rule before it
            texts[-1] = texts[-1][0], f"{texts[-1][1]}\n{heading}\n{text}"
        else:
            above = {level: name for level, name in above.items() if level < depth} | {depth: heading}
            texts.append((tuple(above.values()), text))
    return texts
