"""Getting a chosen model ready, in the background."""

import logging
import threading
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from lanthorn.errors import LanthornError, ModelError, UnavailableError
from lanthorn.llm import llama
from lanthorn.llm.built_in import BuiltInModel
from lanthorn.llm.catalogue import default_model, list_chat_models
from lanthorn.llm.client import make_client
from lanthorn.llm.gateway import ModelGateway
from lanthorn.llm.local_gateway import LocalGateway
from lanthorn.llm.status import State
from lanthorn.settings import Settings

log = logging.getLogger(__name__)

# Each token of context costs the built-in model 200 KB of memory. Newer models need far less.
BUILT_IN_CONTEXT = 4096
GGUF_CONTEXT = 8192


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
        self._gateway: ModelGateway | None = None
        self._abandoned = False
        self._settled = threading.Event()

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

    def _first_stage(self) -> LoadStage:
        if self._model.path.is_file():
            return super()._first_stage()
        return LoadStage("downloading", f"Downloading {self.name}", 0, self._model.release.download_size)

    def _open(self) -> ModelGateway:
        path = self._model.fetch(partial(self._advance, "downloading"), partial(self._advance, "converting"))
        return self._load_file(path, self._model.name, BUILT_IN_CONTEXT)


class FileLoader(ModelLoader):
    """A GGUF file of the user's own."""

    def __init__(self, path: Path, settings: Settings) -> None:
        super().__init__(str(path), settings)
        self._path = path

    def _open(self) -> ModelGateway:
        llama.check_loadable(self._path, GGUF_CONTEXT)
        return self._load_file(self._path, self._path.stem, GGUF_CONTEXT)


class EndpointLoader(ModelLoader):
    """A model at an endpoint, which needs only a client and, if it has none, a name."""

    def __init__(self, base_url: str, key: str | None, name: str | None, settings: Settings) -> None:
        super().__init__(name, settings)
        self._base_url = base_url
        self._key = key

    def gateway(self) -> ModelGateway | None:
        """Wait for the client, and return the gateway. An endpoint that gave no model name is asked again."""
        self.wait()
        if self._gateway is None:
            try:
                self._become_ready()
            except ModelError as error:
                self.stage = LoadStage("failed", str(error))
                raise
        return self._gateway

    def _open(self) -> ModelGateway:
        from lanthorn.llm.openai_gateway import OpenAIGateway

        name = self.name or default_model(list_chat_models(self._base_url, self._key))
        client = make_client(self._base_url, self._key)
        return OpenAIGateway(client, name, timeout=self._timeout, calls_tools=self._calls_tools)
