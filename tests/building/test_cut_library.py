from subprocess import run

from builder import toolchain
from builder.shell import ROOT
from builder.site import site_parts

TOUR = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

process.on("uncaughtException", (error) => { console.error(error.message); process.exit(1); });
const [library, engine] = process.argv.slice(1);
const pyodide = await loadPyodide({ stdLibURL: library });
pyodide.FS.writeFile("/engine.zip", readFileSync(engine));
pyodide.pyimport("sitecustomize").mount("/engine.zip");
pyodide.mountNodeFS("/tests", "tests");
pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.append('/tests')");
pyodide.pyimport("support.tour").take_tour();
"""


def test_every_command_runs_in_pyodide_on_the_library_that_players_get(tmp_path):
    parts = site_parts()
    zips = [tmp_path / name for name in ("library.zip", "engine.zip")]
    for each in zips:
        each.write_bytes(parts[each.name])
    command = toolchain.node(), "--input-type=module", "--eval", TOUR, *zips
    done = run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
