"""What the MCP tools cost a client's model: their list, and each one's result in a crowded campaign."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from benchmarks.evenings import TOKENIZER
from benchmarks.support.harness import report
from lanthorn.mcp.catalog import TOOLS
from lanthorn.mcp.dm_tools import DM_TOOLS
from lanthorn.operations.core.access import authenticate
from lanthorn.settings import Settings
from tests.mcp.crowded import CrowdedTable, as_text, call
from tests.mcp.installation import Installation

BOUND = 5_000
DM_BOUND = 9_000
HEAVIEST_SHOWN = 8
GAMES = {
    "the bundled adventure": {},
    "a level 20 wizard": {"premise": "A heist on a glacier.", "class_id": "wizard", "level": 20},
}


def report_dm_tools(installation: Installation, count: Callable[[object], int]) -> None:
    """Print the size of `--tools dm`, alone and with the briefing of a new game."""
    runtime = installation.runtime
    caller = authenticate(runtime, installation.token())
    tools = count([it.listing.model_dump(mode="json", by_alias=True, exclude_none=True) for it in DM_TOOLS.values()])
    report(f"The DM's {len(DM_TOOLS)} tools", f"{tools:,} tokens", "")
    for name, game in GAMES.items():
        both = tools + count(DM_TOOLS["start_game"].call(runtime, caller, game))
        report(f"  with the briefing for {name}", f"{both:,} tokens", f"target {DM_BOUND:,}", met=both < DM_BOUND)


def main() -> None:
    """Measure and print."""
    tokenizer = Tokenizer.from_file(hf_hub_download(TOKENIZER, "tokenizer.json")).compile()

    def count(document: object) -> int:
        return len(tokenizer.encode(as_text(document)).ids)

    listed = [tool.listing.model_dump(mode="json", by_alias=True, exclude_none=True) for tool in TOOLS.values()]
    prompted = [{part: tool[part] for part in ("name", "description", "inputSchema")} for tool in listed]
    report(f"{len(listed)} tools' names, descriptions and input schemas", f"{count(prompted):,} tokens", "")
    report("  with their output schemas and annotations", f"{count(listed):,} tokens", "")
    sizes = {}
    with TemporaryDirectory() as folder:
        installation = Installation(Path(folder) / "home", Settings.from_environment().cache)
        report_dm_tools(installation, count)
        for tool, arguments, result in CrowdedTable(installation, Path(folder)).every_result():
            sizes[tool] = count(result), count(call(installation.runtime, tool, **arguments, show="all"))
        installation.runtime.close()
    largest, tool = max((default, tool) for tool, (default, _) in sizes.items())
    report(f"The largest default result ({tool})", f"{largest:,} tokens", f"target {BOUND:,}", met=largest <= BOUND)
    report("Results that are over the target whole", str(sum(whole > BOUND for _, whole in sizes.values())), "")
    for tool in sorted(sizes, key=lambda name: -sizes[name][1])[:HEAVIEST_SHOWN]:
        report(f"  {tool}", "{:,} tokens, and {:,} whole".format(*sizes[tool]), "")


if __name__ == "__main__":
    main()
