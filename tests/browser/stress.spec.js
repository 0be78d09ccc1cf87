// Seeded random use of every lab. `SOAK_MINUTES=10` keeps it up for that long, and watches memory.

import { expect, test, watchWasm } from "./fixtures.js";
import { LABS } from "./site.js";

const SEED = Number(process.env.STRESS_SEED ?? 1);
const SOAK_MINUTES = Number(process.env.SOAK_MINUTES ?? 0);

/** Runs in the page: taps, drags, keys, buttons, sliders, resizes and attributes, absurd ones too. */
async function abuse({ name, seed, actions }) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  const lab = document.createElement("raster-lab");
  lab.setAttribute("lab", name);
  document.body.replaceChildren(lab);
  await lab.ready;
  const root = lab.shadowRoot;
  const canvas = root.querySelector("canvas");
  const absurd = [
    "",
    "-1",
    "0",
    "7",
    "1e99",
    "NaN",
    "4294967295",
    "0,0",
    "9999,9999",
    "on",
    "<b>",
    "💥",
  ];
  const keys = "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Space Escape + -".split(" ");
  const leavesThePage = /^(Save|Record|Open|Full screen|Share|Menu)/;
  const pointer = (type, pointerId) => {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const at = { clientX: x + (1.2 * random() - 0.1) * width, clientY: y + random() * height };
    const send = (kind) => canvas.dispatchEvent(new PointerEvent(kind, { ...at, pointerId }));
    for (const kind of type.split(" ")) send(`pointer${kind}`);
  };
  const moves = [
    () => pointer("down up", 1),
    () => pointer(oneOf(["down", "move", "move", "move", "up", "cancel"]), oneOf([1, 2])),
    () => {
      const [key, target] = [
        oneOf(keys),
        oneOf([canvas, canvas, ...root.querySelectorAll(".handle")]),
      ];
      target.dispatchEvent(
        new KeyboardEvent(oneOf(["keydown", "keydown", "keyup"]), { key, code: key }),
      );
    },
    () => {
      const button = oneOf([...root.querySelectorAll(".below button")]);
      if (button && !leavesThePage.test(button.ariaLabel ?? button.textContent)) button.click();
    },
    () => {
      const input = oneOf([...root.querySelectorAll("input[type=range], select")]);
      if (!input) return;
      if (input.options) input.selectedIndex = Math.floor(random() * input.options.length);
      else input.value = Number(input.min) + random() ** 3 * (input.max - input.min);
      input.dispatchEvent(new Event(input.options ? "change" : "input"));
    },
    () => {
      const setting = oneOf(
        Object.keys(lab.settings).filter((key) => !/^(lab|controls)$/.test(key)),
      );
      if (random() < 0.3) lab.removeAttribute(setting);
      else lab.setAttribute(setting, oneOf(absurd));
    },
    () => lab.style.setProperty("width", oneOf(["1px", "200px", "333.3px", "100%", "100%"])),
  ];
  for (let action = 0; action < actions; action++) {
    oneOf(moves)();
    if (action % 4 === 0) await new Promise(requestAnimationFrame);
  }
  // A lab that has failed has no picture to give.
  return lab.image().width;
}

/** Runs in the page: the figure that needs the most memory, moving for long enough to be sketched. */
async function showLargest() {
  document.body.innerHTML = `<raster-lab lab="models" scene="knot" detail="100" resolution="640"
    normals="vertices"></raster-lab>`;
  await document.body.firstChild.ready;
  for (let frame = 0; frame < 60; frame++) await new Promise(requestAnimationFrame);
}

function watchConsole(page) {
  const errors = [];
  page.on("console", (message) => {
    const isIcon = message.location().url.endsWith("favicon.ico");
    if (message.type() === "error" && !isIcon) errors.push(message.text());
  });
  return errors;
}

test("every lab survives random use", async ({ page, article }) => {
  const errors = watchConsole(page);
  await article();
  for (const [index, name] of LABS.entries()) {
    const width = await page.evaluate(abuse, { name, seed: SEED + index, actions: 250 });
    expect(width, name).toBeGreaterThan(0);
  }
  expect(errors).toEqual([]);
});

test("memory stays flat through a soak", async ({ page, article }) => {
  test.skip(SOAK_MINUTES === 0, "set SOAK_MINUTES");
  test.setTimeout((SOAK_MINUTES + 5) * 60_000);
  const errors = watchConsole(page);
  await watchWasm(page);
  await article();
  const devtools = await page.context().newCDPSession(page);
  const run = async (...use) => {
    await page.evaluate(...use);
    await page.evaluate(() => document.body.replaceChildren());
    // A figure is freed in a task of its own, after its element has been collected.
    await devtools.send("HeapProfiler.collectGarbage");
    await page.evaluate(() => new Promise((resume) => setTimeout(resume, 50)));
  };
  const samples = [];
  for (let seed = SEED, end = Date.now() + SOAK_MINUTES * 60_000; Date.now() < end;) {
    for (const name of LABS) await run(abuse, { name, seed: seed++, actions: 250 });
    // Wasm memory never shrinks. Filling it in every round leaves a leak no room to hide in.
    await run(showLargest);
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes } = await devtools.send("Memory.getDOMCounters");
    const wasm = await page.evaluate(() => window.instances[0].exports.memory.buffer.byteLength);
    samples.push({ heap: usedSize, nodes, wasm });
  }
  console.table(samples);
  const most = (some, kind) => Math.max(...some.map((sample) => sample[kind]));
  const [early, late] = [samples.slice(0, samples.length / 2), samples.slice(samples.length / 2)];
  for (const kind of ["heap", "nodes"]) {
    expect(most(late, kind), kind).toBeLessThan(1.25 * most(early, kind));
  }
  expect(most(samples, "wasm") - samples[0].wasm, "wasm").toBeLessThan(2 ** 20);
  expect(errors).toEqual([]);
});
