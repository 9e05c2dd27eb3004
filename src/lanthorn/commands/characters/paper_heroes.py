"""Party members whose sheets are on paper. The engine keeps their hit points, conditions, death saves and square."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from pydantic import Field, StrictInt

from lanthorn.auth.caller import Caller
from lanthorn.campaign.events.base import EventSource
from lanthorn.commands.characters.heroes import dismiss_hero, new_hero, new_hero_id
from lanthorn.commands.combat.encounters import add_to_fight
from lanthorn.commands.combat.moves import require_unreviewed
from lanthorn.commands.draft import Draft
from lanthorn.errors import IllegalError, NotFoundError
from lanthorn.rules.dnd5e.events import BuildChanged, CreatureJoined, CreatureRenamed, HitPointsSet, Noted
from lanthorn.rules.dnd5e.state.builds import MonsterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.vocabulary.records import StatBlock
from lanthorn.rules.terms import Ability
from lanthorn.schema import StrictModel, Title


class PaperNumbers(StrictModel):
    """The numbers that the engine needs from a paper sheet."""

    armor_class: Annotated[StrictInt, Field(ge=0, le=100)]
    hit_points: Annotated[StrictInt, Field(ge=1, le=100_000)]
    speed: Annotated[StrictInt, Field(ge=0, le=500)] = 30
    saves: Mapping[Ability, Annotated[StrictInt, Field(ge=-10, le=30)]] = {}
    """The bonuses for saves that the engine rolls. Any that is left out is 0."""

    def build(self, name: str) -> MonsterBuild:
        """Build a stat block that has only these numbers."""
        numbers = {"armor_class": self.armor_class, "hit_points": self.hit_points, "speeds": {"walk": self.speed}}
        block = StatBlock.model_validate({"name": name, "type": "humanoid", "saves": self.saves, **numbers})
        return MonsterBuild(monster_id="on-paper", block=block, on_paper=True)


class NewPaperHero(PaperNumbers):
    """A party member by name, armour class and hit points."""

    name: Title


class PaperHeroChange(PaperNumbers):
    """A party member's numbers, and a new name if they are to have one."""

    name: Title | None = None


def join_paper_hero(draft: Draft, hero: NewPaperHero, caller: Caller) -> None:
    """Add a paper hero to the party, and to any fight that is on."""
    draft.table.require_no_question()
    _require_unused_name(draft, hero.name)
    creature = new_hero(draft, new_hero_id(draft, hero.name), hero.name, hero.build(hero.name))
    if draft.table.encounter:
        add_to_fight(draft, creature)
    else:
        draft.stage(CreatureJoined(creature), caller.source)
        draft.stage(Noted(f"{hero.name} joins the party."), caller.source)


def revise_paper_hero(draft: Draft, hero_id: str, wanted: PaperHeroChange, caller: Caller) -> None:
    """Rename a hero, or give them other numbers. Wounds stay as they are, so hit points follow their maximum."""
    before = _find_paper_hero(draft, hero_id)
    require_unreviewed(caller, draft)
    draft.table.require_no_question()
    name = wanted.name or before.name
    if name != before.name:
        _require_unused_name(draft, name, hero_id)
        draft.stage(CreatureRenamed(hero_id, name), caller.source)
    draft.stage(BuildChanged(hero_id, wanted.build(name)), caller.source)
    if before.hp and (gained := draft.table.creatures[hero_id].sheet.max_hp - before.sheet.max_hp):
        draft.stage(HitPointsSet(hero_id, max(1, before.hp + gained)))
    draft.stage(Noted(f"{name} has AC {wanted.armor_class} and at most {wanted.hit_points} hit points."))


def dismiss_paper_hero(draft: Draft, hero_id: str, caller: Caller) -> None:
    """Remove a paper hero from the party. This is allowed only between fights."""
    name = _find_paper_hero(draft, hero_id).name
    dismiss_hero(draft, hero_id, caller.source)
    draft.stage(Noted(f"{name} leaves the party."), caller.source)


def tell_paper_heroes(draft: Draft, hero_ids: Iterable[str], news: str, source: EventSource) -> None:
    """Log some news, such as "earns 50 XP", for each of these who is on paper and must write it down."""
    for hero_id in hero_ids:
        if (hero := draft.table.creatures.get(hero_id)) and hero.is_on_paper:
            draft.stage(Noted(f"{hero.name} {news}."), source)


def _require_unused_name(draft: Draft, name: str, own_id: str | None = None) -> None:
    if any(each.name.casefold() == name.casefold() and each.id != own_id for each in draft.state.party):
        raise IllegalError(f"The party already has someone called {name}.")


def _find_paper_hero(draft: Draft, hero_id: str) -> Creature:
    creature = draft.table.creatures.get(hero_id)
    if creature is None or not creature.is_on_paper:
        raise NotFoundError("This party has no such hero on paper. One with a sheet is changed under /characters.")
    return creature
