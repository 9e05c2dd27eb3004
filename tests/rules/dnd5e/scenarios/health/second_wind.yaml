- name: Second Wind heals 1d10 plus level, once
  creatures:
    hero: {class: fighter, level: 3, set: {hp: 1}}
  steps:
    - {do: use, actor: hero, feature: second-wind, dice: {d10: [4]}, expect: {hero.hp: 8}}
    - {do: use, actor: hero, feature: second-wind, expect: {refused: illegal}}

- name: Second Wind takes the bonus action and leaves the action
  creatures:
    hero: {class: fighter, scores: {str: 16}, equipment: [dagger, dagger], at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: use, actor: hero, feature: second-wind, dice: {d10: [4]}}
    - {do: attack, actor: hero, with: dagger, target: foe, dice: {d20: [2]}}
    - {do: attack, actor: hero, with: dagger, using: [off-hand], target: foe, expect: {refused: illegal}}

- name: Another's feature is illegal, and an unknown one is invalid
  creatures:
    hero: {class: wizard}
  steps:
    - {do: use, actor: hero, feature: second-wind, expect: {refused: illegal}}
    - {do: use, actor: hero, feature: action-surge, expect: {refused: illegal}}
    - {do: use, actor: hero, feature: fire-breath, expect: {refused: illegal}}
    - {do: use, actor: hero, feature: third-wind, expect: {refused: invalid}}

- name: A feature that applies by itself cannot be used
  creatures:
    hero: {class: fighter, options: [dueling]}
  steps:
    - {do: use, actor: hero, feature: dueling, expect: {refused: illegal}}
