"""The ways in which a command is turned down. Each message is in the game's words."""


class Refusal(Exception):
    """The command makes no sense as asked."""


class Forbidden(Refusal):
    """The command is not this person's to give. Nobody can overrule that."""


class AgainstTheRules(Refusal):
    """A rule of the game says no. The GM can overrule it."""


class TooCostly(Refusal):
    """A formula's odds would take too long to work out. It can still be rolled."""


class Question(Refusal):
    """It goes through when it is sent again with an `answer`. `answers` has each one's label."""

    def __init__(self, message: str, answers: dict[str, str]) -> None:
        super().__init__(message)
        self.answers = answers
