"""Listing, writing and deleting lore articles, which are the campaign's wiki."""

from pydantic import Field, StrictBool

from lanthorn import limits
from lanthorn.campaign.world.ledger import Article, Lore
from lanthorn.commands.world.lore import remove_lore, write_lore
from lanthorn.errors import NotFoundError
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.transactions import CampaignRead, CampaignWrite, gm_change, reads_campaign
from lanthorn.schema import StrictModel, Text, Title, validate_as
from lanthorn.storage.core.paging import Window
from lanthorn.text import content_stems


class LoreQuery(Window):
    """Which articles to list."""

    query: Text = Field(default="", max_length=limits.QUERY)
    """Words that must all be in the title or the body, or begin a word there."""
    entry_type: Title | None = None


class LoreChange(StrictModel):
    """What is left out stays as it is."""

    title: Title | None = None
    body: Text | None = None
    entry_type: Title | None = None
    secret: StrictBool | None = None


@mcp_tool("reads", "List or search the campaign's wiki.", name="search_lore")
@operation("GET /campaigns/{campaign_id}/lore", "rpg.campaigns.read")
@reads_campaign
def list_lore(read: CampaignRead, query: LoreQuery) -> Page[Lore]:
    """List or search the lore."""
    words, kind = content_stems(query.query), query.entry_type and query.entry_type.casefold()
    of_that_kind = (it for it in _readable(read).values() if kind in (None, it.entry_type))
    found = [it for it in of_that_kind if _has(f"{it.title} {it.body}", words)]
    found.sort(key=lambda it: (not _has(it.title, words), it.title.casefold()))
    return Page.of(found, query)


@mcp_tool("adds", "Write an entry in the campaign's wiki, such as an `artifact`.")
@operation("POST /campaigns/{campaign_id}/lore", "rpg.campaigns.manage", status=201)
@gm_change
def add_lore(write: CampaignWrite, request: Article) -> Lore:
    """Write a lore entry."""
    return write_lore(write.draft, None, request, write.caller.source)


@operation("PATCH /campaigns/{campaign_id}/lore/{lore_id}", "rpg.campaigns.manage")
@gm_change
def change_lore(write: CampaignWrite, lore_id: str, request: LoreChange) -> Lore:
    """Edit a lore entry."""
    old = write.state.game.lore[_require_article(write, lore_id).id].model_dump(exclude={"id"})
    article = validate_as(Article, old | request.model_dump(exclude_none=True))
    written = write_lore(write.draft, lore_id, article, write.caller.source)
    return written if write.caller.viewer == "gm" else written.without_comments()


@operation("DELETE /campaigns/{campaign_id}/lore/{lore_id}", "rpg.campaigns.manage", status=204)
@gm_change
def delete_lore(write: CampaignWrite, lore_id: str) -> Lore:
    """Delete a lore entry."""
    remove_lore(write.draft, entry := _require_article(write, lore_id), write.caller.source)
    return entry


def _readable(read: CampaignRead) -> dict[str, Lore]:
    if read.caller.viewer == "gm":
        return dict(read.state.game.lore)
    return {key: it.without_comments() for key, it in read.state.game.lore.items() if not it.secret}


def _require_article(read: CampaignRead, lore_id: str) -> Lore:
    if entry := _readable(read).get(lore_id):
        return entry
    raise NotFoundError("There is no such lore entry.")


def _has(text: str, words: list[str]) -> bool:
    own = content_stems(text) if words else []
    return all(any(each.startswith(word) for each in own) for word in words)
