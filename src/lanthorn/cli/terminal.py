"""The game in a terminal."""

import signal
import sys
import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from rich.console import Console

from lanthorn.auth.caller import Caller
from lanthorn.campaign.heroes import GRANTED
from lanthorn.cli.countdown import CountdownLine
from lanthorn.cli.narration import Prose
from lanthorn.cli.status_line import describe_scene
from lanthorn.cli.typed_lines import find_acting_hero, read_preference, read_turn_line
from lanthorn.cli.typed_moves import split_words
from lanthorn.commands.offers.downtime import BEGIN
from lanthorn.dm.model_waits import Countdown
from lanthorn.dm.turn import Signal
from lanthorn.errors import AmbiguousError, InvalidError, LanthornError, LaterChangesError, NotFoundError
from lanthorn.operations.campaigns.campaigns import Campaign, get_campaign, list_campaigns
from lanthorn.operations.campaigns.fork import ForkRequest, fork_campaign
from lanthorn.operations.campaigns.session_zero import get_session_zero
from lanthorn.operations.client_dm.games import take_over_from_client
from lanthorn.operations.combat.encounters import CreatureQuery, PreferencesRequest, set_preferences
from lanthorn.operations.combat.previews import list_choices
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.memory.recaps import get_previously
from lanthorn.operations.play.adventures import create_demo
from lanthorn.operations.play.dm_notes import get_dm_notes
from lanthorn.operations.play.new_turn import TurnRequest
from lanthorn.operations.play.retell import RetellRequest, retell_turn
from lanthorn.operations.play.scene import Scene, get_scene
from lanthorn.operations.play.turn_history import AuditedTurn, get_turn, list_turns
from lanthorn.operations.play.turns import EditRequest, edit_turn, take_turn
from lanthorn.operations.play.undo import UndoRequest, redo, undo_turn
from lanthorn.operations.world.proposals import ProposalQuery, list_campaign_proposals
from lanthorn.operations.world.story import Approval, Rejection, apply_proposal, reject_proposal
from lanthorn.printable import printable
from lanthorn.schema import validate_as
from lanthorn.storage.campaigns.campaigns import ListQuery
from lanthorn.storage.play.cost import format_dollars
from lanthorn.storage.play.turns import Spent, TurnQuery
from lanthorn.storage.world.proposals import Proposal
from lanthorn.text import decode

_HELP = "Type what you do, or an action's number. Also: /roll, /oracle, /note, /rule, /recall, /undo, /help, /quit."
_MORE_HELP = """\
/say well met                your hero's own words, never taken for a deed
/ask can I jump that far?    a question for the DM, which rolls nothing and costs no action
/share /roll 1d20            as a game master, let the players read what you type
/undo                        take back the last turn, with its dice, loot and memories
/redo                        bring back what the last /undo or /edit took
/retell shorter, grimmer     tell the last turn in other words; the wish is optional
/edit I knock first          play the last turn again as this
/fork 12                     go on in a copy of the campaign, from after that turn or from now
/accept, /decline            settle the reward that is waiting for review
/takeover                    have Lanthorn's own DM go on with a game that an AI client has been running
/audit                       all that the last turn did; /audit spoilers adds the DM's prompts and tool calls
/spoilers                    the DM's notes
/choices                     every attack, feature and spell of the hero whose turn it is
/do cast bless a,b slot=2    any move: attack, cast, use, move, check, damage, heal, condition, correct and more
/prefer shield always        answer an offer always or never, or ask again
/prefer dice own             type in your own dice; auto has them rolled again"""
_NO_MODEL = "No model is chosen, and none is needed. `lanthorn model use local` adds the built-in one."
_CLIENT_DM = "An AI client is the DM. It answers your words once you tell it to go on. Or type /takeover."
_WIDEST = 100
_LONGEST_NUMBER = 10

_WARN_ONCE = ("keyword_recall", "campaign_cap_reached", "cost_cap_not_enforced", "model_budget_exceeded")
"""Warnings that are shown only once. Any other, such as an endpoint failure, is shown each time."""


def choose_campaign(runtime: Runtime, caller: Caller, named: str | None) -> Campaign:
    """The campaign with that id or title, archived or not, or else the last played, or else a new demo."""
    campaigns = list_campaigns(runtime, caller, ListQuery(limit=1000, include_archived=named is not None)).items
    if named is None:
        return campaigns[0] if campaigns else get_campaign(runtime, caller, create_demo(runtime, caller).campaign_id)
    matches = [each for each in campaigns if named == each.id or named.casefold() == each.title.casefold()]
    matches = [each for each in matches if not each.archived] or matches
    if len(matches) == 1:
        return matches[0]
    listing = "".join(
        f"\n  {each.id}  {each.title}, begun {each.created_at[:10]}{' (archived)' * each.archived}"
        for each in matches or campaigns
    )
    if matches:
        raise AmbiguousError(f"Several campaigns have that title. Name one by its id:{listing}")
    raise NotFoundError(f"There is no campaign {named!r}.{listing}")


class Terminal:
    """Reads a line, plays a turn, and prints it as it is played."""

    def __init__(self, runtime: Runtime, caller: Caller, campaign: Campaign) -> None:
        self._runtime, self._caller, self._campaign = runtime, caller, campaign
        self._console = Console(markup=False, emoji=False, highlight=False, soft_wrap=not sys.stdout.isatty())
        self._countdown = CountdownLine(self._console)
        self._console.width = min(self._console.width, _WIDEST)
        self._prose = Prose(self._console)
        self._noticed: set[str] = set()
        self._last: AuditedTurn | None = None
        self._if_discarded: Callable[[], None] | None = None
        """What to do if the player's next line agrees to lose the changes that they have just been shown."""
        self._revisions = {"undo": self._undo, "redo": self._redo, "edit": self._edit, "discard": self._discard}
        self._revisions |= {"fork": self._fork, "retell": self._retell}
        self._revisions |= {"accept": self._accept, "decline": self._decline, "takeover": self._take_over}

    def play(self) -> None:
        """Play until /quit or the end of the input. Each turn is saved as it is played."""
        scene = self._welcome()
        for line in self._lines():
            word = line.casefold().lstrip("/")
            self._if_discarded = self._if_discarded if line.casefold() == "/discard" else None
            if word in ("quit", "exit", "q"):
                break
            if line.casefold() == "/help":
                self._say(f"{_HELP}\n{_MORE_HELP}", "dim")
            elif word.startswith(("prefer", "choices")) and line.startswith("/"):
                with self._showing_errors():
                    self._run_command(line, scene)
            elif line.casefold().split() in (["/audit"], ["/audit", "spoilers"]):
                self._show_audit(with_spoilers=word.endswith("spoilers") or not scene.solo)
            elif line.casefold() == "/spoilers":
                self._show_notes()
            elif line.startswith("/") and (revise := self._revisions.get(word.partition(" ")[0])):
                with self._showing_errors():
                    revise(line.partition(" ")[2].strip())
                scene = self._show_scene()
            elif line:
                with self._showing_errors():
                    self._play(read_turn_line(line, scene))
                scene = self._show_scene()

    def _welcome(self) -> Scene:
        self._say(f"{self._campaign.title}\n", "bold")
        self._last = self._find_latest_turn()
        self._show_previously()
        if self._last and self._last.input:
            self._say(f"> {self._last.input}", "dim")
        scene = get_scene(self._runtime, self._caller, self._campaign.id)
        self._prose.write((self._last.final_response if self._last else scene.opening) or "")
        self._prose.end()
        if not self._last and any(action.id == BEGIN for action in scene.actions):
            self._say("", "dim")
            with self._showing_errors():
                self._play({"action": BEGIN})
        self._say(f"\n{_HELP}", "dim")
        if not (scene.has_client_dm or self._runtime.models.status().chosen):
            self._say(_NO_MODEL, "dim")
        return self._show_scene()

    def _show_previously(self) -> None:
        previously = get_previously(self._runtime, self._caller, self._campaign.id)
        if previously.text:
            self._say("Previously", "bold")
            self._prose.write(previously.text)
            quests = "; ".join(previously.open_quests)
            self._say(f"Still to do: {quests}\n" if quests else "", "dim")

    def _lines(self) -> Iterator[str]:
        if not sys.stdin.isatty():
            for piped in sys.stdin.buffer:
                line = decode(piped).strip()
                self._say(f"> {line}", "bold")
                yield line
            return
        with suppress(ImportError):
            import readline  # noqa: F401 - importing it gives `input` editing and history
        with suppress(EOFError, KeyboardInterrupt):
            while True:
                yield input("> ").strip()

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        try:
            yield
        except LanthornError as error:
            self._say(str(error), "red")

    def _play(self, meant: dict[str, Any]) -> None:
        request = validate_as(TurnRequest, meant)
        with _stop_on_ctrl_c() as stop:
            self._last = take_turn(self._runtime, self._caller, self._campaign.id, request, self._hear, stop)
        self._show_ending(self._last)

    def _undo(self, words: str) -> None:
        if words:
            raise InvalidError("/undo takes back the last turn, and needs nothing after it.")
        turn = self._latest_turn()

        def take_back(discard: bool) -> None:
            undo_turn(self._runtime, self._caller, self._campaign.id, turn.id, UndoRequest(discard=discard))
            self._last = None
            self._say(f"Undone: {turn.label}", "dim")

        self._ask_before_losing(take_back)

    def _redo(self, _words: str) -> None:
        def bring_back(discard: bool) -> None:
            redo(self._runtime, self._caller, self._campaign.id, UndoRequest(discard=discard))
            self._last = None
            self._say("Brought back.", "dim")

        self._ask_before_losing(bring_back)

    def _ask_before_losing(self, attempt: Callable[[bool], None]) -> None:
        """Try an undo, an edit or a redo. If later changes would be lost, list them and wait for /discard."""
        try:
            attempt(False)
        except LaterChangesError as error:
            listed = "".join(f"\n  {change.what}\n    {change.why}" for change in error.changes)
            self._say(f"That would also take back:{listed}\nType /discard to go ahead. Nothing has changed.", "yellow")
            self._if_discarded = lambda: attempt(True)

    def _discard(self, _words: str) -> None:
        go_ahead, self._if_discarded = self._if_discarded, None
        if go_ahead is None:
            raise InvalidError("/discard follows an /undo, /edit or /redo that has listed what it would take back.")
        go_ahead()

    def _retell(self, wish: str) -> None:
        request, turn = validate_as(RetellRequest, {"wish": wish or None}), self._latest_turn()
        with _stop_on_ctrl_c() as stop:
            self._last = retell_turn(self._runtime, self._caller, self._campaign.id, turn.id, request, stop)
        self._prose.write(self._last.final_response or "")
        self._show_ending(self._last)

    def _edit(self, said: str) -> None:
        if not said:
            raise InvalidError("/edit needs what you would rather have said.")
        turn = self._latest_turn()

        def play_again(discard: bool) -> None:
            request = validate_as(EditRequest, {"input": said, "discard": discard, "share": not turn.is_private})
            with _stop_on_ctrl_c() as stop:
                played = edit_turn(self._runtime, self._caller, self._campaign.id, turn.id, request, self._hear, stop)
            self._last = played
            self._show_ending(played)

        self._ask_before_losing(play_again)

    def _fork(self, number: str) -> None:
        if number and not (number.isascii() and number.isdigit() and len(number) < _LONGEST_NUMBER):
            raise InvalidError("/fork takes the number of a turn, or nothing for the present.")
        request = validate_as(ForkRequest, {"after_turn": int(number) if number else None})
        self._campaign, self._last = fork_campaign(self._runtime, self._caller, self._campaign.id, request), None
        self._say(f"You are now playing {self._campaign.title}. The original is as you left it.", "dim")

    def _accept(self, _words: str) -> None:
        reward, sequence = self._waiting_reward()
        caller, approval = self._with_a_key(), Approval(expected_last_event_sequence=sequence)
        apply_proposal(self._runtime, caller, reward.session_id, reward.id, approval)
        self._say("Accepted.", "dim")

    def _decline(self, _words: str) -> None:
        reward, _ = self._waiting_reward()
        reject_proposal(self._runtime, self._with_a_key(), reward.session_id, reward.id, Rejection())
        self._say("Declined.", "dim")

    def _take_over(self, _words: str) -> None:
        had_one = take_over_from_client(self._runtime, self._caller, self._campaign.id).had_client_dm
        self._say("Lanthorn's own DM runs this game now." if had_one else "No AI client is running this game.", "dim")

    def _waiting_reward(self) -> tuple[Proposal, int]:
        """The latest reward that waits for review, and the sequence that applying it must expect."""
        query = ProposalQuery(status=("pending",), limit=1000)
        page = list_campaign_proposals(self._runtime, self._caller, self._campaign.id, query)
        if not (rewards := [it for it in page.items if it.events[0].event_type == GRANTED]):
            raise InvalidError("No reward is waiting.")
        return rewards[-1], page.last_event_sequence

    def _with_a_key(self) -> Caller:
        return replace(self._caller, idempotency_key=str(uuid.uuid4()))

    def _find_latest_turn(self) -> AuditedTurn | None:
        latest = list_turns(self._runtime, self._caller, self._campaign.id, TurnQuery(order="newest", limit=1)).items
        return latest[0] if latest else None

    def _latest_turn(self) -> AuditedTurn:
        if (turn := self._find_latest_turn()) is None:
            raise InvalidError("No turn has been played yet.")
        return turn

    def _run_command(self, line: str, scene: Scene) -> None:
        command, *words = split_words(line.casefold())
        if command == "/choices":
            self._show_choices(words[0] if words else find_acting_hero(scene))
        else:
            request = validate_as(PreferencesRequest, {"actor_id": find_acting_hero(scene), **read_preference(words)})
            set_preferences(self._runtime, self._caller, self._campaign.id, request)
            self._say("Noted.", "dim")

    def _show_choices(self, actor: str | None) -> None:
        query = validate_as(CreatureQuery, {"actor_id": actor})
        choices = list_choices(self._runtime, self._caller, self._campaign.id, query)
        for attack in choices.attacks:
            self._say(f"  attack {attack.id}: {attack.to_hit:+}, {attack.damage}{_on(attack.targets)}", "green")
        for power in (power for power in choices.powers if not power.refusal):
            self._say(f"  {power.do} {power.id}: {power.cost.replace('_', ' ')}{_on(power.targets)}", "green")
        self._say("  Offers: " + ", ".join(f"{offer.id} ({offer.habit})" for offer in choices.offers), "dim")

    def _hear(self, heard: Signal, data: Any) -> None:
        if heard == "text":
            self._prose.write(data)
        elif heard == "card":
            self._say(f"  * {data}", "cyan")
        elif heard == "reset":
            self._say("(Strike that.)", "dim")
        elif isinstance(data, Countdown):
            self._say(f"{data.text}.", "yellow")
            self._countdown.start(data.wait_seconds)
        elif heard == "status" and self._console.is_terminal:
            self._countdown.stop()
            self._say(f"{data}...", "dim")

    def _show_ending(self, turn: AuditedTurn) -> None:
        self._prose.end()
        for source in (source for source in turn.sources if source.cited):
            page = "" if source.page is None else f", p. {source.page}"
            self._say(f"Source: {source.title} ({source.source_title}{page})", "dim")
        for card in (card for card in turn.change_cards if card.kind == "waiting"):
            self._say(f"{card.subject}: {card.text} Type /accept or /decline.", "yellow")
        for notice in (notice for notice in turn.notices if notice.message not in self._noticed):
            if notice.code in _WARN_ONCE:
                self._noticed.add(notice.message)
            self._say(notice.message, "yellow")
        if turn.usage.model_calls:
            spent = get_session_zero(self._runtime, self._caller, self._campaign.id).spent
            self._say(_describe_spending(spent), "dim")
        if turn.error:
            self._say(f"{turn.error.message} Nothing changed; press the up arrow to try again.", "red")

    def _show_scene(self) -> Scene:
        scene = self._with_suggestions(get_scene(self._runtime, self._caller, self._campaign.id))
        self._say(f"\n{describe_scene(scene)}", "bold")
        if scene.has_client_dm:
            self._say(_CLIENT_DM, "dim")
        if scene.question:
            self._say(scene.question.text, "yellow")
        if scene.question and scene.question.kind == "dice":
            self._say(f"  Type the faces of {scene.question.offer}, or `roll`.", "green")
            return scene
        for number, action in enumerate(scene.actions, 1):
            style = "bold yellow" if action.suggested else "green"
            self._say(f"  {number}. {action.label}" + (f" ({action.detail})" if action.detail else ""), style)
        return scene

    def _with_suggestions(self, scene: Scene) -> Scene:
        """Put first whatever the last line may have meant, so that those actions are numbers 1 to 3."""
        suggested = [action for action in self._last.actions if action.suggested] if self._last else []
        others = [action for action in scene.actions if action.id not in [it.id for it in suggested]]
        return scene.model_copy(update={"actions": [*suggested, *others]})

    def _show_audit(self, *, with_spoilers: bool) -> None:
        if self._last is None:
            self._say("No turn has been played yet.", "dim")
            return
        player = replace(self._caller, scopes=self._caller.scopes - {"rpg.secrets.read"})
        turn = get_turn(self._runtime, self._caller if with_spoilers else player, self._campaign.id, self._last.id)
        self._console.print_json(turn.audit.model_dump_json())

    def _show_notes(self) -> None:
        kept = get_dm_notes(self._runtime, self._caller, self._campaign.id)
        notes = kept.notes | ({"The story so far": kept.story_so_far} if kept.story_so_far else {})
        self._say("\n\n".join(f"{key}: {text}" for key, text in notes.items()) or "The DM has no notes.", "none")

    def _say(self, text: str, style: str) -> None:
        self._prose.end()
        self._console.print(printable(text), style=style)


def _on(targets: list[str]) -> str:
    return f", on {', '.join(targets)}" if targets else ""


def _describe_spending(spent: Spent) -> str:
    cost = "not known" if spent.cost_usd is None else format_dollars(spent.cost_usd)
    if 0 < spent.priced_calls < spent.model_calls:
        cost += f" for the {spent.priced_calls:,} with a known price"
    return f"Model calls so far: {spent.model_calls:,}. Tokens: {spent.tokens:,}. Cost: {cost}."


@contextmanager
def _stop_on_ctrl_c() -> Iterator[threading.Event]:
    """Ctrl-C stops the narration and not the turn, so that a roll already seen still counts."""
    stop = threading.Event()
    before = signal.signal(signal.SIGINT, lambda *_: stop.set())
    try:
        yield stop
    finally:
        signal.signal(signal.SIGINT, before)
