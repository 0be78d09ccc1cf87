import { expect, test } from "./fixtures.js";
import { MISTAKEN, MODEL, OTHER, PREDICTIONS } from "./tutor/answers.js";
import {
  choose,
  downloaded,
  expectAccessible,
  MARK,
  pixelsOf,
  watchRequests,
} from "./tutor/page.js";

const KEY = "rasterlab-exercises";
const stored = (exercises, version = 1) => JSON.stringify({ format: KEY, version, exercises });

async function open(page, site, name) {
  await page.goto(`${site.url}exercises/#${name}`);
  const card = page.locator(`#${name}`);
  const editor = card.getByRole("textbox");
  const verdict = card.locator(".verdict");
  await verdict.waitFor({ state: "attached" });
  return {
    card,
    editor,
    verdict,
    async type(code) {
      await editor.press("ControlOrMeta+a");
      await editor.evaluate((element, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, code);
      await expect(verdict).toHaveAttribute("aria-busy", "false");
    },
    async tap(rows) {
      for (const [y, row] of rows.entries()) {
        for (const { index: x } of row.matchAll(/#/g)) {
          await card.getByRole("button", { name: `Cell (${x}, ${y})` }).tap();
        }
      }
      await card.getByRole("button", { name: "Check" }).tap();
    },
  };
}

for (const name of Object.keys(MODEL)) {
  test(`${name}: two different solutions pass, and each mistake is named`, async ({
    page,
    site,
  }) => {
    const { card, verdict, type } = await open(page, site, name);
    await expect(verdict).toContainText("runs as you type");
    for (const [mistake, code] of MISTAKEN[name] ?? []) {
      await type(code);
      expect
        .soft(
          await card
            .locator(".diagnosis")
            .evaluateAll((all) => all.map((one) => one.dataset.mistake)),
          code,
        )
        .toEqual([mistake]);
    }
    await expect(card.locator(".solved")).toHaveCount(0);
    for (const code of [MODEL[name], OTHER[name]]) {
      await type(code);
      expect(await verdict.innerText(), code).toMatch(/^Correct/);
    }
    await expect(card.locator(".solved")).toBeVisible();
  });
}

test("every prediction takes the answer worked out on paper", async ({ page, site }) => {
  for (const [name, rows] of Object.entries(PREDICTIONS)) {
    const { verdict, tap } = await open(page, site, name);
    await tap(rows);
    await expect(verdict).toContainText("Correct");
  }
  await expect(page.locator("raster-exercise")).toHaveCount(
    Object.keys({ ...MODEL, ...PREDICTIONS }).length,
  );
  await expect(page.locator("raster-progress label")).toContainText("5 of 21 solved");
});

test("a wrong prediction is marked and named, and can be mended by keyboard", async ({
  page,
  site,
}) => {
  const { card, verdict, tap } = await open(page, site, "predict-ties");
  await tap(["........", ".######.", "..####..", "...##...", "....#..."]);
  await expect(verdict).toContainText("No fill rule");
  await expect(card.getByRole("button", { name: "should not be set" })).toHaveCount(2);
  await expectAccessible(page);

  await card.getByRole("button", { name: "Cell (4, 4)" }).focus();
  for (const key of "Space ArrowUp ArrowUp ArrowUp ArrowRight ArrowRight Space Tab Enter".split(
    " ",
  )) {
    await page.keyboard.press(key);
  }
  await expect(verdict).toContainText("Correct");
});

test("a wrong answer shows its smallest failing case, with the pixels marked", async ({
  page,
  site,
}) => {
  const { card, type } = await open(page, site, "line");
  await type(
    `${MODEL.line.replace("const dx", "console.log('from', [x1, y1]); const dx")}`.replace(
      "error > dx",
      "error >= 2 * dx",
    ),
  );
  await expect(card.locator(".calls")).toHaveText("drawLine(6, 5, 9, 6, setPixel)");
  await expect(card.locator(".printed")).toHaveText("from [6, 5]");
  const marked = (await pixelsOf(card.locator(".difference canvas"))).flatMap((color, i) =>
    color === MARK ? [[i % 16, i >> 4]] : [],
  );
  expect(marked).toEqual([
    [8, 5],
    [8, 6],
  ]);
  await card.getByText("Show a solution").tap();
  await expect(card.locator(".solution pre")).toHaveText(MODEL.line);
  await expectAccessible(page);

  await card.getByRole("textbox").press("Escape");
  await page.keyboard.press("Tab");
  await expect(card.getByRole("slider")).toBeFocused();
});

test("broken code gets a message with its line, and loses no text", async ({ page, site }) => {
  const { editor, verdict, type } = await open(page, site, "line");
  const body = (text) => `function drawLine(x1, y1, x2, y2, setPixel) {\n  // mine\n  ${text}\n}`;
  for (const [code, message] of [
    [body("let x = ;"), /Line 3: SyntaxError/],
    [body("if (x1) {"), /Line 4: SyntaxError/],
    [body("x1.y.z = 0;"), /Line 3: TypeError/],
    [body("drawLine();"), /Line \d: RangeError/],
    [body("throw '<b>no</b>';"), /"<b>no<\/b>"/],
    [body("setPixel(x1 + 0.5, NaN);"), /Line 3: setPixel was given \(7.5, NaN\)/],
    [body("for (;;) setPixel(0, 0);"), /Line 3: Stopped after/],
    ["\nmissing();", /Line 2: ReferenceError/],
    ["function other() {}", /no function called drawLine/],
    [body("while (true) {}"), /Stopped after 2 seconds/],
  ]) {
    await type(code);
    await expect(verdict).toHaveText(message);
    await expect(editor.locator(".cm-line")).toHaveText(code.split("\n"));
  }
  await page.reload();
  await expect(verdict).toContainText("Stopped after 2 seconds");
  await expect(editor).toContainText("while (true)");
  await type(MODEL.line);
  await expect(verdict).toContainText("Correct");
});

test("an answer of the wrong shape is told the right one", async ({ page, site }) => {
  const { verdict, type } = await open(page, site, "strip");
  await type("function stripTriangles() {}");
  await expect(verdict).toContainText("returned undefined. It should return count − 2 triangles");
  await type("const stripTriangles = () => [[0, 1, 3]]");
  await expect(verdict).toContainText("It should return count − 2 triangles");
});

test("starting again can be taken back", async ({ page, site }) => {
  const { card, editor, type } = await open(page, site, "strip");
  await type("// precious");
  await card.getByRole("button", { name: "Start again" }).tap();
  await expect(editor).toContainText("function stripTriangles");
  await card.getByRole("button", { name: "Bring my code back" }).tap();
  await expect(editor).toHaveText("// precious");
});

test("code is never taken from a link", async ({ page, site }) => {
  await page.goto(`${site.url}exercises/?code=evil()&line=evil()#line`);
  await expect(page.locator("#line").getByRole("textbox")).toContainText("function drawLine");
  await expect(page.locator("#line").getByRole("textbox")).not.toContainText("evil");
});

test("work survives a reload and a second tab, and travels in a file", async ({
  page,
  site,
  context,
}) => {
  const first = await open(page, site, "strip");
  const second = await open(await context.newPage(), site, "place");
  await second.type("// half done");
  await first.type(MODEL.strip);
  await page.reload();
  await expect(first.verdict).toContainText("Correct");
  const file = await downloaded(page.getByRole("button", { name: "Export my work" }));
  expect(file).toBe(
    stored({ place: { code: "// half done" }, strip: { code: MODEL.strip, solved: true } }),
  );

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  const progress = page.locator("raster-progress");
  await expect(progress.locator("label")).toContainText("0 of");
  await choose(progress, "work.json", `\ufeff${file}\r\n`);
  await expect(progress.locator("label")).toContainText("1 of");
  await expect(first.editor).toContainText("i % 2");
});

test("an import asks before it replaces an answer, and a bad file changes nothing", async ({
  page,
  site,
}) => {
  const { editor, type } = await open(page, site, "strip");
  await type("// mine");
  const progress = page.locator("raster-progress");
  for (const [content, message] of [
    ["", "not a file of exported exercises"],
    ["null", "not a file of exported exercises"],
    [stored({}, 2), "version 2"],
    [stored({ strip: { code: 7 } }), "“strip” is damaged"],
    [" ".repeat(5_000_001), "larger than 5 MB"],
  ]) {
    await choose(progress, "work.json", content);
    await expect(progress.locator(".bad")).toContainText(message);
  }
  const theirs = stored({ strip: { code: "// theirs" }, later: { code: "1", stars: 3 } });
  await choose(progress, "work.json", theirs);
  await progress.getByRole("button", { name: "Keep mine" }).tap();
  await expect(editor).toHaveText("// mine");
  await choose(progress, "work.json", theirs);
  await progress.getByRole("button", { name: "Take the file’s" }).tap();
  await expect(editor).toHaveText("// theirs");
  expect(JSON.parse(await page.evaluate((key) => localStorage[key], KEY))).toEqual(
    JSON.parse(theirs),
  );
});

test("where storage is blocked, exercises work and say that nothing is saved", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  const { card, verdict, type } = await open(page, site, "strip");
  await expect(card.locator(".warning")).toContainText("Nothing is saved");
  await type(MODEL.strip);
  await expect(verdict).toContainText("Correct");
  expect(await downloaded(card.getByRole("button", { name: "Export my work" }))).toContain("i % 2");
});

test("work from a newer release is never overwritten", async ({ page, site }) => {
  const newer = stored({ strip: { code: "// newer" } }, 2);
  await page.goto(site.url);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, newer]);
  const { card, type } = await open(page, site, "strip");
  await type("// older");
  await expect(card.locator(".warning")).toContainText("left untouched");
  expect(await page.evaluate((key) => localStorage[key], KEY)).toBe(newer);
});

test("the wasm loads on opening, and the editor only for code", async ({ page, site }) => {
  const requests = watchRequests(page);
  const loaded = () =>
    ["tutor_bg", "coding"].filter((start) => requests.some((name) => name.startsWith(start)));
  await page.goto(`${site.url}exercises/`);
  await page.locator("#line summary").waitFor();
  expect(loaded()).toEqual([]);
  await page.locator("#predict-line summary").tap();
  await page.getByRole("button", { name: "Check" }).waitFor();
  expect(loaded()).toEqual(["tutor_bg"]);
  await page.locator("#line summary").tap();
  await page.getByRole("textbox").waitFor();
  expect(loaded()).toEqual(["tutor_bg", "coding"]);
});

test("a host that forbids workers is named as the cause", async ({ page, site }) => {
  await page.route("**/exercises/", async (route) => {
    const headers = { "Content-Type": "text/html", "Content-Security-Policy": "worker-src 'none'" };
    await route.fulfill({ response: await route.fetch(), headers });
  });
  const { verdict, type } = await open(page, site, "strip");
  await type(MODEL.strip);
  await expect(verdict).toContainText("forbids workers");
});

test("a failed download can be tried again", async ({ page, site }) => {
  await page.route("**/tutor_bg.wasm", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto(`${site.url}exercises/#predict-line`);
  await expect(page.getByRole("alert")).toContainText("503");
  await page.getByRole("button", { name: "Try again" }).tap();
  await expect(page.getByRole("button", { name: "Check" })).toBeVisible();
});
