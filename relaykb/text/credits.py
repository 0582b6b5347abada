"""Finds the outlet that an item credits for its report, by the words around its name."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from relaykb.text import cues, lexicon
from relaykb.text.dates import front_matter
from relaykb.text.items import Cut
from relaykb.text.markup import links, plain
from relaykb.text.origins import CODE_HOSTS, declared_origin, outlet_key, works_in
from relaykb.text.passages import Passage
from relaykb.text.patterns import HAN, any_of, whole, word_list

_REPRINTED = word_list(
    "reprinted_from republished_from reposted_from syndicated_from reprinted_with_permission_from translated_from "
    "originally_published_by originally_published_in originally_published_on originally_published_at "
    "originally_appeared_in originally_appeared_on first_appeared_in first_appeared_on first_published_by "
    "转载自 转载于 转自 编译自 译自 摘自 原载于 原载 首发于 本文来自 本文来源于 本文源自"
)
_LABELS = word_list("source via credit 来源 出处 稿源 文章来源 消息来源 本文来源")
_BEFORE = word_list("according_to citing reported_by report_by report_from report_in story_by story_from story_in")
_AFTER_A_PAUSE = word_list("per via")
_REPORTS = word_list("reports reported writes wrote")
_CHINESE_BEFORE = word_list("据 根据 援引 引述 综合 按")
_CHINESE_REPORTS = word_list("报道 报导 報道 報導 消息 快讯")
_DISPATCHES = word_list("电 讯 電 訊 消息 专电 快讯")
_ADVERBS = word_list(
    "has have had also first earlier previously 此前 最新 独家 今日 昨日 近日 日前 早前 率先 当地时间 的"
)
_KINDS = word_list("news_agency agency wire_service newspaper 外媒 美媒 英媒 媒体 通讯社 微信公众号 公众号")
_DAYS = word_list("monday tuesday wednesday thursday friday saturday sunday today yesterday")
_MAKES = lexicon.LAUNCH_VERBS + word_list("makes develops developed trained said says announces 宣布 表示 旗下 研发 的")
_CHECKED = word_list("independently 独立核实 独立验证 实测 本报记者")
# These stand where an outlet's name would, and name none.
_NOBODY = word_list(
    "公司 官方 官网 论文 报告 研究 团队 作者 人士 知情 媒体 外媒 多家 多方 有关 相关 现有 早期 公开 网络 互联网 记者 "
    "本报 本站 本文 内部 市场 业内 最新 此前 原创 综合 数据 图片 公告 用户 网友 财报 统计"
)
_NO_OUTLET = (
    lexicon.FUNCTION_WORDS
    | lexicon.GENERIC_TERMS
    | lexicon.ORDINARY_WORDS
    | {host.partition(".")[0] for host in CODE_HOSTS}
    | set(word_list("table figure section company media press local official officials unknown none internal twitter"))
)

_WORD = r"(?:\d{1,3})?[A-Z][\w&-]{0,30}(?:\.[a-z]{2,4}\b)?"
_LATIN = rf"(?a:{_WORD}(?: (?:of |& )?(?!(?i:{whole((*_DAYS, *lexicon.MONTHS))})){_WORD}){{0,4}})"
_CHINESE = rf"[A-Za-z\d]{{0,12}} ?[{HAN}]{{1,10}}?"
_KIND = rf"(?:[Tt]he )?(?:{any_of(_KINDS)} ?)?"
_NAME = rf"{_KIND}[《“「]?(?P<name>{_LATIN}|{_CHINESE})[》”」]?(?: ?\((?P<alias>{_LATIN})\))?"
_ENGLISH_NAME = rf"{_KIND}(?P<name>{_LATIN})"
_ADVERB = rf"(?:{any_of(_ADVERBS)} ?){{0,2}}"
_WHEN = r"(?:\d{4} ?年 ?)?(?:\d{1,2} ?月 ?)?\d{1,2} ?日|[周週][一二三四五六日]"
_ENGLISH_WHEN = rf"(?: (?:on )?(?i:{any_of(_DAYS)}))?"
# In capitals, or with a date: "Loam Pro (Beta) - a review" is no dateline.
_PLACE = rf"[A-Z][A-Z ./]{{2,30}}(?:,[\w ,.]{{1,30}})?|[A-Z][\w ,.]{{0,30}}?(?i:{whole(lexicon.MONTHS)})[\d ,.]{{1,12}}"
_CLAUSE = r"(?:^|(?<=[,，.。;；:!！?？()【\[]))"
_ENDS = r"(?= ?(?:$|[,，.。;；:|·)】\]—–]|- ))"
_OF_THE_WHOLE = tuple(
    map(
        re.compile,
        (
            rf"^(?:{_PLACE})?\((?P<name>{_LATIN})(?:/[\w ]{{2,20}})?\) ?(?:[—–]|--?(?!\d))",
            rf"^\((?P<name>{_LATIN})\):? [A-Z]",
            # What stands between a Chinese agency and the date is the city.
            rf"^[(【\[]?(?P<name>[{HAN}]{{1,6}}?[社网报])[{HAN}]{{0,6}} ?(?:{_WHEN}) ?{any_of(_DISPATCHES)}",
            rf"^[(【\[]?{_NAME} ?(?:(?:{_WHEN}) ?|(?![电電](?![)】\]]))){any_of(_DISPATCHES)}"
            r"(?=$|[ ,，:(】\])])",
            rf"(?i:{whole(_REPRINTED)}) ?:? ?{_NAME}(?![{HAN}])",
            rf"(?:^\W{{0,4}}|(?<=[(。|])|(?<=\. ))(?i:{any_of(_LABELS)}) ?[:|] ?{_NAME}(?:{_ENDS}|(?= [{HAN}]+:))",
        ),
    )
)
_IN_A_SENTENCE = tuple(
    map(
        re.compile,
        (
            rf"(?i:{whole(_BEFORE)}|{_CLAUSE} ?{any_of(_AFTER_A_PAUSE)}) (?:an? )?{_ENGLISH_NAME}"
            r"(?:['’]s report\w*|(?![\w'’]| [A-Z\d]))",
            # "Tarnsoft reported a loss" credits nobody.
            rf"{_ENGLISH_NAME} {_ADVERB}(?:is reporting|{any_of(_REPORTS)}){_ENGLISH_WHEN}"
            rf"(?:{_ENDS}| that\b| [A-Z][\w-]+ {whole(lexicon.AUXILIARIES)})",
            rf"{_ENGLISH_NAME} (?:report|story|dispatch) (?:says|said)",
            rf"(?:{_CLAUSE} ?[另又]?{any_of(_CHINESE_BEFORE)}?|(?<![数依证])[据據]) ?{_NAME} ?"
            rf"{_ADVERB}(?:{_WHEN})? ?{_ADVERB}(?:援引[^,，。]{{1,12}}?)?{any_of(_CHINESE_REPORTS)}(?:称|说|指出|显示)?"
            rf"(?![{HAN}])",
        ),
    )
)
_IS_NOBODY = re.compile(rf"{any_of(_NOBODY)}|^(?:[据據该这其此有好坏]|[另还也又已曾]有)|的")
_OWN_FINDING = re.compile(rf"{cues.OWN_WORK.pattern}|{whole(_CHECKED)}", re.IGNORECASE)
_LONGEST_READ = 4000


class Credit(NamedTuple):
    outlet: str
    is_for_the_whole: bool
    """A dateline or a notice of reprinting holds for all of the report, whatever its sentences say."""


class Credits:
    """The credits of one note's passages."""

    def __init__(self, text: str, cuts: Sequence[Cut]) -> None:
        self._text = text
        passages = [passage for cut in cuts for passage in cut.passages]
        self._in = {passage.start: list(_credits(self._raw(passage))) for passage in passages}
        fields = front_matter(text)[0]
        # A digest has a link too, but each of its entries is another report.
        is_one_report = declared_origin(fields) and not any(cut.link or cut.passages[0].in_list for cut in cuts)
        declared = [credit for key in _LABELS if key in fields for credit in _credits(f"{key}: {fields[key]}")]
        of_note = [*self._of(passages), *([] if "fetched" in fields else declared)] if is_one_report else []
        self._around: dict[int, list[Credit]] = {}
        for cut in cuts:
            around = (self._of(cut.passages) or of_note)[:1]
            self._around |= {passage.start: around for passage in cut.passages}

    def of(self, passage: Passage, quote: str, subject: str) -> str | None:
        """The quote's own credit, else its paragraph's, else its item's."""
        nearby = [*self._in.get(passage.start, ()), *self._around.get(passage.start, ())]
        if _OWN_FINDING.search(plain(quote)):
            nearby = [credit for credit in nearby if credit.is_for_the_whole]
        context = plain(self._raw(passage))
        found = sorted([*_credits(quote), *nearby], key=lambda credit: not credit.is_for_the_whole)
        return next((c.outlet for c in found if not _is_the_maker(c.outlet, subject, context)), None)

    def _of(self, passages: Sequence[Passage]) -> list[Credit]:
        """Whom the opening credits is the source of the report. Further down, it is the source of one remark."""
        prose = [passage for passage in passages if passage.kind != "heading"]
        opening = {passage.start for passage in (*passages[:1], *prose[: 1 if len(prose) > 3 else 3])}
        found = [c for p in passages for c in self._in[p.start] if c.is_for_the_whole or p.start in opening]
        return sorted(found, key=lambda credit: not credit.is_for_the_whole)

    def _raw(self, passage: Passage) -> str:
        return self._text[passage.start : min(passage.end, passage.start + _LONGEST_READ)]


def _credits(raw: str) -> Iterator[Credit]:
    words = plain(raw)
    # A source line with a link gives the origin itself, and its label is often only the site that listed it.
    is_linked = bool(links(raw) or works_in(raw))
    for pattern in (*(_OF_THE_WHOLE[:-1] if is_linked else _OF_THE_WHOLE), *_IN_A_SENTENCE):
        for found in pattern.finditer(words):
            name = (found.groupdict().get("alias") or found["name"]).strip()
            if _is_a_name(name):
                yield Credit(name, pattern in _OF_THE_WHOLE)


def _is_a_name(name: str) -> bool:
    words = name.lower().split()
    is_common = all(word in _NO_OUTLET for word in words) or "".join(words) in _NO_OUTLET
    is_a_date = re.search(rf"{_WHEN}|^\d* ?[年月日]", name)
    return len(outlet_key(name)) > 1 and not (is_common or is_a_date or _IS_NOBODY.search(name))


def _is_the_maker(outlet: str, subject: str, context: str) -> bool:
    """Whoever the claim is about, or made it, speaks at first hand."""
    ours, theirs = (outlet_key(re.split(r"[ /-]", name.removeprefix("The "))[0]) for name in (subject, outlet))
    if min(len(ours), len(theirs)) > 1 and (ours.startswith(theirs) or theirs.startswith(ours)):
        return True
    maker, thing = re.escape(outlet), re.escape(subject)
    makes = rf"{maker}(?:['’]s| ?{any_of(_MAKES)}[了的]?) ?(?:[a-z]+ ){{0,3}}{thing}"
    return bool(re.search(rf"{makes}|{thing},? (?:[a-z]+ ){{0,4}}(?:by|from) {maker}|maker,? {maker}", context))
