- name: Damage left over that equals the maximum kills outright
  creatures:
    one: {class: fighter, scores: {con: 14}, set: {hp: 6}}
    two: {class: fighter, scores: {con: 14}, set: {hp: 6}}
  steps:
    - {do: damage, target: one, amount: 18, type: slashing, expect: {one.status: dead}}
    - {do: damage, target: two, amount: 17, type: slashing, expect: {two.status: dying, two.hp: 0, two.has: unconscious}}

- name: Three death save successes stabilise at 0 hit points
  creatures:
    hero: {class: fighter, set: {hp: 0}}
  steps:
    - {do: death_save, actor: hero, dice: {d20: [10]}, expect: {hero.death_successes: 1}}
    - {do: death_save, actor: hero, dice: {d20: [9]}, expect: {hero.death_failures: 1}}
    - {do: death_save, actor: hero, dice: {d20: [15]}}
    - {do: death_save, actor: hero, dice: {d20: [12]}, expect: {hero.status: stable, hero.hp: 0, hero.has: unconscious, hero.death_successes: 0, hero.death_failures: 0}}

- name: A dying character saves as its turn starts, and a 20 wakes it
  creatures:
    ally: {class: fighter, at: [0, 0]}
    hero: {class: fighter, set: {hp: 0}, at: [0, 1]}
    foe: {monster: berserker, at: [20, 0]}
  steps:
    - {do: end_turn, actor: ally, dice: {d20: [20]}, expect: {hero.hp: 1, hero.status: up, hero.lacks: unconscious}}

- name: A hit from beside a dying character costs two failures
  creatures:
    foe: {monster: goblin, at: [1, 0]}
    hero: {class: fighter, scores: {con: 14}, set: {hp: 0}, at: [0, 0]}
    ally: {class: fighter, at: [20, 0]}
  steps:
    - {do: attack, actor: foe, with: scimitar, target: hero, dice: {d20: [10, 3], d6: 1}, expect: {hero.death_failures: 2, hero.status: dying}}

- name: A 1 is two failures, and the third failure kills
  creatures:
    hero: {class: fighter, set: {hp: 0}}
  steps:
    - {do: death_save, actor: hero, dice: {d20: [1]}, expect: {hero.death_failures: 2}}
    - {do: death_save, actor: hero, dice: {d20: [9]}, expect: {hero.status: dead}}

- name: Only the dying make death saves
  creatures:
    hero: {class: fighter}
  steps:
    - {do: death_save, actor: hero, expect: {refused: illegal}}

- name: Damage at 0 hit points is a failure, even when temporary hit points absorb it
  creatures:
    hero: {class: fighter, set: {hp: 0, temp_hp: 5}}
  steps:
    - {do: damage, target: hero, amount: 2, type: fire, expect: {hero.death_failures: 1, hero.temp_hp: 3}}

- name: Damage that immunity cancels is no failure
  creatures:
    hero: {class: fighter, set: {hp: 0, immunities: [fire]}}
  steps:
    - {do: damage, target: hero, amount: 2, type: fire, expect: {hero.death_failures: 0}}

- name: Damage at 0 hit points that equals the maximum kills
  creatures:
    hero: {class: fighter, set: {hp: 0}}
  steps:
    - {do: damage, target: hero, amount: 10, type: fire, expect: {hero.status: dead}}

- name: Damage sets a stable character dying again
  creatures:
    hero: {class: fighter, set: {hp: 0}}
  steps:
    - {do: death_save, actor: hero, dice: {d20: [10]}}
    - {do: death_save, actor: hero, dice: {d20: [10]}}
    - {do: death_save, actor: hero, dice: {d20: [10]}, expect: {hero.status: stable}}
    - {do: damage, target: hero, amount: 1, type: fire, expect: {hero.status: dying, hero.death_failures: 1}}

- name: A character who dies as their turn starts is passed over
  creatures:
    foe: {monster: berserker, at: [1, 0]}
    hero: {class: fighter, set: {hp: 0}, at: [0, 0]}
  steps:
    - {do: death_save, actor: hero, dice: {d20: [1]}}
    - {do: end_turn, actor: foe, dice: {d20: [2]}, expect: {hero.status: dead}}
    - {do: dodge, actor: foe}

- name: A character woken by a 20 has the rest of the turn
  creatures:
    foe: {monster: berserker, at: [9, 9]}
    hero: {class: fighter, set: {hp: 0}, at: [0, 0]}
  steps:
    - {do: end_turn, actor: foe, dice: {d20: [20]}}
    - {do: stand, actor: hero}
    - {do: dodge, actor: hero, expect: {hero.effects: [dodging]}}

- name: Only healing ends the unconsciousness of 0 hit points
  creatures:
    hero: {class: fighter, set: {hp: 0}}
  steps:
    - {do: condition, target: hero, remove: unconscious, expect: {refused: illegal}}
