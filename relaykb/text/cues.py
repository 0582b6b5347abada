"""The words, in both languages, by which a sentence shows how it should be weighed against another."""

import re

from relaykb.text.lexicon import NUMBER_WORDS
from relaykb.text.patterns import whole, word_list


def _cue(words: str) -> re.Pattern[str]:
    return re.compile(whole(word_list(words)), re.IGNORECASE)


ROUGHLY = _cue("about around roughly nearly almost approximately some ~ ≈ 约 近 大约 左右 出头 上下")
NEGATION = _cue("not no never cannot can't doesn't don't isn't aren't hasn't wasn't 不 未 没有 没 无法 尚无 暂无")
DENIAL = _cue("deny denies denied refutes refuted 否认 辟谣")
NEGATED = re.compile(f"{NEGATION.pattern}|{DENIAL.pattern}|n['’]t|并非|而非", re.IGNORECASE)
FORMERLY = _cue("was were had from used_to formerly previously originally earlier ago → -> 从 由 原 曾 此前 之前 当时")

# Something has not happened yet; the sentence is of its day; something has changed; nothing ever did.
NOT_YET = _cue("yet still soon pending planned plans upcoming 尚 暂 仍 还在 还没 还未 即将 计划")
AT_PRESENT = _cue("now so_far currently at_present today this_week latest 目前 眼下 当前 现在 如今 今天 本周 最新")
HAS_CHANGED = _cue("no_longer any_more anymore as_of up_from down_from 已于 现已 不再 改为")
ALL_ALONG = _cue("never always only_ever all_along from_the_start day_one 从未 从来 从没 一直 始终 自始")

_TAKING_BACK = _cue(
    "i_was_wrong we_were_wrong i_stand_corrected my_mistake our_mistake i_take_that_back i_take_back i_retract "
    "we_retract i_misspoke i_overstated correction: erratum retracted withdrew_their withdrew_its corrected_their "
    "纠正一下 更正一下 特此更正 我更正 我们更正 我收回 我说错 我写错 我搞错 我记错 说过头"
)
# As a label. In the middle of a sentence these are plain verbs and nouns.
RETRACTION = re.compile(
    rf"{_TAKING_BACK.pattern}|(?<!\w)(?:更正|勘误|说错了|写错了)(?:说明|声明)?(?!\w)", re.IGNORECASE
)
# A view or a possibility contradicts no fact.
HEDGE = _cue("might perhaps arguably argues believes thinks 认为 或许 也许 可能会 有可能")
HEARSAY = _cue(
    "reportedly rumoured rumored rumour_has_it rumor_has_it is_said_to are_said_to word_has_it sources_say allegedly "
    "purportedly supposedly unconfirmed 据传 据称 据说 网传 传闻 传言 消息称 知情人士 消息人士"
)
# A sentence with one of these may be a rumour, or a plan. Whether it is either is for the model to say.
_DOUBT = _cue(
    "rumour rumours rumor rumors reported alleged leaked in_talks estimated estimates might could expected expects "
    "considering believed thought_to speculated speculation purported apparently hinted "
    "据悉 据报道 曝 爆料 疑似 可能 洽谈 或将 有望 估计 预计 寻求 考虑"
)
RUMOUR = re.compile(f"{HEARSAY.pattern}|{_DOUBT.pattern}|\\b(?-i:may)\\b", re.IGNORECASE)
PLAN = _cue(
    "plans plan planned planning aims hopes intends will proposed promises promised targets slated scheduled is_to "
    "set_to due_to_ship going_to 计划 拟 即将 将于 将在 将会 打算 承诺 力争 目标"
)
# With one of these, a sentence may name who says so.
_SAYING = _cue("said says say told tells claims claimed according_to wrote 表示 透露 指出 认为")
SAYS = re.compile(f"{_SAYING.pattern}|(?<![数证依占票单])据|(?<![名简又对职])称(?![为作号])", re.IGNORECASE)
# Before a pause, or after "the", "plan" is a thing that one subscribes to or follows.
PLAN_AS_A_THING = re.compile(r"(?:计划|\bplans?)(?=[,，。.;；、的”\"」]|$)|\b(?:the|a|its) plan\b", re.IGNORECASE)
STRIKING = _cue(
    "state-of-the-art sota world's_first first_ever the_fastest record-breaking outperforms_all beats_all "
    "order_of_magnitude orders_of_magnitude 全球首 世界首 业界首 全球第一 世界第一 全球最 史上最 全面超越 碾压 数量级"
)
BETTER = _cue("faster cheaper smaller lower higher better less more")
# Money raised in all moves with time; the size of one round does not.
FUNDING_ROUND = _cue("series round seed 轮")
# "30% less" and "70% of" say the same, as do "50% more" and "150% of".
CHANGE_OR_REST = _cue("of_the_baseline of_the_original of_its_original of_what remaining left 原来的 基线的 原先的 剩")
FIGURE_IN_WORDS = re.compile(rf"{whole(NUMBER_WORDS)}|[一二两三四五六七八九十][十百千万亿成折倍]|分之", re.IGNORECASE)
ADVERTISING = re.compile(
    r"(?:^|[(\[【])\W*(?:sponsor(?:s|ed)?|advertisement|ad|赞助商?|广告|推广)(?:$| by | ?[:)\]】])", re.IGNORECASE
)
# Between two names, these say that both are one thing's.
ALSO_CALLED = _cue(
    "also_known_as known_as also_called aka a.k.a. formerly formerly_known_as formerly_called renamed renamed_to "
    "renamed_as rebranded_as is_now_called now_called 又称 又名 简称 原名 前身为 更名为 改名为 改称"
)
CALLS_IT = _cue("calls_it call_it abbreviated abbreviated_as 简称为 简称 人称")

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


def says_not_yet(words: str) -> bool:
    """Whether something has yet to happen, which later news is likely to correct."""
    return bool(NOT_YET.search(words) and NEGATION.search(words))
