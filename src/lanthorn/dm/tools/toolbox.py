"""Every tool of the DM's, and running the calls of one turn."""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from typing import Any

from pydantic_core import from_json

from lanthorn.campaign.events.adventure import ProgressMarked
from lanthorn.campaign.events.dice import DiceDrawn
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.commands.offers.fight import end_turn_if_spent
from lanthorn.dm.stopwatch import Stopwatch
from lanthorn.dm.tools import (
    actions,
    any_system,
    checks,
    combat,
    dice,
    downtime,
    hazards,
    memory,
    notes,
    npcs,
    rules,
    world,
)
from lanthorn.dm.tools.context import ToolContext
from lanthorn.dm.tools.declaration import DmTool, Result
from lanthorn.dm.turn import Turn
from lanthorn.errors import IllegalError, InvalidError, RefusedError, TurnError
from lanthorn.llm.gateway import ToolRequest
from lanthorn.schema import validate_as

_SHARED = (*npcs.TOOLS, *world.TOOLS, *dice.TOOLS, *notes.TOOLS, *memory.TOOLS, *rules.TOOLS)
_FIFTH_EDITION = (*checks.TOOLS, *actions.TOOLS, *hazards.TOOLS, *combat.TOOLS, *downtime.TOOLS)
FIFTH_EDITION_TOOLS = {tool.name: tool for tool in (*_FIFTH_EDITION, *_SHARED)}
OTHER_TOOLS = {tool.name: tool for tool in (*any_system.TOOLS, *_SHARED)}
WITH_NARRATION = tuple(name for name, tool in FIFTH_EDITION_TOOLS.items() if tool.goes_with_narration)
PRIVATE_TOOLS = ("remember", "update_notes")
"""The tools that change nothing in the story, so that narration holds whatever comes of them."""

_NOT_TO_REPEAT = frozenset(WITH_NARRATION).difference(PRIVATE_TOOLS)
_CALLS_IN_A_REPLY = 20


class Toolbox:
    """The tools of the system being played, for the length of one turn."""

    def __init__(self, turn: Turn) -> None:
        self.tools = FIFTH_EDITION_TOOLS if turn.draft.is_fifth_edition else OTHER_TOOLS
        self.context = ToolContext(turn)
        self._turn = turn
        self._already_done: list[tuple[str, dict[str, Any] | None]] = []

    def check_known(self, requests: Iterable[ToolRequest]) -> None:
        """Fail the turn closed if any tool is unknown, before any of them runs."""
        for request in requests:
            if request.name not in FIFTH_EDITION_TOOLS and request.name not in OTHER_TOOLS:
                name = request.name[:60]
                message = f"The model asked for an unknown tool, {name!r}, so all that it asked for was undone."
                error = TurnError(message, code="unknown_tool")
                self._turn.audit_tool(name, "model", _arguments_of(request) or {}, error, Stopwatch())
                raise error

    def run_all(self, requests: Sequence[ToolRequest]) -> list[Result]:
        """Run a reply's calls in order. The hero's turn in a fight does not end by itself between them."""
        draft, context, results = self._turn.draft, self.context, []
        context.was_refused, draft.holds_heros_turn = False, True
        try:
            for number, request in enumerate(requests):
                results.append(self.run(request, is_one_too_many=number >= _CALLS_IN_A_REPLY))
                context.was_refused |= "refused" in results[-1]
        finally:
            draft.holds_heros_turn = False
        return results

    def was_unforeseen(self, results: Iterable[Result], staged_before: int) -> bool:
        """Whether some calls did not go as narration that came with them would have it.

        One may have been refused or sent to review, or the engine may have rolled dice or moved the story by itself.
        """
        is_undone = ("refused" in it or "in_review" in it for it in results if it["tool"] not in PRIVATE_TOOLS)
        by_the_engine = (it.event for it in self._turn.draft.staged[staged_before:] if it.source == "system")
        return any(is_undone) or any(isinstance(it, DiceDrawn | ProgressMarked | StoryEvent) for it in by_the_engine)

    def let_stand(self, requests: Sequence[ToolRequest], results: Sequence[Result]) -> None:
        """Note the calls that worked in a reply whose text was taken back, since a model may send it all again."""
        worked = (it for it, result in zip(requests, results, strict=True) if "refused" not in result)
        self._already_done += ((it.name, _arguments_of(it)) for it in worked if it.name in _NOT_TO_REPEAT)

    def end_heros_turn_if_spent(self) -> None:
        """End the hero's turn in a fight, if the DM has played it and nothing is left that is worth asking about."""
        if self.context.hero_has_acted and (hero := self.context.hero_to_move):
            end_turn_if_spent(self._turn.draft, hero)

    def run(self, request: ToolRequest, *, is_one_too_many: bool = False) -> Result:
        """A tool's result. A refusal changes nothing, and goes back to the model to correct."""
        turn, arguments = self._turn, _arguments_of(request)
        watch, told, totals = Stopwatch(), len(turn.draft.lines), self.context.totals.copy()
        if (request.name, arguments) in self._already_done:
            return {"tool": request.name, "message": "That was done already, and is not done again."}
        try:
            if is_one_too_many:
                raise IllegalError(f"A reply can have at most {_CALLS_IN_A_REPLY} calls.")
            if arguments is None:
                raise InvalidError("The arguments are not a JSON object.")
            tool = self._usable(request.name)
            with turn.draft.all_or_nothing() if tool.is_atomic else nullcontext():
                result = tool.run(self.context, validate_as(tool.arguments, arguments))
        except RefusedError as error:
            self.context.totals = totals
            turn.audit_tool(request.name, "model", arguments or {}, error, watch)
            return {"tool": request.name, **self._happened(told), "refused": error.kind, "error": str(error)}
        result |= self._happened(told)
        turn.audit_tool(request.name, "model", arguments, result, watch)
        return {"tool": request.name, **result}

    def _usable(self, name: str) -> DmTool:
        if (tool := self.tools.get(name)) is None:
            raise IllegalError(f"That tool is for another game system. Here there are: {', '.join(self.tools)}.")
        if self._turn.intent == "ask" and not tool.only_reads:
            raise IllegalError("The player only asked a question, so nothing happens. Answer it.")
        return tool

    def _happened(self, told: int) -> Result:
        return self._turn.happened_since(told) if len(self._turn.draft.lines) > told else {}


def _arguments_of(request: ToolRequest) -> dict[str, Any] | None:
    """A call's arguments without the nulls that models write for what they leave out, or None if they are malformed."""
    try:
        arguments = from_json(request.arguments.encode(errors="replace") or b"{}", allow_inf_nan=False)
    except ValueError:
        return None
    return {key: it for key, it in arguments.items() if it is not None} if isinstance(arguments, dict) else None
