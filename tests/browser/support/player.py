"""The page as a player uses it: by the names and roles of things."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Locator, Page, expect

LONGEST_FIGHT = 60


class Player:
    """`complaints` gathers console errors, which include each thing that the content security policy blocks."""

    def __init__(self, page: Page):
        self.page = page
        self.story = page.get_by_role("region", name="Story")
        self.turns = page.get_by_role("log").get_by_role("article")
        self.live_turn = page.get_by_role("article", name="This turn")
        self.actions = page.get_by_role("group", name="Actions").get_by_role("button")
        self.composer = page.get_by_role("textbox", name=re.compile(r"^What do you (do|say|ask)\?"))
        self.battle = page.get_by_role("region", name="Fight", exact=True)
        self.happenings = page.get_by_role("log", name="What has happened").get_by_role("article")
        self.dialog = page.get_by_role("dialog")

        self.complaints: list[str] = []
        self.keys_sent: list[str] = []
        page.on("console", self._hear_console)
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("request", self._hear_request)

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name)

    def region(self, name: str) -> Locator:
        return self.page.get_by_role("region", name=name, exact=True)

    def card(self, name: str) -> Locator:
        return self.page.get_by_role("article", name=name, exact=True)

    def fighter(self, name: str) -> Locator:
        return self.battle.get_by_role("listitem", name=name, exact=True)

    def square(self, column: int, row: int) -> Locator:
        return self.page.locator(f'[data-square="{column},{row}"]').last

    def another_window(self, address: str) -> "Player":
        """Of the same browser, with the same cookie."""
        other = Player(self.page.context.new_page())
        other.complaints = self.complaints
        other.page.goto(address)
        self.page.bring_to_front()  # Behind another it is drawn once a second, and each click waits for two frames.
        return other

    def go_to(self, view: str):
        views = self.page.get_by_role("navigation", name="Views")
        link = views.get_by_role("link", name=re.compile(f"^{view}"), include_hidden=True)
        expect(link).to_be_attached()
        if not link.is_visible():
            self.button("More").click()
        link.click()

    def send(self, text: str):
        """Type and send, without waiting for the answer."""
        self.composer.fill(text)
        expect(self.button("Send")).to_be_enabled()
        self.composer.press("Enter")

    def say(self, text: str) -> Locator:
        with self.one_more_turn():
            self.send(text)
        return self.turns.last

    def take(self, action: str) -> Locator:
        with self.one_more_turn():
            self.actions.filter(has_text=action).first.click()
        return self.turns.last

    def walk_into_the_fight(self):
        for action in ("Walk out along the causeway", "Jump the creek", "Go on to the tower"):
            self.take(action)

    def fight_on(self):
        """Make the plainest move that the fight offers."""
        expect(self.actions.first).to_be_visible()
        offered = " ".join(self.actions.all_inner_texts())
        self.take(next(action for action in ("Attack", "opportunity attack", "End turn") if action in offered))

    def fight_to_the_end(self):
        for _ in range(LONGEST_FIGHT):
            if not self.battle.is_visible():
                return
            self.fight_on()
        raise AssertionError("The fight did not end.")

    def pick(self, choice: str, *options: str):
        """In the character builder."""
        for option in options:
            self.page.get_by_role("group", name=choice, exact=True).get_by_label(option).first.check()

    @contextmanager
    def one_more_turn(self) -> Iterator[None]:
        expect(self.story).to_be_visible()
        before = self.turns.count()
        yield
        expect(self.turns).to_have_count(before + 1)
        expect(self.live_turn).to_have_count(0)

    def open_audit(self, turn: Locator):
        turn.get_by_role("link", name="Audit").click()
        expect(self.region("Asked")).to_be_visible()

    def unfold(self, part: str, name: str) -> Locator:
        """Open the first entry of that name in one part of the audit."""
        summary = self.page.locator("summary", has_text=name)
        entry = self.region(part).get_by_role("group").filter(has=summary).first
        entry.locator("summary").click()
        return entry

    def close_dialog(self):
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog")).to_have_count(0)

    def _hear_console(self, message):
        # Chromium logs every 4xx answer and dropped connection of the API, and tests cause those on purpose.
        is_a_failed_call = message.text.startswith("Failed to load resource") and "/api/" in message.location["url"]
        if message.type == "error" and not is_a_failed_call:
            self.complaints.append(message.text)

    def _hear_request(self, request):
        if request.method == "POST" and request.url.endswith("/turns"):
            self.keys_sent.append(request.headers["idempotency-key"])
