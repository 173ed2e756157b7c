"""Boons and banes: named tokens on the table, which everyone sees."""

from string.templatelib import Template
from typing import Literal

from rulebook.core import limits
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key, Name
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import COLOUR, Event, Public
from rulebook.core.ui.prompts import Prompt, Submit
from rulebook.demiurge.audience import WorldCommand
from rulebook.demiurge.state import Question, Token, World
from rulebook.demiurge.tables import TokenKind

type TokenChange = Literal["is in play", "is gone", "is running out", "holds"]


class TokenChanged(Event, kind="demiurge.token_changed"):
    importance = COLOUR

    token: Public[TokenKind]
    name: Public[str]
    change: Public[TokenChange]

    def words(self) -> Template:
        leads = {
            "is in play": f"New {self.token}",
            "is gone": "Boon lost" if self.token == "boon" else "Bane lifted",
            "is running out": "Running out",
            "holds": "No longer running out",
        }
        return t"{leads[self.change]}: {self.name:b}"


def add(move: Move, world: World, token: Token) -> None:
    if len(world.tokens) >= limits.ROWS:
        raise Refusal(f"The table holds {limits.ROWS} boons and banes at most.")
    world.tokens.append(token)
    _tell(move, token, "is in play")


def remove(move: Move, world: World, token: Token) -> None:
    world.tokens.remove(token)
    _tell(move, token, "is gone")


def fade(move: Move, token: Token, *, fading: bool = True) -> None:
    token.fading = fading
    _tell(move, token, "is running out" if fading else "holds")


def _tell(move: Move, token: Token, change: TokenChange) -> None:
    move.tell(TokenChanged(token=token.kind, name=token.name, change=change))


def candidates(world: World, question: Question) -> list[Token]:
    """The tokens to pick from. The first is suggested: one running out, or else the oldest."""
    found = world.tokens_of("bane" if question == "lift" else "boon")
    if question == "fade":
        return [token for token in found if not token.fading]
    return sorted(found, key=lambda token: not token.fading)


def find(world: World, key: str) -> Token:
    for token in world.tokens:
        if token.key == key:
            return token
    raise Refusal("That token is already gone.")


class AddToken(WorldCommand):
    any_round = True

    name: Name = ""
    is_bane: bool = False

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            "New boon or bane",
            self.input("name", "Name", hint="Everyone sees it, from scene to scene."),
            submits=(Submit("Add boon", "is_bane", "false"), Submit("Add bane", "is_bane", "true")),
        )

    def apply(self, move: Move) -> None:
        kind: TokenKind = "bane" if self.is_bane else "boon"
        with World.changing(move.scene) as world:
            add(move, world, Token(key=move.dice.key(), kind=kind, name=self.name))


class ChangeToken(WorldCommand):
    """Remove a token, or say whether it is running out."""

    any_round = True

    token: Key
    fading: bool | None = None

    def require(self, sight: Sight) -> None:
        super().require(sight)
        find(World.of(sight.scene), self.token)

    def prompt(self, sight: Sight) -> Prompt:
        token = find(World.of(sight.scene), self.token)
        turned = ChangeToken(token=token.key, fading=not token.fading)
        options = (
            sight.button("Remove", ChangeToken(token=token.key), "danger"),
            sight.button("It holds after all" if token.fading else "It is running out", turned),
        )
        return self.form(token.name, options=options)

    def apply(self, move: Move) -> None:
        with World.changing(move.scene) as world:
            token = find(world, self.token)
            if self.fading is None:
                remove(move, world, token)
            else:
                fade(move, token, fading=self.fading)
