"""Where the files are that each released version stored."""

from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"
VERSION_1 = FIXTURES / "version-1"
DATABASE_1 = VERSION_1 / "server.sqlite3.gz"
