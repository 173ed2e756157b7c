"""Games for tests: one written by hand, and any that Hypothesis makes up."""

from contextlib import contextmanager
from dataclasses import replace

from hypothesis import strategies as st

from rulebook import registry
from rulebook.core.commands.adding import Add
from rulebook.core.dice import Dice
from rulebook.core.engine.demo import Demo, DemoCharacter
from rulebook.games import files
from rulebook.games.system import system_for

LANTERN = """\
format: retinue-game
version: 1
name: Lantern Dark
level: {label: Level, also: [LV], notable: 3, major: 7}
fields:
  - {id: ac, label: AC, kind: number, also: [Armor Class], on_card: true}
  - {id: dex, label: DEX, kind: number, also: [D]}
  - {id: wis, label: WIS, kind: number, also: [W]}
  - {id: attacks, label: Attacks, kind: text, also: [ATK]}
  - {id: traits, label: Traits, kind: entries}
tracks:
  - {id: hp, label: HP, also: [Hit Points], health: true}
  - {id: nerve, label: Nerve, resets: rest}
pools:
  - {id: dread, label: Dread, most: 12, spent_by: gm}
defence: ac
initiative: d20 + dex
attack: d20
rolls:
  - {label: Morale, dice: d20 + wis, outcomes: [{from: 15, text: Stands}, {text: Flees}]}
conditions: [Blinded, Poisoned, Prone]
tag_grant: advantage
"""
GHOUL = {"ac": 12, "dex": 2, "wis": 1, "hp": 11, "nerve": 3, "attacks": "claw +4 (1d6 + 1)"}


@contextmanager
def registered(system):
    registry.register(system)
    try:
        yield system
    finally:
        del registry.SYSTEMS[system.key]


VALUES = {
    "number": st.integers(-2, 18),
    "text": st.sampled_from(["", "bite +3 (1d6+1)", "Sly", "<b>2d6</b> fire, DC 12 save"]),
    "dice": st.sampled_from(["", "2d6", "d8+1", "4dF"]),
    "choice": st.sampled_from(["low", "high"]),
    "entries": st.sampled_from([[], [{"name": "Howl (Recharge 5–6)", "text": "+2 to hit, 1d4."}]]),
}
RESETS = ["never", "round", "scene", "rest"]


@st.composite
def written_games(draw):
    def one(*choices):
        return draw(st.sampled_from(choices))

    kinds = draw(st.lists(st.sampled_from(list(VALUES)), min_size=1, max_size=6))
    fields, numbers = [], []
    for at, kind in enumerate(kinds):
        field = {"id": f"f{at}", "label": f"Field {'ABCDEF'[at]}", "kind": kind}
        field |= {"on_card": one(True, False), "choices": ["low", "high"] * (kind == "choice")}
        if kind == "number":
            field["formula"] = one("", "level", *(f"({it} - 10) / 2" for it in numbers))
            numbers.append(field["id"])
        fields.append(field)
    tracks = [
        {"id": f"t{at}", "label": f"Track {'XYZ'[at]}", "resets": one("turn", *RESETS)}
        for at in range(one(2, 0, 1, 3))
    ]
    if tracks and one(True, True, False):
        tracks[0] |= {"health": True, "then": one("", *(it["id"] for it in tracks[1:]))}
    number = one("level", *numbers)
    dice = [f"d20 + {number}", f"({number})d6kh1", "4dF", f"d20<={number}", "6d10>=8", "d66"]
    outcomes = [[], [{"from": 4, "text": "Yes"}, {"text": "No"}]]
    rolls = [
        {"label": f"Roll {at}", "dice": one(*dice), "outcomes": one(*outcomes)}
        | {"save": one(True, False), "for_players": one(True, False), "damage": one("", "", "d6")}
        for at in range(one(1, 0, 3))
    ]
    attack = one("d20", "", "2d6")
    return {
        "name": "Made up",
        "fields": fields,
        "tracks": tracks,
        "rolls": rolls,
        "pools": [{"label": "Luck", "most": one(5, None), "resets": one(*RESETS)}][: one(1, 0)],
        "defence": one(*numbers, ""),
        "armour": one("", *numbers),
        "initiative": one("", *dice),
        "attack": attack,
        "advantage": attack and one("", "2d20kh1"),
        "critical": one(None, 12),
        "turns": one(None, "acted", "numeric", "sides"),
        "conditions": ["Prone"][: one(1, 0)],
    }


@st.composite
def systems(draw):
    """With a demo, in which two of its NPCs fight."""
    game = files.checked(draw(written_games()))
    system = system_for("made-up", game)
    values = {it.id: VALUES[it.kind] for it in game.fields}
    values |= {it.id: st.integers(1, 9) for it in game.tracks}
    sheets = st.fixed_dictionaries(values)
    roster = [system.profile_type(name=it, level=2, sheet=draw(sheets)) for it in ("Oda", "Brom")]
    characters = (DemoCharacter("Ilse", 9, 12), DemoCharacter("Corvin", 7, 10))
    demo = Demo("Made up", characters, roster, opening=[Add(text="Oda"), Add(text="Brom")])
    assert system.generate(3, "", Dice(1))
    return replace(system, demo=lambda: demo)
