"""Narrates a guided turn. The model rewrites each attack in a sentence, which is checked against that attack."""

import re
from collections import deque

from lanthorn.commands.draft import Line
from lanthorn.dm import prompts
from lanthorn.dm.guided.attack_text import AttackSummary, group_attacks
from lanthorn.dm.guided.small_model import try_asking
from lanthorn.dm.model_calls import ModelRequest
from lanthorn.dm.turn import Turn
from lanthorn.llm.gateway import Request
from lanthorn.llm.replies import without_reasoning

# A small model loses track of who is who past this many, and the player would wait too long.
_BLOWS_RETOLD = 3
_TOKENS_A_BLOW = 40


def narrate_turn(turn: Turn) -> None:
    """Tell all of the draft's lines, in order. Nothing sent is ever taken back."""
    telling = _Narrator(turn)
    blows = [piece for piece in telling.untold if isinstance(piece, AttackSummary)][:_BLOWS_RETOLD]
    if blows and turn.model():
        turn.listener("scene", turn.draft.state)  # The player can choose their next action while the model talks.
        telling.tell_up_to_a_blow()
        numbered = "\n".join(f"{number}. {blow}" for number, blow in enumerate(blows, 1))
        messages = prompts.with_examples(prompts.RETELL, numbered)
        ask = ModelRequest(
            purpose="retell",
            prompt=prompts.RETELL,
            request=Request(messages=messages, max_tokens=_TOKENS_A_BLOW * len(blows), temperature=0.5),
            watch=lambda so_far: telling.hear(so_far.rpartition("\n")[0], len(blows)),
            read=lambda text: telling.hear(text, len(blows)),
        )
        try_asking(turn, "The DM is describing it", ask)
    while telling.untold:
        telling.tell_next()


class _Narrator:
    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._last_voice = "book"
        self._heard = 0
        self.untold = deque(group_attacks(turn.draft))

    def hear(self, finished_lines: str, wanted: int) -> bool:
        """Tell a blow for each new line of the model's, and say whether that was the last."""
        lines = [line for line in without_reasoning(finished_lines).splitlines() if line.strip()]
        for line in lines[self._heard : wanted]:
            self._heard += 1
            self.tell_next(re.sub(r"^\W*\d+[.)]\s*", "", line).strip())
            self.tell_up_to_a_blow()
        return self._heard == wanted

    def tell_up_to_a_blow(self) -> None:
        while self.untold and isinstance(self.untold[0], Line):
            self.tell_next()

    def tell_next(self, retold: str = "") -> None:
        piece = self.untold.popleft()
        if isinstance(piece, AttackSummary):
            plain = str(piece) if self._heard else " ".join(line.text for line in piece.lines)
            piece = Line(retold if piece.is_told_by(retold) else plain, "engine")
        if piece.voice == self._last_voice == "engine":
            self._turn.tell(f" {piece.text}")
        else:
            self._turn.tell_paragraph(piece.text)
        self._last_voice = piece.voice
