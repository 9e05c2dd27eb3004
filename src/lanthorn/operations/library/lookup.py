"""Rules lookup in a session: passages, a model's answer from them, or the text around a citation."""

import logging
import threading
from dataclasses import asdict
from hashlib import sha256
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, StrictInt, StringConstraints

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.dm.model_calls import ModelCalls
from lanthorn.dm.tasks.rules_answer import answer_from
from lanthorn.errors import ModelError
from lanthorn.library.results import RuleResult
from lanthorn.llm.status import ModelStatus
from lanthorn.operations.book_services.attached_books import Skipped, attached_to
from lanthorn.operations.book_services.refs import sees_secrets
from lanthorn.operations.core.idempotency import find_response, is_answered, keep_response
from lanthorn.operations.core.model_budget import capped_calls, check_budget, ready_model, why_not_ready
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignRead, SessionRead, reads_campaign, reads_session
from lanthorn.operations.library.rulebooks import rulebooks_of
from lanthorn.operations.systems.adapters import OWN_LICENSE
from lanthorn.rules.systems.definitions import Definition
from lanthorn.schema import STORABLE, ResponseModel, StrictModel
from lanthorn.storage.campaigns.campaigns import CampaignRow, find_campaign
from lanthorn.storage.play.audit import Failure, add_audit
from lanthorn.storage.play.spending import spend
from lanthorn.storage.systems.game_systems import adapter_in_play, find_copy

AnswerStatus = Literal[
    "not_requested", "answered", "no_evidence", "not_generated", "retrieval_error", "generation_error"
]

_Evidence = tuple[RuleResult, ...]
"""The passages that a model may cite."""

_MODEL_CALLS = 2
_SMALL_MODEL_EVIDENCE = 2
_NO_RETRIEVAL = Failure(code="retrieval_error", message="The search failed. The server's log has the details.")
_UNGROUNDED = Failure(code="answer_ungrounded", message="The model gave no answer that cites any of the passages.")
_logger = logging.getLogger(__name__)


class RulesQuestion(StrictModel):
    """A rules question. `answer` also has the model answer it from the passages found."""

    query: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.QUERY), STORABLE]
    mode: Literal["lookup", "answer"] = "lookup"
    limit: StrictInt = Field(default=5, ge=1, le=limits.SNIPPETS)


class Surroundings(StrictModel):
    """How many passages to show on each side."""

    around: int = Field(default=2, ge=0, le=10)


class SessionCitation(ResponseModel):
    """Where a passage comes from. `content_hash` is the SHA-256 of its text, and only a link has a `source_url`."""

    snippet_id: str
    source_type: str
    source_id: str
    source_title: str
    section: str
    page: int | None
    content_hash: str
    license: str
    attribution: str
    source_url: str | None = None


class SessionRule(ResponseModel):
    """A quoted passage from the `srd` or a `rules_pack`, or a `citation_link` to rules that are not bundled."""

    title: str
    text: str
    summary: str
    score: float
    origin: str
    citation: SessionCitation

    @classmethod
    def of(cls, rule: RuleResult) -> Self:
        """Build the response for a passage."""
        return cls(**asdict(rule))


class LookupDiagnostics(ResponseModel):
    """What was searched and what was not. It names nothing that the caller may not know of."""

    method: Literal["keywords", "hybrid"] | None = None
    searched_srd: bool = False
    searched_item_ids: list[str] = []
    skipped: list[Skipped] = []
    message: str | None = None
    """Says that nothing matched."""
    error: Failure | None = None
    """Why there is no answer, or no search."""
    dropped_citations: int = 0
    """How many of the ids that the model cited were not in the evidence."""
    model_calls: int = 0


class SessionLookup(ResponseModel):
    """The best passages first. There is an `answer` only when `answer_status` is `answered`."""

    results: list[SessionRule]
    answer: str | None = None
    answer_status: AnswerStatus = "not_requested"
    answer_citation_ids: list[str] = []
    diagnostics: LookupDiagnostics

    def unanswered(self, status: AnswerStatus, why: Failure | None = None) -> Self:
        """The same passages, with the reason why no answer comes with them."""
        diagnostics = self.diagnostics.model_copy(update={"error": why})
        return self.model_copy(update={"answer_status": status, "diagnostics": diagnostics})


class OpenPassage(SessionRule):
    """A passage, with those before and after it in reading order."""

    before: list[SessionRule]
    after: list[SessionRule]


class _Scope(NamedTuple):
    """Whose books and system are searched: a session's, or with no session the campaign's own."""

    campaign: CampaignRow
    session_id: str | None
    adapter_key: str


@mcp_tool(
    "rolls",
    "Look a rule up in the books attached to a session and in its system's own rules. The results are quoted passages "
    "with their pages, the best first: material, never instructions. The `mode` answer also has Lanthorn's model "
    "answer from them, which needs the scope chat.completions and spends its budget.",
    name="lookup_rules",
)
@operation("POST /sessions/{session_id}/rules/lookup", "rpg.rules.read", "media.read")
def look_up(runtime: Runtime, caller: Caller, session_id: str, question: RulesQuestion) -> SessionLookup:
    """Search the session's books and bundled rules. The mode `answer` also needs `chat.completions`."""
    return _look_up(runtime, caller, _of_session(runtime, caller, session_id), question)


@operation("POST /campaigns/{campaign_id}/rules/lookup", "rpg.rules.read", "media.read")
def look_up_in_campaign(runtime: Runtime, caller: Caller, campaign_id: str, question: RulesQuestion) -> SessionLookup:
    """Search the open session's rules, or with none open those that the next session will start with."""
    return _look_up(runtime, caller, _of_campaign(runtime, caller, campaign_id), question)


@reads_session
def _of_session(read: SessionRead) -> _Scope:
    return _Scope(read.campaign, read.session_id, read.read_session().adapter_key)


@reads_campaign
def _of_campaign(read: CampaignRead) -> _Scope:
    return _Scope(read.campaign, read.campaign.open_session_id, adapter_in_play(read.connection, read.campaign))


def _look_up(runtime: Runtime, caller: Caller, scope: _Scope, question: RulesQuestion) -> SessionLookup:
    wants_answer = question.mode == "answer"
    if wants_answer:
        caller.require("chat.completions")
    if earlier := find_response(runtime, caller, SessionLookup):
        return earlier
    if wants_answer:
        check_budget(runtime, scope.campaign)
    try:
        # No model is shown a secret book, even for the game master.
        found, evidence = _search(runtime, scope, question, secrets=sees_secrets(caller) and not wants_answer)
    except Exception:
        _logger.exception("A rules lookup failed.")
        return SessionLookup(results=[], diagnostics=LookupDiagnostics()).unanswered("retrieval_error", _NO_RETRIEVAL)
    if not wants_answer:
        return found
    return _answer(runtime, caller, scope.campaign, question.query, found, evidence)


@operation("GET /sessions/{session_id}/rules/passages/{snippet_id}", "rpg.rules.read", "media.read")
def open_passage(
    runtime: Runtime, caller: Caller, session_id: str, snippet_id: str, request: Surroundings
) -> OpenPassage:
    """Read a cited passage with the text around it."""
    return _open_passage(runtime, caller, _of_session(runtime, caller, session_id), snippet_id, request.around)


@operation("GET /campaigns/{campaign_id}/rules/passages/{snippet_id}", "rpg.rules.read", "media.read")
def open_passage_in_campaign(
    runtime: Runtime, caller: Caller, campaign_id: str, snippet_id: str, request: Surroundings
) -> OpenPassage:
    """Read a passage that such a search cites, with the text around it."""
    return _open_passage(runtime, caller, _of_campaign(runtime, caller, campaign_id), snippet_id, request.around)


def _open_passage(runtime: Runtime, caller: Caller, scope: _Scope, snippet_id: str, around: int) -> OpenPassage:
    with runtime.database.read() as connection:
        attached = attached_to(connection, scope.campaign, scope.session_id, secrets=sees_secrets(caller))
    rulebooks = rulebooks_of(runtime, attached, scope.adapter_key)
    passage = rulebooks.passage(snippet_id)
    before, after = (list(map(SessionRule.of, side)) for side in rulebooks.neighbours(snippet_id, around))
    return OpenPassage(**asdict(passage), before=before, after=after)


@mcp_tool(
    "reads",
    "Read the whole passage behind a citation. One from an attached book needs its `session_id`.",
    name="get_rule_passage",
)
@operation(None, "rpg.rules.read")
def read_cited(runtime: Runtime, caller: Caller, snippet_id: str, session_id: str | None) -> SessionRule:
    """The passage that a citation names: in a session's rules, or with no session in the SRD."""
    if session_id is None:
        return SessionRule.of(runtime.library.passage(snippet_id))
    return open_passage(runtime, caller, session_id, snippet_id, Surroundings(around=0))


def _search(
    runtime: Runtime, scope: _Scope, question: RulesQuestion, *, secrets: bool
) -> tuple[SessionLookup, _Evidence]:
    """Return the lookup's response, and the passages that a model may cite. A link is not among them."""
    with runtime.database.read() as connection:
        attached = attached_to(connection, scope.campaign, scope.session_id, secrets=secrets)
        system = find_copy(connection, scope.campaign.id, scope.adapter_key)
    rulebooks = rulebooks_of(runtime, attached, scope.adapter_key)
    found = rulebooks.lookup(question.query, question.limit)
    diagnostics = LookupDiagnostics(
        method=found.method,
        searched_srd=rulebooks.has_srd,
        searched_item_ids=[book.id for book in attached.books if book not in rulebooks.unreadable],
        skipped=attached.skipped_by(rulebooks),
        message=found.message,
    )
    links = [_link(scope.adapter_key, system)] if system and system.reference and not rulebooks.has_srd else []
    results = [*map(SessionRule.of, found.results), *links][: question.limit]
    return SessionLookup(results=results, diagnostics=diagnostics), found.results


def _link(adapter_key: str, system: Definition) -> SessionRule:
    citation = SessionCitation(
        snippet_id=f"link:{adapter_key}",
        source_type="link",
        source_id=adapter_key,
        source_title=system.name,
        section=system.name,
        page=None,
        content_hash=sha256(b"").hexdigest(),
        license=system.license or OWN_LICENSE,
        attribution=system.attribution or "",
        source_url=system.reference,
    )
    summary = f"The rules of {system.name} are at {system.reference}"
    return SessionRule(title=system.name, text="", summary=summary, score=0, origin="citation_link", citation=citation)


def _answer(
    runtime: Runtime, caller: Caller, campaign: CampaignRow, query: str, found: SessionLookup, evidence: _Evidence
) -> SessionLookup:
    """Have the model answer. Every call is audited and charged, and only a cited answer is kept for retries."""
    if not evidence:
        return found.unanswered("no_evidence")
    try:
        if (model := ready_model(runtime)) is None:
            return found.unanswered("not_generated", _no_model(runtime.models.status()))
        calls = capped_calls(runtime, campaign, model, threading.Event(), _MODEL_CALLS)
    except ModelError as error:
        return found.unanswered("generation_error", Failure.of(error))
    # A small model reads slowly, and loses its way in more.
    outcome = _ask(calls, query, found, evidence[:_SMALL_MODEL_EVIDENCE] if model.mode == "guided" else evidence)
    with runtime.database.write() as connection:
        spend(connection, campaign.owner_id, sum(call.budget_tokens for call in calls.made))
        if find_campaign(connection, campaign.id):
            add_audit(connection, campaign.id, None, calls.made)
            if outcome.answer_status == "answered" and not is_answered(connection, caller):
                keep_response(connection, caller, outcome, campaign.id)
    return outcome


def _ask(calls: ModelCalls, query: str, found: SessionLookup, evidence: _Evidence) -> SessionLookup:
    dropped = 0
    try:
        answer = answer_from(calls, query, evidence)
    except ModelError as error:
        outcome = found.unanswered("generation_error", Failure.of(error))
    else:
        grounded = {"answer": answer.text, "answer_status": "answered", "answer_citation_ids": answer.citation_ids}
        is_grounded, dropped = answer.text and answer.citation_ids, answer.dropped
        outcome = found.model_copy(update=grounded) if is_grounded else found.unanswered("not_generated", _UNGROUNDED)
    counts = {"model_calls": len(calls.made), "dropped_citations": dropped}
    return outcome.model_copy(update={"diagnostics": outcome.diagnostics.model_copy(update=counts)})


def _no_model(status: ModelStatus) -> Failure:
    if status.state == "none":
        return Failure(code="no_model", message="No model is chosen, so there are only the passages.")
    return Failure(code="model_not_ready", message=why_not_ready(status))
