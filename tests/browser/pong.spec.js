import { Figure } from "./figure.js";
import { expect, test } from "./fixtures.js";

const paddles = async (figure) => (await figure.setting("paddles")).split(",").map(Number);

test("a tap starts a game, and two fingers steer two paddles", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=pong&players=2&paused=on");
  await figure.tap(320, 400);
  expect(await figure.settings()).toMatchObject({ started: "on", paused: "off" });
  await figure.swipe(
    [
      [320, 400],
      [20, 400],
    ],
    [
      [320, 80],
      [620, 80],
    ],
  );
  await expect.poll(() => paddles(figure)).toEqual([40, 520]);
});

test("the keys start, steer and pause", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=pong");
  await figure.canvas.press("Space");
  await page.keyboard.down("ArrowRight");
  await expect.poll(async () => (await paddles(figure))[0]).toBe(520);
  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("Escape");
  await expect(figure.button("Play")).toBeVisible();
  await expect(figure.element.locator(".hint")).toContainText("Paused");
});

test("an edited level outlasts Reset and opens from its link", async ({ page, site }) => {
  let figure = await Figure.embed(page, site, "lab=pong");
  await figure.button("Editor").tap();
  await figure.nextFrame();
  await figure.tap(180, 180);
  for (const key of ["ArrowRight", "Enter"]) await figure.canvas.press(key);
  await figure.tap(340, 260);
  await expect(figure.element.getByRole("status")).toContainText("where the ball is served");
  const map = await figure.setting("map");
  expect(map).toBe(`${"8001".repeat(4)}8c01${"8001".repeat(7)}`);

  await figure.button("Reset").tap();
  expect(await figure.setting("map")).toBe("");
  await figure.button("Editor").tap();
  await figure.button("Undo").tap();
  expect(await figure.setting("map")).toBe(map);

  figure = await Figure.embed(page, site, `lab=pong&paused=on&map=${map}`);
  expect((await figure.pixels())[180][220]).toBe("1fbf8f");
});

test("a malformed map gets a message", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html?lab=pong&map=8001`);
  await expect(page.getByRole("alert")).toContainText("48 hexadecimal digits");
});
