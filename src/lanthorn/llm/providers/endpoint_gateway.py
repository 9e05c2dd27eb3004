"""The gateway to a model at any endpoint, built on pydantic-ai's model layer."""

import asyncio
from collections.abc import AsyncGenerator, Generator
from contextlib import aclosing
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import anyio
from pydantic_ai.direct import model_request, model_request_stream
from pydantic_ai.messages import ModelResponse

from lanthorn.errors import ModelError
from lanthorn.llm.gateway import Finish, Request, TokenUsage
from lanthorn.llm.providers import event_loop, failures, translation
from lanthorn.llm.providers.cut_prompts import CutDetector, estimate_prompt_tokens
from lanthorn.llm.providers.dialect import Dialect
from lanthorn.llm.providers.error_response import ErrorResponse
from lanthorn.llm.providers.library_errors import as_model_errors
from lanthorn.llm.providers.provider_api import ModelFacts, ProviderApi
from lanthorn.llm.providers.thoughts import ThoughtFilter

_MOST_CHARACTERS_IN_A_TOKEN = 8
# After one of these the server may yet be started, or the model fetched.
_WORTH_ASKING_AGAIN = ("model_unreachable", "model_not_found")


@dataclass(frozen=True, slots=True)
class _Call:
    """A request as it was asked and as it is sent, with what was known of the model when it began."""

    asked: Request
    sent: Request
    dialect: Dialect
    window: int | None

    @property
    def has_room_to_think(self) -> bool:
        return self.sent.max_tokens > self.asked.max_tokens

    @property
    def longest_text(self) -> float:
        """Where to stop short prose, so that a model does not run on into the room that was meant for its thoughts."""
        is_short_prose = self.has_room_to_think and not (self.asked.tools or self.asked.schema)
        return self.asked.max_tokens * _MOST_CHARACTERS_IN_A_TOKEN if is_short_prose else float("inf")


class EndpointGateway:
    """One model behind one provider's API. It starts from what is known of the model, and learns from each error."""

    def __init__(self, api: ProviderApi, name: str, *, calls_tools: bool = True) -> None:
        self.name = name
        self._api = api
        self._model = api.make_model(name)
        self._may_call_tools = calls_tools
        self._has_looked_up = self._opens_thoughts_in_prompt = False
        self._cuts = CutDetector()
        self._start_from(api.guess_facts(self._model))
        event_loop.submit(anyio.sleep(0)).result()  # This starts the loop and loads anyio's backend before a turn does.

    def look_up_model(self) -> bool:
        """Ask the endpoint about the model if there is more to learn, and say whether it was asked.

        A failure is left for the next call to report.
        """
        if self._has_looked_up and not self._api.reloads_models:
            return False
        try:
            facts = self._api.look_up_facts(self._model)
        except ModelError as error:
            self._has_looked_up = error.code not in _WORTH_ASKING_AGAIN
        else:
            self._has_looked_up = True
            if facts != self._facts:
                self._start_from(facts)
        return True

    def cost_of(self, usage: TokenUsage) -> float | None:
        """What so many tokens cost in US dollars, if the endpoint said so or the model's price is known."""
        return self._api.cost_of(self.name, usage) if usage.reported_cost is None else usage.reported_cost

    def stream(self, request: Request) -> Generator[str | Finish, None, None]:
        """Make one HTTP request, and yield the reply's text in pieces and then its `Finish`."""
        dialect, endpoint = self._dialect, self._api.endpoint
        sent = replace(self._api.fit(request, self._model, dialect), max_tokens=self._limit(request, dialect))
        call = _Call(request, sent, dialect, self.window)
        with as_model_errors(endpoint, endpoint.timeout, partial(self._learn, call)):
            yield from event_loop.iterate(self._ask(call), request.is_stopped)

    def _start_from(self, facts: ModelFacts) -> None:
        self._facts, self._dialect = facts, facts.dialect
        self.window = facts.window
        self.calls_tools = self._may_call_tools and facts.calls_tools

    def _limit(self, request: Request, dialect: Dialect) -> int:
        """The reply's limit with room for thoughts, as far as the window holds it beside the prompt."""
        room = dialect.room_to_think
        if room and self.window:
            room = min(room, self.window - estimate_prompt_tokens(request) * 5 // 4 - request.max_tokens)
        limit = request.max_tokens + max(room, 0)
        return min(limit, self._facts.longest_reply or limit)

    async def _ask(self, call: _Call) -> AsyncGenerator[str | Finish, None]:
        # In a JSON reply a tag may be part of a string, and `parse_json_reply` finds the object among any thoughts.
        is_prose, length = call.asked.schema is None, 0
        thoughts = ThoughtFilter(expect_unopened=is_prose and self._opens_thoughts_in_prompt)
        async with aclosing(self._events(call)) as events:
            async for event in events:
                if isinstance(event, ModelResponse):
                    response = event
                elif shown := self._without_thoughts(event, thoughts) if is_prose else event:
                    yield shown
                    if (length := length + len(shown)) > call.longest_text:
                        yield Finish("cut_off")
                        return
        finish = translation.to_finish(response, call.sent)
        if rest := thoughts.finish(cut_off=finish.reason == "cut_off"):
            yield rest
        if rest or thoughts.has_shown:
            self._opens_thoughts_in_prompt = thoughts.found_unopened
        is_empty = not (length or rest or finish.tool_requests)
        if finish.reason == "cut_off" and (is_empty or thoughts.has_thought or response.thinking):
            self._dialect = call.dialect.with_more_room()
        calls = tuple(self._api.read_call(it, call.asked, self._model) for it in finish.tool_requests)
        yield replace(finish, tool_requests=calls, detail=failures.quotable(finish.detail, self._api.endpoint.key))
        self._check_ending(call, response, finish)

    async def _events(self, call: _Call) -> AsyncGenerator[str | ModelResponse, None]:
        """Yield the reply's text as it comes, and then the whole response."""
        api, model, is_hosted = self._api, self._model, self._api.is_hosted
        settings = api.settings(call.sent, model, call.dialect)
        binds_thoughts = bool(model.profile.get("anthropic_binds_thinking_blocks"))
        messages = translation.to_model_messages(
            call.sent.messages, mark_cache=bool(settings.get("cache")), binds_thoughts=binds_thoughts
        )
        parameters = translation.to_request_parameters(call.sent, with_schema=is_hosted)
        options: dict[str, Any] = {"model_settings": settings, "model_request_parameters": parameters}
        if is_hosted and not call.dialect.stream:
            response = await model_request(model, messages, instrument=False, **options)
            yield response.text or ""
            yield response
            return
        # An SDK's own timeout starts again at every keep-alive, while `Completions` keeps its own time.
        patience = api.endpoint.timeout if is_hosted else None
        async with (
            asyncio.timeout(patience) as silence,
            model_request_stream(model, messages, instrument=False, **options) as reply,
        ):
            async for event in reply:
                silence.reschedule(patience and asyncio.get_running_loop().time() + patience)
                if text := translation.text_of(event):
                    yield text
        yield reply.get()

    def _without_thoughts(self, text: str, thoughts: ThoughtFilter) -> str:
        """Filter a piece of prose, and give up on the reply if what it has already shown proves to be thinking."""
        could_have_leaked = thoughts.has_shown and not thoughts.has_thought
        shown = thoughts.add(text)
        if thoughts.found_unopened:
            self._opens_thoughts_in_prompt = True
            if could_have_leaked:
                raise failures.thought_aloud()
        return shown

    def _check_ending(self, call: _Call, response: ModelResponse, finish: Finish) -> None:
        """Raise if a reply that has been paid for cannot be used."""
        reason = failures.quotable(translation.stated_reason(response), self._api.endpoint.key)
        if finish.reason == "refusal" and not finish.detail:
            raise failures.filtered("" if reason == "content_filter" else f" Its reason was {reason}.")
        if response.finish_reason == "error":
            raise failures.gave_up(reason)
        if self._api.is_hosted and response.finish_reason is None and response.state != "complete":
            raise failures.broke_off()
        if finish.usage and not self._api.is_hosted:
            window = self._cuts.window_shown_by(call.sent, finish.usage)
            if window and (call.window is None or window < 0.9 * call.window):  # A retry is then sure to be shorter.
                self.window = window
                raise failures.prompt_cut(finish.usage.prompt_tokens)

    def _learn(self, call: _Call, error: ErrorResponse) -> ModelError | None:
        """Adjust to what an error teaches about the endpoint, and return the error that says so."""
        if error.is_overflow and (stated := error.stated_window) and stated != call.window:
            self.window = stated
            return failures.window_learned(stated)
        if call.has_room_to_think and error.refuses_limit:
            self._dialect = call.dialect.with_less_room()
            return failures.parameter_refused("max_tokens")
        if error.is_overflow:
            return failures.prompt_too_long(error, self._api.endpoint.key)
        sent = self._api.optional_parameters(call.sent, call.dialect)
        if error.is_about_the_request and (step := call.dialect.step_down(sent, error)):
            parameter, self._dialect = step
            return failures.parameter_refused(parameter)
        if call.sent.tools and error.refuses_tools:
            self.calls_tools = False
            return failures.tools_refused()
        return None
