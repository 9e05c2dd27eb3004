- name: An attack that meets the armour class hits
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [longsword], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [8], d8: [4]}, expect: {foe.hp: 60}}

- name: An attack one short of the armour class misses and rolls no damage
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [longsword], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [7]}, expect: {foe.hp: 67}}

- name: A natural 1 misses any armour class
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [longsword], at: [0, 0]}
    foe: {monster: berserker, set: {ac: 2}, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [1]}, expect: {foe.hp: 67}}

- name: A natural 20 hits any armour class
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [longsword], at: [0, 0]}
    foe: {monster: berserker, set: {ac: 40}, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [20], d8: [1, 1]}, expect: {foe.hp: 62}}

- name: A weapon that the class is not trained in adds no proficiency bonus
  creatures:
    hero: {class: wizard, scores: {str: 16}, equipment: [longsword], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [9]}, expect: {foe.hp: 67}}

- name: A race's weapon training counts
  creatures:
    hero: {class: wizard, race: high-elf, scores: {str: 16}, equipment: [longsword], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [8], d8: [1]}, expect: {foe.hp: 63}}

- name: A finesse weapon uses the better of Strength and Dexterity
  creatures:
    hero: {class: fighter, scores: {str: 8, dex: 18}, equipment: [rapier], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: rapier, target: foe, dice: {d20: [7], d8: [1]}, expect: {foe.hp: 62}}

- name: An unarmed strike deals 1 plus Strength
  creatures:
    hero: {class: fighter, scores: {str: 16}, at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: unarmed-strike, target: foe, dice: {d20: [8]}, expect: {foe.hp: 63}}

- name: A weapon that is not owned is illegal, and one that does not exist is invalid
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [longsword], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: greataxe, target: foe, expect: {refused: illegal}}
    - {do: attack, actor: hero, with: spork, target: foe, expect: {refused: invalid}}

- name: Nobody attacks themselves or the dead
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [longsword], at: [0, 0]}
    foe: {monster: berserker, set: {hp: 0}, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: longsword, target: hero, expect: {refused: illegal}}
    - {do: attack, actor: hero, with: longsword, target: foe, expect: {refused: illegal}}

- name: Without a fight there are no turns and no range
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [longsword]}
    foe: {monster: berserker}
  steps:
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [8], d8: [1]}, expect: {foe.hp: 63}}
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [8], d8: [1]}, expect: {foe.hp: 59}}
