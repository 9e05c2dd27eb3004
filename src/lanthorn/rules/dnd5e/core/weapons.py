"""Which attacks a creature has, how it holds them, and how far they reach."""

from functools import cache, lru_cache

from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.sheets import Attack, total
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.moves import Strike
from lanthorn.rules.dnd5e.vocabulary.formulas import average
from lanthorn.rules.dnd5e.vocabulary.terms import Tags
from lanthorn.rules.srd import SRD


def attack_of(actor: Creature, attack_id: str) -> Attack:
    """Return one of the actor's attacks by id. A magic weapon is also found by the id of its base weapon."""
    attacks = actor.sheet.attacks
    attack = attacks.get(attack_id) or next((it for it in attacks.values() if it.id.endswith(f":{attack_id}")), None)
    if attack:
        return attack
    refusal = IllegalError if attack_id in _every_attack() else InvalidError
    raise refusal(f"{actor.name} has no attack {attack_id!r}, only: {', '.join(attacks) or 'none'}.")


@lru_cache(maxsize=4096)
def attack_tags(attack: Attack, *, is_ranged: bool, two_handed: bool = False, off_hand: bool = False) -> Tags:
    """The tags of an attack that is made this way."""
    tags = {"attack", "ranged" if is_ranged else "melee", *attack.tags}
    if off_hand:
        tags.add("off-hand")
    elif "melee-weapon" in tags:
        tags.add("both-hands" if two_handed or "two-handed" in tags else "one-handed")
    return frozenset(tags)


def longest_range(attack: Attack) -> int:
    """How far away a target may be."""
    return max(attack.reach or 0, attack.range.long if attack.range else 0)


@lru_cache(maxsize=4096)
def average_damage(attack: Attack) -> float:
    """What a hit deals on average, before any defense."""
    bonus = total((*filter(None, [attack.ability]), *attack.magic)) if attack.damage else 0
    return sum(average(part.dice) for part in attack.damage) + bonus


def can_wield(actor: Creature, attack: Attack) -> bool:
    """Whether it has the hands for the weapon, and has not thrown it or used it up."""
    sheet = actor.sheet
    pool = attack.missile or (attack.id if attack.id in sheet.pools else None)
    return not ("two-handed" in attack.tags and "shield" in sheet.circumstances) and (not pool or actor.left(pool) > 0)


def melee_attacks(actor: Creature) -> list[Attack]:
    """Return the melee attacks that the actor can wield and that have an effect."""
    usable = (it for it in actor.sheet.attacks.values() if it.reach is not None and (it.damage or it.hit))
    return [attack for attack in usable if can_wield(actor, attack)]


def check_hands(actor: Creature, attack: Attack, strike: Strike) -> None:
    """Refuse a grip that the weapon or a shield rules out."""
    needs_both = "two-handed" in attack.tags
    if strike.two_handed and not (attack.two_handed_damage or needs_both):
        raise IllegalError(f"The {attack.name.lower()} is not a versatile weapon.")
    if "shield" in actor.sheet.circumstances and (needs_both or strike.two_handed or strike.off_hand):
        raise IllegalError(f"{actor.name} has a shield in the other hand.")


def check_off_hand(table: EngineState, actor: Creature, attack: Attack) -> None:
    """Refuse an off-hand attack without two light melee weapons. Outside a fight it is enough to own both."""
    known = actor.sheet.attacks
    main_hand = table.encounter.turn.attacks if table.encounter else known
    others = (known[made] for made in main_hand if made in known and (made != attack.id or attack.copies > 1))
    if not _is_light_melee(attack) or not any(map(_is_light_melee, others)):
        raise IllegalError("An off-hand attack needs a light melee weapon, after an attack with another this turn.")


def _is_light_melee(weapon: Attack) -> bool:
    return "light" in weapon.tags and weapon.reach is not None


@cache
def _every_attack() -> frozenset[str]:
    of_monsters = (action.id for monster in SRD.monsters.values() for action in monster.actions)
    return frozenset((*SRD.equipment, *SRD.magic_items, *of_monsters))
