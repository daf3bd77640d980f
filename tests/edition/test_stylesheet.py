import pytest

from qmr_build.edition.stylesheet import flatten


@pytest.mark.parametrize(
    ("nested", "flat"),
    [
        ("a { top: 0; & b { top: 1px } left: 0 }", "a{top: 0;}a b{top: 1px;}a{left: 0;}"),
        ("a { &:hover, > b { & i { top: 0 } } }", ":is(a:hover,a > b) i{top: 0;}"),
        ("a :is(b, i) { &::before { top: 0 } }", "a :is(b, i)::before{top: 0;}"),
        ("a b { i > & { top: 0 } }", "i > :is(a b){top: 0;}"),
        ("a { @media print { top: 0 } }", "@media print{a{top: 0;}}"),
        ("@page { margin: 0 }", "@page{margin: 0;}"),
        ("""/* it's { */ a { &[b="&,"] { content: "};" } }""", 'a[b="&,"]{content: "};";}'),
    ],
)
def test_nesting_is_written_out(nested, flat):
    assert flatten(nested).replace("\n", "") == flat


def test_the_published_styles_have_no_nesting(shipped_site):
    (sheet,) = shipped_site.glob("assets/*/site.css")
    assert ".qmr-menu li a{" in sheet.read_text("utf-8")
    assert "&" not in sheet.read_text("utf-8")
