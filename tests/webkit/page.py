"""The few things that these tests do to a page, each waiting until it can."""

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    StaleElementReferenceException,
)
from selenium.webdriver.support.wait import WebDriverWait

NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    StaleElementReferenceException,
)
NAMED = """
  const [selector, name] = arguments;
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...within.querySelectorAll(selector)].find((it) => it.getClientRects().length
    && !it.disabled && (it.getAttribute("aria-label") ?? it.textContent).trim().startsWith(name));
"""
LOADED = "return !window.isOld && document.readyState === 'complete'"
WATCH = """
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""


class Page:
    def __init__(self, driver, top):
        self.driver, self.top = driver, top
        self.run = driver.execute_script

    def until(self, condition, what):
        # On a busy machine, starting the compiler alone can take half a minute.
        wait = WebDriverWait(self.driver, 120, 0.05, NOT_YET)
        return wait.until(lambda _: condition(), f"Gave up waiting for {what}")

    def errors(self):
        """Those since the page loaded. An earlier one leaves a tool undrawn, which also fails."""
        return self.run("return window.errors ?? []")

    def goto(self, path):
        assert self.errors() == []
        self.run("window.isOld = true")
        self.driver.get(self.top + path)
        self.until(lambda: self.run(LOADED), path)
        self.run(WATCH)

    def find(self, selector, name=""):
        """The first whose name starts so, in the open dialog if there is one."""
        return self.until(lambda: self.run(NAMED, selector, name), f"{selector} {name}")

    def press(self, name, selector="button, [role=button]"):
        def click():
            element = self.find(selector, name)
            # Clear of the dock, as a finger would scroll it.
            self.run("arguments[0].scrollIntoView({ block: 'center' })", element)
            element.click()
            return True

        self.until(click, f"a tap on {name}")

    def type(self, label, text):
        self.find("input, textarea", label).send_keys(text)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((it) => it.textContent)"
        # The driver gives None for a script that a new page interrupts.
        return self.run(script, selector) or []

    def expect(self, selector, words):
        self.until(lambda: words in " ".join(self.texts(selector)), f"{words!r} in {selector}")

    def load_dice(self, *faces):
        """The next dice thrown show these faces, and all after them a 3."""
        script = "const faces = arguments[0]; Math.random = () => ((faces.shift() ?? 3) - 0.5) / 6"
        self.run(script, faces)
