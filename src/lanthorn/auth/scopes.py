"""The catalog of token scopes: what each allows, and which roles have it."""

from typing import Literal

Role = Literal["gm", "player", "viewer"]
Scope = Literal[
    "rpg.rules.read",
    "rpg.campaigns.read",
    "rpg.campaigns.manage",
    "rpg.sessions.read",
    "rpg.sessions.manage",
    "rpg.proposals.review",
    "rpg.play",
    "rpg.secrets.read",
    "rpg.systems.manage",
    "rpg.workbench",
    "media.read",
    "media.manage",
    "chat.completions",
]
Need = Scope | tuple[Scope, ...]
"""A scope that is needed, or several of which any one will do."""

CATALOG: dict[Scope, str] = {
    "rpg.rules.read": "Look up rules and adapters, and roll dice outside a campaign",
    "rpg.campaigns.read": "Read campaigns and their settings",
    "rpg.campaigns.manage": "Create, change, rewind and delete campaigns",
    "rpg.sessions.read": "Read sessions, events, state, proposals, turns and memories",
    "rpg.sessions.manage": "Start, change and delete sessions, record events, and correct memories",
    "rpg.proposals.review": "Apply and reject proposals",
    "rpg.play": "Take turns and roll checks",
    "rpg.secrets.read": "See secrets, the unplayed adventure and raw prompts",
    "rpg.systems.manage": "Define game systems",
    "rpg.workbench": "Use the game master's generators",
    "media.read": "Read rules books",
    "media.manage": "Add and remove rules books",
    "chat.completions": "Have the model answer outside a turn",
}

_READS: frozenset[Scope] = frozenset({"rpg.rules.read", "rpg.campaigns.read", "rpg.sessions.read", "media.read"})
ROLE_SCOPES: dict[Role, frozenset[Scope]] = {
    "gm": frozenset(CATALOG),
    "player": _READS | {"rpg.play"},
    "viewer": _READS,
}


def format_scope(need: Need) -> str:
    """Format a required scope, or its alternatives, for a person to read."""
    return need if isinstance(need, str) else " or ".join(need)
