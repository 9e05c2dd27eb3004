"""When the meaning is in doubt. A guess is put to the player, and never acted on."""

from lanthorn.campaign.words import content_stems, words_in
from lanthorn.commands.offers import Offer
from lanthorn.dm import prompts
from lanthorn.dm.calls import Ask
from lanthorn.dm.guided.reading import Reading
from lanthorn.dm.guided.small_model import quoted_input, try_asking
from lanthorn.dm.turn import Turn
from lanthorn.llm.gateway import Request
from lanthorn.llm.replies import parse_json_reply
from lanthorn.rules.dnd5e.economy import has_action

_YES = frozenset({"y", "yes", "yeah", "yep", "ok", "okay", "sure", "aye"})
_NO = frozenset({"n", "no", "nope"})
_AT_A_LOSS = "Say what you do, as in *I search the room* or *I threaten him*, or pick an action. Questions are welcome."
_AT_A_LOSS_IN_A_FIGHT = "Say whom you attack, name a spell, or try a trick, as in *I throw sand in his eyes*."
_NO_ACTIONS = (
    "There is no action to take here. You can run the story yourself with /scene, /check, /oracle and /clock, "
    "or a model in freeform mode can run it for you."
)


def ask_if_meant(turn: Turn, guesses: list[Offer]) -> bool:
    """Put the guesses to the player, and say whether there were any."""
    if guesses:
        turn.suggested = guesses[0].id
        others = "".join(f", or *{offer.label}*" for offer in guesses[1:3])
        turn.draft.say(
            f"Do you mean *{guesses[0].label}*{others}? Say yes{' for the first' if others else ''}, or pick an action."
        )
    return bool(guesses)


def answers_a_guess(turn: Turn, offers: list[Offer]) -> bool:
    """A plain yes or no, or an order to attack that is given again, after the DM asked what the player meant."""
    guessed = {action.id for past in turn.recent[-1:] for action in past.actions if action.suggested}
    offer, words = next((offer for offer in offers if offer.id in guessed), None), set(words_in(turn.input))
    insists = offer is not None and offer.kind == "attack" and words == set(words_in(turn.recent[-1].input))
    if offer and words and (insists or words - {"please"} <= _YES):
        turn.take(offer)
    elif offer and words and words <= _NO:
        turn.draft.say("Then what do you do?")
    else:
        return False
    return True


def guess_by_model(turn: Turn, offers: list[Offer]) -> list[Offer]:
    """The offer that a model takes the input for, if there is a model and it picks one."""
    if not offers or set(words_in(turn.input)) <= _YES | _NO:
        return []
    labels = [*(offer.label for offer in offers), "Something else"]
    schema = {"type": "object", "properties": {"action": {"enum": labels}}, "required": ["action"]}
    content = "\n".join(["Actions:", *(f"- {label}" for label in labels), f"The player typed: {quoted_input(turn)}"])
    messages = prompts.with_examples(prompts.INTENT, content)
    request = Request(messages=messages, max_tokens=40, temperature=0, schema=schema)
    ask = Ask(purpose="intent", prompt=prompts.INTENT, request=request, read=parse_json_reply)
    reply = try_asking(turn, "Working out what you mean", ask) or {}
    return [offer for offer in offers if offer.label == reply.get("action")][:1]


def point_the_way(turn: Turn, reading: Reading) -> bool:
    """Answer a wish to go where no exit leads, and say whether the input was one."""
    if not (reading.is_calm and reading.is_going):
        return False
    state = turn.draft.state
    shut = [way for way in state.place.exits if not way.could_open(state.game.marks)] if state.place else []
    is_barred = any(set(reading.attempt.objects) & set(content_stems(way.label)) for way in shut)
    options = "".join(f"\n- {offer.label}" for offer in reading.listed if is_barred or offer.kind == "travel")
    opening = "That way is not open yet. You could:" if is_barred else "From here you can:"
    turn.draft.say(f"{opening}\n{options}" if options else "There is no way on from here yet.")
    return True


def admit_to_a_loss(turn: Turn, reading: Reading) -> None:
    """Say what kind of thing would be understood now."""
    table = turn.draft.known_table
    if table.waiting:
        turn.draft.say(f"First there is this to settle. {table.waiting.question.text}")
    elif table.encounter and not has_action(table.fight.turn) and not any(it.kind == "attack" for it in reading.offers):
        turn.draft.say("You have used your action. Move if you like, and then *end turn*.")
    elif table.encounter:
        turn.draft.say(_AT_A_LOSS_IN_A_FIGHT)
    elif any(offer.id.startswith("carry-on:") for offer in reading.offers):
        turn.draft.say("First choose who carries on, or undo the death.")
    else:
        turn.draft.say(_AT_A_LOSS if reading.listed else _NO_ACTIONS)
