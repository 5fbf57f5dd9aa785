"""Cut a text into its smallest parts. Messages and the rules' word lists are cut alike, so that they meet."""


class _Spacing(dict[int, str]):
    """For `str.translate`: each Japanese character and each mark stands alone."""

    def __missing__(self, code: int) -> str:
        char = chr(code)
        self[code] = f" {char} " if code > 0x24F or char in "()[];!|*<>·" else char
        return self[code]


SPACING = _Spacing()
WHOLE = ("e.g.", "i.e.", "vs.", "'s")


def atoms(text: str) -> list[str]:
    found = []
    for chunk in text.translate(SPACING).replace("'s ", " 's ").split():
        word = chunk.strip(".,:?'_") if len(chunk) > 1 and not chunk.isalnum() else chunk
        if word == chunk or chunk.lower() in WHOLE or chunk.startswith("./"):
            found.append(chunk)
        else:
            before, _, after = chunk.partition(word) if word else (chunk, "", "")
            found += [*before.strip("_"), *filter(None, [word]), *after.strip("_")]
    return found


def is_wide(text: str) -> bool:
    """Whether it has a character from the Japanese blocks of Unicode, or from beyond them."""
    return not text.isascii() and max(text) >= "\u3000"
