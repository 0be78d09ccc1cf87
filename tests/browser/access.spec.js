import { readdirSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { Figure } from "./figure.js";
import { expect, test } from "./fixtures.js";

const pages = readdirSync("dist", { recursive: true })
  .filter((file) => file.endsWith("index.html"))
  .map((file) => file.replace("index.html", "").replaceAll("\\", "/"));

async function violations(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const results = await new AxeBuilder({ page }).withTags(tags).setLegacyMode().analyze();
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

test.use({ reducedMotion: "reduce" });

for (const path of [...pages, "embed.html?lab=cube&columns=0&mode=none"]) {
  test(`axe finds nothing on /${path} in either theme`, async ({ page, site }) => {
    await page.goto(site.url + path);
    await page.locator("raster-lab").evaluateAll(async (labs) => {
      await customElements.whenDefined("raster-lab");
      await Promise.allSettled(labs.map((lab) => lab.ready));
      for (const lab of labs) lab.shadowRoot.querySelector("details")?.toggleAttribute("open");
    });
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await violations(page)).toEqual([]);
    }
  });
}

test("axe finds nothing in the dialogs", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=triangles&vertices=1,1 9,2 4,9");
  for (const [opener, closer] of [
    ["Menu", "Resume"],
    ["Share", "Close"],
  ]) {
    await figure.button(opener).tap();
    await expect(figure.button(closer)).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await figure.button(closer).tap();
  }
});

test("reduced motion starts an animation paused, unless the author says otherwise", async ({
  page,
  site,
}) => {
  const figure = await Figure.embed(page, site, "lab=cube");
  expect(await figure.settings()).toMatchObject({ paused: "on", frame: "0" });
  await Figure.embed(page, site, "lab=cube&paused=off");
  expect(await figure.setting("paused")).toBe("off");
});

test("the description follows the picture, and is announced", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=lines&vertices=0,0 5,1");
  await expect(figure.canvas).toHaveAccessibleName(/from \(0, 0\) to \(5, 1\): shallow/);
  await figure.element.getByLabel("Second end").press("ArrowUp");
  await expect(figure.element.locator("[aria-live]")).toContainText("to (5, 0): level");
});
