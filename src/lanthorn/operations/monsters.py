"""The bestiary: the SRD's monsters, and a game master's own in the same records."""

from collections.abc import Iterator
from typing import Self

from pydantic import Field, StrictBool, model_validator
from sqlalchemy import Connection

from lanthorn import limits
from lanthorn.commands.caller import Caller
from lanthorn.commands.encounters import Bestiary
from lanthorn.documents import Count, Shape, Text, Title
from lanthorn.errors import ForbiddenError, NotFoundError
from lanthorn.operations.committing import require_version
from lanthorn.operations.once import Once
from lanthorn.operations.operation import needs
from lanthorn.operations.page import Page
from lanthorn.operations.runtime import Runtime
from lanthorn.rules.dnd5e.content.bestiary import stat_block
from lanthorn.rules.dnd5e.stat_blocks import check_stat_block, with_default_xp, with_edits_followed
from lanthorn.rules.dnd5e.vocabulary.records import HeldStatBlock, StatBlock
from lanthorn.rules.srd import SRD
from lanthorn.storage import monsters
from lanthorn.storage.audit import Record
from lanthorn.storage.monsters import MonsterRow
from lanthorn.storage.paging import Window


class MonsterSummary(Record):
    """A line of the bestiary."""

    id: str
    name: str
    size: str
    type: str
    challenge_rating: float
    armor_class: int
    hit_points: int
    is_own: bool


class Monster(MonsterRow):
    """A whole stat block. The SRD's have version 0, and can be copied but not changed."""

    is_own: bool


class MonsterQuery(Window):
    """Words that the name or the type must have."""

    query: Text = Field(default="", max_length=limits.QUERY)


class NewMonster(Shape):
    """A stat block, or the id of one to copy."""

    block: HeldStatBlock | None = None
    copy_of: Text | None = Field(default=None, max_length=120)
    name: Title | None = None

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if (self.block is None) == (self.copy_of is None):
            raise ValueError("give `block` or `copy_of`, and not both")
        return self


class MonsterChange(Shape):
    """The whole stat block as it should now read."""

    expected_version: Count
    block: HeldStatBlock
    exactly: StrictBool = False
    """Keep every number as it is sent. Otherwise unchanged XP follows a new challenge rating, and an attack's unchanged
    damage at range, in two hands or at half strength follows its new damage."""


def bestiary_of(connection: Connection, owner_id: str) -> Bestiary:
    """How a fight finds that user's own monsters."""
    return lambda monster_id: row.block if (row := monsters.find_monster(connection, owner_id, monster_id)) else None


@needs("rpg.rules.read")
def list_monsters(runtime: Runtime, caller: Caller, query: MonsterQuery) -> Page[MonsterSummary]:
    """The caller's own, and then the SRD's, by name."""
    with runtime.database.read() as connection:
        own = monsters.list_monsters(connection, caller.user_id) if _has_a_bestiary(caller) else []
    words = query.query.casefold().split()
    found = [it for it in _summaries(own) if all(word in f"{it.name} {it.type}".casefold() for word in words)]
    found.sort(key=lambda it: (not it.is_own, it.name.casefold() != query.query.casefold().strip(), it.name.casefold()))
    return Page(items=query.of(found), total=len(found))


@needs("rpg.rules.read")
def get_monster(runtime: Runtime, caller: Caller, monster_id: str) -> Monster:
    """One stat block."""
    with runtime.database.read() as connection:
        return _find(connection, caller, monster_id)


@needs("rpg.workbench")
def create_monster(runtime: Runtime, caller: Caller, request: NewMonster) -> Monster:
    """Write a monster, or copy one to change."""
    if not _has_a_bestiary(caller):
        raise ForbiddenError("A token for one campaign cannot keep monsters of its own.", code="campaign_token")
    once = Once(caller, "monsters", request, Monster)
    with runtime.database.write() as connection:
        if earlier := once.earlier(connection):
            return earlier
        block = (
            with_default_xp(request.block) if request.block else _find(connection, caller, request.copy_of or "").block
        )
        check_stat_block(block := block.model_copy(update={"name": request.name or block.name}))
        return once.keep(
            connection, Monster(**dict(monsters.add_monster(connection, caller.user_id, block)), is_own=True)
        )


@needs("rpg.workbench")
def change_monster(runtime: Runtime, caller: Caller, monster_id: str, request: MonsterChange) -> Monster:
    """Replace the stat block of one of the caller's own."""
    once = Once(caller, f"monsters/{monster_id}", request, Monster)
    with runtime.database.write() as connection:
        if earlier := once.earlier(connection):
            return earlier
        require_version((old := _own(connection, caller, monster_id)).version, request.expected_version)
        check_stat_block(block := request.block if request.exactly else with_edits_followed(old.block, request.block))
        return once.keep(connection, Monster(**dict(monsters.replace_monster(connection, old, block)), is_own=True))


@needs("rpg.workbench")
def delete_monster(runtime: Runtime, caller: Caller, monster_id: str) -> Monster:
    """Delete one of the caller's own. Fights that it was in keep their copies."""
    once = Once(caller, f"monsters/{monster_id}/delete", None, Monster)
    with runtime.database.write() as connection:
        if earlier := once.earlier(connection):
            return earlier
        monsters.delete_monster(connection, (old := _own(connection, caller, monster_id)).id)
        return once.keep(connection, old)


def _has_a_bestiary(caller: Caller) -> bool:
    """A game master's monsters are prep, which a player's token for the same user must not read."""
    return caller.campaign_id is None and "rpg.workbench" in caller.scopes


def _find(connection: Connection, caller: Caller, monster_id: str) -> Monster:
    if monster_id in SRD.monsters:
        return Monster(id=monster_id, version=0, block=stat_block(monster_id), is_own=False)
    if _has_a_bestiary(caller) and (row := monsters.find_monster(connection, caller.user_id, monster_id)):
        return Monster(**dict(row), is_own=True)
    raise NotFoundError("There is no such monster.")


def _own(connection: Connection, caller: Caller, monster_id: str) -> Monster:
    if not (found := _find(connection, caller, monster_id)).is_own:
        raise NotFoundError("That monster is the SRD's, and none of your own. Copy it, and change the copy.")
    return found


def _summaries(own: list[MonsterRow]) -> Iterator[MonsterSummary]:
    shown = MonsterSummary.model_fields.keys() - {"id", "is_own"}
    for monster_id, source in (*((row.id, row.block) for row in own), *SRD.monsters.items()):
        yield MonsterSummary(
            id=monster_id, is_own=isinstance(source, StatBlock), **{name: getattr(source, name) for name in shown}
        )
