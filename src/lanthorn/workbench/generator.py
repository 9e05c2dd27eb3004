"""The interface of a workbench generator (NPC, shop, loot, encounter), and the context that it runs in."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, StrictBool

from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.state import State
from lanthorn.commands.characters.heroes import party_level
from lanthorn.commands.combat.encounters import Bestiary
from lanthorn.commands.draft import Draft
from lanthorn.rules.dice import Dice
from lanthorn.schema import Count, StrictModel

T = TypeVar("T")

AskModel = Callable[[str, dict[str, Any]], dict[str, Any]]
"""Sends a named prompt and its material to the model, and returns its JSON. It raises `ModelError`."""


class GeneratorInput(StrictModel):
    """The input that every generator takes."""

    seed: Count | None = None
    """The same seed and input give the same result from the tables."""


class ModelAssistedInput(GeneratorInput):
    """The input of a generator whose result a model can embellish."""

    use_model: StrictBool = True
    """Let a capable model, if there is one, rewrite what the tables give."""


@dataclass(frozen=True, slots=True)
class GeneratorContext:
    """The context of one generator run. The generator may change the draft, which is never committed."""

    draft: Draft
    dice: Dice
    bestiary: Bestiary
    used: Collection[str] = ()
    """Names and lines from the latest results, which a new one should not repeat."""
    notices: list[str] = field(default_factory=list)

    @property
    def party_level(self) -> int:
        """The mean level of the party."""
        return party_level(self.draft.state)

    @property
    def campaign(self) -> dict[str, Any]:
        """What a model is told of the campaign. A result may be read out, so it holds no secret."""
        draft, scene = self.draft, self.draft.state.scene
        shown = {key: str(scene[key])[:300] for key in ("name", "summary") if key in scene and not scene.get("secret")}
        agreed = draft.session_zero.model_dump(include={"tone", "content_limits"}, exclude_defaults=True)
        return {"title": draft.campaign.title, "premise": draft.campaign.description[:800], "scene": shown, **agreed}

    def pick(self, options: Sequence[T]) -> T:
        """Pick one of the options with the dice."""
        return options[self.dice.draw(range(len(options)))]


B = TypeVar("B", bound=GeneratorInput)
R = TypeVar("R", bound=BaseModel)


@dataclass(frozen=True, slots=True, kw_only=True)
class Generator(Generic[B, R]):
    """A module in `generators` that has one of these as `GENERATOR` is a tool, over REST and MCP, by its own name."""

    description: str
    brief: type[B]
    output: type[R]
    make: Callable[[GeneratorContext, B], R]
    """Makes a result from the random tables alone."""
    names: Callable[[R], Iterable[str]] = lambda _: ()
    """The names and lines that a run of results should not repeat."""
    embellish: Callable[[GeneratorContext, B, R, AskModel], R] | None = None
    """Has the model rewrite a result, when the input is a `ModelAssistedInput`."""
    canon: Callable[[R, str], list[StoryEvent]] | None = None
    """The events that make a result part of the campaign, given an id for it."""
    is_stale: Callable[[State, Bestiary, R], bool] | None = None
    """Whether a saved result was worked out from things that have changed since."""
