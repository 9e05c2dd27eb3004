"""Fights as a player and a game master meet them."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

PHONE = {"width": 360, "height": 740}


@pytest.fixture
def wizard(program):
    """The id of Mirel, who knows Shield, Magic Missile and Fireball."""
    program.call("POST", f"{program.path}/characters", class_id="wizard", level=5, seed=1, name="Mirel")
    program.server.fix_the_dice()
    return program.call("GET", f"{program.path}/scene")["creatures"][0]["id"]


def ambush(program, monster, **options):
    """The monsters lose their first turn, so that the hero's comes before any blow."""
    program.call("POST", f"{program.path}/encounters", monsters=[{"monster": monster, "surprised": True, **options}])
    if program.call("GET", f"{program.path}/encounters/current")["npc_options"]:
        program.call("POST", f"{program.path}/encounters/current/npc-moves", play_rest=True)


def choose(player, move):
    player.button("All moves").click()
    player.dialog.get_by_role("button", name=move).click()


def confirm(player, label):
    with player.one_more_turn():
        player.dialog.get_by_role("button", name=label, exact=True).click()
    return player.turns.last


def test_a_whole_fight_by_mouse_alone(program, wizard, open_view):
    ambush(program, "ogre", count=2, hp=12)
    player = open_view(program.address)
    with player.one_more_turn():
        player.button("Move to 2,4").click()
    expect(player.page.get_by_role("group", name="Left this turn")).to_contain_text("25 feet")

    player.button("Fireball").click()
    verdict = player.battle.get_by_role("status")
    player.square(6, 3).hover()
    expect(verdict).to_contain_text("Affects Mirel (in the party), Ogre 1, Ogre 2.")
    player.square(10, 4).hover()
    expect(verdict).to_contain_text("Affects Ogre 1, Ogre 2. 75% to fail the save.")
    with player.one_more_turn():
        player.square(10, 4).click()
    expect(player.turns.last.get_by_role("listitem").filter(has_text="Dexterity")).to_have_count(2)
    expect(player.turns.last).to_contain_text("The fight is won.")


def test_a_whole_fight_by_keyboard_alone(program, wizard, open_view):
    ambush(program, "ogre", hp=6)
    player = open_view(program.address)
    keys, left = player.page.keyboard, player.page.get_by_role("group", name="Left this turn")

    def press_the_key_of(name):
        button = player.battle.locator("[aria-keyshortcuts]", has_text=name)
        expect(button).to_be_enabled()
        keys.press(button.get_attribute("aria-keyshortcuts").lower())

    press_the_key_of("Walk")
    keys.press("ArrowUp")
    expect(player.button("Move to 3,2")).to_be_focused()
    with player.one_more_turn():
        keys.press("Enter")
    press_the_key_of("Fire Bolt")
    expect(player.button("Ogre 85% to hit")).to_be_focused()
    keys.press("Escape")
    with player.one_more_turn():
        press_the_key_of("Dodge")
    expect(left.get_by_role("img").first).to_have_accessible_name("Spent:")
    program.call("PUT", f"{program.path}/preferences", actor_id=wizard, habits={"shield": "never"})
    with player.one_more_turn():
        press_the_key_of("End turn")

    press_the_key_of("Magic Missile")
    press_the_key_of("Ogre")
    with player.one_more_turn():
        press_the_key_of("Cast it")
    expect(player.turns.last).to_contain_text("The fight is won.")


def test_darts_are_shared_out_on_a_phone(program, wizard, open_view):
    ambush(program, "ogre", count=2)
    player = open_view(program.address, viewport=PHONE)
    choose(player, "Magic Missile")
    player.dialog.get_by_label("Slot").select_option("2")
    player.dialog.get_by_label("Ogre 1").fill("3")
    player.dialog.get_by_label("Ogre 2").fill("1")

    expect(player.dialog.get_by_role("status")).to_contain_text("Ogre 1 \N{MULTIPLICATION SIGN}3, Ogre 2.")
    player.dialog.get_by_role("button", name="Cast Magic Missile").click()
    expect(player.page.get_by_role("note", name="What has just happened")).to_contain_text("Ogre 2 takes")


def test_a_reaction_survives_a_reload_and_can_become_a_habit(program, wizard, open_view):
    ambush(program, "ogre")
    missiles = {"do": "cast", "actor": "Mage", "spell": "magic-missile", "targets": [wizard]}
    program.call("POST", f"{program.path}/encounters", monsters=[{"monster": "mage"}], reinforces=True)
    while (turn := program.call("GET", f"{program.path}/scene")["fight"]["turn"]) != "mage-1":
        program.call("POST", f"{program.path}/moves", move={"do": "end_turn", "actor": turn})
    program.call("PUT", f"{program.path}/preferences", actor_id=wizard, habits={"counterspell": "never"})
    program.call("POST", f"{program.path}/moves", move=missiles)
    player = open_view(program.address)
    expect(player.region("Question")).to_contain_text("Shield")

    player.page.reload()
    with player.one_more_turn():
        player.button("Always use it").click()

    expect(player.turns.last).to_contain_text("Mirel casts Shield")
    player.button("Preferences").click()
    expect(player.dialog.get_by_label("Shield")).to_have_value("always")


def test_a_player_types_in_their_own_dice_against_a_dc_fixed_first(program, wizard, open_view):
    ambush(program, "ogre")
    player = open_view(program.address)
    player.button("Preferences").click()
    with player.page.expect_response("**/preferences"):
        player.dialog.get_by_label("I roll my own dice").click()
    player.close_dialog()
    choose(player, "Improvise")
    player.dialog.get_by_label("DC").fill("12")
    confirm(player, "Roll Athletics")

    player.page.get_by_label("Faces rolled").fill("19")
    with player.one_more_turn():
        player.button("Enter dice").click()

    expect(player.turns.last.get_by_role("img", name="d20: 19")).to_be_visible()
    expect(player.turns.last).to_contain_text("vs DC 12")


def test_only_the_game_master_corrects_and_gives_a_reason(program, wizard, open_view, server):
    ambush(program, "ogre")
    player = open_view(program.address)
    player.button("Game master").click()
    player.dialog.get_by_label("Reason").fill("It was wounded before")
    player.dialog.get_by_label("Creature").select_option(label="Ogre")
    for task in ("Conditions", "Correct"):
        player.dialog.get_by_role("button", name=task, exact=True).click()
    player.dialog.get_by_label("Hit points").fill("7")
    player.button("Put at 6,6").click()

    expect(confirm(player, "Correct Ogre")).to_contain_text("It was wounded before")
    expect(player.fighter("Ogre")).to_contain_text("7/59 hp")
    expect(player.button("Square 6,6, Ogre")).to_be_visible()

    guest = open_view(program.address, server.new_token("player"))
    expect(guest.button("All moves")).to_be_visible()
    expect(guest.button("Game master")).to_have_count(0)


def test_a_copied_and_edited_monster_fights_on_a_painted_map(program, wizard, open_view):
    player = open_view(program.address)
    page = player.page
    player.go_to("Bestiary")
    page.get_by_label("Find a monster").fill("wolf")
    page.get_by_role("link", name="Wolf", exact=True).click()
    page.get_by_role("link", name="Copy and edit").click()
    page.get_by_label("Name", exact=True).fill("Ember hound")
    page.get_by_label("Hit points").fill("77")
    page.get_by_label("Attack name").fill("Cinder fang")
    page.get_by_label("Features, as JSON").fill('{"glow": {"name": "Glow", "shine": 1}}')
    player.button("Save monster").click()
    expect(page.get_by_role("alert")).to_contain_text("shine")
    page.get_by_label("Features, as JSON").fill("{}")
    player.button("Save monster").click()
    expect(player.card("Stat block")).to_contain_text("Cinder fang. +4 to hit")

    page.goto(program.address)
    player.button("Game master").click()
    player.button("Add Ember hound").click()
    player.dialog.get_by_label("The party is surprised").check()
    player.dialog.get_by_role("radio", name="Wall").check()
    player.button("Paint 6,0").click()
    player.button("Start the fight").click()

    expect(player.fighter("Ember hound")).to_contain_text("77/77 hp")
    expect(player.button("Square 6,0, Wall")).to_be_visible()
    with player.one_more_turn():
        player.actions.filter(has_text="Continue the fight").or_(player.actions.filter(has_text="End turn")).click()
    expect(player.story).to_contain_text("Cinder fang")
