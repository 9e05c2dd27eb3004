import pytest

from lanthorn.llm.gateway import Finish
from lanthorn.llm.providers.dialect import LONG_THINKING_TOKENS
from lanthorn.llm.providers.thoughts import ThoughtFilter
from tests.llm.providers.wire import ASK_FOR_JSON, DONE, Wire, delta, streamed

pytestmark = pytest.mark.unit

PAUSE = 0.04


def slowly(*pieces, ending="stop"):
    return streamed(*(block for piece in pieces for block in (delta(piece), PAUSE)), delta(None, ending))


@pytest.mark.parametrize(
    "answer",
    [
        streamed(delta(reasoning="A trap?"), delta("It opens."), DONE),
        streamed(delta(reasoning_content="A trap?"), delta("It opens."), DONE),
        streamed(delta(reasoning=[{"text": "A trap?"}]), delta("It opens."), DONE),
        slowly("<thi", "nk>A trap?</th", "ink>", "\n\n", "It opens."),
        slowly("It <thi", "nk>A trap?", "</think>opens."),
        slowly("It opens.<think>A trap"),
        slowly("A trap?</think>It opens."),
    ],
)
def test_thinking_is_never_yielded(answer):
    assert Wire(answer).reply() == ("It opens.", Finish("stop"))


def test_thoughts_with_no_opening_tag_void_one_reply_and_are_then_held_back():
    wire = Wire(*(slowly("A trap?", "</think>", "It opens.") for _ in range(2)), slowly("It ", "shuts."))
    failure = wire.failure()
    assert (failure.code, failure.retry_after) == ("model_parameter_refused", 0)
    assert [wire.reply()[0], wire.reply()[0]] == ["It opens.", "It shuts."]


def test_text_streams_again_once_a_reply_has_had_no_such_thoughts():
    wire = Wire(slowly("Hm.</think>Hi."), slowly("It ", "shuts."), slowly("It ", "shuts."))
    wire.ask()
    assert [wire.ask()[0], wire.ask()[0]] == ["It shuts.", "It "]


def test_held_thoughts_that_use_up_the_limit_are_dropped_and_earn_more_room():
    wire = Wire(slowly("Hm.</think>Hi."), slowly("A trap?", ending="length"))
    wire.ask()
    assert wire.ask() == [Finish("cut_off")]
    assert wire.body_of()["max_tokens"] == 50 + LONG_THINKING_TOKENS


def test_a_tag_inside_a_json_reply_is_only_text():
    assert Wire(slowly('<think>Hm.</think>{"a": ', '"</think>"}')).reply(ASK_FOR_JSON)[0] == '{"a": "</think>"}'


@pytest.mark.parametrize("size", range(1, 10))
def test_the_filter_finds_tags_however_the_text_is_split(size):
    text, thoughts = "1 < 2 <think>no <b></think>and <thin air> <", ThoughtFilter(expect_unopened=False)
    shown = "".join(thoughts.add(text[start : start + size]) for start in range(0, len(text), size))
    assert shown + thoughts.finish(cut_off=False) == "1 < 2 and <thin air> <"
