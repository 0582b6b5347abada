"""Every cause of a flag: its kind, and its message and advice as [English, Chinese]."""

import tomllib
from collections.abc import Mapping, Sequence
from importlib.resources import files

from relaykb.schemas.claims import Claim, Evidence, digest
from relaykb.schemas.flags import Flag, Severity
from relaykb.schemas.settings import Language
from relaykb.text.messages import in_chinese

_CAUSES = {
    cause: entry
    for file in files(__name__).iterdir()
    if file.name.endswith(".toml")
    for cause, entry in tomllib.loads(file.read_text(encoding="utf-8")).items()
}


def raise_flag(
    cause: str,
    about: Sequence[object],
    severity: Severity,
    /,
    *,
    sides: Sequence[Sequence[Claim]] = (),
    passages: Sequence[Evidence] = (),
    **details: str | int,
) -> Flag:
    """`about` identifies the flag among those of its kind. It must outlast an edit elsewhere in the note.

    The details `agent`, `topic` and `streak` also address the flag.
    """
    kind = _CAUSES[cause]["kind"]
    message, advice = _worded(cause, details, "en")
    return Flag.model_validate(
        {name: details.get(name) for name in ("agent", "topic", "streak")}
        | {"id": digest(kind, *about)[:8], "kind": kind, "severity": severity, "message": message, "advice": advice}
        | {"cause": cause, "details": details, "sides": sides, "passages": passages}
    )


def in_words(flag: Flag, language: Language) -> tuple[str, str]:
    """The message and the advice."""
    return _worded(flag.cause, flag.details, language) if flag.cause else (flag.message, "")


def _worded(cause: str, details: Mapping[str, str | int], language: Language) -> tuple[str, str]:
    if language == "zh" and "error" in details:
        details = {**details, "error": in_chinese(str(details["error"]))}
    message, advice = (_CAUSES[cause][part][language == "zh"].format(**details) for part in ("message", "advice"))
    return message, advice
