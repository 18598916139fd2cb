"""Small helpers for text that has to fit a line."""

import unicodedata


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def columns(text: str) -> int:
    """The room that text takes in a terminal, where a Chinese character takes two columns."""
    if text.isascii():
        return len(text)
    return sum(
        2 if unicodedata.east_asian_width(each) in "FW" else not unicodedata.combining(each) for each in text
    )


def fitted(template: str, text: str, room: int) -> str:
    """The first line of the text inside the template, cut to fit, or nothing if too little would be left."""
    text = text.partition("\n")[0]
    room -= len(template.format(""))
    if room < 3:
        return ""
    if columns(text) > room:
        text = text[: room - 3]
        while columns(text) > room - 3:
            text = text[:-1]
        text += "..."
    return template.format(text)
