- name: A critical hit rolls the damage dice twice and adds the modifier once
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [longsword], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [20], d8: [4, 7]}, expect: {foe.hp: 53}}

- name: A critical hit does not double a monster's flat damage
  creatures:
    foe: {monster: rat, at: [0, 0]}
    hero: {class: fighter, at: [1, 0]}
  steps:
    - {do: attack, actor: foe, with: bite, target: hero, dice: {d20: [20]}, expect: {hero.hp: 9}}

- name: A critical hit doubles the dice that follow flat damage
  creatures:
    foe: {monster: flying-snake, at: [0, 0]}
    hero: {class: fighter, set: {max_hp: 100}, at: [1, 0]}
  steps:
    - {do: attack, actor: foe, with: bite, target: hero, dice: {d20: [20], d4: [1, 1, 1, 2, 2, 2]}, expect: {hero.hp: 90}}

- name: A critical blowgun dart deals 1 plus Dexterity
  creatures:
    hero: {class: fighter, scores: {dex: 16}, equipment: [blowgun], at: [0, 0]}
    foe: {monster: berserker, at: [3, 0]}
  steps:
    - {do: attack, actor: hero, with: blowgun, target: foe, dice: {d20: [20]}, expect: {foe.hp: 63}}

- name: A 20 that disadvantage discards is no critical hit
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [longsword], set: {conditions: [poisoned]}, at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [20, 10], d8: [1]}, expect: {foe.hp: 63}}
