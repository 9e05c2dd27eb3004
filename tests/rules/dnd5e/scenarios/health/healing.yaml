- name: Temporary hit points go first and do not stack
  creatures:
    hero: {class: fighter, set: {hp: 6, temp_hp: 7}}
  steps:
    - {do: damage, target: hero, amount: 4, type: slashing, expect: {hero.hp: 6, hero.temp_hp: 3}}
    - {do: temp_hp, target: hero, amount: 2, expect: {hero.temp_hp: 3}}
    - {do: damage, target: hero, amount: 5, type: slashing, expect: {hero.hp: 4, hero.temp_hp: 0}}
    - {do: heal, target: hero, amount: 50, expect: {hero.hp: 10}}

- name: Healing wakes the dying, clears their saves and leaves them prone
  creatures:
    hero: {class: fighter, set: {hp: 0}}
  steps:
    - {do: death_save, actor: hero, dice: {d20: [5]}}
    - {do: heal, target: hero, amount: 3, expect: {hero.status: up, hero.death_failures: 0, hero.lacks: unconscious, hero.has: prone}}

- name: Healing of 0 wakes nobody
  creatures:
    hero: {class: fighter, set: {hp: 0}}
  steps:
    - {do: heal, target: hero, amount: 0, expect: {hero.status: dying}}

- name: Temporary hit points wake nobody
  creatures:
    hero: {class: fighter, set: {hp: 0}}
  steps:
    - {do: temp_hp, target: hero, amount: 5, expect: {hero.status: dying, hero.temp_hp: 5}}

- name: A larger pool of temporary hit points replaces a smaller
  creatures:
    hero: {class: fighter, set: {temp_hp: 3}}
  steps:
    - {do: temp_hp, target: hero, amount: 5, expect: {hero.temp_hp: 5}}

- name: The dead are past healing, harm and conditions
  creatures:
    foe: {monster: berserker, set: {hp: 0}}
  steps:
    - {do: heal, target: foe, amount: 3, expect: {refused: illegal}}
    - {do: damage, target: foe, amount: 3, type: fire, expect: {refused: illegal}}
    - {do: condition, target: foe, add: prone, expect: {refused: illegal}}
