"""YAML as programs write it, and as people type it."""

import json
import re

from rulebook.core.refusals import Refusal

DEEPEST = 40
MOST_REPAIRS = 10

_YAML_VALUE = re.compile(r"(\s*(?:- )*(?:[\w -]{1,60}: +|- ))(\S.*)")
_WIKI_LINK = re.compile(r"\[\[[^\[\]]*\]\]$")
_NEEDS_QUOTES = re.compile(r"""[^"'\[{].*:(?: |$)|\[\[.*\]\].+|[*@`%]""")


class InvalidYaml(Refusal):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"It is not valid YAML at line {line}: {problem}.")
        self.line = line


def load_yaml(text: str, first_line: int = 1) -> list[object]:
    """Every value stays text, so that Hit Dice of 1-1 and a name of "No" are left alone."""
    import yaml

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        depth = 0
        for event in yaml.parse(text, loader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > DEEPEST or isinstance(event, yaml.AliasEvent):
                line = first_line + getattr(event.start_mark, "line", 0)
                raise InvalidYaml(line, "aliases and very deep nesting are not read")
        return [it for it in yaml.load_all(text, loader) if it]
    except yaml.MarkedYAMLError as error:
        line = first_line + (error.problem_mark.line if error.problem_mark else 0)
        raise InvalidYaml(line, error.problem or "it cannot be read") from None
    except yaml.YAMLError:
        raise InvalidYaml(first_line, "it holds a control character") from None


def load_loose_yaml(text: str, first_line: int) -> tuple[object, list[str]]:
    """Typed YAML often lacks quotes. This supplies them, and says that it did."""
    typed = text.replace("\N{NO-BREAK SPACE}", " ").split("\n")
    text = "\n".join(_quoted(it, only_if=_WIKI_LINK) for it in typed)
    try:
        return next(iter(load_yaml(text, first_line)), None), []
    except InvalidYaml as error:
        fault = error
    lines = [_quoted(it, only_if=_NEEDS_QUOTES) for it in text.replace("\t", "  ").split("\n")]
    for _ in range(MOST_REPAIRS):
        try:
            root = next(iter(load_yaml("\n".join(lines), first_line)), None)
        except InvalidYaml as error:
            at = min(error.line - first_line, len(lines) - 1)
            lines[at] = _quoted(lines[at], only_if=re.compile(""))
        else:
            return root, [f"Line {fault.line} is not valid YAML, so it was read as plain text."]
    raise fault


def _quoted(line: str, only_if: re.Pattern[str]) -> str:
    match = _YAML_VALUE.fullmatch(line.rstrip())
    if not (match and only_if.match(match[2])):
        return line
    return match[1] + json.dumps(match[2].strip('"'), ensure_ascii=False)
