"""What docs/mcp.md promises, read from the page itself."""

import json
import re
from pathlib import Path

_TEXT = (Path(__file__).parents[2] / "docs" / "mcp.md").read_text(encoding="utf-8")
_TOOLS = (Path(__file__).parents[2] / "docs" / "reference" / "mcp_tools.md").read_text(encoding="utf-8")


def client_settings(transport, token):
    """The JSON block under that transport's heading, with a real token."""
    block = re.search(r"```json\n(.*?)```", _section(f"Connect over {transport}"), re.DOTALL)[1]
    return json.loads(block.replace("YOUR_TOKEN", token))["mcpServers"]["lanthorn"]


def tool_needs():
    """Each tool's needs. A need is a list of scopes, any one of which will do."""
    rows = re.findall(r"^\| `(\w+)` \|.*\| (.*) \|$", _TOOLS, re.MULTILINE)
    return {tool: [re.findall("`(.*?)`", need) for need in scopes.split(",")] for tool, scopes in rows}


def _section(heading):
    return _TEXT.split(f"\n## {heading}\n")[1].split("\n## ")[0]
