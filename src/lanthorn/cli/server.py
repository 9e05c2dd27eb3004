"""`lanthorn serve` and `lanthorn login`."""

import errno
import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Any

import click

from lanthorn.cli.console import echo, open_runtime, warn_of_missing_packages
from lanthorn.cli.workers import Worker, pause_gc
from lanthorn.errors import InvalidError

DEFAULT_PORT = 8420

_UVICORN: dict[str, Any] = {
    "log_level": "warning",
    "access_log": False,  # It would record the token in the launch link.
    "timeout_keep_alive": 75,  # Longer than the pause while the built-in model loads, which would drop requests.
    "ws": "none",  # Gemini's SDK installs websockets, which uvicorn would otherwise import at every start.
    "timeout_graceful_shutdown": 3,
    "timeout_worker_healthcheck": 60,  # A worker that is loading its indexes on a busy machine is slow, not dead.
}
if sys.platform == "win32":
    # The default loop there stops listening for good if a client hangs up as it is being accepted. This one can watch
    # only 512 sockets, so connections are turned away before that.
    _UVICORN |= {"loop": "asyncio:SelectorEventLoop", "limit_concurrency": 400}


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), help=f"The default is {DEFAULT_PORT}, or any free port if that is taken."
)
@click.option("--no-browser", is_flag=True, help="Print the link without opening it.")
@click.option("--mcp", "with_mcp", is_flag=True, help="Serve MCP too, at /mcp.")
@click.option("--workers", type=click.IntRange(1, 64), help="How many processes serve. The default is 1.")
def serve(host: str, port: int | None, no_browser: bool, with_mcp: bool, workers: int | None) -> None:
    """Serve the API and the web app."""
    if workers:
        os.environ["LANTHORN_WORKERS"] = str(workers)  # Each worker reads its own settings.
    with _listen(host, port) as listener, suppress(KeyboardInterrupt):
        os.environ["LANTHORN_LISTENING_ON"] = listener.getsockname()[0]
        with pause_gc():
            import uvicorn
            from uvicorn.supervisors import Multiprocess

            token, workers = _prepare_server()
        config = uvicorn.Config(Worker(with_mcp), factory=True, workers=workers, **_UVICORN)
        if workers == 1:
            config.load()  # The link is printed when it will work at once.
        warn_of_missing_packages()
        link = f"{_address(listener)}/?token={token}"
        later = f"To sign in after that, run: lanthorn login {_address(listener)}"
        echo(f"Lanthorn is running. {_offer_link(link)}\n{later}\n")
        if with_mcp:
            echo(f"MCP clients connect to {_address(listener)}/mcp with a bearer token.\n")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        if workers == 1:
            uvicorn.Server(config).run([listener])
        else:
            Multiprocess(config, [listener]).run()


@click.command()
@click.argument("address", default=f"http://127.0.0.1:{DEFAULT_PORT}")
def login(address: str) -> None:
    """Print a new link that signs a browser in to the server at ADDRESS."""
    from lanthorn.operations.core.sign_in import launch_token

    if not address.startswith(("http://", "https://")):
        raise InvalidError(f"The address must begin with http:// or https://, like http://127.0.0.1:{DEFAULT_PORT}.")
    with open_runtime() as runtime:
        echo(_offer_link(f"{address.rstrip('/')}/?token={launch_token(runtime)}"))


def _offer_link(link: str) -> str:
    from lanthorn.operations.core.sign_in import LAUNCH_LINK_MINUTES

    return f"For {LAUNCH_LINK_MINUTES} minutes this link signs a browser in, so keep it to yourself:\n\n  {link}\n"


def _prepare_server() -> tuple[str, int]:
    """Do the start-up work that all workers share. Return the launch link's token and the worker count."""
    from lanthorn.operations.core.access import owner
    from lanthorn.operations.core.sign_in import launch_token
    from lanthorn.operations.play.adventures import seed_first_demo

    with open_runtime() as runtime:
        if runtime.settings.workers > 1:
            runtime.models.check_workers()
        seed_first_demo(runtime, owner(runtime))
        return launch_token(runtime), runtime.settings.workers


def _listen(host: str, port: int | None) -> socket.socket:
    """Open the listening socket first, so that a browser which arrives early waits instead of failing."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, DEFAULT_PORT if port is None else port), family=family, backlog=1024)
    except OSError as error:
        # Windows denies access to a port that it has set aside, as it does for WSL and Docker.
        if port is None and (error.errno == errno.EADDRINUSE or isinstance(error, PermissionError)):
            return _listen(host, 0)
        raise InvalidError(f"Cannot listen there: {error.strerror}. Choose another --host or --port.") from error
    # asyncio sets this only on sockets of its own making. Without it, each answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)  # noqa: S104 - this binds nothing
    return f"http://[{shown}]:{port}" if ":" in shown else f"http://{shown}:{port}"
