import httpx
import pytest

from relaykb.schemas.sources import Posting, SourceError
from relaykb.sources.pages import read_page
from tests.sources.support import Network

TEASER = Posting(title="Loam halves its latency", body="The new index of Loam answers a query in 12 ms.")
CHINESE = Posting(title="潭影发布新版数据库", body="新版数据库的查询延迟降到了 12 毫秒。")
NEWS = "<p>The new index of Loam answers a query in 12 ms, which is half of what the last release took.</p>"
NOT_FREE = '<script type="application/ld+json">{"@type": "NewsArticle", "isAccessibleForFree": "False"}</script>'


def page(title, body, head=""):
    return f"<html><head><title>{title}</title>{head}</head><body><div><h1>{title}</h1>{body}</div></body></html>"


def read(html, teaser=None):
    web = Network(lambda request: httpx.Response(200, html=html)).web
    return read_page(web, "https://tarn.example/loam", teaser=teaser or Posting())


@pytest.mark.parametrize(
    "html",
    [
        page("One moment", "<p>We need to verify that you're not a robot.</p><p>Your visit goes on in 3 seconds.</p>"),
        page("Privacy", "<p>Our website uses cookies for 40 purposes.</p><p>You may change your mind later on.</p>"),
        page(TEASER.title, f"{NEWS}<p><b>Become a member to read the rest.</b></p><p>It costs 4 euros a week.</p>"),
        page(TEASER.title, NEWS, NOT_FREE),
        page(CHINESE.title, "<p>本文为付费内容，仅限会员阅读。</p><p>年度会员 398 元，可随时取消。</p>"),
        page("安全检查", "<p>系统检测到您的访问过于频繁。</p><p>请拖动下方滑块，5 秒后将自动跳转。</p>"),
        page("Loam", "<p>Dieser Artikel ist nur für Abonnenten verfügbar. Das Angebot kostet 4 Euro im Monat.</p>"),
        page(
            "Yksityisyys",
            "<p>Me ja 40 kumppaniamme tallennamme tietoja laitteellesi ja käytämme niitä mainontaan.</p>"
            "<form><button>Hyväksy</button><button>Hylkää</button></form>",
        ),
    ],
)
def test_a_wall_is_refused_on_its_own_evidence(html):
    with pytest.raises(SourceError, match="instead of the article"):
        read(html)


@pytest.mark.parametrize(
    ("html", "teaser"),
    [
        (page(TEASER.title, "<p>Good journalism has its price, and ours is 4 euros a week for a year.</p>"), TEASER),
        (
            page("Hetkinen", "<p>Tarkistamme yhteyttäsi, ja siihen menee noin 5 sekuntia.</p>"),
            Posting(title=TEASER.title),
        ),
        (page(CHINESE.title, "<p>好内容值得支持，每月只要 30 元，即可加入我们的读者计划。</p>"), CHINESE),
        (page("tarn.example", "<p>A security service is looking at this visit. Its number is 4471.</p>"), CHINESE),
        (page(TEASER.title, f"{NEWS}<p>That was your last one. Plans start at $6 a month, so pick one.</p>"), TEASER),
        (page(CHINESE.title, f"<p>{CHINESE.body}</p><p>还剩余 70%内容，登录后可见。</p>"), CHINESE),
    ],
)
def test_a_wall_in_any_words_is_refused_for_lacking_what_its_feed_promised(html, teaser):
    with pytest.raises(SourceError, match="instead of the article"):
        read(html, teaser)


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("Tarn is fined over cookies", "Its banner said “We use cookies” and had no way to refuse. The fine is $2M."),
        ("Tarn Post ends its paywall", 'Subscribers fell to 9,000, and "Subscribe to keep reading" is gone for good.'),
        ("Loam gains passkeys", "You can now sign in with a passkey. Your subscription includes 5 devices."),
        ("Loam gets an API", "It takes 400 requests a second. Sign up and read the full documentation to begin."),
        ("Loam gets a paid plan", "Subscribers get unlimited access to 3 models, and you can pay $20 a month for it."),
        ("Robots pass the puzzle", "A model solved 96% of captchas, so sites can no longer tell a human from a robot."),
        ("潭影会员涨价", "潭影宣布年度会员涨至 398 元，付费订阅用户已达 120 万，登录验证也将改用通行密钥。"),
    ],
)
@pytest.mark.parametrize("is_announced", [False, True])
def test_a_short_article_about_walls_is_read(title, text, is_announced):
    banner = "<footer><p>We use cookies to count our visitors.</p><form><button>Accept</button></form></footer>"
    html = page(title, f"<p>{text}</p>").replace("</body>", f"{banner}</body>")
    assert text in read(html, Posting(title=title) if is_announced else None).body


def test_a_long_opening_is_kept_without_the_offer_of_the_rest():
    opening = "".join(NEWS.replace("12", str(number)) for number in range(20))
    article = read(
        page(TEASER.title, f"{opening}<h2>Subscribe to continue reading</h2><p>It is $4 a week.</p>"), TEASER
    )
    assert (article.is_walled, article.body.endswith("19 ms, which is half of what the last release took.")) == (
        True,
        True,
    )
