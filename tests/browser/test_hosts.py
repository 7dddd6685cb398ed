import gzip
import re
import subprocess
import sys
from collections import Counter
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from builder.shell import ROOT
from programs import free_port, listening, require
from scenes import click
from screens import assert_axe_finds_nothing
from support.browser import DIST, Table
from support.server import Server

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
  types {{ text/html html; text/javascript js; }}
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
  uwsgi_temp_path .; scgi_temp_path .;
  gzip on; gzip_types *;
  server {{ listen 127.0.0.1:{port}; {example} }}
}}"""
HOSTING = (ROOT / "docs/hosting.md").read_text("utf-8")


@pytest.fixture
def profile(new_context):
    """For a test of the start itself, or on another origin, where Pyodide can't be borrowed."""
    return new_context()


def visit(context, url):
    table = Table(context.new_page()).open(url)
    assert table.state == "playing"
    table.wait_until_offline_ready()
    table.play("draw")
    table.page.close()


def assert_resumes(context, url):
    table = Table(context.new_page()).open(url)
    assert (table.state, table.text("#stock-count")) == ("playing", "22")
    return table


def test_a_new_tab_plays_on_with_the_server_stopped(profile):
    port = free_port()
    command = sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", DIST, str(port)
    with listening(port, *command, stderr=subprocess.DEVNULL):
        visit(profile, f"http://127.0.0.1:{port}/")
    table = assert_resumes(profile, f"http://127.0.0.1:{port}/index.html?from=home")
    table.play("draw")
    assert table.text("#stock-count") == "21"


def test_the_docs_nginx_example_serves_the_game_with_or_without_the_slash(profile, tmp_path):
    port = free_port()
    url = f"http://127.0.0.1:{port}/tripeaks/"
    [example] = re.findall(r"(?s)```nginx(.*?)```", HOSTING)
    example = example.replace("/srv/tripeaks/", f'"{DIST}/"')
    (tmp_path / "nginx.conf").write_text(NGINX.format(port=port, example=example))
    with listening(port, require("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"):
        with urlopen(Request(url, headers={"Accept-Encoding": "gzip"})) as response:
            assert gzip.decompress(response.read()) == (DIST / "index.html").read_bytes()
        visit(profile, url.rstrip("/"))
    assert_resumes(profile, url)


def test_a_folder_served_without_its_slash_plays_installs_and_opens_offline(profile):
    with Server({"/game-1.1": DIST, "/game-1.1/": DIST}) as server:
        table = Table(profile.new_page()).open(server.url("/game-1.1") + "?from=home#deal=7")
        url = server.url("/game-1.1/")
        assert (table.state, table.page.url) == ("playing", f"{url}?from=home#deal=7")
        manifest = profile.new_cdp_session(table.page).send("Page.getAppManifest")
        assert manifest["url"] == f"{url}manifest.json"
        table.wait_until_offline_ready()
        table.play("draw")
    assert table.reload().text("#stock-count") == "22"


@pytest.mark.parametrize(
    "policy", ["default-src 'self'", "script-src 'self'", "style-src 'self'", "sandbox"]
)
def test_a_hosts_policy_that_blocks_the_game_is_named_at_the_top(profile, policy):
    with Server({"/": DIST}) as server:
        server.headers["Content-Security-Policy"] = policy
        page = profile.new_page()
        page.goto(server.url())
        expect(page.locator("#blocked [lang=en]")).to_be_in_viewport()
        assert "Content-Security-Policy" in page.inner_text("#blocked [lang=de]")


def test_the_docs_policy_is_enough_and_one_without_wasm_is_named(profile):
    [policy] = re.findall("Content-Security-Policy: (.*)", HOSTING)
    with Server({"/": DIST}) as server:
        server.headers["Content-Security-Policy"] = policy.replace("'wasm-unsafe-eval'", "")
        table = Table(profile.new_page()).open(server.url())
        assert re.search("Content Security Policy", table.text("#failure-detail"), re.IGNORECASE)
        server.headers["Content-Security-Policy"] = policy
        refusals = []
        table.page.on("console", lambda message: refusals.append(message.text))
        table.reload().wait_until_offline_ready()
        assert (table.state, table.page.is_visible("#blocked"), refusals) == ("playing", False, [])


def test_a_sub_path_with_a_space_and_wrong_mime_types(profile):
    with Server({"/my games/tripeaks/": DIST}) as server:
        right = {".html": "text/html", ".js": "text/javascript"}
        server.content_type = lambda file: right.get(file.suffix, "video/mp4")
        visit(profile, server.url("/my games/tripeaks/"))
    assert_resumes(profile, server.url("/my games/tripeaks/"))


@pytest.mark.usefixtures("first_visit")
@pytest.mark.parametrize("address", ["/", "/index.html"])
def test_a_first_visit_downloads_each_file_once_and_under_3_9_mb(context, server, address):
    visit(context, server.url(address))
    assert Counter(name for name, _ in server.sent) == Counter(file.name for file in DIST.iterdir())
    assert sum(size for _, size in server.sent) < 3_900_000


def test_plain_http_elsewhere_plays_and_says_that_a_reload_needs_the_network(profile, server):
    table = Table(profile.new_page()).open(server.url().replace("127.0.0.1", "elsewhere.test"))
    expect(table.page.locator("#offline-note")).to_contain_text("network")
    table.play("draw")
    assert table.text("#stock-count") == "22"


def test_opened_as_a_file_it_says_how_to_serve_it(profile):
    table = Table(profile.new_page()).open((DIST / "index.html").as_uri())
    assert table.state == "error"
    expect(table.page.get_by_text("python3 -m http.server").first).to_be_visible()


@pytest.mark.usefixtures("first_visit")
@pytest.mark.parametrize(
    ("file", "fault"),
    [("python", "missing"), ("library", "cut off"), ("pyodide", "altered"), ("xz", "cut off")],
)
def test_a_bad_runtime_file_ends_in_an_error_that_a_retry_mends(context, server, file, fault):
    server.faults[file] = fault
    table = Table(context.new_page()).open(server.url())
    assert table.state == "error"
    assert table.text("#failure-detail").startswith(file)
    server.faults.clear()
    with table.page.expect_navigation():
        table.page.click("#reload")
    assert table.wait().state == "playing"


def test_a_stalled_download_shows_the_table_and_its_progress_and_then_an_error(profile, server):
    server.faults["python"] = "stalled"
    profile.clock.install()
    page = profile.new_page()
    page.goto(server.url())
    assert (DIST / "index.html").stat().st_size < 100_000
    expect(page.locator("[data-face=down]:visible")).to_have_count(28)
    sizes = {file.name.split("-")[0]: file.stat().st_size for file in DIST.glob("*.bin")}
    arrived = 1 - sizes["python"] / 2 / sum(sizes.values())
    page.wait_for_function(f"() => progress.value > {arrived - 0.02}")
    profile.clock.fast_forward("00:15")
    table = Table(page).wait()
    assert page.evaluate("progress.value") == pytest.approx(arrived, abs=0.02)
    assert (table.state, "stalled" in table.text("#failure-detail")) == ("error", True)
    assert_axe_finds_nothing(table)


def test_wasm_that_cannot_start_ends_in_an_error(profile, server):
    profile.add_init_script(
        """const instantiate = WebAssembly.instantiate;
        WebAssembly.instantiate = (module, imports) =>
            imports?.env ? Promise.reject(new RangeError("Out of memory")) : instantiate(module);"""
    )
    table = Table(profile.new_page()).open(server.url())
    assert (table.state, table.text("#failure-detail")) == ("error", "Out of memory")


def embedded(profile, server, without=""):
    """The game in the docs' own snippet, on a page of another origin."""
    [snippet] = re.findall(r"(?s)<iframe.*</iframe>", HOSTING)
    page = profile.new_page()
    page.goto(server.url("/sw.js").replace("127.0.0.1", "elsewhere.test"))
    page.set_content(re.sub(r'src="\S+"', f'src="{server.url()}"', snippet).replace(without, ""))
    return Table(page.frames[1]).wait()


def test_in_a_sandboxed_frame_the_game_plays_and_its_forms_work(profile, server):
    table = embedded(profile, server)
    click(table, "#mode-practice", "#choose")
    field = table.page.locator("#chooser :is(input, textarea)").first
    field.fill("7")
    table.page.locator("#chooser [type=submit]").first.click()
    expect(table.page.locator("#caption")).to_have_text("Deal 7")


def test_a_frame_with_no_origin_is_named_as_the_cause(profile, server):
    table = embedded(profile, server, without="allow-same-origin")
    assert (table.state, "allow-same-origin" in table.text("#failure-detail")) == ("error", True)
