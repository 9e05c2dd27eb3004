"""Errors as RFC 9457 problem documents."""

from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from lanthorn import errors
from lanthorn.schema import describe_faults

MEDIA_TYPE = "application/problem+json"

_UNREADABLE = "The body is not valid JSON in UTF-8, is nested too deeply, or has a number with thousands of digits."
_NOT_SENT_AS_JSON = "Content-Type: the body must be sent as application/json."
_STATUSES: dict[type[Exception], int] = {
    errors.UnauthenticatedError: 401,
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.IllegalError: 409,
    errors.TooLargeError: 413,
    errors.RefusedError: 422,
    errors.OverLimitError: 429,
    errors.ModelError: 424,
    errors.StorageError: 503,
    errors.UnavailableError: 503,
}


class Problem(BaseModel, json_schema_serialization_defaults_required=True):
    """What went wrong. `code` is stable, and `detail` is a sentence for a person."""

    type: str = "about:blank"
    title: str
    status: int
    code: str
    detail: str


class FormulaProblem(Problem):
    """A fault in dice notation or a formula, with its index in that text."""

    position: int


class LaterChangesProblem(Problem):
    """The changes that an undo, an edit or a redo would lose. Send it again with `discard` to agree."""

    later_changes: list[errors.LaterChange]


def problem_of(error: Exception) -> Problem:
    """Return the problem document for an error. An unexpected error reveals no internal details."""
    status = next((_STATUSES[kind] for kind in type(error).__mro__ if kind in _STATUSES), None)
    if isinstance(error, errors.DiceError) and error.position is not None:
        return FormulaProblem(**dict(_problem(422, error.code, str(error))), position=error.position)
    if isinstance(error, errors.LaterChangesError):
        return LaterChangesProblem(**dict(_problem(409, error.code, str(error))), later_changes=error.changes)
    if status and isinstance(error, errors.LanthornError):
        return _problem(status, error.code, str(error))
    if isinstance(error, RequestValidationError) and isinstance(error.body, bytes):
        return _problem(422, "invalid", _NOT_SENT_AS_JSON)
    if isinstance(error, RequestValidationError):
        is_too_large = any(fault["type"] == "too_large" for fault in error.errors())
        detail = describe_faults(map(_strip_location, error.errors()))
        return _problem(413, "too_large", detail) if is_too_large else _problem(422, "invalid", detail)
    if isinstance(error, HTTPException) and error.status_code == HTTPStatus.BAD_REQUEST:
        return _problem(422, "invalid", _UNREADABLE)
    if isinstance(error, HTTPException):
        return _problem(error.status_code, HTTPStatus(error.status_code).name.lower(), error.detail)
    return _problem(500, "internal_error", "Lanthorn ran into a fault of its own. The server's log has the details.")


def problem_response(error: Exception) -> Response:
    """Return the HTTP response for a request that raised an error."""
    problem = problem_of(error)
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if isinstance(error, errors.UnauthenticatedError):
        headers["WWW-Authenticate"] = "Bearer"
    if isinstance(error, errors.OverLimitError):
        headers["Retry-After"] = str(error.retry_after)
    return Response(problem.model_dump_json(), problem.status, headers, MEDIA_TYPE)


def add_error_handlers(app: FastAPI) -> None:
    """Install the one handler for every kind of error."""

    async def handle(_request: Request, error: Exception) -> Response:
        return problem_response(error)

    for kind in (errors.LanthornError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, handle)


def _problem(status: int, code: str, detail: str) -> Problem:
    readable = detail.encode(errors="replace").decode()
    return Problem(title=HTTPStatus(status).phrase, status=status, code=code, detail=readable)


def _strip_location(fault: Mapping[str, object]) -> Mapping[str, object]:
    """Name a field as the caller wrote it, without FastAPI's `body` or `query` in front."""
    place = fault["loc"] if isinstance(fault["loc"], tuple) else ()
    return {**fault, "loc": place[:1] if fault["type"] == "json_invalid" else place[1:] or place}
