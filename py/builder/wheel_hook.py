"""Builds the site into the wheel, so that the installed command needs no Node."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parents[1]))

from builder.shell import BuildError
from builder.site import build_site


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = TemporaryDirectory()
        site = Path(self._folder.name) / "site"
        try:
            build_site(site)
        except BuildError as error:
            sys.exit(str(error))
        build_data["force_include"][str(site)] = "tripeaks/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
