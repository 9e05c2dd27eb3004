"""Gathers the rules that a table may search: its attached books and its game system's bundled rules."""

from functools import partial

from sqlalchemy import Connection

from lanthorn.dm.rulebooks import Rulebooks
from lanthorn.operations.book_services.attached_books import Attached, attached_to
from lanthorn.operations.core.runtime import Runtime
from lanthorn.rules.systems.built_in import FIFTH_EDITION
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.systems.game_systems import adapter_in_play


def rulebooks_of(runtime: Runtime, attached: Attached, adapter_key: str) -> Rulebooks:
    """Return the attached books and the game system's bundled rules, ready to search."""
    embedder = runtime.library.embedder
    fetch = partial(runtime.book_cache.fetch, embedder_name=embedder.name if embedder else None)
    return Rulebooks(runtime.library, adapter_key == FIFTH_EDITION, attached.books, fetch)


def rulebooks_for_play(runtime: Runtime, connection: Connection, campaign: CampaignRow) -> Rulebooks:
    """What the DM may consult: the open session's rules, or those that the next session will start with."""
    attached = attached_to(connection, campaign, campaign.open_session_id, secrets=False)
    return rulebooks_of(runtime, attached, adapter_in_play(connection, campaign))
