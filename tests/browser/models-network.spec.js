// What reading a model does on the network, and in pages of other origins.

import { createServer } from "node:http";
import { test as base, expect } from "./fixtures.js";

const TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl m\nf 1/1 2/1 3/1\n";

const test = base.extend({
  /** A second site. `routes` maps a path to a body or a handler, and `requests` logs them all. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const [routes, requests] = [{}, []];
    const server = createServer((request, response) => {
      if (request.url !== "/favicon.ico") requests.push(request);
      const route = routes[request.url];
      response.setHeader("Access-Control-Allow-Origin", "*");
      if (typeof route === "function") route(response);
      else response.writeHead(route === undefined ? 404 : 200).end(route);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    await use({ origin: `http://127.0.0.1:${server.address().port}`, routes, requests });
    server.close().closeAllConnections();
  },

  /** Opens a page of `host`, sent with `headers`, that takes our script from our own origin. */
  embed: async ({ page, site, host }, use) => {
    await use(async (headers = {}) => {
      const html = `<!doctype html><script type="module" src="${site.url}rasterlab.js"></script>`;
      host.routes["/"] = (response) =>
        response.writeHead(200, { "Content-Type": "text/html", ...headers }).end(html);
      await page.goto(host.origin);
      await page.evaluate(async (script) => {
        window.rasterlab = await import(script);
      }, `${site.url}rasterlab.js`);
      host.requests.length = 0;
    });
  },
});

const readText = (page, text) =>
  page.evaluate((text) => rasterlab.readModel([new File([text], "a.obj")]), text);
const readUrl = (page, url) =>
  page.evaluate((url) => rasterlab.readModel(url).catch(({ message }) => message), url);

for (const [name, workerSource, workers] of [
  ["in a worker if the page's policy allows one", "worker-src blob: ORIGIN", 1],
  ["in the page if its policy forbids the worker", "", 0],
]) {
  test(`from another origin the readers run ${name}`, async ({ page, site, embed }) => {
    const policy = `default-src 'none'; script-src ORIGIN 'wasm-unsafe-eval'; connect-src ORIGIN; ${workerSource}`;
    await embed({ "Content-Security-Policy": policy.replaceAll("ORIGIN", site.origin) });
    expect((await readText(page, TRIANGLE)).parts).toHaveLength(1);
    await expect.poll(() => page.workers().length).toBe(workers);
  });
}

test("a file causes no request, whatever it names", async ({ page, host, embed }) => {
  await embed();
  const { warnings } = await readText(
    page,
    `mtllib ${host.origin}/a.mtl\nmtllib b.mtl\n${TRIANGLE}`,
  );
  expect(warnings).toEqual([expect.stringContaining("a.mtl"), expect.stringContaining("b.mtl")]);
  expect(host.requests).toEqual([]);
});

test("a URL's side files are fetched from its folder only, without credentials", async ({
  page,
  host,
  embed,
}) => {
  await embed({ "Set-Cookie": "session=private" });
  const elsewhere = [
    `${host.origin}/1.mtl`,
    `${host.origin.slice(5)}/2.mtl`,
    "/3.mtl",
    "../4.mtl",
    "%2e%2e/5.mtl",
  ];
  const libraries = ["sub\\my a.mtl", ...elsewhere].map((name) => `mtllib ${name}\n`);
  host.routes["/car/a.obj?v=2"] = libraries.join("") + TRIANGLE;
  host.routes["/car/sub/my%20a.mtl"] = "newmtl m\nKd 1 0 0\nmap_Kd paint.png";

  const { parts, warnings } = await readUrl(page, "car/a.obj?v=2");
  expect([...parts[0].colors.slice(0, 3)]).toEqual([1, 0, 0]);
  expect(warnings).toHaveLength(6);
  expect(host.requests.map(({ url }) => url)).toContain("/car/sub/paint.png");
  for (const { url, headers } of host.requests) {
    expect(url).toMatch(/^\/car\//);
    expect([headers.cookie, headers.referer]).toEqual([undefined, undefined]);
  }
});

test("a download that fails or passes the limit is stopped and named", async ({
  page,
  host,
  embed,
}) => {
  await embed();
  host.routes["/declared.stl"] = (response) =>
    response.writeHead(200, { "Content-Length": 300 << 20 }).write("solid");
  host.routes["/endless.stl"] = (response) => {
    const megabyte = Buffer.alloc(1 << 20);
    response.on("drain", () => response.write(megabyte)).write(megabyte);
  };
  host.routes["/cut.stl"] = (response) => response.write("solid", () => response.socket.end());

  expect(await readUrl(page, "my model.stl")).toMatch(/^my model.stl: .* 404/);
  expect(await readUrl(page, "declared.stl")).toMatch(/^declared.stl: .*256 MB/);
  expect(await readUrl(page, "endless.stl")).toMatch(/^endless.stl: .*256 MB/);
  expect(await readUrl(page, "cut.stl")).toMatch(/^cut.stl: .*cut off/);
});
