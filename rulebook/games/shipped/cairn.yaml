format: retinue-game
version: 1
name: Cairn
level: {label: Danger, notable: 2, major: 4, highest: 6}
fields:
  - {id: armor, label: Armor, also: [Armour], on_card: true, least: 0, new: (level + d2) / 3}
  - {id: attacks, label: Attacks, kind: text, also: [Attack], unlabelled: true, new: "weapon (d{6 + 2 * (level / 2)})"}
  - {id: traits, label: Traits, kind: entries}
tracks:
  - {id: hp, label: HP, also: [Hit Protection, Hit Points], health: true, resets: rest, then: str, new: 1 + d4 + 2 * level}
  - {id: str, label: STR, also: [Strength], on_card: false, formula: 10, new: 5 + 2d3 + level}
  - {id: dex, label: DEX, also: [Dexterity], on_card: false, formula: 10, new: 5 + 2d4}
  - {id: wil, label: WIL, also: [Willpower], on_card: false, formula: 10, new: 4 + 2d4 + level}
armour: armor
best_die: true
turns: sides
rolls:
  - {label: STR save, dice: d20<=str, field: str, save: true, for_players: true, outcomes: [{from: 1, text: Saves}, {text: Fails}]}
  - {label: DEX save, dice: d20<=dex, field: dex, save: true, for_players: true, outcomes: [{from: 1, text: Saves}, {text: Fails}]}
  - {label: WIL save, dice: d20<=wil, field: wil, save: true, for_players: true, outcomes: [{from: 1, text: Saves}, {text: Fails}]}
  - {label: Morale, dice: d20<=wil, save: true, outcomes: [{from: 1, text: Stands}, {text: Flees}]}
  - label: Reaction
    dice: 2d6
    outcomes: [{from: 12, text: Helpful}, {from: 9, text: Kind}, {from: 6, text: Curious}, {from: 3, text: Wary}, {text: Hostile}]
conditions: [Critical damage, Deprived, Enhanced, Fatigued, Impaired, Panicked]
tag_grant: an enhanced attack, or a way round a save
bestiary: cairn
credit: >-
  The mechanics are those of Cairn, by Yochai Gal (cairnrpg.com), whose text is licensed under CC BY-SA 4.0.
  None of that text is here: the words and the NPCs are Retinue’s own.
