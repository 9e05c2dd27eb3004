"""An expedition's fights, sized to the party by the experience that the foes are worth."""

from collections.abc import Sequence
from typing import Any

from lanthorn.campaign.expeditions.npcs import ExpeditionParty
from lanthorn.rules.dice import Dice
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.state.builds import MonsterBuild
from lanthorn.rules.dnd5e.terrain.battlefields import fit_battlefield
from lanthorn.rules.dnd5e.terrain.keywords import Terrain
from lanthorn.rules.srd import SRD

_SIZE = (15, 12)
_PARTY_AT = ((1, 5), (1, 6), (0, 5), (0, 6))
_SQUARES = ((9, 4), (8, 2), (8, 8), (11, 2))
"""The foes' starting squares, far enough apart for a boss four squares wide and minions two wide."""
_LARGEST_MINION = ("tiny", "small", "medium", "large")
# A crowd is worse than its experience says, since each of it gets a turn.
_CROWDING = 1.5


def fight_budget(company: ExpeditionParty) -> float:
    """Return the XP budget of a fight that the party should win about three times in four."""
    return (9 * company.level**2 + 16 * company.level + 25) * company.size


def build_fight(foes: Sequence[tuple[str, str]], terrain: Terrain, dice: Dice) -> dict[str, Any]:
    """Build a fight's battlefield and foes. Each foe is given as its monster id and its name."""
    spans = (sheet_of(MonsterBuild(monster_id=monster)).span for monster, _ in foes)
    ground = fit_battlefield(terrain, dice, _SIZE, _PARTY_AT, list(zip(_SQUARES, spans, strict=False)), "bright")
    return {
        "size": _SIZE,
        "terrain": terrain,
        "walls": ground.walls,
        "difficult": ground.difficult,
        "low_obstacles": ground.low_obstacles,
        "high_obstacles": ground.high_obstacles,
        "party_at": _PARTY_AT,
        "spares": True,
        "foes": [
            {"id": f"foe-{place + 1}", "name": name, "monster": monster, "at": _SQUARES[place]}
            for place, (monster, name) in enumerate(foes)
        ],
    }


def pick_strongest(monsters: Sequence[str], worth: float) -> str:
    """Return the strongest monster whose XP is at most `worth`, or else the weakest."""
    ranked = sorted(monsters, key=lambda monster: SRD.monsters[monster].xp)
    return next((monster for monster in reversed(ranked) if SRD.monsters[monster].xp <= worth), ranked[0])


def pick_minions(monsters: Sequence[str], worth: float, most: int) -> list[tuple[str, str]]:
    """Return up to `most` monsters of one kind, which together are worth about `worth` XP. There may be none."""
    fitting = [monster for monster in monsters if SRD.monsters[monster].size.casefold() in _LARGEST_MINION]
    monster = SRD.monsters[pick_strongest(fitting, worth / _CROWDING / min(2, most))]
    count = min(most, int(worth / _CROWDING / monster.xp))
    return [(monster.id, f"{monster.name} {number + 1}" if count > 1 else monster.name) for number in range(count)]
