"""Which of a build's pictures are kept for the next, and on which shelf of the cache."""

from pathlib import Path

from qmr_build.load.pictures import cache as picture_cache
from qmr_build.load.pictures.cache import PUBLIC, SECRET, Converted
from qmr_build.model import Library
from qmr_build.model.secrets import without_secrets
from qmr_build.render.pictures import Published, pictures_of


class KeptPictures:
    """The public shelf only ever gets the pictures of the public site, whoever builds."""

    def __init__(self, project: Path, library: Library, *, gm: bool) -> None:
        self._project = project
        self.by_path = pictures_of(library)
        shown = pictures_of(without_secrets(library)) if gm else self.by_path
        public = {it.digest for it in shown.values()}
        self._shelves = {PUBLIC: public}
        if gm:
            self._shelves[SECRET] = {it.digest for it in self.by_path.values()} - public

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
    kept = KeptPictures(project, library, gm=True)
    for picture in kept.by_path.values():
        if not kept.is_public(picture):
            kept.add(picture)
    kept.remove_others()
