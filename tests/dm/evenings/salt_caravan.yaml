written_by: A model wrote the player's inputs, and another the DM's replies, each from the prompts alone.
start:
  premise: The salt caravan to Harrow Gap is three weeks late, and last night one of its mules walked back into Dunmere
    alone, shod in silver. You are a young scholar with debts, and the caravan carried the only copy of your master's
    book.
  hero: {class_id: wizard}
  session_zero:
    tone: wry and eerie
    content_limits: [spiders, harm to children]
seed: evening 1
chapters: []
steps:
- turn: {action: begin}
  replies:
  - calls:
    - name: update_notes
      arguments:
        notes: {truth: 'The caravan took the old shortcut over the drained mere and stopped at the Weighhouse, a sunken
            toll station run by the Assayer, a dead toll-keeper who collects every debt owed. Master Orrin Vell''s book,
            On the Forgiveness of Debts, holds a formula that voids any bond. Caravan master Hesper Quill read half of
            it aloud to dodge the toll, which woke him and opened an audit. He holds the drovers, slowly turning to salt,
            and pays out what is owed: the mule was owed eleven years'' wages, so he shod it in silver and let it go.
            Reading the last page aloud, or proving he is owed his own wages, ends his office.', people: 'Brannoch Tull,
            farrier: slow, blunt; wants the mule gone; secretly pulled one nail and his fingers are going to salt. Mistress
            Odile Pike, moneylender: sweet, exact; holds Tamsin''s 40 gp note; secretly paid Hesper to take the shortcut
            and wants the book burned. Hesper Quill: hoarse, joking; wants her drovers out; hides that she woke him. The
            Assayer: courteous, passive voice; wants the books to balance; unpaid for 200 years. Vell died last winter.',
          beats: '1 Smithy: Pike claims the mule. 2 Mule leads over the white flats; a salt-crusted drover on the road.
            3 Weighhouse: caravan in a queue; Hesper. 4 Audit: argue, pay, or read the last page; the book or the people.',
          secrets: 'Where: hallmark on the shoes, mule''s homing, Pike''s admission. Shoes are wages: receipt in the mane,
            detect magic, Hesper. Assayer unpaid: his ledger, his charter on the wall, Vell''s margin note.'}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload: {scene_id: tulls-smithy, name: 'Tull''s smithy, Dunmere', summary: 'A cold forge, a crowd at
              the gate, and a mule shod in silver.'}
        - event_type: quest.upserted
          event_payload: {quest_id: masters-book, name: The only copy, summary: Find the lost salt caravan and recover
              Master Orrin Vell's book. The printer's fee in Harrow Gap would clear your 40 gp debt., status: open}
    - name: set_npc
      arguments: {npc_id: brannoch-tull, name: Brannoch Tull, summary: Dunmere's farrier., manner: Slow and blunt., attitude: neutral}
    - name: set_npc
      arguments: {npc_id: odile-pike, name: Odile Pike, summary: The moneylender who holds your note for 40 gp., manner: Sweet
          and exact., attitude: wary}
    - name: set_npc
      arguments: {npc_id: mule, name: Patience, summary: The caravan mule who came home shod in silver., stat_block: mule,
        attitude: neutral}
  - {text: '"Hold her leg, scholar, you''re the right height," says Brannoch Tull, and so you have an armful of mule.
      Patience smells of cold brine. Three weeks ago she left for Harrow Gap with the salt caravan, and in her left pannier
      rode the only copy of your late master''s *On the Forgiveness of Debts*. Last night she came home with no caravan,
      no pannier, and four shoes of solid silver. "Not my work," says Tull, who keeps his right hand under his apron.
      "Not anybody''s."


      "Forty gold, Tamsin, dear," says Mistress Odile Pike from the gate, "payable out of a printer''s fee, for a book
      that appears to be nowhere. I''m not cross. I shall simply have the animal, against the caravan''s account, and
      then we''ll talk about your spellbook."


      The hoof in your hands is missing one nail. Beside the hole someone has stamped a tiny hallmark, and up in the mule''s
      mane, tied with black tape, something crackles like paper.'}
- turn: {input: 'I keep hold of the hoof and squint at the hallmark, and use mage hand to untie the black tape and float
      the paper down to me before Pike can grab it.'}
  replies:
  - calls:
    - name: hero_move
      arguments:
        move: {do: cast, spell: mage-hand}
    - name: ability_check
      arguments: {skill: history, ability: int, dc: 12, reason: Placing the hallmark}
    - name: grant
      arguments:
        story_items:
        - {name: Receipt from the mule's mane, description: 'PAID to the bearer, one mule, eleven years'' wages in arrears.
            Account closed. Nine accounts remain open.'}
  - text: 'Pike''s glove closes on air. The paper drifts down and hangs before your nose, stiff with salt, the ink still
      wet: *PAID to the bearer, one mule, eleven years'' wages in arrears. Account closed. Nine accounts remain open.*
      Nine people went with the caravan.


      The hallmark is a pair of scales above a wave, and you have seen it in a footnote. It belonged to the Weighhouse,
      the toll station on the old causeway across the mere, which sank with its keeper two hundred years ago. The mere
      has since been drained. No caravan goes that way, though it would save four days.


      "What does it say, dear?" asks Pike, and she has stopped smiling to do it. Beside you Tull shifts his weight, and
      a thin white trickle patters from under his apron onto his boot.'
    calls:
    - name: remember
      arguments:
        facts:
        - {text: 'The mule''s silver shoes bear the hallmark of the Weighhouse, a toll station on the old mere causeway
            that sank with its keeper 200 years ago.', kind: clue}
- turn: {input: 'I read it aloud. Then I snip the blue button off my left cuff, braid it into Patience''s mane with the
      black tape, and whisper to her that when this is over I''ll take her to see the sea and buy her a pear.'}
  replies:
  - text: 'At *Account closed* the crowd at the gate takes a step back. At *nine* somebody''s wife sits down in the road.
      Patience stands for the braiding with her eyes half shut, the blue button bright against the black tape, and at
      the word *pear* one ear swivels round and stays on you, like a clerk''s taking something down.


      "Wages," says Tull. "So they''re hers. So if a man was to have borrowed a nail." He brings his right hand out from
      under the apron. Two fingers are white to the second knuckle, and they glitter.


      "Nobody told them to *stop* on the causeway," Pike says sharply, and then takes a great interest in her glove. You
      have not said anything about a causeway.'
    calls:
    - name: remember
      arguments:
        facts:
        - {text: Tamsin braided the blue button from her left cuff into Patience's mane and promised to take her to see
            the sea and buy her a pear when this is over., kind: promise, subject: mule}
        - {text: 'Brannoch Tull took a silver nail from Patience''s shoe, and two of his fingers have turned to salt.',
          kind: clue}
- turn: {input: '"Mistress Pike, the mule''s been paid off, she''s nobody''s to seize. Give me two weeks and I''ll bring
      the book back. And Tull... what''s wrong with your hand?"'}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: persuasion, ability: cha, dc: 12, edge: advantage, reason: 'Winning two weeks from Pike, with
          Tull''s hand in plain view'}
  - calls:
    - name: change_world
      arguments:
        events:
        - event_type: clock.updated
          event_payload:
            clock_id: pikes-note
            name: Pike's two weeks
            summary: Bring Pike the book or 40 gp, or she takes your spellbook.
            due: {day: 15, hour: 8}
  - {text: 'Pike looks at the silver, then at Tull''s fingers, and you watch her revalue the mule. "Two weeks, to the
      hour. Forty gold, or the book, brought to *me* and not the printer. Unopened, dear. Otherwise I have your spellbook."


      "One nail," says Tull. "Midnight, it was just the fingertip." He raps the hand on the anvil, and it clicks. "Doesn''t
      hurt. I keep wanting to go and stand in a line somewhere." With his good hand he fishes a bent silver nail out of
      his cheek and holds it out. "Can''t swing a hammer. D''you reckon it''d count, if somebody put it back?"'}
- turn: {input: 'I use mage hand to take the nail and tap it back in the shoe, with an apology to Patience. "Come with
      me, Tull. If the cure''s anywhere it''s at the Weighhouse, and I need someone big. Equal shares."'}
  replies:
  - calls:
    - name: set_npc
      arguments: {npc_id: brannoch-tull, summary: 'Dunmere''s farrier, with two fingers of salt. Travels with you for
          equal shares.', attitude: friendly, stat_block: guard, with_party: true}
    - name: set_npc
      arguments: {npc_id: mule, attitude: friendly, with_party: true}
    - name: update_notes
      arguments:
        notes: {progress: 'Nail returned: Tull''s salt has stopped spreading, but he owes one night''s interest; only
            the Assayer can close it. Pike let slip she knew of the causeway.'}
  - {text: 'The nail straightens itself on the way in, and seats with a sound like a coin dropped in a box a long way
      off. Patience accepts the apology without prejudice. The white stops creeping at Tull''s knuckles, but it does not
      go back. "Interest," Pike murmurs, with a colleague''s respect.


      "Equal shares," says Tull. "Of what, I''ll not ask." He pulls on his old militia mail, straps a shield to the bad
      arm and takes a boar spear down from the rafters. "Day''s walk, over the flats. No water. My gran said if anyone
      out there asks what you''ve got to declare, don''t be clever." He looks at you for some time. "Well. Try."


      Patience has already walked to the gate and is facing north. Behind her, Pike is saying something brief to a man
      in a grey hat, who nods and leaves without his breakfast.'}
- turn: {input: 'We go to the market. I want ten days of rations, a rope, and something to keep salt glare out of my eyes,
      like smoked-glass goggles in gnome size. I ask prices and look horrified at whatever they say.'}
  replies:
  - calls:
    - name: pass_time
      arguments: {minutes: 20, reason: To market}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload: {scene_id: dunmere-market, name: Dunmere market, summary: Thin stalls in a town three weeks short
              of trade.}
    - name: set_npc
      arguments: {npc_id: widow-sedge, name: Widow Sedge, summary: Chandler at Dunmere market. Her brother Col went with
          the caravan., manner: Rapid and gloomy., attitude: neutral}
    - name: ability_check
      arguments: {skill: performance, ability: cha, dc: 12, reason: Looking horrified at the prices}
    - name: update_notes
      arguments:
        notes: {grey_hat: 'Mr Lisle, Pike''s bailiff (bandit), follows to burn the book. Weary, owes Pike 60 gp himself.
            Bought lamp oil at market.'}
  - {text: 'You look horrified slightly before Widow Sedge has named a price. She waits for you to finish. "Rations five
      gold, rope one, goggles were two but they''re three now, off a glassblower, dead, not of the goggles. Nine. And
      you''ll want a waterskin, nobody ever thinks, I''ll throw that in so I don''t have to hear about it after."


      The stall smells of tallow and wet hemp. There is a clean ring in the dust where the lamp oil stood. "Grey hat had
      the lot, just now. Three flasks and a tinderbox. No lamp."


      Then she sees the mule, and slows down. "My brother Col''s one of your nine. Red scarf. Owes me for it." She pushes
      the goggles an inch toward you. "Six for everything, if you tell him from me it was a present."'}
- turn: {input: '"Six, and I''ll tell him word for word, if you throw in a second waterskin for Tull and that little tin
      whistle that only mules can hear." I count out the coins.'}
  replies:
  - calls:
    - name: trade
      arguments:
        buy: {rations-1-day: 10, rope-hempen-50-feet: 1, waterskin: 2}
        story_items:
        - {name: Smoked-glass goggles, description: Gnome size. Keep off salt glare.}
        - {name: Tin whistle, description: Makes no sound that you can hear. Sold as broken.}
        price_copper: 600
    - name: remember
      arguments:
        facts:
        - {text: 'Tamsin promised Widow Sedge to tell her brother Col, a drover, that the red scarf was a present.', kind: promise}
  - {text: '"That whistle''s broken," says Widow Sedge. She blows it to show you: nothing, a little spit. Patience''s
      head comes round like a weathercock. The widow looks at the mule, and at the whistle, and you see her realise she
      could have been charging for that.


      But the coins are down. She fills both skins at the pump and knots the bundle hard. "A present. Say I never wanted
      the fourpence. Say I only kept mentioning it for something to say."


      Past the last stall the north road runs out into a line of white too bright to look at. There is one grey speck
      on it already, walking fast.'}
- turn: {input: 'Before we leave I sit on the pump step and cast detect magic as a ritual, looking over the shoes, the
      receipt, Tull''s hand and the whistle.'}
  replies:
  - calls:
    - name: hero_move
      arguments:
        move: {do: cast, spell: detect-magic, ritual: true}
  - text: 'The pump drips down your collar for ten minutes, and then the world shows its working. The whistle is tin.
      The shoes and the receipt share one clean glow of abjuration: Patience is *quit*, and nothing out there can lay
      a claim on her. Tull''s fingers are transmutation, and from them a thread runs north, taut as a fishing line, ruled
      in red.


      Once you know how to look, there are other threads, slack and faint, on nearly everyone who passes. They are groping
      in from the flats like roots toward a drain. Whatever is doing the accounts out there has begun on the town.


      One is tied round your own wrist. It has forty small knots in it, and as you watch, something at the far end counts
      them.'
    calls:
    - name: remember
      arguments:
        facts:
        - {text: 'Detect magic showed that Patience is warded as paid in full, and that red threads of debt reach from
            the flats to Tull, Tamsin and most of Dunmere.', kind: clue}
- turn: {input: 'Goggles on. We head north over the flats, taking it slow over two days to spare Tull, camping on the
      way and following the caravan''s ruts. At the campfire I ask Tull what his gran said about the keeper.'}
  replies:
  - calls:
    - name: pass_time
      arguments: {until_hour: 20, reason: A slow day along the caravan's ruts}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload: {scene_id: flats-camp, name: Camp on the salt flats, summary: 'A driftwood fire in the lee of
              a stranded eel boat, halfway to the Weighhouse.'}
  - text: 'All day the crust squeaks underfoot, and the ruts run on past fish lying in shoals exactly where the water
      left them. At dark you camp by a stranded eel boat and burn some of it. The flames are green.


      "Never took a penny over, nor let one go," Tull says. "Night the water rose, they rowed out for him and he wouldn''t
      get in. Said he couldn''t leave his post till he''d been paid off and relieved, and the Duke''s man was coming with
      it Thursday." He turns his white fingers in the light. "Gran used to say it when a thing was never going to happen.
      *Coming Thursday.*"


      Patience stops chewing. Out past the firelight something is walking along the ruts with a noise like a pestle in
      a mortar. It is two somethings, man-shaped and white, with old bones showing through the crust. One carries a measuring
      rod. The other holds out a dish.'
    calls:
    - name: remember
      arguments:
        facts:
        - {text: Tull's gran said the Weighhouse keeper drowned rather than leave his post before he was paid off and
            relieved; the Duke's man was 'coming Thursday'., kind: clue}
    - name: update_notes
      arguments:
        notes: {tidewaiters: 'Two salt-crusted skeleton collectors reach the camp on night 1. They want the road toll:
            a penny a leg, mule exempt. They give a ticket if paid, and distrain by force if refused.'}
- turn: {input: 'I cast mage armor on myself, get behind Tull, and call out: "We''ve nothing for your dish. Stop there
      or I''ll burn you."'}
  replies:
  - calls:
    - name: hero_move
      arguments:
        move:
          do: cast
          spell: mage-armor
          targets: [tamsin-cogwhistle]
    - name: start_fight
      arguments:
        foes:
        - {monster: skeleton, name: Rod-bearer}
        - {monster: skeleton, name: Dish-bearer}
        feet_apart: 40
        terrain: open
        light: dim
  - {text: 'The ward closes over you, cool as a clean shirt. The dish is withdrawn. "*Refusal,*" says one, in a voice
      like a drawer opening, "*noted,*" and both draw short, rust-eaten blades.


      Your cover leaves. Tull goes out across the salt with his head down and puts the boar spear through the dish-bearer''s
      ribs, and half its crust falls off in a sheet. Patience goes with him, kicks, and misses. The rod-bearer steps round
      and opens a shallow cut along her shoulder, then stops dead, staring at her shoes like a clerk who has stamped the
      wrong page. No claim can be laid on her, but steel is steel.


      You have thirty-five feet of clear ground, and the cracked one is raising its sword at Tull.'}
- turn: {input: Fire bolt at the cracked one before it can hit Tull!}
  replies:
  - calls:
    - name: take_action
      arguments: {action: 'cast:fire-bolt:skeleton-2'}
    - name: npc_moves
      arguments:
        moves:
        - actor_id: skeleton-2
          action_type: attack
          target_ids: [brannoch-tull]
          attack: shortsword
        - actor_id: skeleton-1
          action_type: attack
          target_ids: [brannoch-tull]
          attack: shortsword
          movement: {toward: brannoch-tull}
  - calls:
    - name: npc_moves
      arguments:
        moves:
        - actor_id: skeleton-2
          action_type: attack
          target_ids: [brannoch-tull]
          attack: shortsword
          movement: {toward: brannoch-tull}
        - actor_id: skeleton-1
          action_type: attack
          target_ids: [brannoch-tull]
          attack: shortsword
          movement: {toward: brannoch-tull}
  - {text: 'Your bolt bursts green in the dish-bearer''s chest, and what is left swings wide at Tull, who knocks it to
      pieces with the spear. The dish rolls away, wobbling, for a remarkably long time.


      Patience turns her back on the other one, takes thought, and delivers eleven years'' wages to its pelvis. It ought
      to fall. Instead it hitches forward over its colleague, lays the rod against Tull''s side as if for a fitting, and
      drives the sword in exactly there.


      "Oh," says Tull, and sags on his spear. The salt at his feet is going dark. The thing is held together by habit
      now, but it is measuring his neck.'}
- turn: {input: 'No chances. Magic missile, all three darts into the rod-bearer. "Account CLOSED."'}
  replies:
  - calls:
    - name: take_action
      arguments: {action: 'cast:magic-missile:skeleton-1'}
  - {text: 'Three darts, three neat holes. "*Closed,*" the rod-bearer agrees, with what sounds like relief, and pours
      down into a heap. The rod stays upright a moment longer than its owner.


      Tull sits down by stages, one hand clamped to his side. "Don''t be clever, she said." His breath whistles. Patience
      stands over him, bleeding a little and eating his collar.


      The dish has come to rest by the fire, face up, with something engraved round the rim. In the nearer heap lies the
      corner of an oilskin satchel, and tangled in its strap is a thread of red wool.'}
- turn: {input: 'I bind Tull''s side as best I can, then search the remains and fetch the dish and the rod, using mage
      hand in case they''re cursed like the nail.'}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: medicine, ability: wis, dc: 10, reason: Binding Tull's side}
    - name: hero_move
      arguments:
        move: {do: cast, spell: mage-hand}
    - name: grant
      arguments:
        items: {potion-of-healing: 1}
        story_items:
        - {name: Toll dish, description: 'Pewter. Engraved: A PENNY A LEG. WHAT IS PUT HEREIN IS PAID TO THE DUKE.'}
        - {name: Collector's rod, description: 'Brass-capped. Stamped: THE BEARER IS THE DUKE''S OFFICER.'}
        reason: The collectors' remains
    - name: pass_time
      arguments: {minutes: 15, reason: Bandaging and searching}
  - text: 'You bandage like someone who has read about it. There is salt in the cloth, there is salt in everything, and
      Tull says a word that makes the mule look round. "Leave it," he says. "I''ll sleep on it. The other side."


      The spectral hand brings things in one by one, and none of them turns you white. The dish is pewter: A PENNY A LEG.
      WHAT IS PUT HEREIN IS PAID TO THE DUKE. The rod has a brass cap: THE BEARER IS THE DUKE''S OFFICER. It does not
      say which bearer. In the satchel is a red healing draught with a label tied on: *Distrained from C. Sedge, drover,
      against fourpence. Insufficient, being itself borrowed.*


      "Penny a leg," Tull says faintly. "I got stabbed for fourpence." Far to the north a bell rings twice, and waits,
      as if for two people to come in.'
    calls:
    - name: update_notes
      arguments:
        notes: {tidewaiters: 'Both collectors destroyed night 1. Tamsin has their dish (what is put in is paid to the
            Duke) and rod (bearer is the Duke''s officer: she could lawfully pay off and relieve the Assayer). She and
            Tull owe 4 cp toll.'}
- turn: {action: 'rest:long'}
  replies:
  - {text: 'You dream of being added up, and wake before dawn with your spells back in their places and salt in your eyelashes.
      Tull is on his feet, prodding his side. The wound has closed under a neat white seam. "Cured," he says. "Like ham."


      The two heaps have blown away. On the northern horizon, under the last stars, hangs one yellow window.


      Someone has visited in the night. Narrow town boots came up to the edge of the camp, stood a good while near your
      head, and went on north. One of your waterskins is a cupful lighter, and it has been carefully stoppered again,
      as if by a man who does not dare to owe much.'}
- turn: {input: 'Over breakfast I ask Tull what day of the week it is. Then I cast mage armor and we march on to the causeway,
      watching for grey hat and prodding the ground ahead with the rod for traps.'}
  replies:
  - calls:
    - name: outfit
      arguments:
        drop: {rations-1-day: 2}
    - name: hero_move
      arguments:
        move:
          do: cast
          spell: mage-armor
          targets: [tamsin-cogwhistle]
    - name: pass_time
      arguments: {hours: 5, reason: Breakfast and the march to the causeway}
    - name: ability_check
      arguments: {skill: investigation, ability: int, dc: 12, edge: advantage, reason: Sounding the crust with the rod}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload: {scene_id: causeway, name: The old causeway, summary: 'A broken stone road over rotten salt,
              a mile short of the Weighhouse.'}
        - event_type: ruling.added
          event_payload: {text: Day 2 is a Wednesday.}
    - name: set_npc
      arguments: {npc_id: lisle, name: Mr Lisle, summary: 'Pike''s bailiff, the man in the grey hat.', manner: Weary and
          formal., stat_block: bandit, attitude: wary}
  - calls:
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: causeway
            name: The old causeway
            summary: A broken stone road over rotten salt, a mile short of the Weighhouse.
            people: [lisle]
        - event_type: ruling.added
          event_payload: {ruling_id: weekday, text: Day 2 is a Wednesday.}
  - {text: '"Wednesday," says Tull, through biscuit. Then he stops chewing. "Oh, no. No. That''s *clever*, that is."


      By mid-morning the causeway rises out of the flats like a spine, and the rod begins to earn its keep. *Tock, tock,
      tock, tunk.* Where the paving has gone, the crust is thin as pie over black brine. You steer everyone round three
      such places. The fourth is already marked, with a grey hat.


      Its owner is beside it, in up to the armpits, holding a satchel of lamp oil above his head. "Miss Cogwhistle," he
      says. "Lisle, bailiff. I am not at liberty to discuss my errand." He sinks an inch. A mile beyond him stands a crooked
      tower with a line of wagons at its door. "I should like to ask for your rope, but I wonder if you would first tell
      me what it would leave me owing."'}
- turn: {input: '"Nothing. It''s a gift." I float the rope out with mage hand, tie the other end to Patience and haul
      him out. Then I ask, nicely, why Pike wants my master''s book burned.'}
  replies:
  - calls:
    - name: hero_move
      arguments:
        move: {do: cast, spell: mage-hand}
    - name: pass_time
      arguments: {minutes: 10, reason: Hauling out Mr Lisle}
    - name: set_npc
      arguments: {npc_id: lisle, attitude: friendly}
    - name: remember
      arguments:
        facts:
        - {text: 'Lisle says Pike wants Vell''s book burned because its last page voids any bond when read aloud, and
            that she paid Hesper Quill to take the causeway. Lisle owes Pike 60 gp.', kind: clue}
  - {text: 'Patience leans, and Mr Lisle comes out with a noise like a cork, minus one boot. He lies on the stones reeking
      of old eggs. "A gift," he says. "I don''t believe I''ve handled one before."


      He wrings out his hat. "Your master tried to borrow from her, near the end, and was so unwise as to explain his
      research. There is a form of words on the last page. Read aloud, entire, it voids a bond. Any bond. She said you
      might as well print the plague. So she paid Hesper Quill to come this way, where there are so many holes for a pannier
      to fall down, and when that miscarried she sent me."


      He has not let go of the oil. "I owe her sixty, Miss Cogwhistle. It is to be struck off when I bring her the ashes.
      I like you very much, and I should be grateful for a reason not to."'}
- turn: {input: 'Any bond, Mr Lisle. Yours is a bond. Help me get the book and I''ll read the last page over your sixty
      first. Now, what have you seen of that tower?', intent: say}
  replies:
  - calls:
    - name: set_npc
      arguments: {npc_id: lisle, with_party: true, summary: 'Pike''s bailiff, now on your side. One boot.'}
    - name: remember
      arguments:
        facts:
        - {text: Tamsin promised Mr Lisle to read the last page over his 60 gp debt first., kind: promise}
    - name: update_notes
      arguments:
        notes: {grey_hat: Lisle has changed sides; still has 3 flasks of oil., last_page: 'Each reading voids one named
            bond, and the page fades after one reading unless copied first (Vell''s margin note). Day 2 is Wednesday.
            The Assayer''s wage: a penny a week, one week due when he drowned; he has never entered the rest as he stopped
            the calendar at Wednesday.'}
  - {text: 'Lisle opens his mouth, and you watch nineteen years of bailiffing fail to find the flaw. "First," he says.
      "I should like that minuted." He puts the oil away.


      "I got as far as the door at dawn, and was running back when I found the hole. They are queuing, Miss Cogwhistle.
      All nine, white to the knee or the waist according to their means. They can still talk. Inside there is a desk,
      and a pair of scales you could weigh a cart on, and your book is in one pan with a label on it. And there is a gentleman,
      writing. He drips."


      He tips brine out of the remaining boot. "He did not look up. He said, *Mr Lisle is expected,* and then he asked
      me what day it was. I said Wednesday. He said, *Yes. It always is.*"'}
- turn: {input: 'We go up to the wagons. I look for Col''s red scarf and for Patience''s pannier, poking in the wagon
      beds as I go.'}
  replies:
  - calls:
    - name: pass_time
      arguments: {minutes: 35, reason: 'The last mile, and the wagons'}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload: {scene_id: weighhouse-yard, name: The queue at the Weighhouse, summary: 'Four wagons and nine
              drovers, waiting at the door of a crooked tower.'}
    - name: set_npc
      arguments: {npc_id: col-sedge, name: Col Sedge, summary: 'A drover in a red scarf, salt to the shins.', manner: Mild
          and apologetic., attitude: friendly}
    - name: set_npc
      arguments: {npc_id: hesper-quill, name: Hesper Quill, summary: 'The caravan master, salt to the ribs.', manner: Hoarse
          and joking., attitude: neutral}
    - name: ability_check
      arguments: {skill: investigation, ability: int, dc: 13, reason: Searching the wagons}
  - {text: 'Everything in the wagons has a label on it, including the labels. You find Patience''s pannier, unbuckled
      from outside and empty, and are feeling along its lining when your elbow brings down a stack of pans. Inside the
      tower, a pen stops scratching. "*Miss Cogwhistle,*" says a damp voice, "*has been added to today''s list.*" The
      pen resumes.


      The red scarf is last in line, round a long, mild young man who is salt to the shins. "Are you after me?" says Col
      Sedge. "Only it doesn''t move much." Tull has drifted in behind him, and has to be pulled out by the belt.


      At the head of the queue Hesper Quill is white to the ribs and breathing in sips. "Scholar," she croaks. "Don''t
      get up, I won''t. Terrible thing, your book fell open. All by itself. Don''t suppose you''ve brought three hundred
      gold?"'}
- turn: {input: 'Col, your sister says the scarf was a present. She never wanted the fourpence, she only kept mentioning
      it for something to say. Hesper, who else is out here? Anyone living?', intent: say}
  replies:
  - text: '"She said *that?*" says Col. There is a crack like pond ice. The white drops off his shins in two neat halves,
      and he stands in his socks, crying a bit. "I only borrowed the draught to sell, to pay her." Indoors, something
      is ruled through. Eight heads grind round to look at you.


      "Living''s a strong word," says Hesper. "Us. Himself in there, who isn''t. Two collectors, who went out last night
      and missed their bell. And the thing under the scales that he calls the Counterweight, which comes up if anyone
      lays a hand on the goods. We had a crowbar once."


      She sips some air, eyeing Col''s feet. "So it can be let off, if the one that''s owed says so. Nobody told me that.
      I only got halfway down the page before he woke, and..." She stops. "Before it fell open, I mean. Scholar, it''ll
      be at my lungs by tonight."'
    calls:
    - name: remember
      arguments:
        facts:
        - {text: 'Tamsin gave Col Sedge his sister''s message, and the forgiven debt freed him from the salt.', kind: promise}
        - {text: Hesper Quill woke the keeper by reading half of the last page. The salt will reach her lungs on the night
            of day 2. A thing called the Counterweight guards the goods on the scales., kind: clue}
    - name: update_notes
      arguments:
        notes: {weighhouse: 'Col is free. Counterweight = animated armor of brass weights, rises if goods are seized.
            Vell''s margin note, slipped in the pannier lining, was not found.'}
- turn: {input: 'I get the drovers to forgive whatever they owe each other. Then I sneak round the back of the tower with
      Tull and climb in by any cellar door or low window, hoping to find the keeper''s old papers and what wage he''s
      owed.'}
  replies:
  - calls:
    - name: pass_time
      arguments: {minutes: 40, reason: 'A general forgiving, and a way in at the back'}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload: {scene_id: muniment-cellar, name: The Weighhouse cellar, summary: Salt-furred pigeonholes beneath
              the weighing floor.}
    - name: set_npc
      arguments: {npc_id: lisle, here: false}
    - name: set_npc
      arguments: {npc_id: mule, here: false}
    - name: ability_check
      arguments: {skill: stealth, ability: dex, dc: 12, reason: In by the coal hatch}
    - name: ability_check
      arguments: {skill: investigation, ability: int, dc: 12, reason: The keeper's papers}
  - calls:
    - name: grant
      arguments:
        story_items:
        - {name: The keeper's commission, description: 'Ambrose Tarn, Assayer, at a penny a week, payable Thursdays. To
            hold his post until paid and relieved by the Duke''s officer, whereupon all open accounts pass to that officer.
            One week is outstanding.'}
    - name: remember
      arguments:
        facts:
        - {text: Three more drovers were freed by forgiving each other; Hesper and four others still owe outsiders., kind: fact}
  - {text: 'It takes half an hour, and nearly a fight over who is forgiving whom for a cheese, but three more drovers
      step out of their salt. The other five owe Pike. You leave Lisle holding the mule and go in by the coal hatch, where
      Tull sticks, and then, with a clang of mail, doesn''t.


      The cellar smells of low tide, and the filing is perfect. Under S for *Self* you find it: *Ambrose Tarn, Assayer,
      at a penny a week, payable Thursdays. To hold his post until paid and relieved by the Duke''s officer, whereupon
      all open accounts pass to that officer.* The wage book shows one week outstanding. After that come seventy thousand
      entries, every one dated Wednesday.


      A chain runs down through the ceiling to a heap of brass weights at the foot of the stair. As the commission goes
      into your pocket, the heap puts out an arm and begins, unhurriedly, to stack itself into a man. "*The cellar,*"
      says the voice overhead, "*is not open to the public.*"'}
- turn: {input: I panic and shoot a ray of frost at its knees before it finishes stacking itself.}
  replies:
  - calls:
    - name: start_fight
      arguments:
        foes:
        - {monster: animated-armor, name: The Counterweight}
        feet_apart: 30
        terrain: storeroom
        light: dim
        surprised: foes
  - calls:
    - name: take_action
      arguments: {action: 'cast:ray-of-frost:animated-armor-1'}
    - name: npc_moves
      arguments:
        moves:
        - actor_id: brannoch-tull
          action_type: dodge
          movement:
            to: [5, 5]
        - actor_id: animated-armor-1
          action_type: attack
          target_ids: [brannoch-tull]
          movement: {toward: brannoch-tull}
  - calls:
    - name: npc_moves
      arguments:
        moves:
        - actor_id: animated-armor-1
          action_type: attack
          attack: slam
          target_ids: [brannoch-tull]
          movement: {toward: brannoch-tull}
  - {text: 'The ray goes through the place where its knees are about to be, and freezes the letter M. The knees arrive.
      Last of all it sets a one-ounce weight on top, for a head, and comes down the aisle with its chain paying out behind
      it.


      Tull shoulders past you and gets behind his shield. A fist marked 56 LB goes by his ear and through a shelf. "I
      can''t stab that," he says. "It''s all *outside*."


      "*Members of the public,*" the ceiling observes, "*will be flattened. Officers are asked to identify themselves.*"
      The other fist is going back.'}
- turn: {input: 'I hold up the rod, brass cap out. "Stand down! The bearer is the Duke''s officer, and I am the bearer.
      This is an audit. Let''s talk, Mr Tarn."'}
  replies:
  - calls:
    - name: end_fight
      arguments: {outcome: truce}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: weighing-floor
            name: The weighing floor
            summary: A wet desk, a great pair of scales, and the book in one pan.
            people: [mule, lisle]  # Swapped, so that they rejoin in the order that the dice were rolled for.
    - name: set_npc
      arguments: {npc_id: assayer, name: Ambrose Tarn, summary: The drowned Assayer of the Weighhouse., manner: 'Courteous,
          in the passive voice.', stat_block: wight, attitude: neutral}
    - name: set_npc
      arguments: {npc_id: mule, with_party: true}
    - name: set_npc
      arguments: {npc_id: lisle, with_party: true}
    - name: grant
      arguments: {xp: 200, reason: Standing down the Counterweight}
  - {text: 'The fist stops an inch from Tull''s shield, rises, and salutes with a small *tink*. You are shown upstairs.


      Ambrose Tarn has been drowned so long that it has become a manner. Water runs from his cuffs and he blots around
      it. Beside him hang the great scales, your master''s book in one pan; Lisle and Patience have put their heads in
      at the door. "It has been some time since the name was used," he says. "The rod is found to be in order. How it
      was come by is not a question on the form."


      He lays down the pen, and his hand does not know what to do next. "An officer has been expected. But the officer
      is expected on Thursday, and it is," he glances at a wooden calendar, swollen fast in its frame, "Wednesday. An
      officer on a Wednesday is merely a traveller, with fourpence in tolls unpaid. Has anything been brought to declare?"'}
- post: characters/tamsin-cogwhistle/level-up/apply
  body:
    picks:
      spell:wizard: [charm-person, identify]
    suggest: true
    expected_version: 7
- turn: {input: 'I drop four copper in the toll dish. "I declare one mule, quit, and two friends. Tell me, Mr Tarn, why
      did you pay the mule? And what happens to the town if nobody stops you?"'}
  replies:
  - calls:
    - name: trade
      arguments: {pay: 4}
  - {text: 'The coins ring in the dish and are gone. "Friends are not dutiable," says Tarn, though he checks. Lisle takes
      off his hat.


      "She had worked, and had not been paid. It was felt..." Water ticks from his cuff. "*I* know what that is." He seems
      embarrassed by the pronoun, and hurries on. "An audit, once opened, is followed wherever it leads. The drovers owe
      the town. The town owes Harrow Gap. Dunmere will be salt by the month''s end, and the coast by spring. No pleasure
      is taken in it. It simply cannot be stopped by anyone on duty."


      He looks at the calendar again. It is the kind with a wooden drum and a little brass crank, and you can see from
      here that the works are one solid lump of salt. "It was tried, at first," he says. "But repairs must be authorised
      by an officer. And one is not mechanical."'}
- new_session: Session 2
  replies:
  - {text: '{"recap":"A mule named Patience came home to Dunmere shod in silver, bearing the hallmark of the Weighhouse,
      which sank with its keeper two hundred years ago. Brannoch Tull took one nail, and two of his fingers turned to
      salt. Tamsin followed the red threads of debt onto the flats with both of them, beat two collectors, and kept their
      dish and rod. Mr Lisle, Pike''s bailiff, changed sides, and explained that Pike wanted Master Vell''s book burned:
      its last page voids any bond.\n\nAt the Weighhouse, a message about a scarf freed Col Sedge from the salt, and three
      more drovers forgave each other loose. Tamsin found the keeper''s commission, stood down the Counterweight, and
      came before Ambrose Tarn, the drowned Assayer, who would not leave his post until paid and relieved. The Duke''s
      man was coming Thursday. It was Wednesday.\n\nThe book still lay on the scales. Hesper Quill and four others still
      owed, and the salt would reach her lungs that night. Pike expected the book or forty gold, Lisle had been promised
      the first reading, and Patience had been promised the sea and a pear."}'}
- turn: {input: 'How much gold do I have, and how many spell slots left? And can I cast charm person right now or does
      it need preparing?', intent: ask}
  replies:
  - {text: 'You have 8 gp, 9 sp and 6 cp, and two of your three 1st-level slots left.


      Charm person is in your spellbook but not prepared, so you can''t cast it right now. You can swap it in after a
      long rest. It also works only on humanoids, and Mr Tarn has not counted as one for about two hundred years. Your
      other new spell, identify, is a ritual, so you can cast that straight from the book with ten extra minutes and no
      slot.'}
- turn: {input: '"Repairs authorised." I''m a rock gnome, I AM mechanical. I rinse the salt out of the calendar with a
      waterskin, pick the gears clean with my small knife, and turn the crank to Thursday.'}
  replies:
  - calls:
    - name: ability_check
      arguments: {ability: int, dc: 12, edge: advantage, reason: A tinker frees the calendar's gears}
    - name: pass_time
      arguments: {minutes: 30, reason: Mending the calendar}
  - text: 'It is a lovely movement under the crust, pearwood and brass. Half an hour and most of a waterskin later you
      lift one small, dead eel out of the escapement, and the crank goes round like a spoon in cream. *Clack.* THURSDAY.


      Tarn stops dripping. In the silence he stands, finds a comb, and uses it. "You''ve come," he says. "I knew you would.
      I told them, in the boat."


      He turns the great ledger to face you, and every red line in it twitches toward your hand. "One penny is due, and
      the words *you are relieved*. But I should be a poor clerk if I didn''t say: the open accounts pass to you, and
      so does the chair, for as long as any stay open. You might collect them. It comes to eleven thousand in gold." He
      holds out his palm. "I only meant to stay the week, myself."'
    calls:
    - name: update_notes
      arguments:
        notes: {weighhouse: 'Calendar mended: Thursday. If Tamsin relieves Tarn she holds all audited accounts (11,000
            gp, including Pike''s notes) and is bound to the chair until she collects or forgives them. Vell''s margin
            note in the pannier lining not found. Col and three others free.'}
- turn: {input: 'I put a penny in his palm. "Ambrose Tarn, you are relieved, with thanks." Then I take my master''s book
      off the scales and read the last page aloud, entire: over Lisle''s sixty first, then Tull''s nail, then every account
      in the ledger except my own forty. I want to settle that one to Pike''s face.'}
  replies:
  - calls:
    - name: trade
      arguments: {pay: 1}
    - name: grant
      arguments:
        xp: 200
        story_items:
        - {name: On the Forgiveness of Debts, description: Master Vell's only copy. The last page is now blank.}
        reason: Relieving Ambrose Tarn
    - name: change_world
      arguments:
        events:
        - event_type: npc.upserted
          event_payload: {npc_id: assayer, name: Ambrose Tarn, summary: 'The Assayer, paid, relieved and gone to his rest.',
            status: dead}
        - event_type: quest.upserted
          event_payload: {quest_id: masters-book, name: The only copy, summary: You found the caravan and recovered Master
              Vell's book., status: done}
    - name: set_npc
      arguments: {npc_id: assayer, here: false}
  - text: 'Tarn bites the penny, finds it good, and takes his hat from the peg. He gets as far as the sunlight. "Oh,"
      he says, "they''ve moved the lake," and then there is only a hat, and a little clean water running between the stones.


      The last page is eleven lines in Vell''s terrible hand, and they taste of iron. At the final word something snaps,
      and Lisle stands an inch taller. "Oh, I say," he whispers. You draw breath for Tull, and the page is blank. Blank,
      too, is the place in your head where the words just were. One reading, it seems, to a copy.


      The chair nudges the backs of your knees. Water has begun to drip from your left cuff, where the button used to
      be. Outside Hesper coughs, dry as a shovel, and before you the ledger lies open at eleven thousand in gold, every
      penny now owed to you. "Scholar," says Tull slowly. "How was it Col got let off? He''d no book."'
    calls:
    - name: remember
      arguments:
        facts:
        - {text: 'Tamsin paid and relieved Ambrose Tarn and inherited his open accounts. She read the last page over Lisle''s
            debt, which is void, and the page went blank.', kind: fact}
- turn: {input: '"They''re owed to me, so I can let them off." I take the pen and write FORGIVEN across the lot, out loud,
      Tull and Hesper and all Dunmere, every line but my own forty. Then I see if the chair lets me go, and check the
      desk for anything an officer may fairly take.'}
  replies:
  - calls:
    - name: pass_time
      arguments: {minutes: 45, reason: Forgiving the ledger}
    - name: grant
      arguments:
        copper: 6000
        xp: 150
        story_items:
        - {name: Ledger leaf, description: 'The last open account of the Weighhouse: T. Cogwhistle to O. Pike, 40 gp.
            Always damp.'}
        reason: The officer's travelling allowance
    - name: set_npc
      arguments: {npc_id: brannoch-tull, summary: 'Dunmere''s farrier, with all his fingers. Travels with you for equal
          shares.'}
    - name: set_npc
      arguments: {npc_id: hesper-quill, summary: 'The caravan master, freed from the salt.', attitude: friendly}
    - name: update_notes
      arguments:
        notes: {weighhouse: 'Tarn gone. All accounts forgiven but Tamsin''s 40 gp; she carries that leaf, remains Assayer
            and drips until it is closed. All Pike''s other notes went blank. Vell''s margin note still in the pannier
            lining (has a draft of the formula''s first half).'}
  - {text: 'You say it until it stops being a word. Red lines let go by the hundred, with a sound like rain ending. Tull''s
      fingers flush pink and he swears at the pins and needles; from the yard come five cracks and one enormous breath.
      Somewhere to the south, you suspect, a strongbox has just filled with blank paper.


      The chair holds on by exactly forty gold. It is Lisle who points out that the post goes with the *account*, and
      slits the leaf from the ledger for you to carry. You stand. Your cuff still drips, and will until that line is closed.
      In the top drawer is a packet marked *For the Officer, travelling expenses*, and in that, sixty gold pieces with
      a dead duke on them.


      "Equal shares," says Tull, to the ceiling, doing a sum that leaves you ten short. Hesper appears in the doorway
      on legs like a foal''s. "Wagons roll in an hour, scholar. I owe you, if that''s still legal. Harrow Gap or home?"'}
- turn: {input: 'I give Tull his thirty. "Home, Hesper." We ride with the wagons and camp the night on the flats. I sleep
      a full night and in the morning prepare charm person in place of burning hands.'}
  replies:
  - calls:
    - name: trade
      arguments: {pay: 3000}
    - name: pass_time
      arguments: {until_hour: 22, reason: South with the wagons}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: flats-camp
            name: Camp on the salt flats
            summary: Four wagons round what is left of the eel boat.
            people: [hesper-quill, col-sedge]
    - name: rest
      arguments: {length: long}
    - name: outfit
      arguments:
        prepared: [magic-missile, shield, mage-armor, sleep, charm-person]
        drop: {rations-1-day: 1}
  - {text: 'Tull counts it twice, with the new fingers, for the pleasure of it. That night the drovers burn the rest of
      the eel boat and lend each other nothing, elaborately. You sleep with your left arm outside the blanket and wake
      beside a small pond.


      In the grey of the morning you put away the shape of fire and learn, instead, the shape of being liked. Hesper waits
      until you have shut the spellbook. "It didn''t fall open," she says. "And Pike gave me twenty to lose it down a
      hole. I made her put that in writing, being dishonest but not stupid. Say the word and I''ll read it out in the
      market."


      Behind her Col is strapping the old pannier back on Patience. "There''s something in this lining," he says. "It
      crackles."'}
- turn: {input: I slit the lining with my small knife and read whatever's in there. And I ask Hesper to give me Pike's
      note for safekeeping.}
  replies:
  - calls:
    - name: grant
      arguments:
        story_items:
        - {name: Vell's note, description: 'A letter to Tamsin, with the first six lines of the last page in draft.'}
        - {name: Pike's instruction, description: 'To H. Quill, 20 gp, for the mislaying of one book. Signed O. Pike.'}
    - name: set_npc
      arguments: {npc_id: col-sedge, summary: 'A drover in a red scarf, which was a present.'}
    - name: remember
      arguments:
        facts:
        - {text: 'Tamsin forgave every account in the Weighhouse ledger but her own 40 gp, freeing Tull, Hesper and Dunmere;
            her cuff drips until it is closed.', replaces: m228}
  - {text: 'It is a torn margin, and it smells of his pipe. *Tamsin. COPY THE LAST PAGE BEFORE YOU READ IT, it only goes
      once. I put this where you are sure to find it.* On the back are the first six lines in draft, much crossed out.
      Then, smaller: *The rest you could work out, you were always quicker than I let on. But I have come to think it
      is only a long way round of saying "never mind." You owe me nothing. O.V.*


      Hesper has been studying the horizon. She works a folded paper out of her boot and hands it over warm: *To H. Quill,
      20 gp, for the mislaying of one book. O. Pike.* "She can''t help it. She''d get a receipt for a murder."


      The wagons creak into line. Far to the south, thin across the salt, every bell in Dunmere is ringing.'}
- turn: {input: 'I cast mage armor and ride on ahead of the wagons toward Dunmere with Tull and Lisle, reading as I go
      and not watching the road at all. Lisle did say Pike keeps rougher men than him, but surely she wouldn''t lay an
      ambush.'}
  replies:
  - calls:
    - name: hero_move
      arguments:
        move:
          do: cast
          spell: mage-armor
          targets: [tamsin-cogwhistle]
    - name: pass_time
      arguments: {hours: 6, reason: Riding ahead to Dunmere}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload: {scene_id: old-shore, name: The old shore road, summary: 'Dead reeds and a ruined boathouse,
              a mile from Dunmere.'}
    - name: start_fight
      arguments:
        foes:
        - {monster: bandit, name: Big Dorrit}
        - {monster: bandit, name: Other Dorrit}
        - {monster: mastiff, name: Arrears}
        feet_apart: 20
        terrain: road
        light: bright
        surprised: party
  - {text: 'You are on chapter four when a crossbow bolt goes through the reeds beside you. Then a mastiff comes out of
      the old boathouse and takes Patience by the foreleg. She keeps her feet. She swings herself broadside, between you
      and the road, and so the second bolt is hers. She kneels carefully, so as not to drop you, and lays her head on
      the stones with the blue button uppermost. She does not breathe again.


      "*Dorrits!*" Lisle screams, as a bolt takes off his hat. Tull roars and gets his spear into the dog; its teeth skid
      off his mail, and then a bolt punches through above his hip and he is barely standing.


      Two big men are cranking their crossbows, side by side, twenty feet off. "That was the *mule*, you pudding," says
      one. Then, louder: "Book on the ground, miss. Mistress Pike says it''s all she''s got left to want."'}
- turn: {input: 'No. No no no. I pour the healing potion down Patience''s throat and blow the tin whistle as hard as I
      can. "You''re QUIT, nothing can lay a claim on you, that includes death. Get up!"'}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: religion, ability: int, dc: 15, edge: advantage, cost: action, reason: The Assayer disputes death's
          claim on a mule still owed a pear}
    - name: outfit
      arguments:
        drop: {potion-of-healing: 1}
  - calls:
    - name: heal
      arguments:
        targets: [mule]
        dice: 2d4+2
        reason: The potion, and a claim disallowed
  - calls:
    - name: change_world
      arguments:
        events:
        - event_type: npc.upserted
          event_payload: {npc_id: mule, name: Patience, summary: 'The caravan mule. Death''s claim on her was disallowed,
              at the price of her silver shoes.', status: alive}
  - calls:
    - name: end_fight
      arguments: {outcome: won}
    - name: outfit
      arguments:
        drop: {potion-of-healing: 1}
    - name: heal
      arguments:
        targets: [mule]
        dice: 2d4+2
        reason: The potion, and a claim disallowed
  - calls:
    - name: set_npc
      arguments: {npc_id: mule, stat_block: mule, hp: 11, with_party: true}
  - text: 'The potion runs out between her teeth. The whistle makes no sound at all. But your cuff is pouring like a gutter,
      and the voice you said it in was the Assayer''s, and somewhere a very long way down, somebody goes to check the
      file.


      *Quit,* it says there. *And owed one pear.* The four silver shoes blacken and flake away, taken in costs. One ear
      swivels toward the whistle. Patience does not get up, or open her eyes, and the wound does not close; but the salt
      dust by her nostril stirs, and after a long time stirs again. The matter is under appeal.


      The Dorrits have seen the road darken with brine in a ring around a small, furious gnome. They drop their crossbows
      and run for town, the dog well ahead. Tull sits down hard, holding his hip. "Wagons''ll be by in an hour," he says.
      "We can lift her on. They''ll be at Pike''s in ten minutes, mind, telling her what you are."'
    calls:
    - name: update_notes
      arguments:
        notes: {patience: Killed in the Dorrits' ambush day 3; Tamsin disputed the claim. Silver shoes gone. She barely
            breathes and cannot be healed or fight (engine holds her dead). A pear is what will wake her.}
- turn: {input: 'I pick up both crossbows, and we take a short rest beside Patience until the wagons come; I use arcane
      recovery. Then we lift her on, roll into town, and I sell the crossbows to Widow Sedge while she hugs Col.'}
  replies:
  - calls:
    - name: grant
      arguments:
        items: {crossbow-light: 2}
    - name: rest
      arguments:
        length: short
        hit_dice: {brannoch-tull: 2}
    - name: hero_move
      arguments:
        move: {do: use, feature: arcane-recovery}
    - name: pass_time
      arguments: {minutes: 40, reason: Into town with the wagons}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: dunmere-market
            name: Dunmere market
            summary: Bells, wagons and a town that owes nothing.
            people: [widow-sedge, col-sedge, hesper-quill, mule]
    - name: trade
      arguments:
        sell: {crossbow-light: 2}
  - calls:
    - name: rest
      arguments: {length: short}
  - {text: 'You spend the hour with one hand on a mule''s ribs, and a spell comes back to you between one slow breath
      and the next. It takes all nine drovers to lift her, and nobody lets anybody else take their corner.


      Dunmere is drunk at one in the afternoon. Blank promissory notes blow about the market like geese. Widow Sedge has
      Col by the scarf and is telling him, without pause, that he looks dreadful; she prices the crossbows over his shoulder
      and counts out twenty-five gold one-handed. "Those are the Dorrits''. I sold them those. That''s twice."


      Then she sees what is lying in the wagon, and for once says nothing. On the next stall, among the turnips, sits
      one small, freckled pear. Across the square, Pike''s shutters are closed, and a thread of smoke is rising from her
      chimney on a warm day.'}
- turn: {input: 'I go to Pike''s house with Tull and Lisle. Whoever''s guarding her door, I smile and cast charm person
      on him, and ask what she''s got waiting for me inside.'}
  replies:
  - calls:
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload: {scene_id: pikes-house, name: Pike's house, summary: 'Closed shutters, a scrubbed step and a
              smell of burning paper.'}
    - name: set_npc
      arguments: {npc_id: big-dorrit, name: Big Dorrit, summary: 'One of Pike''s rough men, from the ambush.', manner: Slow
          and aggrieved., stat_block: bandit, attitude: wary}
    - name: hero_move
      arguments:
        move:
          do: cast
          spell: charm-person
          targets: [big-dorrit]
  - {text: 'The spell slides off Big Dorrit like an egg off a door. All he gets is the smile, from a gnome who lately
      argued with death and is dripping on the step. He flattens himself against the jamb. "Don''t do that with your face,
      miss. It was my brother hit the mule."


      His hand has found a bell-pull, and he hauls on it twice. Inside, a bolt shoots home, a drawer slams, and whatever
      was being fed to the fire begins to be fed faster. "I''m not telling you what she''s got. I''m not paid to tell
      you." He hears this, and frowns.


      "You''re not paid at all, Dorrit," Lisle says gently. "You were working off a note." A blank sheet of paper blows
      past, and Dorrit watches it go all the way down the street. The door key is on a string round his neck.'}
- turn: {input: '"You''re free, Dorrit. Go get drunk." I hold out my hand for the key, slide the bolt with mage hand through
      the letterbox, and walk in on Pike. "I''m eleven days early, Mistress. What are you burning?"'}
  replies:
  - calls:
    - name: hero_move
      arguments:
        move: {do: cast, spell: mage-hand}
    - name: set_npc
      arguments: {npc_id: big-dorrit, here: false, attitude: neutral}
    - name: set_npc
      arguments: {npc_id: odile-pike}
  - {text: 'Dorrit turns the key for you himself, and goes off like a man carrying something very full. The bolt slides.
      Inside it is hot as a bakehouse, and Odile Pike is kneeling at the grate in her good gloves.


      "Twelve, dear, less six hours. Correspondence." You can read the top sheet as it curls: her own fair copies, *To
      the Messrs Dorrit* and *To Mr Lisle*. She has been through the box twice, by the look of it, for one *To H. Quill*,
      and she knows who has the original. All around her lie thirty years of promissory notes, white as a laundry.


      She rises and takes from her sleeve the only one with writing on it. "Forty gold. It is everything I own." Her eyes
      go to your cuff, and the old sweetness creeps back. "And I understand that you drip until it''s closed. I wonder,
      Tamsin, whether I''m obliged to *accept* early payment. I might be persuaded, for a certain scrap of paper out of
      a boot."'}
- turn: {input: '"Your terms were forty gold OR the book, brought to you. Before witnesses." I put the book on her table,
      open at the blank last page. "Or have the forty, I''ve got it. Choose. Either way Hesper''s paper goes to the magistrate,
      because you shot my mule."'}
  replies:
  - calls:
    - name: trade
      arguments:
        pay: 4000
        story_items:
        - {name: Pike's receipt, description: 'Paid in full, with bad grace.'}
    - name: outfit
      arguments:
        drop: {ledger-leaf: 1}
    - name: change_world
      arguments:
        events:
        - event_type: clock.updated
          event_payload: {clock_id: pikes-note, name: Pike's two weeks, summary: Paid in full., status: done, due: null}
    - name: grant
      arguments: {xp: 175, reason: Closing the last account}
  - calls:
    - name: change_world
      arguments:
        events:
        - event_type: clock.updated
          event_payload: {clock_id: pikes-note, name: Pike's two weeks, summary: Paid in full., status: done, segments: 1,
            filled: 1}
  - text: '"Before witnesses," says Lisle. "I minuted it." Pike looks at the blank page for a long time, the thing she
      ruined herself to destroy, and you watch her price it. "The forty," she says.


      She counts it twice, and writes a receipt, because she cannot help it. As the pen lifts, the ledger leaf in your
      pocket goes to water and then to nothing. One last drop gathers at your cuff, thinks better of it, and dries. Far
      off over the flats there is a long, comfortable rumble, like a tower sitting down.


      "Somebody will need a loan by winter, dear," says Pike, "and they''ll come and visit me wherever I am." Tull hands
      you back your book and holds the door. Across the square the turnip man is packing up his stall, and has just picked
      up the pear, and is polishing it on his own sleeve.'
    calls:
    - name: remember
      arguments:
        facts:
        - {text: 'Tamsin paid Pike her 40 gp, kept the book, and is no longer the Assayer. She means to give Pike''s instruction
            to the magistrate.', kind: fact}
- turn: {input: 'I sprint across the square yelling "STOP, don''t bite that!" and buy it at whatever he asks, and put
      it in my pocket. Then I drop Pike''s instruction off with the magistrate.'}
  replies:
  - calls:
    - name: trade
      arguments:
        story_items:
        - {name: Pear, description: Small and freckled. Owed to a mule.}
        price_copper: 4
    - name: outfit
      arguments:
        drop: {pikes-instruction: 1}
    - name: pass_time
      arguments: {minutes: 30, reason: A pear and a deposition}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: dunmere-market
            name: Dunmere market
            summary: Bells, wagons and a town that owes nothing.
            people: [widow-sedge, col-sedge, hesper-quill, mule]
  - {text: 'The turnip man freezes with his mouth open. He looks at a customer who has sprinted, and names the most outrageous
      figure he can think of. It is fourpence.


      The magistrate, who until yesterday owed Pike for his roof, reads her instruction with the expression of a man getting
      into a hot bath. He sends both constables, and then, on reflection, goes along to watch.


      When you come out, the square has gone quiet round Hesper''s wagon. Somebody has put a red scarf over Patience.
      "No change," says Hesper. "One breath a minute, Col''s been counting." But as you come near, with your pocket smelling
      faintly of autumn, one grey nostril widens.'}
- turn: {input: 'I spend a week at Tull''s smithy nursing Patience and reworking the last page from Vell''s six lines.
      I pay Tull for plain iron shoes, buy Lisle a pair of boots, and send the book to the printer with Hesper, after
      making a copy this time.'}
  replies:
  - calls:
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: tulls-smithy
            name: Tull's smithy, Dunmere
            summary: A warm forge, and a mule in the straw.
            people: [mule]
    - name: pass_time
      arguments: {days: 6, until_hour: 23, reason: A week of nursing and copying}
    - name: rest
      arguments: {length: long}
    - name: ability_check
      arguments: {skill: arcana, ability: int, dc: 15, edge: advantage, reason: Reworking the last page from Vell's six
          lines}
    - name: trade
      arguments:
        pay: 300
        story_items:
        - {name: Copy of Vell's book, description: In Tamsin's own hand.}
    - name: outfit
      arguments:
        drop: {on-the-forgiveness-of-debts: 1}
  - text: 'It comes on the fifth night, between one spoonful of gruel and the next: five lines, and shorter than his.
      You do not say them aloud. You write them into the original and into your copy, and Hesper drives off with the book
      buttoned inside her coat, by the long road, promising not to read so much as a signpost.


      Three gold covers the iron, the paper and the boots. Lisle walks up and down the yard in them, listening. Tull shoes
      Patience where she lies, and counts the nails out loud, twice, for the benefit of anyone who might be auditing.


      She has not woken. But on the seventh morning there is a new slip tied in her mane, beside the blue button, in a
      damp and contented hand: *Appeal allowed, upon delivery of the goods as promised. A.T. (retired).* The pear on the
      windowsill is exactly ripe, and the wind has gone round to the west, where the sea is.'
    calls:
    - name: remember
      arguments:
        facts:
        - {text: 'Tamsin rebuilt the last page, kept a copy and sent the book to the printer with Hesper. Patience sleeps
            until she has what she was promised.', kind: fact}
- turn: {input: 'I borrow a cart, load her up, and we travel however many days it takes to do the other half of what I
      whispered that first morning. When we get there I take back what I left with her and put it where it came from.'}
  replies:
  - calls:
    - name: pass_time
      arguments: {days: 4, until_hour: 18, reason: West by cart to the sea}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: the-sea
            name: The sea
            summary: A shingle beach at evening, and a borrowed cart.
            people: [mule]
        - event_type: npc.upserted
          event_payload: {npc_id: mule, name: Patience, summary: A mule in iron shoes who has seen the sea and had her
              pear.}
    - name: outfit
      arguments:
        drop: {pear: 1, rations-1-day: 4}
    - name: grant
      arguments:
        story_items:
        - {name: Blue button, description: 'Back on the left cuff, sewn with a mule hair.'}
  - {text: 'On the fifth evening the road runs out, and Tull backs the cart down the shingle until the foam hisses round
      the wheels. It is salt, and it is moving, and nobody is counting it. You work the blue button out of the black tape
      and sew it back on your left cuff, with a long grey hair for thread.


      You are biting off the end when something tugs at your pocket. There is a wet, deliberate crunch. Patience has one
      eye open. She eats the pear lying down, stalk and all, and then lifts her head and regards the whole shining western
      ocean for some time, like someone checking a bill. The slip in her mane now says *Delivered.*


      "Well," says Tull, and blows his nose. Lisle has taken off his new boots to paddle. "What day is it?" he calls.
      It takes you all a moment, and in that moment the mule begins nosing your other pocket.'}
- turn: {input: 'It''s Thursday, Mr Lisle. I think it''s going to be Thursday for a good while. Tull, what''ll you do
      now? And Patience, do you want to come along with me, as a free mule?', intent: say}
  replies:
  - calls:
    - name: set_npc
      arguments: {npc_id: mule, with_party: true}
  - {text: '"It''s Monday," Lisle says, after counting, "but I shan''t minute it."


      Tull throws a stone at the sea, and hits it. "Go home. Light the forge. Shoe things in iron and be paid on the day."
      He flexes the two fingers. "Course, if somebody was to come by needing someone big. Equal shares. I''d want to finish
      the horse I was on."


      Patience considers your offer as one professional considers another''s. Then she lays her chin on your shoulder,
      over the edge of the cart, with her whole weight. It is a yes, with terms: she will be riding for a good while yet,
      she is done with fighting, and she has established that the other pocket is empty. Up the coast, where the lamps
      of some small harbour are coming out, the wind smells distinctly of orchards.'}
- turn: {input: 'I throw the Duke''s rod and dish into the sea, say "never mind" to Master Vell, and walk Patience down
      into the surf. That''s the end of my story.'}
  replies:
  - calls:
    - name: outfit
      arguments:
        drop: {toll-dish: 1, collectors-rod: 1}
  - {text: 'The rod goes in like a pen into ink. The dish skips four times, a penny a leg, and the sea, which is now the
      Duke''s officer, takes no action. Your two words go out after them. For a moment the wind smells of pipe smoke,
      and something you had not known was tied to you comes gently undone.


      It takes Tull on one side and Lisle on the other to get her off the cart, but Patience walks the last three yards
      herself. The water is bitterly cold. It comes up to her knees and a good deal further up you, and she stands in
      it with her ears forward while the black tape works loose from her mane and floats away.


      In Harrow Gap a printer is setting eleven lines, and has been warned not to move his lips. Here the tide comes in,
      and goes out, and keeps no record of the difference.


      *Account closed.*'}
