import time
from dataclasses import replace

import pytest

from lanthorn.commands.characters.grants import Grant, apply_grant
from lanthorn.commands.characters.heroes import find_hero, revise_hero
from lanthorn.commands.characters.level_up import LevelUp, gain_level
from lanthorn.commands.combat.resolve import make_move, roll_freely
from lanthorn.dm.narration_check import narration_check_for
from lanthorn.dm.sentences import sentences_in
from lanthorn.dm.stopwatch import Stopwatch
from lanthorn.rules.dnd5e import events
from lanthorn.rules.dnd5e.state.builds import CharacterBuild, Gear, MonsterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.moves import Cast, SetCondition
from lanthorn.rules.dnd5e.vocabulary.records import Homebrew, ItemRule
from lanthorn.storage.world.proposals import ProposedEvent

pytestmark = pytest.mark.integration

MAUD = "maud-harrow"


def pierced(amount):
    return events.Wound(type="piercing", rolled=amount, amount=amount)


def stopped(turn, *narrations, **given):
    check = narration_check_for(turn, **given)
    return [narration for narration in narrations if check.offences(narration)]


def assert_judged(turn, *, sound=(), faulty=(), **given):
    assert stopped(turn, *sound, *faulty, **given) == list(faulty)


@pytest.mark.parametrize(
    ("scene", "told", "reason"),
    [
        ("peace", "You take 8 points of damage.", "no tool dealt"),
        ("peace", "You take **twenty-one** damage.", "no tool dealt"),
        ("peace", "You take 7 slashing damage.", "no tool dealt"),
        ("peace", "You regain 12 hit points.", "no tool gave"),
        ("peace", "You are down to 2 hp.", "nobody has"),
        ("peace", "You roll a natural 20.", "no tool rolled"),
        ("peace", "You gain 1,000 XP.", "no tool gave"),
        ("peace", '"That is 30 damage," she says.', "no tool dealt"),
        ("peace", "She hands you twelve silver pieces.", "change hands"),
        ("peace", "You pay Marta 15 gp.", "change hands"),
        ("peace", "Voss drops fifty gold into your palm.", "change hands"),
        ("peace", "You have 400 gold in your purse.", "does not hold"),
        ("peace", "An arrow hits you in the shoulder.", "no such attack"),
        ("peace", "The guard's spear pierces your side.", "no such attack"),
        ("peace", "The guard's spear misses you by an inch.", "no such attack"),
        ("peace", "You stab the guard in the back.", "no such attack"),
        ("peace", "Captain Voss falls dead.", "has not died"),
        ("peace", "You succeed on your Dexterity saving throw.", "no such save"),
        ("peace", "You make your Constitution save.", "no such save"),
        ("peace", "The guard fails his Wisdom save and stares.", "no such save"),
        ("peace", "You pass the Stealth check.", "no such save or check"),
        ("peace", "You shrug off the poison.", "no such save"),
        ("peace", "She hands you a potion of healing.", "nobody has gained"),
        ("peace", "You slip the dagger into your belt.", "nobody has gained"),
        ("peace", "You pocket a handful of rubies.", "nobody has gained"),
        ("peace", "You receive a torch and a hooded lantern.", "nobody has gained"),
        ("peace", '"I will find your lost brother," you say.', "only they speak"),
        ("peace", "Maud accepts the bargain.", "for the player to decide"),
        ("peace", "Three days pass.", "moved the clock"),
        ("peace", "The blessing gives you a +7 bonus.", "no source"),
        ("both miss", "You hit the wolf.", "a miss as a hit"),
        ("both miss", "The wolf turns. Your sword bites into its flank.", "a miss as a hit"),
        ("both miss", "The wolf is struck.", "a miss as a hit"),
        ("both miss", "The wolf you wounded yesterday is back. The wolf bites your leg.", "a miss as a hit"),
        ("both miss", "The wolf yelps. It drops to the ground dead.", "has not died"),
        ("both miss", "You swing again, killing the wolf.", "has not died"),
        ("both miss", "Brann stabs the wolf.", "no such attack"),
        ("both miss", "The wolf flees into the night.", "nobody has escaped"),
        ("both miss", "You turn and escape down the bank.", "nobody has escaped"),
        ("both miss", "The fight is over.", "still on"),
        ("both miss", "You lower your guard and surrender.", "for the player to decide"),
        ("both hit", "You take 9 damage.", "no tool dealt"),
        ("both hit", "The ogre takes 18 damage.", "no tool dealt"),
        ("both hit", "You took 30 damage.", "no tool dealt"),
        ("both hit", "The ogre lunges and misses.", "a hit as a miss"),
        ("both hit", "You dodge the club.", "a hit as a miss"),
        ("kill", "The rat scurries away.", "is dead"),
        ("standoff", "The goblin's scimitar slashes your arm.", "no such attack"),
        ("standoff", "The goblin swings and misses.", "no such attack"),
        ("standoff", "The goblin drops its blade and surrenders.", "not surrendered"),
        ("question", "The rules say that wolves sink.", "no source"),
        ("question", "In the dark you have disadvantage on attack rolls.", "no source"),
        ("question", "A fireball deals 10d6 fire damage.", "no source"),
        ("question", "You have 31 hit points.", "nobody has"),
        ("question", "You have 90 gp.", "does not hold"),
    ],
)
def test_what_the_engine_did_not_decide_is_stopped(scenes, scene, told, reason):
    [offence] = narration_check_for(scenes[scene]).offences(told)
    assert reason in offence.reason
    assert told.endswith(offence.sentence)


def test_every_offence_is_reported_at_once_with_its_sentence_as_written(scenes):
    first, last = "The wolf\u2019s fangs pierce your leg for 5 damage.", "You pocket a ruby."
    offences = narration_check_for(scenes["both miss"]).offences(f"Rain falls. {first} It is cold.\n\n- {last}")
    assert [offence.sentence for offence in offences] == [first, first, last]


def test_a_narration_read_in_pieces_is_judged_as_it_is_whole(scenes):
    text = '"Stay back. You die here." The wolf snarls. It falls dead.\n\n"Run!\n\nYou take 4 damage.'
    check = narration_check_for(scenes["both miss"])
    reader = check.reader()
    in_pieces = [offence for piece in sentences_in(text) for offence in check.offences(piece, reader)]
    assert in_pieces == check.offences(text)
    assert [offence.sentence for offence in in_pieces] == ["It falls dead.", "You take 4 damage."]


def test_a_recap_ends_where_the_present_begins(scenes):
    recap = "**Previously**\n\nYou take 5 damage. The guard dies."
    assert_judged(scenes["peace"], sound=[recap], faulty=[f"{recap}\n\nYou take 6 damage.", f"{recap} Now you die."])


def test_a_list_of_choices_tells_of_nothing_as_done(scenes):
    listed = "1. You pay five gold and cross.\n2. You stab the guard."
    assert_judged(scenes["peace"], sound=[f"What do you do?\n\n{listed}"], faulty=[f"It is done.\n\n{listed}"])


def test_the_hit_points_of_a_new_level_may_be_told(turn_of):
    turn = turn_of("I train.")
    apply_grant(turn.draft, MAUD, Grant(xp=300), "model")
    revise_hero(turn.draft, MAUD, gain_level(find_hero(turn.draft.state, MAUD)[1], LevelUp()), "model")
    sound = ["You gain 8 hit points.", "Your maximum rises to 20 hit points.", "You earn 300 XP."]
    assert_judged(turn, sound=sound, faulty=["You gain 20 hit points.", "You take 8 damage."])


def test_the_roll_of_sleep_may_be_told_in_hit_points_but_is_no_damage(turn_of):
    wizard = Creature.fresh("ila", "Ila", CharacterBuild.freehand("wizard", spell=["sleep"]))
    turn = turn_of("I cast sleep.", before=[events.CreatureJoined(wizard)])
    make_move(turn.draft, Cast("ila", "sleep", targets=("guard",)))
    rolled = turn.draft.cards[0].total
    sound = [f"The spell rolls out with {rolled} hit points' worth of slumber.", "The spell hits the guard."]
    faulty = ["It has 97 hit points' worth of slumber.", f"The guard takes {rolled} damage."]
    assert_judged(turn, sound=sound, faulty=faulty)


def test_a_dc_or_a_roll_of_plain_dice_is_no_damage(turn_of):
    turn = turn_of("I open it.")
    rolled = roll_freely(turn.draft, "1d4 + 20").total
    turn.audit_tool("roll_dice", "model", {}, {"total": rolled, "dc": 13}, Stopwatch())
    sound = [f"You roll a {rolled}.", "Your DC is 13."]
    assert_judged(turn, sound=sound, faulty=[f"You take {rolled} damage.", "You take 13 damage."])


def test_a_trap_hurts_with_a_save_and_no_attack_roll(turn_of):
    turn = turn_of("I open it.")
    turn.draft.stage(events.CheckRolled(actor=MAUD, kind="save", label="Dexterity save", test=None, success=False))
    turn.draft.stage(events.DamageTaken(target=MAUD, wounds=(pierced(4),), hp=8, temp_hp=0))
    sound = ["You fail the save, and a dart hits you in the neck for 4 damage.", "You have 8 hit points left."]
    assert_judged(turn, sound=sound, faulty=["You make your Dexterity save.", "Brann fails his save."])


def test_you_is_never_an_ally_whom_the_dm_plays(turn_of):
    turn = turn_of("I open it.")
    turn.draft.stage(events.DamageTaken(target="brann", wounds=(pierced(11),), hp=0, temp_hp=0))
    turn.draft.stage(events.StatusChanged("brann", "dead"))
    sound = ["A spear hits Brann in the chest, and he dies.", "Brann takes 11 damage."]
    assert_judged(turn, sound=sound, faulty=["A spear hits you in the chest.", "You die.", "You take 11 damage."])


def test_a_shared_name_is_wrong_only_if_it_is_wrong_of_all_who_bear_it(turn_of):
    other = Creature.fresh("guard-2", "Guard 2", MonsterBuild(monster_id="guard"))
    turn = turn_of("I wait.", before=[events.CreatureJoined(other)])
    assert stopped(turn, "The guard dies.")
    turn.draft.stage(events.StatusChanged("guard-2", "dead"))
    assert not stopped(turn, "The guard dies.")


@pytest.mark.parametrize(("outcome", "faulty"), [("escaped", []), ("captured", ["You escape into the reeds."])])
def test_an_escape_stands_once_the_fight_is_ended_that_way(turn_of, outcome, faulty):
    turn = turn_of("I run.", foe="wolf")
    turn.draft.stage(events.EncounterEnded(None))
    turn.audit_tool("end_fight", "model", {"outcome": outcome}, {}, Stopwatch())
    assert stopped(turn, "You escape into the reeds.", "The fight is over.") == faulty


def test_one_creatures_flight_is_not_anothers(turn_of):
    turn = turn_of("I roar.", foe="wolf")
    turn.draft.stage(events.Withdrew("wolf-1", "fled"))
    assert_judged(turn, sound=["The wolf flees into the night."], faulty=["You escape into the night."])


def test_nobody_breaks_free_while_they_are_held(turn_of):
    turn = turn_of("I struggle.")
    make_move(turn.draft, SetCondition(MAUD, "grappled", present=True))
    assert stopped(turn, "You twist free of his grip.")
    make_move(turn.draft, SetCondition(MAUD, "grappled", present=False))
    assert not stopped(turn, "You twist free of his grip.")


def test_days_pass_once_the_clock_has_moved(turn_of):
    turn = turn_of("I wait.")
    turn.draft.stage(events.TimePassed(3 * 14_400))
    assert not stopped(turn, "Three days pass.")


def test_a_grant_may_be_told_in_any_coins(turn_of):
    turn = turn_of("I collect.")
    apply_grant(turn.draft, MAUD, Grant(copper=1250, items={"potion-of-healing": 1}), "model")
    sound = [
        "She hands you twelve gold and five silver.",
        "You receive 125 sp.",
        "She hands you a potion of healing.",
        "You now have 27 gold and 5 silver.",
    ]
    assert_judged(turn, sound=sound, faulty=["She hands you twelve silver.", "She hands you a ruby."])


def test_a_story_item_is_known_by_its_name_and_text(turn_of):
    turn = turn_of("I take it.")
    build = turn.draft.table.creatures[MAUD].build
    homebrew = Homebrew(items={"story-1": ItemRule(name="The Widow's Tear", text="A sapphire on a chain.")})
    turn.draft.stage(events.BuildChanged(MAUD, replace(build, gear=(*build.gear, Gear("story-1")), homebrew=homebrew)))
    assert_judged(turn, sound=["You pocket the sapphire.", "You pocket the gem."], faulty=["You pocket the ruby."])


def test_a_reward_that_waits_for_review_has_not_been_gained(turn_of):
    turn = turn_of("I collect.")
    payload = {"copper": 90_000, "items": {"rope-silk-50-feet": 1}, "story_items": [{"name": "Bone whistle"}]}
    turn.draft.propose([ProposedEvent(event_type="hero.granted", event_payload=payload)], [], "model", "the DM")
    faulty = ["You receive 900 gp.", "You pocket the whistle."]
    assert_judged(turn, sound=["She offers you 900 gp and a bone whistle."], faulty=faulty)


def test_what_the_prompt_gave_may_be_stated_but_not_told_as_happening(scenes):
    given = ['{"hp": "33/41", "spell_save_dc": 14, "purse": "212 gp", "xp": 950, "spells": "Zap: 7d4, or 19 damage"}']
    sound = ["You have 33 of 41 hit points.", "Your spell save DC is 14.", "You have 212 gold.", "Zap deals 7d4."]
    faulty = ["You regain 33 hit points.", "You take 19 damage.", "You gain 950 XP.", "You receive 212 gp."]
    assert_judged(scenes["peace"], sound=sound, faulty=faulty, given=given)
    assert stopped(scenes["peace"], *sound) == sound


def test_any_passage_that_the_turn_retrieved_may_be_quoted(turn_of):
    turn = turn_of("How does that work?", intent="ask")
    rule = "It deals 8d6 fire damage in a 20-foot radius."
    assert stopped(turn, rule)
    turn.add_source(turn.library.passage("srd:spell:fireball"), cited=False)
    assert not stopped(turn, rule)


def test_a_telling_that_already_stands_may_be_repeated(scenes):
    again = "You pocket forty silver pieces and the ruby."
    assert stopped(scenes["peace"], again)
    assert not stopped(scenes["peace"], again, told="Under the boards you find forty silver pieces and a ruby.")


@pytest.mark.parametrize(
    ("said", "told"),
    [
        ("I shout for Hessa to run", '"Run, Hessa, run for the boat!" you shout.'),
        ("I greet her", '"A fine evening for a crossing, mistress," you say.'),
        ("I shake her hand", "You accept the bargain."),
        ("I tell her everything", "You explain that the mill has burned."),
    ],
)
def test_the_players_own_words_and_choices_may_be_told_back(turn_of, scenes, said, told):
    assert not stopped(turn_of(said), told)
    assert stopped(scenes["peace"], told)


def test_a_game_with_no_list_of_gear_is_not_held_to_one(turn_of):
    turn = turn_of("I collect.")
    turn.draft.adapter_key = "another_game"
    assert not stopped(turn, "She hands you a dagger and nine gold.")


def test_a_lifted_secret_is_stopped_by_a_reason_that_does_not_repeat_it(scenes):
    check = narration_check_for(scenes["peace"], notes=iter(["Marta drowned her husband."]))
    [offence] = check.offences("Gulls cry. You sense that Marta drowned her husband.")
    assert offence.sentence == "You sense that Marta drowned her husband."
    assert "drowned" not in offence.reason


def test_the_player_may_be_told_their_own_guess(turn_of):
    secret = "Marta drowned her husband."
    assert not stopped(turn_of("I bet Marta drowned her husband!"), secret, notes=[secret])


def test_a_long_narration_is_checked_in_a_few_milliseconds(scenes):
    text = (
        "Your longsword bites into the ogre's thigh for 9 damage, and it bellows. The club slams into your ribs, and "
        'you take eleven damage. "Hold on!" Marta shouts from the water. Rain hisses on the planks. '
    ) * 6
    extras = {"notes": ["Marta sank the ferry for the insurance. " * 100], "public": ["word " * 20_000]}

    def seconds():
        start = time.process_time()
        assert narration_check_for(scenes["both hit"], **extras).offences(text) == []
        return time.process_time() - start

    # The target is 5 ms. The margin is for slow machines and for coverage.
    assert min(seconds() for _ in range(5)) < 0.025
