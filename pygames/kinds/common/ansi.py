"""A terminal's codes for colours, the cursor and the window's title."""

import re

# A control sequence, a string such as a title, or any other escape. terminal.ts reads the same.
CODE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|[]PX^_][^\a\x1b\n]*(\a|\x1b\\)|[ -/]*[0-~])")


def plain(text: str) -> str:
    return CODE.sub("", text)
