"""The kinds of terrain, and the words that suggest each."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Literal

Terrain = Literal[
    "open", "cave", "forest", "street", "hall", "tavern", "storeroom", "crypt", "ruins", "swamp", "road", "hills",
    "deck",
]  # fmt: skip

_PLACES: Mapping[Terrain, str] = {
    "open": "field meadow plain grassland pasture prairie steppe heath moor desert dune beach shore tundra farm lawn",
    "cave": "cave cavern grotto tunnel mine burrow warren den lair underdark underground sewer shaft",
    "forest": "forest wood woodland grove thicket copse glade clearing jungle orchard garden",
    "street": "street alley alleyway lane square plaza market marketplace town city village courtyard yard dock quay "
    "wharf harbour harbor",
    "hall": "hall temple church chapel shrine cathedral abbey sanctum palace castle fortress tower manor mansion "
    "library gallery chamber ballroom corridor dungeon",
    "tavern": "tavern inn taproom alehouse pub bar kitchen refectory cottage",
    "storeroom": "storeroom store storehouse warehouse cellar basement pantry larder granary barn shed stable mill "
    "workshop shop attic loft hold",
    "crypt": "crypt tomb catacomb mausoleum ossuary barrow vault sepulchre graveyard cemetery churchyard",
    "ruins": "ruin",
    "swamp": "swamp marsh bog fen mire wetland bayou mudflat",
    "road": "road highway track trail path crossroad causeway bridge ford roadside",
    "hills": "hill hillside hilltop mountain cliff crag ridge slope ravine gorge canyon quarry peak pass",
    "deck": "deck ship boat barge galley galleon ferry raft",
}
_THINGS: Mapping[Terrain, str] = {
    "open": "grass sand heather",
    "cave": "stalactite stalagmite ore",
    "forest": "tree trunk undergrowth bramble bracken oak pine",
    "street": "cobble cobblestone cobbled gutter rooftop",
    "hall": "pillar column altar throne dais pew statue",
    "tavern": "ale beer tankard innkeeper barkeep stool table",
    "storeroom": "cask barrel crate sack shelves",
    "crypt": "coffin sarcophagus sarcophagi grave gravestone bone",
    "ruins": "rubble crumbling toppled roofless",
    "swamp": "reed mud peat marshy swampy boggy",
    "road": "milestone signpost hedge ditch wagon",
    "hills": "boulder scree rocky outcrop",
    "deck": "mast rigging sail aboard",
}
_PLACE_WORDS = {word: terrain for terrain, words in _PLACES.items() for word in words.split()}
_THING_WORDS = {word: terrain for terrain, words in _THINGS.items() for word in words.split()}
# In a description these are more often something else: a plain door of wood, a bar of iron.
_ONLY_IN_A_NAME = frozenset(("plain", "mine", "wood", "square", "yard", "bar", "store", "hold", "pass", "shaft"))
_END_OF_A_NAME = re.compile(r"[.,:;!?(\n]| (?:of|in|on|at|by|to|near|under|beneath|below|behind|beside|outside|with) ")


def terrain_of(text: str) -> Terrain | None:
    """Find the kind of terrain that a word, or a place's name followed by its description, suggests.

    The name decides if it can, by its last word for a place: "The Forest Road" is a road, and "a cave in the hills" is
    a cave. Otherwise the description's words vote, and the first to be mentioned wins a tie.
    """
    name = _words(_END_OF_A_NAME.split(text.lower(), maxsplit=1)[0])
    if "ruined" in name:
        return "ruins"
    if name in (["open"], ["open", "ground"]):
        return "open"
    if named := [_PLACE_WORDS[word] for word in name if word in _PLACE_WORDS]:
        return named[-1]
    votes = Counter[Terrain]()
    for word in _words(text.lower()):
        if word in _THING_WORDS:
            votes[_THING_WORDS[word]] += 1
        elif word in _PLACE_WORDS and word not in _ONLY_IN_A_NAME:
            votes[_PLACE_WORDS[word]] += 2
    return votes.most_common(1)[0][0] if votes else None


def _words(text: str) -> list[str]:
    """Split text into words, with the plural of a known word made singular."""
    return [_singular(word) for word in re.findall("[a-z]+", text)]


def _singular(word: str) -> str:
    forms = (word, word.removesuffix("s"), re.sub("(?<=[sc]h)es$", "", word), re.sub("ies$", "y", word))
    return next((form for form in forms if form in _PLACE_WORDS or form in _THING_WORDS), word)
