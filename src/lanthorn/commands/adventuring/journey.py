"""Starts an adventure, handles travel and rests, and triggers its clocks, fights and endings."""

from collections.abc import Sequence

from lanthorn.campaign.adventure.format import Adventure, Ending, Exit, Place
from lanthorn.campaign.adventure.outcomes import HERO, Outcome
from lanthorn.campaign.events.adventure import AdventureAdopted, EdgeChanged
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.memory.memories import Fact
from lanthorn.campaign.wording import lower_article
from lanthorn.commands.adventuring.clocks import count_filled, sync_clocks, tick_on
from lanthorn.commands.adventuring.outcomes import apply_outcome, fill_hero_name, mark, read_out
from lanthorn.commands.adventuring.party import level_companions
from lanthorn.commands.adventuring.written_fights import foes_present, start_fight
from lanthorn.commands.characters.downtime import RestCall, take_rest
from lanthorn.commands.characters.heroes import require_downtime
from lanthorn.commands.draft import Draft
from lanthorn.commands.memory.memories import remember
from lanthorn.commands.world.game_time import pass_minutes
from lanthorn.errors import InvalidError


def adopt(draft: Draft, adventure: Adventure) -> None:
    """Copy an adventure into the campaign, in place of any other. The party has yet to go to its start."""
    require_downtime(draft)
    draft.stage(AdventureAdopted(adventure))
    for clock_id in adventure.clocks:
        if draft.state.entry("clocks", clock_id):
            draft.stage(StoryEvent("clock.removed", {"clock_id": clock_id}))


def begin_adventure(draft: Draft, adventure: Adventure) -> None:
    """Adopt an adventure, and put the party in its first scene."""
    adopt(draft, adventure)
    travel(draft, adventure.start)


def travel(draft: Draft, place_id: str, ways: Sequence[Exit] = ()) -> None:
    """Take the party to a place by those exits. Coming back to the adventure from outside it takes no time."""
    adventure = draft.state.game.adventure
    if adventure is None or place_id not in adventure.places:
        raise InvalidError(f"This campaign has no place {place_id!r}.")
    is_the_start = draft.state.game.bookmark is None
    pass_minutes(draft, sum(way.minutes for way in ways))
    _arrive(draft, place_id, adventure.places[place_id])
    if is_the_start and adventure.start_hour is not None:  # The arrival may have included a night's sleep.
        pass_minutes(draft, draft.state.time.minutes_until(adventure.start_hour))
    for _ in ways:
        tick_on(draft, "travel")
    advance_adventure(draft)


def rest(draft: Draft, call: RestCall) -> None:
    """Rest, while the adventure's clocks run on."""
    take_rest(draft, call)
    tick_on(draft, "short_rest" if call.length == "short" else "long_rest")
    advance_adventure(draft)


def resolve_outcome(draft: Draft, outcome: Outcome, actor: str | None = None) -> None:
    """Apply an outcome, move the party where it says, and trigger whatever is then due."""
    _follow(draft, outcome, actor)
    advance_adventure(draft)


def advance_adventure(draft: Draft) -> None:
    """Trigger the clocks, fights and endings that are due. Each fires only once, so this terminates."""
    adventure, edge = draft.state.game.adventure, draft.state.game.edge
    if adventure is None or draft.table.encounter or draft.table.waiting or draft.state.leader is None:
        return
    while _trigger_full_clock(draft, adventure) or _trigger_ending(draft, adventure):
        pass
    sync_clocks(draft)
    level_companions(draft)
    _meet_people(draft)
    if fight := draft.state.due_fight:
        if foes := list(foes_present(draft, fight)):
            read_out(draft, fight.opening)
            start_fight(draft, fight, foes, is_ambush=bool(edge and edge.ambush))
        else:  # The victory's changes hold, but its prose tells of a fight that did not happen.
            mark(draft, fight.id)
            resolve_outcome(draft, fight.victory.model_copy(update={"text": "", "facts": ()}))
    if edge and (fight or draft.state.scene != draft.base.scene):
        draft.stage(EdgeChanged(None))


def _follow(draft: Draft, outcome: Outcome, actor: str | None = None) -> None:
    if (place_id := apply_outcome(draft, outcome, actor)) and draft.state.game.adventure:
        _arrive(draft, place_id, draft.state.game.adventure.places[place_id])


def _arrive(draft: Draft, place_id: str, place: Place) -> None:
    known = {"location_id": place_id, "name": place.name, "summary": place.summary}
    draft.stage(StoryEvent("scene.updated", {"scene_id": place_id, **known}))
    if place_id in draft.state.game.marks:
        here = [person.name for key, person in draft.state.people_here.items() if key not in draft.table.creatures]
        company = f"{' and '.join(here)} {'is' if len(here) == 1 else 'are'} here." if here else ""
        told = [f"You are back at {lower_article(place.name)}.", place.summary, *draft.state.traces, company]
        draft.say(" ".join(told).strip())
        return
    mark(draft, place_id)
    draft.stage(StoryEvent("location.upserted", known))
    remember(draft, Fact(text=f"{place.name}: {place.summary}", kind="place", subject=place.name))
    _follow(draft, place.arrival)


def _trigger_full_clock(draft: Draft, adventure: Adventure) -> bool:
    for clock_id, clock in adventure.clocks.items():
        if clock_id not in draft.state.game.marks and count_filled(draft.state, clock_id) >= clock.segments:
            mark(draft, clock_id)
            _follow(draft, clock.when_full)
            return True
    return False


def _trigger_ending(draft: Draft, adventure: Adventure) -> bool:
    if ending_id := adventure.due_ending(draft.state.game.marks):
        mark(draft, ending_id)
        _narrate_ending(draft, adventure, adventure.endings[ending_id])
    return ending_id is not None


def _narrate_ending(draft: Draft, adventure: Adventure, ending: Ending) -> None:
    _follow(draft, ending.outcome)
    for npc_id, person in adventure.people.items():
        if not person.recurs and draft.state.entry("npcs", npc_id):
            draft.stage(StoryEvent("npc.upserted", {"npc_id": npc_id, "status": "gone"}))
    draft.say(f"**{adventure.title}** ends here: *{ending.title}*.")
    told = fill_hero_name(draft, f"{HERO} came to the end of {adventure.title}: {ending.title}.")
    remember(draft, Fact(text=told, kind="scene", subject=adventure.title, aspect="ending"))


def _meet_people(draft: Draft) -> None:
    for npc_id, person in draft.state.people_here.items():
        if draft.state.entry("npcs", npc_id) is None:
            shown = person.model_dump(include={"name", "pronoun", "summary", "manner", "attitude"})
            draft.stage(StoryEvent("npc.upserted", {"npc_id": npc_id, **shown}))
            where = lower_article(draft.state.scene.get("name", "the roadside"))
            met = f"{person.name}, met at {where}: {person.summary}"
            remember(draft, Fact(text=met, kind="npc", subject=person.name, npc_id=npc_id))
