"""Shows a turn's countdown in the terminal."""

import math
import time

from rich.console import Console
from rich.live import Live
from rich.text import Text


class CountdownLine:
    """One line that counts a wait down and then disappears. A pipe or a dumb terminal gets nothing of it."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._ends = 0.0
        self._live: Live | None = None

    def start(self, seconds: int) -> None:
        """Count down from some seconds, until `stop` is called."""
        self.stop()
        if self._console.is_interactive:
            self._ends = time.monotonic() + seconds
            self._live = Live(console=self._console, get_renderable=self._line, refresh_per_second=1, transient=True)
            self._live.start(refresh=True)

    def stop(self) -> None:
        """Take the line away, if it is shown."""
        if self._live:
            self._live.stop()
        self._live = None

    def _line(self) -> Text:
        return Text(f"{max(0, math.ceil(self._ends - time.monotonic()))} s left. Press Ctrl-C to stop.", style="dim")
