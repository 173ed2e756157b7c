format: retinue-game
version: 1
name: Any other game
level: {also: [LV, Lvl]}
fields:
  - {id: defence, label: Defence, also: [Defense, AC, Armor Class, Armour Class], on_card: true}
  - {id: initiative, label: Initiative, also: [Init]}
tracks:
  - {id: hp, label: HP, also: [Hit Points, Health, Max HP], health: true}
defence: defence
initiative: d6 + initiative
turns: acted
attack: d20
conditions: [Afraid, Exhausted, Hidden, Prone, Stunned, Wounded]
