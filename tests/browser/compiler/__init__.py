import pytest

pytest.register_assert_rewrite("tests.browser.compiler.same_as_native")
