"""A site by stock Material for MkDocs, with its own search and only the indexes in `nav`."""

import json
from collections.abc import Iterable
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config


def build_stock(root: Path, pages: Iterable[tuple[str, str, str]]) -> Path:
    """Each page is its section, its id and its Markdown."""
    docs = root / "docs"
    indexes: dict[str, list[str]] = {}
    for section, name, markdown in pages:
        (docs / section).mkdir(parents=True, exist_ok=True)
        (docs / section / f"{name}.md").write_text(markdown, encoding="utf-8")
        indexes.setdefault(section, []).append(f"- [{name}]({name}.md)")
    for section, links in indexes.items():
        (docs / section / "index.md").write_text("\n".join([f"# {section}\n", *links]), "utf-8")
    (docs / "index.md").write_text("# Home\n", encoding="utf-8")
    settings = {
        "site_name": "Stock",
        # Waiting for Google's fonts would only flatter the comparison.
        "theme": {"name": "material", "font": False},
        "nav": ["index.md", *(f"{section}/index.md" for section in indexes)],
        "not_in_nav": "*",
    }
    (root / "mkdocs.yml").write_text(json.dumps(settings), encoding="utf-8")
    build(load_config(str(root / "mkdocs.yml")))
    return root / "site"
