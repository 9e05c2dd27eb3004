"""Resolves a feature's name to the actor's id for it. An SRD one that they lack is illegal, any other invalid."""

from functools import cache

from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.content.features import plain_id
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.srd import SRD


def feature_key(actor: Creature, wanted: str) -> str:
    """The id under which the actor has a power, a feature or an item, given that or its id in the SRD."""
    sheet = actor.sheet
    if wanted in sheet.powers or wanted in sheet.features:
        return wanted
    known = [usable.id for candidates in sheet.triggers.values() for usable in candidates]
    known += [each.item.id for each in sheet.base.gear] + [*sheet.powers, *sheet.features]
    plain = plain_id(SRD.features[wanted]) if wanted in SRD.features else wanted
    # A stat block's name may end in a note, as in "Wing Attack (Costs 2 Actions)".
    noted = (key for key, record in sheet.features.items() if plain_id(record) == wanted)
    if found := plain if plain in known else next(noted, None):
        return found
    refusal = IllegalError if wanted in _every_feature() else InvalidError
    raise refusal(f"{actor.name} has no feature {wanted!r}.")


@cache
def _every_feature() -> frozenset[str]:
    monsters = SRD.monsters.values()
    of_monsters = (each for it in monsters for each in (*it.traits, *it.actions, *it.reactions, *it.legendary_actions))
    records = (*SRD.features.values(), *SRD.traits.values(), *SRD.equipment.values(), *SRD.magic_items.values())
    return frozenset(name for record in (*records, *of_monsters) for name in (record.id, plain_id(record)))
