"""`freeform`: a capable model runs the turn through a bounded loop of tools."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

from lanthorn.campaign.memories import Fact
from lanthorn.commands.fighting import npc_to_move
from lanthorn.commands.remembering import remember
from lanthorn.dm import prompts
from lanthorn.dm.budget import within_budget
from lanthorn.dm.calls import Ask, Calls
from lanthorn.dm.context import narrator_context, situation
from lanthorn.dm.contract import REPLY_SCHEMA, Reply, read_reply
from lanthorn.dm.narration import paragraphs_of, whole_sentences
from lanthorn.dm.narration_check import NarrationCheck, Reader, narration_check_for
from lanthorn.dm.people import id_for_subject, id_of_person_named
from lanthorn.dm.tools import Toolbox
from lanthorn.dm.tools.screen import Tool
from lanthorn.dm.turn import Turn
from lanthorn.errors import ModelError, TurnError
from lanthorn.llm.gateway import Message, Request
from lanthorn.llm.replies import partial_json_reply
from lanthorn.storage.audit import Failure

_REPLY_TOKENS = 1500
_SENTENCE_BREAK = re.compile(r"[.!?…]\S{0,2}\s|\\n")
_INTENTS = {
    "do": None,
    "say": "the very words that the player's character speaks aloud",
    "ask": "a question for you, out of character: answer it plainly, let no time pass, and use no tool but lookup_rule",
}


def system_prompt(name: str, tools: Mapping[str, Tool], cap: int) -> str:
    """The same for every turn, so that an endpoint can cache it."""
    usages = "\n".join(f"- `{tool_name}`: {tool.usage}" for tool_name, tool in tools.items())
    return prompts.template(name).substitute(cap=cap, tools=usages)


class Freeform:
    """One turn's loop."""

    def __init__(self, turn: Turn, calls: Calls) -> None:
        self._turn = turn
        self._calls = calls
        self._toolbox = Toolbox(turn)
        self._prompt = prompts.FREEFORM if turn.draft.is_fifth_edition else prompts.ANY_SYSTEM
        self._messages = [Message("system", system_prompt(self._prompt, self._toolbox.tools, calls.left))]
        self._may_propose_again = True
        self._streamed: tuple[NarrationCheck, Reader] | None = None
        """What judged the sentences sent so far, unless it has objected to one."""

    def play(self) -> None:
        """Once a button is pressed or a die is seen, the turn stands even if the model then fails."""
        turn, done = self._turn, {}
        if turn.pressed:
            turn.take(turn.pressed)
            done = {"already_done": turn.happened_since(0)["happened"], "rolls": self._rolls_since(0)}
        self._send({**narrator_context(turn), "player_input": turn.input, "input_is": _INTENTS[turn.intent], **done})
        try:
            with turn.draft.all_or_nothing(TurnError):
                self._loop()
        except (ModelError, TurnError) as error:
            if not self._stands_despite(error):
                raise
            turn.take_back()
            ending = (
                "Your action stands, in the engine's own words."
                if turn.pressed
                else "The engine's own account stands in."
            )
            turn.notice(Failure(code=error.code, message=f"{error} {ending}"))
            self._tell_the_rest(0)

    def _stands_despite(self, error: ModelError | TurnError) -> bool:
        """A model that breaks the turn's rules voids all that it asked for, but never the player's own press."""
        draft = self._turn.draft
        has_happened = draft.cards or (error.code == "narration_rejected" and draft.lines)
        return bool(self._turn.pressed or (isinstance(error, ModelError) and has_happened))

    def _loop(self) -> None:
        while True:
            reply = self._ask()
            if reply.tool_requests:
                self._turn.take_back()
                self._run_tools(reply)
            elif self._narrate(reply):
                return

    def _ask(self) -> Reply:
        self._turn.listener("status", "The DM is thinking")
        request = Request(messages=within_budget(self._messages), max_tokens=_REPLY_TOKENS, schema=REPLY_SCHEMA)
        ask = Ask(purpose="turn", prompt=self._prompt, request=request, read=read_reply, watch=self._streamer())
        reply = self._calls.ask(ask)
        self._messages.append(Message("assistant", reply.model_dump_json(exclude_unset=True)))
        return reply

    def _streamer(self) -> Callable[[str], bool]:
        """Sends each finished sentence that passes the check, once it is known that no tool is asked for."""
        turn, check, read = self._turn, narration_check_for(self._turn), 0

        def stream(so_far: str) -> bool:
            nonlocal read
            if not so_far:
                turn.take_back()
                self._streamed = check, check.reader()
            if self._streamed is None:
                return False
            may_end_a_sentence, read = _SENTENCE_BREAK.search(so_far, max(0, read - 3)), len(so_far)
            reply = partial_json_reply(so_far) if may_end_a_sentence else {}
            keys, narration = list(reply), reply.get("final_response")
            # While `tool_requests` is the last key read, an empty list may only be an unfinished one.
            if reply.get("tool_requests") == [] and keys[-1] != "tool_requests" and isinstance(narration, str):
                fresh = whole_sentences(narration.lstrip().removeprefix(turn.narration))
                if check.offences(fresh, self._streamed[1]):
                    self._streamed = None  # Nothing more is sent until the whole has been judged.
                else:
                    turn.tell(fresh)
            return False

        return stream

    def _run_tools(self, reply: Reply) -> None:
        turn, draft = self._turn, self._turn.draft
        self._toolbox.check_known(reply.tool_requests)
        staged, cards = len(draft.staged), len(draft.cards)
        results = [self._toolbox.run(request) for request in reply.tool_requests]
        was_refused = any("refused" in result for result in results)
        if was_refused and npc_to_move(draft.table) and self._may_propose_again and self._calls.left > 1:
            self._may_propose_again = False
        elif npc_to_move(draft.table):
            told = len(draft.lines)
            turn.play_npc_turns()
            results.append({"tool": "built-in tactics", **turn.happened_since(told)})
        changed = situation(turn) if len(draft.staged) > staged or npc_to_move(draft.table) else {}
        self._send({"tool_results": results, "rolls": self._rolls_since(cards), **changed})

    def _narrate(self, reply: Reply) -> bool:
        """Let the narration stand if the engine agrees with it, or else ask for it again, once."""
        turn, narration = self._turn, (reply.final_response or "").strip()
        if objection := self._objection(narration):
            turn.take_back()
            turn.objections.append(objection)
            if len(turn.objections) > 1 or not self._calls.left:
                raise ModelError(f"The model's narration was rejected: {objection}.", code="narration_rejected")
            self._send({"narration_rejected": objection, "next": "Mend that, keeping to the tool results."})
            return False
        if not narration.startswith(turn.narration):
            turn.take_back()
        turn.tell(narration.removeprefix(turn.narration))
        self._keep(reply)
        self._tell_the_rest(len(turn.draft.lines))
        return True

    def _objection(self, narration: str) -> str | None:
        """The sentences that were sent have been judged, so as a rule only the last is left to read."""
        if self._streamed and narration.startswith(sent := self._turn.narration):
            check, reader = self._streamed
            offences = check.offences(narration.removeprefix(sent), reader)
        else:
            offences = narration_check_for(self._turn).offences(narration)
        return "; ".join(offence.reason for offence in offences) or None

    def _keep(self, reply: Reply) -> None:
        turn = self._turn
        for cited in [snippet_id for snippet_id in turn.sources if snippet_id in reply.citations]:
            turn.sources[cited] = turn.sources[cited].model_copy(update={"cited": True})
        if None in reply.memory_updates:
            turn.notice(
                Failure(code="memory_dropped", message="A memory of the model's was malformed, and was not kept.")
            )
        for update in filter(None, () if turn.intent == "ask" else reply.memory_updates):
            if update.subject:
                npc_id = id_for_subject(turn, update.subject, is_a_person=update.kind == "npc")
            else:
                npc_id = id_of_person_named(turn, update.text)
            remember(turn.draft, Fact(**dict(update), npc_id=npc_id), "model", character_id=turn.actor)

    def _tell_the_rest(self, told: int) -> None:
        """Play any foes still to move, and give the plain account of what the narration did not cover."""
        self._turn.play_npc_turns()
        for paragraph in paragraphs_of(self._turn.draft.lines[told:]):
            self._turn.tell_paragraph(paragraph.text)

    def _rolls_since(self, shown: int) -> list[str]:
        return [str(card) for card in self._turn.draft.cards[shown:]]

    def _send(self, content: dict[str, Any]) -> None:
        filled = {key: value for key, value in content.items() if value}
        self._messages.append(Message("user", json.dumps(filled, ensure_ascii=False)))
