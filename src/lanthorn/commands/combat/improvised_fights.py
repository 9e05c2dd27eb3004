"""A fight that the DM starts in the middle of the story, on ground that is made to fit the place."""

from collections.abc import Sequence
from dataclasses import dataclass

from lanthorn.commands.combat.encounters import MOST_IN_A_FIGHT, Placer, join_fight, living_party
from lanthorn.commands.combat.resolve import make_move
from lanthorn.commands.draft import Draft
from lanthorn.errors import IllegalError
from lanthorn.rules.dice import SeededDice
from lanthorn.rules.dnd5e.state.battlefield import Light
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.moves import Side, StartEncounter
from lanthorn.rules.dnd5e.terrain.battlefields import generate_battlefield
from lanthorn.rules.dnd5e.terrain.keywords import Terrain


@dataclass(frozen=True, slots=True, kw_only=True)
class FightSetting:
    """Where a fight happens, and which side is caught unready."""

    terrain: Terrain
    light: Light
    feet_apart: int
    surprised: Side | None


def improvise_fight(draft: Draft, newcomers: Sequence[Creature], setting: FightSetting) -> None:
    """Start a fight between the party and some creatures that are in play, or add them to the one that is on."""
    if dead := [creature.name for creature in newcomers if creature.status == "dead"]:
        raise IllegalError(f"{dead[0]} is dead.")
    if len(draft.table.creatures) > MOST_IN_A_FIGHT:
        raise IllegalError(f"A fight has at most {MOST_IN_A_FIGHT} creatures.")
    if draft.table.encounter:
        for creature in newcomers:
            join_fight(draft, creature)
        return
    # The map has dice of its own, so that it shows nothing of the campaign's. A scene keeps its map.
    seed = draft.campaign.seed + f"/battlefield/{draft.state.scene.get('scene_id')}".encode()
    layout = generate_battlefield(setting.terrain, SeededDice(seed), setting.feet_apart, setting.light)
    floor, fighters = Placer(layout.battlefield), {it.id: it for it in (*living_party(draft), *newcomers)}.values()
    starts = {"party": layout.party_at, "foes": layout.foes_at}
    positions = tuple((it.id, floor.take_near(it, starts[it.side])) for it in fighters)
    surprised = tuple(creature.id for creature in fighters if creature.side == setting.surprised)
    make_move(draft, StartEncounter(positions, layout.battlefield, surprised=surprised))
