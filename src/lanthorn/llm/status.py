"""The responses that report the model's status and the results of testing it."""

from typing import Literal

from pydantic import BaseModel

from lanthorn.llm.choice import Provider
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


class ModelStatus(BaseModel, frozen=True):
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


class ModelTest(BaseModel, frozen=True):
    """The outcome of one tiny request, and of the audition that follows if it is answered."""

    ok: bool
    model: str | None
    seconds: float
    message: str
    audition: DmEval | None = None
