"""Exports a campaign's live timeline as a Markdown journal, to be read without Lanthorn."""

from collections import defaultdict
from collections.abc import Iterator

from lanthorn.auth.caller import Caller
from lanthorn.campaign.markdown import blockquote, bullets, escape_line, escape_prose
from lanthorn.campaign.visibility import hidden_from
from lanthorn.campaign.world import gazetteer
from lanthorn.commands.offers.downtime import BEGIN
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignRead, reading_campaign
from lanthorn.operations.memory.session_facts import SessionFacts
from lanthorn.schema import ResponseModel, StrictModel
from lanthorn.storage.campaigns.campaigns import SessionRow, all_sessions
from lanthorn.storage.memory.recaps import latest_recap
from lanthorn.storage.play.turns import TurnRow, live_turns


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
    with reading_campaign(runtime, caller, campaign_id) as read:
        blocks = [
            f"# {escape_line(read.campaign.title)}",
            "*The game master's copy, with secrets.*" if query.secrets else "",
            escape_prose(read.campaign.description),
            *_story(read, query),
            *gazetteer.world_chapters(read.state, hidden_from("gm" if query.secrets else "player", read.state)),
        ]
    return Journal(title=read.campaign.title, text="\n\n".join(filter(None, blocks)) + "\n")


def _story(read: CampaignRead, query: JournalQuery) -> Iterator[str]:
    sessions = {session.id: session for session in all_sessions(read.connection, read.campaign.id)}
    names_speaker = len(read.state.party) > 1 or not read.campaign.solo
    blocks, session_id = defaultdict[str | None, list[str]](list), None
    for turn in live_turns(read.connection, read.campaign.id, with_private=query.secrets):
        # The turns of a session that has been deleted follow those of the one before it.
        session_id = turn.session_id if turn.session_id in sessions else session_id
        blocks[session_id] += _turn(turn, names_speaker=names_speaker)
    yield escape_prose(read.state.game.opening or "")
    yield from blocks[None]
    for session in sessions.values():
        yield f"## {escape_line(session.title)}\n\n*{session.created_at[:10]}*"
        yield from blocks[session.id]
        yield from _recap_section(read, session, query)


def _turn(turn: TurnRow, *, names_speaker: bool) -> list[str]:
    speaker = f"{turn.speaker}: " if names_speaker and turn.speaker else ""
    return [
        "" if turn.action == BEGIN or not turn.input else blockquote(speaker + turn.input),
        bullets(f"*{escape_line(str(card))}*" for card in turn.cards),
        escape_prose(turn.final_response or ""),
    ]


def _recap_section(read: CampaignRead, session: SessionRow, query: JournalQuery) -> Iterator[str]:
    history = SessionFacts(read.runtime, read.connection, read.campaign, session.id)
    recap = latest_recap(read.connection, read.campaign.id, session.id)
    facts = history.facts(history.last_sequence)
    account, author = history.account(recap, history.last_sequence) if recap else ("", "events")
    notes = recap.notes if recap else []
    secrets = [fact.text for fact in facts if fact.secret] + [note.text for note in notes if note.secret]
    open_facts = bullets(escape_line(it.text) for it in facts if not it.secret)
    lists = {
        "In brief": open_facts if author == "events" else escape_prose(account),
        "Notes": bullets(escape_line(note.text) for note in notes if not note.secret),
        "Secrets": bullets(map(escape_line, secrets if query.secrets else ())),
    }
    yield from (f"### {heading}\n\n{text}" for heading, text in lists.items() if text)
