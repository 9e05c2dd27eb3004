"""Every SRD monster, held against its own text and then made to use all that it has."""

import json
import re
from contextlib import suppress

import pytest

from lanthorn.errors import RefusedError
from lanthorn.rules.dice import SeededDice
from lanthorn.rules.dnd5e import tactics
from lanthorn.rules.dnd5e.content.bestiary import stat_block
from lanthorn.rules.dnd5e.content.bestiary.entries import entry_key
from lanthorn.rules.dnd5e.content.bestiary.entry_numbers import figures_in, fill_blanks
from lanthorn.rules.dnd5e.content.files import load_entries
from lanthorn.rules.dnd5e.legal_moves import is_legal
from lanthorn.rules.dnd5e.referee import resolve_now
from lanthorn.rules.dnd5e.state.builds import CharacterBuild, Overrides
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.moves import EndTurn, Hurt, Strike, Use, Walk
from lanthorn.rules.dnd5e.vocabulary.effects import Effect
from lanthorn.rules.dnd5e.vocabulary.records import StatBlock
from lanthorn.rules.srd import SRD
from tests.rules.dnd5e.engine_states import fight, monster, under

pytestmark = pytest.mark.unit

MONSTERS = list(SRD.monsters.values())

LEFT_TO_THE_GAME_MASTER = {
    "animate-chains", "animate-trees", "change-shape", "children-of-the-night", "create-specter",
    "ethereal-stride", "etherealness", "illusory-appearance", "nightmare-haunting", "unicorn/teleport",
    "vampire-bat/unarmed-strike", "vampire-mist/unarmed-strike", "vampire-mist/bite",
}  # fmt: skip
# Each of these says in `partial` what it leaves out, and some of its numbers belong to that part.
NUMBERS_LEFT_OUT = {"flesh-golem/berserk", "fling", "whirlwind", "wall-of-ice"}
# These wait on a fallen foe, a spell or an ordinary grapple, and have scenarios instead.
NEVER_READY = {"rampage", "consume-life", "shillelagh-staff", "shillelagh-club", "shambling-mound/engulf"}


def is_among(listed, kind, entry):
    return not listed.isdisjoint((entry_key(entry.name), f"{kind.id}/{entry_key(entry.name)}"))


def entries_of(kind):
    every = (*kind.traits, *kind.actions, *kind.reactions, *kind.legendary_actions)
    return [entry for entry in every if entry.id != "multiattack"]


def written(*rules):
    """Rules as JSON, without the texts that they were read from."""
    return json.dumps([rule.model_dump(mode="json", exclude={"text"}) for rule in rules if rule])


def rules_of(block, entry):
    if getattr(entry, "attack", None):
        variants = (attack for attack in block.attacks.values() if attack.text == entry.text)
        return [*variants, block.features.get(f"{entry.id}-rider")]
    return [block.features[entry.id]]


def test_every_stat_block_survives_json():
    blocks = [stat_block(kind.id) for kind in MONSTERS]

    assert len(blocks) == 334
    assert [StatBlock.model_validate_json(block.model_dump_json()) for block in blocks] == blocks


def test_every_trait_does_something_or_says_why_not():
    silent = {
        f"{kind.id}/{key}"
        for kind in MONSTERS
        for key, effect in stat_block(kind.id).features.items()
        if effect == Effect(name=effect.name, text=effect.text, uses=effect.uses)
    }

    assert silent == set()


def test_only_the_listed_actions_have_no_steps():
    for kind in MONSTERS:
        for effect in stat_block(kind.id).features.values():
            is_unwritten = bool(effect.use) and not effect.use.every_step
            assert is_unwritten == is_among(LEFT_TO_THE_GAME_MASTER, kind, effect), (kind.id, effect.name)


def test_no_rider_is_a_bare_ruling():
    hits = {f"{kind.id}/{key}": attack.hit for kind in MONSTERS for key, attack in stat_block(kind.id).attacks.items()}

    assert [key for key, hit in hits.items() if hit and hit[0].key == "ruling"] == []


def test_every_dc_and_damage_roll_in_a_text_is_in_its_rule():
    missing = set()
    for kind in MONSTERS:
        block = stat_block(kind.id)
        for entry in entries_of(kind):
            rules = rules_of(block, entry)
            is_bare = isinstance(rules[0], Effect) and not re.search(r'"(steps|casting)"', written(*rules))
            if is_bare or is_among(NUMBERS_LEFT_OUT, kind, entry):
                continue
            wanted = [rf'"dc": {dc}\b' for dc in re.findall(r"DC (\d+)", entry.text)]
            wanted += [re.escape(dice.replace(" ", "")) for dice in re.findall(r"\((\d+d\d+[ +\d-]*)\)", entry.text)]
            missing |= {(kind.id, entry.id, each) for each in wanted if not re.search(each, written(*rules))}

    # These are worked out: from the slot, the number of wounds, and a second die on top of the first.
    assert missing == {
        ("horned-devil", "tail", "3d6"),
        ("priest", "divine-eminence", "3d6"),
        ("duergar", "war-pick", re.escape("2d8+2")),
        ("duergar", "javelin", re.escape("2d6+2")),
    }


def test_every_limit_on_use_is_a_pool():
    for kind in MONSTERS:
        block = stat_block(kind.id)
        for action in (each for each in kind.actions if each.usage):
            assert (block.attacks.get(action.id) or block.features[action.id]).uses, (kind.id, action.id)


def test_spell_lists_match_their_text():
    for kind in MONSTERS:
        for effect in (each for each in stat_block(kind.id).features.values() if each.casting):
            assert list(effect.casting.slots) == [int(count) for count in re.findall(r"\((\d) slot", effect.text)]
            for granted in effect.grants.spells:
                before, name, _ = effect.text.lower().rpartition(SRD.spells[granted.spell].name.lower())
                assert name, (kind.id, granted.spell)
                if limits := re.findall(r"at will:|\d/day", before):
                    assert str(granted.uses)[0] == limits[-1][0], (kind.id, granted.spell)


def test_every_written_rule_names_an_entry():
    known = {
        key
        for kind in MONSTERS
        for name in (*(entry_key(entry.name) for entry in entries_of(kind)), "multiattack")
        for key in (name, f"{kind.id}/{name}")
    }
    keys = {
        key
        for rules in load_entries("monsters").values()
        for listed, rule in rules.items()
        for key in listed.split(", ")
        if "reads" not in rule
    }

    assert {key for key in keys - known if not key.endswith("-breath")} == set()


def test_figures_are_numbered_in_the_order_of_the_text():
    figures = figures_in("It is held (escape DC 12). A DC 15 Wisdom save, or 7 (2d6) cold damage and 5 (1d4 + 3) more.")

    assert fill_blanks(["$escape", "$dc", "$save", "$type", "$dice then $dice2"], figures) == [
        12, 15, "wis", "cold", "2d6 then 1d4+3",
    ]  # fmt: skip


def test_a_blank_with_no_figure_is_an_error():
    with pytest.raises(KeyError, match="dc"):
        fill_blanks({"dc": "$dc"}, figures_in("It growls."))


def victim():
    numbers = {
        "max_hp": 2000,
        "armor_class": 1,
        **{f"save:{each}": -20 for each in ("str", "dex", "con", "wis", "cha")},
    }
    build = CharacterBuild.freehand("fighter", race_id="lightfoot-halfling", overrides=Overrides(numbers=numbers))
    return Creature.fresh("victim", "Victim", build)


def moves_of(sheet):
    yield from ((key, Strike("it", key, "victim")) for key in sheet.attacks)
    for key, usable in sheet.powers.items():
        power = usable.power
        targets = ("victim",) if power.range is not None and not power.area and not power.point else ()
        targets = () if power.whose == "ally" else targets
        at = (2, 1) if power.point else (0, 0) if power.area else None
        for form in (power.options or [None]) if usable.borne else ():
            yield key, Use("it", key, targets, at, form)


def openings(kind, play):
    """Tables on which a move might be possible: as it stands, after a charge, and a round after each other move."""
    start = fight((monster(kind.id, "It"), (1, 0)), (victim(), (0, 0)))
    yield from (start, play(start, EndTurn("it")), under(start, "victim", "prone", "frightened"))
    yield under(fight((monster(kind.id, "It"), (1, 0)), (victim(), (0, 0)), light="dim"), "victim", "blinded")
    far = play(fight((monster(kind.id, "It"), (5, 0)), (victim(), (0, 0))), Walk("it", (1, 0)))
    yield from (far, play(start, Walk("it", (0, 0))))
    for _, move in moves_of(start.creatures["it"].sheet):
        yield play(far, move)
        yield (next_turn := play(play(start, move), EndTurn("it")))
        yield play(next_turn, EndTurn("victim"))


@pytest.mark.parametrize("kind", MONSTERS, ids=lambda kind: kind.id)
def test_every_attack_and_feature_can_be_used(kind):
    dice = SeededDice(kind.id.encode())

    def play(table, move):
        with suppress(RefusedError):
            return resolve_now(table, move, dice, tactics.answer).table
        return table

    unusable = set()
    for key, move in moves_of(monster(kind.id).sheet):
        if (table := next((each for each in openings(kind, play) if is_legal(each, move)), None)) is None:
            unusable.add(key)
            continue
        table = resolve_now(table, move, dice, tactics.answer).table
        for aftermath in (EndTurn("it"), EndTurn("victim"), Hurt(target="it", amount=999, type="force")):
            table = play(table, aftermath)

    assert {key for key in unusable if NEVER_READY.isdisjoint((key, f"{kind.id}/{key}"))} == set()
