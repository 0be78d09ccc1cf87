// What the tests of the gallery, the exercises and the checker share.

import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "../fixtures.js";

export async function expectAccessible(page) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary])).toEqual(
      [],
    );
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
}

/** The text of the file that pressing a button downloads. */
export async function downloaded(button) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return readFile(await download.path(), "utf8");
}

export function choose(scope, name, content) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  return scope.locator("input[type=file]").setInputFiles(file);
}

/** A canvas's pixels, as numbers of the form 0xRRGGBB. */
export function pixelsOf(canvas) {
  return canvas.evaluate((element) => {
    const { data } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
    const view = new DataView(data.buffer);
    return Array.from({ length: data.length / 4 }, (_, i) => view.getUint32(4 * i) >>> 8);
  });
}

export const MARK = 0xff4fa3;

/** The names of the files that a page fetches from now on. */
export function watchRequests(page) {
  const names = [];
  page.on("request", (request) => names.push(request.url().split("/").at(-1)));
  return names;
}
