"""The chat models that an endpoint lists, and which of them to use when none is named."""

import re
from collections.abc import Sequence

from pydantic import BaseModel, ValidationError

from lanthorn.errors import ModelError
from lanthorn.llm import event_loop
from lanthorn.llm.client import as_model_errors, make_client, time_limits

_SECONDS_TO_LIST = 10

# Hosted names retire within a year or so, while the word for a family's cheap tier lasts.
_CHEAP_TIERS = ("luna", "mini", "flash", "haiku", "small", "nano")
_NOT_FOR_CHAT = re.compile(
    r"embed|rerank|minilm|moderation|guard|audio|realtime|transcri|whisper|speech|image|dall-e|diffusion|video"
    r"|search|codex|computer-use|davinci|babbage|turbo-instruct|\b(tts|bge|e5|gte|sora|flux|veo|live)\b",
    re.IGNORECASE,
)


class _Entry(BaseModel):
    id: str


class _Listing(BaseModel):
    data: list[_Entry] | None  # null from an Ollama that has no models yet


def list_chat_models(base_url: str, api_key: str | None) -> list[str]:
    """Ask an endpoint for its models, and leave out those that cannot chat."""
    client = make_client(base_url, api_key)

    async def fetch() -> bytes:
        async with client:
            return await client.get("/models", cast_to=bytes, options={"timeout": time_limits(_SECONDS_TO_LIST)})

    with as_model_errors(client, _SECONDS_TO_LIST):
        answer = event_loop.submit(fetch()).result()
    try:
        entries = _Listing.model_validate_json(answer).data or []
    except ValidationError:
        message = "The endpoint's answer was not a list of models. Check the base URL, which usually ends in /v1."
        raise ModelError(message, code="model_malformed_reply") from None
    return sorted({entry.id for entry in entries if not _NOT_FOR_CHAT.search(entry.id)})


def default_model(names: Sequence[str]) -> str:
    """The newest model of the first cheap tier that is listed, or failing that of any."""
    if not names:
        raise ModelError("The endpoint lists no chat model. Load one there, or give its name.", code="model_not_found")
    return min(names, key=lambda name: (_tier(name), -_version(name), len(name)))


def _tier(name: str) -> int:
    words = re.split(r"[^a-z]+", name.lower())
    otherwise = len(_CHEAP_TIERS) + ("pro" in words)
    return next((rank for rank, tier in enumerate(_CHEAP_TIERS) if tier in words), otherwise)


def _version(name: str) -> float:
    number = re.search(r"(?<![\d.])\d(\.\d+)?(?![\d.bB])", name)
    return float(number[0]) if number else 0
