from dataclasses import replace

import pytest

from lanthorn.errors import AmbiguousError, IllegalError, InvalidError
from lanthorn.rules.dice import GivenDice, SeededDice
from lanthorn.rules.dnd5e.events import AttackRolled, QuestionAnswered, QuestionAsked
from lanthorn.rules.dnd5e.legal_moves import legal_moves
from lanthorn.rules.dnd5e.referee import resolve, resolve_now
from lanthorn.rules.dnd5e.state.moves import EndTurn, Heal, Hurt, Strike, Use, Walk
from tests.rules.dnd5e.engine_states import after, fight, folded, hero, monster, seated, under

pytestmark = pytest.mark.unit

FLEE = Walk("goblin", (-3, 0))


@pytest.fixture
def cornered():
    return fight((monster("goblin"), (0, 0)), (hero("Ash"), (1, 0)), (hero("Bryn"), (1, 1)))


def nobody(*_):
    return None


def test_an_offer_stops_the_move_before_any_die_is_rolled(cornered):
    question = resolve(cornered, FLEE, GivenDice([]), nobody).question

    assert (question.creature, question.offer) == ("ash", "opportunity-attack")


def test_a_waiting_move_resumes_on_the_dice_that_it_has_shown(cornered):
    waiting = resolve(cornered, FLEE, GivenDice([18, 2]), lambda _, asked: "yes" if asked.creature == "ash" else None)
    assert (waiting.question.creature, waiting.answers, waiting.faces) == ("bryn", ("yes",), (18, 2))

    table = folded(cornered, [QuestionAsked(waiting), QuestionAnswered("bryn", "yes")])
    events = resolve(table, waiting.move, GivenDice([3]), nobody, ("yes", "yes"), waiting.faces).events

    assert [event.test.roll.total for event in events if isinstance(event, AttackRolled)] == [18, 3]
    assert events == resolve_now(cornered, FLEE, GivenDice([18, 2, 3]), lambda *_: "yes").events


def test_a_player_types_in_each_roll_and_may_leave_one_to_the_engine():
    table = fight((hero().replace(rolls_own_dice=True), (0, 0)), (monster("ogre"), (1, 0)))
    swing = Strike("ash", "longsword", "ogre")

    asked = [resolve(table, swing, GivenDice([]), nobody, answers).question.offer for answers in ((), ("17",))]

    assert asked == ["1d20", "1d8"]
    assert resolve(table, swing, GivenDice([6]), nobody, ("17", "no")).table.creatures["ogre"].hp == 53


@pytest.mark.parametrize(
    ("typed", "cause"), [("21", "shows 1 to 20"), ("3 4", "only 1 of the 2"), ("ten", "as numbers")]
)
def test_faces_that_the_dice_cannot_show_are_refused(typed, cause):
    table = fight((hero().replace(rolls_own_dice=True), (0, 0)), (monster("ogre"), (1, 0)))

    with pytest.raises(InvalidError, match=cause):
        resolve(table, Strike("ash", "longsword", "ogre"), GivenDice([]), nobody, (typed,))


def test_nothing_else_happens_while_a_question_waits(cornered):
    table = QuestionAsked(resolve(cornered, FLEE, GivenDice([]), nobody)).apply(cornered)

    assert legal_moves(table, "goblin") == []
    with pytest.raises(IllegalError, match="A question is waiting"):
        after(table, Hurt("goblin", 1, "fire"))


@pytest.mark.parametrize("conditions", [(), ("prone",), ("restrained",), ("stunned",)])
def test_the_listed_walks_are_exactly_those_accepted(conditions):
    placed = [(hero(), (0, 0)), (hero("Bryn"), (0, 1)), (monster("ogre"), (1, 0))]
    table = under(fight(*placed, size=(8, 3), walls=((4, 1),), difficult=((3, 2),)), "ash", *conditions)

    def is_accepted(move):
        try:
            return bool(resolve_now(table, move, GivenDice([])))
        except IllegalError:
            return False

    walks = [Walk("ash", (column, row)) for column in range(-1, 9) for row in range(-1, 4)]
    assert [move for move in legal_moves(table, "ash") if isinstance(move, Walk)] == list(filter(is_accepted, walks))


def test_every_listed_move_is_accepted_after_a_first_attack():
    armed = hero(equipment=("dagger", "handaxe", "longsword", "longbow"), level=5)
    table = after(fight((armed, (0, 0)), (monster("ogre"), (1, 0))), Strike("ash", "dagger", "ogre"), 1)

    moves = legal_moves(table, "Ash")

    assert Strike("ash", "handaxe", "ogre", off_hand=True) in moves
    assert Strike("ash", "longsword", "ogre", two_handed=True) in moves
    assert all(resolve_now(table, move, SeededDice(b"listed")).events for move in moves)


def test_there_are_no_moves_out_of_turn(cornered):
    assert legal_moves(cornered, "ash") == []


def test_the_dying_can_only_end_their_turn():
    table = after(fight((hero(), (0, 0)), (monster("goblin"), (1, 0))), Hurt("ash", 10, "fire"))

    assert legal_moves(table, "ash") == [EndTurn("ash")]


def test_outside_a_fight_features_are_listed_but_no_dash_or_walk():
    listed = legal_moves(seated(hero()), "ash")

    assert Use("ash", "second-wind") in listed
    assert all(isinstance(move, Use) and move.feature != "dash" for move in listed)


def test_a_name_that_fits_two_creatures_is_ambiguous():
    twins = seated(replace(monster("goblin"), id="one"), replace(monster("goblin"), id="two"))

    with pytest.raises(AmbiguousError, match="one or two"):
        after(twins, Hurt("goblin", 1, "fire"))


@pytest.mark.parametrize("move", [Hurt("ash", -5, "fire"), Heal("ash", -5), Heal("ash", -5, temporary=True)])
def test_a_negative_amount_is_invalid(move):
    with pytest.raises(InvalidError, match="cannot be negative"):
        after(seated(hero()), move)
