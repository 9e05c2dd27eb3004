- name: Leaving reach provokes an opportunity attack
  creatures:
    hero: {class: fighter, scores: {con: 14}, at: [5, 0]}
    foe: {monster: berserker, at: [6, 0]}
  steps:
    - {do: move, actor: hero, to: [1, 0], reactions: {foe: opportunity-attack}, dice: {d20: [10], d12: [2]}, expect: {hero.hp: 7, hero.at: [1, 0]}}

- name: A declined opportunity attack rolls nothing
  creatures:
    hero: {class: fighter, at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: move, actor: hero, to: [-3, 0], expect: {hero.hp: 10}}

- name: Circling within reach provokes nothing
  creatures:
    hero: {class: fighter, at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: move, actor: hero, to: [1, 1], reactions: {foe: opportunity-attack}, expect: {hero.hp: 10}}

- name: Disengage provokes nothing
  creatures:
    hero: {class: fighter, at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: disengage, actor: hero}
    - {do: move, actor: hero, to: [-3, 0], reactions: {foe: opportunity-attack}, expect: {hero.hp: 10}}

- name: A reaction is spent until its owner's next turn
  creatures:
    hero: {class: fighter, at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: move, actor: hero, to: [-1, 0], reactions: {foe: opportunity-attack}, dice: {d20: [2]}}
    - {do: move, actor: hero, to: [0, 0]}
    - {do: move, actor: hero, to: [-1, 0], reactions: {foe: opportunity-attack}}
    - {do: end_turn, actor: hero}
    - {do: end_turn, actor: foe}
    - {do: move, actor: hero, to: [0, 0]}
    - {do: move, actor: hero, to: [-1, 0], reactions: {foe: opportunity-attack}, dice: {d20: [2]}}

- name: A mover who drops stays on the last square within reach
  creatures:
    hero: {class: fighter, at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: move, actor: hero, to: [-3, 0], reactions: {foe: opportunity-attack}, dice: {d20: [15], d12: [9]}, expect: {hero.status: dying, hero.at: [0, 0]}}

- name: Two foes strike in turn order
  creatures:
    hero: {class: fighter, at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
    goblin: {monster: goblin, at: [1, 1]}
  steps:
    - {do: move, actor: hero, to: [-3, 0], reactions: {foe: opportunity-attack, goblin: opportunity-attack}, dice: {d20: [2, 15], d6: [1]}, expect: {hero.hp: 7}}

- name: A long reach is provoked at its edge
  creatures:
    foe: {monster: berserker, at: [0, 0]}
    hero: {class: fighter, scores: {str: 16}, equipment: [glaive], at: [1, 0]}
  steps:
    - {do: move, actor: foe, to: [-1, 0], reactions: {hero: opportunity-attack}, expect: {foe.hp: 67}}
    - {do: move, actor: foe, to: [-2, 0], reactions: {hero: opportunity-attack}, dice: {d20: [8], d10: [1]}, expect: {foe.hp: 63}}

- name: A foe who is blinded or incapacitated makes no opportunity attack
  creatures:
    hero: {class: fighter, at: [0, 0]}
    foe: {monster: berserker, set: {conditions: [blinded]}, at: [1, 0]}
    other: {monster: berserker, set: {conditions: [stunned]}, at: [1, 1]}
  steps:
    - {do: move, actor: hero, to: [-3, 0], reactions: {foe: opportunity-attack, other: opportunity-attack}, expect: {hero.hp: 10}}

- name: An invisible mover provokes nothing
  creatures:
    hero: {class: fighter, set: {conditions: [invisible]}, at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: move, actor: hero, to: [-3, 0], reactions: {foe: opportunity-attack}, expect: {hero.hp: 10}}

- name: An opportunity attack uses the hardest weapon that a shield allows
  creatures:
    foe: {monster: berserker, at: [0, 0]}
    hero: {class: fighter, scores: {str: 16}, equipment: [greatsword, dagger, longsword, shield], at: [1, 0]}
  steps:
    - {do: move, actor: foe, to: [-2, 0], reactions: {hero: opportunity-attack}, dice: {d20: [8], d8: [1]}, expect: {foe.hp: 63}}

- name: An archer's opportunity attack is an unarmed strike
  creatures:
    foe: {monster: berserker, at: [0, 0]}
    hero: {class: fighter, scores: {str: 16}, equipment: [longbow], at: [1, 0]}
  steps:
    - {do: move, actor: foe, to: [-2, 0], reactions: {hero: opportunity-attack}, dice: {d20: [8]}, expect: {foe.hp: 63}}
