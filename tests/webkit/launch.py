"""Starting WebKitGTK, which has Safari's engine, on a screen of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

PACKAGES = "webkit2gtk-driver xvfb"


def mini_browser():
    places = ("lib/*/webkit*gtk-*/MiniBrowser", "libexec/webkit*gtk-*/MiniBrowser")
    return next((str(path) for place in places for path in Path("/usr").glob(place)), None)


def missing_programs():
    found = {name: shutil.which(name) for name in ("WebKitWebDriver", "Xvfb")}
    return [name for name, path in (found | {"MiniBrowser": mini_browser()}).items() if not path]


@contextmanager
def virtual_screen():
    """Gives its name. Xvfb picks a free number, and prints it when it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()


@contextmanager
def launch(screen, home, **environment):
    """A browser with nothing stored, which keeps its files in `home`."""
    folders = {f"XDG_{name}_HOME": str(home / name) for name in ("CACHE", "CONFIG", "DATA")}
    environment |= folders | {"DISPLAY": screen, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
    options = webdriver.WebKitGTKOptions()
    options.binary_location = mini_browser()
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(
        shutil.which("WebKitWebDriver"), env=os.environ | environment
    )
    service.start()
    try:
        # `webdriver.WebKitGTK` connects in a way that Selenium itself has deprecated.
        connection = RemoteConnection(client_config=ClientConfig(service.service_url))
        with webdriver.Remote(connection, options=options) as driver:
            yield driver
    finally:
        service.stop()
