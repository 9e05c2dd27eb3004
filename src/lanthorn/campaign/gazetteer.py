"""The world as it stands, as the closing chapters of a journal."""

from collections.abc import Iterator

from lanthorn.campaign.events import subject
from lanthorn.campaign.ledger import Loot, Lore, fund_of, is_hidden
from lanthorn.campaign.markdown import bullets, inert, prose
from lanthorn.campaign.money import Money
from lanthorn.campaign.state import Hidden, State
from lanthorn.campaign.story import ID_FIELDS, Entry, name_of
from lanthorn.campaign.visibility import is_shown
from lanthorn.rules.dnd5e.sheets import sheet_of

_HEADINGS = {
    "actors": "Characters",
    "quests": "Quests",
    "npcs": "People",
    "locations": "Places",
    "factions": "Factions",
    "clocks": "Clocks",
    "inventory": "Items",
    "rulings": "Rulings",
    "notes": "Notes",
}
_MARKED = " *(secret)*"


def chapters(state: State, hidden: Hidden) -> Iterator[str]:
    """A chapter for each kind of thing that this viewer knows of."""
    entries = {
        heading: bullets(_entry(section, it) for it in state.entries(section) if is_shown(section, it, hidden))
        for section, heading in _HEADINGS.items()
    }
    lore = (
        it if hidden is None else it.without_comments()
        for it in state.game.lore.values()
        if _is_open("lore", it, hidden)
    )
    rules = (rule for rule in state.game.house.rules.values() if rule.active)
    texts = {
        "The party": bullets(_party(state, hidden)),
        **entries,
        "Treasure": bullets(_treasure(state, hidden)),
        "House rules": bullets(f"**{inert(rule.target)}**: {inert(rule.override)}" for rule in rules),
        "Lore": "\n\n".join(f"### {inert(it.title)}{_MARKED * it.secret}\n\n{prose(it.body)}".strip() for it in lore),
        "The adventure's secrets": bullets(_secrets(state)) if hidden is None else "",
    }
    return (f"## {heading}\n\n{text}" for heading, text in texts.items() if text)


def _party(state: State, hidden: Hidden) -> Iterator[str]:
    for hero in state.party:
        yield f"**{inert(hero.name)}**: {inert(sheet_of(hero.build).description)}{', dead' * (hero.status == 'dead')}"


def _entry(section: str, entry: Entry) -> str:
    told = inert(" ".join(filter(None, (entry.get("summary"), entry.get("text")))))
    name = inert(entry.get("name") or "") or ("" if told else inert(name_of(entry, entry[ID_FIELDS[section]])))
    status = (
        f"{entry['filled']} of {entry['segments']}" if {"filled", "segments"} <= entry.keys() else entry.get("status")
    )
    label = " ".join(filter(None, (name and f"**{name}**", status and f"({inert(status)})")))
    return ": ".join(filter(None, (label, told))) + _MARKED * bool(entry.get("secret"))


def _treasure(state: State, hidden: Hidden) -> Iterator[str]:
    fund = fund_of(state.game.ledger.values())
    if money := ", ".join(f"{Money(count, currency).amount} {currency}" for currency, count in fund.items() if count):
        yield f"**The party's fund**: {inert(money)}"
    for loot in state.game.ledger.values():
        if isinstance(loot, Loot) and loot.status != "sold" and _is_open("ledger", loot, hidden):
            count = f"{loot.qty} of them" if loot.qty > 1 else ""
            worth = f"worth {loot.est_value} {loot.currency}".strip() if loot.est_value else ""
            about = ", ".join(filter(None, (count, worth, loot.holder and f"taken by {loot.holder}", loot.notes)))
            yield f"**{inert(loot.name)}**{about and ': '}{inert(about)}{_MARKED * is_hidden(loot)}"


def _is_open(book: str, entry: Loot | Lore, hidden: Hidden) -> bool:
    return hidden is None or not (is_hidden(entry) or subject(book, entry.id) in hidden)


def _secrets(state: State) -> Iterator[str]:
    for secret_id, secret in state.game.adventure.secrets.items() if state.game.adventure else ():
        yield inert(secret.text) + (" *(revealed)*" if secret_id in state.game.marks else "")
