import json
import stat
import subprocess
import sys
import threading
import weakref
from contextlib import closing

import pytest

from lanthorn.errors import InvalidError, ModelError, UnavailableError
from lanthorn.llm.choice import ModelChoice
from lanthorn.llm.gateway import Finish, Message, Request
from lanthorn.llm.models import Models
from tests.support.fakes.endpoint import HttpError, ScriptedEndpoint

pytestmark = pytest.mark.integration

NONE, LOCAL = ModelChoice(provider="none"), ModelChoice(provider="local")
ASK = Request(messages=(Message("user", "Hello."),), max_tokens=8, temperature=0)


@pytest.fixture
def models_with(settings_with):
    made = []

    def make(**environment):
        made.append(Models(settings_with(**environment)))
        return made[-1]

    yield make
    for models in made:
        models.close()


@pytest.fixture
def models(models_with):
    return models_with()


@pytest.fixture
def endpoint():
    with ScriptedEndpoint(lambda body: {"ready": True}) as endpoint:
        yield endpoint


@pytest.fixture
def other():
    with ScriptedEndpoint(lambda body: {"ready": True}) as endpoint:
        yield endpoint


def at(endpoint, **fields):
    return ModelChoice(**{"provider": "endpoint", "name": "bard", "base_url": endpoint.base_url} | fields)


def key_sent(models, endpoint):
    list(models.current().gateway.stream(ASK))
    return (endpoint.authorizations[-1] or "").removeprefix("Bearer ")


def test_importing_and_asking_for_status_load_no_heavy_library(tmp_path):
    program = (
        "import sys; from lanthorn.llm import models, replies; from lanthorn.settings import Settings;"
        "models.Models(Settings(model='local', home=sys.argv[1], cache=sys.argv[1])).status();"
        "print({'openai', 'xllamacpp', 'gguf', 'numpy', 'huggingface_hub', 'httpx2'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program, tmp_path], text=True) == "set()\n"


def test_a_new_installation_has_chosen_nothing(models):
    status = models.status()
    assert (status.chosen, status.provider, status.state, status.built_in.fetched) == (False, "none", "none", False)
    assert models.current() is None


def test_no_model_is_a_choice_and_is_always_guided(models_with):
    status = models_with(mode="freeform").choose(ModelChoice(provider="none", mode="freeform"))
    assert (status.chosen, status.mode) == (True, "guided")


@pytest.mark.parametrize(
    ("ambient", "chosen", "mode"),
    [(None, None, "freeform"), ("guided", None, "guided"), ("guided", "freeform", "freeform")],
)
def test_an_endpoint_plays_freeform_unless_told_otherwise(models_with, endpoint, ambient, chosen, mode):
    models = models_with(mode=ambient)
    models.choose(at(endpoint, mode=chosen))
    active = models.current()
    assert (active.gateway.name, active.mode) == ("bard", mode)


def test_with_no_name_a_cheap_listed_chat_model_is_used(models_with, endpoint):
    endpoint.models = ["gpt-6-sol", "gpt-7-mini-tts", "gpt-image-9-mini", "text-embedding-3-small", "gpt-5.4-mini"]
    models = models_with(openai_base_url=endpoint.base_url, openai_api_key="sk-ambient")
    assert models.current().gateway.name == models.status().name == "gpt-5.4-mini"
    assert models.list_models() == ["gpt-5.4-mini", "gpt-6-sol"]


@pytest.mark.parametrize(("listed", "cause"), [(["nomic-embed-text"], "no chat model"), (HttpError(401), "API key")])
def test_an_endpoint_with_no_usable_name_fails_until_it_has_one(models_with, endpoint, listed, cause):
    endpoint.models = listed
    models = models_with(openai_base_url=endpoint.base_url)
    with pytest.raises(ModelError, match=cause):
        models.current()
    assert cause in models.status().error
    endpoint.models = ["bard"]
    assert (models.current().gateway.name, models.status().state) == ("bard", "ready")


def test_a_key_is_saved_privately_and_never_shown(models_with, endpoint, tmp_path):
    status = models_with().choose(at(endpoint, api_key="sk-typed"))
    assert status.has_key
    assert "sk-typed" not in status.model_dump_json()
    if sys.platform != "win32":  # It has no file modes.
        assert stat.S_IMODE((tmp_path / "home/model.json").stat().st_mode) == 0o600
    assert key_sent(models_with(), endpoint) == "sk-typed"


def test_a_saved_key_stays_with_its_address(models, endpoint, other):
    models.choose(at(endpoint, api_key="sk-typed"))
    models.choose(at(endpoint, name="skald", base_url=None))
    assert key_sent(models, endpoint) == "sk-typed"
    models.list_models(other.base_url)
    list(models.borrow(at(other)).gateway.stream(ASK))
    assert not models.choose(at(other)).has_key
    assert "Bearer sk-typed" not in other.authorizations


def test_the_environments_key_goes_only_to_its_own_endpoint_and_is_not_saved(models_with, endpoint, other, tmp_path):
    models = models_with(model="bard", openai_base_url=endpoint.base_url, openai_api_key="sk-ambient")
    models.choose(at(other))
    assert key_sent(models, other) != "sk-ambient"
    models.choose(at(endpoint))
    assert key_sent(models, endpoint) == "sk-ambient"
    assert "sk-ambient" not in (tmp_path / "home/model.json").read_text()


@pytest.mark.parametrize(
    ("later", "provider"),
    [
        ({"model": "none", "openai_api_key": "a"}, "local"),
        ({"model": "none"}, "local"),
        ({}, "local"),
        ({"mode": "freeform"}, "local"),
        ({"model": "none", "openai_api_key": "b"}, "none"),
        ({"model": "bard.gguf", "openai_api_key": "a"}, "gguf"),
    ],
)
def test_a_saved_choice_holds_until_the_environment_says_something_new(models_with, later, provider):
    models_with(model="none", openai_api_key="a").choose(LOCAL, start=False)
    assert models_with(**later).status().provider == provider


def test_a_new_mode_in_the_environment_overrides_the_saved_one(models_with, endpoint):
    models_with().choose(at(endpoint, mode="freeform"), start=False)
    assert models_with(mode="guided").status().mode == "guided"


def test_a_choice_saved_by_another_process_is_picked_up(models_with, endpoint):
    server = models_with(model="none")
    assert server.current() is None
    models_with().choose(at(endpoint), start=False)
    assert server.current().gateway.name == "bard"


@pytest.mark.parametrize("content", [b"{", b"[]", b"\xff\xfe", b'{"choice": {"provider": "x"}, "environment": {}}'])
def test_a_corrupt_saved_file_is_reported_and_can_be_chosen_over(models_with, endpoint, tmp_path, content):
    (tmp_path / "home").mkdir()
    (tmp_path / "home/model.json").write_bytes(content)
    models = models_with()
    assert (models.current(), models.status().state) == (None, "failed")
    assert "model.json" in models.status().error
    assert models.choose(at(endpoint)).error is None


def test_a_faulty_address_in_the_environment_is_reported(models_with):
    assert "base URL" in models_with(openai_base_url="nowhere").status().error


def test_the_built_in_model_downloads_in_the_background(models, hub):
    half_way, go_on = threading.Event(), threading.Event()
    hub.on_weights = lambda: (half_way.set(), go_on.wait(30))
    models.choose(LOCAL)
    assert half_way.wait(30)
    status = models.status()
    assert (status.state, status.done, status.total, models.current()) == ("downloading", 1, 2, None)
    with pytest.raises(UnavailableError, match="still being fetched"):
        models.borrow()
    reports = []
    status = models.wait_until_ready(lambda *report: (reports.append(report), go_on.set()))
    assert (reports[0], status.state, status.built_in.fetched) == (("Downloading tiny", 1, 2), "ready", True)
    assert models.current().mode == "guided"


def test_choosing_something_else_stops_the_download(models, hub):
    workers, switched = [], threading.Event()
    hub.on_weights = lambda: (workers.append(threading.current_thread()), models.choose(NONE), switched.set())
    models.choose(LOCAL)
    assert switched.wait(30)
    workers[0].join(30)
    assert not models.status().built_in.fetched


def test_a_failed_download_is_reported_and_choosing_again_retries(models, hub):
    def no_network():
        raise UnavailableError("There is no network.")

    hub.on_weights = no_network
    models.choose(LOCAL)
    assert (models.wait_until_ready().error, models.current()) == ("There is no network.", None)
    hub.on_weights = lambda: None
    models.choose(LOCAL)
    assert models.wait_until_ready().state == "ready"


def test_fetching_the_built_in_model_does_not_choose_it(models, hub):
    assert models.fetch_built_in().is_file()
    assert (models.status().chosen, models.status().built_in.fetched) == (False, True)


def test_changing_only_the_mode_keeps_the_loaded_model(models, hub):
    models.choose(LOCAL)
    models.wait_until_ready()
    gateway = models.current().gateway
    assert models.choose(ModelChoice(provider="local", mode="freeform")).mode == "freeform"
    assert models.current().gateway is gateway


def test_a_replaced_model_serves_its_turn_and_is_then_unloaded(models, tiny_gguf):
    models.choose(ModelChoice(provider="gguf", name=str(tiny_gguf)))
    models.wait_until_ready()
    turn = models.current()
    loaded = weakref.ref(turn.gateway)
    models.choose(NONE)
    assert isinstance(list(turn.gateway.stream(ASK))[-1], Finish)
    del turn
    assert loaded() is None


def test_a_missing_or_foreign_file_cannot_be_chosen(models, tmp_path):
    (tmp_path / "notes.gguf").write_text("Buy rope.")
    for name, cause in [("absent.gguf", "cannot be read"), ("notes.gguf", "not a GGUF file"), (".", "not a GGUF file")]:
        with pytest.raises(InvalidError, match=cause):
            models.choose(ModelChoice(provider="gguf", name=str(tmp_path / name)))
    assert not models.status().chosen


def test_a_missing_file_in_the_environment_is_reported(models_with, tmp_path):
    models = models_with(model=str(tmp_path / "absent.gguf"))
    assert "cannot be read" in models.wait_until_ready().error
    with pytest.raises(UnavailableError, match="cannot be read"):
        models.borrow()


def test_after_close_there_is_no_model(models, endpoint):
    models.choose(at(endpoint))
    models.close()
    assert models.current() is None


def test_borrowing_a_model_for_a_test_downloads_nothing(models, hub):
    on_the_hub = ModelChoice(provider="gguf", name="hf.co/maker/bard")
    for choice, cause in [(LOCAL, "lanthorn model get"), (on_the_hub, "not been fetched"), (None, "No model")]:
        with pytest.raises(UnavailableError, match=cause):
            models.borrow(choice)
    assert hub.fetched == []


@pytest.mark.parametrize(
    ("fields", "preset", "base_url", "key"),
    [
        ({"preset": "anthropic"}, "anthropic", "https://api.anthropic.com/v1", "anthropic"),
        ({"preset": "openai"}, "openai", "https://api.openai.com/v1", "openai"),
        ({"base_url": "https://openrouter.ai/api/v1"}, "openrouter", "https://openrouter.ai/api/v1", "openrouter"),
        ({"preset": "gemini", "base_url": "https://proxy.test"}, "gemini", "https://proxy.test", None),
        ({"base_url": "http://api.anthropic.com/v1"}, None, "http://api.anthropic.com/v1", None),
        ({"preset": "ollama"}, "ollama", "http://127.0.0.1:11434/v1", None),
        ({"preset": "other", "base_url": "http://box.test:11434/v1"}, "other", "http://box.test:11434/v1", None),
    ],
)
def test_a_providers_variable_is_lent_only_to_its_own_address(models_with, fields, preset, base_url, key):
    models = models_with(**{f"{it}_api_key": it for it in ("openai", "anthropic", "gemini", "openrouter")})
    used = models.resolve(ModelChoice(provider="endpoint", **fields))
    assert (used.preset, used.base_url, used.key) == (preset, base_url, key)


def test_a_preset_in_the_environment_is_not_given_openais_key(models_with):
    status = models_with(model="anthropic:claude-haiku-5-5", openai_api_key="sk-ambient").status()
    assert (status.preset, status.name, status.has_key) == ("anthropic", "claude-haiku-5-5", False)


def test_a_choice_saved_with_only_an_address_gets_its_providers_own_api(models_with, tmp_path):
    choice = {"provider": "endpoint", "name": "qwen3", "base_url": "http://localhost:11434/v1", "api_key": None}
    (tmp_path / "home").mkdir()
    (tmp_path / "home/model.json").write_text(json.dumps({"choice": choice, "environment": {}}))
    assert models_with().status().preset == "ollama"


def test_a_name_alone_keeps_the_preset_and_the_address_in_use(models):
    models.choose(ModelChoice(provider="endpoint", preset="ollama", base_url="http://box.test:9"), start=False)
    status = models.choose(ModelChoice(provider="endpoint", name="bard"), start=False)
    assert (status.preset, status.base_url) == ("ollama", "http://box.test:9")


@pytest.mark.parametrize(("tokens", "window"), [(4096, 6144), (32_000, 8192)])
def test_a_gguf_gets_the_context_that_freeform_needs_as_far_as_it_was_trained(models_with, tiny_gguf, tokens, window):
    models = models_with(model=str(tiny_gguf), mode="freeform", context_tokens=tokens)
    assert models.wait_until_ready().window == window


@pytest.mark.parametrize(("tool_calls", "calls_tools"), [("native", True), ("json", False)])
def test_the_setting_decides_whether_a_model_starts_with_tools(
    settings_with, tiny_gguf_with_tools, tool_calls, calls_tools
):
    with ScriptedEndpoint(lambda body: "Hi.") as endpoint:
        for model, window in (("scripted", None), (str(tiny_gguf_with_tools), 8192)):
            settings = settings_with(model=model, openai_base_url=endpoint.base_url, tool_calls=tool_calls)
            with closing(Models(settings)) as models:
                models.wait_until_ready()
                gateway = models.current().gateway
                assert (gateway.calls_tools, gateway.window) == (calls_tools, window)
