"""Class features, racial traits, feats and backgrounds."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TypeVar

from lanthorn.errors import InvalidError
from lanthorn.rules.dnd5e.content.files import load_entries
from lanthorn.rules.dnd5e.vocabulary.effects import Effect
from lanthorn.rules.dnd5e.vocabulary.records import Background, FeatRule, Homebrew
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.prose import kebab
from lanthorn.rules.srd.records import Feature, Record, Trait

R = TypeVar("R")


def require_record(records: Mapping[str, R], record_id: str, kind: str) -> R:
    """Return an SRD record by id, or raise `InvalidError`."""
    if record_id not in records:
        raise InvalidError(f"The SRD has no {kind} {record_id!r}.")
    return records[record_id]


def plain_name(record: Record) -> str:
    """What players call it: "Dueling" for "Fighting Style: Dueling", "Action Surge" for "Action Surge (1 use)"."""
    return record.name if isinstance(record, Trait) else _plain(record.name)[1]


def plain_id(record: Record) -> str:
    """Return the id of a feature's plain name, which stays the same as the feature improves with level."""
    return record.id if isinstance(record, Trait) else _plain(record.name)[0]


def effect_of(record: Record) -> Effect | None:
    """What a feature or trait does, if that is written down. `monk/evasion` would come before `evasion`."""
    own = f"{record.class_id}/{plain_id(record)}" if isinstance(record, Feature) else ""
    return feature_effect(own if own in load_entries("features") else plain_id(record))


@cache
def feature_effect(key: str) -> Effect | None:
    """Return the effect written under exactly that key in the features' YAML, if any."""
    entry = load_entries("features").get(key)
    return None if entry is None else Effect.model_validate(entry)


def feat_of(feat_id: str, homebrew: Homebrew | None) -> FeatRule:
    """A character's own feat, or else the SRD's."""
    if homebrew and feat_id in homebrew.feats:
        return homebrew.feats[feat_id]
    feat = require_record(SRD.feats, feat_id, "feat")
    return FeatRule(name=feat.name, text=feat.text, minimum_scores=feat.minimum_scores, effect=feature_effect(feat_id))


def background_of(background_id: str, homebrew: Homebrew | None) -> Background:
    """A character's own background, or else the SRD's."""
    if homebrew and background_id in homebrew.backgrounds:
        return homebrew.backgrounds[background_id]
    return Background.model_validate(require_record(load_entries("backgrounds"), background_id, "background"))


@lru_cache(maxsize=4096)
def _plain(printed: str) -> tuple[str, str]:
    name = printed.partition(" (")[0]
    name = "Spellcasting" if name.startswith("Spellcasting") else name.rpartition(": ")[2]
    return kebab(name), name
