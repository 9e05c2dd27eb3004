- name: Each Hit Die adds Constitution, and heals at least 0
  creatures:
    hero: {class: fighter, level: 3, scores: {con: 14}, set: {hp: 1}}
    frail: {class: fighter, level: 3, scores: {con: 6}, set: {hp: 1}}
  steps:
    - {do: short_rest, actor: hero, hit_dice: 2, dice: {d10: [3, 4]}, expect: {hero.hp: 12, hero.hit_dice: 1}}
    - {do: short_rest, actor: hero, hit_dice: 2, expect: {refused: illegal}}
    - {do: short_rest, actor: frail, hit_dice: 2, dice: {d10: [1, 5]}, expect: {frail.hp: 4}}

- name: A long rest restores hit points, slots and at least one Hit Die, and ends temporary hit points
  creatures:
    hero: {class: wizard, set: {hp: 1, temp_hp: 4, hit_dice: 0, slots: [0]}}
  steps:
    - {do: short_rest, actor: hero, expect: {hero.slots: [], hero.temp_hp: 4}}
    - {do: long_rest, actor: hero, expect: {hero.hp: 6, hero.temp_hp: 0, hero.hit_dice: 1, hero.slots: [2]}}

- name: A long rest returns half of the Hit Dice, rounded down
  creatures:
    hero: {class: fighter, level: 5, set: {hit_dice: 0}}
  steps:
    - {do: long_rest, actor: hero, expect: {hero.hit_dice: 2}}

- name: The dying cannot rest
  creatures:
    hero: {class: fighter, set: {hp: 0}}
  steps:
    - {do: long_rest, actor: hero, expect: {refused: illegal}}
    - {do: short_rest, actor: hero, expect: {refused: illegal}}

- name: Nobody rests in a fight
  creatures:
    hero: {class: fighter, at: [0, 0]}
    foe: {monster: berserker, at: [1, 0]}
  steps:
    - {do: short_rest, actor: hero, expect: {refused: illegal}}

- name: A spell wears off during a rest as long as its duration
  creatures:
    hero: {class: wizard, spells: [mage-armor]}
  steps:
    - {do: cast, actor: hero, spell: mage-armor, targets: [hero]}
    - {do: short_rest, actor: hero, expect: {hero.ac: 13}}
    - {do: long_rest, actor: hero, expect: {hero.ac: 10}}

- name: A new level brings its hit points, Hit Die, slots and features
  creatures:
    hero: {class: paladin, scores: {con: 14}, equipment: [mace], set: {hp: 5}}
    foe: {monster: berserker}
  steps:
    - do: level_up
      actor: hero
      expect: {hero.level: 2, hero.max_hp: 20, hero.hp: 13, hero.hit_dice: 2, hero.slots: [2]}
    - do: attack
      actor: hero
      with: mace
      target: foe
      using: [divine-smite]
      dice: {d20: [15], d6: [1], d8: [1, 1]}
      expect: {foe.hp: 64}
