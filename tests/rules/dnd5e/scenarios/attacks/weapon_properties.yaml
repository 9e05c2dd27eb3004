- name: A versatile weapon deals its larger die in two hands
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [longsword], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: longsword, using: [two-handed], target: foe, dice: {d20: [8], d10: [10]}, expect: {foe.hp: 54}}

- name: Only a versatile weapon gains from a second hand
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [mace], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: mace, using: [two-handed], target: foe, expect: {refused: illegal}}

- name: A shield leaves no second hand
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [longsword, greatsword, shield], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: greatsword, target: foe, expect: {refused: illegal}}
    - {do: attack, actor: hero, with: longsword, using: [two-handed], target: foe, expect: {refused: illegal}}

- name: A reach weapon strikes at 10 feet and no farther
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [glaive], at: [0, 0]}
    foe: {monster: berserker, at: [2, 0]}
    far: {monster: berserker, at: [0, 3]}
  steps:
    - {do: attack, actor: hero, with: glaive, target: far, expect: {refused: illegal}}
    - {do: attack, actor: hero, with: glaive, target: foe, dice: {d20: [8], d10: [1]}, expect: {foe.hp: 63}}

- name: A Small creature has disadvantage with a heavy weapon
  creatures:
    hero: {class: fighter, race: gnome, scores: {str: 16}, equipment: [greataxe], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: greataxe, target: foe, dice: {d20: [17, 2]}, expect: {foe.hp: 67}}

- name: A loading weapon fires once in an action, even with Extra Attack
  creatures:
    hero: {class: fighter, level: 5, scores: {str: 16}, equipment: [crossbow-light], at: [0, 0]}
    foe: {monster: berserker, at: [5, 0]}
  steps:
    - {do: attack, actor: hero, with: crossbow-light, target: foe, dice: {d20: [2]}}
    - {do: attack, actor: hero, with: crossbow-light, target: foe, expect: {refused: illegal}}

- name: A lance has disadvantage within 5 feet only
  creatures:
    hero: {class: fighter, level: 5, scores: {str: 16}, equipment: [lance], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
    far: {monster: berserker, at: [0, 2]}
  steps:
    - {do: attack, actor: hero, with: lance, target: foe, dice: {d20: [17, 2]}, expect: {foe.hp: 67}}
    - {do: attack, actor: hero, with: lance, target: far, dice: {d20: [17], d12: [1]}, expect: {far.hp: 63}}

- name: A lance takes two hands on foot
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [lance, shield], at: [0, 0]}
    foe: {monster: berserker, at: [2, 0]}
  steps:
    - {do: attack, actor: hero, with: lance, target: foe, expect: {refused: illegal}}

- name: A net is the only attack of its action
  creatures:
    hero: {class: fighter, level: 5, scores: {str: 16}, equipment: [net, longsword], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: attack, actor: hero, with: net, target: foe, dice: {d20: [2, 2]}}
    - {do: attack, actor: hero, with: longsword, target: foe, expect: {refused: illegal}}
