"""What the DM asks about before it acts on typed words, however clear they are."""

from lanthorn.campaign.adventure.format import Adventure, Choice
from lanthorn.campaign.adventure.outcomes import Outcome
from lanthorn.commands.adventuring.clocks import count_filled, running_clocks
from lanthorn.commands.offers import Offer
from lanthorn.commands.offers.downtime import EXPEDITION, LEVEL_UP
from lanthorn.commands.offers.powers import power_used_by
from lanthorn.dm.guided.phrases import count_shared, stems_of
from lanthorn.dm.guided.readings import ClauseContext
from lanthorn.dm.guided.targets import find_copper
from lanthorn.rules.dnd5e.characters.inventory import format_coins
from lanthorn.rules.dnd5e.magic.spells_and_powers import plan_use
from lanthorn.rules.dnd5e.state.engine_state import EngineState
from lanthorn.rules.dnd5e.state.moves import Cast, Use, Walk

_ALWAYS = {
    "use:flee": "That would give up the fight.",
    "use:surrender": "That would give up the fight.",
    LEVEL_UP: "That takes the suggested choices for the new level.",
    EXPEDITION: "That would begin a new adventure.",
}


def find_risk(at: ClauseContext, offer: Offer, *, is_named: bool = False) -> str:
    """Give a warning if the offer ends the adventure, gives up a fight, hurts a friend or spends what was not named.

    `is_named` says that the player has named what it spends, or will read that in its label.
    """
    if offer.choice and (adventure := at.state.game.adventure) and offer.choice.id not in at.state.game.marks:
        return _risk_of_choice(at, adventure, offer.choice)
    if offer.id.startswith("rest:"):
        return _risk_of_rest(at, offer.id.removeprefix("rest:"), is_named=is_named)
    typed = stems_of(at.turn.input)
    friend = next((it.name for it in at.state.party if it.id != at.hero_id and count_shared(typed, it.name)), "")
    if friend and any(foe.id in offer.id for foe in at.foes) and not at.named_foes:
        return f"{friend} is on your side."
    if isinstance(offer.move, Use | Cast) and offer.id not in _ALWAYS:
        return _risk_of_power(at, offer.move, is_named=is_named)
    if isinstance(offer.move, Walk) and offer.detail:
        return "That would risk an opportunity attack, unless you Disengage first."
    return _ALWAYS.get(offer.id, "")


def friends_caught(table: EngineState, move: Use | Cast) -> list[str]:
    """Give the names of those on the user's own side whom a harmful area would reach, the user included."""
    usable = power_used_by(actor := table.creatures[move.actor], move)
    reached = plan_use(table, move).aim.targets if usable and usable.power.area and usable.power.is_harmful else ()
    return [it.name for key in reached if (it := table.creatures[key]).side == actor.side]


def _risk_of_choice(at: ClauseContext, adventure: Adventure, choice: Choice) -> str:
    """Warn of a choice from the adventure's text alone, so that the warning tells nothing of the dice."""
    marks, exits = at.state.game.marks, at.state.place.exits if at.state.place else ()

    def marks_after(outcome: Outcome) -> set[str]:
        return {*marks, choice.id, *(mark for it in outcome.with_follow_ups() for mark in (*it.marks, *it.clues))}

    after = marks_after(choice.outcome)
    if adventure.due_ending(after) or adventure.due_ending(marks_after(choice.failure or choice.outcome)):
        return "That would end the adventure."
    if adventure.due_fight(after, at.state.place_id or "") and not at.clause.has_verb("attack", "melee"):
        return "That would start a fight."
    if any(way.is_open(marks) for way in exits) and not any(way.is_open(after) for way in exits):
        return "There would be no going back from that."
    return f"That costs {format_coins(choice.costs)}." if find_copper(at.clause.line) < choice.costs else ""


def _risk_of_rest(at: ClauseContext, length: str, *, is_named: bool) -> str:
    for key, clock in running_clocks(at.state).items():
        ticks = clock.ticks_on.get("long_rest" if length == "long" else "short_rest", 0)
        if not clock.secret and ticks and (ticks > 1 or count_filled(at.state, key) + ticks >= clock.segments):
            return f"{clock.name} will not wait while you rest."
    return "" if is_named or "rest" in at.clause.stems else f"That would be a {length} rest."


def _risk_of_power(at: ClauseContext, move: Use | Cast, *, is_named: bool) -> str:
    if at.can_fight and (friends := friends_caught(at.table, move)):
        return f"That would catch {' and '.join(friends)} too."
    usable = power_used_by(at.hero, move)
    if is_named or usable is None or not (usable.spend or (usable.borne and usable.borne.item)):
        return ""
    return f"That would spend {'a spell slot' if isinstance(move, Cast) else usable.name}."
