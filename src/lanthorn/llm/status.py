"""The responses that report the model's status and the results of testing it."""

from typing import Literal

from pydantic import BaseModel

from lanthorn.llm.choice import Provider
from lanthorn.llm.gateway import ModelGateway, TokenUsage
from lanthorn.llm.presets import PresetKey
from lanthorn.settings import Mode

State = Literal["none", "downloading", "converting", "loading", "ready", "failed"]


class BuiltInStatus(BaseModel, frozen=True):
    """What choosing the built-in model would cost. The sizes are bytes, and 0 where they are not known."""

    name: str
    download_size: int
    disk_size: int
    fetched: bool
    unavailable: str | None
    """Why neither it nor a GGUF file can be chosen on this machine, if that is so."""


class TokenPrice(BaseModel, frozen=True):
    """What a million tokens cost, in US dollars."""

    input: float
    cached_input: float
    output: float


def price_of(gateway: ModelGateway) -> TokenPrice | None:
    """Return a model's price, if it is known. It is that of a short prompt, since some charge more for a long one."""
    thousands = TokenUsage(1000, 0), TokenUsage(1000, 0, cached_tokens=1000), TokenUsage(0, 1000)
    costs = [round(cost * 1000, 6) for usage in thousands if (cost := gateway.cost_of(usage)) is not None]
    return TokenPrice(input=costs[0], cached_input=costs[1], output=costs[2]) if costs else None


class AboutModel(BaseModel, frozen=True):
    """What is known of a model once it is ready. `window` is the tokens that it holds, prompt and reply together."""

    preset: PresetKey | None = None
    window: int | None = None
    price: TokenPrice | None = None


class ModelStatus(AboutModel, frozen=True):
    """The present choice, without its key, and how near it is to answering. `done` of `total` fills a progress bar."""

    chosen: bool
    provider: Provider
    name: str | None
    base_url: str | None
    has_key: bool
    mode: Mode
    state: State
    done: int
    total: int
    error: str | None
    built_in: BuiltInStatus
    missing_packages: list[str]
    """For each package that this machine lacks, what that costs and what to do about it."""


class TaskResult(BaseModel, frozen=True):
    """One thing that a DM must do, and what was wrong if the model did not."""

    name: str
    passed: bool
    fault: str | None


class DmEval(BaseModel, frozen=True):
    """How a model did as a DM, and the tokens that it took."""

    tasks: list[TaskResult]
    tokens: int
    recommended_mode: Mode


class ModelTest(AboutModel, frozen=True):
    """The outcome of one real turn, and of the audition that follows if it is played."""

    ok: bool
    model: str | None
    seconds: float
    message: str
    audition: DmEval | None = None
