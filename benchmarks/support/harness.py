"""What the benchmarks share: a throwaway server, and how figures are summed up."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import httpx2

LANTHORN = str(Path(sys.executable).with_name("lanthorn"))
MET, MISSED = "met", "MISSED"


@contextmanager
def scratch_environment(**settings: str) -> Iterator[dict[str, str]]:
    """An environment with an empty data folder, the usual cache, and no model unless one is given."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("LANTHORN_", "OPENAI_")) or "CACHE" in k}
    with tempfile.TemporaryDirectory() as home:
        yield {**inherited, "LANTHORN_HOME": home, "LANTHORN_MODEL": "none", "LANTHORN_RATE_LIMIT": "off", **settings}


class Served(httpx2.Client):
    """A client that knows its server's process."""

    pid: int


@contextmanager
def serving(environment: dict[str, str]) -> Iterator[Served]:
    """A signed-in client of a real server, from the moment that it first answers."""
    command = [LANTHORN, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            with signed_in(server.stdout or (), server.pid) as client:
                yield client
        finally:
            server.terminate()


@contextmanager
def signed_in(output: Iterable[str], pid: int) -> Iterator[Served]:
    """A client that has opened the link that a server prints, and keeps its cookie."""
    link = next(found for line in output if (found := re.search(r"(http\S+)/\?token=(\S+)", line)))
    unlimited = httpx2.Limits(max_connections=None)
    with Served(base_url=f"{link[1]}/api", timeout=300, trust_env=False, limits=unlimited) as client:
        client.pid = pid
        client.get(link[0])
        client.get("/health").raise_for_status()
        yield client


def p95(samples: Sequence[float]) -> float:
    """The 95th percentile."""
    return statistics.quantiles(samples, n=20, method="inclusive")[-1]


def report(what: str, figure: str, beside: str, *, met: bool | None = None) -> None:
    """Print one line of results: the figure, its peer or target, and whether a target is met."""
    verdict = "" if met is None else MET if met else MISSED
    print(f"{verdict:<7}{what:<56}{figure:<34}{beside}", flush=True)
