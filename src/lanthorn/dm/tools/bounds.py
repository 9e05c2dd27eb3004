"""How much the DM may hurt, heal and reward in one turn, by the party's level."""

from collections import Counter
from fractions import Fraction

from lanthorn.campaign.heroes import Hero
from lanthorn.commands.characters.grants import Grant, preview_grant
from lanthorn.commands.characters.heroes import heroes_of, party_level
from lanthorn.commands.draft import Draft
from lanthorn.dm.tools.context import ToolContext
from lanthorn.errors import IllegalError
from lanthorn.rules.dice import odds
from lanthorn.rules.dnd5e.characters.inventory import format_coins
from lanthorn.rules.dnd5e.characters.level_up import XP_FOR_LEVEL
from lanthorn.rules.dnd5e.combat.exhaustion import DEADLY_EXHAUSTION
from lanthorn.rules.dnd5e.content.items import item_of
from lanthorn.rules.dnd5e.sheets.characters import LEVELS
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.workbench.generators.loot_parcel import budget_of
from lanthorn.workbench.goods import worth_of
from lanthorn.workbench.random_tables import load_word_tables

# The d10s of a setback, a dangerous trap and a deadly one, from each level on, as the SRD gives them.
_TRAP_DICE = {17: (10, 18, 24), 11: (4, 10, 18), 5: (2, 4, 10), 1: (1, 2, 4)}
_MEAN_OF_A_D10 = Fraction(11, 2)

Totals = Counter[tuple[str, str]]
"""How much harm, healing or reward each creature has had, by its id and the kind."""


def trap_dice(level: int) -> tuple[int, int, int]:
    """The d10s of a setback, of a dangerous trap and of a deadly one."""
    return next(dice for lowest, dice in _TRAP_DICE.items() if level >= lowest)


def most_harm(level: int) -> int:
    """The mean damage of a deadly trap."""
    return int(trap_dice(level)[-1] * _MEAN_OF_A_D10)


def most_treasure(level: int) -> int:
    """The worth in copper of the workbench's hoard."""
    return budget_of(load_word_tables().sources["hoard"], level, 1)


def most_xp(level: int) -> int:
    """The experience between a level and the next."""
    level = min(level, LEVELS[-2])
    return XP_FOR_LEVEL[level + 1] - XP_FOR_LEVEL[level]


def count_dice(context: ToolContext, kind: str, dice: str, targets: list[Creature]) -> None:
    """Count dice of damage or healing, and refuse them if they take anyone's total past a deadly trap's."""
    chances, deadly = odds(dice), trap_dice(level := party_level(context.draft.state))[-1]
    if chances.maximum <= 0:
        raise IllegalError(f"{dice} can give no {kind}.")
    for target in targets:
        mean = context.totals[target.id, kind] + max(1, int(chances.mean))
        if mean > most_harm(level) or chances.maximum > deadly * 12:
            raise IllegalError(
                f"For a party of level {level}, {target.name} can have at most {deadly}d10 of {kind} from you in a "
                "turn. Use fewer dice."
            )
        context.totals[target.id, kind] = mean


def count_exhaustion(totals: Totals, target: Creature, levels: int) -> None:
    """Count levels of exhaustion, and refuse more than two in a turn, or the one that kills."""
    total = totals[target.id, "exhaustion"] + levels
    if levels > 0 and (total > 2 or target.exhaustion + levels >= DEADLY_EXHAUSTION):
        raise IllegalError("You can give at most 2 levels of exhaustion in a turn, and never the sixth.")
    totals[target.id, "exhaustion"] = total


def count_reward(totals: Totals, hero_id: str, hero: Hero, grant: Grant) -> str | None:
    """Count a reward if it is within the bounds, and otherwise say which bound it is past."""
    after, level = preview_grant(hero, grant).hero, hero.build.level
    treasure = totals[hero_id, "treasure"] + max(0, wealth(after.build) - wealth(hero.build))
    xp = totals[hero_id, "xp"] + max(0, grant.xp)
    if treasure > most_treasure(level):
        return f"A hero of level {level} can be given at most {format_coins(most_treasure(level))} of treasure at once."
    if xp > most_xp(level):
        return f"A hero of level {level} can be given at most {most_xp(level):,} XP at once."
    if after.level_earned > max(hero.level_earned, level + 1):
        return f"{hero.name} has not yet taken the level that they have earned."
    totals[hero_id, "treasure"], totals[hero_id, "xp"] = treasure, xp
    return None


def require_beatable(draft: Draft, advice: str) -> None:
    """Refuse to end a fight as won while the foes that still stand are worth more than a level's XP for each hero."""
    standing = [it for it in draft.known_table.fighters() if it.side == "foes" and it.status == "up" and not it.out]
    most = most_xp(party_level(draft.state)) * max(1, len(heroes_of(draft.state)))
    if sum(it.sheet.base.xp * it.hp // it.sheet.max_hp for it in standing) > most:
        raise IllegalError(
            f"What is left of these foes is worth over {most:,} XP, too much to be beaten by a word. {advice}"
        )


def wealth(build: CharacterBuild) -> int:
    """The worth in copper of a hero's coins and gear."""
    return build.copper + int(sum(worth_of(item_of(it.item, build.homebrew)) * it.quantity for it in build.gear))
