"""Derives the base statistics of a monster, and of anyone who has taken a monster's form."""

from dataclasses import replace

from lanthorn.rules.dnd5e.content.bestiary import proficiency_at, stat_block
from lanthorn.rules.dnd5e.sheets.base_stats import BaseStats, SourcedEffect
from lanthorn.rules.dnd5e.state.builds import MonsterBuild
from lanthorn.rules.dnd5e.vocabulary.effects import Effect
from lanthorn.rules.dnd5e.vocabulary.records import StatBlock
from lanthorn.rules.dnd5e.vocabulary.traits import Grants
from lanthorn.rules.number_parts import Part
from lanthorn.rules.srd.records import Record
from lanthorn.rules.terms import ABILITIES, Ability

_MIND: tuple[Ability, ...] = ("int", "wis", "cha")


def monster_base_stats(build: MonsterBuild) -> BaseStats:
    """Return a monster's base statistics, as its stat block prints them."""
    block = build.block or stat_block(build.monster_id)
    features = [SourcedEffect(key, effect.name or key, effect, effect.text) for key, effect in block.features.items()]
    return BaseStats(
        description=block.name,
        level=0,
        proficiency=proficiency_at(block.challenge_rating),
        size=block.size,
        type=block.type,
        scores={ability: (Part(block.scores.get(ability, 10), "stat block"),) for ability in ABILITIES},
        features={each.id: Record(id=each.id, name=each.name, text=each.text) for each in features},
        borne=(_nature(block), *features),
        overrides=build.overrides,
        printed={
            "armor_class": block.armor_class,
            "max_hp": block.hit_points,
            **{f"save:{ability}": bonus for ability, bonus in block.saves.items()},
            **{f"skill:{skill}": bonus for skill, bonus in block.skills.items()},
        },
        challenge_rating=block.challenge_rating,
        xp=block.xp,
        attacks=block.attacks,
        multiattack=block.multiattack,
        legendary_actions=block.legendary_actions,
    )


def assume_form(own: BaseStats, form: BaseStats, *, keeps_mind: bool) -> BaseStats:
    """Put a creature in another's body. `keeps_mind` keeps its training and features, but no gear or senses."""
    description = f"{own.description} ({form.description})"
    form = replace(form, level=own.level, xp=own.xp, legendary_actions=0, description=description)
    if not keeps_mind:
        return form
    kept = [_without_a_body(each) for each in own.borne if not each.item]
    return replace(
        form,
        proficiency=own.proficiency,
        scores={**form.scores, **{ability: own.scores[ability] for ability in _MIND}},
        features={**own.features, **form.features},
        borne=(*kept, *form.borne),
        hit_die=own.hit_die,
        slots=own.slots,
        known=own.known,
        prepared=own.prepared,
        always_prepared=own.always_prepared,
        homebrew=own.homebrew,
    )


def _without_a_body(borne: SourcedEffect) -> SourcedEffect:
    if (grants := borne.effect.grants) is None:
        return borne
    grants = grants.model_copy(update={"speeds": {}, "senses": {}})
    return replace(borne, effect=borne.effect.model_copy(update={"grants": grants}))


def _nature(block: StatBlock) -> SourcedEffect:
    defenses = {name: getattr(block, name) for name in ("resistances", "vulnerabilities", "immunities")}
    grants = Grants(senses=block.senses, speeds=block.speeds)
    effect = Effect(grants=grants, condition_immunities=block.condition_immunities, **defenses)
    return SourcedEffect("nature", "stat block", effect)
