"""The gateway to any endpoint that speaks OpenAI's Chat Completions, built on pydantic-ai's model layer.

Importing this takes over a second, so it is imported only when a model is being made ready.
"""

import weakref
from collections.abc import AsyncGenerator, Generator, Iterator
from contextlib import contextmanager
from dataclasses import replace

import anyio
from openai import APIError, APIStatusError, AsyncOpenAI
from pydantic_ai.direct import model_request_stream
from pydantic_ai.exceptions import ModelAPIError, UnexpectedModelBehavior
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.openai import OpenAIProvider

from lanthorn.errors import ModelError
from lanthorn.llm import error_messages, event_loop, failures, translation
from lanthorn.llm.client import as_model_errors, time_limits
from lanthorn.llm.completions import Completions
from lanthorn.llm.dialect import Dialect
from lanthorn.llm.gateway import Finish, Request, TokenUsage
from lanthorn.llm.prices import cost_at
from lanthorn.llm.thoughts import ThoughtFilter

_PARAMETER_STATUSES = {400, 422, 501}

# This replaces the profile that pydantic-ai would guess from the model's name, which rewrites the tools' schemas.
_PROFILE = OpenAIModelProfile(supports_inline_system_prompts=True, ignore_streamed_leading_whitespace=True)


class OpenAIGateway:
    """One model at one endpoint. `timeout` is the longest that the model may stay silent, in seconds.

    The gateway takes the client over, and closes it when it is itself collected.
    """

    def __init__(
        self, client: AsyncOpenAI, name: str, *, timeout: float, calls_tools: bool = True, window: int | None = None
    ) -> None:
        self.name = name
        self.calls_tools = calls_tools
        self.window = window
        self._timeout = timeout
        self._dialect = Dialect.for_model(name)
        self._opens_thoughts_in_prompt = False
        self._client = client.with_options(max_retries=0, timeout=time_limits(timeout))
        self._client.chat.completions = Completions(self._client)  # type: ignore[assignment, misc]
        provider = OpenAIProvider(openai_client=self._client)
        self._model = OpenAIChatModel(name, provider=provider, profile=lambda _guess: _PROFILE)
        event_loop.submit(anyio.sleep(0)).result()  # This starts the loop and loads anyio's backend before a turn does.
        weakref.finalize(self, lambda: event_loop.submit(client.close())).atexit = False

    def cost_of(self, usage: TokenUsage) -> float | None:
        """What so many tokens cost in US dollars, if the model's price is known."""
        return cost_at(str(self._client.base_url), self.name, usage)

    def stream(self, request: Request) -> Generator[str | Finish, None, None]:
        """Make one HTTP request, and yield the reply's text in pieces and then its `Finish`."""
        dialect = self._dialect
        with as_model_errors(self._client, self._timeout), self._learning_from_errors(request, dialect):
            yield from event_loop.iterate(self._ask(request, dialect), request.is_stopped)

    async def _ask(self, request: Request, dialect: Dialect) -> AsyncGenerator[str | Finish, None]:
        # In a JSON reply a tag may be part of a string, and `parse_json_reply` finds the object among any thoughts.
        is_prose = request.schema is None
        thoughts = ThoughtFilter(expect_unopened=is_prose and self._opens_thoughts_in_prompt)
        async with model_request_stream(
            self._model,
            [translation.to_model_message(message) for message in dialect.messages(request)],
            model_settings={"extra_body": dialect.parameters(request)},
            model_request_parameters=translation.to_request_parameters(request.tools),
            instrument=False,
        ) as reply:
            async for event in reply:
                text = translation.text_of(event)
                if shown := self._without_thoughts(text, thoughts) if text and is_prose else text:
                    yield shown
        response = reply.get()
        finish = translation.to_finish(response)
        if rest := thoughts.finish(cut_off=finish.reason == "cut_off"):
            yield rest
        if rest or thoughts.has_shown:
            self._opens_thoughts_in_prompt = thoughts.found_unopened
        if finish.reason == "cut_off" and (thoughts.has_thought or response.thinking):
            self._dialect = replace(self._dialect, thinks=True)
        yield replace(finish, detail=failures.without_key(finish.detail, self._client.api_key))

    def _without_thoughts(self, text: str, thoughts: ThoughtFilter) -> str:
        """Filter a piece of prose, and give up on the reply if what it has already shown proves to be thinking."""
        could_have_leaked = thoughts.has_shown and not thoughts.has_thought
        shown = thoughts.add(text)
        if thoughts.found_unopened:
            self._opens_thoughts_in_prompt = True
            if could_have_leaked:
                raise failures.thought_aloud()
        return shown

    @contextmanager
    def _learning_from_errors(self, request: Request, dialect: Dialect) -> Iterator[None]:
        """Raise what an error teaches about the endpoint, or else the client error that pydantic-ai wrapped."""
        window = self.window  # Another call may learn it meanwhile, but this prompt was built without knowing.
        try:
            yield
        except (ModelAPIError, UnexpectedModelBehavior) as error:
            cause = error.__cause__ or failures.not_a_completion()
            if isinstance(cause, APIError) and (lesson := self._learn(cause, request, dialect, window)):
                raise lesson from None
            raise cause from cause.__cause__

    def _learn(self, error: APIError, request: Request, dialect: Dialect, window: int | None) -> ModelError | None:
        body = error.body
        status = error.status_code if isinstance(error, APIStatusError) else failures.status_in_reply(body)
        if error_messages.is_overflow(status, body):
            stated = error_messages.stated_window(body)
            if stated is None or stated == window:
                return failures.prompt_too_long(body, self._client.api_key)
            self.window = stated
            return failures.window_learned(stated)
        if status in _PARAMETER_STATUSES and (step := dialect.step_down(request, failures.error_text(body))):
            parameter, self._dialect = step
            return failures.parameter_refused(parameter)
        if request.tools and error_messages.refuses_tools(status, body):
            self.calls_tools = False
            return failures.tools_refused()
        return None
