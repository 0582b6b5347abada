"""The words with which a note counts, numbers, compares and cites, as data."""

from relaykb.text.lexicon import HEADING_LABELS, SOURCE_LABELS
from relaykb.text.patterns import word_list

_ENGLISH = (
    "one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
)
_DIGITS = "一二三四五六七八九"
_CHINESE = [tens + ones for tens in ("", "十", "二十") for ones in ("", *_DIGITS)][1:]
NUMERALS = {word: n for series in (word_list(_ENGLISH), _CHINESE) for n, word in enumerate(series, 1)} | {
    "两": 2,
    "双": 2,
}
BEFORE_NO_NUMERAL = word_list("十 百 几 -")
DETERMINERS = word_list("the all")
QUALIFIERS = word_list("new latest most")
PERIODS = word_list("月 小时")

# "3 篇" counts entries whatever follows it; "3 个" may as well count months or GPUs, so its noun decides.
ENTRY_MEASURES = word_list("条 件 篇 项 则")
OTHER_MEASURES = word_list("个 种 点 款 大 份 类 家")
# These announce their list even after a preposition: "for three reasons".
OUTLINE_NOUNS = word_list("reasons steps ways parts stages phases")
ENTRY_NOUNS = OUTLINE_NOUNS + word_list(
    "items entries pieces papers preprints posts articles stories links sources notes reports books talks increments "
    "findings takeaways lessons highlights insights observations conclusions points things ideas tips rules "
    "principles changes updates fixes improvements features releases announcements issues bugs problems risks "
    "limitations caveats incidents questions options approaches methods techniques strategies recommendations "
    "actions tasks goals priorities decisions requirements factors trends themes topics categories components "
    "examples candidates projects repos repositories tools libraries frameworks engines models benchmarks datasets "
    "prs pull_requests commits patches vulnerabilities cves companies vendors "
    "论文 文章 博文 新闻 资讯 来源 笔记 增量 发现 结论 要点 亮点 原因 理由 步骤 阶段 部分 方面 方向 方法 方案 策略 "
    "建议 原则 变化 改动 改进 更新 功能 特性 特点 优势 问题 风险 挑战 局限 漏洞 任务 目标 因素 趋势 主题 组件 模块 "
    "场景 案例 候选 项目 仓库 工具 框架 引擎 模型 产品 数据集 公司 pr"
)
LIST_POINTERS = word_list("following these here_are below_are 以下 下列 如下 下面")
RANKINGS = word_list("top")
# A count after one of these is a setting, a rate, an ordinal or an estimate.
NOT_ANNOUNCING = word_list(
    "of on in at for from with by to across among between over under than about around nearly least most per every "
    "each after first last other another remaining 第 每 约 近 超 超过 至少 最多 从 在 对 于 基于 针对 另有 其余 ~"
)
# A list that comes with one of these does not claim to be whole.
PARTIAL = word_list(
    "including include includes such_as e.g. for_example notably among_them of_which of_them of_these etc others "
    "and_more excerpt sample showing 其中 例如 比如 节选 摘录 仅列 其余 其他 等 … ..."
)
CONJUNCTIONS = word_list("and & 和 与 及 以及")
TOTALS = word_list("total totals in_total in_all a_total_of altogether sum 共 共计 共有 总共 总计 合计 总分 总数 总和")
SUBTOTALS = word_list("subtotal 小计")
SUMMARIES = word_list("summary conclusion conclusions overview recap tl;dr wrap-up 总结 摘要 结论 概览 结语")

SERIES_LABELS = HEADING_LABELS + word_list("step phase stage trend finding lesson tip increment 步骤 阶段 要点 发现 第")
SERIES_SUFFIXES = word_list("章 节 步 部分")

COMPARISONS = word_list("→ -> => ⇒ vs vs. versus against compared_with compared_to from 对比 相比 相较")
CHANGE_TARGETS = word_list("to 到 至 为")
SHARES = word_list("of out_of /")
WHOLE_FIRST = word_list("中 其中")
CHANGES = word_list(
    "faster slower higher lower more less fewer cheaper smaller larger better worse up down increase increased "
    "decrease decreased reduction reduced drop dropped gain gained rise rose fall fell grew growth jump jumped cut "
    "improvement improved speedup speed-up saving savings boost lead gap difference by ↑ ↓ + "
    "提升 提高 增长 增加 上涨 上升 下降 降低 减少 缩短 缩减 下跌 加速 节省 "
    "领先 差距 相差 涨幅 降幅 增幅 净增 快 慢 占 占比"
)
APPROXIMATIONS = word_list("about around roughly nearly almost approximately some ~ ≈ 约 大约 近 将近 接近 左右")
LINKING_WORDS = word_list(
    "a an or of that which is it i.e. that's from over than relative 即 了 达 为 是 从 由 幅度 的"
)
BASELINE_CUES = word_list("than over")

INDEPENDENT = word_list("independent independently 独立 相互独立")
WITNESSES = word_list("sources origins reports outlets 来源 信源 源")
AGENTS = word_list("agents instances 实例 智能体 代理 agent")
CONFIRMING = word_list(
    "confirm confirms confirmed verify verified corroborate corroborated cross-checked supported backed agree "
    "confidence 交叉 验证 印证 证实 确认 核实 佐证 支持 一致 可信度 置信度"
)
CITING_LABELS = SOURCE_LABELS + word_list("origin origins references evidence 参考 参考链接 信源 证据")
