"""The fold, which makes a campaign's state from its events. What each event does is in its own `apply`."""

from lanthorn.campaign.events.base import Event
from lanthorn.campaign.events.timeline import TurnPlayed
from lanthorn.campaign.state import State
from lanthorn.rules.dnd5e import events

_MOVES_IN_A_FIGHT = (events.CostPaid, events.Moved, events.TurnStarted, events.EncounterStarted, events.EncounterEnded)


def fold(state: State, event: Event, sequence: int) -> State:
    """Return the state after one more event. The state before a `Rewound` is the one at its target."""
    if (undo := state.game.last_undo) and not undo.is_overtaken:
        ends_a_turn = isinstance(event, TurnPlayed) and not event.only_words
        if ends_a_turn or isinstance(event, _MOVES_IN_A_FIGHT):
            state = state.with_game(last_undo=undo.after_play(sequence, ends_a_turn=ends_a_turn))
    return _fold_engine_event(state, event) if isinstance(event, events.EngineEvent) else event.apply(state, sequence)


def _fold_engine_event(state: State, event: events.EngineEvent) -> State:
    """The engine knows only its own state, so what two of its events do to the rest of the campaign is here."""
    game = state.game
    if isinstance(event, events.HouseRuleApplied):
        return state.with_house(game.house.with_rule(game.house.rules[event.id].with_one_use()))
    if isinstance(event, events.Rested):  # A short rest leaves a request for a long one waiting.
        waiting = (it for it in game.rest_requests if (event.length, it.length) == ("short", "long"))
        return state.with_game(rest_requests=tuple(waiting))
    return state.with_game(table=event.apply(game.table))
