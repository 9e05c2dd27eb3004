"""Offers from the adventure's present scene: topics, choices and exits."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from lanthorn.campaign.adventure.format import Adventure, Choice, Exit
from lanthorn.campaign.state import State
from lanthorn.campaign.wording import lower_article
from lanthorn.commands.adventuring.attempts import take_choice
from lanthorn.commands.adventuring.journey import travel
from lanthorn.commands.adventuring.outcomes import read_out
from lanthorn.commands.adventuring.secrets import adventure_cues, is_proven, reveal
from lanthorn.commands.adventuring.spells_and_items import name_of_means
from lanthorn.commands.draft import Draft
from lanthorn.commands.offers.offer import Offer
from lanthorn.rules.dnd5e.characters.inventory import format_coins
from lanthorn.rules.dnd5e.combat.checks_and_saves import label_of
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.moves import Check

DONE_ALREADY = "You have done that already, and nothing more comes of it."


def scene_offers(state: State, hero: Creature) -> Iterator[Offer]:
    """Yield the scene's conclusions, topics, choices and exits. There are none once the adventure has ended."""
    adventure, place, marks = state.game.adventure, state.place, state.game.marks
    if adventure is None or adventure.ending_in(marks):
        return
    if place is None:
        yield from _entry_offers(state, adventure)
        return
    for secret_id, cue in adventure_cues(state).items():
        if is_proven(state, secret_id):
            perform = partial(reveal, secret_id=secret_id)
            yield Offer(id=f"reveal:{secret_id}", label=f"Think it over: {cue}", kind="try", perform=perform)
    for choice, person_id in open_choices(state):
        if choice.id in marks or choice.costs <= purse_of(hero):
            yield from _choice_offers(choice, state, hero, person_id)
    for way in place.exits:
        if way.is_open(marks):
            yield _travel_offer(way.to, way.label, (*way.words, way.to), (way,))
    yield from _return_offers(state, adventure)


def open_choices(state: State) -> list[tuple[Choice, str | None]]:
    """Return the open topics, each with its person's id, then the place's choices. Some may be made already."""
    if state.game.adventure and state.game.adventure.ending_in(state.game.marks):
        return []
    topics = [(topic, key) for key, person in state.people_here.items() for topic in person.topics]
    own = [(choice, None) for choice in state.place.choices] if state.place else []
    return [(choice, key) for choice, key in (*topics, *own) if choice.is_open(state.game.marks)]


def purse_of(hero: Creature) -> int:
    """Return a hero's money in copper."""
    return hero.build.copper if isinstance(hero.build, CharacterBuild) else 0


def _entry_offers(state: State, adventure: Adventure) -> Iterator[Offer]:
    """Yield the offer to begin the adventure, or to return to it after the story has left it."""
    if (bookmark := state.game.bookmark) is None:
        yield _travel_offer(adventure.start, f"Begin {adventure.title}", ("start the adventure",))
    else:
        yield _travel_offer(bookmark, f"Return to {lower_article(adventure.places[bookmark].name)}", ("back",))


def _return_offers(state: State, adventure: Adventure) -> Iterator[Offer]:
    """Yield unlisted offers to go back to farther places, if the party knows a quiet route there."""
    marks = state.game.marks
    routes: list[tuple[str, tuple[Exit, ...]]] = [(state.place_id or "", ())]
    for place_id, ways in routes:
        if len(ways) > 1:
            label = f"Go back to {lower_article(adventure.places[place_id].name)}"
            yield replace(_travel_offer(place_id, label, (place_id,), ways), listed=False)
        if not ways or not adventure.due_fight(marks, place_id):
            known = {way.to: way for way in adventure.places[place_id].exits if way.is_open(marks) and way.to in marks}
            routes.extend((to, (*ways, way)) for to, way in known.items() if to not in dict(routes))


def _travel_offer(place_id: str, label: str, words: tuple[str, ...], ways: tuple[Exit, ...] = ()) -> Offer:
    perform = partial(travel, place_id=place_id, ways=ways)
    return Offer(id=f"go:{place_id}", label=label, kind="travel", perform=perform, words=words)


def _choice_offers(choice: Choice, state: State, hero: Creature, person_id: str | None) -> Iterator[Offer]:
    """The choice itself, and then each spell or item of the hero's that would do it with no roll."""
    person, is_new = state.people_here.get(person_id or ""), choice.id not in state.game.marks
    take = partial(take_choice, actor=hero.id, choice=choice, person_id=person_id)
    rolled = label_of(Check(actor=hero.id, **dict(choice.roll))) if choice.roll else None
    offer = Offer(
        id=choice.id,
        label=choice.label,
        kind="talk" if person and not choice.roll else "try",
        perform=take if is_new else partial(_repeat_choice, choice=choice),
        detail=", ".join(filter(None, (rolled, format_coins(choice.costs) if choice.costs else None))) or None,
        listed=is_new and not choice.hidden,
        words=choice.words,
        choice=choice,
        person_id=person_id,
    )
    yield offer
    for means in choice.solved_by if is_new else ():
        if name := name_of_means(state.game.table, hero, means):
            label, perform = f"{choice.label}, with {name}", partial(take, means=means)
            yield replace(offer, id=f"{choice.id}:{means}", label=label, perform=perform, detail="No roll", means=means)


def _repeat_choice(draft: Draft, choice: Choice) -> None:
    read_out(draft, choice.outcome.text if choice.is_question else DONE_ALREADY)
