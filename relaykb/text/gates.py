"""What a site says to a visitor whom it stops, in English, Chinese, Japanese, German, French and Spanish.

No single word tells, since articles are written about subscriptions and cookies too.
"""

import re


def _any(*cues: str) -> re.Pattern[str]:
    return re.compile("|".join(cues), re.IGNORECASE)


_ACCESS = _any(
    r"subscri|member|premium|free trial|\b(?:sign|log)(?:ged|ed)?[ -]?(?:in|on|up)\b|regist|\baccount\b",
    r"订阅|訂閱|会员|會員|付费|付費|购买|登录|登入|注册|VIP|購読|会員|有料|ログイン",
    r"abonn|\babo\b|mitglied|anmelden|connectez|suscr[ií]|inicia sesi",
)
_READING_ON = _any(
    r"(?:keep|continue|finish) reading|read (?:on\b|(?:the|this) (?:rest|article|story))",
    r"read (?:the|this) (?:full|whole|entire)\b(?! (?:doc|guide|terms|change|release))",
    r"get the (?:full|whole) (?:article|story)",
    r"(?:unlock|access|view|see) (?:this (?:article|story|post)|the (?:full|rest of))|free (?:articles|stories)",
    r"(?:继续|繼續)(?:阅读|閱讀|浏览)|(?:阅读|閱讀|查看|解锁|解鎖|畅读)(?:全文|完整|全部|剩余|余下|本文)|试读",
    r"(?:剩余|剩餘|余下) ?\d+ ?(?:%的?[内內]容|字)",
    r"続きを(?:読|お読)|weiter ?(?:zu)?lesen|lire la suite|seguir leyendo",
)
_THIS_TEXT = _any(
    r"\bthis (?:[\w-]+ )?(?:article|story|post|content|page|report) is\b",
    r"本篇?文|[本此该]篇?(?:文章|内容|內容)|この記事|dieser (?:artikel|inhalt)|cet article|este (?:artículo|contenido)",
)
_RESERVED = _any(
    r"\bonly\b|ex[ck]lusi|r[eé]serv|\bfor (?:pa(?:id|ying)|subscr|member)|\bnur\b",
    r"仅|僅|专[享属供]|專[享屬]|限定|[为是]付费",
)
_TERMS_OF_SALE = _any(
    r"cancel (?:at )?any ?time|(?:\bper|\ba|/) ?(?:week|month|year)|随时取消|每[月年周]|/[月年]",
    r"(?:pro|im) (?:woche|monat)|par mois|al mes|月額",
)
_THE_SITE = r"\b(?:we|wir|nous)\b|(?:this|our|diese|ce) (?:web)?se?ite|este sitio|我[们們]|本[网網]?站"
_DEMAND = _any(
    rf"(?:{_THE_SITE})[^.。]{{0,80}}?(?:\buses?\b|\bstore\b|verwende|nutz|utili[sz]|使用)[^.。]{{0,60}}cookie",
    r"(?:utilizamos|usamos) cookies|cookie ?を使用",
    r"\b(?:you(?: are|['’]re)|are you) (?:not )?(?:an? )?(?:real )?(?:human|person|robot|bot)\b",
    r"(?:enable|turn on) (?:javascript|js\b|cookies)|(?:check|verify)ing your (?:browser|connection)",
    r"traffic from your|your ad ?blocker|(?:sign|log) ?in to continue|you must (?:be )?(?:log|sign)",
    r"[请請][^。]{0,12}(?:验证|驗證|滑块|登录|登入|[启开啟開][用启啟] ?javascript)|正在(?:检查|验证)[您你]|完成验证后",
    r"[您你](?:不是机器人|是否?(?:真人|人类))|[您你]的(?:访问|网络|请求|浏览器)[^。]{0,10}(?:异常|频繁)",
    r"ロボットでは|sie (?:ein mensch|kein roboter)|êtes (?:un humain|pas un robot)|eres (?:un )?humano",
)
_TO_THE_READER = _any(r"\b(?:your?|please|join|ihre?|vous|votre|tus?)\b|[您你请請]|ください|cookie")
_QUOTED = re.compile(r'"[^"]{1,200}"|“[^“”]{1,200}”|„[^“”]{1,200}[“”]|«[^«»]{1,200}»|「[^「」]{1,200}」|`[^`]{1,200}`')


def withholds(paragraph: str) -> bool:
    """Whether it says that the text goes on for those who pay or log in."""
    words = _QUOTED.sub("", paragraph)
    is_reserved = _THIS_TEXT.search(words) and _RESERVED.search(words)
    return bool(_ACCESS.search(words) and (_READING_ON.search(words) or is_reserved))


def sells(paragraph: str) -> bool:
    return bool(_TERMS_OF_SALE.search(paragraph))


def demands(paragraph: str) -> bool:
    """Whether it asks for consent, a login or proof that the visitor is human."""
    return bool(_DEMAND.search(_QUOTED.sub("", paragraph)))


def addresses_the_reader(paragraph: str) -> bool:
    return bool(_TO_THE_READER.search(words := _QUOTED.sub("", paragraph)) or _ACCESS.search(words))
