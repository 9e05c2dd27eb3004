"""Starts the fights that an adventure has written out, scaled to the party."""

from collections.abc import Iterator, Sequence

from lanthorn.campaign.adventure.format import AdventureFight, Foe
from lanthorn.commands.combat.encounters import Placer, living_party, monster_build, require_no_fight
from lanthorn.commands.combat.resolve import make_move
from lanthorn.commands.draft import Draft
from lanthorn.commands.world.npcs import clear_idle_npcs
from lanthorn.rules.dnd5e.events import CreatureJoined
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.moves import StartEncounter


def foes_present(draft: Draft, fight: AdventureFight) -> Iterator[Foe]:
    """Yield the foes that suit the party's levels, leaving out any NPC who has already fallen or joined the party."""
    levels = sum(it.build.level if isinstance(it.build, CharacterBuild) else 1 for it in living_party(draft))
    allies = draft.state.game.npcs.allies
    for foe in fight.foes:
        npc = _npc_of(draft, foe)
        if foe.from_levels <= levels and (npc is None or (npc.status == "up" and npc.id not in allies)):
            yield foe


def start_fight(draft: Draft, fight: AdventureFight, foes: Sequence[Foe], *, is_ambush: bool) -> None:
    """Place both sides and roll initiative. Heroes past the squares that the fight names stand near the first."""
    require_no_fight(draft)
    clear_idle_npcs(draft)
    floor, party, placed = Placer(fight.ground), living_party(draft), []
    for foe in foes:
        draft.stage(CreatureJoined(creature := _creature_for(draft, foe)))
        placed.append((creature.id, floor.take(creature, foe.at)))
    squares = dict(enumerate(fight.party_at))
    heroes = [(it.id, floor.take_near(it, squares.get(i, fight.party_at[0]))) for i, it in enumerate(party)]
    caught = placed if is_ambush or fight.surprised == "foes" else heroes if fight.surprised else []
    make_move(draft, StartEncounter((*heroes, *placed), floor.ground, surprised=tuple(key for key, _ in caught)))


def _creature_for(draft: Draft, foe: Foe) -> Creature:
    """Build a foe from the adventure's stat block. A known NPC keeps the damage they have taken."""
    usual = foe.hp or sheet_of(monster_build(foe.monster)).max_hp
    build = monster_build(foe.monster, draft.session_zero.hit_points(usual))
    creature = Creature.fresh(f"{foe.id}-foe" if foe.id in draft.table.creatures else foe.id, foe.name, build)
    npc = _npc_of(draft, foe)
    return creature.replace(hp=max(1, creature.hp - (npc.sheet.max_hp - npc.hp))) if npc else creature


def _npc_of(draft: Draft, foe: Foe) -> Creature | None:
    """Find the NPC that a foe is. A shared id is not enough: a later adventure may give it to a stranger."""
    game = draft.state.game
    if foe.id not in game.npcs.creatures or (npc := game.npcs.creature(foe.id, draft.table)) is None:
        return None
    is_one_of_the_people = game.adventure is not None and foe.id in game.adventure.people
    return npc if is_one_of_the_people or npc.name.casefold() == foe.name.casefold() else None
