"""How long `lanthorn roll` and the server take to start, beside a bare interpreter."""

import statistics
import subprocess
import sys
import time

from benchmarks.support.harness import LANTHORN, report, scratch_environment, serving


def seconds_to_run(*command: str) -> float:
    """The median of 20 runs."""
    samples = []
    for _ in range(20):
        started = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        samples.append(time.perf_counter() - started)
    return statistics.median(samples)


def seconds_to_serve(environment: dict[str, str]) -> float:
    """From launch to the first answer of `/health`."""
    started = time.perf_counter()
    with serving(environment):
        return time.perf_counter() - started


def main() -> None:
    """Measure and print."""
    bare, roll = seconds_to_run(sys.executable, "-c", "pass"), seconds_to_run(LANTHORN, "roll", "1d20+5")
    beside = f"target 0.3 s; {roll / bare:.1f} times an empty Python's {bare:.3f} s"
    report("lanthorn roll", f"{roll:.2f} s", beside, met=roll < 0.3)
    first, later = [], []
    for _ in range(5):
        with scratch_environment() as environment:
            first.append(seconds_to_serve(environment))
            later.append(seconds_to_serve(environment))
    for what, times in (("first start (migrates and seeds the demo)", first), ("later starts", later)):
        median = statistics.median(times)
        report(f"Server, {what}", f"{median:.2f} s", f"target 3 s; {median / bare:.0f} empty Pythons", met=median < 3)


if __name__ == "__main__":
    main()
