"""Short digests of records for prompts: the key numbers, then the SRD's own most operative sentences."""

import re
from fractions import Fraction
from functools import lru_cache

from lanthorn.rules.srd.examples import mark_examples
from lanthorn.rules.srd.records import Feature, Monster, MonsterAttack, Record, Spell

DIGEST_LENGTH = 300

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bft\.)(?<!\blb\.)\s+(?=[A-Z])")
_SIGNS_OF_A_RULE = [
    (4, re.compile(r"\b\d*d\d+\b|\+\d|\bDC\b")),
    (3, re.compile(r"saving throw|spell attack|advantage|resistance|immune|hit points?\b", re.IGNORECASE)),
    (2, re.compile(r"\bdamage\b|bonus action|reaction|\bAC\b|\bonce\b|\bspeed\b|up to \w+ creatures", re.IGNORECASE)),
    (2, re.compile(r"equal to or less than half|no more than half|times your \w+ level")),
    (1, re.compile(r"\d|\byou (?:can|gain|have)\b|\bmust\b|can't|\brest\b", re.IGNORECASE)),
]
_ASIDE = re.compile(r"spell slot of \w+ level or higher|increases? .* (?:when you reach|as you gain)")


def digest(record: Record) -> str:
    """Summarise a record in `DIGEST_LENGTH` characters at most. The cache is by content, so it is never stale.

    >>> digest(SRD.spells["fireball"]).partition(":")[0]
    'Fireball (level 3 evocation, 1 action, 150 feet)'
    """
    if isinstance(record, Monster):
        return _clip(f"{record.name} ({_monster_facts(record)}): {_monster_abilities(record)}", DIGEST_LENGTH)
    facts = _facts(record)
    return condense(f"{record.name} ({facts})" if facts else record.name, record.text)


@lru_cache(maxsize=4096)
def condense(heading: str, text: str, length: int = DIGEST_LENGTH) -> str:
    """The heading, then as many of the text's most operative sentences as fit, in their own order.

    The text's examples are left out, so a text that is all example gives the heading alone.
    """
    room, marked = length - len(heading) - len(": "), _sentences(text) or mark_examples([" ".join(text.split())])
    if not (sentences := [sentence for sentence, is_example in marked if not is_example]):
        return _clip(heading, length)
    best, *others = sorted(range(len(sentences)), key=lambda place: -_weight(sentences[place], place))
    kept = {best: _clip(sentences[best], room)}
    for place in others:
        if sum(len(sentence) + 1 for sentence in kept.values()) + len(sentences[place]) <= room:
            kept[place] = sentences[place]
    return _clip(f"{heading}: {' '.join(kept[place] for place in sorted(kept))}", length)


def _sentences(text: str) -> list[tuple[str, bool]]:
    """Give each sentence with whether it is part of an example.

    Headings, tables and a spell's opening lines have no full stop, so they drop out.
    """
    paragraphs = (line.replace("*", "").strip("- ") for line in text.splitlines())
    prose = (_SENTENCE_END.split(paragraph) for paragraph in paragraphs if paragraph.endswith((".", '."', ".)")))
    return [marked for each in prose for marked in mark_examples([it for it in each if not _is_run_in_heading(it)])]


def _is_run_in_heading(sentence: str) -> bool:
    words = sentence.split()
    is_in_title_case = ":" not in sentence and all(word[0].isupper() or len(word) <= 3 for word in words)
    is_short = len(words) <= 4 and not re.search(r"[\d:]", sentence)
    return (is_short or is_in_title_case) and words[-1].istitle()


def _weight(sentence: str, place: int) -> float:
    """Score how well a sentence states the rule. Earlier is better, since exceptions come after a rule."""
    if _ASIDE.search(sentence):
        return -place - 10
    return sum(weight for weight, sign in _SIGNS_OF_A_RULE if sign.search(sentence)) - 0.6 * place


def _clip(text: str, length: int) -> str:
    return text if len(text) <= length else text[: max(length - 1, 0)].rsplit(" ", 1)[0].rstrip(",;") + "…"


def _facts(record: Record) -> str:
    if isinstance(record, Feature):
        return f"{record.class_id} {record.level}"
    return _spell_facts(record) if isinstance(record, Spell) else ""


def _spell_facts(spell: Spell) -> str:
    facts = [
        f"level {spell.level} {spell.school}" if spell.level else f"{spell.school} cantrip",
        "ritual" if spell.ritual else "",
        spell.casting_time,
        spell.range,
        "concentration" if spell.concentration else "",
        "" if spell.duration == "Instantaneous" else spell.duration,
    ]
    return ", ".join(filter(None, facts)).lower()


def _monster_facts(monster: Monster) -> str:
    speeds = ", ".join(f"{mode} {feet}" for mode, feet in monster.speeds.items() if feet)
    vitals = f"CR {Fraction(monster.challenge_rating)}, AC {monster.armor_class}, {monster.hit_points} HP"
    return ", ".join(filter(None, (f"{monster.size} {monster.type}", vitals, speeds)))


def _monster_abilities(monster: Monster) -> str:
    actions = [action.name + (_attack_facts(action.attack) if action.attack else "") for action in monster.actions]
    return "; ".join(actions + [trait.name for trait in monster.traits])


def _attack_facts(attack: MonsterAttack) -> str:
    damage = " plus ".join(f"{roll.dice} {roll.type}" for roll in attack.damage)
    return f" {attack.bonus:+} to hit, {damage}" if damage else f" {attack.bonus:+} to hit"
