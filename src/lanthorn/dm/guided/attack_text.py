"""Describes each attack in one plain sentence, and checks whether a model's sentence says the same."""

import re
from dataclasses import dataclass, field

from lanthorn.commands.draft import Draft, Line
from lanthorn.rules.dnd5e.events import AttackRolled, DamageTaken, Moved, StatusChanged
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.text import content_stems, words_in

_MISS = re.compile(
    r"\b(?:miss\w*|wide|air|past|short|dodg\w+|duck\w*|parr\w+|glanc\w+|deflect\w*|block\w*|sidestep\w*|evad\w+"
    r"|harmless\w*|aside|bounc\w+)\b"
)
_HARM = re.compile(r"\b(?:hits?|blood|bleed\w*|wound\w*|flesh|pain|gash\w*|ribs|deep\w*)\b")
_DEATH = re.compile(r"\b(?:dead|dies?|death|kill\w*|slay\w*|slain|lifeless|falls?|fell\w*|collaps\w+|crumpl\w+)\b")
_MAIMING = re.compile(r"\b(?:sever\w*|snaps|breaks?|shatter\w*|disarm\w*|drops?|heart|throat|neck|skull|unconscious)\b")


@dataclass(slots=True)
class AttackSummary:
    """An attack, with the engine's lines that a retelling of it replaces."""

    attacker: Creature
    target: Creature
    weapon: str
    lands: bool
    kills: bool = False
    lines: list[Line] = field(default_factory=list)

    def __str__(self) -> str:
        verb = "kill" if self.kills else "hit" if self.lands else "miss"
        if self.attacker.side == "party":
            return f"You {verb} the {self.target.name.lower()} with your {self.weapon}."
        return f"The {self.attacker.name.lower()} {verb}{'s' if self.lands else 'es'} you with a {self.weapon}."

    def is_told_by(self, sentence: str) -> bool:
        """Whether a sentence tells this attack truly. It is strict, since the engine's text is the fallback."""
        said, foe = sentence.casefold(), self.target if self.attacker.side == "party" else self.attacker
        opener = "you" if self.attacker.side == "party" else f"the {foe.name.casefold()}"
        is_the_right_blow = (
            said.startswith(opener)
            and foe.name.casefold() in said
            and content_stems(self.weapon)[-1] in content_stems(said)
            and not any(word.isdigit() for word in words_in(said.replace(foe.name.casefold(), "")))
        )
        has_the_right_end = (
            bool(_MISS.search(said)) != self.lands
            and bool(_DEATH.search(said)) == self.kills
            and (self.lands or not _HARM.search(said))
            and (self.kills or not _MAIMING.search(said))
        )
        return is_the_right_blow and has_the_right_end and said.endswith((".", "!"))


def group_attacks(draft: Draft) -> list[Line | AttackSummary]:
    """Return a draft's lines, with those of each attack between a lone hero and a foe grouped into one."""
    creatures, pieces = draft.creatures_seen, list[Line | AttackSummary]()
    for line in draft.lines:
        event, last = line.event, pieces[-1] if pieces else None
        if isinstance(event, AttackRolled) and len(draft.state.party) == 1:
            attacker, target = creatures[event.actor], creatures[event.target]
            blow = AttackSummary(attacker, target, event.name.lower(), event.outcome != "miss")
            if isinstance(last, Line) and isinstance(last.event, Moved) and last.event.actor == event.actor:
                blow.lines.append(last)
                pieces.pop()
            blow.lines.append(line)
            pieces.append(blow)
        elif isinstance(last, AttackSummary) and isinstance(event, DamageTaken):
            last.lines.append(line)
        elif isinstance(last, AttackSummary) and event == StatusChanged(last.target.id, "dead"):
            last.kills = True
            last.lines.append(line)
        else:
            pieces.append(line)
    return pieces
