"""The whole build: Python packed for the browser, the page around it, and its offline copy."""

import gzip
import json
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from builder import toolchain
from builder.page import late_words, render_page, slot_styles
from builder.shell import ROOT, announce, run

HERE = Path(__file__).parent
STATIC = ROOT / "static"
# What the page downloads to start Python, and the part that each is made from.
RUNTIME_PARTS = {
    "script": "pyodide.js",
    "wasm": "python.wasm",
    "library": "library.zip",
    "engine": "engine.zip",
}


def integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def accepted_hashes(name: str, content: bytes) -> str:
    """Any of them will do. A git on the way to the host may convert a text's line endings."""
    is_text = name.endswith((".json", ".txt"))
    forms = [content, content.replace(b"\n", b"\r\n")] if is_text else [content]
    return " ".join(map(integrity, forms))


class Site:
    """Files named after their content, so that those of two builds can never be confused."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: bytes) -> str:
        stem, _, extension = name.rpartition(".")
        name = f"{stem}-{sha256(content).hexdigest()[:10]}.{extension}"
        self.files[name] = content
        return name

    def add_packed(self, stem: str, content: bytes) -> dict[str, object]:
        # Not ".gz": some servers would unpack that on the way, and others wouldn't.
        packed = gzip.compress(content, mtime=0)
        return {"name": self.add(f"{stem}.bin", packed), "size": len(packed)}


def build_site(destination: Path) -> None:
    with TemporaryDirectory() as folder:
        parts = Path(folder)
        pack_python(parts)
        bundle_static(parts)
        files = assemble(parts, compile_languages())
    shutil.rmtree(destination, ignore_errors=True)
    destination.mkdir(parents=True)
    for name, content in files.items():
        (destination / name).write_bytes(content)
    announce(f"Built {destination}: {sum(map(len, files.values())) / 1e6:.2f} MB.")


def pack_python(parts: Path) -> None:
    node, python = toolchain.node(), toolchain.python("build")
    announce("Installing the engine into Pyodide...")
    wheel_only = "build", "--target=wheel", "--no-hooks", "--directory", parts
    run(python, "-m", "hatchling", *wheel_only, failure="The engine's wheel didn't build")
    [wheel] = parts.glob("tripeaks-*.whl")
    failure = "The engine doesn't run on the cut library"
    run(node, HERE / "pack_python.js", parts, wheel, toolchain.micropip_wheel(), failure=failure)


def bundle_static(parts: Path) -> None:
    run(toolchain.node(), HERE / "bundle.js", parts, failure="The scripts didn't bundle")


def compile_languages() -> Any:
    command = toolchain.python("build"), "-m", "builder.languages", "compile"
    return json.loads(run(*command, folder=ROOT / "py", failure="The catalogues didn't compile"))


def assemble(parts: Path, words: dict[str, Any]) -> dict[str, bytes]:
    site = Site()
    runtime = {
        role: site.add_packed(Path(part).stem, (parts / part).read_bytes())
        for role, part in RUNTIME_PARTS.items()
    }
    notices = site.add("notices.txt", _notices())
    runtime["words"] = site.add_packed("words", late_words(words, notices).encode())
    icons = {icon.stem: site.add(icon.name, icon.read_bytes()) for icon in parts.glob("icon-*.png")}
    manifest = (STATIC / "manifest.json").read_text(encoding="utf-8")
    for stem, name in icons.items():
        manifest = manifest.replace(f"{stem}.png", name)
    script, style = ((parts / name).read_bytes() for name in ("main.js", "style.css"))
    style += slot_styles().encode()
    page = render_page(
        words,
        script=script.decode(),
        style=style.decode(),
        script_hash=integrity(script),
        style_hash=integrity(style),
        pyodide_hash=integrity((parts / RUNTIME_PARTS["script"]).read_bytes()),
        runtime=json.dumps(runtime),
        manifest=site.add("manifest.json", manifest.encode()),
        touch_icon=icons["icon-192"],
        notices=notices,
    )
    # The page names every other file, so its hash stands for the whole build.
    stamp = f"<!-- build {sha256(page.encode()).hexdigest()[:10]} -->"
    build = {
        "stamp": stamp,
        "noPage": words["no_page"],
        "files": {name: accepted_hashes(name, site.files[name]) for name in sorted(site.files)},
    }
    worker = f"const BUILD = {json.dumps(build)};\n".encode() + (parts / "sw.js").read_bytes()
    return {**site.files, "index.html": f"{page}{stamp}\n".encode(), "sw.js": worker}


def _notices() -> bytes:
    texts = [ROOT / "LICENSE", *sorted((STATIC / "licenses").iterdir())]
    return f"\n{'=' * 79}\n\n".join(text.read_text(encoding="utf-8") for text in texts).encode()
