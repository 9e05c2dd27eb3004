"""`lanthorn demo` and `lanthorn play`."""

from typing import TYPE_CHECKING

import click

from lanthorn.cli.console import echo, json_flag, open_as_owner, open_campaign, print_json, warn_of_missing_packages

if TYPE_CHECKING:
    from lanthorn.operations.campaigns.export_import import Imported
    from lanthorn.operations.play.adventures import StartedCampaign


@click.command()
@json_flag
def demo(as_json: bool) -> None:
    """Create a new campaign with the demo's hero and opening scene."""
    from lanthorn.operations.play.adventures import create_demo

    with open_as_owner() as (runtime, caller):
        print_new_campaign(create_demo(runtime, caller), as_json=as_json)


def print_new_campaign(created: "StartedCampaign | Imported", *, as_json: bool) -> None:
    """Print which campaign was created and, unless the output is JSON, how to play it."""
    print_json(created.model_dump())
    if not as_json:
        echo(f"Play it with: lanthorn play {created.campaign_id}", err=True)


@click.command()
@click.argument("campaign", required=False)
def play(campaign: str | None) -> None:
    """Play in the terminal, from the keyboard or from piped lines.

    CAMPAIGN is an id or a title, and the default is the last played.
    """
    from lanthorn.cli.terminal import Terminal

    with open_campaign(campaign) as (runtime, caller, chosen):
        warn_of_missing_packages()
        runtime.start()
        Terminal(runtime, caller, chosen).play()
