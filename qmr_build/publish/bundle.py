"""Makes a GM's bundle from the project's settings, without running MkDocs."""

from typing import Any

from mkdocs.config.defaults import MkDocsConfig

from qmr_build.core import Core
from qmr_build.diagnostics import FaultError
from qmr_build.edition.frame import Frame
from qmr_build.publish.carried_compiler.files import made_by
from qmr_build.publish.checks.preflight import SiteError
from qmr_build.publish.mkdocs.settings import new_file_url, read_settings


def bundle_of(core: Core) -> dict[str, Any]:
    project = core.project
    try:
        settings = read_settings(project, project.settings_file, MkDocsConfig(), run_code=False)
    except FaultError as fault:
        raise SiteError([fault.diagnostic]) from None
    name, url = str(settings.values["site_name"]), new_file_url(settings.values)
    return core.bundle(Frame(name, None, url, made_by=made_by(project)))
