"""Loading a GGUF file into llama.cpp. Run as a program, this loads one and exits, to show that it can be done."""

import os
import stat
import subprocess
import sys
from pathlib import Path
from typing import Any

from lanthorn.errors import UnavailableError
from lanthorn.optional_packages import LLAMA_CPP

_MOST_THREADS = 8  # past this, memory bandwidth is the limit
_PROMPT_CACHE_MIB = 512
_BATCH_TOKENS = 64  # a hang-up is noticed only between batches


def check_gguf(path: Path) -> None:
    """Raise `UnavailableError` unless the file can be read and begins as GGUF does."""
    try:
        magic = _first_bytes(path)
    except OSError as error:
        message = f"The model file {path} cannot be read: {error.strerror}."
        raise UnavailableError(message, code="bad_model_file") from error
    if magic != b"GGUF":
        raise UnavailableError(f"{path} is not a GGUF file.", code="bad_model_file")


def check_loadable(path: Path, context: int) -> None:
    """Load the file in a child process first, because llama.cpp meets some faults by aborting the process."""
    check_gguf(path)
    command = [sys.executable, "-P", "-m", __name__, str(path), str(context)]
    if status := subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False).returncode:  # noqa: S603
        if status == 1:  # It raised and did not crash, so it is safe to see here whether the library is to blame.
            LLAMA_CPP.load()
        raise _cannot_load(path)


def serve(path: Path, context: int, key: str) -> Any:
    """Start a server on a free loopback port. It runs until the last reference to it is dropped."""
    check_gguf(path)
    xllamacpp = LLAMA_CPP.load()
    _read_ahead(path)
    try:
        return xllamacpp.Server(_configure(xllamacpp.CommonParams(), path, context, key))
    except RuntimeError as error:
        raise _cannot_load(path) from error


def thread_counts(cores: int) -> tuple[int, int]:
    """Return the threads for prompt processing and for generation, where one busy core stalls them all."""
    return min(cores, _MOST_THREADS), max(1, min(cores // 2, _MOST_THREADS))


def _first_bytes(path: Path) -> bytes:
    if not stat.S_ISREG(path.stat().st_mode):  # opening a pipe would wait for ever
        return b""
    with path.open("rb") as file:
        return file.read(4)


def _configure(params: Any, path: Path, context: int, key: str) -> Any:
    params.model.path = str(path)
    params.hostnames = ["127.0.0.1"]
    params.api_keys = [key]
    params.ui = params.endpoint_slots = params.warmup = False
    params.verbosity = -1
    params.n_ctx = context
    params.n_batch = params.n_ubatch = _BATCH_TOKENS
    params.cpuparams_batch.n_threads, params.cpuparams.n_threads = thread_counts(_usable_cores())
    # When a prompt with another prefix arrives, the one slot parks its state in this cache and later takes it back.
    params.n_parallel = 1
    params.cache_prompt = True
    params.cache_ram_mib = _PROMPT_CACHE_MIB
    return params


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _read_ahead(path: Path) -> None:
    """Bring the file into the page cache. Loading holds the GIL, so no thread runs while it waits for the disk."""
    with path.open("rb", buffering=0) as file:
        block = bytearray(1 << 22)
        while file.readinto(block):
            pass


def _cannot_load(path: Path) -> UnavailableError:
    return UnavailableError(
        f"The model file {path} could not be loaded. It is damaged, of a kind that llama.cpp does not know, or too "
        "large for this machine's memory. Delete it and fetch it again, or choose another model.",
        code="bad_model_file",
    )


if __name__ == "__main__":
    _loaded = serve(Path(sys.argv[1]), int(sys.argv[2]), os.urandom(16).hex())
    os._exit(0)  # Dropping a server before its thread has begun to listen for that can block for ever.
