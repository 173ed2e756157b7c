"""The register of rulings stays tied to the tests."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
RULINGS = (ROOT / "docs/rulings.md").read_text(encoding="utf-8")


def test_every_test_that_a_ruling_names_exists():
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    tests = set(re.findall(r"def (test_\w+)", "\n".join(sources)))
    named = set(re.findall(r"\b(test_\w+)`", RULINGS))
    assert named
    assert named - tests == set()


def test_every_ruling_names_a_test():
    rows = re.findall(r"^\|(?! Question|-).*", RULINGS, re.MULTILINE)
    assert [row for row in rows if "test_" not in row] == []
