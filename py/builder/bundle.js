// Bundles static/ and draws the icons. Usage: node bundle.js PARTS_FOLDER

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build } from "esbuild";

const [outdir] = process.argv.slice(2);
// The oldest browsers that play. docs/hosting.md says what sets each.
const target = ["safari16.4", "ios16.4", "chrome112", "firefox121"];

/**
 * A picture goes into the CSS without its title, its indents and a checkout's line endings.
 * @type {import("esbuild").Plugin}
 */
const inlineSvg = {
  name: "inline-svg",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.svg$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8"))
        .replace(/\r?\n */g, "")
        .replace(/<title>.*<\/title>/, ""),
      loader: "dataurl",
    })),
};

await build({
  entryPoints: ["main.js", "start/look.js", "offline/sw.js", "css/style.css", "css/late.css"].map(
    (name) => `static/${name}`,
  ),
  entryNames: "[name]",
  outdir,
  bundle: true,
  minify: true,
  target,
  plugins: [inlineSvg],
});

await build({
  entryPoints: { pyodide: "static/start/boot.js" },
  outdir,
  bundle: true,
  minify: true,
  target,
  globalName: "tripeaksPython",
  inject: ["static/start/supplies.js"],
  define: { "import.meta.url": "location.href" },
  external: ["node:*", "ws"],
});

await build({
  entryPoints: { xz: "xz-decompress" },
  outdir,
  bundle: true,
  minify: true,
  target,
  globalName: "tripeaksXz",
});

await initWasm(await readFile("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const icon = await readFile("static/art/icon.svg");
for (const size of [192, 512]) {
  const image = new Resvg(icon, { fitTo: { mode: "width", value: size } }).render();
  await writeFile(join(outdir, `icon-${size}.png`), image.asPng());
}
