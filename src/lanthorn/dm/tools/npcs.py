"""The DM's tool for making and changing an NPC."""

from dataclasses import replace
from difflib import get_close_matches
from fractions import Fraction
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from lanthorn.campaign.adventure.format import Attitude
from lanthorn.campaign.world.story_input import NewEvent
from lanthorn.commands.characters.heroes import party_level
from lanthorn.commands.combat.npc_moves import Name
from lanthorn.commands.draft import Draft
from lanthorn.commands.world import npcs
from lanthorn.dm.tools.context import ToolContext, in_review
from lanthorn.dm.tools.declaration import AS_ID, Result, tool
from lanthorn.dm.tools.world import write_story
from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.content.bestiary.by_challenge import stat_block_for
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.state.builds import MonsterBuild, Overrides
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.srd import SRD
from lanthorn.schema import StrictModel, Text, Title, validate_as

_FRACTIONS = {str(rating): float(rating) for rating in (Fraction(1, 8), Fraction(1, 4), Fraction(1, 2))}
_ALLY_HIT_POINTS_A_LEVEL = 30
_ALLY_ARMOR_CLASS = 20
_SUGGESTIONS = 5
_STORY_FIELDS = {"npc_id", "name", "summary", "manner", "attitude", "fights", "secret"}


def _as_rating(given: Any) -> Any:
    return _FRACTIONS.get(given, given) if isinstance(given, str) else given


Challenge = Annotated[float, BeforeValidator(_as_rating), Field(ge=0, le=30)]


class NpcCall(StrictModel):
    """The arguments of `set_npc`."""

    npc_id: Name
    name: Title | None = None
    summary: Text | None = Field(default=None, max_length=1000)
    manner: Text | None = Field(default=None, max_length=300)
    attitude: Attitude | None = None
    stat_block: Annotated[Name | None, AS_ID] = None
    """An SRD monster's id."""
    challenge: Challenge | None = None
    hp: int | None = Field(default=None, ge=1, le=1000)
    ac: int | None = Field(default=None, ge=1, le=30)
    with_party: bool | None = None
    fights: bool | None = None
    here: bool | None = None
    secret: bool | None = None

    @property
    def has_numbers(self) -> bool:
        """Whether it changes the NPC's stat block."""
        return any(given is not None for given in (self.stat_block, self.challenge, self.hp, self.ac))


@tool(with_narration=True, essential=True, advanced=("manner", "attitude", "hp", "ac", "fights", "secret"))
def set_npc(context: ToolContext, call: NpcCall) -> Result:
    """Make or change a named person or creature. A new one is in this scene, and `here` brings one in or sends one off.

    The player reads `summary`. `manner` is how they speak. Anyone tougher than a commoner needs a `stat_block` or a
    `challenge`. One `with_party` travels along, and fights unless `fights` is false.
    """
    draft, known = context.draft, npcs.find_npc(context.draft.state, call.npc_id)
    call = call.model_copy(update={"npc_id": known["npc_id"]}) if known else call
    creature = draft.table.creatures.get(call.npc_id)
    _require_changeable(draft, call, creature)
    told = call.model_dump(include=_STORY_FIELDS, exclude_none=True)
    result = write_story(context, [validate_as(NewEvent, {"event_type": "npc.upserted", "event_payload": told})])
    if "in_review" in result:
        return in_review("Set any stat block or `with_party` again once this NPC is accepted.")
    if creature and creature.is_character:
        return result
    npc = draft.state.entry("npcs", call.npc_id) or {}
    if npc.get("secret") and (call.with_party or creature):
        raise IllegalError("Someone who is in play or with the party cannot be secret.")
    if call.has_numbers or (creature and creature.id not in draft.state.game.npcs.creatures):
        _set_numbers(draft, call, npc.get("name") or call.npc_id)
    _place(draft, call, comes_into_view=bool(known and known.get("secret") and not npc.get("secret")))
    require_fit_allies(draft)
    if (now := draft.state.game.npcs.creature(call.npc_id, draft.table)) and now.veil == "none":
        result |= {"hp": f"{now.hp}/{now.sheet.max_hp}", "ac": now.sheet.armor_class}
    return result


def _require_changeable(draft: Draft, call: NpcCall, creature: Creature | None) -> None:
    if creature and creature.is_character and (call.has_numbers or not draft.state.entry("npcs", call.npc_id)):
        raise IllegalError(f"{creature.name} is a character with a sheet. Choose another `npc_id`.")
    if call.has_numbers and not draft.is_fifth_edition:
        raise IllegalError("Stat blocks are for fifth edition. Give them a sheet with `change_world`.")
    if call.here is False and call.npc_id in draft.state.people_here:
        raise IllegalError("The adventure says where this person is, so they stay.")
    if creature and call.has_numbers and creature.veil != "none":
        raise IllegalError("The game master keeps that creature's numbers.")
    if creature and call.has_numbers:
        draft.table.require_no_question()


def _set_numbers(draft: Draft, call: NpcCall, name: str) -> None:
    before = draft.state.game.npcs.creature(call.npc_id, draft.table)
    build = before.build if before and isinstance(before.build, MonsterBuild) else npcs.COMMONER
    if call.stat_block or call.challenge is not None:
        wanted = build_for(call.stat_block, call.challenge, name)
        build = build if (wanted.monster_id, wanted.block) == (build.monster_id, build.block) else wanted
    usual = sheet_of(replace(build, overrides=Overrides())).max_hp
    if call.hp and call.hp < usual // 4:  # Or its XP would be had for nothing.
        raise IllegalError(f"That stat block needs at least {usual // 4} hit points. Choose a weaker one.")
    npcs.give_stat_block(draft, call.npc_id, name, npcs.with_numbers(build, call.hp, call.ac))


def _place(draft: Draft, call: NpcCall, *, comes_into_view: bool) -> None:
    is_an_ally, is_apart = call.npc_id in draft.state.game.npcs.allies, call.npc_id in draft.state.game.npcs.apart
    if call.here is False and is_an_ally and call.with_party is not False:
        npcs.split_from_party(draft, call.npc_id)
    elif call.here is False or (call.with_party is False and is_apart and not call.here):
        npcs.leave_scene(draft, call.npc_id)
    elif call.with_party and draft.is_fifth_edition:
        npcs.join_party(draft, call.npc_id)
    elif call.with_party:
        npcs.place_npc(draft, call.npc_id, is_here=True, with_party=True)
    elif call.with_party is False and is_an_ally:
        npcs.leave_party(draft, call.npc_id)
    elif call.here or comes_into_view:
        npcs.enter_scene(draft, call.npc_id)


def build_for(monster: str | None, challenge: float | None, name: str) -> MonsterBuild:
    """An SRD monster, or else a stat block that is typical of a challenge rating."""
    if monster and monster in SRD.monsters:
        return MonsterBuild(monster_id=monster)
    if challenge is not None:
        return MonsterBuild(monster_id="by-challenge", block=stat_block_for(challenge, name))
    near = ", ".join(get_close_matches(monster or "", SRD.monsters, _SUGGESTIONS, 0.5))
    raise InvalidError(f"The SRD has no monster {monster!r}. Give a `challenge`{near and f', or one of: {near}'}.")


def require_fit_allies(draft: Draft) -> None:
    """Refuse allies who would win the party's fights for it."""
    level, allies = party_level(draft.state), [it.sheet for it in draft.state.party if not it.is_character]
    most_hp = _ALLY_HIT_POINTS_A_LEVEL * (level + 1)
    is_too_hard = any(ally.max_hp > most_hp or ally.armor_class > _ALLY_ARMOR_CLASS for ally in allies)
    if is_too_hard or sum(ally.base.challenge_rating or 0 for ally in allies) > level + 2:
        raise IllegalError(
            f"The allies of a level {level} party have at most challenge {level + 2} between them, and each has at "
            f"most {most_hp} hit points and AC {_ALLY_ARMOR_CLASS}."
        )


TOOLS = (set_npc,)
