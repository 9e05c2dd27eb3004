"""The DM's tool for making and changing an NPC."""

from difflib import get_close_matches
from fractions import Fraction
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from lanthorn.campaign.adventure.format import Attitude
from lanthorn.campaign.story_input import NewEvent
from lanthorn.commands.draft import Draft
from lanthorn.commands.heroes import party_level
from lanthorn.commands.npc_moves import Name
from lanthorn.commands.world.npcs import (
    COMMONER,
    give_stat_block,
    join_party,
    place_npc,
    take_off_table,
    with_numbers,
)
from lanthorn.dm.tools.context import IN_REVIEW, ToolContext
from lanthorn.dm.tools.declaration import AS_ID, Result, tool
from lanthorn.dm.tools.world import write_story
from lanthorn.documents import Shape, Text, Title, validated
from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.builds import MonsterBuild
from lanthorn.rules.dnd5e.content.bestiary.by_challenge import stat_block_for
from lanthorn.rules.dnd5e.table import Creature
from lanthorn.rules.srd import SRD

_FRACTIONS = {str(rating): float(rating) for rating in (Fraction(1, 8), Fraction(1, 4), Fraction(1, 2))}
_ALLY_HIT_POINTS_A_LEVEL = 30
_ALLY_ARMOR_CLASS = 20
_SUGGESTIONS = 5


def _as_rating(given: Any) -> Any:
    return _FRACTIONS.get(given, given) if isinstance(given, str) else given


Challenge = Annotated[float, BeforeValidator(_as_rating), Field(ge=0, le=30)]


class NpcCall(Shape):
    """The arguments of `set_npc`."""

    npc_id: Name
    name: Title | None = None
    summary: Text | None = Field(default=None, max_length=1000)
    manner: Text | None = Field(default=None, max_length=300)
    """How they speak."""
    attitude: Attitude | None = None
    stat_block: Annotated[Name | None, AS_ID] = None
    """An SRD monster's id."""
    challenge: Challenge | None = None
    hp: int | None = Field(default=None, ge=1, le=1000)
    ac: int | None = Field(default=None, ge=1, le=30)
    with_party: bool | None = None
    here: bool | None = None
    secret: bool | None = None

    @property
    def has_numbers(self) -> bool:
        """Whether it changes the NPC's stat block."""
        return any(given is not None for given in (self.stat_block, self.challenge, self.hp, self.ac))


@tool(with_narration=True, essential=True, advanced=("manner", "attitude", "hp", "ac", "secret"))
def set_npc(context: ToolContext, call: NpcCall) -> Result:
    """Make or change a named person or creature, and put them in this scene unless `here` is false.

    The player reads `summary`. Give a `stat_block` or a `challenge` to anyone tougher than a commoner. Wounds last.
    One `with_party` travels and fights beside the hero.
    """
    draft, creature = context.draft, context.draft.table.creatures.get(call.npc_id)
    if creature and creature.is_character and (call.has_numbers or not draft.state.entry("npcs", call.npc_id)):
        raise IllegalError(f"{creature.name} is a character with a sheet. Choose another `npc_id`.")
    if call.has_numbers and not draft.is_fifth_edition:
        raise IllegalError("Stat blocks are for fifth edition. Give them a sheet with `change_world`.")
    told = call.model_dump(include={"npc_id", "name", "summary", "manner", "attitude", "secret"}, exclude_none=True)
    result = write_story(context, [validated(NewEvent, {"event_type": "npc.upserted", "event_payload": told})])
    if result["message"] == IN_REVIEW or (creature and creature.is_character):
        return result
    npc = draft.state.entry("npcs", call.npc_id) or {}
    if npc.get("secret") and (call.with_party or creature):
        raise IllegalError("Someone who is in play or with the party cannot be secret.")
    if call.has_numbers or creature:
        _set_numbers(draft, call, npc.get("name") or call.npc_id)
    _place(draft, call, is_secret=bool(npc.get("secret")))
    if now := draft.state.game.npcs.creature(call.npc_id, draft.table):
        if now.side == "party" and now.id in draft.table.creatures:
            require_fit_ally(draft, now)
        result |= {"hp": f"{now.hp}/{now.sheet.max_hp}", "ac": now.sheet.armor_class}
    return result


def _set_numbers(draft: Draft, call: NpcCall, name: str) -> None:
    before = draft.state.game.npcs.creature(call.npc_id, draft.table)
    build = before.build if before and isinstance(before.build, MonsterBuild) else COMMONER
    if call.stat_block or call.challenge is not None:
        wanted = build_for(call.stat_block, call.challenge, name)
        build = build if (wanted.monster_id, wanted.block) == (build.monster_id, build.block) else wanted
    give_stat_block(draft, call.npc_id, name, with_numbers(build, call.hp, call.ac))


def _place(draft: Draft, call: NpcCall, *, is_secret: bool) -> None:
    """A secret NPC is elsewhere unless the DM says that they are here."""
    was_with_party = call.npc_id in draft.state.game.npcs.with_party
    stays = was_with_party and call.here is not False if call.with_party is None else call.with_party
    if stays and draft.is_fifth_edition:
        join_party(draft, call.npc_id)
        return
    if was_with_party and not stays and (ally := draft.table.creatures.get(call.npc_id)):
        if ally.at is not None:
            raise IllegalError(f"{ally.name} is in the fight. Have them flee, or end it first.")
        take_off_table(draft, ally)
        draft.report(f"{ally.name} leaves the party.")
    place_npc(
        draft, call.npc_id, is_here=stays or (not is_secret if call.here is None else call.here), with_party=stays
    )


def build_for(monster: str | None, challenge: float | None, name: str) -> MonsterBuild:
    """An SRD monster, or else a stat block that is typical of a challenge rating."""
    if monster and monster in SRD.monsters:
        return MonsterBuild(monster_id=monster)
    if challenge is not None:
        return MonsterBuild(monster_id="by-challenge", block=stat_block_for(challenge, name))
    near = ", ".join(get_close_matches(monster or "", SRD.monsters, _SUGGESTIONS, 0.5))
    raise InvalidError(f"The SRD has no monster {monster!r}. Give a `challenge`{near and f', or one of: {near}'}.")


def require_fit_ally(draft: Draft, ally: Creature) -> None:
    """Refuse an ally who would win the party's fights for it."""
    level, sheet = party_level(draft.state), ally.sheet
    most_hp = _ALLY_HIT_POINTS_A_LEVEL * (level + 1)
    is_too_strong = (sheet.basis.challenge_rating or 0) > level + 2 or sheet.max_hp > most_hp
    if not ally.is_character and (is_too_strong or sheet.armor_class > _ALLY_ARMOR_CLASS):
        raise IllegalError(
            f"An ally of a level {level} party has at most challenge {level + 2}, {most_hp} hit points and "
            f"AC {_ALLY_ARMOR_CLASS}."
        )


TOOLS = (set_npc,)
