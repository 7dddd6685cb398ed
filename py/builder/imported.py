"""Runs in Pyodide: finds which files of the library the engine imports.

It imports nothing that the engine doesn't, since that would be counted too.
"""

import os
import sys
import zipimport
from importlib import import_module

ENGINE = "/engine.zip"


def library_files() -> str:
    for name in sorted(zipimport._read_directory(ENGINE)):  # type: ignore[attr-defined]
        if name.endswith(".pyc"):
            import_module(name.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
    library = os.path.dirname(os.__file__) + "/"  # noqa: PTH120
    # A frozen module has a `__file__` too, but that is not where it came from.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    files = {str(spec.origin) for spec in specs if spec}
    return " ".join(
        file.removeprefix(library) for file in sorted(files) if file.startswith(library)
    )
