import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { Figure } from "./figure.js";
import { expect, test } from "./fixtures.js";

const EDGES = "...#.... ..#.#... .#...#.. #######. ........";

/** Draws something, then opens Share at one of its forms. */
async function share(page, site, form) {
  const figure = await Figure.embed(page, site, "lab=triangles&columns=8&rows=5&vertices=3,0 0,3");
  await figure.tap(6, 3);
  await figure.button("Edges").tap();
  await figure.button("Share").tap();
  await figure.button(form).tap();
  return figure;
}

const sharedText = (page) => page.getByRole("dialog").getByRole("textbox").inputValue();

async function save(page, button, testInfo) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.tap()]);
  const path = testInfo.outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test("the link holds what differs from the defaults, and can be copied", async ({
  page,
  site,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const figure = await share(page, site, "Link");
  await figure.button("Copy").tap();
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(
    `${site.url}embed.html?lab=triangles&mode=edges&columns=8&rows=5&vertices=3,0+0,3+6,3`,
  );
  await page.goto(link);
  expect(await (await figure.ready()).art()).toBe(EDGES);
});

test("the tag works where it is pasted", async ({ page, site, article }) => {
  const figure = await share(page, site, "Tag");
  await article(await sharedText(page));
  expect(await (await figure.ready()).art()).toBe(EDGES);
});

test("the iframe works where it is pasted", async ({ page, site, article }) => {
  await share(page, site, "Iframe");
  await article(await sharedText(page));
  await expect(page.frameLocator("iframe").getByRole("button", { name: "Edges" })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
});

test("the Markdown names the picture that is saved with it", async ({ page, site }, testInfo) => {
  const figure = await share(page, site, "Markdown");
  expect(await sharedText(page)).toMatch(
    /^\[!\[A field of cells.*\]\(rasterlab-triangles\.png\)\]\(http.*6,3\)$/,
  );
  expect(await save(page, figure.button("Save the picture"), testInfo)).toMatch(
    /rasterlab-triangles\.png$/,
  );
});

test("the file works from a disk with no network", async ({ page, site, context }, testInfo) => {
  const figure = await share(page, site, "File");
  const path = await save(page, figure.button("Save the file"), testInfo);
  await context.setOffline(true);
  await page.goto(pathToFileURL(path).href);
  expect(await (await figure.ready()).art()).toBe(EDGES);
  await figure.button("Step back").tap();
  await expect(figure.element.getByText("pub fn spans")).toBeVisible();
});

test("a PNG holds the pixels and the annotations", async ({ page, site }, testInfo) => {
  const figure = await Figure.embed(page, site, "lab=lines&columns=8&rows=4&vertices=0,1 7,1");
  const png = PNG.sync.read(readFileSync(await save(page, figure.button("Save as PNG"), testInfo)));
  const color = (x, y) => png.data.toString("hex", 4 * (y * png.width + x)).slice(0, 6);
  expect([png.width, png.height]).toEqual([1200, 600]);
  // An empty cell, a cell of the line, and the ideal line through its middle.
  expect([color(525, 75), color(525, 180), color(525, 225)]).toEqual([
    "14171f",
    "3d9be0",
    "f0a020",
  ]);
});

test("a recording plays back", async ({ page, site }, testInfo) => {
  const figure = await Figure.embed(page, site, "lab=cube&resolution=80");
  await figure.button("Record video").tap();
  const start = Number(await figure.setting("frame"));
  await expect.poll(async () => Number(await figure.setting("frame"))).toBeGreaterThan(start + 30);
  const video = readFileSync(await save(page, figure.button("Record video"), testInfo));
  const size = await page.evaluate(async (base64) => {
    const player = Object.assign(document.createElement("video"), { muted: true });
    player.src = `data:video/webm;base64,${base64}`;
    await player.play();
    return [player.videoWidth, player.videoHeight];
  }, video.toString("base64"));
  expect(size).toEqual([640, 480]);
});
