"""Running a table: its live view, heroes on paper, maps, loose dice and invitations."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.api.event_streams import read_or_watch
from lanthorn.api.files import BINARY, FILE_BODY, TheLargeFile
from lanthorn.commands.characters.paper_heroes import NewPaperHero, PaperHeroChange
from lanthorn.commands.combat.encounters import BattleMap, NewEncounter
from lanthorn.operations.campaigns import invites
from lanthorn.operations.campaigns.campaigns import Deleted
from lanthorn.operations.combat import gm_table, maps
from lanthorn.operations.combat.encounters import MoveResult
from lanthorn.operations.play import live_table
from lanthorn.storage.core.paging import Window

router = APIRouter(prefix="/campaigns/{campaign_id}", tags=["running a table"])


@router.get("/table", response_model=live_table.LiveTable, **guarded(live_table.follow_table))
def follow_table(
    request: Request,
    runtime: TheRuntime,
    caller: TheCaller,
    campaign_id: str,
    query: Annotated[live_table.TableQuery, Query()],
) -> live_table.LiveTable | Response:
    """Read the table as the caller may see it. With `Accept: text/event-stream`, get it again whenever it changes."""
    return read_or_watch(
        request,
        runtime,
        caller,
        lambda reader: live_table.follow_table(runtime, reader, campaign_id, query),
        lambda reader: live_table.table_version(runtime, reader, campaign_id),
    )


@router.delete("/rest-requests", **guarded(gm_table.decline_rest))
def decline_rest(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> MoveResult:
    """Turn down the rests that players have asked for. `POST /campaigns/{id}/rests` allows one."""
    return gm_table.decline_rest(runtime, caller, campaign_id)


@router.post("/party", status_code=201, **guarded(gm_table.add_paper_hero))
def add_paper_hero(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: NewPaperHero) -> MoveResult:
    """Add a party member by name, armour class and hit points."""
    return gm_table.add_paper_hero(runtime, caller, campaign_id, body)


@router.put("/party/{hero_id}", **guarded(gm_table.change_paper_hero))
def change_paper_hero(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, hero_id: str, body: PaperHeroChange
) -> MoveResult:
    """Change the name or the numbers of a party member who is on paper."""
    return gm_table.change_paper_hero(runtime, caller, campaign_id, hero_id, body)


@router.delete("/party/{hero_id}", **guarded(gm_table.remove_paper_hero))
def remove_paper_hero(runtime: TheRuntime, caller: TheCaller, campaign_id: str, hero_id: str) -> MoveResult:
    """Take a party member who is on paper out of the party."""
    return gm_table.remove_paper_hero(runtime, caller, campaign_id, hero_id)


@router.post("/encounters/preview", **guarded(gm_table.preview_encounter))
def preview_encounter(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: NewEncounter
) -> gm_table.EncounterLayout:
    """See where everyone would stand, without starting the fight."""
    return gm_table.preview_encounter(runtime, caller, campaign_id, body)


@router.put("/encounters/current/ground", **guarded(gm_table.redraw_ground))
def redraw_ground(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: BattleMap) -> MoveResult:
    """Replace the walls, terrain, light and picture of the fight that is on."""
    return gm_table.redraw_ground(runtime, caller, campaign_id, body)


@router.post("/rolls", **guarded(gm_table.roll_at_the_table))
def roll_at_the_table(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: gm_table.TableRoll) -> MoveResult:
    """Roll dice into the campaign's log, in the open or in secret, or record physical ones."""
    return gm_table.roll_at_the_table(runtime, caller, campaign_id, body)


@router.post("/maps", status_code=201, **guarded(maps.add_map, FILE_BODY))
def add_map(runtime: TheRuntime, caller: TheCaller, campaign_id: str, file: TheLargeFile) -> maps.MapPicture:
    """Upload a picture to lay under the grid, as the body or as the `file` of a form."""
    return maps.add_map(runtime, caller, campaign_id, file)


@router.get("/maps", **guarded(maps.list_maps))
def list_maps(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, window: Annotated[Window, Query()]
) -> maps.StoredMaps:
    """List the campaign's pictures, with the room that each takes and whether a fight has used it."""
    return maps.list_maps(runtime, caller, campaign_id, window)


@router.delete("/maps/{image_id}", **guarded(maps.delete_map))
def delete_map(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, image_id: str, query: Annotated[maps.MapDeletion, Query()]
) -> Deleted:
    """Delete a picture. One that an earlier fight used needs `even_if_used`."""
    return maps.delete_map(runtime, caller, campaign_id, image_id, query)


@router.get(
    "/maps/{image_id}",
    response_class=Response,
    responses={200: {"content": {"image/webp": BINARY}}},
    **guarded(maps.get_map),
)
def get_map(runtime: TheRuntime, caller: TheCaller, campaign_id: str, image_id: str) -> Response:
    """Download a map's picture."""
    forever = {"Cache-Control": "private, max-age=31536000, immutable"}
    return Response(maps.get_map(runtime, caller, campaign_id, image_id), media_type="image/webp", headers=forever)


@router.get("/invites", **guarded(invites.list_invites))
def list_invites(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, window: Annotated[Window, Query()]
) -> invites.Invites:
    """List the links that stand, and the addresses at which other devices can reach this server."""
    return invites.list_invites(runtime, caller, campaign_id, window)


@router.post("/invites", status_code=201, **guarded(invites.create_invite))
def create_invite(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: invites.NewInvite) -> invites.Invite:
    """Make a link for one hero's player, or for the player screen, in place of any earlier one."""
    return invites.create_invite(runtime, caller, campaign_id, body)


@router.delete("/invites/{invite_id}", **guarded(invites.revoke_invite))
def revoke_invite(runtime: TheRuntime, caller: TheCaller, campaign_id: str, invite_id: str) -> Deleted:
    """Revoke a link."""
    return invites.revoke_invite(runtime, caller, campaign_id, invite_id)
