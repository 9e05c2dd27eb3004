"""Downtime offers: rests, levelling up, shopping, gear, and a new hero after a death."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from lanthorn.campaign.adventure.format import Shop
from lanthorn.campaign.state import State
from lanthorn.commands.adventuring.expeditions import is_between_adventures, start_expedition
from lanthorn.commands.adventuring.journey import advance_adventure, rest
from lanthorn.commands.adventuring.party import carry_on_as_companion, carry_on_as_newcomer, level_up
from lanthorn.commands.adventuring.shopping import buy, price_at, total_price
from lanthorn.commands.characters.downtime import Outfit, RestCall, Trade, apply_outfit, apply_trade, hit_dice_wanted
from lanthorn.commands.characters.heroes import heroes_of, revise_hero
from lanthorn.commands.draft import Draft
from lanthorn.commands.offers.offer import Offer
from lanthorn.commands.offers.scene import purse_of
from lanthorn.commands.rights import speaks_for
from lanthorn.rules.dnd5e.characters.inventory import format_coins, sale_price_of
from lanthorn.rules.dnd5e.content.items import Item, item_of
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.srd import SRD

LEVEL_UP = "level-up"
BEGIN = "begin"
EXPEDITION = "expedition"

_WARES_LISTED = 3
_CLASSES_LISTED = ("fighter", "cleric", "rogue", "wizard")


def downtime_offers(state: State, hero: Creature) -> Iterator[Offer]:
    """Yield the downtime offers that a hero has now."""
    if (kept := heroes_of(state).get(hero.id)) and kept.has_earned_a_level:
        yield Offer(
            id=LEVEL_UP,
            label=f"Reach level {kept.build.level + 1}",
            kind="try",
            perform=partial(level_up, hero_id=hero.id),
            detail="With suggested choices. The hero's sheet lets you make your own.",
            is_personal=True,
        )
    if is_unopened(state):
        yield Offer(id=BEGIN, label="Begin the story", kind="try", perform=lambda _: None, listed=False)
    if is_between_adventures(state):
        yield Offer(
            id=EXPEDITION,
            label="Set out on an expedition",
            kind="travel",
            perform=start_expedition,
            listed=state.game.adventure is not None or not state.game.dm.notes,
        )
    yield from _rest_offers(state)
    if kept:
        yield from _shop_offers(state, hero)
        yield from _changes_of_gear(hero)


def is_unopened(state: State) -> bool:
    """Whether a game that began from a premise still waits for the DM to plan it and set its first scene."""
    game = state.game
    return game.opening is not None and not (game.adventure or state.scene or game.dm.notes)


def successor_offers(state: State) -> Iterator[Offer]:
    """Yield the offers to carry on with a companion or a new hero, once every hero has died."""
    for companion in state.party:
        if companion.status == "up" and companion.is_character:
            perform = partial(_carry_on, how=carry_on_as_companion, who=companion.id)
            label = f"Carry on as {companion.name}"
            yield Offer(id=f"carry-on:{companion.id}", label=label, kind="try", perform=perform)
    for class_id in SRD.classes:
        yield Offer(
            id=f"carry-on:{class_id}",
            label=f"Carry on as a new {class_id}",
            kind="try",
            perform=partial(_carry_on, how=carry_on_as_newcomer, who=class_id),
            listed=class_id in _CLASSES_LISTED,
        )


def _carry_on(draft: Draft, how: Callable[[Draft, str], None], who: str) -> None:
    how(draft, who)
    advance_adventure(draft)


def _rest_offers(state: State) -> Iterator[Offer]:
    """The rests that would do anyone some good."""
    party = [each for each in state.party if each.status == "up"]
    allowed = state.place.rests if state.place else ("short", "long")
    dice = {each.id: count for each in party if (count := hit_dice_wanted(each))}
    spent = {pool.recharge for each in party for key in each.spent if (pool := each.sheet.pools.get(key))}
    if "short" in allowed and (dice or "short" in spent):
        spending = f", and {'up to ' * (len(party) > 1)}{sum(dice.values())} of the party's Hit Dice" if dice else ""
        yield _rest_offer(RestCall(length="short", hit_dice=dice), f"An hour{spending}")
    if "long" in allowed and (spent or any(each.hp < each.sheet.max_hp or each.exhaustion for each in party)):
        yield _rest_offer(RestCall(length="long"), "Eight hours")


def _rest_offer(call: RestCall, detail: str) -> Offer:
    label, perform = f"Take a {call.length} rest", partial(_take_rest, call=call)
    return Offer(id=f"rest:{call.length}", label=label, kind="try", perform=perform, detail=detail)


def _take_rest(draft: Draft, call: RestCall) -> None:
    """Take a rest, spending Hit Dice only for the heroes that this player may act for."""
    hit_dice = {hero_id: count for hero_id, count in call.hit_dice.items() if speaks_for(draft, hero_id)}
    rest(draft, call.model_copy(update={"hit_dice": hit_dice}))


def _shop_offers(state: State, hero: Creature) -> Iterator[Offer]:
    """Yield the shop's offers. The first few wares that the hero can afford get a button."""
    if (shop := state.shop) is None:
        return
    affordable = [item_id for item_id in shop.sells if price_at(shop, item_id) <= purse_of(hero)]
    for item_id in affordable:
        yield replace(purchase_offer(hero, shop, {item_id: 1}), listed=item_id in affordable[:_WARES_LISTED])
    for held in hero.sheet.base.gear:
        if held.quantity and held.item.cost_in_copper:
            yield sale_offer(hero, [(held.item, 1)])


def purchase_offer(hero: Creature, shop: Shop, counts: Mapping[str, int]) -> Offer:
    """Give the offer to buy so many of each ware. Ammunition is counted in bundles."""
    pieces = sum(count * item_of(item_id).pieces_per_price for item_id, count in counts.items())
    return Offer(
        id="buy:" + "+".join(_with_count(item_id, count, "*") for item_id, count in counts.items()),
        label="Buy " + " and ".join(_with_count(item_of(key).name, count, " x") for key, count in counts.items()),
        kind="try",
        perform=partial(buy, actor=hero.id, shop=shop, counts=counts),
        detail=format_coins(total_price(shop, counts)) + (f" for {pieces}" if pieces > sum(counts.values()) else ""),
        is_personal=True,
    )


def sale_offer(hero: Creature, goods: Sequence[tuple[Item, int]]) -> Offer:
    """Give the offer to sell so many of each item."""
    return Offer(
        id="sell:" + "+".join(_with_count(item.id, count, "*") for item, count in goods),
        label="Sell " + " and ".join(_with_count(item.name, count, " x") for item, count in goods),
        kind="try",
        perform=partial(_change, actor=hero.id, call=Trade(sell={item.id: count for item, count in goods})),
        detail=format_coins(int(sum(count * sale_price_of(item) for item, count in goods))),
        listed=False,
        is_personal=True,
    )


def _with_count(name: str, count: int, times: str) -> str:
    return f"{name}{times}{count}" if count > 1 else name


def _changes_of_gear(hero: Creature) -> Iterator[Offer]:
    for held in hero.sheet.base.gear:
        item = held.item
        if held.equipped:
            yield _gear_offer("unequip", item, hero, Outfit(unequip=(item.id,)))
        elif held.quantity:
            yield _gear_offer("equip", item, hero, Outfit(equip=(item.id,)))


def _gear_offer(verb: str, item: Item, hero: Creature, call: Outfit) -> Offer:
    label, perform = f"{verb.capitalize()} {item.name}", partial(_change, actor=hero.id, call=call)
    return Offer(id=f"{verb}:{item.id}", label=label, kind="try", perform=perform, listed=False, is_personal=True)


def _change(draft: Draft, actor: str, call: Outfit | Trade) -> None:
    hero = heroes_of(draft.state)[actor]
    change = apply_trade(hero, call) if isinstance(call, Trade) else apply_outfit(hero, call)
    revise_hero(draft, actor, change, "system")
