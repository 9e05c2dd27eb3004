"""Starts the next expedition: a generated adventure for the present party."""

from lanthorn.campaign.expeditions import ExpeditionParty, Promise, make_expedition
from lanthorn.campaign.expeditions.npcs import acquaintances_in
from lanthorn.campaign.state import State
from lanthorn.commands.adventuring.journey import begin_adventure
from lanthorn.commands.characters.heroes import heroes_of
from lanthorn.commands.draft import Draft
from lanthorn.storage.core.paging import Window
from lanthorn.storage.memory.memories import MemoryFilter, list_memories


def is_between_adventures(state: State) -> bool:
    """Whether an adventure has ended, or a solo game began without one."""
    game = state.game
    return game.adventure.ending_in(game.marks) is not None if game.adventure else game.opening is not None


def start_expedition(draft: Draft) -> None:
    """Make an expedition for the party as it stands, and begin it. Companions come too."""
    state, open_promises = draft.state, MemoryFilter(kind="promise", secret=False)
    with draft.database.read() as connection:
        owed, _ = list_memories(connection, draft.campaign.id, open_promises, Window(limit=1))
    heroes = [hero for hero_id, hero in heroes_of(state).items() if hero_id in state.living]
    company = ExpeditionParty(
        level=round(sum(hero.build.level for hero in heroes) / len(heroes)) if heroes else 1,
        size=max(1, len(heroes)),
        acquaintances=acquaintances_in(state),
        promises=[Promise(memory.id, memory.text, memory.npc_id) for memory in owed],
    )
    # It has dice of its own, so that making it shows nothing of the campaign's.
    made = make_expedition(draft.campaign.seed + b"/expeditions", state.game.adventures_begun, company)
    old = state.game.adventure.people.items() if state.game.adventure else ()
    unplaced = {"at": (), "topics": (), "confides": None}
    along = {key: it.model_copy(update=unplaced) for key, it in old if key in state.living}
    begin_adventure(draft, made.model_copy(update={"people": {**made.people, **along}}))
