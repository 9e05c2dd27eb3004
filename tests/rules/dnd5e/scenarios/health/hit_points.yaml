- name: Hit points are the full die at 1st level and the fixed value after
  creatures:
    hero: {class: barbarian, level: 3, scores: {con: 16}}
    wizard: {class: wizard, level: 3, scores: {con: 8}}
  expect: {hero.max_hp: 35, wizard.max_hp: 11}

- name: Every level gives at least 1 hit point
  creatures:
    hero: {class: wizard, level: 4, scores: {con: 1}}
  expect: {hero.max_hp: 4}
