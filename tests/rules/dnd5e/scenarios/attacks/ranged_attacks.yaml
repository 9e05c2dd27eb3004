- name: A shot at long range has disadvantage
  creatures:
    hero: {class: fighter, scores: {dex: 16}, equipment: [shortbow], at: [0, 0]}
    foe: {monster: berserker, at: [20, 0]}
  steps:
    - {do: attack, actor: hero, with: shortbow, target: foe, dice: {d20: [18, 5]}, expect: {foe.hp: 67}}

- name: Normal range includes its last square
  creatures:
    hero: {class: fighter, scores: {dex: 16}, equipment: [shortbow], at: [0, 0]}
    foe: {monster: berserker, at: [16, 0]}
  steps:
    - {do: attack, actor: hero, with: shortbow, target: foe, dice: {d20: [8], d6: [1]}, expect: {foe.hp: 63}}

- name: Nothing is shot beyond long range
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [shortbow], at: [0, 0]}
    foe: {monster: berserker, at: [65, 0]}
  steps:
    - {do: attack, actor: hero, with: shortbow, target: foe, expect: {refused: illegal}}

- name: A foe within 5 feet spoils a shot at anyone
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [shortbow], at: [0, 0]}
    foe: {monster: berserker, at: [6, 0]}
    near: {monster: berserker, at: [0, 1]}
  steps:
    - {do: attack, actor: hero, with: shortbow, target: foe, dice: {d20: [17, 2]}, expect: {foe.hp: 67}}

- name: An incapacitated foe does not spoil a shot
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [shortbow], at: [0, 0]}
    foe: {monster: berserker, at: [6, 0]}
    near: {monster: berserker, set: {conditions: [stunned]}, at: [0, 1]}
  steps:
    - {do: attack, actor: hero, with: shortbow, target: foe, dice: {d20: [2]}, expect: {foe.hp: 67}}

- name: A foe who cannot see the archer does not spoil a shot
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [shortbow], at: [0, 0]}
    foe: {monster: berserker, at: [6, 0]}
    near: {monster: berserker, set: {conditions: [blinded]}, at: [0, 1]}
  steps:
    - {do: attack, actor: hero, with: shortbow, target: foe, dice: {d20: [2]}, expect: {foe.hp: 67}}

- name: A thrown melee weapon uses Strength
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [javelin], at: [0, 0]}
    foe: {monster: berserker, at: [4, 0]}
  steps:
    - {do: attack, actor: hero, with: javelin, target: foe, dice: {d20: [8], d6: [1]}, expect: {foe.hp: 63}}

- name: A throwing weapon used within reach makes a melee attack
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [javelin], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: javelin, target: foe, dice: {d20: [8], d6: [1]}, expect: {foe.hp: 63}}

- name: A bugbear's javelin deals less when thrown
  creatures:
    foe: {monster: bugbear, at: [0, 0]}
    hero: {class: fighter, at: [4, 0]}
  steps:
    - {do: attack, actor: foe, with: javelin, target: hero, dice: {d20: [15], d6: [3]}, expect: {hero.hp: 5}}
