"""What heroes do between fights: rest, change their gear and spells, and trade."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from lanthorn.campaign.heroes import Hero
from lanthorn.commands.draft import Draft
from lanthorn.commands.heroes import Revision, heroes_of, rebuilt, require_calm
from lanthorn.commands.rolling import make_move
from lanthorn.commands.scenes import end_scene_rules
from lanthorn.commands.world.npcs import spend_allys_hit_dice
from lanthorn.documents import Count, Shape, Title
from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.characters import belongings
from lanthorn.rules.dnd5e.characters.belongings import coins, listed
from lanthorn.rules.dnd5e.characters.blueprints import Ids, Quantities
from lanthorn.rules.dnd5e.content.spells import spell_of
from lanthorn.rules.dnd5e.moves import Rest
from lanthorn.rules.dnd5e.sheets.talents import HIT_DICE, SLOT
from lanthorn.rules.dnd5e.table import Creature
from lanthorn.rules.terms import modifier


class RestCall(Shape):
    """A rest. The time passes for everyone."""

    length: Literal["short", "long"]
    character_ids: tuple[Title, ...] = Field(default=(), max_length=12)
    """Who rests. The default is everyone who can."""
    hit_dice: Mapping[Title, Annotated[StrictInt, Field(ge=0, le=20)]] = Field(default={}, max_length=12)
    """How many each spends on a short rest, by character id."""


class Outfit(Shape):
    """Changes to what a character wears, holds and has prepared. Items and spells go by their ids."""

    equip: Ids = ()
    unequip: Ids = ()
    attune: Ids = ()
    unattune: Ids = ()
    drop: Quantities = {}
    prepared: Ids | None = None
    """The whole list of prepared spells, without those that are always prepared."""


class Trade(Shape):
    """One bargain at list prices, made whole or not at all. Each item's id goes with a number of pieces."""

    buy: Quantities = {}
    sell: Quantities = {}
    """Equipment fetches half of its cost, and treasure its full value."""
    pay: Count = 0
    """Copper spent on anything else, such as a bed or a bribe."""


def resters(draft: Draft, call: RestCall) -> list[str]:
    """The ids of those who rest."""
    named = [draft.known_table.find(name).id for name in call.character_ids]
    able = ("up", "stable") if call.length == "short" else ("up",)
    return named or [each.id for each in draft.state.party if each.status in able]


def take_rest(draft: Draft, call: RestCall) -> None:
    """Rest together."""
    if not (actors := resters(draft, call)):
        raise IllegalError("Nobody in the party can rest.")
    make_move(draft, Rest(tuple(actors), call.length, dict(call.hit_dice)))
    for actor in actors if call.length == "short" and not draft.table.waiting else ():
        if draft.table.creatures[actor].is_ally:
            spend_allys_hit_dice(draft, actor)
    if not draft.table.waiting:
        end_scene_rules(draft)


def hit_dice_wanted(creature: Creature) -> int:
    """As many as would heal it on average, with little to spare."""
    sheet = creature.sheet
    each = max(1, (sheet.basis.hit_die + 1) / 2 + modifier(sheet.scores["con"]))
    return min(creature.left(HIT_DICE), round((sheet.max_hp - creature.hp) / each))


def require_free(draft: Draft, hero_id: str, call: Outfit | Trade) -> None:
    """Refuse what a hero in play is in no position to do."""
    require_calm(draft)
    creature, prepared = draft.table.creatures[hero_id], heroes_of(draft.state)[hero_id].build.prepared
    if not creature.is_able:
        raise IllegalError(f"{creature.name} is in no state to do that.")
    swaps = isinstance(call, Outfit) and call.prepared is not None and not set(prepared) <= set(call.prepared)
    if swaps and any(pool.startswith(f"{SLOT}-") for pool in creature.spent):
        raise IllegalError(f"{creature.name} has spent spell slots, and needs a long rest to swap prepared spells.")


def outfitted(hero: Hero, call: Outfit) -> Revision:
    """Things are put away before others are taken up, so that one call can swap them."""
    build = hero.build
    for items, equipped in ((call.unequip, False), (call.equip, True)):
        for item in items:
            build = belongings.with_equipped(build, item, equipped=equipped)
    for items, attuned in ((call.unattune, False), (call.attune, True)):
        for item in items:
            build = belongings.with_attuned(build, item, attuned=attuned)
    build = belongings.without_goods(build, call.drop)
    after = rebuilt(hero, build if call.prepared is None else replace(build, prepared=call.prepared))
    moved = {"puts away": call.unequip, "equips": call.equip, "lets go of": call.unattune, "attunes to": call.attune}
    deeds = [f"{verb} {listed(build, dict.fromkeys(items, 1))}" for verb, items in moved.items() if items]
    deeds += [f"parts with {listed(build, call.drop)}"] if call.drop else []
    if call.prepared is not None:
        deeds.append(f"prepares {', '.join(spell_of(it, build.homebrew).name for it in call.prepared) or 'nothing'}")
    return told(after, deeds)


def traded(hero: Hero, call: Trade) -> Revision:
    """What is sold helps to pay for what is bought."""
    build = belongings.without_goods(hero.build, call.sell)
    proceeds, price = belongings.proceeds_of(build, call.sell), belongings.price_of(build, call.buy)
    build = belongings.with_goods(belongings.with_coins(build, proceeds - price - call.pay), call.buy)
    deeds = [f"sells {listed(build, call.sell)} for {coins(proceeds)}"] if call.sell else []
    deeds += [f"buys {listed(build, call.buy)} for {coins(price)}"] if call.buy else []
    deeds += [f"pays {coins(call.pay)}"] if call.pay else []
    return told(rebuilt(hero, build), deeds)


def told(hero: Hero, deeds: list[str]) -> Revision:
    """A revision that is explained by what the hero did."""
    if not deeds:
        raise InvalidError("The request changes nothing.")
    return Revision(hero, f"{hero.name} {'; '.join(deeds)}.")
