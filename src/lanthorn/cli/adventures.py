"""`lanthorn adventure`: checking a file, and starting a solo game."""

import sys
from dataclasses import asdict
from pathlib import Path

import click

from lanthorn.cli.campaigns import print_new_campaign
from lanthorn.cli.console import echo, json_flag, open_as_owner, print_json

_A_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.group()
def adventure() -> None:
    """Check an adventure, or start one."""


@adventure.command()
@click.argument("file", type=_A_FILE)
@json_flag
def check(file: Path, as_json: bool) -> None:
    """Find an adventure's broken references and dead ends. The exit status is 1 if it has any."""
    from lanthorn.campaign.adventure.validation import check_adventure, parse_adventure
    from lanthorn.documents import read_file, read_with_warnings

    document, warnings = read_with_warnings(read_file(file))
    found = check_adventure(book := parse_adventure(document))
    found.warnings[:0] = warnings
    if as_json:
        print_json({"title": book.title, "places": len(book.places), **asdict(found)})
    else:
        for line in (*found.faults, *(f"Warning: {warning}" for warning in found.warnings)):
            echo(line)
        echo(f"{book.title} {'cannot be played yet' if found.faults else 'can be played to an end'}.")
    sys.exit(1 if found.faults else 0)


@adventure.command()
@click.argument("file", type=_A_FILE, required=False)
@click.option("--class", "class_id", help="Play the ready-made hero of this class, such as wizard.")
@click.option("--name", help="Call that hero by this name.")
@click.option("--premise", help="Have a model run a story from this line, with no adventure.")
@click.option("--difficulty", type=click.Choice(["gentle", "standard", "hard"]), default="standard", show_default=True)
@json_flag
def start(
    file: Path | None, class_id: str | None, name: str | None, premise: str | None, difficulty: str, as_json: bool
) -> None:
    """Create a solo campaign for the adventure in FILE, or for the bundled one."""
    from lanthorn.campaign.adventure.validation import require_playable
    from lanthorn.documents import read_document, read_file
    from lanthorn.operations.play.adventures import SoloGame, start_solo
    from lanthorn.schema import validate_as

    book = require_playable(read_document(read_file(file))) if file else None
    hero = {"class_id": (class_id or "fighter").casefold(), "name": name, "level": book.level if book else 1}
    game = {
        "adventure": book.model_dump(mode="json") if book else None,
        "premise": premise,
        "hero": hero if class_id or name else None,
        "session_zero": {"difficulty": difficulty},
    }
    with open_as_owner() as (runtime, caller):
        print_new_campaign(start_solo(runtime, caller, validate_as(SoloGame, game)), as_json=as_json)
