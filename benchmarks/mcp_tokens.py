"""What the MCP tools cost a client's model: their list, and each one's result in a crowded campaign."""

from pathlib import Path
from tempfile import TemporaryDirectory

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from benchmarks.evenings import TOKENIZER
from benchmarks.support.harness import report
from lanthorn.mcp.catalog import TOOLS
from lanthorn.settings import Settings
from tests.mcp.crowded import CrowdedTable, as_text, call
from tests.mcp.installation import Installation

BOUND = 5_000
HEAVIEST_SHOWN = 8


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
