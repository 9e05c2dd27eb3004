"""Who is in the party: companions who come and go, levels gained, and whoever carries on after a death."""

from lanthorn.campaign.adventure.format import Person
from lanthorn.campaign.heroes import Dossier, Hero
from lanthorn.campaign.memory.memories import Fact
from lanthorn.commands.characters.heroes import (
    LARGEST_PARTY,
    dismiss_hero,
    enlist_hero,
    heroes_of,
    require_downtime,
    revise_hero,
    set_control,
)
from lanthorn.commands.characters.level_up import LevelUp, gain_level
from lanthorn.commands.draft import Draft
from lanthorn.commands.memory.memories import remember
from lanthorn.commands.world.npcs import take_out_of_play
from lanthorn.rules.dnd5e.characters.blueprints import finish_build
from lanthorn.rules.dnd5e.characters.quick_build import quick_build


def add_companion(draft: Draft, person_id: str, person: Person) -> None:
    """Add a companion to the party, built at the party's level and played by the built-in tactics."""
    if person.companion is None or person_id in heroes_of(draft.state) or len(draft.state.party) >= LARGEST_PARTY:
        return
    if as_an_npc := draft.table.creatures.get(person_id):
        take_out_of_play(draft, as_an_npc)
    build = finish_build(quick_build(person.companion.class_id, person.companion.race_id, _party_level(draft)))
    enlist_hero(draft, Hero(person.name, build), hero_id=person_id)
    set_control(draft, person_id, is_npc=True)
    draft.report(f"{person.name} joins the party.")


def dismiss_companion(draft: Draft, person_id: str) -> None:
    """A companion leaves, unless the player has taken them over."""
    if (companion := draft.table.creatures.get(person_id)) and companion.is_npc:
        dismiss_hero(draft, person_id, "system")
        draft.report(f"{companion.name} leaves the party.")


def level_up(draft: Draft, hero_id: str) -> None:
    """Take the next level, with the hero's plan and sensible picks for the rest."""
    require_downtime(draft)
    revise_hero(draft, hero_id, gain_level(heroes_of(draft.state)[hero_id], LevelUp(suggest=True)), "system")


def level_companions(draft: Draft) -> None:
    """Level up each companion who has earned it, since no player chooses for them."""
    for companion in draft.state.party:
        while companion.is_npc and companion.status != "dead" and _has_earned_a_level(draft, companion.id):
            level_up(draft, companion.id)


def carry_on_as_companion(draft: Draft, companion_id: str) -> None:
    """The player takes over a companion."""
    set_control(draft, companion_id, is_npc=False)
    _carry_on(draft, companion_id, "buries a friend, and goes on with what the two of them began.")


def carry_on_as_newcomer(draft: Draft, class_id: str) -> None:
    """Replace a dead hero with a new one of the same level."""
    fallen = heroes_of(draft.state).values()
    blueprint = quick_build(class_id, level=_party_level(draft))
    is_namesake = any(hero.name == blueprint.name for hero in fallen)
    name = f"{blueprint.name} the Younger" if is_namesake else blueprint.name
    dossier = next((Dossier(player=hero.dossier.player) for hero in fallen), Dossier())
    if len(draft.state.party) >= LARGEST_PARTY:
        _dismiss_dead(draft)
    newcomer = enlist_hero(draft, Hero(name, finish_build(blueprint), dossier))
    _carry_on(draft, newcomer, "comes this way, learns what was begun here, and means to finish it.")


def _carry_on(draft: Draft, hero_id: str, how: str) -> None:
    told = f"{draft.table.creatures[hero_id].name} {how}"
    _dismiss_dead(draft)
    draft.say(told)
    remember(draft, Fact(text=told, kind="scene"), character_id=hero_id)


def _dismiss_dead(draft: Draft) -> None:
    """Dismiss dead heroes. A dead companion stays listed, or they would reappear where they first joined."""
    people = draft.state.game.adventure.people if draft.state.game.adventure else {}
    for hero in draft.state.party:
        if hero.status == "dead" and hero.id not in people:
            dismiss_hero(draft, hero.id, "system")


def _has_earned_a_level(draft: Draft, hero_id: str) -> bool:
    hero = heroes_of(draft.state).get(hero_id)
    return hero is not None and hero.has_earned_a_level


def _party_level(draft: Draft) -> int:
    """Return the party's level. Earned levels count, or a newcomer would stay one behind for good."""
    heroes = heroes_of(draft.state).values()
    return max((max(hero.build.level, hero.dossier.milestone) for hero in heroes), default=1)
