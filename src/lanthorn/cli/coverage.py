"""`lanthorn coverage`: which rules the engine automates."""

from collections import Counter
from dataclasses import asdict
from typing import get_args

import click

from lanthorn.cli.console import echo, print_json


@click.command()
@click.argument("words", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help="Print every entry.")
def coverage(words: tuple[str, ...], as_json: bool) -> None:
    """Show what the engine automates and what it leaves to a ruling.

    With WORDS, such as `spell ruling` or `monk`, list the entries that have them all.
    """
    from lanthorn.rules.dnd5e.coverage import Automation, CoverageKind, coverage

    described = ((entry, f"{entry.kind} {entry.standing} {entry.name}".casefold()) for entry in coverage())
    entries = [entry for entry, text in described if all(word.casefold() in text for word in words)]
    if as_json:
        print_json([asdict(entry) for entry in entries])
    elif words:
        for entry in entries:
            level = "" if entry.level is None else f", level {entry.level}"
            echo(f"{entry.standing:<10} {entry.name} [{entry.kind}{level}]{f': {entry.left}' if entry.left else ''}")
        echo(f"{len(entries)} found.")
    else:
        counts, standings = Counter((entry.kind, entry.standing) for entry in entries), get_args(Automation)
        echo(f"{'':<16}" + "".join(f"{standing:>11}" for standing in standings), bold=True)
        for kind in get_args(CoverageKind):
            echo(f"{kind:<16}" + "".join(f"{counts[kind, standing]:>11}" for standing in standings))
        echo("\nTo list entries, add words: lanthorn coverage spell ruling")
