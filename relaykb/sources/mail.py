"""A saved mail."""

from email import message_from_bytes, policy
from email.message import EmailMessage

from relaykb.schemas.sources import Posting, SourceError
from relaykb.sources.articles import MAX_HTML_BYTES
from relaykb.sources.dates import moment
from relaykb.sources.decoding import decoded
from relaykb.sources.fields import line
from relaykb.sources.markdown import escaped, from_html, from_text


def read_mail(data: bytes, place: str) -> Posting:
    try:
        mail = message_from_bytes(data, policy=policy.default)
        title, sender, day = (line(str(mail.get(name, ""))) for name in ("subject", "from", "date"))
        body = _body(mail, place)
        attached = [line(name) for part in mail.iter_attachments() if (name := part.get_filename())]
    # Malformed headers, and parts or tags within each other without end, make the parsers fail in these ways.
    except (RecursionError, LookupError, ValueError, AttributeError, TypeError):
        raise SourceError(f"{place} is a damaged mail, or none at all.") from None
    if not (title or sender):
        raise SourceError(f"{place} is a damaged mail, or none at all.")
    if not body:
        raise SourceError(f"{place} is a mail without text. Save its attachments, and add those.")
    unread = [f"Attached, and not read: {escaped(', '.join(attached))}."] * bool(attached)
    return Posting(
        title=title, body="\n\n".join([body, *unread]), published=moment(day), authors=[sender] * bool(sender)
    )


def _body(mail: EmailMessage, place: str) -> str:
    """Its HTML has the links and tables that its plain text may lack. A mail that it forwards is read too."""
    texts = []
    if part := mail.get_body(("html", "plain")):
        content = part.get_payload(decode=True)
        assert isinstance(content, bytes)
        if len(content) > MAX_HTML_BYTES:
            raise SourceError(f"{place} is more than {MAX_HTML_BYTES >> 20} MiB of HTML.")
        text = decoded(content, place, part.get_content_charset())
        texts.append(from_html(text) if part.get_content_subtype() == "html" else from_text(text))
    texts += [
        _body(one.get_content(), place) for one in mail.iter_attachments() if one.get_content_type() == "message/rfc822"
    ]
    return "\n\n".join(filter(None, texts))
