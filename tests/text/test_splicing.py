from hypothesis import given, settings
from hypothesis import strategies as st

from relaykb.text import splicing

LINES = st.lists(
    st.sampled_from(["", "", "## A", "## B", "### x", "### y", "#### z", "one", "two", "| a |", "| --- |", "- b"]),
    max_size=12,
)


@settings(max_examples=300)
@given(LINES, LINES, LINES)
def test_an_edit_gives_the_edited_lines_and_loses_none_on_another_page(before, after, other):
    found = splicing.difference(before, after)
    assert list(filter(None, splicing.splice(before, found))) == list(filter(None, after))
    assert set(after) - set(before) - {""} <= set(splicing.splice(other, found))


def test_an_edit_keeps_its_line_when_a_later_release_shows_the_quotes_marks_otherwise():
    edit = splicing.difference(["# A", "", "- “说明:用 tag 和 maxtokens”"], ["# A", "", "- Mine"])
    assert splicing.splice(["# A", "", "- “说明：用 \\<think> tag 和 max_tokens”"], edit) == ["# A", "", "- Mine"]
