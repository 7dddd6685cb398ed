"""For `pyodide._package_loader`. The engine is installed by the build, and nothing at the start."""

from collections import UserString

# Pyodide calls __str__ on these from JS, where a plain str has no such method.
SITE_PACKAGES = UserString("/lib/site-packages")
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    pass
