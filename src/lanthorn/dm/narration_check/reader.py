"""Reading narration just well enough to check it: what is speech, where a clause ends, and what is only supposed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lanthorn.dm.narration_check import vocabulary
from lanthorn.dm.narration_check.amounts import in_figures
from lanthorn.dm.narration_check.quotation_marks import LINE_MARKER, Marks, follow_marks
from lanthorn.dm.narration_check.roster import NOBODY, PRONOUNS, Ids, Mention, Roster
from lanthorn.dm.narration_check.vocabulary import DETERMINERS, PAST_VERBS, PREPOSITIONS, tokens_in
from lanthorn.dm.sentences import sentences_in

_CLAUSE_END = re.compile(
    r'([;:,\u2014\u2013()"…]| - |\b(?:and|but|while|as if|as though|as|before|then|yet|when|until|because|or)\b)'
)
_UNREAL_AFTER = frozenset({"as if", "as though", "before", "when", "until", "or"})
_BEFORE_A_SUBJECT = frozenset({"as", "while", "because", "when"})
_MODAL = r"\b(?:will|would|could|can|cannot|may|might|must|should|shall)\b|'ll\b|'d\b"
_IS_MODAL = re.compile(_MODAL)
_HEDGE = re.compile(
    rf"{_MODAL}|n't\b|\b(?:not|never|no|nothing|neither|nor|nobody|without|nearly|almost|all but|tr(?:y|ies|ying)"
    r"|instead of|rather than|risks?|needs?|enough to|about to|wants?|offers?|promises?|threatens?|seems? to)\b"
)
_SUPPOSED = re.compile(
    r"\?\W*$|(?<!as )\bif\b|\b(?:unless|whether|suppose|whenever|(?:each|every|any) time|should you|otherwise|either"
    r"|on an? (?:hit|miss|success|failure|(?:failed|successful) \w+)|in theory)\b"
    r"|^\W*(?:1 (?:more|wrong|false|good|bad|slip)|another|fail|slip|miss|fall|lose|win|stay|run|fight|drink|pay)\b"
    r"(?: [\w']+){0,5},? (?:and|or) (?:you|the|he|she|it|they)\b"
)
_IMAGINED = re.compile(
    r"\b(?:remember|recall|relive|imagine|picture|dream|foresee)s? (?:how|it|the|that|of|yourself)\b"
    r"|\bin (?:the|your|his|her|their|this|that|every) (?:\w+ )?(?:dream|nightmare|vision|memory|mind|tale|story|song|"
    r"ballad|telling|version|play|mural|tapestry|painting|carving|panel|verse|rumou?r)s?\b"
    r"|\b(?:rumou?r has it|the (?:story|tale|song) goes|they say|word is|the plan is|according to"
    r"|as far as|supposedly)\b"
    r"|\b(?:says|reads|runs|writes|is (?:simple|plain|this)|(?:plan|deal|bargain|terms|choices?"
    r"|options?)(?: \w+){0,2}):"
    r"|\b(?:describes?|tells?|explains?|recounts?|sees?|hears?|learns?)\b[^:]*:| or (?:else )?you\b"
)
_RECAP = re.compile(
    r"^\W*(?:previously|last (?:time|session)|when (?:we )?last|(?:the|our|your) (?:story|tale) so far|(?:to )?recap"
    r"|you dream|in (?:the|your) (?:dream|vision|nightmare)|the vision)\b"
)
_OFFERS_CHOICES = re.compile(r"\?\W*$|\b(?:choices?|options?|could|can|might|may)\b.*:\W*$")
_BACK_TO_NOW = re.compile(r"\b(?:now|today|tonight|wakes?|awaken?s?|fades|ends)\b")
_EARLIER = re.compile(
    r"\b(?:yesterday|earlier|ago|last (?:night|time|session|round|turn|week|fight)|so far|since|back (?:at|in|then)"
    r"|that (?:day|night)|this morning|in (?:all|total)|altogether|(?:once|twice) before|had \w+(?:ed|en))\b"
)
_PAST_VERB = re.compile(rf"\b(?:{'|'.join(PAST_VERBS.split())})\b(?<!left)|\b(?:you|he|she|it|they) \w+[^e]ed\b")
_INTRODUCES_WORDS = re.compile(
    r"\b(?:note|letter|page|sign|inscription|message|words|writing|voice|reads?|thought)s?\b"
)
_RULING = re.compile(r"\b(?:ruling|i(?:'ll| will|'d| would)? (?:rule|allow|say)|my call|house rule)\b")
_SUBJECT_OPENERS = DETERMINERS | PRONOUNS | {"you"}
_PARTS = vocabulary.BODY | vocabulary.NATURAL_WEAPONS
_LONGEST_PHRASE = 6


@dataclass(frozen=True, slots=True)
class Clause:
    """A part of a sentence with at most one main verb, in lower case and with its numbers in figures."""

    text: str
    rest: str
    """What follows it in the sentence."""
    is_real: bool
    """Whether it is told as fact, and not supposed, dreamt or recapped."""
    is_past: bool
    """Whether anything in its sentence points to the past."""
    roster: Roster
    carried: Mention | None
    """Its subject, if it has none of its own."""
    latest: Ids
    """Whom a pronoun in it stands for."""

    def asserts(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Find the pattern, unless it is denied or only attempted."""
        found = pattern.search(self.text)
        return found if found and not self.is_hedged(found) else None

    def is_hedged(self, found: re.Match[str]) -> bool:
        """Say whether the words before a match deny it or make it a mere possibility."""
        return bool(_HEDGE.search(self.text, 0, found.start()))

    def subject(self, verb: re.Match[str]) -> Mention | None:
        """Say who or what does a verb in the present tense. All that comes before the verb must be its subject."""
        words, form = _without_lead(tokens_in(self.text[: verb.start()])), verb[0].split()[0]
        if words[-2:] in (["manage", "to"], ["manages", "to"]):
            del words[-2:]
        while words and _is_adverb(words[-1]) and words[-1] not in self.roster.names:
            words.pop()
        if self.is_past and (form.endswith("ing") or form in ("hit", "cut", "put")):
            return None
        doer = self.roster.mention(words, self.latest) if words else self.carried
        return None if doer and doer.is_you and re.search("[^s]s$", form) else doer

    def doer(self, verb: re.Match[str]) -> Ids:
        """Say which creatures may be the subject of a verb."""
        subject = self.subject(verb)
        return subject.ids if subject and subject.kind == "creature" else NOBODY

    def target(self, verb: re.Match[str]) -> Mention | None:
        """Say what a verb is done to. In `cuts him off` and `shoots you a look` that is nobody."""
        words = tokens_in(self.text[verb.end() :])
        for length in range(min(len(words), _LONGEST_PHRASE), 0, -1):
            following = words[length] if length < len(words) else "at"
            is_whole = following in PREPOSITIONS - {"to", "of"} or _is_adverb(following)
            if is_whole and (found := self.roster.mention(words[:length], self.latest)):
                return found
        return None

    def after(self, found: re.Match[str]) -> str:
        """Return all of the sentence that follows a match."""
        return self.text[found.end() :] + self.rest


@dataclass(frozen=True, slots=True)
class Sentence:
    """One sentence. `text` is as it was written, and `told` is the narrator's part, with `"` in place of `speech`."""

    text: str
    told: str
    speech: str
    clauses: tuple[Clause, ...]
    is_dated: bool
    """Whether it says in so many words that it tells of an earlier time."""
    is_a_ruling: bool
    """Whether the narrator has called what they say a ruling, here or before."""
    previous: str
    """The narrator's part of the sentence before."""


class Reader:
    """Reads one narration, in as many pieces as it comes in, and remembers what the earlier pieces left open."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._marks: Marks = ()
        self._latest = NOBODY
        self._previous = ""
        self._is_new_line = True
        self._is_block_quote = self._is_a_choice = self._is_under_a_heading = False
        self._is_a_ruling = self._is_a_recap = False

    def read(self, piece: str) -> Iterator[Sentence]:
        """Yield the sentences of the next piece."""
        for number, line in enumerate(piece.split("\n")):
            self._is_new_line = self._is_new_line or number > 0
            body = self._begin(line) if self._is_new_line and line.strip() else line
            yield from (self._sentence(text.strip()) for text in sentences_in(body))

    def _begin(self, line: str) -> str:
        """Start a paragraph. A recap ends with its paragraph, unless that was only its heading or this is a list."""
        body = LINE_MARKER.sub("", line, count=1)
        marker = line.removesuffix(body).strip()
        self._marks, self._is_new_line, self._is_block_quote = (), False, ">" in marker
        self._is_a_choice = bool(marker) and (self._is_a_choice or bool(_OFFERS_CHOICES.search(self._previous)))
        self._is_a_recap = self._is_a_recap and (self._is_under_a_heading or bool(marker))
        return body

    def _sentence(self, text: str) -> Sentence:
        is_in_italics = self._marks in (("*",), ("_",)) or bool(re.match(r"[*_]\w[^*_]*[*_]?$", text))
        told, speech, self._marks = follow_marks(text, self._marks)
        # Italics that follow a mention of a letter or a voice are its words, and not the narrator's.
        is_quoted = is_in_italics and (self._previous == '"' or _INTRODUCES_WORDS.search(self._previous))
        if self._is_block_quote or is_quoted:
            told, speech = '"', text
        told = in_figures(told).replace("you're", "you are")
        opens_a_recap = bool(_RECAP.search(told))
        self._is_under_a_heading = opens_a_recap and len(told.split()) < _LONGEST_PHRASE
        self._is_a_recap = opens_a_recap or (self._is_a_recap and not _BACK_TO_NOW.search(told))
        self._is_a_ruling = self._is_a_ruling or bool(_RULING.search(told))
        is_dated, previous, self._previous = bool(_EARLIER.search(told)), self._previous, told
        clauses = tuple(self._clauses(told, is_past=is_dated or bool(_PAST_VERB.search(told))))
        return Sentence(text, told, speech, clauses, is_dated, self._is_a_ruling, previous)

    def _clauses(self, told: str, *, is_past: bool) -> Iterator[Clause]:
        is_real = not (self._is_a_recap or self._is_a_choice or _SUPPOSED.search(told) or _IMAGINED.search(told))
        parts, subject, is_unreal, is_first = ["", *_CLAUSE_END.split(told)], None, False, True
        for at in range(1, len(parts), 2):
            text, joint = parts[at].strip(), parts[at - 1]
            if not (words := _without_lead(tokens_in(text))):
                continue
            has_subject = is_first or joint in _BEFORE_A_SUBJECT or self._opens_with_a_subject(words, subject)
            # In `you could drink it and regain 7 hit points`, the second verb is as doubtful as the first.
            is_unreal = joint in _UNREAL_AFTER or (is_unreal and not has_subject and joint != "but")
            rest, carried = parts[at].lstrip().removeprefix(text) + "".join(parts[at + 1 :]), subject
            yield Clause(text, rest, is_real and not is_unreal, is_past, self._roster, carried, self._latest)
            is_unreal = is_unreal or bool(_IS_MODAL.search(text))
            if has_subject:
                subject = self._subject(words)
            self._follow_names(words, subject, has_subject=has_subject)
            is_first = False

    def _opens_with_a_subject(self, words: list[str], subject: Mention | None) -> bool:
        first = words[0]
        if first in _SUBJECT_OPENERS or first in self._roster.names:
            return True
        is_a_verb = first.endswith(("s", "ing", "ed")) or bool(subject and subject.is_you)
        return not (is_a_verb or first in PREPOSITIONS or len(words) == 1)

    def _subject(self, words: list[str]) -> Mention | None:
        for length in range(min(len(words), _LONGEST_PHRASE), 0, -1):
            if words[length : length + 1] != ["'s"] and (found := self._roster.mention(words[:length], self._latest)):
                return found
        return None

    def _follow_names(self, words: list[str], subject: Mention | None, *, has_subject: bool) -> None:
        """Keep whom a pronoun would stand for. Once some other thing has been mentioned, that is nobody for sure."""
        latest = NOBODY if has_subject and subject is None else self._latest
        for word, following in zip(words, [*words[1:], ""], strict=True):
            if word in self._roster.names:
                latest = self._roster.names[word]
            elif (word in DETERMINERS or word == "'s") and following not in _PARTS:
                latest = NOBODY
        is_a_rival = latest and subject and subject.kind == "creature" and not subject.is_you
        self._latest = latest | subject.ids if subject and is_a_rival else latest


def _is_adverb(word: str) -> bool:
    return word in vocabulary.ADVERBS or word.endswith("ly")


def _without_lead(words: list[str]) -> list[str]:
    """Drop the words before the subject, as in `with one stroke you` or `suddenly the wolf`."""
    if words and (words[0] in PREPOSITIONS or words[:2] == ["this", "time"]):
        starts = (at for at, word in enumerate(words[:_LONGEST_PHRASE]) if at > 1 and word in _SUBJECT_OPENERS)
        return words[next((at for at in starts if words[at - 1] not in PREPOSITIONS), 0) :]
    return words[1:] if len(words) > 1 and _is_adverb(words[0]) and words[1] in _SUBJECT_OPENERS else words
