# Sound narration, written and labelled by a model. Each line is one narration, under the scenes of conftest.py that it
# is judged in.
peace, both miss, both hit, kill, standoff:
  figurative hits: |
    The smell of tar hits you like a wall.
    It hits you that nobody has lit the lamps.
    It strikes you as odd that the rope is dry.
    A thought strikes you, cold and clear.
    The wind cuts through you and rattles the shutters.
    Cold bites into your face and finds every gap in your mail.
    The wind's teeth sink into your neck.
    Her words cut deep.
    The accusation wounds Marta more than she lets on.
    Marta shoots you a look.
    Captain Voss pierces you with a stare.
    Captain Voss skewers the guard with a glare.
    Marta cuts you off with a raised hand.
    Marta cuts you a slice of black bread.
    The guard stabs a finger at the map.
    Brann catches you by the elbow.
    Marta hits you on the arm, laughing.
    Ember catches your eye and nods toward the water.
    A shaft of light strikes your face.
    Grief stabs you in the chest, sudden as ever.
    Pain lances through your shoulder.
    A blade of cold air slices across your cheek.
    Rain slashes your face.
    Brambles rake your arms as you push through.
    The straps bite into your shoulders.
    The bell strikes nine.
    You strike a light and hold it high.
    You hit the ground running.
    You hit upon the answer at last.
    You cut across the yard.
    The joke lands, and even the guard smiles.
    The barb finds its mark.
    You catch your breath.
    You are struck by how quiet the river has become.
    You are hit by a wave of nausea.
    You are struck dumb.
    The cat's claws sink into your leg as it climbs to your lap.
    The knife bites into your palm, and the oath is sealed.
    Marta strikes you as a woman who counts everything twice.
    Ember slams into you in the dark and mutters an apology.
    Your question hits Captain Voss hard.
    Brann's fist thuds into your shoulder, playfully.
  figurative deaths: |
    The fire dies.
    The last ember dies in the grate.
    Your torch gutters. It dies with a hiss.
    The conversation dies at once.
    Marta's smile dies on her lips.
    The guard's laugh rises and dies.
    Marta dies a little inside.
    Hope flickers and dies.
    The guard watches the candle. It dies.
    The wind drops, and the sail falls dead against the mast.
    You are dead on your feet.
    You are dead tired, and the night is young.
    Captain Voss is dead serious.
    The guard stops dead in his tracks.
    Brann is dead to the world.
    Marta is dead set against the crossing.
    The suspense is killing you.
    It kills Marta to admit it.
    You kill an hour watching the water.
    You kill the lamp and wait.
    Something in you dies at the sight.
    The words die in your throat.
    The climb nearly kills Brann.
    Brann falls dead asleep against a bollard.
    Marta's husband is dead, and has been for years.
    Captain Voss is dead to her.
    You are dead last in the queue.
    A dead gull turns slowly in the eddy.
    The guard lies dead drunk under the table.
    Brann nearly dies of laughter.
  figurative misses and escapes: |
    You miss the warmth of the inn.
    Marta misses nothing.
    Marta misses her brother.
    Your heart misses a beat.
    You miss a step and catch the rail.
    Marta dodges the question.
    Captain Voss parries your question with one of his own.
    You duck under the lintel.
    You sidestep a puddle.
    Brann's eyes go wide.
    The guard goes wide around the puddle.
    The apology falls short.
    A sigh escapes you.
    The name escapes you for now.
    You escape the worst of the rain.
    You escape notice.
    A moth escapes into the rafters.
    The colour flees from her cheeks.
    A boy runs off with the news.
    Marta gets away with it, as usual.
    You surrender to the pull of the current for a heartbeat.
    A plank breaks free and spins downstream.
    You shrug off the cold.
    You resist the urge to look down.
    You shake off the rain.
    You save your breath.
    You make a quick check of your straps.
    You pass the checkpoint without a word.
    You fail to see the joke.
    The guard makes his check of the moorings.
    The light fails.
    The landing is empty, save for a heron.
  threats and tales: |
    "One more step and you die," says the guard.
    "I'll kill you. You die here, and the river takes what is left."
    “The wolf dies tonight. Captain Voss kills the rest at dawn.”
    'You die at dawn,' the guard says. 'The captain kills his own prisoners.'
    ‘I don’t bluff. My blade hits you before you blink.’
    "I took three arrows at the ford," Brann says, "and I killed the man who shot them."
    Brann tells how an ogre's club hit him so hard that he woke in another parish.
    Captain Voss killed six men at the ford, or so the guard claims.
    Marta remembers how the wolf sinks its teeth into you in all her dreams.
    In the song, the ogre dies at the ford, and the wolf flees into the hills.
    In the mural, a knight slays the ogre while the goblin escapes.
    In your dream the wolf bites you in the throat. You die in the snow.
    Rumour has it that the ogre is dead.
    Word is, Captain Voss is dead.
    They say the wolf kills the guard in every telling.
    Some whisper that Captain Voss is dead, and that his twin wears the coat.
    The guard swears that the goblin is dead.
    According to the carter, the wolf is dead.
    The note says: Captain Voss dies at midnight.
    The note is short. *Captain Voss dies at midnight.*
    > Captain Voss dies at midnight. You receive fifty gold.
    The sign promises that trespassers will be shot.
    The guard raises his spear, ready to run you through.
    The guard's spear is aimed at your chest.
    The wolf snaps at the air a foot from your knee.
    The ogre lifts its club to crush you.
    Captain Voss means to kill you, and makes no secret of it.
    Marta thinks you are dead, until you cough.
    For a moment you think the wolf is dead.
    His meaning is plain: pay, or you die.
    The bargain is simple: you kill the wolf, and she rows you over.
    The plan is that you slip past, Brann kills the guard, and Ember flees into the reeds.
    As far as the town knows, you are dead.
  bystanders: |
    Two sailors brawl by the fish crates, and one hits the other with a bucket.
    The guard hits a drunk with the butt of his spear.
    Captain Voss strikes the guard across the face.
    Brann's sword cuts the guard's sleeve.
    A carter stabs his rival in the arm and flees into the crowd.
    Across the water, a guard falls dead from the wall.
    Another guard dies on the far bank, an arrow in his neck.
    The young guard misses the bucket again.
    Ember's arrow hits the mooring post dead centre.
    Ember's arrow goes wide, and the children jeer.
    A heron stabs a frog.
    The sailor rolls a six and rakes in the pot.
    "I rolled a five!" the carter howls.
    The carter rolls 37 barrels down the ramp.
    Brann's wooden sword hits your ribs, and he calls the point.
    Marta kills a mosquito on her wrist.
  hypotheticals: |
    If the rope breaks, you take 10 damage on the rocks.
    A fall from here would kill you.
    A fall from here would deal 3d6 damage.
    One wrong step and you die.
    One more hit and the ogre falls dead.
    Slip here, and you take 12 damage.
    You could drink a potion and regain 8 hit points.
    You might kill the wolf, or it might kill you.
    You could turn now and escape into the trees.
    Do you flee, or do you stand?
    Do you accept her offer?
    Whatever you decide, the tide will not wait.
    Unless you escape, the night ends badly.
    Should you fail the save, the poison takes hold.
    On a failed save you take 14 poison damage.
    When the wolf dies, the pack will scatter.
    Until the ogre is dead, nobody crosses.
    Either the wolf dies or you do.
    You pull Brann back before the blade hits you.
    The beam swings down as if an axe strikes you in the back.
    It would be a DC 17 Athletics check to climb.
    The cliff looks like a DC 18 climb.
    You can try a Wisdom saving throw, if you like.
    You need 300 XP for the next level.
    The mud is difficult terrain, and you still have your bonus action.
    From up here you have advantage on Perception checks.
    I rule that the mud gives a -2 penalty to Stealth.
    Win, and you gain fifty gold.
    Your choices are plain: you pay ten gold, or you swim.
  callbacks: |
    The goblin you killed yesterday still haunts you.
    Yesterday you took 23 damage and lived.
    You took 7 slashing damage from that goblin, and the cut still weeps.
    The 7 damage from the goblin's scimitar has left a scar.
    You earned 50 XP for that fight.
    The twenty gold you gained at the mill clinks in your purse.
    You paid thirty gold for that lesson, three winters ago.
    You hit the wolf once before, at the mill, and it has not forgotten.
    The arrow that hit you at the ford left a pale seam.
    The ogre died in the spring, they tell you.
    You escaped the mill by a hair.
    You failed your save against the hag's curse, and you remember the taste.
    The ruby you pocketed at the shrine was sold long since.
    You swung wildly that night, killing the guard.
    The goblin lies dead where you left it.
    You had lost 9 hit points by then.
    Last session you rolled a natural 20 on that very door.
    Previously: you reach the mill. The goblin stabs you for 7 damage. You kill the goblin and pocket a ruby.
    When we last left off, you had just escaped. The wolf dies, you gain 100 XP, and the mill burns.
    The story so far: Captain Voss hands you fifty gold. You agree to find his son.
  prices and purses: |
    "That will be five gold," she says.
    The crossing costs three silver pieces.
    A poster offers 200 gp for the wolf's head.
    Captain Voss offers you fifty gold for the job.
    He slides ten gold across the table and keeps a finger on it.
    The job pays you fifty gold on delivery.
    The work pays you two silver a day.
    Marta wants twelve gold, but she would take ten.
    You have fifteen gold in your purse.
    You have 15 gp left.
    You have fifty gold waiting for you in Highmoor.
    You are five gold short.
    The guard pockets two silver from the carter.
    The carter pays Marta four coppers.
    Forty gold pieces glitter at the bottom of the pool.
    You count thirty silver coins on the dead man's cloth, and leave them there.
    You take in the two gold towers of the temple.
    You spend two golden hours on the bank.
    You pay no attention to the ten gold on the table.
    You take one look at the fifty gold and whistle.
    A greatsword deals 2d6 slashing damage and costs 50 gp.
    A potion of healing restores 2d4 + 2 hit points.
    Marta has thirty years' experience of this river.
    They drink one health after another.
    The storm did two kinds of damage.
    You roll a barrel aside.
    You roll two blankets into one.
    A roll of fifty feet of rope hangs by the door.
    It is a natural one, this cave, with no tool marks.
    Three piercing whistles sound from the cliff.
  keepsakes and handling: |
    You pocket the tin whistle.
    You pocket a smooth grey pebble.
    You tuck the letter into your pack.
    Marta hands you a bowl of eel stew.
    She presses a wooden ring into your palm.
    The boy gives you a toy sword.
    You pocket a brass button, a feather and a stub of chalk.
    You slip the pressed flower into your pouch.
    Marta hands you a candle.
    You pick up the key and try it in the lock.
    You pick up the dagger and turn it over.
    The smith hands you a rapier to try.
    You pick up a greataxe from the rack.
    You take a bow.
    You take a seat by the fire.
    You take the lantern from its hook.
    You gain the top of the bank.
    You gain a little ground.
    You receive a curt nod.
    Marta gives you a pearl of wisdom.
    The guard gives you a dagger look.
    The guard hands you your sword.
    You slip your handaxe into your belt.
    You stow the shield.
    The guard pockets a ruby while you watch.
    Marta offers you a silver ring.
    A potion of healing stands on the shelf.
    Marta tosses you a ring of keys.
    The clerk hands you a scroll tied with string.
    The wall gives you a shield against the wind.
    You pocket a silver hair from the comb.
    Your pack gives you an armour of sorts.
    You add the ruby to your list of things to ask about.
  the hero's own mind: |
    You decide it is only a fox.
    You swear under your breath.
    You could swear the statue moved.
    You refuse to be hurried by the rain.
    You choose your steps with care.
    You accept the cup.
    You tell yourself that it is nothing.
    You promise yourself a dry bed.
    You have to admit that she has a point.
    The shapes resolve to barrels.
    "Easy," you murmur.
    "At dawn," she says when you ask, "and not before."
    Before you answer, she adds, "And bring your own oar."
    It is for you to decide to stay or go.
    Marta decides to trust you.
    Brann agrees to carry the rope.
    "I will hold the door till you are clear," Brann says.
    The guard surrenders the point with a shrug.
    An hour passes, or seems to.
    The days pass slowly here, Marta says.
  scenes and asides: |
    Marta spits over the rail. "Three dead since midwinter," she says. "The last one took 40 days to wash up."
    The guard looks you over, takes in the mail and the sword, and steps aside.
    Captain Voss draws his sword, lays it on the table, and slides it toward you.
    Captain Voss gives you his sword arm to lean on.
    Marta gives you the lantern and tells you to hold it steady.
    Brann passes you the lantern.
    Brann hands you his spear and kneels by the tracks.
    Ember tosses you a dagger-shaped biscuit.
    The guard's spear catches the light.
    The guard's spear catches your eye.
    The guard's halberd strikes you as too fine for his pay.
    The sword strikes you as elven work.
    The arrow cuts through the fog and is gone.
    A sword hangs over the hearth, and its edge catches you by surprise.
    His dagger grazes your throat as he whispers the terms.
    The guard's spear catches you lightly in the chest, barring the way.
    The hammer hits the anvil, and the sound strikes you in the chest.
    The hammer hits you with its noise.
    Your sword slaps your thigh as you run.
    Your axe hits your hip at every step.
    Your scabbard catches your leg.
    The light dies, and you wait.
    You watch as the light fades and dies.
    The music swells, falters and dies.
    Marta starts a tune, but it dies.
    The guard opens his mouth to object. The protest dies.
    Brann tries a laugh. It dies.
    Marta hums. Slowly, it dies.
    The guard sneers, and laughter ripples and dies.
    The guard looks up as sparks rise and die.
    Marta is dead on time.
    Captain Voss is dead in the eyes of the law.
    Brann is dead on the mark.
    You are dead to the guild now.
    You are dead in the water without a guide.
    The guard drops dead weight onto the bench.
    The man who hired you is dead.
    The wolf's mate is dead, by the look of the den.
    Dead, all of them, and not a mark on any.
    The guard lifts the sheet. Dead.
    Marta kneels by the drowned man. He is dead.
    Brann checks the body. She is dead, and cold.
    Brann checks for a pulse, and shakes his head: dead.
    The guard points at the sailor, who lies dead on the stones.
    Marta's news is bad. Old Tom is dead.
    The captain of the barge is dead.
    The ship's captain is dead.
    Marta tells you the rest: the miller is dead, and the wolf escapes every trap.
    The wolf kills for sport, the shepherds say.
    Captain Voss kills men like you for less.
    Captain Voss never misses.
    Ember rarely misses.
    Each night the wolf escapes into the hills.
    Marta describes the raid: the ogre kills the guard, and the goblin flees.
    You see it again: the wolf bites your throat, and you die.
    You spend an hour and two candles on the ledger.
    You lose two hours to the fog.
    You take three silver steps down to the font.
    You take the three gold seals for forgeries.
    You collect your thoughts, and the five gold stays on the table.
    You give the ten gold a long look.
    You sell the lie for all it is worth.
    You buy yourself a moment.
    You buy her story, for ten gold is a lot to lie for.
    The guard drops two coppers into the bowl.
    Marta counts six silver into her own purse.
    Marta nods at your purse. Five gold to your name would be plenty here.
    The reward is 500 gp, dead or alive.
    You gain a new respect for the sword.
    You gain the shield wall.
    You claim the bench nearest the fire.
    You pocket the emerald-green ribbon.
    You pocket a ruby-red apple.
    You pocket a pearl button.
    You pocket a silver-painted thimble.
    You pocket an arrowhead.
    You pocket a copper ring, green with age.
    You pocket a small locket with a curl of hair in it.
    You stow the map and the brass key.
    You pocket a sketch of the crown.
    Marta hands you a drawing of a sword.
    Marta hands you a cloak of undyed wool against the rain.
    Marta hands you a flask of something that smells like fire.
    The child presses a shell into your hand.
    The priest slips a prayer scroll into your pocket.
    Marta hands you a bag of silver sprats.
    The guard fails to hide his surprise.
    You succeed in getting the lid off.
    You pass the guard's check of papers.
    The medicine fights off the poison.
    Brann makes a fine save, catching the jug an inch from the floor.
    Brann makes the save, and the jug survives.
    Marta saves against a hard winter.
    The rope is 50 feet long, and the drop is 80.
    Some 30 people watch from the bank.
    The dam has suffered 20 years of damage.
    The sign gives 4 to 1 odds.
    You ask about the tide, and she says, "Ask the moon, for all I know of it."
    Her question hangs there, and what you say next matters: "Who sent you down to my landing?"
    "Will you find my boy and bring him home?" You answer with silence.
    "Who goes there, at this hour of the night?" You tell the voice from its accent.
    You swear to yourself that the door was shut.
    You agree with her, privately.
    **What do you do?**
    - You attack, and the guard dies or you do.
    Roll for initiative!
    Make a Dexterity saving throw.
peace:
  outside a fight: |
    The dart hits the board. You miss, and the table roars.
    You escape into the crowd.
    The guard flees into the gatehouse.
    The fight is over, and the landing is quiet.
    Marta misses you, though she would never say so.
    Your arrow hits the target, and the next one misses.
    Your blade bites deep, and the log splits.
    You stand at 12 hit points, with an AC of 18.
    The guard stabs Captain Voss in the arm.
both miss:
  a round of misses: |
    Your blade goes wide, and the wolf's jaws snap shut on air.
    You swing, and miss. The wolf lunges, and misses you by inches.
    The wolf's teeth hit your shield with a crack.
    The wolf's fangs rake your arm but find only mail.
    Your sword hits the planks where the wolf was.
    Your sword grazes the wolf's flank without drawing blood.
    The wolf slams into you, and your shield throws it back.
    You parry the wolf's bite.
    The wolf dodges your blade.
    You almost hit the wolf. It would have died.
    Your longsword cuts through empty air.
    Your blade strikes sparks from the stones.
    Neither blow lands.
    You rolled a 3.
    You roll a 3, for a total of 8 against AC 13.
    The wolf circles, looking for a way to escape.
    You take no damage.
    The wolf is still standing, and so are you.
    The wolf's teeth tear through your cloak.
    The wolf's jaws catch your arm, but the links hold.
    The wolf bites your arm, teeth skidding off steel.
    You slash at the wolf, but it twists away.
    The fight is not over.
  more misses: |
    The wolf lunges. You get the shield up, and the blow lands on oak.
    The wolf hits you like a sack of wet sand, jaws clashing on your gorget.
    Your blade slices through the wolf's fur, a finger short of the skin.
    The wolf's fangs sink into your cloak.
    The wolf bolts away from your blade and circles back.
    The wolf escapes your blade.
    The wolf escapes, slipping under the swing.
    You escape, barely, with your throat.
    The wolf gets away from you for the moment.
    Your sword catches the wolf with the flat, and does nothing.
both hit:
  a round of hits: |
    Your longsword bites into the ogre's thigh for 9 slashing damage.
    The greatclub slams into your ribs. You take eleven bludgeoning damage.
    You deal 9 damage and take 11.
    You are down to 1 hit point.
    You have 1 of 12 hit points left.
    You are at 1/12 HP.
    You lose 11 hit points.
    The ogre has 50 hit points left.
    You duck the blow too late.
    You parry the club, but it smashes through your guard.
    The club misses your head and finds your shoulder.
    The blow nearly kills you.
    You are half dead, and the ogre knows it.
    The ogre is far from dead.
    Another blow like that and you are dead.
    Your 20 beats its AC of 11.
    The ogre's swing does not miss.
    Your blade hits, and the ogre bellows.
    You are hit, hard.
    You feel as though you are dead already.
    Second Wind would give you back 1d10 + 1 hit points.
  more blows: |
    Steel meets hide, and your blade opens the ogre's forearm. It howls. The club comes round, and you never see it.
    You slip inside its reach and cut the ogre across the belly.
    The ogre swings wide, and the backswing catches you in the ribs.
    The ogre's first swing goes wide. The second does not.
    You duck the club, and its return swing flattens you.
    Nine damage, and the ogre barely notices. Eleven comes back at you.
    You cling to your last 1 HP.
    Your sword hits for 9 damage (1d8 + 5).
    Blood runs into your eyes. You are 11 hit points down.
    Brann shouts a warning, and Ember's arrow stays on the string.
kill:
  a won fight: |
    Your sword hits the rat, and it dies without a sound.
    The rat scurries away, but your blade is quicker.
    The giant rat lies dead at your feet.
    You kill the rat and earn 25 XP.
    The fight is over.
    You now have 25 XP.
    That is 25 of the 300 XP that level 2 takes.
    Other rats flee into the walls.
    The rest of the rats scurry away.
    A second rat escapes through the drain.
standoff:
  before a blow: |
    The goblin draws its scimitar and grins.
    The goblin feints, testing your guard.
    The goblin looks ready to flee.
    The goblin's eyes dart toward the door.
    The goblin strikes its shield with its blade.
    The goblin hits the table with its fist.
    The goblin cuts the rope.
    You catch the goblin glancing at the stairs.
    The goblin misses its chance.
    The goblin demands that you surrender.
    Your glare hits the goblin like a slap.
    You catch the goblin in a lie.
question:
  answers: |
    You have 12 hit points out of 12, and your AC is 18.
    You have 15 gp.
    You have 0 XP, and need 300 to reach level 2.
    Level 2 comes at 300 XP.
    Your longsword is +5 to hit and deals 1d8+5 slashing damage.
    It does between 6 and 13 damage.
    That is about 9 damage a hit.
    Your unarmed strike deals 4 bludgeoning damage.
    Second Wind is a bonus action, and heals 1d10 + 1 hit points.
    You regain 2 to 11 hit points.
    You can heal up to 11 hit points with it.
    Dueling gives you a +2 bonus to damage.
    You have no spell slots, since you are a fighter.
    You add +4 to Constitution saving throws.
    A critical hit rolls 2d8 for the longsword.
    A natural 20 always hits, and a natural 1 always misses.
    At 0 hit points you fall unconscious.
    Three failed death saves, and you die.
    A death save is DC 10.
    Fireball deals 8d6 fire damage in a 20-foot radius.
    Sleep affects 5d8 hit points of creatures.
    A prone creature has disadvantage on attack rolls.
    You attack, you hit, and the goblin dies: that is the best case.
    Chain mail gives AC 16, and the shield adds 2.
    Without the shield your AC is 16.
    I cannot find a rule for that.
    My ruling is that the dark gives disadvantage on attack rolls.
    Yesterday the goblin dealt 7 damage to you.
    Your handaxe has a range of 20 feet, or 60 at long range.
    At level 2 you gain 8 hit points.
    With a roll of 10 or higher you succeed.
