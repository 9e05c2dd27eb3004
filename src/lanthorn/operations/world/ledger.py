"""The ledger: loot, the party's fund and experience, with running totals."""

import csv
import io
from collections import Counter
from collections.abc import Iterator
from typing import Literal

from lanthorn.campaign.world.ledger import XP, Loot, Payment, is_hidden
from lanthorn.campaign.world.money import Money
from lanthorn.commands.draft import Draft
from lanthorn.commands.rights import require_own
from lanthorn.commands.world import ledger
from lanthorn.commands.world.ledger import Award, Deposit, LootChange, LootClaim, NewLoot, Sale, Split
from lanthorn.errors import NotFoundError
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.transactions import CampaignRead, CampaignWrite, gm_change, reads_campaign
from lanthorn.printable import printable
from lanthorn.schema import ResponseModel
from lanthorn.storage.core.paging import Window

_FORMULA_STARTS = tuple(
    "=+-@\N{FULLWIDTH EQUALS SIGN}\N{FULLWIDTH PLUS SIGN}\N{FULLWIDTH HYPHEN-MINUS}\N{FULLWIDTH COMMERCIAL AT}"
)


class LootQuery(Window):
    """Which loot to list."""

    status: Literal["hidden", "party", "claimed", "sold"] | None = None


class LedgerLine(ResponseModel):
    """An entry in words and figures. `running` is the total after it: of the fund, of experience, or of loot held."""

    id: str
    kind: Literal["loot", "gold", "xp"]
    name: str
    qty: int | None = None
    est_value: str = ""
    amount: str | None
    """What the entry comes to, if that is a number."""
    currency: str
    status: str = ""
    holder: str | None = None
    shares: dict[str, str] = {}
    remainder: str | None = None
    running: str | None
    notes: str = ""


class Totals(ResponseModel):
    """Amounts by currency. Loot whose value is no number is counted in `unvalued`, and in nothing else."""

    fund: dict[str, str]
    held: dict[str, str]
    claimed: dict[str, str]
    hidden: dict[str, str]
    unvalued: int
    xp: int


class Ledger(Page[LedgerLine]):
    """Entries from the oldest, and the totals of all of them."""

    totals: Totals


@operation("GET /campaigns/{campaign_id}/loot", "rpg.campaigns.read")
@reads_campaign
def list_loot(read: CampaignRead, query: LootQuery) -> Page[Loot]:
    """List the loot."""
    return Page.of([it for it in _entries(read) if isinstance(it, Loot) and query.status in (None, it.status)], query)


@mcp_tool("reads", "Read the party's loot, fund and experience, with running totals.")
@operation("GET /campaigns/{campaign_id}/ledger", "rpg.campaigns.read")
@reads_campaign
def get_ledger(read: CampaignRead, window: Window) -> Ledger:
    """Read every entry, with running totals."""
    entries = _entries(read)
    lines, sums = list(_lines(entries)), dict[str, Counter[str]]()
    for entry in entries:
        if money := _worth(entry):
            sums.setdefault(_account(entry), Counter())[money.currency] += money.hundredths
    amounts = {
        name: {currency: Money(count, currency).amount for currency, count in sums.get(account, {}).items()}
        for name, account in {"fund": "gold", "held": "party", "claimed": "claimed", "hidden": "hidden"}.items()
    }
    unvalued = sum(_worth(it) is None for it in entries)
    totals = Totals(**amounts, unvalued=unvalued, xp=sums.get("xp", Counter())[XP] // 100)
    return Ledger.of(lines, window, totals=totals)


@operation("GET /campaigns/{campaign_id}/ledger/export", "rpg.campaigns.read")
@reads_campaign
def export_ledger(read: CampaignRead) -> str:
    """Download the ledger as CSV."""
    # The byte-order mark tells a spreadsheet that the file is UTF-8.
    writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL)
    writer.writerow(LedgerLine.model_fields)
    for line in _lines(_entries(read)):
        cells = dict(line) | {"shares": "; ".join(f"{name}: {share}" for name, share in line.shares.items())}
        # `amount` is our own figure, and its minus sign is wanted as one.
        writer.writerow(cell if name == "amount" else _escape_formula(cell) for name, cell in cells.items())
    return f"\N{ZERO WIDTH NO-BREAK SPACE}{text.getvalue()}"


@mcp_tool("adds", "Add an item to the ledger, as a loot parcel gives it.")
@operation("POST /campaigns/{campaign_id}/loot", "rpg.campaigns.manage", status=201)
@gm_change
def add_loot(write: CampaignWrite, request: NewLoot) -> Loot:
    """Add a parcel's item, or any other, to the ledger."""
    return ledger.add_loot(write.draft, request, write.caller.source)


@mcp_tool("changes", "Edit loot, or with `hidden: false` let the party find it.", name="update_loot")
@operation("PATCH /campaigns/{campaign_id}/loot/{loot_id}", "rpg.campaigns.manage")
@gm_change
def change_loot(write: CampaignWrite, loot_id: str, request: LootChange) -> Loot:
    """Edit, hide or reveal loot."""
    return ledger.change_loot(write.draft, _require_visible(write, loot_id), request, write.caller.source)


@operation("DELETE /campaigns/{campaign_id}/loot/{loot_id}", "rpg.campaigns.manage", status=204)
@gm_change
def delete_loot(write: CampaignWrite, loot_id: str) -> Loot:
    """Strike out loot that nobody has taken."""
    return ledger.remove_loot(write.draft, _require_visible(write, loot_id), write.caller.source)


@mcp_tool("changes", "Move loot into a character's real inventory, or coins into their purse.")
@operation("POST /campaigns/{campaign_id}/loot/{loot_id}/claim", ("rpg.play", "rpg.campaigns.manage"))
@gm_change
def claim_loot(write: CampaignWrite, loot_id: str, request: LootClaim) -> Loot:
    """Move loot into a character's inventory or purse."""
    if request.character_id in write.draft.table.creatures:
        require_own(write.caller, write.draft, request.character_id)
    return ledger.claim_loot(write.draft, _require_visible(write, loot_id), request, write.caller.source)


@mcp_tool("changes", "Sell loot, or bank coins, into the party's fund.")
@operation("POST /campaigns/{campaign_id}/loot/{loot_id}/sell", "rpg.campaigns.manage")
@gm_change
def sell_loot(write: CampaignWrite, loot_id: str, request: Sale) -> Loot:
    """Sell loot, or bank coins, into the party's fund."""
    return ledger.sell_loot(write.draft, _require_visible(write, loot_id), request, write.caller.source)


@mcp_tool("adds", "Put money into the party's fund, or with a minus sign take it out.")
@operation("POST /campaigns/{campaign_id}/ledger/gold", "rpg.campaigns.manage", status=201)
@gm_change
def add_gold(write: CampaignWrite, request: Deposit) -> LedgerLine:
    """Put money into the party's fund, or take it out."""
    ledger.deposit(write.draft, request, write.caller.source)
    return _last_line(write.draft)


@mcp_tool("changes", "Share the fund equally. The remainder stays in it.")
@operation("POST /campaigns/{campaign_id}/ledger/split", "rpg.campaigns.manage", status=201)
@gm_change
def split_gold(write: CampaignWrite, request: Split) -> LedgerLine:
    """Share the fund equally, and show the remainder."""
    ledger.split_fund(write.draft, request, write.caller.source)
    return _last_line(write.draft)


@mcp_tool("adds", "Share experience equally among the party, and see the remainder.")
@operation("POST /campaigns/{campaign_id}/ledger/xp", "rpg.campaigns.manage", status=201)
@gm_change
def award_xp(write: CampaignWrite, request: Award) -> LedgerLine:
    """Share experience equally, and show the remainder."""
    ledger.award_xp(write.draft, request, write.caller.source)
    return _last_line(write.draft)


def _entries(read: CampaignRead) -> list[Loot | Payment]:
    seen = (entry for entry in read.state.game.ledger.values() if read.caller.viewer == "gm" or not is_hidden(entry))
    # Coins that nobody has taken are shown at what they would pay, and those that were taken at what they did pay.
    return [it.at_face_value() if isinstance(it, Loot) and it.status in ("hidden", "party") else it for it in seen]


def _require_visible(read: CampaignRead, loot_id: str) -> str:
    entry = read.state.game.ledger.get(loot_id)
    if entry is None or (is_hidden(entry) and read.caller.viewer != "gm"):
        raise NotFoundError("There is no such loot.")
    return loot_id


def _worth(entry: Loot | Payment) -> Money | None:
    return entry.worth if isinstance(entry, Loot) else Money(entry.hundredths, entry.currency)


def _account(entry: Loot | Payment) -> str:
    return entry.status if isinstance(entry, Loot) else entry.kind


def _lines(entries: list[Loot | Payment]) -> Iterator[LedgerLine]:
    sums = Counter[tuple[str, str]]()
    for entry in entries:
        figures: dict[str, object] = {"amount": None, "running": None}
        if money := _worth(entry):
            sums[account := (_account(entry), money.currency)] += money.hundredths
            running = Money(sums[account], "").amount if account[0] in ("gold", "xp", "party") else None
            figures = {"amount": money.amount, "currency": money.currency, "running": running}
        if isinstance(entry, Loot):
            value = f"{entry.est_value} {entry.currency}".strip()
            yield LedgerLine.model_validate(dict(entry) | {"est_value": value} | figures)
        else:
            shares = {name: Money(share, "").amount for name, share in entry.shares.items()}
            left = Money(entry.remainder, "").amount if shares else None
            payment = {"id": entry.id, "kind": entry.kind, "name": entry.reason, "shares": shares, "remainder": left}
            yield LedgerLine.model_validate(payment | figures)


def _last_line(draft: Draft) -> LedgerLine:
    return list(_lines(list(draft.state.game.ledger.values())))[-1]


def _escape_formula(cell: object) -> object:
    """Escape a CSV cell that a spreadsheet would run as a formula, even after spaces or a line break."""
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
