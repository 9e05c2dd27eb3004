"""The ledger and the lore."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.campaign.world.ledger import Article, Loot, Lore
from lanthorn.commands.world import ledger as treasure
from lanthorn.operations.core.page import Page
from lanthorn.operations.world import ledger, lore
from lanthorn.storage.core.paging import Window

router = APIRouter(prefix="/campaigns/{campaign_id}", tags=["ledger and lore"])


@router.get("/loot", **guarded(ledger.list_loot))
def list_loot(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, query: Annotated[ledger.LootQuery, Query()]
) -> Page[Loot]:
    """List the loot."""
    return ledger.list_loot(runtime, caller, campaign_id, query)


@router.post("/loot", status_code=201, **guarded(ledger.add_loot))
def add_loot(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: treasure.NewLoot) -> Loot:
    """Add a parcel's item, or any other, to the ledger."""
    return ledger.add_loot(runtime, caller, campaign_id, body)


@router.patch("/loot/{loot_id}", **guarded(ledger.change_loot))
def change_loot(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, loot_id: str, body: treasure.LootChange
) -> Loot:
    """Edit, hide or reveal loot."""
    return ledger.change_loot(runtime, caller, campaign_id, loot_id, body)


@router.delete("/loot/{loot_id}", status_code=204, **guarded(ledger.delete_loot))
def delete_loot(runtime: TheRuntime, caller: TheCaller, campaign_id: str, loot_id: str) -> None:
    """Strike out loot that nobody has taken."""
    ledger.delete_loot(runtime, caller, campaign_id, loot_id)


@router.post("/loot/{loot_id}/claim", **guarded(ledger.claim_loot))
def claim_loot(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, loot_id: str, body: treasure.LootClaim
) -> Loot:
    """Move loot into a character's inventory or purse."""
    return ledger.claim_loot(runtime, caller, campaign_id, loot_id, body)


@router.post("/loot/{loot_id}/sell", **guarded(ledger.sell_loot))
def sell_loot(runtime: TheRuntime, caller: TheCaller, campaign_id: str, loot_id: str, body: treasure.Sale) -> Loot:
    """Sell loot, or bank coins, into the party's fund."""
    return ledger.sell_loot(runtime, caller, campaign_id, loot_id, body)


@router.get("/ledger", **guarded(ledger.get_ledger))
def get_ledger(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, window: Annotated[Window, Query()]
) -> ledger.Ledger:
    """Read every entry, with running totals."""
    return ledger.get_ledger(runtime, caller, campaign_id, window)


@router.get("/ledger/export", response_class=Response, **guarded(ledger.export_ledger))
def export_ledger(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> Response:
    """Download the ledger as CSV."""
    headers = {"Content-Disposition": 'attachment; filename="ledger.csv"'}
    return Response(ledger.export_ledger(runtime, caller, campaign_id), media_type="text/csv", headers=headers)


@router.post("/ledger/gold", status_code=201, **guarded(ledger.add_gold))
def add_gold(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: treasure.Deposit) -> ledger.LedgerLine:
    """Put money into the party's fund, or take it out."""
    return ledger.add_gold(runtime, caller, campaign_id, body)


@router.post("/ledger/split", status_code=201, **guarded(ledger.split_gold))
def split_gold(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: treasure.Split) -> ledger.LedgerLine:
    """Share the fund equally, and show the remainder."""
    return ledger.split_gold(runtime, caller, campaign_id, body)


@router.post("/ledger/xp", status_code=201, **guarded(ledger.award_xp))
def award_xp(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: treasure.Award) -> ledger.LedgerLine:
    """Share experience equally, and show the remainder."""
    return ledger.award_xp(runtime, caller, campaign_id, body)


@router.get("/lore", **guarded(lore.list_lore))
def list_lore(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, query: Annotated[lore.LoreQuery, Query()]
) -> Page[Lore]:
    """List or search the lore."""
    return lore.list_lore(runtime, caller, campaign_id, query)


@router.post("/lore", status_code=201, **guarded(lore.add_lore))
def add_lore(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: Article) -> Lore:
    """Write a lore entry."""
    return lore.add_lore(runtime, caller, campaign_id, body)


@router.patch("/lore/{lore_id}", **guarded(lore.change_lore))
def change_lore(runtime: TheRuntime, caller: TheCaller, campaign_id: str, lore_id: str, body: lore.LoreChange) -> Lore:
    """Edit a lore entry."""
    return lore.change_lore(runtime, caller, campaign_id, lore_id, body)


@router.delete("/lore/{lore_id}", status_code=204, **guarded(lore.delete_lore))
def delete_lore(runtime: TheRuntime, caller: TheCaller, campaign_id: str, lore_id: str) -> None:
    """Delete a lore entry."""
    lore.delete_lore(runtime, caller, campaign_id, lore_id)
