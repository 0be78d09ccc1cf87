import { Figure } from "./figure.js";
import { expect, test } from "./fixtures.js";

const TRIANGLE = `<raster-lab lab="triangles" vertices="2,2 20,5 8,16" controls="mode grid"></raster-lab>`;

test("image() has one pixel for each cell and matches the canvas", async ({ page, article }) => {
  await article(TRIANGLE);
  const figure = await new Figure(page).ready();
  const image = await figure.element.evaluate((lab) => {
    const { width, height, data } = lab.image();
    return { width, height, inside: [...data.slice(4 * (7 * 32 + 9)).slice(0, 4)] };
  });
  const shown = (await figure.pixels())[7][9].match(/../g).map((byte) => Number.parseInt(byte, 16));
  expect(image).toEqual({ width: 32, height: 24, inside: [...shown, 255] });
  await expect(figure.element.getByRole("button")).toHaveText([
    "Points",
    "Edges",
    "Filled",
    "Grid",
  ]);
});

test("an attribute takes effect at once, and removing it brings the default", async ({
  page,
  article,
}) => {
  await article(TRIANGLE);
  const figure = await new Figure(page).ready();
  const modes = await figure.element.evaluate((lab) => {
    lab.setAttribute("mode", "points");
    const set = lab.settings.mode;
    lab.removeAttribute("mode");
    return [set, lab.settings.mode];
  });
  expect(modes).toEqual(["points", "filled"]);
  await figure.element.evaluate((lab) => {
    lab.removeAttribute("controls");
    lab.setAttribute("lab", "cube");
  });
  await expect(figure.button("Orthographic")).toBeVisible();
});

test("settings on a new element give the same picture", async ({ page, article }) => {
  await article(`<raster-lab lab="cube" mode="filled"></raster-lab>`);
  const figure = await new Figure(page).ready();
  await figure.swipe([
    [100, 100],
    [170, 110],
  ]);
  await figure.button("Pause").tap();
  await figure.element.evaluate((lab) => {
    const copy = document.createElement("raster-lab");
    for (const [name, value] of Object.entries(lab.settings)) copy.setAttribute(name, value);
    document.body.append(copy);
  });
  const copy = await new Figure(page, 1).ready();
  expect((await copy.pixels()).join()).toBe((await figure.pixels()).join());
});

test("change tells of the reader's changes, and not of the page's", async ({ page, article }) => {
  await article(TRIANGLE);
  const figure = await new Figure(page).ready();
  await figure.element.evaluate((lab) => {
    window.changes = [];
    lab.addEventListener("change", (event) => window.changes.push(event.detail));
    lab.setAttribute("grid", "off");
  });
  await figure.button("Edges").tap();
  await figure.button("Edges").tap();
  expect(await page.evaluate(() => window.changes)).toEqual([{ mode: "edges" }]);
});

test("a bad value is named, reported, and cleared once it is mended", async ({ page, article }) => {
  await article(TRIANGLE);
  const figure = await new Figure(page).ready();
  const message = await figure.element.evaluate((lab) => {
    const error = new Promise((resolve) => lab.addEventListener("error", resolve));
    lab.setAttribute("mode", "<b>solid</b>");
    return error.then((event) => event.message);
  });
  expect(message).toBe(
    "The setting “mode” cannot be “<b>solid</b>”. It accepts one of: points, edges, filled.",
  );
  await expect(page.getByRole("alert")).toHaveText(message);
  await expect(figure.ready()).rejects.toThrow("“mode”");
  await figure.element.evaluate((lab) => lab.setAttribute("mode", "edges"));
  await figure.ready();
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("a bad link says what it accepts", async ({ page, site }) => {
  await expect(Figure.embed(page, site, "lab=squares")).rejects.toThrow("“lab”");
  await expect(page.getByRole("alert")).toContainText("lines, triangles");
  await expect(Figure.embed(page, site, "lab=lines&columns=9000")).rejects.toThrow("“columns”");
  await expect(page.getByRole("alert")).toContainText("from 4 to 256");
});

test("a link sets nothing but settings", async ({ page, site }) => {
  const query =
    "lab=lines&onclick=alert(1)&style=display:none&hidden&class=a&id=b&utm_source=c&a b=d";
  const figure = await Figure.embed(page, site, query);
  expect(await figure.element.evaluate((lab) => lab.getAttributeNames())).toEqual(["lab"]);
});

test("if the wasm does not load, the figure says why and can try again", async ({
  page,
  article,
}) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404, body: "Not found" }));
  await article(`<raster-lab lab="lines"><p>A line on a grid</p></raster-lab>`);
  await expect(page.getByRole("alert")).toContainText(/engine-\w+\.wasm answered with status 404/);
  await expect(page.getByText("A line on a grid")).toBeVisible();
  await page.unroute("**/*.wasm");
  await new Figure(page).ready();
  await expect(page.getByText("A line on a grid")).toBeHidden();
});

test("a still or hidden figure costs no frames", async ({ page, article }) => {
  await article(`${TRIANGLE}<div style="height:3000px"></div><raster-lab lab="cube"></raster-lab>`);
  await new Figure(page, 1).ready();
  await new Figure(page, 0).ready();
  const requests = await page.evaluate(async () => {
    const wait = () => new Promise((done) => setTimeout(done, 300));
    await wait();
    let count = 0;
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request(callback, count++);
    await wait();
    return count;
  });
  expect(requests).toBe(0);
});
