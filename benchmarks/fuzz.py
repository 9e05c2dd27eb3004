"""Feed the five parsers changed copies of valid input, and count what is neither refused cleanly nor fit to use.

    python -m benchmarks.fuzz [FIRST_CASE [PARSER ...]]

Cases are numbered, and the same number is the same case. The tests run the first few.
"""

import sys
import tempfile
import time
import traceback
from pathlib import Path

from fastapi.testclient import TestClient

from benchmarks.support.harness import report
from lanthorn.api.app import create_app
from lanthorn.operations.core.access import create_token
from lanthorn.operations.core.runtime import Runtime
from lanthorn.settings import Settings
from tests.fuzzing.targets import run_case

CASES = {"dice": 50_000, "formula": 20_000, "scenario": 10_000, "adventure": 1_000, "campaign_file": 500}


def fuzz(name: str, numbers: range, client: TestClient) -> None:
    """Report on one parser, with the first case of each fault."""
    faults, accepted, slowest = dict[str, str](), 0, (0.0, 0)
    for number in numbers:
        started = time.process_time()
        try:
            accepted += run_case(name, number, client)
        except Exception as error:  # Any other is what is being looked for.
            frame = traceback.extract_tb(error.__traceback__)[-1]
            faults.setdefault(f"{Path(frame.filename).name}:{frame.lineno}", f"case {number}, {error!r:.200}")
        slowest = max(slowest, (time.process_time() - started, number))
    figure = f"{len(faults)} in {len(numbers):,}, {accepted:,} accepted"
    beside = f"target: 0. The slowest, case {slowest[1]}, took {slowest[0]:.1f} s"
    report(f"Faults in fuzzing the {name.replace('_', ' ')} parser", figure, beside, met=not faults)
    for place, fault in faults.items():
        print(f"{'':7}{place}: {fault}")


def main() -> None:
    """Print the figures."""
    first, names = int(sys.argv[1]) if sys.argv[1:] else 0, sys.argv[2:] or CASES
    with tempfile.TemporaryDirectory() as home:
        settings = Settings(home=Path(home), database_url=None, model="none", rate_limit="off")
        with Runtime(settings) as runtime:
            headers = {"Authorization": f"Bearer {create_token(runtime, 'gm')}"}
            client = TestClient(create_app(runtime), base_url="http://127.0.0.1", headers=headers)
            for name in names:
                fuzz(name, range(first, first + CASES[name]), client)


if __name__ == "__main__":
    main()
