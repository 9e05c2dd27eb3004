"""A turn that an AI client runs, one tool call at a time."""

from collections.abc import Iterable
from typing import Any

from lanthorn.commands.combat.fight_loop import npc_to_move
from lanthorn.dm.client.briefing import BUDGET, digest_of
from lanthorn.dm.freeform.campaign_context import campaign_context
from lanthorn.dm.freeform.history import unsummarised_turns
from lanthorn.dm.freeform.narrating import NarrationStream
from lanthorn.dm.freeform.prompt_context import describe_situation
from lanthorn.dm.freeform.token_budget import to_json
from lanthorn.dm.freeform.turn_steps import describe_the_present, play_what_needs_no_model
from lanthorn.dm.narration_check import Offence
from lanthorn.dm.tools.declaration import Result
from lanthorn.dm.tools.toolbox import Toolbox
from lanthorn.dm.turn import Turn
from lanthorn.llm.gateway import ToolRequest

NARRATE = "narrate"
"""As one of a turn's calls, this stands for letting the fight go on until the player must decide."""

_CALL_NPC_MOVES = "Call `npc_moves`, with empty `moves` to leave them to the tactics."
_ID_FIELDS = {"creatures": "id", "people_here": "npc_id"}


class ClientTurn:
    """The client's side of one turn. Nothing lasts from one of its calls to the next but the list of those calls."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self._toolbox = Toolbox(turn)
        self._results: list[Result] = []
        turn.recent = unsummarised_turns(turn)
        play_what_needs_no_model(turn)

    @property
    def outcome(self) -> str:
        """A hash of all that has come of the turn."""
        draft = self.turn.draft
        return digest_of([[line.text for line in draft.lines], list(map(str, draft.cards)), self._results])

    def replay(self, calls: Iterable[tuple[str, str]], *, with_reads: bool) -> None:
        """Make the earlier calls again, with the same dice. Only the audit and the narration check need the reads."""
        for name, arguments in calls:
            if with_reads or not self._only_reads(name):
                self._run(name, arguments)

    def call(self, name: str, arguments: str) -> Result:
        """Run a tool, and give its result with the rolls that it made and the parts of the situation that changed."""
        turn, draft = self.turn, self.turn.draft
        before, cards = describe_situation(turn), len(draft.cards)
        result = self._run(name, arguments)
        news = {
            "rolls": [str(card) for card in draft.cards[cards:]],
            "now": _changes(before, describe_situation(turn)),
            "next": None if turn.intent == "ask" or name == "npc_moves" else self._next_in_the_fight(),
        }
        return {key: it for key, it in result.items() if key != "tool"} | {key: it for key, it in news.items() if it}

    def offences(self, narration: str) -> list[Offence]:
        """All that is wrong with a narration of the turn as it stands."""
        situation = describe_situation(self.turn)
        describe_the_present(self.turn, situation, BUDGET)  # The audit and the check need the rules and memories found.
        given = to_json(campaign_context(self.turn, BUDGET.campaign)), to_json(situation)
        return NarrationStream(self.turn, given, is_native=True).offences(narration)

    def _next_in_the_fight(self) -> str | None:
        context = self._toolbox.context
        if npc := npc_to_move(self.turn.draft.table):
            return f"It is {npc.name}'s turn. {_CALL_NPC_MOVES}"
        has_acted = context.hero_has_acted and context.hero_to_move
        return (
            f"Once the hero has done all that the player said, the foes move. {_CALL_NPC_MOVES}" if has_acted else None
        )

    def _run(self, name: str, arguments: str) -> Result:
        told = len(self.turn.draft.lines)
        if name == NARRATE:
            self._toolbox.end_heros_turn_if_spent()
            self.turn.play_npc_turns()
            return self.turn.happened_since(told)
        [result] = self._toolbox.run_all([ToolRequest(name, name, arguments)])
        if name == "npc_moves" and not result.keys() & {"refused", "legal_options"}:
            self.turn.play_npc_turns()
            result |= self.turn.happened_since(told)
        if not self._only_reads(name):
            self._results.append(result)
        return result

    def _only_reads(self, name: str) -> bool:
        return name in self._toolbox.tools and self._toolbox.tools[name].only_reads


def _changes(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """The parts of the situation that differ, with a null for what has gone. Of a person, only the changed fields."""
    changed = {key: after.get(key) for key in {**before, **after} if before.get(key) != after.get(key)}
    for part in _ID_FIELDS.keys() & changed.keys():
        key = _ID_FIELDS[part]
        known = {it[key]: it for it in before.get(part, ())}
        fields = [{key: it[key], **_changes(known.pop(it[key], {}), it)} for it in after.get(part, ())]
        changed[part] = [*(it for it in fields if len(it) > 1), *({key: it, "no_longer_listed": True} for it in known)]
    return changed
