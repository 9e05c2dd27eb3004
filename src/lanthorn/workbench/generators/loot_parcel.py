"""A parcel of loot. The tables set its budget and its mix, and a model may then say what the things are."""

from typing import Annotated

from pydantic import BaseModel, Field, StrictInt, ValidationInfo, field_validator

from lanthorn.campaign.world.ledger import Goods
from lanthorn.campaign.world.money import Money
from lanthorn.errors import ModelError
from lanthorn.schema import Title
from lanthorn.text import content_stems
from lanthorn.workbench import goods
from lanthorn.workbench.generator import AskModel, Generator, GeneratorContext, ModelAssistedInput
from lanthorn.workbench.random_tables import Genre, LootSource, genre_of, load_word_tables
from lanthorn.workbench.replies import goods_in, text_in

LEEWAY = 0.1
"""How far off its budget a parcel may be."""

_WEALTH = {
    0.25: "destitute squalid wretched",
    0.5: "poor low meagre meager sparse scant small",
    1: "average modest moderate medium normal standard typical common comfortable",
    2: "rich wealthy high large generous",
    4: "opulent lavish aristocratic extravagant legendary vast",
}
_PER_CENT_OF_A_SHARE = range(75, 116)
"""The random percentage of its share that a line is worth, so that no two valuables are worth the same."""
_TRIES = 40
_WEIGHTS = {"coins": 3, "valuable": 2, "gear": 1, "magic": 5}


class ParcelBrief(ModelAssistedInput):
    """Where the loot comes from, in any words."""

    source: Title
    """Such as `dragon hoard` or `pickpocketed noble`."""
    party_level: Annotated[StrictInt, Field(ge=1, le=20)] | None = None
    """The default is the party's."""
    wealth: Title | None = None
    """`destitute`, `poor`, `average`, `rich` or `opulent`."""
    game_system: Title | None = None
    """A system or a genre, if it is not the campaign's."""
    keep: tuple[Goods, ...] = Field(default=(), max_length=30)
    """Lines that are locked. They come first, as they are, and the rest is made to fill the budget."""
    lines: Annotated[StrictInt, Field(ge=1, le=12)] | None = None
    """How many new lines to make, such as 1 to reroll one."""


class Parcel(BaseModel, frozen=True):
    """`total` is that of the items whose values are numbers in the parcel's `currency`."""

    flavor: str
    items: list[Goods]
    kind: str
    budget: str
    currency: str
    total: str
    by_model: bool = False

    @field_validator("total")
    @classmethod
    def _recount(cls, _given: str, info: ValidationInfo) -> str:
        """Recompute the total, so that it follows an edit to a line."""
        return Money(_total(info.data.get("items", []), info.data.get("currency", "")), "").amount


def make(bench: GeneratorContext, brief: ParcelBrief) -> Parcel:
    """Generate a parcel of loot. Each line takes a share of the budget left, so the last makes up the total."""
    source, (genre, has_srd) = _source_of(bench, brief.source), genre_of(bench, brief.game_system)
    budget = budget_of(source, brief.party_level or bench.party_level, _wealth_of(bench, brief.wealth)) * genre.rate
    items, mix = list(brief.keep), _mix(bench, source, brief)
    for place, sort in enumerate(mix):
        if (left := budget - _total(items, genre.currency)) <= 0:
            bench.notices.append("The locked lines use up the whole budget.")
            break
        share = left * _WEIGHTS[sort] // sum(_WEIGHTS[each] for each in mix[place:])
        is_last = place == len(mix) - 1
        share = max(1, share if is_last else share * bench.dice.draw(_PER_CENT_OF_A_SHARE) // 100)
        # Where every magic item within the budget has come up lately, something else takes its place.
        sorts = [sort] * _TRIES + [sort if sort == "coins" else "valuable"] * _TRIES
        if is_last and brief.keep and sort != "coins":  # One line that is rerolled may be of any sort that fits.
            sorts.insert(0, bench.pick([each for each in source.mix if each != "coins"]))
        taken = {*bench.used, *(item.name for item in items)}
        lines = (_line(bench, each, share, genre, items, has_srd=has_srd) for each in sorts)
        fitting = (it for it in lines if not is_last or share - _total([it], genre.currency) <= budget * LEEWAY / 2)
        fresh = next((line for line in fitting if line.name not in taken), None)
        items.append(fresh or _line(bench, sort, share, genre, items, has_srd=has_srd))
    flavor = f"{bench.pick(source.scenes)} {bench.pick(load_word_tables().details)}"
    figures = {"budget": Money(budget, "").amount, "total": Money(_total(items, genre.currency), "").amount}
    return Parcel(flavor=flavor, items=items, kind=source.name, currency=genre.currency, **figures)


def budget_of(source: LootSource, level: int, wealth: float) -> int:
    """Return a parcel's budget, in copper. Each level is worth at least a tenth more than the one before."""
    return round(100 * (10 + 6 * level**2) * source.worth * wealth)


def embellish(bench: GeneratorContext, brief: ParcelBrief, parcel: Parcel, ask: AskModel) -> Parcel:
    """The model's items stand in for the tables'. If they are too rich or too poor, their values are scaled to fit."""
    genre, has_srd = genre_of(bench, brief.game_system)
    drawn = parcel.items[len(brief.keep) :]
    if not (wanted := _total(drawn, genre.currency)):
        return parcel
    material = {
        "campaign": bench.campaign,
        "game": "fifth edition" if has_srd else brief.game_system or bench.draft.system.name,
        "source": brief.source,
        "budget": str(Money(wanted, genre.currency)),
        "draft_items": [item.model_dump() for item in drawn],
    }
    reply = ask("loot", material)
    invented = goods_in(reply, genre.currency)[: brief.lines]
    if (worth := _total(invented, genre.currency)) and abs(worth - wanted) > wanted * LEEWAY / 2:
        invented = [_scale(item, wanted / worth, genre) for item in invented]
        bench.notices.append("The model's values were scaled to the budget.")
    items = [*brief.keep, *invented]
    is_in_another_currency = any(item.worth and item.worth.currency != genre.currency for item in invented)
    if is_in_another_currency or abs(_total(invented, genre.currency) - wanted) > wanted * LEEWAY * 0.8:
        raise ModelError("The model's items could not be fitted to the budget.", code="off_budget")
    flavor = text_in(reply, "flavor", "flavour") or parcel.flavor
    total = Money(_total(items, genre.currency), "").amount
    return parcel.model_copy(update={"flavor": flavor, "items": items, "total": total, "by_model": True})


def _source_of(bench: GeneratorContext, text: str) -> LootSource:
    """Find the loot source that a text names, by its last known word, as in "pickpocketed noble"."""
    sources = load_word_tables().sources.values()
    for word in reversed(content_stems(text)):
        if fitting := [source for source in sources if word in content_stems(source.hints)]:
            is_a_hoard = set(content_stems(text)) & set(content_stems(load_word_tables().sources["hoard"].hints))
            return load_word_tables().sources["hoard"] if is_a_hoard and fitting[0].worth >= 1 else fitting[0]
    assumed = next(iter(sources))
    bench.notices.append(f"That source is unfamiliar, so it was assumed to be {assumed.name}.")
    return assumed


def _wealth_of(bench: GeneratorContext, text: str | None) -> float:
    said = set(content_stems(text or "average"))
    if (found := next((worth for worth, words in _WEALTH.items() if said & set(content_stems(words))), None)) is None:
        bench.notices.append("That wealth is unfamiliar, so it was assumed to be average.")
    return found or 1


def _mix(bench: GeneratorContext, source: LootSource, brief: ParcelBrief) -> list[str]:
    """Choose the sorts of the new lines, the most valuable first. The last can be made worth any sum."""
    has_coins = any(item.is_money for item in brief.keep)
    others = sorted((sort for sort in source.mix if sort != "coins"), key=_WEIGHTS.__getitem__, reverse=True)
    count = brief.lines or max(1, len(source.mix) - len(brief.keep))
    if brief.keep or brief.lines:
        return [*(bench.pick(others) for _ in range(count - 1)), "valuable" if has_coins else "coins"]
    return [*others, *["coins"] * source.mix.count("coins")]


def _line(bench: GeneratorContext, sort: str, worth: int, genre: Genre, beside: list[Goods], *, has_srd: bool) -> Goods:
    if sort == "coins":
        return goods.make_coins(bench, worth, genre, beside)
    if has_srd and sort != "valuable" and (found := goods.pick_srd_item(bench, worth, genre, is_magic=sort == "magic")):
        return found
    if sort == "gear":
        return goods.make_supplies(bench, worth, genre)
    return goods.make_valuable(bench, worth, genre, beside)


def _total(items: list[Goods], currency: str) -> int:
    return sum(item.worth.hundredths for item in items if item.worth and item.worth.currency == currency)


def _scale(item: Goods, factor: float, genre: Genre) -> Goods:
    """Scale a line's value. A coin keeps its face value, so there are more or fewer of them."""
    if not item.worth or item.worth.currency != genre.currency:
        return item
    if item.is_money and item.qty > 1:
        return item.model_copy(update={"qty": max(1, min(10**9, round(item.qty * factor)))})
    each = max(1, round(item.worth.hundredths * factor / item.qty))
    return goods.make_line(item.name, item.qty, each, genre, item.notes)


GENERATOR = Generator(
    description="Make loot for a source such as `dragon hoard`, within a budget set by level and wealth.",
    brief=ParcelBrief,
    output=Parcel,
    make=make,
    names=lambda parcel: [parcel.flavor, *(item.name for item in parcel.items)],
    embellish=embellish,
)
