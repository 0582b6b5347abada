import re
import shutil
from urllib.parse import unquote

import feedparser
import pytest

from relaykb.operations import history
from relaykb.operations.publishing import publish
from relaykb.schemas.errors import UsageError
from relaykb.views.export import with_hand_edits
from tests.support import day


@pytest.fixture
def folder(relay, news, tmp_path):
    news(1, "Loam has 70B parameters.", name="secret")
    news(5, "Tarn is free of `<script>` & ]]> tags.")
    return tmp_path / "site"


def texts(folder):
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in folder.rglob("*.*")}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_site_has_what_is_approved_and_of_a_note_only_its_quotes(relay, news, folder, language):
    relay.configure('language = "en"', f'language = "{language}"')
    news(6, "Aster 的速度很快。" if language == "zh" else "Aster is fast.")
    relay.drop(7, "Marlin has 7B parameters.")
    relay.shift(7)
    publish(relay.kb, folder, [], day(8))
    pages = texts(folder)
    weeks = ["weeks/2026-04-27-general.html", "weeks/2026-05-04-general.html"]
    assert sorted(pages) == ["feed.xml", "index.html", "knowledge/general.html", *weeks]
    assert re.search(r"“Loam has 70B parameters.” · <a href=\"https://secret1.example/news\"", pages[weeks[0]])
    assert not re.search(r"Marlin|inbox|-secret|\.md|jay|line \d|\d 行|<script", "".join(pages.values()))
    for name, text in pages.items():
        for path, anchor in re.findall(r'href="(?!https:)([^"#]*)#?([^"]*)"', text):
            assert (folder / name).parent.joinpath(unquote(path)).is_file() if path else f'id="{anchor}"' in text


def test_a_hand_edit_is_published_without_its_paths_and_its_links_to_files(relay, folder):
    added = (
        "See [my notes](../../inbox/jay/a.md), `/home/ana/kb/inbox/tom/b.md` and [this](https://x.example/inbox/a/b)."
    )
    file = relay.kb.root / "organized/knowledge/general.md"
    file.write_text(relay.file().replace("## Consensus", f"{added}\n\n## Consensus"), encoding="utf-8")
    publish(with_hand_edits(relay.kb), folder, [], day(8))
    shown = 'See my notes, <code>[a note]</code> and <a href="https://x.example/inbox/a/b" rel="noreferrer">this</a>.'
    assert shown in texts(folder)["knowledge/general.html"]


def test_the_feed_is_atom_with_the_newest_week_first_and_an_entry_keeps_its_id(relay, news, folder):
    relay.configure('title = "General"', 'title = "R&D <b>"')
    publish(relay.kb, folder, [], day(6))
    before = feedparser.parse(folder / "feed.xml")
    news(7, "Aster is fast.")
    publish(relay.kb, folder, [], day(20), "https://kb.example/team")
    feed = feedparser.parse(folder / "feed.xml")
    assert (feed.bozo, feed.version) == (False, "atom10")
    assert [entry.id for entry in feed.entries] == [entry.id for entry in before.entries]
    latest = feed.entries[0]
    assert (latest.title, latest.updated) == ("R&D <b> · 2026-05-04 to 2026-05-10", "2026-05-07T20:40:00+00:00")
    assert latest.link == "https://kb.example/team/weeks/2026-05-04-general.html"
    assert "<li>Aster is fast." in latest.content[0].value and "&lt;script&gt;" in latest.content[0].value


def test_what_was_reverted_leaves_the_site_and_the_files_of_others_stay(relay, folder):
    publish(relay.kb, folder, [], day(8))
    shutil.copy(folder / "weeks/2026-04-27-general.html", folder / "weeks/copy.html")
    history.revert(relay.kb, "general", 1, "ana", day(9))
    assert publish(relay.kb, folder, [], day(10)).removed == ["weeks/2026-05-04-general.html"]
    assert "is free" not in "".join(texts(folder).values()) and (folder / "weeks/copy.html").exists()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(b"\xff mine"),
        lambda path: path.write_bytes(path.read_bytes().replace(b"<h1>", b"<h1>Our ")),
        lambda path: path.unlink() or path.symlink_to("elsewhere.html"),
    ],
    ids=["another's", "edited", "a link"],
)
def test_nothing_is_written_if_a_file_that_relaykb_did_not_write_is_in_the_way(relay, news, folder, spoil):
    publish(relay.kb, folder, [], day(8))
    spoil(folder / "index.html")
    news(9, "Aster is fast.")
    with pytest.raises(UsageError, match=r"index\.html is in the way"):
        publish(relay.kb, folder, [], day(10))
    assert "Aster" not in (folder / "knowledge/general.html").read_text(encoding="utf-8")


def test_a_wrong_folder_topic_or_address_is_refused(relay, folder):
    for place, topics, url, error in [
        (relay.kb.root / "inbox/jay", [], "", "read as notes"),
        (relay.kb.root / "relaykb.toml", [], "", "relaykb.toml is in the way"),
        (folder, ["nothing"], "", "no topic"),
        (folder, [], "kb.example", "not the address"),
    ]:
        with pytest.raises(UsageError, match=error):
            publish(relay.kb, place, topics, day(8), url)
    assert not folder.exists()


def test_a_base_with_nothing_approved_has_no_site(relay, tmp_path):
    with pytest.raises(UsageError, match="nothing to publish"):
        publish(relay.kb, tmp_path / "site", [], day(8))
