"""A note's front matter and its date."""

import json
import re
import tomllib
from datetime import date, datetime, time, tzinfo
from functools import lru_cache

import yaml
from dateutil import parser

_FRONT_MATTER = re.compile(
    r"\A\s{0,20}(?:`{3,}(?:markdown|md)[ \t]*\n)?(?:---[ \t]*\n(?P<yaml>\n?(?=[\w#\"']).{0,20000}?)\n(?:---|\.\.\.)"
    r"|\+\+\+[ \t]*\n(?P<toml>.{0,20000}?)\n\+\+\+)[ \t]*(?:\n|\Z)",
    re.DOTALL,
)
DATE_FIELDS = ("date", "created", "created_at", "date_created", "creation_date")
_MONTH = rf"(?:{'|'.join(name for names in parser.parserinfo.MONTHS for name in names)})\.?"
_YEAR_LAST = re.compile(
    rf"(?<![a-z\d.])(?:\d\d?([-_.])\d\d?\1|\d\d?[-_ ]?{_MONTH},?[-_ ]?|{_MONTH}[-_ ]\d\d?(?:st|nd|rd|th)?,?[-_ ])"
    r"(?:199|20\d)\d(?!\d)",
    re.IGNORECASE,
)
_DATED = re.compile(
    r"(?<!\d)(\d{4})(?:[-_./年 ](\d\d?)[-_./月 ](\d\d?)日?|(\d\d)(\d\d))(?!\d)"
    r"(?:[-_T ]([01]\d|2[0-3])[:.]?([0-5]\d)(?:[0-5]\d)?(?![\d.]\d|\d))?"
)


class UnclearDate(ValueError):
    pass


def front_matter(text: str) -> tuple[dict[str, str], int]:
    """The plain fields of YAML or TOML front matter, and the offset where the note's body starts."""
    found = _FRONT_MATTER.match(text)
    if found and found["toml"] is not None:
        return dict(_fields(found["toml"], "=")), found.end()
    if found and re.match(r"\n?(?:#.*\n)*[\w \"'-]+:", found["yaml"]):
        return dict(_fields(found["yaml"], ":")), found.end()
    return {}, 0


def with_field(text: str, name: str, value: str) -> str:
    """Added to its front matter in the language of that, or in a new one."""
    quoted, found = json.dumps(value, ensure_ascii=False), _FRONT_MATTER.match(text)
    if not (found and front_matter(text)[1]):
        return f"---\n{name}: {quoted}\n---\n{text}"
    at, sign = (found.start("yaml"), ":") if found["toml"] is None else (found.start("toml"), " =")
    return f"{text[:at]}{name}{sign} {quoted}\n{text[at:]}"


@lru_cache(maxsize=2**8)
def _fields(block: str, sign: str) -> dict[str, str]:
    if (fields := _parsed(block, sign)) is None:
        # Line by line, so that one unquoted colon in a title does not cost the date.
        fields = {}
        for line in re.finditer(rf"^(\w[\w -]{{0,40}}?) ?{sign}[ \t]*(\S.*)$", block, re.MULTILINE):
            fields |= _parsed(line[0], sign) or {line[1]: line[2].strip().strip("\"'")}
    plain = {re.sub(r"[ -]", "_", key.lower()): _plain(value) for key, value in fields.items()}
    return {key: value for key, value in plain.items() if value}


def _parsed(block: str, sign: str) -> dict[str, object] | None:
    try:
        # The base loader leaves values as they are written, so 2501.01230 keeps its last digit.
        parsed = tomllib.loads(block) if sign == "=" else yaml.load(block, yaml.BaseLoader)
    except (yaml.YAMLError, ValueError, OverflowError, RecursionError):
        return None
    return parsed if isinstance(parsed, dict) else None


def _plain(value: object) -> str:
    parts = (part for part in (value if isinstance(value, list) else [value]) if not isinstance(part, list | dict))
    # An escape can spell half of a surrogate pair, which no database takes.
    return " ".join(", ".join(dict.fromkeys(map(str, parts))).split()).encode(errors="replace").decode()


def stated_date(fields: dict[str, str], zone: tzinfo) -> datetime | None:
    if not (written := next((fields[name] for name in DATE_FIELDS if name in fields), None)):
        return None
    if re.fullmatch(r"1\d{9}(?:\d{3})?", written):
        return datetime.fromtimestamp(int(written[:10]), zone)
    try:
        return parse_date(written.strip("[]"), zone)
    except UnclearDate as error:
        raise UnclearDate(f"the date in its front matter: {error}") from error


def date_in_path(path: str, zone: tzinfo) -> datetime | None:
    """In any spelling: in the name, else in the nearest folders, as in 2026-04-24/ or 2026/04/24/."""
    parts = path.split("/")
    for first in reversed(range(len(parts))):
        if found := date_in_name("/".join(parts[first : first + 3]), zone):
            return found
        if spelled := _YEAR_LAST.search(parts[first]):
            try:
                return parse_date(spelled[0].replace("_", "-"), zone)
            except UnclearDate as error:
                raise UnclearDate(f"the date in its path: {error}") from error
    return None


def date_in_name(name: str, zone: tzinfo) -> datetime | None:
    found = _DATED.search(name)
    if not found:
        return None
    year, month, day, hour, minute = (
        int(found[a] or found[b] or 0) for a, b in ((1, 1), (2, 4), (3, 5), (6, 6), (7, 7))
    )
    try:
        return datetime(year, month, day, hour, minute, tzinfo=zone) if 1990 <= year <= 2100 else None
    except ValueError:
        return None


def end_of(written: str, zone: tzinfo) -> datetime:
    """A time as it is, or the last moment of a day."""
    start, end = (parse_date(written, zone, at) for at in (time.min, time.max))
    # The two agree on the hour only where the text gives one.
    return start if start.hour == end.hour else end


def parse_date(written: str, zone: tzinfo, at: time = time.min) -> datetime:
    """Reads a date in any common spelling, and refuses one that could be two days. `at` stands in for its time."""
    spelled = re.sub(r" ?[年月] ?", "-", written).replace("日", " ")
    year_first = bool(re.match(r"\d{4}", spelled))
    try:
        readings = {
            parser.parse(spelled, dayfirst=day_first and not year_first, default=datetime.combine(day, at, zone))
            for day_first in (False, True)
            for day in (date(2000, 1, 1), date(2004, 3, 3))
        }
    except (ValueError, OverflowError) as error:
        raise UnclearDate(f"{written!r} is not a date; write it as YYYY-MM-DD") from error
    if len(readings) > 1:
        raise UnclearDate(f"{written!r} could be more than one day; write it as YYYY-MM-DD")
    return readings.pop()
