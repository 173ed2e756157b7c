"""One NPC's lines, sorted into its fields, its named paragraphs and what is left over."""

import re

from rulebook.games.definition import LEFT_OVER
from rulebook.games.entries import BY_COLON, BY_FULL_STOP
from rulebook.games.reading.filling import Filling
from rulebook.games.reading.lines import BOLD, TextLine, unbold
from rulebook.games.reading.scanning import Piece, masked

_BOLD_NAME = re.compile(r"\x02([^\x03]{1,150})\x03( ?\([^()]{1,80}\))?[.:]? *(.*)")
_A_NUMBER = re.compile(r"(?:^|, )[0-9][0-9/]*(?: ?\x01+)?(?:$|,)")
_IS_FINISHED = re.compile(r"[.!?:][”\"')]?$")


class Body:
    """Before any heading, named paragraphs go in the game's first list of them."""

    def __init__(self, filling: Filling, *, is_verbatim: bool) -> None:
        self.filling, self.labels = filling, filling.labels
        self.is_verbatim = is_verbatim
        self.section = next((it.id for it in self.labels.game.of_kind("entries")), "")
        self.is_headed = False
        self.paragraph: dict[str, str] | None = None
        self.style = ""
        """How the open paragraph's name was set off."""
        self.open_text = ""
        """The text field that the line before ended in, which a wrapped line goes on with."""
        self.after_a_gap = False

    def take_stats(self, found: list[Piece], rest: str) -> None:
        others: list[Piece] = []
        for piece in [*found, None]:
            if piece and not piece.keys:
                others.append(piece)
                continue
            if others:
                self._take_others(others)
            others = []
            if piece:
                self.filling.take(piece.keys, piece.value, piece.written)
        self.filling.left_over += filter(None, [rest.strip(" .")])
        last = "".join(found[-1].keys[:1]) if found else ""
        self.open_text = (
            last if last in self.filling.values and self.labels.kind(last) == "text" else ""
        )
        self.paragraph, self.after_a_gap = None, False

    def _take_others(self, others: list[Piece]) -> None:
        """Another game's stats are just left over. A number with no label may be one of ours."""
        words = ", ".join(it.written for it in others)
        loose = ", ".join(masked(it.written) for it in others if not it.is_marked)
        if _A_NUMBER.search(loose) or re.search(self.labels.of_numbers, loose):
            self.filling.left_over.append(words)
            self.filling.strays.append(words)
        elif any(it.is_marked for it in others):
            self.filling.left_over.append(words)
        else:
            self.filling.take_unlabelled(words)

    def take_description(self, line: TextLine, *, may_be_its_type: bool) -> None:
        if may_be_its_type and line.words and not _IS_FINISHED.search(line.words):
            self.filling.take_description(line.words)
        elif line.words:
            self.filling.left_over.append(line.words)

    def take(self, line: TextLine) -> None:
        if self.is_verbatim:
            self.filling.left_over.append(line.written.rstrip())
        elif not line.text:
            self.after_a_gap = True
        else:
            self._take(line)
            self.after_a_gap = False

    def _take(self, line: TextLine) -> None:
        if section := self.labels.section(line.words):
            self.is_verbatim = section == LEFT_OVER
            self.section, self.is_headed, self.paragraph, self.open_text = section, True, None, ""
        elif line.heading:
            self.filling.left_over.append(f"{line.words}:")
            self.section, self.paragraph, self.open_text = "", None, ""
        elif self._is_wrapped(line):
            self._go_on(line.words)
        elif (named := self._named(line)) and self.section:
            self._begin(*named)
        elif self.paragraph and (line.is_indented or self.style != "item") and self._is_more(line):
            is_as_printed = line.is_indented and BOLD not in line.text
            self.paragraph["text"] += f"\n{line.written.strip() if is_as_printed else line.words}"
        elif self.section and self.is_headed:
            self._begin("", line.words, "")
        else:
            self.filling.left_over.append(line.words)
            self.paragraph, self.open_text = None, ""
        if not self.paragraph and self._looks_like_stats(line.words):
            self.filling.strays.append(line.words)

    def _looks_like_stats(self, words: str) -> bool:
        """Another creature's, too odd to be read: "? HP, 20 DEX"."""
        label, value = self.labels.of_numbers, r"(?:[0-9]+|\?)"
        stat = rf"(?:^|[,;.] )(?:{value} ?{label}|{label}:? {value})(?=[,;]|$)"
        return len(re.findall(stat, words)) > 1

    def _is_more(self, line: TextLine) -> bool:
        """Prose after the last paragraph, with a gap before it, is more likely a description."""
        is_prose = self.after_a_gap and not line.is_item and ":" not in line.words
        return self.is_headed or not is_prose

    def _is_wrapped(self, line: TextLine) -> bool:
        if self.after_a_gap or line.is_item or line.is_indented or line.text.startswith("\x02"):
            return False
        if not self.paragraph:
            before = self.filling.values.get(self.open_text, "")
            return bool(before) and (line.words[0].islower() or before.endswith((",", ";")))
        before = self.paragraph["text"].rpartition("\n")[2]
        is_named = BY_FULL_STOP.fullmatch(line.words) or BY_COLON.fullmatch(line.words)
        is_cut = not _IS_FINISHED.search(before) and not (
            (is_named and line.words[0] != line.words[0].lower())
            or re.match(r"[0-9][^:]{0,30}: ", line.words)
        )
        return is_cut or line.words[0].islower() or line.words.startswith("Hit:")

    def _go_on(self, words: str) -> None:
        """A word that was broken at the line's end is whole again."""
        held, key = (
            (self.paragraph, "text") if self.paragraph else (self.filling.values, self.open_text)
        )
        is_broken = re.search("[a-z]-$", held[key]) and words[0].islower()
        held[key] = held[key][:-1] + words if is_broken else f"{held[key]} {words}".strip()

    def _named(self, line: TextLine) -> tuple[str, str, str] | None:
        """Under a paragraph that is named another way, "At will: …" is a line of that one."""
        if line.is_indented and self.paragraph:
            return None
        style = "item" if line.is_item else "bold"
        if found := _BOLD_NAME.fullmatch(line.text):
            is_listed = self.paragraph and re.match(r"(?i)at will|cantrips|[0-9]", found[1])
            name = found[1].strip(" .:") + (found[2] or "")
            return None if is_listed else (name, unbold(found[3]), style)
        if self.paragraph and self.style == "bold":
            return None
        if found := BY_FULL_STOP.fullmatch(line.words):
            return found[1], found[2], "item" if line.is_item else "full stop"
        is_under_a_name = self.paragraph and self.style == "full stop"
        if not is_under_a_name and (found := BY_COLON.fullmatch(line.words)):
            return found[1], found[2], "item" if line.is_item else "colon"
        return None

    def _begin(self, name: str, text: str, style: str) -> None:
        self.paragraph, self.style, self.open_text = {"name": name, "text": text}, style, ""
        self.filling.values.setdefault(self.section, []).append(self.paragraph)

    def finish(self) -> None:
        """A section may say in words how many uses it has: "can take 2 legendary actions"."""
        for field in (it for it in self.labels.game.of_kind("entries") if it.spends):
            opening = "".join(it["text"] for it in self.filling.values.get(field.id, [])[:1])
            if said := re.search(rf"(?i)\b([0-9]) {re.escape(field.label)}", opening):
                self.filling.values.setdefault(field.spends, int(said[1]))
