"""What someone asks for."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar

from pydantic_core import to_json

from rulebook.core import limits
from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Model
from rulebook.core.refusals import Refusal
from rulebook.core.state.scene import Scene
from rulebook.core.ui.prompts import Control, Input, Prompt, Submit

S = TypeVar("S", bound=Scene, default=Scene)


class Command(Model, Generic[S]):
    """One change to a scene. Fields that its prompt asks for have defaults.

    `require` holds what must be so for the command to make sense, and `check` the rules of the
    game, which the GM can overrule. Neither changes anything. `apply` may still refuse an answer
    that is missing or wrong, before it rolls.
    """

    for_players: ClassVar[bool] = False
    for_prep: ClassVar[bool] = False
    any_round: ClassVar[bool] = False
    repeats: ClassVar[bool] = False
    """Whether each of a quick run of taps counts, as on a clock's +. If not, they count as one."""
    with_links: ClassVar[tuple[str, ...]] = ()
    """The fields whose boxes suggest links."""

    @classmethod
    @cache
    def kind(cls) -> str:
        return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", cls.__name__).lower()

    def require(self, sight: Sight[S]) -> None:
        pass

    def check(self, sight: Sight[S]) -> None:
        pass

    def apply(self, move: Move[S]) -> None:
        raise NotImplementedError

    def prompt(self, sight: Sight[S]) -> Prompt:
        raise Refusal("There is nothing to fill in for that.")

    def in_words(self, sight: Sight[S]) -> str:
        """For a GM who must approve it: by default, its prompt as it was filled in."""
        try:
            prompt = self.prompt(sight)
        except Refusal:
            return self.kind().replace("_", " ").capitalize()
        answers = [it.answer() for it in prompt.inputs]
        pressed = [
            it.label
            for it in prompt.submits
            if it.name and str(getattr(self, it.name)).lower() == it.value
        ]
        return " · ".join(filter(None, [prompt.title, *pressed, *answers]))

    def encoded(self) -> str:
        fields = self.model_dump(mode="json", exclude_defaults=True)
        return to_json({"do": self.kind(), **fields}).decode()

    def form(self, title: str, *inputs: Input, submit: str = "", **more: Any) -> Prompt:
        if submit:
            more["submits"] = (Submit(submit),)
        return Prompt(title, self.encoded(), inputs, **more)

    def input(
        self,
        name: str,
        label: str,
        choices: Mapping[Any, str] | None = None,
        *,
        suggestions: Iterable[str] = (),
        hint: str = "",
        narrow: bool = False,
    ) -> Input:
        """A control for one of this command's fields, showing its value so far."""
        value = getattr(self, name)
        control = self._control(name)
        if choices is not None:
            control = "many" if isinstance(value, list) else "one"
            value = tuple(map(str, value)) if control == "many" else str(value)
        options = tuple((str(key), text) for key, text in (choices or {}).items())
        shown = "" if value is None else value
        more = tuple(suggestions), hint, narrow, name in self.with_links
        return Input(name, label, control, shown, options, *more)

    def dice_input(self, name: str = "dice", label: str = "Real dice", hint: str = "") -> Input:
        return self.input(
            name, label, hint=hint or "What each die showed. Leave empty to roll here."
        )

    def private_input(self, sight: Sight[S]) -> tuple[Input, ...]:
        return (self.input("private", "Keep it from the players"),) if sight.is_gm else ()

    @property
    def is_private(self) -> bool:
        """Any command with a `private` field may be a private roll, which is the GM's alone."""
        return bool(vars(self).get("private"))

    def _control(self, name: str) -> Control:
        field = type(self).model_fields[name]
        if field.annotation is bool:
            return "switch"
        if field.annotation is not str:
            return "number"
        long = any(getattr(rule, "max_length", 0) > limits.LINE for rule in field.metadata)
        return "long" if long else "text"
