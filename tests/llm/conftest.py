"""A checkpoint so small that it converts and loads in a moment. Its weights are random."""

import json
import shutil

import numpy as np
import pytest
from gguf.vocab import bytes_to_unicode

from lanthorn.llm import built_in
from lanthorn.llm.conversion import convert
from lanthorn.settings import Settings

HOSTED = ("openai", "anthropic", "gemini", "openrouter")
WIDTH = 64
SPECIAL = ["<|endoftext|>", "<|im_start|>", "<|im_end|>"]
TOKENS = [*SPECIAL, *bytes_to_unicode().values(), "ab"]
CONFIG = {
    "model_type": "llama",
    "num_hidden_layers": 1,
    "max_position_embeddings": 8192,
    "hidden_size": WIDTH,
    "intermediate_size": WIDTH,
    "num_attention_heads": 2,
    "num_key_value_heads": 2,
    "rms_norm_eps": 1e-5,
    "rope_theta": 10000,
    "vocab_size": len(TOKENS),
    "bos_token_id": 1,
    "eos_token_id": 2,
}
TEMPLATE = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
MATRICES = [f"self_attn.{part}_proj" for part in "qkvo"] + [f"mlp.{part}_proj" for part in ("gate", "up", "down")]
SHAPES = {
    "embed_tokens": (len(TOKENS), WIDTH),
    "norm": (WIDTH,),
    "layers.0.input_layernorm": (WIDTH,),
    "layers.0.post_attention_layernorm": (WIDTH,),
    **{f"layers.0.{name}": (WIDTH, WIDTH) for name in MATRICES},
}


@pytest.fixture(scope="session")
def weights():
    """Multiples of 1/64, which bfloat16 holds exactly."""
    random = np.random.default_rng(7)
    return {name: (random.integers(-32, 33, shape) / 64).astype("<f4") for name, shape in SHAPES.items()}


@pytest.fixture(scope="session")
def checkpoint(tmp_path_factory, weights):
    folder = tmp_path_factory.mktemp("checkpoint")
    tokenizer = {
        "model": {"vocab": {token: number for number, token in enumerate(TOKENS)}, "merges": [["a", "b"]]},
        "added_tokens": [{"content": token, "special": True} for token in SPECIAL],
    }
    (folder / "config.json").write_text(json.dumps(CONFIG))
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    (folder / "tokenizer_config.json").write_text(json.dumps({"chat_template": TEMPLATE}))
    (folder / "model.safetensors").write_bytes(as_safetensors(weights))
    return folder


def as_safetensors(weights):
    index, data = {}, b""
    for name, values in weights.items():
        start = len(data)
        data += (values.view("<u4") >> 16).astype("<u2").tobytes()
        index[f"model.{name}.weight"] = {"dtype": "BF16", "shape": values.shape, "data_offsets": [start, len(data)]}
    header = json.dumps(index).encode()
    return len(header).to_bytes(8, "little") + header + data


@pytest.fixture(scope="session")
def tiny_gguf(tmp_path_factory, checkpoint):
    path = tmp_path_factory.mktemp("gguf") / "tiny.gguf"
    convert(checkpoint, path, "Q8_0", lambda *report: None)
    return path


@pytest.fixture(scope="session")
def tiny_gguf_with_tools(tmp_path_factory, checkpoint):
    folder = shutil.copytree(checkpoint, tmp_path_factory.mktemp("tools") / "checkpoint")
    template = "{% for tool in tools or [] %}{{ tool.function.name }}\n{% endfor %}" + TEMPLATE
    (folder / "tokenizer_config.json").write_text(json.dumps({"chat_template": template}))
    convert(folder, folder / "tiny.gguf", "Q8_0", lambda *report: None)
    return folder / "tiny.gguf"


@pytest.fixture
def hub(monkeypatch, checkpoint):
    """Hands out the tiny checkpoint in place of any download. `on_weights` runs half way through the weights."""

    class Hub:
        def __init__(self):
            self.files = {path.name: path.read_bytes() for path in checkpoint.iterdir()}
            self.fetched = []
            self.on_weights = lambda: None

        def fetch(self, repo, filename, *, revision, cache, progress=None):
            self.fetched.append(filename)
            if progress:
                progress(filename, 1, 2)
                self.on_weights()
                progress(filename, 2, 2)
            path = built_in.download_folder(repo, revision=revision, cache=cache) / filename
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(self.files[filename])
            return path

    hub = Hub()
    monkeypatch.setattr(built_in, "fetch", hub.fetch)
    return hub


@pytest.fixture
def settings_with(tmp_path):
    """Makes settings in which the real environment has no say about the model."""
    unset = dict.fromkeys(["model", "mode", "openai_base_url", *(f"{it}_api_key" for it in HOSTED)])
    usual = {"home": tmp_path / "home", "cache": tmp_path / "cache", "local_model": "maker/tiny", **unset}
    return lambda **given: Settings.model_validate(usual | given)


@pytest.fixture(autouse=True)
def no_ambient_endpoint(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
