import { expect, test } from "./fixtures.js";
import { findProgram, LABS } from "./site.js";
import { ENGINES, evaluateIn } from "./webdriver.js";

/** Runs in the page: a hash of what each lab's canvas shows. */
async function canvasHashes(labs) {
  await customElements.whenDefined("raster-lab");
  const hashes = {};
  for (const name of labs) {
    const lab = document.createElement("raster-lab");
    const settings = { lab: name, paused: "on", seed: "3", frame: "45", resolution: "640" };
    if (name === "triangles") settings.vertices = "2,2 20,5 8,16";
    for (const [setting, value] of Object.entries(settings)) lab.setAttribute(setting, value);
    document.body.replaceChildren(lab);
    await lab.ready;
    const canvas = lab.shadowRoot.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-1", data));
    const isShown = canvas.getBoundingClientRect().width > 100;
    hashes[name] = { size: [canvas.width, canvas.height], hash: hash.join(), isShown };
  }
  return hashes;
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`every lab draws the same pixels in ${name} as in Chromium`, async ({ page, site }) => {
    const missing = engine.needs.filter((program) => !findProgram(program));
    test.skip(missing.length > 0 && !process.env.CI, `${missing.join(" and ")} not installed`);
    const url = `${site.url}embed.html?lab=lines`;
    await page.goto(url);
    const expected = await page.evaluate(canvasHashes, LABS);
    expect(new Set(Object.values(expected).map(({ hash }) => hash)).size).toBe(LABS.length);
    expect(await evaluateIn(engine, url, canvasHashes, LABS)).toEqual(expected);
  });
}
