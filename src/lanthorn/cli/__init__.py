"""The `lanthorn` command. Each command imports what it needs when it runs, so that the quick ones stay quick."""

import sys

import click

from lanthorn import __version__
from lanthorn.cli.adventures import adventure
from lanthorn.cli.campaigns import demo, play
from lanthorn.cli.console import echo, sanitize_logs, use_utf8
from lanthorn.cli.coverage import coverage
from lanthorn.cli.export_import import export, import_
from lanthorn.cli.library import library
from lanthorn.cli.mcp import mcp
from lanthorn.cli.memories import memory, recap
from lanthorn.cli.models import model
from lanthorn.cli.reference import prepare, roll, rules, scenario
from lanthorn.cli.server import login, serve
from lanthorn.cli.tokens import token
from lanthorn.cli.verify_and_doctor import doctor, verify
from lanthorn.errors import LanthornError

_CAMPAIGN_COMMANDS = [play, demo, adventure, recap, memory, library, export, import_, verify]
_REFERENCE_COMMANDS = [roll, rules, scenario, coverage]
_SERVER_COMMANDS = [serve, login, token, mcp, model, prepare, doctor]


@click.group(commands=[*_CAMPAIGN_COMMANDS, *_REFERENCE_COMMANDS, *_SERVER_COMMANDS], invoke_without_command=True)
@click.version_option(__version__, message="lanthorn %(version)s")
@click.pass_context
def app(context: click.Context) -> None:
    """A self-hosted game master. With no command, it starts the game and opens it in the browser."""
    if context.invoked_subcommand is None:
        context.invoke(serve)


def main() -> None:
    """Run a command. An expected error is one sentence on standard error, and exit status 1."""
    use_utf8()
    sanitize_logs()
    try:
        app(prog_name="lanthorn")
    except LanthornError as error:
        echo(str(error), err=True)
        sys.exit(1)
