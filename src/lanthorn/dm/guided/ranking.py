"""Ranking what a clause may mean, by embedding and by name together.

A reading's score is a weighted sum of the evidence for it. `benchmarks.typed_weights` fits the weights.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import exp, log, sqrt
from typing import TYPE_CHECKING, Any, NamedTuple

from lanthorn.dm.guided.parsed_input import LIGHT_VERBS, InputClause
from lanthorn.dm.guided.phrases import approaches, known_verbs, phrases, read_data, stems_of, verb_stems
from lanthorn.dm.guided.readings import ClauseContext, Reading
from lanthorn.text import stem, words_in

if TYPE_CHECKING:
    from lanthorn.embedding.embedder import Embedder

_FILLER_WEIGHT = 0.3
_SAME_WORDS = 0.9
_UNRELATED = 0.15
_PURPOSE_BY_ROLE = {
    **dict.fromkeys(("topic", "reply", "remark"), "talk"),
    **dict.fromkeys(("answer", "lore", "look"), "question"),
    "rule": "rules",
}
_PRONOUN = re.compile(r"\b(?:(her|him)|(his)|(she|he))\b")


class Ranked(NamedTuple):
    """A reading with the evidence for it. `odds` compare across clauses, and `chance` is its share of its clause's."""

    reading: Reading
    evidence: dict[str, float]
    odds: float
    chance: float

    @property
    def likeness(self) -> float:
        """How near the clause is to the nearest of the reading's examples, from 0 to 1."""
        return max(self.evidence.get("embedding", 0), self.evidence["overlap"])


def rank(at: ClauseContext, readings: list[Reading], embedder: "Embedder | None") -> list[Ranked]:
    """Give the readings, the likeliest first. With no embedder, words alone decide."""
    weights = read_data("weights.yaml")["with_embedder" if embedder else "names_alone"]
    clause, by_role = at.clause, {role: compare_purposes(role, at.purposes) for role in {it.role for it in readings}}
    evidence = [it | by_role[each.role] for it, each in zip(_compare_words(clause, readings), readings, strict=True)]
    if embedder:
        gists = (clause.gist, clause.gist if clause.is_whole else clause.line)
        typed = _embed(embedder, gists).T
        evidence = [it | _compare_meanings(typed, each, embedder) for it, each in zip(evidence, readings, strict=True)]
    odds = [exp(sum(weights.get(name, 0) * value for name, value in each.items() if value)) for each in evidence]
    total = sum(odds)
    ranked = (Ranked(*each, each[2] / total) for each in zip(readings, evidence, odds, strict=True))
    return sorted(ranked, key=lambda it: -it.odds)


def purpose_of(role: str) -> str:
    """Give the purpose of a line that a reading of this role is right for."""
    return _PURPOSE_BY_ROLE.get(role, role)


def compare_purposes(role: str, purposes: dict[str, float]) -> dict[str, float]:
    """Give the evidence that the purpose of a line is for readings of a role."""
    own = purposes.get(purpose_of(role), 1)
    return {f"{role} in {it}": chance for it, chance in purposes.items()} | {f"{role} purpose": log(own + 0.01)}


def embed_examples(embedder: "Embedder") -> None:
    """Embed the built-in examples now, which takes most of a second, so that the first typed line need not."""
    for known in (it for it in (*phrases().values(), *approaches().values()) if it.examples):
        _embed(embedder, known.examples)


def _compare_words(clause: InputClause, readings: list[Reading]) -> Iterator[dict[str, float]]:
    shared_by = Counter(name for reading in readings for name in stems_of(reading.phrases.words))
    said, in_line, words = set(clause.stems) - LIGHT_VERBS, stems_of(clause.line), _word_vector(clause.gist)
    for reading in readings:
        names, stems = stems_of(reading.phrases.words), reading.phrases.stems
        overlap = _find_overlap(words, reading.phrases.examples)
        yield {
            **reading.signs,
            **_compare_verbs(clause, reading),
            f"{clause.kind} as {reading.role}": 1,
            f"{reading.role} about {clause.subject}": clause.kind == "question",
            "length": log(1 + len(clause.stems)),
            "overlap": overlap,
            "same words": overlap > _SAME_WORDS,
            f"terse {reading.role}": clause.kind == "deed" and len(in_line) <= 2,
            "explained": len(said & stems) / max(1, len(said)),
            "all explained": bool(said) and said <= stems,
            f"{reading.role} lacks the thing": bool(clause.things) and clause.things.isdisjoint(stems),
            "names": min(2, sum(shared_by[name] ** -0.5 for name in said & names)),
            "names in the line": min(2, sum(shared_by[name] ** -0.5 for name in in_line & names)),
            "same person": bool(reading.person_id) and clause.person_id == reading.person_id,
            "other person": bool(reading.person_id) and clause.person_id not in (None, reading.person_id),
        }


def _find_overlap(words: dict[str, float], examples: tuple[str, ...]) -> float:
    """Give the cosine between some words and the nearest of the examples."""
    cosines, index = [0.0] * (len(examples) + 1), _index_words(examples)
    for word in words.keys() & index.keys():
        for number, weight in index[word]:
            cosines[number] += words[word] * weight
    return max(cosines)


@lru_cache(maxsize=8192)
def _index_words(examples: tuple[str, ...]) -> dict[str, list[tuple[int, float]]]:
    """Give, for each stem, the number of each example that has it, with its weight there."""
    index: dict[str, list[tuple[int, float]]] = {}
    for number, example in enumerate(examples):
        for word, weight in _word_vector(example).items():
            index.setdefault(word, []).append((number, weight))
    return index


def _compare_verbs(clause: InputClause, reading: Reading) -> dict[str, float]:
    """Return the evidence of whether the verbs agree: burning the boat is not examining the boat."""
    if not ((verbs := verb_stems(reading.phrases.verbs)) and clause.verbs):
        return {}
    first = clause.verbs[0]
    agrees = first in verbs
    if clause.kind in ("speech", "question"):
        return {"spoken verb": agrees}
    if agrees or not verbs.isdisjoint(clause.verbs):
        return {"verb": 1, f"{reading.role} verb": 1} if agrees else {"later verb": 1}
    clashes = ["other verb", f"{reading.role} other verb"]
    clashes += ["other verb at a foe"] if reading.signs.get("foe named") else []
    return dict.fromkeys(clashes, first in known_verbs() - LIGHT_VERBS)


def _compare_meanings(typed: Any, reading: Reading, embedder: "Embedder") -> dict[str, float]:
    """Return the evidence from embeddings. `typed` has a column for the clause, and one for its line."""
    known, found = reading.phrases, {}
    if known.examples:
        to_clause, to_line = _embed(embedder, known.examples).dot(typed).T.tolist()
        found = {"embedding": max(to_clause), "line embedding": max(to_line)}
        found |= {"mean embedding": sum(to_clause) / len(to_clause), f"{reading.role} embedding": max(to_clause)}
    if known.text:
        nearest = max(_embed(embedder, (known.text,))[0].dot(typed).tolist())
        found["text embedding"] = max(0, nearest - _UNRELATED)
    return found


@lru_cache(maxsize=8192)
def _word_vector(text: str) -> dict[str, float]:
    """Give a text's stems as a unit vector, in which words such as "the" count for little."""
    weights = {it: 1 if it in stems_of(text) else _FILLER_WEIGHT for it in map(stem, words_in(_neutral_pronouns(text)))}
    length = sqrt(sum(weight**2 for weight in weights.values()))
    return {word: weight / length for word, weight in weights.items()}


@lru_cache(maxsize=8192)
def _embed(embedder: "Embedder", texts: tuple[str, ...]) -> Any:
    """Give a row for each text. The same text stands in many groups, so each is kept by itself too."""
    if len(texts) == 1:
        return embedder.embed([_neutral_pronouns(texts[0])])
    import numpy as np  # It is slow to import, and a game with no embedder never needs it here.

    return np.concatenate([_embed(embedder, (text,)) for text in texts])


def _neutral_pronouns(text: str) -> str:
    """Replace gendered pronouns, since the embedder takes "her" and "him" to be far apart."""
    return _PRONOUN.sub(lambda it: "them" if it[1] else "their" if it[2] else "they", text.casefold())
