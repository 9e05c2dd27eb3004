written_by: A model wrote the player's inputs, and another the DM's replies, each from the prompts alone.
start:
  premise: The river Ansel has begun to run uphill, and the drowned are coming home to the ferry town of Low Wend, one
    each night, asking to be let in.
  hero: {class_id: cleric}
  session_zero:
    tone: eerie and humane, a ghost story
    content_limits: [gore, harm to animals]
seed: evening 3
chapters: ['{"story_so_far":"Brannoc came to Low Wend to cut eleven names on a memorial for the ferry Patience, sunk last
    autumn. At nine on the night of day 1, Wick Marl, ten, the fourth of the drowned, knocked at his mother Hessa''s inn,
    the Slack Rope, in one boot and a red-darned sock; she had told him not to come home if he lost his boots. Against
    Reeve Tarrow''s advice, Brannoc and Hessa let him in. Brannoc wedged a chip of green slate under his wobbling supper
    table. Wick told of a wave with no wind, and a button lady who put his hands on the rope and swam for help. Tarrow
    denied her. Brannoc bargained 20 gp for cutting eleven names by the night of day 2, taking 10 and the toll-house key.\n\nDob
    the ferryman, who wore her holed foreign penny on a string, joined him. In the toll-house Brannoc read the false inquest
    (a squall; households heard nothing) and took the sluice ledger, catching his knuckles in a rat-trap, which he kept.
    It showed Tarrow had opened every gate without ringing the bell, and next day: lime and sand, third pier, no mason
    required. He read it to Garrick Rudd, the mill hand sent to burn it, who had drawn the gates on orders; Garrick took
    his drowned brother Tam home, and warned that weed at the pier had taken his shovel. Dob confessed that the woman
    was found frozen on Tarrow''s back step and that he mixed the mortar under threat of hanging. Brannoc said he would
    help unmix it.\n\nBrannoc walked Marget Coyle and Aldous Penn home, and the river fell. Nan Penn admitted ignoring
    a knock that autumn night (Aldous: left knee first). The pack under Dob''s floor held buttons, dry stockings, the
    name Ilse Varrow, Notions and Fastenings, and an unsent letter to her sister Renske at Highmere: One more river and
    I am done for the year. Keep my side of the bed warm. Dob warned against hailing her before she had somewhere to tie
    up. Hessa confessed Ilse had knocked at her door first and she had thought, we''re shut. She asked for work, not absolution:
    she hid the ledger in her salt crock, promised every door would open to the seven still to come, and asked Brannoc
    to stay for Wick''s dawn.","notes":{"clues":"All found: sluice, grave, name, three doors (Hessa, Nan Penn, Tarrow).
    Not yet heard: Tarrow''s own account. The town has not been told. No names are cut yet.","people":"Hessa: blunt orders;
    wants to open to Ilse this time. Tarrow: committee language, breaking; he stood behind his door and listened, because
    opening meant knowing what he had done. Dob: river sayings; sober, wants forgiveness. Renske: dry, exact; has the
    lamp, pack and stockings. Ilse: brisk pedlar''s patter, still trying to fetch help for those on the rope.","beats":"1
    Finish at the weir; open the pier. 2 Named, Ilse walks to the three doors with the river behind her; Tarrow must open
    his. 3 She rests once those on the rope are fetched. 4 Twelve names, Tarrow''s reckoning, Renske takes her home.","weir":"Keg
    ruined. Dob has Tarrow on the boathook. The weed guards the grave, grabs at tools, and yields to Renske''s lamp or
    Ilse''s name."}}', '{"story_so_far":"Brannoc came to Low Wend to cut eleven names for the ferry Patience. On day 1
    he and Hessa let her drowned son Wick, in one boot, into the Slack Rope, where Brannoc wedged green slate under a
    wobbling table. Wick told of a button lady who put his hands on the rope and swam for help. Reeve Tarrow denied her,
    and paid 10 of 20 gp for eleven names by the night of day 2, with the toll-house key. Dob the ferryman, wearing her
    holed penny, joined Brannoc. The sluice ledger, guarded by a rat-trap Brannoc kept, showed Tarrow had opened the weir
    without warning. Garrick, who drew the gates, took his drowned brother Tam home; Brannoc walked Marget Coyle and Aldous
    Penn home (left knee first, Nan). The stranger, Ilse Varrow, Notions and Fastenings, had knocked at Hessa''s, Nan
    Penn''s and Tarrow''s, and froze on his step; he and Dob walled her in the third pier. Her pack held dry stockings
    and a letter to her sister: One more river and I am done for the year. Keep my side of the bed warm. Hessa, who had
    thought, we''re shut, hid the ledger in her salt crock.\n\nAt dawn on day 2 Brannoc told Wick he could let go; his
    boot went on the mantel. The other three rested too. Tarrow posted notice to demolish the pier on day 5. Brannoc haggled
    to cheer Hessa, and paid seven gold (six before he insulted the bread) for her mother''s lantern, a crowbar and food.
    Dob left his bottle on a milestone on the way to Highmere. There Brannoc frightened off Tarrow''s bargemen, Sedge
    and his mate, promising not to name Sedge to Ilse; they left the mill''s mule. Renske Varrow, whose last words to
    Ilse were that she cared more for strangers than home, received the pack and the truth, aired the stockings, and came
    with the lamp she had kept lit a year.\n\nAt dusk on day 3 they found Tarrow mining the pier. Brannoc drowned the
    powder with conjured rain. Guardian weed cut Brannoc and toppled Tarrow; Dob hooked him (I''ve got one), and Renske''s
    lamp began to calm the weed.","notes":{"people":"Hessa: blunt orders; hosting Ilse. Tarrow: plain now, writing his
    confession, means to ride Crake''s barge to the assize on day 5 at eight. Dob: river sayings, sober; wants to return
    the penny. Renske: dry, exact. Ilse: brisk patter; at the Slack Rope until dawn on day 4. Garrick: slow, literal.","beats":"1
    Edda and Bram at the toll-house. 2 Ilse''s dawn: stockings, penny, a button for Brannoc. 3 Twelve names. 4 Barge;
    Renske takes the body home; end."}}', '{"story_so_far":"Brannoc came to Low Wend to cut eleven names for the ferry
    Patience. On day 1 he and Hessa let her drowned son Wick into the Slack Rope, where Brannoc wedged green slate under
    a wobbling table. With Dob the ferryman he learned that Reeve Tarrow had opened the weir without warning, Garrick
    drawing the gates, and that a twelfth passenger, the pedlar Ilse Varrow, swam for help, knocked at Hessa''s, Nan Penn''s
    and Tarrow''s, froze, and was walled in the third pier. Dob kept her penny; Hessa hid the ledger in her salt crock.
    Brannoc saw Tam Rudd, Marget Coyle and Aldous Penn let in. They and Wick rested at dawn on day 2; Wick''s one boot
    went on the mantel, the other never found.\n\nBrannoc paid Hessa seven gold (six before he insulted the bread) for
    her mother''s lantern, a crowbar and food. Dob left his bottle on a milestone. At Highmere Brannoc frightened off
    Tarrow''s bargemen, promising not to name Sedge to Ilse, and fetched her sister Renske on the mill''s mule, with her
    year-old lamp and Ilse''s letter: Keep my side of the bed warm.\n\nOn day 3 Brannoc drowned Tarrow''s powder at the
    weir and calmed the guardian weed as the mason they should have sent for. He and Dob saved Tarrow, who confessed and
    opened the pier by hand. Ilse had been hauling the drowned home herself. Tarrow rang the bell and told the town; the
    line slipped and flooded the cellars, but Brannoc''s quarry chant brought everyone to the rope, the last six came
    in, and the river turned seaward. Hessa asked Ilse in. Brannoc covered the body with his blanket and Garrick carried
    it to the chapel. The pier was left open. Tarrow took off his chain and offered to go to the assize on Mistress Crake''s
    lime barge, due at eight on day 5. While he wrote his confession in the toll-house with Dob, Brannoc set Tarrow''s
    own rat-trap on the step and hid. After midnight Edda Coyle and Bram the cooper came to burn it.","notes":{"beats":"Left:
    twelve names; page five redone and witnessed; barge on day 5 at eight; Renske takes the body home; who keeps the reeve''s
    chain; the river might return Wick''s other boot. Then end."}}']
steps:
- turn: {action: begin}
  replies:
  - text: 'The knocking starts as the ferry bell strikes nine: three soft blows, low on the door. You came to Low Wend
      to cut names on a memorial stone, eleven of them, for the ferry that sank last autumn, and you have lodged a single
      supper at the Slack Rope. Now water is sliding under the door and climbing, quite gently, up the step toward the
      hearth. The room smells of cold weed.


      "Mam?" says a boy outside. "Mam, I''ve lost a boot. Can I come in?"


      Hessa Marl has both hands on the bar of the door, and you cannot tell whether she is holding it down or lifting
      it. "Don''t," says Reeve Oswin Tarrow from the corner, his hat crushed in his lap. "Three nights, three doors, and
      all three kept shut. It is the town''s considered position." Hessa does not look at him. She looks at your amulet.
      "That''s my Wick. He''s fourth on your list. You''re a priest, so you tell me, and don''t be kind about it. Is that
      my son?"'
    calls:
    - name: update_notes
      arguments:
        notes: {truth: 'Last autumn the ferry Patience sank with TWELVE aboard, not eleven. Reeve Tarrow had ordered the
            upstream weir sluice opened by night to save his mill from flood; the surge capsized her. The twelfth was
            Ilse, a stranger and pedlar, who got ashore, knocked at three doors for help for the others (Tarrow''s last),
            was turned away and died of cold. Tarrow and ferryman Dob walled her in the weir''s pier, unnamed. The river
            runs back toward the weir where she lies. The drowned come one a night to ask what she asked; they are harmless,
            and one who is let in and warmed tells a little and rests at dawn. Those refused stand in the shallows and
            the river rises. Ilse comes last, or sooner if called by name; if she is refused the river takes the town.
            Ends when she is named, brought in to a hearth, and the truth is told.', people: 'Hessa Marl, innkeeper: blunt,
            short orders; wants her son Wick (10). Secret: she heard a woman knock that night and stayed in bed. Reeve
            Oswin Tarrow: committee language; wants the stone cut with eleven and doors shut. Secret: sluice, and Ilse.
            Dob Ferrin, surviving ferryman: drinks, river sayings, trails off; wants forgiveness; keeps Ilse''s pack with
            her name in it and the tally of twelve fares. Wick: chatty, cold, does not know how long it has been.', beats: '1
            Wick at the door. 2 The count is wrong: Dob, tally, the refused three in the shallows. 3 The weir: fresh bad
            masonry, Tarrow''s hired man guarding, reaching weed. 4 Ilse walks with the river behind her; Tarrow''s door
            must open.', clues: 'Twelfth passenger: Wick recalls the button lady who swam for help; Dob''s tally; Hessa''s
            confession. Sluice: Wick recalls a wave with no wind; mill log; Dob. Grave: river flows to the pier; new mortar;
            Dob. Name Ilse Varrow: her pack; her pedlar''s licence on the body.'}
    - name: pass_time
      arguments: {until_hour: 21, reason: The story opens at night}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload: {scene_id: slack-rope, name: The Slack Rope, summary: 'A low-beamed inn above the ferry landing
              of Low Wend, with a peat hearth and a barred oak door.'}
        - event_type: quest.upserted
          event_payload: {quest_id: the-drowned, name: The Drowned Come Home, summary: Learn why the Ansel runs uphill
              and what the drowned of the ferry want., status: open}
    - name: set_npc
      arguments: {npc_id: hessa, name: Hessa Marl, summary: 'Keeper of the Slack Rope, who lost her son Wick on the ferry.',
        manner: Blunt; short orders., attitude: friendly}
    - name: set_npc
      arguments: {npc_id: tarrow, name: Reeve Oswin Tarrow, summary: 'Reeve and miller of Low Wend, who commissioned the
          memorial and wants the doors kept shut.', manner: Hides in committee language., attitude: neutral}
    - name: set_npc
      arguments: {npc_id: wick, name: Wick Marl, summary: 'Hessa''s drowned son, ten years old, or something with his
          voice.', manner: 'Chatty, through chattering teeth.', attitude: friendly}
- turn: {input: 'I kneel at the gap under the door, touch my amulet for guidance, and ask the boy something only Wick
      would know: what did his mam say to him the last morning? I listen hard for whether it''s a child answering or something
      wearing one.'}
  replies:
  - calls:
    - name: hero_move
      arguments:
        move:
          do: cast
          spell: guidance
          targets: [brannoc-emberhand]
    - name: ability_check
      arguments: {skill: insight, dc: 12, reason: Listening to the voice at the door}
  - text: 'Through the gap you see one boot and one grey sock, darned at the toe in red. "This morning, you mean?" A pause.
      "She said she loved me very much." Another pause, and the sock rubs the back of the boot. "No she didn''t. She said
      if I lost them boots I needn''t bother coming home. That''s why I''ve been so long. I''ve been looking and looking."


      Hessa makes a sound as if she has been stepped on. You have heard a good many confessions, and you know that one:
      a child trying the nicer story first, and too well raised to keep it up. There is no breath between his sentences.
      But there is nobody in that voice except a boy.


      "Is the button lady in there?" he asks. "She said hold on to the rope and she''d fetch somebody." Behind you, a
      chair scrapes. "The child is confused," says Tarrow. "Mistress Marl, I must formally advise..." Hessa is hauling
      at the bar, but the wet has swollen it into its brackets. "Priest," she says. "Get the other end."'
    calls:
    - name: set_npc
      arguments: {npc_id: wick, summary: 'Hessa''s drowned son, ten years old, who has lost a boot and thinks it is still
          the day he left.'}
    - name: remember
      arguments:
        facts:
        - {text: Wick Marl says a 'button lady' told him to hold on to the rope while she fetched somebody., kind: clue}
        - {text: Hessa's last words to Wick were that if he lost his boots he needn't bother coming home., kind: npc}
- turn: {input: '"It''s your son, Hessa." I heave up the other end of the bar and let him in. While they have their moment
      I notice my supper table wobbles, so I wedge a flat chip of green slate from my pocket under its short leg, then
      ask Wick who the button lady is.'}
  replies:
  - text: 'The bar comes up with a squeal. He stands there streaming, pale as a peeled stick, and does not move until
      Hessa says, "In. Never mind the boot. I never minded the boot." Then she is on her knees with her apron round him,
      and the water on the floor stops climbing. You give your attention to the table. The green slate slides under the
      short leg as if quarried for it, and your soup lies level for the first time tonight.


      "She''d a big pack, and buttons sewn all down her coat, for samples," Wick says from the hearth, where he is beginning
      to steam. "She''s not from here. She paid Dob her penny same as everyone. Then the big wave came, only there wasn''t
      any wind, and she put my hands on the rope and swam. She got out, too. I saw her go up the bank to the houses."
      He frowns. "She was ever such a long time."


      Hessa''s hands have stopped moving in his hair. Every one of the eleven on your list was born in Low Wend. "There
      was no such passenger," says Tarrow, edging round the puddle toward the open door with his hat on backward. "The
      matter was gone into. Eleven names, Master Emberhand, and I should like them cut by tomorrow night."'
    calls:
    - name: remember
      arguments:
        facts:
        - {text: 'Wick says the button lady, a stranger with a pack, paid Dob her fare, swam ashore after a wave with
            no wind, and went up to the houses; Tarrow denies she existed.', kind: clue}
        - {text: Brannoc wedged a chip of green slate under the short leg of his supper table at the Slack Rope., kind: note}
    - name: set_npc
      arguments: {npc_id: wick, summary: 'Hessa''s drowned son, ten years old, let in by Hessa and Brannoc and warming
          at her hearth.'}
- turn: {input: 'I step between Tarrow and the door. "Cutting by tomorrow is rush work, Reeve, and with the dead reading
      over my shoulder. Twenty gold, half now, and the key to wherever you keep the inquest papers so I get the spellings
      right."'}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: persuasion, dc: 13, edge: advantage, reason: Bargaining with a man who badly wants to leave}
  - text: '"That is most irregular," Tarrow begins, and then Wick says, "Hello, Mister Tarrow," and the purse is out.
      He counts ten gold into your palm with fingers as cold as the coins, and works an iron key off his ring. "The toll-house,
      on the landing. The upper drawer. The lower is mill business and not germane. The balance on completion, for eleven."


      He gets round you and away uphill, walking in the exact middle of the street. Through the door he has left open
      you can see the Ansel sliding the wrong way under the moon, and three figures standing knee-deep in the shallows,
      facing the town. A man with a bottle sits on the landing near them. He seems to be apologising.


      "That''s Dob," says Hessa, not turning round. She has wrapped the boy in her own quilt. "Priest. When you''ve done
      your reading, come back. There''s a thing I have to say, and I''ll not say it in front of him."'
    calls:
    - name: grant
      arguments:
        copper: 1000
        story_items:
        - {name: Toll-house key, description: 'Tarrow''s iron key to the toll-house on the landing, where the inquest
            papers are kept.'}
        reason: Half the fee for the memorial
    - name: set_npc
      arguments: {npc_id: tarrow, here: false, attitude: wary}
    - name: set_npc
      arguments: {npc_id: dob, name: Dob Ferrin, summary: 'The ferryman, who survived the sinking and drinks on the landing.',
        manner: River sayings; trails off., here: false}
    - name: remember
      arguments:
        facts:
        - {text: Tarrow paid Brannoc 10 gp and owes 10 more if eleven names are cut by the night of day 2., kind: promise}
        - {text: 'Tarrow says the inquest papers are in the toll-house''s upper drawer, and the lower is mill business.',
          kind: clue}
        - {text: Hessa has something to tell Brannoc out of Wick's hearing., kind: promise}
- turn: {input: 'I go down to the landing and sit beside Dob. "Wick''s indoors and warm, and he doesn''t blame you. Put
      the cork in that and come along with me, ferryman; I need someone who knows the river, and who remembers taking
      a twelfth penny."'}
  replies:
  - text: 'The planks are slick, and the river makes a small swallowing noise against the wrong side of the piles. "Warm,"
      says Dob. "Is he. Well, that''s..." He looks at the three in the shallows: an old man, a woman in a good shawl,
      a big lad with his cap in his hands. "Aldous Penn. Marget Coyle. Young Tam Rudd. Knocked and got no answer, and
      now they just wait. Water''s come up a hand for each of them. Hasn''t come up tonight."


      He gets the cork in on the second try. Then he draws a string from inside his shirt, and on it hangs a holed foreign
      penny, rubbed bright. "Eleven went in the box for the inquest. Couldn''t spend it, couldn''t throw it. What the
      river lends, she..." He shakes his head. "I''ve her pack under my floor, in the hut there. There''s writing in it,
      but I''ve no letters, and who could I ask?"


      He stands, leaning on his boathook. "I''ll come. Toll-house, hut, anywhere you like. Only not up to the weir." You
      had not mentioned the weir.'
    calls:
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: landing
            name: The Ferry Landing
            summary: Slick planks on the Ansel, with the toll-house at one end and Dob's hut at the other.
            people: [dob]
    - name: set_npc
      arguments: {npc_id: dob, here: true, with_party: true, fights: false, attitude: friendly, summary: 'The surviving
          ferryman, who wears the twelfth fare on a string and dreads the weir.'}
    - name: pass_time
      arguments: {minutes: 15, reason: Sitting with Dob}
    - name: remember
      arguments:
        facts:
        - {text: 'Dob kept the twelfth penny, hides the stranger''s pack under his hut floor, and will not go to the weir.',
          kind: clue}
        - {text: 'Aldous Penn, Marget Coyle and Tam Rudd were refused and wait in the shallows; the river rose a hand
            for each, but not for Wick.', kind: clue}
- turn: {input: '"Toll-house first. Wait outside, Dob, and whistle if the Reeve comes." I let myself in alone, read the
      upper drawer, then cast guidance on myself and look the lower drawer over very carefully for any nasty surprise.'}
  replies:
  - calls:
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload: {scene_id: toll-house, name: The Toll-house, summary: 'One cramped room on the landing, with
              a two-drawer desk holding the town''s papers.'}
    - name: set_npc
      arguments: {npc_id: dob, here: false}
    - name: pass_time
      arguments: {minutes: 20, reason: Reading the inquest}
    - name: hero_move
      arguments:
        move:
          do: cast
          spell: guidance
          targets: [brannoc-emberhand]
    - name: ability_check
      arguments: {skill: perception, dc: 13, reason: Looking over the lower drawer}
  - text: 'The inquest on the ferry Patience runs to a single page, all in Tarrow''s round hand. Lost at about nine in
      the evening, in a sudden squall. Eleven fares in the box, eleven dead. Dob''s testimony is one line and a cross.
      Beneath it lie statements from the waterside households, taken in advance of any question that you can see: *Heard
      nothing. Heard nothing.* Hessa Marl''s says *Heard nothing*, and the pen has gone through the paper.


      The lower drawer is swollen oak with a plain brass pull and no lock. You go over it as closely as the damp and the
      dust allow, and find nothing amiss. Through the crack you can see the spine of a ledger, stamped SLUICE.


      Outside, Dob is not whistling. He is, however, talking to someone, low and fast, and a slow, deep voice answers,
      "Reeve only said to fetch a book, Dob. Why''re you stood in front of the door?"'
    calls:
    - name: set_npc
      arguments: {npc_id: garrick, name: Garrick Rudd, summary: 'Tarrow''s big, slow-spoken mill hand.', manner: 'Slow,
          literal; begins with ''Reeve said''.', stat_block: guard, attitude: neutral, here: false}
    - name: update_notes
      arguments:
        notes: {toll_house: 'Lower drawer has an unnoticed rat-trap behind the ledger (DC 12 Dex, 1d4, loud). Ledger:
            on the night, ''All gates drawn, quarter to nine, by my order. Bell not rung. O.T.''; next day lime and sand
            for third pier. Garrick Rudd, mill hand, Tam''s elder brother, is outside, sent to fetch and burn it; he cannot
            read, drew the gates on orders and believes the squall story. It was he who kept the door shut on Tam.'}
    - name: remember
      arguments:
        facts:
        - {text: 'Tarrow''s inquest blames a squall at about nine for the loss of the Patience; the waterside households,
            Hessa among them, swore they heard nothing.', kind: clue}
- turn: {input: 'A drawer with no lock that he warned me off smells of a trap, but there''s no time. I grit my teeth,
      yank it open bare-handed and snatch the sluice ledger.'}
  replies:
  - calls:
    - name: damage
      arguments:
        targets: [brannoc-emberhand]
        dice: 1d4
        type: bludgeoning
        reason: A rat-trap behind the ledger
        save: {ability: dex, dc: 12, on_success: none}
  - text: 'The rat-trap is tucked behind the spine, just where fingers go, and it has never been baited. It cracks across
      your knuckles like a mallet. You get the ledger out with the trap still hanging from your hand, and the book falls
      open at a page that has been looked at very often. It bears the date of the sinking. *Water at the mill sill. All
      gates drawn, quarter to nine, by my order. Warning bell not rung, owing to the hour. O.T.* And the next morning:
      *Lime and sand, third pier. No mason required.*


      The door opens, with Dob sliding backward in front of it. The man behind has to duck under the lintel. He has flour
      in his eyebrows, a boar spear, and the same jug ears as the lad in the shallows, and he keeps his back carefully
      to the river.


      "Garrick, now, he''s a priest..." says Dob. "Reeve said fetch that book and put it in the stove," says Garrick.
      "Said it''s got damp." He holds out a hand, frowning. "Don''t know why he can''t just dry it. What''s it say?"'
    calls:
    - name: grant
      arguments:
        story_items:
        - {name: Sluice ledger, description: 'Records that Tarrow had all gates drawn at a quarter to nine on the night
            of the sinking, with no warning bell, and lime and sand for the third pier next day.'}
    - name: set_npc
      arguments: {npc_id: garrick, here: true}
    - name: set_npc
      arguments: {npc_id: dob, here: true}
    - name: remember
      arguments:
        facts:
        - {text: 'The sluice ledger shows Tarrow had all gates drawn just before the ferry sank, with no bell, and used
            lime and sand on the weir''s third pier next morning.', kind: clue}
  - text: 'The rat-trap is tucked behind the spine, just where fingers go, and it has never been baited. It cracks across
      your knuckles like a mallet. You get the ledger out with the trap still hanging from your hand, and the book falls
      open at a page that has been looked at very often. On the night of the sinking, with flood at the mill sill, Tarrow
      had every gate of the weir opened, fifteen minutes before the ferry was lost. Nobody sounded the warning bell. He
      has initialled it. And the next morning: *Lime and sand, third pier. No mason required.*


      The door opens, with Dob sliding backward in front of it. The man behind has to duck under the lintel. He has flour
      in his eyebrows, a boar spear, and the same jug ears as the lad in the shallows, and he keeps his back carefully
      to the river.


      "Garrick, now, he''s a priest..." says Dob. "Reeve said fetch that book and put it in the stove," says Garrick.
      "Said it''s got damp." He holds out a hand, frowning. "Don''t know why he can''t just dry it. What''s it say?"'
    calls:
    - name: remember
      arguments:
        facts:
        - {text: 'The sluice ledger shows Tarrow had the weir opened just before the ferry sank, with no warning, and
            had the third pier mortared next morning.', kind: clue}
- turn: {input: 'I prise the trap off, pocket it, and read Garrick the page aloud, gently, word for word. "That''s what
      he wants burnt. Your Tam is standing in the river forty feet behind you, and he''s only cold, Garrick; put the spear
      down and go and ask him in."'}
  replies:
  - text: 'He listens with his lips moving. "Reeve said it was a squall," he says. "I drew them gates. He said draw them
      and I drew them, and then he said it was a squall." The spear slides down the wall and clatters. "I thought Tam''d
      come to tell me it wasn''t. That''s why I sat against the door."


      He turns round, which takes him some time. Then he walks down the landing and off the end of the slip, in to the
      shins, and you hear him say something about there being bacon. The big lad in the shallows puts his cap on. They
      go up the street together, leaving one set of floury prints and one of wet, and all along the piles the river drops
      a hand''s breadth with a sound like a sigh. At the corner Garrick calls back, "Don''t go near that third pier in
      the dark, priest. Weed''s got hold of it. It had my shovel."


      Dob has taken the cork out again, but is only looking at it. "No mason required," he says. "No. I mixed it. She
      was on his back step in the morning, see, with the frost on her buttons, and he said they''d hang me for the ferry
      if..." Out in the water, Marget Coyle and old Aldous have turned their heads, and are looking hopefully at you.'
    calls:
    - name: set_npc
      arguments: {npc_id: garrick, here: false, attitude: friendly, summary: The mill hand who drew the gates on Tarrow's
          order; he knows the truth now and has taken his drowned brother Tam home.}
    - name: grant
      arguments:
        xp: 75
        story_items:
        - {name: Rat-trap, description: 'A stout, unbaited trap from Tarrow''s drawer.'}
        reason: Bringing Tam Rudd home
    - name: pass_time
      arguments: {minutes: 10, reason: Garrick fetches his brother}
    - name: remember
      arguments:
        facts:
        - {text: Garrick took Tam in and the river fell a hand; Aldous Penn and Marget Coyle still wait in the shallows.,
          kind: clue, replaces: m52}
        - {text: Dob admits the stranger was found frozen on Tarrow's back step and that he mixed the mortar for the third
            pier; Garrick warns that grasping weed guards it., kind: clue}
- turn: {input: '"You''ll help me unmix it, then." I walk Marget and Aldous to their own doors and knock for them myself,
      telling their kin what I saw at Hessa''s; after that, Dob''s hut, to read what''s in the pedlar''s pack.'}
  replies:
  - text: 'Marget''s daughter has the door open before you have finished. At Aldous Penn''s there is a long silence, and
      then his widow says through the planks that she heard a knock last autumn too, and did not get up for that one,
      and how can she get up now? "Same way as ever, Nan," says the old man. "Left knee first." The bolt slides back.
      By the time you reach Dob''s hut, the river has sunk to its old mark, though it still runs the wrong way.


      The pack comes up from under the boards smelling of cedar and mildew. Cards of buttons, horn and shell and pewter;
      a pair of dry stockings; an account book wrapped in oilcloth. The flyleaf says *Ilse Varrow, Notions and Fastenings*.
      Tucked inside is a letter never sent, to a sister, Renske, at Highmere: *One more river and I am done for the year.
      Keep my side of the bed warm.*


      As your eye passes over the name, every button on the cards shivers and slides a little upstream. "Is that what
      she''s called, there?" Dob whispers. "Have a care how you say it. You don''t hail a boat till you''ve somewhere
      for her to tie up."'
    calls:
    - name: pass_time
      arguments: {minutes: 50, reason: Walking the drowned home and opening the pack}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: dobs-hut
            name: Dob's Hut
            summary: A tarred hut at the end of the landing, with loose floorboards and a cold stove.
            people: [dob]
    - name: grant
      arguments:
        xp: 75
        story_items:
        - {name: Ilse's pack, description: 'Button cards, dry stockings, Ilse Varrow''s account book and an unsent letter
            to her sister Renske at Highmere.'}
        reason: Bringing Marget and Aldous home
    - name: remember
      arguments:
        facts:
        - {text: 'Tam, Marget and Aldous have all been let in, and the river is back at its old mark but still runs uphill.',
          kind: clue, replaces: m95}
        - {text: 'The button lady was Ilse Varrow, with a sister Renske at Highmere; Brannoc has her pack, and Dob warns
            against calling her name unready.', kind: clue}
        - {text: 'Nan Penn, Aldous''s widow, heard a knock on the night of the sinking and did not get up.', kind: clue}
- turn: {input: 'Back to the Slack Rope to hear Hessa''s piece in the scullery. Then I tell her mine: I''m going to Highmere
      for the sister, and while I''m gone she must see that every door opens to whoever knocks, and keep this ledger hidden.
      I hand it over.'}
  replies:
  - text: 'Hessa says it to the wet plates. "She came here first. I''d gone up early with my head, and I thought Wick
      was stopping over the water at his aunt''s. I heard a woman hammering, foreign-sounding, and I thought, we''re shut.
      I put the bolster over my ear." She sets a plate in the rack, very exactly. "He was on that rope, and I thought,
      we''re shut. Don''t absolve me. Give me something to do."


      So you do. The ledger goes into the bottom of the salt crock, and she rams the lid on. "Every door. I''ll take them
      off the hinges if I must. Seven more of ours to come, one a night, and then I suppose it''s her turn. Highmere''s
      a day up the drove road and a day back, so don''t dawdle."


      Through the hatch you can see Wick, nearly dry, showing Dob how your table doesn''t wobble. The firelight has begun
      to show through his ears. "He says he''s sleepy," Hessa says. "He says he thinks he''ll drop off about when it gets
      light. I know the road''s long, priest. But I''d not like to do that part without somebody who knows the words."'
    calls:
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: slack-rope
            name: The Slack Rope
            summary: A low-beamed inn above the ferry landing of Low Wend, with a peat hearth and an oak door.
            people: [hessa, wick, dob]
        - event_type: clock.updated
          event_payload:
            clock_id: twelfth-night
            name: The twelfth knock
            summary: Seven more drowned will come, one a night, and then Ilse.
            due: {day: 9, hour: 21}
        - event_type: quest.upserted
          event_payload: {quest_id: fetch-renske, name: The Sister at Highmere, summary: 'Fetch Renske Varrow from Highmere,
              a day up the drove road.', status: open}
    - name: outfit
      arguments:
        drop: {sluice-ledger: 1}
    - name: pass_time
      arguments: {minutes: 25, reason: Hearing Hessa out}
    - name: remember
      arguments:
        facts:
        - {text: Hessa confessed that Ilse knocked at her door first and she stayed in bed., kind: clue, replaces: m42}
        - {text: Hessa hides the sluice ledger in her salt crock and has promised that every door will open while Brannoc
            is away., kind: promise}
- turn: {input: '"Of course I''ll stay." I take my night''s rest in the chair by the hearth, and at first light I burn
      a block of incense and say the words over Wick, telling him he held the rope very well and may let go now.'}
  replies:
  - calls:
    - name: rest
      arguments: {length: long}
  - text: 'The window goes from black to the grey of a pigeon. The incense lies along the rafters, and Wick listens to
      the old words with his head in his mother''s lap. When you come to the rope he looks at his hands, which you now
      see have been closed all night, even round the cup. "Did I?" he says. "Only it was ever so slippy." He opens them.
      The quilt settles, warm and perfectly dry, and on the hearthstone stands one boot.


      Hessa sits for as long as it takes the light to cross the floor. Up the street, one after another, three chimneys
      stop smoking. Then she puts the boot on the mantel and starts cutting bread as if it had insulted her.


      "Drove road''s no weir," Dob says, wiping his nose. "I''ll walk it with you, if..." He stops. A paper has been pushed
      under the door in the night, in a round, tidy hand. It gives notice that the third pier has been found unsound,
      and that men have been sent for from downriver to pull it down and cart the rubble away, on the morning of the third
      day from now.'
    calls:
    - name: outfit
      arguments:
        drop: {block-of-incense: 1}
    - name: set_npc
      arguments: {npc_id: wick, here: false, summary: 'Hessa''s drowned son, laid to rest at dawn by Brannoc. His one
          boot stands on her mantel.'}
    - name: grant
      arguments: {xp: 100, reason: Laying Wick to rest}
    - name: change_world
      arguments:
        events:
        - event_type: npc.upserted
          event_payload: {npc_id: wick, status: dead}
        - event_type: clock.updated
          event_payload:
            clock_id: pier
            name: The third pier comes down
            summary: Tarrow's hired men will demolish the pier and cart it away.
            due: {day: 5, hour: 8}
    - name: remember
      arguments:
        facts:
        - {text: 'Wick, Tam, Marget and Aldous went to their rest at dawn on day 2; Wick''s boot is on Hessa''s mantel.',
          kind: fact}
- turn: {input: 'Before we go I ask Hessa what she''d take for a lantern, a crowbar and four days'' food, and I haggle
      with her shamelessly, since a good quarrel might do her good. "Two gold the lot, and that bread''s robbery at that."'}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: persuasion, dc: 13, reason: Haggling with Hessa}
  - {text: '"Two." The bread knife stops. "Two! That lantern was my mother''s. That crowbar has opened every barrel in
      this house for twenty years. And you sit there, having slept in my good chair, and put rocks under my furniture,
      and call my bread..." It goes on for some time. It takes in dwarves, the clergy, and the state of your beard. Dob
      gets behind the settle.


      By the end there is colour in her face, and she has eaten a crust without noticing. She thumps it all down on the
      table: hooded lantern, a flask of oil, crowbar, four days'' bread and cheese knotted in a cloth.


      "Seven gold. It was six before you mentioned the bread." She holds out her palm and says, a good deal lower, "I
      know what you''re about, priest. Seven."'}
- turn: {input: 'I pay her the seven with a wounded groan, shoulder the gear, and set off with Dob up the drove road,
      walking the whole day to Highmere to find Renske Varrow''s door.'}
  replies:
  - text: 'The drove road climbs all day through wet bracken, and every ditch and rill climbs with you until, about noon,
      you cross a ridge and hear water falling the proper way. Dob stops to listen to it. He leaves the bottle on a milestone,
      goes back for it, and leaves it on the next one.


      Highmere is twenty slate roofs round a black lake, reached at dusk. You hardly need to ask for the house: it has
      a lamp in the window, and the wall above the lamp is sooted by a year of burning. In the lane outside, a mule stands
      in the mill''s livery, and two men in river boots are sitting on the wall with cudgels across their knees. One is
      finishing an apple.


      "That''ll be the dwarf," he says pleasantly. "Sedge, my name is. Reeve''s compliments; he''s ears at that scullery
      window. You''ve a book of his, and a pack that''s nobody''s. Hand them over and go home by another road, and the
      lady in there needn''t be troubled with any sad news." Behind the lamp, a curtain moves.'
    calls:
    - name: trade
      arguments:
        buy: {lantern-hooded: 1, oil-flask: 1, crowbar: 1, rations-1-day: 4}
        price_copper: 700
    - name: pass_time
      arguments: {hours: 11, reason: Walking the drove road}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: highmere-lane
            name: The Lane at Highmere
            summary: A walled lane by a black lake, outside the Varrow cottage with its lamp in the window.
            people: [dob]
    - name: set_npc
      arguments: {npc_id: sedge, name: Sedge, summary: A bargeman hired by Tarrow., manner: 'Pleasant, unhurried, businesslike.',
        stat_block: bandit, attitude: hostile}
    - name: set_npc
      arguments: {npc_id: pike, name: Sedge's mate, summary: 'A young, silent bargeman with a cudgel.', manner: Mutters;
          superstitious., stat_block: bandit, attitude: hostile}
    - name: update_notes
      arguments:
        notes: {toll_house: null, highmere: 'Tarrow overheard only scraps at the scullery (Highmere, the sister), not
            the salt crock. Sedge and mate were promised 5 gp each, unpaid; will not kill, and yield when hurt. Renske
            Varrow: weaver, dry, exact, asks short questions; secret: she has told herself Ilse left because of a quarrel.
            Will come if told the truth.'}
- turn: {input: 'Sedge, the dead of Low Wend are walking up to the doors of everyone who wronged them, one a night, and
      the last in the queue is the woman whose pack this is. Has Tarrow paid you enough to be on her list? Finish your
      apple and go home; I''ll not mention your name when she asks me.', intent: say}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: intimidation, dc: 13, edge: advantage, reason: River men have seen which way the Ansel runs}
  - text: '"He''s not paid us at all," mutters the younger one. "On completion, he said. Sedge, we live on a *boat*."
      Sedge considers the apple core for some time, then gives it to the mule. "So we do," he says. "Never found the place,
      did we? Shocking road. A word for a word, Father: he''s bought a keg of quarry powder for that pier, and he''s not
      sleeping. I''d not count on him waiting for the day on the notice." They go off down the lane on foot, leaving the
      mule as nothing to do with them.


      The cottage door opens before you reach it. She is a tall woman of fifty with wool lint on her sleeves, and her
      cardigan is done up with seven buttons, no two alike. She looks at you, and at Dob with his cap off, and then for
      a long while at what you are carrying.


      "I mended that strap," says Renske Varrow. "We had words, before she went. I have been supposing she was still angry."
      Her hand finds the doorpost. "She is not still angry. Is she?"'
    calls:
    - name: set_npc
      arguments: {npc_id: sedge, here: false, attitude: neutral, summary: A bargeman who gave up Tarrow's errand when
          Brannoc promised not to name him to the dead.}
    - name: set_npc
      arguments: {npc_id: pike, here: false, attitude: neutral}
    - name: set_npc
      arguments: {npc_id: renske, name: Renske Varrow, summary: 'Ilse''s sister, a weaver of Highmere who has kept a lamp
          burning for a year.', manner: Dry and exact; short questions., attitude: neutral}
    - name: grant
      arguments: {xp: 50, reason: Sending Tarrow's men home}
    - name: remember
      arguments:
        facts:
        - {text: Sedge warned that Tarrow has quarry powder for the pier and may not wait; he left the mill's mule at
            Highmere., kind: clue}
        - {text: Brannoc promised not to mention Sedge's name to Ilse., kind: promise}
- turn: {input: '"No. She isn''t angry." I give Renske the pack and the unsent letter, and tell her all of it plainly,
      the rope and the boy and the shut doors. Then I ask if she''ll ride down with us at dawn, so her sister has somewhere
      to tie up.'}
  replies:
  - text: 'She hears it at her kitchen table, with the loom ticking as it cools from the day''s work. She asks three questions.
      "How many doors?" Then, "How old was the boy?" Then, of Dob, "Did you lay her straight?" Dob says he did, and put
      his own coat under her head. She nods, and reads the letter, and reads it again, and goes and stands for a while
      in the other room, where you hear her turn down one side of a bed.


      "I told her she cared more for strangers than for home," she says, coming back. "That was the words. It is tiresome
      to be proved right." She takes the dry stockings out of the pack and hangs them over the fender to air. "Dawn. I
      will bring the lamp; it has not been out yet, and it is not going out on a mule."


      She sets out blankets and barley broth. Then she stops, ladle in hand. "This man Tarrow. She will go to his door
      again, you know. She never could leave a customer unfinished. What do you mean to do if he does not open it?"'
    calls:
    - name: outfit
      arguments:
        drop: {ilses-pack: 1}
    - name: pass_time
      arguments: {hours: 2, reason: Telling Renske everything}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: varrow-cottage
            name: The Varrow Cottage
            summary: A weaver's kitchen at Highmere, with a loom and a lamp in the window.
            people: [dob, renske]
    - name: set_npc
      arguments: {npc_id: renske, with_party: true, fights: false, attitude: friendly}
    - name: remember
      arguments:
        facts:
        - {text: 'Renske has her sister Ilse Varrow''s pack and letter, and will ride to Low Wend with her lamp; Dob warns
            against calling Ilse''s name unready.', kind: promise, replaces: m107}
- post: characters/brannoc-emberhand/level-up/apply
  body:
    picks: {}
    suggest: true
    expected_version: 11
- turn: {input: 'For tomorrow''s prayers, can I swap inflict wounds and sanctuary for detect magic and create or destroy
      water? And how many days do we have left before the pier comes down?', intent: ask}
  replies:
  - {text: 'Yes. Both are 1st-level cleric spells, and you can change your prepared list when you finish a long rest,
      so tell me as you bed down or wake and I''ll make the swap. You would have detect magic, create or destroy water,
      guiding bolt, healing word and shield of faith, with bless and cure wounds always prepared. Detect magic can also
      be cast as a ritual, for ten extra minutes and no slot.


      It is now 8 in the evening of day 2, and the notice says the pier comes down at 8 in the morning of day 5: two and
      a half days. Leaving at dawn puts you in Low Wend on the evening of day 3. Sedge did warn that Tarrow has powder
      and may not wait.'}
- turn: {input: '"Then I''ve a crowbar," I tell Renske. I sleep, swap inflict wounds and sanctuary for detect magic and
      create or destroy water at dawn, and we travel all day back down with Renske on the mule, leaving the road at the
      end to come at the weir quietly from cover.'}
  replies:
  - calls:
    - name: pass_time
      arguments: {hours: 2, reason: Supper at Renske's}
    - name: rest
      arguments: {length: long}
    - name: outfit
      arguments:
        prepared: [guiding-bolt, healing-word, shield-of-faith, detect-magic, create-or-destroy-water]
    - name: pass_time
      arguments: {until_hour: 18, reason: The road back down}
    - name: ability_check
      arguments: {skill: stealth, dc: 11, reason: Coming at the weir through the alders}
  - text: 'You come down through the alders at dusk. Dob stops where the path forks, says, "Well," and takes the weir
      side after all. Here is where the river has been going: it slides up the spillway in a smooth black sheet and winds
      round and round the third pier like thread on a bobbin. Even from the bank the patch in the stonework is an insult,
      rubble and thumbed mortar. Weed hangs over it as thick as a fleece, with a shovel held in it.


      Tarrow is out on the plank walk above, hatless, sixty feet off, and he has a keg wedged against the pier head. He
      is paying out fuse with great neatness when a branch drags along your scale mail like a stick along railings.


      He snatches up a smoking slow-match and holds it a few inches from the cord. There is barely a yard of it laid.
      "These are scheduled works!" he calls, and his voice cracks. "The public will keep back!" Then he sees Renske, tall
      among the trees with her lamp and her odd buttons, and his face comes apart. "No. It''s not your night. *It''s not
      your night.*" Behind his heels, a rope of weed is feeling its way over the planks.'
    calls:
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: weir
            name: The Weir
            summary: Stone piers and a plank walk above Low Wend. The river circles the third pier, which is badly patched
              and thick with weed.
            people: [dob, renske, tarrow]
        - event_type: quest.upserted
          event_payload: {quest_id: fetch-renske, name: The Sister at Highmere, summary: Renske Varrow has come to Low
              Wend., status: done}
    - name: update_notes
      arguments:
        notes: {highmere: null, weir: 'Tarrow is 60 ft from the bank with keg (3d10 if it blows), short fuse and match;
            he mistakes Renske for Ilse. The weed (two strands, challenge 1/4 each) is the river''s grief guarding the
            grave: it grabs anyone who brings harm or tools, and parts for Renske''s lamp or Ilse''s name.'}
    - name: remember
      arguments:
        facts:
        - {text: 'Dob still wears the twelfth penny, and came to the weir despite his dread.', kind: npc, replaces: m51}
- turn: {input: 'I walk forward with open hands, talking low about how a yard of fuse will kill him too, until I''m within
      thirty feet. Then I cast create water as a downpour right over the match, the fuse and the keg.'}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: persuasion, dc: 12, reason: Keeping Tarrow listening while closing the distance}
    - name: hero_move
      arguments:
        move: {do: cast, spell: create-or-destroy-water, slot: 1}
  - calls:
    - name: start_fight
      arguments:
        foes:
        - {challenge: 0.25, name: Grasping weed, count: 2}
        feet_apart: 25
        terrain: bridge
        light: dim
  - text: 'He isn''t listening; he has eyes only for Renske. You are just near enough when his hand drops and the fuse
      spits. Then your rain falls out of a clear sky, all at once, like a tipped trough, and match, fuse and keg are so
      much wet rubbish with an inch of cord to spare.


      But he has flinched backward, and the weed was waiting. He goes over the edge and catches the planks with both arms,
      legs trailing in the circling water. Two more ropes of it rear up and come down the walk at you, nosing toward the
      crowbar in your pack. One slaps off your shield. The other wraps your forearm and rips away, sharp as sedge and
      cold to the bone.


      "Somebody," Tarrow says, quite quietly, sliding. "Would somebody please come." On the bank Renske has raised her
      lamp to see, and where the edge of its light touches the water, the weed lies down flat.'
    calls:
    - name: change_world
      arguments:
        events:
        - event_type: clock.updated
          event_payload: {clock_id: pier, name: The third pier comes down, summary: Brannoc drowned Tarrow's powder.,
            status: done}
    - name: update_notes
      arguments:
        notes: {weir: 'Keg is ruined. Tarrow hangs from the planks 25 ft beyond Brannoc, good for about three rounds.
            The weed is the river''s grief guarding the grave: it grabs anyone who brings harm or tools, and parts for
            Renske''s lamp or Ilse''s name.'}
- turn: {input: '"Renske, bring the lamp onto the planks! Dob, hook the Reeve!" I call sacred flame down on the weed that
      cut me.'}
  replies:
  - calls:
    - name: take_action
      arguments: {action: 'cast:sacred-flame:monster-2'}
    - name: ability_check
      arguments: {actor_id: dob, ability: str, dc: 10, reason: Dob reaches for the Reeve with his boathook}
  - calls:
    - name: npc_moves
      arguments:
        moves:
        - actor_id: monster-2
          action_type: attack
          target_ids: [brannoc-emberhand]
          attack: melee-weapon
          movement: {toward: brannoc-emberhand}
        - {actor_id: monster-1, action_type: wait}
  - {text: 'Your flame strikes wet planks; the weed has poured itself aside. It comes back low and rakes you behind the
      knee, where the scales don''t reach.


      Dob goes past you at a run, out over the water he has dreaded for a year, and drops his boathook through Tarrow''s
      collar as neatly as picking up a mooring. "Got one," he says, astonished. "I''ve got one." He has the Reeve out
      to the waist and is holding him there.


      The planks knock behind you: Renske, walking, because running would put out the lamp. Its light slides over the
      strand on your left, which sinks down and lies quivering like a dog that knows a step. The other is in your own
      shadow, and it is drawing back again, its tip still following the crowbar.'}
- turn: {input: 'It wants the crowbar, so I pull it out and waggle it like a stick for a dog, then whip it sideways into
      Renske''s lamplight to lure the second strand after it. I mutter a healing word for myself as I do.'}
  replies:
  - calls:
    - name: take_action
      arguments: {action: 'cast:healing-word'}
    - name: ability_check
      arguments: {skill: animal-handling, dc: 11, edge: advantage, cost: action, reason: Luring the weed into the lamplight
          with the crowbar}
  - {text: 'The word goes through you like a hot drink, and your cuts close. The waggle, too, works beautifully. It is
      the swing that goes wrong: the bar whistles so near the lamp that Renske snatches it against her chest, and for
      a breath the whole walk is dark. One strand cracks on your shield. The other, the one that was lying so quiet, comes
      up off the planks and lashes you across the wrist.


      "A *year*," says Renske, "I have kept this lit." The flame has shrunk to a blue bead, and she is nursing it behind
      her hand, an arm''s length from your shoulder. It will be a moment coming back.


      Both strands sway before you, and you notice that neither has tried to pull you in. They have only put themselves
      between the iron and the patched stone. Beyond them Dob''s heels are skidding. "Priest," he gasps, "he''s heavier
      than he..."'}
- turn: {input: 'I toss the crowbar back onto the bank and speak to the weed as to a watchdog: "You''ve kept her well.
      Nobody''s breaking anything; that''s her sister, come to take her home, and I''m the mason they should have sent
      for." Then I walk through to help Dob haul.'}
  replies:
  - text: 'The iron thuds in the grass. The strands hang still; one reaches out and goes over your hands, finding the
      old lime burns and the chisel callus. Then Renske''s flame stands up yellow, and all the weed on the pier lets go
      together and combs out into the current. Garrick''s shovel is set on the planks, quite politely.


      You and Dob land the Reeve like a sack of wet meal. He lies looking up at Renske until he understands that she is
      breathing. "I was behind the door," he says. There is no committee left in his voice. "She said, there''s a boy
      on the rope. She said it for two hours. And I thought, if I open it, then it has happened, and I did it."


      "Yes," says Renske, and steps over him. She lowers the lamp to the bared patch, where the mortar is so poor you
      could draw the stones by hand. From the other side, patiently, come three soft knocks.'
    calls:
    - name: end_fight
      arguments: {outcome: won}
    - name: outfit
      arguments:
        drop: {crowbar: 1}
    - name: set_npc
      arguments: {npc_id: tarrow, summary: 'The reeve, hauled from the weir by Dob and Brannoc, who admits he listened
          behind his door while Ilse froze.', manner: Plain and small now; committee phrases when frightened.}
    - name: update_notes
      arguments:
        notes: {weir: Weed has withdrawn. Tarrow saved and has confessed to the three present. Crowbar lies on the bank;
            Garrick's shovel on the planks.}
    - name: remember
      arguments:
        facts:
        - {text: Tarrow confessed at the weir that he listened behind his door for two hours while Ilse begged for help.,
          kind: clue}
- turn: {input: 'Before I touch a stone I take ten minutes to cast detect magic as a ritual, and study the pier, the lamp
      and the river. I want to know whether it''s Ilse turning the water, or whether something else has hold of her.'}
  replies:
  - calls:
    - name: hero_move
      arguments:
        move: {do: cast, spell: detect-magic, ritual: true}
  - text: 'The prayer settles behind your eyes. The lamp is only a lamp: oil, wick and a year of getting up in the night.
      But through the thin patch comes a pale glow of necromancy, with no knot or seal on it, nobody''s work. It runs
      out between the stones in a single strand, thick as a ferry rope, and away down the river, taut and humming. The
      water is dragged along it. As you watch, it comes in a foot, and rests, and comes in another.


      Nothing has hold of her. She has hold of them. She said she would fetch somebody, and when nobody came she began
      hauling them in herself, one a night, with the whole Ansel for a line. You can feel six weights still on it.


      "Well?" says Renske. Behind the stones, a hoarse, brisk voice says, "Sorry to trouble you so late. Is anybody up?"
      Dob looks at Tarrow. Tarrow looks at the loosest stone, and his hand lifts an inch from his knee, and stops.'
    calls:
    - name: remember
      arguments:
        facts:
        - {text: 'Nothing binds Ilse: she turns the river herself, hauling the drowned home one a night, and six remain
            on her line on the evening of day 3.', kind: clue}
    - name: set_npc
      arguments: {npc_id: ilse, name: Ilse Varrow, summary: 'The button pedlar, dead and walled in the third pier, still
          trying to fetch help.', manner: 'Hoarse, brisk pedlar''s patter.', attitude: neutral}
- turn: {input: '"Go on, Oswin. It''s your door." I show him which stone to draw first so the pier won''t shift, and when
      it''s open I say, "We''re up, Ilse Varrow. Wick''s home, your sister''s here, and there''s hands for that rope now."'}
  replies:
  - text: '"Yes," Tarrow says to the stone. "Somebody''s up." It comes out with a small gritty cough, and he does the
      rest with his nails, in the order you give him. Inside, a long shape lies straight, with a ferryman''s coat under
      its head. And sitting beside it, heels braced against the masonry, is a small, square woman with frost on forty
      buttons and both fists wound in nothing.


      At her name the whole river stops. You have never heard such quiet. "The little one? With the boot? Oh, that''s
      good. That''s good value." She squints into the lamp. "Renske, you''ve come out without a coat." "You are late,"
      says Renske, and cannot go on.


      Then the line creaks, and Ilse is dragged a foot across the stone. Downstream the stopped water is heaping up, dark
      and smooth, as high as the eaves of the landing. "Ah. I looked away, and now they''re all coming at once, and the
      river with them. Bring it in steady and it''ll lie down; let it slip and it''s through every kitchen in town. I''ll
      not say no to hands, mister, but I make it four pair, and I''d want forty." Above the sluice gates hangs the warning
      bell, its cord neatly tied up.'
    calls:
    - name: pass_time
      arguments: {minutes: 15, reason: Opening the pier}
    - name: set_npc
      arguments: {npc_id: ilse, attitude: friendly, summary: 'The dead button pedlar, named and unwalled, holding the
          line on which six drowned remain.'}
    - name: update_notes
      arguments:
        notes: {beats: 'Tarrow opened the pier, which was his door. Now all six and the heaped river are on the line:
            it needs the town (bell). A failed haul costs blood and flooded cellars, not the story. Then Ilse to a hearth,
            truth told, rest at dawn; twelve names; Tarrow''s reckoning; Renske takes her home.'}
- new_session: Session 2
  replies:
  - {text: '{"recap":"The Ansel ran uphill, and the drowned came home. Wick Marl told of a wave with no wind, and of a
      button lady who bade him hold the rope while she fetched somebody. Reeve Tarrow denied her, but his own ledger showed
      that he had opened the weir without warning just before the Patience sank. She was Ilse Varrow. She had knocked
      at Hessa''s door, and Hessa had stayed in bed; she was found frozen on Tarrow''s step, and Dob mixed the mortar
      for the third pier. Brannoc saw Tam, Marget and Aldous let in, and at dawn they went to their rest with Wick, whose
      one boot stood on his mother''s mantel.\n\nAt Highmere, Brannoc sent Tarrow''s men home and fetched Ilse''s sister
      Renske, with the lamp she had kept burning for a year. At the weir he drowned Tarrow''s powder, got the better of
      the grasping weed, and with Dob hauled the Reeve out. Tarrow confessed that he had listened behind his door for
      two hours while Ilse begged. Nothing bound her: she had turned the river herself, hauling the drowned home one a
      night.\n\nOn the evening of day 3, Ilse was named and unwalled, and six still remained on her line. The ledger lay
      in Hessa''s salt crock, the memorial''s fee was only half paid, and Brannoc had promised not to mention Sedge''s
      name to her."}'}
- turn: {input: '"Ring it, Reeve, and when they come, tell them why." I cast bless on Dob, Renske and myself, take hold
      of the nothing just in front of Ilse''s fists, and dig in my heels.'}
  replies:
  - calls:
    - name: hero_move
      arguments:
        move:
          do: cast
          spell: bless
          slot: 1
          targets: [brannoc-emberhand, dob, renske]
    - name: damage
      arguments:
        targets: [brannoc-emberhand]
        dice: 1d10
        type: cold
        reason: Taking the weight of the river
        save: {ability: str, dc: 12, on_success: none}
  - text: 'The pier stands open, the river stands heaped above Low Wend, and six of the drowned are still out on Ilse''s
      line. It is there when you close your hands: wet hemp, a whole winter cold. It takes you off your heels and along
      the planks, and the chill knocks the blessing clean out of your mouth. A yard runs out before you fetch up against
      a post. Down in the town you hear the top of the wave go into the cellars.


      Then the bell begins, a year late. Lanterns come bobbing up the towpath, Hessa first with her sleeves rolled, Garrick
      carrying Nan Penn, forty or fifty behind. Tarrow tells them between strokes. "There was no squall. I opened the
      gates. She came to my door. There were twelve."


      Hessa walks straight past him and takes hold behind Dob. "We''re open," she tells Ilse. But the rest have stopped
      dead on the bank, and it is not the rope they are looking at. Marget Coyle''s daughter has picked up your crowbar.
      "Put him in," somebody says. "See if it wants *him*." Another foot of line burns through your fingers.'
    calls:
    - name: pass_time
      arguments: {minutes: 10, reason: Holding on while the town comes}
    - name: set_npc
      arguments: {npc_id: hessa, here: true}
    - name: set_npc
      arguments: {npc_id: garrick, here: true}
    - name: remember
      arguments:
        facts:
        - {text: Tarrow rang the weir bell and confessed to the town; the line slipped and Low Wend's cellars flooded.,
          kind: fact}
- turn: {input: 'I roar over my shoulder: "Every one of you heard a knock and lay still! There''s six of your own on this
      rope, and you can''t hold a crowbar and a rope both. Choose, and HAUL!" Then I start the old quarry chant to give
      them the time.'}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: persuasion, dc: 12, edge: advantage, reason: Calling Low Wend to the rope}
  - text: '"Put me down, Garrick," says Nan Penn. "Left knee first." She takes hold. The crowbar drops in the grass, and
      then they all come, and the line goes solid behind you. By the third verse they have the words. Tarrow is last on
      the rope, where nobody has to touch him.


      It comes in a yard at a time, the heaped water sinking with every pull, and up the spillway, hand over hand, come
      six people in their market clothes. Someone on the line cries out a name for each. When the last is lifted onto
      the planks the rope is simply not there, and half of Low Wend sits down hard. The Ansel stands a moment longer.
      Then a leaf beside the pier turns round and sets off for the sea.


      The families go down the towpath in knots, coats over wet shoulders. Ilse stays where she is, trying to uncurl her
      fingers. "Well, that''s the lot delivered," she says, and her briskness wavers. "I don''t suppose anybody knows
      of a room? I did try earlier." Hessa has opened her mouth, and for once nothing will come out of it. She looks at
      you.'
    calls:
    - name: pass_time
      arguments: {minutes: 40, reason: Hauling in the drowned}
    - name: grant
      arguments: {xp: 300, reason: Bringing the last six home}
    - name: set_npc
      arguments: {npc_id: ilse, summary: 'The dead button pedlar, who has brought all eleven home and has not yet been
          asked in herself.'}
    - name: change_world
      arguments:
        events:
        - event_type: clock.updated
          event_payload: {clock_id: twelfth-night, name: The twelfth knock, summary: All the drowned are ashore., status: done}
    - name: remember
      arguments:
        facts:
        - {text: 'Low Wend hauled in the last six drowned on the evening of day 3, and the Ansel runs downhill again.',
          kind: fact, replaces: m291}
    - name: update_notes
      arguments:
        notes: {beats: 'Haul done. Left: Ilse to a hearth (stockings, Dob''s penny), rest at dawn; twelve names; Tarrow''s
            reckoning; Renske takes the body home.', clues: 'All found, and the town is told. No names are cut yet.'}
- turn: {input: '"Mistress Marl has the best room in town, and she''ll overcharge you." I send the women on ahead and
      lay my blanket over the body in the pier. Then I ask Tarrow who exactly he sent for from downriver to cart off a
      corpse without questions, and when they''re really coming.'}
  replies:
  - text: '"I will *not*," says Hessa, finding her voice, and then, to Ilse, "In. Come in. It''s this way." The lamp goes
      off down the towpath with three women round it and two shadows. Your blanket covers what is left with room to spare.


      Tarrow sits on the wet keg. "Two bargemen, for the errand to Highmere. I gather you met. And for the carting, a
      Mistress Crake, who has the lime barge at Nether Ansel. She was told rubble, and charged for not looking at it.
      The day after tomorrow, at eight, as posted." He rubs his torn nails. "I couldn''t wait. I could hear it from the
      house, you see, the knocking. She''ll want her fee regardless. She goes back by the assize town."


      He lifts the reeve''s chain off over his head and looks about for somewhere to put it. "I had thought she might
      take a passenger. I would write it all out first, properly. But it is two nights off, and they know where I live,
      and I don''t think I can be in that house." Garrick has found his shovel, and stands holding it, looking at the
      back of Tarrow''s head. "Priest," he says slowly. "Nobody''s said what I''m to do."'
    calls:
    - name: outfit
      arguments:
        drop: {blanket: 1}
    - name: set_npc
      arguments: {npc_id: hessa, here: false}
    - name: set_npc
      arguments: {npc_id: ilse, here: false, summary: 'The dead button pedlar, who brought all eleven home and has been
          asked in at the Slack Rope.'}
    - name: set_npc
      arguments: {npc_id: renske, here: false}
    - name: pass_time
      arguments: {minutes: 10, reason: Covering the body and questioning Tarrow}
    - name: remember
      arguments:
        facts:
        - {text: 'Mistress Crake''s lime barge comes from Nether Ansel at eight on day 5, hired to cart rubble; Tarrow
            offers to ride it to the assize with a written confession.', kind: clue}
- turn: {input: '"You''re to carry her to the chapel, Garrick, gently." I pick up my crowbar and take Tarrow to the toll-house
      to write it all out, with Dob inside for company. Then I set the rat-trap on the step and hide among the barrels
      opposite with my crossbow, because I''m certain somebody or something will come for him tonight.'}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: stealth, dc: 10, edge: advantage, reason: Keeping still among the barrels in the dark}
  - text: 'Garrick carries her down as if she were a full pan of milk. Then come hours of tar smell and cramp, with the
      scratch of Tarrow''s pen behind the shutter and the river going by the right way. Nothing rises from it. The dead
      are all indoors tonight.


      It is past midnight when the living come. Two of them pass so close that a shawl brushes your barrel, a good shawl
      that you last saw in the shallows. Marget Coyle''s daughter has a can of lamp oil and a shuttered lantern. The man
      with her is a thickset cooper, carrying a mallet and wedges. "Door first, so it won''t open," he whispers. "Let
      him knock."


      "I had her one night, Bram," she says. "She asked if I''d been eating." She draws the stopper. They are twenty feet
      off with their backs to you, and he is one pace from the step and your trap. Neither seems to know that Dob is in
      there.'
    calls:
    - name: grant
      arguments:
        items: {crowbar: 1}
        reason: Picked up from the bank
    - name: outfit
      arguments:
        drop: {rat-trap: 1}
        unequip: [shield, mace]
        equip: [crossbow-light]
    - name: pass_time
      arguments: {hours: 5, reason: Watching the toll-house}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: landing
            name: The Ferry Landing
            summary: Slick planks on the Ansel, with the toll-house at one end and Dob's hut at the other.
            people: []
    - name: set_npc
      arguments: {npc_id: dob, here: false}
    - name: set_npc
      arguments: {npc_id: edda, name: Edda Coyle, summary: Marget Coyle's grieving daughter., manner: Flat and quiet.,
        attitude: wary}
    - name: set_npc
      arguments: {npc_id: bram, name: Bram the cooper, summary: A thickset cooper with a mallet and wedges., manner: 'Curt,
          practical.', stat_block: bandit, attitude: wary}
    - name: update_notes
      arguments:
        notes: {weir: null, toll_house: 'Tarrow and Dob are inside; rat-trap set on the step. Edda and Bram mean to wedge
            the door and burn it, unaware of Dob. Bram''s wife Annis is one of the six, at his hearth until dawn, and
            he cannot face her. Both can be talked down. Ilse''s body is in the chapel with Garrick.'}
- turn: {input: 'They''ll burn two men alive if I wait. I strike first from hiding, rushing the cooper from behind and
      clubbing him with my mace to knock him senseless, not to kill.'}
  replies:
  - calls:
    - name: outfit
      arguments:
        unequip: [crossbow-light]
        equip: [mace]
    - name: start_fight
      arguments:
        foes:
        - {npc_id: bram}
        - {npc_id: edda}
        feet_apart: 20
        surprised: foes
        terrain: street
        light: dim
    - name: hero_move
      arguments:
        move:
          do: attack
          attack: mace
          targets: [bram]
          knock_out: true
          edge: advantage
  - calls:
    - name: npc_moves
      arguments:
        moves:
        - {actor_id: bram, action_type: wait}
    - name: hero_move
      arguments:
        move:
          do: move
          to: [7, 4]
    - name: hero_move
      arguments:
        move:
          do: attack
          attack: mace
          targets: [bram]
          knock_out: true
          edge: advantage
  - {text: 'You are across the planks before either turns. The mace takes Bram behind the ear, pulled just enough, and
      it is a little too much pulling: he has a skull like one of his own barrels. Wedges scatter. He comes round blindly
      with the drawknife from his belt, and it hisses over your head, aimed at someone taller.


      "Priest?" He sways, mallet hanging. "Stay out of it. My Annis is sat at my fire this minute, dripping, asking what
      I''ve been up to all year. I''m not going back till I''ve something to tell her."


      Edda Coyle has not moved at all. The can hangs open in one hand, glugging oil over the step and her own shoes, and
      her thumb is on the shutter of the lantern. Inside, the pen has stopped. A chair scrapes, and someone is coming
      to open the door.'}
- turn: {input: 'I whip my spare vestment out of my pack and fling it over Edda''s lantern like a cloth over a birdcage,
      wrenching the whole bundle out of her hand and into the river. "Dob''s in there, you fools!"'}
  replies:
  - calls:
    - name: ability_check
      arguments: {skill: athletics, dc: 10, edge: advantage, cost: action, reason: Smothering the lantern and wrenching
          it away}
  - text: 'The bundle goes end over end, glowing like a paper moon, and the Ansel puts it out and carries it off in the
      proper direction. The door opens. Dob stands there in his socks, holding the inkwell. "Evening, Edda," he says.
      "Mind the step, there''s a..." The oil reaches the rat-trap, and it snaps on nothing.


      Bram''s mallet hits the planks. "He taught my lads to swim," he says. Edda looks at her empty hand, then at her
      shoes, and you watch her work out who would have gone up first. She sits down on a coil of rope and pulls her mother''s
      shawl over her face.


      Tarrow has come up behind Dob with six close-written pages. "I have got as far as the bell," he says. "I would not
      have called out, Miss Coyle. But I''d like to finish." Nobody answers him. Bram is feeling the lump behind his ear
      and looking up the street to one lit window. "Six hours she''s got," he says. "And I''ve spent five. What do I say
      to her, priest?"'
    calls:
    - name: end_fight
      arguments: {outcome: truce}
    - name: outfit
      arguments:
        drop: {vestments: 1}
    - name: set_npc
      arguments: {npc_id: dob, here: true, summary: 'The ferryman, sober now, who still wears the twelfth fare on a string.'}
    - name: set_npc
      arguments: {npc_id: tarrow, here: true}
    - name: remember
      arguments:
        facts:
        - {text: Brannoc stopped Edda Coyle and Bram the cooper from burning the toll-house with Tarrow and Dob inside.,
          kind: fact}
    - name: update_notes
      arguments:
        notes: {toll_house: Arson stopped; both have given up. Bram's Annis is at his hearth until dawn. Sprung rat-trap
            is on the step. Ilse's body is in the chapel with Garrick.}
- turn: {input: '"Tell her you were knocked down by a priest, she''ll enjoy that. Run, both of you." I use Preserve Life
      to mend what I can of Bram''s head and my own hurts, then turn to Dob: "You never finished that saying. What the
      river lends, she... what?"'}
  replies:
  - calls:
    - name: hero_move
      arguments:
        move:
          do: use
          feature: preserve-life
          targets: [bram, brannoc-emberhand]
  - text: 'The light comes up in your amulet, looks the pair of you over, and goes away again: that prayer is for those
      more than half spent, and neither of you is so far gone. "Leave it," says Bram, touching the lump. "She''ll want
      to see." He runs. Edda follows more slowly, leaving oily footprints, and at the corner he comes back and takes her
      arm.


      Dob looks surprised to be asked. "Nobody ever waits for the end," he says. "My gran had it. What the river lends,
      she lends." He shrugs. "That''s all. Means it wasn''t yours, and you had it anyway, and you might say thank you.
      I always thought there must be more, so I left room."


      He pulls the string off over his head, and the holed penny turns in the light from the door. "Ferryman''s rule is,
      if you don''t get them across, they have their fare back. She''s only till dawn, and I''ve been not going up there
      all night." Behind him Tarrow has sat down again and dipped his pen in the place where the inkwell was. "Would you
      walk in ahead of me?"'
    calls:
    - name: set_npc
      arguments: {npc_id: bram, here: false, attitude: friendly, summary: 'The cooper, who gave up burning the toll-house
          and ran home to his drowned wife Annis.'}
    - name: set_npc
      arguments: {npc_id: edda, here: false, attitude: neutral}
    - name: remember
      arguments:
        facts:
        - {text: 'Dob''s saying in full is ''What the river lends, she lends''; he wants to give Ilse her penny back before
            dawn.', kind: npc, replaces: m205}
- turn: {input: '"I will. You too, Oswin, bring your pages." I lock the toll-house, walk into the Slack Rope ahead of
      Dob, and while he settles his fare I ask Ilse how she''d like her line on the stone to read, and what she wants
      done about the Reeve.'}
  replies:
  - text: 'The inn smells of flooded cellar and hot wool. Ilse is at your old table, the level one, in dry stockings,
      selling Hessa buttons. She hears Dob out, bites the penny, and pushes it back. "I''m across, aren''t I? Bit slow.
      I''ll not be recommending you." Dob puts his head down on his arms, and she pats it while she thinks.


      "Name and trade. It''s a good position, people will see it. And then put, *She fetched somebody.* Because I did,
      in the end. Is it by the letter?" Renske, who has hold of her sister''s sleeve and has evidently had it for hours,
      says that it will be paid for.


      Tarrow has stopped on the threshold. Ilse looks at him for a good while, and the frost creeps back over a button
      or two. "I don''t forgive you, mister. I''ve not the stock in. Go to your judge, and if he leaves you any years,
      come back and sell that mill and buy these people a boat. And you''ll keep a house with no bolt on it, and get up
      for whoever knocks." She sniffs. "Oh, come in, you''re letting the warm out." Then, to you, lower: "They tell me
      you do the words. Does it hurt, letting go? Only I''ve got so used to holding on."'
    calls:
    - name: pass_time
      arguments: {minutes: 30, reason: Settling accounts at the inn}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: slack-rope
            name: The Slack Rope
            summary: A low-beamed inn above the ferry landing, with a peat hearth, one level table and a boot on the mantel.
            people: [hessa, ilse, renske, dob, tarrow]
    - name: set_npc
      arguments: {npc_id: renske, here: true}
    - name: remember
      arguments:
        facts:
        - {text: 'Ilse wants the stone to read: Ilse Varrow, Notions and Fastenings. She fetched somebody.', kind: promise}
        - {text: 'Ilse told Tarrow to face the judge, sell the mill to buy a ferry, and keep a house with no bolt.', kind: promise}
        - {text: 'Ilse refused her fare back, so Dob keeps the penny; his saying is ''What the river lends, she lends''.',
          kind: npc, replaces: m431}
- turn: {input: '"Wick didn''t think so. It looked like putting down a pack." I sit up with them through the night, resting
      by the fire, and at first light I burn incense and say the words for Ilse, loud enough through the open door for
      the other six.'}
  replies:
  - calls:
    - name: rest
      arguments:
        length: short
        hit_dice: {brannoc-emberhand: 1}
    - name: pass_time
      arguments: {until_hour: 7, reason: Sitting up with Ilse}
  - text: '"Oh, *that*," says Ilse. "That''s the best bit of the day." The sisters spend the night disagreeing about a
      goat they once had. Somewhere in it Renske says, "What I said about strangers," and Ilse says, "Well, it was true,"
      and that is that mended.


      When the window greys, your incense goes out at the door and up the street, and all along it other doors are standing
      open. You can hear the words being passed from house to house, half a line behind you. Ilse twists the top button
      off her coat and presses it into your hand, "for the trade." Then she rolls her shoulders, one and then the other,
      as if slipping two straps. "Oh," she says, "that''s better," and Renske is holding a fold of morning. She sits a
      moment. Then she leans over and blows out the lamp.


      The button is plain horn, and warm. Hessa blows her nose and starts banging pans. Down on the green the blank stone
      is catching the sun, ruled in your own chalk for eleven lines, and Garrick is waiting beside it with his cap off.
      "It''ll not fit," he calls. "I''ve been counting."'
    calls:
    - name: outfit
      arguments:
        drop: {block-of-incense: 1}
    - name: grant
      arguments:
        xp: 300
        story_items:
        - {name: Ilse's top button, description: 'Plain horn, and always a little warm.'}
        reason: Laying Ilse Varrow to rest
    - name: set_npc
      arguments: {npc_id: ilse, here: false, summary: 'The button pedlar who fetched somebody, laid to rest at dawn on
          day 4.'}
    - name: change_world
      arguments:
        events:
        - event_type: npc.upserted
          event_payload: {npc_id: ilse, status: dead}
        - event_type: quest.upserted
          event_payload: {quest_id: the-drowned, name: The Drowned Come Home, summary: 'All twelve were let in and are
              at rest, and the Ansel runs to the sea.', status: done}
        - event_type: quest.upserted
          event_payload: {quest_id: stone, name: Twelve Names, summary: Cut the memorial stone., status: open}
    - name: remember
      arguments:
        facts:
        - {text: 'Ilse and the last six went to their rest at dawn on day 4, and Renske blew out her lamp.', kind: fact,
          replaces: m180}
    - name: update_notes
      arguments:
        notes: {beats: 'Left: twelve names; barge on day 5 at eight; Renske takes the body home from the chapel; end.',
          toll_house: null, people: 'Hessa: blunt orders. Tarrow: plain now, bound for the assize. Dob: river sayings,
            sober. Renske: dry, exact. Garrick: slow, literal.'}
- post: characters/brannoc-emberhand/level-up/apply
  body:
    picks: {}
    suggest: true
    expected_version: 22
- turn: {input: 'I go up to the mill with Tarrow alone to fetch my fee and whatever he''s got put by for the bereaved,
      and take what''s in his strongbox. On the way I read his six pages closely: has he told the truth about Dob and
      Garrick, or shared out the blame?'}
  replies:
  - text: 'You read as you climb. It is all *I*. Garrick Rudd drew the gates *on my order, not being told the ferry was
      out.* Dob Ferrin mixed the mortar *under a threat of hanging, which I knew to be false.* There is one untruth in
      it, on the fifth page: he has written that the pedlar knocked at no door but his. Hessa and Nan Penn are not there
      at all. "They have to go on living here," he says, watching his feet.


      The mill is cold, and the back step has been scrubbed until the stone is dished. He counts your ten gold out first,
      late or not. Under it in the strongbox lie twelve paper packets of ten gold each, soft with handling, made up last
      winter and never delivered. Eleven bear names. The twelfth has only a small circle drawn on it, with four dots inside.


      He puts them all into your arms, then lays the pages on the lid and uncaps the ink. "It wants a witness to swear
      it is the whole truth. A priest would be believed." He holds out the pen. "I can do page five again, if you tell
      me to."'
    calls:
    - name: pass_time
      arguments: {minutes: 40, reason: Walking to the mill and reading the confession}
    - name: set_npc
      arguments: {npc_id: dob, here: false}
    - name: set_npc
      arguments: {npc_id: renske, here: false}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: mill
            name: Tarrow's Mill
            summary: A cold mill house with a strongbox and a much-scrubbed back step.
            people: [tarrow]
    - name: grant
      arguments: {copper: 13000, reason: 'The balance of the fee, and twelve packets of 10 gp for the bereaved'}
    - name: remember
      arguments:
        facts:
        - {text: 'Tarrow has paid Brannoc''s fee in full, and Brannoc carries 120 gp more in twelve packets meant for
            the bereaved.', kind: promise, replaces: m40}
        - {text: 'Tarrow''s confession clears Dob and Garrick, but falsely says Ilse knocked only at his door, sparing
            Hessa and Nan Penn.', kind: clue}
- turn: {input: 'That little drawn button undoes me: he knew all winter, and let Dob drink and Garrick sit against his
      door, and he''s still deciding what the town may know. "Put your fists up, Oswin, you don''t get to be meek at me."
      I set down the gold, swing a half-empty flour sack at his head and wade in bare-knuckled, in earnest, though not
      to kill.'}
  replies:
  - calls:
    - name: start_fight
      arguments:
        foes:
        - {npc_id: tarrow}
        feet_apart: 5
        terrain: hall
        light: bright
    - name: npc_moves
      arguments:
        moves:
        - {actor_id: tarrow, action_type: wait}
    - name: hero_move
      arguments:
        move:
          do: attack
          attack: unarmed-strike
          targets: [tarrow]
          knock_out: true
  - calls:
    - name: npc_moves
      arguments:
        moves:
        - actor_id: tarrow
          action_type: attack
          attack: club
          target_ids: [brannoc-emberhand]
          movement: {toward: brannoc-emberhand}
  - {text: 'The sack bursts, the room goes white, and your fist finds him in the middle of it. He goes back over the strongbox.
      For a moment there is only coughing.


      Then something comes out of the cloud with a howl, and it is Oswin Tarrow with a flour scoop. It catches you square
      over the eyebrow and rings like the weir bell. "Forty households ate off that mill!" he shouts. "The water was at
      the *sill*, and I had a quarter of an hour, and nobody else would decide, nobody *ever* decides, they come and stand
      in my yard! And I went to Dob''s door with that money nine times! Nine! And I couldn''t *knock!*"


      He hears the word. He stands swaying, white as any of the drowned, with two tracks running down through the flour
      and the scoop still raised. One more blow would put him on the floor. The pages are settling round you both, and
      the fifth has landed by your boot. "Well, go on," he says. "It''s the first thing anyone''s done that I agree with."'}
- turn: {input: 'I lower my fist. "Truce. That''s the first true noise you''ve made, and I''m sorry for the blow." I cast
      cure wounds on him, then offer terms: Hessa and Nan choose for themselves about page five, and he carries those
      packets to every door today and knocks.'}
  replies:
  - calls:
    - name: end_fight
      arguments: {outcome: truce}
    - name: hero_move
      arguments:
        move:
          do: cast
          spell: cure-wounds
          slot: 1
          targets: [tarrow]
  - text: 'The swelling goes down under your thumb, and the torn nails close too, which he looks rather sorry about. "Ask
      them," he repeats. "Yes. That is a procedure I had not considered." He lays the scoop down. "I regret your eyebrow."


      He gathers the twelve packets into the front of his coat and does not brush off the flour. From the mill door you
      watch him go down to the nearest cottage, which is the Coyles'', and stand there so long that a hen walks over his
      foot. Then you hear it, three knocks, not very good ones. The door opens. Edda looks at him, takes the packet, and
      shuts it again; and he nods, and goes on to the next.


      Hessa is coming up the lane with the salt crock under her arm. She takes in your face, the flour, and the page in
      the doorway, which she picks up and reads at arm''s length. "*No door but mine.* The cheek of him. That''s my door,
      and I''ll have it back; Nan''ll say the same." She thrusts the crock at you. "For the judge. Now, Garrick''s rubbed
      out your chalk and he''s crying about sums. Where''s she going to go on that stone?"'
    calls:
    - name: grant
      arguments: {copper: -12000, reason: Tarrow carries the packets to the bereaved}
    - name: grant
      arguments:
        story_items:
        - {name: Sluice ledger, description: 'Tarrow''s record of the night of the sinking, somewhat salted.'}
        reason: Hessa returns it for the judge
    - name: pass_time
      arguments: {minutes: 20, reason: Tarrow begins his round}
    - name: set_npc
      arguments: {npc_id: tarrow, here: false, attitude: friendly, summary: 'The former reeve, carrying his packets door
          to door before he goes to the assize.'}
    - name: set_npc
      arguments: {npc_id: hessa, here: true}
    - name: remember
      arguments:
        facts:
        - {text: 'Brannoc''s fee is paid, and Tarrow is delivering the twelve packets himself.', kind: fact, replaces: m495}
        - {text: Hessa insists that page five of the confession name her door too., kind: fact, replaces: m497}
        - {text: Hessa kept her promise and has returned the sluice ledger to Brannoc for the judge., kind: fact, replaces: m120}
- turn: {input: '"Along the bottom, holding the others up." I go to the green, cast guidance on my hands, and spend the
      whole day cutting all twelve names, with her line just as she asked for it and a carved rope running from her up
      through the rest.'}
  replies:
  - calls:
    - name: hero_move
      arguments:
        move:
          do: cast
          spell: guidance
          targets: [brannoc-emberhand]
    - name: ability_check
      arguments: {tool: masons-tools, ability: dex, dc: 12, reason: Cutting twelve names and a rope before dark}
  - text: 'It is good stone, and it takes the chisel sweetly. Garrick blows the dust from each letter as you finish it,
      and all day, under the ring of the mallet, you can hear Tarrow working his way round the town, three knocks at a
      time. People come when their own name is being cut, and then do not go away. The rope takes one turn about each
      of the eleven, and two about Wick.


      The sun is on the water when you close the last *y* of *somebody*. Renske goes over the line with her thumb, as
      she would a selvedge. "It is correct," she says, and has to say it again. The children have already found that they
      can put their hands on the rope.


      Tarrow comes last, with an empty coat and a new page five, signed by Hessa and crossed by Nan. The space for the
      witness is still blank. Behind him Dob is walking up from the landing, very slowly, carrying something in his cap.
      "Came down on the current," he murmurs to you. "Fetched up against the slip, neat as a ferry." It is a child''s
      boot. Hessa is ten feet away with her back to you, telling someone not to lean on the stone. "I can''t, priest.
      Will you?"'
    calls:
    - name: pass_time
      arguments: {until_hour: 18, reason: Cutting the stone}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: green
            name: The Green
            summary: Low Wend's green, where a stone bears twelve names joined by a carved rope.
            people: [hessa, garrick, tarrow, dob, renske]
        - event_type: quest.upserted
          event_payload: {quest_id: stone, name: Twelve Names, summary: 'The stone is cut, with Ilse at the foot holding
              the rest.', status: done}
    - name: set_npc
      arguments: {npc_id: dob, here: true}
    - name: set_npc
      arguments: {npc_id: renske, here: true}
    - name: grant
      arguments: {xp: 100, reason: Twelve names}
    - name: remember
      arguments:
        facts:
        - {text: 'Brannoc cut all twelve names on day 4, with Ilse''s line at the foot: She fetched somebody.', kind: fact,
          replaces: m446}
    - name: update_notes
      arguments:
        notes: {clues: All found; stone cut., beats: 'Left: Dob has Wick''s other boot for Hessa; confession wants a witness;
            barge day 5 at eight; Renske takes the body home; the reeve''s chain. Then end.'}
- turn: {input: 'I sign as Tarrow''s witness. Then I tip the water out of the boot, wait until the crowd thins, and give
      it to Hessa quietly: "He found it."'}
  replies:
  - text: 'Tarrow blots your name as carefully as if it might come off. The green empties by twos and threes, and the
      smell of suppers comes up, until there is only Hessa, picking stone chips out of the grass because somebody has
      to.


      She takes it in both hands. She turns it over and looks at the heel, worn down on the outside the way she was always
      telling him. The lace is tied in a double bow, wet and tight and new. "He never could do those," she says. "Somebody''s
      helped him." And then Hessa Marl sits down against the foot of the stone, on Ilse''s line, and cries, loudly and
      thoroughly, like a woman turning out a room. It takes until the first stars.


      "Right," she says, and wipes her face on her apron. "They''ll go by the door. Not the mantel. By the door, where
      boots go." She lets you pull her up. Something clinks in her apron pocket, and she hauls out the reeve''s chain,
      scowling. "He left this in my bread bin, and now they''re all looking at me. There''s mutton, and your bed''s aired.
      You''ll tell me over it whether I''m to put the fool thing on, and whether you''re off on that barge in the morning."'
    calls:
    - name: pass_time
      arguments: {hours: 1, reason: Staying with Hessa}
    - name: set_npc
      arguments: {npc_id: tarrow, here: false, summary: 'The former reeve, his packets delivered and his confession witnessed,
          waiting for the barge.'}
    - name: set_npc
      arguments: {npc_id: garrick, here: false}
    - name: set_npc
      arguments: {npc_id: dob, here: false}
    - name: set_npc
      arguments: {npc_id: renske, here: false}
    - name: remember
      arguments:
        facts:
        - {text: 'Brannoc witnessed Tarrow''s corrected confession, which names all three doors.', kind: fact, replaces: m540}
        - {text: 'The river returned Wick''s other boot, and Brannoc gave it to Hessa, whom the town wants for reeve.',
          kind: fact}
    - name: update_notes
      arguments:
        notes: {beats: 'Left: Hessa and the chain; barge day 5 at eight; Renske takes the body home. Then end.'}
- turn: {input: 'At supper I tell Hessa, "I did two bits of stonework in this town, and only got paid for the big one.
      Is the first still holding, or shall I take it with me when I go?"'}
  replies:
  - text: 'Hessa looks at you blankly, ladle in the air. Then she looks down at the short leg of the table, where a corner
      of green slate shows, with a tidemark on it from the night the water came in. She sets your bowl down hard, on purpose.
      The gravy lies dead level.


      "You''ll leave that where it is. Eleven years that table rocked, and I''d got used to it, and now I''ve got used
      to this." She saws at the loaf. "Wick showed it to everybody. She did her last bit of trade on it. Touch it and
      I''ll have the law on you, and I may very well be the law." The chain is hanging on the ladle hook, which is nearer
      her neck than it was.


      By the door stand two small boots, one dry and one drying. She digs in her apron and slaps a single coin beside
      your bowl. "For the job. One gold, and it''s the one I put on for the bread, so don''t think you''ve won. That''s
      a retainer, mind. Work like that wants looking at, once a year, about autumn." She does not quite look at you. "Well?
      Does it or doesn''t it?"'
    calls:
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: slack-rope
            name: The Slack Rope
            summary: A low-beamed inn above the ferry landing, with a peat hearth, one level table and a pair of small
              boots by the door.
            people: [hessa]
    - name: pass_time
      arguments: {minutes: 40, reason: Supper}
    - name: grant
      arguments: {copper: 100, reason: Hessa pays for levelling the table}
    - name: set_npc
      arguments: {npc_id: wick, summary: 'Hessa''s drowned son, at rest. Both his boots stand by her door.'}
    - name: remember
      arguments:
        facts:
        - {text: 'Hessa paid Brannoc one gold for the green slate under her table, and wants him back each autumn to look
            at it.', kind: note, replaces: m28}
        - {text: 'Wick, Tam, Marget and Aldous went to their rest at dawn on day 2; both Wick''s boots now stand by Hessa''s
            door.', kind: fact, replaces: m136}
- turn: {input: '"It does. Every autumn; and put the chain on, Reeve Marl." I sleep the night in the aired bed, and at
      eight I''m on the landing to meet the barge, give Hessa back the toll-house key and say goodbye to Dob and Renske.'}
  replies:
  - calls:
    - name: pass_time
      arguments: {hours: 2, reason: The rest of the evening}
    - name: rest
      arguments: {length: long}
    - name: pass_time
      arguments: {until_hour: 8, reason: Down to the landing}
  - text: 'Nine o''clock came and went last night, and nobody knocked. Now the landing smells of wet rope and baking.
      Reeve Marl wears the chain under her apron, where it won''t get in things, and drops your key in after it. "Autumn,"
      she says, and shoves a loaf at Tarrow without looking at him.


      Renske has the mule between the shafts of a cart, and on it a long box that Bram sat up to make, tight as a cask.
      "Her side is turned down," she says. "By the lake; I have chosen the place." She has brought a needle, and sews
      the horn button to your collar where you stand, and bites the thread. Dob is walking her home, and then there''s
      a boat to see about. He pumps your hand. "What the river lends," he says, and leaves room; and then, "Thank you."


      The lime barge nudges in, white to the gunwales. "I was told rubble," says the woman at the sweep. "That is substantially
      correct," says Tarrow, and steps aboard with his pages. Mistress Crake eyes the ledger under your arm and holds
      the barge against the current with one boot. "Room for another, as far as the assize. Coming, Father, or is that
      going by itself?"'
    calls:
    - name: outfit
      arguments:
        drop: {toll-house-key: 1}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: landing
            name: The Ferry Landing
            summary: Slick planks on the Ansel, with the toll-house at one end and Dob's hut at the other.
            people: [hessa, tarrow, dob, renske]
    - name: set_npc
      arguments: {npc_id: dob, here: true, with_party: false}
    - name: set_npc
      arguments: {npc_id: renske, here: true, with_party: false, summary: 'Ilse''s sister, taking her home to Highmere.'}
    - name: set_npc
      arguments: {npc_id: hessa, summary: Keeper of the Slack Rope and the new reeve of Low Wend.}
    - name: set_npc
      arguments: {npc_id: crake, name: Mistress Crake, summary: Owner of the lime barge from Nether Ansel., manner: Laconic;
          prices everything.}
    - name: remember
      arguments:
        facts:
        - {text: Brannoc promised Reeve Hessa Marl to come back every autumn and look at the slate under her table., kind: promise,
          replaces: m604}
- turn: {input: 'I board with Tarrow and the ledger, and as the Ansel carries us downhill I sew Ilse''s button onto my
      coat and tell the river thank you for the loan. I watch Low Wend until the bend takes it, and that''s the end of
      my story.'}
  replies:
  - text: 'Renske''s stitches would hold a barge, but you put a few of your own in beside them. The river makes no answer
      to your thanks, unless it is the one strand of weed that rises by the sweep, keeps pace a little way like a dog
      seeing a visitor to the gate, and turns back.


      Low Wend goes from you a piece at a time. First the cart on the drove road, with a tall figure and a stooped one.
      Then the green, where Garrick is showing a child where to put her hands on the rope. Then the landing, and a woman
      in an apron who is certainly not waving, only shaking out a cloth, for a very long time. Last is the Slack Rope,
      with its door standing open, and just inside it, if you know where to look, a pair of boots.


      The bend takes it. Tarrow breaks the loaf and, after some consideration, asks whether you would like half. The button
      is warm against your throat, and the Ansel, with nobody left to fetch, goes down to the sea.


      *The End.*'
    calls:
    - name: pass_time
      arguments: {minutes: 20, reason: Downriver}
    - name: change_world
      arguments:
        events:
        - event_type: scene.updated
          event_payload:
            scene_id: barge
            name: The Lime Barge
            summary: Mistress Crake's white-dusted barge on the Ansel.
            people: [tarrow, crake]
    - name: remember
      arguments:
        facts:
        - {text: 'On day 5 Brannoc left Low Wend on Crake''s barge with Tarrow and the ledger, bound for the assize, wearing
            Ilse''s button.', kind: fact, replaces: m345}
    - name: update_notes
      arguments:
        notes: {beats: The story is ended.}
