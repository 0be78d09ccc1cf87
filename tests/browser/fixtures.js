// Playwright's `test`, with the built site served and uncaught errors turned into failures.

import { test as base, expect } from "@playwright/test";
import { serve } from "./site.js";

export { expect };

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    expect(errors).toEqual([]);
  },

  /** Opens a page of the site's origin that holds `body` and has imported `window.rasterlab`. */
  article: async ({ page, site }, use) => {
    await use(async (body = "") => {
      const url = `${site.origin}/article.html`;
      const html = `<!doctype html><html lang="en"><title>Article</title>
        <meta name="viewport" content="width=device-width, initial-scale=1"><body>${body}`;
      await page.route(url, (route) =>
        route.fulfill({ contentType: "text/html; charset=utf-8", body: html }),
      );
      await page.goto(url);
      await page.evaluate(async (script) => {
        window.rasterlab = await import(script);
      }, `${site.url}rasterlab.js`);
    });
  },
});

/** Lets a test see the engine's memory, and count its instances. */
export function watchWasm(page) {
  return page.addInitScript(() => {
    const { instantiate, Instance } = WebAssembly;
    window.instances = [];
    WebAssembly.instantiate = async (...options) => {
      const result = await instantiate(...options);
      window.instances.push(result.instance);
      return result;
    };
    WebAssembly.Instance = new Proxy(Instance, {
      construct(_, options) {
        window.instances.push(new Instance(...options));
        return window.instances.at(-1);
      },
    });
  });
}
