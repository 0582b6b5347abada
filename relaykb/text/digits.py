"""Reads a run of digits and separators, such as "1.234,5" or "12 345", as one number or as none."""

import math
import re
from itertools import pairwise

from relaykb.text import lexicon
from relaykb.text.patterns import HAN, any_of, whole
from relaykb.text.units import dimension_of, is_count, is_currency, unit_after, unit_before

_LONGEST_RUN = 40
_NEARBY = 120

_TIGHT = r"(?:(?:[.,'’_]|\{,\}|\\,|·(?!10[\^*⁻⁰¹²³⁴-⁹]))[0-9]+)*"
_RUN = re.compile(rf"\.?[0-9]+{_TIGHT}")
_LEAD = r"[1-9][0-9]{0,2}"
_SPACED_RUN = re.compile(rf"(?:{_LEAD}|[0-9]+\.[0-9]{{3}})(?:[ ，](?P<group>[0-9]{{3}})(?![0-9]))+{_TIGHT}")
_PLAIN = re.compile(r"[0-9]*[.·]?[0-9]+")
_GROUPED = re.compile(
    rf"(?P<whole>{_LEAD}(?P<mark>[,.'’_ ，]|\{{,\}}|\\,)[0-9]{{3}}(?:(?P=mark)[0-9]{{3}})*"
    r"|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3})"
    r"(?:(?!(?P=mark))(?P<point>[.,·])(?P<fraction>[0-9]+))?"
)
_EITHER_WAY = re.compile(rf"{_LEAD}[.,][0-9]{{3}}")
_DECIMAL_COMMA = re.compile(r"0,[0-9]+|[1-9][0-9]*,(?:[0-9]{1,2}|(?!19|20)[0-9]{4,})")
_SHORT_FRACTION = re.compile(r"(?<![0-9.,])[0-9][0-9.]{0,12},[0-9]{1,2}(?![0-9]|[.,][0-9])")

_CUES = (*lexicon.VALUE_CUES, *lexicon.COUNT_CUES, *lexicon.AT_MOST, *lexicon.AT_LEAST)
_AFTER_CUE = re.compile(rf"{whole([*_CUES, *(w for m in lexicon.METRICS for w in m.spellings)])} ?~?$", re.IGNORECASE)
_AFTER_LABEL = re.compile(rf"{whole([*lexicon.LABEL_CUES, *(f'{cue}s' for cue in lexicon.LABEL_CUES)])} ?$", re.I)
_AFTER_SMALL = re.compile(
    rf"(?<!per )(?<!\ba ){whole(lexicon.SMALL_NUMBER_CUES)}"
    r"(?: (?:of|over|under|above|below|at least|up to|from|between|[0-9]+ (?:to|and|or)))* [<>≤≥]? ?$"
    r"|\b(?:older|younger) than $",
    re.IGNORECASE,
)
_AFTER_NAME = re.compile(rf"(?<![A-Za-z0-9])(?P<word>[a-z]*[A-Z][A-Za-z0-9.-]*) $|[{HAN}] ?$")
_AFTER_NUMBER = re.compile(r"[0-9](?:(?<!(?:19|20)[0-9]{2}) |[:/]|(?<![0-9] [0-9]{3})[-–])$")
_IN_NAME = re.compile(r"(?:[A-Za-z_@]|[A-Za-z][0-9.]*-)$")
_MAGNITUDE = re.compile(rf" ?(?i:{whole(lexicon.MAGNITUDES)})|[eE][-+]?[0-9]| ?[×x*·] ?10[\^*⁻⁰¹²³⁴-⁹]")
_SIZE_LETTER = re.compile(r"[kKMBT](?![A-Za-z])")
_PLURAL = re.compile(rf" (?!{whole(lexicon.FUNCTION_WORDS)})[A-Za-z]{{2,20}}s\b")
_MORE_OF_A_LIST = re.compile(rf",? ?{any_of(lexicon.LIST_JOINERS)} ?[0-9]+(?![0-9]|[.,][0-9])")
_HAN = re.compile(f"[{HAN}]")
_CLAUSE_COMMA = re.compile(f"[{HAN}],|,[{HAN}]")


def read_digits(text: str, start: int) -> tuple[int, str | None]:
    """Where the run that begins here ends, and its number with a point and no groups. None where that is in doubt."""
    before = text[max(0, start - _LONGEST_RUN) : start]
    run = _RUN.match(text, start)
    assert run
    is_in_name = bool(_IN_NAME.search(before)) and not unit_before(text, start)
    if is_in_name and not before.endswith("-"):
        # In Chinese, "H100,80GB" is a name and a new clause.
        has_clause = "," in run[0] and _is_in_chinese(text, start, run.end())
        return start + run[0].index(",") if has_clause else run.end(), None
    spaced = None if is_in_name else _SPACED_RUN.match(text, start)
    if spaced and not _is_version_and_size(text, spaced, before):
        is_one = len(spaced[0]) <= _LONGEST_RUN and _is_one_number(text, spaced, before)
        return spaced.end(), _grouped(text, spaced, before) if is_one else None
    is_stray_group = re.match("0[0-9]{2}", run[0]) and re.search("[0-9][ ,，]$", before)
    return run.end(), None if is_stray_group or len(run[0]) > _LONGEST_RUN else _tight(text, run, before)


def _tight(text: str, run: re.Match[str], before: str) -> str | None:
    if _EITHER_WAY.fullmatch(run[0]) and _may_be_continental(text, run):
        return re.sub("[.,]", "", run[0]) if run[0].endswith("000") else None
    if _PLAIN.fullmatch(run[0]):
        return run[0].replace("·", ".")
    if _DECIMAL_COMMA.fullmatch(run[0]):
        return run[0].replace(",", ".") if _is_decimal_comma(text, run, before) else None
    return _grouped(text, run, before)


def _grouped(text: str, run: re.Match[str], before: str) -> str | None:
    found = _GROUPED.fullmatch(run[0])
    if not found or (found["point"] == "," and "," in found["whole"]):
        return None
    groups = [int(group) for group in re.findall("[0-9]+", found["whole"])]
    is_address = found["mark"] == "." and len(groups) == 4 and max(groups) < 256 and groups[-1] > 0
    is_list = found["mark"] in (None, ",", " ") and not re.search(r"\b0", found["whole"]) and _is_list(groups, before)
    if (is_address or is_list) and not (found["fraction"] or unit_before(text, run.start())):
        return None
    return re.sub("[^0-9]", "", found["whole"]) + (f".{found['fraction']}" if found["fraction"] else "")


def _is_list(groups: list[int], before: str) -> bool:
    """Settings such as "128,256,512" or "100,200,300" rise by round steps, as the groups of a number rarely do."""
    if len(groups) < 3 or not all(0 < low < high for low, high in pairwise(groups)):
        return False
    is_regular = math.gcd(*groups) >= 8 or all(group.bit_count() == 1 for group in groups)
    return is_regular or before.endswith(("[", "{")) or bool(_AFTER_LABEL.search(before))


def _may_be_continental(text: str, run: re.Match[str]) -> bool:
    """Whether the point of "1.299" may group thousands, or the comma of "1,299" open a fraction."""
    units = (unit_before(text, run.start()), unit_after(text, run.end()))
    if "." in run[0] and any(unit and dimension_of(unit.name) in lexicon.DECIMAL_COMMA_CURRENCIES for unit in units):
        return not _MAGNITUDE.match(text, run.end())
    nearby = _SHORT_FRACTION.finditer(text, max(0, run.start() - _NEARBY), run.end() + _NEARBY)
    return any(_has_unit(text, other) and not _is_in_chinese(text, *other.span()) for other in nearby)


def _is_decimal_comma(text: str, run: re.Match[str], before: str) -> bool:
    """As against the comma of a list, "layers 3,4", or of a Chinese clause."""
    if _MORE_OF_A_LIST.match(text, run.end()) and not unit_before(text, run.start()):
        return False
    if _is_in_chinese(text, *run.span()):
        unit = unit_after(text, run.end())
        ends_clause = unit and dimension_of(unit.name) and not re.match(r" ?\w", text[unit.end : unit.end + 2])
        return bool(ends_clause) and not _CLAUSE_COMMA.search(text, max(0, run.start() - _NEARBY), run.end() + _NEARBY)
    if _has_unit(text, run) or re.search("^0,[0-9]{2}|,0", run[0]) or len(run[0]) == len(text):
        return True
    return bool(_AFTER_CUE.search(before)) and not _AFTER_LABEL.search(before)


def _has_unit(text: str, run: re.Match[str]) -> bool:
    return bool(unit_before(text, run.start()) or unit_after(text, run.end()) or _MAGNITUDE.match(text, run.end()))


def _is_in_chinese(text: str, start: int, end: int) -> bool:
    return bool(_HAN.search(text, max(0, start - 12), end + 12))


def _is_version_and_size(text: str, run: re.Match[str], before: str) -> bool:
    """As in "Llama 3 405B"."""
    return bool(_SIZE_LETTER.match(text, run.end()) and re.fullmatch(r"\d+[ ，][1-9]\d\d", run[0]) and _is_name(before))


def _is_one_number(text: str, run: re.Match[str], before: str) -> bool:
    """Spaces also part two numbers: "iPhone 15 128 GB", "4 500 W supplies". Where they might, neither is read."""
    groups = re.split("[ ，]", run[0])
    if groups[1].startswith("0"):
        return True
    if "，" in run[0] or re.match(" [0-9]", text[run.end() : run.end() + 2]):
        return False
    if is_currency(unit_before(text, run.start())):
        return True
    if _is_name(before) or any(cue.search(before) for cue in (_AFTER_LABEL, _AFTER_SMALL, _AFTER_NUMBER)):
        return False
    return len(groups) > 2 or not _may_count_things_of_a_size(text, run)


def _may_count_things_of_a_size(text: str, run: re.Match[str]) -> bool:
    if _SIZE_LETTER.match(text, run.end()) or re.match("-[a-z]", text[run.end() : run.end() + 2]):
        return True
    unit = unit_after(text, run.end())
    if not unit or is_count(unit.name):
        return False
    is_memory_size = dimension_of(unit.name) == "bytes" and run["group"] in ("128", "256", "512")
    return is_memory_size or bool(_PLURAL.match(text, unit.end))


def _is_name(before: str) -> bool:
    """Chinese has no capitals, so any word but a cue may be one."""
    name = _AFTER_NAME.search(before)
    if not name or _AFTER_CUE.search(before):
        return False
    word = (name["word"] or "").lower()
    return word in lexicon.MONTHS or not (word in lexicon.FUNCTION_WORDS or word.endswith("ly"))
