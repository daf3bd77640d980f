"""The sanitiser that a browser uses is held to nh3."""

import re
from random import Random

import nh3
import pytest

from qmr_build.markup import pure_cleaner, sanitise
from tests.markup.hostile import NAMES, hostile_html
from tests.publish.campaign import runnable
from tests.strategies import EXAMPLES

EVERYTHING = {
    "tags": sanitise.TAGS | {"script", "style", "iframe", "form", "meta", "object", "embed"},
    "clean_content_tags": set(),
    "attributes": {"*": set(map(str.lower, NAMES))},
    "url_schemes": {"javascript"},
}


@pytest.fixture
def both(monkeypatch):
    def cleaned(cleaner, html):
        monkeypatch.setattr(sanitise, "Cleaner", cleaner)
        return sanitise.sanitise(html, "up/{}".format)

    return lambda html: (cleaned(pure_cleaner.Cleaner, html), cleaned(nh3.Cleaner, html))


def test_the_native_sanitiser_is_nh3():
    assert sanitise.Cleaner is nh3.Cleaner


def test_elements_that_are_closed_in_turn_come_out_the_same(both):
    random = Random(1)
    for _ in range(20 * EXAMPLES):
        html = hostile_html(random, tidy=True)
        ours, theirs = both(html)
        assert ours == theirs, html
        assert runnable(ours) == [], html


def test_tangled_tags_come_out_harmless_and_nearly_always_the_same(both):
    random, same = Random(1), []
    for _ in range(20 * EXAMPLES):
        html = hostile_html(random, tidy=False)
        ours, theirs = both(html)
        same.append(ours == theirs)
        # It is parsed again, as a reader's browser will, with all that could run let through.
        again = nh3.clean(ours, **EVERYTHING)
        assert runnable(again) == [], html
        assert set(re.findall(r"<(\w+)", ours)) <= sanitise.TAGS, html
    assert sum(same) > 0.99 * len(same)


def test_deep_nesting(both):
    ours, theirs = both("<b><span>" * 1500)
    assert ours == theirs
