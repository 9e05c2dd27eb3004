"""Splitting a typed line into what the hero does, what they say, and what the player asks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from lanthorn.campaign.state import State
from lanthorn.campaign.table_talk import Intent
from lanthorn.dm.guided.phrases import known_verbs, phrases, stems_of, verb_stems
from lanthorn.dm.guided.targets import find_person, without_names
from lanthorn.text import content_stems, stem, words_in

Kind = Literal["deed", "wish", "comment", "reported", "speech", "question"]
"""A `deed` is an action, a `wish` only proposes one, a `comment` is a statement, and `reported` is indirect speech."""

_MOST_CLAUSES = 6
_LONGEST_SENTENCE = 400
_MARKED = re.compile(
    r""""(?P<said>[^"]*)"?|(?<!\S)'(?P<quoted>[^"]{1,400}?[.,!?])'|\*([^*]+)\*|[(\[]([^()\[\]]*)[)\]]"""
)
_SENTENCE_END = re.compile(r"(?<=[.!?;:]) | [-\u2013]+ |\u2014")
_JOINT = re.compile(r"(,? (?:and then|then|but|so(?= (?:i|we|he|she)\b)|and)\b,? |, |(?<=\0) )")
_OPENING = re.compile(
    r"^\W*(?:(?:ok|okay|so|well|alright|all right|yeah|yes|yep|nah|um+|uh+|hm+|oh|ah|actually|now|then|and|but|first"
    r"|anyway|also|ugh|oops|sorry(?=[, ]+\w)|go on then|ooc|dm|gm|i guess|i think|i suppose|screw it"
    r"|(?:no|right|fine|cool|next|wait|hang on)(?=[,.!]+ )"
    r"|wait(?= (?:how|wh\w+|is|are|do|does|don't|can|i)\b))\b[ ,.!:]*)*"
)
_SUBJECT = re.compile(
    r"(?:(?:i|we|he|she)(?:'?ll|'?m|'re|'?d|'s)?|my (?:character|fighter|wizard)|let'?s|let me|lemme)\b,? "
)
_HELPER = re.compile(
    r"(?:am|is|are|will|shall|would|just|also|then|now|still|(?!fly|reply|apply)\w+ly|gonna|wanna|gotta|go ahead and"
    r"|(?:like|tr(?:y|ies|ied|ying)|attempts?|wants?|needs?|decides?|begins?|starts?|proceeds?|time) (?:to|and)"
    r"|go and|(?P<travel>(?:going|go|goes) to))\b,? "
)
_WISH = re.compile(
    r"(?:can|could|may|should|shall) (?:i|we) (?!see (?!if)|hear\b|tell (?:if|wh|how)|reach\b|smell\b|afford\b)"
    r"|what [\w ]*?if (?:i|we) |(?:is it|would it be) (?:possible|ok|okay) (?:to|if i) "
    r"|(?:would|will|am) i (?:be )?(?:able|allowed) to |(?:i|we) (?:could|almost|nearly) |(?:i |we )?might "
    r"|(?:maybe|perhaps|imagine if|suppose|any chance) (?:i |we )?(?:should |could |can )?"
    r"|(?:i |i'm )?(?:consider\w*|thinking|wonder\w*|tempted) (?:about |of |to |if i \w+ |whether to )?"
)
_CONDITION = re.compile(
    r"^(?:when|once)\b|\b(?:later|tomorrow|until|unless)\b|(?<!see )(?<!check )(?<!as )\bif (?!poss|i can\b)"
    r"|\bwh(?:o|ich)ever (?:one )?(?:comes|gets|steps|moves)\b"
)
_QUESTION = re.compile(
    r"(?:who|whom|whose|what|where|why|how|which|whats|wheres|whos|hows|(?:remind|tell) me|explain)\b|(?:got )?any"
    r"|when(?:'s| is| are| do| did| w)|(?:is|are|am|was|were|does|did|has|can|could|would|will|should)(?:n'?t)? "
    r"|(?:do|have) (?:i|we|you|they|\w+[^s\W]s)\b"
)
_ONE_QUESTION = re.compile(
    r"^if .*(?:\?$|\b(?:would|will|does|could) (?:i|it|he|she|that|they)\b)"
    r"|, (?:right|correct|yes|yeah|no|\w+n'?t (?:it|i|he|she|they))\?$"
)
_COMMENT = re.compile(
    r"(?!(?:to|see|check|find|look|make|test|work|figure|ask|tell|say)\b)(?:[\w']+ ){0,3}?(?:(?:it|that|there)'(?:s|ll)"
    r"|(?<![\w ])\w+'s|\w+'s (?:an?|for|not|so|too|\w+ing)"
    r"|\w+ould've|\w* (?:would|could|can|is|was|are|were|seems?|sounds?))\b"
)
_HAVING = re.compile(
    r"(?:have|has|had|got) "
    r"(?!to\b|at\b|an? \w+ a(?:t|round) |an? (?:\w+ )?(?:look|go|word|seat|rest|drink|swig|chat)\b)"
)
_ASIDE = re.compile(
    r"\b(?:without|instead of|rather than|before|while|given|forget|(?:screw|skip) the)\b(?: i\b| we\b| s?he\b)?"
    r".*?(?=,| (?:can )?(?:i|we|he|she|and)\b|$)"
)
_NEGATION = re.compile(
    r"\b(?:no|not|never|refuses?|dont|wont|cant|cannot|(?:is|are|does|did)nt|\w+n't)\b"
    r".*?(?=[,.]| (?:but|so|then|and i)\b|$)"
)
_TELLING = re.compile(r"\b(?:ask|tell|told|say|said)\w* (?!.* so i)")
_PUT_OFF = re.compile(r"^.*?\b(?:never|haven'?t|forgot to) ([^.,]*)[.,] (?:let'?s |i'?ll )?do(?:ing)? (?:that|it)\b.*")
_YOU = re.compile(r"(?<!can )(?<!if )\b(?:you|your|yours|u|ya|ye|ma'am|madam|sir)\b(?! know\W*$)")
_DETERMINERS = frozenset(words_in("a an the my his her their our your that this some any of s"))
_AFTER_A_VERB = _DETERMINERS.union(words_in("him them it at to for through over off into on out up down back toward"))
LIGHT_VERBS = verb_stems("take took have make give do try get put use")
"""Verbs that say little by themselves."""


@dataclass(frozen=True)
class InputClause:
    """One thing that a line does, says or asks. Its `text` is in lower case, with no lead-in and no subject."""

    kind: Kind
    text: str
    line: str
    """The text of all the line's clauses."""
    person_id: str | None
    """Whoever is here that the clause names, or else the line does."""
    denied: frozenset[str]
    """The stems of whatever follows a "not" anywhere in the line."""

    @property
    def is_whole(self) -> bool:
        """Whether it is its line's only clause."""
        return self.text == self.line

    @cached_property
    def stems(self) -> list[str]:
        """The stems of the words that carry meaning."""
        return content_stems(self.text)

    @cached_property
    def verbs(self) -> list[str]:
        """The stems of its verbs, the main one first. "The light" has none, but "take a look" has `look`."""
        stems, known, found = [stem(word) for word in words_in(self.text)], known_verbs(), list[str]()
        for index, word in enumerate(stems):
            is_noun = index and stems[index - 1] in _DETERMINERS and stems[max(0, index - 2)] not in LIGHT_VERBS
            following = stems[index + 1 : index + 3 + (word in LIGHT_VERBS)]
            phrasal = next((it for after in following if (it := f"{word}-{after}") in known), None)
            is_first = index == 0 and not re.match(r"\w+,", self.text)
            is_verb = phrasal or is_first or (word in known and word not in _AFTER_A_VERB)
            found += [phrasal or word] if is_verb and not is_noun and word not in _DETERMINERS else []
        # After "the", as in "the tall one attacks", no verb is surely the hero's.
        return [""] * (stems[:1] == ["the"]) + sorted(found, key=lambda verb: verb in LIGHT_VERBS)

    @cached_property
    def things(self) -> frozenset[str]:
        """The stems of what it is done to or with."""
        known = (verb.split("-") for verb in self.verbs if verb in known_verbs())
        return frozenset(self.stems).difference(["back"], LIGHT_VERBS, *known)

    @cached_property
    def gist(self) -> str:
        """Its text, less any "ask her about" that would make every such line look alike."""
        return re.sub(r"^ask\w* (?:them |her |him |the \w+ )?(?:about |if |whether )?(?=\w)", "", self.text)

    @cached_property
    def subject(self) -> str:
        """`me` if it speaks of the player, `them` if of someone else, and otherwise `it`."""
        words = set(words_in(self.text))
        is_of_others = words & {"he", "she", "they", "him", "her", "them", "their"}
        return "me" if words & {"i", "me", "my", "we"} else "them" if is_of_others else "it"

    def has_verb(self, *keys: str) -> bool:
        """Say whether it has one of the verbs that `phrases.yaml` lists under some keys."""
        return any(not verb_stems(phrases()[key].verbs).isdisjoint(self.verbs) for key in keys)


def parse_line(line: str, intent: Intent, state: State, hero_name: str = "") -> list[InputClause]:
    """Give the clauses of a line, in order. What the player says that they will not do is left out."""
    text = " ".join(re.sub("[\u2018\u2019]", "'", re.sub("[\u201c\u201d]", '"', line)).casefold().split())
    text = re.sub(r"hit points?\b", "hp", text.replace(", like,", "").replace("you know what,", ""))
    text = _PUT_OFF.sub(r"might \1", text)  # "I never levelled. Let's do that" proposes what it denies.
    for name in (hero_name.casefold(), *words_in(hero_name)[:1]) if hero_name else ():
        text = re.sub(rf"(?:^|(?<=[*\".!,] )|(?<=\*)){re.escape(name)}\b(?!')", "he", text)
    parts = [
        part
        for kind, marked in _split_at_marks(text, intent)
        for sentence in _SENTENCE_END.split(marked)
        for part in _split(_OPENING.sub("", sentence[:_LONGEST_SENTENCE]).strip(), kind or _kind_of(sentence, state))
    ]
    # Beside other words, a bare "I ask her" only says who is speaking.
    parts = [(kind, part) for kind, part in parts if kind != "reported" or content_stems(part)[1:]] or parts
    people = state.people_here
    whole = without_names(". ".join(part for _, part in parts[-_MOST_CLAUSES:]), people)
    denied = stems_of(" ".join(_NEGATION.findall(text)))
    return [
        InputClause(kind, without_names(part, people), whole, find_person(f"{part}. {text}", people), denied)
        for kind, part in parts[-_MOST_CLAUSES:]
    ]


def _split_at_marks(text: str, intent: Intent) -> Iterator[tuple[Kind | None, str]]:
    """Cut the text at its quotes, asterisks and brackets. After an *action*, words with no quotes are speech."""
    if intent != "do":
        yield "speech" if intent == "say" else "question", re.sub(r'\*[^*]*\*(?=.*\w)|["*]', " ", text)
        return
    plain: Kind | None = "speech" if re.match(r'\*[^*"]+\*[^"]+$', text) else None
    end = 0
    for marked in _MARKED.finditer(text):
        yield plain, text[end : marked.start()]
        yield "speech" if marked.lastgroup else None, marked[marked.lastindex or 0]
        end = marked.end()
    yield plain, text[end:]


def _kind_of(sentence: str, state: State) -> Kind:
    """Words with no quotes are speech if someone is here, and they are for a "you" or hail that person by name."""
    parts = {part.strip(" .!?") for part in sentence.split(",")} if "," in sentence else set()
    hails = any(parts.intersection(words_in(person.name)) for person in state.people_here.values())
    has_listener = state.people_here or state.game.table.encounter
    return "speech" if hails or (has_listener and _YOU.search(sentence)) else "deed"


def _split(sentence: str, kind: Kind) -> Iterator[tuple[Kind, str]]:
    """Cut a sentence wherever a new subject, verb or question begins. Speech is cut only before a question."""
    if kind == "deed" and _ONE_QUESTION.search(sentence):
        yield "question", sentence.strip(" ?")
        return
    if kind == "deed" and not _QUESTION.match(sentence):
        sentence = _drop_negations(sentence)
    first, *rest = _JOINT.split(sentence)
    pieces = [first]
    for joint, piece in zip(rest[::2], rest[1::2], strict=True):
        is_new = "then" in joint or "\0" in pieces[-1] + piece or _SUBJECT.match(piece) or _starts_with_verb(piece)
        is_new = is_new and not re.search(r"\b(?:go|come)$", pieces[-1])  # To "go and look" is one deed.
        if _QUESTION.match(piece) or (is_new and kind == "deed" and not _QUESTION.match(pieces[-1])):
            pieces.append(piece)
        else:
            pieces[-1] += joint + piece
    is_proposed = False
    for piece in (it for it in pieces if "\0" not in it or _starts_with_verb(it)):
        own_kind, text = _classify(_OPENING.sub("", piece.replace("\0", "")), kind)
        is_proposed |= own_kind == "wish" or (own_kind != "reported" and bool(_CONDITION.search(text)))
        if content_stems(text := text.strip(" .,!?;:*")) or (text and own_kind in ("question", "speech")):
            yield "wish" if own_kind == "deed" and is_proposed else own_kind, text


def _drop_negations(sentence: str) -> str:
    """Put a null character for each "not" with what it denies, except in what is asked or told."""
    kept = _ASIDE.sub("", sentence).strip(" ,")
    return _NEGATION.sub(lambda it: it[0] if _TELLING.search(kept, 0, it.start()) else "\0", kept)


def _classify(text: str, kind: Kind) -> tuple[Kind, str]:
    if kind == "speech":
        return kind, text
    if wish := _WISH.match(text):
        kind, text = "wish", text[wish.end() :]
    elif kind == "question" or _QUESTION.match(text) or (text.endswith("?") and not _SUBJECT.match(text)):
        return "question", text
    elif _COMMENT.match(text) and not _SUBJECT.match(text):
        return "comment", text
    text = _without_lead_in(text)
    if kind == "deed" and _HAVING.match(text):
        return "comment", text
    is_told = stem(text.partition(" ")[0]) in verb_stems(phrases()["talk"].verbs)
    return "reported" if is_told else "wish" if text.endswith("?") else kind, text


def _without_lead_in(text: str) -> str:
    text = text[subject.end() :] if (subject := _SUBJECT.match(text)) else text
    while (helper := _HELPER.match(text)) and not (helper["travel"] and not _starts_with_verb(text[helper.end() :])):
        text = text[helper.end() :]
    return text


def _starts_with_verb(text: str) -> bool:
    """A word that is followed by "the" or "over" is taken for a verb, whether it is a known one or not."""
    first, second, *_ = *words_in(_without_lead_in(text)), "", ""
    is_other = first in _AFTER_A_VERB - {"back"} or first in ("one", "two", "three") or first.isdigit()
    return not is_other and (stem(first) in known_verbs() or stem(first) in LIGHT_VERBS or second in _AFTER_A_VERB)
