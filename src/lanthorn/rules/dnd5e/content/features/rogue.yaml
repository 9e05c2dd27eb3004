sneak-attack:
  triggers:
    - at: hits
      aim: other
      offered: true
      habit: always
      once_per_turn: true
      when: [[finesse, ranged-weapon], [advantage, ally-beside-other]]
      unless: disadvantage
      steps: [{damage: "{(level+1)/2}d6"}]
rogue/expertise:
  quiet: true
  partial: An adventure's checks with thieves' tools, which name no tool and so get no bonus for it.

thieves-cant: {narrative: true}
cunning-action:
  use: {cost: bonus_action, options: {dash: [{act: dash}], disengage: [{act: disengage}], hide: [{act: hide}]}}
reliable-talent:
  modifiers: [{to: check, when: proficient, at_least: 10}]
blindsense:
  partial: Knowing where the hidden and the invisible are within 10 feet.
slippery-mind:
  grants: {saves: wis}
elusive:
  allows: elusive
stroke-of-luck:
  uses: {recharge: short}
  triggers: [{at: [would-miss, would-fail], unless: save, offered: true, steps: [{sway: succeed}]}]
  partial: That a failed check counts as a 20, which may still fall short. Here it always succeeds.

# Thief
fast-hands:
  use:
    cost: bonus_action
    options: {use-object: [{act: use-object}], sleight-of-hand: [{check: sleight-of-hand}]}
second-story-work:
  grants: {speeds: {climb: walk}}
supreme-sneak:
  modifiers: [{to: check, when: [stealth, unhurried], edge: advantage}]
use-magic-device: {narrative: true}
thiefs-reflexes:
  partial: A second turn in the first round, at 10 less than the initiative.
