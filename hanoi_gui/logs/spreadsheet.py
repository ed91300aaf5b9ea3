"""Keeps a user's text from being run as a formula when a CSV file is opened."""

_FORMULA_STARTS = ("=", "+", "-", "@")


def as_text(cell: str) -> str:
    """The cell, with an apostrophe in front if a spreadsheet would take it for a formula."""
    risky = cell.startswith(("\t", "\r", "\n")) or cell.lstrip().startswith(_FORMULA_STARTS)
    return "'" + cell if risky else cell
