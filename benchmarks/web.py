"""The web app in Chromium: the script of its first view, how soon a roll card shows, and how soon a campaign opens.

Times are taken by the page's own clock, up to the frame that shows the thing. It needs `chromium` on the PATH, and the
built bundle.
"""

import shutil
import statistics
import time
from itertools import cycle, islice
from typing import Any

import httpx2
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.support.harness import p95, report, scratch_environment, serving
from benchmarks.turns import wait_for_the_indexes
from tests.support.fakes.endpoint import ScriptedEndpoint

CLICKS = 30
OPENINGS = 15
LONG = 2000
THINKING_SECONDS = 0.5
SETTLING_MS = 300
"""The pause between two samples, so that what the page fetches after one is not charged to the next."""
AS_FAST = 1.25
"""How many times as long still counts as no slower. Single openings of one campaign differ by more."""
INPUTS = ("/roll 2d6+3", "look", "ask about the lamp", "roll perception", "/note The tide turned at post {number}.")

SHOWN = """(selector) => new Promise((resolve) => {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  watcher.observe(document, { childList: true, subtree: true });
})"""
TIME_THE_CARD = f"""() => {{
  let clicked;
  addEventListener("click", (event) => (clicked = event.timeStamp), {{ once: true, capture: true }});
  window.taken = ({SHOWN})(".rolls").then((shown) => shown - clicked);
}}"""
SCRIPT_BYTES = """performance.getEntriesByType("resource")
  .filter(({ name }) => name.endsWith(".js"))
  .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)"""


def think_slowly(_body: dict[str, Any]) -> str:
    """A model that a roll card must not wait for."""
    time.sleep(THINKING_SECONDS)
    return "The water hurries on."


def signed_in(browser: Browser, client: httpx2.Client) -> Page:
    """A page of a browser that has never been there."""
    site = str(client.base_url.copy_with(path="/"))
    page = browser.new_context(base_url=site, viewport={"width": 1366, "height": 820}).new_page()
    page.context.add_cookies([{"name": name, "value": value, "url": site} for name, value in client.cookies.items()])
    return page


def demo(client: httpx2.Client, *requests: dict[str, str]) -> str:
    """The address of a new demo, with those turns played."""
    path = f"/campaigns/{client.post('/campaigns/demo').json()['campaign_id']}"
    for request in requests:
        client.post(f"{path}/turns", json=request).raise_for_status()
    return path


def script_of(page: Page, address: str, selector: str) -> int:
    """The bytes of script that came over the wire for a view."""
    page.goto(address)
    page.wait_for_selector(selector)
    return int(page.evaluate(SCRIPT_BYTES))


def card_times(page: Page, address: str) -> list[float]:
    """Jump the creek and undo it, again and again."""
    page.goto(address)
    jump, times = page.get_by_role("group", name="Actions").get_by_role("button", name="Jump the creek"), []
    for _ in range(CLICKS):
        page.wait_for_selector(".rolls", state="detached")
        page.wait_for_timeout(SETTLING_MS)
        page.evaluate(TIME_THE_CARD)
        jump.click()
        times.append(float(page.evaluate("window.taken")))
        page.get_by_role("article").filter(has_text="Jump the creek").get_by_role("button", name="Undo").click()
    return times


def opening_times(page: Page, *addresses: str) -> list[float]:
    """The median time from asking for each address to its story and actions, taking them by turns."""
    page.add_init_script(f'window.opened = ({SHOWN})(".story .actions")')

    def opened(address: str) -> float:
        page.goto("about:blank")
        page.goto(address)
        taken = float(page.evaluate("window.opened"))
        page.wait_for_timeout(SETTLING_MS)
        return taken

    rounds = [[opened(address) for address in addresses] for _ in range(OPENINGS + 1)]
    return [statistics.median(times) for times in zip(*rounds[1:], strict=True)]


def report_cards(what: str, times: list[float]) -> None:
    """Print one line for some clicks."""
    figure = f"{p95(times):.0f} ms at p95, {statistics.median(times):.0f} median"
    report(f"A roll card, {what}", figure, "target 200 ms", met=p95(times) <= 200)


def main() -> None:
    """Measure and print."""
    if (chromium := shutil.which("chromium") or shutil.which("chromium-browser")) is None:
        raise SystemExit("This needs chromium on the PATH.")
    with (
        ScriptedEndpoint(think_slowly) as endpoint,
        scratch_environment(LANTHORN_MODEL="") as environment,
        serving(environment) as client,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])
        client.put("/settings/model", json={"provider": "none"}).raise_for_status()
        wait_for_the_indexes(client)
        new, at_the_creek = demo(client), demo(client, {"action": "go:causeway"})
        for name, address, selector in (("Home", "/", ".doors"), ("Play", new, ".story")):
            size = script_of(signed_in(browser, client), address, selector) / 1000
            report(f"Gzipped script for {name}", f"{size:.0f} KB", "target 250 KB", met=size < 250)

        page = signed_in(browser, client)
        report_cards("with no model", card_times(page, at_the_creek))
        slow = {"provider": "endpoint", "name": "scripted", "base_url": endpoint.base_url}
        client.put("/settings/model", json=slow).raise_for_status()
        report_cards(f"with a model that takes {THINKING_SECONDS} s", card_times(page, at_the_creek))
        client.put("/settings/model", json={"provider": "none"}).raise_for_status()

        played = [{"input": text.format(number=number)} for number, text in enumerate(islice(cycle(INPUTS), LONG))]
        page.goto("about:blank")
        fresh, short, long = opening_times(page, new, demo(client, *played[:10]), demo(client, *played))
        report("Opening a new campaign", f"{fresh:.0f} ms", "")
        report("Opening one of 10 turns, which fill its page", f"{short:.0f} ms", "")
        figure = f"{long:.0f} ms, {long / fresh:.2f} times a new one"
        report(f"Opening one of {LONG:,} turns", figure, f"target {AS_FAST} times", met=long <= AS_FAST * fresh)


if __name__ == "__main__":
    main()
