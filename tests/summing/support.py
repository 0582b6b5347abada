"""What the tests of summing up share."""

import re

from tests.scripted import figure

FIRST, LICENCE = "Loam 2.1 fixes the overflow.", "Loam is under the MIT licence."
SECOND = "The fix was incomplete, and Loam 2.2 is needed."
USE, FREE = "Use Loam 2.2.", "It is free software."


def written(text, *cite, **fields):
    return {"cite": list(cite), "text": text, **fields}


def body(relay):
    return re.sub(r"^\[\^.*|\[\^\d+\]|\\", "", relay.file(), flags=re.MULTILINE).split("## Versions")[0]


def measured(tell, name, value, on):
    return tell(f"{name} serves {value} on {on}.", about=name, figures=[figure(value, name, "throughput", on=on)])
