"""Translating between the gateway's types and pydantic-ai's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pydantic_ai import messages as ai
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.tools import ToolDefinition

from lanthorn.llm.gateway import Finish, Message, Request, TokenUsage, ToolRequest


@dataclass(frozen=True, slots=True)
class _ProviderState:
    """A reply as the provider gave it, with its signed or encrypted thoughts, and the messages that it answered."""

    response: ai.ModelResponse
    prompt_hash: int


def to_model_messages(messages: Sequence[Message], *, mark_cache: bool, binds_thoughts: bool) -> list[ai.ModelMessage]:
    """Translate a chat.

    With `mark_cache`, all that comes before the last user message is marked for the cache, since the next turn's
    prompt begins with it too. With `binds_thoughts`, the provider refuses thoughts once anything before them has
    changed, so they are left out from then on.
    """
    last_input = max((index for index, it in enumerate(messages) if it.role == "user"), default=0)
    translated: list[ai.ModelMessage] = []
    for index, message in enumerate(_with_unique_ids(messages)):
        match message.role:
            case "system":
                translated.append(ai.ModelRequest([ai.SystemPromptPart(message.content)]))
            case "user":
                is_marked = mark_cache and index == last_input and index > 0 and messages[index - 1].role == "assistant"
                marked: list[ai.UserContent] = [ai.CachePoint(), message.content]
                translated.append(ai.ModelRequest([ai.UserPromptPart(marked if is_marked else message.content)]))
            case "assistant":
                translated.append(_to_response(message, messages[:index] if binds_thoughts else None))
            case "tool":
                if (call := message.answers) is None:
                    raise ValueError("A tool message must name the request that it answers.")
                # The results of one reply's calls go back as one message.
                earlier = translated.pop() if messages[index - 1].role == "tool" else None
                results = earlier.parts if isinstance(earlier, ai.ModelRequest) else ()
                translated.append(ai.ModelRequest([*results, ai.ToolReturnPart(call.name, message.content, call.id)]))
    return translated


def to_request_parameters(request: Request, *, with_schema: bool) -> ModelRequestParameters:
    """Offer the request's tools and, `with_schema`, ask for its schema. Neither is strict."""
    tools = [
        ToolDefinition(
            name=it.name, description=it.description, parameters_json_schema=dict(it.parameters), strict=False
        )
        for it in request.tools
    ]
    if request.schema is None or not with_schema:
        return ModelRequestParameters(function_tools=tools)
    shape = OutputObjectDefinition(dict(request.schema), name="reply", strict=False)
    return ModelRequestParameters(function_tools=tools, output_mode="native", output_object=shape)


def text_of(event: ai.ModelResponseStreamEvent) -> str:
    """The text that an event adds to the reply. Thinking and tool calls add none."""
    if isinstance(event, ai.PartDeltaEvent) and isinstance(event.delta, ai.TextPartDelta):
        return event.delta.content_delta
    if isinstance(event, ai.PartStartEvent) and isinstance(event.part, ai.TextPart):
        return event.part.content
    return ""


def to_finish(response: ai.ModelResponse, request: Request) -> Finish:
    """Say how the reply to a request ended, and which tools it called."""
    used, details = response.usage, response.provider_details or {}
    cost = None if used.cost is None else float(used.cost)
    counts = used.input_tokens, used.output_tokens, used.cache_read_tokens, used.cache_write_tokens
    usage = TokenUsage(*counts, cost) if used.input_tokens else None
    if response.finish_reason == "content_filter":
        return Finish("refusal", usage, details.get("refusal") or "")
    state = _ProviderState(response, hash(request.messages))
    calls = tuple(ToolRequest(it.tool_call_id, it.tool_name, _arguments(it), state) for it in response.tool_calls)
    return Finish("cut_off" if response.finish_reason == "length" else "stop", usage, tool_requests=calls)


def stated_reason(response: ai.ModelResponse) -> str:
    """Why the reply ended, in the provider's own word."""
    details = response.provider_details or {}
    return str(details.get("block_reason") or details.get("finish_reason") or response.finish_reason)


def _with_unique_ids(messages: Sequence[Message]) -> Iterator[Message]:
    """Rename a call whose id was used before. Lanthorn numbers the calls of each JSON reply from the start."""
    used: set[str] = set()
    renamed: dict[str, ToolRequest] = {}
    for message in messages:
        if message.tool_requests:
            renamed = {}
            for call in message.tool_requests:
                if call.id in used and call.provider_state is None:
                    renamed[call.id] = replace(call, id=f"call{90_000 + len(used)}")
                used.add(renamed.get(call.id, call).id)
        requests = tuple(renamed.get(call.id, call) for call in message.tool_requests)
        answers = message.answers and renamed.get(message.answers.id, message.answers)
        yield replace(message, tool_requests=requests, answers=answers) if renamed else message


def _to_response(message: Message, prompt: Sequence[Message] | None) -> ai.ModelResponse:
    """Return the provider's own reply where the message still is that reply, so that its signatures go back."""
    requests = message.tool_requests
    text = [ai.TextPart(message.content)] if message.content or not requests else []
    state = requests[0].provider_state if requests else None
    if not isinstance(state, _ProviderState) or len(state.response.tool_calls) != len(requests):
        return ai.ModelResponse([*text, *(ai.ToolCallPart(it.name, it.arguments, it.id) for it in requests)])
    keeps_thoughts = prompt is None or hash(tuple(prompt)) == state.prompt_hash
    parts = [it for it in state.response.parts if keeps_thoughts or not isinstance(it, ai.ThinkingPart)]
    written = "".join(it.content for it in parts if isinstance(it, ai.TextPart))
    if written.strip() != message.content or (written and not message.content):
        parts = [it for it in parts if not isinstance(it, ai.TextPart)]
        first_call = next(index for index, it in enumerate(parts) if isinstance(it, ai.ToolCallPart))
        parts[first_call:first_call] = text
    return replace(state.response, parts=parts)


def _arguments(call: ai.ToolCallPart) -> str:
    """The arguments as the model wrote them. pydantic-ai's own JSON would hide that they are malformed."""
    written = call.args if isinstance(call.args, str) else call.args_as_json_str()
    return written if written.strip() else "{}"
