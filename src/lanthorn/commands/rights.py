"""Permissions: who may act for a hero, and who is the GM. Every interface checks them here."""

from lanthorn.auth.caller import Caller
from lanthorn.commands.draft import Draft
from lanthorn.errors import ForbiddenError
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.storage.campaigns.campaigns import CampaignRow


def has_human_gm(caller: Caller, campaign: CampaignRow) -> bool:
    """Whether the caller is a player whose words and rests are a human game master's to rule on."""
    return not campaign.solo and bool(caller.lacks("rpg.sessions.manage"))


def may_act_for(caller: Caller, draft: Draft, hero_id: str, *, as_gm: bool = True) -> bool:
    """Whether a hero, or outside fifth edition a simple sheet, is the caller's to play.

    A link plays its own hero. A hero who has a link or a `player` is theirs alone, and any other is any player's. The
    game master may act for anyone, but with `as_gm` off is held to a player's rights, as their words to the DM are.
    """
    if caller.hero_id:
        return hero_id == caller.hero_id
    if as_gm and not caller.lacks("rpg.sessions.manage"):
        return True
    dossier, sheet = draft.state.game.dossiers.get(hero_id), draft.state.entry("actors", hero_id) or {}
    player = dossier.player if dossier else sheet.get("player")
    return player == caller.user_name if player else hero_id not in draft.invited_heroes


def require_own(caller: Caller, draft: Draft, hero_id: str) -> None:
    """Refuse to let one player act for another's hero."""
    if not may_act_for(caller, draft, hero_id):
        hero = draft.table.creatures.get(hero_id)
        sheet = draft.state.entry("actors", hero_id) or {}
        name = hero.name if hero and hero.side == "party" else None if sheet.get("secret") else sheet.get("name")
        raise ForbiddenError(f"{name or 'That'} is another player's character.", code="not_your_character")


def may_control(caller: Caller, draft: Draft, creature: Creature) -> bool:
    """Whether the caller can act for a creature, which may be a monster."""
    if not caller.lacks("rpg.sessions.manage"):
        return True
    is_a_hero = creature.side == "party" and creature.is_character
    return is_a_hero and not caller.lacks("rpg.play") and may_act_for(caller, draft, creature.id)


def require_control(caller: Caller, draft: Draft, creature: Creature) -> None:
    """Refuse a player who would act for a monster, or for another's hero."""
    if creature.side != "party" or not creature.is_character:
        caller.require("rpg.sessions.manage")
    require_own(caller, draft, creature.id)


def heroes_in_order(caller: Caller, draft: Draft) -> list[Creature]:
    """List the party with the caller's own first, and among those the living before the dead and the DM's."""
    return sorted(
        draft.state.party,
        key=lambda it: (not may_act_for(caller, draft, it.id, as_gm=False), it.status == "dead", it.is_npc),
    )


def speaks_for(draft: Draft, hero_id: str) -> bool:
    """Whether the words of the turn on this draft may spend or decide for a hero."""
    caller = draft.caller
    return caller is None or hero_id == draft.actor_id or may_act_for(caller, draft, hero_id, as_gm=False)
