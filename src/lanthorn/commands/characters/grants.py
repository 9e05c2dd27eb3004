"""Grants of XP, levels, coins, items and exhaustion. One from a model or MCP may wait for review."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from pydantic import Field, StrictBool, StrictInt

from lanthorn import limits
from lanthorn.campaign.events.base import EventSource
from lanthorn.campaign.heroes import GRANTED, GRANTS, Hero
from lanthorn.campaign.world.story_changes import Change
from lanthorn.commands.characters.downtime import describe_revision
from lanthorn.commands.characters.heroes import HeroChange, find_hero, rebuild_hero, revise_hero
from lanthorn.commands.characters.story_items import StoryItems, define_story_items
from lanthorn.commands.combat.resolve import make_move
from lanthorn.commands.draft import Draft
from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.characters.inventory import format_coins, format_goods, with_coins, with_goods
from lanthorn.rules.dnd5e.characters.legality import MOST_OF_AN_ITEM
from lanthorn.rules.dnd5e.sheets.characters import LEVELS
from lanthorn.rules.dnd5e.state.moves import SetCondition
from lanthorn.rules.dnd5e.vocabulary.terms import Id
from lanthorn.schema import StrictModel, Text
from lanthorn.storage.world.proposals import Proposal, ProposedEvent

_Amount = Annotated[StrictInt, Field(ge=-limits.INTEGER, le=limits.INTEGER)]
_Pieces = Annotated[StrictInt, Field(ge=-MOST_OF_AN_ITEM, le=MOST_OF_AN_ITEM)]


class Grant(StrictModel):
    """Each number is added to what the character has, so one below zero takes away."""

    xp: _Amount = 0
    milestone: StrictBool = False
    """The character has earned one more level."""
    copper: _Amount = 0
    """A gold piece is 100."""
    items: Mapping[Id, _Pieces] = Field(default={}, max_length=100)
    """By id, such as `potion-of-healing`. A magic weapon or armour names its shape, as in `weapon-1:longsword`."""
    story_items: StoryItems = ()
    """Things that are in no rulebook, such as a letter or a keepsake."""
    exhaustion: Annotated[StrictInt, Field(ge=-6, le=6)] = 0
    reason: Text = Field(default="", max_length=limits.TITLE)


def preview_grant(hero: Hero, grant: Grant) -> HeroChange:
    """Return the hero after a grant. Exhaustion is left out, since it is not part of the build."""
    build, milestone = hero.build, hero.dossier.milestone
    if build.xp + grant.xp < 0:
        raise IllegalError(f"{hero.name} has only {build.xp} XP to lose.")
    if grant.milestone and (milestone := max(milestone, build.level) + 1) not in LEVELS:
        raise IllegalError(f"There is no level above {LEVELS[-1]}.")
    build, items = define_story_items(build, grant.story_items)
    items.update(grant.items)
    build = with_goods(with_coins(replace(build, xp=build.xp + grant.xp), grant.copper), items)
    amounts = [(grant.xp, f"{abs(grant.xp):,} XP"), (grant.copper, format_coins(abs(grant.copper)))]
    amounts += [(pieces, format_goods(build, {item: pieces})) for item, pieces in items.items()]
    amounts += [(grant.exhaustion, f"{abs(grant.exhaustion)} exhaustion")]
    done = [f"{'gains' if amount > 0 else 'loses'} {what}" for amount, what in amounts if amount]
    done += [f"earns level {milestone}"] if grant.milestone else []
    after = replace(rebuild_hero(hero, build), dossier=replace(hero.dossier, milestone=milestone))
    revision = describe_revision(after, done)
    return replace(revision, reason=f"{revision.reason} {grant.reason}".strip())


def may_grant(draft: Draft, source: EventSource) -> bool:
    """Whether the campaign lets that source's grants commit without review."""
    return draft.lets_commit(source, [GRANTED])


def apply_grant(draft: Draft, name: str, grant: Grant, source: EventSource) -> None:
    """Stage a grant. The caller must already have checked that its source may commit."""
    hero_id, hero = find_hero(draft.state, name)
    revise_hero(draft, hero_id, preview_grant(hero, grant), source)
    for _ in range(abs(grant.exhaustion)):
        if draft.table.creatures[hero_id].status != "dead":
            make_move(draft, SetCondition(hero_id, "exhaustion", present=grant.exhaustion > 0))


def propose_grant(draft: Draft, name: str, grant: Grant, source: EventSource, by: str) -> Proposal:
    """Hold a grant for review. One that could not be applied is refused now."""
    hero_id, hero = find_hero(draft.state, name)
    payload = {"character_id": hero_id, **grant.model_dump(mode="json", exclude_defaults=True)}
    change = Change(GRANTS, hero_id, None, {"name": hero.name, "summary": preview_grant(hero, grant).reason})
    return draft.propose([ProposedEvent(event_type=GRANTED, event_payload=payload)], [change], source, by)


def apply_proposed_grant(draft: Draft, event: ProposedEvent, source: EventSource) -> None:
    """Stage a grant that has passed review. It is checked again against the hero as they are now."""
    payload = dict(event.event_payload)
    apply_grant(draft, payload.pop("character_id"), Grant.model_validate(payload), source)
