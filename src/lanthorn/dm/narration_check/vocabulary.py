"""The classes of English words that more than one part of the check needs."""

import re

_TOKEN = re.compile(r"'s\b|[^\W_]+(?:-[^\W_]+)*")


def word_set(words: str) -> frozenset[str]:
    """Make a set from words that are separated by spaces."""
    return frozenset(words.split())


def tokens_in(text: str) -> list[str]:
    """Split lower-case text into words. A possessive `'s` is a word of its own."""
    return _TOKEN.findall(text)


def with_plurals(words: str) -> frozenset[str]:
    """Make a set of nouns and their plurals."""
    return frozenset(form for word in words.split() for form in (word, plural_of(word)))


def plural_of(noun: str) -> str:
    """Return a noun's plural, by the regular rules."""
    for ending, plural in (("lf", "lves"), ("ife", "ives"), ("rf", "rves"), ("ief", "ieves"), ("man", "men")):
        if noun.endswith(ending):
            return noun.removesuffix(ending) + plural
    if re.search(r"[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("s", "x", "ch", "sh")) else f"{noun}s"


PREPOSITIONS = word_set(
    "about above across after against along among around at behind below beneath beside between beyond by for from in "
    "inside into like near of on onto over past through to toward towards under upon with within without"
)
POSSESSIVES = word_set("your his her its their")
DETERMINERS = POSSESSIVES | word_set("the a an")
ADVERBS = word_set("again also just now still too both all already once twice hard deep clean full square soon even")
ARMS = with_plurals(
    "sword longsword shortsword greatsword scimitar rapier sabre saber cutlass blade dagger knife axe handaxe "
    "battleaxe greataxe hatchet mace club greatclub cudgel hammer warhammer maul flail morningstar spear javelin pike "
    "halberd glaive lance trident quarterstaff arrow bolt quarrel dart weapon"
)
NATURAL_WEAPONS = with_plurals(
    "fang teeth jaw claw talon tusk horn beak stinger fist bite blow swing strike thrust slash stroke attack shot "
    "lunge swipe steel"
)
"""These are weapons only when they belong to a creature that is in play."""
BODY = with_plurals(
    "arm forearm shoulder leg thigh calf shin knee ankle hip side flank rib chest belly gut stomach back neck throat "
    "head skull face cheek jaw temple brow flesh heart haunch torso wrist snout"
)
PAST_VERBS = (
    "was were had did took gave got lost paid dealt bit struck fell drew swung left made came went found slew fought "
    "won spent sold bought brought threw ran caught hid stole knew saw told kept sent broke wrote sank tore held stood"
)
