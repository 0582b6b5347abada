from markupsafe import escape

from relaykb.web.excerpts import _parts
from tests.support import note


def test_the_desk_shows_a_quote_with_its_marks_rendered_and_its_text_as_text():
    text = "Read https://a.example first.\n\nIt takes 35<br>48 ms in `<think>` for ~~`<i>`$49~~ $29.\n\nThat is all."
    quote = note(text).evidence(text.index("It takes"), text.index("\n\nThat"))
    assert [(role, escape(words)) for role, words in _parts(text, [quote], [])] == [
        ("context", "Read  first.\n"),
        ("quote", "It takes 35 · 48 ms in &lt;think&gt; for <del>&lt;i&gt;$49</del> $29."),
        ("context", "\nThat is all."),
    ]
