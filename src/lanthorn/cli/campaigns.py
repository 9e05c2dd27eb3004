"""`lanthorn demo` and `lanthorn play`."""

from typing import TYPE_CHECKING

import click

from lanthorn.cli.console import echo, json_flag, open_runtime, print_json

if TYPE_CHECKING:
    from lanthorn.operations.campaigns.export_import import Imported
    from lanthorn.operations.play.adventures import StartedCampaign


@click.command()
@json_flag
def demo(as_json: bool) -> None:
    """Create a new campaign with the demo's hero and opening scene."""
    from lanthorn.operations.core.access import owner
    from lanthorn.operations.play.adventures import create_demo

    with open_runtime() as runtime:
        print_new_campaign(create_demo(runtime, owner(runtime)), as_json=as_json)


def print_new_campaign(seeded: "StartedCampaign | Imported", *, as_json: bool) -> None:
    """Print which campaign was created and, unless the output is JSON, how to play it."""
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
    from lanthorn.operations.core.access import owner

    with open_runtime() as runtime:
        caller = owner(runtime)
        chosen = choose_campaign(runtime, caller, campaign)
        runtime.start()
        Terminal(runtime, caller, chosen).play()
