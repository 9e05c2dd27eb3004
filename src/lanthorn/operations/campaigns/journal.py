"""Exports a campaign's live timeline as a Markdown journal, to be read without Lanthorn."""

from collections import defaultdict
from collections.abc import Iterator

from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.campaign.markdown import blockquote, bullets, escape_line, escape_prose
from lanthorn.campaign.state import State
from lanthorn.campaign.visibility import hidden_from
from lanthorn.campaign.world import gazetteer
from lanthorn.commands.offers.downtime import BEGIN
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.memory.session_facts import SessionFacts
from lanthorn.schema import ResponseModel, StrictModel
from lanthorn.storage.campaigns.campaigns import CampaignRow, SessionRow, all_sessions
from lanthorn.storage.memory.recaps import latest_recap
from lanthorn.storage.play.turns import TurnRow, live_turns

_FACTS_IN_A_RECAP = 24


class JournalQuery(StrictModel):
    """Whose journal to write."""

    secrets: bool = False
    """The game master's, which needs `rpg.secrets.read`. The default is the players'."""


class Journal(ResponseModel):
    """A journal, and the title of its campaign."""

    title: str
    text: str


@operation("GET /campaigns/{campaign_id}/journal", "rpg.campaigns.read", "rpg.sessions.read")
def write_journal(runtime: Runtime, caller: Caller, campaign_id: str, query: JournalQuery) -> Journal:
    """Download a campaign as a Markdown journal."""
    if query.secrets:
        caller.require("rpg.secrets.read")
    with runtime.database.read() as connection:
        campaign = require_campaign(connection, caller, campaign_id)
        state = runtime.states.current(connection, campaign)
        blocks = [
            f"# {escape_line(campaign.title)}",
            "*The game master's copy, with secrets.*" if query.secrets else "",
            escape_prose(campaign.description),
            *_story(runtime, connection, campaign, state, query),
            *gazetteer.world_chapters(state, hidden_from("gm" if query.secrets else "player", state)),
        ]
    return Journal(title=campaign.title, text="\n\n".join(filter(None, blocks)) + "\n")


def _story(
    runtime: Runtime, connection: Connection, campaign: CampaignRow, state: State, query: JournalQuery
) -> Iterator[str]:
    sessions = {session.id: session for session in all_sessions(connection, campaign.id)}
    told, last = defaultdict[str | None, list[str]](list), None
    for turn in live_turns(connection, campaign.id, with_private=query.secrets):
        # The turns of a session that has been deleted follow those of the one before it.
        told[last := turn.session_id if turn.session_id in sessions else last] += _turn(
            turn, names_speaker=len(state.party) > 1 or not campaign.solo
        )
    yield escape_prose(state.game.opening or "")
    yield from told[None]
    for session in sessions.values():
        yield f"## {escape_line(session.title)}\n\n*{session.created_at[:10]}*"
        yield from told[session.id]
        yield from _recap_section(runtime, connection, campaign, session, query)


def _turn(turn: TurnRow, *, names_speaker: bool) -> list[str]:
    speaker = f"{turn.speaker}: " if names_speaker and turn.speaker else ""
    return [
        "" if turn.action == BEGIN else blockquote(speaker + turn.input),
        bullets(f"*{escape_line(str(card))}*" for card in turn.cards),
        escape_prose(turn.final_response or ""),
    ]


def _recap_section(
    runtime: Runtime, connection: Connection, campaign: CampaignRow, session: SessionRow, query: JournalQuery
) -> Iterator[str]:
    chronicle, recap = (
        SessionFacts(runtime, connection, campaign, session.id),
        latest_recap(connection, campaign.id, session.id),
    )
    facts = chronicle.facts(chronicle.last_sequence)
    account, author = chronicle.account(recap, chronicle.last_sequence, _FACTS_IN_A_RECAP) if recap else ("", "events")
    notes = recap.notes if recap else []
    secrets = [fact.text for fact in facts if fact.secret] + [note.text for note in notes if note.secret]
    lists = {
        "In brief": bullets(escape_line(it.text) for it in facts if not it.secret)
        if author == "events"
        else escape_prose(account),
        "Notes": bullets(escape_line(note.text) for note in notes if not note.secret),
        "Secrets": bullets(map(escape_line, secrets if query.secrets else ())),
    }
    yield from (f"### {heading}\n\n{text}" for heading, text in lists.items() if text)
