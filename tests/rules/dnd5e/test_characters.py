"""Building and levelling: what is offered, what is refused, and what the sheet then says."""

from dataclasses import replace
from random import Random

import pytest

from lanthorn.campaign.adventure.validation import bundled_adventure
from lanthorn.rules.dnd5e.characters.blueprints import Blueprint, assemble_build, finish_build
from lanthorn.rules.dnd5e.characters.choices import FEAT, INCREASE, choices_at
from lanthorn.rules.dnd5e.characters.legality import STANDARD_ARRAY, faults_of, level_faults, playable_races
from lanthorn.rules.dnd5e.characters.level_up import level_for, with_level, with_picks
from lanthorn.rules.dnd5e.characters.quick_build import complete_blueprint, fill_prepared, quick_build
from lanthorn.rules.dnd5e.characters.sheet_view import view_of
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.state.builds import Level
from lanthorn.rules.srd import SRD
from lanthorn.rules.terms import ABILITIES, modifier

pytestmark = pytest.mark.unit


def built(class_id, level=1, **decided):
    return finish_build(complete_blueprint(Blueprint(class_id=class_id, **decided), level))


def offered(build, key):
    choice = next(choice for choice in choices_at(build, build.level) if choice.key == key)
    return {option.id for option in choice.options if not option.barred}


def chosen_at_random(build, chance):
    seen = set()
    while choice := next((it for it in choices_at(build, build.level) if it.key not in seen), None):
        seen.add(choice.key)
        options = [option.id for option in choice.options if not option.barred]
        if not (choice.optional or choice.key == FEAT) or chance.random() < 0.5:
            build = with_picks(
                build, build.level, {choice.key: tuple(chance.sample(options, min(choice.count, len(options))))}
            )
    return build


@pytest.mark.parametrize("class_id", SRD.classes)
def test_every_race_of_a_class_reaches_twenty_by_random_legal_choices(class_id):
    own = SRD.classes[class_id]
    for race in playable_races():
        chance = Random(f"{class_id} {race.id}")
        scores = dict(zip(ABILITIES, chance.sample(STANDARD_ARRAY, 6), strict=True))
        build = chosen_at_random(
            assemble_build(Blueprint(class_id=class_id, race_id=race.id, scores=scores))[0], chance
        )
        while build.level < 20:
            before = sheet_of(build).max_hp
            build = chosen_at_random(with_level(build, {}, chance.choice([None, 1, own.hit_die])), chance)
            assert sheet_of(build).max_hp > before
        build = fill_prepared(build)
        assert faults_of(build) == [], race.id
        view = view_of(build)
        assert view.proficiency.value == 6
        assert max(ability.score.value for ability in view.abilities) <= (24 if class_id == "barbarian" else 20)
        if known := own.levels[-1].spells_known:
            assert len(set(build.picked("spell"))) == known + 2 * (class_id == "bard")


@pytest.mark.parametrize("class_id", SRD.classes)
def test_a_quick_build_is_legal_and_follows_its_seed(class_id):
    assert quick_build(class_id, level=20, seed=7) == quick_build(class_id, level=20, seed=7)
    assert finish_build(quick_build(class_id, level=20, seed=7)).level == 20
    assert view_of(finish_build(quick_build(class_id))).carried_weight > 0


def test_a_quick_build_leaves_alone_what_a_later_choice_has_picked():
    wizard = built("wizard", race_id="high-elf", levels=[{"picks": {"cantrip:wizard": ["fire-bolt"]}}])
    assert wizard.picked("cantrip").count("fire-bolt") == 1


def test_a_blank_blueprint_is_unfinished_and_breaks_no_rule():
    assert {fault.owed for fault in assemble_build(Blueprint())[1]} == {True}


def test_a_paladins_saves_show_her_own_aura_and_her_stealth_its_disadvantage():
    sheet = view_of(built("paladin", 6))
    dexterity, charisma = sheet.abilities[1], sheet.abilities[5]
    assert dexterity.save.value == dexterity.modifier + charisma.modifier > dexterity.modifier
    stealth = next(skill.check for skill in sheet.skills if skill.id == "stealth")
    assert (stealth.roll[:7], [edge.split()[0] for edge in stealth.edges]) == ("2d20kl1", ["disadvantage"])


def test_the_demo_hero_is_legal():
    assert faults_of(bundled_adventure().hero.build) == []


@pytest.mark.parametrize(("xp", "level"), [(0, 1), (299, 1), (300, 2), (6_500, 5), (354_999, 19), (10**6, 20)])
def test_experience_earns_levels(xp, level):
    assert level_for(xp) == level


def test_an_invocation_waits_for_its_level_and_its_pact():
    warlock = with_level(built("warlock", 4), {})
    assert {"one-with-shadows", "book-of-ancient-secrets"} <= offered(warlock, "option:invocation")
    assert offered(warlock, "option:invocation").isdisjoint({"thirsting-blade", "lifedrinker", "agonizing-blast"})


def test_the_fiend_widens_the_list_and_teaches_nothing():
    warlock = with_level(built("warlock", 8), {})
    assert "hallow" in offered(warlock, "spell:warlock")
    assert "hallow" not in sheet_of(warlock).spells


def test_a_swap_gives_up_one_spell_for_one_more():
    picks = {"forget:spell": ("shield",), "spell:sorcerer": ("sleep", "fog-cloud")}
    sorcerer = with_level(built("sorcerer"), picks)
    assert faults_of(sorcerer) == []
    assert {"sleep", "shield"} & set(sheet_of(sorcerer).spells) == {"sleep"}
    assert faults_of(with_picks(sorcerer, 2, {"forget:spell": ()}))[0].message == "Choose 1, not 2."


@pytest.mark.parametrize(
    ("picks", "message"),
    [
        ({INCREASE: ("dex",)}, "Choose 1 more."),
        ({INCREASE: ("dex", "con"), FEAT: ("grappler",)}, "not both"),
        ({FEAT: ("grappler",)}, "It needs Strength 13."),
        ({INCREASE: ("dex", "con"), "skill:rogue": ("arcana",)}, "no such choice"),
    ],
)
def test_an_improvement_keeps_to_its_rules(picks, message):
    assert any(message in fault.message for fault in level_faults(with_level(built("rogue", 3), picks), 4))


def test_a_skill_cannot_come_twice_and_expertise_needs_training():
    rogue = built("rogue")
    picks = {
        "skill:rogue": ("insight", "stealth", "athletics", "deception"),
        "expertise:rogue": ("thieves-tools", "arcana"),
    }
    assert [fault.key for fault in faults_of(with_picks(rogue, 1, picks))] == ["skill:rogue", "expertise:rogue"]


def test_a_high_elfs_cantrip_is_cast_with_intelligence():
    sheet = sheet_of(built("cleric", race_id="high-elf", levels=[{"picks": {"cantrip:high-elf": ["fire-bolt"]}}]))
    assert [sheet.potency(way.borne).mod for way in sheet.spells["fire-bolt"]] == [modifier(sheet.scores["int"])]


def test_a_warlock_has_pact_slots_and_an_arcanum_once_a_day():
    view = view_of(built("warlock", 11))
    assert (view.casting.pact, [(slot.id, slot.size) for slot in view.casting.slots]) == (True, [("slot-5", 3)])
    assert view.casting.dc.value == 8 + 4 + 5
    assert [(pool.size, pool.recharge) for pool in view.pools if pool.id == "spell-circle-of-death"] == [(1, "long")]


def test_a_mastered_spell_needs_no_slot_while_it_is_prepared():
    wizard = built("wizard", 18)
    spell = wizard.picked("mastery")[0]
    assert [way.spend for way in sheet_of(wizard).spells[spell]] == [None, "slot"]
    assert spell not in sheet_of(replace(wizard, prepared=())).spells


def test_bought_gear_is_paid_for_and_weighed_by_the_piece():
    fighter = built("fighter", bought={"longbow": 1, "arrow": 40})
    assert (fighter.copper, view_of(fighter).carried_weight) == (12_500 - 5_000 - 200, 2 + 2)
    too_dear = complete_blueprint(Blueprint(class_id="fighter", bought={"plate-armor": 1}))
    assert [fault.key for fault in assemble_build(too_dear)[1]] == ["bought"]


def test_the_sheet_says_what_to_roll():
    view = view_of(built("fighter"))
    sword = next(attack for attack in view.attacks if attack.id == "longsword")
    assert (sword.to_hit.roll, sword.damage[0].dice, sword.two_handed_damage[0].dice) == ("1d20+5", "1d8+5", "1d10+3")
    assert next(skill.check.roll for skill in view.skills if skill.id == "stealth") == "2d20kl1+2"
    assert view.carrying_capacity.value == 16 * 15


def test_a_characters_own_feat_and_spell_are_offered_and_take_effect():
    homebrew = {
        "feats": {"hardy": {"name": "Hardy", "effect": {"modifiers": [{"to": "max_hp", "add": "{2*level}"}]}}},
        "spells": {"spark": {"name": "Spark", "level": 1, "school": "evocation", "classes": "wizard"}},
    }
    wizard = built("wizard", 4, homebrew=homebrew)
    hardy = with_picks(wizard, 4, {FEAT: ("hardy",)})
    assert "spark" in offered(replace(wizard, levels=(Level(),)), "spell:wizard")
    assert sheet_of(hardy).max_hp == sheet_of(wizard).max_hp + 8
