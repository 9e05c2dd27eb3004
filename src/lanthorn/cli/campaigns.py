"""`lanthorn demo` and `lanthorn play`."""

from typing import TYPE_CHECKING

import click

from lanthorn.cli.console import echo, json_flag, open_runtime, print_json

if TYPE_CHECKING:
    from lanthorn.operations.adventures import Seeded
    from lanthorn.operations.exporting import Imported


@click.command()
@json_flag
def demo(as_json: bool) -> None:
    """Create a new campaign with the demo's hero and opening scene."""
    from lanthorn.operations.access import owner
    from lanthorn.operations.adventures import create_demo

    with open_runtime() as runtime:
        print_seeded(create_demo(runtime, owner(runtime)), as_json=as_json)


def print_seeded(seeded: "Seeded | Imported", *, as_json: bool) -> None:
    """Say which campaign was made, and for a person how to play it."""
    print_json(seeded.model_dump())
    if not as_json:
        echo(f"Play it with: lanthorn play {seeded.campaign_id}", err=True)


@click.command()
@click.argument("campaign", required=False)
def play(campaign: str | None) -> None:
    """Play in the terminal, from the keyboard or from piped lines.

    CAMPAIGN is an id or a title, and the default is the last played.
    """
    from lanthorn.cli.terminal import Terminal, choose_campaign
    from lanthorn.operations.access import owner

    with open_runtime() as runtime:
        caller = owner(runtime)
        chosen = choose_campaign(runtime, caller, campaign)
        runtime.start()
        Terminal(runtime, caller, chosen).play()
