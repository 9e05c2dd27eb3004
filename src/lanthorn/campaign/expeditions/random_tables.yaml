# What expeditions are made of. In a line, {patron}, {stray}, {site}, {prize} and {master} are filled in.
# A site's `masters` and `minions` should between them cover every level. Its `minutes` are the walk from the inn.
# A lair or a room is a name, a summary, and the terrain whose ground is most like it.

sites:
  - name: The Drowned Abbey
    approach: The abbey stands in a lake that was not there when it was built. A line of gravestones serves as stepping stones.
    minutes: 90
    masters: [skeleton, zombie, ghoul, ghast, mummy, wight, vampire-spawn, spirit-naga, vampire-vampire]
    minions: [giant-rat, skeleton, zombie, ghoul, ghast, wight]
    lair: [The Choir, "Water stands between the stalls, and every one of the misericords has been carved with the same face.", hall]
    rooms:
      - [The Gatehouse, "The porter's hatch is open, and a bowl has been left on the sill, quite recently.", ruins]
      - [The Cloister, "Four walks round a square of black water. Something has worn a path here, always turning left.", hall]
      - [The Scriptorium, "Twenty desks, and on each a book swollen to the size of a loaf.", tavern]
      - [The Refectory, "The tables are afloat, still in their rows, and knock together gently like people agreeing.", tavern]
      - [The Bell Loft, "The bells have been taken down and turned over, and are full of rain.", storeroom]
      - [The Infirmary, "Rows of stone beds. The blankets have been folded by someone with a great deal of time.", crypt]
  - name: The Old Blue Mine
    approach: The spoil heaps are blue, and so is the stream, and so are the feet of the sheep. The adit is behind a nailed-up door.
    minutes: 120
    masters: [kobold, goblin, bugbear, grick, ogre, minotaur, ettin, troll, xorn, stone-giant, behir, purple-worm]
    minions: [kobold, goblin, grimlock, duergar, grick, ogre, earth-elemental]
    lair: [The Last Face, "The seam ends here in a wall of blue so deep that it looks like a hole. The picks lie where they were dropped.", cave]
    rooms:
      - [The Lamp Room, "Two hundred hooks, each with a brass tally. Eleven are still out.", storeroom]
      - [The Winding Shaft, "A cage hangs over a drop, turning slowly one way and then the other.", cave]
      - [The Pony Stalls, "Each stall has a name over it, and a rounded place where a neck used to rub.", crypt]
      - [The Low Gallery, "The props have bowed like old men's legs, and tick.", cave]
      - [The Sump, "A still pool with a ladder going down into it, and wet footprints coming up.", cave]
      - [The Miners' Chapel, "A niche with a clay saint in it, wearing a very small helmet.", cave]
  - name: The Tollkeeper's Folly
    approach: A tollkeeper built it with forty years of short change. It has nine turrets, and from the road no two seem to belong together.
    minutes: 45
    masters: [bandit, thug, spy, bandit-captain, veteran, gladiator, mage, oni, assassin, archmage]
    minions: [mastiff, bandit, scout, thug, berserker, veteran, gladiator]
    lair: [The Counting Tower, "A round room with a window for every road in the county, and a chair on a swivel.", hall]
    rooms:
      - [The Turnstile Hall, "Seven turnstiles in a row, each with its own scale of charges.", hall]
      - [The Portrait Gallery, "Ancestors, bought as a job lot. Somebody has been using them for knife practice.", hall]
      - [The Orangery, "The glass has gone and the trees have got out.", forest]
      - [The Kitchens, "The fire is warm. Whoever lives here now cannot cook, and there are a lot of them.", tavern]
      - [The Wrong Stair, "A fine marble staircase, which goes up two floors and comes down again.", hall]
      - [The Lost Property Room, "Everything that was ever left in pledge for a toll, with its ticket on.", storeroom]
  - name: The Walking Orchard
    approach: It was planted in rows, and is not in rows now. The farmer's boundary stone is a mile behind you, with roots round it.
    minutes: 60
    masters: [giant-wolf-spider, worg, giant-spider, ettercap, awakened-tree, owlbear, green-hag, shambling-mound, young-green-dragon, treant, adult-green-dragon]
    minions: [stirge, giant-weasel, wolf, giant-wasp, dire-wolf, ettercap, owlbear]
    lair: [The Mother Tree, "The first tree, from which all the rest were grafted. Nothing else grows within forty feet.", open]
    rooms:
      - [The Stile, "A stile with no fence on either side. The grass is worn only where people have climbed over it anyway.", open]
      - [The Cider House, "The press is still dripping, eleven years after anybody turned it.", storeroom]
      - [The Hives, "A dozen straw skeps, each with a black ribbon. Somebody has told the bees something.", open]
      - [The Windfall Slope, "Apples lie ankle deep, all perfect, and not one wasp.", forest]
      - [The Grafting Shed, "Knives, wax and twine, and on the bench a branch spliced to something that is not a branch.", storeroom]
      - [The Scarecrows' Corner, "They have been put away for the winter, sitting down, in a circle.", forest]
  - name: The Stargazer's Kiln
    approach: A brick cone as tall as a church, alone on a moor. She built it to make one perfect lens, and the snow has never lain on it since.
    minutes: 180
    masters: [steam-mephit, magma-mephit, animated-armor, azer, hell-hound, salamander, flesh-golem, young-red-dragon, efreeti, adult-red-dragon]
    minions: [giant-fire-beetle, flying-sword, magmin, azer, hell-hound, salamander]
    lair: [The Firing Chamber, "The walls have run like toffee. High up, a ring of sky is the wrong colour for the time of day.", cave]
    rooms:
      - [The Sand Store, "Bins of sand from forty beaches, each labelled with what was wrong with it.", storeroom]
      - [The Grinding Floor, "A wheel as wide as a pond, still creeping round.", hall]
      - [The Hall of Failures, "Cracked lenses on stands. Through each of them the door is in a different place.", hall]
      - [The Bellows Walk, "Leather lungs the size of haystacks, which sigh as you go by.", storeroom]
      - [The Chart Room, "The stars are pricked into the ceiling. One has been crossed out.", hall]
      - [The Cooling Vault, "A slate says Do Not Open Until, and gives a date ninety years off.", crypt]

errands:
  - prize: the parish seal
    ask: '"Without it nobody here can be married, buried or taxed," says {patron}, "and it is beginning to be felt in two of those."'
    found: The seal is being used to crack nuts. It is none the worse.
    thanks: "{patron} tries it on a letter, a loaf and the back of one hand, and breathes out."
  - prize: a chest of fever bark
    ask: '"The carrier ran, and I do not blame him," says {patron}. "But there are nine down with it now, and the tenth is looking thoughtful."'
    found: The chest has been opened, tasted and shut again with some violence. It is nearly all there.
    thanks: "{patron} has the kettle on before you are through the door. By morning somebody is well enough to complain of the taste."
  - prize: the ferry bell
    ask: '"People stand on the far bank in the fog and shout," says {patron}. "Last week one of them was not a person. We should like the bell back."'
    found: The bell is upside down, with something's dinner in it.
    thanks: "{patron} hangs it up and rings it once. Across the water, something that had been waiting goes away."
  - prize: a box of letters
    ask: '"They are of no value," says {patron}, too quickly. "You need not read them. They are mostly about the weather."'
    found: The box is tied with a ribbon that has been undone and retied a great many times. It is not about the weather.
    thanks: "{patron} counts them twice, looks at you, and decides not to ask."
  - prize: the seed corn
    ask: '"It is that or eat the thatch," says {patron}. "We sow at the new moon, or we do not sow."'
    found: The sacks have been made into a sort of throne. Only one has burst.
    thanks: "{patron} pushes an arm into the first sack up to the elbow, and stands like that for some time."
  - prize: a surveyor's field book
    ask: '"It says where the boundary is," says {patron}. "Until we have it, two villages are sharpening things."'
    found: The book is under a leg of the furniture, keeping it level.
    thanks: "{patron} finds the page. The boundary is where neither village thought, and both are furious together, which is a start."

hazards:
  - {label: Edge along the broken floor, skill: acrobatics, solved_by: [feather-fall, levitate, fly, misty-step, rope-hempen-50-feet], seen: "Beyond it, most of the floor has gone.", won: You cross on a ledge the width of a book., lost: "You get across, by way of the bottom."}
  - {label: Force the swollen door, skill: athletics, solved_by: [crowbar, knock, shatter], seen: The way on is a door that has grown into its frame., won: It gives all at once., lost: "It gives in the end, and so does your shoulder."}
  - {label: Find the tripwire, skill: perception, solved_by: [find-traps, mage-hand, pole-10-foot], seen: "The way on is suspiciously clean, and there is a dent in the wall at head height.", won: It is a harp string. You step over it., lost: You find it with your shin.}
  - {label: Work out the counterweights, skill: investigation, solved_by: [thieves-tools, mage-hand], seen: "A grating bars the way on, hung from five chains and five buckets.", won: Two buckets are only there to be wrong. The grating rises., lost: You are under the fourth bucket when you understand.}
  - {label: Pick a way through the bad air, skill: survival, solved_by: [gust-of-wind, candle, protection-from-poison], seen: "The way on dips, and in the dip lie a number of dead moths.", won: You keep your head high and your breath in., lost: You do the last ten yards on your knees.}
  - {label: Read the ward on the threshold, skill: arcana, solved_by: [detect-magic, dispel-magic, comprehend-languages], seen: "A line of writing crosses the way on, and the dust stops at it.", won: It only objects to people who step on the verbs., lost: You learn what it says by having it said to you.}

habits:
  - truth: "{master} sleeps like the dead for an hour after feeding, and feeding time is regular."
    clues: ["Scraps are thrown out here at the same hour every day.", "A rota is scratched on the wall, with one hour marked Quiet.", "{stray} says that the snoring can be heard two rooms off."]
  - truth: "{master} is blind on the left side, and keeps that side to the wall."
    clues: ["Every doorpost here is scraped on the same side.", "Whatever is put down on the left of the path is never picked up.", "{stray} once stood a yard from it, on its left, and lived."]
  - truth: "There is a back way to {master}, which it believes that nobody knows."
    clues: ["There is a draught here that comes from no door.", "Tracks lead up to a blank wall, and do not come back.", "{stray} has seen it go in at one end and come out at the other."]

strangers:
  - {name: Bram Yaxley, pronoun: he, summary: "A carrier, with a cold and a grievance.", manner: He begins every sentence in the middle.}
  - {name: Odile Sprake, pronoun: she, summary: "A midwife, who has seen worse than you.", manner: "Calm, quick and bossy."}
  - {name: Tobit Larke, pronoun: he, summary: "A molecatcher, in a waistcoat of his own catching.", manner: He whispers.}
  - {name: Jennet Crowfoot, pronoun: she, summary: "A bailiff, who apologises to furniture as she takes it.", manner: Weary and correct.}
  - {name: Sim Ketteridge, pronoun: they, summary: "A pedlar, hung all over with spoons.", manner: They sell things even when frightened.}
  - {name: Avice Dunnock, pronoun: she, summary: "A schoolmistress, with chalk in her eyebrows.", manner: She waits until you have quite finished.}
  - {name: Hob Mallender, pronoun: he, summary: "A bell-founder, deaf and tactful.", manner: He answers the question that he hoped for.}
  - {name: Ysolde Tench, pronoun: she, summary: "A ferrywoman, with one enormous arm.", manner: She uses ten words a day.}
  - {name: Corin Awdry, pronoun: he, summary: "A curate, much too tall for it.", manner: Everything is his fault.}
  - {name: Wren Gathercole, pronoun: they, summary: "A beekeeper, who never hurries.", manner: "Low, level and soothing."}

inns:
  - [The Weighbridge, "A hut beside a great iron plate, where carters stop to be disagreed with."]
  - [The Ferry Steps, "Green stairs going down into a river, and a bench for those who have missed it."]
  - [The Hiring Fair, "A field of people holding the tools of their trades, and one holding a goose."]
  - [The Toll Bar, "A pole across the road, and a kettle that has not been off the boil in living memory."]
  - [The Wash House, "Six coppers and all the news, arriving some hours before it happens."]

masters: [the Lodger, Old Patience, the Incumbent, the Landlord, Mother Quiet, the Late Arrival, Nobody Much]

# By the lowest level at which each is found.
potions: {1: potion-of-healing, 5: potion-of-healing-greater, 11: potion-of-healing-superior, 17: potion-of-healing-supreme}
wonders:
  1: [potion-of-climbing, potion-of-growth, goggles-of-night, potion-of-resistance-fire]
  4: [cloak-of-protection, "weapon-1:dagger", "weapon-1:longsword", stone-of-good-luck-luckstone, wand-of-the-war-mage-1, brooch-of-shielding]
  9: [ring-of-protection, amulet-of-health, bracers-of-defense, "weapon-2:shortsword", wand-of-the-war-mage-2, potion-of-heroism]
  15: [mantle-of-spell-resistance, belt-of-giant-strength-frost, "weapon-3:longsword", wand-of-the-war-mage-3, potion-of-speed]
