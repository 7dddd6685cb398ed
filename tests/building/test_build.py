import os
import subprocess
import sys
from urllib.request import urlopen

from builder.shell import ROOT
from programs import copy_source, copy_with_tools, free_port, listening


def build(source, **environment):
    command = sys.executable, "build.py"
    options = {"cwd": source, "env": os.environ | environment, "text": True}
    return subprocess.run(command, capture_output=True, check=False, **options)


def test_a_missing_node_is_one_clear_line(tmp_path):
    done = build(copy_source(tmp_path / "source"), PATH=str(tmp_path))
    assert done.returncode == 1
    assert done.stderr == "The build needs Node 20 or newer, with npm, on the PATH.\n"


def test_a_failed_download_is_one_clear_line(tmp_path):
    nothing_to_be_had = {"npm_config_offline": "true", "npm_config_cache": str(tmp_path / "empty")}
    done = build(copy_source(tmp_path / "source"), **nothing_to_be_had)
    assert done.returncode == 1
    assert done.stderr.splitlines()[1].startswith("npm couldn't download the packages")
    assert len(done.stderr.splitlines()) == 2


def test_serve_builds_the_site_and_prints_the_address(tmp_path):
    port = free_port()
    command = sys.executable, "build.py", "serve", "--port", str(port)
    options = {"cwd": copy_with_tools(tmp_path / "source"), "stdout": subprocess.PIPE, "text": True}
    with listening(port, *command, **options) as process:
        assert f"http://127.0.0.1:{port}/" in process.stdout.readline()
        with urlopen(f"http://127.0.0.1:{port}/sw.js") as response:
            assert response.read() == (ROOT / "dist/sw.js").read_bytes()


def test_every_test_is_collected_in_a_clone_with_nothing_built_or_fetched(tmp_path):
    command = sys.executable, "-m", "pytest", "--collect-only", "--quiet"
    done = subprocess.run(command, cwd=copy_source(tmp_path / "source"), capture_output=True)
    assert done.returncode == 0, done.stdout[-2000:]
