import pytest

from lanthorn.rules.dice import GivenDice
from lanthorn.rules.dnd5e.event_text import describe_event
from lanthorn.rules.dnd5e.events import EncounterEnded
from lanthorn.rules.dnd5e.referee import resolve_now
from lanthorn.rules.dnd5e.state.moves import Check, DeathSave, Heal, Hurt, SetCondition, Stand, Strike, Use, Walk
from tests.rules.dnd5e.engine_states import fight, hero, monster

pytestmark = pytest.mark.unit

SWING = Strike("ash", "longsword", "skeleton")
DROP = Hurt("ash", 10, "fire")


@pytest.fixture
def table():
    return fight((hero(), (0, 0)), (monster("skeleton"), (1, 0)))


@pytest.mark.parametrize(
    ("moves", "faces", "told"),
    [
        ([SWING], [2], "Ash's longsword misses Skeleton."),
        (
            [SWING],
            [20, 8, 8],
            "Ash's longsword critically hits Skeleton. Skeleton takes 16 slashing damage. Skeleton dies.",
        ),
        ([Hurt("skeleton", 2, "bludgeoning")], [], "Skeleton takes 4 bludgeoning damage (vulnerable)."),
        ([Walk("ash", (-2, 0))], [2], "Skeleton's opportunity attack misses Ash. Ash moves 10 feet."),
        ([Use("ash", "dodge")], [], "Ash takes the Dodge action."),
        ([SetCondition("ash", "prone", present=True), Stand("ash")], [], "Ash is no longer prone."),
        ([SetCondition("ash", "unconscious", present=True)], [], "Ash is unconscious. Ash is prone."),
        ([DROP], [], "Ash takes 10 fire damage. Ash is down and dying. Ash is prone."),
        ([DROP, DeathSave("ash")], [4], "Ash rolls 4 on a death save: 0 made, 1 failed."),
        ([DROP, Heal("ash", 1)], [], "Ash regains 1 hit point. Ash comes to."),
        ([Heal("ash", 1, temporary=True)], [], "Ash has 1 temporary hit point."),
        (
            [Hurt("ash", 3, "fire"), Use("ash", "second-wind")],
            [9],
            "Ash uses Second Wind. Ash regains 3 hit points.",
        ),
        (
            [Check(actor="ash", skill="insight", dc=12)],
            [11],
            "Ash fails the Wisdom (Insight) check, with 11 against DC 12.",
        ),
        ([Check(actor="ash", kind="save", ability="con")], [11], "Ash gets 13 on the Constitution saving throw."),
        (
            [DROP, Check(actor="ash", kind="save", ability="dex")],
            [],
            "Ash automatically fails the Dexterity saving throw.",
        ),
    ],
)
def test_the_last_move_is_told_in_plain_sentences(table, moves, faces, told):
    for move in moves:
        sentences = []
        for event in resolve_now(table, move, GivenDice(faces), lambda *_: "yes").events:
            sentences.append(describe_event(event, table))
            table = event.apply(table)

    assert " ".join(filter(None, sentences)) == told


def test_the_end_is_told_from_the_party_side(table):
    told = [describe_event(EncounterEnded(side), table) for side in ("party", "foes")]

    assert told == ["The fight is won.", "The fight is lost."]
