"""The templates of page bodies, which escape everything that is not rendered prose."""

from functools import cache, partial
from typing import Any

from jinja2 import Environment, pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from qmr_build.diagnostics.wording import count
from qmr_build.kinds.pins import pins_to
from qmr_build.kinds.relations import ties_of
from qmr_build.kinds.web import web_around
from qmr_build.model import Entry, Library, Prose, Ref
from qmr_build.model.library import derived
from qmr_build.model.names import slug
from qmr_build.model.view import Value
from qmr_build.render import prose
from qmr_build.render.booklet import chapters_of, needs_of
from qmr_build.render.engine import environment_for
from qmr_build.render.games import games
from qmr_build.render.home import cover_of
from qmr_build.render.outline import NAMED_ONLY
from qmr_build.render.pictures import portrait_of, published
from qmr_build.shipped import SHIPPED

Templates = str | list[Any]
"""A template's name, or several, of which the first that exists is used."""


def render(template: Templates, library: Library, root: str, /, **values: Any) -> str:
    """Renders a page's HTML. `root` leads from it to the top of the site, as in `../../`."""
    return render_alone(template, library=library, root=root, **values)


def render_alone(template: Templates, /, **values: Any) -> str:
    """Renders a template that shows no entries."""
    return _environment().get_or_select_template(template).render(values)


@pass_context
def _html(context: Context, text: Prose) -> Markup:
    library, root = context["library"], context["root"]
    # An entry that is embedded embeds nothing more, so none can hold itself.
    embed = None if context.get("is_embedded") else partial(_embedded, library, root)
    return prose.html(text, library, root, embed)


@derived
def _row(library: Library, entry: Entry, root: str) -> Markup:
    """One entry is in many lists."""
    return Markup(render("parts/row.html", library, root, entry=entry, line=None))


def _has_embed(entry: Entry) -> bool:
    return f"embeds/{entry.kind.path}.html" in _embeds()


@cache
def _embeds() -> list[str]:
    return _environment().list_templates(filter_func=lambda name: name.startswith("embeds/"))


def _embedded(library: Library, root: str, entry: Entry) -> str:
    templates = [f"embeds/{entry.kind.path}.html", "embed.html"]
    return render(templates, library, root, entry=entry, view=library.view(entry), is_embedded=True)


@pass_context
def _show(context: Context, value: Value) -> Markup:
    """Text as text, prose as part of a line, and an entry as a link to it."""
    library: Library = context["library"]
    if isinstance(value, Ref):
        value = library.resolve(value) or value.text
    if isinstance(value, Entry):
        return Markup(f'<a href="{context["root"]}{value.address}/">{escape(value.name)}</a>')
    if isinstance(value, Prose):
        return prose.inline(value, library, context["root"])
    if isinstance(value, tuple):
        first, *rest = (_show(context, part) for part in value)
        return Markup(f"{first} <small>{' · '.join(rest)}</small>") if rest else first
    return escape(value)


@cache
def _environment() -> Environment:
    environment = environment_for(SHIPPED / "site" / "templates")
    environment.filters |= {
        "html": _html,
        "markdown": prose.of_ours,
        "show": _show,
        "plain": prose.plain,
        "opening": prose.opening,
        "headings": prose.headings,
        "slug": slug,
        "counted": count,
    }
    environment.globals |= {"NAMED_ONLY": NAMED_ONLY, "published": published, "games": games}
    environment.globals |= {"pins_to": pins_to, "embedded": _embedded}
    environment.tests["embeddable"] = _has_embed
    environment.globals |= {it.__name__: it for it in (ties_of, web_around)}
    environment.globals["portrait_of"] = portrait_of
    environment.globals |= {it.__name__: it for it in (chapters_of, cover_of, needs_of)}
    environment.globals["row"] = _row
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return environment
