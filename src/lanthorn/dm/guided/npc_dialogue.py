"""What people say when the adventure has no topic for it, and the DM's replies to small talk and gestures."""

import re
from collections.abc import Iterator
from functools import partial

from lanthorn.campaign.adventure.format import Person
from lanthorn.campaign.memory.memories import Fact, Memory
from lanthorn.campaign.wording import truncate
from lanthorn.commands.adventuring.outcomes import fill_hero_name
from lanthorn.commands.memory.memories import remember
from lanthorn.dm import prompts
from lanthorn.dm.guided.phrases import Phrases, phrases, stems_of
from lanthorn.dm.guided.questions import tell_wares, written_readings
from lanthorn.dm.guided.readings import ClauseContext, Reading, ReadingPlan, Role
from lanthorn.dm.guided.small_model import quoted_input, try_asking
from lanthorn.dm.model_calls import ModelRequest
from lanthorn.dm.narration_check import narration_check_for
from lanthorn.dm.sentences import sentences_in, whole_sentences
from lanthorn.dm.slash import commands
from lanthorn.dm.turn import Turn
from lanthorn.errors import ModelError
from lanthorn.limits import MEMORY_TEXT
from lanthorn.llm.gateway import Request
from lanthorn.llm.replies import without_reasoning
from lanthorn.text import content_stems

_DENIAL = re.compile(r"\b(?:no|not|never|nothing|cannot)\b|n['\u2019]t\b", re.IGNORECASE)
_HEARINGS = {
    "hostile": "gives you a look, and nothing else.",
    "wary": "hears you out, and commits to nothing.",
    "neutral": "hears you out, and gives it some thought.",
    "friendly": "hears you out, and is plainly glad of your company.",
}
_NO_MOOD = "They are in no mood to answer. A threat or a parley would take your action."
_ROLES: dict[str, Role] = {"gesture": "gesture", "readying": "gesture", "impossible": "gesture", "chatter": "chatter"}
_FACTS = 2
_SENTENCES = 2


def dialogue_readings(at: ClauseContext) -> Iterator[Reading]:
    """Give a reading for each kind of small talk and, unless the DM is asked, for each line of the people here."""
    for key, remark in (it for it in phrases().items() if it[1].replies):
        role = _ROLES.get(key, "remark")
        is_done = at.clause.kind not in ("speech", "question") and (key != "impossible" or at.clause.has_verb(key))
        if role != "gesture" or is_done:
            yield Reading(key, role, remark, partial(_reply_to_remark, at, remark), {"starred": "*" in at.turn.input})
    if at.turn.intent == "ask":
        return
    for npc_id, person in at.people.items():
        yield from written_readings(at, person.answers, "reply", "written reply", npc_id)
        for line in person.knows:
            plan = partial(_tell_what_they_know, at, npc_id, fill_hero_name(at.turn.draft, line))
            yield Reading(line, "reply", Phrases(words=line, examples=(line,)), plan, person_id=npc_id)
    yield Reading("wares", "reply", phrases()["wares"], lambda: ReadingPlan(remark=tell_wares(at)))
    addressed = re.match(r"(?:ask|tell|(?:talk|speak) (?:to|with)) (\w+)", at.clause.text)
    everyone = at.state.game.adventure.people.values() if at.state.game.adventure else ()
    if addressed and any(addressed[1] in it.name.casefold().split() for it in everyone):
        nobody = partial(ReadingPlan, remark=f"{addressed[1].capitalize()} is not here.")
        yield Reading("absent", "reply", Phrases(), nobody, {"certain": 1})
    if commands.is_promise(at.turn.input):
        yield Reading("promise", "reply", phrases()["promise"], partial(_plan_promise, at), {"promise": 1})


def _tell_what_they_know(at: ClauseContext, npc_id: str, line: str) -> ReadingPlan:
    name = at.people[npc_id].name
    remember(at.turn.draft, Fact(text=truncate(f"{name} says: {line}", MEMORY_TEXT), kind="npc", npc_id=npc_id))
    return ReadingPlan(remark=f'{name} says, "{line}"')


def _plan_promise(at: ClauseContext) -> ReadingPlan:
    commands.remember_promise(at.turn, at.clause.person_id)
    return ReadingPlan(remark="Your word is given, and will be remembered.")


def _reply_to_remark(at: ClauseContext, remark: Phrases) -> ReadingPlan:
    """Reply to small talk or a gesture. The wording rotates, so that replies do not read alike."""
    person, is_speech = at.people.get(at.listener_id or ""), at.clause.kind == "speech"
    if at.hero_id in at.table.creatures and at.clause.kind == "deed" and at.item_lacked:
        return ReadingPlan(remark=f"You have no {at.item_lacked}.")
    if remark is phrases()["chatter"]:
        return ReadingPlan(remark=remark.replies[0])
    if at.table.encounter:
        return ReadingPlan(remark=_NO_MOOD if is_speech else "That costs you nothing. The fight goes on.")
    lines = remark.replies if person else remark.alone or remark.replies
    line = lines[(at.turn.recent[-1].number if at.turn.recent else 0) % len(lines)]
    if person is None:
        return ReadingPlan(remark=line)
    voiced = _voice_npc(at.turn, person, [], is_stumped=False) if is_speech else None
    return ReadingPlan(remark=voiced or line.format(name=person.name, summary=person.summary))


def reply_to_unforeseen(at: ClauseContext) -> ReadingPlan:
    """Have whoever is spoken to answer from the little that they are known to know, or offer what they can be asked."""
    turn, npc_id, about = at.turn, at.listener_id, set(at.clause.stems) - stems_of(phrases()["talk"].verbs)
    if at.table.encounter:
        return ReadingPlan(remark=_NO_MOOD)
    if npc_id is None:
        return ReadingPlan(remark="Nobody answers." if at.state.place else "So it is said.")
    person = at.people[npc_id]
    found = turn.search_memory(truncate(turn.input, 500), 2 * _FACTS, npc_id=npc_id) if about else []
    # A fact that only shares a name with the question would be taken for its answer.
    facts = [it for it in found if 2 * len(about & stems_of(it.text)) > len(about) and person.summary not in it.text]
    is_asking = at.clause.kind == "question" or "?" in turn.input or bool(re.match("ask|how|wh", at.clause.text))
    voiced = _voice_npc(turn, person, facts[:_FACTS], is_stumped=is_asking and not facts)
    if voiced or not is_asking:
        return ReadingPlan(remark=voiced or f"{person.name} {_HEARINGS[at.state.attitude_of(npc_id)]}")
    if facts:
        return ReadingPlan(remark=f"{person.name} has nothing to add to what you know: {facts[0].text}")
    if not any(person.shrug in past.account for past in turn.recent):
        return ReadingPlan(remark=person.shrug)
    topics = [it for it in at.offers if it.listed and it.person_id == npc_id and it.choice and it.choice.is_question]
    return ReadingPlan(topics, f"{person.name} can't help you with that either.")


def _repeats(said: str, source: str) -> bool:
    """Whether they have three telling words in a row in common."""
    runs = [set(zip(it, it[1:], it[2:], strict=False)) for it in map(content_stems, (said, source))]
    return not runs[0].isdisjoint(runs[1])


def _voice_npc(turn: Turn, person: Person, facts: list[Memory], *, is_stumped: bool) -> str | None:
    known = ["You know nothing about this."] if is_stumped else [f"- {truncate(fact.text, 160)}" for fact in facts]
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
    ask = ModelRequest(purpose="voice", prompt=prompts.VOICE, request=request, read=read, watch=has_said_enough)
    said = try_asking(turn, f"{person.name} is thinking", ask)
    return f'"{said}" says {person.name}.' if said else None
