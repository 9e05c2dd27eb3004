"""The official text of the SRD, for what the records leave out or put in other words."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from lanthorn.rules.srd.outline import Excerpt, read_outline
from lanthorn.rules.srd.page_lines import read_lines
from lanthorn.rules.srd.pages import Block, read_blocks
from lanthorn.rules.srd.prose import join_lines, label_line
from lanthorn.rules.srd.records import CharacterClass, Feature, Monster, Race, Record, Spell
from lanthorn.rules.srd.spells import without_heading

_PAGES = range(3, 404)  # the first two have the licence
_RACE_PAGES, _CLASS_PAGES, _INVOCATION_PAGES = range(3, 8), range(8, 56), range(48, 51)
_SPELL_LIST_PAGES, _SPELL_PAGES = range(105, 114), range(114, 195)
_TRAITS_OF_EVERY_RACE = ("Ability Score Increase.", "Age.", "Alignment.", "Size.", "Speed.", "Languages.")
_LEGENDARY_ACTIONS = re.compile(r"The ([a-z ]+) can take \d legendary actions")


@dataclass(frozen=True, slots=True)
class Topic:
    """The paragraphs and tables under one heading. `trail` is the headings above it.

    A title that means little alone, such as "Type", has a `prefix` to go before it.
    """

    title: str
    trail: tuple[str, ...]
    blocks: Sequence[Block]
    prefix: str = ""


class OfficialText:
    """The whole book. Making one reads every page, which takes a few tenths of a second."""

    def __init__(self) -> None:
        self._blocks = read_blocks(_PAGES)
        self._headings: dict[str, list[int]] = {}
        self._legendary_actions: dict[str, str] = {}
        for place, block in enumerate(self._blocks):
            if block.kind == "heading":
                self._headings.setdefault(block.text.lower(), []).append(place)
            elif found := _LEGENDARY_ACTIONS.match(block.text):
                self._legendary_actions[found[1]] = block.text
        self._spell_lists = list(self._read_spell_lists())
        self._spells_by_class: dict[str, set[str]] = {}
        for topic in self._spell_lists:
            listed = join_lines(block.text for block in topic.blocks).lower()
            self._spells_by_class[topic.title.split()[0].lower()] = set(re.split(r"[:,] |\n", listed))

    def topics(self) -> Iterator[Topic]:
        """The sections that no record has."""
        for excerpt in read_outline().excerpts:
            if excerpt.under:
                trail, blocks = tuple(excerpt.under.split(" > ")), self._excerpt(excerpt)
                runs = split_before(blocks, lambda block: block.kind == "heading")
                for place, (first, *rest) in enumerate(runs):
                    title = (excerpt.title if place == 0 else "") or first.title or first.text
                    yield Topic(title, trail, rest if first.kind == "heading" else [first, *rest], excerpt.prefix)
        yield from self._spell_lists

    def text_of(self, kind: str, record: Record) -> str:
        """The record's text, with the book's words where it lacks them. `kind` is as the outline names it."""
        text = self._own_text(record)
        for excerpt in read_outline().excerpts:
            if f"{kind}:{record.id}" in (excerpt.replaces, excerpt.extends):
                official = [block.text for block in self._excerpt(excerpt) if block.kind != "heading"]
                text = join_lines([text if excerpt.extends else "", *official])
        return text

    def _own_text(self, record: Record) -> str:
        match record:
            case Spell():
                return self._spell(record)
            case Race():
                return self._race(record)
            case CharacterClass():
                return self._class(record)
            case Feature() if record.name.startswith("Eldritch Invocation: "):
                return join_lines(self._under(record.name.partition(": ")[2], _INVOCATION_PAGES))
            case Monster() if "\nLegendary Actions\n" in record.text:
                rule = next(text for name, text in self._legendary_actions.items() if name in record.name.lower())
                return record.text.replace("\nLegendary Actions\n", f"\nLegendary Actions\n{rule}\n")
        return record.text

    def _spell(self, spell: Spell) -> str:
        """Return a spell's official text. One with a table keeps its record's description, as the outline lacks it."""
        paragraphs = self._under(spell.name, _SPELL_PAGES)
        body = 1 + next(place for place, text in enumerate(paragraphs) if text.startswith("Duration:"))
        classes = ", ".join(name for name, spells in self._spells_by_class.items() if spell.name.lower() in spells)
        description = [without_heading(spell.text)] if "|" in spell.text else paragraphs[body:]
        return join_lines([*paragraphs[:body], f"Classes: {classes}", *description])

    def _race(self, race: Race) -> str:
        """Return a race's official text. Its own traits are separate records, so they are only named."""
        heading = race.name.removesuffix(" Halfling") if race.parent_id else f"{race.name} Traits"
        paragraphs = self._under(heading, _RACE_PAGES)
        common = [text for text in paragraphs if text.startswith(_TRAITS_OF_EVERY_RACE)]
        opening = paragraphs[: paragraphs.index(common[0])]
        return join_lines([*opening, *common, label_line("Traits", (trait.name for trait in race.traits))])

    def _class(self, character_class: CharacterClass) -> str:
        """Its hit points, proficiencies and starting equipment, which the book has just before the class's table."""
        following = self._blocks[self._find_heading(character_class.name, _CLASS_PAGES) :]
        blocks = takewhile(lambda block: block.kind != "table", following)
        subclass = f"Subclass: {character_class.subclass.name}"
        return join_lines([*(block.text for block in blocks if block.kind == "paragraph"), subclass])

    def _read_spell_lists(self) -> Iterator[Topic]:
        """Each class's list, with one paragraph for each level of spell."""
        printed = (line for page in _SPELL_LIST_PAGES for line in read_lines(page))
        _chapter, *blocks = (Block("heading" if it.is_heading else "paragraph", it.page, it.text) for it in printed)
        for title, *rest in split_before(blocks, lambda block: block.text.endswith(" Spells")):
            levels = [
                Block("paragraph", level.page, label_line(level.text, (spell.text for spell in spells)))
                for level, *spells in split_before(rest, lambda block: block.kind == "heading")
            ]
            yield Topic(title.text, ("Classes", "Spell Lists"), levels)

    def _under(self, heading: str, pages: range) -> list[str]:
        """The paragraphs from a heading to the next."""
        return [block.text for block in self._up_to_heading(self._find_heading(heading, pages))[1:]]

    def _find_heading(self, heading: str, pages: range) -> int:
        return next(place for place in self._headings[heading.lower()] if self._blocks[place].page in pages)

    def _up_to_heading(self, start: int) -> list[Block]:
        rest = (self._blocks[place] for place in range(start + 1, len(self._blocks)))
        return [self._blocks[start], *takewhile(lambda block: block.kind != "heading", rest)]

    def _excerpt(self, excerpt: Excerpt) -> list[Block]:
        on_page = (place for place, block in enumerate(self._blocks) if block.page == excerpt.page)
        start = next(place for place in on_page if _is_named(self._blocks[place], excerpt.start))
        first = self._blocks[start]
        if excerpt.until:
            later = range(start + 1, len(self._blocks))
            return self._blocks[start : next(place for place in later if _is_named(self._blocks[place], excerpt.until))]
        return [first] if first.kind == "table" else self._up_to_heading(start)


def _is_named(block: Block, name: str) -> bool:
    """A name that ends in three dots is how a paragraph opens. Any other is a whole heading or a table's title."""
    return block.text.startswith(name[:-3]) if name.endswith("...") else name == (block.title or block.text)


def split_before(blocks: Sequence[Block], is_start: Callable[[Block], bool]) -> list[list[Block]]:
    """The blocks in runs, with a new run at each block that `is_start` picks."""
    runs: list[list[Block]] = []
    for block in blocks:
        if not runs or is_start(block):
            runs.append([])
        runs[-1].append(block)
    return runs
