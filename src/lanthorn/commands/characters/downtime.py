"""Downtime between fights: resting, changing gear and prepared spells, and trading."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from lanthorn.campaign.heroes import Hero
from lanthorn.commands.characters.heroes import HeroChange, heroes_of, rebuild_hero, require_downtime
from lanthorn.commands.combat.resolve import make_move
from lanthorn.commands.draft import Draft
from lanthorn.commands.world.npcs import spend_allys_hit_dice
from lanthorn.commands.world.scenes import end_scene_rules
from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.characters import inventory
from lanthorn.rules.dnd5e.characters.blueprints import Ids, Quantities
from lanthorn.rules.dnd5e.characters.inventory import format_coins, format_goods
from lanthorn.rules.dnd5e.content.spells import spell_of
from lanthorn.rules.dnd5e.sheets.usable_powers import HIT_DICE, SLOT
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.moves import Rest
from lanthorn.rules.terms import modifier
from lanthorn.schema import Count, StrictModel, Title


class RestCall(StrictModel):
    """A rest. The time passes for everyone."""

    length: Literal["short", "long"]
    character_ids: tuple[Title, ...] = Field(default=(), max_length=12)
    """Who rests. The default is everyone who can."""
    hit_dice: Mapping[Title, Annotated[StrictInt, Field(ge=0, le=20)]] = Field(default={}, max_length=12)
    """How many each spends on a short rest, by character id."""


class Outfit(StrictModel):
    """Changes to what a character wears, holds and has prepared. Items and spells go by their ids."""

    equip: Ids = ()
    unequip: Ids = ()
    attune: Ids = ()
    unattune: Ids = ()
    drop: Quantities = {}
    prepared: Ids | None = None
    """The whole list of prepared spells, without those that are always prepared."""


class Trade(StrictModel):
    """One bargain at list prices, made whole or not at all. Each item's id goes with a number of pieces."""

    buy: Quantities = {}
    sell: Quantities = {}
    """Equipment fetches half of its cost, and treasure its full value."""
    pay: Count = 0
    """Copper spent on anything else, such as a bed or a bribe."""


def resting_ids(draft: Draft, call: RestCall) -> list[str]:
    """Return the ids of those who rest: the ones named, or else everyone who can."""
    named = [draft.known_table.find(name).id for name in call.character_ids]
    able = ("up", "stable") if call.length == "short" else ("up",)
    return named or [each.id for each in draft.state.party if each.status in able]


def take_rest(draft: Draft, call: RestCall) -> None:
    """Have the party take a short or long rest."""
    if not (actors := resting_ids(draft, call)):
        raise IllegalError("Nobody in the party can rest.")
    make_move(draft, Rest(tuple(actors), call.length, dict(call.hit_dice)))
    for actor in actors if call.length == "short" and not draft.table.waiting else ():
        if draft.table.creatures[actor].is_ally:
            spend_allys_hit_dice(draft, actor)
    if not draft.table.waiting:
        end_scene_rules(draft)


def hit_dice_wanted(creature: Creature) -> int:
    """Return how many Hit Dice would heal a creature fully on average, with little wasted."""
    sheet = creature.sheet
    each = max(1, (sheet.base.hit_die + 1) / 2 + modifier(sheet.scores["con"]))
    return min(creature.left(HIT_DICE), round((sheet.max_hp - creature.hp) / each))


def require_can_change(draft: Draft, hero_id: str, call: Outfit | Trade) -> None:
    """Refuse a trade or a change of gear or spells that the hero cannot make right now."""
    require_downtime(draft)
    creature, prepared = draft.table.creatures[hero_id], heroes_of(draft.state)[hero_id].build.prepared
    if not creature.is_able:
        raise IllegalError(f"{creature.name} is in no state to do that.")
    swaps = isinstance(call, Outfit) and call.prepared is not None and not set(prepared) <= set(call.prepared)
    if swaps and any(pool.startswith(f"{SLOT}-") for pool in creature.spent):
        raise IllegalError(f"{creature.name} has spent spell slots, and needs a long rest to swap prepared spells.")


def apply_outfit(hero: Hero, call: Outfit) -> HeroChange:
    """Change a hero's gear and spells. Unequipping comes first, so that one call can swap items."""
    build = hero.build
    for items, equipped in ((call.unequip, False), (call.equip, True)):
        for item in items:
            build = inventory.with_equipped(build, item, equipped=equipped)
    for items, attuned in ((call.unattune, False), (call.attune, True)):
        for item in items:
            build = inventory.with_attuned(build, item, attuned=attuned)
    build = inventory.without_goods(build, call.drop)
    after = rebuild_hero(hero, build if call.prepared is None else replace(build, prepared=call.prepared))
    moved = {"puts away": call.unequip, "equips": call.equip, "lets go of": call.unattune, "attunes to": call.attune}
    done = [f"{verb} {format_goods(build, dict.fromkeys(items, 1))}" for verb, items in moved.items() if items]
    done += [f"parts with {format_goods(build, call.drop)}"] if call.drop else []
    if call.prepared is not None:
        done.append(f"prepares {', '.join(spell_of(it, build.homebrew).name for it in call.prepared) or 'nothing'}")
    return describe_revision(after, done)


def apply_trade(hero: Hero, call: Trade) -> HeroChange:
    """Buy, sell and pay. The proceeds of the sale count toward the price."""
    build = inventory.without_goods(hero.build, call.sell)
    proceeds, price = inventory.proceeds_of(build, call.sell), inventory.price_of(build, call.buy)
    build = inventory.with_goods(inventory.with_coins(build, proceeds - price - call.pay), call.buy)
    done = [f"sells {format_goods(build, call.sell)} for {format_coins(proceeds)}"] if call.sell else []
    done += [f"buys {format_goods(build, call.buy)} for {format_coins(price)}"] if call.buy else []
    done += [f"pays {format_coins(call.pay)}"] if call.pay else []
    return describe_revision(rebuild_hero(hero, build), done)


def describe_revision(hero: Hero, done: list[str]) -> HeroChange:
    """Return a revision whose reason lists what the hero did. Refuse one that changes nothing."""
    if not done:
        raise InvalidError("The request changes nothing.")
    return HeroChange(hero, f"{hero.name} {'; '.join(done)}.")
