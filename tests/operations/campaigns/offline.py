"""What a test changes in a process of Lanthorn's that it starts."""

from lanthorn.embedding.minilm import MiniLM
from lanthorn.storage.play import leases
from tests.support.fakes.embedder import HashingEmbedder


def hurry():
    """Use an embedder that needs no download, and wait less long for a dead process's lease."""
    MiniLM.load = lambda *_: HashingEmbedder()
    leases._LIFE_SECONDS = 1
