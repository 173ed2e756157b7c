"""The sizes past which input is refused."""

FIGURES = 200
COMPANIONS = 100
CLOCKS = 100
ROSTER = 5_000
MEMORIES = 500
CAMPAIGN_MEMORIES = 20_000
LEEWAY = 500
"""How far past those counts an archive may be. Play can pass them with nothing to refuse: the party
and the campaign's clocks join a full scene, and undo brings someone back to a full roster."""
TIES = 10_000
TIES_EACH = 200
LINKS = 200
GOALS = 400
"""Those that are not filled."""
THREADS = 500
CLUES = 50
RUMOURS = 5_000
PLAYERS_NOTES = 20_000
RANDOM_TABLES = 500
"""In a GM's library, and in a campaign."""
RANDOM_ROWS = 1_000
RANDOM_ROW = 4_000
RANDOM_TEXT = 200_000
"""The characters in all of one random table's rows."""
RANDOM_RESULT = 10_000
RANDOM_STEPS = 100
NESTING = 10
NAME = 200
SEGMENTS = 24
LINE = 1_000
NOTE = 50_000
FIGURES_MB = 2
ROWS = 100
DICE = 100
SIDES = 1_000
EXPLOSIONS = 20
FORMULA = 200
BRACKETS = 10
TOTAL = 1_000_000_000
ODDS_STEPS = 1_200_000
"""About a quarter of a second."""
ODDS_BITS = 4_000
LEVEL = 99
NUMBER = 9_999
