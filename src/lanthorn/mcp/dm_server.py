"""The server for `--tools dm`, with the prompt that starts or resumes a game."""

import asyncio
import json
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from mcp import MCPError, types
from mcp.server import Server

from lanthorn.auth.caller import Caller
from lanthorn.mcp.dm_tools import DM_TOOLS
from lanthorn.mcp.server import Context, as_result, call_named, new_server, tool_error
from lanthorn.operations.core.runtime import Runtime

INSTRUCTIONS = """\
These tools make you the Dungeon Master of a tabletop game, whose dice, rules and memory Lanthorn keeps. To play, call \
`start_game`, or `list_games` and `resume_game`, and follow the `how_to_run` that comes back.\
"""
WAIT_SECONDS = 40.0
"""How long `wait_for_players` waits. Many clients give up on a call after a minute."""

_POLL_SECONDS = 1.0
_NOBODY_CAME = "Nobody has written. Wait again, but after five waits in a row stop and tell the player to say when."
_PLAY = types.Prompt(
    name="play",
    title="Play with Lanthorn",
    description="Start or resume a game, with this AI as the Dungeon Master.",
    arguments=[
        types.PromptArgument(name="game", description="The title of a game to resume."),
        types.PromptArgument(name="premise", description="What a new story is about, and whom you want to play."),
    ],
)
_ASK = (
    "Call `list_games`, and ask me whether I want to resume one of them, play the bundled adventure, or begin a story "
    "from a premise of my own with a hero of my choice. Then call `resume_game` or `start_game`."
)


def create_dm_server(runtime: Runtime, caller_of: Callable[[Context], Caller]) -> Server[Any]:
    """Serve the DM's tools. One token's calls run in the order of their arrival, though a client sends them at once."""
    queues = defaultdict[str | None, asyncio.Lock](asyncio.Lock)

    async def call_tool(context: Context, params: types.CallToolRequestParams) -> types.CallToolResult:
        def call() -> dict[str, Any]:
            return call_named(DM_TOOLS, runtime, caller_of(context), params)

        deadline = time.monotonic() + WAIT_SECONDS
        while True:
            async with queues[context.request.headers.get("authorization") if context.request else None]:
                result = await asyncio.to_thread(as_result, call)
            if "refused" in (answer := result.structured_content or {}):
                return tool_error(answer.pop("refused"), answer.pop("error"), **answer)
            if params.name != "wait_for_players" or answer or result.is_error:
                return result
            if time.monotonic() >= deadline:
                return as_result(lambda: {"next": _NOBODY_CAME})
            await asyncio.sleep(_POLL_SECONDS)

    async def list_prompts(_context: Context, _params: types.PaginatedRequestParams | None) -> types.ListPromptsResult:
        return types.ListPromptsResult(prompts=[_PLAY])

    async def get_prompt(_context: Context, params: types.GetPromptRequestParams) -> types.GetPromptResult:
        if params.name != _PLAY.name:
            raise MCPError(types.INVALID_PARAMS, f"There is no prompt {params.name[:60]!r}. The only one is 'play'.")
        content = types.TextContent(type="text", text=_play_prompt(params.arguments or {}))
        return types.GetPromptResult(messages=[types.PromptMessage(role="user", content=content)])

    handlers = {"on_call_tool": call_tool, "on_list_prompts": list_prompts, "on_get_prompt": get_prompt}
    return new_server(DM_TOOLS, INSTRUCTIONS, caller_of, **handlers)


def _play_prompt(arguments: dict[str, str]) -> str:
    game, premise = (arguments.get(name, "").strip() for name in ("game", "premise"))
    if game:
        step = f"Call `list_games`, and then `resume_game` for my game {json.dumps(game, ensure_ascii=False)}."
    elif premise:
        step = f"Call `start_game` with this premise, and any hero in it: {json.dumps(premise, ensure_ascii=False)}."
    else:
        step = _ASK
    return f"Be my Dungeon Master, with Lanthorn's tools. {step} From then on, follow the `how_to_run` that comes back."
