- name: Extra Attack gives two attacks and no third
  creatures:
    hero: {class: fighter, level: 5, scores: {str: 16}, equipment: [longsword], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [7], d8: [1]}, expect: {foe.hp: 63}}
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [7], d8: [2]}, expect: {foe.hp: 58}}
    - {do: attack, actor: hero, with: longsword, target: foe, expect: {refused: illegal}}

- name: One action is one attack before 5th level
  creatures:
    hero: {class: fighter, level: 4, scores: {str: 16}, equipment: [longsword], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [2]}}
    - {do: attack, actor: hero, with: longsword, target: foe, expect: {refused: illegal}}

- name: An 11th-level fighter attacks three times
  creatures:
    hero: {class: fighter, level: 11, scores: {str: 16}, equipment: [longsword], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [2]}}
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [2]}}
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [2]}}
    - {do: attack, actor: hero, with: longsword, target: foe, expect: {refused: illegal}}

- name: A creature may move and change targets between attacks
  creatures:
    hero: {class: fighter, level: 5, scores: {str: 16}, equipment: [longsword], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
    far: {monster: berserker, at: [0, 4]}
  steps:
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [2]}}
    - {do: move, actor: hero, to: [0, 3]}
    - {do: attack, actor: hero, with: longsword, target: far, dice: {d20: [10], d8: [1]}, expect: {far.hp: 63}}

- name: Extra Attack leaves no action for anything else
  creatures:
    hero: {class: fighter, level: 5, scores: {str: 16}, equipment: [longsword], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [2]}}
    - {do: dash, actor: hero, expect: {refused: illegal}}
