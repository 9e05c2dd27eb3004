"""Who is in the party: companions who come and go, levels gained, and whoever carries on after a death."""

from lanthorn.campaign.adventure.format import Person
from lanthorn.campaign.heroes import Dossier, Hero
from lanthorn.campaign.memories import Fact
from lanthorn.commands.advancement import LevelUp, levelled
from lanthorn.commands.draft import Draft
from lanthorn.commands.heroes import LARGEST_PARTY, dismiss, enlist, heroes_of, require_calm, revise, set_control
from lanthorn.commands.remembering import remember
from lanthorn.commands.world.npcs import take_off_table
from lanthorn.rules.dnd5e.characters.blueprints import finished
from lanthorn.rules.dnd5e.characters.quick import quick_build


def take_companion(draft: Draft, person_id: str, person: Person) -> None:
    """They are built at the party's level, and the built-in tactics play them."""
    if person.companion is None or person_id in heroes_of(draft.state) or len(draft.state.party) >= LARGEST_PARTY:
        return
    if as_an_npc := draft.table.creatures.get(person_id):
        take_off_table(draft, as_an_npc)
    build = finished(quick_build(person.companion.class_id, person.companion.race_id, _party_level(draft)))
    enlist(draft, Hero(person.name, build), hero_id=person_id)
    set_control(draft, person_id, is_npc=True)
    draft.report(f"{person.name} joins the party.")


def part_with(draft: Draft, person_id: str) -> None:
    """A companion leaves, unless the player has taken them over."""
    if (companion := draft.table.creatures.get(person_id)) and companion.is_npc:
        dismiss(draft, person_id, "system")
        draft.report(f"{companion.name} leaves the party.")


def level_up(draft: Draft, hero_id: str) -> None:
    """Take the next level, with the hero's plan and sensible picks for the rest."""
    require_calm(draft)
    revise(draft, hero_id, levelled(heroes_of(draft.state)[hero_id], LevelUp(suggest=True)), "system")


def level_companions(draft: Draft) -> None:
    """Nobody chooses for a companion, so they take each level as they earn it."""
    for companion in draft.state.party:
        while companion.is_npc and companion.status != "dead" and _has_earned_a_level(draft, companion.id):
            level_up(draft, companion.id)


def carry_on_as_companion(draft: Draft, companion_id: str) -> None:
    """The player takes over a companion."""
    set_control(draft, companion_id, is_npc=False)
    _carry_on(draft, companion_id, "buries a friend, and goes on with what the two of them began.")


def carry_on_as_newcomer(draft: Draft, class_id: str) -> None:
    """A new hero takes up the tale, at the level of the fallen."""
    fallen = heroes_of(draft.state).values()
    blueprint = quick_build(class_id, level=_party_level(draft))
    is_namesake = any(hero.name == blueprint.name for hero in fallen)
    name = f"{blueprint.name} the Younger" if is_namesake else blueprint.name
    dossier = next((Dossier(player=hero.dossier.player) for hero in fallen), Dossier())
    if len(draft.state.party) >= LARGEST_PARTY:
        _bury_the_dead(draft)
    newcomer = enlist(draft, Hero(name, finished(blueprint), dossier))
    _carry_on(draft, newcomer, "comes this way, learns what was begun here, and means to finish it.")


def _carry_on(draft: Draft, hero_id: str, how: str) -> None:
    told = f"{draft.table.creatures[hero_id].name} {how}"
    _bury_the_dead(draft)
    draft.say(told)
    remember(draft, Fact(text=told, kind="scene"), character_id=hero_id)


def _bury_the_dead(draft: Draft) -> None:
    """A dead companion stays listed, or they would be found again at the place where they joined."""
    people = draft.state.game.adventure.people if draft.state.game.adventure else {}
    for hero in draft.state.party:
        if hero.status == "dead" and hero.id not in people:
            dismiss(draft, hero.id, "system")


def _has_earned_a_level(draft: Draft, hero_id: str) -> bool:
    hero = heroes_of(draft.state).get(hero_id)
    return hero is not None and hero.has_earned_a_level


def _party_level(draft: Draft) -> int:
    """A level that is earned counts, or whoever joins before it is taken would stay one behind for good."""
    heroes = heroes_of(draft.state).values()
    return max((max(hero.build.level, hero.dossier.milestone) for hero in heroes), default=1)
