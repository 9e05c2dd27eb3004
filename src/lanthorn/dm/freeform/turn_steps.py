"""The steps of a turn that are the same whether Lanthorn's own model or an AI client is the DM."""

from typing import Any

from lanthorn.campaign.events.memories import MemoryAdded
from lanthorn.commands.combat.fight_loop import fight_move
from lanthorn.commands.offers.downtime import is_unopened
from lanthorn.dm.freeform.history import describe_input
from lanthorn.dm.freeform.prompt_context import present_context
from lanthorn.dm.freeform.token_budget import TokenBudget, tokens_in
from lanthorn.dm.slash.commands import remember_promise
from lanthorn.dm.turn import Turn
from lanthorn.rules.dnd5e.state.moves import DeathSave

_PLAN = (
    "You have no notes yet. Plan first, with `update_notes`, under a few short keys: the truth behind the premise; "
    "who wants what, with a voice and a secret for each; three or four beats that build to a climax; and the secrets "
    "to find, each with more than one way to it. Keep to whatever has been told already."
)
_OPEN = (
    "In the same reply set the hour, the first scene, the people in it and a quest, and open the story in the "
    "middle of something, with a reason for this hero to care."
)
_PRUNE = "Your notes are too long. With this reply, remove or shorten those that are spent."


def play_what_needs_no_model(turn: Turn) -> None:
    """Take the action that was pressed. Outside a fight, someone who is dying makes a death save each turn."""
    table = turn.draft.table
    if turn.pressed:
        turn.take(turn.pressed)
    elif turn.intent != "ask" and not (table.encounter or table.waiting):
        for hero in turn.draft.state.party:
            if hero.status == "dying" and not turn.draft.table.waiting:
                fight_move(turn.draft, DeathSave(hero.id))
        turn.show_cards()


def describe_the_present(turn: Turn, situation: dict[str, Any], budget: TokenBudget) -> dict[str, Any]:
    """All that the DM is told at the start of a turn, down to the player's input and what it has already done."""
    draft = turn.draft
    present = {
        **present_context(turn, situation),
        "new_session": bool(turn.recent) and turn.recent[-1].session_id != draft.session_id,
        "task": _task(turn, budget),
        **describe_input(turn.speaker, turn.input, turn.intent),
        "already_done": [line.text for line in draft.lines],
        "rolls": [str(card) for card in draft.cards],
    }
    return {key: value for key, value in present.items() if value}


def report_the_rest(turn: Turn, told: int) -> None:
    """Play any foes still to move, and give the plain account of the draft's lines after the first `told`."""
    turn.play_npc_turns()
    turn.tell_account(told)


def keep_any_promise(turn: Turn) -> None:
    """Remember a promise in the player's own words, unless the DM has stored one in this turn."""
    events = (staged.event for staged in turn.draft.staged)
    is_stored = any(isinstance(event, MemoryAdded) and event.memory.kind == "promise" for event in events)
    if not turn.pressed and turn.intent != "ask" and not is_stored:
        remember_promise(turn)


def _task(turn: Turn, budget: TokenBudget) -> str | None:
    """What the DM has to see to in this turn, besides answering the player."""
    game = turn.draft.state.game
    if turn.intent == "ask":
        return "Answer plainly. No time passes, and only tools that read can be used."
    if not (game.dm.notes or game.adventure or game.table.encounter) and turn.draft.campaign.description:
        return f"{_PLAN} {_OPEN}" if is_unopened(turn.draft.state) else _PLAN
    return _PRUNE if tokens_in(dict(game.dm.notes)) > budget.notes else None
