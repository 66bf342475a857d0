"""Goes into the standard library's zip, so that every interpreter runs it as it starts."""

from zipimport import zipimporter


def _filename(importer: zipimporter, name: str) -> str:
    """Python's own unpacks the whole module to learn this. Ours are all compiled, so we know."""
    ending = "/__init__.pyc" if importer.is_package(name) else ".pyc"
    return f"{importer.archive}/{importer.prefix}{name.rpartition('.')[2]}{ending}"


zipimporter.get_filename = _filename  # type: ignore[assignment, method-assign]
