"""The bestiary: the SRD's monsters, and a game master's own in the same records."""

from collections.abc import Iterator
from typing import Self

from pydantic import Field, StrictBool, model_validator
from sqlalchemy import Connection

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.commands.combat.encounters import Bestiary
from lanthorn.errors import ForbiddenError, NotFoundError
from lanthorn.operations.core.commit import require_version
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import Transaction, Write, reads, writes
from lanthorn.rules.dnd5e.content.bestiary import stat_block
from lanthorn.rules.dnd5e.stat_blocks import check_stat_block, propagate_edits, with_default_xp
from lanthorn.rules.dnd5e.vocabulary.records import HeldStatBlock, StatBlock
from lanthorn.rules.srd import SRD
from lanthorn.schema import Count, ResponseModel, StrictModel, Text, Title
from lanthorn.storage.combat import monsters
from lanthorn.storage.combat.monsters import MonsterRow
from lanthorn.storage.core.paging import Window


class MonsterSummary(ResponseModel):
    """A line of the bestiary."""

    id: str
    name: str
    size: str
    type: str
    challenge_rating: float
    armor_class: int
    hit_points: int
    is_own: bool


class MonsterDetail(MonsterRow):
    """A whole stat block. The SRD's have version 0, and can be copied but not changed."""

    is_own: bool


class MonsterQuery(Window):
    """Which monsters to list: those whose name or type has every word of `query`."""

    query: Text = Field(default="", max_length=limits.QUERY)


class NewMonster(StrictModel):
    """A stat block, or the id of one to copy."""

    block: HeldStatBlock | None = None
    copy_of: Text | None = Field(default=None, max_length=120)
    name: Title | None = None

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        if (self.block is None) == (self.copy_of is None):
            raise ValueError("give `block` or `copy_of`, and not both")
        return self


class MonsterChange(StrictModel):
    """The whole stat block as it should now read."""

    expected_version: Count
    block: HeldStatBlock
    exactly: StrictBool = False
    """Keep every number as it is sent. Otherwise unchanged XP follows a new challenge rating, and an attack's unchanged
    damage at range, in two hands or at half strength follows its new damage."""


def bestiary_of(connection: Connection, owner_id: str) -> Bestiary:
    """Return a function that finds one of a user's own monsters by id, for a fight."""
    return lambda monster_id: row.block if (row := monsters.find_monster(connection, owner_id, monster_id)) else None


@operation("GET /monsters", "rpg.rules.read")
def list_monsters(runtime: Runtime, caller: Caller, query: MonsterQuery) -> Page[MonsterSummary]:
    """Search your own monsters and the SRD's."""
    with runtime.database.read() as connection:
        own = monsters.list_monsters(connection, caller.user_id) if _has_a_bestiary(caller) else []
    words = query.query.casefold().split()
    found = [it for it in _summaries(own) if all(word in f"{it.name} {it.type}".casefold() for word in words)]
    found.sort(key=lambda it: (not it.is_own, it.name.casefold() != query.query.casefold().strip(), it.name.casefold()))
    return Page.of(found, query)


@operation("GET /monsters/{monster_id}", "rpg.rules.read")
@reads
def get_monster(read: Transaction, monster_id: str) -> MonsterDetail:
    """Read a stat block."""
    return _require_monster(read, monster_id)


@operation("POST /monsters", "rpg.workbench", status=201)
def create_monster(runtime: Runtime, caller: Caller, request: NewMonster) -> MonsterDetail:
    """Write a monster, or copy one."""
    if not _has_a_bestiary(caller):
        raise ForbiddenError("A token for one campaign cannot keep monsters of its own.", code="campaign_token")
    return _add_monster(runtime, caller, request)


@writes
def _add_monster(write: Write, request: NewMonster) -> MonsterDetail:
    block = with_default_xp(request.block) if request.block else _require_monster(write, request.copy_of or "").block
    check_stat_block(block := block.model_copy(update={"name": request.name or block.name}))
    return MonsterDetail(**dict(monsters.add_monster(write.connection, write.caller.user_id, block)), is_own=True)


@operation("PUT /monsters/{monster_id}", "rpg.workbench")
@writes
def change_monster(write: Write, monster_id: str, request: MonsterChange) -> MonsterDetail:
    """Replace one of your own stat blocks."""
    old = _require_own_monster(write, monster_id)
    require_version(old.version, request.expected_version)
    check_stat_block(block := request.block if request.exactly else propagate_edits(old.block, request.block))
    return MonsterDetail(**dict(monsters.replace_monster(write.connection, old, block)), is_own=True)


@operation("DELETE /monsters/{monster_id}", "rpg.workbench", status=204)
@writes
def delete_monster(write: Write, monster_id: str) -> MonsterDetail:
    """Delete one of your own."""
    monsters.delete_monster(write.connection, (old := _require_own_monster(write, monster_id)).id)
    return old


def _has_a_bestiary(caller: Caller) -> bool:
    """Whether the caller may have monsters of their own. A player's token for the GM's user may not read them."""
    return caller.campaign_id is None and "rpg.workbench" in caller.scopes


def _require_monster(read: Transaction, monster_id: str) -> MonsterDetail:
    if monster_id in SRD.monsters:
        return MonsterDetail(id=monster_id, version=0, block=stat_block(monster_id), is_own=False)
    caller = read.caller
    if _has_a_bestiary(caller) and (row := monsters.find_monster(read.connection, caller.user_id, monster_id)):
        return MonsterDetail(**dict(row), is_own=True)
    raise NotFoundError("There is no such monster.")


def _require_own_monster(read: Transaction, monster_id: str) -> MonsterDetail:
    if not (found := _require_monster(read, monster_id)).is_own:
        raise NotFoundError("That monster is the SRD's, and none of your own. Copy it, and change the copy.")
    return found


def _summaries(own: list[MonsterRow]) -> Iterator[MonsterSummary]:
    copied = MonsterSummary.model_fields.keys() - {"id", "is_own"}
    for monster_id, source in (*((row.id, row.block) for row in own), *SRD.monsters.items()):
        fields = {name: getattr(source, name) for name in copied}
        yield MonsterSummary(id=monster_id, is_own=isinstance(source, StatBlock), **fields)
