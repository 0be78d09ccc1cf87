// The npm package, installed in a folder outside the checkout.

import { execSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, createServer } from "vite";
import { Figure } from "./figure.js";
import { expect, test } from "./fixtures.js";
import { serve } from "./site.js";

const FIGURE = `<raster-lab lab="lines" columns="5" rows="4" vertices="0,0 3,0" step="3"></raster-lab>`;
const PROGRAM = `import { createDevice, readModel, type RasterLab } from "rasterlab";

const lab: RasterLab | null = document.querySelector("raster-lab");
await lab?.ready;
const { parts } = await readModel([new File(["v 0 0 0\\nv 1 0 0\\nv 0 1 0\\nf 1 2 3"], "a.obj")]);
const device = await createDevice(8, 8);
for (const part of parts) device.draw(device.createMesh(part), { cull: "back" });
document.title = \`drew \${device.stats.drawn}\`;

// @ts-expect-error The types know the options.
export const wrong = () => device.draw(device.createMesh(parts[0]), { cull: "sideways" });
`;
let root;

test.describe.configure({ mode: "serial" });

test.beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), "rasterlab-user-"));
  const write = (file, text) => writeFileSync(join(root, file), text);
  write("package.json", `{ "type": "module" }`);
  write(
    "plain.html",
    `<script type="module" src="node_modules/rasterlab/dist/rasterlab.js"></script>${FIGURE}`,
  );
  write("index.html", `<script type="module" src="./main.ts"></script>${FIGURE}`);
  write("main.ts", PROGRAM);
  // RASTERLAB_PACKAGE may be a git URL instead, which builds the project anew and takes minutes.
  if (process.env.RASTERLAB_PACKAGE) test.setTimeout(0);
  const pack = () => execSync(`npm pack --ignore-scripts --silent --pack-destination "${root}"`);
  const source = process.env.RASTERLAB_PACKAGE ?? `./${String(pack()).trim()}`;
  execSync(`npm install --no-audit --no-fund "${source}"`, { cwd: root });
});

test.afterAll(() => rmSync(root, { recursive: true }));

async function expectFigure(page, url) {
  await page.goto(url);
  await expect(page.locator("mark")).toBeVisible();
  expect(await new Figure(page).art()).toBe("###.. ..... ..... .....");
}

test("it works in a plain page", async ({ page }) => {
  const site = await serve({ "/user/": root });
  await expectFigure(page, `${site.origin}/user/plain.html`);
  site.close();
});

test("it works in a Vite project, served and built", async ({ page }) => {
  const options = { root, base: "./", logLevel: "error", server: { host: "127.0.0.1" } };
  const server = await (await createServer(options)).listen();
  await expectFigure(page, server.resolvedUrls.local[0]);
  await expect(page).toHaveTitle("drew 1");
  await page.goto("about:blank");
  await server.close();

  await build(options);
  const site = await serve({ "/built/": join(root, "dist") });
  await expectFigure(page, `${site.origin}/built/`);
  await expect(page).toHaveTitle("drew 1");
  site.close();
});

test("it comes with types and a custom elements manifest", () => {
  const options = "--ignoreConfig --noEmit --strict --target es2022 --module nodenext";
  execSync(`npm exec --no -- tsc ${options} "${join(root, "main.ts")}"`, { stdio: "inherit" });
  const read = (file) => JSON.parse(readFileSync(join(root, "node_modules/rasterlab", file)));
  const [module] = read(read("package.json").customElements).modules;
  expect(existsSync(join(root, "node_modules/rasterlab", module.path))).toBe(true);
  expect(module.declarations[0].attributes.map(({ name }) => name)).toContain("vertices");
});
