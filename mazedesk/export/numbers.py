"""Numbers as PDF and SVG spell them."""

_MOST_REMEMBERED = 100_000


def decimal(value: float, places: int = 2) -> str:
    """As short as possible, and never with an exponent."""
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


class Decimals(dict[float, str]):
    """`decimal` with a memory: a maze repeats a few coordinates thousands of times."""

    def __missing__(self, value: float) -> str:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        text = self[value] = decimal(value)
        return text
