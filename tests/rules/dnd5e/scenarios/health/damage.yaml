- name: Resistance rounds down before vulnerability doubles
  creatures:
    foe: {monster: berserker, set: {resistances: [fire], vulnerabilities: [fire]}}
  steps:
    - {do: damage, target: foe, amount: 7, type: fire, expect: {foe.hp: 61}}

- name: Damage is never negative
  creatures:
    hero: {class: fighter, scores: {str: 4}, equipment: [club], at: [0, 0]}
    foe: {monster: berserker, set: {hp: 5}, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: club, target: foe, dice: {d20: [15], d4: [1]}, expect: {foe.hp: 5}}

- name: A werewolf ignores nonmagical weapons only
  creatures:
    foe: {monster: werewolf-hybrid}
  steps:
    - {do: damage, target: foe, amount: 8, type: slashing, expect: {foe.hp: 58}}
    - {do: damage, target: foe, amount: 8, type: slashing, magical: true, expect: {foe.hp: 50}}

- name: A monster at 0 hit points is dead
  creatures:
    foe: {monster: goblin}
  steps:
    - {do: damage, target: foe, amount: 7, type: piercing, expect: {foe.status: dead, foe.hp: 0}}

- name: Immunity ignores damage, and vulnerability doubles it
  creatures:
    foe: {monster: skeleton}
  steps:
    - {do: damage, target: foe, amount: 9, type: poison, expect: {foe.hp: 13}}
    - {do: damage, target: foe, amount: 3, type: bludgeoning, expect: {foe.hp: 7}}

- name: Two resistances to one type halve it once
  creatures:
    foe: {monster: imp, set: {resistances: [cold]}}
  steps:
    - {do: damage, target: foe, amount: 8, type: cold, expect: {foe.hp: 6}}

- name: Each type in one hit meets its own defense
  creatures:
    foe: {monster: flying-snake, at: [0, 0]}
    hero: {class: fighter, set: {resistances: [poison]}, at: [1, 0]}
  steps:
    - {do: attack, actor: foe, with: bite, target: hero, dice: {d20: [15], d4: [3, 3, 3]}, expect: {hero.hp: 5}}

- name: Resistance comes before temporary hit points
  creatures:
    hero: {class: fighter, set: {temp_hp: 5, resistances: [fire]}}
  steps:
    - {do: damage, target: hero, amount: 8, type: fire, expect: {hero.temp_hp: 1, hero.hp: 10}}

- name: A plain sword cannot hurt a werewolf
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [longsword], at: [0, 0]}
    foe: {monster: werewolf-hybrid, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: longsword, target: foe, dice: {d20: [15], d8: [8]}, expect: {foe.hp: 58}}
