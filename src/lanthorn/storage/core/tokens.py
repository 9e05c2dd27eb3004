"""Users and their tokens. A token is stored only as its hash."""

import hashlib
import secrets
from dataclasses import asdict, dataclass
from typing import Literal

from sqlalchemy import ColumnElement, Connection, bindparam, delete, insert, select, update

from lanthorn.storage.core.ids import new_id, timestamp
from lanthorn.storage.core.schema import tokens, users

Kind = Literal["bearer", "invite", "launch", "browser"]
"""What made a token: `token create`, an invitation, a start of the server, or a browser's signing in."""

# A token's beginning tells what it was even after its row has gone, so that its holder can be told what to do next.
INVITE_PREFIX = "lan_invite_"
BROWSER_PREFIX = "lan_browser_"
_INVITED_BROWSER_PREFIX = f"{BROWSER_PREFIX}invite_"


@dataclass(frozen=True, slots=True, kw_only=True)
class TokenRow:
    """A token's rights. `scopes` is None where the role is not narrowed."""

    id: str
    user_id: str
    user_name: str
    role: str
    scopes: list[str] | None
    campaign_id: str | None
    hero_id: str | None = None
    hero_serial: int | None = None
    """Which of the heroes who have had that id it plays."""
    kind: Kind = "bearer"
    parent_id: str | None = None
    """The token that signed a browser in. Revoking that one revokes this one."""
    created_at: str
    expires_at: str | None = None


_COLUMNS = [column for column in tokens.c if column.name != "digest"]
_TOKENS = select(*_COLUMNS, users.c.name.label("user_name")).join(users)
_BY_DIGEST = _TOKENS.where(tokens.c.digest == bindparam("digest"))


def ensure_user(connection: Connection, name: str) -> str:
    """The id of the user with that name, who is made on first mention."""
    user_id: str | None = connection.scalar(select(users.c.id).filter_by(name=name))
    if user_id is None:
        user_id = new_id("usr")
        connection.execute(insert(users), {"id": user_id, "name": name, "has_had_demo": False})
    return user_id


def has_had_demo(connection: Connection, user_id: str) -> bool:
    """Whether the demo was ever seeded for this user. One who has deleted it does not want it back."""
    return bool(connection.scalar(select(users.c.has_had_demo).filter_by(id=user_id)))


def note_demo(connection: Connection, user_id: str) -> None:
    """Record that the user has had the demo."""
    connection.execute(update(users).filter_by(id=user_id).values(has_had_demo=True))


def new_token(kind: Kind, *, is_invited: bool = False) -> str:
    """A random token, which has no rights until it is kept."""
    prefix = (_INVITED_BROWSER_PREFIX if is_invited else BROWSER_PREFIX) if kind == "browser" else "lan_"
    return prefix + secrets.token_urlsafe(32)


def is_from_invite(token: str) -> bool:
    """Whether a token, standing or not, is an invitation's or that of a browser which an invitation signed in."""
    return token.startswith((INVITE_PREFIX, _INVITED_BROWSER_PREFIX))


def add_token(
    connection: Connection,
    user_id: str,
    role: str,
    *,
    scopes: list[str] | None = None,
    campaign_id: str | None = None,
    kind: Kind = "bearer",
    expires_at: str | None = None,
) -> str:
    """Mint a token. This is the only time that it can be read."""
    token = new_token(kind)
    rights = {"user_id": user_id, "role": role, "scopes": scopes, "campaign_id": campaign_id, "kind": kind}
    row = {"id": new_id("tok"), "digest": _digest(token), "created_at": timestamp(), "expires_at": expires_at, **rights}
    connection.execute(insert(tokens), row)
    return token


def keep_token(connection: Connection, token: str, rights: TokenRow) -> None:
    """Give rights to a token that was made elsewhere."""
    stored = {name: value for name, value in asdict(rights).items() if name in tokens.c}
    connection.execute(insert(tokens), {**stored, "digest": _digest(token)})


def find_token(connection: Connection, token: str) -> TokenRow | None:
    """The rights of a token, unless it is unknown, revoked or expired."""
    row = connection.execute(_BY_DIGEST, {"digest": _digest(token)}).first()
    return TokenRow(**row._asdict()) if row and (row.expires_at is None or row.expires_at > timestamp()) else None


def list_tokens(connection: Connection) -> list[TokenRow]:
    """Every token that has not expired, oldest first."""
    return _list_where(connection, tokens.c.expires_at.is_(None) | (tokens.c.expires_at > timestamp()))


def list_invites(connection: Connection, campaign_id: str) -> list[TokenRow]:
    """The tokens that a campaign's links carry, oldest first."""
    return _list_where(connection, tokens.c.campaign_id == campaign_id, tokens.c.kind == "invite")


def list_browsers(connection: Connection, parent_id: str | None) -> list[TokenRow]:
    """The browsers that a token has signed in, or with none those that launch links have, oldest first."""
    return _list_where(connection, tokens.c.parent_id == parent_id, tokens.c.kind == "browser")


def delete_token(connection: Connection, token_id: str) -> bool:
    """Revoke a token, and say whether it existed."""
    return bool(connection.execute(delete(tokens).filter_by(id=token_id)).rowcount)


def delete_expired_tokens(connection: Connection) -> None:
    """Clear away the rows of tokens that no longer count."""
    connection.execute(delete(tokens).where(tokens.c.expires_at <= timestamp()))


def _list_where(connection: Connection, *conditions: ColumnElement[bool]) -> list[TokenRow]:
    query = _TOKENS.where(*conditions).order_by(tokens.c.created_at)
    return [TokenRow(**row._asdict()) for row in connection.execute(query)]


def _digest(token: str) -> bytes:
    # A token is 256 random bits, so a slow password hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).digest()
