"""What every screen must be: narrow enough, easy to tap, and accessible."""

from axe_playwright_python.sync_playwright import Axe

# A link in a sentence is as tall as its line, as WCAG allows.
SMALL_TARGETS = """() => [...document.querySelectorAll("a[href], button, input, select, summary")]
  .filter((it) => it.checkVisibility({ contentVisibilityAuto: true }))
  .filter((it) => !it.matches(".md-skip"))
  .filter((it) => getComputedStyle(it).display !== "inline"
    || it.closest("p, li, td, dd, h2, div").textContent.trim() === it.textContent.trim())
  .filter((it) => {
    const target = it.matches("[type=checkbox]") ? it.closest("label") : it;
    const { width, height } = target.getBoundingClientRect();
    return Math.min(width, height) < 43.5;
  })
  .map((it) => it.outerHTML.slice(0, 120))"""


def violations(page):
    """What axe finds wrong. It is loaded once for each page, as it is slow to warm up."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate("axe.run({ resultTypes: ['violations'] }).then((it) => it.violations)")


def faults_on(page, *, axe=True):
    width = page.viewport_size["width"]
    faults = page.evaluate(SMALL_TARGETS)[:5]
    if page.evaluate("document.documentElement.scrollWidth") > width:
        faults.append("it scrolls sideways")
    for found in violations(page) if axe else ():
        if found["impact"] in ("serious", "critical"):
            faults.append((found["id"], found["nodes"][0]["html"][:120]))
    return faults


def is_uncovered(part):
    """Whether all of it can be seen as the page stands, with no scrolling."""
    return part.evaluate(
        """(it) => {
          const { left, right, top, bottom } = it.getBoundingClientRect();
          const [x, y] = [(left + right) / 2, (top + bottom) / 2];
          const spots = [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]];
          const isSeen = (element) => !element.matches(".qmr-shield");
          return spots.every((at) => it.contains(document.elementsFromPoint(...at).find(isSeen)));
        }"""
    )
