import pytest

from lanthorn.commands.offers.powers import power_offers
from lanthorn.rules.dnd5e.legal_moves import legal_actions
from lanthorn.rules.dnd5e.state.moves import Cast
from tests.rules.dnd5e.engine_states import fight, hero, monster

pytestmark = pytest.mark.unit


def wizard_against(squares, spells, kinds=(), **ground):
    wizard = hero(class_id="wizard", level=5, spells=spells, int=16)
    kinds = (*kinds, *["orc"] * len(squares))
    foes = ((monster(kinds[number], f"Foe{number}"), at) for number, at in enumerate(squares))
    return fight((wizard, (0, 0)), *foes, **ground)


def offers_on(table):
    """Each offer by its id. In place of something to perform, it holds the move itself."""
    return {offer.id: offer for offer in power_offers(table, table.creatures["ash"], lambda move: move)}


def buttons_on(table):
    return [key for key, offer in offers_on(table).items() if offer.listed]


@pytest.mark.parametrize("spell", ["fire-bolt", "sacred-flame", "magic-missile", "hold-person"])
def test_an_attack_or_save_spell_has_a_button_for_each_foe(spell):
    table = wizard_against([(2, 0), (0, 5), (8, 8)], [spell])

    assert sorted(buttons_on(table)) == [f"cast:{spell}:foe{number}" for number in range(3)]


def test_a_foe_out_of_range_or_behind_a_wall_gets_no_button():
    table = wizard_against([(2, 0), (3, 0), (30, 0), (0, 4)], ["fire-bolt"], walls=((0, 2), (1, 2)))

    assert sorted(buttons_on(table)) == ["cast:fire-bolt:foe0", "cast:fire-bolt:foe1"]


def test_a_foe_that_the_spell_cannot_affect_gets_no_button():
    table = wizard_against([(2, 0), (3, 0), (4, 0)], ["hold-person"], kinds=["wolf"])

    assert sorted(buttons_on(table)) == ["cast:hold-person:foe1", "cast:hold-person:foe2"]


def test_in_a_big_fight_each_spell_keeps_its_nearest_foes_and_the_rest_go_by_id():
    spells = ["fire-bolt", "ray-of-frost", "chill-touch", "magic-missile", "scorching-ray"]
    table = wizard_against([(column, row) for column in range(2, 12) for row in (0, 1)], spells)
    buttons, offers = buttons_on(table), offers_on(table)

    assert len(buttons) == 12
    assert {f"cast:{spell}:foe{number}" for spell in spells for number in (0, 1)} <= set(buttons)
    casts = [move for move in legal_actions(table, table.creatures["ash"]) if isinstance(move, Cast)]
    assert len(casts) == 5 * 20
    assert all(offers[f"cast:{move.spell}:{move.targets[0]}"].perform == move for move in casts)


def test_an_area_spell_keeps_one_button_and_can_be_aimed_at_any_foe_by_id():
    table = wizard_against([(8, 0), (9, 0), (8, 12)], ["fireball"])

    assert len(buttons_on(table)) == 1
    assert {"cast:fireball:8,0", "cast:fireball:9,0", "cast:fireball:8,12"} <= offers_on(table).keys()
