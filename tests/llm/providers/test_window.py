from dataclasses import replace

import pytest

from lanthorn.errors import ModelError
from lanthorn.llm.gateway import Message
from tests.llm.providers.wire import ASK, KEY, Wire, delta, error, event, streamed

pytestmark = pytest.mark.unit

OVERFLOW = "This model's maximum context length is 4096 tokens. However, your messages resulted in 9000 tokens."


@pytest.mark.parametrize(
    "answer",
    [
        error(400, OVERFLOW),
        error(400, "Input tokens exceed the configured limit of 4,096 tokens. Your messages resulted in 9,000 tokens."),
        error(400, "The decoder prompt (length 9000) is longer than the maximum model length of 4096."),
        error(400, "You passed 9000 input tokens. However, the model's context length is only 4096 tokens."),
        error(400, "request (9000 tokens) exceeds the available context size (4096 tokens), try increasing it"),
        error(500, "the request exceeds the available context size", n_prompt_tokens=9000, n_ctx=4096),
        error(400, "The tokens to keep are greater than the context length (n_keep: 9000>= n_ctx: 4096)."),
        error(400, "prompt is too long: 9000 tokens > 4096 maximum"),
        error(400, "The input token count (9000) exceeds the maximum number of tokens allowed (4096)."),
        streamed(event({"error": "Keeping 9000 tokens, but it is loaded with context length of only 4096 tokens."})),
    ],
)
def test_the_window_is_learned_from_an_overflow_that_states_it(answer):
    wire = Wire(answer)
    assert wire.gateway.window is None
    failure = wire.failure()
    assert (failure.code, failure.retry_after, wire.gateway.window) == ("model_window_learned", None, 4096)


def test_overflowing_a_known_window_is_an_ordinary_error():
    wire = Wire(error(400, OVERFLOW), error(400, f"{OVERFLOW} Key: {KEY}"))
    wire.failure()
    failure = wire.failure()
    assert (failure.code, failure.retry_after) == ("model_bad_request", None)
    assert "LANTHORN_CONTEXT_TOKENS" in str(failure)
    assert KEY not in str(failure)


def test_a_window_that_has_changed_is_learned_again():
    wire = Wire(error(400, OVERFLOW))
    wire.gateway.window = 8192
    assert (wire.failure().code, wire.gateway.window) == ("model_window_learned", 4096)


def test_a_call_that_began_before_the_window_was_learned_is_told_too():
    wire = Wire(streamed(delta("Hm"), event({"error": OVERFLOW})), error(400, OVERFLOW))
    earlier = wire.gateway.stream(ASK)
    next(earlier)
    wire.failure()
    with pytest.raises(ModelError, match="holds only 4,096 tokens"):
        next(earlier)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (error(400, "Your input of 9000 tokens is too long.", code="context_length_exceeded"), "CONTEXT_TOKENS"),
        (error(429, "Slow down when the context length is 9000."), "rate limit"),
    ],
)
def test_an_error_that_states_no_window_teaches_none(answer, words):
    wire = Wire(answer)
    assert words in str(wire.failure())
    assert wire.gateway.window is None


def chat(*sizes):
    """A request whose messages have about so many tokens each."""
    return replace(ASK, messages=tuple(Message("user", f"{size:03} "[-4:] * size) for size in sizes))


def having_read(tokens, cached=0):
    counts = {"prompt_tokens": tokens, "completion_tokens": 2, "prompt_tokens_details": {"cached_tokens": cached}}
    return streamed(delta("Hi.", "stop"), event({"usage": counts}))


@pytest.mark.parametrize(("read", "window"), [(4096, 4096), (2050, 4096), (8191, 8192), (16_384 - 4146, 16_384)])
def test_a_count_that_stops_at_a_usual_window_is_billed_and_then_reported_once(read, window):
    wire = Wire(having_read(read), having_read(read))
    pieces = wire.gateway.stream(chat(15_000))
    assert [next(pieces), next(pieces).usage.prompt_tokens] == ["Hi.", read]
    with pytest.raises(ModelError, match=f"read only {read:,} tokens") as caught:
        next(pieces)
    assert (caught.value.code, caught.value.retry_after, wire.gateway.window) == ("model_prompt_cut", None, window)
    assert wire.reply(chat(11_000))[0] == "Hi."


@pytest.mark.parametrize(("read", "is_too_small"), [(2048, True), (4096, False)])
def test_a_cut_that_no_shorter_prompt_can_avoid_says_so(read, is_too_small):
    assert ("shortest prompt needs 4,096" in str(Wire(having_read(read)).failure(chat(15_000)))) == is_too_small


def test_a_count_that_stays_at_a_usual_window_while_the_prompt_grows_is_noticed():
    wire = Wire(having_read(4096), having_read(4096))
    wire.ask(chat(3500, 700))
    assert wire.failure(chat(3500, 700, 900)).code == "model_prompt_cut"


def test_a_prompt_that_grows_past_the_window_is_noticed():
    wire = Wire(having_read(7000), having_read(7500))
    wire.ask(chat(14_000, 900))
    assert (wire.failure(chat(14_000, 950)).code, wire.gateway.window) == ("model_prompt_cut", 7500)


@pytest.mark.parametrize(
    "calls",
    [
        pytest.param([(chat(14_000, 900), 2300), (chat(14_000, 950), 960)], id="cached tokens left out"),
        pytest.param([(chat(9000, 900), 9900), (chat(9000, 4090), 4096)], id="new messages of a window's size"),
        pytest.param([(chat(5000, 900), 5900), (chat(5000, 901), 910), (chat(5000, 902), 5900)], id="a cache miss"),
        pytest.param([(chat(9000, 900), 7000), (chat(9000, 950), 7050)], id="a thrifty tokenizer"),
        pytest.param([(chat(4100), 4096)], id="a prompt of a window's size"),
        pytest.param([(chat(14_000, 900), 14_900), (chat(14_000, 950), 5000, 4000)], id="cached tokens apart"),
    ],
)
def test_a_low_count_with_another_explanation_is_no_cut(calls):
    wire = Wire(*(having_read(*counts) for _, *counts in calls))
    assert [wire.reply(request)[0] for request, *_ in calls] == ["Hi."] * len(calls)
    assert wire.gateway.window is None
