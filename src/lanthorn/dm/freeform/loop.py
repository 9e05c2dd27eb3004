"""The loop of one turn: ask the model, run its tools, and ask again until it narrates."""

from functools import partial
from typing import Any

from lanthorn.commands.fighting import fight_move, npc_to_move
from lanthorn.commands.offers.upkeep import BEGIN, is_unopened
from lanthorn.dm.calls import Ask, Calls
from lanthorn.dm.freeform.chapters import close_chapter_if_due
from lanthorn.dm.freeform.history import as_history, describe_input, unsummarised_turns
from lanthorn.dm.freeform.narrating import NarrationStream
from lanthorn.dm.freeform.prompt import Exchange, Prompt
from lanthorn.dm.freeform.prompt_context import present_context, situation
from lanthorn.dm.freeform.reply import Reply, read_json_reply, read_native_reply
from lanthorn.dm.freeform.token_budget import TokenBudget, to_json, tokens_in
from lanthorn.dm.narration import paragraphs_of
from lanthorn.dm.narration_check import Offence, drop_sentences
from lanthorn.dm.tools.declaration import Result
from lanthorn.dm.tools.toolbox import Toolbox
from lanthorn.dm.turn import Turn
from lanthorn.errors import ModelError, TurnError
from lanthorn.rules.dnd5e.moves import DeathSave
from lanthorn.storage.audit import Failure

# With one of these errors the gateway has learned something of its model, and another prompt may do.
_ASK_ANOTHER_WAY = ("model_tools_refused", "model_window_learned")
_PLAN = (
    "You have no notes yet. Plan first, with `update_notes`, under a few short keys: the truth behind the premise; "
    "who wants what, with a voice and a secret for each; three or four beats that build to a climax; and the secrets "
    "to find, each with more than one way to it. Keep to whatever has been told already."
)
_OPEN = (
    "In the same reply set the hour, the first scene, the people in it and a quest. Then open the story in the middle "
    "of something, with a reason for this hero to care."
)
_PRUNE = "Your notes are too long. With this reply, remove or shorten those that are spent."


class Freeform:
    """One turn that a capable model runs."""

    def __init__(self, turn: Turn, calls: Calls) -> None:
        self._turn, self._calls = turn, calls
        self._toolbox = Toolbox(turn)
        turn.recent = unsummarised_turns(turn)
        self._history = as_history(turn.recent)
        self._exchanges: list[Exchange] = []
        self._may_propose_again = self._may_narrate_again = True

    def play(self) -> None:
        """Once a button is pressed or a die is seen, the turn stands even if the model then fails."""
        turn = self._turn
        self._play_what_needs_no_model()
        self._prompt = self._new_prompt()
        self._situation = situation(turn)
        self._present = self._describe_the_present()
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

    def _play_what_needs_no_model(self) -> None:
        """Take the action that was pressed. Outside a fight, someone who is dying makes a death save each turn."""
        turn, table = self._turn, self._turn.draft.table
        if turn.pressed:
            turn.take(turn.pressed)
        elif turn.intent != "ask" and not (table.encounter or table.waiting):
            for hero in turn.draft.state.party:
                if hero.status == "dying" and not turn.draft.table.waiting:
                    fight_move(turn.draft, DeathSave(hero.id))
            turn.show_cards()

    def _new_prompt(self) -> Prompt:
        gateway = self._calls.gateway
        budget = TokenBudget.of(self._turn.context_tokens, gateway.window)
        return Prompt(self._turn, self._toolbox.tools, self._history, budget, is_native=gateway.calls_tools)

    def _describe_the_present(self) -> dict[str, Any]:
        turn, draft = self._turn, self._turn.draft
        present = {
            **present_context(turn, self._situation),
            "new_session": bool(turn.recent) and turn.recent[-1].session_id != draft.session_id,
            "task": self._task(),
            **describe_input(turn.speaker, turn.input, turn.intent),
            "already_done": [line.text for line in draft.lines],
            "rolls": [str(card) for card in draft.cards],
        }
        return {key: value for key, value in present.items() if value}

    def _task(self) -> str | None:
        """What the DM has to see to in this turn, besides answering the player."""
        turn, game = self._turn, self._turn.draft.state.game
        if turn.intent == "ask":
            return "Answer plainly. No time passes, and only tools that read can be used."
        if not (game.dm.notes or game.adventure or game.table.encounter) and turn.draft.campaign.description:
            return f"{_PLAN} {_OPEN}" if is_unopened(turn.draft.state) else _PLAN
        return _PRUNE if tokens_in(dict(game.dm.notes)) > self._prompt.budget.notes else None

    def _ask(self) -> tuple[Reply, NarrationStream]:
        turn = self._turn
        turn.listener("status", "The DM is thinking")
        while True:
            prompt = self._prompt
            request = prompt.request(self._present, self._exchanges)
            given = (prompt.campaign_text, to_json(self._situation))
            stream = NarrationStream(turn, given, is_native=prompt.is_native)
            read = read_native_reply if prompt.is_native else read_json_reply
            ask = partial(Ask, purpose="turn", prompt=prompt.name, request=request, watch=stream.watch)
            try:
                return self._calls.ask(ask(read=read, read_with_tools=read_native_reply)), stream
            except ModelError as error:
                if error.code not in _ASK_ANOTHER_WAY or not self._calls.left:
                    raise
                self._prompt = self._new_prompt()

    def _hear(self, reply: Reply, stream: NarrationStream) -> bool:
        """Act on a reply, and say whether it ended the turn."""
        self._toolbox.check_known(reply.calls)
        if reply.ends_the_turn:
            return self._narrate(reply, stream)
        self._turn.take_back()
        self._run_tools(reply)
        return False

    def _run_tools(self, reply: Reply) -> None:
        turn, draft = self._turn, self._turn.draft
        cards, results = len(draft.cards), self._toolbox.run_all(reply.calls)
        told = len(draft.lines)
        self._toolbox.end_heros_turn_if_spent()
        is_mending = self._toolbox.context.was_refused and self._may_propose_again and self._calls.left > 1
        if is_mending and npc_to_move(draft.table):
            self._may_propose_again = False
        else:
            turn.play_npc_turns()
        turn.show_cards()
        before, self._situation = self._situation, situation(turn)
        news = {
            "then": [line.text for line in draft.lines[told:]],
            "rolls": [str(card) for card in draft.cards[cards:]],
            **{key: now for key, now in self._situation.items() if now != before.get(key) or key == "fight"},
            "next": self._reminder(reply),
        }
        self._exchanges.append(Exchange(reply, results, {key: value for key, value in news.items() if value}))

    def _reminder(self, reply: Reply) -> str:
        unseen = "The player has not seen the text that came with these calls." * bool(reply.text)
        return f"{unseen} {'This is your last reply, so narrate now.' * (self._calls.left == 1)}".strip()

    def _narrate(self, reply: Reply, stream: NarrationStream) -> bool:
        """Let the narration stand if the check passes it. Otherwise ask again once, and then drop what offends."""
        turn, narration = self._turn, reply.text
        results = self._run_quietly(reply, "update_notes")
        if offences := stream.offences(narration):
            turn.objections += (offence.reason for offence in offences)
            if self._may_narrate_again and self._calls.left:
                self._ask_for_mending(reply, results, offences)
                return False
            narration = self._without(narration, offences)
        if not narration.startswith(turn.narration):
            turn.take_back()
        turn.tell(narration.removeprefix(turn.narration))
        if not offences:
            self._run_quietly(reply, "remember")
        turn.cite_sources_named_in(narration)
        self._tell_the_rest(len(turn.draft.lines))
        return True

    def _run_quietly(self, reply: Reply, tool: str) -> dict[int, Result]:
        """Run a narrating reply's calls of one tool, and give their results by their places in it."""
        turn = self._turn
        calls = {place: call for place, call in enumerate(reply.calls) if call.name == tool and turn.intent != "ask"}
        results = dict(zip(calls, self._toolbox.run_all(list(calls.values())), strict=True))
        if any("refused" in result for result in results.values()):
            kind = "memory" if tool == "remember" else "note"
            turn.notice(Failure(code=f"{kind}_dropped", message=f"A {kind} of the model's was refused, and not kept."))
        return results

    def _ask_for_mending(self, reply: Reply, results: dict[int, Result], offences: list[Offence]) -> None:
        self._may_narrate_again = False
        self._turn.take_back()
        not_run = {"message": "Not kept. Send it again with the new narration."}
        news = {
            "narration_rejected": [{"sentence": it.sentence.strip(), "why": it.reason} for it in offences],
            "next": "The player saw none of it. Call the tool that makes it true, or tell it all again without that.",
        }
        answers = [results.get(place, {"tool": call.name, **not_run}) for place, call in enumerate(reply.calls)]
        self._exchanges.append(Exchange(reply, answers, news))

    def _without(self, narration: str, offences: list[Offence]) -> str:
        """The narration without its offending sentences. A reason may quote a secret, so the player is given none."""
        if not (rest := drop_sentences(narration, offences).strip()):
            message = "The model's narration was rejected, since it told of things that did not happen in the game."
            raise ModelError(message, code="narration_rejected")
        message = "Part of the narration was left out, since the game did not bear it out."
        self._turn.notice(Failure(code="sentences_dropped", message=message))
        return rest

    def _stands_despite(self, error: ModelError | TurnError) -> bool:
        """A model that breaks the turn's rules voids all that it asked for, but never the player's own press."""
        turn, draft = self._turn, self._turn.draft
        has_happened = draft.cards or (error.code == "narration_rejected" and draft.lines)
        return bool((turn.pressed and turn.pressed.id != BEGIN) or (isinstance(error, ModelError) and has_happened))

    def _fall_back(self, error: ModelError | TurnError) -> None:
        turn = self._turn
        turn.take_back()
        ending = (
            "Your action stands, in the engine's own words." if turn.pressed else "The engine's own account stands in."
        )
        turn.notice(Failure(code=error.code, message=f"{error} {ending}"))
        self._tell_the_rest(0)

    def _tell_the_rest(self, told: int) -> None:
        """Play any foes still to move, and give the plain account of what the narration did not cover."""
        self._turn.play_npc_turns()
        for paragraph in paragraphs_of(self._turn.draft.lines[told:]):
            self._turn.tell_paragraph(paragraph.text)
