"""How long a whole 20th-level sheet takes to derive from its choices."""

import statistics
import time
from dataclasses import replace

from benchmarks.support.harness import report
from lanthorn.rules.dnd5e.characters.blueprints import finish_build
from lanthorn.rules.dnd5e.characters.quick_build import quick_build
from lanthorn.rules.dnd5e.characters.sheet_view import view_of
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.srd import SRD

RUNS = 200


def milliseconds(build: CharacterBuild) -> float:
    """One derivation of every number, part and roll, with no sheet cached."""
    sheet_of.cache_clear()
    build = replace(build)  # A copy has cached nothing either.
    started = time.process_time()
    view_of(build)
    return 1000 * (time.process_time() - started)


def main() -> None:
    """Measure and print."""
    builds = {class_id: finish_build(quick_build(class_id, level=20)) for class_id in SRD.classes}
    medians = sorted((statistics.median(milliseconds(build) for _ in range(RUNS)), it) for it, build in builds.items())
    (least, quickest), (most, slowest) = medians[0], medians[-1]
    report(f"The quickest level 20 sheet, a {quickest}'s", f"{least:.2f} ms", "")
    report(f"The slowest, a {slowest}'s", f"{most:.2f} ms", "target 2 ms", met=most < 2)


if __name__ == "__main__":
    main()
