"""The party's ledger of loot, funds and XP. A coin that leaves one place reaches another in the same commit."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field, StrictBool, StrictInt

from lanthorn import limits
from lanthorn.campaign.events.base import EventSource
from lanthorn.campaign.events.ledger_and_lore import LedgerStruck, LedgerWritten
from lanthorn.campaign.heroes import Hero
from lanthorn.campaign.world.ledger import XP, Figure, Goods, Loot, Payment, Quantity, fund_of
from lanthorn.campaign.world.money import GOLD, Money, read_money, split_evenly
from lanthorn.commands.characters.grants import Grant, apply_grant, preview_grant
from lanthorn.commands.characters.heroes import heroes_of, revise_hero
from lanthorn.commands.characters.paper_heroes import tell_paper_heroes
from lanthorn.commands.characters.story_items import define_loot
from lanthorn.commands.draft import Draft
from lanthorn.errors import IllegalError, InvalidError, NotFoundError
from lanthorn.schema import StrictModel, Text, Title, validate_as

Names = Annotated[tuple[Title, ...], Field(max_length=50)]
Reason = Annotated[Text, Field(max_length=limits.TITLE)]


class NewLoot(Goods):
    """A parcel's item as it is. One that is `hidden` is kept from the players until it is found."""

    hidden: StrictBool = False
    default_currency: Figure = ""
    """The currency of a value that is a bare number, unless the line is coins whose name gives theirs."""


class LootChange(StrictModel):
    """What is left out stays as it is."""

    name: Title | None = None
    qty: Quantity | None = None
    est_value: Figure | None = None
    currency: Figure | None = None
    notes: Text | None = Field(default=None, max_length=limits.DESCRIPTION)
    hidden: StrictBool | None = None


class LootClaim(StrictModel):
    """Who takes it, and how many of it. The default is all."""

    character_id: Title
    qty: Quantity | None = None


class Sale(StrictModel):
    """How many are sold, and for what in all. The defaults are all of it, at its estimated value."""

    qty: Quantity | None = None
    price: Figure | None = None
    currency: Figure = ""


class Deposit(StrictModel):
    """Money into the party's fund, or with a minus sign out of it."""

    amount: Figure
    currency: Figure = GOLD
    reason: Reason = ""


class Split(StrictModel):
    """Money from the fund, shared equally. The defaults are all that it holds, among all of the party."""

    amount: Figure | None = None
    currency: Figure = GOLD
    character_ids: Names = ()


class Award(StrictModel):
    """Experience, shared equally. The default is among all of the party."""

    xp: Annotated[StrictInt, Field(ge=1, le=10_000_000)]
    reason: Reason = ""
    character_ids: Names = ()


def add_loot(draft: Draft, new: NewLoot, source: EventSource) -> Loot:
    """Add loot to the ledger."""
    goods = new.at_face_value().model_dump(include=set(Goods.model_fields))
    loot = Loot(**goods, id=_new_id(draft), status="hidden" if new.hidden else "party")
    if loot.worth and not loot.worth.currency:
        loot = loot.model_copy(update={"currency": new.default_currency})
    draft.stage(LedgerWritten(loot), source)
    return loot


def change_loot(draft: Draft, loot_id: str, change: LootChange, source: EventSource) -> Loot:
    """Edit, hide or reveal loot that nobody has taken yet."""
    status = {} if change.hidden is None else {"status": "hidden" if change.hidden else "party"}
    changes = change.model_dump(exclude={"hidden"}, exclude_none=True) | status
    loot = _find_untaken(draft, loot_id).model_copy(update=changes).at_face_value()
    draft.stage(LedgerWritten(loot), source)
    return loot


def remove_loot(draft: Draft, loot_id: str, source: EventSource) -> Loot:
    """Remove loot that nobody has taken yet."""
    loot = _find_untaken(draft, loot_id)
    draft.stage(LedgerStruck(loot_id), source)
    return loot


def claim_loot(draft: Draft, loot_id: str, claim: LootClaim, source: EventSource) -> Loot:
    """Give loot to a character. A 5e hero gets the real item, or the coins."""
    [(member_id, name)] = _members(draft, (claim.character_id,)).items()
    taken = _take(draft, _find_party_loot(draft, loot_id), claim.qty, {"status": "claimed", "holder": name}, source)
    if hero := heroes_of(draft.state).get(member_id):
        _hand_over(draft, member_id, hero, taken, source)
    return taken


def sell_loot(draft: Draft, loot_id: str, sale: Sale, source: EventSource) -> Loot:
    """Sell loot, and put the money in the party's fund. Coins go in at their face value."""
    held = _find_party_loot(draft, loot_id)
    if sale.price is not None and held.is_money:
        raise InvalidError("price: coins go into the fund at their face value.")
    sold = _take(draft, held, sale.qty, {"status": "sold"}, source)
    currency = sale.currency or sold.currency or (sold.worth.currency if sold.worth else "")
    proceeds = sold.worth if sale.price is None else _money("price", sale.price, currency)
    if proceeds is None:
        raise InvalidError(f"price: {sold.name} has no value in figures, so say what it sells for.")
    _pay(draft, proceeds, f"{'Banked' if sold.is_money else 'Sold'}: {sold.name}", source)
    return sold


def deposit(draft: Draft, given: Deposit, source: EventSource) -> Payment:
    """Pay money into or out of the party's fund, which cannot go below zero."""
    is_out = given.amount.startswith(("-", "\N{MINUS SIGN}"))
    money = _money("amount", given.amount.lstrip("+-\N{MINUS SIGN}"), given.currency)
    return _pay(draft, money.times(-1 if is_out else 1), given.reason, source)


def split_fund(draft: Draft, wanted: Split, source: EventSource) -> Payment:
    """Share money out. Gold divides to the copper and anything else to the whole unit, and the rest stays in."""
    members, money = _members(draft, wanted.character_ids), _money("amount", wanted.amount or "0", wanted.currency)
    if wanted.amount is None:
        money = Money(fund_of(draft.state.game.ledger.values())[money.currency], money.currency)
    _require_in_fund(draft, money)
    share, remainder = split_evenly(money.hundredths, len(members), 1 if money.currency == GOLD else 100)
    if not share:
        raise IllegalError(f"{money} is too little to share among {len(members)}.")
    for hero_id in (hero_id for hero_id in members if money.currency == GOLD and hero_id in heroes_of(draft.state)):
        apply_grant(draft, hero_id, validate_as(Grant, {"copper": share}), source)
    tell_paper_heroes(draft, members, f"gains {Money(share, money.currency)}", source)
    paid = Money(remainder - money.hundredths, money.currency)
    return _pay(draft, paid, "Split", source, shares=dict.fromkeys(members.values(), share), remainder=remainder)


def award_xp(draft: Draft, award: Award, source: EventSource) -> Payment:
    """Share XP equally. Any remainder is shown, and goes to nobody."""
    members = _members(draft, award.character_ids)
    share, remainder = split_evenly(award.xp, len(members))
    for hero_id in (hero_id for hero_id in members if share and hero_id in heroes_of(draft.state)):
        apply_grant(draft, hero_id, Grant(xp=share, reason=award.reason), source)
    if share:
        tell_paper_heroes(draft, members, f"earns {share:,} XP", source)
    entry = Payment(
        kind="xp",
        id=_new_id(draft),
        reason=award.reason,
        currency=XP,
        hundredths=award.xp * 100,
        shares=dict.fromkeys(members.values(), share * 100),
        remainder=remainder * 100,
    )
    draft.stage(LedgerWritten(entry), source)
    return entry


def _new_id(draft: Draft) -> str:
    return f"ledger-{draft.next_sequence}"


def _find_untaken(draft: Draft, loot_id: str) -> Loot:
    if not isinstance(loot := draft.state.game.ledger.get(loot_id), Loot):
        raise NotFoundError("There is no such loot.")
    if loot.status in ("claimed", "sold"):
        raise IllegalError(f"{loot.name} has been {loot.status} already. A rewind takes that back.")
    return loot


def _find_party_loot(draft: Draft, loot_id: str) -> Loot:
    if (loot := _find_untaken(draft, loot_id)).status == "hidden":
        raise IllegalError(f"{loot.name} has not been found yet.")
    return loot.at_face_value()


def _take(draft: Draft, loot: Loot, qty: int | None, changes: dict[str, str], source: EventSource) -> Loot:
    """Apply changes to `qty` of a ledger line. A part of a line becomes a line of its own."""
    if qty is not None and qty > loot.qty:
        raise InvalidError(f"qty: there are only {loot.qty:,}.")
    if qty is not None and qty < loot.qty:
        draft.stage(LedgerWritten(loot.model_copy(update={"qty": loot.qty - qty})), source)
        loot = loot.model_copy(update={"id": _new_id(draft), "qty": qty})
    draft.stage(LedgerWritten(taken := loot.model_copy(update=changes)), source)
    return taken


def _hand_over(draft: Draft, hero_id: str, hero: Hero, loot: Loot, source: EventSource) -> None:
    worth = loot.worth if loot.worth and loot.worth.currency == GOLD else None
    if loot.is_money and worth:
        if worth.hundredths:
            apply_grant(draft, hero_id, validate_as(Grant, {"copper": worth.hundredths}), source)
        return
    value = min(worth.hundredths // loot.qty, limits.INTEGER) if worth else None
    build, items = define_loot(hero.build, loot, value)
    revise_hero(draft, hero_id, preview_grant(replace(hero, build=build), validate_as(Grant, {"items": items})), source)


def _members(draft: Draft, names: tuple[str, ...]) -> dict[str, str]:
    """Ids and names, of heroes or of the story's actors. Two of one name are told apart by their ids."""
    state = draft.state
    heroes = {key: hero.name for key, hero in state.living.items() if hero.is_character}
    public = (it for it in state.entries("actors") if not it.get("secret"))
    actors = {it["actor_id"]: str(it.get("name", it["actor_id"])) for it in public}
    known = actors | heroes
    if strangers := [name for name in names if name not in known]:
        raise InvalidError(f"character_id: this campaign has no living character {strangers[0]!r}.")
    if not (picked := {key: known[key] for key in names} or heroes or actors):
        raise IllegalError("This campaign has nobody to share it among.")
    namesakes = list(picked.values())
    return {key: f"{name} ({key})" if namesakes.count(name) > 1 else name for key, name in picked.items()}


def _money(field: str, amount: str, currency: str) -> Money:
    if (money := read_money(amount, currency)) is None:
        raise InvalidError(f"{field}: {amount!r} is not an amount, such as 120 or 15 sp.")
    return money


def _require_in_fund(draft: Draft, money: Money) -> None:
    held = Money(fund_of(draft.state.game.ledger.values())[money.currency], money.currency)
    if money.hundredths > held.hundredths:
        raise IllegalError(f"That takes {money}, and the party's fund holds {held}.")


def _pay(draft: Draft, money: Money, reason: str, source: EventSource, **more: object) -> Payment:
    _require_in_fund(draft, money.times(-1))
    entry = Payment.model_validate({"kind": "gold", "id": _new_id(draft), "reason": reason, **money._asdict(), **more})
    draft.stage(LedgerWritten(entry), source)
    return entry
