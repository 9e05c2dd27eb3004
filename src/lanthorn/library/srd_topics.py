"""Makes passages of the SRD's sections that only the official text has."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from lanthorn import limits
from lanthorn.library.passages import SUMMARY_LENGTH, Passage, split_with_tables
from lanthorn.rules.srd.digests import condense
from lanthorn.rules.srd.official import Topic, split_before
from lanthorn.rules.srd.pages import Block
from lanthorn.rules.srd.prose import join_lines, kebab

_KINDS_BY_CHAPTER = {"Classes": "class", "Monsters": "monster-rule"}
_RUN_IN_HEADING = re.compile(r"([A-Z][\w']*(?:,? (?:[A-Z][\w']*|a|and|into|of|the)){0,6})\. ")


def topic_passages(topics: Iterable[Topic], others: Sequence[Passage]) -> Iterator[Passage]:
    """The topics' passages. A title that `others` or another topic has too is put after the heading above it."""
    short = [part for topic in topics for part in _split_if_long(topic) if part.blocks]
    uses = Counter(kebab(name) for passage in others for name in passage.names)
    uses.update(passage.id.split(":")[2] for passage in others)
    uses.update(kebab(topic.title) for topic in short if not topic.prefix)
    for topic in short:
        is_ambiguous = uses[kebab(topic.title)] > 1 and topic.title != topic.trail[-1]
        yield from _passages(topic, topic.prefix or (topic.trail[-1] if is_ambiguous else ""))


def _split_if_long(topic: Topic) -> Iterator[Topic]:
    """A topic that is too long for one passage is split at its tables and at the headings that open its paragraphs."""
    if len(_text(topic)) <= limits.SNIPPET_TEXT:
        yield topic
        return
    for run in split_before(topic.blocks, lambda block: bool(_heading_of(block))):
        heading = _heading_of(run[0]) or topic.title
        if run[0].kind == "table":
            yield Topic(heading, topic.trail, run)
        elif heading == topic.title:
            yield replace(topic, blocks=run)
        else:
            prefix = topic.prefix or ("" if " " in heading else topic.title)
            yield Topic(heading, (*topic.trail, topic.title), run, prefix)


def _heading_of(block: Block) -> str:
    return found[1] if (found := _RUN_IN_HEADING.match(block.text)) else block.title


def _text(topic: Topic) -> str:
    """A table has its caption above it, unless that is the passage's title."""
    return join_lines(f"{block.title if block.title != topic.title else ''}\n{block.text}" for block in topic.blocks)


def _passages(topic: Topic, prefix: str) -> Iterator[Passage]:
    kind = _KINDS_BY_CHAPTER.get(topic.trail[0], "rule")
    title = f"{prefix}: {topic.title}" if prefix else topic.title
    for part, text in enumerate(split_with_tables(_text(topic), limits.SNIPPET_TEXT), start=1):
        passage_id = f"srd:{kind}:{kebab(title)}" + (f":{part}" if part > 1 else "")
        yield Passage(
            id=passage_id,
            kind=kind,
            title=title,
            names=(title,) if topic.prefix or len(topic.trail) > 1 else (topic.title,),
            section=" > ".join(topic.trail),
            text=text,
            summary=condense(title, text, SUMMARY_LENGTH),
            part=part,
            family=passage_id,
            page=next(it.page for it in topic.blocks if text.partition("\n")[0] in f"{it.title}\n{it.text}"),
        )
