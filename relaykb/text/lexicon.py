"""Every word that depends on a language, as data."""

from typing import Literal, NamedTuple


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.replace("_", " ") for word in text.split())


MAGNITUDES: dict[str, float] = {
    **dict.fromkeys(_words("k K thousand 千"), 1e3),
    "万": 1e4,
    **dict.fromkeys(_words("M million mn 百万"), 1e6),
    "千万": 1e7,
    "亿": 1e8,
    **dict.fromkeys(_words("B billion bn 十亿"), 1e9),
    "百亿": 1e10,
    "千亿": 1e11,
    **dict.fromkeys(_words("T trillion 万亿"), 1e12),
}

CURRENCY_SIGNS = _words("US$ $ € £ ¥")
COUNTER_SIGNS = _words("⭐ ★ ▲")

# (dimension, size in that dimension's base unit) -> spellings
_UNITS: dict[tuple[str, float], str] = {
    ("percent", 1): "% percent",
    ("points", 1): "pp percentage_points 个百分点",
    ("score", 1): "points point pts 分",
    ("ratio", 1): "× x X 倍 times -fold",
    ("time", 1e-9): "ns 纳秒",
    ("time", 1e-6): "µs μs microseconds 微秒",
    ("time", 1e-3): "ms milliseconds 毫秒",
    ("time", 1): "s sec second seconds 秒 秒钟",
    ("time", 60): "min minute minutes 分钟",
    ("time", 3600): "h hr hrs hour hours 小时 个小时",
    ("time", 86400): "day days 天",
    ("time", 604800): "week weeks 周",
    ("time", 2629800): "month months 个月",
    ("time", 31557600): "year years 年",
    ("bytes", 1e3): "KB kB",
    ("bytes", 1e6): "MB",
    ("bytes", 1e9): "GB",
    ("bytes", 1e12): "TB",
    ("bytes", 1e15): "PB",
    ("bytes", 2**10): "KiB",
    ("bytes", 2**20): "MiB",
    ("bytes", 2**30): "GiB",
    ("bytes", 2**40): "TiB",
    ("bandwidth", 1e6): "MB/s",
    ("bandwidth", 1e9): "GB/s",
    ("bandwidth", 1e12): "TB/s",
    ("bandwidth", 1.25e5): "Mbps",
    ("bandwidth", 1.25e8): "Gbps",
    ("token rate", 1): "tok/s token/s tokens/s tokens/sec t/s tps TPS tokens_per_second token/秒 tokens/秒",
    ("request rate", 1): "QPS qps RPS rps req/s requests/s requests_per_second queries_per_second",
    ("frame rate", 1): "fps FPS frames_per_second",
    ("compute", 1e12): "TOPS TFLOPS TFLOPs",
    ("operations", 1): "FLOP FLOPs",
    ("compute", 1e15): "PFLOPS PFLOPs",
    ("power", 1): "W watts 瓦",
    ("power", 1e3): "kW 千瓦",
    ("power", 1e6): "MW megawatts 兆瓦",
    ("power", 1e9): "GW gigawatts 吉瓦",
    ("frequency", 1e6): "MHz",
    ("frequency", 1e9): "GHz",
    ("length", 1e-9): "nm 纳米",
    ("length", 1e3): "km 公里",
    ("mass", 1e-3): "mg 毫克",
    ("mass", 1e3): "kg 公斤 千克",
    ("dollars", 1): "$ US$ USD dollars 美元",
    ("yuan", 1): "¥ RMB CNY yuan 元 元人民币",
    ("euros", 1): "€ EUR euros 欧元",
    ("pounds", 1): "£ GBP 英镑",
    ("stars", 1): "⭐ ★ star stars Star Stars 星 颗星 星标",
    ("upvotes", 1): "▲ upvotes 票",
    ("tokens", 1): "token tokens Token Tokens 个token 个_token 词元",
    ("parameters", 1): "parameters parameter params 参数 个参数",
}
UNITS: dict[str, tuple[str, float]] = {word: unit for unit, words in _UNITS.items() for word in _words(words)}
# These say what is counted, which the metric says too, so a figure may leave them out.
COUNTED_DIMENSIONS = ("", "tokens", "parameters", "stars", "upvotes", "score")
# A number before one of these is a count, even if it looks like a year.
COUNTED_NOUNS = _words("GPUs TPUs CPUs Elo")
MEASURE_WORDS = _words("个 张 道 种 层 条 件 次 人 名 位 台 家 款 项 篇 份 行 页 辆 卡 核 维 轮 步 题 例 帧 颗 块 套")

AT_MOST = _words(
    "≤ <= < up_to at_most under below less_than fewer_than no_more_than not_more_than not_over no_higher_than within "
    "不高于 未超过 最高 最多 至多 不到 不足 低于 少于 不超过"
)
AT_LEAST = _words(
    "≥ >= > at_least over above more_than no_less_than not_less_than no_fewer_than "
    "不少于 至少 超过 超 逾 高于 多于 不低于"
)
AT_MOST_AFTER = _words("以内 以下 之内 or_less or_fewer")
AT_LEAST_AFTER = _words("以上 or_more")
RANGE_MARKS = _words("- – — ~ ～ 至 到 to")
# "from 46 to 11 seconds" is two figures, and "between 72 and 85" is one.
CHANGE_OPENERS = _words("from 从 由")
RANGE_OPENERS = _words("between 介于")
RANGE_JOINERS = _words("and 和 与")
RANGE_VERBS = _words("range ranges ranged ranging vary varies varied")

# A bare number after one of these is a value, even beside a name.
VALUE_CUES = _words(
    "is are was were of at to from by has have had scores scored score reaches reached hits gets gives against vs "
    "vs. versus about around only now : → -> 为 是 达 到 得分 分数 约 仅 有 从 至 : 了"
)
# A number after one of these labels something.
LABEL_CUES = _words(
    "section table figure fig fig. chapter part appendix issue pr page step phase stage version release rank top no. "
    "card cards item line level tier round episode series gen day week port rfc iso doi "
    "第 表 图 卡片 条目 版本 增量 趋势 阶段 步骤 方案 排名 前 # §"
)
RATE_CUES = _words("per 每 /")
MONTHS = _words(
    "january february march april may june july august september october november december "
    "jan feb mar apr jun jul aug sep sept oct nov dec"
)
# "a 70B model" names a size class; it measures nothing.
SIZE_NOUNS = _words("model models variant version dense MoE 模型 版 稠密 大模型")
NUMBER_WORDS = _words(
    "two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty hundred thousand million "
    "billion trillion twice double doubles doubled triple triples tripled half halves halved "
    "两倍 三倍 四倍 五倍 十倍 百倍 翻倍 一半 减半 百万 千万"
)

FUNCTION_WORDS = frozenset(
    _words(
        "a an the this that these those it its we our they their he she his her i you your there here and or but "
        "nor so yet if when while where which who what why how as at by for from in into of on onto over to under up "
        "with without within across after before between during per than then though although because since until "
        "is are was were be been has have had do does did will would can could may might must should not no yes "
        "all any each every both some most more less many much few other another such only also just now still "
        "however meanwhile compared according despite using based see note new latest today yesterday last next "
        "first second third one two three overall total mean average median about against vs versus via unlike "
        "monday tuesday wednesday thursday friday saturday sunday update updates summary source sources url "
        "fixed added dropped removed"
    )
) | frozenset(MONTHS)
# Capitalised, yet too general to be what a fact is about.
GENERIC_TERMS = frozenset(
    _words(
        "ai llm llms gpu gpus cpu api apis sdk cli ui ml moe kv cache agent agents token tokens model models "
        "benchmark benchmarks github arxiv doi cve pr issue ceo cto utc cst json html pdf rss sota vram ram hbm "
        "engine kernel prefill decode rag top pro app web q1 q2 q3 q4 p50 p90 p95 p99 id readme "
        "researchers authors developers 研究人员 研究者 研究团队 作者 团队 用户 开发者 社区 公司 论文"
    )
)
# Dropped from the end of a subject: "the Orin model" is Orin.
SUBJECT_SUFFIXES = _words("model engine project library framework dataset 模型 引擎 项目 框架 公司 系列")

# A Chinese name has no capital to show it; it stands between a role and what the named one did.
ROLE_NOUNS = _words("公司 厂商 服务商 企业 团队 实验室 项目 平台 模型 机构 巨头 日 月 年")
ACTING_VERBS = _words("发布 宣布 披露 开源 推出 完成 表示 计划 上线 获得 收购 启动 提出 公布 报告 预计 拥有 支持 采用")
LAUNCH_VERBS = _words(
    "released releases launched launches announced introduces unveiled built 发布 推出 开源 上线 提出"
)
ADVERBS = _words("正式 近日 今日 今天 昨日 日前 已经 已 将 还 也 则 于 再次 最新 同时")
PRONOUN_OPENERS = _words("该 这 其 此 本 它 他 我 你 并 且 但 而 同 目前 官方 通过 在 从 对 为 可 不 是 以 与 和 及")
# A name after one of these is the setting of a result, or its baseline, rather than its subject.
PLACE_CUES = _words("on 在")
SETTING_CUES = PLACE_CUES + _words(
    "using over than beats outperforms 领先 基于 相比 相较 比 较 对比 compared_with compared_to"
)
SOURCE_LABELS = _words("source sources url link links via 来源 链接 原文 出处")
HEADING_LABELS = _words("chapter section part item topic 增量 条目 趋势 主题 章节")

Behaviour = Literal["fixed", "cumulative", "moving"]


class Metric(NamedTuple):
    name: str
    chinese: str
    behaviour: Behaviour
    spellings: tuple[str, ...]


def _metric(name: str, chinese: str, behaviour: Behaviour, spellings: str = "") -> Metric:
    return Metric(name, chinese, behaviour, (name, chinese, *_words(spellings)))


METRICS = (
    _metric("throughput", "吞吐量", "fixed", "吞吐 speed 速度 tokens_per_second"),
    _metric("time to first token", "首 token 延迟", "fixed", "ttft first_token_latency 首字延迟"),
    _metric("time per output token", "每 token 耗时", "fixed", "tpot"),
    _metric("inter-token latency", "token 间延迟", "fixed", "itl"),
    _metric("latency", "延迟", "fixed", "时延"),
    _metric("cold start", "冷启动", "fixed", "cold_start_time"),
    _metric("speedup", "加速比", "fixed", "加速 speed-up"),
    _metric("memory", "显存", "fixed", "内存 vram gpu_memory memory_use memory_usage 显存占用"),
    _metric("bandwidth", "带宽", "fixed"),
    _metric("power", "功耗", "fixed", "tdp"),
    _metric("active parameters", "激活参数", "fixed", "activated_parameters"),
    _metric("parameters", "参数量", "fixed", "参数 总参数 total_parameters params parameter_count parameter_size"),
    _metric("context window", "上下文窗口", "fixed", "上下文 context context_length 上下文长度"),
    _metric("accuracy", "准确率", "fixed", "精度 正确率"),
    _metric("recall", "召回率", "fixed"),
    _metric("failure rate", "失败率", "fixed", "error_rate 错误率"),
    _metric("hit rate", "命中率", "fixed", "命中 cache_hit_rate"),
    _metric("pass rate", "通过率", "fixed"),
    _metric("score", "得分", "fixed", "scores scored 分数 评分"),
    _metric("size", "体积", "fixed", "大小"),
    _metric("duration", "耗时", "fixed", "用时 时间 时长"),
    _metric("funding", "融资", "moving", "raised"),
    _metric("stars", "星标数", "cumulative", "star github_stars 星标"),
    _metric("downloads", "下载量", "cumulative", "下载"),
    _metric("likes", "点赞数", "cumulative", "点赞"),
    _metric("upvotes", "票数", "cumulative"),
    _metric("forks", "分叉数", "cumulative"),
    _metric("citations", "引用数", "cumulative"),
    _metric("price", "价格", "moving", "pricing 定价 售价 costs"),
    _metric("cost", "成本", "moving", "capex"),
    _metric("rank", "排名", "moving"),
    _metric("valuation", "估值", "moving", "市值"),
    _metric("revenue", "营收", "moving", "收入"),
    _metric("users", "用户数", "moving", "用户"),
    _metric("employees", "员工数", "moving", "员工"),
    _metric("open issues", "未关闭 issue", "moving"),
)
# A percentage of one of these is a change in it.
ABSOLUTE_METRICS = _words("throughput latency memory bandwidth power size duration price cost revenue")
# Words that make no difference to a metric or a condition.
FILLERS = _words("a an the of on in with at model 在 上 的 下")
STATISTICS = _words("mean median average peak p50 p90 p95 p99 平均 峰值")
# A counter over a period can fall.
PERIOD_WORDS = _words("daily weekly monthly today new 每日 每周 每月 月 周 日 新增")
# What a unit measures when nothing else says.
METRIC_OF_DIMENSION = {
    "token rate": "throughput",
    "request rate": "throughput",
    "bandwidth": "bandwidth",
    "power": "power",
    "stars": "stars",
    "upvotes": "upvotes",
    "parameters": "parameters",
}
