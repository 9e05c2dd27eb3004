"""What the scenario format cannot say about class features."""

from dataclasses import replace

import pytest

from lanthorn.rules.dice import GivenDice
from lanthorn.rules.dnd5e.legal_moves import legal_actions
from lanthorn.rules.dnd5e.referee import resolve
from lanthorn.rules.dnd5e.scenarios.srd_names import item_id, option_ids
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.moves import Cast, Check, Rest, Use
from lanthorn.rules.srd import SRD
from tests.rules.dnd5e.engine_states import after, fight, hero, monster, seated

pytestmark = pytest.mark.unit


def test_wild_shape_is_listed_with_the_strongest_forms_that_the_level_allows():
    table = fight((hero(class_id="druid", level=2), (0, 0)), (monster("goblin"), (5, 0)))

    moves = [it for it in legal_actions(table, table.find("ash")) if isinstance(it, Use) and it.feature == "wild-shape"]

    assert [SRD.monsters[move.form].challenge_rating for move in moves] == [0.25] * 4


def test_polymorph_is_listed_with_a_weak_form_for_a_foe_and_strong_ones_for_a_friend():
    table = fight((hero(class_id="wizard", level=7, spells=["polymorph"]), (0, 0)), (monster("ogre"), (8, 0)))

    casts = [move for move in legal_actions(table, table.find("ash")) if isinstance(move, Cast)]

    assert [SRD.monsters[move.form].hit_points for move in casts if move.targets == ("ogre",)] == [1]
    assert next(move.form for move in casts if move.targets == ("ash",)) == "giant-ape"


def test_a_signature_spell_comes_back_on_a_short_rest():
    build = CharacterBuild.freehand("wizard", level=20, spell=["fly"], signature=["fly"])
    table = after(seated(Creature.fresh("ash", "Ash", build)), Cast("ash", "fly", ("ash",)))

    rested = after(table, Rest(("ash",), "short"))

    assert [each.find("ash").left("spell-fly") for each in (table, rested)] == [0, 1]


def test_a_lucky_player_with_advantage_types_in_two_dice_and_then_one_more():
    halfling = Creature.fresh("ash", "Ash", CharacterBuild.freehand("fighter", race_id="halfling"))
    table, check = seated(replace(halfling, rolls_own_dice=True)), Check(actor="ash", ability="str", advantage=("aid",))

    waiting = resolve(table, check, GivenDice([]), lambda *_: None, answers=["1 1"])
    outcome = resolve(table, check, GivenDice([]), lambda *_: None, answers=["1 1", "14"])

    assert (waiting.question.offer, outcome.events[-1].test.total) == ("1d20", 14)


def test_a_name_that_fits_several_things_or_none_is_not_guessed_at():
    assert option_ids("fire", "sorcerer", "human") == ["fire"]
    assert option_ids("red", "fighter", "human") == ["red"]
    assert item_id("crossbow") == "crossbow"
