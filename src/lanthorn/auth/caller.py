"""The caller of an operation: their user, role, scopes and campaign."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, Self

from pydantic import BaseModel

from lanthorn.auth.scopes import Need, Role, Scope, format_scope
from lanthorn.campaign.events.base import EventSource
from lanthorn.campaign.visibility import Viewer
from lanthorn.errors import ForbiddenError

OWNER = "owner"
"""The name of the user who runs this installation."""


class KeyedRequest(NamedTuple):
    """The request that an idempotency key was sent with, and the model of its response."""

    route: str
    key: bytes
    body: BaseModel | None
    response: Any


@dataclass(frozen=True, slots=True, kw_only=True)
class Caller:
    """One request's rights. A `campaign_id` limits them to that campaign. The interface sets `source`."""

    user_id: str
    user_name: str
    role: Role
    scopes: frozenset[Scope]
    token_id: str | None = None
    campaign_id: str | None = None
    hero_id: str | None = None
    """The one hero whom an invited player plays."""
    source: Literal["user", "mcp"] = "user"
    idempotency_key: str | None = None
    keyed_request: KeyedRequest | None = None

    def with_body(self, body: BaseModel) -> Self:
        """Let a model stand for an uploaded file, when a retry is compared with the first request."""
        return replace(self, keyed_request=self.keyed_request and self.keyed_request._replace(body=body))

    @property
    def viewer(self) -> Viewer:
        """Whose view of a campaign they get."""
        return "gm" if "rpg.secrets.read" in self.scopes else "player"

    def lacks(self, *needs: Need) -> list[Need]:
        """Return the required scopes that the caller lacks."""
        return [need for need in needs if self.scopes.isdisjoint((need,) if isinstance(need, str) else need)]

    def require(self, *needs: Need) -> None:
        """Refuse a caller who lacks any of these scopes, and name them."""
        if missing := self.lacks(*needs):
            names = " and ".join(map(format_scope, missing))
            raise ForbiddenError(f"This token lacks the scope {names}.", code="missing_scope")

    def can_reach(self, campaign_id: str, owner_id: str) -> bool:
        """Whether a campaign is theirs, or the one that their token is for."""
        return campaign_id == self.campaign_id if self.campaign_id else owner_id == self.user_id

    def event_source(self, claimed: EventSource | None) -> EventSource:
        """Return the source to record on the caller's events. A user may claim a lower one, never a higher."""
        allowed = ("user", "model", "import") if self.source == "user" else (self.source,)
        if claimed and claimed not in allowed:
            raise ForbiddenError(f"source_type can only be {' or '.join(allowed)} here.", code="source_not_allowed")
        return claimed or self.source
