"""The one grammar of formulas, and what to say of text that breaks it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from lark import Lark, ParseTree, Token, UnexpectedInput, UnexpectedToken

from rulebook.core import limits
from rulebook.core.refusals import Refusal

# The lexer tries only what may come next, which is how x is both a sign and a letter of a name.
_PARSER = Lark(
    r"""
    ?sum:     product | sum SIGN product             -> operation
    ?product: signed  | product (TIMES | OVER) signed -> operation
    ?signed:  term    | SIGN term
    ?term:    amount  | pool
    ?amount:  NUMBER  | NAME | group
    ?count:   NUMBER  | group
    group:    OPEN sum CLOSE
    pool:     [count] DIE [EXPLODE] [keep] [target]
    keep:     KEEP [count]
    target:   COMPARE amount

    DIE.2:    /d\s*([0-9]+|%)|df(?=\b|[kd][hl]|x)/i
    EXPLODE:  "!"
    KEEP:     /[kd][hl]/i
    COMPARE:  /[<>]=?|[≤≥]/
    NUMBER:   /[0-9]{1,3}(,[0-9]{3})+(?![0-9])|[0-9]+/
    NAME:     /[^\W\d]\w*/
    SIGN:     /[-+−–]/
    TIMES:    /[*×x]/i
    OVER:     /[\/÷]/
    OPEN:     "("
    CLOSE:    ")"
    %ignore   /\s+/
    """,
    start="sum",
    parser="lalr",
)
_MAY_END = {"NUMBER", "DIE", "EXPLODE", "KEEP", "CLOSE"}
_MISPLACED = {
    "CLOSE": "This bracket was never opened.",
    "COMPARE": "Successes are counted straight after the dice, as in 6d10>=8.",
    "EXPLODE": "A “!” goes straight after the die, as in 3d6!.",
}
NO_SIDES = "A die needs its sides, as in d6."


def fault(text: str, at: int, cause: str) -> Refusal:
    return Refusal(f"“{text}” is not a roll (character {at + 1}). {cause}")


@lru_cache(maxsize=256)
def parse(text: str) -> ParseTree:
    if not text:
        raise Refusal("An empty formula is not a roll. Try 2d6+1.")
    if len(text) > limits.FORMULA:
        raise Refusal(f"A formula can have {limits.FORMULA} characters at most.")
    last, opened = None, list[int]()
    try:
        for last, opened in _tokens(text):
            if len(opened) > limits.BRACKETS:
                raise fault(text, place(last), f"Brackets can go {limits.BRACKETS} deep at most.")
        return _PARSER.parse(text)
    except UnexpectedInput as error:
        raise fault(text, *_explain(text, error, last, opened)) from None


def ends(text: str) -> Iterator[int]:
    """Each place at which the text so far is a whole formula that names no field."""
    with suppress(UnexpectedInput):
        for token, opened in _tokens(text):
            if token.type == "NAME":
                return
            if token.type in _MAY_END and not opened:
                yield place(token) + len(token)


def place(token: Token) -> int:
    return token.start_pos or 0


def _tokens(text: str) -> Iterator[tuple[Token, list[int]]]:
    """Each token that the grammar accepts, with the places of the brackets then open."""
    parser: Any = _PARSER.parse_interactive(text)
    opened: list[int] = []
    for token in parser.lexer_thread.lex(parser.parser_state):
        parser.feed_token(token)
        if token.type in {"OPEN", "CLOSE"}:
            opened = [*opened, place(token)] if token.type == "OPEN" else opened[:-1]
        yield token, opened


def _explain(
    text: str, error: UnexpectedInput, last: Token | None, opened: list[int]
) -> tuple[int, str]:
    at = error.pos_in_stream or 0
    if not isinstance(error, UnexpectedToken):
        if text[at] == "." and text[at + 1 : at + 2].isdigit():
            return at, "Numbers are whole. For a half, write / 2."
        return at, f"“{text[at]}” has no meaning here."
    found = error.token
    if last is None:
        return at, f"It cannot begin with “{found}”."
    if last.type in {"SIGN", "TIMES", "OVER", "OPEN", "COMPARE"}:
        wanted = "a number" if last.type == "COMPARE" else "a number or dice"
        return place(last), f"“{last}” needs {wanted} after it."
    if found.type == "$END":
        return opened[-1], "This bracket is never closed."
    if found.lower() == "d":
        return at, NO_SIDES
    if found.type == "DIE" and last.type == "NAME":
        return place(last), f"A field that counts dice goes in brackets: ({last}){found}."
    if found.type in {"NUMBER", "DIE", "OPEN"}:
        return at, f"A sign such as + or × is missing before “{found}”."
    return at, _MISPLACED.get(found.type, f"“{found}” has no meaning here.")
