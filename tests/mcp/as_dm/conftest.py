from contextlib import ExitStack

import pytest
from mcp import Client

from lanthorn.mcp.dm_server import create_dm_server
from lanthorn.operations.core.access import authenticate, create_token
from tests.mcp.clients import Connection
from tests.support.driver import Game


class Dm(Connection):
    """An AI client with the DM's tools."""

    def open(self, game):
        self.game = game
        return self.call("resume_game", campaign_id=game.id)

    def start(self, said=None, **more):
        return self.call("start_turn", campaign_id=self.game.id, input=said, **more)

    def play(self, said, *calls, text="The wind drops."):
        present = self.start(said)
        for tool, arguments in calls:
            self.call(tool, **arguments)
        self.call("narrate", text=text)
        return present

    def prompt(self, **arguments):
        return self._portal.call(self.client.get_prompt, "play", arguments).messages[0].content.text


@pytest.fixture
def connect_dm(portal, runtime):
    """Connects a client, which has a new token and is served by the usual runtime unless others are given."""
    with ExitStack() as stack:

        def connect(token=None, to=runtime):
            token = token or create_token(to, "gm")
            server = create_dm_server(to, lambda _: authenticate(to, token))
            dm = Dm(portal, stack.enter_context(portal.wrap_async_context_manager(Client(server))))
            dm.token = token
            return dm

        yield connect


@pytest.fixture
def dm(connect_dm, demo):
    """A client that has opened the bundled adventure."""
    dm = connect_dm()
    dm.open(demo)
    return dm


@pytest.fixture
def game_of(client, runtime):
    return lambda briefing: Game(client, runtime, briefing["campaign_id"])
