import re

import pytest

from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.corrections import corrected_rows
from lanthorn.rules.srd.monsters import multiattack_names
from lanthorn.rules.srd.records import Damage, Defense, Range

pytestmark = pytest.mark.unit


def action(monster_id, action_id):
    return next(action for action in SRD.monsters[monster_id].actions if action.id == action_id)


def attack(monster_id, action_id):
    return action(monster_id, action_id).attack


def every_action():
    return [(monster.id, action) for monster in SRD.monsters.values() for action in monster.actions]


def test_a_goblin_has_its_printed_numbers():
    goblin = SRD.monsters["goblin"]
    assert (goblin.size, goblin.armor_class, goblin.hit_points, goblin.hit_dice) == ("small", 15, 7, "2d6")
    assert (goblin.speeds, goblin.scores["dex"], goblin.skills) == ({"walk": 30}, 14, {"stealth": 6})
    assert (goblin.challenge_rating, goblin.xp) == (0.25, 50)
    assert [trait.id for trait in goblin.traits] == ["nimble-escape"]


def test_every_attack_sentence_is_read():
    assert [name for name, action in every_action() if ("Hit:" in action.text) != bool(action.attack)] == []


def test_every_attack_has_a_distance_and_an_effect():
    attacks = [action.attack for _, action in every_action() if action.attack]
    assert len(attacks) > 500
    assert all(attack.reach is not None or attack.range for attack in attacks)
    assert all(attack.damage or attack.rider for attack in attacks)
    assert all(re.fullmatch(r"\d+(d\d+([+-]\d+)?)?", roll.dice) for attack in attacks for roll in attack.damage)
    assert not any(re.match(r"Plus|\d", attack.rider) for attack in attacks)


def test_the_sentence_wins_over_the_fields():
    assert attack("crocodile", "bite").damage == (Damage("1d10+2", "piercing"),)
    assert attack("crocodile", "bite").rider.startswith("The target is grappled (escape DC 12)")


def test_a_thrown_weapon_can_deal_less_at_range():
    javelin = attack("bugbear", "javelin")
    assert (javelin.reach, javelin.range) == (5, Range(30, 120))
    assert (javelin.damage[0].dice, javelin.ranged_damage[0].dice, javelin.rider) == ("2d6+2", "1d6+2", "")


def test_extra_damage_joins_either_grip():
    spear = attack("salamander", "spear")
    assert spear.damage == (Damage("2d6+4", "piercing"), Damage("1d6", "fire"))
    assert spear.two_handed_damage == (Damage("2d8+4", "piercing"), Damage("1d6", "fire"))


def test_damage_behind_a_save_is_a_rider():
    bite = attack("giant-spider", "bite")
    assert bite.damage == (Damage("1d8+3", "piercing"),)
    assert "DC 11" in bite.rider


def test_flat_damage_is_a_plain_number():
    assert attack("weasel", "bite").damage == (Damage("1", "piercing"),)


def test_a_thinned_swarm_has_its_own_damage():
    assert attack("swarm-of-rats", "bites").half_strength_damage == (Damage("1d6", "piercing"),)


def test_a_spell_attack_has_no_long_range():
    flame = attack("barbed-devil", "hurl-flame")
    assert (flame.is_spell, flame.reach, flame.range) == (True, None, Range(150, 150))


def test_a_breath_is_no_attack_and_shows_its_recharge():
    breath = action("young-red-dragon", "fire-breath")
    assert (breath.attack, breath.usage) == (None, "Recharge 5-6")
    assert "Fire Breath (Recharge 5-6)." in SRD.monsters["young-red-dragon"].text


@pytest.mark.parametrize(
    ("monster_id", "ways"),
    [
        ("goblin", ()),
        ("adult-red-dragon", (("bite", "claw", "claw"),)),
        ("bandit-captain", (("scimitar", "scimitar", "dagger"), ("dagger", "dagger"))),
        ("veteran", (("longsword", "longsword", "shortsword"),)),
        ("hydra", (("bite",) * 5,)),
        ("rakshasa", (("claw", "claw"),)),
    ],
)
def test_multiattack_lists_its_attacks_in_order(monster_id, ways):
    assert SRD.monsters[monster_id].multiattack == ways


def test_multiattack_names_only_what_the_monster_has():
    for row in corrected_rows("monsters"):
        monster = SRD.monsters[row["index"]]
        known = {entry.name.partition(" (")[0] for entry in monster.actions + monster.traits}
        assert {name for way in multiattack_names(row) for name in way} <= known, monster.id


@pytest.mark.parametrize(("monster_id", "armor_class"), [("lizardfolk", 15), ("mage", 12), ("ankheg", 14)])
def test_armor_class_counts_a_shield_but_not_a_spell_or_a_posture(monster_id, armor_class):
    assert SRD.monsters[monster_id].armor_class == armor_class


def test_a_defense_knows_what_bypasses_it():
    assert Defense("slashing", ("magical", "silvered")) in SRD.monsters["werewolf-hybrid"].immunities
    assert SRD.monsters["skeleton"].vulnerabilities == (Defense("bludgeoning"),)


def test_a_defense_that_needs_a_spell_is_text_only():
    assert SRD.monsters["archmage"].resistances == ()
    assert "stoneskin" in SRD.monsters["archmage"].text


def test_a_shark_cannot_walk():
    assert SRD.monsters["reef-shark"].speeds == {"walk": 0, "swim": 40}
