import re

from qmr_build.edition.frame import Fingerprint
from qmr_build.edition.policy import with_policy
from tests.helpers import tree

POLICY = re.compile(r'<meta http-equiv="Content-Security-Policy" content="([^"]*)">')
INLINE = re.compile(r"<script(?![^>]*(?:src=|json))[^>]*>(.*?)</script>", re.DOTALL)


def test_every_page_starts_with_a_policy_that_names_just_its_own_scripts(shipped_site):
    pages = {k: it.decode() for k, it in tree(shipped_site).items() if k.endswith(".html")}
    policies = set()
    for name, html in pages.items():
        (policy,) = POLICY.findall(html[: html.index("<script")])
        hashes = {Fingerprint.of(it.encode()).integrity for it in INLINE.findall(html)}
        assert set(re.findall(r"'(sha256-.*?)'", policy)) == hashes, name
        # Under a policy, Chromium would not ask for it until the styles had come.
        loaded = re.sub("<noscript>.*?</noscript>", "", html)
        assert loaded.index("scripts/main.js") < loaded.index('rel="stylesheet"'), name
        policies.add(re.sub(r" 'sha256-.*?'", "", policy))
    assert policies == {
        "script-src 'self' blob: 'wasm-unsafe-eval'; "
        "connect-src 'self' blob: https://api.github.com; object-src 'none'; base-uri 'none'"
    }


def test_a_themes_own_policy_takes_the_place_of_ours():
    shell = '<head><meta http-equiv="content-security-policy" content="img-src *"></head>'
    assert with_policy(shell, ("./",)) == shell


def test_a_script_on_another_host_allows_only_its_folder():
    shell = "<head><script src='//cdn.example/a@1/x.js?b=/c; img-src'></script><script src=y.js>"
    (policy,) = POLICY.findall(with_policy(shell, ("./",)))
    assert policy.startswith("script-src 'self' blob: 'wasm-unsafe-eval' cdn.example/a@1/; ")
