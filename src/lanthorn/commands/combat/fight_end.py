"""Ending a fight before one side has fallen."""

from typing import Literal

from lanthorn.commands.characters.grants import Grant, apply_grant
from lanthorn.commands.characters.heroes import heroes_of
from lanthorn.commands.characters.paper_heroes import tell_paper_heroes
from lanthorn.commands.combat.fight_loop import close_fight
from lanthorn.commands.draft import Draft
from lanthorn.rules.dnd5e.state.moves import Side

FightOutcome = Literal["won", "escaped", "truce", "captured"]

_WINNERS: dict[FightOutcome, Side] = {"won": "party", "captured": "foes"}
_SENTENCES = {
    "escaped": "The party escapes.",
    "truce": "Both sides agree to a truce.",
    "captured": "The party is captured.",
}


def end_fight_early(draft: Draft, outcome: FightOutcome) -> None:
    """Close the fight. Unless it is won, only the foes who were overcome give experience."""
    table = draft.table
    fighters = [table.creatures[creature_id] for creature_id in draft.known_table.fight.order]
    table.require_no_question()
    if outcome in _SENTENCES:
        draft.report(_SENTENCES[outcome])
    close_fight(draft, _WINNERS.get(outcome), is_truce=outcome == "truce")
    earned = sum(it.sheet.base.xp for it in fighters if it.side == "foes" and (it.status != "up" or it.out))
    sharers = [it.id for it in fighters if it.is_character and it.id in draft.state.living]
    if outcome in ("escaped", "truce") and sharers and (share := earned // len(sharers)):
        for hero_id in (it for it in sharers if it in heroes_of(draft.state)):
            apply_grant(draft, hero_id, Grant(xp=share), "system")
        tell_paper_heroes(draft, sharers, f"earns {share:,} XP", "system")
