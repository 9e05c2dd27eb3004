"""An AI client as the DM. It has the tools, the briefing and the narration check of `freeform`, over MCP."""
