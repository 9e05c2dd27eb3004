- name: Armour class follows armour, shield and Dexterity
  creatures:
    heavy: {class: fighter, scores: {str: 16, dex: 16}, equipment: [chain-mail, shield]}
    medium: {class: fighter, scores: {dex: 18}, equipment: [scale-mail]}
    light: {class: rogue, scores: {dex: 18}, equipment: [leather-armor]}
    monk: {class: monk, scores: {dex: 16, wis: 14}}
  expect: {heavy.ac: 18, medium.ac: 16, light.ac: 15, monk.ac: 15}

- name: Heavy armour ignores a Dexterity penalty, and other armour does not
  creatures:
    hero: {class: fighter, scores: {dex: 6}, equipment: [ring-mail]}
    other: {class: fighter, scores: {dex: 6}, equipment: [hide-armor]}
  expect: {hero.ac: 14, other.ac: 10}

- name: A barbarian's Unarmored Defense allows a shield, and a monk's does not
  creatures:
    hero: {class: barbarian, scores: {dex: 14, con: 16}, equipment: [shield]}
    monk: {class: monk, scores: {dex: 14, wis: 18}, equipment: [shield]}
  expect: {hero.ac: 17, monk.ac: 14}

- name: Armour replaces Unarmored Defense, even where it is worse
  creatures:
    hero: {class: barbarian, scores: {con: 18}, equipment: [leather-armor]}
  expect: {hero.ac: 11}

- name: Noisy armour gives disadvantage on Stealth
  creatures:
    hero: {class: fighter, equipment: [scale-mail]}
  steps:
    - {do: check, actor: hero, skill: stealth, dice: {d20: [17, 2]}, expect: {total: 2}}
    - {do: check, actor: hero, skill: acrobatics, dice: {d20: [17]}, expect: {total: 17}}

- name: Untrained armour hampers attacks, Strength and Dexterity
  creatures:
    hero: {class: wizard, scores: {str: 16}, equipment: [dagger, leather-armor], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: dagger, target: foe, dice: {d20: [17, 2]}, expect: {foe.hp: 67}}
    - {do: save, actor: hero, ability: dex, dc: 10, dice: {d20: [17, 2]}, expect: {total: 2}}
    - {do: check, actor: hero, ability: int, dice: {d20: [17]}, expect: {total: 17}}

- name: A Life cleric is trained in heavy armour
  creatures:
    hero: {class: cleric, scores: {str: 16}, equipment: [mace, chain-mail], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: mace, target: foe, dice: {d20: [8], d6: [1]}, expect: {foe.hp: 63}}
