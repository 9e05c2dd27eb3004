- name: Multiattack makes every listed attack
  creatures:
    foe: {monster: owlbear, at: [0, 0]}
    hero: {class: fighter, level: 5, scores: {con: 14}, set: {ac: 14}, at: [2, 0]}
  steps:
    - {do: multiattack, actor: foe, target: hero, dice: {d20: [10, 12], d10: [5], d8: [3, 4]}, expect: {hero.hp: 22}}

- name: Multiattack allows each listed attack once, in any order
  creatures:
    foe: {monster: owlbear, at: [0, 0]}
    hero: {class: fighter, at: [2, 0]}
  steps:
    - {do: attack, actor: foe, with: claws, target: hero, dice: {d20: [1]}}
    - {do: attack, actor: foe, with: claws, target: hero, expect: {refused: illegal}}
    - {do: attack, actor: foe, with: beak, target: hero, dice: {d20: [1]}}
    - {do: attack, actor: foe, with: beak, target: hero, expect: {refused: illegal}}

- name: Two routines cannot be mixed
  creatures:
    foe: {monster: scout, at: [0, 0]}
    hero: {class: fighter, at: [1, 0]}
  steps:
    - {do: attack, actor: foe, with: shortsword, target: hero, dice: {d20: [1]}}
    - {do: attack, actor: foe, with: longbow, target: hero, expect: {refused: illegal}}

- name: Out of reach, Multiattack takes the ranged routine
  creatures:
    foe: {monster: scout, at: [0, 0]}
    hero: {class: fighter, at: [8, 0]}
  steps:
    - {do: multiattack, actor: foe, target: hero, dice: {d20: [15, 1], d8: [1]}, expect: {hero.hp: 7}}

- name: Multiattack is refused whole when one attack cannot reach
  creatures:
    foe: {monster: young-red-dragon, at: [0, 0]}
    hero: {class: fighter, at: [3, 0]}
  steps:
    - {do: multiattack, actor: foe, target: hero, expect: {refused: illegal}}

- name: Multiattack stops when its target dies
  creatures:
    foe: {monster: owlbear, at: [0, 0]}
    hero: {class: fighter, set: {max_hp: 2}, at: [2, 0]}
  steps:
    - {do: multiattack, actor: foe, target: hero, dice: {d20: [15], d10: [5]}, expect: {hero.status: dead}}

- name: Multiattack needs the whole action
  creatures:
    foe: {monster: scout, at: [0, 0]}
    hero: {class: fighter, at: [1, 0]}
  steps:
    - {do: attack, actor: foe, with: shortsword, target: hero, dice: {d20: [1]}}
    - {do: multiattack, actor: foe, target: hero, expect: {refused: illegal}}

- name: A monster without Multiattack attacks once
  creatures:
    foe: {monster: berserker, at: [0, 0]}
    hero: {class: fighter, at: [1, 0]}
  steps:
    - {do: multiattack, actor: foe, target: hero, expect: {refused: illegal}}
    - {do: attack, actor: foe, with: greataxe, target: hero, dice: {d20: [1]}}
    - {do: attack, actor: foe, with: greataxe, target: hero, expect: {refused: illegal}}
