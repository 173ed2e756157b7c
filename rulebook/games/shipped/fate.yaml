format: retinue-game
version: 1
name: Fate
level: {label: Peak skill, notable: 3, major: 5, highest: 8}
tiers: {minor: Nameless, notable: Supporting, major: Main}
fields:
  - {id: skill, label: Skill, formula: level}
  - {id: skills, label: Skills, kind: text, also: [Approaches], new: "Their trade +{level}, anything near it +{level / 2}"}
  - {id: stunts, label: Stunts, kind: entries}
tracks:
  - {id: stress, label: Stress, also: [Physical Stress], resets: scene, new: level}
  - {id: mental, label: Mental stress, also: [Mental], resets: scene, new: level / 2}
  - {id: consequences, label: Consequences, new: level / 3}
pools:
  - {id: fate_points, label: GM’s fate points}
attack: 4dF
rolls:
  - label: Action
    dice: 4dF + skill
    field: skill
    for_players: true
    by_margin: true
    outcomes: [{from: 3, text: Success with style}, {from: 1, text: Success}, {from: 0, text: Tie}, {text: Failure}]
conditions: [Mild consequence, Moderate consequence, Severe consequence, Boost]
tags: Aspects
tag_grant: +2, or a reroll
bestiary: fate
credit: >-
  This work is based on Fate Core System and Fate Accelerated Edition (found at http://www.faterpg.com/), products of
  Evil Hat Productions, LLC, developed, authored, and edited by Leonard Balsera, Brian Engard, Jeremy Keller, Ryan
  Macklin, Mike Olson, Clark Valentine, Amanda Valentine, Fred Hicks, and Rob Donoghue, and licensed for our use under
  the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/). Fate™ is a
  trademark of Evil Hat Productions, LLC.
