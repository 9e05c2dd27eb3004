"""`lanthorn model`: downloading, choosing and testing the language model."""

from contextlib import closing
from typing import TYPE_CHECKING

import click

from lanthorn.cli.console import echo, open_as_owner, progress_bar

if TYPE_CHECKING:
    from lanthorn.llm.models import Models
    from lanthorn.llm.status import DmEval
    from lanthorn.settings import Mode


@click.group()
def model() -> None:
    """Fetch, choose and try the model."""


@model.command()
def get() -> None:
    """Fetch the built-in model, and print the path of its file."""
    with _models() as models, progress_bar() as progress:
        file = models.fetch_built_in(progress)
    echo(file)


@model.command()
@click.argument("name")
@click.option("--base-url", help="An OpenAI-compatible endpoint.")
@click.option("--mode", type=click.Choice(["freeform", "guided"]), help="How the model plays.")
def use(name: str, base_url: str | None, mode: "Mode | None") -> None:
    """Choose none, local, the path of a GGUF file, or a name at the endpoint. A running server picks it up."""
    from lanthorn.llm.choice import choice_from_name

    with _models() as models:
        status = models.choose(choice_from_name(name, base_url=base_url, mode=mode), start=False)
    where = f" at {status.base_url}" if status.base_url else ""
    echo(f"Playing {status.mode} with {status.name or 'no model'}{where}.")


@model.command()
@click.option("--quick", is_flag=True, help="Only try the connection, with one tiny request.")
def test(quick: bool) -> None:
    """Try the connection, score the model on two minutes of a DM's tasks, and recommend a mode."""
    from lanthorn.operations.models.trial import try_model

    with open_as_owner() as (runtime, caller):
        tried, mode = try_model(runtime, caller, None, quick=quick), runtime.models.status().mode
    echo(tried.message, err=not tried.ok)
    if tried.audition:
        _show_eval(tried.audition, mode)
    raise SystemExit(0 if tried.ok else 1)


def _show_eval(result: "DmEval", mode: "Mode") -> None:

    for task in result.tasks:
        echo(f"  pass  {task.name}" if task.passed else f"  FAIL  {task.name}. {task.fault}")
    passed, best = sum(task.passed for task in result.tasks), result.recommended_mode
    echo(f"It passed {passed} of {len(result.tasks)} tasks, in {result.tokens:,} tokens.")
    advice = "as it plays now" if best == mode else f"which `lanthorn model use` sets with `--mode {best}`"
    echo(f"Recommended mode: {best}, {advice}.")


def _models() -> "closing[Models]":
    from lanthorn.llm.models import Models
    from lanthorn.settings import Settings

    return closing(Models(Settings.from_environment()))
