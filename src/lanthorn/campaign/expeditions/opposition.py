"""An expedition's fights, sized to the party by the experience that the foes are worth."""

from collections.abc import Sequence
from typing import Any

from lanthorn.campaign.expeditions.casting import Company
from lanthorn.rules.dice import Dice
from lanthorn.rules.dnd5e.builds import MonsterBuild
from lanthorn.rules.dnd5e.combat.terrain import Terrain, fit_battlefield
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.srd import SRD

_SIZE = (15, 12)
_PARTY_AT = ((1, 5), (1, 6), (0, 5), (0, 6))
_SQUARES = ((9, 4), (8, 2), (8, 8), (11, 2))
"""Far enough apart for a master of four squares a side, and minions of two."""
_LARGEST_MINION = ("tiny", "small", "medium", "large")
# A crowd is worse than its experience says, since each of it gets a turn.
_CROWDING = 1.5


def budget(company: Company) -> float:
    """The experience in a fight that the party should win about three times in four."""
    return (9 * company.level**2 + 16 * company.level + 25) * company.size


def battle(foes: Sequence[tuple[str, str]], terrain: Terrain, dice: Dice) -> dict[str, Any]:
    """The ground and the foes of a fight, each foe given as its monster and its name."""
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


def strongest(monsters: Sequence[str], worth: float) -> str:
    """The strongest that is worth no more than that, or else the weakest."""
    ranked = sorted(monsters, key=lambda monster: SRD.monsters[monster].xp)
    return next((monster for monster in reversed(ranked) if SRD.monsters[monster].xp <= worth), ranked[0])


def pack(monsters: Sequence[str], worth: float, most: int) -> list[tuple[str, str]]:
    """Up to so many of one kind, which together are worth about that. There may be none."""
    fitting = [monster for monster in monsters if SRD.monsters[monster].size.casefold() in _LARGEST_MINION]
    monster = SRD.monsters[strongest(fitting, worth / _CROWDING / min(2, most))]
    count = min(most, int(worth / _CROWDING / monster.xp))
    return [(monster.id, f"{monster.name} {number + 1}" if count > 1 else monster.name) for number in range(count)]
