"""The texts that a narration may draw on. Most sentences need none of them, so each is read only on demand."""

import json
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from lanthorn.dm.narration_check.amounts import Kind, in_figures, plain, stated_in
from lanthorn.dm.turn import Turn
from lanthorn.errors import LanthornError
from lanthorn.rules.dnd5e.sheets import total
from lanthorn.rules.dnd5e.sheets.digest import describe_attacks, sheet_digest
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.srd import SRD
from lanthorn.text import words_in

_TOOLS_THAT_ONLY_READ = frozenset({"lookup_rule", "recall", "read_book"})
_SHORTEST_QUOTATION = 4


class Sources:
    """A turn's texts, sorted by what each is good for."""

    def __init__(self, turn: Turn, told: str, given: Iterable[str]) -> None:
        draft = turn.draft
        self._table, self._lines, self._cards = draft.known_table, tuple(draft.lines), tuple(draft.cards)
        self._calls, self._recent = tuple(turn.tool_calls), tuple(turn.recent)
        self._rules, self._library = tuple(turn.sources.values()), turn.library
        self._told, self._given = told, tuple(given)

    @property
    def has_passages(self) -> bool:
        """Whether the turn retrieved any rules."""
        return bool(self._rules)

    @cached_property
    def prose(self) -> str:
        """What was read out from the adventure in this turn, and any telling that already stands."""
        return in_figures("\n".join([self._told, *(line.text for line in self._lines if line.voice == "book")]))

    @cached_property
    def account(self) -> str:
        """The engine's own sentences for this turn."""
        return plain("\n".join(line.text for line in self._lines if line.voice == "engine"))

    @cached_property
    def history(self) -> str:
        """The engine's own sentences for the earlier turns."""
        return plain("\n".join(change for past in self._recent for change in past.changes))

    @cached_property
    def standing(self) -> tuple[str, ...]:
        """All that says how things stand or how they work: the prompt's state, sheets, rolls, results and rules."""
        table = self._table
        rulings = [*map(str, (*self._cards, *table.house_rules)), table.waiting.question.text if table.waiting else ""]
        sheets = ("\n".join(_sheet_of(creature)) for creature in table.creatures.values())
        results = (json.dumps(call.result, ensure_ascii=False, default=str) for call in self._calls if call.result)
        texts = (*self._given, "\n".join(rulings), *sheets, *results, *self.passages())
        return (self.account, self.prose, *map(plain, texts))

    def passages(self) -> Iterator[str]:
        """Yield the rules that the turn retrieved. Of a book that has since been detached, the summaries remain."""
        for rule in self._rules:
            yield rule.summary
            try:
                yield self._library.passage(rule.snippet_id).text
            except LanthornError:
                continue

    def happened(self, kind: Kind) -> set[int]:
        """Find the numbers of a kind in what this turn's tools did and in its prose."""
        done = [call.result for call in self._calls if call.result and call.tool not in _TOOLS_THAT_ONLY_READ]
        # A result's copper or XP is what the hero has, and not what they gained.
        results = "" if kind in ("coins", "xp") else plain(json.dumps(done, default=str))
        return {number for text in (self.account, self.prose, results) for number in stated_in(text, kind)}

    def stands(self, number: int, kind: Kind) -> bool:
        """Say whether a number of that kind is in a statement of how things stand or work."""
        return any(number in stated_in(text, kind) for text in self.standing)

    def was(self, number: int, kind: Kind) -> bool:
        """Say whether an earlier turn had a number of that kind."""
        if kind in ("roll", "target"):
            cards = [card for past in self._recent for card in past.cards]
            if kind == "target":
                return any(card.against == number for card in cards)
            return any(number in (card.total, *(die.face for die in card.dice)) for card in cards)
        return number in stated_in(self.history, kind)

    def has_sentence(self, sentence: str) -> bool:
        """Say whether a whole sentence is quoted from the prose or the rules, give or take its punctuation."""
        words = words_in(in_figures(sentence))
        return len(words) >= _SHORTEST_QUOTATION and f" {' '.join(words)} " in self._quotable

    @cached_property
    def _quotable(self) -> str:
        return f" {' '.join(words_in(' '.join([self.prose, *map(in_figures, self.passages())])))} "


def entries_named(text: str) -> list[str]:
    """Return the SRD's text for each spell, feature, condition and item that a lower-case text names."""
    words = words_in(text)
    phrases = {" ".join(words[at : at + length]) for at in range(len(words)) for length in range(1, 5)}
    return [plain(entry) for phrase in phrases for entry in _entries().get(phrase, ())]


@cache
def _entries() -> dict[str, list[str]]:
    entries: dict[str, list[str]] = {}
    for shelf in (SRD.spells, SRD.features, SRD.traits, SRD.conditions, SRD.equipment, SRD.magic_items):
        for entry in shelf.values():
            entries.setdefault(" ".join(words_in(entry.name)), []).append(entry.text)
    return entries


def _sheet_of(creature: Creature) -> Iterator[str]:
    sheet, build = creature.sheet, creature.build
    yield from (SRD.conditions[name].text for name in creature.conditions if name in SRD.conditions)
    yield from describe_attacks(sheet)
    if not isinstance(build, CharacterBuild):
        return
    yield f"AC {sheet.armor_class}"
    yield sheet_digest(build)
    yield " ".join(f"{total(parts):+}" for parts in (*sheet.saves.values(), *sheet.skills.values()))
    if build.homebrew:
        yield from (item.text for item in build.homebrew.items.values())
    yield from (SRD.magic_items[line.item].text for line in build.gear if line.item in SRD.magic_items)
