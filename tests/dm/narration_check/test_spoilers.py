import pytest

from lanthorn.dm.narration_check import lifted_run

pytestmark = pytest.mark.unit

NOTES = [
    "The mayor is a vampire",
    "Hessa killed Tom. It is raining. The door is locked. Secret: the well is poisoned, and Voss forged the will.",
    "Lord Aldric Vane, Warden of the Northern Marches and Keeper of the Seal",
    "The old mill by the river",
    "Aldric Vane, captain of the city watch of Highmoor, has been selling the harbour keys to smugglers since spring.",
    "For the first time in a long time there is a light on the other side of the river, where the cult now meets.",
]


@pytest.mark.parametrize(
    ("text", "run"),
    [
        ("You realise THE MAYOR is a *vampire*!", "THE MAYOR is a *vampire"),
        ("Perhaps Hessa killed Tom, you think.", "Hessa killed Tom"),
        ("Clearly Voss forged the will.", "Voss forged the will"),
        ("He has been selling the harbour keys to smugglers.", "has been selling the harbour keys to smugglers"),
    ],
)
def test_a_short_secret_copied_whole_or_a_long_run_is_found(text, run):
    assert lifted_run(text, NOTES, []) == run


@pytest.mark.parametrize(
    "text",
    [
        "The mayor is a tall man.",
        "It is raining. The door is locked.",
        "Here rides Lord Aldric Vane, Warden of the Northern Marches and Keeper of the Seal.",
        "You reach the old mill by the river.",
        "You meet Aldric Vane, captain of the city watch of Highmoor.",
        "For the first time in a long time there is a light on the other side of the valley.",
        "",
    ],
)
def test_names_titles_and_stock_phrases_are_not_lifted(text):
    assert lifted_run(text, NOTES, []) is None


def test_what_the_player_has_already_read_is_not_lifted():
    public = ["Gulls cry.", '"The mayor is a vampire!" she says. He is selling the harbour keys to smugglers.']
    assert lifted_run("The mayor is a vampire.", NOTES, public) is None
    assert lifted_run("He has been selling the harbour keys to smugglers.", NOTES, public) is None
    assert lifted_run("The mayor is a vampire. Hessa killed Tom.", NOTES, public) == "Hessa killed Tom"


def test_the_public_texts_are_not_read_until_a_run_matches():
    public = iter(["Gulls cry."])
    assert lifted_run("The mayor is a tall man.", NOTES, public) is None
    assert list(public) == ["Gulls cry."]
