"""Tells the name of a section from the title of a work."""

import re

from relaykb.text import lexicon
from relaykb.text.patterns import HAN, any_of, whole, word_list

# What a note calls its own parts. Each stands for its plural too.
_PARTS = word_list(
    "abstract action addendum agenda analysis appendix background backlog bibliography brief candidate caveat "
    "conclusion conflict context contradiction detail digest discussion dispute dive finding follow-up followup "
    "headline highlight increment insight introduction item lesson limitation link list mention misc miscellaneous "
    "miscellany news note outlook overview paper pick preprint question queue read reading recap recommendation "
    "reference release research resource result risk roundup section shortlist signal source spotlight status step "
    "story stories summary takeaway tl dr todo tool topic trend update watch watchlist work"
)
_QUALIFIERS = word_list(
    "additional brief checked core daily day deep editor essential executive featured further honorable honourable "
    "hot industry key main major minor month must notable noteworthy open other quick recent recommended related "
    "selected short suggested technical top trending week weekly worth s"
)
_CHINESE_PARTS = word_list(
    "摘要 总结 小结 结论 概览 概述 背景 要点 亮点 动态 进展 论文 工作 阅读 精读 精选 推荐 速览 速递 清单 列表 来源 "
    "文献 资料 链接 风险 问题 矛盾 争议 建议 行动 待办 计划 展望 附录 备注 说明 声明 增量 条目 候选 趋势 工具 其他 "
    "核实 解读"
)
_CHINESE_QUALIFIERS = word_list(
    "本周 本期 本月 本次 今日 每日 重点 核心 关键 主要 相关 延伸 扩展 参考 后续 下一步 新增 最新 值得 关注 开放 "
    "行业 技术 研究 状态 执行 深度 必读 热门 检查过 待 的 与 和 及 或"
)
_SECTION_NOUNS = word_list("section subsection chapter heading rubric 章节 小节 一节 一章 栏目 板块 子轴")
_NOTHING = word_list("none nothing n/a nil empty 无 暂无 没有 略 从略")

_PART_WORDS = {*_PARTS, *(f"{word}s" for word in _PARTS)}
_OTHER_WORDS = {*_QUALIFIERS, *lexicon.FUNCTION_WORDS, *lexicon.ORDINARY_WORDS, *lexicon.GENERIC_TERMS}
_CHINESE = re.compile(any_of(_CHINESE_PARTS + _CHINESE_QUALIFIERS))
_NUMBER = r"(?:[\dIVX]+|[一二三四五六七八九十]+)(?:\.\(?\d+\)?)*\.?"
_POINTS_AT_A_SECTION = re.compile(
    rf"(?:§ ?{_NUMBER}|(?i:{whole(_SECTION_NOUNS)})(?: ?{_NUMBER}|(?=:)))[ :,(*]*(?:[{HAN}]{{1,8}} / )?$"
)
_CALLED_A_SECTION = re.compile(rf"[ *]*(?:这一?|那一?)?{whole(_SECTION_NOUNS)}")
SAYS_NOTHING = re.compile(rf"(?:^|[(:—–·-]) ?(?:{any_of(_NOTHING)}|0 ?\w{{0,12}})\W*$", re.IGNORECASE)
"""As "None" does, or "Risks (none)"."""


def is_section_name(words: str) -> bool:
    """Whether it could head a part of any note, as "Key Takeaways" and "本周精选" could."""
    chinese = _CHINESE.findall(words)
    rest = re.findall(r"[^\W\d_]+", _CHINESE.sub(" ", words).lower().replace("follow-up", "followup"))
    is_a_part = _PART_WORDS.intersection(rest) or set(chinese).intersection(_CHINESE_PARTS)
    return bool(is_a_part) and all(word in _PART_WORDS or word in _OTHER_WORDS for word in rest)


def is_cited_as_a_section(before: str, after: str) -> bool:
    """Whether the words around a name show it to be a section's: "§2.1 Name", "the Name section"."""
    return bool(_POINTS_AT_A_SECTION.search(before) or _CALLED_A_SECTION.match(after))
