"""For `sitecustomize`. For each module, zipimport would open its zip and read the file twice."""

import gc
import marshal
import sys
import zipimport
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

# The lengths of what comes before a file's name in a zip, and before the code in a .pyc.
_ZIP_HEADER, _PYC_HEADER = 30, 16


class _Archive:
    """Finds and loads the modules of a zip that `bytecode.py` made, from memory."""

    def __init__(self, path: str) -> None:
        self._folder = f"{path}/"
        self._entries = zipimport.zipimporter(path)._get_files()  # type: ignore[attr-defined]
        with open(path, "rb") as file:  # noqa: PTH123
            self._content = file.read()

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.pyc" in self._entries
        file = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if file not in self._entries:
            return None
        spec = ModuleSpec(name, self, origin=self._folder + file, is_package=is_package)  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(self.get_code(str(module.__spec__ and module.__spec__.name)), vars(module))

    def get_code(self, name: str) -> CodeType:
        spec = self.find_spec(name)
        code: CodeType = marshal.loads(self.get_data(str(spec and spec.origin))[_PYC_HEADER:])
        return code

    def get_data(self, path: str) -> bytes:
        file = path.removeprefix(self._folder)
        size, offset = self._entries[file][3:5]
        start = offset + _ZIP_HEADER + len(file)
        return self._content[start : start + size]


def mount(path: str) -> None:
    """Only built-in and frozen modules come before those of this zip."""
    sys.meta_path.insert(2, _Archive(path))


mount(__file__.rpartition("/")[0])
# All that Python makes at its start lives on. `boot.js` turns collecting back on.
gc.disable()
