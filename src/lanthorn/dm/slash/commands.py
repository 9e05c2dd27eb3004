"""Slash commands that work in either mode with no model: /roll, /note, /rule, /recall and others."""

import re
from collections.abc import Callable

from lanthorn import limits
from lanthorn.campaign.memory.memories import Fact, Memory
from lanthorn.campaign.wording import truncate
from lanthorn.commands.combat.resolve import roll_freely
from lanthorn.commands.memory.memories import remember, take_note
from lanthorn.dm.memory.people import find_person_meant, id_of_person_named
from lanthorn.dm.memory.retrieval import listed_memories, memories_of_the_person_meant
from lanthorn.dm.rulebooks import source_of
from lanthorn.dm.slash.any_system import SYSTEM_COMMANDS
from lanthorn.dm.stopwatch import Stopwatch
from lanthorn.dm.turn import Turn
from lanthorn.errors import InvalidError
from lanthorn.library.passages import with_markdown_tables
from lanthorn.library.results import Lookup
from lanthorn.text import content_stems, stem

_COMMAND = re.compile(r"[/!](?P<name>[a-z]+)\b\s*(?P<rest>.*)", re.IGNORECASE | re.DOTALL)
_NOTE = re.compile(r"(?:note(?: to self)?|remember|journal)\s*:\s*(?P<rest>.+)", re.IGNORECASE | re.DOTALL)
_SPOKEN_NOTE = re.compile(
    r"(?:i )?(?:make a note|note|note down|write down|remember) that\s+(?P<rest>.*[^?])", re.IGNORECASE | re.DOTALL
)
_PLEDGE = r"(?:I (?:promise|swear|vow)|(?:I give (?:\w+ )?|you have |you've got |on )my (?:word|honou?r|oath))\b"
_WILL = r"\b(?:I|we)(?:['\u2019]?ll| will| won['\u2019]?t| shall)\b"
_PROMISE = re.compile(
    rf"""(?:^|["\u201c.,!] ?){_PLEDGE}(?: \w+){{0,2}}[,:]? (?:to\b(?! gods?\b)|that I\b|{_WILL})"""
    rf"|{_WILL}[^?]{{1,200}}[.,!] {_PLEDGE}",
    re.IGNORECASE,
)
_RECALLING = frozenset(content_stems("remember recall remind learned learnt told tell said say far met heard found"))
_RECALLED_KINDS = {stem(kind): kind for kind in ("promise", "note", "clue", "quest", "place")} | {stem("people"): "npc"}
_MEMORIES_TOLD = 8


def run_slash_command(turn: Turn) -> bool:
    """Deal with a slash command or a note, and say whether the input was one."""
    # "Remember that..." may well be said to someone, which is for a model or a human game master to judge.
    is_guided = turn.mode == "guided" and turn.runs_the_game
    if note := _NOTE.fullmatch(turn.input) or (_SPOKEN_NOTE.fullmatch(turn.input) if is_guided else None):
        _note(turn, note["rest"])
    elif command := _COMMAND.fullmatch(turn.input):
        name, rest = command["name"].casefold(), command["rest"]
        if name not in _COMMANDS:
            raise InvalidError(f"There is no /{name}. There are {', '.join(f'/{it}' for it in _LISTED)}.")
        if not rest and name not in ("recall", "sheet"):
            raise InvalidError(f"/{name} needs something after it.")
        _COMMANDS[name](turn, rest)
    return bool(note or command)


def is_promise(text: str) -> bool:
    """Say whether the player gives their word to do something, before they say what or after."""
    return not text.endswith("?") and bool(_PROMISE.search(text))


def remember_promise(turn: Turn, npc_id: str | None = None) -> bool:
    """Remember a promise in the player's own words, and say whether the input made one."""
    if is_promise(turn.input):
        state = turn.draft.state
        npc_id = npc_id or next(iter(state.people_here), None)
        hero = turn.heroes[0].name if turn.heroes else "The player"
        to = f" to {state.people_here[npc_id].name}" if npc_id else ""
        text = truncate(f"{hero} made a promise{to}: {turn.input}", limits.MEMORY_TEXT)
        remember(turn.draft, Fact(text=text, kind="promise", npc_id=npc_id), "user", character_id=turn.actor)
        return True
    return False


def roll(turn: Turn, expression: str) -> None:
    """Roll the campaign's dice in the open."""
    watch = Stopwatch()
    rolled = roll_freely(turn.draft, expression)
    turn.audit_tool("roll_dice", "player", {"expression": expression}, {"total": rolled.total}, watch)
    turn.draft.say(f"You roll {rolled.expression}: {rolled.total}.")


def look_up(turn: Turn, question: str) -> Lookup:
    """Search the rules for the player, and record the search in the turn's audit."""
    watch, query = Stopwatch(), truncate(question, limits.QUERY)
    found = turn.look_up(query, limit=3)
    results = [{"id": rule.citation.snippet_id, "title": rule.title} for rule in found.results]
    turn.audit_tool("lookup_rule", "player", {"query": query}, {"results": results}, watch)
    return found


def quote_rule(turn: Turn, found: Lookup) -> None:
    """Read out the best passage, or say that there is none."""
    for rank, rule in enumerate(found.results):
        turn.add_source(rule, cited=rank == 0)
    if best := next(iter(found.results), None):
        turn.draft.say(f"**{best.title}** ({source_of(best)})\n\n{with_markdown_tables(best.text)}")
    else:
        turn.draft.say(str(found.message))


def recall(turn: Turn, question: str) -> None:
    """Answer from what the campaign remembers, or say that it has nothing."""
    if found := memories_asked_for(turn, question):
        turn.draft.say("You recall:\n\n" + "\n".join(f"- {' '.join(memory.text.split())}" for memory in found))
    else:
        turn.draft.say("You know nothing about that yet.")


def memories_asked_for(turn: Turn, question: str) -> list[Memory]:
    """The memories that answer a question about a person, a kind of memory, a subject, or just everything."""
    stems = [each for each in content_stems(question) if each not in _RECALLING]
    if kind := next((_RECALLED_KINDS[each] for each in stems if each in _RECALLED_KINDS), None):
        return listed_memories(turn, _MEMORIES_TOLD, kind=kind)
    person = find_person_meant(turn, question)
    name = person.name if person else ""
    if set(stems) - set(content_stems(name)):
        return turn.search_memory(truncate(question, limits.QUERY), _MEMORIES_TOLD // 2)
    theirs = memories_of_the_person_meant(turn, question, _MEMORIES_TOLD)
    if name.strip():  # Others' memories may speak of them too.
        first_name = name.split()[0]
        theirs += [memory for memory in turn.search_memory(first_name, _MEMORIES_TOLD) if first_name in memory.text]
    return list(dict.fromkeys(theirs))[:_MEMORIES_TOLD] or listed_memories(turn, _MEMORIES_TOLD)


def _note(turn: Turn, text: str) -> None:
    take_note(turn.draft, text, turn.actor, id_of_person_named(turn, text))
    turn.draft.say("Noted.")


def _rule(turn: Turn, question: str) -> None:
    quote_rule(turn, look_up(turn, question))


_COMMANDS: dict[str, Callable[[Turn, str], None]] = {
    "roll": roll,
    "r": roll,
    "note": _note,
    "rule": _rule,
    "rules": _rule,
    "recall": recall,
    **SYSTEM_COMMANDS,
}
_LISTED = ("roll", "note", "rule", "recall", *SYSTEM_COMMANDS)
