"""A trade at a price that the game master has agreed, which may include story items."""

from collections import Counter

from lanthorn.campaign.heroes import Hero
from lanthorn.commands.characters.downtime import Trade, describe_revision
from lanthorn.commands.characters.grants import Grant, preview_grant
from lanthorn.commands.characters.heroes import HeroChange
from lanthorn.commands.characters.story_items import StoryItems, define_story_items
from lanthorn.rules.dnd5e.characters.inventory import format_coins, format_goods, price_of, proceeds_of
from lanthorn.schema import Count, validate_as


class HaggledTrade(Trade):
    """A trade whose price is not the list price."""

    story_items: StoryItems = ()
    price_copper: Count | None = None
    """The agreed total. The hero pays it, unless they only sell."""

    @property
    def only_sells(self) -> bool:
        """Whether the hero gets nothing but coins."""
        return bool(self.sell) and not (self.buy or self.story_items)

    def as_grant(self, hero: Hero) -> Grant:
        """Both sides of the trade as one change, so that it is made, or waits for review, whole."""
        if self.price_copper is not None:
            price = -self.price_copper if self.only_sells else self.price_copper
        else:
            asked = 0 if self.pay else sum(item.value_copper for item in self.story_items)
            price = asked + price_of(hero.build, self.buy) - proceeds_of(hero.build, self.sell)
        items = Counter(self.buy)
        items.subtract(self.sell)
        return validate_as(Grant, {"copper": -price - self.pay, "items": items, "story_items": self.story_items})


def haggle(hero: Hero, trade: HaggledTrade) -> HeroChange:
    """The hero after the trade, and a sentence that says what changed hands."""
    grant = trade.as_grant(hero)
    build, made = define_story_items(hero.build, trade.story_items)
    sides = {"sells": trade.sell, "buys": made + Counter(trade.buy)}
    done = " and ".join(f"{verb} {format_goods(build, goods)}" for verb, goods in sides.items() if goods)
    money = format_coins(abs(grant.copper))
    return describe_revision(preview_grant(hero, grant).hero, [f"{done} for {money}" if done else f"pays {money}"])
