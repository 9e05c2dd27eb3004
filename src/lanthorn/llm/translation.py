"""Translating between the gateway's types and pydantic-ai's."""

from collections.abc import Iterable

from pydantic_ai import messages as ai
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.tools import ToolDefinition

from lanthorn.llm.gateway import Finish, Message, TokenUsage, ToolRequest, ToolSchema


def to_model_message(message: Message) -> ai.ModelMessage:
    """Translate one message of a chat."""
    match message.role:
        case "system":
            return ai.ModelRequest([ai.SystemPromptPart(message.content)])
        case "user":
            return ai.ModelRequest([ai.UserPromptPart(message.content)])
        case "assistant":
            calls = [ai.ToolCallPart(call.name, call.arguments, call.id) for call in message.tool_requests]
            text = [ai.TextPart(message.content)] if message.content or not calls else []
            return ai.ModelResponse([*text, *calls])
        case "tool":
            if message.answers is None:
                raise ValueError("A tool message must name the request that it answers.")
            return ai.ModelRequest([ai.ToolReturnPart(message.answers.name, message.content, message.answers.id)])


def to_request_parameters(tools: Iterable[ToolSchema]) -> ModelRequestParameters:
    """Offer these as function tools, which are not strict."""
    definitions = [
        ToolDefinition(name=tool.name, description=tool.description, parameters_json_schema=dict(tool.parameters))
        for tool in tools
    ]
    return ModelRequestParameters(function_tools=definitions)


def text_of(event: ai.ModelResponseStreamEvent) -> str:
    """The text that an event adds to the reply. Thinking and tool calls add none."""
    if isinstance(event, ai.PartDeltaEvent) and isinstance(event.delta, ai.TextPartDelta):
        return event.delta.content_delta
    if isinstance(event, ai.PartStartEvent) and isinstance(event.part, ai.TextPart):
        return event.part.content
    return ""


def to_finish(response: ai.ModelResponse) -> Finish:
    """Say how a reply ended, and which tools it called."""
    used = response.usage
    usage = TokenUsage(used.input_tokens, used.output_tokens, used.cache_read_tokens) if used.input_tokens else None
    if response.finish_reason == "content_filter":
        words = (response.provider_details or {}).get("refusal")
        return Finish("refusal", usage, words or "The endpoint's content filter stopped the reply.")
    calls = tuple(ToolRequest(call.tool_call_id, call.tool_name, _arguments(call)) for call in response.tool_calls)
    return Finish("cut_off" if response.finish_reason == "length" else "stop", usage, tool_requests=calls)


def _arguments(call: ai.ToolCallPart) -> str:
    """The arguments as the model wrote them. pydantic-ai's own JSON would hide that they are malformed."""
    written = call.args if isinstance(call.args, str) else call.args_as_json_str()
    return written if written.strip() else "{}"
