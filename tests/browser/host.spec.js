// A figure in somebody else's page.

import { writeFileSync } from "node:fs";
import { Figure } from "./figure.js";
import { expect, test, watchWasm } from "./fixtures.js";
import { serve } from "./site.js";

const TRIANGLE = `<raster-lab lab="triangles" columns="8" rows="5" vertices="3,0 0,3 6,3"></raster-lab>`;
const FILLED = "...#.... ..###... .#####.. #######. ........";
const CUBE = `<raster-lab lab="cube" controls="paused"></raster-lab>`;

/** Opens `body` on an origin other than the library's. */
async function host(page, body, headers = {}) {
  const folder = test.info().outputPath();
  writeFileSync(
    `${folder}/post.html`,
    `<!doctype html><meta name="viewport" content="width=device-width">${body}`,
  );
  const other = await serve({ "/blog/": folder }, headers);
  await page.goto(`${other.origin}/blog/post.html`);
  other.close();
}

const script = (site, query = "") =>
  `<script type="module" src="${site.url}rasterlab.js${query}"></script>`;

test("it runs from another origin under a strict content security policy", async ({
  page,
  site,
}) => {
  const policy = `default-src 'none'; script-src ${site.origin} 'wasm-unsafe-eval'; connect-src ${site.origin}`;
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      window.violations.push(event.violatedDirective),
    );
  });
  await host(page, script(site) + TRIANGLE, { "Content-Security-Policy": policy });
  const figure = await new Figure(page).ready();
  expect(await figure.art()).toBe(FILLED);
  expect((await figure.canvas.boundingBox()).width).toBe(344);
  await figure.button("Step back").tap();
  await expect(figure.element.locator("mark").first()).toBeVisible();
  await Promise.all([page.waitForEvent("download"), figure.button("Save as PNG").tap()]);
  await figure.button("Share").tap();
  await expect(figure.button("Copy")).toBeVisible();
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

test("wasm that is served with the wrong type still runs", async ({ page, article }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
  );
  await article(TRIANGLE);
  expect(await (await new Figure(page).ready()).art()).toBe(FILLED);
});

test("without wasm, the tag's content stays and the figure says why", async ({ page, article }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await article(`<raster-lab lab="lines"><p>A line</p></raster-lab>`);
  await expect(page.getByRole("alert")).toContainText("WebAssembly is switched off");
  await expect(page.getByText("A line")).toBeVisible();
});

test("hostile styles change nothing inside it", async ({ page, site }) => {
  const shot = async (css) => {
    await host(page, `<style>body { margin: 0 } ${css}</style>${script(site)}${TRIANGLE}`);
    return (await new Figure(page).ready()).element.screenshot();
  };
  const hostile = await shot(`* { font: italic 40px/3 serif !important; color: red !important;
    text-align: right !important; letter-spacing: 9px !important; text-transform: uppercase !important;
    white-space: pre !important; direction: rtl !important; text-indent: 2em !important; }
    div, canvas, button, p, table, svg { display: none !important } html { font-size: 80px }`);
  expect(hostile.equals(await shot(""))).toBe(true);
});

test("it keeps a width in a flex row and in a float", async ({ page, article }) => {
  await article(`<div style="display:flex">${TRIANGLE}${CUBE}</div>
    <div style="float:right">${TRIANGLE}</div>`);
  const widths = await page.locator("raster-lab").evaluateAll(async (labs) => {
    await Promise.all(labs.map((lab) => lab.ready));
    return labs.map((lab) => lab.offsetWidth);
  });
  expect(widths).toEqual([172, 172, 280]);
});

test("custom properties and parts theme it", async ({ page, article }) => {
  await article(`<style>raster-lab { --raster-lab-accent: rgb(200, 0, 0) }
    raster-lab::part(button) { font-weight: 900 }</style>${TRIANGLE}`);
  const figure = await new Figure(page).ready();
  await expect(figure.button("Filled")).toHaveCSS("background-color", "rgb(200, 0, 0)");
  await expect(figure.button("Undo")).toHaveCSS("font-weight", "900");
  await figure.element.evaluate((lab) => lab.setAttribute("theme", "dark"));
  await expect(figure.button("Undo")).toHaveCSS("color", "rgb(230, 232, 238)");
});

/** The places in the page of the figures that have started. */
const started = (page) =>
  page
    .locator("raster-lab")
    .evaluateAll((labs) => labs.flatMap((lab, index) => (lab.settings.lab ? [index] : [])));

test("only figures that come near the window start", async ({ page, site }) => {
  // Figures grow as they start, so each has a fixed place: it is 300 px tall, and one comes every 500.
  const style = `<style>body { margin: 0 }
    raster-lab { height: 300px; margin-bottom: 200px; overflow: hidden }</style>`;
  await host(page, style + script(site) + TRIANGLE.repeat(30));
  // The window is 740 px tall, and a figure starts within 600 px of it.
  await expect.poll(() => started(page)).toEqual([0, 1, 2]);
  await page.evaluate(() => scrollTo(0, 20 * 500));
  await expect.poll(() => started(page)).toEqual([0, 1, 2, 19, 20, 21, 22]);
});

test("30 figures and a second copy of the script share one download", async ({ page, site }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await watchWasm(page);
  await host(page, script(site) + script(site, "?again") + (TRIANGLE + CUBE).repeat(15));
  await page.locator("raster-lab").evaluateAll((labs) => Promise.all(labs.map((lab) => lab.ready)));
  expect(await started(page)).toHaveLength(30);
  expect(requests.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  expect(await page.evaluate(() => window.instances.length)).toBe(1);
  expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([page.url()]);
});

test("moving figures share one frame loop", async ({ page, article }) => {
  await article(`<div style="display:flex">${CUBE.repeat(3)}</div>`);
  await page.locator("raster-lab").evaluateAll((labs) => Promise.all(labs.map((lab) => lab.ready)));
  const frames = () =>
    page.locator("raster-lab").evaluateAll((labs) => labs.map((lab) => lab.settings.frame));
  await expect.poll(frames).not.toContain("0");
  const requests = await page.evaluate(async () => {
    const request = window.requestAnimationFrame;
    await new Promise(request);
    let count = 0;
    window.requestAnimationFrame = (callback) => request(callback, count++);
    for (let frame = 0; frame < 10; frame++) await new Promise(request);
    return count;
  });
  expect(requests).toBe(10);
});

test("keys belong to the page until a figure has the focus", async ({ page, article }) => {
  await article(`<raster-lab lab="cube" paused></raster-lab><div style="height:3000px"></div>`);
  const figure = await new Figure(page).ready();
  const pitch = await figure.setting("pitch");
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await figure.setting("pitch")).toBe(pitch);
  await figure.canvas.press("ArrowDown");
  expect(await figure.setting("pitch")).not.toBe(pitch);
});

test("a moved figure keeps its state, and a removed one gives back its canvas", async ({
  page,
  article,
}) => {
  await article(`${TRIANGLE}<section></section>`);
  const figure = await new Figure(page).ready();
  await figure.button("Edges").tap();
  const before = await figure.art();
  const widthWhileOut = await figure.element.evaluate((lab) => {
    lab.remove();
    const { width } = lab.shadowRoot.querySelector("canvas");
    document.querySelector("section").append(lab);
    return width;
  });
  expect(widthWhileOut).toBe(0);
  expect(await figure.art()).toBe(before);
});

test("a figure that is removed while it moves is not drawn again", async ({ page, article }) => {
  await page.clock.install();
  await article(CUBE);
  const figure = await new Figure(page).ready();
  const canvas = await figure.canvas.elementHandle();
  await page.clock.pauseAt(Date.now() + 60_000);
  // Text follows only one frame in eight, so stop at each of them.
  for (let frames = 20; frames < 28; frames++) {
    await page.clock.runFor(16 * frames);
    const lab = await figure.element.elementHandle();
    await lab.evaluate((lab) => lab.remove());
    await page.clock.runFor(1000);
    expect(await canvas.evaluate(({ width }) => width)).toBe(0);
    await lab.evaluate((lab) => document.body.append(lab));
    await expect(figure.element).toBeInViewport();
  }
});

test("a thousand figures that come and go leave nothing behind", async ({ page, article }) => {
  await watchWasm(page);
  await article();
  const browser = await page.context().newCDPSession(page);
  const measureAfter = async (cycles) => {
    const wasm = await page.evaluate(async (cycles) => {
      for (let cycle = 0; cycle < cycles; cycle++) {
        document.body.innerHTML = `<raster-lab lab="cube" controls="mode"></raster-lab>`;
        const lab = document.body.firstChild;
        await lab.ready;
        lab.remove();
        document.body.append(lab);
        if (cycle % 50 === 0) await new Promise(requestAnimationFrame);
      }
      document.body.replaceChildren();
      await new Promise((resume) => setTimeout(resume, 1000));
      return window.instances[0].exports.memory.buffer.byteLength;
    }, cycles);
    for (let pass = 0; pass < 3; pass++) await browser.send("HeapProfiler.collectGarbage");
    return { wasm, ...(await browser.send("Memory.getDOMCounters")) };
  };
  const early = await measureAfter(50);
  const late = await measureAfter(1000);
  expect(late.nodes - early.nodes).toBeLessThan(500);
  expect(late.jsEventListeners - early.jsEventListeners).toBeLessThan(100);
  expect(late.wasm - early.wasm).toBeLessThan(2 ** 21);
});

test("a picture survives the engine's memory growing", async ({ page, article }) => {
  await watchWasm(page);
  await article(`${TRIANGLE}<raster-lab lab="models" paused></raster-lab>`);
  const [figure] = [await new Figure(page).ready(), await new Figure(page, 1).ready()];
  const { corner, detached } = await figure.element.evaluate((lab) => {
    const image = lab.image();
    const { buffer } = window.instances[0].exports.memory;
    lab.nextElementSibling.setAttribute("scene", "knot");
    lab.nextElementSibling.setAttribute("detail", "60");
    lab.nextElementSibling.image();
    lab.setAttribute("grid", "off");
    return { corner: [...image.data.slice(0, 4)], detached: buffer.byteLength === 0 };
  });
  expect(detached).toBe(true);
  expect(corner).toEqual([0x14, 0x17, 0x1f, 255]);
  expect(await figure.art()).toBe(FILLED);
});

test("one figure's failure leaves the others running", async ({ page, article }) => {
  await article(`${CUBE}${CUBE}<raster-lab lab="nothing"></raster-lab>`);
  const [broken, sound] = [await new Figure(page, 0).ready(), await new Figure(page, 1).ready()];
  await broken.canvas.evaluate((canvas) => {
    canvas.getContext("2d").putImageData = () => {
      throw new Error("out of memory");
    };
  });
  await expect(broken.element.getByRole("alert")).toContainText("has stopped: out of memory");
  const frame = Number(await sound.setting("frame"));
  await expect.poll(async () => Number(await sound.setting("frame"))).toBeGreaterThan(frame);
});

test("a restored context and a tab that comes back are drawn again", async ({ page, article }) => {
  await article(TRIANGLE);
  const figure = await new Figure(page).ready();
  for (const event of ["contextrestored", "visibilitychange"]) {
    await figure.nextFrame();
    const cancelled = await figure.canvas.evaluate((canvas, event) => {
      const lost = new Event("contextlost", { cancelable: true });
      canvas.dispatchEvent(lost);
      canvas.getContext("2d").reset();
      (event === "contextrestored" ? canvas : document).dispatchEvent(new Event(event));
      return lost.defaultPrevented;
    }, event);
    expect(cancelled).toBe(false);
    expect(await figure.art()).toBe(FILLED);
  }
});

test("an hour's sleep is not caught up", async ({ page, article }) => {
  await page.clock.install();
  await article(CUBE);
  const figure = await new Figure(page).ready();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const before = Number(await figure.setting("frame"));
  await page.clock.fastForward(3_600_000);
  expect(Number(await figure.setting("frame")) - before).toBeLessThanOrEqual(1);
});

test("a reload and the back button keep the drawing; the link itself does not", async ({
  page,
  site,
}) => {
  const query = "lab=triangles&vertices=1,1";
  const figure = await Figure.embed(page, site, query);
  await figure.tap(9, 9);
  await page.reload();
  expect(await (await figure.ready()).setting("vertices")).toBe("1,1 9,9");
  await page.goto(site.url);
  await page.goBack();
  expect(await (await figure.ready()).setting("vertices")).toBe("1,1 9,9");
  await page.goto(site.url);
  expect(await (await Figure.embed(page, site, query)).setting("vertices")).toBe("1,1");
});

test("a sandboxed iframe works, and tells its host how tall it wants to be", async ({
  page,
  site,
}) => {
  await host(
    page,
    `<iframe sandbox="allow-scripts" width="340" src="${site.url}embed.html?lab=triangles&controls=mode fullscreen"></iframe>
    <script>
      window.subjects = new Set();
      onmessage = ({ data }) => {
        subjects.add(data.type ?? data.subject);
        document.querySelector("iframe").height = data.height;
      };
    </script>`,
  );
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("button", { name: "Edges" })).toBeInViewport({ ratio: 1 });
  await expect.poll(async () => (await frame.locator("canvas").boundingBox()).width).toBe(320);
  const spare = () => frame.locator("html").evaluate((html) => html.scrollHeight - innerHeight);
  await expect.poll(spare).toBe(0);
  expect(await page.evaluate(() => [...window.subjects])).toEqual([
    "rasterlab:height",
    "lti.frameResize",
  ]);

  // Full screen is not allowed here, as on an iPhone, so the figure fills the window.
  await frame.getByRole("button", { name: "Full screen" }).tap();
  await expect(frame.locator("[part=figure]:popover-open")).toBeVisible();
  await frame.getByRole("button", { name: "Full screen" }).tap();
  await expect(frame.locator("[part=figure][popover]")).toHaveCount(0);
});
