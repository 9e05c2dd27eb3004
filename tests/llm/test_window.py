import pytest

from lanthorn.errors import ModelError
from tests.llm.wire import ASK, KEY, Wire, delta, error, event, streamed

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
    wire = Wire(error(400, OVERFLOW), window=8192)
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
