from contextlib import ExitStack

import pytest

from tests.mcp.clients import Connection, over_http, over_stdio
from tests.mcp.installation import Installation, Table
from tests.mcp.server import serving


@pytest.fixture(scope="session")
def installations(tmp_path_factory, empty_cache, keyword_library):
    """A data folder for each transport."""
    made = {name: Installation(tmp_path_factory.mktemp(name), empty_cache) for name in ("stdio", "http")}
    for installation in made.values():
        installation.runtime.library = keyword_library
    yield made
    for installation in made.values():
        installation.runtime.close()


@pytest.fixture(scope="session")
def address(installations):
    with serving(installations["http"], "--mcp") as address:
        yield address


@pytest.fixture(scope="session")
def connect(portal, installations, address):
    """Connects with a token, until the tests end. On stdio that starts a server."""
    with ExitStack() as stack:

        def connect_(transport, token, **options):
            if transport == "http":
                client = over_http(token, address, **options)
            else:
                client = over_stdio(token, installations["stdio"].environment, **options)
            return Connection(portal, stack.enter_context(portal.wrap_async_context_manager(client)))

        yield connect_


@pytest.fixture(scope="session")
def game_masters(connect, installations):
    return {transport: connect(transport, installation.token()) for transport, installation in installations.items()}


@pytest.fixture(params=["stdio", "http"])
def transport(request):
    return request.param


@pytest.fixture
def installation(installations, transport):
    return installations[transport]


@pytest.fixture
def gm(game_masters, transport):
    return game_masters[transport]


@pytest.fixture
def table(installation):
    return Table(installation)
