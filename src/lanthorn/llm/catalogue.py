"""The chat models that an endpoint lists, and which of them to use when none is named."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from lanthorn.errors import ModelError

_NOT_FOR_CHAT = re.compile(
    r"embed|rerank|minilm|moderation|guard|audio|realtime|transcri|whisper|speech|voxtral|orpheus|image|dall-e"
    r"|diffusion|video|banana|deep-?research|codex|computer-use|robotics|davinci|babbage|turbo-instruct"
    r"|\b(search|tts|asr|ocr|bge|e5|gte|aqa|sora|flux|veo|live)\b",
    re.IGNORECASE,
)
_CLOUD_TAG = re.compile(r":(.+-)?cloud$")
_FOR_OTHER_WORK = re.compile(r"code|devstral|llava|math|omni|preview|\bexp\b")
# Hosted names retire within a year or so, while the word for a family's cheap tier lasts.
_HOSTED_FAMILY = re.compile(r"gpt-\d|claude|gemini|grok|deepseek|mistral")
_CHEAP_TIERS = ("luna", "mini", "flash", "haiku", "small", "nano")
_BILLIONS = re.compile(r"(?<![a-z\d.])(?:(\d+)x)?(\d+(?:\.\d+)?)([bmt])(?![a-z])", re.IGNORECASE)
_IN_BILLIONS = {"m": 0.001, "b": 1, "t": 1000}
_USUAL_BILLIONS, _SMALL_BILLIONS = 8, 3


@dataclass(frozen=True, slots=True)
class ListedModel:
    """A model in an endpoint's list. `size` is its number of parameters as the list writes it, such as `70.6B`."""

    name: str
    size: str = ""
    can_chat: bool = True
    calls_tools: bool = True
    is_loaded: bool = False
    is_remote: bool = False
    """Whether the list says that this model runs on another machine."""

    @property
    def is_cloud_alias(self) -> bool:
        """Whether a local server only passes this model's prompts on. Ollama's names say so in any list."""
        return self.is_remote or bool(_CLOUD_TAG.search(self.name))


def chat_models(listed: Iterable[ListedModel]) -> list[ListedModel]:
    """Leave out the models that cannot chat, by what the list says or by their names, and sort the rest by name."""
    by_name = {model.name: model for model in listed if model.can_chat and not _NOT_FOR_CHAT.search(model.name)}
    return [by_name[name] for name in sorted(by_name)]


def default_model(listed: Iterable[ListedModel]) -> str:
    """Pick a model that calls tools: one that is loaded, or else a hosted family's newest cheap one, or the largest."""
    candidates = [model for model in chat_models(listed) if not model.is_cloud_alias]
    if not candidates:
        message = "The endpoint lists no chat model of its own. Load one there, or give its name."
        raise ModelError(message, code="model_not_found")
    return min(candidates, key=_rank).name


def _rank(model: ListedModel) -> tuple[float, ...]:
    name = model.name.lower().rpartition("/")[2]
    words = re.split(r"[^a-z]+", name)
    billions = _billions(model.size) or _billions(name)
    is_hosted = _HOSTED_FAMILY.match(name) and not billions and ":" not in name
    tiers = (rank for rank, tier in enumerate(_CHEAP_TIERS) if is_hosted and tier in words)
    guess = _SMALL_BILLIONS if {"mini", "nano", "tiny"} & set(words) and not is_hosted else _USUAL_BILLIONS
    return (
        not model.calls_tools,
        not model.is_loaded,
        bool(_FOR_OTHER_WORK.search(name)),
        next(tiers, len(_CHEAP_TIERS) + ("pro" in words)),
        -(billions or guess),
        -_version(name),
        len(name),
    )


def _billions(text: str) -> float:
    size = _BILLIONS.search(text)
    return int(size[1] or 1) * float(size[2]) * _IN_BILLIONS[size[3].lower()] if size else 0


def _version(name: str) -> float:
    """Read the version in a name such as `gpt-5.4-mini` or `claude-haiku-4-5`."""
    number = re.search(r"(?<![\d.])(\d)(?:[.-](\d\d?))?(?![\d.b])", name)
    return float(f"{number[1]}.{number[2] or 0}") if number else 0
