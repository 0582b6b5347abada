"""Finds names, and tells when two are spellings of one."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from relaykb.text import lexicon
from relaykb.text.patterns import HAN, any_of, is_chinese, whole
from relaykb.text.quantities import Quantity, find_quantities

LONGEST_NAME = 60


@dataclass(frozen=True)
class Name:
    text: str
    start: int
    end: int
    is_setting: bool = False
    """Where or against what a result was measured: it follows "on" or "than", or reads like FP8, H100 or an option."""


_LETTER = r"A-Za-zÀ-ÖØ-öø-ɏ\u0300-\u036f"
_WORD = re.compile(rf"(?<![{_LETTER}0-9])[{_LETTER}][{_LETTER}0-9]*(?:[-_.][{_LETTER}0-9]+)*(?:\+\+)?")
_REPO = re.compile(
    r"(?<![A-Za-z0-9/.-])[A-Za-z][\w.-]{1,38}/[A-Za-z][\w.-]{0,60}[A-Za-z0-9](?![A-Za-z0-9/-])", re.ASCII
)
_VERSION = re.compile(
    r" (?!(?:19|20)\d\d)v?\d{1,4}(?:\.\d{1,3}){0,3}(?:(?:-\d{1,3}){1,2}B|[BMTb])?(?![A-Za-z0-9%×]|[:.,/-]\d| ?[月日年])"
)
_VARIANT = re.compile(rf"(?<=\d) {whole(lexicon.VARIANT_WORDS)}(?!-)")
_HAN_WITH_MODEL_NUMBER = re.compile(
    rf"[{HAN}]{{2}}(?:-[A-Za-z0-9][A-Za-z0-9.]*| ?(?![23]D|[48]K|[456]G)\d{{1,4}}[A-Z](?![A-Za-z]))"
)
"""Such as 昇腾 910C. 3D, 5G and 4K follow any word."""
_ACTOR = re.compile(
    rf"(?<![{HAN}])(?:[{HAN}]{{0,12}}{any_of(lexicon.ROLE_NOUNS)})?(?P<name>[{HAN}]{{2,6}}?)"
    rf"(?:[ \d年月日]|{any_of(lexicon.ADVERBS)}){{0,16}}{any_of(lexicon.ACTING_VERBS)}"
)
_NOT_AN_ACTOR = re.compile(
    rf"^{any_of(lexicon.PRONOUN_OPENERS + lexicon.ADVERBS)}|的|[可能会要]$"
    rf"|{any_of(lexicon.UNNAMED_PEOPLE + lexicon.TIME_ENDINGS + lexicon.MEASURE_ENDINGS)}$"
)
_AFTER_SETTING_CUE = re.compile(rf"{whole(lexicon.SETTING_CUES)} ?(?:(?:a|an|the|one) )?$", re.IGNORECASE)
_FORMAT_OR_PART_NUMBER = re.compile(r"(?:FP|BF|INT|NF)\d\d?|[A-Z]\d{1,3}[A-Z]?")
_OPTION_WITH_VALUE = re.compile(r"[a-z]+(?:[-_][a-z]+){2,}(?:=|:? \d)")
_FIELD_LABEL = re.compile(r"^[A-Z][a-z]+(?: [a-z]+){1,3}(?: \(\w+\))?: ?\0", re.MULTILINE)
_NOT_NAMES = (
    lexicon.FUNCTION_WORDS
    | {unit.lower() for unit in lexicon.UNITS}
    | {spelling for metric in lexicon.METRICS for spelling in metric.spellings}
)
_LABEL = re.compile(rf"(?:{any_of(lexicon.LABEL_CUES)}s? \d|v\d(?![\d.]*-[A-Z])|cve-|arxiv)", re.IGNORECASE)
_RELEASE = re.compile(r"(?<=\S) (v?(?:\d+(?:\.\d+){2,}|0\.\d+)|[Ll]atest)$")
_TRIMMINGS = re.compile(
    rf"^(?:[Tt]he|[Oo]ur) |['’]s$|(?<=[A-Za-z0-9]) ?(?<![A-Za-z]){any_of(lexicon.SUBJECT_SUFFIXES)}$"
)
_ASPECT = re.compile(rf"(?<=\S\w)(?: |(?=[{HAN}])){any_of(lexicon.ASPECT_NOUNS)}$", re.IGNORECASE)


def find_names(text: str, quantities: Sequence[Quantity] = ()) -> list[Name]:
    """What could be the subject of a fact, in order of appearance."""
    blanked = list(text)
    for quantity in quantities:
        blanked[quantity.start : quantity.end] = "\0" * (quantity.end - quantity.start)
    spans: list[tuple[int, int]] = []
    for find in (_repositories, _chinese_names, _latin_names):
        for start, end in list(find("".join(blanked))):
            spans.append((start, end))
            blanked[start:end] = "\0" * (end - start)
    return [
        Name(text[start:end], start, end, _is_setting(text, start, end))
        for start, end in sorted(spans)
        if 1 < end - start <= LONGEST_NAME and text[start:end] not in lexicon.GENERIC_TERMS
    ]


def split_release(name: str) -> tuple[str, str | None]:
    """Takes "v0.4.3" off a name: a point release is a condition of a result, not another subject."""
    name = _TRIMMINGS.sub("", name.strip())
    release = _RELEASE.search(name)
    return (name[: release.start()], release[1]) if release else (name, None)


@lru_cache(maxsize=2**14)
def name_key(name: str) -> str:
    """Equal for Orin V4, Orín-V4, the Orin V4 API and orin-ai/Orin-V4; different for Orin-V4-Pro and kiln/Orin-V4.

    A paper goes by the part of its title before the colon. `Entities` adds the aliases that spelling cannot show.
    """
    name = re.sub(r"(?<=\d)[\W_]+(?=\d)", "\0", _bare(name))
    return re.sub(r"[^\w\0+#]|_", "", name).replace("\0", ".")


@lru_cache(maxsize=2**14)
def name_parts(name: str) -> tuple[str, ...]:
    """("orin", "4", "pro"), however Orin-V4-Pro is spelled. Its key starts with the first."""
    return tuple(re.findall(r"[a-z]+|\d[\d.]*(?:[bm](?![a-z]))?|[^\W\da-z_]+|[+#]+", _bare(name))) or ("",)


def without_aspect(name: str) -> str:
    """Orin, of "Orin API"."""
    return _ASPECT.sub("", name)


def repository_of(name: str) -> str | None:
    """Of "owner/repository"."""
    return name.partition("/")[2] if _REPO.fullmatch(name) else None


def _bare(name: str) -> str:
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name))
    name = without_aspect(split_release(unicodedata.normalize("NFKC", unaccented).partition(": ")[0])[0]).casefold()
    if repository := repository_of(name):
        # An owner who is named after the work is its maker, and adds nothing to its name.
        owner = re.split(r"[-_.]", name.partition("/")[0])
        if any(len(word) > 2 and (repository.startswith(word) or word.startswith(repository)) for word in owner):
            name = repository
    return re.sub(r"(?<![a-z])v(?=\d)", "", name)


def _is_setting(text: str, start: int, end: int) -> bool:
    return bool(
        _FORMAT_OR_PART_NUMBER.fullmatch(text, start, end)
        or _OPTION_WITH_VALUE.match(text, start)
        or _AFTER_SETTING_CUE.search(text[max(0, start - 20) : start])
    )


def _repositories(text: str) -> Iterator[tuple[int, int]]:
    for found in _REPO.finditer(text):
        owner = found[0].partition("/")[0]
        # "vLLM/SGLang" lists two things.
        if owner.islower() and owner not in _NOT_NAMES:
            yield found.span()


def _chinese_names(text: str) -> Iterator[tuple[int, int]]:
    yield from (found.span() for found in _HAN_WITH_MODEL_NUMBER.finditer(text))
    yield from (found.span("name") for found in _ACTOR.finditer(text) if not _NOT_AN_ACTOR.search(found["name"]))


def _latin_names(text: str) -> Iterator[tuple[int, int]]:
    in_chinese = is_chinese(text)
    position = 0
    while word := _WORD.search(text, position):
        position = word.end()
        if word[0].lower() in _NOT_NAMES or _LABEL.match(text, word.start()) or not _stands_out(word[0], in_chinese):
            continue
        if _FIELD_LABEL.match(text, word.start()):
            continue
        while longer := _continuation(text, position, lower_case=word[0].islower(), in_chinese=in_chinese):
            position = longer
        if not all(part in lexicon.GENERIC_TERMS for part in text[word.start() : position].lower().split()):
            yield word.start(), position


def _stands_out(word: str, in_chinese: bool) -> bool:
    if not word.islower():
        return True
    parts = re.split(r"[-_.]", word)
    return in_chinese or (len(parts) > 1 and not lexicon.FUNCTION_WORDS.intersection(parts) and len(word) > 4)


def _continuation(text: str, position: int, *, lower_case: bool, in_chinese: bool) -> int | None:
    if lower_case and not in_chinese:
        return None
    if version := _VERSION.match(text, position) or _VARIANT.match(text, position):
        return version.end()
    word = _WORD.match(text, position + 1) if text[position : position + 1] == " " else None
    if not word or word[0][0].islower() != lower_case or word[0].lower() in ("github", "arxiv", *lexicon.MONTHS):
        return None
    # In a title an ordinary word has a capital too, and no figure after it.
    is_in_title = word[0].istitle() and "\0" not in text[word.end() : word.end() + 4]
    return word.end() if is_in_title or word[0].lower() not in _NOT_NAMES else None


def names_in(text: str) -> list[Name]:
    """Where its quantities are not at hand."""
    return find_names(text, find_quantities(text))
