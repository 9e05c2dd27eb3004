"""The one place where typed input is interpreted: do what is clear and cheap, and ask about anything else."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from lanthorn.campaign.table_talk import THE_GM
from lanthorn.commands.combat.fight_loop import is_turn_of
from lanthorn.commands.offers import Offer
from lanthorn.commands.offers.fight import end_turn_if_spent
from lanthorn.commands.rights import may_act_for
from lanthorn.dm.guided import confidence
from lanthorn.dm.guided.confidence import ALIKE, CLEAR, FAINT, LIKELY, OFFERED, POSSIBLE, RankedClause, is_clear
from lanthorn.dm.guided.fallbacks import say_not_understood
from lanthorn.dm.guided.fight_readings import fight_readings
from lanthorn.dm.guided.improvising import attempt_readings
from lanthorn.dm.guided.no_adventure import play_without_adventure
from lanthorn.dm.guided.npc_dialogue import dialogue_readings
from lanthorn.dm.guided.parsed_input import InputClause, parse_line
from lanthorn.dm.guided.phrases import Phrases, fix_typos
from lanthorn.dm.guided.power_readings import power_readings
from lanthorn.dm.guided.purposes import guess_purpose
from lanthorn.dm.guided.questions import answer_readings
from lanthorn.dm.guided.ranking import rank
from lanthorn.dm.guided.readings import DOING, ClauseContext, Reading
from lanthorn.dm.guided.risks import find_risk
from lanthorn.dm.guided.scene_readings import offer_readings, scene_readings
from lanthorn.dm.guided.suggestions import find_chosen, is_no, is_yes, suggest
from lanthorn.dm.slash import commands
from lanthorn.dm.turn import Turn
from lanthorn.rules.dnd5e.state.engine_state import NO, YES
from lanthorn.rules.dnd5e.state.hidden_creatures import decider
from lanthorn.text import words_in

_DICE = re.compile(r"(?:i )?(?:roll (?:an? )?)?(\d*d[\d%f].*)", re.IGNORECASE)
_DECLINING = re.compile(r"(?i)(?:i )?(?:no?|nope|nah|not|don.?t|pass|skip|decline|let (?:it|him|her|them))\b")
_NO_RESULT = ("none", "chatter", "ways")
_AS_IF_TYPED = {"do": "{}", "say": '"{}"', "ask": "{}?"}


def interpret(turn: Turn) -> None:
    """Do what the player typed, answer it, or ask what they mean."""
    draft, waiting = turn.draft, turn.draft.known_table.waiting
    if turn.intent == "do" and (dice := _DICE.fullmatch(turn.input)):
        commands.roll(turn, dice[1])
    elif not draft.is_fifth_edition:
        play_without_adventure(turn, _parse(turn, []))
    elif turn.intent != "ask" and not _why_words_cannot_act(turn) and (offer := _find_named_offer(turn)):
        turn.take(offer)
    else:
        turn.was_understood = False
        if steps := [] if is_yes(turn.input) or is_no(turn.input) else read_line(turn):
            _play(turn, steps)
        else:
            draft.say(waiting.question.text if waiting else "As you like. What do you do?")


def read_line(turn: Turn) -> list[RankedClause]:
    """Rank the readings of each clause of the turn's input against the game as it stands. This changes nothing."""
    offers = turn.offers()
    purposes = guess_purpose(_AS_IF_TYPED[turn.intent].format(turn.input), turn.find_embedder())
    is_one_question = turn.intent == "do" and '"' not in turn.input and purposes["rules"] > CLEAR
    clauses = _parse(replace(turn, intent="ask") if is_one_question else turn, offers)
    if not clauses and purposes["rules"] + purposes["question"] > LIKELY:
        clauses = _parse(replace(turn, intent="ask"), offers)
    return [_read_clause(ClauseContext(turn, clause, offers, purposes)) for clause in clauses]


def _read_clause(at: ClauseContext) -> RankedClause:
    ranked = rank(at, [*_readings(at)], at.turn.find_embedder())
    return RankedClause(at, ranked[0], ranked)


def _parse(turn: Turn, offers: list[Offer]) -> list[InputClause]:
    state = turn.draft.state
    names = [*(" ".join((it.label, *it.words)) for it in offers), *(it.name for it in state.people_here.values())]
    return parse_line(fix_typos(turn.input.casefold(), " ".join(names)), turn.intent, state, turn.speaker or "")


def _readings(at: ClauseContext) -> Iterator[Reading]:
    yield Reading("none", "none", Phrases(), partial(say_not_understood, at))
    if not (at.clause.kind == "speech" and at.listener_id):  # What is said to a person is for them to answer.
        yield from answer_readings(at)
    yield from dialogue_readings(at)
    yield from offer_readings(at)
    is_busy = at.table.encounter or at.table.waiting or at.find_offers("carry-on:")
    is_free = at.hero_id in at.state.living and not is_busy
    if at.can_fight or (is_free and at.hero.status == "up" and at.hero.is_character):
        yield from fight_readings(at) if at.can_fight else scene_readings(at)
        yield from power_readings(at)
        yield from attempt_readings(at)


def _find_named_offer(turn: Turn) -> Offer | None:
    """Give the offer that the input takes as plainly as a button would: a suggestion, an answer or a whole label."""
    offers, words = turn.offers(), words_in(turn.input)
    for past in (past for past in turn.recent[-1:] if past.speaker == turn.speaker):
        if chosen := find_chosen(turn.input, past):
            # One that was put together from the player's words is found again in the line that it came from.
            steps = read_line(replace(turn, input=past.input, intent=past.intent))
            likely = ([it.reading for it in step.ranked if it.reading.role in DOING] for step in steps)
            again = (offer for each in likely for it in each[: round(1 / OFFERED)] for offer in it.plan().offers)
            return next((it for source in (offers, again) for it in source if it.id == chosen), None)
    answer = f"answer:{YES if is_yes(turn.input) else NO if _DECLINING.match(turn.input) else ''}"
    named = (it for it in offers if it.id == answer or (it.listed and words in (words_in(it.label), words_in(it.id))))
    return next((it for it in named if turn.intent == "do" or it.kind == "answer"), None)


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


def _play(turn: Turn, steps: list[RankedClause]) -> None:
    """Respond to the clause that carries the line's meaning, and to any other that is a step of its own."""
    draft, main = turn.draft, max(steps, key=_importance)
    if "then" in words_in(turn.input)[1:]:
        main = next((it for it in steps if it.at.clause.kind in ("deed", "reported") and _importance(it)[0]), main)
    mover = draft.table.fight.turn.actor if draft.table.encounter else ""
    draft.holds_heros_turn, before, done = len(steps) > 1, draft.state, list[RankedClause]()
    for first_read in steps:
        step, at = first_read, first_read.at
        if draft.state is not before:
            step = _read_clause(ClauseContext(turn, at.clause, turn.offers(), at.purposes))
        is_repeated = any(_is_the_same(it, each) for it in done for each in (first_read, step))
        if not is_repeated and (first_read is main or _is_separate_deed(step, main, is_after=bool(done))):
            _respond(step, steps if step is main else [step])
            done.append(step)
        has_readied = bool(done) and done[-1].best.reading.key == "ready"  # The rest of the line is what is readied.
        is_over = draft.table.encounter and not is_turn_of(draft.table, mover)
        if has_readied or is_over or turn.suggested or draft.table.waiting:
            break
    draft.holds_heros_turn = False
    if mover and draft.staged and len(steps) > 1 and not turn.suggested:
        end_turn_if_spent(draft, mover)


def _is_the_same(one: RankedClause, other: RankedClause) -> bool:
    """Two clauses with the same reading are one deed, unless each names a foe of its own."""
    foes = [{foe.id for foe in step.at.named_foes} for step in (one, other)]
    return one.best.reading.key == other.best.reading.key and not (all(foes) and foes[0] != foes[1])


def _importance(step: RankedClause) -> tuple[int, float]:
    """A likely deed counts for more than the step that leads up to it, and anything for more than a gesture."""
    reading, _, odds, chance = step.best
    if chance < LIKELY or step.at.clause.kind == "comment" or reading.role not in DOING:
        is_asking = f"{step.at.clause.text[-12:]}?" in step.at.turn.input.casefold()
        return int(chance < LIKELY or reading.role not in confidence.FLAVOUR_ROLES or is_asking), odds
    return 2 if reading.key in ("approach", "dodge") else 3, odds


def _is_separate_deed(step: RankedClause, main: RankedClause, *, is_after: bool) -> bool:
    """Whether a clause is a second deed. Raising a shield and charging is one; disengaging and retreating is two."""
    (reading, evidence, _, chance), clause = step.best, step.at.clause
    if chance < LIKELY or _is_the_same(step, main) or reading.role in (*confidence.FLAVOUR_ROLES, "look", "attempt"):
        return False
    if reading.role not in DOING:
        return clause.kind == "question" and chance > CLEAR
    if is_after:
        return is_clear(step) or (clause.kind in ("deed", "reported", "wish") and bool(reading.plan().offers))
    if reading.key in ("approach", "dodge", "end-turn"):
        return is_clear(step) and bool(evidence.get("named") or re.search(r"\d", clause.text))
    return is_clear(step) and not evidence.get("way") and bool(evidence.get("named") or step.best.likeness > ALIKE)


def _respond(step: RankedClause, steps: list[RankedClause]) -> None:
    """Answer a clause, act on it, or offer what it and the rest of the line may mean."""
    turn, kind, reading = step.at.turn, step.at.clause.kind, step.best.reading
    if kind not in ("question", "comment") and reading.role != "answer" and (reason := _why_words_cannot_act(turn)):
        turn.draft.say(reason)
    elif reading.role not in DOING or confidence.is_a_long_shot(step):
        reply = next(it.reading for it in step.ranked if confidence.is_fit_reply(step, it))
        turn.was_understood = kind not in ("deed", "wish") or (reply is reading and reply.key not in _NO_RESULT)
        guesses = [] if kind == "comment" and step.at.purposes["chatter"] > OFFERED else _guess(step, steps)
        if guesses and confidence.is_an_unknown_deed(step, CLEAR) and not step.at.item_lacked:
            suggest(turn, guesses)
        else:
            suggest(turn, *reply.plan(), guesses=guesses)
    else:
        offers, remark = reading.plan()
        remark = remark or find_risk(step.at, offers[0], is_named=bool(step.best.evidence.get("named")))
        is_settled = len(offers) == 1 and not remark and is_clear(step)
        if is_settled and confidence.may_act(step, offers[0]) and not _why_words_cannot_act(turn):
            turn.take(offers[0])
            turn.was_understood = True
        else:
            remark = remark or "You can try." * (kind == "wish" and step.best.chance > CLEAR)
            suggest(turn, offers, remark, guesses=_guess(step, steps) if offers or not is_clear(step) else [])


def _guess(step: RankedClause, steps: list[RankedClause]) -> list[Offer]:
    """Return the line's likely offers, leaving out any that needs a warning or that the adventure hides."""
    role = step.best.reading.role
    ranked = [it for each in steps if each is step or _importance(each)[0] for it in each.ranked]
    if role in confidence.FLAVOUR_ROLES and confidence.is_an_unknown_deed(step, POSSIBLE):
        ranked = [it for each in steps for it in each.ranked if it.reading.role in DOING and it.likeness > FAINT]
    is_open = role in DOING or (role == "none" and step.at.clause.kind in ("deed", "wish"))
    least = sum(it.odds for it in ranked) * (OFFERED if is_open else confidence.OFFERED_BESIDE_A_REPLY)
    roles = DOING if role in (*DOING, *confidence.FLAVOUR_ROLES) else ("action", "topic")
    likely = sorted((it for it in ranked if it.odds > least and it.reading.role in roles), key=lambda it: -it.odds)
    offers = (offer for plan in (it.reading.plan() for it in likely) if not plan.remark for offer in plan.offers)
    return [it for it in offers if not (it.choice and it.choice.hidden) and not find_risk(step.at, it, is_named=True)]
