"""An NPC's answer to something that the adventure has no line for."""

import re

from lanthorn.campaign.adventure.format import Person
from lanthorn.campaign.memories import Fact, Memory
from lanthorn.campaign.words import clipped, content_stems
from lanthorn.commands.adventuring.effects import named
from lanthorn.commands.remembering import remember
from lanthorn.dm import prompts
from lanthorn.dm.calls import Ask
from lanthorn.dm.guided.improvising.approaches import person_meant
from lanthorn.dm.guided.small_model import quoted_input, try_asking
from lanthorn.dm.narration import sentences_in, whole_sentences
from lanthorn.dm.narration_check import narration_check_for
from lanthorn.dm.turn import Turn
from lanthorn.errors import ModelError
from lanthorn.limits import MEMORY_TEXT
from lanthorn.llm.gateway import Request
from lanthorn.llm.replies import without_reasoning

_SMALL_TALK = (
    "ask say tell talk speak greet hello hi hey good evening morning night day thank thanks goodbye bye "
    "farewell think like old young woman"
)
_DENIAL = re.compile(r"\b(?:no|not|never|nothing|cannot)\b|n['\u2019]t\b", re.IGNORECASE)
_INTRODUCTION = re.compile(r"\bwho (?:are|r) (?:you|u)\b|\byour name\b", re.IGNORECASE)
_GREETINGS = {
    "hostile": "gives you a look, and nothing else.",
    "wary": "answers shortly, and keeps some distance.",
    "neutral": "waits to hear what you want.",
    "friendly": "is plainly glad of your company.",
}
_ASKING = re.compile(r"\?|\b(?:asks?|who|what|where|when|why|how|about)\b", re.IGNORECASE)
_ADDRESSED = re.compile(r"\b(?:ask|tell|greet|(?:talk|speak) (?:to|with)) (the )?(\w+)", re.IGNORECASE)
_FAREWELL = re.compile(r"\b(?:(?:good)?bye|farewell)\b", re.IGNORECASE)
_FACTS = 2
_SENTENCES = 2


def address(turn: Turn) -> None:
    """Have whoever is spoken to answer. Nobody answers for a person who is not there."""
    state = turn.draft.state
    meant, nearest = person_meant(turn.input, state), next(iter(state.people_here))
    addressed, adventure = _ADDRESSED.search(turn.input), state.game.adventure
    if addressed and adventure and not person_meant(addressed[0], state):
        word, everyone = addressed[2].casefold(), adventure.people.values()
        is_absent = any(word in person.name.casefold().split() for person in everyone)
        if is_absent or (addressed[1] and meant is None):
            names = " and ".join(person.name for person in state.people_here.values())
            turn.draft.say(f"You get no answer from that quarter. You could talk to {names}.")
            return
    speak_to(turn, meant or nearest)


def speak_to(turn: Turn, npc_id: str) -> None:
    """Have someone answer from the little that they are known to know."""
    person = turn.draft.state.people_here[npc_id]
    if _INTRODUCTION.search(turn.input):
        turn.draft.say(f"This is {person.name}. {person.summary}")
        return
    about = _subject(turn, person)
    if line := _line_about(person, about):
        turn.draft.say(f'"{named(turn.draft, line)}"')
        told = clipped(f"{person.name} says: {named(turn.draft, line)}", MEMORY_TEXT)
        remember(turn.draft, Fact(text=told, kind="npc", npc_id=npc_id))
        return
    found = turn.search_memory(clipped(turn.input, 500), 2 * _FACTS, npc_id=npc_id) if about else []
    # A fact that only shares a name with the question would be taken for its answer.
    bearing = (it for it in found if 2 * len(about.intersection(content_stems(it.text))) > len(about))
    facts = [it for it in bearing if person.summary not in it.text][:_FACTS]
    if said := _voiced(turn, person, facts, is_stumped=bool(about and not facts)):
        turn.draft.say(f'"{said}" says {person.name}.')
    elif _FAREWELL.search(turn.input):
        turn.draft.say(f"{person.name} sees you off with a nod.")
    elif about and not _ASKING.search(turn.input):
        turn.draft.say(f"{person.name} hears you out, and {_GREETINGS[turn.draft.state.attitude_of(npc_id)]}")
    elif facts:
        turn.draft.say(f"{person.name} has nothing to add to what you know: {facts[0].text}")
    else:
        turn.draft.say(
            _shrug(turn, person) if about else f"{person.name} {_GREETINGS[turn.draft.state.attitude_of(npc_id)]}"
        )


def _shrug(turn: Turn, person: Person) -> str:
    """Their own words, unless they have just used them. Then the player is told what would get further."""
    if not any(person.shrug in past.account for past in turn.recent):
        return person.shrug
    topics = {topic.id for topic in person.topics}
    better = next((f" You could *{it.label}*." for it in turn.offers() if it.listed and it.id in topics), "")
    return f"{person.name} can't help you with that either.{better.replace('*Ask', '*ask')}"


def who_knows(turn: Turn) -> str | None:
    """Whoever is here that has a line for what the player asks about."""
    people = turn.draft.state.people_here.items()
    return next((key for key, person in people if _line_about(person, _subject(turn, person))), None)


def _subject(turn: Turn, person: Person) -> set[str]:
    return set(content_stems(turn.input)) - set(content_stems(f"{_SMALL_TALK} {person.name}"))


def _line_about(person: Person, about: set[str]) -> str | None:
    """One word in common will do for a short question, but not for a long one."""
    best = max(person.knows, key=lambda line: len(about.intersection(content_stems(line))), default="")
    return best if about and 2 * len(about.intersection(content_stems(best))) >= len(about) else None


def _repeats(said: str, source: str) -> bool:
    """Whether they have three telling words in a row in common."""
    runs = [set(zip(it, it[1:], it[2:], strict=False)) for it in map(content_stems, (said, source))]
    return not runs[0].isdisjoint(runs[1])


def _voiced(turn: Turn, person: Person, facts: list[Memory], *, is_stumped: bool) -> str | None:
    known = ["You know nothing about this."] if is_stumped else [f"- {clipped(fact.text, 160)}" for fact in facts]
    lines = [f"You are {person.name}. {person.summary} {person.manner}", *known, f"Traveller: {quoted_input(turn)}"]

    def has_said_enough(so_far: str) -> bool:
        return len(list(sentences_in(whole_sentences(without_reasoning(so_far))))) >= _SENTENCES

    def read(text: str) -> str:
        said = " ".join("".join(list(sentences_in(without_reasoning(text)))[:_SENTENCES]).replace('"', "").split())
        offences = narration_check_for(turn, told="\n".join(known)).offences(said)
        objection = offences[0].reason if offences else None
        if is_stumped and not _DENIAL.search(said):
            objection = f"{person.name} claims to know what nobody told them"
        if _repeats(said, f"{person.summary} {person.manner}"):
            objection = f"{person.name} reads out their own description"
        if objection:
            raise ModelError(f"The model's narration was rejected: {objection}.", code="narration_rejected")
        return f"{said[:-1]}," if said.endswith(".") else said

    request = Request(messages=prompts.with_examples(prompts.VOICE, "\n".join(lines)), max_tokens=70, temperature=0.3)
    ask = Ask(purpose="voice", prompt=prompts.VOICE, request=request, read=read, watch=has_said_enough)
    return try_asking(turn, f"{person.name} is thinking", ask)
