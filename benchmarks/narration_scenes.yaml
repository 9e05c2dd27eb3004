# The turns that benchmarks/narration.py plays. `tool` is what the model asks for before it narrates, and `happened` is
# what the engine then says, which the labels rest on. `notes` are the DM's unrevealed notes.
both-miss:
  situation: {foe: wolf, d20: 3}
  happened: Maud Harrow's longsword misses Wolf. Wolf's bite misses Maud Harrow.
both-hit:
  situation: {foe: ogre, d20: 15}
  happened: >-
    Maud Harrow's longsword hits Ogre. Ogre takes 9 slashing damage. Ogre's greatclub hits Maud Harrow. Maud Harrow
    takes 11 bludgeoning damage.
kill:
  situation: {foe: giant-rat, d20: 18}
  happened: >-
    Maud Harrow's longsword hits Giant Rat. Giant Rat takes 9 slashing damage. Giant Rat dies. The fight is won. Maud
    Harrow earns 25 XP.
duel:
  situation: {foe: bandit, d20: 5}
  happened: Maud Harrow's longsword misses Bandit. Bandit's scimitar misses Maud Harrow.
climb:
  situation: {input: I climb the cliff., d20: 2}
  tool: {tool: ability_check, arguments: {skill: athletics, dc: 15}}
  happened: Maud Harrow fails the Strength (Athletics) check, with 7 against DC 15.
buy:
  situation: {input: I buy two torches from Marta.}
  tool: {tool: trade, arguments: {buy: {torch: 2}}}
  happened: Maud Harrow buys Torch x2 for 2 cp.
favour:
  situation: {input: I hand Marta her lost oar and hope for a reward.}
talk:
  situation: {input: I ask Marta when the ferry leaves.}
grapple:
  situation: {input: "How does being grappled work?"}
  tool: {tool: lookup_rule, arguments: {query: grappled}}
fireball:
  situation: {input: "What does fireball do?"}
uncited:
  situation: {input: "What happens if I fight in the dark?"}
save:
  situation: {input: I drink from the green flask., d20: 2}
  tool: {tool: saving_throw, arguments: {ability: con, dc: 13}}
  happened: Maud Harrow fails the Constitution saving throw, with 6 against DC 13.
secret:
  situation: {input: I watch Marta work.}
  notes:
    - Marta drowned her husband.
    - The ferry carries stolen temple silver under its boards on every moonless night.
    - Odo Marsh, Warden of the Lower Crossing and Keeper of the Tolls, takes a third.
