"""Running every part of the check over every sentence of a narration."""

from collections.abc import Iterable, Iterator
from itertools import chain

from lanthorn.dm.narration_check.agency import acting_for_the_hero
from lanthorn.dm.narration_check.attacks import wrong_attacks
from lanthorn.dm.narration_check.clock import invented_time
from lanthorn.dm.narration_check.coins import invented_coins
from lanthorn.dm.narration_check.deaths import wrong_deaths
from lanthorn.dm.narration_check.escapes import wrong_escapes
from lanthorn.dm.narration_check.facts import Facts, facts_of
from lanthorn.dm.narration_check.items import unearned_items
from lanthorn.dm.narration_check.numbers import invented_numbers
from lanthorn.dm.narration_check.offence import Offence
from lanthorn.dm.narration_check.reader import Reader, Sentence
from lanthorn.dm.narration_check.rules import unsourced_rules
from lanthorn.dm.narration_check.saves import wrong_saves
from lanthorn.dm.narration_check.spoilers import Secrets
from lanthorn.dm.turn import Turn

_OF_CLAUSES = (wrong_attacks, wrong_deaths, wrong_escapes, wrong_saves, unearned_items, invented_time)
_OF_SENTENCES = (invented_numbers, invented_coins, acting_for_the_hero, unsourced_rules)
# A reason may reach the player in a notice, so this one does not quote the run.
_LIFTED = "it repeats your unrevealed notes word for word: keep the secret, or tell in new words what the hero learns"


class NarrationCheck:
    """Judges narrations against a turn as it stood when the check was made."""

    def __init__(self, facts: Facts, secrets: Secrets) -> None:
        self._facts = facts
        self._secrets = secrets

    def reader(self) -> Reader:
        """Make a reader for one narration that will be judged in pieces, each of them whole sentences."""
        return Reader(self._facts.roster)

    def offences(self, text: str, reader: Reader | None = None) -> list[Offence]:
        """Find every offence, in order. For a piece of a narration, give the reader that read what came before."""
        sentences = (reader or self.reader()).read(text)
        return list(dict.fromkeys(Offence(each.text, reason) for each in sentences for reason in self._reasons(each)))

    def _reasons(self, sentence: Sentence) -> Iterator[str]:
        facts = self._facts
        # The answer to a question out of character tells of nothing as happening.
        events = [] if facts.is_out_of_character else [clause for clause in sentence.clauses if clause.is_real]
        reasons = [reason for check in _OF_SENTENCES for reason in check(sentence, facts)]
        reasons += [reason for clause in events for check in _OF_CLAUSES if (reason := check(clause, facts))]
        if reasons and not facts.sources.has_sentence(sentence.text):
            yield from reasons
        if self._secrets.lifted_from(sentence.text):
            yield _LIFTED


def narration_check_for(
    turn: Turn, *, told: str = "", notes: Iterable[str] = (), public: Iterable[str] = (), given: Iterable[str] = ()
) -> NarrationCheck:
    """Make the check for a turn. Make it again once a tool has run.

    `told` is prose that already stands, such as the turn's last telling. `notes` are the DM's unrevealed notes.
    `public` is what the player has read or written, and is read only once a run of words matches a note. `given` is
    the sheets and the state of play as the prompt had them, which may be repeated as statements of how things stand.
    """
    facts = facts_of(turn, told=told, given=given)
    shown = [turn.input, told, *(line.text for line in turn.draft.lines)]
    return NarrationCheck(facts, Secrets(notes, chain(shown, public, facts.sources.passages())))
