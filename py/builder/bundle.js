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

const usual = { outdir, bundle: true, minify: true, target, entryNames: "[name]" };
const entries = ["main.js", "start/look.js", "offline/sw.js", "css/style.css", "css/late.css"];

await build({
  ...usual,
  entryPoints: entries.map((name) => `static/${name}`),
  plugins: [inlineSvg],
});
await build({ ...usual, entryPoints: ["static/late.js"], globalName: "tripeaksLate" });
await build({ ...usual, entryPoints: { xz: "xz-decompress" }, globalName: "tripeaksXz" });
await build({
  ...usual,
  entryPoints: { pyodide: "static/start/boot.js" },
  globalName: "tripeaksPython",
  inject: ["static/start/supplies.js"],
  define: { "import.meta.url": "location.href" },
  external: ["node:*", "ws"],
});

await initWasm(await readFile("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const icon = await readFile("static/art/icon.svg");
for (const size of [192, 512]) {
  const image = new Resvg(icon, { fitTo: { mode: "width", value: size } }).render();
  await writeFile(join(outdir, `icon-${size}.png`), image.asPng());
}
