"""Describes a change in one sentence, for the person who is about to undo it or to lose it."""

from collections.abc import Sequence

from lanthorn.campaign.events.adventure import AdventureAdopted
from lanthorn.campaign.events.base import Event
from lanthorn.campaign.events.heroes import HeroRevised
from lanthorn.campaign.events.house_rules import ArcChanged, HouseRuleRemoved, HouseRuleSaved
from lanthorn.campaign.events.ledger_and_lore import LedgerStruck, LedgerWritten, LoreStruck, LoreWritten
from lanthorn.campaign.events.memories import MemoryAdded, MemoryRevised
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.fold import fold
from lanthorn.campaign.state import State
from lanthorn.campaign.visibility import Viewer, can_see_creature, describe_to, event_for
from lanthorn.campaign.wording import truncate
from lanthorn.campaign.world import ledger
from lanthorn.campaign.world.money import Money
from lanthorn.campaign.world.story import Entry
from lanthorn.rules.dnd5e import events

_LONGEST_NAME = 60
_LONGEST_LABEL = 200
_NOUNS = {
    "actors": "character",
    "npcs": "NPC",
    "inventory": "item",
    "locations": "place",
    "rules_references": "rule reference",
}


def name_of_entry(section: str, entry: Entry) -> str:
    """Name a story entry with its kind, as in `The NPC “Mira”`."""
    noun = _NOUNS.get(section, section.removesuffix("s"))
    name = entry.get("name") or entry.get("text") or entry.get("summary")
    return f"The {noun} {_quote(str(name))}" if name else f"An unnamed {noun}"


def describe_change(change: Sequence[Event], before: State, viewer: Viewer = "gm") -> str:
    """Say in a sentence what one request did. Only the engine's events are told as the viewer may know them."""
    if any(isinstance(event, events.EncounterStarted) for event in change):
        joined = (event.creature for event in change if isinstance(event, events.CreatureJoined))
        foes = [creature.name for creature in joined if can_see_creature(viewer, creature)]
        return truncate(f"The fight{' with ' * bool(foes)}{', '.join(foes)} begins.", _LONGEST_LABEL)
    # The dying are made stable just before a fight is ended. A blow that ends one is named for itself.
    if isinstance(next((it for it in change if not isinstance(it, events.StatusChanged)), None), events.EncounterEnded):
        change = [event for event in change if not isinstance(event, events.StatusChanged)]
    for event in change:
        if isinstance(event, LedgerWritten) and isinstance(event.entry, ledger.Payment) and event.entry.shares:
            return _describe_ledger(event, before)
    fallback = None
    for event in change:
        after = fold(before, event, 0)
        said, cards = describe_to(viewer, event, before, after)
        if label := _describe_record(event, before, after) or said:
            return truncate(label, _LONGEST_LABEL)
        is_seen = event_for(viewer, event, before, after) is not None
        fallback = fallback or next(map(str, cards), None)
        if is_seen and not fallback:
            fallback = _describe_engine_event(event, before)
        before = after
    return truncate(fallback or "A change to the campaign.", _LONGEST_LABEL)


def _describe_record(event: Event, before: State, after: State) -> str | None:
    game = before.game
    match event:
        case StoryEvent():
            return _describe_story(event, before, after)
        case HeroRevised():
            return event.reason
        case MemoryAdded() | MemoryRevised():
            verb = "added" if isinstance(event, MemoryAdded) else "changed"
            return f"The memory {_quote(event.memory.text)} is {verb}."
        case AdventureAdopted():
            return f"The adventure {_quote(event.adventure.title)} is loaded."
        case LoreWritten() | LoreStruck():
            return _describe_lore(event, before)
        case LedgerWritten() | LedgerStruck():
            return _describe_ledger(event, before)
        case HouseRuleSaved():
            return f"The house rule for {_quote(event.rule.target)} is saved."
        case HouseRuleRemoved() if rule := game.house.rules.get(event.id):
            return f"The house rule for {_quote(rule.target)} is deleted."
        case ArcChanged():
            return f"The story {_quote(event.arc.name)} begins." if event.arc else "The story ends."
    return None


def _describe_story(event: StoryEvent, before: State, after: State) -> str:
    section = event.kind.section
    was, now = before.entry(section, event.entry_id), after.entry(section, event.entry_id)
    if was is None or now is None:
        return f"{name_of_entry(section, was or now or {})} is {'removed' if was else 'added'}."
    if bool(was.get("secret")) != bool(now.get("secret")):
        return f"{name_of_entry(section, now)} is {'marked secret' if now.get('secret') else 'revealed'}."
    return f"{name_of_entry(section, now)} is changed."


def _describe_lore(event: LoreWritten | LoreStruck, before: State) -> str:
    if isinstance(event, LoreStruck):
        return f"The lore page {_quote(before.game.lore[event.id].title)} is deleted."
    verb = "changed" if event.entry.id in before.game.lore else "written"
    return f"The lore page {_quote(event.entry.title)} is {verb}."


def _describe_ledger(event: LedgerWritten | LedgerStruck, before: State) -> str:
    entry = event.entry if isinstance(event, LedgerWritten) else before.game.ledger[event.id]
    if isinstance(entry, ledger.Payment):
        amount = Money(abs(entry.hundredths), entry.currency)
        if entry.kind == "xp":
            return f"{amount} is awarded."
        if entry.shares:
            return f"{amount} of the party's fund is split."
        return f"{amount} {'leaves' if entry.hundredths < 0 else 'goes into'} the party's fund."
    if isinstance(event, LedgerStruck):
        return f"The loot {_quote(entry.name)} is struck out."
    verb = "changed" if entry.id in before.game.ledger else "added"
    return f"The loot {_quote(entry.name)} is {entry.status if entry.status in ('claimed', 'sold') else verb}."


def _describe_engine_event(event: Event, before: State) -> str | None:
    """Name one of the engine's events that has no sentence of its own."""
    creatures = before.game.table.creatures
    match event:
        case events.CreatureLeft() if event.creature in creatures:
            return f"{creatures[event.creature].name} leaves play."
        case events.PreferencesSet():
            return f"{creatures[event.actor].name}'s preferences are changed."
        case events.Moved():
            return f"{creatures[event.actor].name} is moved."
        case events.TurnStarted():
            return f"{creatures[event.actor].name}'s turn begins."
        case events.GroundChanged():
            return "The map is redrawn."
    return None


def _quote(text: str) -> str:
    return f"“{truncate(' '.join(text.split()), _LONGEST_NAME)}”"
