- name: The off-hand attack adds no ability modifier to damage
  creatures:
    hero: {class: fighter, scores: {dex: 16}, equipment: [shortsword, dagger], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: shortsword, target: foe, dice: {d20: [10], d6: [4]}, expect: {foe.hp: 60}}
    - {do: attack, actor: hero, with: dagger, using: [off-hand], target: foe, dice: {d20: [10], d4: [3]}, expect: {foe.hp: 57}}

- name: One dagger cannot be in both hands
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [dagger], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: dagger, target: foe, dice: {d20: [2]}}
    - {do: attack, actor: hero, with: dagger, using: [off-hand], target: foe, expect: {refused: illegal}}

- name: Two daggers give one off-hand attack
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [dagger, dagger], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: dagger, target: foe, dice: {d20: [2]}}
    - {do: attack, actor: hero, with: dagger, using: [off-hand], target: foe, dice: {d20: [8], d4: [2]}, expect: {foe.hp: 65}}
    - {do: attack, actor: hero, with: dagger, using: [off-hand], target: foe, expect: {refused: illegal}}

- name: The off-hand attack follows the Attack action
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [shortsword, dagger], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: dagger, using: [off-hand], target: foe, expect: {refused: illegal}}

- name: The first weapon must be light
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [longsword, dagger], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [2]}}
    - {do: attack, actor: hero, with: dagger, using: [off-hand], target: foe, expect: {refused: illegal}}

- name: The second weapon must be light
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [longsword, dagger], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: dagger, target: foe, dice: {d20: [2]}}
    - {do: attack, actor: hero, with: longsword, using: [off-hand], target: foe, expect: {refused: illegal}}

- name: A negative modifier still lowers off-hand damage
  creatures:
    hero: {class: fighter, scores: {str: 8}, equipment: [club, handaxe], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: club, target: foe, dice: {d20: [2]}}
    - {do: attack, actor: hero, with: handaxe, using: [off-hand], target: foe, dice: {d20: [15], d6: [4]}, expect: {foe.hp: 64}}

- name: Outside a fight it is enough to own two light weapons
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [shortsword, dagger]}
    foe: {monster: berserker}
  steps:
    - {do: attack, actor: hero, with: dagger, using: [off-hand], target: foe, dice: {d20: [8], d4: [2]}, expect: {foe.hp: 65}}
