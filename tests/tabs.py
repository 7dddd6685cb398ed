"""Tabs that borrow a running Pyodide, since starting one costs more than most tests.

One tab, the lender, starts Pyodide and opens the others, which so share its process. Each of those
loads the real page, fetches and inflates its files, and gets a `Page` of its own from `connect`.
Only compiling and starting Pyodide are passed over, and only for the very library and engine that
the lender runs. So is decoding a file, if the lender has decoded the very same bytes.
"""

from support.browser import DIST
from support.server import Server

# Pyodide's script defines `tripeaksPython`. This puts another `boot` in the place of its own.
_REPLACE_BOOT = """{
  const digest = async (zip) => new Uint8Array(await crypto.subtle.digest("SHA-1", zip)).join();
  const lent = origin === "null" ? undefined : top.opener?.lent;
  const compile = WebAssembly.compileStreaming;
  if (lent) WebAssembly.compileStreaming = (file) => file;
  const decoded = lent?.decoded ?? new Map();
  let own, xz;
  Object.defineProperty(window, "tripeaksXz", {
    set(library) { xz = library; },
    get: () => ({
      XzReadableStream: function (stream) {
        return new ReadableStream({
          async start(out) {
            const packed = await new Response(stream).arrayBuffer();
            const key = await digest(packed);
            const decode = () => new Response(new xz.XzReadableStream(new Response(packed).body));
            const bytes = decoded.get(key) ?? await decode().arrayBuffer();
            if (!lent) decoded.set(key, bytes);
            out.enqueue(new Uint8Array(bytes));
            out.close();
          },
        });
      },
    }),
  });
  Object.defineProperty(window, "tripeaksPython", {
    set(python) { own = python; },
    get: () => ({
      async boot(wasm, library, engine, device) {
        const files = await digest(library) + await digest(engine);
        if (lent?.files === files) return lent.connect(device);
        const handle = await own.boot(lent ? await compile(wasm) : wasm, library, engine, device);
        if (lent) return handle;
        const connect = handle.__func__.__globals__.get("connect");
        document.open();  // Drops every listener, so that the lender never touches storage.
        document.close();
        window.lent = { files, connect, decoded };
        return new Promise(() => {});
      },
    }),
  });
}"""


class _LastingServer(Server):
    def stop(self):
        """It keeps its port, since the lender's origin must be the next test's too."""
        self.faults = {"": "unreachable"}


class Tabs:
    """Stands in for a browser profile. All its tabs speak one language, as one Python does."""

    def __init__(self, context):
        self.context, self.server, self._scripts = context, _LastingServer({"/": DIST}), []
        context.add_init_script(_REPLACE_BOOT)
        self._lender = context.new_page()
        self._lender.goto(self.server.url())
        self._lender.wait_for_function("() => window.lent", polling=50, timeout=60_000)
        self._tools = context.new_cdp_session(self._lender)
        self.forget_the_site()

    def add_init_script(self, script):
        self._scripts.append(script)

    def new_page(self):
        with self.context.expect_page() as opened:
            self._lender.evaluate("void open()")
        for script in self._scripts:
            opened.value.add_init_script(script)
        return opened.value

    def reset(self):
        """No tab and no save is left. The offline copy is, unless a test may have spoilt it."""
        for page in self.context.pages:
            if page is not self._lender:
                page.close()
        if self._visited_afresh:
            self.forget_the_site()
        self._visited_afresh = False
        # From the tabs' own process, which would hear of any other clearing a little later.
        self._lender.evaluate("localStorage.clear()")
        self.context.clear_permissions()
        self.server.folders = {"/": DIST}
        for each in (self._scripts, self.server.faults, self.server.sent):
            each.clear()

    def forget_the_site(self):
        origin = self.server.url().rstrip("/")
        self._tools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        self._tools.send("Network.clearBrowserCache")
        self.server.sent.clear()
        self._visited_afresh = True
