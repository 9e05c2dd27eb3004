"""The all-MiniLM-L6-v2 sentence embedder, quantized, on one thread of this machine."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from lanthorn.downloads import Progress, download_folder, fetch
from lanthorn.errors import UnavailableError
from lanthorn.optional_packages import ONNX_RUNTIME

REPO = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
DIMENSIONS = 384

_FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
_MAX_TOKENS = 256  # what the model was published for, though its tokenizer file says 128


class MiniLM:
    """An `Embedder` that needs the network only for its first load."""

    def __init__(self, tokenizer: Any, session: Any) -> None:
        self._tokenizer = tokenizer
        self._session = session

    @staticmethod
    def is_fetched(cache: Path) -> bool:
        """Whether `load` would need no network."""
        return all((download_folder(REPO, revision=REVISION, cache=cache) / name).is_file() for name in _FILES)

    @classmethod
    def load(cls, cache: Path, progress: Progress | None = None) -> Self:
        """Open the model, downloading its 24 MB if the cache lacks them. Raises `UnavailableError`."""
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read as the library is imported
        onnxruntime = ONNX_RUNTIME.load()
        tokenizer, model = (fetch(REPO, name, revision=REVISION, cache=cache, progress=progress) for name in _FILES)
        try:
            return cls(_open_tokenizer(tokenizer), _open_session(onnxruntime, model))
        except Exception as error:  # neither library has a base class for its errors
            raise UnavailableError(
                f"The embedding model cannot be opened. If its files are damaged, delete {tokenizer.parent}."
            ) from error

    @property
    def name(self) -> str:
        """The model and its revision."""
        return f"{REPO}@{REVISION}"

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One unit vector for each text. What lies past about 200 words is not read."""
        # The model quantizes over a whole batch, so in a batch a text's vector would depend on its neighbours.
        return np.array([self._embed_one(text) for text in texts], dtype=np.float32).reshape(-1, DIMENSIONS)

    def _embed_one(self, text: str) -> NDArray[np.float32]:
        encodable = text.encode(errors="replace").decode()  # JSON can carry half of a surrogate pair
        ids = np.array([self._tokenizer.encode(encodable).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: NDArray[np.float32] = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


def _open_tokenizer(path: Path) -> Any:
    from tokenizers import Tokenizer, Truncation

    tokenizer = Tokenizer.from_file(str(path))
    tokenizer.truncation = Truncation(_MAX_TOKENS)
    tokenizer.padding = None
    return tokenizer.compile()


def _open_session(onnxruntime: Any, path: Path) -> Any:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
