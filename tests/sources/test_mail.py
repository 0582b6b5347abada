from email.message import EmailMessage

import pytest

from relaykb.schemas.sources import SourceError
from relaykb.sources.mail import read_mail
from tests.sources.support import may


def mail(text=None, **how):
    message = EmailMessage()
    message["Subject"], message["From"], message["Date"] = "潮汐周报", "a@lab.example", "Sat, 2 May 2026 08:00 +0800"
    if text:
        message.set_content(text, **how)
    return message


@pytest.mark.parametrize("how", [{"charset": "gbk", "cte": "base64"}, {"cte": "quoted-printable"}, {"cte": "8bit"}])
def test_a_mail_has_its_subject_day_and_text(how):
    item = read_mail(mail("功率为 12 MW。", **how).as_bytes(), "it")
    assert (item.title, item.published, item.body) == ("潮汐周报", may(2), "功率为 12 MW。")


def test_its_html_and_what_it_forwards_are_read_and_other_attachments_are_named():
    message = mail("Open it in a browser.")
    cell = "<h2>Tides</h2><p><a href='https://lab.example/v'>Vestrel</a> gives 12 MW.</p>"
    message.add_alternative(f"<style>p {{top: 5px}}</style><table><tr><td>{cell}</td></tr></table>", subtype="html")
    message.add_attachment(mail("Ombra gives 85 MW."))
    message.add_attachment(b"%PDF-", maintype="application", subtype="pdf", filename="report.pdf")
    assert read_mail(message.as_bytes(), "it").body.split("\n\n") == [
        "## Tides",
        "[Vestrel](https://lab.example/v) gives 12 MW.",
        "Ombra gives 85 MW.",
        "Attached, and not read: report.pdf.",
    ]


@pytest.mark.parametrize(("data", "cause"), [(mail().as_bytes(), "without text"), (b"Words.", "none at all")])
def test_a_mail_that_cannot_be_read_says_why(data, cause):
    with pytest.raises(SourceError, match=cause):
        read_mail(data, "it")


@pytest.mark.parametrize(
    ("text", "stated", "used"),
    [
        ("It’s a café.", "iso-8859-1", "utf-8"),
        ("It’s a café.", "iso-8859-1", "cp1252"),
        ("功率为 12 MW。", "gb2312", "utf-8"),
        ("The firm’s plant.", "gb2312", "gbk"),
        ("Мощность 12 МВт.", "koi8-r", "koi8-r"),
        ("出力は 12 MW です。", "iso-2022-jp", "iso-2022-jp"),
    ],
)
def test_the_stated_encoding_holds_unless_the_text_is_utf_8(text, stated, used):
    head = f"Subject: Tides\nContent-Type: text/plain; charset={stated}\nContent-Transfer-Encoding: 8bit\n\n"
    assert read_mail(head.encode() + text.encode(used), "it").body == text
