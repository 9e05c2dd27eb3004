"""The installation's model: choosing it, readying it and handing it to a turn."""

import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import SecretStr

from lanthorn.downloads import Progress
from lanthorn.errors import InvalidError, LanthornError, StorageError, UnavailableError
from lanthorn.llm.built_in import BuiltInModel
from lanthorn.llm.catalogue import chat_models
from lanthorn.llm.choice import ModelChoice, choice_from_environment, environment_address, environment_key, make_choice
from lanthorn.llm.gateway import ModelGateway
from lanthorn.llm.llama import check_gguf
from lanthorn.llm.model_sources import BuiltInLoader, EndpointLoader, FileLoader, LoadStage, ModelLoader, wanted_window
from lanthorn.llm.presets import PRESETS, PresetKey, recognise
from lanthorn.llm.providers.connect import identify, open_api
from lanthorn.llm.providers.endpoint import Endpoint
from lanthorn.llm.saved_choice import SavedChoice, Stamp
from lanthorn.llm.status import BuiltInStatus, ModelStatus
from lanthorn.optional_packages import LLAMA_CPP, find_missing_packages
from lanthorn.settings import Mode, Settings

_NO_MODEL = ModelChoice(provider="none")
_SECONDS_BETWEEN_REPORTS = 0.1


@dataclass(frozen=True, slots=True)
class ActiveModel:
    """A model that is ready. It stays usable while it is held, even if another is chosen meanwhile."""

    gateway: ModelGateway
    mode: Mode
    preset: PresetKey | None = None


@dataclass(frozen=True, slots=True)
class _Selection:
    """The choice in force, as of one version of the saved file. `fault` says why none could be read."""

    stamp: Stamp
    choice: ModelChoice
    chosen: bool
    source: ModelLoader | None
    fault: str | None


class Models:
    """The one model of an installation. Any thread may call it, and making it starts nothing."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._built_in = BuiltInModel(settings.local_model, settings.cache)
        self._saved = SavedChoice(settings)
        self._lock = threading.RLock()
        self._selection: _Selection | None = None
        self._started = False
        self._closed = False
        self._missing_packages = [package.notice_with_remedy for package in find_missing_packages()]
        self._without_llama = None if LLAMA_CPP.is_installed else LLAMA_CPP.notice

    def start(self) -> None:
        """Begin, in the background, whatever the present choice and any later one needs."""
        self._started = True
        self._select()

    def check_workers(self) -> None:
        """Raise `InvalidError` if the present choice cannot serve so many workers."""
        with suppress(StorageError):  # A choice that cannot be read is reported in the status.
            self._effective_choice()

    def current(self) -> ActiveModel | None:
        """The model for a turn, or None if there is none or it is not ready. No download or load is waited for.

        Raises `ModelError` if an endpoint was chosen with no name, and no name can be had from it.
        """
        self._started = True
        selection = self._select()
        if (source := selection.source) is None or (gateway := source.gateway()) is None:
            return None
        return ActiveModel(gateway, self._mode(selection.choice), source.preset)

    def choose(self, choice: ModelChoice, *, start: bool = True) -> ModelStatus:
        """Save a choice and switch to it. A process that is about to exit passes `start=False`."""
        with self._lock:
            self._saved.write(self._complete(self._require_allowed(choice)))
            self._started |= start
            self._selection = self._reselect()
            return self.status()

    def status(self) -> ModelStatus:
        """Return the model's status. Until something starts the model, its state is `none`."""
        selection = self._select()
        choice, source, fault = selection.choice, selection.source, selection.fault
        stage = source.stage if source else LoadStage("failed", fault) if fault else LoadStage("none")
        return ModelStatus(
            chosen=selection.chosen,
            provider=choice.provider,
            name=source.name if source else None,
            preset=source.preset if source else None,
            window=source.window if source else None,
            price=source.price if source else None,
            base_url=choice.base_url,
            has_key=choice.api_key is not None,
            mode=self._mode(choice),
            state=stage.state,
            done=stage.done,
            total=stage.total,
            error=stage.detail if stage.state == "failed" else None,
            built_in=self._built_in_status(),
            missing_packages=self._missing_packages,
        )

    def wait_until_ready(self, progress: Progress | None = None) -> ModelStatus:
        """Start the model, and return once it is ready, has failed, or turns out to be none."""
        self.start()
        while (source := self._select().source) and not source.wait(_SECONDS_BETWEEN_REPORTS):
            stage = source.stage
            if progress and stage.state not in {"ready", "failed"}:
                progress(stage.detail, stage.done, stage.total)
        return self.status()

    def fetch_built_in(self, progress: Progress | None = None) -> Path:
        """Download and convert the built-in model without choosing it, or raise `UnavailableError`."""
        report = progress or (lambda _what, _done, _total: None)
        return self._built_in.fetch(report, report)

    def fetch_gguf(self, choice: ModelChoice, progress: Progress) -> None:
        """Download a choice's GGUF file if it is on Hugging Face, without choosing it, or raise `UnavailableError`."""
        if model := self._require_allowed(choice).on_the_hub:
            check_gguf(model.fetch(self._settings.cache, progress))

    def list_models(
        self, base_url: str | None = None, api_key: SecretStr | str | None = None, preset: PresetKey | None = None
    ) -> list[str]:
        """The chat models at an endpoint. With no key, one that is already known for that address is used."""
        choice = self.resolve(make_choice(provider="endpoint", preset=preset, base_url=base_url, api_key=api_key))
        endpoint = self._endpoint(choice)
        listed = open_api(choice.preset or identify(endpoint), endpoint).list_models()
        return [model.name for model in chat_models(listed)]

    def resolve(self, choice: ModelChoice) -> ModelChoice:
        """Return a choice as it would be used, with its address, and any preset and key that are known for that."""
        return self._with_environment(self._complete(self._require_allowed(choice)))

    def borrow(self, choice: ModelChoice | None = None) -> ActiveModel:
        """Get a choice ready for a test, or else the present one. Nothing is saved and nothing is downloaded.

        Raises a `LanthornError` that says why the model cannot be had.
        """
        selection = self._select()
        wanted = self.resolve(choice) if choice else selection.choice
        if (source := self._source_for(wanted, selection)) is None:
            fault = selection.fault if choice is None else None
            raise UnavailableError(fault or "No model is chosen, so there is none to try.")
        if source.stage.state in {"downloading", "converting"}:
            raise UnavailableError("The model is still being fetched.")
        if source.stage.state == "none" and source.needs_download:
            otherwise = ", or run lanthorn model get" if wanted.provider == "local" else " first"
            raise UnavailableError(f"The model has not been fetched. Choose it{otherwise}.")
        with self._lock:
            source.start()
        source.wait()
        if (gateway := source.gateway()) is None:
            raise UnavailableError(source.stage.detail)
        return ActiveModel(gateway, self._mode(wanted), source.preset)

    def close(self) -> None:
        """Stop any download and unload any model. After this there is no model."""
        with self._lock:
            self._closed = True
            if self._selection and self._selection.source:
                self._selection.source.close()
            self._selection = self._reselect()

    def _select(self) -> _Selection:
        with self._lock:
            if self._selection is None or self._selection.stamp != self._saved.stamp():
                self._selection = self._reselect()
            if self._started and self._selection.source:
                self._selection.source.start()
            return self._selection

    def _reselect(self) -> _Selection:
        stamp, before = self._saved.stamp(), self._selection
        try:
            choice, fault = self._effective_choice(), None
        except LanthornError as error:
            choice, fault = None, str(error)
        # Choosing an endpoint again forgets what was learned of it, so that a context made larger there is used.
        reusable = before if choice and choice.provider != "endpoint" else None
        source = self._source_for(choice, reusable) if choice and not self._closed else None
        if before and before.source and before.source is not source:
            before.source.abandon()
        return _Selection(stamp, choice or _NO_MODEL, choice is not None, source, fault)

    def _effective_choice(self) -> ModelChoice | None:
        try:
            choice = self._saved.read() or choice_from_environment(self._settings)
        except StorageError:
            if (choice := choice_from_environment(self._settings)) is None:
                raise
        return choice and self._with_environment(self._require_allowed(choice))

    def _require_allowed(self, choice: ModelChoice) -> ModelChoice:
        if self._without_llama and choice.provider in ("local", "gguf"):
            raise InvalidError(LLAMA_CPP.notice_with_remedy, code="package_missing")
        if self._settings.workers > 1 and choice.provider in ("local", "gguf"):
            raise InvalidError(
                "The built-in model and GGUF files cannot be used with more than one worker, since each would load "
                "its own copy. Use one worker, or a model at an endpoint.",
                code="model_needs_one_worker",
            )
        return choice

    def _source_for(self, choice: ModelChoice, present: _Selection | None) -> ModelLoader | None:
        """The present source if it serves the same model and has not failed, or else a new one."""
        if present and present.source and present.source.stage.state != "failed":
            # The mode decides the context of every model but the built-in one.
            same_mode = choice.provider == "local" or self._mode(choice) == self._mode(present.choice)
            if same_mode and present.choice == choice.model_copy(update={"mode": present.choice.mode}):
                return present.source
        match choice.provider:
            case "none":
                return None
            case "local":
                return BuiltInLoader(self._built_in, self._settings)
            case "gguf":
                context = wanted_window(self._mode(choice), self._settings)
                return FileLoader(choice.on_the_hub or choice.path, context, self._settings)
            case "endpoint":
                return EndpointLoader(choice.preset, self._endpoint(choice), choice.name, self._settings)

    def _endpoint(self, choice: ModelChoice) -> Endpoint:
        window, timeout = wanted_window(self._mode(choice), self._settings), self._settings.model_timeout
        return Endpoint(base_url=self._address(choice), key=choice.key, timeout=timeout, wanted_window=window)

    def _complete(self, choice: ModelChoice) -> ModelChoice:
        """The choice as it is saved: a file's full name, or an endpoint's address and any key saved for it."""
        if on_the_hub := choice.on_the_hub:
            return choice.model_copy(update={"name": str(on_the_hub)})
        if choice.provider == "gguf":
            try:
                check_gguf(choice.path)
            except UnavailableError as error:
                raise InvalidError(str(error), code=error.code) from error
            return choice.model_copy(update={"name": str(choice.path)})
        if choice.provider != "endpoint":
            return choice
        # A new key with no address is for the default endpoint, and must not go to the one that happens to be in use.
        in_use = self._select().choice
        if not (choice.base_url or choice.preset in PRESETS or choice.api_key):
            choice = choice.model_copy(update={"base_url": in_use.base_url, "preset": choice.preset or in_use.preset})
        base_url = self._address(choice)
        api_key = choice.api_key or self._saved.key_for(base_url)
        return choice.model_copy(update={"base_url": base_url, "api_key": api_key})

    def _with_environment(self, choice: ModelChoice) -> ModelChoice:
        """The choice as it is used: a key in the environment is lent to its own endpoint, and never saved."""
        if choice.provider != "endpoint":
            return choice
        base_url = self._address(choice)
        api_key = choice.api_key or environment_key(self._settings, base_url)
        known = {"preset": choice.preset or recognise(base_url), "base_url": base_url, "api_key": api_key}
        return make_choice(**dict(choice) | known)

    def _address(self, choice: ModelChoice) -> str:
        preset = PRESETS.get(choice.preset or "other")
        return choice.base_url or (preset.base_url if preset else environment_address(self._settings))

    def _mode(self, choice: ModelChoice) -> Mode:
        if choice.provider == "none":
            return "guided"
        return choice.mode or self._settings.mode or ("freeform" if choice.provider == "endpoint" else "guided")

    def _built_in_status(self) -> BuiltInStatus:
        model = self._built_in
        return BuiltInStatus(
            name=model.name,
            download_size=model.release.download_size,
            disk_size=model.release.disk_size,
            fetched=model.path.is_file(),
            unavailable=self._without_llama,
        )
