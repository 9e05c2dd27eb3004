import subprocess
import sys

import httpx2
import pytest

from lanthorn.errors import ModelError, UnavailableError
from lanthorn.llm import llama
from lanthorn.llm.gateway import Message, Request
from lanthorn.llm.local_gateway import LocalGateway
from lanthorn.llm.replies import parse_json_reply

pytestmark = pytest.mark.integration

EXIT_IN_MID_REPLY = """
import sys
from pathlib import Path
from lanthorn.llm.gateway import Message, Request
from lanthorn.llm.local_gateway import LocalGateway

gateway = LocalGateway(Path(sys.argv[1]), "tiny", context=8192, timeout=30)
endless = {"type": "array", "items": {"type": "boolean"}, "minItems": 900}
pieces = gateway.stream(Request(messages=(Message("user", "Go on."),), max_tokens=8000, schema=endless))
next(pieces)
"""


@pytest.fixture
def gateway(tiny_gguf):
    gateway = LocalGateway(tiny_gguf, "tiny", context=512, timeout=30)
    yield gateway
    gateway.close()


def request(words="Choose.", **options):
    return Request(messages=(Message("user", words),), max_tokens=300, temperature=0, **options)


def test_a_schema_binds_even_a_model_of_random_weights(gateway):
    schema = {
        "type": "object",
        "properties": {"go": {"enum": ["north"]}},
        "required": ["go"],
        "additionalProperties": False,
    }
    *pieces, finish = gateway.stream(request(schema=schema))
    assert parse_json_reply("".join(pieces)) == {"go": "north"}
    assert finish.usage.completion_tokens > 0


def test_a_prompt_too_long_for_the_model_says_so(gateway):
    assert gateway.window == 512
    with pytest.raises(ModelError, match=r"LANTHORN_CONTEXT_TOKENS.*context size"):
        list(gateway.stream(request("word " * 500)))


def test_closing_the_model_breaks_off_a_reply_under_way(tiny_gguf):
    gateway = LocalGateway(tiny_gguf, "tiny", context=8192, timeout=30)
    endless = {"type": "array", "items": {"type": "boolean"}, "minItems": 900}
    pieces = gateway.stream(Request(messages=(Message("user", "Go on."),), max_tokens=8000, schema=endless))
    next(pieces)
    gateway.close()
    with pytest.raises(ModelError, match="broke off"):
        list(pieces)


def test_a_model_whose_template_has_no_place_for_tools_does_not_call_them(gateway):
    assert not gateway.calls_tools


def test_a_closed_model_says_so(gateway):
    gateway.close()
    with pytest.raises(ModelError, match="unloaded"):
        list(gateway.stream(request()))


@pytest.fixture
def server(tiny_gguf):
    running = llama.serve(tiny_gguf, 1024, "key")
    with httpx2.Client(base_url=running.listening_address, trust_env=False, timeout=30) as client:
        yield client


def test_the_server_is_on_loopback_behind_its_key_with_no_web_page(server):
    assert server.base_url.host == "127.0.0.1"
    assert server.post("/v1/chat/completions", json={}).status_code == 401
    assert server.get("/", headers={"Authorization": "Bearer key"}).status_code == 404


def test_two_prefixes_used_in_turn_both_stay_cached(server):
    def cached_tokens(prefix, words):
        messages = [{"role": "system", "content": prefix * 30}, {"role": "user", "content": words}]
        body = {"messages": messages, "max_tokens": 1}
        answer = server.post("/v1/chat/completions", json=body, headers={"Authorization": "Bearer key"}).json()
        return answer["usage"]["prompt_tokens_details"]["cached_tokens"]

    counts = [cached_tokens(prefix, words) for words in ("one", "two") for prefix in ("Match it. ", "Retell it.")]
    assert [count >= 300 for count in counts] == [False, False, True, True]


@pytest.mark.parametrize("load", [llama.check_loadable, lambda path, context: llama.serve(path, context, "key")])
def test_a_truncated_file_is_an_error_and_not_a_crash(tiny_gguf, tmp_path, load):
    path = tmp_path / "half.gguf"
    path.write_bytes(tiny_gguf.read_bytes()[:20_000])
    with pytest.raises(UnavailableError, match="damaged"):
        load(path, 512)


def test_a_process_exits_cleanly_and_silently_in_mid_reply(tiny_gguf):
    ended = subprocess.run([sys.executable, "-c", EXIT_IN_MID_REPLY, tiny_gguf], capture_output=True, timeout=60)
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, b"", b"")


@pytest.mark.parametrize(("cores", "threads"), [(1, (1, 1)), (2, (2, 1)), (8, (8, 4)), (64, (8, 8))])
def test_writing_leaves_cores_free(cores, threads):
    assert llama.thread_counts(cores) == threads
