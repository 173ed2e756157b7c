"""How labelled values, such as a spreadsheet's row or a note's keys, make each system's sheet."""

from npcs.importing.games.base import Game
from npcs.importing.games.bx import Bx
from npcs.importing.games.osrplus import OsrPlus
from npcs.importing.games.qstar import QStar
from npcs.importing.games.twod20 import TwoD20

GAMES: dict[str, Game] = {game.system: game for game in (Bx(), TwoD20(), OsrPlus(), QStar())}
