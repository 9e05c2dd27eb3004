"""Improvised attempts that the adventure did not foresee: their checks, and their outcomes."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from lanthorn.campaign.adventure.format import Person, confided_mark, searched_mark
from lanthorn.campaign.adventure.outcomes import (
    HERO,
    ChoiceRoll,
    FollowUp,
    Outcome,
    OutcomeDamage,
    PartyEdge,
    Stakes,
    Treasure,
)
from lanthorn.campaign.memory.memories import Fact
from lanthorn.campaign.state import State
from lanthorn.campaign.wording import lower_article, truncate
from lanthorn.commands.adventuring.attempts import check_for, roll_with_stakes
from lanthorn.commands.draft import Draft
from lanthorn.dm.guided.phrases import Approach

_POCKETED = Treasure(copper=60)
_EDGE = FollowUp(text="*You have advantage on your next check here.*", edge=PartyEdge(reason="an earlier success"))
_QUOTED_LENGTH = 160


@dataclass(frozen=True, slots=True)
class Improvisation:
    """Something that a hero tries, with the player's own words for it. Those are quoted, and never reworded."""

    actor: str
    approach: Approach
    person_id: str | None
    typed: str

    @property
    def quoted(self) -> str:
        """The player's words on one short line, in quotation marks."""
        return "\u201c" + truncate(" ".join(self.typed.replace(HERO, "{ hero }").split()), _QUOTED_LENGTH) + "\u201d"

    def name_in(self, state: State) -> str:
        """Give the name of the person concerned."""
        return person.name if (person := _person(self, state)) else "nobody"

    def roll(self, draft: Draft, helped_by: list[str]) -> None:
        """Make the approach's check, with advantage for whatever helps, and bring about what comes of it."""
        person_id = self.person_id if self.approach.at_someone else None
        check = check_for(draft, self.actor, ChoiceRoll(skill=self.approach.skill, dc=self.approach.dc), person_id)
        success, failure = (self.outcome(draft.state, worked=worked) for worked in (True, False))
        stakes = Stakes(actor=self.actor, success=success, failure=failure)
        roll_with_stakes(draft, replace(check, advantage=(*check.advantage, *helped_by)), stakes)

    def outcome(self, state: State, *, worked: bool) -> Outcome:
        """Return the outcome of success or failure. The wording rotates, so that attempts do not read alike."""
        approach, place = self.approach, state.scene.get("name")
        lines, consequences = (approach.success, approach.wins) if worked else (approach.failure, approach.loses)
        where = f" at {lower_article(place)}" if place and not state.scene.get("secret") else ""
        told = f"{HERO} tried this{where}, and {'it worked' if worked else 'it went badly'}: {self.quoted}"
        return Outcome(
            text=lines[state.game.dice_drawn % len(lines)].format(name=self.name_in(state)),
            facts=(Fact(text=told, kind="scene", npc_id=self.person_id if approach.at_someone else None),),
            then=tuple(filter(None, (CONSEQUENCES[name](self, state) for name in consequences))),
        )


def _person(attempt: Improvisation, state: State) -> Person | None:
    return state.people_here.get(attempt.person_id or "")


def _shift_attitude(steps: int) -> Callable[[Improvisation, State], FollowUp | None]:
    return lambda attempt, _: FollowUp(sways={attempt.person_id: steps}) if attempt.person_id else None


def _unless_marked(outcome: Outcome | None, mark: str, state: State) -> FollowUp | None:
    if outcome is None or mark in state.game.marks:
        return None
    return FollowUp(**{**dict(outcome), "marks": (*outcome.marks, mark)})


def _confide(attempt: Improvisation, state: State) -> FollowUp | None:
    person = _person(attempt, state)
    return _unless_marked(person.confides if person else None, confided_mark(attempt.person_id or ""), state)


def _discover(_: Improvisation, state: State) -> FollowUp:
    hidden = state.place.hides if state.place else None
    nothing_more = "Nothing is hidden there, and it is something to be sure of that. You know this place now."
    found = _unless_marked(hidden, searched_mark(state.place_id or ""), state)
    return found or FollowUp(text=nothing_more, then=(_EDGE,))


def _read_motives(attempt: Improvisation, state: State) -> FollowUp | None:
    if (person := _person(attempt, state)) is None:
        return None
    told = f"What {person.name} wants: {person.wants}"
    fact = Fact(text=told, kind="npc", subject=person.name, aspect="wants", npc_id=attempt.person_id)
    return FollowUp(text=told, facts=(fact,), then=(_EDGE,))


CONSEQUENCES: dict[str, Callable[[Improvisation, State], FollowUp | None]] = {
    "edge": lambda *_: _EDGE,
    "ambush": lambda *_: FollowUp(edge=PartyEdge(reason="You are unseen", ambush=True)),
    "trace": lambda attempt, _: FollowUp(trace=f"Your own handiwork is still to be seen here ({attempt.quoted})."),
    "discover": _discover,
    "confide": _confide,
    "fathom": _read_motives,
    "pocket": lambda *_: FollowUp(gives=_POCKETED),
    "mend": lambda *_: FollowUp(heals="1d4"),
    "warm": _shift_attitude(1),
    "cool": _shift_attitude(-1),
    "enrage": _shift_attitude(-3),
    "bruise": lambda *_: FollowUp(hurts=OutcomeDamage(dice="1d3")),
    "delay": lambda *_: FollowUp(delay=True),
}
