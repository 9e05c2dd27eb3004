"""The DM's tools for a fifth-edition hero's rests, gear, bargains and rewards."""

from lanthorn.campaign.heroes import Hero
from lanthorn.commands.adventuring import journey
from lanthorn.commands.characters.downtime import Outfit, RestCall, apply_outfit, apply_trade, require_can_change
from lanthorn.commands.characters.grants import Grant, apply_grant, may_grant, propose_grant
from lanthorn.commands.characters.haggling import HaggledTrade, haggle
from lanthorn.commands.characters.heroes import find_hero, revise_hero
from lanthorn.commands.combat.npc_moves import Name
from lanthorn.commands.rights import speaks_for
from lanthorn.commands.world.story import THE_DM
from lanthorn.dm.tools.bounds import count_exhaustion, count_reward
from lanthorn.dm.tools.context import ToolContext, in_review
from lanthorn.dm.tools.declaration import Result, tool
from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.content.items import item_of
from lanthorn.schema import StrictModel


class HeroCall(StrictModel):
    """The arguments of `belongings`, and whom the other tools for a hero are for."""

    actor_id: Name | None = None


class OutfitCall(Outfit, HeroCall):
    """The arguments of `outfit`."""


class TradeCall(HaggledTrade, HeroCall):
    """The arguments of `trade`."""


class GrantCall(Grant, HeroCall):
    """The arguments of `grant`."""


@tool(only_reads=True, unlisted=("actor_id",))
def belongings(context: ToolContext, call: HeroCall) -> Result:
    """Read a hero's coins, gear and story items in full."""
    build = _hero(context, call)[1].build
    own = build.homebrew.items if build.homebrew else {}
    return {
        "copper": build.copper,
        "xp": build.xp,
        "gear": {line.item: line.quantity for line in build.gear},
        "equipped": [line.item for line in build.gear if line.equipped],
        "prepared": build.prepared,
        "story_items": {line.item: own[line.item].text for line in build.gear if line.item in own},
    }


@tool(unlisted=("character_ids",))
def rest(context: ToolContext, call: RestCall) -> Result:
    """Rest the party, which moves the clock. Allies spend their own Hit Dice."""
    table = context.draft.known_table
    hit_dice = {name: count for name, count in call.hit_dice.items() if table.find(name).is_character}
    for name in hit_dice:
        _own_hero(context, HeroCall(actor_id=name))
    journey.rest(context.draft, call.model_copy(update={"hit_dice": hit_dice}))
    return {}


@tool(with_narration=True, unlisted=("unattune", "actor_id"))
def outfit(context: ToolContext, call: OutfitCall) -> Result:
    """Change what a hero wears, holds or has prepared, by ids. `drop` also gives a thing away or uses it up."""
    hero_id, hero = _own_hero(context, call)
    if call.model_fields_set - {"drop", "actor_id"}:  # Letting go of a thing takes no time, even in a fight.
        require_can_change(context.draft, hero_id, call)
    revise_hero(context.draft, hero_id, apply_outfit(hero, call), "model")
    return {}


@tool(with_narration=True, unlisted=("actor_id",))
def trade(context: ToolContext, call: TradeCall) -> Result:
    """Make one whole bargain. `buy` and `sell` take item ids, at list prices unless agreed."""
    draft, (hero_id, hero) = context.draft, _own_hero(context, call)
    require_can_change(draft, hero_id, call)
    _require_known_items(hero, [*call.buy, *call.sell])
    if call.price_copper is None and not call.story_items:
        revise_hero(draft, hero_id, apply_trade(hero, call), "model")
        return {}
    if waiting := _send_to_review(context, hero_id, hero, call.as_grant(hero)):
        return waiting
    revise_hero(draft, hero_id, haggle(hero, call), "model")
    return {}


@tool(
    with_narration=True,
    essential=True,
    unlisted=("exhaustion",),
    advanced=("actor_id", "reason", "description", "value_copper"),
)
def grant(context: ToolContext, call: GrantCall) -> Result:
    """Give the hero loot, a gift, XP or a `milestone` level. A number below zero takes away. Fights give their XP."""
    takes_away = min((call.xp, call.copper, *call.items.values())) < 0
    hero_id, hero = _own_hero(context, call) if takes_away else _hero(context, call)
    given = Grant(**call.model_dump(exclude={"actor_id"}))
    _require_known_items(hero, list(given.items))
    count_exhaustion(context.totals, context.draft.table.creatures[hero_id], given.exhaustion)
    if waiting := _send_to_review(context, hero_id, hero, given):
        return waiting
    apply_grant(context.draft, hero_id, given, "model")
    return {}


def _send_to_review(context: ToolContext, hero_id: str, hero: Hero, given: Grant) -> Result | None:
    """Make a proposal of a reward if the campaign reviews the DM's, or if it is past a bound."""
    bound = count_reward(context.totals, hero_id, hero, given)
    if bound is None and may_grant(context.draft, "model"):
        return None
    propose_grant(context.draft, hero_id, given, "model", THE_DM)
    return in_review(bound or "")


def _require_known_items(hero: Hero, item_ids: list[str]) -> None:
    try:
        for item_id in item_ids:
            item_of(item_id, hero.build.homebrew)
    except InvalidError as error:
        raise InvalidError(f"{error} Put anything else in `story_items`, by its name.") from error


def _hero(context: ToolContext, call: HeroCall) -> tuple[str, Hero]:
    if (name := call.actor_id or context.turn.actor) is None:
        raise IllegalError("This campaign has no character.")
    return find_hero(context.draft.state, name)


def _own_hero(context: ToolContext, call: HeroCall) -> tuple[str, Hero]:
    """Find the hero, and refuse if they are another player's."""
    hero_id, hero = _hero(context, call)
    if not speaks_for(context.draft, hero_id):
        raise IllegalError(f"That is for {hero.name}'s own player to say.")
    return hero_id, hero


TOOLS = (grant, trade, rest, outfit, belongings)
