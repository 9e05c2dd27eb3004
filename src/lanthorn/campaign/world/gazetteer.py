"""Writes a journal's closing chapters: the party, people, places, lore and treasure as they now stand."""

from collections.abc import Iterator

from lanthorn.campaign.markdown import bullets, escape_line, escape_prose
from lanthorn.campaign.state import Hidden, State
from lanthorn.campaign.visibility import is_in_view, is_shown
from lanthorn.campaign.world.ledger import Loot, fund_of, is_hidden
from lanthorn.campaign.world.money import Money
from lanthorn.campaign.world.story import ID_FIELDS, Entry, name_of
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


def world_chapters(state: State, hidden: Hidden) -> Iterator[str]:
    """A chapter for each kind of thing that this viewer knows of."""
    entries = {
        heading: bullets(_entry(section, it) for it in state.entries(section) if is_shown(section, it, hidden))
        for section, heading in _HEADINGS.items()
    }
    pages = (it for it in state.game.lore.values() if is_in_view("lore", it, hidden))
    lore = (it if hidden is None else it.without_comments() for it in pages)
    rules = (rule for rule in state.game.house.rules.values() if rule.active)
    texts = {
        "The party": bullets(_party(state, hidden)),
        **entries,
        "Treasure": bullets(_treasure(state, hidden)),
        "House rules": bullets(f"**{escape_line(rule.target)}**: {escape_line(rule.override)}" for rule in rules),
        "Lore": "\n\n".join(
            f"### {escape_line(it.title)}{_MARKED * it.secret}\n\n{escape_prose(it.body)}".strip() for it in lore
        ),
        "The adventure's secrets": bullets(_secrets(state)) if hidden is None else "",
    }
    return (f"## {heading}\n\n{text}" for heading, text in texts.items() if text)


def _party(state: State, hidden: Hidden) -> Iterator[str]:
    for hero in state.party:
        summary = escape_line(sheet_of(hero.build).description) + ", dead" * (hero.status == "dead")
        yield f"**{escape_line(hero.name)}**: {summary}"


def _entry(section: str, entry: Entry) -> str:
    told = escape_line(" ".join(filter(None, (entry.get("summary"), entry.get("text")))))
    name = escape_line(entry.get("name") or "")
    if not (name or told):
        name = escape_line(name_of(entry, entry[ID_FIELDS[section]]))
    is_a_clock = {"filled", "segments"} <= entry.keys()
    status = f"{entry['filled']} of {entry['segments']}" if is_a_clock else entry.get("status")
    label = " ".join(filter(None, (name and f"**{name}**", status and f"({escape_line(status)})")))
    return ": ".join(filter(None, (label, told))) + _MARKED * bool(entry.get("secret"))


def _treasure(state: State, hidden: Hidden) -> Iterator[str]:
    fund = fund_of(state.game.ledger.values())
    if money := ", ".join(f"{Money(count, currency).amount} {currency}" for currency, count in fund.items() if count):
        yield f"**The party's fund**: {escape_line(money)}"
    for loot in state.game.ledger.values():
        if isinstance(loot, Loot) and loot.status != "sold" and is_in_view("ledger", loot, hidden):
            count = f"{loot.qty} of them" if loot.qty > 1 else ""
            worth = f"worth {loot.est_value} {loot.currency}".strip() if loot.est_value else ""
            about = ", ".join(filter(None, (count, worth, loot.holder and f"taken by {loot.holder}", loot.notes)))
            yield f"**{escape_line(loot.name)}**{about and ': '}{escape_line(about)}{_MARKED * is_hidden(loot)}"


def _secrets(state: State) -> Iterator[str]:
    for secret_id, secret in state.game.adventure.secrets.items() if state.game.adventure else ():
        yield escape_line(secret.text) + (" *(revealed)*" if secret_id in state.game.marks else "")
