"""Combat AI: how a creature fights when nobody directs it. The same state always gives the same move."""

from lanthorn.rules.dnd5e.tactics.next_move import next_move
from lanthorn.rules.dnd5e.tactics.positioning import step_toward
from lanthorn.rules.dnd5e.tactics.powers import legendary_move
from lanthorn.rules.dnd5e.tactics.reactions import answer
from lanthorn.rules.dnd5e.tactics.weapons import best_attacks

__all__ = ["answer", "best_attacks", "legendary_move", "next_move", "step_toward"]
