format: retinue-game
version: 1
name: 5e
level: {label: CR, notable: 3, major: 10, highest: 30, field: cr}
fields:
  - {id: type, label: Type, also: [Meta], kind: text, unlabelled: true}
  - {id: speed, label: Speed, kind: text, new: 30 ft.}
  - {id: ac, label: AC, also: [Armor Class, Armour Class], on_card: true, least: 1, new: 11 + d2 + level / 4}
  - {id: armor, label: Armor, kind: text, also: [Armor Desc, Armor Detail, AC Class], after: ac}
  - {id: hit_dice, label: Hit Dice, kind: dice, also: [HP Formula], after: hp}
  - {id: initiative, label: Initiative, also: [Init, Initiative Bonus], formula: dex_mod}
  - {id: passive_initiative, label: Initiative score, formula: 10 + initiative, after: initiative}
  - id: cr
    label: CR
    kind: choice
    also: [Challenge, Challenge Rating]
    choices: [0, 1/8, 1/4, 1/2, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30]
  - {id: xp, label: XP, also: [Experience Points]}
  - {id: pb, label: PB, also: [Proficiency Bonus]}
  - {id: str, label: STR, also: [Strength, Stats], least: 1, most: 30, new: 7 + 2d3 + level / 3}
  - {id: dex, label: DEX, also: [Dexterity, Stats], least: 1, most: 30, new: 7 + 2d3 + level / 3}
  - {id: con, label: CON, also: [Constitution, Stats], least: 1, most: 30, new: 7 + 2d3 + level / 3}
  - {id: int, label: INT, also: [Intelligence, Stats], least: 1, most: 30, new: 7 + 2d3 + level / 3}
  - {id: wis, label: WIS, also: [Wisdom, Stats], least: 1, most: 30, new: 7 + 2d3 + level / 3}
  - {id: cha, label: CHA, also: [Charisma, Stats], least: 1, most: 30, new: 7 + 2d3 + level / 3}
  - {id: str_mod, label: STR mod, formula: (str - 10) / 2, after: str}
  - {id: dex_mod, label: DEX mod, formula: (dex - 10) / 2, after: dex}
  - {id: con_mod, label: CON mod, formula: (con - 10) / 2, after: con}
  - {id: int_mod, label: INT mod, formula: (int - 10) / 2, after: int}
  - {id: wis_mod, label: WIS mod, formula: (wis - 10) / 2, after: wis}
  - {id: cha_mod, label: CHA mod, formula: (cha - 10) / 2, after: cha}
  - {id: str_save, label: STR save, also: [Strength save, Saving Throws, Saves], formula: str_mod, after: str}
  - {id: dex_save, label: DEX save, also: [Dexterity save, Saving Throws, Saves], formula: dex_mod, after: dex}
  - {id: con_save, label: CON save, also: [Constitution save, Saving Throws, Saves], formula: con_mod, after: con}
  - {id: int_save, label: INT save, also: [Intelligence save, Saving Throws, Saves], formula: int_mod, after: int}
  - {id: wis_save, label: WIS save, also: [Wisdom save, Saving Throws, Saves], formula: wis_mod, after: wis}
  - {id: cha_save, label: CHA save, also: [Charisma save, Saving Throws, Saves], formula: cha_mod, after: cha}
  - {id: skills, label: Skills, kind: text}
  - {id: vulnerabilities, label: Vulnerabilities, kind: text, also: [Damage Vulnerabilities]}
  - {id: resistances, label: Resistances, kind: text, also: [Damage Resistances, Damage Resistance]}
  - {id: immunities, label: Immunities, kind: text, also: [Damage Immunities]}
  - {id: condition_immunities, label: Condition Immunities, kind: text}
  - {id: gear, label: Gear, kind: text}
  - {id: senses, label: Senses, kind: text}
  - {id: languages, label: Languages, kind: text}
  - {id: traits, label: Traits, kind: entries, also: [Special Abilities, Special Traits]}
  - id: actions
    label: Actions
    kind: entries
    new: "Weapon. Attack Roll: +{3 + level / 2}, one target. Hit: {1 + level}d8 + {1 + level / 3} damage."
  - {id: bonus_actions, label: Bonus Actions, kind: entries}
  - {id: reactions, label: Reactions, kind: entries}
  - {id: legendary_actions, label: Legendary Actions, kind: entries, spends: legendary}
  - {id: lair_actions, label: Lair Actions, kind: entries}
tracks:
  - {id: hp, label: HP, also: [Hit Points], health: true, new: 3 + 2d4 + 17 * level}
  - {id: legendary, label: Legendary, also: [Legendary Action Uses], resets: turn, formula: 3}
defence: ac
initiative: d20 + initiative
attack: d20
advantage: 2d20kh1
disadvantage: 2d20kl1
critical: 20
fumble: 1
rolls:
  - {label: STR save, dice: d20 + str_save, field: str_save, save: true}
  - {label: DEX save, dice: d20 + dex_save, field: dex_save, save: true}
  - {label: CON save, dice: d20 + con_save, field: con_save, save: true}
  - {label: INT save, dice: d20 + int_save, field: int_save, save: true}
  - {label: WIS save, dice: d20 + wis_save, field: wis_save, save: true}
  - {label: CHA save, dice: d20 + cha_save, field: cha_save, save: true}
  - {label: STR check, dice: d20 + str_mod, field: str_mod}
  - {label: DEX check, dice: d20 + dex_mod, field: dex_mod}
  - {label: CON check, dice: d20 + con_mod, field: con_mod}
  - {label: INT check, dice: d20 + int_mod, field: int_mod}
  - {label: WIS check, dice: d20 + wis_mod, field: wis_mod}
  - {label: CHA check, dice: d20 + cha_mod, field: cha_mod}
conditions:
  [Blinded, Charmed, Concentrating, Deafened, Exhaustion, Frightened, Grappled, Incapacitated, Invisible,
  Paralyzed, Petrified, Poisoned, Prone, Restrained, Stunned, Unconscious]
tag_grant: advantage
worth: xp
bestiary: 5e
credit: >-
  This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and
  available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative
  Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.
  Its monsters come from the 5e-database project, and are laid out afresh here.
