"""Ready-made heroes who play, in a simulated fight, those whose sheets the engine does not have."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field, StrictInt

from lanthorn.campaign.heroes import Hero
from lanthorn.campaign.state import State
from lanthorn.commands.characters.heroes import enlist_hero
from lanthorn.commands.draft import Draft
from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.characters.blueprints import finish_build
from lanthorn.rules.dnd5e.characters.quick_build import quick_build
from lanthorn.rules.dnd5e.events import BuildChanged, CreatureRenamed
from lanthorn.rules.dnd5e.state.builds import MonsterBuild, Overrides
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.srd import SRD
from lanthorn.schema import StrictModel, Title


class StandIn(StrictModel):
    """A hero who is known only by class and level. That class's ready-made hero plays them."""

    class_id: Title
    level: Annotated[StrictInt, Field(ge=1, le=20)] = 1
    name: Title | None = None
    hero_id: Title | None = None
    """The hero on paper whom it plays, with that hero's own armour class, hit points, speed and saves."""


def add_stand_ins(draft: Draft, given: Sequence[StandIn]) -> list[str]:
    """Add stand-ins to the draft's engine state, and return their labels.

    A hero on paper has no attacks that the engine knows, so each must have a stand-in: the one with their id or their
    name, the story's actor of that name, or else the next that names nobody. Any others join the party.
    """
    on_paper = {hero.id: hero for hero in draft.state.living.values() if hero.is_on_paper}
    if strangers := [it.hero_id for it in given if it.hero_id and it.hero_id not in on_paper]:
        raise InvalidError(f"stand_ins: {strangers[0]!r} is no living hero on paper.")
    spare, actors = list(given), list(actors_with_a_class(draft.state))
    cast: dict[str, StandIn] = {}
    for hero in on_paper.values():
        if found := _take_named(spare, hero) or _take_named(actors, hero):
            cast[hero.id] = found
    nameless = [it for it in spare if not (it.name or it.hero_id)]
    for hero_id, stand_in in zip([key for key in on_paper if key not in cast], nameless, strict=False):
        spare.remove(stand_in)
        cast[hero_id] = stand_in
    if unknown := [hero.name for hero in on_paper.values() if hero.id not in cast]:
        raise IllegalError(
            f"The odds need a class and a level for each hero on paper. Give a stand-in for: {', '.join(unknown)}.",
            code="stand_ins_needed",
        )
    if twice := next((it.hero_id for it in spare if it.hero_id), None):
        raise InvalidError(f"stand_ins: {on_paper[twice].name} has two, and can have only one.")
    labels = [_stand_in_for(draft, hero, cast[hero.id]) for hero in on_paper.values()]
    return labels + [_add_to_party(draft, it) for it in (spare if given else actors)]


def actors_with_a_class(state: State) -> Iterator[StandIn]:
    """A stand-in for each of the story's actors who has a class and a level, and no sheet in the party."""
    heroes = {hero.name for hero in state.party if not hero.is_on_paper or hero.status == "dead"}
    for actor in state.entries("actors"):
        class_id = str(actor.get("class_id") or actor.get("class")).casefold()
        if class_id in SRD.classes and actor.get("level") in range(1, 21) and actor.get("name") not in heroes:
            name = actor.get("name", "")[:100].strip() or None
            yield StandIn(class_id=class_id, level=int(actor["level"]), name=name)


def _take_named(stand_ins: list[StandIn], hero: Creature) -> StandIn | None:
    for stand_in in stand_ins:
        is_namesake = not stand_in.hero_id and (stand_in.name or "").casefold() == hero.name.casefold()
        if stand_in.hero_id == hero.id or is_namesake:
            stand_ins.remove(stand_in)
            return stand_in
    return None


def _ready_made(stand_in: StandIn, name: str | None) -> Hero:
    class_id = stand_in.class_id.casefold()
    label = f"{(name or class_id.capitalize())[:100]} (stand-in: {class_id} {stand_in.level})"
    return Hero(label, finish_build(quick_build(class_id, level=stand_in.level)))


def _add_to_party(draft: Draft, stand_in: StandIn) -> str:
    enlist_hero(draft, hero := _ready_made(stand_in, stand_in.name))
    return hero.name


def _stand_in_for(draft: Draft, paper: Creature, stand_in: StandIn) -> str:
    """Give a paper hero a stand-in's build. They keep their id, wounds, conditions and the GM's numbers."""
    hero, numbers = _ready_made(stand_in, paper.name), dict[str, int]()
    if isinstance(paper.build, MonsterBuild) and (block := paper.build.block):
        numbers = {"armor_class": block.armor_class, "max_hp": block.hit_points, "speed": block.speeds["walk"]}
        numbers |= {f"save:{ability}": bonus for ability, bonus in block.saves.items() if bonus}
    draft.stage(BuildChanged(paper.id, replace(hero.build, overrides=Overrides(numbers=numbers))))
    draft.stage(CreatureRenamed(paper.id, hero.name))
    return hero.name
