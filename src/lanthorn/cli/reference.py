"""Dice, rules lookup and scenarios. None of them needs a campaign."""

import re
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import click

from lanthorn.cli.console import echo, json_flag, print_json, progress_bar
from lanthorn.errors import InvalidError, UnavailableError

_BAR_WIDTH = 40
_OUTCOMES_CHARTED = 60


@click.command(context_settings={"ignore_unknown_options": True})  # So that `-1+d4` is notation.
@click.argument("expression", nargs=-1, required=True)
@click.option("--faces", help="Faces in the order rolled, such as 4,2.")
@click.option("--odds", is_flag=True, help="Show the exact odds instead of rolling.")
@json_flag
def roll(expression: tuple[str, ...], faces: str | None, odds: bool, as_json: bool) -> None:
    """Roll dice, such as 4d6dl1 or 1d20+2 adv."""
    from lanthorn.operations.rolls import roll_dice

    if unknown := [word for word in expression if re.match("--[a-z]{2}", word)]:
        raise click.UsageError(f"No such option: {unknown[0]}")
    if odds:
        _show_odds(" ".join(expression), as_json)
        return
    rolled = roll_dice(" ".join(expression), None if faces is None else _faces(faces))
    if as_json:
        print_json(asdict(rolled))
    else:
        echo(rolled.breakdown())


@click.command()
@click.argument("question", nargs=-1, required=True)
@json_flag
def rules(question: tuple[str, ...], as_json: bool) -> None:
    """Look up a rule in the SRD."""
    from lanthorn.embedding.minilm import MiniLM
    from lanthorn.library.lookup import RulesLibrary
    from lanthorn.settings import Settings

    cache = Settings.from_environment().cache
    library = RulesLibrary(cache)
    if MiniLM.is_fetched(cache):
        with suppress(UnavailableError):
            if library.is_prepared(embedder := MiniLM.load(cache)):
                library.prepare(embedder)
    found = library.lookup(" ".join(question))
    if as_json:
        print_json(asdict(found))
        return
    for rank, rule in enumerate(found.results[:3]):
        echo(f"{rule.title}  [{rule.citation.snippet_id}]", bold=True)
        echo(f"{rule.summary if rank else rule.text}\n")
    echo(found.message or f"From the {found.results[0].citation.source_title} (CC-BY-4.0).")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Judge nothing, and print every result.")
def scenario(file: Path, as_json: bool) -> None:
    """Play scenarios through the engine, and report each expectation that does not hold."""
    from lanthorn import limits
    from lanthorn.documents import read_file
    from lanthorn.rules.dnd5e.scenarios.expectations import check_expectations
    from lanthorn.rules.dnd5e.scenarios.runner import play_scenario, read_scenarios

    played = [(entry, play_scenario(entry)) for entry in read_scenarios(read_file(file, limits.SCENARIO_BYTES))]
    if as_json:
        print_json([asdict(result) for _, result in played])
        return
    failed = [(result.name, found) for entry, result in played if (found := check_expectations(entry, result))]
    for name, found in failed:
        echo("\n  ".join([name, *found]))
    echo(f"{len(played) - len(failed)} passed, {len(failed)} failed")
    raise SystemExit(1 if failed else 0)


@click.command()
def prepare() -> None:
    """Download the embedder and build the SRD index now, rather than in the background of the first game."""
    from lanthorn.embedding.minilm import MiniLM
    from lanthorn.library.lookup import RulesLibrary
    from lanthorn.settings import Settings

    cache = Settings.from_environment().cache
    with progress_bar() as progress:
        RulesLibrary(cache).prepare(MiniLM.load(cache, progress), progress)
    echo("The embedder and the SRD index are ready.")


def _faces(text: str) -> list[int]:
    try:
        return [int(face) for face in re.split(r"[,;\s]+", text.replace("\N{MINUS SIGN}", "-").strip(" ,[]")) if face]
    except ValueError:
        raise InvalidError(f"--faces takes whole numbers with commas between them, not {text!r}.") from None


def _show_odds(expression: str, as_json: bool) -> None:
    from lanthorn.rules.dice import odds, parse

    found, canonical = odds(expression), parse(expression).formula
    if as_json:
        outcomes = [{"total": total, "chance": float(odd), "fraction": str(odd)} for total, odd in found.outcomes]
        span = {"minimum": found.minimum, "maximum": found.maximum, "mean": float(found.mean)}
        print_json({"expression": canonical, **span, "exact": found.exact, "outcomes": outcomes})
        return
    cut = "" if found.exact else ", with long chains of explosions cut short"
    echo(f"{canonical}: {found.minimum} to {found.maximum}, mean {float(found.mean):.2f}{cut}")
    likeliest = sorted(found.outcomes, key=lambda outcome: -outcome[1])[:_OUTCOMES_CHARTED]
    echo(f"{'total':>7} {'exactly':>8} {'at least':>9}")
    for total, odd in sorted(likeliest):
        bar = "#" * round(_BAR_WIDTH * odd / likeliest[0][1])
        echo(f"{total:>7} {float(odd):>8.2%} {float(found.at_least(total)):>9.2%}  {bar}")
