"""MCP on standard input and output. The transport carries no token, so the environment does."""

from mcp.server.stdio import stdio_server

from lanthorn.auth.caller import Caller
from lanthorn.errors import UnauthenticatedError
from lanthorn.mcp.dm_server import create_dm_server
from lanthorn.mcp.server import create_server
from lanthorn.operations.client_dm.open_turns import DM_SCOPES
from lanthorn.operations.core.access import admit
from lanthorn.operations.core.runtime import Runtime


async def serve_stdio(runtime: Runtime, *, as_dm: bool) -> None:
    """Serve one client until it closes standard input. Without a good token, nothing is served."""
    _caller(runtime).require(*(DM_SCOPES if as_dm else ()))
    server = (create_dm_server if as_dm else create_server)(runtime, lambda _context: _caller(runtime))
    async with stdio_server() as (incoming, outgoing):
        # Only in here is whatever a library prints while it loads kept out of the protocol.
        runtime.start(with_model=False)
        await server.run(incoming, outgoing, server.create_initialization_options())


def _caller(runtime: Runtime) -> Caller:
    token = runtime.settings.token
    try:
        return admit(runtime, token.get_secret_value().strip() if token else None)
    except UnauthenticatedError as error:
        fault = f"is revoked, or unknown in {runtime.settings.home}" if token else "is not set"
        raise UnauthenticatedError(
            f"LANTHORN_TOKEN {fault}. Make a token with `lanthorn token create --role gm`, "
            "and set LANTHORN_TOKEN to it in the MCP client's settings."
        ) from error
