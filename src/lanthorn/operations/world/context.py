"""Builds a campaign's context as text, for the prompt of an external model."""

from pydantic import Field, StrictBool, StrictInt

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.campaign.visibility import hidden_from
from lanthorn.campaign.world.briefing import SectionCount, build_briefing, rule_item
from lanthorn.library.results import Citation
from lanthorn.operations.book_services.attached_books import Skipped, attached_to
from lanthorn.operations.core.access import require_session
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.library.rulebooks import rulebooks_of
from lanthorn.schema import ResponseModel, StrictModel, Text

_RULES = 3


class ContextRequest(StrictModel):
    """What the context is for, and how long it may be."""

    query: Text | None = Field(default=None, max_length=limits.QUERY)
    """Brings in the rules that answer it, and puts the entries that it names first."""
    max_chars: StrictInt = Field(default=8_000, ge=limits.CONTEXT_LEAST, le=limits.CONTEXT_MOST)
    include_secrets: StrictBool = False
    """A narrator keeps a secret only by not being told it, so the default leaves them out for everyone."""


class Diagnostics(ResponseModel):
    """What the text holds, and what was cut. It counts nothing that the text was not allowed to hold."""

    chars: int
    max_chars: int
    truncated: bool
    sections: dict[str, SectionCount]
    citations: list[Citation]
    skipped: list[Skipped]
    last_event_sequence: int


class SessionContext(ResponseModel):
    """Plain text with a heading for each section and a line for each entry."""

    text: str
    diagnostics: Diagnostics


@mcp_tool(
    "reads",
    "Get a briefing to narrate from, within `max_chars`: scene, actors, NPCs, quests, inventory, clocks, open "
    "rulings, notes and, for a `query`, cited rules. Each line starts with its entry's id. `diagnostics` says what "
    "was cut and has the `last_event_sequence`. `include_secrets` needs the scope rpg.secrets.read.",
)
@operation("POST /sessions/{session_id}/context", "rpg.sessions.read", "rpg.rules.read", "media.read")
def build_context(runtime: Runtime, caller: Caller, session_id: str, request: ContextRequest) -> SessionContext:
    """Build bounded text about the campaign, for any model."""
    if request.include_secrets:
        caller.require("rpg.secrets.read")
    with runtime.database.read() as connection:
        campaign, session = require_session(connection, caller, session_id)
        now, sequence = runtime.states.current(connection, campaign), session.last_sequence(campaign)
        state = runtime.states.at(connection, campaign, sequence)
        attached = attached_to(connection, campaign, session_id, secrets=False)
    query, rulebooks = (request.query or "").strip(), rulebooks_of(runtime, attached, session.adapter_key)
    rules = rulebooks.lookup(query, _RULES).results if query else ()
    items = [rule_item(rule.citation.snippet_id, rule.title, rule.summary, rank) for rank, rule in enumerate(rules)]
    hidden = hidden_from("gm" if request.include_secrets else "narrator", now)
    briefing = build_briefing(state, hidden, query, items, request.max_chars)
    diagnostics = Diagnostics(
        chars=len(briefing.text),
        max_chars=request.max_chars,
        truncated=any(count.dropped or count.shortened_ids for count in briefing.sections.values()),
        sections=briefing.sections,
        citations=[rule.citation for rule, item in zip(rules, items, strict=True) if item in briefing.included],
        skipped=attached.skipped_by(rulebooks),
        last_event_sequence=sequence,
    )
    return SessionContext(text=briefing.text, diagnostics=diagnostics)
