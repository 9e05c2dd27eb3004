"""Lanthorn on a platform that has no onnxruntime, Mem0 or llama.cpp."""

import json
import os
import subprocess
import sys
import threading

import pytest

from lanthorn.embedding.minilm import MiniLM
from lanthorn.errors import UnavailableError
from lanthorn.library.lookup import RulesLibrary
from lanthorn.llm import built_in
from tests.support.fakes.embedder import HashingEmbedder
from tests.support.story import ok, refusal

pytestmark = pytest.mark.integration

# An import of a module whose entry is None fails, as if it were not installed.
HIDDEN = dict.fromkeys(("onnxruntime", "mem0", "xllamacpp", "Stemmer"))


@pytest.fixture
def hide(monkeypatch):
    return lambda module: monkeypatch.setitem(sys.modules, module, None)


@pytest.fixture
def without_llama(hide):
    hide("xllamacpp")


@pytest.fixture
def no_download(monkeypatch):
    monkeypatch.setattr(built_in, "fetch", lambda *_, **__: pytest.fail("It began to download."))


def test_a_game_is_played_from_typed_lines_without_any_of_them(client, lanthorn):
    def run(*arguments, typed=""):
        program = f"import sys; sys.modules.update({HIDDEN}); from lanthorn.cli import main; main()"
        command, environment = [sys.executable, "-c", program, *arguments], os.environ | {"HF_HUB_OFFLINE": "1"}
        return subprocess.run(command, input=typed, env=environment, capture_output=True, encoding="utf-8", check=True)

    campaign = f"/api/campaigns/{json.loads(lanthorn('demo').stdout)['campaign_id']}"
    played = run("play", typed="I ask Hessa about the lamp\n/rules what does grappled do?\n")
    assert [line.partition(" is not installed, so ")[0] for line in played.stderr.splitlines()] == [
        "onnxruntime",
        "Mem0",
        "llama.cpp",
    ]
    assert "speed becomes 0" in played.stdout
    assert [turn["status"] for turn in ok(client.get(f"{campaign}/turns"))["items"]] == ["completed"] * 2
    assert "Hessa" in client.get(f"{campaign}/memories").text


@pytest.mark.parametrize(("module", "part"), [("onnxruntime", "onnxruntime"), ("xllamacpp", "llama.cpp")])
def test_the_doctor_names_what_is_missing_and_finds_no_fault(lanthorn, hide, module, part):
    hide(module)
    findings = {finding["part"]: finding for finding in json.loads(lanthorn("doctor", "--json").stdout)["findings"]}
    assert findings[part]["state"] == "warning"
    assert findings[part]["detail"].startswith(f"{part} is not installed, so ")
    assert ("Embedder" in findings) == (module != "onnxruntime")


def test_the_embedder_is_not_downloaded_without_onnxruntime(hide, tmp_path):
    hide("onnxruntime")
    with pytest.raises(UnavailableError, match="onnxruntime is not installed"):
        MiniLM.load(tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_without_mem0_the_rules_are_still_indexed_by_meaning(runtime, hide, monkeypatch):
    hide("mem0")
    embedder, prepared, loaded = HashingEmbedder(), [], threading.Event()
    monkeypatch.setattr(MiniLM, "load", lambda *_: embedder)
    monkeypatch.setattr(RulesLibrary, "prepare", lambda _, given, _progress: prepared.append(given))
    runtime.recall.index = None
    runtime.start(then=loaded.set)
    assert loaded.wait(60)
    assert (prepared, runtime.find_embedder()) == ([embedder], embedder)
    assert runtime.recall.notice.message.endswith("Mem0 is not installed.")


@pytest.mark.parametrize("choice", [{"provider": "local"}, {"provider": "gguf", "name": "mine.gguf"}])
def test_without_llama_cpp_no_local_model_can_be_chosen(without_llama, no_download, client, choice):
    settings = ok(client.get("/api/settings/model"))
    assert settings["built_in"]["unavailable"].startswith("llama.cpp is not installed")
    assert any("Use a model at an endpoint" in notice for notice in settings["missing_packages"])
    assert refusal(client.put("/api/settings/model", json=choice)) == (422, "package_missing")


def test_a_library_that_cannot_be_loaded_is_named_before_any_download(runtime, no_download, tmp_path, monkeypatch):
    (tmp_path / "xllamacpp.py").write_text("raise ImportError('DLL load failed')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "xllamacpp", raising=False)
    with pytest.raises(UnavailableError, match=r"llama\.cpp cannot be loaded \(DLL load failed\)"):
        runtime.models.fetch_built_in()
