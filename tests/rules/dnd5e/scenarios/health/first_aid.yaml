- name: First aid is a Medicine check against 10, for an action
  creatures:
    hero: {class: fighter, at: [0, 0]}
    ally: {class: fighter, set: {hp: 0}, at: [1, 0]}
  steps:
    - {do: use, actor: hero, feature: stabilize, targets: [ally], dice: {d20: [9]}, expect: {ally.status: dying}}
    - {do: use, actor: hero, feature: stabilize, targets: [ally], expect: {refused: illegal}}
    - {do: end_turn, actor: hero, dice: {d20: [5]}}
    - {do: end_turn, actor: ally}
    - do: use
      actor: hero
      feature: stabilize
      targets: [ally]
      dice: {d20: [10]}
      expect: {ally.status: stable, ally.death_failures: 0}

- name: The stable begin dying again when they are hurt
  creatures:
    hero: {class: fighter}
    ally: {class: fighter, set: {hp: 0}}
  steps:
    - {do: use, actor: hero, feature: stabilize, targets: [ally], dice: {d20: [10]}}
    - {do: damage, target: ally, amount: 1, type: fire, expect: {ally.status: dying, ally.death_failures: 1}}

- name: The stable come round within four hours
  creatures:
    hero: {class: fighter}
    ally: {class: fighter, set: {hp: 0}}
  steps:
    - {do: use, actor: hero, feature: stabilize, targets: [ally], dice: {d20: [10]}}
    - {do: wait, rounds: 2400, expect: {ally.hp: 1, ally.status: up}}
