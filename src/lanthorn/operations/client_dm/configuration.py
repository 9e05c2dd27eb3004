"""The settings that connect an AI client to this installation as its DM."""

import sys

from lanthorn.auth.caller import Caller
from lanthorn.auth.scopes import Scope
from lanthorn.operations.client_dm.open_turns import DM_SCOPES
from lanthorn.operations.core.access import create_token, require_owner
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.schema import ResponseModel

_SCOPES: tuple[Scope, ...] = (*DM_SCOPES, "rpg.campaigns.read", "rpg.campaigns.manage", "rpg.sessions.read")


class ClientConfiguration(ResponseModel):
    """How a client on this machine starts Lanthorn, as an entry of its `mcpServers`."""

    command: str
    args: list[str]
    env: dict[str, str]
    """It has a new token. An address of a database is never shown, and has to be filled in."""


@operation("POST /settings/client-dm", *_SCOPES, status=201)
def configure_client(runtime: Runtime, caller: Caller) -> ClientConfiguration:
    """Make a token for an AI client to be the DM, and give the client's settings. Each request makes a new token."""
    require_owner(caller)
    settings = runtime.settings
    addresses = {"LANTHORN_DATABASE_URL": settings.database_url, "LANTHORN_SYSTEMS_URL": settings.systems_url}
    env = {
        "LANTHORN_TOKEN": create_token(runtime, "gm", scopes=_SCOPES),
        "LANTHORN_HOME": str(settings.home.absolute()),
        "LANTHORN_CACHE": str(settings.cache.absolute()),
        **{name: "FILL_THIS_IN" for name, address in addresses.items() if address},
    }
    # A client has its own PATH and folder. -P keeps whatever is in that folder from being imported.
    return ClientConfiguration(command=sys.executable, args=["-P", "-m", "lanthorn", "mcp", "--tools", "dm"], env=env)
