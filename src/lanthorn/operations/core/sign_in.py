"""Signing a browser in. A link is traded for a token of the browser's own, which is never printed."""

from dataclasses import replace

from lanthorn.auth.caller import OWNER
from lanthorn.errors import UnauthenticatedError
from lanthorn.operations.core.runtime import Runtime
from lanthorn.storage.core import tokens
from lanthorn.storage.core.ids import new_id, timestamp

LAUNCH_LINK_MINUTES = 10
BROWSER_SECONDS = 365 * 24 * 3600

_BROWSERS_KEPT = 20


def launch_token(runtime: Runtime) -> str:
    """Make the token of a link that signs the owner's browser in. It soon expires, and is good for nothing else."""
    with runtime.database.write() as connection:
        tokens.delete_expired_tokens(connection)
        user_id, expires_at = tokens.ensure_user(connection, OWNER), timestamp(seconds_ago=-60 * LAUNCH_LINK_MINUTES)
        return tokens.add_token(connection, user_id, "gm", kind="launch", expires_at=expires_at)


def sign_in(runtime: Runtime, link_token: str, cookie: str | None = None) -> str:
    """Give a browser a token with the rights of the link that it opened, in place of the `cookie` that it had.

    Unless the link is a launch link, revoking the link's token signs the browser out too.
    """
    with runtime.database.write() as connection:
        link = tokens.find_token(connection, link_token)
        if link is None or link.kind == "browser":
            raise UnauthenticatedError("This link has expired, or has been revoked.")
        earlier = tokens.find_token(connection, cookie) if cookie else None
        if earlier and earlier.kind == "browser":
            tokens.delete_token(connection, earlier.id)
        parent_id = None if link.kind == "launch" else link.id
        for stale in tokens.list_browsers(connection, parent_id)[: 1 - _BROWSERS_KEPT]:
            tokens.delete_token(connection, stale.id)
        token = tokens.new_token("browser", is_invited=link.kind == "invite")
        now, expiry = timestamp(), timestamp(seconds_ago=-BROWSER_SECONDS)
        row = replace(link, id=new_id("tok"), kind="browser", parent_id=parent_id, created_at=now, expires_at=expiry)
        tokens.keep_token(connection, token, row)
        return token


def is_browser_token(token: str) -> bool:
    """Whether a token has the form of those that `sign_in` gives."""
    return token.startswith(tokens.BROWSER_PREFIX)
