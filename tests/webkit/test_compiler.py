import pytest

from benchmarks.hosting import Host
from tests.browser.compiler.same_as_native import SameAsNative
from tests.browser.compiler.worker import Worker
from tests.webkit.launch import launch


class TestInWebKit(SameAsNative):
    @pytest.fixture(scope="class")
    @classmethod
    def worker(cls, screen, stored, tmp_path_factory):
        """It is opened a second time with no signal, so it runs from what WebKit has kept."""
        home = tmp_path_factory.mktemp("webkit")
        with Host({"/": stored.root / "build/site"}) as host, launch(screen, home) as driver:
            driver.set_script_timeout(300)
            driver.get(f"{host.url}/about/")
            worker = Worker(
                lambda script, it: driver.execute_script(f"return ({script})(arguments[0])", it)
            )
            worker.start().close()
            host.go_offline()
            assert worker.find() == 0
            yield worker.start()
