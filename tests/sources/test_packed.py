from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import psutil
import pytest

from relaykb.schemas.sources import SourceError
from relaykb.sources.packed import MAX_XML_BYTES, read_packed
from tests.sources.support import pdf


def test_a_zip_bomb_is_refused():
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(MAX_XML_BYTES + 1))
    with pytest.raises(SourceError, match=r"^a\.xlsx unpacks to more than 32 MiB"):
        read_packed("xlsx", data.getvalue(), "a.xlsx")


@pytest.mark.parametrize(("limit", "cause"), [({"seconds": 0}, "takes more than"), ({"memory": 0}, "unpacks to more")])
def test_a_reader_that_passes_a_limit_is_stopped(limit, cause):
    before = psutil.Process().children()
    with pytest.raises(SourceError, match=cause):
        read_packed("pdf", pdf(["Text"]), "it", **limit)
    assert set(psutil.Process().children()) <= set(before)
