"""Spells and items that solve an adventure's choice without a roll, as its `means` allow."""

from lanthorn.commands.characters.grants import Grant, apply_grant
from lanthorn.commands.draft import Draft
from lanthorn.errors import IllegalError, RefusedError
from lanthorn.rules.dnd5e.content.items import Item
from lanthorn.rules.dnd5e.core.costs import PowerCost, price_power
from lanthorn.rules.dnd5e.events import PowerUsed
from lanthorn.rules.dnd5e.sheets import UsablePower
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState


def item_held(hero: Creature, item_id: str) -> Item | None:
    """An item, if the hero has one."""
    return next((held.item for held in hero.sheet.base.gear if held.item.id == item_id and held.quantity), None)


def name_of_means(table: EngineState, hero: Creature, means: str) -> str | None:
    """What a spell or an item is called, if the hero could use it now."""
    if item := item_held(hero, means):
        return item.name
    try:
        return _casting(table, hero, means)[0].name
    except RefusedError:
        return None


def spend_means(draft: Draft, actor: str, means: str) -> None:
    """Pay for a spell, or spend an item if it is the kind that gets spent."""
    hero = draft.table.creatures[actor]
    if item := item_held(hero, means):
        if item.rule.consumable:
            apply_grant(draft, actor, Grant(items={means: -1}), "system")
        return
    usable, payment = _casting(draft.table, hero, means)
    cast = PowerUsed(actor=actor, power=means, name=usable.name, kind="spell", slot=payment.potency.slot or None)
    for event in (*payment.bill, cast):
        draft.stage(event)


def _casting(table: EngineState, hero: Creature, spell_id: str) -> tuple[UsablePower, PowerCost]:
    refusal: RefusedError = IllegalError(f"{hero.name} does not have that spell ready.")
    for usable in hero.sheet.spells.get(spell_id, ()):
        try:
            return usable, price_power(table, hero, usable)
        except RefusedError as error:
            refusal = error
    raise refusal
