import pytest

from lanthorn.dm.guided.attack_text import AttackSummary
from lanthorn.dm.sentences import sentences_in, whole_sentences
from lanthorn.rules.dnd5e.state.builds import CharacterBuild, MonsterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature

pytestmark = pytest.mark.unit


def test_only_finished_sentences_are_whole():
    text = 'She says, "Go." You go! It is 1.5 mi'
    assert whole_sentences(text) == 'She says, "Go." You go!'
    assert list(sentences_in(text)) == ['She says, "Go."', " You go!", " It is 1.5 mi"]


HERO = Creature.fresh("hero", "Jory", CharacterBuild.freehand("fighter"))
FOE = Creature.fresh("foe", "Tall wrecker", MonsterBuild(monster_id="bandit"))


@pytest.mark.parametrize(
    ("blow", "sentence", "is_true"),
    [
        (AttackSummary(HERO, FOE, "longsword", True), "You thrust your longsword into the tall wrecker's side.", True),
        (AttackSummary(HERO, FOE, "longsword", True), "You swing your longsword, and the tall wrecker falls.", False),
        (
            AttackSummary(HERO, FOE, "longsword", True, True),
            "You swing your longsword, and the tall wrecker falls.",
            True,
        ),
        (AttackSummary(HERO, FOE, "longsword", False), "You parry the tall wrecker's blow, and he falls back.", False),
        (
            AttackSummary(HERO, FOE, "longsword", False),
            "The tall wrecker dodges your longsword and punches you.",
            False,
        ),
        (AttackSummary(FOE, HERO, "scimitar", False), "The tall wrecker swings his scimitar, but it misses you.", True),
        (AttackSummary(FOE, HERO, "scimitar", False), "The tall wrecker spins, his scimitar clattering down.", False),
        (AttackSummary(FOE, HERO, "scimitar", True), "The tall wrecker's scimitar cuts you for 9.", False),
        (AttackSummary(FOE, HERO, "scimitar", True), "The tall wrecker swings his scimitar, and", False),
    ],
)
def test_a_retold_blow_keeps_its_attacker_weapon_and_outcome(blow, sentence, is_true):
    assert blow.is_told_by(sentence) == is_true
    assert blow.is_told_by(str(blow))
