"""NPCs as creatures. An NPC is in the engine's state while it fights, is targeted or is with the party."""

from dataclasses import replace

from lanthorn.campaign.events.npcs import NpcCreatureSaved, NpcPlaced
from lanthorn.campaign.state import State
from lanthorn.campaign.visibility import dm_can_see
from lanthorn.campaign.world.story import Entry
from lanthorn.commands.characters.heroes import LARGEST_PARTY
from lanthorn.commands.combat.resolve import make_move_at_once
from lanthorn.commands.draft import Draft
from lanthorn.errors import AmbiguousError, IllegalError, InvalidError
from lanthorn.rules.dnd5e.events import BuildChanged, CreatureJoined, CreatureLeft, HitPointsSet, PoolChanged
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.sheets.usable_powers import HIT_DICE
from lanthorn.rules.dnd5e.state.builds import MonsterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.moves import RolledHeal, Side
from lanthorn.rules.terms import modifier

COMMONER = MonsterBuild(monster_id="commoner")
"""The stat block of an NPC who has not been given one."""
_HIT_DIE = {"tiny": 4, "small": 6, "medium": 8, "large": 10, "huge": 12, "gargantuan": 20}


def find_npc(state: State, name: str) -> Entry | None:
    """The story entry of an NPC whom the DM knows, by id or by exact name."""
    if (npc := state.entry("npcs", name)) and dm_can_see(state, "npcs", npc):
        return npc
    named = (npc for npc in state.sections["npcs"].latest_first() if npc.get("name", "").casefold() == name.casefold())
    namesakes = [npc for npc in named if dm_can_see(state, "npcs", npc)]
    if len(namesakes) > 1:
        raise AmbiguousError(f"{name!r} could be {' or '.join(npc['npc_id'] for npc in namesakes)}.")
    return namesakes[0] if namesakes else None


def creature_named(draft: Draft, name: str) -> Creature:
    """Find a hero, a monster in play or an NPC, who need not be in the engine's state."""
    in_sight = [it for it in draft.table.creatures.values() if not it.is_hidden]
    if any(name == it.id or name.casefold() == it.name.casefold() for it in in_sight):
        return draft.table.find(name)
    if (npc := find_npc(draft.state, name)) and not (creature := _creature_of(draft, npc)).is_hidden:
        return creature
    known = [*(it.id for it in in_sight), *draft.state.npcs_here]
    here = ", ".join(dict.fromkeys(known)) or "nobody"
    raise InvalidError(f"Nobody is called {name!r}. Here are: {here}. Make anyone new with `set_npc` first.")


def _creature_of(draft: Draft, npc: Entry) -> Creature:
    npc_id, name = npc["npc_id"], npc.get("name") or npc["npc_id"]
    if npc.get("secret"):
        advice = "Use `set_npc` with `secret` false first."
        raise IllegalError(f"{name} is secret, and the players would see this. {advice}")
    saved = draft.state.game.npcs.creature(npc_id, draft.table)
    if saved is None and npc.get("status") == "dead":
        raise IllegalError(f"{name} is dead.")
    return saved.replace(name=name) if saved else Creature.fresh(npc_id, name, COMMONER)


def bring_into_play(draft: Draft, name: str, side: Side | None = None) -> Creature:
    """Find a creature by name, and add it to the engine's state if needed. `side` sets an NPC's side."""
    creature = creature_named(draft, name)
    is_in_play = creature.id in draft.table.creatures
    if is_in_play and side in (None, creature.side):
        return creature
    if creature.is_character or creature.at is not None:
        raise IllegalError(f"{creature.name} cannot change sides now.")
    if creature.id not in draft.state.game.npcs.creatures:
        draft.stage(NpcCreatureSaved(creature, draft.table.clock))
    if is_in_play:
        draft.table.require_no_question()
        draft.stage(CreatureLeft(creature.id))
    draft.stage(CreatureJoined(creature := creature.replace(side=side or "foes", is_ally=side == "party")))
    is_with_party = side == "party" and creature.id in draft.state.game.npcs.with_party
    place_npc(draft, creature.id, is_here=True, with_party=is_with_party)
    return creature


def place_npc(draft: Draft, npc_id: str, *, is_here: bool, with_party: bool = False) -> None:
    """Record that an NPC is in the present scene or has left it, and whether they travel with the party."""
    npcs, adventure = draft.state.game.npcs, draft.state.game.adventure
    is_written = adventure is not None and npc_id in adventure.people  # The adventure says where its own people are.
    scene_id = draft.state.scene.get("scene_id", "") if is_here and not is_written else None
    if (npcs.scenes.get(npc_id), npc_id in npcs.with_party) != (scene_id, with_party) or npc_id in npcs.apart:
        draft.stage(NpcPlaced(npc_id, scene_id, with_party))


def join_party(draft: Draft, npc_id: str) -> None:
    """From now on an NPC goes where the party goes, rests with it and fights on its side."""
    if npc_id in draft.state.game.npcs.with_party:
        return
    if len(draft.state.party) >= LARGEST_PARTY:
        raise IllegalError(f"A party has at most {LARGEST_PARTY} members.")
    if (creature := bring_into_play(draft, npc_id, "party")).status == "dead":
        raise IllegalError(f"{creature.name} is dead.")
    place_npc(draft, npc_id, is_here=True, with_party=True)
    draft.report(f"{creature.name} joins the party.")


def leave_party(draft: Draft, npc_id: str) -> None:
    """An NPC stays in the present scene from now on."""
    if ally := _step_out(draft, npc_id):
        draft.report(f"{ally.name} leaves the party.")
    place_npc(draft, npc_id, is_here=True)


def split_from_party(draft: Draft, npc_id: str) -> None:
    """An ally waits outside or runs an errand, until they are brought into the scene again."""
    if ally := _step_out(draft, npc_id):
        draft.report(f"{ally.name} is away from the party for now.")
    draft.stage(NpcPlaced(npc_id, None, is_apart=True))


def _step_out(draft: Draft, npc_id: str) -> Creature | None:
    if ally := draft.table.creatures.get(npc_id):
        draft.table.require_no_question()
        if ally.at is not None:
            raise IllegalError(f"{ally.name} is in the fight. Have them flee, or end it first.")
        take_out_of_play(draft, ally)
    return ally


def enter_scene(draft: Draft, npc_id: str) -> None:
    """An NPC comes into the present scene. An ally who was apart is with the party again."""
    npcs = draft.state.game.npcs
    if npc_id in npcs.apart and draft.is_fifth_edition:
        join_party(draft, npc_id)
    else:
        place_npc(draft, npc_id, is_here=True, with_party=npc_id in npcs.allies)


def leave_scene(draft: Draft, npc_id: str) -> None:
    """An NPC goes elsewhere, and so leaves the party too."""
    if npc_id in draft.state.game.npcs.with_party:
        leave_party(draft, npc_id)
    place_npc(draft, npc_id, is_here=False)


def give_stat_block(draft: Draft, npc_id: str, name: str, build: MonsterBuild) -> None:
    """Set an NPC's stat block. Their wounds and whatever is on them stay as they are."""
    before = draft.state.game.npcs.creature(npc_id, draft.table) or Creature.fresh(npc_id, name, build)
    wounds = before.sheet.max_hp - before.hp
    after = before.replace(build=build, hp=max(1, sheet_of(build).max_hp - wounds) if before.hp else 0)
    if before.at is not None and after.sheet.span != before.sheet.span:
        raise IllegalError(f"{name} cannot change size in the middle of a fight.")
    draft.stage(NpcCreatureSaved(after, draft.table.clock))
    if npc_id in draft.table.creatures and build != before.build:
        draft.stage(BuildChanged(npc_id, build))
        draft.stage(HitPointsSet(npc_id, after.hp))


def with_numbers(build: MonsterBuild, hp: int | None, armor_class: int | None) -> MonsterBuild:
    """A stat block with another hit point maximum or armour class, where one is given."""
    given = {key: number for key, number in (("max_hp", hp), ("armor_class", armor_class)) if number}
    return replace(build, overrides=replace(build.overrides, numbers={**build.overrides.numbers, **given}))


def spend_allys_hit_dice(draft: Draft, npc_id: str) -> None:
    """After a short rest, a hurt ally spends Hit Dice: those of its size, as many as make up its hit points."""
    ally = draft.table.creatures[npc_id]
    sides, constitution = _HIT_DIE[ally.sheet.base.size.casefold()], modifier(ally.sheet.scores["con"])
    each, spent = max(1, (sides + 1) / 2 + constitution), ally.spent.get(HIT_DICE, 0)
    left = max(1, round(ally.sheet.max_hp / each)) - spent
    if (count := min(left, round((ally.sheet.max_hp - ally.hp) / each))) > 0:
        draft.stage(PoolChanged(npc_id, HIT_DICE, spent + count))
        make_move_at_once(draft, RolledHeal((npc_id,), f"{count}d{sides}{count * constitution:+}"))


def take_out_of_play(draft: Draft, creature: Creature) -> None:
    """Take a monster or an NPC out of play. An NPC is saved as they are."""
    if creature.id in draft.state.game.npcs.creatures:
        draft.stage(NpcCreatureSaved(creature, draft.table.clock))
        if creature.id in draft.state.game.npcs.with_party:
            place_npc(draft, creature.id, is_here=True)
    draft.stage(CreatureLeft(creature.id))


def stays_in_play(state: State, creature: Creature) -> bool:
    """Whether a creature stays in play between fights, as the party's characters and its living allies do."""
    is_an_ally = creature.id in state.game.npcs.with_party and creature.status != "dead"
    return creature.side == "party" and (creature.is_character or is_an_ally)


def clear_idle_npcs(draft: Draft) -> None:
    """Save and remove the NPCs who were in play only as targets, unless a fight or a question needs them."""
    if draft.table.encounter or draft.table.waiting:
        return
    for creature in draft.table.creatures.values():
        if creature.id in draft.state.game.npcs.creatures and not stays_in_play(draft.state, creature):
            take_out_of_play(draft, creature)
