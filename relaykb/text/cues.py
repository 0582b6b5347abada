"""The words, in both languages, that mark the parts of a paper, of a knowledge file and of a question."""

import re

from relaykb.text.patterns import whole, word_list


def _cue(words: str) -> re.Pattern[str]:
    return re.compile(whole(word_list(words)), re.IGNORECASE)


# How a paper speaks of itself.
OWN_WORK = _cue("we our ours this_work this_paper this_study 我们 本文")
PAPER_CLAIMS = _cue(
    "we_propose we_present we_introduce we_show we_find we_found we_argue we_demonstrate we_develop we_release "
    "we_prove we_survey we_review we_design we_build our_contribution our_contributions this_paper_presents "
    "this_paper_proposes this_paper_introduces this_survey 我们提出 本文提出 我们发现 结果表明"
)
PAPER_RESULTS = _cue(
    "achieves achieve achieving reaches reaching outperforms outperforming improves improving improvement reduces "
    "reducing cuts raises scores gains surpasses faster compared against versus 达到 提升 降低 超过 优于"
)
PAPER_LIMITS = _cue(
    "limitation limitations limited only do_not does_not did_not cannot fails fail future_work not_yet untested "
    "assume assumes caveat drawback leave 局限 不足 尚未 未来工作 仅"
)
LIMITS_HEADING = _cue("limitation limitations threats_to_validity caveats 局限 不足")
OTHERS_WORK = _cue(
    "related_work related_works prior_work references acknowledgments acknowledgements 相关工作 参考文献"
)
PAPER_FORMS = {
    "survey": _cue("survey a_review systematic_review an_overview 综述"),
    "position": _cue("position: position_paper the_case_for we_need a_call_for 立场"),
    "benchmark": _cue("benchmark benchmarking dataset testbed 基准 数据集"),
}

# The headings of a knowledge file that are no sections: consensus, disputes, open questions, trends and versions.
PARTS_OF_A_FILE = {
    role: re.compile(rf"\W*(?:{words})\W*(?:[(（].*)?", re.IGNORECASE)
    for role, words in {
        "C": "consensus(?: items)?|共识",
        "D": "disputes?|争议点?|分歧",
        "O": "open (?:questions|problems)|待解问题|开放问题|未决问题",
        "T": "trends?|趋势",
        "V": "versions|version history|change ?log|版本(?:历史|记录|列表)?",
    }.items()
}

# The words that make a sentence a question, and say nothing of what it asks.
ASKING = _cue(
    "tell me show list explain describe compare give know known please whose whom 's ’s use uses need needs get take "
    "offer support supports current currently 请问 请 介绍 一下 告诉我 比较 分别 是什么 什么 多少 多大 多长 多高 "
    "哪里 哪个 哪些 哪种 哪 怎么样 怎么 如何 是否 有没有 为什么 需要 使用 支持 目前 现在 吗 呢 和 与"
)
ASKS_FOR_NEWS = _cue(
    "what's_new what’s_new whats_new what_is_new what_was_new anything_new any_news news latest_on developments "
    "what_happened what_has_happened what's_happened what_is_happening what's_happening going_on what_changed "
    "what_has_changed what's_changed story_so_far timeline history_of catch_me_up tell_me_about what_do_we_know "
    "summarise summarize 新进展 进展 新消息 消息 新闻 动态 新鲜事 发生了什么 有什么变化 有哪些变化 来龙去脉 时间线 "
    "始末 介绍一下 总结"
)
TELLS_NEWS = _cue(
    "happen happened announce announced release released launch launched publish published ship shipped came_out "
    "recent recently lately far anything important major big main story field area 发布 推出 宣布 发生 做了 最近 "
    "近期 最新 有什么 有哪些 什么 重要 大事 领域 到目前为止 目前为止"
)
"""Words that ask for no more than news does."""
ASKS_FOR_DISPUTES = _cue(
    "is_disputed are_disputed in_dispute disputes contested contradictions contradictory conflicting conflicts "
    "disagree disagreement disagreements 争议 矛盾 冲突 分歧 不一致"
)
OF_DISPUTES = _cue("open figures numbers claims sources notes 存在 有 说法 数字 数据 来源 地方 内容 还")
"""Words that ask for no more than the disputes."""
ASKS_FOR_BELIEF = _cue(
    "was_believed did_we_believe did_we_know did_we_think was_known was_thought 当时 那时 我们认为 我们知道 已知"
)
COMPARES = _cue(
    "compare compared comparison versus vs difference differ than or each respectively both "
    "比较 对比 相比 区别 分别 各自 哪个更 哪个好 谁更 还是"
)
