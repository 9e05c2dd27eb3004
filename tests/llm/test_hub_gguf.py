import json
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from lanthorn.errors import UnavailableError
from lanthorn.llm.choice import ModelChoice, choice_from_name
from lanthorn.llm.models import Models

pytestmark = pytest.mark.integration

PARTS = [f"big/bard-Q8_0-0000{number}-of-00002.gguf" for number in (1, 2)]
REPOS = {
    "maker/bard-GGUF": ["mmproj-Q4_K_M.gguf", "bard-F16.gguf", "bard-IQ4_K_M.gguf", "bard-Q4_K_M.gguf", *PARTS],
    "maker/one": ["README.md", "model.gguf"],
    "maker/odd": ["bard-IQ1_S.gguf", "bard-F32.gguf"],
    "maker/weights": ["model.safetensors"],
}


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.paths.append(self.path)
        listed, _, _ = self.path.removeprefix("/api/models/").partition("/revision/")
        repo, _, file = self.path[1:].partition("/resolve/main/")
        is_found = listed in REPOS or file in REPOS.get(repo, ())
        listing = {"id": listed, "siblings": [{"rfilename": name} for name in REPOS.get(listed, ())]}
        body = self.server.weights if file else json.dumps(listing).encode()
        self.send_response(200 if is_found else 401)
        headers = {"X-Repo-Commit": "a" * 40, "ETag": '"1"', "Content-Length": str(len(body))}
        for name, value in (headers | ({"X-Error-Code": "GatedRepo"} if "gated" in self.path else {})).items():
            self.send_header(name, value)
        self.end_headers()
        return body

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *arguments):
        """Keep the captured output clean."""


@pytest.fixture
def hub(monkeypatch, tiny_gguf):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.paths, server.weights = [], tiny_gguf.read_bytes()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def fetch(name, cache):
    return choice_from_name(name).on_the_hub.fetch(cache, lambda *report: None)


@pytest.mark.parametrize(
    ("name", "files"),
    [
        ("hf.co/maker/bard-GGUF", ["bard-Q4_K_M.gguf"]),
        ("maker/bard-GGUF:f16", ["bard-F16.gguf"]),
        ("maker/bard-GGUF/bard-F16.gguf", ["bard-F16.gguf"]),
        ("https://huggingface.co/maker/bard-GGUF/resolve/main/bard-F16.gguf?download=true", ["bard-F16.gguf"]),
        (f"https://huggingface.co/maker/bard-GGUF/blob/main/{PARTS[1]}", PARTS),
        ("hf.co/maker/bard-GGUF:Q8_0", PARTS),
        ("https://huggingface.co/maker/one/tree/main", ["model.gguf"]),
    ],
)
def test_a_name_fetches_its_files_once(hub, tmp_path, name, files):
    path = fetch(name, tmp_path)
    assert path.as_posix().endswith(files[0])
    assert sorted(it.name for it in tmp_path.rglob("*.gguf")) == [it.rpartition("/")[2] for it in files]
    hub.paths.clear()
    assert (fetch(name, tmp_path), hub.paths) == (path, [])


def test_a_missing_part_is_fetched_again(hub, tmp_path):
    second = fetch("hf.co/maker/bard-GGUF:Q8_0", tmp_path).parent.parent / PARTS[1]
    second.unlink()
    fetch("hf.co/maker/bard-GGUF:Q8_0", tmp_path)
    assert second.is_file()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("hf.co/maker/bard-GGUF:Q4", "has no Q4 file. Name one of these: bard-F16.gguf"),
        ("hf.co/maker/odd", "no file of a usual quantization"),
        ("hf.co/maker/weights", "has no GGUF file"),
        ("hf.co/maker/absent", "no such public"),
        ("maker/one/absent.gguf", "no such public"),
        ("hf.co/maker/gated/model.gguf", "those who log in"),
    ],
)
def test_what_cannot_be_fetched_says_why(hub, tmp_path, name, cause):
    with pytest.raises(UnavailableError, match=cause):
        fetch(name, tmp_path)


def test_a_file_here_is_not_taken_for_a_name_on_the_hub(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my/models").mkdir(parents=True)
    (tmp_path / "my/models/bard.gguf").touch()
    assert choice_from_name("my/models/bard.gguf").on_the_hub is None


def test_a_choice_is_fetched_in_the_background_and_then_plays(hub, settings_with):
    with closing(Models(settings_with())) as models:
        status = models.choose(ModelChoice(provider="gguf", name="https://huggingface.co/maker/one"))
        assert (status.name, status.state) == ("hf.co/maker/one", "downloading")
        assert (models.wait_until_ready().state, models.current().gateway.name) == ("ready", "model")


def test_model_use_saves_a_choice_only_once_it_is_fetched(hub, lanthorn, tmp_path, monkeypatch):
    monkeypatch.setenv("LANTHORN_CACHE", str(tmp_path / "cache"))
    with pytest.raises(UnavailableError, match="has no GGUF file"):
        lanthorn("model", "use", "hf.co/maker/weights")
    assert not (tmp_path / "home/model.json").exists()
    used = lanthorn("model", "use", "hf.co/maker/one")
    assert (used.stdout, "Downloading model.gguf" in used.stderr) == ("Playing guided with hf.co/maker/one.\n", True)
