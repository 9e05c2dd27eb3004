"""What the DM's tools share for the length of one turn."""

from collections import Counter
from typing import Any

from lanthorn.commands.combat.fight_loop import fight_move, npc_to_move
from lanthorn.commands.rights import speaks_for
from lanthorn.dm.narration_check import lifted_run
from lanthorn.dm.turn import Turn
from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.state.hidden_creatures import decider
from lanthorn.rules.dnd5e.state.moves import EndTurn

NOT_SAID = "The player has not said what they do next. Narrate, and let them decide."


def in_review(why: str = "") -> dict[str, Any]:
    """The result of a call that has become a proposal."""
    told = "It waits for review, and nothing has changed yet. Do not ask again, and do not tell it as done."
    return {"in_review": True, "message": f"{why} {told}".strip()}


class ToolContext:
    """The DM's side of one turn: what it has already done, and so may not do again."""

    def __init__(self, turn: Turn) -> None:
        fight = turn.draft.table.encounter
        self.turn = turn
        self.draft = turn.draft
        self.rolled: set[tuple[str, str]] = set()
        """Who has rolled for what, so that no result is asked for twice."""
        self.totals = Counter[tuple[str, str]]()
        """How much harm, healing or reward each creature has had, by its id and the kind."""
        self.new_npcs: list[str] = []
        self.journeys = 0
        """How many of the adventure's exits the DM has taken for the party."""
        self.hero_has_acted = False
        """Whether the hero's turn in a fight has been played, so that the foes may follow."""
        self.was_refused = False
        """Whether an earlier call of the same reply was refused."""
        self._heros_turn = (fight.round, fight.turn.actor) if fight else None
        """The round and hero that the player's input was for. The model may play no other turn of a hero's."""

    @property
    def hero_to_move(self) -> str | None:
        """The hero whose turn the player's input was for, while that turn lasts."""
        fight = self.draft.table.encounter
        return fight.turn.actor if fight and self._heros_turn == (fight.round, fight.turn.actor) else None

    @property
    def is_before_the_heros_first_turn(self) -> bool:
        """Whether no fight was on when the player spoke, and the DM has played no turn of the hero's since."""
        return self._heros_turn is None

    def gives_away(self, text: str) -> bool:
        """Whether some text for the player is lifted from a note that was secret before this turn, and still is."""
        still_secret = self.draft.state.game.dm.unrevealed
        notes = [note for key, note in self.draft.base.game.dm.unrevealed.items() if key in still_secret]
        return lifted_run(text, notes, [*self.turn.public_texts(), self.turn.narration]) is not None

    def require_first_roll(self, actor: str, label: str) -> None:
        """Refuse a roll that has been made this turn."""
        if (actor, label) in self.rolled:
            raise IllegalError(f"That {label} has been rolled this turn, and its result stands.")

    def require_the_players_word(self) -> None:
        """Refuse to act for the hero beyond what the player's input can have meant."""
        if self.turn.pressed or not self.turn.input or (self.draft.table.encounter and self.journeys):
            raise IllegalError(NOT_SAID)
        if self.is_before_the_heros_first_turn:
            self._reach_the_heros_first_turn()
        if self.draft.table.encounter:
            is_a_new_question = self.draft.table.waiting and self.draft.staged
            if self.hero_to_move is None or is_a_new_question:
                raise IllegalError(NOT_SAID)
        if (deciding := decider(self.draft.table)) and not (deciding.is_npc or speaks_for(self.draft, deciding.id)):
            raise IllegalError(f"That is for {deciding.name}'s own player to say. Narrate, and let them decide.")

    def _reach_the_heros_first_turn(self) -> None:
        """A fight that began in this turn may open with what the player said. The surprised lose their turns to it."""
        while (npc := npc_to_move(self.draft.table)) and self.draft.table.fight.round == 1:
            if npc.can_act:
                raise IllegalError(f"{npc.name} goes before the hero. Call `npc_moves` first.")
            fight_move(self.draft, EndTurn(npc.id))
        if fight := self.draft.table.encounter:
            self._heros_turn = (fight.round, fight.turn.actor)
