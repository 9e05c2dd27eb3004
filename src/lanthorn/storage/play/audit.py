"""Audit rows. They sit beside the log, and are kept for failed turns too."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, Literal, Self, TypeVar

from pydantic import Field
from sqlalchemy import Connection, Table, bindparam, insert, select

from lanthorn.campaign.memory.memories import Memory
from lanthorn.errors import LanthornError
from lanthorn.schema import ResponseModel
from lanthorn.storage.core import schema
from lanthorn.storage.core.ids import timestamp
from lanthorn.storage.core.paging import Window, page_of
from lanthorn.storage.play.cost import Dollars

Operation = Literal["add", "update", "delete", "search", "index"]
Backend = Literal["log", "mem0", "keywords"]


class Failure(ResponseModel):
    """What went wrong: a stable code, and a sentence that names the cause."""

    code: str
    message: str

    @classmethod
    def of(cls, error: LanthornError) -> Self:
        """An error as it is stored."""
        return cls(code=error.code, message=str(error))


class AuditRow(ResponseModel):
    """What every audit row has."""

    created_at: str = Field(default_factory=timestamp)
    duration_ms: float = 0
    error: Failure | None = None


class PromptMessage(ResponseModel):
    """One message sent to a model."""

    role: str
    content: str


class ModelCall(AuditRow):
    """One request to a model, with its raw reply. `prompt` names the template and its version."""

    purpose: str
    model: str
    prompt: str
    messages: list[PromptMessage]
    tools: list[str] = []
    """The names of the tools that the model could call natively."""
    reply: str
    """Its text, and then a line of JSON for each tool that it called."""
    prompt_tokens: int
    cached_tokens: int = 0
    """Those of the prompt's tokens that the endpoint read from its cache."""
    completion_tokens: int
    tokens_estimated: bool
    cost_usd: Dollars | None = None
    """What it cost at the time, or null if the model's price was not known. It is estimated if its tokens are."""
    is_retry: bool

    @property
    def tokens(self) -> int:
        """The tokens of the prompt and the reply together."""
        return self.prompt_tokens + self.completion_tokens

    @property
    def budget_tokens(self) -> int:
        """What it counts for in the daily budget, where a cached token is a tenth of one."""
        return self.tokens - self.cached_tokens * 9 // 10


class ToolCall(AuditRow):
    """One thing asked of the engine or the library, and who chose it."""

    tool: str
    chosen_by: Literal["player", "model", "tactics"]
    arguments: dict[str, Any]
    result: dict[str, Any] | None = None


class MemoryOperation(AuditRow):
    """A change to a memory, a search, or the index catching up."""

    operation: Operation
    backend: Backend
    query: str | None = None
    memory_ids: list[str] = []
    texts: list[str] = []

    @classmethod
    def on(cls, operation: Operation, backend: Backend, memories: Sequence[Memory], **more: Any) -> Self:
        """An operation that touched or found these memories."""
        ids, texts = [memory.id for memory in memories], [memory.text for memory in memories]
        return cls(operation=operation, backend=backend, memory_ids=ids, texts=texts, **more)


A = TypeVar("A", bound=AuditRow)

_TABLES: dict[type[AuditRow], Table] = {
    ModelCall: schema.model_calls,
    ToolCall: schema.tool_calls,
    MemoryOperation: schema.memory_operations,
}
_OF_A_TURN = {
    kind: select(it.c.record).filter_by(campaign_id=bindparam("campaign"), turn_id=bindparam("turn")).order_by(it.c.id)
    for kind, it in _TABLES.items()
}


def add_audit(connection: Connection, campaign_id: str, turn_id: str | None, rows: Iterable[AuditRow]) -> None:
    """Store audit rows of any kind."""
    where = {"campaign_id": campaign_id, "turn_id": turn_id}
    for kind, alike in groupby(rows, type):
        connection.execute(insert(_TABLES[kind]), [where | _columns(row) for row in alike])


def _columns(row: AuditRow) -> dict[str, Any]:
    cost = {"tokens": row.tokens, "cost_usd": row.cost_usd} if isinstance(row, ModelCall) else {}
    return {"created_at": row.created_at, "record": row.model_dump_json(), **cost}


def audit_of_turn(connection: Connection, kind: type[A], campaign_id: str, turn_id: str) -> list[A]:
    """A turn's rows of one kind, in order."""
    records = connection.scalars(_OF_A_TURN[kind], {"campaign": campaign_id, "turn": turn_id})
    return [kind.model_validate_json(record) for record in records]


def list_audit(connection: Connection, kind: type[A], campaign_id: str, window: Window) -> tuple[list[A], int]:
    """A campaign's rows of one kind, in turns or not, the latest first."""
    table = _TABLES[kind]
    query = select(table.c.record).filter_by(campaign_id=campaign_id).order_by(table.c.id.desc())
    rows, total = page_of(connection, query, window)
    return [kind.model_validate_json(row.record) for row in rows], total
