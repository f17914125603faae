"""The error that input can cause."""

_MAX_QUOTE = 40


class BadInput(ValueError):
    """Input that cannot be used. The message names the cause, and is fit to show to a person."""


class BadField(BadInput):
    """Bad input in one field of a form, a request or a definition."""

    def __init__(self, field: str, cause: str) -> None:
        super().__init__(f"{field}: {cause}")
        self.field, self.cause = field, cause

    @staticmethod
    def inside(key: str, error: BadInput) -> "BadField":
        """The error of a nested value, with the key that leads to it."""
        if isinstance(error, BadField):
            return BadField(f"{key}.{error.field}", error.cause)
        return BadField(key, str(error))


def quote(value: object) -> str:
    """Someone's input as it may appear in a message: short, and on one line."""
    text = str(value)
    return repr(text if len(text) <= _MAX_QUOTE else text[:_MAX_QUOTE] + "…")
