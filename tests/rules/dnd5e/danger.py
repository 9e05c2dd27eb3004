"""How dangerous a foe is, from seeded fights against two parties of four, one of them with full casters.

`python -m tests.rules.dnd5e.danger` compares the foe made for each challenge rating with the SRD's own monsters.
"""

from fractions import Fraction
from functools import cache
from statistics import mean, quantiles

from lanthorn.rules.dice import SeededDice
from lanthorn.rules.dnd5e.characters.blueprints import assemble_build
from lanthorn.rules.dnd5e.characters.quick_build import quick_build
from lanthorn.rules.dnd5e.content.bestiary.by_challenge import stat_block_for
from lanthorn.rules.dnd5e.simulation import simulate_fight
from lanthorn.rules.dnd5e.state.battlefield import Battlefield
from lanthorn.rules.dnd5e.state.builds import MonsterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.moves import StartEncounter
from lanthorn.rules.srd import SRD
from tests.rules.dnd5e.engine_states import seated

PARTIES = (("fighter", "cleric", "rogue", "wizard"), ("barbarian", "fighter", "ranger", "rogue"))


@cache
def party_of(classes, level):
    return [Creature.fresh(it, it.title(), assemble_build(quick_build(it, "human", level, 1))[0]) for it in classes]


def harm_done(build, challenge, fights):
    """The mean share of its hit points that a party of that level loses. Foes below rating 1 come in a pack."""
    level = min(20, max(1, int(challenge)))
    return mean(_harm_to(party_of(classes, level), build, challenge, fights) for classes in PARTIES)


def _harm_to(party, build, challenge, fights):
    count = int(1 / max(challenge, 0.25)) if challenge < 1 else 1
    foes = [Creature.fresh(f"foe-{number}", f"Foe {number}", build) for number in range(count)]
    positions = [(it.id, (2, 5 + row)) for row, it in enumerate(party)]
    positions += [(it.id, (8, (6, 2, 10, 14)[row])) for row, it in enumerate(foes)]
    start, shares = StartEncounter(tuple(positions), Battlefield(size=(14, 18))), []
    for seed in range(fights):
        dice = SeededDice(f"{build.monster_id}/{seed}".encode())
        after = simulate_fight(seated(*party, *foes), start, dice).table
        shares.append(1 - sum(after.creatures[it.id].hp for it in party) / sum(it.hp for it in party))
    return mean(shares)


def harm_by_the_made_foe(challenge, fights):
    return harm_done(MonsterBuild(monster_id="made", block=stat_block_for(challenge, "Foe")), challenge, fights)


def harm_by_srd_monsters(challenge, fights):
    kinds = (it.id for it in SRD.monsters.values() if it.challenge_rating == challenge and it.speeds.get("walk"))
    return [harm_done(MonsterBuild(monster_id=kind), challenge, fights) for kind in kinds]


if __name__ == "__main__":
    print("rating  made  SRD mean  SRD quartiles")
    for rating in (0.125, 0.25, 0.5, 1, 2, 3, 4, 5, 6, 8, 10, 11, 13, 16, 17, 20, 21, 23):
        theirs = harm_by_srd_monsters(rating, 2 if rating < 6 else 4)
        spread = " ".join(f"{each:.0%}" for each in quantiles(theirs, method="inclusive"))
        print(f"{Fraction(rating)!s:>6}  {harm_by_the_made_foe(rating, 25):4.0%}  {mean(theirs):8.0%}  {spread}")
