"""Writes lore articles. One that players may know is also a memory, so that the DM can recall it."""

from lanthorn import limits
from lanthorn.campaign.events.base import EventSource
from lanthorn.campaign.events.ledger_and_lore import LoreStruck, LoreWritten
from lanthorn.campaign.memory.memories import Fact
from lanthorn.campaign.wording import truncate
from lanthorn.campaign.world.ledger import Article, Lore
from lanthorn.commands.draft import Draft
from lanthorn.commands.memory.memories import forget, remember


def write_lore(draft: Draft, lore_id: str | None, article: Article, source: EventSource) -> Lore:
    """Add an article, or with an id replace one."""
    entry = Lore(**dict(article), id=lore_id or f"lore-{draft.next_sequence}")
    draft.stage(LoreWritten(entry), source)
    if entry.secret:
        forget(draft, _as_a_fact(entry), source, hide=True)
    else:
        remember(draft, _as_a_fact(entry), source)
    return entry


def remove_lore(draft: Draft, entry: Lore, source: EventSource) -> None:
    """Delete an article."""
    draft.stage(LoreStruck(entry.id), source)
    forget(draft, _as_a_fact(entry), source, hide=False)


def _as_a_fact(entry: Lore) -> Fact:
    body = _without_markup(entry.without_comments().body)
    text = truncate(f"{entry.title} ({entry.entry_type}): {body}", limits.MEMORY_TEXT)
    return Fact(text=text, subject="Lore", aspect=entry.id, reason="It is in the campaign's lore.")


def _without_markup(markdown: str) -> str:
    """Convert Markdown to one line of plain text, for a memory."""
    from markdown_it import MarkdownIt  # Most starts have no need of it.

    blocks = MarkdownIt("js-default").parse(markdown)
    tokens = (token for block in blocks for token in block.children or [block])
    return " ".join("".join(it.content or " " * (it.block or it.tag == "br") for it in tokens).split())
