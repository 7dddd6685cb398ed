import pytest

from support.browser import Table

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
NOTE_HELPER = """window.helperStarted = false;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, parts) {
    const made = new Instance(...parts);
    helperStarted ||= "trampoline_call" in made.exports;
    return made;
  },
});"""


@pytest.mark.parametrize(("agent", "started"), [(IPHONE, False), ("Chrome/150", True)])
def test_pyodides_wasm_gc_call_helper_stays_off_on_an_iphone(new_context, server, agent, started):
    context = new_context(user_agent=agent)
    context.add_init_script(NOTE_HELPER)
    table = Table(context.new_page()).open(server.url())
    table.play("draw")
    assert (table.text("#stock-count"), table.page.evaluate("helperStarted")) == ("22", started)
