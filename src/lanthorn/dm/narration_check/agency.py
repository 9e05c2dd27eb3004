"""Stopping the DM from speaking or deciding for a hero. The player's own words and choices may be told back to them."""

import re
from collections.abc import Iterator

from lanthorn.dm.narration_check.facts import Facts
from lanthorn.dm.narration_check.reader import Clause, Sentence
from lanthorn.text import content_stems

_SPEAKS = re.compile(
    r"\b(?:say|repl(?:y|ie)|answer|ask|whisper|shout|mutter|call out|cr(?:y|ie)|tell|declare|exclaim|respond"
    r"|add|insist)s?\b"
)
_A_DEAL = r"(?:the|his|her|their|its|\w+'s) (?:\w+ )?(?:offer|bargain|deal|job|terms|quest|contract|task|proposal)"
_DECIDES = re.compile(
    r"\b(?:(?:decide|choose|resolve|agree|promise|vow|opt)s? (?:not )?to (?!yourself)\w"
    rf"|(?:accept|refuse|decline)s? {_A_DEAL}\b|surrenders?\W*$).*"
)
_REPORTS = re.compile(r"\b(?:tells? (?!yourself)\w+|explains?|confess(?:es)?) that\b.*")
_YES_OR_NO = re.compile(
    r"\b(?:yes|yeah|aye|ok|okay|sure|fine|deal|done|alright|all right|very well|will do|no|nope|never|nod|shake|sign"
    r"|take (?:it|the)|i'?m in|count me|let'?s|give up|yield|agree|accept|refuse|decline)\b|n't\b|'ll\b"
)
# A player who writes one of these has left the exact words to the DM.
_LEAVES_THE_WORDS = re.compile(
    r"\b(?:greet|thank|tell|explain|introduc|persuad|convinc|bluff|haggl|bargain|threaten|intimidat|apologi[sz]|describ"
    r"|report|comfort|reassur|calm|taunt|insult|flatter|pray|cast|warn|order|answer|repl[yi]|talk|chat|recount|confess)"
    r"|\b(?:lie|sing|call)\b"
)
_A_PLEDGE = re.compile(r"\b(?:surrender|accept|agree|swear|promise|refuse|yield|deal)\b", re.IGNORECASE)
# A line is the player's if a third of its words are, and one of two words is only an exclamation.
_WORDS_TO_ONE_OF_THEIRS = 3


def acting_for_the_hero(sentence: Sentence, facts: Facts) -> Iterator[str]:
    """Yield a reason for speech and choices that nothing in the player's input stands behind."""
    if not facts.said or facts.is_out_of_character:
        return
    for clause in (each for each in sentence.clauses if each.is_real):
        if sentence.speech and _tags_speech(clause, sentence, facts) and not _is_the_players_line(sentence, facts):
            yield f"the player did not say {sentence.speech.strip()!r}, and only they speak for their character"
        for pattern, licence in ((_DECIDES, _YES_OR_NO), (_REPORTS, _LEAVES_THE_WORDS)):
            if (choice := clause.asserts(pattern)) and _is_a_heros(choice, clause, facts):
                is_theirs = not set(content_stems(facts.said)).isdisjoint(content_stems(choice[0]))
                if not is_theirs and not licence.search(facts.said.casefold().replace("\u2019", "'")):
                    yield f"{choice[0].strip(' .')!r} is for the player to decide"


def _is_a_heros(verb: re.Match[str], clause: Clause, facts: Facts) -> bool:
    if not facts.roster.players:  # Another game's heroes are not on the roster.
        return clause.text[: verb.start()] == "you "
    doers = clause.doer(verb)
    return bool(doers) and doers <= facts.roster.players


def _tags_speech(clause: Clause, sentence: Sentence, facts: Facts) -> bool:
    """Say whether the clause is a `you say` that stands right beside the quotation."""
    verb = clause.asserts(_SPEAKS)
    if not verb or not _is_a_heros(verb, clause, facts):
        return False
    is_before = re.match(r'(?: \w+){0,2}[,:] *"', clause.after(verb))
    is_after = re.search(rf'" *{re.escape(clause.text)}', sentence.told) and verb.start()
    return bool(is_before or is_after)


def _is_the_players_line(sentence: Sentence, facts: Facts) -> bool:
    said, spoken = facts.said.casefold(), content_stems(sentence.speech)
    if _WORDS_TO_ONE_OF_THEIRS * len(set(content_stems(said)).intersection(spoken)) >= len(spoken):
        return True
    if _A_PLEDGE.search(sentence.speech):
        return bool(_YES_OR_NO.search(said))
    is_their_question = "?" in sentence.speech and bool(re.search(r"\bask|\?", said))
    return len(spoken) < _WORDS_TO_ONE_OF_THEIRS or is_their_question or bool(_LEAVES_THE_WORDS.search(said))
