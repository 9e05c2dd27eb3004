- name: A melee blow can leave a foe unconscious and stable
  creatures:
    hero: {class: fighter, equipment: [mace], at: [0, 0]}
    foe: {monster: commoner, at: [1, 0]}
  steps:
    - do: attack
      actor: hero
      with: mace
      target: foe
      using: [knock-out]
      dice: {d20: [15], d6: [6]}
      expect: {foe.hp: 0, foe.status: stable, foe.has: unconscious}

- name: A ranged attack knocks nobody out
  creatures:
    hero: {class: fighter, equipment: [longbow], at: [0, 0]}
    foe: {monster: commoner, at: [4, 0]}
  steps:
    - {do: attack, actor: hero, with: longbow, target: foe, using: [knock-out], expect: {refused: illegal}}

- name: A blow that does not drop its target knocks nobody out
  creatures:
    hero: {class: fighter, equipment: [mace]}
    foe: {monster: berserker}
  steps:
    - do: attack
      actor: hero
      with: mace
      target: foe
      using: [knock-out]
      dice: {d20: [15], d6: [6]}
      expect: {foe.hp: 61, foe.status: up}
