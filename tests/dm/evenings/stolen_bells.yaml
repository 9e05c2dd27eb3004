written_by: A model wrote the player's inputs, and another the DM's replies, each from the prompts alone.
start:
  premise: Every bell in the mountain city of Karsk was stolen in a single night, and the avalanche season begins in nine
    days. Without the bells nobody can sound the warning.
  hero: {class_id: rogue}
  session_zero:
    tone: tense and wintry, with warmth between friends
    content_limits: [harm to children, torture]
seed: evening 2
chapters:  # No chapter closed in play, and one does at the very end of the replay, so a model wrote this afterwards.
- Nettle left her green cuff button with Brother Tam, who was blamed for the bells, and promised him a pickled plum. With
  Pim Arlo she found the bells in the Saltgate mine and won over Rusk. She then took Provost Senn's report and ledger from
  his study, past his porter Kroll.
steps:
- turn: {action: begin}
  replies:
  - text: 'The dawn bell should have rung two hours ago. Instead you stand in the belfry of Saint Orla''s, the temple
      that raised you, with frost in your eyelashes and a great round absence overhead. All thirty-one bells of Karsk
      are gone, nine days before the snows start to slide. Even the little brass handbell in your pack feels like contraband.
      The bolts of Old Mother''s yoke lie in a tidy row on the sill, greased, each with its nut threaded back on.


      "Forty years I''ve slept under her, duckling, and I never heard a thing," says Brother Tam. He taught you your letters
      on these stairs. His hands shake around last night''s cup, so he tucks your scarf in to give them something to do.
      "I never sleep through. You know I don''t."


      Boots on the ladder. Captain Ilse Varga hauls herself up, snow on her grey braid and manacles at her belt. "Door
      unforced. One key. His." She looks at Tam, and then a long way down at you. "There''s a crowd below with family
      on the high terraces, and they want a name. Quickpenny. You know locks. Tell me how else it was done, or he comes
      with me."'
    calls:
    - name: update_notes
      arguments:
        notes: {truth: 'Bellfounder Dorrit Hask and her guild crew took the bells. She found that the Widow, the ice shelf
            above Karsk, has cracked, and that the full peal of the Proving (all bells rung together, noon of day 3, traditional
            test before the season) would drop it on the high terraces. Provost Aurel Senn buried her report since he
            sold the terrace plots and pocketed the snow-wall fund. Keepers were drugged with poppy in gift honey-wine;
            bells were felted, lowered from the louvres and sledged down the frozen millrace to the old Saltgate mine.
            Hask meant to return them after the Proving, but her hired hauler Corvin Rusk has locked her up in the mine
            and means to sledge the bronze over the pass on night of day 2. The Widow will fall regardless within days;
            it can be dropped safely by ringing Old Mother once the terraces are cleared.', people: 'Brother Tam: keeper,
            fond, calls Nettle duckling; hides that the wine came from Hask, his old sweetheart. Captain Varga: clipped,
            fair, wants bells and order; her mother lives on the terraces. Hask: blunt, half deaf, talks in musical pitches;
            wants lives saved. Provost Senn: silky, says ''we''; wants a scapegoat; keeps the report in his desk. Rusk
            (bandit, hp 16): cheerful, prices everything; owes money; two hirelings. Pim Arlo: adult journeyman at foundry,
            stammering, frightened as Hask has not come back.', beats: '1 Belfry: clues, Tam''s arrest threatened. 2 Foundry
            or millrace; Senn interferes. 3 Saltgate mine: free Hask, stop Rusk. 4 Expose Senn, clear terraces, ring down
            the Widow.', clues: 'Founders did it: greased bolts, grey casting felt on louvre, wine jug''s tuning-fork
            seal, Tam. Mine: runner marks on millrace, salt in the tracks, Pim, cant marks. Widow: Hask, Pim, report in
            Senn''s desk, groaning at night.'}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload: {scene_id: orla-belfry, name: Belfry of Saint Orla's, summary: 'An empty, frosted bell chamber
              above an angry crowd.'}
        - event_type: quest.upserted
          event_payload: {quest_id: bells, name: The Bells of Karsk, summary: 'Find the thirty-one stolen bells before
              avalanche season, and clear Brother Tam.', status: open}
        - event_type: clock.updated
          event_payload:
            clock_id: season
            name: Avalanche season
            summary: The snows begin to slide.
            due: {day: 10, hour: 8}
    - name: set_npc
      arguments: {npc_id: tam, name: Brother Tam, summary: 'Old bell-keeper of Saint Orla''s, who taught Nettle to read.',
        manner: Fond and rambling; calls Nettle duckling., attitude: friendly}
    - name: set_npc
      arguments: {npc_id: varga, name: Captain Ilse Varga, summary: 'Captain of the Karsk watch, in need of a culprit.',
        manner: Clipped fragments., attitude: neutral, stat_block: guard}
- turn: {input: '"Give me five minutes, Captain." I sniff Tam''s cup, then go over the greased bolts and the louvres for
      scratches, rope fibres, anything that shows how two tons of bronze left without using the door.'}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: perception, dc: 12, reason: 'Going over the cup, bolts and louvres'}
  - text: 'Honey-wine, and under the honey something bitter that numbs the tip of your tongue. Poppy. The north louvres
      tell the rest: every slat has been drawn out and put back, and the frost on them is hours thinner than on their
      neighbours. The beam above wears the fresh bite of a pulley block. On a splinter hangs a tuft of thick grey felt,
      scorched along one edge and gritty with fine black sand. Sixty feet below, two runner marks lead away down the frozen
      millrace.


      Varga sniffs the cup herself. "Drugged. Or drank it after, to look drugged." But her hand has left the manacles.
      "Eleven other keepers slept late. Didn''t think to smell their cups. Who gave you the wine, Brother?"


      "Oh, it was just left, you know, on the step. People are so kind in winter." Tam''s ears have turned scarlet. From
      your height you can see what the captain cannot: his heel, easing a little stoneware jug behind the rope locker,
      a blob of green wax still on its neck.'
    calls:
    - name: remember
      arguments:
        facts:
        - {text: 'Brother Tam''s honey-wine was drugged with poppy, and Old Mother was lowered from the north louvres
            and sledged down the frozen millrace.', kind: clue}
        - {text: 'The thieves left scorched grey felt, gritty with black sand, on the louvres of Saint Orla''s.', kind: clue}
    - name: pass_time
      arguments: {minutes: 5, reason: Searching the belfry}
- turn: {input: 'I pull the green wooden button off my coat cuff and fold it into Tam''s hand. "Mind that for me. When
      Old Mother rings again you can sew it back on, crooked like always, and I''ll bring you a pickled plum for your
      trouble."'}
  replies:
  - text: 'Tam looks at the button for a long moment. "It was never crooked," he says thickly. "You wriggled." He threads
      it onto the cord of his prayer beads, and then pulls you into a hug that smells of wool and candle smoke. His whisper
      is barely a breath in your ear. "She wouldn''t do it for money, duckling. Whatever you find. Ask her why before
      you tell anyone."


      Varga has discovered something of interest in the rafters. Below, a fist starts pounding on the temple door, and
      others join it. "He comes to the watch-house," she says. "No irons. It has a stove and a better door than this one.
      Provost Senn will want somebody charged by tomorrow night, so bring me somebody better."


      She starts down the ladder first, to steady it for him. Tam follows, with one wretched glance at the rope locker.'
    calls:
    - name: remember
      arguments:
        facts:
        - {text: 'Nettle gave Brother Tam her green wooden cuff button to mind; when Old Mother rings again he is to sew
            it back on, and Nettle will bring him a pickled plum.', kind: promise}
        - {text: 'Tam whispered that ''she'' wouldn''t do it for money, and begged Nettle to ask her why before telling
            anyone.', kind: clue}
    - name: set_npc
      arguments: {npc_id: tam, summary: 'Old bell-keeper who taught Nettle to read. Held at the watch-house, with Nettle''s
          green button on his prayer beads.'}
    - name: change_world
      arguments:
        events:
        - event_type: clock.updated
          event_payload:
            clock_id: tam-charged
            name: Tam is charged
            summary: Provost Senn will want somebody charged.
            due: {day: 2, hour: 20}
- turn: {input: 'Once they''re down the ladder I fish out the jug and study the green wax for a seal. I grew up here:
      who does Tam love enough to lie for, who also works with scorched felt and black sand?'}
  replies:
  - text: 'The wax has broken cleanly around its stamp: a tuning fork. You have seen it on a jug every midwinter of your
      life, and every midwinter Tam has said it came from nobody in particular. Black sand is for casting moulds; grey
      felt is for handling hot bronze. Dorrit Hask, master of the bell foundry on Cinder Row, comes each autumn to tune
      Old Mother, and each autumn Tam trims his beard the day before. The cook once told you they were a week from marrying.


      She was here out of season, too, now you think of it. Twelve days ago, with snowshoes on her back, going past the
      temple toward the Provost''s hall with a face like a shut door.


      The crowd''s noise trails away after Varga and Tam. Through the louvres you can see the runner marks curving north
      along the millrace, already softening under fresh snow. The other way lies Cinder Row, where for the first time
      you can remember the foundry''s great chimney is cold. But a thread of smoke is rising from its yard, flecked with
      what looks like burning paper.'
    calls:
    - name: grant
      arguments:
        story_items:
        - {name: Stoneware jug, description: Held Tam's drugged honey-wine. Its green wax bears Dorrit Hask's tuning-fork
            seal.}
        reason: Found behind the rope locker
    - name: set_npc
      arguments: {npc_id: hask, name: Dorrit Hask, summary: Master bellfounder of Cinder Row and Tam's old sweetheart.
          Her seal was on the drugged wine., manner: 'Blunt, loud, half deaf; describes things by musical pitch.', here: false}
    - name: set_npc
      arguments: {npc_id: tam, here: false}
    - name: set_npc
      arguments: {npc_id: varga, here: false}
    - name: remember
      arguments:
        facts:
        - {text: 'The drugged wine bore the seal of bellfounder Dorrit Hask, who went to the Provost''s hall twelve days
            ago carrying snowshoes.', kind: clue}
- turn: {input: 'Burning paper won''t wait. I run to Cinder Row, slip over the foundry wall as quiet as snow, and try
      to snatch whatever''s going into that fire before its tender sees me.'}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: stealth, dc: 12, reason: Over the foundry wall and up to the fire unseen}
  - text: 'You drop behind a row of clay bell moulds, lungs raw from the run. A lanky man in a journeyman''s apron is
      feeding a brazier with rope-blistered hands: Pim Arlo, Hask''s second. When he turns to wipe his eyes, you have
      the last sheaf off the pile and are back in cover before his sleeve comes down.


      The top sheet is a drawing of the Widow, the ice shelf that hangs over the high terraces. A red line runs across
      it, measured on three dates: a hand wide, an arm, a man. Beneath, in square capitals: COPY. GIVEN TO PROVOST SENN.
      NO ANSWER. The next is a list of all thirty-one bells and their notes, bracketed together under the Proving, the
      day after tomorrow at noon, when the whole city rings at once to test the warning. She has underlined the total
      until the pen tore.


      "B-back by dawn, she said," Pim mutters to the fire. "Burn it all if I''m not b-back by dawn. I should never have
      left her with those haulers." He reaches for the pile, and pats bare stone. Slowly, he picks up the tongs.'
    calls:
    - name: pass_time
      arguments: {minutes: 15, reason: Running to Cinder Row}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload: {scene_id: foundry-yard, name: Hask's foundry yard, summary: 'Clay moulds, a cold chimney and
              a brazier full of paper ash.'}
        - event_type: clock.updated
          event_payload:
            clock_id: proving
            name: The Proving
            summary: The day when all Karsk's bells are rung at once.
            due: {day: 3, hour: 12}
    - name: set_npc
      arguments: {npc_id: pim, name: Pim Arlo, summary: 'Hask''s lanky, frightened journeyman.', manner: Stammers; earnest.,
        attitude: wary}
    - name: grant
      arguments:
        story_items:
        - {name: Hask's survey, description: 'Shows a widening crack in the Widow and lists the bells of the Proving.
            Marked: Copy. Given to Provost Senn. No answer.'}
        reason: Saved from the fire
    - name: remember
      arguments:
        facts:
        - {text: 'Hask''s survey shows a widening crack in the Widow, the ice shelf over the high terraces; she gave it
            to Provost Senn and got no answer.', kind: clue}
- turn: {input: 'I step out with open hands. "Put the tongs down, Pim, Tam sent me to ask why, and now I know: the Proving
      would''ve brought the Widow down. Dorrit''s overdue and I mean to fetch her home, but I need someone who knows the
      road, so will you come with me?"'}
  replies:
  - text: 'The tongs clatter on the cobbles. "Four hundred people under it," Pim says, and it all comes out at once. "We
      were going to put them b-back. We even greased the bolts. They''re in the old Saltgate mine, two hours up the millrace.
      She hired a man called Rusk for the sledges, him and two others, and when the rest of us left he was walking round
      Old Mother asking what b-bronze fetches over the pass. I thought he was making conversation." He drags a coat over
      his apron. "I''m no good at fighting. But I know where the air shaft comes out. Yes. I''ll come."


      Three unhurried raps sound on the yard gate. Under it you can see two pairs of porters'' boots and a hem of white
      fox fur.


      "Mistress Hask?" The voice is warm as milk, and you have heard it open every festival for six years. Provost Senn.
      "We are so distressed by the night''s events. We wondered whether we might take any little drawings of yours into
      safekeeping." A pause, and then, lower: "Lift it off its hinges, please."'
    calls:
    - name: set_npc
      arguments: {npc_id: pim, attitude: friendly, with_party: true, fights: false, summary: 'Hask''s journeyman, guiding
          Nettle to the Saltgate mine.'}
    - name: set_npc
      arguments: {npc_id: senn, name: Provost Aurel Senn, summary: 'Provost of Karsk, in white fox fur. Wants Hask''s
          drawings.', manner: Silky; always says 'we'., stat_block: noble, attitude: wary}
    - name: remember
      arguments:
        facts:
        - {text: 'The bells are in the Saltgate mine, two hours up the millrace, with Hask, the hauler Rusk and his two
            hands; Pim knows an air shaft.', kind: clue}
- turn: {input: 'I stuff the survey down my shirt and hustle Pim out the back way, to the nearest outfitter. I want two
      pairs of snowshoes, a healing potion if there is one, and one pickled plum, and I act scandalised at whatever price
      is named.'}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: persuasion, dc: 13, reason: Haggling with a show of outrage}
  - text: 'The gate crashes down behind you as you fold Pim through the coal hatch. Three streets on, Gudrun Oake''s shop
      smells of tallow and vinegar, and half its shelves have been bought bare since dawn. She hears out your outrage
      with her chin on her fist. "Lovely. The bit with the hand on the heart especially. Snowshoes, two gold the pair.
      Plum, a copper. Potion''s fifty, it''s my last, and it was fifty before you called me a wolf."


      She takes the measure of your purse by eye, and then of the sword at your hip. "Or ten down and that rapier on my
      wall till you bring the rest. Sentiment''s extra." She fishes a plum from the crock and sets it on a twist of waxed
      paper beside the snowshoes and the little red vial.


      Your performance has turned heads in the street. Pim tugs your sleeve: across the way, a porter in the Provost''s
      grey has stopped walking, and is studying the trail of coal dust that leads to this door.'
    calls:
    - name: pass_time
      arguments: {minutes: 15, reason: Back alleys and haggling}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: oakes-shop
            name: Gudrun Oake's outfitters
            summary: A half-emptied shop smelling of tallow and vinegar.
            people: [pim]
    - name: set_npc
      arguments: {npc_id: gudrun, name: Gudrun Oake, summary: 'Outfitter. Asks 2 gp a pair for snowshoes, 1 cp a plum,
          and 50 gp for her last potion, or 10 down with Nettle''s rapier in pawn.', manner: 'Dry, unshockable.', attitude: neutral}
- turn: {input: '"The rapier I need. Eight gold for the lot, my temple amulet and vestments on your wall as pledge for
      the rest, and first word of when the bells come home, which is worth a fortune to a woman selling shovels." I count
      the coins out slowly where she can hear them.'}
  replies:
  - text: 'Gudrun listens to all eight coins. It is the amulet she picks up, though, rubbing her thumb over the place
      where yours has worn the saint''s face smooth. "You''d come back for this," she says. "Forty-six owing, and I hear
      about the bells before the Provost does. The plum''s a gift. Tell anyone and I''ll deny it."


      The vestments go on a peg between two bear traps. The vial is faintly warm in your palm. Pim has the snowshoes under
      one arm and is trying, without much success, to be narrower than a rack of shovels.


      A shadow fills the frosted pane of the door. "My sister''s on the third terrace," Gudrun remarks, and lifts the
      counter flap. Behind it a hatch gives onto the ice of the millrace. The latch rattles. "Provost''s business!" a
      man calls. "Who''ve you got in there?" She raises her eyebrows at you. "Well? Who have I got?"'
    calls:
    - name: trade
      arguments:
        buy: {potion-of-healing: 1}
        story_items:
        - {name: Snowshoes (two pairs), description: For Nettle and Pim.}
        - {name: Pickled plum, description: 'In waxed paper, promised to Tam.'}
        price_copper: 800
    - name: outfit
      arguments:
        drop: {amulet: 1, vestments: 1}
    - name: remember
      arguments:
        facts:
        - {text: Nettle owes Gudrun Oake 46 gp and first word of the bells' return; Gudrun holds her temple amulet and
            vestments in pledge., kind: promise}
    - name: set_npc
      arguments: {npc_id: gudrun, summary: Outfitter with a sister on the third terrace. Holds Nettle's amulet and vestments
          against 46 gp and first word of the bells., attitude: friendly}
- turn: {input: '"Two chimney sweeps, gone south. And Gudrun, get your sister off that terrace, and tell Varga to ask
      Senn about the Widow." We drop through the hatch and follow the millrace up to Pim''s air shaft.'}
  replies:
  - text: 'Gudrun''s face goes very still at the word Widow. Then the hatch shuts over you, and you hear her begin a long
      complaint about sweeps.


      The millrace climbs for two hours through black pines, and the snowshoes earn their price. Halfway up, the mountain
      groans, a note so low you feel it in your back teeth, and Pim stops with his hand on your shoulder until it ends.
      At last he digs into a drift above the mine and uncovers a square hole breathing salt and woodsmoke. It would never
      take his shoulders. It would take yours.


      Thirty feet down, bells stand in felted rows like sleeping cattle. The shaft opens over a stack of salt sacks, in
      the shadow of Old Mother. One man snores by a fire; you can hear another out at the mine mouth, swearing at mules.
      A third, in a fine red cap, a key swinging from his belt, leans on a padlocked storeroom door. "Tomorrow night,
      mistress, over the pass, and I''ll leave you two shillings'' worth of firewood. Now, the big one won''t fit the
      gorge. Where do I hit her so she breaks tidy?" "YOUR VOICE IS FLAT," bellows the door. He sighs, and goes to choose
      a sledgehammer.'
    calls:
    - name: pass_time
      arguments: {hours: 2, reason: Climbing the millrace}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: saltgate
            name: Saltgate mine
            summary: A narrow air shaft drops thirty feet to a firelit gallery of felted bells and a padlocked storeroom.
            people: [pim, hask]
    - name: set_npc
      arguments: {npc_id: rusk, name: Corvin Rusk, summary: Red-capped hauler who has locked Hask up and means to sell
          the bells. The key is on his belt., manner: Cheerful; prices everything., stat_block: bandit, hp: 16, attitude: hostile}
    - name: update_notes
      arguments:
        notes: {progress: 'Day 1: Nettle asked Gudrun to move her sister and tell Varga to ask Senn about the Widow; she
            will. Senn''s porter sent south. Mine: Rusk''s hands are Joss (asleep by fire) and Brann (at mouth with mules),
            unpaid commoners who will not die for him.'}
- turn: {input: 'No time to rig a rope. I tell Pim to circle to the mine mouth and stampede the mules when he hears my
      handbell, then chimney down the icy shaft barehanded, back against one wall and boots against the other.'}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: acrobatics, dc: 14, reason: Chimneying down the icy shaft}
  - calls:
    - name: damage
      arguments:
        targets: [nettle-quickpenny]
        dice: 1d6
        type: bludgeoning
        reason: Falling the last ten feet onto salt sacks
  - {text: 'Pim''s footsteps crunch away overhead. For twenty feet it goes beautifully. Then you reach the place where
      the fire''s warmth has glazed the stone, both boots let go at once, and you learn that forty-year-old salt is no
      softer than rock. You roll off the sacks with your hip on fire and fetch up behind Old Mother in a hissing white
      cloud.


      The snoring catches, and resumes. The rummaging among the tools does not.


      "Now, a lump of snow, that''s free," Rusk says pleasantly. "But snow doesn''t say *oof*." A hammer head drags over
      the floor, coming round the left side of the bell. He hasn''t seen you yet. By your knee, Old Mother''s lip is propped
      on timbers, with a gap beneath about the height of a halfling lying flat; to your right, the dark rows of bells
      run toward the storeroom. Pim can hardly be halfway to the mules. "Penny for your name, whoever you are. Going once."'}
- turn: {input: 'I flick one ball bearing far off toward the mine mouth so it sounds like something scurrying, roll under
      Old Mother and out the other side, and creep down the rows to pick the storeroom padlock.'}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: stealth, dc: 14, edge: advantage, reason: Slipping away while Rusk follows the noise}
    - name: ability_check
      arguments: {tool: thieves-tools, ability: dex, dc: 13, reason: Picking the storeroom padlock}
  - text: 'The bearing skitters off beautifully, and the hammer drags after it. You make the storeroom and get a pick
      into the padlock, but the works are crusted with salt, and the last pin will not lift. An eye appears at a knothole.
      "IS THAT TAM''S GIRL?" says Dorrit Hask, in what she believes to be a whisper.


      It hardly matters. Rusk is already strolling back along the line of small white footprints you have left across
      his floor. He stops ten feet off, props the sledgehammer against a bell and draws a scimitar instead. By the fire,
      the sleeper sits up. "Is it wages?" he asks hopefully. "Not now, Joss."


      "There''s nine thousand in bronze here, and I owe six to people who don''t send reminders," Rusk tells you. "So
      I''m not a cruel man, but I''m a motivated one. Fifty gold to put those picks down and sit quiet till tomorrow night.
      That''s a handsome price for doing nothing." Faintly, from outside, comes the sound of a mule being shushed by someone
      with a stammer.'
    calls:
    - name: set_npc
      arguments: {npc_id: joss, name: Joss, summary: 'Rusk''s sleepy, unpaid hired hand.', manner: Slow and plaintive.,
        attitude: wary}
- turn: {input: 'Counter-offer, Rusk: be the man who found the bells, haul them home and collect the city''s reward with
      your neck unstretched. And Joss, he owes six thousand and hasn''t paid you a penny, so where do you think you come
      in the queue? I''ve two gold here for any man who sits this out.', intent: say}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: persuasion, dc: 16, edge: advantage, reason: Talking Rusk round as his crew wavers}
  - text: '"I''m sitting already," says Joss, and holds out his hand. Your coins have barely landed in it when he bawls
      up the tunnel, "Brann! Wages!" and a second man comes in at a trot to collect his, with Pim peering after him.


      Rusk''s lips move. You watch him carry the one. "Thirty-one bells, one gorge, no crew," he says. "Against a reward,
      and a city that''s fond of me. Hard to knife a public benefactor." The scimitar goes home. "I found them, mind.
      You''ll swear to that in front of the captain." He unlocks the door and stands well behind it.


      Dorrit Hask comes out like a boulder, treads on his foot, and lays her palm on Old Mother before she looks at anyone.
      "THAT GROAN THIS MORNING. Last week it was a D. Today it''s a B flat. She won''t wait for the season, girl, bells
      or no bells. Two days, perhaps, and she''ll pick her own hour." Her hand stays on the bronze. "This one''s a B flat."
      Then, in the first quiet voice you have heard from her: "Did they blame Tam?"'
    calls:
    - name: trade
      arguments: {pay: 400}
    - name: grant
      arguments: {xp: 150, reason: Freeing Hask and winning the bells without bloodshed}
    - name: set_npc
      arguments: {npc_id: rusk, attitude: neutral, summary: Indebted hauler who will bring the bells home if Nettle swears
          he found them.}
    - name: set_npc
      arguments: {npc_id: hask, attitude: friendly, summary: 'Master bellfounder and Tam''s old sweetheart, who stole
          the bells to stop the Proving. Freed by Nettle.'}
    - name: set_npc
      arguments: {npc_id: joss, attitude: friendly, summary: Rusk's sleepy hand; he and Brann each took two gold from
          Nettle.}
    - name: change_world
      arguments:
        events:
        - event_type: clock.updated
          event_payload:
            clock_id: widow
            name: The Widow falls
            summary: Hask's best guess.
            due: {day: 3, hour: 10}
    - name: remember
      arguments:
        facts:
        - {text: 'Rusk will haul the bells home for the reward, and expects Nettle to swear to Varga that he found them.',
          kind: promise}
        - {text: 'Hask says the Widow will fall in about two days regardless, and now groans at B flat, Old Mother''s
            note.', kind: clue}
- turn: {input: '"They did, and he hid your jug for you, so you owe him a conversation. If Old Mother sings the Widow''s
      note, could we empty the terraces and then ring her down at an hour we choose, or better, from a side that drops
      her somewhere harmless?" While she thinks I sit for an hour with snow on my hip and let the men load sledges.'}
  replies:
  - calls:
    - name: rest
      arguments:
        length: short
        hit_dice: {nettle-quickpenny: 1}
  - text: '"Old fool," says Hask, and has to blow her nose. She spends the hour drawing in spilled salt while the ache
      drains out of your hip. Pim brings you tea in a ladle.


      "FROM THE TOWER, she comes straight down. Empty terraces, nobody dead, ninety homes gone. But a side! I never thought
      of a side." She stabs the salt. "Gallows Spur. There''s an old ore gantry would bear the weight. Crack her east
      end first and she should swing into the gorge. Should. Clear the terraces regardless. It''s a night''s haul from
      here, we could ring at noon tomorrow, and whoever pulls the rope stands forty yards from the edge of it. And I''ll
      need the clapper. We left that in Tam''s coal hole, to save weight."


      "Hanging my best asset off a cliff," Rusk mourns, roping down a sledge. Then Brann whistles from the mine mouth.
      One rider is coming up the millrace on a lathered watch pony, grey braid swinging. It is Varga, and there is a torn
      patch on her cloak where the captain''s badge used to be.'
    calls:
    - name: set_npc
      arguments: {npc_id: varga, here: true, summary: Captain of the Karsk watch until this morning; her badge has been
          torn off.}
    - name: remember
      arguments:
        facts:
        - {text: 'Rung from the ore gantry on Gallows Spur, Old Mother should drop the Widow into the gorge; Hask can
            be ready by noon on day 2, but needs the clapper from Tam''s coal hole and the terraces cleared.', kind: quest}
    - name: update_notes
      arguments:
        notes: {progress: 'Hask freed, Rusk and crew turned. Plan: ring Old Mother on Gallows Spur noon day 2; needs clapper
            (Saint Orla''s coal hole) and terraces cleared. Varga asked Senn about the Widow and was dismissed; Gudrun
            sent her up the millrace. Senn''s porters (leader Kroll, bandit stats) hold the watch-house and Tam; Senn
            has posted 200 gp reward, says the Widow is sound, and will charge Tam early, at a meeting on the terraces
            at dusk today. Original report with his receipt note and the snow-wall ledger are in his desk. The watch would
            follow Varga given proof.'}
- turn: {input: 'I meet Varga at the mine mouth and hand her the survey. "Thirty-one bells, found by Master Rusk here,
      in the sense that he knew exactly where they were. What happened to your badge, and where''s Tam?"'}
  replies:
  - text: '"Found. I see." Varga gives Rusk a look that makes him take off his cap. "Shopkeeper told me to ask Senn about
      the Widow. I asked. Took him about a minute to find me unfit." She reads the survey through, and her thumb stops
      on one small square under the red line. "That''s my mother''s house."


      She tucks it inside her cloak. "His porters have the watch-house. Man called Kroll. Tam''s unhurt, but Senn''s moved
      it up: public meeting, third terrace, dusk today. He''ll name Tam the thief, offer two hundred for the bells, and
      tell everyone to sleep sound in their beds. My lads would follow me on proof. This is a copy, in the hand of the
      woman who robbed us. He''ll say he never saw it."


      "HE SIGNED FOR IT," says Hask. "Locked it in his desk, on top of the snow-wall accounts."


      "What snow wall?" says Varga. Nobody answers; you have all been paying the levy for six years. She studies the sky.
      "Upstairs study, Provost''s hall. I couldn''t condone it. Pony carries two."'
    calls:
    - name: outfit
      arguments:
        drop: {hasks-survey: 1}
    - name: set_npc
      arguments: {npc_id: varga, attitude: friendly, summary: Watch captain dismissed by Senn for asking about the Widow.
          Carries Hask's survey; her mother lives on the terraces.}
    - name: change_world
      arguments:
        events:
        - event_type: clock.updated
          event_payload:
            clock_id: tam-charged
            name: Tam is charged
            summary: Senn will name Tam the thief at a meeting on the third terrace at dusk.
            due: {day: 1, hour: 17}
    - name: remember
      arguments:
        facts:
        - {text: Senn signed for Hask's report and locked it with the snow-wall accounts in his upstairs study desk; the
            watch would follow Varga on such proof., kind: clue}
- turn: {input: 'I send Hask and the haulers to Gallows Spur with Old Mother, and ride down with Varga, Pim trotting behind.
      At the Provost''s hall I leave them watching the alley, and go up the drainpipe to the study window, with my rope
      on this time.'}
  replies:
  - calls:
    - name: pass_time
      arguments: {hours: 2, reason: Riding down to Karsk}
    - name: ability_check
      arguments: {skill: acrobatics, dc: 12, edge: advantage, reason: 'Up the drainpipe, roped'}
  - text: 'The Provost keeps his rooms so warm that the drainpipe isn''t even icy. You hitch your rope to a bracket, slip
      the casement and step down onto carpet deep enough to lose a shoe in. Below, Varga is inspecting the pony''s hoof
      while Pim wheezes against a wall.


      The study smells of oranges. Three trunks stand strapped by the door, labelled for the lowlands. The desk is black
      walnut, with one deep drawer and a good brass lock, and from the drawer''s underside a hair-fine wire runs down
      the leg and into the floor. An elderly wolfhound lies on the hearth. She opens one eye, and her nose begins working
      in the direction of your pack.


      Senn''s voice comes up through the boards, over the chink of cutlery. "We shall leave directly after the meeting,
      Kroll. For our chest. When you''ve finished that, go up and put everything in the drawer on the fire." A grunt.
      A spoon starts scraping the bottom of a bowl.'
    calls:
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: senn-study
            name: The Provost's study
            summary: Packed trunks, an old wolfhound and a locked, wired desk. Varga and Pim wait in the alley below the
              roped window.
            people: []
    - name: set_npc
      arguments: {npc_id: kroll, name: Kroll, summary: Head of the Provost's porters., manner: Grunts; few words., stat_block: bandit,
        attitude: hostile, here: false}
    - name: update_notes
      arguments:
        notes: {study: 'Wire jerks a wooden clacker in the dining room below. Drawer: signed report, ledger, purse of
            60 gp levy money. Hound Duchess only wants food. Kroll comes up in minutes to burn the papers. Senn flees
            after the meeting, the fund in his trunks. Hask, Rusk, Joss, Brann are hauling Old Mother to Gallows Spur.'}
- turn: {input: 'The hound gets a day''s rations, but not the plum. Then I pin the wire taut with a piton and my string
      so it can''t feel the drawer move, hold my breath, and pick the lock.'}
  replies:
  - calls:
    - name: outfit
      arguments:
        drop: {rations-1-day: 1, piton: 1, string-10-feet: 1}
    - name: ability_check
      arguments: {tool: thieves-tools, ability: dex, dc: 14, reason: Picking the desk lock before Kroll finishes lunch}
  - text: 'The hound accepts her bribe like a magistrate. The wire never stirs. But the lock is lowland work, with a false
      gate that sends you back to the beginning twice, and you are so deep in it that you miss the moment when the spoon
      stops.


      The drawer slides open at last. There is Hask''s report, with *Received, A. Senn. Not before the plots are sold*
      across the corner; under it, a green ledger and a fat purse stamped with the levy seal. Your fingers are an inch
      from them when the door opens.


      Kroll fills it, a napkin still tucked in his collar and a short, curved blade on his hip. He looks at you, at the
      drawer, at the open window ten feet behind you. The desk is between you, and the trunks narrow his way to a strip
      of bare, polished boards. "Huh," he says, and draws. "Sweep." From downstairs: "Is anything the matter, Kroll?"'
    calls:
    - name: set_npc
      arguments: {npc_id: kroll, here: true}
    - name: pass_time
      arguments: {minutes: 5, reason: A stubborn lock}
- turn: {input: 'I sweep report, ledger and purse into my coat and fling my whole bag of ball bearings across those polished
      boards. "Mind the floor, it''s just been done!" Then I draw my rapier and wait behind the desk to stick him when
      he falls.'}
  replies:
  - calls:
    - name: grant
      arguments:
        story_items:
        - {name: Signed report, description: 'Hask''s warning, endorsed: Received, A. Senn. Not before the plots are sold.'}
        - {name: Snow-wall ledger, description: Senn's green account book of the levy.}
        - {name: Levy purse, description: A fat purse with the city's levy seal., value_copper: 6000}
        reason: Swept from Senn's drawer
    - name: outfit
      arguments:
        drop: {ball-bearings-bag-of-1000: 1}
    - name: set_condition
      arguments:
        targets: [kroll]
        condition: prone
        reason: Ball bearings on polished boards
        save: {ability: dex, dc: 12}
    - name: start_fight
      arguments:
        foes:
        - {npc_id: kroll}
        feet_apart: 5
        terrain: hall
        light: bright
  - {text: 'The bearings go across the boards with a sound like hail. Kroll steps on them, rolls a yard with his arms
      going like a mill, and does not fall. Twenty years of carrying wardrobes down icy stairs have been leading to this
      moment. He arrives at the far side of the desk upright, and looks as surprised as you are.


      "Papers," he says, breathing onion soup over the point of your rapier. Downstairs a chair goes over, and Senn is
      calling for the other porters in a voice with no milk left in it. The hound takes her lunch under a trunk strap
      and keeps chewing.


      The ledger digs into your ribs, and cold air from the window lies on the back of your neck. Kroll''s blade is going
      up, but he is still finding his feet, and you have one heartbeat''s start on him.'}
- turn: {input: 'I kick the open drawer''s inkwell—no, better, I snatch the sand shaker off the blotter and dash it in
      his eyes while he''s wobbling, then lunge under his raised arm with the rapier.'}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: sleight-of-hand, dc: 12, cost: bonus_action, reason: Blotting sand in Kroll's eyes}
  - calls:
    - name: take_action
      arguments: {action: 'attack:rapier:kroll'}
    - name: npc_moves
      arguments:
        moves:
        - actor_id: kroll
          action_type: attack
          attack: scimitar
          target_ids: [nettle-quickpenny]
          movement: {toward: nettle-quickpenny}
  - {text: 'It is a long way up to Kroll''s eyes, and the sand gets no higher than his napkin. The rapier does better.
      It slides in under his arm and grates along a rib, and he makes a noise like a cart changing ruts. Then his blade
      comes down across your shoulder, through leather and coat together. The room goes white at the edges. Something
      warm runs down inside your sleeve and drips from the cuff where the button used to be.


      You will not stay standing through another like that. But Kroll has clapped a hand to his side, and he is staring
      at what comes away on it. "Eight silver a week," he mutters. His glance slides to the trunks. Three of them, and
      none of them his.


      "Quickpenny!" Varga''s voice cracks up from the alley, with the clatter of a pony being backed against the wall.
      "Under the window! Now or never!" Boots hit the bottom of the stairs.'}
- turn: {input: 'I duck under the desk, come out between his boots as only a halfling can, and drive the rapier into the
      back of his thigh, meaning to drop him, not kill him. "Eight silver, Kroll, and no seat on the sledge!"'}
  replies:
  - calls:
    - name: hero_move
      arguments:
        move:
          do: move
          to: [8, 5]
    - name: hero_move
      arguments:
        move:
          do: attack
          attack: rapier
          targets: [kroll]
          knock_out: true
  - text: 'Kroll is still looking for you on the wrong side of the desk when his leg folds. He puts the other one back
      to save himself, and finds the ball bearings at last. His head meets the nearest trunk, the lid springs, and he
      subsides, snoring, under a long bright slither of coin. Six years of snow wall go rolling across the Provost''s
      floor.


      Two porters pull up in the doorway, with Senn behind them, half an orange in his hand. The porters look at the money.
      The younger one has terrace clay on his boots.


      "A burglar," Senn says, and you can hear him reassembling his voice. "And bleeding, poor thing. We needn''t be harsh.
      Put our papers on the desk, Mistress Quickpenny, and your old monk sleeps in his own bed tonight. We will write
      the order this minute." Nobody has yet risked the floor. Behind you, your rope creaks on its bracket in the wind.'
    calls:
    - name: set_npc
      arguments: {npc_id: senn, here: true, attitude: hostile, summary: 'Provost of Karsk, who buried Hask''s warning
          and packed the snow-wall levy in his trunks.'}
- turn: {input: 'I look at the young porter. "That''s your snow wall on the floor, lad, and he''s known twelve days that
      the Widow''s coming down on your street, so go and get your family out." Then I pocket an orange, bow to Senn, and
      go down my rope to Varga.'}
  replies:
  - text: '"You sold my mam that plot," the young porter says slowly. "You gave her a *discount*." The last you see of
      the study is Senn opening his mouth, and the older porter folding his arms. You go down one-handed, leaving the
      rope to swing, and Pim catches you by way of falling over underneath.


      Varga reads the corner of the report once. She knots her own scarf round your shoulder, hard, while she reads it
      again. "That''ll do," she says. The front door bangs, and the young porter goes by the alley mouth at a dead run,
      uphill, shouting for his mother.


      Then comes a second bang, from the stable yard, and a whip. A light sleigh shoots into the street with a streak
      of white fox fur hunched at the reins and a single trunk bouncing behind. It has to take the long bend round the
      fountain to reach the lowland gate; the Fishwives'' Stair, beside you, drops straight there in one sheet of ice.
      Varga has a foot in the stirrup, and her face turned up toward the terraces. "Four hundred to move. Three hours
      of light. I can''t do both."'
    calls:
    - name: outfit
      arguments:
        drop: {rope-hempen-50-feet: 1}
    - name: grant
      arguments:
        xp: 125
        story_items:
        - {name: Orange, description: From the Provost's study.}
        reason: Getting out with the proof
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: hall-alley
            name: Alley by the Provost's hall
            summary: At the head of the icy Fishwives' Stair, which drops to the lowland gate.
            people: [varga, pim]
    - name: update_notes
      arguments:
        notes: {study: 'Nettle has the proof; Varga has read it. Kroll knocked out; porters have turned. Senn is fleeing
            by sleigh with one trunk of levy; two trunks remain in the study. Hask, Rusk, Joss, Brann are hauling Old
            Mother to Gallows Spur.'}
- post: characters/nettle-quickpenny/level-up/apply
  body:
    picks: {}
    suggest: true
    expected_version: 13
- turn: {input: 'I shove the report and ledger at Varga: "Take the four hundred, and let Tam out." Pim and I ride a fishwife''s
      tray down the Stair, and I hide on top of the lowland gate arch to ambush the sleigh, with Pim ready to swing the
      gate shut.'}
  replies:
  - calls:
    - name: outfit
      arguments:
        drop: {signed-report: 1, snow-wall-ledger: 1}
    - name: ability_check
      arguments: {skill: acrobatics, dc: 12, reason: Steering a fish tray down the Stair}
    - name: ability_check
      arguments: {skill: stealth, dc: 12, reason: Hiding on the gate arch}
  - text: 'The tray reeks of herring and goes like a falling star. At the second landing it heads straight for a bollard,
      until pure halfling luck puts a frozen cod under one corner and kicks you clear. Pim screams the whole way without
      stammering once. By the time you hear hooves you are flat along the top of the arch, one more lump of snow, and
      he has his shoulder to the gate.


      It booms shut. The horse, who has more sense than her driver, sits down and slides to a halt directly beneath you.


      Senn stands up in the sleigh. From ten feet above you can see the bald spot he has hidden from the whole city. He
      fumbles under the lap robe, brings out a small, gilded crossbow, and levels it at Pim across the horse''s back.
      "We are having a very trying day, young man. Open it. We shall count to three." Pim has gone the colour of tallow.
      He spreads his arms across the bar, and takes great care not to look up. "N-no."


      "One," says Senn.'
    calls:
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: lowland-gate
            name: The lowland gate
            summary: Shut. Nettle lies hidden on the arch, ten feet above Senn's sleigh.
            people: [senn, pim]
        - event_type: clock.updated
          event_payload: {clock_id: tam-charged, status: done}
    - name: pass_time
      arguments: {minutes: 3, reason: Down the Fishwives' Stair}
- turn: {input: '"Two." I drop off the arch onto his shoulders, yanking that fox-fur hood down over his eyes so the crossbow
      goes wide, and crack him on the bald spot with my rapier''s hilt to knock him out.'}
  replies:
  - calls:
    - name: start_fight
      arguments:
        foes:
        - {npc_id: senn}
        feet_apart: 5
        surprised: foes
        terrain: street
        light: bright
    # Two `hero_move` calls of this turn are left out. The prose was written for a game that refused them.
  - calls:
    - name: npc_moves
      arguments:
        moves:
        - {actor_id: senn, action_type: wait}
  - text: 'Senn actually nods, grateful for the help, before he wonders where it came from. Then you land on him. The
      fox-fur hood comes down to his chin, and the crossbow thumps its one gilded bolt into the gate a yard above Pim''s
      head and goes spinning into the snow.


      "Get off us!" he cries, muffled, turning blind circles in the sleigh with you riding his shoulders. There is a breastplate
      under all that fur, and one gloved hand has found the grip of a dress sword. The horse lurches to her feet. Along
      the street, shutters are opening.


      Your hilt is raised, and the bald spot makes a small round bulge in the hood. He cannot see the blow coming, and
      you have the advantage for as long as it takes him to draw. "Half the trunk!" says the hood. "Half! We can be *generous*!"'
    calls:
    - name: update_notes
      arguments:
        notes: {gate: 'Nettle''s declared knockout blow is not yet rolled. Senn is hooded: give her next attack advantage,
            knock_out. His crossbow is gone. Varga has report and ledger, is clearing terraces and freeing Tam.'}
- turn: {input: '"Three." I bring the rapier''s hilt down on the bulge, to knock him cold and no worse.'}
  replies:
  - calls:
    - name: hero_move
      arguments:
        move:
          do: attack
          attack: rapier
          targets: [senn]
          knock_out: true
          edge: advantage
  - text: 'It is the first thing anyone has rung in Karsk all day. "I," says Senn, in the singular at last, and folds
      up across his trunk.


      Pim slides down the gate until he is sitting in the snow, and looks at the bolt over his head. "I knew you''d come
      down," he says. "I just didn''t know on which n-number." The fishwives arrive for their tray, see what has spilled
      from the trunk''s corner, and begin trussing the Provost with net twine, like a ham. High above, the first handcarts
      are already creeping down from the terraces.


      A stout figure in a shawl has come to her shop''s end of the street with a shovel under each arm. Gudrun Oake surveys
      the sleigh, the blood on your sleeve, and the levy seal peeping out of your coat. "My sister''s in my back room
      with two goats," she says. "And there''s a monk at Saint Orla''s asking everyone if they''ve seen a duckling. I
      believe I was promised first word of something."'
    calls:
    - name: set_npc
      arguments: {npc_id: gudrun, here: true}
    - name: set_npc
      arguments: {npc_id: senn, summary: 'Disgraced Provost, knocked cold by Nettle and tied up at the lowland gate.'}
    - name: set_npc
      arguments: {npc_id: tam, summary: 'Old bell-keeper, freed and back at Saint Orla''s, with Nettle''s green button
          on his prayer beads.'}
    - name: pass_time
      arguments: {minutes: 30, reason: Securing the Provost}
    - name: update_notes
      arguments:
        notes: {gate: null, study: null, progress: 'Senn captured, levy recovered. Varga has the watch, is clearing terraces;
            Tam free. Hask, Rusk, Joss, Brann hauling Old Mother to Gallows Spur (3 hours from town) for noon day 2. Still
            needed: clapper from Saint Orla''s coal hole. Other 30 bells in the mine. Rusk expects the 200 gp reward.
            Nettle holds the 60 gp levy purse. Climax: the gantry ices or slips, someone light must climb it; then run
            from the edge.'}
- new_session: Session 2
  replies:
  - {text: '{"recap":"Karsk''s thirty-one bells were stolen, and Nettle Quickpenny set out to find them and clear Brother
      Tam. A seal on drugged wine led her to the foundry of Dorrit Hask, Tam''s old sweetheart, where she saved a survey
      from the fire: the Widow, the ice shelf over the high terraces, was cracking, and Provost Senn had given no answer.
      Hask had taken the bells to stop the Proving. With the journeyman Pim Arlo as her guide, Nettle reached the Saltgate
      mine, freed Hask and won the bells from the hauler Rusk without bloodshed.\n\nSenn dismissed Captain Varga for asking
      about the Widow. Nettle swept the signed report, the snow-wall ledger and a levy purse from his desk, beat his porter
      Kroll, and knocked the Provost cold at the lowland gate. Tam went home free to Saint Orla''s.\n\nThe Widow still
      hung over the terraces, with about two days left by Hask''s guess. Rung from Gallows Spur, Old Mother should drop
      it into the gorge; Hask could be ready by noon on the second day, but needed the clapper from Tam''s coal hole and
      the terraces cleared. Rusk expected the reward and Nettle''s word that he had found the bells. Gudrun Oake held
      Nettle''s amulet and vestments against 46 gold and first word of the bells. And Tam still kept Nettle''s green button
      on his prayer beads, to be sewn back on, for a pickled plum, when Old Mother rang again."}'}
- turn: {input: 'I whisper to Gudrun where the bells are and that one rings from Gallows Spur at noon tomorrow. Then I
      dig the gilded crossbow out of the snow, relieve Senn of his fox fur for Pim and whatever''s in his own pockets
      for me, and count what''s in the levy purse.'}
  replies:
  - text: 'The Provost is trussed, the terraces are emptying, and the Widow still hangs over it all, waiting on a bell
      with no clapper. Gudrun takes your whisper with her eyes half shut. "Noon. Then they''ll want shovels by one. That''s
      the word paid; the forty-six stands."


      The crossbow is a lovely, silly thing, small enough for one hand. The fishwives obligingly retie Senn around the
      loss of his coat and throw a sack over him, and Pim stands up in white fox to the shins. "I look like a b-bribe,"
      he says, stroking it. The pockets yield twelve gold, and a pass for the lowland road dated eleven days ago. The
      levy purse holds sixty more, mostly in small, worn coin, some of it still twisted in scraps of paper with the payers''
      names on. *Widow Anke, third terrace, sorry it is late.*


      Gudrun has read that one upside down. "I''ll take any money you hand me, and not ask," she says. "Or I''ll give
      you thirty off the slate for the toy."'
    calls:
    - name: grant
      arguments:
        copper: 1200
        items: {crossbow-hand: 1}
        story_items:
        - {name: Senn's road pass, description: 'For the lowland road, dated the day after Hask''s warning.'}
        reason: Senn's pockets and his gilded crossbow
    - name: set_npc
      arguments: {npc_id: pim, summary: 'Hask''s journeyman and Nettle''s friend, now wearing the Provost''s white fox
          fur.'}
    - name: set_npc
      arguments: {npc_id: gudrun, summary: Outfitter who holds Nettle's amulet and vestments against 46 gp. Has had her
          first word of the bells.}
    - name: remember
      arguments:
        facts:
        - {text: 'Nettle gave Gudrun first word of the bells, but still owes 46 gp for her pledged amulet and vestments.',
          kind: promise, replaces: m72}
    - name: pass_time
      arguments: {minutes: 10, reason: Searching and counting}
- turn: {input: '"Thirty-six, it''s the very bow that missed Pim Arlo, and I''ll pay the last ten out of Senn''s pocket
      money, if you throw in a rope." The levy purse I give her to hand back, name by name, starting with Widow Anke.'}
  replies:
  - text: '"It did miss him beautifully," Gudrun concedes. "Done." Crossbow and coins vanish under the shawl. The levy
      purse she takes differently, in both hands. "Anke''s sat in my doorway this minute on a rolled-up mattress. You
      realise I''ll get a reputation."


      She sends a fishwife up to the shop for your vestments and fifty feet of her good hemp. The amulet needs no fetching:
      she draws it out of her own apron pocket, warm, and drops the cord over your head. "Damp on that wall," she says,
      daring you to comment.


      Overhead the Widow groans, and every face in the street tips up. A thread of powder spills from her lip and hangs
      glittering over the rooftops. Pim pulls the fox fur closer. "That clapper''s ninety pounds of iron," he says, "and
      it''s three hours up to the Spur. I can''t carry it, and you could sleep in its shadow." Behind him, the Provost''s
      horse blows through her nose, harnessed to a sleigh with nowhere to go.'
    calls:
    - name: trade
      arguments: {pay: 1000}
    - name: outfit
      arguments:
        drop: {crossbow-hand: 1, levy-purse: 1}
    - name: grant
      arguments:
        items: {amulet: 1, vestments: 1, rope-hempen-50-feet: 1}
        xp: 50
        reason: Squaring up with Gudrun and returning the levy purse
    - name: set_npc
      arguments: {npc_id: gudrun, summary: 'Outfitter, square with Nettle, who is handing the levy purse back name by
          name.'}
    - name: remember
      arguments:
        facts:
        - {text: 'Nettle''s debt to Gudrun is paid, and Gudrun is returning the levy purse to its payers, starting with
            Widow Anke.', kind: fact, replaces: m260}
    - name: pass_time
      arguments: {minutes: 10, reason: Settling up}
    - name: update_notes
      arguments:
        notes: {progress: 'Senn captured, levy recovered, Gudrun paid. Varga has the watch, is clearing terraces; Tam
            free. Hask, Rusk, Joss, Brann hauling Old Mother to Gallows Spur (3 hours from town) for noon day 2. Still
            needed: 90 lb clapper from Saint Orla''s coal hole. Other 30 bells in the mine. Rusk expects the 200 gp reward.
            Climax: the gantry ices or slips, someone light must climb it; then run from the edge.'}
- turn: {input: 'How much gold do I have now, and do I still owe anyone anything?', intent: ask}
  replies:
  - {text: 'You have 5 gp, and you owe nobody any money. Gudrun is paid in full, and your amulet and vestments are back.


      Two promises are still open. Tam gets his pickled plum, which you''re carrying, when Old Mother rings and he sews
      your button back on. Rusk expects the city''s 200 gp reward for bringing the bells home. That isn''t yours to pay,
      and you''ve already told Varga he found them, after a fashion.'}
- turn: {input: 'We deliver Senn to the watch-house and take his sleigh to Saint Orla''s for the clapper. I give Tam the
      orange, tell him I asked her why and it was a good why, and sleep the night in my old cot while he fusses over my
      shoulder.'}
  replies:
  - calls:
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: orla-temple
            name: Saint Orla's
            summary: The temple, crowded with terrace families and their bedding.
            people: [tam, pim]
    - name: outfit
      arguments:
        drop: {orange: 1}
    - name: pass_time
      arguments: {until_hour: 22, reason: 'Delivering Senn, loading the clapper, and an evening with Tam'}
    - name: rest
      arguments: {length: long}
  - text: 'Senn gets Tam''s cell, still warm. Tam gets the orange, and your news, and has to sit down on the coal. "Of
      course it was," he says. "It always is, that''s what''s so wearing about her." He shares the fruit out among the
      terrace families bedded down in the nave, keeps the peel to smell, and scolds your shoulder with goose grease until
      you fall asleep.


      You wake whole, to the sound of dripping. The wind has gone round to the south in the night, soft and wrong, and
      every icicle in Karsk is running. In the yard Pim has the clapper lashed to the sleigh. Tam is already sitting on
      it, with a needle stuck in his collar and his beard freshly trimmed. "Nobody else knows her swing," he says, before
      anyone can speak.


      Varga comes through the gate, badge pinned back on, grey with sleeplessness. "Three hundred and ninety-nine," she
      says. "My mother''s barred her door. Says she''s heard the Provost, the Widow''s sound, and I always did exaggerate.
      Threw a pan." She looks at the running eaves. "It''s on your road. I''ve run out of things to say to her."'
    calls:
    - name: set_npc
      arguments: {npc_id: varga, here: true, summary: Captain of the watch again. Has cleared the terraces of everyone
          but her mother.}
    - name: set_npc
      arguments: {npc_id: tam, with_party: true, fights: false, summary: 'Old bell-keeper, bound for Gallows Spur with
          Nettle''s green button and a needle.'}
    - name: set_npc
      arguments: {npc_id: senn, summary: 'Disgraced Provost, locked in the watch-house.'}
    - name: set_npc
      arguments: {npc_id: oda, name: Oda Varga, summary: 'The captain''s mother, barred in her house on the top terrace.',
        manner: Tart; answers with questions., here: false}
    - name: change_world
      arguments:
        events:
        - event_type: clock.updated
          event_payload:
            clock_id: widow
            name: The Widow falls
            summary: A thaw wind is hurrying her.
            due: {day: 2, hour: 14}
    - name: update_notes
      arguments:
        notes: {day2: 'Thaw. Clapper is on Senn''s sleigh. Oda Varga trusts Senn as she spent her dead husband''s savings
            on the plot, and is ashamed; proof that he meant to run, or being needed, will move her.'}
- turn: {input: 'We load the clapper and drive for Gallows Spur, with Tam too if he wants to come. On the way I check
      with Varga that the terraces are truly empty, and I keep a sharp eye on the trail for Rusk''s creditors.'}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: perception, dc: 13, reason: Watching the terraces and the trail}
  - text: 'Ninety doors stand open, each with the watch''s chalk cross on it. Varga rides beside you counting them aloud.
      You search the trail above for strangers, but mist is smoking off the wet snow, and whatever tracks it held have
      slumped into shapeless dents.


      "Eighty-nine," Varga corrects herself, and reins in. The last house on the top terrace has blue shutters and a smoking
      chimney. The Widow hangs so close here that her meltwater patters on the roof. A pan lies in the path.


      A shutter opens three inches. "Is that the Provost''s sleigh?" The eye behind it lights on Pim''s white fur, and
      the old voice wobbles with relief. "There, Ilse, would he come up here himself if it wasn''t safe? Would he have
      taken every penny your father left, and shaken my hand, and told me I''d see out my days here? Do you think I''m
      such a fool as that?" Pim, hood up, turns to you in mute horror.'
    calls:
    - name: pass_time
      arguments: {minutes: 45, reason: Driving up through the terraces}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: top-terrace
            name: The top terrace
            summary: One barred, blue-shuttered house under the dripping Widow.
            people: [varga, oda, tam, pim]
    - name: update_notes
      arguments:
        notes: {collector: 'Nettle missed the tracks: one collector, Mistress Tally (scout; soft, bookkeeperly), has gone
            up to the Spur ahead to take Rusk or the bronze for his 6000 debt. She will be waiting unseen.'}
- turn: {input: 'I pull Pim''s hood down and pass Senn''s road pass through the shutter. "You''re no fool, mistress, you
      were robbed by a professional, and I say that as one; look at the date he booked his own way out. The court needs
      a witness with a good throwing arm, and Ilse needs her mother."'}
  replies:
  - text: 'The shutter is quiet a long time. "Eleven days," says Oda Varga. "He had tea here nine days ago. He had *two
      slices*." The bar scrapes. She comes out in her coat with a bag that has plainly been packed since yesterday, puts
      the pass in it, and collects the pan. Her daughter lifts her onto the pony and stays a moment with her forehead
      against the old woman''s knee. "Four hundred," Varga says hoarsely. "Red flag on Saint Orla''s when we''re down.
      Go."


      The sleigh climbs out of the mist into a hard, dripping glare. Gallows Spur is a finger of black rock with the gorge
      on one side and the Widow''s blue flank on the other, ticking like a cooling stove. Old Mother hangs from the gantry
      at its tip. Far below, a speck of red is flying.


      Nobody comes to meet you. Hask, Joss and Brann sit in a row on a sledge with their hands on their knees, and Rusk
      stands very straight beside them, capless. You see why only when a neat grey woman steps out from the rocks behind
      your sleigh, with a drawn longbow and his red cap in her belt. "Good morning. Tally, of the Lowland Mutual. That
      bell is distrained against six thousand, and I understand you propose to drop a mountain near it. I''m afraid I
      can''t have the security put at risk."'
    calls:
    - name: outfit
      arguments:
        drop: {senns-road-pass: 1}
    - name: grant
      arguments: {xp: 75, reason: Bringing Oda Varga out}
    - name: set_npc
      arguments: {npc_id: oda, attitude: friendly, summary: 'The captain''s mother, safely down and eager to testify against
          Senn.'}
    - name: set_npc
      arguments: {npc_id: varga, summary: 'Captain of the watch again. Has cleared the terraces, her mother included.'}
    - name: pass_time
      arguments: {hours: 3, reason: The climb to Gallows Spur}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: gallows-spur
            name: Gallows Spur
            summary: A finger of rock between the gorge and the Widow, with Old Mother hung from an ore gantry.
            people: [hask, rusk, joss, tam, pim]
    - name: set_npc
      arguments: {npc_id: tally, name: Mistress Tally, summary: 'Collector for the Lowland Mutual, after Rusk''s six thousand.',
        manner: 'Soft, exact, bookkeeperly.', stat_block: scout, attitude: wary}
    - name: update_notes
      arguments:
        notes: {day2: 'Thaw. Terraces wholly clear, red flag up. Clapper at the Spur, not yet hung.', collector: Tally
            holds the Spur at bowpoint. Wants a repayment she can write down; knows thieves' cant; does not know that
            the bell isn't Rusk's to pledge or how soon the Widow falls. Will not die for the firm.}
- turn: {input: 'Mistress Tally, you can''t distrain what the debtor never owned, and by two o''clock that ice falls on
      its own and buries your debtor, your security and you. Let us ring, and Rusk has a city contract to haul stone for
      a snow wall, with wages you can garnish for years. I''ll even walk to your head office myself and put it in writing.',
    intent: say}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: persuasion, dc: 12, edge: advantage, reason: Offering Tally terms she can write down}
  - text: '"He listed it as a family heirloom." The bow creaks slack, and Tally takes out a notebook. "Nineteen years,
      at a haulier''s rate. The Mutual is very fond of years. Our office at Nether Brod, by the new moon, Miss Quickpenny."
      "Honest work," Rusk whispers, stricken. She gives him back his cap.


      It takes an hour to hang the clapper, during which Hask tells Tam his beard is crooked, and he says he has missed
      her too. Everyone else goes back behind the rocks with the horse. Tam spits on his hands and leans into the rope,
      and Old Mother tips up, up, mouth to the sky, and sticks.


      "ICE IN THE BEARING!" Meltwater has run down the shaded side of the beam and frozen round the pin, twenty feet up
      and well out over the gorge. Hask puts a boot on the gantry, and the whole frame moans; it is carrying all it can,
      give or take a halfling. Two tons of bronze stand balanced to come down the instant that ice lets go. Across the
      gap, a slab the size of a chapel slides off the Widow''s west end. The town end. Tam has not let go of the rope.
      "Duckling," he says, "I''m not asking."'
    calls:
    - name: pass_time
      arguments: {hours: 1, reason: Hanging the clapper}
    - name: grant
      arguments: {xp: 100, reason: Settling with Tally}
    - name: set_npc
      arguments: {npc_id: tally, attitude: neutral, summary: 'Collector for the Lowland Mutual, who has accepted Nettle''s
          terms for Rusk''s debt.'}
    - name: remember
      arguments:
        facts:
        - {text: 'Nettle promised Tally a city snow-wall contract for Rusk, to be put in writing in person at the Lowland
            Mutual''s office in Nether Brod by the new moon.', kind: promise}
    - name: update_notes
      arguments:
        notes: {day2: 'Terraces clear. Clapper hung; bell stuck mouth-up by ice in the bearing, 20 ft up over the gorge.
            Only Nettle is light enough. Once freed it swings at once; a few strokes drop the Widow into the gorge, and
            the blast sweeps the tip of the Spur.', collector: null}
- turn: {input: '"You never had to." I tie Gudrun''s rope round my waist, give the other end to Pim and the haulers, and
      crawl out along the beam. I pour a flask of oil over the frozen pin, light it, and scramble back before she swings.'}
  replies:
  - calls:
    - name: outfit
      arguments:
        drop: {oil-flask: 1}
    - name: ability_check
      arguments: {skill: acrobatics, dc: 15, edge: advantage, reason: 'Back along the beam, roped, before Old Mother swings'}
  - text: 'The beam is slick as an eel, and between your knees there is a quarter mile of blue air. The oil catches on
      the third spark. You hear the ice squeak, and you run the last of the timber and jump, and four men and a debt collector
      haul you in so hard that you land in fox fur.


      Old Mother comes down. The note goes through the rock, your boots and the roots of your teeth. Tam catches her on
      the backswing as he has for forty years, and gives her again, and again, and on the fifth stroke the mountain sings
      it back. A black line races across the Widow from the east. She leans toward the town, thinks about it, and turns,
      as slowly as a sleeper, toward the gorge.


      "THAT''S IT! LEAVE IT! TAM!" But he has his eyes shut and his back to it, and he is deaf with bronze. Ahead of the
      falling ice a wall of white wind is climbing the side of the Spur. He is thirty feet from the rocks. Hask has started
      toward him on her bad old legs, and will not get there, and the rope is still round your waist.'
    calls:
    - name: pass_time
      arguments: {minutes: 5, reason: Freeing and ringing Old Mother}
    - name: update_notes
      arguments:
        notes: {day2: 'Bell rung; the Widow is falling into the gorge. The wind blast is about to sweep the Spur''s tip,
            where Tam still rings, unaware. Nettle is roped to Pim and the haulers.'}
- turn: {input: 'I dash flat out past Hask, yelling at her to grab the line, and run one full circle round Tam so the
      rope takes us both. "HAUL!"'}
  replies:
  - calls:
    - name: damage
      arguments:
        targets: [nettle-quickpenny]
        dice: 2d10
        type: bludgeoning
        reason: Taking the avalanche wind with Tam on the rope
        save: {ability: dex, dc: 14, on_success: half}
  - text: 'The loop snaps tight, and the world goes white and sideways. For one long breath you and Tam are flying, out
      over nothing, like a kite with two tails, while ice hammers your back. Then Dorrit Hask, who has lifted bronze all
      her life, sets her heels and *pulls*, and you come in over the rocks in a heap of elbows and prayer beads.


      The roar takes a long time to finish. When the air clears, the gorge is full to the brim, and there is a great clean
      piece of sky where the Widow was. Old Mother hums on her leaning gantry. Below lie ninety roofs, every one of them,
      dusted like buns; and up from the city comes a thin, ragged clatter. Karsk has no bells, so it is banging its pans.


      Hask has Tam by both ears and is saying something too quietly for anyone to hear. When she lets go he lies blinking
      a while. Then he feels along his beads, bites through the cord, and draws the needle from his collar. "She rang,
      I believe," he says, much too loudly. "Give me your cuff, duckling, and don''t wriggle. Wasn''t there some talk
      of a fee?"'
    calls:
    - name: grant
      arguments: {xp: 350, reason: Ringing down the Widow and saving Tam}
    - name: pass_time
      arguments: {minutes: 10, reason: The Widow falls}
    - name: change_world
      arguments:
        events:
        - event_type: clock.updated
          event_payload: {clock_id: widow, status: done, summary: 'She fell into the gorge, and harmed no home.'}
        - event_type: scene.updated
          event_payload: {scene_id: gallows-spur, name: Gallows Spur, summary: Old Mother on a leaning gantry above an
              ice-filled gorge. The Widow is gone.}
    - name: remember
      arguments:
        facts:
        - {text: 'On day 2 Old Mother rang the Widow down into the gorge, sparing every home, and Nettle pulled Tam from
            the blast.', kind: quest, replaces: m119}
    - name: update_notes
      arguments:
        notes: {day2: null, progress: 'Widow fell safely on day 2. Senn jailed, Gudrun paid. Left: button and plum; haul
            the bells home (30 in the mine); Hask''s reckoning for the theft; Rusk''s 200 gp reward and snow-wall contract,
            which the council has yet to grant; Nettle''s trip to Nether Brod.'}
- turn: {input: 'I put my hands behind my back. "Doesn''t count till she rings from her own tower, old man, and I''ve
      an errand in the lowlands first." We spend the rest of the day getting everyone down, and I ask Varga for Rusk''s
      contract in writing and mercy for Hask.'}
  replies:
  - text: '"I taught you to read," Tam says, "and you''ve become a *lawyer*." He knots the button back among his beads.
      By dusk you are all down, Old Mother creaking behind on her sledge, and it takes an hour to cross the square because
      people keep handing you soup.


      Varga hears you out at the watch-house stove, with what remains of the council asleep on the bench. They are woken
      to sign. "Stone haulage, nineteen years. Reward goes to Tally, on account." She blots it. "Hask drugged twelve keepers
      and stole a city''s warning. Can''t call that nothing. Sentence: rehang every bell, unpaid, under constant supervision
      of a responsible cleric." Her face does not move. "Could take years. Seven days for the hanging, mind, or we meet
      the season deaf."


      She slides the contract over, and a small bag on top of it. "Seventy. Locksmith''s fee, voted. Nether Brod''s two
      days down; new moon''s in five. Take the sleigh." Then she lowers her voice. "One thing. Counted the trunks against
      the ledger. Two thousand short. Sent down last autumn, to a numbered box." She turns the page toward you. The receipt
      is from the Lowland Mutual.'
    calls:
    - name: pass_time
      arguments: {until_hour: 19, reason: Getting everyone and Old Mother down}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: watch-house
            name: The watch-house
            summary: A hot stove, a dozing council and a city celebrating outside.
            people: [varga, tam, pim]
        - event_type: clock.updated
          event_payload: {clock_id: proving, status: done, summary: Put off until the bells are rehung.}
        - event_type: quest.upserted
          event_payload: {quest_id: bells, name: The Bells of Karsk, summary: 'The bells are found, Tam is cleared, and
              Hask is rehanging them.', status: done}
        - event_type: quest.upserted
          event_payload: {quest_id: nether-brod, name: An Errand in Nether Brod, summary: 'Take Rusk''s contract to the
              Lowland Mutual, where Senn also sent 2,000 gp of the levy.', status: open}
        - event_type: clock.updated
          event_payload:
            clock_id: new-moon
            name: New moon
            summary: Rusk's contract is due at the Mutual.
            due: {day: 7, hour: 18}
    - name: grant
      arguments:
        copper: 7000
        story_items:
        - {name: Rusk's contract, description: 'Nineteen years hauling stone for Karsk''s snow wall, signed by the council.'}
        reason: The council's fee and contract
    - name: set_npc
      arguments: {npc_id: tam, with_party: false, summary: 'Bell-keeper, now supervising Hask''s sentence. Keeps Nettle''s
          button until Old Mother rings from her own tower.'}
    - name: set_npc
      arguments: {npc_id: hask, summary: 'Bellfounder, sentenced to rehang every bell under Tam''s supervision.'}
    - name: remember
      arguments:
        facts:
        - {text: 'Tam keeps Nettle''s green button, and she his pickled plum, until Old Mother rings from her own tower.',
          kind: promise, replaces: m21}
    - name: update_notes
      arguments:
        notes: {progress: Widow fell safely day 2. Hask rehangs bells by day 9; button and plum wait for that. Rusk's
            reward went to Tally. Nettle has the contract and loan of the sleigh; Nether Brod is two days off., brod: 'Senn''s
            box 114 holds 2000 gp of levy. Director Ambrose Quill (genial, speaks in proverbs) knows it is stolen and
            means to let it lapse to the house. Released by Senn''s signature or password (Duchess, his hound), or on
            proof of fraud under the Mutual''s rule nine, which Tally will cite if asked. Or it can be burgled.'}
- post: characters/nettle-quickpenny/level-up/apply
  body:
    picks:
      subclass:rogue: [thief]
    suggest: true
    expected_version: 26
- turn: {input: 'I take the receipt and a warrant from Varga, sleep, and at dawn Pim and I drive the two days down to
      Nether Brod, eating my rations and camping under the sleigh. By the fire I ask him what he''d cast if he had a foundry
      of his own.'}
  replies:
  - calls:
    - name: grant
      arguments:
        story_items:
        - {name: Mutual receipt, description: 'For 2,000 gp, deposited by A. Senn in box 114.'}
        - {name: Varga's warrant, description: Empowers Nettle to recover Karsk's stolen levy.}
        reason: From Captain Varga
    - name: pass_time
      arguments: {until_hour: 22, reason: The evening in Karsk}
    - name: rest
      arguments: {length: long}
    - name: pass_time
      arguments: {until_hour: 22, reason: The first day on the lowland road}
    - name: rest
      arguments: {length: long}
    - name: pass_time
      arguments: {until_hour: 16, reason: The second day on the road}
    - name: outfit
      arguments:
        drop: {rations-1-day: 4}
  - text: 'Pim takes so long to answer that the fire needs another branch. "Small ones," he says. "Door bells. Every bell
      we make means *run*. I''d like to make one that means somebody''s c-come to see you." He borrows your handbell,
      listens to it, and tells you shyly that it''s a very decent G. Later, from under the sleigh: "Senn used to bring
      that hound to the foundry. Duchess this, Duchess that. Only creature he ever said *I* to."


      The rations give out with the snow, and you scrape into Nether Brod on the second afternoon over wet cobbles, through
      a reek of coal and river. The Lowland Mutual has bars on its lower windows and none on its skylight. Inside, Tally
      has somehow beaten you here and had time to do her hair. She sits under a framed list of the house''s twelve rules,
      in very small print.


      "The heroine of Karsk!" A round pink man comes out from behind the counter with both hands extended. "Quill, director.
      A promise kept is a penny earned, eh? We close at five, so just the haulier''s contract, and we needn''t keep you."
      Behind him, a clerk is carrying a deposit box toward a door marked LAPSED. It is number 114, and he needs both arms.'
    calls:
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: mutual
            name: The Lowland Mutual, Nether Brod
            summary: A counting house with barred windows, a skylight and twelve framed rules.
            people: [tally, pim]
    - name: set_npc
      arguments: {npc_id: quill, name: Director Ambrose Quill, summary: 'The round, pink director of the Lowland Mutual.',
        manner: Genial; speaks in proverbs., attitude: wary}
    - name: remember
      arguments:
        facts:
        - {text: 'Pim dreams of casting door bells, which mean that somebody has come to see you.', kind: npc}
- turn: {input: 'I stand on a chair and read all twelve rules, then lay contract, warrant and receipt on Tally''s desk
      rather than Quill''s. "Box 114, Mistress Tally, before it goes through that door; and if it wants a password, it''s
      Duchess."'}
  replies:
  - text: 'Rule four: a box opens to its word. Rule nine: stolen money goes home, on proof, with a twentieth to the finder
      out of the house''s own pocket. Rule twelve: a director who knowingly lapses a box answers to the partners. By the
      time you climb down, Quill''s smile has set like lard.


      Tally squares your three papers and reads each to the end. She unlocks a card drawer. "Duchess is correct. Put it
      down, Mr Finch." The box meets her desk with a crunch. "That would do by itself, but as you''ve brought proof I
      am obliged to apply nine as well." She counts a hundred gold out of the till and slides it across, then stamps Rusk''s
      contract. "It is curious. Boxes lapse after seven years. This one has been here five months."


      "Least said, soonest mended!" Quill has got between you and the door, perspiring, and drops his voice. "A slip of
      the pen. It only goes to the partners if the claimant signs a complaint. Now, Karsk has a wall to build, and a friend
      in a bank is a friend indeed. Surely there''s some little thing you or your young man would like financed?" Tally
      says nothing. She has laid out a complaint form, and dipped the pen.'
    calls:
    - name: outfit
      arguments:
        drop: {rusks-contract: 1, mutual-receipt: 1, vargas-warrant: 1}
    - name: grant
      arguments:
        copper: 10000
        xp: 200
        story_items:
        - {name: Box 114, description: 'Holds 2,000 gp of Karsk''s snow-wall levy.'}
        reason: Recovering the levy, with the finder's twentieth
    - name: pass_time
      arguments: {minutes: 15, reason: Small print}
    - name: change_world
      arguments:
        events:
        - event_type: clock.updated
          event_payload: {clock_id: new-moon, status: done}
        - event_type: quest.upserted
          event_payload: {quest_id: nether-brod, name: An Errand in Nether Brod, summary: Rusk's contract is delivered.
              Bring box 114 home to Karsk., status: open}
    - name: update_notes
      arguments:
        notes: {brod: 'Nettle has box 114 and her finder''s fee. Quill offers financing if she signs no complaint; if
            she signs, Tally replaces him, and would lend honestly.'}
- turn: {input: 'I sign the complaint with a flourish, then count fifty gold into Pim''s hands. "He''s already financed:
      Arlo and Quickpenny, Door Bells." We buy food for the road and drive home to Karsk with the box under the lap robe.'}
  replies:
  - calls:
    - name: trade
      arguments: {pay: 5000}
    - name: trade
      arguments:
        buy: {rations-1-day: 4}
    - name: pass_time
      arguments: {until_hour: 22, reason: Provisioning and setting out}
    - name: rest
      arguments: {length: long}
    - name: pass_time
      arguments: {until_hour: 22, reason: The road up}
    - name: rest
      arguments: {length: long}
    - name: pass_time
      arguments: {until_hour: 17, reason: The last climb to Karsk}
    - name: outfit
      arguments:
        drop: {rations-1-day: 4}
  - text: 'Tally blots your signature, and is measuring Quill''s chair with her eye before you reach the door. Pim says
      nothing at all until the second milestone, where he says, "Quickpenny and Arlo sounds b-better, it''s a falling
      third," and has to be given the lap robe to cry in. He draws door bells all the way up the mountain.


      You hear Karsk before you see it: one small bell, then another, being tried in the dusk. Rusk is at the gate with
      a load of stone, complaining about the price of blisters. Gudrun has a sign up saying SHOVELS, REDUCED. And in the
      yard of Saint Orla''s half the city is standing about in the falling snow, Varga and her mother among them, with
      a wolfhound leaning on the old woman''s legs.


      "YOU''RE LATE," says the belfry. "She''s been hung since noon and he won''t let anyone touch her." Tam is waiting
      at the tower door, needle in his collar. The bell rope hangs beside him, and someone has spliced on an extra three
      feet, so that it reaches nearly to the floor. "My shoulder''s a little stiff," he lies. "I wondered if you''d oblige."'
    calls:
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: orla-tower
            name: The tower of Saint Orla's
            summary: Old Mother is home, and the city is waiting in the snow to hear her.
            people: [tam, hask, varga, oda, pim]
    - name: set_npc
      arguments: {npc_id: pim, summary: 'Nettle''s friend and partner in a door-bell foundry, started with her fifty gold.'}
    - name: set_npc
      arguments: {npc_id: rusk, summary: Reluctantly honest hauler of stone for Karsk's snow wall.}
    - name: remember
      arguments:
        facts:
        - {text: 'Nettle delivered Rusk''s contract, signed a complaint against Director Quill, and put 50 gp into a door-bell
            business with Pim.', kind: fact, replaces: m342}
    - name: update_notes
      arguments:
        notes: {brod: null, progress: 'Day 6: home with box 114, still to hand to Varga. Old Mother is rehung; Nettle
            is asked to ring her. Then button and plum, and the story can end. Tally replaces Quill. Oda has adopted Duchess.'}
- turn: {input: 'I have Pim heave Box 114 into Varga''s arms: "One snow wall, some assembly required." Then I take the
      rope in both hands and ring Old Mother with my whole weight, and let her lift me off my feet like she did when I
      was small.'}
  replies:
  - text: 'Varga''s knees buckle. "Received," she says, and then, astonishingly, grins. "Is that how you hold a box?"
      says her mother.


      For a moment your whole weight does nothing at all. Then far overhead something vast turns over in its sleep, the
      rope comes down, and goes up, and takes you with it, past Tam''s beard, past the lamp, past the notches on the doorpost
      where he used to measure you. Old Mother speaks. Snow slides from every sill in the yard. Across the roofs the other
      towers answer, one after another, as many as have their voices back, and above them the mountain stands white and
      quiet and has nothing to add. "B FLAT," says the belfry, and blows its nose.


      Two hands catch you round the middle on the way down, exactly where they always did. Tam sets you on the third stair,
      where you learned your letters, and lowers himself beside you. The green button is already off his beads. It takes
      him three tries to thread the needle, which he blames on the light. "Her own tower," he says. "Any further objections,
      counsel?"'
    calls:
    - name: outfit
      arguments:
        drop: {box-114: 1}
    - name: grant
      arguments: {xp: 200, reason: Bringing the snow wall home}
    - name: change_world
      arguments:
        events:
        - event_type: quest.upserted
          event_payload: {quest_id: nether-brod, name: An Errand in Nether Brod, summary: The contract is delivered and
              the levy is home., status: done}
        - event_type: clock.updated
          event_payload: {clock_id: season, status: done, summary: Karsk has its warning back.}
    - name: pass_time
      arguments: {minutes: 10, reason: Ringing Old Mother}
    - name: update_notes
      arguments:
        notes: {progress: 'Day 6: levy home, Old Mother rung from her tower. Only button and plum remain; then let the
            story end. Tally replaces Quill. Oda has adopted Duchess.'}
- turn: {input: 'When the hum has died I sit down on the stairs beside Tam and hold out one arm, with a twist of waxed
      paper in the other hand. "Well, I believe we each have something of the other''s. Do it the way you always do."'}
  replies:
  - text: 'He takes the fee first, being no fool. The plum has been down a mine shaft, through an avalanche and to the
      lowlands and back, and it is perfectly flat. He eats it with his eyes shut and his whole face drawn in toward the
      middle. "Oh, that''s dreadful," he says happily, and bends over your cuff.


      You do not wriggle; he looks up once, to check. Six stitches, a knot, the thread bitten off. The green wooden button
      sits a good half inch from where it belongs, tilted like a hat. Tam studies it for some time. "Well," he says. "It
      seems it was me all along." He keeps hold of your wrist a little longer than the work requires. "I could do it straight,
      you know. But then it would never come off, and what would you come home for?"


      Boots are coming down the stairs, and a voice wants to know, at the top of itself, whether a certain responsible
      cleric means to supervise her supper. Out in the yard Pim is showing Gudrun a drawing, and she is pretending to
      be scandalised at the price. The snow comes down softly on all ninety roofs of the terraces, and tonight Karsk will
      sleep, because there is something to wake it. Tam shifts over on the stair, and leaves the door open so that you
      can both watch.'
    calls:
    - name: outfit
      arguments:
        drop: {pickled-plum: 1}
    - name: grant
      arguments:
        story_items:
        - {name: Green wooden button, description: Sewn back on Nettle's cuff by Tam. Crooked.}
        reason: A promise kept
    - name: set_npc
      arguments: {npc_id: tam, summary: 'Bell-keeper of Saint Orla''s, happily supervising Hask. Has sewn Nettle''s button
          back on, crooked.'}
    - name: remember
      arguments:
        facts:
        - {text: 'Old Mother rang from her own tower; Tam had his plum and sewed Nettle''s green button back on, crooked.',
          kind: fact, replaces: m383}
    - name: update_notes
      arguments:
        notes: {progress: 'The story is complete, with all promises paid. If play goes on: Senn''s trial, the door-bell
            shop, Quill''s grudge, Tam and Hask''s wedding.'}
- turn: {input: 'I push Tam off toward his supper and hand Dorrit back a certain piece of stoneware. "No poppy this midwinter,
      and deliver it in person."'}
  replies:
  - text: 'Hask turns the jug over in her scarred hands and finds her own green wax on it. "You had this the whole time,"
      she says, in the quiet voice. "You could have given it to the captain the first morning, and had him out by breakfast."
      Captain Varga, six feet away, has discovered something of interest in the rafters.


      Hask flicks the stoneware with a fingernail and listens. "CRACKED. Forty years I''ve left it on that step and run
      like a girl." She tucks it under one arm and Tam under the other. "IN PERSON, THEN. And I shan''t be carrying it
      home again after, so he''d better clear a shelf." Tam''s ears go scarlet, and stay so all the way across the yard.


      At the refectory door she turns round. "QUICKPENNY. We were a week off, last time. I make it Thursday. We''ll want
      somebody to hold the rings who can be trusted not to lose them, or failing that, to steal them back."'
    calls:
    - name: outfit
      arguments:
        drop: {stoneware-jug: 1}
    - name: set_npc
      arguments: {npc_id: hask, summary: 'Bellfounder, rehanging Karsk''s bells and marrying Tam at last.'}
    - name: remember
      arguments:
        facts:
        - {text: 'Hask and Tam are to marry on Thursday, and Hask has asked Nettle to hold the rings.', kind: npc}
- turn: {input: 'Last of all I hang my little brass handbell on the temple door, the first door bell in Karsk, ring it
      once, and go in to supper with my friends. That''s where I''d like our story to end.'}
  replies:
  - text: 'It is a very small sound, after Old Mother. A decent G. Across the yard a few heads lift toward the mountain,
      out of the habit of their whole lives, and then come down again, puzzled, because there is nothing to run from.
      Pim stands quite still with snow on his fox fur. "That''s it," he says, without a catch in it anywhere. "That''s
      what it means."


      Tam has only just gone in, and knows perfectly well who it is. All the same you hear a bench scrape, and his slippers
      coming the whole length of the hall. The door opens on lamplight and barley soup, on Gudrun disputing the bread
      with Oda Varga, on a captain asleep sitting up and a place laid with two cushions on the seat. "Why, look, Dorrit,"
      he says. "Somebody''s come to see us."


      The snows come when they are due, and thirty-one bells call every slide, and Karsk loses nobody that winter. By
      spring there is the beginning of a wall, and a little brass voice on ninety doors. But that is later. Tonight the
      door closes behind you, a crooked green button catches the light, and outside, the handbell swings a while longer
      on its nail.


      *The End.*'
    calls:
    - name: outfit
      arguments:
        drop: {bell: 1}
    - name: remember
      arguments:
        facts:
        - {text: 'Nettle hung her brass handbell on the door of Saint Orla''s, the first door bell in Karsk, and went
            in to supper with her friends.', kind: scene}
    - name: update_notes
      arguments:
        notes: {progress: The player ended the story at supper on day 6. Add no new hooks unless asked.}
