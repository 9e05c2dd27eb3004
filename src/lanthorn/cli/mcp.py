"""`lanthorn mcp`: the MCP server on standard input and output."""

import json
import signal

import click

from lanthorn.cli.console import echo, open_as_owner, open_runtime


@click.command()
@click.option(
    "--tools",
    type=click.Choice(["all", "dm"]),
    default="all",
    show_default=True,
    help="With dm, only the tools that make the client the Dungeon Master.",
)
@click.option("--print-config", is_flag=True, help="With --tools dm, print the client's settings with a new token.")
def mcp(tools: str, print_config: bool) -> None:
    """Serve MCP on standard input and output, with the rights of LANTHORN_TOKEN."""
    if print_config:
        if tools != "dm":
            raise click.UsageError("--print-config goes with --tools dm.")
        _print_configuration()
        return
    import asyncio

    from lanthorn.mcp.stdio import serve_stdio

    # A thread is always blocked on standard input, so a KeyboardInterrupt would wait for the next line.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with open_runtime() as runtime:
        asyncio.run(serve_stdio(runtime, as_dm=tools == "dm"))


def _print_configuration() -> None:
    from lanthorn.operations.client_dm.configuration import configure_client

    with open_as_owner() as (runtime, caller):
        echo(json.dumps({"mcpServers": {"lanthorn": configure_client(runtime, caller).model_dump()}}, indent=2))
