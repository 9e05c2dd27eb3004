"""Importing this does once, for all the servers forked afterwards, the imports and the reading of the rules."""

import tempfile
from pathlib import Path

import uvicorn  # noqa: F401

import lanthorn.llm.providers.chat_completions
import lanthorn.llm.providers.endpoint_gateway  # noqa: F401
from lanthorn.api.app import create_app
from lanthorn.memory.mem0 import Mem0Memory
from lanthorn.operations.core.access import owner
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.play.adventures import create_demo
from lanthorn.settings import Settings
from tests.support.fakes.embedder import HashingEmbedder

create_app(None)
with tempfile.TemporaryDirectory() as home, Runtime(Settings(home=Path(home), database_url=None)) as runtime:
    create_demo(runtime, owner(runtime))
    runtime.recall.index = Mem0Memory(Path(home), HashingEmbedder())
