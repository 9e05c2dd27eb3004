"""Things that the story makes up, such as a tin whistle, kept among a hero's own records."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import count
from typing import Annotated

from pydantic import Field

from lanthorn import limits
from lanthorn.campaign.world.ledger import Loot
from lanthorn.rules.dnd5e.content.items import every_item, item_of
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.dnd5e.vocabulary.records import Homebrew, ItemRule
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.prose import kebab
from lanthorn.rules.srd.records import Armor, Weapon
from lanthorn.schema import Count, StrictModel, Text, Title
from lanthorn.text import words_in

_LONGEST_ID = 40
_ART_FROM = 5
"""Plain gear that is valued at more than this many times its list price is an art object."""
_BUNDLE = re.compile(r"(?P<name>.+?)s?(?: \((?P<pieces>[1-9][0-9]{0,2})\))?")


class StoryItem(StrictModel):
    """A thing that is in no rulebook. One with the name of an SRD item is that item."""

    name: Title
    description: Text = Field(default="", max_length=limits.MEMORY_TEXT)
    value_copper: Count = 0


StoryItems = Annotated[tuple[StoryItem, ...], Field(max_length=20)]


def srd_item_named(name: str) -> str | None:
    """The id of the SRD's item of that name, whatever its capitals and punctuation."""
    return _items_by_name().get(" ".join(words_in(name)))


def define_story_items(build: CharacterBuild, items: Iterable[StoryItem]) -> tuple[CharacterBuild, Counter[str]]:
    """The build with a record for each item, and how many there are of each id. Nothing is added to its gear."""
    goods = Counter[str]()
    for item in items:
        own = build.homebrew or Homebrew()
        item_id = srd_item_named(item.name)
        # A book with a description is somebody's diary, but a described sword must still be one to fight with.
        is_personal = item_id is not None and item.description and _is_plain_gear(item_id)
        if item_id is None or is_personal or _is_an_art_object(item_id, item.value_copper):
            item_id = _id_for(item, own)
            rule = ItemRule(name=item.name, text=item.description, cost_in_copper=item.value_copper)
            build = replace(build, homebrew=own.model_copy(update={"items": {item_id: rule, **own.items}}))
        goods[item_id] += 1
    return build, goods


def define_loot(build: CharacterBuild, loot: Loot, value: int | None) -> tuple[CharacterBuild, dict[str, int]]:
    """The build with any record that a line of loot needs, and the items that it comes to. `value` is one piece's.

    A ledger's ids are unique only in its own campaign, so a record that the hero already has is never replaced.
    """
    own, item_id = build.homebrew or Homebrew(), srd_item_named(loot.name)
    if bundle := _BUNDLE.fullmatch(loot.name):
        ammunition = srd_item_named(bundle["name"])
        if ammunition and item_of(ammunition).pieces_per_price > 1:
            return build, {ammunition: loot.qty * int(bundle["pieces"] or 1)}
    if item_id and not _is_an_art_object(item_id, value):
        return build, {item_id: loot.qty}
    item_id = _unused_id(loot.id, own)
    rule = ItemRule(name=loot.name, text=loot.notes, cost_in_copper=value)
    return replace(build, homebrew=own.model_copy(update={"items": {**own.items, item_id: rule}})), {item_id: loot.qty}


def _is_an_art_object(item_id: str, value: int | None) -> bool:
    """Whether plain gear, such as a signet ring, is valued far above its list price."""
    item = item_of(item_id)
    is_single = item.base is not None and not item.base.contents and item.pieces_per_price == 1
    return is_single and _is_plain_gear(item_id) and (value or 0) > _ART_FROM * (item.cost_in_copper or 0)


def _is_plain_gear(item_id: str) -> bool:
    item = item_of(item_id)
    return item_id in SRD.equipment and not isinstance(item.base, Weapon | Armor) and item.rule.effect is None


def _id_for(item: StoryItem, own: Homebrew) -> str:
    """Return the id of an identical item record that the hero has, or else an unused id."""
    for item_id, rule in own.items.items():
        is_alike = rule.name.casefold() == item.name.casefold() and item.description in ("", rule.text)
        if is_alike and (rule.cost_in_copper or 0) == item.value_copper:
            return item_id
    return _unused_id(kebab(item.name)[:_LONGEST_ID].strip("-") or "item", own)


def _unused_id(stem: str, own: Homebrew) -> str:
    ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(it for it in ids if it not in own.items and it not in SRD.equipment and it not in SRD.magic_items)


@cache
def _items_by_name() -> dict[str, str]:
    return {" ".join(words_in(item.name)): item.id for item in reversed(every_item())}
