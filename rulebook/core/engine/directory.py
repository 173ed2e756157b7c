"""Whom and what a link can lead to, and how text with links is stored, edited and published."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from rulebook.core import limits, links
from rulebook.core.links import Link
from rulebook.core.refusals import Question, Refusal
from rulebook.core.words import listed

BY_ALIAS, BY_NAME = "alias", "name"


@dataclass(frozen=True, kw_only=True)
class Target:
    key: str
    name: str
    known_as: str = ""
    """The name by which players know them as themselves, if they do."""
    alias: str = ""
    """Only while they are masked."""

    @property
    def link(self) -> Link:
        return Link(self.name, self.key)


class Directory:
    """One with nobody in it. The app's own reads the database."""

    def find(self, keys: Collection[str]) -> Mapping[str, Target]:
        return {}

    def named(self, names: Collection[str]) -> Mapping[str, Sequence[Link]]:
        """For each name, a link to everyone who has it or, if nobody does, who goes by it."""
        return {}

    def current(self, text: str) -> str:
        """For a GM to read: with today's names. A link to someone who is gone is only words."""
        targets = self.find(links.keys(text))

        def renamed(link: Link) -> Link | str:
            if target := targets.get(link.key):
                return replace(link, name=target.name)
            return link.plain if link.key else link

        return links.replaced(text, renamed)

    def in_words(self, text: str) -> str:
        return links.plain(self.current(text))

    def unbound(self, text: str) -> str:
        """For text that leaves the campaign, where its keys mean nothing."""
        return links.replaced(self.current(text), lambda link: replace(link, key=""))

    def editable(self, text: str) -> str:
        """With today's names, and with keys only where a name alone would not do."""
        shown = self._editable(links.found(text))
        return links.replaced(text, shown.__getitem__)

    def bound(self, typed: str, earlier: str = "") -> str:
        """As it is stored. A link that was in the `earlier` text stays exactly as it was."""
        wanted, old = set(links.found(typed)), links.found(earlier)
        if len(wanted - set(old)) > limits.LINKS:
            raise Refusal(f"A note holds {limits.LINKS} different links at most.")
        kept = {shown: link for link, shown in self._editable(old).items() if link.key}
        renamed_since = {replace(link, key=""): link for link in old if link.key}
        bearers = self.named({link.name for link in wanted - kept.keys() if not link.key})

        def bind(link: Link) -> Link:
            if link.key or link in kept:
                return kept.get(link, link)
            match bearers.get(link.name, ()):
                case [only]:
                    return replace(only, words=link.words or only.words)
                case [_, _, *_] as several if link not in old:
                    raise Refusal(
                        f"{link} could mean any of {len(several)}. "
                        "Type [[ and the name again, and choose one from the list."
                    )
            return renamed_since.get(link, link)

        return links.replaced(typed, bind)

    def published(self, text: str, answer: str = "", earlier: str = "") -> str:
        """Bound text that players will read, with the names that they know.

        A link that would tell them another raises a `Question`, until it is given the `answer`.
        What was published `earlier` has been told, and no alias may take its place.
        """
        told = Counter(links.found(earlier))
        new = [it for it in Counter(links.found(text)) - told if it.key and not it.words]
        targets = self.find({link.key for link in new})
        secret = [it for it in targets.values() if it.alias or not it.known_as]
        masks = {it.key for it in secret if it.alias} - links.keys(earlier)
        choice, *asked_about = answer.split() or [""]
        if any(it.key not in asked_about for it in secret):
            raise _question(secret, masks)

        def publish(link: Link) -> Link:
            if link not in new or link in told or not (target := targets.get(link.key)):
                return link
            words = target.alias if choice == BY_ALIAS and link.key in masks else ""
            return Link(target.known_as or target.name, link.key, words)

        return links.replaced(text, publish)

    def _editable(self, stored: Collection[Link]) -> dict[Link, Link]:
        targets = self.find({link.key for link in stored if link.key})
        bearers = self.named({it.name for it in targets.values()})

        def shown(link: Link) -> Link:
            if not (target := targets.get(link.key)):
                return link
            bare = Link(target.name, words=link.words)
            is_clear = len(bearers[target.name]) == 1 and links.found(str(bare)) == [bare]
            return bare if is_clear else links.found(str(replace(bare, key=link.key)))[0]

        return {link: shown(link) for link in stored}


def _question(secret: Sequence[Target], masks: Collection[str]) -> Question:
    masked = [f"{it.name} is going as “{it.alias}”." for it in secret if it.alias]
    unmet = [it.name for it in secret if not it.alias]
    strangers = [f"They do not know of {listed(unmet)} yet."] if unmet else []
    about, answers = " ".join(it.key for it in secret), {}
    if masks:
        rest = ", and name the rest" * (len(masks) < len(secret))
        answers[f"{BY_ALIAS} {about}"] = f"Use the alias{rest}"
    answers[f"{BY_NAME} {about}"] = "Name them anyway"
    return Question(" ".join(["Players will read this.", *masked, *strangers]), answers)
