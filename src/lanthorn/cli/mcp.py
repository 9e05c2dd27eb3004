"""`lanthorn mcp`: the MCP server on standard input and output."""

import signal

import click

from lanthorn.cli.console import open_runtime


@click.command()
def mcp() -> None:
    """Serve MCP on standard input and output, with the rights of LANTHORN_TOKEN."""
    import asyncio

    from lanthorn.mcp.stdio import serve_stdio

    # A thread is always blocked on standard input, so a KeyboardInterrupt would wait for the next line.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with open_runtime() as runtime:
        asyncio.run(serve_stdio(runtime))
