"""Keyword search over a campaign's old turns, recaps, lore and story entries."""

import math
from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from typing import NamedTuple

from lanthorn.campaign.memory.recaps import SECTION_KINDS, entry_as_fact
from lanthorn.campaign.visibility import dm_can_see
from lanthorn.campaign.world.story import ID_FIELDS, SECTIONS
from lanthorn.dm.sentences import first_sentences, sentences_in
from lanthorn.dm.turn import Turn
from lanthorn.storage.play.turns import turn_texts
from lanthorn.text import content_stems, prefix_of

_PASSAGES = 5
_PASSAGE_LENGTH = 1_200


class SearchHit(NamedTuple):
    """Some text, and where it is from."""

    source: str
    text: str


def search_campaign(turn: Turn, query: str) -> list[SearchHit]:
    """The passages that have most of the query's words. A rare word counts for more, and a tie goes to the earlier."""
    wanted, passages = set(content_stems(query)), list(_passages(turn))
    matches = [(passage, found) for passage in passages if (found := _stems_in(passage.text, wanted))]
    counts = Counter(stem for _, found in matches for stem in found)
    weights = {stem: math.log(1 + len(passages) / count) for stem, count in counts.items()}
    best = nlargest(_PASSAGES, matches, key=lambda match: sum(weights[stem] for stem in sorted(match[1])))
    return [passage._replace(text=_best_part(passage.text, weights)) for passage, _ in best]


def _stems_in(text: str, wanted: set[str]) -> set[str]:
    """A plain search for each stem rules out most texts before their words have to be stemmed."""
    folded = text.casefold()
    return wanted.intersection(content_stems(text)) if any(prefix_of(stem) in folded for stem in wanted) else set()


def _best_part(text: str, weights: dict[str, float]) -> str:
    """A long text from just before the sentence that best matches."""
    if len(text) <= _PASSAGE_LENGTH:
        return text
    sentences = list(sentences_in(text))
    scores = [sum(weights.get(stem, 0) for stem in content_stems(sentence)) for sentence in sentences]
    return first_sentences("".join(sentences[max(0, scores.index(max(scores)) - 2) :]).strip(), _PASSAGE_LENGTH)


def _passages(turn: Turn) -> Iterator[SearchHit]:
    state = turn.draft.state
    lore = (it.without_comments() for it in state.game.lore.values() if not it.secret)
    yield from (SearchHit("lore", f"{it.title}. {it.body}") for it in lore)
    for section in (section for section in SECTIONS if section in SECTION_KINDS):
        for entry in state.sections[section].latest_first():
            if dm_can_see(state, section, entry):
                source = f"{'secret ' * bool(entry.get('secret'))}{SECTION_KINDS[section]} {entry[ID_FIELDS[section]]}"
                yield SearchHit(source, entry_as_fact(section, entry))
    yield from (SearchHit(f"recap of {title}", text) for title, text in turn.recaps())
    with turn.draft.database.read() as connection:
        turns = list(turn_texts(connection, turn.draft.campaign.id, with_private=turn.draft.is_private))
    yield from (SearchHit(f"turn {number}", f"Player: {said}\nDM: {told}") for number, said, told in turns)
