import pytest

from lanthorn.campaign.world.story_input import NewEvent
from lanthorn.errors import InvalidError
from lanthorn.schema import validate_as

pytestmark = pytest.mark.unit


def recorded(**fields):
    return validate_as(NewEvent, {"event_type": "roll.recorded", "event_payload": {"roll_id": "r", **fields}})


@pytest.mark.parametrize(
    "fields",
    [
        {"expression": "2d6+1", "total": 13},
        {"expression": "2d20kh1", "total": 17, "faces": [4, 17]},
        {"expression": "100d20kh50", "total": 50, "faces": [1] * 100},
        {"expression": "4dF"},
        {"name": "Drew the Tower"},
    ],
)
def test_a_possible_roll_is_kept_as_given(fields):
    assert recorded(**fields).event.payload == {"roll_id": "r", **fields}


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"expression": "2d6+1", "total": 14}, "total"),
        ({"expression": "1d6*2", "total": 5}, "total"),
        ({"expression": "1d6", "total": True}, "total"),
        ({"expression": "2d20kh1", "total": 4, "faces": [4, 17]}, "total"),
        ({"expression": "100d20kh50", "total": 600}, "total.*Send its `faces`"),
        ({"expression": "1d6", "faces": [7]}, "faces"),
        ({"expression": "1d6", "faces": [1, 1]}, "faces"),
        ({"expression": "two dice", "total": 2}, "expression"),
        ({"faces": [1]}, "expression"),
    ],
)
def test_an_impossible_roll_is_refused_by_its_field(fields, named):
    with pytest.raises(InvalidError, match=rf"event_payload\.{named}"):
        recorded(**fields)
