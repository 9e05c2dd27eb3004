"""The loop of one turn: ask the model, run its tools, and ask again until it narrates."""

from functools import partial
from typing import Any

from lanthorn.commands.combat.fight_loop import npc_to_move
from lanthorn.commands.offers.downtime import BEGIN
from lanthorn.dm.freeform.chapters import close_chapter_if_due
from lanthorn.dm.freeform.history import as_history, unsummarised_turns
from lanthorn.dm.freeform.narrating import NarrationStream, describe_rejection, without_offences
from lanthorn.dm.freeform.prompt import Exchange, Prompt
from lanthorn.dm.freeform.prompt_context import describe_situation
from lanthorn.dm.freeform.reply import Reply, read_json_reply, read_native_reply
from lanthorn.dm.freeform.token_budget import TokenBudget, to_json
from lanthorn.dm.freeform.turn_steps import describe_the_present, play_what_needs_no_model, report_the_rest
from lanthorn.dm.model_calls import ModelCalls, ModelRequest
from lanthorn.dm.tools.declaration import Result
from lanthorn.dm.tools.toolbox import PRIVATE_TOOLS, Toolbox
from lanthorn.dm.turn import Turn
from lanthorn.errors import ModelError, TurnError
from lanthorn.llm.gateway import ToolRequest
from lanthorn.storage.play.audit import Failure

# With one of these errors the gateway has learned something of its model, and another prompt may do.
_ASK_ANOTHER_WAY = ("model_tools_refused", "model_window_learned", "model_prompt_cut")
_UNSEEN = "The player has not seen the text that came with these calls. Those that worked stand."
_ACTION_STANDS = "Your action stands, in the engine's own words."
_ACCOUNT_STANDS = "The engine's own account stands in."
_NOT_KEPT = "Not kept. Send it again with the narration."


class Freeform:
    """One turn that a capable model runs."""

    def __init__(self, turn: Turn, calls: ModelCalls) -> None:
        self._turn, self._calls = turn, calls
        self._toolbox = Toolbox(turn)
        turn.recent = unsummarised_turns(turn)
        self._history = as_history(turn.recent)
        self._exchanges: list[Exchange] = []
        self._may_propose_again = self._may_narrate_again = True

    def play(self) -> None:
        """Once a button is pressed or a die is seen, the turn stands even if the model then fails."""
        turn = self._turn
        play_what_needs_no_model(turn)
        self._prompt = self._new_prompt()
        self._situation = describe_situation(turn)
        self._present = describe_the_present(turn, self._situation, self._prompt.budget)
        try:
            with turn.draft.all_or_nothing(TurnError):
                while not self._hear(*self._ask()):
                    pass
        except (ModelError, TurnError) as error:
            if not self._stands_despite(error):
                raise
            self._fall_back(error)
        else:
            close_chapter_if_due(turn, self._calls, self._history, self._prompt.history_tokens, self._prompt.budget)

    def _new_prompt(self) -> Prompt:
        gateway = self._calls.gateway
        budget = TokenBudget.of(self._turn.context_tokens, gateway.window)
        return Prompt(self._turn, self._toolbox.tools, self._history, budget, is_native=gateway.calls_tools)

    def _ask(self) -> tuple[Reply, NarrationStream]:
        turn = self._turn
        turn.listener("status", "The DM is thinking")
        while True:
            prompt = self._prompt
            request = prompt.request(self._present, self._exchanges)
            given = (prompt.campaign_text, to_json(self._situation))
            stream = NarrationStream(turn, given, is_native=prompt.is_native)
            read = read_native_reply if prompt.is_native else read_json_reply
            ask = partial(ModelRequest, purpose="turn", prompt=prompt.name, request=request, watch=stream.watch)
            show = partial(turn.listener, "status")
            try:
                return self._calls.ask(ask(read=read, read_with_tools=read_native_reply, show_status=show)), stream
            except ModelError as error:
                if error.code not in _ASK_ANOTHER_WAY or not self._calls.left:
                    raise
                if error.code == "model_prompt_cut":
                    turn.notice(Failure.of(error))
                self._prompt = self._new_prompt()

    def _hear(self, reply: Reply, stream: NarrationStream) -> bool:
        """Act on a reply, and say whether it ended the turn."""
        draft = self._turn.draft
        self._toolbox.check_known(reply.calls)
        staged, cards = len(draft.staged), len(draft.cards)
        # What narration leaves to remember is kept only once the narration stands.
        held_back = () if not reply.narrates else PRIVATE_TOOLS if self._turn.intent == "ask" else ("remember",)
        ran = iter(self._toolbox.run_all([call for call in reply.calls if call.name not in held_back]))
        results = [{"tool": it.name, "message": _NOT_KEPT} if it.name in held_back else next(ran) for it in reply.calls]
        if not reply.narrates or self._toolbox.was_unforeseen(results, staged):
            self._go_on(reply, results, cards, {"next": _UNSEEN} if reply.text else {})
            return False
        narration = reply.text
        if offences := stream.offences(narration):
            self._turn.objections += (offence.reason for offence in offences)
            if self._may_narrate_again and self._calls.left:
                self._may_narrate_again = False
                self._go_on(reply, results, cards, describe_rejection(offences))
                return False
            narration = without_offences(self._turn, narration, offences)
        self._narrate(narration, [] if offences else [call for call in reply.calls if call.name == "remember"], results)
        return True

    def _go_on(self, reply: Reply, results: list[Result], cards: int, advice: dict[str, Any]) -> None:
        """Take back the reply's text, let the fight go on, and get ready to tell the model what has changed."""
        turn, draft = self._turn, self._turn.draft
        turn.take_back()
        if reply.text:
            self._toolbox.let_stand(reply.calls, results)
        told = len(draft.lines)
        self._toolbox.end_heros_turn_if_spent()
        is_mending = self._toolbox.context.was_refused and self._may_propose_again and self._calls.left > 1
        if is_mending and npc_to_move(draft.table):
            self._may_propose_again = False
        else:
            turn.play_npc_turns()
        turn.show_cards()
        before, self._situation = self._situation, describe_situation(turn)
        news = {
            "then": [line.text for line in draft.lines[told:]],
            "rolls": [str(card) for card in draft.cards[cards:]],
            **{key: now for key, now in self._situation.items() if now != before.get(key) or key == "fight"},
            **advice,
            "last_reply": "You have one reply left, so narrate now." * (self._calls.left == 1),
        }
        self._exchanges.append(Exchange(reply, results, {key: value for key, value in news.items() if value}))

    def _narrate(self, narration: str, memories: list[ToolRequest], results: list[Result]) -> None:
        """Send the rest of a narration that stands, and keep what came with it."""
        turn = self._turn
        if not narration.startswith(turn.narration):
            turn.take_back()
        turn.tell(narration.removeprefix(turn.narration))
        kept = self._toolbox.run_all(memories) if turn.intent != "ask" else []
        if any("refused" in result for result in (*results, *kept)):
            turn.notice(Failure(code="memory_dropped", message="A note or a memory of the model's was refused."))
        turn.cite_sources_named_in(narration)
        report_the_rest(turn, len(turn.draft.lines))

    def _stands_despite(self, error: ModelError | TurnError) -> bool:
        """Whether the turn survives an error. A model that breaks the rules voids its calls, not a button press."""
        turn, draft = self._turn, self._turn.draft
        has_happened = draft.cards or (error.code == "narration_rejected" and draft.lines)
        return bool((turn.pressed and turn.pressed.id != BEGIN) or (isinstance(error, ModelError) and has_happened))

    def _fall_back(self, error: ModelError | TurnError) -> None:
        turn = self._turn
        turn.take_back()
        turn.notice(Failure(code=error.code, message=f"{error} {_ACTION_STANDS if turn.pressed else _ACCOUNT_STANDS}"))
        report_the_rest(turn, 0)
