// Builds the demo into the Python package, so that serving it needs no Node. With --check, only compares.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const served = (name) => here(`../../../deployments/roomlight/deployments/demo/${name}`);

const { outputFiles, metafile } = await build({
  entryPoints: [here("main.ts")],
  absWorkingDir: here(".."),
  preserveSymlinks: true, // so that a linked node_modules gives the same files
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  conditions: ["roomlight-source"], // so that `#jpeg` needs no build
  legalComments: "none",
  banner: { js: "// Built from client_sdk/typescript/demo by `make bundle`. Licences: app.LICENSES.txt" },
  metafile: true,
  write: false,
});
const packages = new Set(
  Object.keys(metafile.inputs).map((path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0]),
);
const licences = [...packages]
  .filter(Boolean)
  .sort()
  .map((folder) => {
    const { name, version } = JSON.parse(readFileSync(here(`../${folder}/package.json`), "utf8"));
    return `app.js includes ${name} ${version}, under this licence:\n\n${readFileSync(here(`../${folder}/LICENSE`), "utf8")}`;
  });

for (const [name, text] of Object.entries({
  "app.js": outputFiles[0].text,
  "app.LICENSES.txt": licences.join("\n\n"),
})) {
  if (!process.argv.includes("--check")) writeFileSync(served(name), text);
  else if (readFileSync(served(name), "utf8") !== text) throw new Error(`${name} is out of date: run make bundle`);
}
