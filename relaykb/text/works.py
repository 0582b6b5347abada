"""Finds the titles and names in a text that could be those of a paper or a product."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum

from relaykb.text import lexicon
from relaykb.text.names import find_names
from relaykb.text.patterns import HAN, any_of, whole
from relaykb.text.rubrics import is_cited_as_a_section, is_section_name
from relaykb.text.titles import form


class Salience(IntEnum):
    TERM = 1
    """A verb's object, or an acronym or numbered model in mid-sentence: often what a work uses."""
    NAME = 2
    TITLE = 3
    """In quotation marks or in bold, written as a title, or called a paper."""


@dataclass(frozen=True)
class NamedWork:
    title: str
    start: int
    end: int
    salience: Salience
    is_section: bool = False
    """Cited as a section's name. It binds nothing, yet still keeps an identifier from the names further off."""


_FLAWS = [word for words in lexicon.FLAW_CLASSES.values() for word in words]
_CUES = lexicon.LINEAGE_CUES + lexicon.COMPARISON_CUES + lexicon.OTHER_WORK_CUES
SECOND_WORK = re.compile(whole(_CUES), re.IGNORECASE)
"""Shows that the text has turned to another work: a source, a rival or a relative."""
_ORDINARY = lexicon.ORDINARY_WORDS | lexicon.GENERIC_TERMS | lexicon.FUNCTION_WORDS | set(_CUES)
_ENDING = re.compile(rf"[A-Za-z][a-z]{{2,}}(?:{any_of(lexicon.ORDINARY_ENDINGS)}|[^aisu]s)")
_WORD = re.compile(r"[^\W_]+")
_QUOTED = re.compile(r"《[^《》]{2,200}》|「[^「」]{2,200}」|“[^“”]{2,200}”|(?<![A-Za-z0-9])\"[^\s\"][^\"]{1,200}\"")
_STRESSED = re.compile(r"(\*{1,3}|`)[^\s*`][^*`]{1,200}\1")
_CAPITALISED = r"[A-Z][A-Za-z0-9]{0,30}(?:[-.'’][A-Za-z0-9]{1,30}){0,4}"
_JOINER = any_of(lexicon.TITLE_JOINERS)
_TITLE = re.compile(
    # "Loam from Tarn University" is a name and a place.
    rf"(?<![A-Za-z0-9-]){_CAPITALISED}(?! (?!as|for|to){_JOINER} )"
    rf"(?:(?:(?: ?:)?(?: {_JOINER}){{0,3}} {_CAPITALISED}){{2,24}}| as {_CAPITALISED})"
)
_TITLE_WORD = re.compile(r"[A-Z][a-z]+")
_NOT_A_WORK = re.compile(
    r"(?<![A-Za-z0-9])(?:[A-Z]{2,6} )?[A-Z][A-Za-z]{1,8}[A-Z] ?(?:20|['’])\d\d(?![\d.-])(?: Findings)?"
    rf"|^\W*(?i:{any_of(lexicon.AUTHOR_LABELS)})\**:.*"
    rf"|{whole(lexicon.PUBLISHERS)}(?!-)|(?<![A-Za-z])[a-z]{{2,8}}\.[A-Z]{{2}}\b"
    rf"|(?<![A-Za-z])(?:{_CAPITALISED}(?: and | & |, | )){{0,3}}?{_CAPITALISED}(?= et al|,? \(?(?:19|20)\d\d\))"
    rf"|(?<![A-Za-z] )(?<![A-Za-z-])(?i:(?:{any_of(_ORDINARY)} ){{0,2}}{any_of(_ORDINARY)}):"
)
_FLAW = re.compile(whole(spell(word) for word in _FLAWS for spell in (str.upper, str.capitalize)) + "(?! [A-Z])")
_OPENS = re.compile(r"(?:^|[.!?;:。！？；|·—] ?|\0 )[\W\d]*$")
_ACTS = re.compile(rf"(?!['’]t) ?(?:$|[^\w\s]|[{HAN}\d]|and [A-Z]|{any_of(lexicon.AUXILIARIES)}\b)")
_VERB = re.compile(r" (?P<word>[a-z-]+(?:s|ed))\b")
_CALLED_BEFORE = re.compile(rf"{whole(lexicon.NAMING_CUES + lexicon.PAPER_NOUNS)}[ :,]*$", re.IGNORECASE)
_CALLED_AFTER = re.compile(rf"(?:['’]s)? *(?:的 ?)?{whole((*lexicon.PAPER_NOUNS, 'arxiv'))}", re.IGNORECASE)
_ASIDE = re.compile(rf"{whole(lexicon.TOPIC_CUES + lexicon.AUTHOR_CUES)} *$", re.IGNORECASE)
_RELATED = re.compile(rf"{whole(lexicon.LINEAGE_CUES + lexicon.COMPARISON_CUES)} *(?:the +)?$", re.IGNORECASE)
_AUTHOR = re.compile(
    rf" *(?:(?i:{whole(lexicon.AUTHOR_SUFFIXES)})|(?:['’]s|{whole(lexicon.LAUNCH_VERBS)}[了的]?) *[*《“\"]*[A-Z])"
)
_OWNS_A_PAPER = re.compile(rf"['’]s (?:[a-z]+ )?(?!pdf|abstract|authors){whole(lexicon.PAPER_NOUNS)}")
_ACTED_ON = re.compile(r" (?:[a-z]{3,}[^su\W]s|in) $")
_PRESENTED = re.compile(rf"{whole(lexicon.INTRODUCING_CUES + lexicon.LAUNCH_VERBS)} $")
_READING = re.compile(rf"^{any_of(lexicon.READING_VERBS)} ", re.IGNORECASE)
_INSTITUTION = re.compile(rf" {whole(lexicon.AUTHOR_SUFFIXES)}$", re.IGNORECASE)
_TERM = re.compile(r"[A-Z]{2,5}s?|.*[ -]v?\d[\w.]*|[A-Z]+\d\w*")
# A Chinese name has no capital. It shows where a sentence opens by saying what it is.
_COINED = re.compile(
    rf"^[\W\d]*(?!{any_of(lexicon.PRONOUN_OPENERS + lexicon.ADVERBS)}|[那下上今昨])"
    rf"(?P<name>[{HAN}]{{2,3}})(?<![也还就都只不又的面里])\** ?是一[个套款]"
)
_CONTEXT = 24


def find_works(text: str) -> list[NamedWork]:
    """In order of appearance, without authors, venues and topics. `text` may keep its marks of emphasis."""
    works = list(_quoted(text))
    rest = _NOT_A_WORK.sub(_blank, _without(text, works))
    titles = list(_titles(rest))
    rest = _FLAW.sub(_blank, _without(rest, titles))
    coined = (NamedWork(found["name"], *found.span("name"), Salience.NAME) for found in _COINED.finditer(rest))
    found = [*works, *titles, *_names(rest, text), *(work for work in coined if not _is_no_name(work.title))]
    named = (replace(work, is_section=_is_a_section(work, text)) for work in found if not is_section_name(work.title))
    return sorted(named, key=lambda work: work.start)


def is_ordinary(words: str) -> bool:
    """Whether the words owe their capitals to their place alone, as "Speculative Decoding" does in a heading."""
    return all(word.lower() in _ORDINARY or _ENDING.fullmatch(word) for word in _WORD.findall(words))


def flaws_in(text: str) -> set[str]:
    """The classes of vulnerability that it speaks of."""
    return {kind for kind, words in lexicon.FLAW_CLASSES.items() if re.search(whole(words), text, re.IGNORECASE)}


def _is_a_section(work: NamedWork, text: str) -> bool:
    before, after = text[max(0, work.start - _CONTEXT) : work.start], text[work.end : work.end + _CONTEXT]
    # "Section 2: Loam" may well be about Loam, so a coined name stays.
    is_coined = form(work.title) == "name" and not work.title.istitle()
    return is_cited_as_a_section(before, after) and not is_coined


def _blank(found: re.Match[str]) -> str:
    return "\0" * len(found[0])


def _without(text: str, works: list[NamedWork]) -> str:
    for work in works:
        text = text[: work.start] + "\0" * (work.end - work.start) + text[work.end :]
    return text


def _quoted(text: str) -> Iterator[NamedWork]:
    for found in _QUOTED.finditer(text):
        title = found[0][1:-1].strip(" *,.")
        is_called_a_paper = _CALLED_BEFORE.search(text[max(0, found.start() - _CONTEXT) : found.start()])
        # Quotation marks also hold what someone said.
        is_titled = title[:1].isupper() and title.lower() not in _ORDINARY
        if title and (found[0][0] == "《" or is_called_a_paper or is_titled):
            yield NamedWork(title, *found.span(), Salience.TITLE)


def _titles(text: str) -> Iterator[NamedWork]:
    for found in _TITLE.finditer(text):
        is_byline = _ASIDE.search(text[max(0, found.start() - _CONTEXT) : found.start()])
        title = _READING.sub("", found[0])
        is_long = len(_TITLE_WORD.findall(title)) > 2 or ":" in title or " as " in title
        if is_long and not (is_byline or _is_no_name(title)):
            yield NamedWork(title, found.end() - len(title), found.end(), Salience.TITLE)


def _names(rest: str, text: str) -> Iterator[NamedWork]:
    stressed = {found.start() + len(found[1]) for found in _STRESSED.finditer(text)}
    for name in find_names(rest):
        title = _READING.sub("", name.text)
        start = name.end - len(title)
        if _is_no_name(title) or not title[0].isascii():
            continue
        before, after = text[max(0, start - _CONTEXT) : start], text[name.end : name.end + _CONTEXT]
        if salience := _salience(title, before, after, is_stressed=start in stressed):
            yield NamedWork(title, start, name.end, salience)


def _is_no_name(words: str) -> bool:
    is_common = all(word.lower() in _ORDINARY or word.isdigit() for word in _WORD.findall(words))
    return is_common or bool(_INSTITUTION.search(words))


def _salience(name: str, before: str, after: str, *, is_stressed: bool) -> Salience | None:
    opens = bool(_OPENS.search(before))
    before, after = before.rstrip("*`"), after.lstrip("*`")
    if re.fullmatch(r"[A-Z]\d\d?", name) and not _CALLED_AFTER.match(after):
        return Salience.TERM
    if is_stressed or (_CALLED_BEFORE.search(before) and not name.islower()):
        return Salience.TITLE
    is_plain_word = name.istitle() and name.isalpha()
    if name.islower() or _AUTHOR.match(after) or (is_plain_word and _OWNS_A_PAPER.match(after)):
        return None
    if opens and is_plain_word and not _is_subject(name, after):
        return None
    if _CALLED_AFTER.match(after):
        return Salience.TITLE
    if _ASIDE.search(before) and not _RELATED.search(before):
        return None
    is_term = (_TERM.fullmatch(name) and not opens) or (_ACTED_ON.search(before) and not _PRESENTED.search(before))
    return Salience.TERM if is_term else Salience.NAME


def _is_subject(word: str, after: str) -> bool:
    """Whether a sentence's first word, which has a capital in any case, is used as a name."""
    verb = _VERB.match(after)
    if _CALLED_AFTER.match(after) or (verb and verb["word"] not in _ORDINARY):
        return True
    return bool(_ACTS.match(after)) and not is_ordinary(word)
