"""The apostrophe that keeps a spreadsheet from running a cell as a formula."""

# A spreadsheet runs a cell that begins with one of these, and hides an apostrophe before it.
_RISKY = ("=", "+", "-", "@", "\t", "\r", "'")


def guarded(cell: str) -> str:
    return f"'{cell}" if cell.startswith(_RISKY) else cell


def unguarded(cell: str) -> str:
    cell = cell.strip()
    return cell.removeprefix("'") if cell[1:].startswith(_RISKY) else cell
