"""Game systems."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.api.files import FILE_BODY, TheFile
from lanthorn.operations.core.page import Page
from lanthorn.operations.systems import game_systems
from lanthorn.operations.systems.game_systems import GameSystem
from lanthorn.rules.systems.definitions import Definition

router = APIRouter(prefix="/game-systems", tags=["game systems"])


@router.get("", **guarded(game_systems.list_systems))
def list_systems(
    runtime: TheRuntime, caller: TheCaller, query: Annotated[game_systems.SystemQuery, Query()]
) -> Page[GameSystem]:
    """List the built-in systems and your own."""
    return game_systems.list_systems(runtime, caller, query)


@router.post("", status_code=201, **guarded(game_systems.create_system))
def create_system(runtime: TheRuntime, caller: TheCaller, body: Definition) -> GameSystem:
    """Define a system."""
    return game_systems.create_system(runtime, caller, body)


@router.post("/import", status_code=201, **guarded(game_systems.import_system, FILE_BODY))
def import_system(runtime: TheRuntime, caller: TheCaller, data: TheFile) -> GameSystem:
    """Define a system from a YAML or JSON file, sent as the body."""
    return game_systems.import_system(runtime, caller, data)


@router.post("/try", **guarded(game_systems.try_system))
def try_system(runtime: TheRuntime, caller: TheCaller, body: game_systems.TryRequest) -> game_systems.Tried:
    """Check a definition without saving it, roll once, and get the exact odds."""
    return game_systems.try_system(runtime, caller, body)


@router.get("/{system_id}", **guarded(game_systems.get_system))
def get_system(runtime: TheRuntime, caller: TheCaller, system_id: str) -> GameSystem:
    """Read a system."""
    return game_systems.get_system(runtime, caller, system_id)


@router.patch("/{system_id}", **guarded(game_systems.change_system))
def change_system(
    runtime: TheRuntime, caller: TheCaller, system_id: str, body: game_systems.SystemChange
) -> GameSystem:
    """Edit one of your own."""
    return game_systems.change_system(runtime, caller, system_id, body)


@router.delete("/{system_id}", status_code=204, **guarded(game_systems.delete_system))
def delete_system(runtime: TheRuntime, caller: TheCaller, system_id: str) -> None:
    """Delete one of your own."""
    game_systems.delete_system(runtime, caller, system_id)


@router.post("/{system_id}/copy", status_code=201, **guarded(game_systems.copy_system))
def copy_system(
    runtime: TheRuntime, caller: TheCaller, system_id: str, body: game_systems.Copying | None = None
) -> GameSystem:
    """Copy any system, to change the copy."""
    return game_systems.copy_system(runtime, caller, system_id, body or game_systems.Copying())


@router.get("/{system_id}/export", response_class=Response, **guarded(game_systems.export_system))
def export_system(
    runtime: TheRuntime, caller: TheCaller, system_id: str, query: Annotated[game_systems.FileQuery, Query()]
) -> Response:
    """Download a system as YAML or JSON."""
    text = game_systems.export_system(runtime, caller, system_id, query)
    return Response(text, media_type=f"application/{query.format}", headers={"Content-Disposition": "attachment"})
