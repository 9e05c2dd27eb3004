"""What the engine automates and what it leaves to a ruling, worked out from the data."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from lanthorn.rules.dnd5e.content.bestiary import stat_block
from lanthorn.rules.dnd5e.content.features import effect_of, feature_effect, plain_id, plain_name
from lanthorn.rules.dnd5e.content.items import item_of
from lanthorn.rules.dnd5e.content.spells import spell_of
from lanthorn.rules.dnd5e.vocabulary.effects import Effect, Power, Steps, walk_steps
from lanthorn.rules.dnd5e.vocabulary.steps import RulingStep
from lanthorn.rules.srd import SRD

CoverageKind = Literal[
    "spell", "class feature", "racial trait", "feat", "magic item", "monster attack", "monster feature"
]
Automation = Literal["automated", "partly", "ruling", "narrative"]
"""How far a rule is automated. A `narrative` one affects no roll, and a `ruling` shows its text and asks."""

_ONLY_WORDS = frozenset(("name", "text", "narrative", "partial", "ability", "uses"))


@dataclass(frozen=True, slots=True)
class CoverageEntry:
    """How far one rule is automated. `left` says what the GM must still handle."""

    kind: CoverageKind
    name: str
    level: int | None
    standing: Automation
    left: str = ""


def coverage() -> Iterator[CoverageEntry]:
    """Every spell, feature, trait, feat and magic item of the SRD, and every line of its stat blocks."""
    for spell in map(spell_of, SRD.spells):
        yield CoverageEntry("spell", spell.name, spell.level, *_step_coverage(spell.every_step, spell.partial))
    first_steps = {(it.class_id, plain_id(it)): it for it in sorted(SRD.features.values(), key=lambda it: -it.level)}
    for feature in sorted(first_steps.values(), key=lambda it: (it.class_id, it.level)):
        name = f"{plain_name(feature)} ({feature.class_id})"
        yield CoverageEntry("class feature", name, feature.level, *_effect_coverage(effect_of(feature)))
    for trait in SRD.traits.values():
        yield CoverageEntry("racial trait", trait.name, None, *_effect_coverage(effect_of(trait)))
    for feat in SRD.feats.values():
        yield CoverageEntry("feat", feat.name, None, *_effect_coverage(feature_effect(feat.id)))
    for item in map(item_of, SRD.magic_items):
        if item.rule.bonus and not item.rule.effect:
            yield CoverageEntry("magic item", item.name, None, "automated")
        else:
            yield CoverageEntry("magic item", item.name, None, *_effect_coverage(item.rule.effect))
    yield from _monster_entries()


def _monster_entries() -> Iterator[CoverageEntry]:
    for block in map(stat_block, SRD.monsters):
        for attack in block.attacks.values():
            rulings = [step.ruling for step in walk_steps(attack.hit) if isinstance(step, RulingStep)]
            standing: Automation = "partly" if rulings else "automated"
            yield CoverageEntry("monster attack", f"{block.name}: {attack.name}", None, standing, " ".join(rulings))
        for effect in block.features.values():
            yield CoverageEntry("monster feature", f"{block.name}: {effect.name}", None, *_effect_coverage(effect))


def _effect_coverage(effect: Effect | None) -> tuple[Automation, str]:
    if effect is None or effect.narrative:
        return "narrative" if effect else "ruling", ""
    powers: list[Power] = [*filter(None, [effect.use]), *effect.powers.values(), *effect.triggers]
    if effect.model_fields_set - _ONLY_WORDS - {"use", "powers", "triggers"} or (effect.uses and not powers):
        return "partly" if effect.partial else "automated", effect.partial
    return _step_coverage(tuple(step for power in powers for step in power.every_step), effect.partial)


def _step_coverage(steps: Steps, partial: str) -> tuple[Automation, str]:
    rulings = [step.ruling for step in steps if isinstance(step, RulingStep)]
    left = partial or " ".join(ruling for ruling in rulings if ruling != "text")
    if len(rulings) == len(steps):
        return "ruling", left
    return "partly" if partial or rulings else "automated", left
