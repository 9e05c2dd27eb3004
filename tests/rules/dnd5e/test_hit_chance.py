"""The chances that are shown before a move."""

from itertools import product

import pytest

from lanthorn.rules.dice import GivenDice
from lanthorn.rules.dnd5e.events import AttackRolled
from lanthorn.rules.dnd5e.hit_chance import hit_chances
from lanthorn.rules.dnd5e.referee import resolve_now
from lanthorn.rules.dnd5e.state.moves import Cast, EndTurn, Strike
from tests.rules.dnd5e.engine_states import after, fight, hero, monster, under

pytestmark = pytest.mark.unit

BLOW = Strike("ash", "longsword", "foe")
D20, D4 = range(1, 21), range(1, 5)


def duel(kind="goblin", **ash):
    return fight((hero(**{"str": 16, **ash}), (0, 0)), (monster(kind, "Foe"), (1, 0)))


def share_that_hit(table, *dice):
    """By playing the blow with every way that those dice can fall."""
    outcomes = [
        next(
            it.outcome
            for it in resolve_now(table, BLOW, GivenDice([*faces, 1, 1])).events
            if isinstance(it, AttackRolled)
        )
        for faces in product(*dice)
    ]
    return 1 - outcomes.count("miss") / len(outcomes)


@pytest.mark.parametrize(
    ("table", "dice", "edge"),
    [
        (duel(), [D20], None),
        (under(duel(), "foe", "prone"), [D20, D20], "advantage"),
        (under(duel(), "ash", "poisoned"), [D20, D20], "disadvantage"),
        (duel("iron-golem", str=3), [D20], None),
        (duel("zombie", str=30), [D20], None),
    ],
    ids=["plain", "advantage", "disadvantage", "only a 20 hits", "only a 1 misses"],
)
def test_the_chance_to_hit_is_the_share_of_all_rolls_that_do(table, dice, edge):
    prospect = hit_chances(table, BLOW)["foe"]

    assert (prospect.chance, prospect.edge) == (pytest.approx(share_that_hit(table, *dice)), edge)


def test_a_die_that_is_added_counts_with_all_of_its_faces():
    table = after(duel(class_id="cleric", spells=["bless"]), Cast("ash", "bless", ("ash",)))
    table = after(after(table, EndTurn("ash")), EndTurn("foe"))

    assert hit_chances(table, BLOW)["foe"].chance == pytest.approx(share_that_hit(table, D20, D4))


def test_a_spell_gives_the_chance_that_its_save_is_failed_and_one_with_no_roll_gives_none():
    table = duel(class_id="wizard", spells=["burning-hands", "magic-missile"], int=16)

    # DC 13 against +2 is failed on a 10 or less.
    assert str(hit_chances(table, Cast("ash", "burning-hands", at=(1, 0)))["foe"]) == "50% to fail the save"
    assert hit_chances(table, Cast("ash", "magic-missile", ("foe",))) == {}
    assert hit_chances(table, Strike("foe", "scimitar", "ash")) == {}
