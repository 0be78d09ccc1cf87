// The built site as a whole: stills, weight, offline use and the generated reference.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Figure } from "./figure.js";
import { expect, test } from "./fixtures.js";
import { DESKTOP, LABS, PHONE, serve } from "./site.js";

test("docs/settings.md is what the build generates", () => {
  const hint = "copy dist/settings.md to docs/";
  expect(readFileSync("docs/settings.md", "utf8"), hint).toBe(
    readFileSync("dist/settings.md", "utf8"),
  );
});

test("a page with every lab downloads at most 150 kB gzipped", async ({ page, site, article }) => {
  const files = [];
  page.on("request", (request) => files.push(request.url()));
  await article(LABS.map((lab) => `<raster-lab lab="${lab}" paused></raster-lab>`).join(""));
  await page.locator("raster-lab").evaluateAll((labs) => Promise.all(labs.map((lab) => lab.ready)));
  await page.waitForLoadState("networkidle");
  const sizes = files
    .slice(1)
    .map((url) => gzipSync(readFileSync(url.replace(site.url, "dist/"))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(150_000);
});

test("no two tables of strings have a key in common", () => {
  // They are merged in the page, where one would silently replace the other.
  const tables = readdirSync("www/strings").filter(
    (file) => file.endsWith(".json") && !["reference.json", "tutor.json"].includes(file),
  );
  const keys = tables.flatMap((file) =>
    Object.keys(JSON.parse(readFileSync(`www/strings/${file}`, "utf8"))),
  );
  expect(keys).toContain("pong.title");
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test("the strings that the build leaves out are shown all the same", async ({ page, site }) => {
  await page.goto(`${site.url}playground/`);
  // The stills are made from the whole tables.
  const { live, still } = await page.evaluate(async () => {
    const words = (root) =>
      [...root.querySelectorAll(".below :is(button, option, th, caption, span:first-child)")].map(
        (part) => part.getAttribute("aria-label") ?? part.textContent.trim(),
      );
    const labs = [...document.querySelectorAll("raster-lab")];
    await Promise.all(labs.map((lab) => lab.ready));
    const source = new DOMParser().parseFromString(await (await fetch("")).text(), "text/html");
    return {
      live: labs.flatMap((lab) => words(lab.shadowRoot)),
      still: [...source.querySelectorAll("template")].flatMap(({ content }) => words(content)),
    };
  });
  expect(live).toEqual(expect.arrayContaining(["Grid", "0.001", "x", "Rounded"]));
  expect(live).toEqual(still);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a lesson shows a picture of each figure", async ({ page, site }) => {
    await page.goto(`${site.url}lessons/lines/`);
    const stills = page.locator("raster-lab img");
    await expect(stills).toHaveCount(await page.locator("raster-lab").count());
    await expect(stills.first()).toHaveAttribute("alt", /A line from \(2, 2\) to \(17, 9\)/);
    for (const still of await stills.all()) {
      await still.scrollIntoViewIfNeeded();
      await expect(still).toHaveJSProperty("naturalWidth", 480);
    }
  });
});

test("on paper, every figure has a picture and no controls", async ({ page, site }) => {
  await page.goto(`${site.url}lessons/lines/`);
  const first = await new Figure(page).ready();
  const last = page.locator("raster-lab").last();
  const onScreen = (await last.boundingBox()).height;
  await page.emulateMedia({ media: "print" });
  await expect(first.canvas).toBeVisible();
  // It is too far down to have started, so this is its still.
  await expect(last.locator("img")).toBeVisible();
  expect((await last.boundingBox()).height).toBeLessThan(onScreen - 200);
  await last.evaluate((lab) => lab.ready);
  await expect(last.locator("canvas")).toBeVisible();
  await expect(last.getByRole("button")).toHaveCount(0);
});

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`on a ${name}, no figure changes height when it starts`, async ({ browser, site }) => {
    const page = await browser.newPage({
      ...device,
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    const heights = () =>
      page.locator("raster-lab").evaluateAll((labs) => labs.map((lab) => lab.offsetHeight));
    for (const path of ["", ...LABS.map((lesson) => `lessons/${lesson}/`)]) {
      await page.route("**/engine*.wasm", (route) => page.once("console", () => route.continue()), {
        times: 1,
      });
      const requested = page.waitForRequest("**/engine*.wasm");
      await page.goto(site.url + path);
      await page
        .locator("raster-lab")
        .first()
        .evaluate((lab) => void lab.ready);
      await requested;
      const before = await heights();
      await page.evaluate(() => console.log("let the engine through"));
      await page
        .locator("raster-lab")
        .evaluateAll((labs) => Promise.all(labs.map((lab) => lab.ready)));
      const jumps = async () =>
        (await heights()).map(
          (height, index) =>
            Math.abs(height - before[index]) > 1 && `${index}: ${before[index]} to ${height}`,
        );
      await expect
        .configure({ soft: true })
        .poll(async () => (await jumps()).filter(Boolean), { message: path, timeout: 5000 })
        .toEqual([]);
    }
    await page.close();
  });
}

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });
  const installed = (page) =>
    page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });

  test("after one visit the whole course works offline, and can be installed", async ({ page }) => {
    const site = await serve();
    await page.goto(site.url);
    await installed(page);
    const browser = await page.context().newCDPSession(page);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    site.close();
    await page.goto(`${site.url}lessons/${LABS.at(-1)}/`);
    expect(await (await new Figure(page).ready()).setting("lab")).toBe(LABS.at(-1));
    const figure = await Figure.embed(page, site, "lab=lines&step=2");
    await expect(figure.element.locator("mark").first()).toBeVisible();
  });

  test("a new release arrives whole, or not at all", async ({ page }, testInfo) => {
    const folder = testInfo.outputPath("site");
    cpSync("dist", folder, { recursive: true });
    const edit = (file, from, to) =>
      writeFileSync(
        `${folder}/${file}`,
        readFileSync(`${folder}/${file}`, "utf8").replace(from, to),
      );
    const site = await serve({ "/copy/": folder });
    await page.goto(`${site.origin}/copy/`);
    await installed(page);
    const update = () =>
      page.evaluate(async () => {
        const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
        const worker = installing ?? waiting;
        while (worker.state === "installing") await new Promise((done) => setTimeout(done, 50));
        return worker.state;
      });

    // Halfway through an upload, a script does not match the release that names it.
    edit("index.html", "How geometry becomes pixels</h1>", "Second edition</h1>");
    edit("service-worker.js", '"version":"', '"version":"2');
    edit("embed.js", /^/, "/* later */");
    expect(await update()).toBe("redundant");
    await page.reload();
    await expect(page.locator("h1")).toHaveText("How geometry becomes pixels");

    edit("embed.js", "/* later */", "");
    expect(await update()).toBe("installed");
    await page.evaluate(() => location.reload());
    await expect(page.locator("h1")).toHaveText("Second edition");
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
    site.close();
  });
});
