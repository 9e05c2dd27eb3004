- name: Pack Tactics gives advantage when an ally is beside the target
  creatures:
    foe: {monster: kobold, at: [0, 0]}
    mate: {monster: kobold, at: [2, 0]}
    hero: {class: fighter, at: [1, 0]}
  steps:
    - {do: attack, actor: foe, with: dagger, target: hero, dice: {d20: [2, 15], d4: [1]}, expect: {hero.hp: 7}}

- name: An incapacitated ally is no help
  creatures:
    foe: {monster: kobold, at: [0, 0]}
    mate: {monster: kobold, set: {conditions: [stunned]}, at: [2, 0]}
    hero: {class: fighter, at: [1, 0]}
  steps:
    - {do: attack, actor: foe, with: dagger, target: hero, dice: {d20: [2]}, expect: {hero.hp: 10}}

- name: An ally 10 feet from the target is no help
  creatures:
    foe: {monster: kobold, at: [0, 0]}
    mate: {monster: kobold, at: [3, 0]}
    hero: {class: fighter, at: [1, 0]}
  steps:
    - {do: attack, actor: foe, with: dagger, target: hero, dice: {d20: [2]}, expect: {hero.hp: 10}}
