"""Listing, writing and deleting lore articles, which are the campaign's wiki."""

from pydantic import Field, StrictBool
from sqlalchemy import Connection

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.campaign.state import State
from lanthorn.campaign.world.ledger import Article, Lore
from lanthorn.commands.draft import Draft
from lanthorn.commands.world.lore import remove_lore, write_lore
from lanthorn.errors import NotFoundError
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.gm_changes import write_gm_change
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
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
def list_lore(runtime: Runtime, caller: Caller, campaign_id: str, query: LoreQuery) -> Page[Lore]:
    """List or search the lore."""
    with runtime.database.read() as connection:
        state = runtime.states.current(connection, require_campaign(connection, caller, campaign_id))
    words, kind = content_stems(query.query), query.entry_type and query.entry_type.casefold()
    found = [
        it
        for it in _readable(state, caller).values()
        if kind in (None, it.entry_type) and _has(f"{it.title} {it.body}", words)
    ]
    found.sort(key=lambda it: (not _has(it.title, words), it.title.casefold()))
    return Page(items=query.of(found), total=len(found))


@mcp_tool("adds", "Write an entry in the campaign's wiki, such as an `artifact`.")
@operation("POST /campaigns/{campaign_id}/lore", "rpg.campaigns.manage", status=201)
def add_lore(runtime: Runtime, caller: Caller, campaign_id: str, request: Article) -> Lore:
    """Write a lore entry."""
    return write_gm_change(
        runtime, caller, campaign_id, lambda _, draft: write_lore(draft, None, request, caller.source)
    )


@operation("PATCH /campaigns/{campaign_id}/lore/{lore_id}", "rpg.campaigns.manage")
def change_lore(runtime: Runtime, caller: Caller, campaign_id: str, lore_id: str, request: LoreChange) -> Lore:
    """Edit a lore entry."""

    def work(_: Connection, draft: Draft) -> Lore:
        old = draft.state.game.lore[_article(draft, caller, lore_id).id].model_dump(exclude={"id"})
        article = validate_as(Article, old | request.model_dump(exclude_none=True))
        written = write_lore(draft, lore_id, article, caller.source)
        return written if caller.viewer == "gm" else written.without_comments()

    return write_gm_change(runtime, caller, campaign_id, work)


@operation("DELETE /campaigns/{campaign_id}/lore/{lore_id}", "rpg.campaigns.manage", status=204)
def delete_lore(runtime: Runtime, caller: Caller, campaign_id: str, lore_id: str) -> Lore:
    """Delete a lore entry."""

    def work(_: Connection, draft: Draft) -> Lore:
        remove_lore(draft, entry := _article(draft, caller, lore_id), caller.source)
        return entry

    return write_gm_change(runtime, caller, campaign_id, work)


def _readable(state: State, caller: Caller) -> dict[str, Lore]:
    if caller.viewer == "gm":
        return dict(state.game.lore)
    return {key: it.without_comments() for key, it in state.game.lore.items() if not it.secret}


def _article(draft: Draft, caller: Caller, lore_id: str) -> Lore:
    if entry := _readable(draft.state, caller).get(lore_id):
        return entry
    raise NotFoundError("There is no such lore entry.")


def _has(text: str, words: list[str]) -> bool:
    own = content_stems(text) if words else []
    return all(any(each.startswith(word) for each in own) for word in words)
