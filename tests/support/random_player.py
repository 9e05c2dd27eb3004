"""Presses buttons on a draft until the adventure ends."""

import random

from lanthorn.commands.combat.fight_loop import npc_to_move, play_by_tactics
from lanthorn.commands.offers import offers_for
from lanthorn.operations.core.commit import open_draft

MOST_PRESSES = 3000


def draft_of(game):
    with game.runtime.database.read() as connection:
        return open_draft(game.runtime, connection, game.row)


def _weight(offer):
    """Left to pure chance, a player would pace up and down for most of the test."""
    if offer.kind == "attack":
        return 20
    return 1 if offer.kind in ("travel", "fight") or offer.id.startswith(("rest:long", "buy:")) else 5


def play_to_the_end(draft, seed):
    """The ending, and the ids of the offers taken."""
    chance, taken = random.Random(seed), []
    for _ in range(MOST_PRESSES):
        while npc_to_move(draft.table):
            play_by_tactics(draft)
        game = draft.state.game
        if ending := game.adventure.ending_in(game.marks):
            return ending, taken
        offers = [offer for offer in offers_for(draft.state) if offer.listed]
        assert offers, f"nothing is on offer after {taken[-5:]}"
        [offer] = chance.choices(offers, [_weight(offer) for offer in offers])
        taken.append(offer.id)
        draft.base = draft.state
        offer.perform(draft)
    raise AssertionError(f"no ending after {MOST_PRESSES} presses, the last being {taken[-5:]}")
