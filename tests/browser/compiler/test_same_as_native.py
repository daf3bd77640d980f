import pytest

from benchmarks.hosting import Host
from tests.browser.compiler.same_as_native import SameAsNative
from tests.browser.compiler.worker import Worker
from tests.browser.steps import SAVING_WAITS


class TestInChromium(SameAsNative):
    @pytest.fixture(scope="class")
    @classmethod
    def worker(cls, browser, stored):
        with Host({"/": stored.root / "build/site"}) as host, browser.new_context() as context:
            context.add_init_script(SAVING_WAITS)
            page = context.new_page()
            page.goto(f"{host.url}/about/")
            yield Worker(page.evaluate).start()
