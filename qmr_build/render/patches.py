"""What the GM's edition has in a data file that the public one lacks.

`site/worker/sw.js` applies a patch to the file as it is published by then. A patch is one of:

- `{"inside": {key: patch}}`, for an object, or a list whose items have keys;
- `{"now": value, "before": key}`, which is added unless the site has it by then, under that key
  or one of those in `"becomes"`, which a secret may have once it is revealed;
- `{"was": value, "now": value}`, which is changed only while the site still has what it was.
"""

from collections.abc import Mapping
from typing import Any

_IDENTITY = ("pack", "kind", "id", "path")


def patch(public: Any, whole: Any, becomes: Mapping[str, list[str]]) -> dict[str, Any]:
    old, new = _keyed(public), _keyed(whole)
    if old is None or new is None:
        return {"was": public, "now": whole}
    following = dict(zip(new, list(new)[1:], strict=False))
    return {
        "inside": {
            key: patch(old[key], it, becomes)
            if key in old
            else {"now": it, "before": following.get(key), "becomes": becomes.get(key, [])}
            for key, it in new.items()
            if key not in old or old[key] != it
        }
    }


def _keyed(value: Any) -> dict[str, Any] | None:
    if not isinstance(value, list):
        return value if isinstance(value, dict) else None
    items = {_key(item): item for item in value}
    return items if len(items) == len(value) and "" not in items else None


def _key(item: Any) -> str:
    """Empty if it has none."""
    if isinstance(item, dict):
        return " ".join(item[name] for name in _IDENTITY if name in item)
    return item if isinstance(item, str) else ""
