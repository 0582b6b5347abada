"""Every word that depends on a language, as data."""

from typing import NamedTuple

from relaykb.text.patterns import word_list

# Traditional characters in numbers, units and the words that mark a measurement. One for one, so offsets hold.
SIMPLIFIED = str.maketrans(
    "萬億兩點餘幾數個張種層條臺項頁輛維輪題幀顆塊時鐘週納幣圓歐鎊韓盧紐亞爾銖噸釐裡攝級歲畝標詞參為達約僅從過於間這較負節營價戶發體積遲記憶寬準確評員資載總",
    "万亿两点余几数个张种层条台项页辆维轮题帧颗块时钟周纳币圆欧镑韩卢纽亚尔铢吨厘里摄级岁亩标词参为达约仅从过于间这较负节营价户发体积迟记忆宽准确评员资载总",
)

MAGNITUDES: dict[str, float] = {
    "dozen": 12,
    "十": 10,
    **dict.fromkeys(word_list("hundred 百"), 100),
    **dict.fromkeys(word_list("k K thousand 千"), 1e3),
    "万": 1e4,
    **dict.fromkeys(word_list("lakh lac"), 1e5),
    **dict.fromkeys(word_list("M million mn mln mio"), 1e6),
    "crore": 1e7,
    "亿": 1e8,
    **dict.fromkeys(word_list("B billion bn bln mrd"), 1e9),
    **dict.fromkeys(word_list("T trillion tn trn 兆"), 1e12),
    "quadrillion": 1e15,
}
# These are magnitudes in a sum of money, and could be anything elsewhere.
MONEY_MAGNITUDES: dict[str, float] = {
    "L": 1e5,
    **dict.fromkeys(word_list("m mm MM mil"), 1e6),
    **dict.fromkeys(word_list("cr Cr"), 1e7),
    **dict.fromkeys(word_list("b bil"), 1e9),
    "t": 1e12,
}
# After digits, these say that the number is not yet over.
HALVES = word_list("and_a_half and_a_quarter 个半")

DIGIT_WORDS: dict[str, int] = {
    **{
        word: n for n, word in enumerate(word_list("one two three four five six seven eight nine ten eleven twelve"), 1)
    },
    **{
        word: n for n, word in enumerate(word_list("thirteen fourteen fifteen sixteen seventeen eighteen nineteen"), 13)
    },
    **{word: 10 * n for n, word in enumerate(word_list("twenty thirty forty fifty sixty seventy eighty ninety"), 2)},
    **{word: n for n, word in enumerate("零一二三四五六七八九十")},
    "两": 2,
}
PLACE_WORDS: dict[str, int] = {
    **{word: 1000**n for n, word in enumerate(word_list("thousand million billion trillion"), 1)},
    "hundred": 100,
    "lakh": 10**5,
    "crore": 10**7,
    "百": 100,
    "千": 1000,
    "万": 10**4,
    "亿": 10**8,
}
FRACTION_MARK = "分之"
PERCENT_BEFORE = "百分之"
# Before a numeral, these make it an ordinal, a name or a guess.
VAGUE_COUNTS = "第几数双周期百千万亿一二两三四五六七八九十之"

# currency -> (what may stand before or after the number, what may only follow it)
_CURRENCIES: dict[str, tuple[str, str]] = {
    "dollars": ("$ US$ USD", "dollar dollars US_dollars U.S._dollars 美元 美金 美圆"),
    "yuan": ("CN¥ RMB¥ RMB CNY 人民币", "yuan renminbi 元 元人民币 块钱"),
    "yen": ("JP¥ JPY", "yen Japanese_yen 日元 日圆 日币 円"),
    # The sign alone does not say which, so it compares with neither.
    "yen or yuan": ("¥", ""),
    "euros": ("€ EUR", "euro euros 欧元"),
    "pounds": ("£ GBP", "pounds_sterling British_pounds 英镑"),
    "Hong Kong dollars": ("HK$ HKD 港币", "Hong_Kong_dollars HK_dollars 港元 元港币"),
    "Taiwan dollars": ("NT$ TWD NTD 台币 新台币", "Taiwan_dollars New_Taiwan_dollars 元台币 元新台币"),
    "Australian dollars": ("A$ AU$ AUD 澳币", "Australian_dollars 澳元 澳大利亚元"),
    "Canadian dollars": ("C$ CA$ CAD 加币", "Canadian_dollars 加元 加拿大元"),
    "Singapore dollars": ("S$ SG$ SGD 新币", "Singapore_dollars 新元 新加坡元"),
    "New Zealand dollars": ("NZ$ NZD 纽币", "New_Zealand_dollars 纽元 新西兰元"),
    "reais": ("R$ BRL", "reais Brazilian_reais 雷亚尔 巴西雷亚尔"),
    "rupees": ("₹ Rs Rs. INR", "rupee rupees Indian_rupees 卢比 印度卢比"),
    "won": ("₩ KRW", "won Korean_won 韩元 韩圆 韩币"),
    "roubles": ("₽ RUB", "roubles rubles 卢布"),
    "Swiss francs": ("CHF", "Swiss_francs 瑞士法郎 瑞郎"),
    "Mexican pesos": ("MX$ MXN", "Mexican_pesos 墨西哥比索"),
    "Philippine pesos": ("₱", "Philippine_pesos 菲律宾比索"),
    "Swedish kronor": ("SEK", "kronor Swedish_kronor 瑞典克朗"),
    "Norwegian kroner": ("NOK", "Norwegian_kroner 挪威克朗"),
    "Danish kroner": ("DKK", "Danish_kroner 丹麦克朗"),
    "zloty": ("PLN", "zł zloty 兹罗提"),
    "Turkish lira": ("₺ TRY", "Turkish_lira 土耳其里拉"),
    "shekels": ("₪ ILS", "shekels 谢克尔"),
    "baht": ("฿ THB", "baht 泰铢"),
    "dong": ("₫ VND", "越南盾"),
    "rupiah": ("Rp IDR", "rupiah 印尼盾"),
    "ringgit": ("MYR", "ringgit 林吉特"),
    "dirhams": ("AED", "dirhams 迪拉姆"),
    "rand": ("ZAR", "rand 兰特"),
    "naira": ("₦ NGN", "naira 奈拉"),
    "hryvnias": ("₴ UAH", "hryvnias 格里夫纳"),
}
CURRENCIES = tuple(_CURRENCIES)
CURRENCY_SIGNS = tuple(sign for signs, _ in _CURRENCIES.values() for sign in word_list(signs))
# Several currencies go by these, so a word after the number settles it: "$20 CAD".
SHARED_CURRENCY_SIGNS = word_list("$ ¥")
# Where these are spent, a point often groups thousands: "€1.299".
DECIMAL_COMMA_CURRENCIES = word_list("euros reais rupiah dong Turkish_lira Danish_kroner")

# (dimension, size in that dimension's base unit) -> spellings
_UNITS: dict[tuple[str, float], str] = {
    ("percent", 1): "% percent per_cent",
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
    ("bytes", 1e6): "MB 兆字节",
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
    ("token rate", 1): (
        "tok/s tok/sec token/s tokens/s tokens/sec tokens/second t/s tps TPS tokens_per_second token/秒 tokens/秒"
    ),
    ("request rate", 1): "QPS qps RPS rps req/s requests/s requests_per_second queries_per_second",
    ("frame rate", 1): "fps FPS frames_per_second",
    ("compute", 1e12): "TOPS TFLOPS TFLOPs",
    ("operations", 1): "FLOP FLOPs",
    ("compute", 1e15): "PFLOPS PFLOPs",
    ("power", 1): "W watts 瓦",
    ("power", 1e3): "kW 千瓦",
    ("power", 1e6): "MW megawatts 兆瓦",
    ("power", 1e9): "GW gigawatts 吉瓦",
    ("frequency", 1e6): "MHz 兆赫 兆赫兹",
    ("frequency", 1e9): "GHz",
    ("length", 1e-9): "nm 纳米",
    ("length", 1e-6): "µm μm 微米",
    ("length", 1e-3): "mm 毫米",
    ("length", 1e-2): "cm 厘米",
    ("length", 1): "m metres meters 米",
    ("length", 1e3): "km kilometres kilometers 公里 千米",
    ("mass", 1e-6): "µg μg mcg 微克",
    ("mass", 1e-3): "mg 毫克",
    ("mass", 1): "g grams 克",
    ("mass", 1e3): "kg kilograms 公斤 千克",
    ("mass", 1e6): "t tonne tonnes 吨 公吨",
    ("volume", 1e-3): "mL ml 毫升",
    ("volume", 1): "L litres liters 升 公升",
    ("energy", 1): "Wh 瓦时",
    ("energy", 1e3): "kWh 千瓦时 度电",
    ("energy", 1e6): "MWh 兆瓦时",
    ("energy", 1e9): "GWh 吉瓦时",
    ("energy", 1e12): "TWh 太瓦时",
    ("temperature", 1): "°C ℃ degrees_Celsius 摄氏度",
    **{(currency, 1): " ".join(spellings) for currency, spellings in _CURRENCIES.items()},
    ("stars", 1): "⭐ ★ star stars Star Stars 星 颗星 星标",
    ("upvotes", 1): "▲ upvotes 票",
    ("tokens", 1): "token tokens Token Tokens 个token 个_token 个Token 个_Token 词元 个词元",
    ("parameters", 1): "parameters parameter params 参数 个参数",
}
UNITS: dict[str, tuple[str, float]] = {word: unit for unit, words in _UNITS.items() for word in word_list(words)}
# These say what is counted, which the metric says too, so a figure may leave them out.
COUNTED_DIMENSIONS = ("", "tokens", "parameters", "stars", "upvotes", "score")
# These set one figure against another.
RELATIVE_DIMENSIONS = ("percent", "ratio", "points")
# A number before one of these is a count, even if it looks like a year.
COUNTED_NOUNS = word_list("GPUs TPUs CPUs Elo")
# Units that are not converted: each compares only with itself. The first kind may take a prefix, as in "kPa".
SI_SYMBOLS = word_list("Hz Pa V J Ah Wh W mol eV Sv Gy Bq bar cal bps Ω")
SI_PREFIXES = "pnµμmcdhkMGTP"
OTHER_UNITS = word_list(
    "mmHg dB dBm ppm ppb bpm rpm psi mph lb lbs oz ft ha IU dL µL μL mA mM µM μM nM Nm kN Gb Mb Gbit Mbit °F ° ‰ "
    "级 岁 度 亩 斤 公顷 平方米 立方米 平方公里 毫安时 千卡 千焦 千伏 分贝 毫米汞柱 个基点"
)
# What follows the stroke in a unit such as "mg/dL" is one of the above, or measures one of these.
PHYSICAL_DIMENSIONS = word_list("time length mass volume energy power")
# These begin with a unit, and are none.
NOT_UNITS = word_list("升级 升至 升到 升高 升为 克隆 克服 级别 度过 分别 米其林")
# "5 m tall" is a length, where "5 m users" may be millions.
EXTENT_WORDS = word_list("long tall high wide deep thick away apart above below")
MEASURE_WORDS = word_list(
    "个 张 道 种 层 条 件 次 人 名 位 台 家 款 项 篇 份 行 页 辆 卡 核 维 轮 步 题 例 帧 颗 块 套"
)

AT_MOST = word_list(
    "≤ <= < up_to at_most under below less_than fewer_than no_more_than not_more_than not_over no_higher_than within "
    "不高于 未超过 最高 最多 至多 不到 不足 低于 少于 不超过"
)
AT_LEAST = word_list(
    "≥ >= > at_least over above more_than no_less_than not_less_than no_fewer_than "
    "不少于 至少 超过 超 逾 高于 多于 不低于"
)
AT_MOST_AFTER = word_list("以内 以下 之内 or_less or_fewer")
AT_LEAST_AFTER = word_list("以上 or_more")
RANGE_MARKS = word_list("- – — ~ ～ 至 到 to")
# "from 46 to 11 seconds" is two figures, and "between 72 and 85" is one.
CHANGE_OPENERS = word_list("from 从 由")
RANGE_OPENERS = word_list("between 介于")
RANGE_JOINERS = word_list("and 和 与")
LIST_JOINERS = word_list("and or 和 或 及")
RANGE_VERBS = word_list("range ranges ranged ranging vary varies varied")

# A bare number after one of these is a value, even beside a name.
VALUE_CUES = word_list(
    "is are was were of at to from by has have had scores scored score reaches reached hits gets gives against vs "
    "vs. versus about around only now : → -> 为 是 达 到 得分 分数 约 仅 有 从 至 : 了"
)
# After one of these, digits begin a number: they are not the end of a Chinese name.
COUNT_CUES = word_list("共 计 近 出 入组 纳入 售价 支持 包含 处理 使用")
# A number after one of these labels something.
LABEL_CUES = word_list(
    "section table figure fig fig. chapter part appendix issue pr page step phase stage version release rank top no. "
    "card cards item line level tier round episode series gen day week port rfc iso doi "
    "第 表 图 卡片 条目 版本 增量 趋势 阶段 步骤 方案 排名 前 # §"
)
# The number after one of these is small, so it is not the thousands of the next: "aged 65 412 patients".
SMALL_NUMBER_CUES = word_list("age ages aged grade type group arm cohort class cycle visit wave month")
RATE_CUES = word_list("per 每 /")
PER_SECOND = word_list("每秒 每秒钟")
# All that may stand between "per second" and its figure.
RATE_LINKS = word_list("可 可以 能 能够 生成 输出 处理 解码 达 达到 可达 为 约 大约 近")
DATE_ENDINGS = word_list("年 月 日 号")
MONTHS = word_list(
    "january february march april may june july august september october november december "
    "jan feb mar apr jun jul aug sep sept oct nov dec"
)
# "a 70B model" names a size class; it measures nothing.
SIZE_NOUNS = word_list("model models variant version dense MoE 模型 版 稠密 大模型")
# Each word that gives a number by itself, with all that a sentence may write for it in digits.
NUMBER_WORDS: dict[str, tuple[float, ...]] = {
    **{word: (value,) for word, value in (DIGIT_WORDS | PLACE_WORDS).items()},
    **{word: (n,) for n, word in enumerate(word_list("zero first second third fourth fifth sixth seventh eighth"))},
    **{word: (10**power,) for word, power in (("十万", 5), ("百万", 6), ("千万", 7), ("十亿", 9), ("万亿", 12))},
    **dict.fromkeys(word_list("half halves halved halving 半"), (0.5, 50, 1, 2)),
    **dict.fromkeys(word_list("twice double doubles doubled doubling 翻倍 翻番"), (2, 100)),
    **dict.fromkeys(word_list("triple triples tripled tripling"), (3, 200)),
    **dict.fromkeys(word_list("quarter 四分之一"), (25, 0.25)),
    "dozen": (12,),
}

PARTICLES = word_list("的 了 是 在 谁 有关 关于 方面")
"""Chinese words that say nothing of what a query is about."""
FUNCTION_WORDS = frozenset(
    word_list(
        "a an the this that these those it its we our they their he she his her i you your there here and or but "
        "nor so yet if when while where which who what why how as at by for from in into of on onto over to under up "
        "with without within across after before between during per than then though although because since until "
        "is are was were be been has have had do does did will would can could may might must should not no yes "
        "all any each every both some most more less many much few other another such only also just now still "
        "however meanwhile compared according despite using based see note new latest today yesterday last next "
        "first second third one two three overall total mean average median about against vs versus via unlike "
        "monday tuesday wednesday thursday friday saturday sunday update updates summary source sources url "
        "fixed added dropped removed "
        "instead ultimately finally therefore thus moreover furthermore additionally recently existing specifically"
    )
) | frozenset(MONTHS)
# Capitalised, yet too general to be what a fact is about.
GENERIC_TERMS = frozenset(
    word_list(
        "ai llm llms gpu gpus cpu api apis sdk cli ui ml moe kv cache agent agents token tokens model models "
        "benchmark benchmarks github arxiv doi cve pr issue ceo cto utc cst json html pdf rss sota vram ram hbm "
        "engine kernel prefill decode rag top pro app web q1 q2 q3 q4 p50 p90 p95 p99 id readme "
        "introduction background overview training evaluation experiments results conclusion hyperparameters "
        "researchers authors developers 研究人员 研究者 研究团队 作者 团队 用户 开发者 社区 公司 论文 "
        "模型 平台 产品 服务 系统 工具 项目 功能 版本 新版本 背景 备注 攻击者"
    )
)
# A Chinese phrase that ends in one of these says what is measured, or how it has moved.
MEASURE_ENDINGS = word_list(
    "率 数量 总量 销量 产量 用量 出货量 份额 金额 总额 销售额 股价 单价 利润 "
    "增长 下降 上涨 下跌 增速 增幅 降幅 涨幅 跌幅"
)
# After a version, these name another size or edition of it, in whichever case they are written.
VARIANT_WORDS = word_list("nano micro mini tiny small medium large lite air flash turbo plus pro max ultra preview")
# After a name, these speak of the same subject: "Orin API", "Orin 论文".
ASPECT_NOUNS = frozenset(
    word_list("api pr issue pdf paper github repo readme weights benchmark dataset 论文 仓库 权重 团队")
)
# Dropped from the end of a subject: "the Orin model" is Orin.
SUBJECT_SUFFIXES = word_list("model engine project library framework dataset 模型 引擎 项目 框架 公司 系列")

# A Chinese name has no capital to show it; it stands between a role and what the named one did.
ROLE_NOUNS = word_list("公司 厂商 服务商 企业 团队 实验室 项目 平台 模型 机构 巨头 日 月 年")
ACTING_VERBS = word_list(
    "发布 宣布 披露 开源 推出 完成 表示 计划 上线 获得 收购 启动 提出 公布 报告 预计 拥有 支持 采用"
)
LAUNCH_VERBS = word_list(
    "released releases launched launches announced introduces unveiled built 发布 推出 开源 上线 提出"
)
ADVERBS = word_list("正式 近日 今日 今天 昨日 日前 已经 已 将 还 也 则 于 再次 最新 同时")
UNNAMED_PEOPLE = word_list("用户 网友 有人 作者 读者 人士 人员 开发者 专家")
TIME_ENDINGS = word_list("底前 之前 年前 月前 之后 随后 之际 以来 期间")
PRONOUN_OPENERS = word_list("该 这 其 此 本 它 他 我 你 并 且 但 而 同 目前 官方 通过 在 从 对 为 可 不 是 以 与 和 及")
# A name after one of these is the setting of a result, or its baseline, rather than its subject.
PLACE_CUES = word_list("on 在")
SETTING_CUES = PLACE_CUES + word_list(
    "using over than beats outperforms 领先 基于 相比 相较 比 较 对比 compared_with compared_to"
)
SOURCE_LABELS = word_list("source sources url link links via 来源 链接 原文 出处")
HEADING_LABELS = word_list("chapter section part item topic 增量 条目 趋势 主题 章节")

# Telling which work an identifier belongs to.
PAPER_NOUNS = word_list(
    "paper preprint manuscript article report write-up writeup pdf abstract study authors camera-ready "
    "论文 预印本 文章 报告 原文 全文 一文 这篇 那篇 摘要"
)
NAMING_CUES = word_list(
    "called named dubbed titled entitled title name aka known_as authors_of team_behind paper_behind "
    "名为 名叫 题为 叫 叫做 称为 标题 题目 名称 简称"
)
TITLE_COLUMNS = word_list(
    "paper title name work method system product component 论文 标题 题目 名称 工作 方法 产品 组件"
)
# These say nothing of a work but that it can be found: a link or a line made of them alone is a bare reference.
REFERENCE_WORDS = word_list(
    "arxiv doi cve id identifier number no. here this the its our full text page papers original abs html online "
    "for details available read more at on is see cite citation ref reference huggingface hugging_face hf "
    "编号 号 地址 详见 详情 参见 见 点击 这里 此处 本文 该 查看 阅读"
)
SELF_REFERENCES = word_list("it its id identifier number arxiv doi tracked assigned 它 其 本文 该 编号 地址 详见")
LOCATING_CUES = word_list(
    "at as under is was are be see read id identifier number no. arxiv doi link url entry listing assigned got "
    "described_in introduced_in presented_in proposed_in published_in detailed_in appears_in appeared_in "
    "details_in is_in are_in points_to resolves_to has carries open visit cite it's it’s "
    "downloaded_from available_from 为 是 即 见 号 号码 在 于 到 地址 链接 对应 读 看 访问 打开"
)
INTRODUCING_CUES = word_list(
    "is was for introduces introduce introducing introduced proposes propose proposed presents present describes "
    "describe lists documents details covers belongs points resolves leads goes find get i.e. namely "
    "是 即 为 提出 介绍 对应 指向 发布 开源 给出 讲"
)
LINEAGE_CUES = word_list(
    "builds_on build_on built_on building_on builds_upon based_on extends extending follows following cites citing "
    "uses using adopts adapts reuses borrows inspired_by derived_from relies_on draws_on reproduces replicates "
    "implements reimplements integrates support_for 集成 "
    "基于 沿用 借鉴 引用 参考 扩展 采用 使用 复现 继承 源自 借用 改进"
)
COMPARISON_CUES = word_list(
    "than beats outperforms surpasses matches trails unlike like versus vs cf compare compared compares comparing "
    "tested_against evaluated_against "
    "improves_on improves_upon replaces rebuts refutes contradicts disputes criticises criticizes similar_to "
    "instead_of not 优于 超过 超越 领先 击败 不如 相比 相较 对比 对照 比 不同于 类似 取代 反驳 质疑 不是 而非"
)
# With one of these about, there is a second work, named or not.
OTHER_WORK_CUES = word_list(
    "baseline baselines predecessor successor follow-up followup sequel rival competitor competing concurrent "
    "companion critique rebuttal reply_to response_to replication survey related prior earlier_work earlier_paper "
    "previous_work previous_paper another_paper different_paper separate unrelated see_also background former "
    "latter respectively confused an_older an_earlier an_existing a_previous by_a_new by_a_recent by_a_paper "
    "unaffected not_affected also_affects bundles upstream downstream 也影响 同样影响 上游 下游 "
    "基线 前作 前身 后续 续作 同期 竞品 相关工作 相关论文 先前 此前的 已有工作 另一篇 另见 综述 背景 前者 后者 分别 "
    "无关 不受 基础上 启发"
)
# With one of these about, a name can rightly have several papers.
SERIES_CUES = word_list(
    "family series generation second_paper first_paper two_papers namesake same_name withdrawn resubmitted "
    "erratum corrigendum extended_version journal_version 系列 家族 一代 第二篇 第一篇 两篇 同名 撤稿 重投 勘误 期刊版"
)
TOPIC_CUES = word_list("a an on about studies targets across 研究 关于 针对 面向 讨论 用于 适用于 支持 一种 一个")
AUTHOR_CUES = word_list("by from at via thanks_to according_to 来自 由 作者 据")
AUTHOR_SUFFIXES = word_list(
    "et_al and_colleagues university institute lab labs research researchers team group inc corp "
    "says said writes wrote shared shares posted recommends recommended mentioned sent flagged suggested "
    "等人 等提出 团队 大学 实验室 研究院 公司 课题组 推荐 分享 提到 转发 说"
)
FIXING_VERBS = word_list(
    "patched patches fixed fixes disclosed discloses reported found discovered warns warned confirmed issued "
    "published released shipped assigned 修复 修补 披露 发现 确认 通报 警告 发布"
)
PUBLISHERS = word_list(
    "arXiv alphaXiv OpenReview Hugging_Face HuggingFace HF GitHub ResearchGate Semantic_Scholar Google_Scholar "
    "OpenAlex Crossref Zenodo Zotero Reddit Twitter Hacker_News Slack NVD MITRE CISA CVSS ACM IEEE Springer Nature "
    "ACL EMNLP NAACL NeurIPS ICML ICLR CVPR ICCV AAAI COLM OSDI SOSP NSDI MLSys SIGIR KDD TMLR JMLR "
    "Google DeepMind Microsoft Meta OpenAI Anthropic NVIDIA Amazon Apple IBM Alibaba Tencent ByteDance "
    "Stanford Berkeley MIT CMU Princeton Oxford Tsinghua"
)
AUTHOR_LABELS = word_list("author authors affiliation affiliations 作者 机构 单位")
# At the head of a sentence, the capital of one of these would join it to the name that follows.
READING_VERBS = word_list(
    "read reading reread skimmed skim finished started saved filed queued bookmark bookmarked found check try meet "
    "open grab download cite introducing revisiting regarding re"
)
# Capitalised at the head of a sentence, a field or a section, or as a term of art, yet never the name of one work.
ORDINARY_WORDS = frozenset(
    READING_VERBS
    + word_list(
        "anyway instead otherwise elsewhere again indeed hi hello okay sorry "
        "look please anyone someone everyone nobody people "
        "worth good great nice interesting important recommended must highly finally recently later tonight "
        "paper papers preprint title name link links ref reference references citation details notes todo fyi tl dr "
        "code full original number identifier entry list queue daily weekly digest news highlights overview "
        "introduction background method methods results conclusion discussion appendix work study survey findings "
        "poster oral spotlight workshop page pick picks misc tools data status author version correction reminder "
        "security advisory alert warning critical high severity patch fix upgrade bug flaw vulnerability affected "
        "attackers users admins product component system systems memory safety efficiency inference training serving "
        "retrieval evaluation attention transformer transformers diffusion multimodal vision language prompt "
        "python pytorch cuda linux windows english chinese rl rlhf sft cot nlp vlm http"
    )
)
ORDINARY_ENDINGS = word_list("ing ed ly tion tions sion ment ments ness ity ics ive ous ful able")
TITLE_JOINERS = word_list("a an the and or of for to in on at by as is are with from via over into through across")
# "在 ID 中" says what is inside a paper, not where the paper is.
INSIDE_CUES = word_list("中 里")
AUXILIARIES = word_list("is was has had can will does did now also just still got went came made took")
FLAW_NOUNS = word_list("flaw bug vulnerability hole 漏洞 缺陷")
FLAW_PLACE_CUES = word_list("in affects affecting hits impacts 影响 波及")
FLAW_OWNER_CUES = word_list("has contains suffers is_vulnerable is_affected 存在 中 被曝 曝出")
FLAW_CLASSES = {
    "request forgery": word_list("ssrf csrf request_forgery 请求伪造"),
    "code execution": word_list(
        "rce code_execution command_execution command_injection deserialization deserialisation "
        "代码执行 命令执行 命令注入 反序列化"
    ),
    "privilege": word_list("lpe privilege_escalation privilege-escalation sandbox_escape 提权 权限提升 沙箱逃逸"),
    "traversal": word_list("traversal file_read file_write 路径穿越 目录穿越 路径遍历 目录遍历 文件读取 文件写入"),
    "query injection": word_list("sqli sql_injection sql_注入 sql注入"),
    "prompt injection": word_list("prompt_injection 提示注入 提示词注入"),
    "scripting": word_list("xss cross-site_scripting 跨站脚本"),
    "memory": word_list("overflow use-after-free out-of-bounds memory_corruption 溢出 越界 释放后"),
    "denial of service": word_list("dos redos denial_of_service denial-of-service 拒绝服务"),
    "access": word_list("bypass idor 绕过 越权 未授权"),
    "disclosure": word_list("leak leaks information_disclosure 泄露 泄漏"),
}
OTHER_CARDS = word_list("model system graphics gpu credit 模型")
CARD_LABELS = word_list("card cards 卡片 论文卡 卡号")


class Metric(NamedTuple):
    name: str
    chinese: str
    spellings: tuple[str, ...]


def _metric(name: str, chinese: str, spellings: str = "") -> Metric:
    return Metric(name, chinese, (name, chinese, *word_list(spellings)))


METRICS = (
    _metric("throughput", "吞吐量", "吞吐 speed 速度 tokens_per_second"),
    _metric("time to first token", "首 token 延迟", "ttft first_token_latency 首字延迟"),
    _metric("time per output token", "每 token 耗时", "tpot"),
    _metric("inter-token latency", "token 间延迟", "itl"),
    _metric("latency", "延迟", "时延"),
    _metric("cold start", "冷启动", "cold_start_time"),
    _metric("speedup", "加速比", "加速 提速 speed-up"),
    _metric("memory", "显存", "内存 vram gpu_memory memory_use memory_usage 显存占用"),
    _metric("bandwidth", "带宽"),
    _metric("power", "功耗", "tdp"),
    _metric("active parameters", "激活参数", "activated_parameters activates activated 激活"),
    _metric("parameters", "参数量", "参数 总参数 total_parameters params parameter_count parameter_size"),
    _metric("context window", "上下文窗口", "上下文 context context_length 上下文长度"),
    _metric("accuracy", "准确率", "精度 正确率"),
    _metric("recall", "召回率"),
    _metric("failure rate", "失败率", "error_rate 错误率"),
    _metric("hit rate", "命中率", "命中 cache_hit_rate"),
    _metric("pass rate", "通过率"),
    _metric("score", "得分", "scores scored 分数 评分"),
    _metric("size", "体积", "大小"),
    _metric("duration", "耗时", "用时 时间 时长"),
    _metric("funding", "融资", "raised"),
    _metric("stars", "星标数", "star github_stars 星标"),
    _metric("downloads", "下载量", "下载"),
    _metric("likes", "点赞数", "点赞"),
    _metric("upvotes", "票数"),
    _metric("forks", "分叉数"),
    _metric("citations", "引用数"),
    _metric("price", "价格", "pricing 定价 售价 costs"),
    _metric("cost", "成本", "capex"),
    _metric("rank", "排名"),
    _metric("valuation", "估值", "市值 valued valuing estimated_value"),
    _metric("revenue", "营收", "收入"),
    _metric("users", "用户数", "用户"),
    _metric("employees", "员工数", "员工"),
    _metric("open issues", "未关闭 issue"),
)
# A percentage of one of these is a change in it.
ABSOLUTE_METRICS = word_list("throughput latency memory bandwidth power size duration price cost revenue")
# Words that make no difference to a metric or a condition.
FILLERS = word_list("a an the of on in with at model 在 上 的 下")
