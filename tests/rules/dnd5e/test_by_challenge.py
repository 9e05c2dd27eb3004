from statistics import median

import pytest

from lanthorn.errors import InvalidError
from lanthorn.rules.dice import odds
from lanthorn.rules.dnd5e.content.bestiary.by_challenge import CHALLENGE_RATINGS, stat_block_for
from lanthorn.rules.dnd5e.stat_blocks import check_stat_block
from lanthorn.rules.srd import SRD
from tests.rules.dnd5e.danger import harm_by_srd_monsters, harm_by_the_made_foe

pytestmark = pytest.mark.unit


def damage_a_round(block, attack):
    return odds(block.attacks[attack].damage[0].dice).mean * max(map(len, block.multiattack), default=1)


@pytest.mark.parametrize("challenge", CHALLENGE_RATINGS)
def test_every_rating_makes_a_sound_humanoid_whose_ranged_attack_is_the_weaker(challenge):
    block = stat_block_for(challenge, "Harbour Bravo")
    check_stat_block(block)

    assert (block.name, block.type, block.challenge_rating) == ("Harbour Bravo", "humanoid", challenge)
    assert 0 < damage_a_round(block, "thrown-weapon") < damage_a_round(block, "melee-weapon")


def test_a_higher_rating_is_never_weaker():
    blocks = [stat_block_for(challenge, "Foe") for challenge in CHALLENGE_RATINGS]
    figures = [
        (it.armor_class, it.hit_points, it.xp, it.attacks["melee-weapon"].bonus, damage_a_round(it, "melee-weapon"))
        for it in blocks
    ]
    for column in zip(*figures, strict=True):
        assert list(column) == sorted(column)


@pytest.mark.parametrize("challenge", CHALLENGE_RATINGS)
def test_the_figures_are_near_the_median_of_the_srd_monsters_of_that_rating(challenge):
    peers = [it for it in SRD.monsters.values() if it.challenge_rating == challenge]
    block = stat_block_for(challenge, "Foe")
    bonuses = [max(bonus) for it in peers if (bonus := [each.attack.bonus for each in it.actions if each.attack])]

    assert not peers or block.xp in {it.xp for it in peers}
    if len(peers) >= 4:
        assert block.armor_class == pytest.approx(median(it.armor_class for it in peers), abs=2)
        assert block.hit_points == pytest.approx(median(it.hit_points for it in peers), rel=0.25, abs=1)
        assert block.attacks["melee-weapon"].bonus == pytest.approx(median(bonuses), abs=2)


@pytest.mark.parametrize("challenge", [1, 3, 8])
def test_it_harms_a_party_about_as_much_as_srd_monsters_of_its_rating_do(challenge):
    assert 0.5 < harm_by_the_made_foe(challenge, 12) / median(harm_by_srd_monsters(challenge, 1)) < 2


@pytest.mark.parametrize("challenge", [-1, 0.3, 1.5, 31, float("nan")])
def test_a_rating_that_does_not_exist_is_refused_with_those_that_do(challenge):
    with pytest.raises(InvalidError, match="0, 1/8, 1/4, 1/2 or a whole number from 1 to 30"):
        stat_block_for(challenge, "Foe")
