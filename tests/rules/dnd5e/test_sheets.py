from dataclasses import replace

import pytest

from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.content.features import plain_id
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.sheets.digest import describe_attacks, sheet_digest
from lanthorn.rules.dnd5e.state.builds import CharacterBuild, MonsterBuild, Overrides, Scores
from lanthorn.rules.srd import SRD

pytestmark = pytest.mark.unit


def fighter(**changes):
    usual = {"scores": Scores(str=16, con=14), "equipment": ("chain-mail", "javelin"), "skill": ("athletics",)}
    return CharacterBuild.freehand(**{"class_id": "fighter"} | usual | changes)


FIGHTER = fighter()


def test_all_334_monsters_have_a_sheet_true_to_their_stat_block():
    assert len(SRD.monsters) == 334
    for monster in SRD.monsters.values():
        build = MonsterBuild(monster_id=monster.id)
        sheet = sheet_of(build)
        assert (sheet.armor_class, sheet.max_hp) == (monster.armor_class, monster.hit_points)
        assert {attack for routine in sheet.base.multiattack for attack in routine} <= {
            *sheet.attacks,
            *sheet.powers,
            *sheet.spells,
        }
        assert sheet_digest(build).startswith(monster.name)


@pytest.mark.parametrize("class_id", SRD.classes)
def test_a_class_has_a_sheet_with_every_race_at_low_and_high_level(class_id):
    for race in SRD.races.values():
        first, last = (sheet_of(CharacterBuild.freehand(class_id, race_id=race.id, level=level)) for level in (1, 20))
        toughness = len(first.features.keys() & {"dwarven-toughness", "draconic-resilience"})
        assert (first.max_hp - toughness, first.speed, first.size) == (
            SRD.classes[class_id].hit_die,
            race.speed,
            race.size,
        )
        assert first.features.keys() < last.features.keys()


def test_every_class_option_can_be_chosen_by_its_plain_id():
    for option in (feature for feature in SRD.features.values() if feature.parent_id):
        build = CharacterBuild.freehand(option.class_id, level=20, option=(plain_id(option),))
        assert sheet_of(build).features[plain_id(option)] == option


def test_a_dragonborn_can_choose_an_ancestry():
    build = fighter(race_id="dragonborn", option=("draconic-ancestry-red",))

    assert "draconic-ancestry-red" in sheet_of(build).features


@pytest.mark.parametrize(
    ("choice", "refusal", "cause"),
    [
        ({"class_id": "artificer"}, InvalidError, "no class 'artificer'"),
        ({"race_id": "kenku"}, InvalidError, "no race 'kenku'"),
        ({"spell": ("fire-ball",)}, InvalidError, "no spell 'fire-ball'"),
        ({"skill": ("cooking",)}, InvalidError, "no skill 'cooking'"),
        ({"equipment": ("katana",)}, InvalidError, "no equipment 'katana'"),
        ({"equipment": ("chain-mail", "leather-armor")}, IllegalError, "one suit of armour"),
        ({"option": ("fighting",)}, InvalidError, "no option 'fighting'"),
        ({"option": ("agonizing-blast",)}, IllegalError, "cannot choose"),
        ({"option": ("draconic-ancestry-red",)}, IllegalError, "cannot choose"),
        ({"class_id": "paladin", "option": ("dueling",)}, IllegalError, "level 1 human paladin cannot choose"),
        ({"level": 0}, InvalidError, "from 1 to 20"),
        ({"level": 21}, InvalidError, "from 1 to 20"),
        ({"scores": Scores(wis=31)}, InvalidError, "wis score runs from 1 to 30"),
        ({"overrides": Overrides(numbers={"max_hp": 0})}, InvalidError, "at least 1"),
    ],
)
def test_a_wrong_choice_is_refused_by_name(choice, refusal, cause):
    with pytest.raises(refusal, match=cause):
        sheet_of(fighter(**choice))


def test_a_digest_opens_with_the_numbers_and_cites_each_feature_and_spell():
    lines = sheet_digest(fighter(spell=("light",))).splitlines()

    assert lines[:5] == [
        "Human fighter 1. Max HP 12, speed 30 ft.",
        "STR +3, DEX +0, CON +2, INT +0, WIS +0, CHA +0",
        "Saves: STR +5, DEX +0, CON +4, INT +0, WIS +0, CHA +0",
        "Passive Perception 10",
        "Skills: athletics +5",
    ]
    assert describe_attacks(sheet_of(FIGHTER)) == [
        "javelin +5, 1d6+3 piercing, range 30/120",
        "unarmed-strike +5, 4 bludgeoning",
    ]
    assert [line.split()[0] for line in lines[5:]] == ["[fighting-style]", "[second-wind]", "[light]"]


def test_a_monsters_digest_has_its_printed_skills_and_its_multiattack():
    lines = sheet_digest(MonsterBuild(monster_id="owlbear")).splitlines()

    assert {"Skills: perception +3", "Multiattack: beak, claws"} <= set(lines)


def test_an_equal_build_gets_the_cached_digest():
    assert sheet_digest(replace(FIGHTER)) is sheet_digest(FIGHTER)


def test_a_digest_built_again_is_the_same():
    assert sheet_digest.__wrapped__(FIGHTER) == sheet_digest(FIGHTER)


def test_a_changed_build_gets_a_new_digest():
    assert "Max HP 12" in sheet_digest(FIGHTER)
    assert "Max HP 20" in sheet_digest(fighter(level=2))


def test_taking_up_a_shield_leaves_the_digest_as_it_was():
    assert sheet_digest(fighter(equipment=("chain-mail", "shield"))) == sheet_digest(FIGHTER)


@pytest.mark.parametrize(
    ("class_id", "level", "words"),
    [("rogue", 3, "sneak attack 2d6"), ("monk", 5, "martial arts 1d6"), ("bard", 5, "bardic inspiration die d8")],
)
def test_a_digest_gives_a_growing_features_number_at_the_heros_own_level(class_id, level, words):
    assert words in sheet_digest(fighter(class_id=class_id, level=level))
