"""Drives `platform/compiler.js` in a page of either browser."""

import gzip
import json
from base64 import b64decode, b64encode

from qmr_build.edition.frame import Frame
from qmr_build.publish.carried_compiler.files import NO_RUNTIME

FOLDER = "assets/compiler/"
# Bytes cross between the test and the page as {base64}.
CALL = """async (request) => {
  const revive = (_, it) =>
    it?.base64 === undefined ? it : Uint8Array.from(atob(it.base64), (c) => c.charCodeAt(0));
  const text = (bytes) => Array.from(bytes, (it) => String.fromCharCode(it)).join("");
  const replace = (_, it) => (it instanceof Uint8Array ? { base64: btoa(text(it)) } : it);
  const [name, ...given] = JSON.parse(request, revive);
  const own = {
    async find() {
      const script = document.querySelector("script[src$='/main.js']").src;
      const { findCompiler } = await import(new URL("platform/compiler-files.js", script));
      window.found = await findCompiler();
      return found && found.bytes;
    },
    async open() {
      window.progress = [];
      window.compiler = await found.open((it) => progress.push(it));
    },
    progress: () => progress.splice(0),
    async edition(options) {
      const files = {};
      await compiler.edition((path, content) => (files[path] = content), options);
      return files;
    },
  };
  try {
    const result = await (own[name] ? own[name](...given) : compiler[name](...given));
    return JSON.stringify({ result: result ?? null }, replace);
  } catch (problem) {
    return JSON.stringify({ error: `${problem.name}: ${problem.message}` });
  }
}"""


class WorkerError(Exception):
    pass


class Worker:
    """Has each method of the script's `Compiler`, and `find`, `open` and `progress`."""

    def __init__(self, evaluate):
        """`evaluate` calls an asynchronous function in the page with one argument."""
        self._evaluate = evaluate

    def __getattr__(self, name):
        return lambda *given: self._call(name, *given)

    def start(self):
        assert self.find() is not None, NO_RUNTIME
        self.open()
        return self

    def _call(self, *request):
        text = json.dumps(request, default=lambda it: {"base64": b64encode(it).decode()})
        reply = json.loads(self._evaluate(CALL, text), object_hook=_revived)
        if "error" in reply:
            raise WorkerError(reply["error"])
        return reply["result"]


def _revived(fields):
    return b64decode(fields["base64"]) if "base64" in fields else fields


def part(site, name):
    """The content of one of the compiler's files."""
    [file] = (site / FOLDER).glob(f"*-{name}.bin")
    return gzip.decompress(file.read_bytes())


def frame_of(site):
    return Frame.from_data(json.loads(part(site, "frame.json")))
