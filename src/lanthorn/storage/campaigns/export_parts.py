"""Reads a campaign as portable parts for an export or a fork, one at a time, so that it is never all in memory."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any, TypeVar

from pydantic import BaseModel
from sqlalchemy import Connection, Row, Table, select

from lanthorn.rules.systems.definitions import Definition
from lanthorn.storage.campaigns import parts
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.combat.map_images import map_images_of
from lanthorn.storage.core import schema
from lanthorn.storage.event_log.replay import verified_events
from lanthorn.storage.memory.recaps import RecapRow
from lanthorn.storage.play.audit import MemoryOperation, ModelCall, ToolCall, audit_of_turn
from lanthorn.storage.play.turns import TurnRow, find_turn, turn_numbers
from lanthorn.storage.workbench import ResultRow
from lanthorn.storage.world.proposals import Proposal, find_proposals

P = TypeVar("P", bound=BaseModel)


def read_copy(connection: Connection, campaign: CampaignRow, after: TurnRow | None = None) -> Iterator[parts.Part]:
    """Yield every part that cannot be derived, as of now or of just after a turn, with the current settings."""
    until = after.last_sequence if after else campaign.last_sequence

    def rows(table: Table, *order: str) -> list[Row[Any]]:
        return list(connection.execute(select(table).filter_by(campaign_id=campaign.id).order_by(*order)))

    yield _part(parts.CampaignPart, asdict(campaign), seed=campaign.seed.hex())
    for row in rows(schema.campaign_systems, "adapter_key"):
        yield parts.SystemPart(adapter_key=row.adapter_key, definition=Definition.model_validate_json(row.definition))
    sessions = [_part(parts.SessionPart, row._asdict()) for row in rows(schema.sessions, "created_at")]
    yield from (sessions := _sessions_until(sessions, until) if after else sessions)
    kept = {None, *(session.id for session in sessions)}
    for row in rows(schema.rules_packs, "holder_id"):
        if row.session_id in kept:
            yield parts.RulesPacksPart(session_id=row.session_id, refs=_parse_refs(row.refs))
    for event in verified_events(connection, campaign.id, until):
        user_id = None if event.user_id == campaign.owner_id else event.user_id
        yield _part(parts.EventPart, event._asdict(), user_id=user_id, hash=event.hash.hex())
    yield from _turns(connection, campaign.id, after)
    proposals = (it for it in find_proposals(connection, campaign.id) if it.session_id in kept)
    yield from (_proposal_at(it, until) for it in proposals if it.base_sequence <= until)
    recaps = (RecapRow.model_validate_json(row.recap) for row in rows(schema.recaps, "session_id", "number"))
    recaps = (it for it in recaps if it.session_id in kept and it.through_sequence <= until)
    yield from (_recap_at(connection, it, until) for it in recaps)
    for row in rows(schema.workbench_results, "number"):
        yield _part(parts.ResultPart, dict(ResultRow.model_validate_json(row.result)))
    yield from (parts.MapImagePart(content=content) for content in map_images_of(connection, campaign.id))


def _part(kind: type[P], stored: dict[str, Any], **changes: Any) -> P:
    return kind(**{name: value for name, value in (stored | changes).items() if name in kind.model_fields})


def _parse_refs(refs: str) -> list[Any]:
    """Parse a stored list of books. One that cannot be read attaches none, as in play."""
    try:
        return found if isinstance(found := json.loads(refs), list) else []
    except ValueError:
        return []


def _turns(connection: Connection, campaign_id: str, last: TurnRow | None) -> Iterator[parts.TurnPart]:
    for number in sorted(turn_numbers(connection, campaign_id).values()):
        if (last is None or number <= last.number) and (turn := find_turn(connection, campaign_id, number)):
            yield _part(
                parts.TurnPart,
                dict(turn),
                model_calls=audit_of_turn(connection, ModelCall, campaign_id, turn.id),
                tool_calls=audit_of_turn(connection, ToolCall, campaign_id, turn.id),
                memory_operations=audit_of_turn(connection, MemoryOperation, campaign_id, turn.id),
            )


def _sessions_until(sessions: list[parts.SessionPart], sequence: int) -> list[parts.SessionPart]:
    """Return the sessions that had ended by a sequence, and the one then being played, reopened."""
    ended = [it for it in sessions if it.final_sequence is not None and it.final_sequence < sequence]
    reopened = {"final_sequence": None, "ended_at": None, "archived": False}
    return [*ended, *(it.model_copy(update=reopened) for it in sessions[len(ended) :][:1])]


def _proposal_at(proposal: Proposal, sequence: int) -> parts.ProposalPart:
    """Return a proposal as it was at a sequence. One that was applied later is pending again."""
    if all(committed <= sequence for committed in proposal.committed_sequences):
        return _part(parts.ProposalPart, dict(proposal))
    unreviewed = {name: value for name, value in proposal if Proposal.model_fields[name].is_required()}
    unreviewed["applied_before_at"] = [it for it in proposal.applied_before_at if it <= sequence]
    return _part(parts.ProposalPart, unreviewed, status="pending", events=proposal.original_events or proposal.events)


def _recap_at(connection: Connection, recap: RecapRow, sequence: int) -> parts.RecapPart:
    tellings = {"write_up": recap.write_up, "edit": recap.edit}
    later = (name for name, telling in tellings.items() if telling and telling.written_at_sequence > sequence)
    calls = audit_of_turn(connection, ModelCall, recap.campaign_id, recap.id)
    return _part(parts.RecapPart, dict(recap) | dict.fromkeys(later), model_calls=calls)
