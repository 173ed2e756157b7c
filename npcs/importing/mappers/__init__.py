"""How labelled values, such as a spreadsheet's row or a note's keys, make each system's sheet."""

from npcs.importing.mappers.base import SheetMapper
from npcs.importing.mappers.bx import BxMapper
from npcs.importing.mappers.osrplus import OsrPlusMapper
from npcs.importing.mappers.qstar import QStarMapper
from npcs.importing.mappers.twod20 import TwoD20Mapper

MAPPERS: dict[str, SheetMapper] = {
    mapper.system: mapper for mapper in (BxMapper(), TwoD20Mapper(), OsrPlusMapper(), QStarMapper())
}
