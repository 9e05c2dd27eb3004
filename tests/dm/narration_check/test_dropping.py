import pytest

from lanthorn.dm.narration_check import Offence, drop_sentences

pytestmark = pytest.mark.unit


@pytest.mark.parametrize(
    ("text", "dropped", "left"),
    [
        ("One. Bad. Two.", "Bad.", "One. Two."),
        ("Bad. One.\n\nTwo. Bad.", "Bad.", "One.\n\nTwo."),
        ("One.\n\nBad.\n\nTwo.", "Bad.", "One.\n\nTwo."),
        ("Bad.\n\nOne.", "Bad.", "One."),
        ("Bad.", "Bad.", ""),
        ("Not Bad. Bad.", "Bad.", "Not Bad."),
        ('"Bad. One," she says.', '"Bad.', '"One," she says.'),
        ('"One. Bad," she says. Two.', 'Bad," she says.', '"One." Two.'),
        ('"One. Bad. Two."', "Bad.", '"One. Two."'),
        ('One. She says, "Bad. Two."', 'She says, "Bad.', 'One. "Two."'),
        ("\u201cOne. Bad.\u201d", "Bad.\u201d", "\u201cOne.\u201d"),
        ("'It's one. Bad.' Two.", "Bad.'", "'It's one.' Two."),
        ("*One. Bad.* Two.", "Bad.*", "*One.* Two."),
        ("**Bad. One.**", "**Bad.", "**One.**"),
        ('*"Bad. One."*', '*"Bad.', '*"One."*'),
        ("_One. Bad._", "Bad._", "_One._"),
        ("(One. Bad.) Two.", "Bad.)", "(One.) Two."),
        ("Then:\n\n- Bad.\n- Bad. One.\n- Two.", "Bad.", "Then:\n\n- One.\n- Two."),
        ("> Bad. One.  \n> Two.", "Bad.", "> One.  \n> Two."),
        ("The guards' 5 * 3 plan. Bad.", "Bad.", "The guards' 5 * 3 plan."),
    ],
)
def test_what_is_left_keeps_its_paragraphs_and_balanced_marks(text, dropped, left):
    assert drop_sentences(text, [Offence(dropped, "untrue")]) == left


def test_a_text_with_no_offence_is_left_as_it_is():
    assert drop_sentences(' "One.\n\n\nTwo. ', []) == ' "One.\n\n\nTwo. '
