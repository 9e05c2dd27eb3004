"""`lanthorn model`: downloading, choosing and testing the language model."""

import sys
from contextlib import closing
from typing import TYPE_CHECKING

import click

from lanthorn.cli.console import echo, open_as_owner, progress_bar

if TYPE_CHECKING:
    from lanthorn.llm.choice import ModelChoice
    from lanthorn.llm.models import Models
    from lanthorn.llm.status import DmEval, ModelTest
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
@click.option("--base-url", help="The endpoint's address, if it is not the preset's own.")
@click.option("--mode", type=click.Choice(["freeform", "guided"]), help="How the model plays.")
@click.option("--ask-key", is_flag=True, help="Ask for the API key, or read it from standard input, and save it.")
def use(name: str, base_url: str | None, mode: "Mode | None", ask_key: bool) -> None:
    """Choose a model. A running server picks it up.

    NAME is none, local, the path of a GGUF file, hf.co/OWNER/REPO, a preset, PRESET:MODEL, or a model at the present
    endpoint. The presets are openai, anthropic, gemini, openrouter, ollama, lmstudio and other.
    """
    from lanthorn.llm.choice import choice_from_name

    choice = choice_from_name(name, base_url=base_url, mode=mode)
    with _models() as models:
        if choice.on_the_hub:
            with progress_bar() as progress:
                models.fetch_gguf(choice, progress)
        status = models.choose(_with_key(choice, models, ask=ask_key), start=False)
    unnamed = "its default model" if status.base_url else "no model"
    where = f" at {status.base_url}" if status.base_url else ""
    echo(f"Playing {status.mode} with {status.name or unnamed}{where}.")


@model.command()
@click.option("--quick", is_flag=True, help="Only try the connection, with one real turn.")
def test(quick: bool) -> None:
    """Try the connection, score the model on two minutes of a DM's tasks, and recommend a mode."""
    from lanthorn.operations.models.trial import try_model

    with open_as_owner() as (runtime, caller):
        tried, mode = try_model(runtime, caller, None, quick=quick), runtime.models.status().mode
    echo(tried.message, err=not tried.ok)
    if tried.ok:
        _show_facts(tried)
    if tried.audition:
        _show_eval(tried.audition, mode)
    raise SystemExit(0 if tried.ok else 1)


def _with_key(choice: "ModelChoice", models: "Models", *, ask: bool) -> "ModelChoice":
    """Add a key that is typed unseen, if one was asked for or a hosted provider has none."""
    from lanthorn.llm.choice import make_choice
    from lanthorn.llm.presets import PRESETS, recognise

    if ask and not (choice.base_url or choice.preset in PRESETS):
        raise click.UsageError("--ask-key needs a preset or --base-url, to say where the key may be sent.")
    known = models.resolve(choice)
    if known.base_url is None:
        return choice
    preset = PRESETS.get(recognise(known.base_url) or "other")
    is_missing = preset is not None and preset.needs_key and not known.api_key
    if _is_at_a_terminal() and (ask or is_missing):
        key = click.prompt(f"The API key for {known.base_url}", hide_input=True, default="", show_default=False)
    else:
        key = sys.stdin.readline() if ask else ""
    if preset and is_missing and not key.strip():
        echo(f"{preset.label} needs an API key. Set {preset.key_variable}, or add --ask-key.", err=True)
    return make_choice(**dict(choice) | {"preset": known.preset, "base_url": known.base_url, "api_key": key})


def _is_at_a_terminal() -> bool:
    return sys.stdin.isatty()


def _show_facts(tried: "ModelTest") -> None:
    from lanthorn.llm.presets import PRESETS

    if preset := PRESETS.get(tried.preset or "other"):
        echo(f"Provider: {preset.label}")
    echo(f"Context window: {tried.window:,} tokens" if tried.window else "Context window: not known")
    if price := tried.price:
        echo(f"Price of a million tokens: ${price.input:g} in, ${price.cached_input:g} cached, ${price.output:g} out")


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
