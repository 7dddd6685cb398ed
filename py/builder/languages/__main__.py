"""Run by `build.py`, in the Python that has Babel: `update [TAG...]`, `check` or `compile`."""

import json
import sys

from builder.languages.catalogues import add, catalogues, template, update
from builder.languages.checks import faults
from builder.languages.compiling import compiled
from builder.shell import BuildError


def main(job: str, *tags: str) -> str | None:
    if job == "compile":
        print(json.dumps(compiled(catalogues(), template())))
        return None
    if job == "update":
        for tag in tags:
            add(tag)
        update()
    source = template()
    found = [f"{tag}: {each}" for tag, its in catalogues().items() for each in faults(its, source)]
    return "\n".join(found) or None


try:
    sys.exit(main(*sys.argv[1:]))
except BuildError as error:
    sys.exit(str(error))
