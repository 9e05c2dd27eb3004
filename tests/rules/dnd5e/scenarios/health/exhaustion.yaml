- name: The first level of exhaustion gives disadvantage on checks only
  creatures:
    hero: {class: fighter, set: {exhaustion: 1}}
  steps:
    - {do: check, actor: hero, ability: str, dc: 10, dice: {d20: [15, 3]}, expect: {total: 3}}
    - {do: save, actor: hero, ability: wis, dc: 10, dice: {d20: [15]}, expect: {total: 15, hero.speed: 30}}

- name: The second level halves speed
  creatures:
    hero: {class: fighter, set: {exhaustion: 2}}
  expect: {hero.speed: 15}

- name: The third level gives disadvantage on attacks and saves
  creatures:
    hero: {class: fighter, equipment: [mace], set: {exhaustion: 3}}
    foe: {monster: berserker}
  steps:
    - {do: attack, actor: hero, with: mace, target: foe, dice: {d20: [15, 3]}, expect: {foe.hp: 67}}
    - {do: save, actor: hero, ability: wis, dc: 10, dice: {d20: [15, 3]}, expect: {total: 3}}

- name: The third level bears on death saves too
  creatures:
    hero: {class: fighter, set: {exhaustion: 3, hp: 0}}
  steps:
    - {do: death_save, actor: hero, dice: {d20: [15, 3]}, expect: {hero.death_failures: 1}}

- name: The fourth level halves the hit point maximum, and losing it heals nothing
  creatures:
    hero: {class: fighter, scores: {con: 12}, set: {exhaustion: 3}}
  steps:
    - {do: condition, target: hero, add: exhaustion, expect: {hero.max_hp: 5, hero.hp: 5}}
    - {do: condition, target: hero, remove: exhaustion, expect: {hero.max_hp: 11, hero.hp: 5}}

- name: The fifth level stops movement, and the sixth kills
  creatures:
    hero: {class: fighter, set: {exhaustion: 5}}
  expect: {hero.speed: 0}
  steps:
    - {do: condition, target: hero, add: exhaustion, expect: {hero.status: dead}}

- name: A long rest takes away one level, and a short rest none
  creatures:
    hero: {class: fighter, set: {exhaustion: 4}}
  steps:
    - {do: short_rest, actor: hero, expect: {hero.exhaustion: 4}}
    - {do: long_rest, actor: hero, expect: {hero.exhaustion: 3, hero.hp: 10}}
