"""Working out which person the player means."""

from collections.abc import Iterable
from itertools import islice, pairwise
from typing import NamedTuple

from lanthorn.campaign.visibility import can_see_entry
from lanthorn.commands.memory.memories import may_recall
from lanthorn.dm.turn import Turn
from lanthorn.storage.memory.memories import latest_memories, memory_of_anyone
from lanthorn.text import content_stems, words_in

_PRONOUNS = {"she": "she", "her": "she", "he": "he", "him": "he", "his": "he", "them": "they", "they": "they"}
_NPCS_CONSIDERED = 500
_WORDS_CONSIDERED = 100
_LATEST = 40


class KnownPerson(NamedTuple):
    """An NPC in the state, or someone who appears only in memories."""

    id: str
    name: str
    pronoun: object = None


def has_pronoun(text: str) -> bool:
    """Whether the text speaks of someone without naming them."""
    return any(word in _PRONOUNS for word in words_in(text))


def id_of_person_named(turn: Turn, text: str) -> str | None:
    """Return the id of the known person whom the text names."""
    person = _best_named(text, _known_people(turn))
    return person.id if person else None


def id_for_subject(turn: Turn, subject: str, *, is_a_person: bool) -> str | None:
    """Whom a fact is about: someone known by that name, or else a new id if the fact says that it is a person."""
    stems = set(content_stems(subject))
    known = _best_named(subject, (person for person in _known_people(turn) if stems <= set(content_stems(person.name))))
    return known.id if known else "-".join(words_in(subject)) or None if is_a_person else None


def find_person_meant(turn: Turn, text: str) -> KnownPerson | None:
    """Find the person that the text names, or else the latest one mentioned or met who fits its pronoun."""
    known = _known_people(turn)
    if named := _best_named(text, known) or _find_in_old_memories(turn, text):
        return named
    pronouns = {_PRONOUNS[word] for word in words_in(text) if word in _PRONOUNS}
    fitting = [person for person in known if pronouns and person.pronoun in (None, *pronouns)]
    mentions = (_best_named(f"{past.input} {past.final_response}", fitting) for past in reversed(turn.recent))
    return next(filter(None, mentions), fitting[0]) if fitting else None


def _known_people(turn: Turn) -> list[KnownPerson]:
    """Return the known people: those in recent memories first, and then the other NPCs in the state."""
    state = turn.draft.state
    with turn.draft.database.read() as connection:
        latest = latest_memories(connection, turn.draft.campaign.id, turn.memory_filter(kind="npc"), _LATEST)
    memories = (memory for memory in latest if may_recall(turn.draft, memory))
    remembered = {m.npc_id: KnownPerson(m.npc_id, m.subject) for m in memories if m.npc_id and m.subject}
    listed = {
        npc["npc_id"]: KnownPerson(npc["npc_id"], npc.get("name", ""), npc.get("pronoun"))
        for npc in islice(state.sections["npcs"].latest_first(), _NPCS_CONSIDERED)
        if can_see_entry("narrator", npc)
    }
    return list((remembered | listed).values())


def _find_in_old_memories(turn: Turn, text: str) -> KnownPerson | None:
    """Someone whom only older memories speak of. Their id was made from their name, of one word or two."""
    words = words_in(text)[:_WORDS_CONSIDERED]
    npc_ids = [*words, *map("-".join, pairwise(words))]
    with turn.draft.database.read() as connection:
        memory = memory_of_anyone(connection, turn.draft.campaign.id, turn.memory_filter(), npc_ids)
    if memory is None or memory.npc_id is None or not may_recall(turn.draft, memory):
        return None
    return KnownPerson(memory.npc_id, memory.npc_id.replace("-", " ").title())


def _best_named(text: str, people: Iterable[KnownPerson]) -> KnownPerson | None:
    """Find the person best named by the text. The first word of a name must be there: a surname is not enough."""
    said = set(content_stems(text))
    named = [person for person in people if said.intersection(content_stems(person.name)[:1])]
    return max(named, key=lambda person: len(said.intersection(content_stems(person.name))), default=None)
