"""Getting a chosen model ready, in the background."""

import logging
import re
import threading
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from lanthorn.errors import LanthornError, ModelError, UnavailableError
from lanthorn.llm import llama
from lanthorn.llm.built_in import BuiltInModel
from lanthorn.llm.catalogue import default_model
from lanthorn.llm.gateway import ModelGateway
from lanthorn.llm.hub_gguf import HubGguf
from lanthorn.llm.local_gateway import LocalGateway
from lanthorn.llm.presets import PresetKey
from lanthorn.llm.providers.connect import identify, open_api
from lanthorn.llm.providers.endpoint import Endpoint
from lanthorn.llm.status import State, TokenPrice, price_of
from lanthorn.settings import Mode, Settings

if TYPE_CHECKING:
    from lanthorn.llm.providers.endpoint_gateway import EndpointGateway

log = logging.getLogger(__name__)

# Each token of context costs the built-in model 200 KB of memory. Newer models need far less.
BUILT_IN_CONTEXT = 4096
_GUIDED_CONTEXT = 8192
_REPLY_TOKENS = 2048
# A GGUF file's header has this key, then the code for a 32-bit number, and then the number.
_TRAINED_CONTEXT = re.compile(rb"\.context_length\x04\0\0\0(.{4})", re.DOTALL)
_HEADER_BYTES = 1 << 20


def wanted_window(mode: Mode, settings: Settings) -> int:
    """Return how many tokens a model should hold to play in a mode."""
    return settings.context_tokens + _REPLY_TOKENS if mode == "freeform" else _GUIDED_CONTEXT


@dataclass(frozen=True, slots=True)
class LoadStage:
    """How far a model has come. `detail` says what is being done, or why it failed."""

    state: State
    detail: str = ""
    done: int = 0
    total: int = 0


class ModelLoader(ABC):
    """Downloads, loads or connects to one model in the background. Nothing happens until `start`."""

    def __init__(self, name: str | None, settings: Settings) -> None:
        self.name = name
        self._timeout = settings.model_timeout
        self._calls_tools = settings.tool_calls == "native"
        self.stage = LoadStage("none")
        self.price: TokenPrice | None = None
        self.preset: PresetKey | None = None
        """Whose API an endpoint speaks, once that is known."""
        self._gateway: ModelGateway | None = None
        self._abandoned = False
        self._settled = threading.Event()

    @property
    def window(self) -> int | None:
        """How many tokens the model holds, once it is ready and if that is known."""
        return self._gateway.window if self._gateway else None

    @property
    def needs_download(self) -> bool:
        """Whether starting would download the model."""
        return False

    def start(self) -> None:
        """Start loading, unless it has started."""
        if self.stage.state == "none":
            self.stage = self._first_stage()
            threading.Thread(target=self._prepare, name="lanthorn-model", daemon=True).start()

    def wait(self, seconds: float | None = None) -> bool:
        """Wait for the model to be ready or to fail, and say whether it has."""
        return self._settled.wait(seconds)

    def gateway(self) -> ModelGateway | None:
        """The model, if it is ready."""
        return self._gateway

    def abandon(self) -> None:
        """Stop any download. A loaded model stays for those who hold its gateway, and goes with the last of them."""
        self._abandoned = True

    def close(self) -> None:
        """Stop any download, and unload the model at once."""
        self.abandon()
        if isinstance(self._gateway, LocalGateway):
            self._gateway.close()

    @abstractmethod
    def _open(self) -> ModelGateway:
        """Download, load or connect to the model, and return its gateway."""

    def _first_stage(self) -> LoadStage:
        if self.needs_download:
            return LoadStage("downloading", f"Downloading {self.name}")
        return LoadStage("loading", "Loading the model")

    def _prepare(self) -> None:
        try:
            self._become_ready()
        except LanthornError as error:
            self.stage = LoadStage("failed", str(error))
        except Exception as error:
            log.exception("The model could not be prepared")
            self.stage = LoadStage("failed", f"The model could not be prepared: {type(error).__name__}. See the log.")
        finally:
            self._settled.set()

    def _become_ready(self) -> None:
        self._gateway = gateway = self._open()
        self.name = self.name or gateway.name
        self.stage = LoadStage("ready")

    def _load_file(self, path: Path, name: str, context: int) -> ModelGateway:
        self._advance("loading", "Loading the model")
        return LocalGateway(path, name, context=context, timeout=self._timeout, calls_tools=self._calls_tools)

    def _advance(self, state: State, detail: str, done: int = 0, total: int = 0) -> None:
        if self._abandoned:
            raise UnavailableError("The model is no longer wanted.", code="cancelled")
        self.stage = LoadStage(state, detail, done, total)


class BuiltInLoader(ModelLoader):
    """The built-in model: download, convert, load."""

    def __init__(self, model: BuiltInModel, settings: Settings) -> None:
        super().__init__(model.name, settings)
        self._model = model

    @property
    def needs_download(self) -> bool:
        """Whether the model's file has yet to be made."""
        return not self._model.path.is_file()

    def _first_stage(self) -> LoadStage:
        return replace(super()._first_stage(), total=self._model.release.download_size * self.needs_download)

    def _open(self) -> ModelGateway:
        path = self._model.fetch(partial(self._advance, "downloading"), partial(self._advance, "converting"))
        return self._load_file(path, self._model.name, BUILT_IN_CONTEXT)


class FileLoader(ModelLoader):
    """A GGUF file of the user's own, or one that is fetched from Hugging Face."""

    def __init__(self, file: Path | HubGguf, context: int, settings: Settings) -> None:
        super().__init__(str(file), settings)
        self._file, self._context, self._cache = file, context, settings.cache

    @property
    def needs_download(self) -> bool:
        """Whether the file is on Hugging Face, and not yet in the cache."""
        return isinstance(self._file, HubGguf) and self._file.cached(self._cache) is None

    def _open(self) -> ModelGateway:
        file = self._file
        path = file.fetch(self._cache, partial(self._advance, "downloading")) if isinstance(file, HubGguf) else file
        self._advance("loading", "Loading the model")
        llama.check_gguf(path)
        context = min(self._context, _trained_context(path) or self._context)
        llama.check_loadable(path, context)
        return self._load_file(path, path.stem, context)


class EndpointLoader(ModelLoader):
    """A model at an endpoint, which is asked about the model and, if they were not given, for a name and a preset."""

    _gateway: "EndpointGateway | None"

    def __init__(self, preset: PresetKey | None, endpoint: Endpoint, name: str | None, settings: Settings) -> None:
        super().__init__(name, settings)
        self.preset, self._endpoint = preset, endpoint

    def gateway(self) -> ModelGateway | None:
        """Wait for the gateway, and return it. Whatever the endpoint could not say before, it is asked again."""
        self.wait()
        if self._gateway and self.preset:
            self._look_up(self._gateway)
            return self._gateway
        if self._gateway and not self._identify():
            return self._gateway
        try:
            self._become_ready()
        except ModelError as error:
            self.stage = LoadStage("failed", str(error))
            raise
        return self._gateway

    def _open(self) -> ModelGateway:
        from lanthorn.llm.providers.endpoint_gateway import EndpointGateway

        api = open_api(self._identify() or "other", self._endpoint)
        gateway = EndpointGateway(api, self.name or default_model(api.list_models()), calls_tools=self._calls_tools)
        if self.preset:
            self._look_up(gateway)
        return gateway

    def _identify(self) -> PresetKey | None:
        """Return the preset, unless the server has to be asked for it and is down. The next call reports that."""
        with suppress(ModelError):
            self.preset = self.preset or identify(self._endpoint)
        return self.preset

    def _look_up(self, gateway: "EndpointGateway") -> None:
        if gateway.look_up_model():
            self.price = price_of(gateway)


def _trained_context(path: Path) -> int | None:
    """Read the longest context that a model was trained for. The `gguf` package takes seconds to open a file."""
    with path.open("rb") as file:
        stated = _TRAINED_CONTEXT.search(file.read(_HEADER_BYTES))
    return int.from_bytes(stated[1], "little") if stated else None
