"""The workbench's scratch history, which is outside the log and changes nothing."""

from typing import Any

from sqlalchemy import Connection, delete, insert, select, update

from lanthorn.schema import ResponseModel, Title
from lanthorn.storage.core.paging import Window, page_of
from lanthorn.storage.core.schema import workbench_results as results


class ResultRow(ResponseModel):
    """What a generator made."""

    id: str
    tool: str
    input: dict[str, Any]
    output: dict[str, Any]
    notices: list[str]
    """What was assumed, and what failed."""
    created_at: str


class ResultQuery(Window):
    """Which results to list."""

    tool: Title | None = None


def add_result(connection: Connection, campaign_id: str, row: ResultRow) -> None:
    """Store a result."""
    columns = {"id": row.id, "campaign_id": campaign_id, "tool": row.tool, "result": row.model_dump_json()}
    connection.execute(insert(results), columns)


def list_results(connection: Connection, campaign_id: str, wanted: ResultQuery) -> tuple[list[ResultRow], int]:
    """Return a page of a campaign's results, the latest first."""
    query = select(results.c.result).filter_by(campaign_id=campaign_id).order_by(results.c.number.desc())
    rows, total = page_of(connection, query.filter_by(tool=wanted.tool) if wanted.tool else query, wanted)
    return [ResultRow.model_validate_json(row.result) for row in rows], total


def find_result(connection: Connection, campaign_id: str, result_id: str) -> ResultRow | None:
    """One result."""
    stored = connection.scalar(select(results.c.result).filter_by(campaign_id=campaign_id, id=result_id))
    return ResultRow.model_validate_json(stored) if stored else None


def replace_result(connection: Connection, row: ResultRow) -> None:
    """Store an edited result."""
    connection.execute(update(results).filter_by(id=row.id).values(result=row.model_dump_json()))


def delete_result(connection: Connection, result_id: str) -> None:
    """Delete a result."""
    connection.execute(delete(results).filter_by(id=result_id))
