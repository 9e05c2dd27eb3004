"""Exports a campaign to one portable file, and imports such a file as a new campaign."""

from collections.abc import Iterable, Iterator
from typing import IO

from lanthorn.auth.caller import Caller
from lanthorn.errors import BrokenLogError, DamagedError
from lanthorn.operations.campaigns.campaigns import Campaign, require_may_create
from lanthorn.operations.campaigns.fork import store_copy
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignRead, Write, reads_campaign, writes
from lanthorn.schema import ResponseModel, StrictModel
from lanthorn.storage.campaigns.campaign_file import check_file, read_file, write_file
from lanthorn.storage.campaigns.campaigns import all_sessions
from lanthorn.storage.campaigns.export_parts import read_copy
from lanthorn.storage.campaigns.parts import Part, TurnPart
from lanthorn.storage.play.turns import SourceRef


class Imported(ResponseModel):
    """The new campaign, and its latest session if it has any."""

    campaign_id: str
    session_id: str | None


class _FileDigest(StrictModel):
    """An imported file's checksum, which stands for the file in the idempotency check."""

    seal: str


@operation("GET /campaigns/{campaign_id}/export", "rpg.campaigns.read", "rpg.sessions.read", "rpg.secrets.read")
@reads_campaign
def export_campaign(read: CampaignRead, file: IO[bytes]) -> Campaign:
    """Download a whole campaign as one file, with its secrets and its dice seed."""
    write_file(_without_books(read_copy(read.connection, read.campaign)), file)
    return Campaign.model_validate(read.campaign)


@operation("POST /campaigns/import", "rpg.campaigns.manage", status=201)
def import_campaign(runtime: Runtime, caller: Caller, file: IO[bytes]) -> Imported:
    """Create a campaign from an exported file, sent as the body. A damaged file is refused whole."""
    # The file must be seekable.
    require_may_create(caller)
    return _store_file(runtime, caller.with_body(_FileDigest(seal=check_file(file))), file)


@writes
def _store_file(write: Write, file: IO[bytes]) -> Imported:
    try:
        campaign = store_copy(write, read_file(file))
    except BrokenLogError as error:
        raise DamagedError(error.fault) from error
    sessions = all_sessions(write.connection, campaign.id)
    return Imported(campaign_id=campaign.id, session_id=sessions[-1].id if sessions else None)


def _without_books(parts: Iterable[Part]) -> Iterator[Part]:
    """Leave the user's books out of an export, and also every prompt after one was quoted, which may repeat it."""
    has_quoted = False
    for part in parts:
        if not isinstance(part, TurnPart):
            yield part
            continue
        own = [source for source in part.sources if not source.snippet_id.startswith("srd:")]
        if has_quoted := has_quoted or bool(own):
            calls = [call.model_copy(update={"messages": [], "reply": ""}) for call in part.model_calls]
            part = part.model_copy(update={"model_calls": calls})
        yield _without_passages(part, own) if own else part


def _without_passages(turn: TurnPart, own: list[SourceRef]) -> TurnPart:
    """Remove a turn's quoted passages but keep their citations. One that was read out is cut to its heading."""
    headings = tuple(f"**{source.title}** ({source.source_title}" for source in own)
    read_out = [line for line in turn.account if line.startswith(headings)]

    def cut(text: str) -> str:
        for line in read_out:
            text = text.replace(line, line.partition("\n\n")[0])
        return text

    calls = [it.model_copy(update={"result": None}) if it.tool == "lookup_rule" else it for it in turn.tool_calls]
    changes = {
        "sources": [it.model_copy(update={"summary": ""}) if it in own else it for it in turn.sources],
        "tool_calls": calls,
        "final_response": turn.final_response and cut(turn.final_response),
        "earlier_tellings": list(map(cut, turn.earlier_tellings)),
        "account": list(map(cut, turn.account)),
    }
    return turn.model_copy(update=changes)
