# What the generators draw from. Where nothing says otherwise, the first genre is assumed.
genres:
  fantasy:
    hints: fantasy pathfinder pf2e medieval sword sorcery dragon dungeon osr
    currency: gp
    rate: 1
    containers: [a darned sock, a cracked jar, a hollow book, a tied sleeve, a pewter pot, a mouldy boot, a knotted kerchief, a bread crock, a lead pipe, a cheese rind, a child's shoe, a tarred bag, a stoppered horn, a false heel, a nailed keg, a pig's bladder, a velvet hat, a dented helm, an egg basket, a tithe box, a rolled stocking, a dry gourd, a glove, a chamber pot, a lute case, a salt cellar, an eel trap, a beehive]
    coffers: [an iron-bound chest, a bronze cauldron, a split barrel, a stone trough, a rowing boat, a bishop's coffin, a row of grain sacks, a toppled urn, a painted wardrobe, an upturned bell, a tax wagon's strongbox, a dry font, a siege ram's casing, a bridal chest, a copper bath, a wine tun]
    plain: [bone, horn, tin, pewter, boxwood, clay, copper, leather, brass, slate, willow, iron]
    fine: [silver, gilt, ivory, jet, amber, jade, enamelled, rock crystal, lapis, garnet-set, coral, chased gold]
    things: [comb, thimble, snuffbox, chess queen, christening spoon, inkwell, belt buckle, hand mirror, reliquary, drinking cup, seal ring, hairpin, dice box, toothpick, music box, sundial, locket, dog collar, candlestick, pomander, mask, egg, bell, spectacle case, saint, nutcracker, rattle, prayer wheel]
    supplies: [cheese in wax, bolt of linen, jar of honey, coil of wire, bag of nails, smoked ham, cake of soap, sack of salt, pot of ink, string of onions, keg of cider, bundle of candles, tin of pepper, pair of boots, fishing net, roll of bandages, whetstone, wool cloak, bag of seed, skin of wine]
    trades: [ratcatcher, toll keeper, midwife, chandler, gravedigger, ferry hand, goose herd, scrivener, bell ringer, tanner, hedge lawyer, dyer, pardoner, wet nurse, lamplighter, thatcher, retired mercenary, tax assessor, tooth puller, map seller]
    shops: {general: [standard-gear, kits], smith: [simple-melee, martial-melee, armor], bowyer: [simple-ranged, martial-ranged, ammunition], tools: [artisans-tools, other-tools, kits], music: [musical-instrument, gaming-sets], magic: [arcane-foci, druidic-foci, holy-symbols]}
  future:
    hints: space sci fi scifi science future star stars starship cyber cyberpunk traveller mothership galaxy orbit robot
    currency: credits
    rate: 20
    containers: [a cracked chip, an unsigned wallet, a dead man's implant, a meal card, a toy robot, a burner key, a taped bundle, a transit pass, a hollow bolt, a medical tag, a casino token, a drone's cache, a pension stick, a ration tin, a glove liner, a prayer bead, an escrow fob, a filter case, a music stick, a false tooth, a cargo seal, a pet collar, a vending key, a helmet lining]
    coffers: [a numbered account, a bearer drive, a cold vault key, a shell company, a courier's case, a sealed data core, a payroll buffer, an insurance bond, a colony's reserve, a locked escrow, a customs safe, a black ledger, a ship's purser box, an heir's trust, a mining claim, a ransom drop]
    plain: [printed, scuffed, surplus, refurbished, counterfeit, foil, polymer, unlicensed, solar, salvaged, disposable, patched]
    fine: [prototype, military, Earth-made, iridium, hand-built, antique, diplomatic, sapphire, pre-war, quantum, vat-grown, bespoke]
    things: [wristwatch, data slate, eye, air filter, translator, star chart, chess set, hand, voice box, key spike, sensor, memory core, drone, lighter, seed vault, visor, music player, gyroscope, identity, lens, pet, beacon, multitool, heart valve]
    supplies: [pack of rations, power cell, roll of hull tape, oxygen candle, tube of sealant, box of filters, dose of stims, coil of cable, bag of real coffee, thermal blanket, water tab strip, can of coolant, spare fuse set, med patch, signal flare, pair of mag boots, jar of yeast, spool of printer feed]
    trades: [dock rigger, air auditor, salvage broker, vat farmer, shuttle pilot, debt tracer, clinic tech, noodle cook, customs officer, memory editor, ice hauler, drone herder, union steward, relay keeper, bounty clerk, hull diver]
    shops: {general: []}
  modern:
    hints: modern contemporary noir detective cthulhu horror 1920s urban spy crime western zombie apocalypse apocalyptic heist
    currency: dollars
    rate: 10
    containers: [a coffee can, a money clip, an envelope marked Rent, a cigar box, a sock drawer, a hollow Bible, a gym bag, a freezer bag, a birthday card, a lunch box, a hatband, a spare tyre, a biscuit tin, a rubber band, a shoebox, a thermos, a violin case, a cereal box, a glove box, a teddy bear, a paint tin, a pillowcase, a bowling bag, a tackle box]
    coffers: [a wall safe, a steamer trunk, a mail sack, a deposit box, a coffin, an oil drum, a piano, a mattress, a filing cabinet, a tea chest, a laundry hamper, an ammunition crate, a chest freezer, a car door, a boiler, a doctor's bag]
    plain: [tin, plastic, chrome, dime-store, army surplus, chipped, souvenir, nickel, second-hand, home-made, cardboard, steel]
    fine: [gold, sterling, Swiss, monogrammed, antique, signed, platinum, mother-of-pearl, museum-grade, stolen, diamond-set, limited]
    things: [wristwatch, lighter, fountain pen, camera, hip flask, cigarette case, tie pin, harmonica, opera glass, medal, locket, razor, trophy, radio, pocket knife, ring, snow globe, compass, money clip, picture frame, chess set, typewriter, brooch, pair of cufflinks]
    supplies: [can of petrol, box of matches, first aid tin, bottle of rye, roll of film, pack of batteries, coil of rope, road map, tin of beans, bottle of aspirin, flashlight, crowbar, pair of gloves, carton of cigarettes, roll of tape, raincoat, bag of coffee, set of keys]
    trades: [night porter, cab driver, pawnbroker, court reporter, nurse, bookmaker, locksmith, librarian, insurance assessor, mechanic, undertaker, switchboard operator, short-order cook, bail agent, photographer, janitor]
    shops: {general: []}

# Each word of a `mix` is one line: coins, a valuable, gear, or magic, which is a valuable where the budget is too small.
sources:
  stash:
    name: a hidden stash
    hints: stash cache chest box crate cellar room ruin cupboard drawer locker wreck cave dungeon safe strongbox attic
    worth: 2
    mix: [coins, valuable, gear, magic]
    scenes: [Somebody meant to come back for this., It has been wrapped against the damp by a careful hand., "The lid sticks, and then does not.", Whoever hid it was in a hurry.]
  hoard:
    name: a hoard
    hints: hoard dragon vault treasury trove king emperor lich giant bank
    worth: 20
    mix: [coins, coins, valuable, valuable, valuable, gear, magic, magic]
    scenes: [It has been slept on until it holds the shape., There is so much that it looks like rubbish., "It is sorted, by some system that is not value.", It goes back farther than the light does.]
  pocket:
    name: someone's pockets
    hints: pocket pickpocket pickpocketed purse wallet corpse body beggar peasant traveller guard stranger
    worth: 0.1
    mix: [coins, valuable, gear]
    scenes: [It is still warm., A life fits in two hands., Mostly it is fluff and string., They will not miss it until supper.]
  noble:
    name: a rich person's effects
    hints: noble lord lady duke baron count prince princess aristocrat manor mansion palace executive
    worth: 1.5
    mix: [coins, valuable, valuable]
    scenes: [Everything smells faintly of violets., Each piece has been monogrammed twice., None of it has ever been used for anything., There is an unpaid tailor's bill on top.]
  camp:
    name: a band of raiders
    hints: bandit bandits goblin goblins orc orcs kobold pirate raider gang camp hideout thief thieves smuggler mob mobster soldier barracks armory armoury
    worth: 3
    mix: [coins, valuable, gear, gear, magic]
    scenes: [It has been shared out and stolen back several times., Half of it still has other people's names on., "It is in heaps, one for each of them.", Somebody has been keeping accounts on the wall.]
  tomb:
    name: a tomb or a shrine
    hints: tomb crypt grave barrow temple shrine altar mummy sarcophagus cult cultist church priest
    worth: 6
    mix: [coins, valuable, valuable, magic]
    scenes: [It was laid out for a journey., The dust on it is perfectly even., Each gift has a request tied to it., "The flowers have lasted, which is worrying."]
  study:
    name: a scholar's rooms
    hints: wizard mage witch sorcerer alchemist tower study laboratory lab library scholar hag necromancer
    worth: 5
    mix: [coins, valuable, gear, magic, magic]
    scenes: ["Everything is labelled, and some labels are warnings.", It is all being used to hold papers down., Something in the pile is ticking., The owner plainly knew where everything was.]
  trade:
    name: a trader's goods
    hints: merchant trader caravan wagon cart shop warehouse cargo ship market freighter
    worth: 4
    mix: [coins, valuable, gear, gear, gear]
    scenes: [It is packed by someone who paid by the yard., The list on the lid is almost honest., There is straw over everything., The good things are under the dull ones.]
  lair:
    name: a beast's den
    hints: lair nest den beast spider wolf bear owlbear troll ogre monster stomach web burrow sewer
    worth: 1
    mix: [coins, valuable, gear]
    scenes: [These are the parts that it could not digest., It has all been trodden into the bedding., It liked the shiny ones., You will want to wash this.]

details: [A moth flies out., One piece is sticky., There is a pressed flower in among it., Someone has left a bite of an apple., A mouse has raised a family here., There is a note that says only Sorry., It smells of cloves., A child has drawn on the wrapping., Sand runs out of everything., There is one glove., A tally has been kept and crossed out., It is colder than the room., Candle wax has dripped on the lot., There is a key to nothing nearby., A long grey hair is wound round it., Two of the things have been tied together., It has been counted recently., There is a playing card with a hole in it., A spider declines to leave., Somebody has tried to burn a corner., There is a receipt for a goat., Salt has been sprinkled round it., A boot print points away., It rattles after you put it down.]
marks: [Engraved with initials that have been scratched out., Mended once with great care., It has a tooth mark., One of a pair., Still in its maker's wrapping., "The crest is a local family's, who would like it back.", Worn smooth on one side., There is a hair shut in it., Better than it looks., A pawn ticket is tied to it., Dated next year., "It is inscribed: To my second favourite.", A dealer would ask where you got it., Somebody has begun to carve a name., It hums in wet weather., The maker was famous for something else.]

given_names:
  she: [Agathe, Brisa, Calla, Dagny, Elke, Fenna, Gerda, Ilse, Keziah, Mabyn, Nadira, Oda, Perpetua, Renske, Sabeth, Thandi, Una, Xanthe, Zelda]
  he: [Abner, Anselm, Bede, Corvin, Davit, Edric, Emeka, Florin, Hakim, Jaromir, Lazlo, Linus, Matthias, Niall, Osric, Rafe, Sunil, Tancred, Ulric, Vasco, Yusuf]
  they: [Berrin, Hesper, Idris, Jun, Linden, Quill, Sorrel, Wilmot, Wren]
surnames: [Addercott, Bellwether, Brack, Cardew, Chaffinch, Dray, Dunmow, Eddery, Fallow, Furlong, Gannet, Grice, Halfpenny, Hobday, Ingle, Jessop, Kettle, Lacey, Loam, Marrable, Mudge, Nettle, Okoro, Oxley, Pargeter, Pike, Quennell, Rahimi, Rudge, Sallis, Scrope, Tarrow, Thole, Umber, Vetch, Wick, Winnow, Yarrow, Zoller]
looks: [a burn scar shaped like a spoon, a coat made for someone larger, very small neat ears, one eyebrow gone white, ink to the elbows, a limp that changes legs, a magnificent borrowed hat, a pet in one sleeve, spectacles mended with thread, a nose broken in both directions, a laugh like a gate, three watches, the cleanest boots in the district, a black eye going yellow, hair cut at home, a ring on a thumb, a permanent cold, hands that are never still, a smell of oranges, a tattoo of a crossed-out name, a stoop from low ceilings, flour in every crease, a gold tooth worn with pride, a bandage that is overdue]
manners: [answers every question with a price, agrees with you before you finish, whispers names, quotes an aunt, counts things while you talk, never uses one word where nine will do, takes everything literally, is eating throughout, calls everyone Captain, pauses for an uncomfortably long time, finishes your sentences wrongly, apologises to objects, swears by obscure saints, looks just past your ear, laughs only at bad news, repeats your last word, gives directions by where things used to be, corrects your grammar, is always about to leave, treats you as an old friend]
wants: [To get a letter back before it is read., To be asked for an opinion just once., To leave town without anyone noticing., To find out who keeps leaving flowers., To pay off a sibling's debt., To see a rival embarrassed in public., To be let back into the guild., To sell something heavy by nightfall., To keep a child out of the family trade., To learn what a late parent really did., To sleep through one whole night., To be taken along., To have a certain door stay locked., To win a bet made twenty years ago.]
secrets: [is living under a dead cousin's name, reports to the authorities for small sums, cannot read and has hidden it for years, saw who did it and is too frightened to say, is a great deal richer than anyone thinks, has two families in two towns, started the fire by accident, is hiding someone in the loft, owes everything to a dangerous lender, writes the anonymous pamphlets, has the missing key, was once on the other side, is going blind, sold the same thing to three buyers]

signs:
  - [Honest, Second, Leaning, Patient, Last, Contrary, Drowned, Little, Thrifty, Crooked, Wakeful, Widow's, Borrowed, Blue, Unlucky, Early]
  - [Heron, Kettle, Ladder, Badger, Thimble, Anchor, Bishop, Barrow, Lantern, Magpie, Button, Oyster, Weasel, Bellows, Compass, Turnip]
premises: [It is one room wide and five deep., The stock hangs from the ceiling and is fetched down with a hook., It used to be a chapel and the pews are now shelves., You are served through a hatch., It is spotless and nobody has ever been seen to buy anything., The floor slopes toward the till., It is built round a living tree., Everything is in unlabelled drawers.]
oddities: [A goose is in charge of security., Prices are sung., There is a closing-down sale in its ninth year., The owner's mother corrects them from behind a curtain., Every purchase comes with advice., One shelf is not for sale and is the best., Change is given partly in buttons., A rival across the street watches through a telescope., The cat must not be moved., Customers are weighed on the way in and out.]

grounds: [the ford, the old mill, a fallen bridge, the crossroads, a dry cistern, the quarry, a burnt orchard, the toll house, a sunken lane, the sheepwash, a landslip, the gallows hill, a roofless barn, the salt road, a ring of stones, the weir]
doings: [They are quarrelling over something small., They are eating and resent the interruption., They are running from something worse., One of them is hurt and the rest will not leave it., They have been waiting for someone else., They are digging., They are asleep but for one., They are lost., They have something cornered already., They are on their way home.]
doings_alone: [It is eating and resents the interruption., It is running from something worse., It has been waiting for someone else., It is digging., It is only pretending to be asleep., It is lost., It has something cornered already., It is on its way home., It has been following you for a mile., It is guarding something that is no longer there.]
weathers: [It has just stopped raining., The light is behind them., The wind is toward you., A bell is ringing a long way off., There is ice on the puddles., Smoke lies along the ground., Crows are waiting., It is very nearly dark., Everything drips., The footing is all loose stones., Someone's washing is still on the line., It is too hot for this.]
