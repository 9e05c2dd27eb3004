"""Deciding what typed text means. Each reading is tried in turn, and the first that fits has the turn."""

import re
from collections.abc import Callable

from lanthorn.campaign.screen import decider
from lanthorn.campaign.table_talk import THE_GM
from lanthorn.campaign.words import content_stems
from lanthorn.commands.rights import may_act_for
from lanthorn.commands.rolling import make_check
from lanthorn.dm import asides
from lanthorn.dm.guided.glances import glance, look_at
from lanthorn.dm.guided.guessing import admit_to_a_loss, answers_a_guess, ask_if_meant, guess_by_model, point_the_way
from lanthorn.dm.guided.improvising.rulings import is_written, leave_to_chance, needs_no_roll, rule_on
from lanthorn.dm.guided.improvising.spells import cast_at_the_story
from lanthorn.dm.guided.improvising.stunts import pull_a_stunt
from lanthorn.dm.guided.improvising.surroundings import look_closer
from lanthorn.dm.guided.questions import answer_question, is_question
from lanthorn.dm.guided.reading import Reading
from lanthorn.dm.guided.unwritten import play_without_a_book
from lanthorn.dm.guided.voices import address
from lanthorn.dm.stopwatch import Stopwatch
from lanthorn.dm.turn import Turn
from lanthorn.rules.dnd5e.grid import distance
from lanthorn.rules.dnd5e.moves import Check
from lanthorn.rules.terms import ABILITY_NAMES, SKILLS

_DICE = re.compile(r"(?:i )?(?:roll (?:an? )?)?(\d*d[\d%f].*)", re.IGNORECASE)
_LOOKING = frozenset(content_stems("look examine inspect study read check x"))
_RESTING = frozenset(content_stems("take have short long quick rest"))
_CHECKING = frozenset(content_stems("roll make check save saving throw test"))


def understand(turn: Turn) -> None:
    """Do what the player typed, answer it, or ask what they mean."""
    offers = turn.offers()
    if answers_a_guess(turn, offers) or (turn.draft.is_fifth_edition and glance(turn, offers)):
        return
    if dice := _DICE.fullmatch(turn.input):
        asides.roll(turn, dice[1])
    elif not turn.draft.is_fifth_edition:
        play_without_a_book(turn)
    elif is_question(turn.input):
        answer_question(turn, offers)
    elif reason := _why_words_cannot_act(turn):
        turn.draft.say(reason)
        turn.was_understood = False
    else:
        reading = Reading.of(turn, offers)
        taken = next((deals_with for deals_with in _READINGS if deals_with(turn, reading)), None)
        if taken is None:
            admit_to_a_loss(turn, reading)
        turn.was_understood = bool(turn.draft.staged) or (
            taken is _improvises and (reading.is_meant or reading.attempt.is_speech)
        )


def _why_words_cannot_act(turn: Turn) -> str | None:
    """Say why a game master's words are no deed, if they would be a hidden creature's or a player's hero's."""
    draft = turn.draft
    actor = decider(draft.table) or next(iter(turn.heroes), None)
    if actor and actor.is_hidden:
        return "Typed words do not play a hidden creature. Choose one of its moves, or end its turn."
    is_the_gms = turn.speaker == THE_GM and not draft.campaign.solo
    if actor and is_the_gms and draft.caller and not may_act_for(draft.caller, draft, actor.id, as_gm=False):
        return f"{actor.name} is a player's hero, so your words do not act for them. To keep a note, begin with /note."
    return None


def _casts_at_the_story(turn: Turn, reading: Reading) -> bool:
    return reading.is_calm and reading.is_meant and cast_at_the_story(turn, reading.offers)


def _is_there_already(turn: Turn, reading: Reading) -> bool:
    """`Go to the wall`, said on the wall, is not the way that leads along it."""
    place, named = turn.draft.state.place, set(reading.attempt.objects) - {"back"}
    if not (reading.is_calm and reading.is_going and place and " to " in turn.input):
        return False
    name = content_stems(place.name)
    if is_here := bool(name) and name[-1] in named and named <= set(name):
        turn.draft.say(f"You are there now. {place.summary}")
    return is_here


def _is_out_of_reach(turn: Turn, reading: Reading) -> bool:
    if foe := reading.unreachable_foe:
        table = turn.draft.table
        feet = distance(table.creatures[table.fight.turn.actor], foe)
        turn.draft.say(f"{foe.name} is {feet} feet away, and you cannot make that attack now.")
    return foe is not None


def _takes_an_offer(turn: Turn, reading: Reading) -> bool:
    if reading.match is None or not reading.match.is_sure:
        return False
    turn.take(reading.match.offers[0])
    return True


def _promises(turn: Turn, _: Reading) -> bool:
    if is_a_promise := asides.keep_promise(turn):
        turn.draft.say("Your word is given, and will be remembered.")
    return is_a_promise


def _rolls_a_check(turn: Turn, _: Reading) -> bool:
    """Such as `roll perception` or `dex save`. It has no DC, since nothing in the adventure hangs on it."""
    stems = set(content_stems(turn.input))
    named = stems - _CHECKING
    skill = next((skill for skill in SKILLS if named == set(content_stems(skill))), None)
    ability = next((key for key, name in ABILITY_NAMES.items() if named in ({key}, set(content_stems(name)))), None)
    if turn.actor is None or not (skill or ability):
        return False
    is_save = bool(ability and "sav" in stems)
    watch, told = Stopwatch(), len(turn.draft.lines)
    make_check(turn.draft, Check(actor=turn.actor, kind="save" if is_save else "check", skill=skill, ability=ability))
    tool, arguments = "saving_throw" if is_save else "ability_check", {"skill": skill, "ability": ability}
    turn.audit_tool(tool, "player", arguments, turn.happened_since(told), watch)
    return True


def _declines(turn: Turn, reading: Reading) -> bool:
    if declines := reading.is_calm and reading.attempt.is_a_refusal:
        turn.draft.say("As you like. What do you do instead?")
    return declines


def _resembles_an_offer(turn: Turn, reading: Reading) -> bool:
    return ask_if_meant(turn, reading.guesses)


def _pulls_a_stunt(turn: Turn, reading: Reading) -> bool:
    table = turn.draft.table
    is_free_to_act = table.encounter is not None and not table.waiting
    watch, told = Stopwatch(), len(turn.draft.lines)
    if not (is_free_to_act and (reading.is_meant or reading.attempt.is_spoken) and pull_a_stunt(turn, reading.attempt)):
        return False
    _audit(turn, reading, told, watch)
    return True


def _cannot_rest(turn: Turn, reading: Reading) -> bool:
    """A rest that is not on offer is either not allowed here or not needed."""
    stems, place = set(content_stems(turn.input)), turn.draft.state.place
    if not (reading.is_calm and "rest" in stems and stems <= _RESTING):
        return False
    length = "long" if "long" in stems else "short"
    is_allowed = place is None or length in place.rests
    turn.draft.say("Nobody is in need of one." if is_allowed else f"This is no place for a {length} rest.")
    return True


def _seeks_a_place(turn: Turn, reading: Reading) -> bool:
    """Finding a tavern is a matter of going there, and not of searching here."""
    return reading.is_seeking_a_place and point_the_way(turn, reading)


def _improvises(turn: Turn, reading: Reading) -> bool:
    """Between fights: speak, look closer or try something, if the input plainly does one of those."""
    attempt, approach = reading.attempt, reading.attempt.approach
    if not reading.is_calm:
        return False
    if turn.draft.state.people_here and attempt.is_speech and not (approach and approach.at_someone):
        address(turn)
    elif not reading.is_meant and not approach:
        turn.draft.say("As you like. What do you do instead?")
    elif not (_looks(turn, reading) or needs_no_roll(turn, attempt)):
        if approach is None:
            return False
        _audited(turn, reading, lambda: rule_on(turn, attempt, approach))
    return True


def _looks(turn: Turn, reading: Reading) -> bool:
    """Looking costs no roll. Examining does, unless the book has a line for the thing."""
    attempt = reading.attempt
    if attempt.verb not in _LOOKING or is_written(turn, attempt):
        return False
    if look_closer(turn, attempt.deed):
        return True
    if attempt.approach is None:
        look_at(turn)
    return attempt.approach is None


def _is_guessed_by_the_model(turn: Turn, reading: Reading) -> bool:
    return ask_if_meant(turn, guess_by_model(turn, reading.listed))


def _is_left_to_chance(turn: Turn, reading: Reading) -> bool:
    attempt = reading.attempt
    if is_a_deed := reading.is_calm and reading.is_meant and attempt.is_declared and bool(attempt.verb):
        _audited(turn, reading, lambda: leave_to_chance(turn, attempt))
    return is_a_deed


def _audited(turn: Turn, reading: Reading, rule: Callable[[], None]) -> None:
    watch, told = Stopwatch(), len(turn.draft.lines)
    rule()
    _audit(turn, reading, told, watch)


def _audit(turn: Turn, reading: Reading, told: int, watch: Stopwatch) -> None:
    arguments = {"attempt": reading.attempt.deed, "approach": reading.attempt.approach_id}
    turn.audit_tool("improvise", "player", arguments, turn.happened_since(told), watch)


_READINGS: tuple[Callable[[Turn, Reading], bool], ...] = (
    _casts_at_the_story,
    _is_there_already,
    _is_out_of_reach,
    _takes_an_offer,
    _cannot_rest,
    _promises,
    _rolls_a_check,
    _declines,
    _resembles_an_offer,
    _pulls_a_stunt,
    _seeks_a_place,
    _improvises,
    point_the_way,
    _is_guessed_by_the_model,
    _is_left_to_chance,
)
