- name: Archery adds 2 to hit with a ranged weapon, but not a thrown melee one
  creatures:
    hero: {class: fighter, level: 5, options: [archery], equipment: [longbow, javelin], at: [0, 0]}
    foe: {monster: berserker, at: [4, 0]}
  steps:
    - {do: attack, actor: hero, with: longbow, target: foe, dice: {d20: [8], d8: [1]}, expect: {foe.hp: 66}}
    - {do: attack, actor: hero, with: javelin, target: foe, dice: {d20: [8]}, expect: {foe.hp: 66}}

- name: Defense adds 1 in armour only
  creatures:
    hero: {class: fighter, options: [defense], equipment: [leather-armor]}
    bare: {class: fighter, options: [defense], equipment: [shield]}
  expect: {hero.ac: 12, bare.ac: 12}

- name: Dueling adds 2 to damage in one hand only
  creatures:
    hero: {class: fighter, level: 5, options: [dueling], scores: {str: 16}, equipment: [longsword], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [10], d8: [1]}, expect: {foe.hp: 61}}
    - {do: attack, actor: hero, with: longsword, using: [two-handed], target: foe, dice: {d20: [10], d10: [1]}, expect: {foe.hp: 57}}

- name: A style works under the SRD's long id too
  creatures:
    hero: {class: fighter, options: [fighter-fighting-style-defense], equipment: [leather-armor]}
  expect: {hero.ac: 12}
