- name: Half cover adds 2 to armour class
  creatures:
    hero: {class: fighter, level: 5, equipment: [longbow], at: [0, 0]}
    foe: {monster: berserker, at: [5, 0]}
  battlefield: {low_obstacles: [[4, 0]]}
  steps:
    - {do: attack, actor: hero, with: longbow, target: foe, dice: {d20: [11]}, expect: {foe.hp: 67}}
    - {do: attack, actor: hero, with: longbow, target: foe, dice: {d20: [12], d8: [1]}, expect: {foe.hp: 66}}

- name: Three-quarters cover adds 5, and half cover adds nothing to that
  creatures:
    hero: {class: fighter, level: 5, equipment: [longbow], at: [0, 0]}
    foe: {monster: berserker, at: [5, 0]}
  battlefield: {low_obstacles: [[3, 0]], high_obstacles: [[4, 0]]}
  steps:
    - {do: attack, actor: hero, with: longbow, target: foe, dice: {d20: [14]}, expect: {foe.hp: 67}}
    - {do: attack, actor: hero, with: longbow, target: foe, dice: {d20: [15], d8: [1]}, expect: {foe.hp: 66}}

- name: Nobody behind a wall can be attacked
  creatures:
    hero: {class: fighter, equipment: [longbow], at: [0, 0]}
    foe: {monster: berserker, at: [5, 0]}
  battlefield: {walls: [[3, -1], [3, 0], [3, 1]]}
  steps:
    - {do: attack, actor: hero, with: longbow, target: foe, expect: {refused: illegal}}

- name: Cover adds to a Dexterity save
  creatures:
    hero: {class: sorcerer, spells: [acid-splash], at: [0, 0]}
    foe: {monster: berserker, at: [5, 0]}
  battlefield: {low_obstacles: [[4, 0]]}
  steps:
    - {do: cast, actor: hero, spell: acid-splash, targets: [foe], dice: {d20: [7]}, expect: {foe.hp: 67}}

- name: A wall is walked around, and never stood in
  creatures:
    hero: {class: fighter, at: [0, 0]}
  battlefield: {size: [3, 5], walls: [[1, 0], [1, 1], [1, 2], [1, 3]]}
  steps:
    - {do: move, actor: hero, to: [1, 0], expect: {refused: illegal}}
    - {do: move, actor: hero, to: [2, 0], expect: {refused: illegal}}
    - {do: move, actor: hero, to: [2, 4], expect: {hero.at: [2, 4]}}
