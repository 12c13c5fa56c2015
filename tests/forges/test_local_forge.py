import random
import re
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import urlopen

import pytest

from bot.sandbox.forge import MergeError
from tests.forges.site import FILE, both, git


def read(url, data=None):
    with urlopen(url, data) as response:
        return response.read().decode()


@both
def test_the_page_shows_the_text_and_the_diff_and_its_button_merges(site):
    pull = site.publish({FILE: b"size = <5>\n"}, title="<i>Hi", body="**Why** <script>")
    page = read(pull.url)
    for part in ("&lt;i&gt;Hi", "<strong>Why</strong> &lt;script&gt;", "<ins>+size = &lt;5&gt;"):
        assert part in page
    with pytest.raises(HTTPError, match="403"):
        read(f"{pull.url}/merge", b"")

    page = read(urljoin(pull.url, re.search(r' action="(.*?)"', page)[1]), b"")
    assert "Merged" in page
    assert "<ins>+size" in page
    assert "<button" not in page
    assert site.shown("main") == "size = <5>"
    assert git(site.bare, "rev-parse", "main^2") == site.tip()


def test_a_conflict_is_not_merged(site):
    pull = site.publish()
    site.person_pushes("main", path=FILE, text="size = 4\n")
    with pytest.raises(MergeError):
        site.server.merge(1)
    assert site.look(pull).state == "open"


def test_a_push_large_enough_to_come_in_chunks(site):
    site.publish({"large": random.Random(1).randbytes(1_500_000)})
    assert git(site.bare, "cat-file", "-s", f"{site.tip()}:large") == "1500000"
