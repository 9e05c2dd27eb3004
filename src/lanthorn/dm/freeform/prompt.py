"""A turn's prompt. It only grows at its end, so that an endpoint can cache all that comes before."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cache
from typing import Any

from lanthorn.dm import prompts
from lanthorn.dm.freeform.campaign_context import campaign_context, campaign_cuts
from lanthorn.dm.freeform.history import PastTurn, latest_that_fit, tokens_of
from lanthorn.dm.freeform.prompt_context import first_cuts, last_cuts
from lanthorn.dm.freeform.reply import JSON_REPLY_SCHEMA, Reply
from lanthorn.dm.freeform.token_budget import TokenBudget, cut_until, shorten, to_json, tokens_in
from lanthorn.dm.tools.declaration import DmTool, Result
from lanthorn.dm.turn import Turn
from lanthorn.llm.gateway import Message, Request, ToolSchema

_READY = "I have the campaign, and am ready."
_TOKENS_AROUND_A_MESSAGE = 8
_TURNS_KEPT_LONGEST = 2


@dataclass(slots=True)
class Exchange:
    """One of the DM's replies in this turn, the result of each of its calls, and what else it was told then."""

    reply: Reply
    results: list[Result]
    news: dict[str, Any] = field(default_factory=dict)


class Prompt:
    """The tools and the system prompt, the campaign, the history, the present, and then this turn's exchanges."""

    def __init__(
        self,
        turn: Turn,
        tools: Mapping[str, DmTool],
        history: Sequence[PastTurn],
        budget: TokenBudget,
        *,
        is_native: bool,
    ) -> None:
        self.budget, self.is_native = budget, is_native
        self.name = prompts.FREEFORM if turn.draft.is_fifth_edition else prompts.ANY_SYSTEM
        offered = tuple(tool for tool in tools.values() if tool.is_essential or not budget.is_small)
        self._system, self._fixed_tokens = _system_prompt(self.name, offered, budget.is_small, is_native)
        self._tools = _schemas(offered, budget.is_small) if is_native else ()
        self._campaign = campaign_context(turn, budget.campaign)
        game = turn.draft.state.game
        has_opening = game.adventure and game.opening and not game.dm.summarised_through and not budget.is_small
        self._opening = game.opening if has_opening and game.opening else _READY
        self.history_tokens = budget.history(self._fixed_tokens + tokens_in(self._campaign) + tokens_in(self._opening))
        """How much the history may take before a chapter must close."""
        self._all_history = history
        self._history = latest_that_fit(history, self.history_tokens * 5 // 4)

    @property
    def campaign_text(self) -> str:
        """The campaign's part, with the sheets."""
        return to_json(self._campaign)

    def request(self, present: dict[str, Any], exchanges: Sequence[Exchange]) -> Request:
        """The next request. What has to be cut to fit the budget is cut for good, and the DM is told of it."""

        def fits() -> bool:
            if left_out := len(self._all_history) - len(self._history):
                present["turns_left_out"] = f"{left_out} earlier turns did not fit. Use `recall` for them."
            return self._tokens(present, exchanges) <= self.budget.prompt

        cuts = [
            lambda: _drop_outdated([present, *(exchange.news for exchange in exchanges)]),
            *first_cuts(present),
            lambda: self._drop_turns(_TURNS_KEPT_LONGEST),
            *campaign_cuts(self._campaign),
            *last_cuts(present),
            *(cut for exchange in exchanges for cut in last_cuts(exchange.news)),
            lambda: self._drop_turns(0),
            shorten(present, "dm_notes", 1),
        ]
        cut_until(fits, cuts)
        messages = [Message("system", self._system), Message("user", self.campaign_text), self._as_dm(self._opening)]
        for past in self._history:
            messages += (Message("user", past.said), self._as_dm(past.narration))
        messages += self._this_turn(present, exchanges)
        schema = None if self.is_native else JSON_REPLY_SCHEMA
        return Request(messages=tuple(messages), max_tokens=self.budget.reply, tools=self._tools, schema=schema)

    def _tokens(self, present: dict[str, Any], exchanges: Sequence[Exchange]) -> int:
        texts = [self.campaign_text, self._opening]
        for message in self._this_turn(present, exchanges):
            texts += (message.content, *(call.name + call.arguments for call in message.tool_requests))
        around = _TOKENS_AROUND_A_MESSAGE * len(texts)
        return self._fixed_tokens + sum(map(tokens_in, texts)) + around + tokens_of(self._history)

    def _drop_turns(self, least: int) -> Iterator[None]:
        while len(self._history) > least:
            del self._history[0]
            yield

    def _as_dm(self, narration: str) -> Message:
        return Message("assistant", narration if self.is_native else Reply(narration).as_json())

    def _this_turn(self, present: dict[str, Any], exchanges: Sequence[Exchange]) -> Iterator[Message]:
        last = {key: present[key] for key in ("speaker", "input_is", "player_input", "already_done") if key in present}
        yield Message("user", to_json({key: it for key, it in present.items() if key not in last} | last))
        for exchange in exchanges:
            reply, results, news = exchange.reply, exchange.results, exchange.news
            if not self.is_native:
                yield Message("assistant", reply.as_json())
                yield Message("user", to_json({"tool_results": results, **news} if results else news))
                continue
            yield Message("assistant", reply.text, reply.calls)
            # Some endpoints refuse a user's message straight after a tool's, so the news goes with the last result.
            for number, (call, result) in enumerate(zip(reply.calls, results, strict=True), 1):
                content = result | {"now": news} if news and number == len(results) else result
                yield Message("tool", to_json(content), answers=call)
            if not results:
                yield Message("user", to_json(news))


def _drop_outdated(parts: list[dict[str, Any]]) -> Iterator[None]:
    """Drop each part of the situation that a later message has brought up to date."""
    for key in ("creatures", "fight", "actions", "people_here", "features", "sheets"):
        for outdated in [part for part in parts if key in part][:-1]:
            del outdated[key]
    yield


def describe_tools(tools: Sequence[ToolSchema]) -> str:
    """Tools as the JSON that an endpoint is sent."""
    return to_json([{"type": "function", "function": asdict(tool)} for tool in tools])


def _schemas(tools: Sequence[DmTool], is_small: bool) -> tuple[ToolSchema, ...]:
    return tuple(tool.short_schema if is_small else tool.schema for tool in tools)


@cache
def _system_prompt(name: str, tools: tuple[DmTool, ...], is_small: bool, is_native: bool) -> tuple[str, int]:
    """The system prompt, and the tokens that it and the tools take."""
    schemas = _schemas(tools, is_small)
    listed = "\n".join(f"- `{it.name}`: {it.description} {to_json(it.parameters)}" for it in schemas)
    with_narration = ", ".join(f"`{tool.name}`" for tool in tools if tool.goes_with_narration)
    storytelling = prompts.template(prompts.SHORT_STORYTELLING if is_small else prompts.STORYTELLING).substitute()
    reply_template = prompts.template(prompts.NATIVE_REPLY if is_native else prompts.JSON_REPLY)
    reply = reply_template.substitute(tools=listed, with_narration=with_narration)
    messages = prompts.template(prompts.MESSAGES).substitute()
    text = prompts.template(name).substitute(messages=messages, storytelling=storytelling, reply=reply)
    return text, tokens_in(text) + tokens_in(describe_tools(schemas) if is_native else JSON_REPLY_SCHEMA)
