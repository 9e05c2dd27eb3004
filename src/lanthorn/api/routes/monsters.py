"""The bestiary."""

from typing import Annotated

from fastapi import APIRouter, Query

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.operations.combat import monsters
from lanthorn.operations.combat.monsters import MonsterDetail, MonsterQuery, MonsterSummary
from lanthorn.operations.core.page import Page

router = APIRouter(prefix="/monsters", tags=["monsters"])


@router.get("", **guarded(monsters.list_monsters))
def list_monsters(
    runtime: TheRuntime, caller: TheCaller, query: Annotated[MonsterQuery, Query()]
) -> Page[MonsterSummary]:
    """Search your own monsters and the SRD's."""
    return monsters.list_monsters(runtime, caller, query)


@router.post("", status_code=201, **guarded(monsters.create_monster))
def create_monster(runtime: TheRuntime, caller: TheCaller, body: monsters.NewMonster) -> MonsterDetail:
    """Write a monster, or copy one."""
    return monsters.create_monster(runtime, caller, body)


@router.get("/{monster_id}", **guarded(monsters.get_monster))
def get_monster(runtime: TheRuntime, caller: TheCaller, monster_id: str) -> MonsterDetail:
    """Read a stat block."""
    return monsters.get_monster(runtime, caller, monster_id)


@router.put("/{monster_id}", **guarded(monsters.change_monster))
def change_monster(
    runtime: TheRuntime, caller: TheCaller, monster_id: str, body: monsters.MonsterChange
) -> MonsterDetail:
    """Replace one of your own stat blocks."""
    return monsters.change_monster(runtime, caller, monster_id, body)


@router.delete("/{monster_id}", status_code=204, **guarded(monsters.delete_monster))
def delete_monster(runtime: TheRuntime, caller: TheCaller, monster_id: str) -> None:
    """Delete one of your own."""
    monsters.delete_monster(runtime, caller, monster_id)
