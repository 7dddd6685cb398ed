"""The whole build: Python packed for the browser, the page around it, and its offline copy."""

import gzip
import json
import lzma
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from builder import toolchain
from builder.cache import made_by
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


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:10]


def accepted_hashes(name: str, content: bytes) -> str:
    """Any of them will do. A git on the way to the host may convert a text's line endings."""
    is_text = name.partition("?")[0].endswith((".json", ".txt"))
    forms = [content, content.replace(b"\n", b"\r\n")] if is_text else [content]
    return " ".join(map(integrity, forms))


class Site(dict[str, bytes]):
    """Files named after their content, so that those of two builds can never be confused."""

    def add(self, name: str, content: bytes) -> str:
        stem, _, extension = name.rpartition(".")
        name = f"{stem}-{_digest(content)}.{extension}"
        self[name] = content
        return name

    def add_packed(self, stem: str, packed: bytes, inflated: bytes) -> dict[str, object]:
        # Not ".gz" or ".xz": some servers would unpack that on the way, and others wouldn't.
        name = self.add(f"{stem}.bin", packed)
        return {"name": name, "size": len(packed), "inflated": _digest(inflated)}


def xz(content: bytes) -> bytes:
    return lzma.compress(content, check=lzma.CHECK_CRC32)


def _leave_packed(folder: Path, *parts: str) -> None:
    """It is slow, so it belongs in a step that is kept."""
    for part in parts:
        (folder / f"{part}.xz").write_bytes(xz((folder / part).read_bytes()))


def site_parts() -> dict[str, bytes]:
    folders = (
        made_by(pack_python, "py/tripeaks/**/*.py", "py/tripeaks/**/*.txt"),
        made_by(pack_wasm),
        made_by(bundle_static, "static/**/*"),
        made_by(compile_languages, "index.html", "static/**/*", "py/tripeaks/**/*.p[oy]"),
    )
    return {part.name: part.read_bytes() for each in folders for part in each.iterdir()}


def build_site(destination: Path) -> None:
    files = assemble(site_parts())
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
    failure = "The engine doesn't load in Pyodide"
    run(node, HERE / "pack_python.js", parts, wheel, toolchain.micropip_wheel(), failure=failure)
    wheel.unlink()
    _leave_packed(parts, "library.zip", "engine.zip")


def pack_wasm(parts: Path) -> None:
    toolchain.node()
    shutil.copyfile(ROOT / "node_modules/pyodide/pyodide.asm.wasm", parts / "python.wasm")
    _leave_packed(parts, "python.wasm")


def bundle_static(parts: Path) -> None:
    run(toolchain.node(), HERE / "bundle.js", parts, failure="The scripts didn't bundle")
    _leave_packed(parts, "pyodide.js")


def compile_languages(parts: Path) -> None:
    command = toolchain.python("build"), "-m", "builder.languages", "compile"
    words = run(*command, folder=ROOT / "py", failure="The catalogues didn't compile")
    (parts / "words.json").write_text(words, encoding="utf-8")


def assemble(parts: dict[str, bytes]) -> dict[str, bytes]:
    site, words = Site(), json.loads(parts["words.json"])
    runtime = {
        role: site.add_packed(Path(part).stem, parts[f"{part}.xz"], parts[part])
        for role, part in RUNTIME_PARTS.items()
    }
    notices = site.add("notices.txt", _notices())
    script, style = parts["late.js"].decode(), parts["late.css"].decode()
    late = late_words(words, script=script, style=style, notices=notices).encode()
    runtime["words"] = site.add_packed("words", xz(late), late)
    # A browser can undo gzip by itself, and needs this to undo xz.
    decoder = parts["xz.js"]
    runtime["decoder"] = site.add_packed("xz", gzip.compress(decoder, mtime=0), decoder)
    icons = {Path(name).stem: site.add(name, parts[name]) for name in parts if "icon-" in name}
    manifest = (STATIC / "manifest.json").read_text(encoding="utf-8")
    for stem, name in icons.items():
        manifest = manifest.replace(f"{stem}.png", name)
    style = parts["style.css"].decode() + slot_styles()
    page = render_page(
        words,
        script=parts["main.js"].decode(),
        style=style,
        script_hash=integrity(parts["main.js"]),
        late_script_hash=integrity(parts["late.js"]),
        look=f"<script>{parts['look.js'].decode()}</script>",
        look_hash=integrity(parts["look.js"]),
        style_hash=integrity(style.encode()),
        late_style_hash=integrity(parts["late.css"]),
        pyodide_hash=integrity(parts[RUNTIME_PARTS["script"]]),
        decoder_hash=integrity(decoder),
        runtime=json.dumps(runtime),
        touch_icon=icons["icon-192"],
        notices=notices,
    )
    # An installed app looks for its manifest where it first found it, so only a query has its hash.
    site[f"manifest.json?{_digest(manifest.encode())}"] = manifest.encode()
    # The page names every other file, so these two stand for the whole build.
    stamp = f"<!-- build {_digest((page + manifest).encode())} -->"
    build = {
        "stamp": stamp,
        "noPage": words["no_page"],
        "files": {name: accepted_hashes(name, site[name]) for name in sorted(site)},
    }
    worker = f"const BUILD = {json.dumps(build)};\n".encode() + parts["sw.js"]
    files = {name.partition("?")[0]: content for name, content in site.items()}
    return {**files, "index.html": f"{page}{stamp}\n".encode(), "sw.js": worker}


def _notices() -> bytes:
    texts = [ROOT / "LICENSE", *sorted((STATIC / "licenses").iterdir())]
    return f"\n{'=' * 79}\n\n".join(text.read_text(encoding="utf-8") for text in texts).encode()
