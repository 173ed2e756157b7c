format: retinue-game
version: 1
name: Forged in the Dark
level: {label: Tier, notable: 2, major: 4, highest: 6}
fields:
  - {id: rating, label: Rating, also: [Quality], on_card: true, least: 0, most: 10, formula: level, new: level}
  - {id: scale, label: Scale, kind: text}
  - {id: assets, label: Assets, kind: text, also: [Notable Assets]}
  - {id: edges, label: Edges, kind: text}
  - {id: flaws, label: Flaws, kind: text}
  - {id: moves, label: Moves, kind: entries}
pools:
  - {id: heat, label: Heat, most: 9}
  - {id: coin, label: Coin, spent_by: players}
rolls:
  - label: Action
    dice: (rating)d6kh1
    with_no_dice: 2d6kl1
    for_players: true
    outcomes:
      - {from: 6, showing: 2, text: Critical}
      - {from: 6, text: Full success}
      - {from: 4, text: "Success, at a cost"}
      - {text: It goes badly}
  - label: Fortune
    dice: (rating)d6kh1
    with_no_dice: 2d6kl1
    field: rating
    for_players: true
    outcomes:
      - {from: 6, showing: 2, text: Exceptional}
      - {from: 6, text: Good}
      - {from: 4, text: Mixed}
      - {text: Poor}
  - label: Resistance
    dice: (rating)d6kh1
    with_no_dice: 2d6kl1
    for_players: true
    outcomes:
      - {from: 6, showing: 2, text: Clear 1 stress}
      - {from: 6, text: No stress}
      - {from: 5, text: 1 stress}
      - {from: 4, text: 2 stress}
      - {from: 3, text: 3 stress}
      - {from: 2, text: 4 stress}
      - {text: 5 stress}
conditions: [Lesser harm, Moderate harm, Severe harm, Alerted, Suspicious]
tag_grant: one more die
bestiary: forged
credit: >-
  This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of One Seven Design,
  developed and authored by John Harper, and licensed for our use under the Creative Commons Attribution 3.0 Unported
  license (http://creativecommons.org/licenses/by/3.0/).
