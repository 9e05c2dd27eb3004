"""Working out which creature a phrase stands for."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal, Self

from lanthorn.dm.narration_check import vocabulary
from lanthorn.dm.narration_check.vocabulary import DETERMINERS, PREPOSITIONS, tokens_in, word_set
from lanthorn.rules.dnd5e.state.engine_state import Creature

Ids = frozenset[str]
NOBODY: Ids = frozenset()
PRONOUNS = word_set("he she it they him her them")

_ANY_FOE = vocabulary.with_plurals("beast creature foe enemy brute monster opponent attacker")
_NOT_ADJECTIVES = PREPOSITIONS | DETERMINERS | PRONOUNS | word_set("you who that which where another other some no 1")
_LONGEST_NAME = 4


@dataclass(frozen=True, slots=True)
class Mention:
    """A phrase that stands for a creature, its weapon or a part of its body. A weapon may have no known owner."""

    ids: Ids
    kind: Literal["creature", "weapon", "body"] = "creature"
    is_you: bool = False


@dataclass(frozen=True, slots=True)
class Roster:
    """The creatures in play. A name that several share stands for all of them."""

    names: Mapping[str, Ids]
    """Whom each whole name, and each word of one, may stand for."""
    nouns: frozenset[str]
    """The words that name a creature after `the`: `elemental` does, and `fire` does not."""
    players: Ids
    fighters: Ids
    """Everyone who was in a fight during the turn."""
    foes: Ids
    """The fighters who are against the party."""

    @classmethod
    def of(cls, creatures: Iterable[Creature], fighters: Ids) -> Self:
        """Index some creatures by their names."""
        names, nouns, players, foes = defaultdict[str, set[str]](set), set[str](), set[str](), set[str]()
        for creature in creatures:
            words = [word for word in tokens_in(creature.name.casefold().replace("\u2019", "'")) if not word.isdigit()]
            words = words[words[:1] == ["the"] :]
            noun = list(takewhile(lambda word: word not in _NOT_ADJECTIVES, words))[-1:]
            if noun and _goes_by_a_noun(creature, words):
                noun.append(vocabulary.plural_of(noun[0]))
                nouns.update(noun)
            for word in {" ".join(words), *words, *noun} - _NOT_ADJECTIVES - {"'s"}:
                names[word].add(creature.id)
            if creature.side == "party" and not creature.is_npc:
                players.add(creature.id)
            elif creature.side == "foes" and creature.id in fighters:
                foes.add(creature.id)
        indexed = {word: frozenset(ids) for word, ids in names.items()}
        return cls(indexed, frozenset(nouns), frozenset(players), fighters, frozenset(foes))

    def mention(self, words: Sequence[str], latest: Ids) -> Mention | None:
        """Say what a whole phrase stands for, if anything. A pronoun stands for `latest`."""
        if not words:
            return None
        if ids := self._creature(words, latest):
            return Mention(ids, is_you=words[-1] == "you")
        if "'s" in words:
            at = words.index("'s")
            owner, thing = self._creature(words[:at], NOBODY), words[at + 1 :]
        elif words[0] in DETERMINERS:
            owner = self.players if words[0] == "your" else latest if words[0] in vocabulary.POSSESSIVES else NOBODY
            thing = words[1:]
        else:
            return None
        if not thing or len(thing) >= _LONGEST_NAME or not _NOT_ADJECTIVES.isdisjoint(thing):
            return None
        if thing[-1] in vocabulary.ARMS or (owner and thing[-1] in vocabulary.NATURAL_WEAPONS):
            return Mention(owner, "weapon")
        return Mention(owner, "body") if owner and thing[-1] in vocabulary.BODY else None

    def _creature(self, words: Sequence[str], latest: Ids) -> Ids:
        if len(words) == 1 and (words[0] == "you" or words[0] in PRONOUNS):
            return self.players if words[0] == "you" else latest
        has_article = bool(words) and words[0] in ("the", "your")
        words = words[has_article : -1 if words and words[-1].isdigit() else None]
        if len(words) > 1 and (whole := self.names.get(" ".join(words))):
            return whole
        if not words or len(words) > _LONGEST_NAME or not _NOT_ADJECTIVES.isdisjoint(words) or "'s" in words:
            return NOBODY
        *adjectives, noun = words
        ids = self.names.get(noun, NOBODY) if noun in self.nouns or not has_article else NOBODY
        ids = ids or (self.foes if has_article and noun in _ANY_FOE else NOBODY)
        for adjective in adjectives:
            # Outside a fight, `the young guard` may well be another guard than the one with a stat block.
            ids = ids & self.names.get(adjective, NOBODY) or (ids & self.fighters if has_article else NOBODY)
        return ids


def _goes_by_a_noun(creature: Creature, words: list[str]) -> bool:
    """Tell `the wolf` from someone called Ember, who is not `the ember`."""
    if creature.is_character:
        return False
    is_its_kind = words[0] in getattr(creature.build, "monster_id", "")
    return len(words) > 1 or is_its_kind or not creature.name.istitle() or not creature.name.isalpha()
