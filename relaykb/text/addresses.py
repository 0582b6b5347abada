"""The page behind an AMP, mobile, redirecting, archived or tracked address."""

import re
from urllib.parse import SplitResult, parse_qsl, unquote, urlencode, urlsplit

_TARGET_KEY = re.compile(
    r"(?:(?:redirect|target|dest|to|goto)_?)?ur[il]|[uq]|to|goto|target|dest(?:ination)?|link|redirect"
)
_A_WAY_OUT = re.compile(r"/(?:l|r|go|out|away|click|redir(?:ect)?)(?:\.\w+)?$")
"""Such a path leads to the address that it is given, under any key."""
_ABOUT_AN_ADDRESS = re.compile(
    r"(?<![a-z])(?:search|share|intent|submit|log_?in|sign_?in|o?auth|check|scan|analy|report)"
)
"""In a path. Such a page takes an address, and does not lead to it."""
_IN_THE_PATH = re.compile(
    r"https://(?:(?:[\w-]+\.cdn\.ampproject\.org/[cv]|google\.[a-z.]+/amp)/(?:s/)?(?P<cached>[\w-]+\..+)"
    r"|urldefense\.com/v3/__https?:/+(?P<guarded>.+?)__;.*"
    r"|web\.archive\.org/web/\w+/(?P<archived>[\w-]+\..+)"
    r"|[^?#]+?/https?:/+(?P<plain>.+)|[^?#]+?/https?(?::|%3A)%2F%2F(?P<quoted>[^/?#]+).*)",
    re.IGNORECASE,
)
# What is left must be a site's name, as it is not in mobile.de or amp.co.uk.
_EDITION = re.compile(
    r"(?<![^.])(?:m|mobile|touch|wap|3g|amp|www\d?)\.(?!(?:com?|org|net|gov|edu|ac)\.\w\w$)(?=[^.]+\.)"
)
_AMP_PATH = re.compile(
    r"^/amp(?=/.)|(?<=[^/])(?<!/tag)(?<!/wiki)(?<!/project)(?<!/package)[/.]amp$|(?<=/\d{4})/amp(?=/.)|\.amp(?=\.html?$)|/amp(?=/[^/]*\d{5}[^/]*$)"
)
_TRACKER = re.compile(
    r"(?:utm|mtm|pk|hsa|itm|vero|oly|ns|at|ml|wt|xsec|amp|_branch|share|sharer)[_.].+|_{1,2}hs\w+|\w{1,3}cl(?:k|ick_?)?id"
    r"|\w*(?:subscriber|recipient|tracking)_?(?:id|hash)?|(?:j|php)sess(?:ion)?id|[gw]braid|srsltid|igsh(?:id)?|mibextid"
    r"|mkt_tok|_ga|_gl|_kx|_bhlid|__s|elq\w*|trk\w*|cmpid|smid|[no]cid|ito|xtor|guccounter|guce_\w+|referr?er|ref_url"
    r"|spm_id_from|from_spmid|vd_source|isappinstalled|wfr|tt_from|amp|usqp"
    r"|s_cid|sc_cid|icid|mbid|cmp|smtyp|sr_share|_openstat|li_fat_id|ga_(?:source|medium|campaign)|leadsource|scm"
    r"|sfmc_\w+|dm_i|bento_uuid|omnisend\w+|unlocked_article_code",
    re.IGNORECASE,
)
_CHANNEL = re.compile(
    r"(?:from|source|src|via|share)=(?:rss|feed|e?mail|newsletter|twitter|facebook|linkedin|we(?:chat|ixin|ibo)|timeline"
    r"|(?:single|group)message).*|(?:output(?:type)?|format|mode|view)=amp",
    re.IGNORECASE,
)
_NAMED_BY = {
    "mp.weixin.qq.com/s": {"__biz", "mid", "idx", "sn", "signature"},
    "youtube.com/watch": {"v"},
    "youtu.be/": set(),
    r"(?:x|twitter)\.com/\w+/status/": set(),
    r"[\w-]+\.substack\.com/p/": set(),
}
"""Pages whose sites add many parameters when they are shared, with the only ones that name the page."""


def behind(address: str) -> str:
    """One step nearer to the page, or the same address if it is the page's own. It takes a canonical spelling."""
    parts = urlsplit(address)
    query = parse_qsl(parts.query, keep_blank_values=True)
    if wrapped := _IN_THE_PATH.fullmatch(address):
        return "https://" + (unquote(wrapped["quoted"]) if wrapped["quoted"] else wrapped[str(wrapped.lastgroup)])
    targets = (value for key, value in query if _leads_on(key.lower(), parts.path) and re.match(r"https?://\w", value))
    if not _ABOUT_AN_ADDRESS.search(parts.path.lower()) and (target := next(targets, None)):
        return target
    kept = urlencode([(key, value) for key, value in query if _names_the_page(key, value, parts)])
    return parts._replace(
        netloc=_EDITION.sub("", parts.netloc), path=_AMP_PATH.sub("", parts.path), query=kept
    ).geturl()


def _leads_on(key: str, path: str) -> bool:
    """A front page's `q` is a search."""
    return bool(_A_WAY_OUT.search(path) or (_TARGET_KEY.fullmatch(key) and (path or key != "q")))


def _names_the_page(key: str, value: str, parts: SplitResult) -> bool:
    for place, keys in _NAMED_BY.items():
        if re.match(place, parts.netloc + parts.path):
            return key in keys
    return not (_TRACKER.fullmatch(key) or _CHANNEL.fullmatch(f"{key}={value}"))
