"""Images that are embedded in a note's text, as an export from Google Docs or a notebook has them."""

import re

GAP = 200
"""So many blanks on end stand for an image. The text before and after them is read apart."""
_DATA = r"data:[\w.+/-]{1,80}(?:;[\w=.-]{1,40}){0,3};base64,[\w+/=%-]*+(?:\n[\w+/=]{60,}+)*+(?:\n[\w+/=]++(?=[\"')>]))?"
_EMBEDDED = re.compile(
    rf"!\[[^\[\]\n]{{0,400}}\]\(<?{_DATA}[^()\n]{{0,400}}\)|^\[[^\[\]\n]{{1,400}}\]: *<?{_DATA}>?"
    rf"|<img\s[^<>]{{0,400}}?{_DATA}[^<>]{{0,400}}>|{_DATA}",
    re.ASCII | re.MULTILINE,
)


def without_images(text: str, *, keeps_offsets: bool = True) -> str:
    """Blanks stand in, so that a quote has the same offsets as in the file. In a table they would part a row."""
    if ";base64," not in text:
        return text

    def blank(image: re.Match[str]) -> str:
        is_in_a_row = text[max(0, image.start() - GAP) : image.start()].rpartition("\n")[2].count("|") > 0
        return re.sub(r"[^\n]+", lambda line: " " * len(line[0]) * (keeps_offsets and not is_in_a_row), image[0])

    return _EMBEDDED.sub(blank, text).rstrip() + "\n"
