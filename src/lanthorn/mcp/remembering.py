"""The tools for memories and recaps. Correcting either is left to a person."""

from lanthorn.mcp.tool import Tool
from lanthorn.operations.memory import memories, recaps

REMEMBERING = (
    Tool(
        "list_memories",
        memories.list_memories,
        "reads",
        "List what a campaign remembers from its turns, or with a `query` what bears on it, the best first.",
    ),
    Tool(
        "get_previously",
        recaps.get_previously,
        "reads",
        "Read the story so far in brief, with the open quests. It holds no secret, so it can be read to the players.",
    ),
    Tool(
        "make_recap",
        recaps.make_recap,
        "adds",
        "Recap a session: its lasting `facts`, each with its source, and a `text` for the players that holds no "
        "secret. Set `use_model` to false to spend none of Lanthorn's own model tokens.",
    ),
    Tool("list_recaps", recaps.list_recaps, "reads", "List a session's recaps, the latest first, with their notes."),
)
