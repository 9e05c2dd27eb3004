import pytest

from lanthorn.cli.typed_moves import read_move
from lanthorn.errors import InvalidError
from lanthorn.operations.combat.encounters import MoveRequest
from lanthorn.rules.dnd5e.state.moves import Cast, EndTurn, Hurt, Strike, Use, Walk
from lanthorn.schema import validate_as

pytestmark = pytest.mark.unit


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("cast magic-missile a,a,b slot=2", Cast("jory", "magic-missile", ("a", "a", "b"), slot=2)),
        ("attack longsword 'Tall wrecker' knock_out=true", Strike("jory", "longsword", "Tall wrecker", knock_out=True)),
        ("grapple snag", Use("jory", "grapple", ("snag",))),
        ("move 3,4", Walk("jory", (3, 4))),
        ("End-Turn", EndTurn("jory")),
        ("damage snag 4 fire", Hurt("snag", 4, "fire")),
    ],
)
def test_words_become_a_move(typed, move):
    assert validate_as(MoveRequest, {"move": read_move(typed, "jory")}).move == move


@pytest.mark.parametrize(("typed", "cause"), [("", "/do takes"), ("move 3 4", "by position"), ("cast 'bless", "quote")])
def test_what_cannot_be_read_says_why(typed, cause):
    with pytest.raises(InvalidError, match=cause):
        read_move(typed, "jory")
