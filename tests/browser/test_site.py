import json

from tools.browser import DIST
from tools.server import Server


def test_the_browser_itself_refuses_a_request_to_another_origin(page):
    with Server({"/": DIST}) as other:
        outcome = page.evaluate(
            "url => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'refused')", other.url()
        )
        assert (outcome, other.sent) == ("refused", [])


def test_the_manifest_and_the_licences_are_in_the_site(page):
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = json.loads(manifest["data"])["icons"]
    assert [(DIST / icon["src"]).read_bytes()[:4] for icon in icons] == [b"\x89PNG"] * 2
    notices = (DIST / page.get_attribute("#help a", "href")).read_text(encoding="utf-8")
    assert all(name in notices for name in ("MIT", "Mozilla Public", "PYTHON SOFTWARE FOUNDATION"))
