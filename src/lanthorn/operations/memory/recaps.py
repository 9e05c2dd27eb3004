"""Making, reading and editing a session's recaps, and what to tell someone who comes back to a campaign."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field, StrictBool, StringConstraints
from sqlalchemy import Connection

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.campaign.memory.recaps import RecapFact
from lanthorn.campaign.session_zero import SessionZero
from lanthorn.campaign.visibility import can_see_entry
from lanthorn.campaign.world.briefing import is_done
from lanthorn.campaign.world.story import name_of
from lanthorn.dm.tasks.recap import write_recap
from lanthorn.errors import ConflictError, ForbiddenError, ModelError, NotFoundError, OverLimitError
from lanthorn.operations.core.access import require_session
from lanthorn.operations.core.commit import require_unarchived, require_version
from lanthorn.operations.core.idempotency import earlier_response, keep_response
from lanthorn.operations.core.model_budget import lend_capable_model
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignRead, SessionRead, reads_campaign, reads_session
from lanthorn.operations.memory.session_facts import Author, SessionFacts
from lanthorn.schema import STORABLE, Count, ResponseModel, StrictModel
from lanthorn.storage.campaigns.campaigns import CampaignRow, ListQuery, list_sessions
from lanthorn.storage.core.ids import new_id, timestamp
from lanthorn.storage.core.paging import Window
from lanthorn.storage.memory import recaps
from lanthorn.storage.memory.recaps import RecapNote, RecapRow
from lanthorn.storage.play.audit import Failure, ModelCall, add_audit, audit_of_turn
from lanthorn.storage.play.cost import total_cost
from lanthorn.storage.play.spending import spend
from lanthorn.storage.play.turns import recent_turns

PlayersText = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.RECAP_TEXT), STORABLE]

_FACTS_ON_RETURNING = 6
_QUESTS_ON_RETURNING = 5
_OPEN = {"id", "session_id", "number", "version", "through_sequence", "text", "written_by", "created_at"}
_WITHHELD = "was written before something in it was undone, corrected or made secret, so the players do not see it."
_EDIT_WITHHELD = Failure(code="edit_withheld", message=f"Your text {_WITHHELD} Check it, and save it again.")
_WRITE_UP_WITHHELD = Failure(code="write_up_withheld", message=f"The model's text {_WITHHELD} Make the recap again.")


class RecapRequest(StrictModel):
    """How to make a recap."""

    use_model: StrictBool = True
    """Whether a capable model, if there is one, writes the facts up."""


class RecapChange(StrictModel):
    """What is left out stays as it is."""

    expected_version: Count | None = None
    edited_text: PlayersText | None = None
    """What the players read in place of the recap's own text. An empty one goes back to that."""
    notes: list[RecapNote] | None = Field(default=None, max_length=limits.RECAP_NOTES)
    """All of them."""


class Recap(ResponseModel):
    """`text` is the players' recap, whoever asks. `edited_text`, `notices` and `model_calls` are a game master's."""

    id: str
    session_id: str
    number: int
    version: int
    through_sequence: int
    text: str
    written_by: Author
    facts: list[RecapFact]
    notes: list[RecapNote]
    edited_text: str | None = None
    notices: list[Failure] = []
    model_calls: list[ModelCall] = []
    created_at: str

    def for_players(self) -> "Recap":
        """Return the recap with only what the players may see."""
        return Recap(
            **self.model_dump(include=_OPEN),
            facts=[fact for fact in self.facts if not fact.secret],
            notes=[note for note in self.notes if not note.secret],
        )


class Previously(ResponseModel):
    """The story so far, with no secret in it, whoever asks. `text` is empty until there is something to tell."""

    session_id: str | None = None
    text: str = ""
    open_quests: list[str] = []


@mcp_tool(
    "adds",
    "Recap a session: its lasting `facts`, each with its source, and a `text` for the players that holds no secret. "
    "Set `use_model` to false to spend none of Lanthorn's own model tokens.",
)
@operation("POST /sessions/{session_id}/recaps", "rpg.sessions.manage", status=201, optional_body=True)
def make_recap(runtime: Runtime, caller: Caller, session_id: str, request: RecapRequest) -> Recap:
    """Recap a session, or do so again."""
    # The last recap's notes and edited text carry over, and so does its write-up if the model gives no new one.
    recap_id = new_id("rcp")
    with runtime.database.read() as connection:
        campaign, _ = require_session(connection, caller, session_id)
        if earlier := earlier_response(connection, caller, Recap):
            return earlier
        require_unarchived(campaign)
        history = SessionFacts(runtime, connection, campaign, session_id)
        through = history.last_sequence
        facts, unwritten = history.open_facts(through), history.wrap_prose("", through)
    asks_model = request.use_model and facts
    text, calls, failure = _ask_for_recap(runtime, caller, campaign, facts) if asks_model else ("", [], None)
    tokens = sum(call.tokens for call in calls)
    if tokens:  # Paid for, even if the session has gone meanwhile.
        with runtime.database.write() as connection:
            spend(connection, campaign.owner_id, sum(call.budget_tokens for call in calls))
    with runtime.database.write() as connection:
        campaign, _ = require_session(connection, caller, session_id)
        add_audit(connection, campaign.id, recap_id, calls)
        if earlier := earlier_response(connection, caller, Recap):
            return earlier
        before = recaps.latest_recap(connection, campaign.id, session_id)
        now = SessionFacts(runtime, connection, campaign, session_id)
        old_write_up = before.write_up if request.use_model and before else None
        carried_over = old_write_up if old_write_up and now.is_valid(old_write_up) else None
        row = RecapRow(
            id=recap_id,
            campaign_id=campaign.id,
            session_id=session_id,
            number=before.number + 1 if before else 1,
            through_sequence=through,
            write_up=unwritten.model_copy(update={"text": text}) if text else carried_over,
            edit=before.edit if before else None,
            notes=before.notes if before else [],
            model_calls=len(calls),
            tokens=tokens,
            **dict(total_cost(call.cost_usd for call in calls)),
            created_at=timestamp(),
        )
        recaps.add_recap(connection, row)
        has_old_text = carried_over or row.edit
        outcome = "The text from before has been kept." if has_old_text else "This recap comes from the events alone."
        notices = [Failure(code=failure.code, message=f"{failure.message} {outcome}")] if failure else []
        return keep_response(connection, caller, _to_response(connection, caller, now, row, notices), campaign.id)


@mcp_tool("reads", "List a session's recaps, the latest first, with their notes.")
@operation("GET /sessions/{session_id}/recaps", "rpg.sessions.read")
@reads_session
def list_recaps(read: SessionRead, window: Window) -> Page[Recap]:
    """List a session's recaps, the latest first."""
    # A player sees only the latest recap, since it has the notes as they are meant.
    if read.caller.viewer == "gm":
        rows, total = recaps.list_recaps(read.connection, read.campaign.id, read.session_id, window)
    else:
        latest = list(filter(None, [recaps.latest_recap(read.connection, read.campaign.id, read.session_id)]))
        rows, total = window.of(latest), len(latest)
    history = SessionFacts(read.runtime, read.connection, read.campaign, read.session_id)
    return Page(items=[_to_response(read.connection, read.caller, history, row) for row in rows], total=total)


@operation("PATCH /sessions/{session_id}/recaps/{recap_id}", "rpg.sessions.manage", "rpg.secrets.read")
def change_recap(runtime: Runtime, caller: Caller, session_id: str, recap_id: str, request: RecapChange) -> Recap:
    """Set the game master's notes, or edit the players' text."""
    with runtime.database.write() as connection:
        campaign, _ = require_session(connection, caller, session_id)
        if earlier := earlier_response(connection, caller, Recap):
            return earlier
        require_unarchived(campaign)
        row = recaps.latest_recap(connection, campaign.id, session_id)
        if row is None or not recaps.has_recap(connection, session_id, recap_id):
            raise NotFoundError("There is no such recap.")
        if row.id != recap_id:
            raise ConflictError("This recap has been made again. Change the latest one.", code="recap_superseded")
        require_version(row.version, request.expected_version)
        history = SessionFacts(runtime, connection, campaign, session_id)
        changes: dict[str, Any] = {"version": row.version + 1}
        if request.notes is not None:
            changes["notes"] = request.notes
        if (text := request.edited_text) is not None:
            changes["edit"] = history.wrap_prose(text, row.through_sequence) if text else None
        row = row.model_copy(update=changes)
        recaps.save_recap(connection, row)
        return keep_response(connection, caller, _to_response(connection, caller, history, row), campaign.id)


@mcp_tool(
    "reads",
    "Read the story so far in brief, with the open quests. It holds no secret, so it can be read to the players.",
)
@operation("GET /campaigns/{campaign_id}/previously", "rpg.sessions.read")
@reads_campaign
def get_previously(read: CampaignRead) -> Previously:
    """Read the story so far, in brief and with no secret."""
    connection, campaign = read.connection, read.campaign
    if read.state.game.opening and not recent_turns(connection, campaign.id, 1, with_private=False):
        return Previously()
    quests = (it for it in read.state.entries("quests") if can_see_entry("player", it))
    unfinished = [name_of(it, it["quest_id"]) for it in quests if not is_done(it)][-_QUESTS_ON_RETURNING:]
    for session in reversed(list_sessions(connection, campaign.id, ListQuery(limit=limits.PAGE))[0]):
        history = SessionFacts(read.runtime, connection, campaign, session.id)
        recap = recaps.latest_recap(connection, campaign.id, session.id)
        if text := history.account(recap, history.last_sequence, _FACTS_ON_RETURNING)[0]:
            return Previously(session_id=session.id, text=text, open_quests=unfinished)
    return Previously()


def _ask_for_recap(
    runtime: Runtime, caller: Caller, campaign: CampaignRow, facts: list[RecapFact]
) -> tuple[str, list[ModelCall], Failure | None]:
    """Return the model's recap, its calls and any failure. After a failure the facts still make a recap."""
    calls = None
    try:
        if (calls := lend_capable_model(runtime, caller, campaign)) is None:
            return "", [], None
        return write_recap(calls, facts, SessionZero.model_validate(campaign.session_zero).tone), calls.made, None
    except (ModelError, OverLimitError, ForbiddenError) as error:
        return "", calls.made if calls else [], Failure.of(error)


def _to_response(
    connection: Connection, caller: Caller, history: SessionFacts, row: RecapRow, notices: Sequence[Failure] = ()
) -> Recap:
    text, author = history.account(row, row.through_sequence)
    withheld = [_EDIT_WITHHELD] if row.edit and author != "gm" else []
    withheld += [_WRITE_UP_WITHHELD] if row.write_up and author == "events" else []
    recap = Recap(
        **row.model_dump(include={*_OPEN, "notes"}),
        text=text,
        written_by=author,
        facts=history.facts(row.through_sequence),
        edited_text=row.edit.text if row.edit else None,
        notices=[*notices, *withheld],
        model_calls=audit_of_turn(connection, ModelCall, row.campaign_id, row.id),
    )
    return recap if caller.viewer == "gm" else recap.for_players()
