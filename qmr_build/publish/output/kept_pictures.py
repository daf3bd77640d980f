"""Which of a build's pictures are kept for the next, and on which shelf of the cache."""

from collections.abc import Iterable
from pathlib import Path

from qmr_build.load.pictures import cache as picture_cache
from qmr_build.load.pictures.cache import PUBLIC, SECRET, Converted
from qmr_build.model import Library
from qmr_build.model.secrets import without_secrets
from qmr_build.render.pictures import Published
from qmr_build.render.site import Site


class KeptPictures:
    """The public shelf only ever gets the pictures of the public site, whoever builds."""

    def __init__(self, project: Path, site: Site) -> None:
        self._project = project
        shown = Site(without_secrets(site.library), None, gm=False) if site.gm else site
        public = _digests(shown.pictures.values())
        self._shelves = {PUBLIC: public}
        if site.gm:
            self._shelves[SECRET] = _digests(site.pictures.values()) - public

    def is_public(self, picture: Published) -> bool:
        return picture.digest in self._shelves[PUBLIC]

    def add(self, picture: Published) -> None:
        shelf = PUBLIC if self.is_public(picture) else SECRET
        converted = Converted(picture.original_size, picture.content)
        picture_cache.write(shelf, self._project, picture.digest, converted)

    def remove_others(self) -> None:
        for shelf, digests in self._shelves.items():
            picture_cache.prune(shelf, self._project, digests)


def keep_bundled(project: Path, library: Library) -> None:
    """Keeps the secret pictures of a GM's library, once a bundle of it has been made."""
    site = Site(library, None, gm=True)
    kept = KeptPictures(project, site)
    for picture in site.pictures.values():
        if not kept.is_public(picture):
            kept.add(picture)
    kept.remove_others()


def _digests(pictures: Iterable[Published]) -> set[str]:
    return {it.digest for it in pictures}
