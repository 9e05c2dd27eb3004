import threading
import time

import pytest

from lanthorn.embedding.minilm import MiniLM
from lanthorn.errors import UnavailableError

pytestmark = pytest.mark.integration


@pytest.mark.parametrize(("is_fetched", "is_waited_for"), [(True, True), (False, False)])
def test_closing_waits_for_an_embedder_that_is_loading_but_not_for_a_download(
    runtime, monkeypatch, is_fetched, is_waited_for
):
    """A process that exits while a thread is inside onnxruntime aborts."""
    began, ended, is_over = threading.Event(), threading.Event(), threading.Event()

    def load(*_):
        began.set()
        time.sleep(0.2) if is_fetched else is_over.wait()
        ended.set()
        raise UnavailableError("No embedder.")

    monkeypatch.setattr("lanthorn.operations.core.runtime._DOWNLOAD_WAIT_SECONDS", 0)
    monkeypatch.setattr(MiniLM, "is_fetched", lambda _: is_fetched)
    monkeypatch.setattr(MiniLM, "load", load)
    runtime.start(with_model=False)
    began.wait()

    runtime.close()

    assert ended.is_set() == is_waited_for
    is_over.set()
