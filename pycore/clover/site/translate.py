"""`python -m clover.site.translate [TAG …]` updates or starts those catalogues, or updates all."""

import sys

from clover.site import page
from clover.site.languages import catalogues, sources


def main(tags: list[str]) -> None:
    template = sources.template(page.english())
    for tag in tags or catalogues.read_all():
        catalogues.update(path := catalogues.FOLDER / f"{tag}.po", template)
        faults = list(catalogues.faults(catalogues.read(path), template))
        print(f"{path.name}: {len(faults)} to do", *faults[:20], sep="\n  ")


if __name__ == "__main__":
    main(sys.argv[1:])
