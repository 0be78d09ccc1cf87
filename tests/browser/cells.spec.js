import { Figure } from "./figure.js";
import { expect, test } from "./fixtures.js";
import { DESKTOP } from "./site.js";

const SMALL = "lab=triangles&columns=8&rows=5";
const FILLED = "...#.... ..###... .#####.. #######. ........";

test("three taps make a triangle, and the buttons change how it is drawn", async ({
  page,
  site,
}) => {
  const figure = await Figure.embed(page, site, SMALL);
  await expect(page.getByText("Tap three cells")).toBeVisible();
  await figure.tap(3, 0);
  await figure.tap(0, 3);
  await figure.tap(6, 3);
  expect(await figure.art()).toBe(FILLED);
  await figure.button("Edges").tap();
  expect(await figure.art()).toBe("...#.... ..#.#... .#...#.. #######. ........");
  await figure.button("Points").tap();
  expect(await figure.art()).toBe("...#.... ........ ........ #.....#. ........");
  await figure.button("Erase").tap();
  expect(await figure.art()).not.toContain("#");
  await figure.button("Undo").tap();
  await figure.button("Filled").tap();
  expect(await figure.art()).toBe(FILLED);
});

test("a tap on a vertex is refused, and one beside it is not", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=triangles&vertices=5,5");
  await figure.tap(5, 5);
  await expect(page.getByRole("status")).toContainText("(5, 5) already holds a vertex");
  await figure.tap(6, 5);
  expect(await figure.setting("vertices")).toBe("5,5 6,5");
  await expect(page.getByRole("status")).toBeEmpty();
});

test("a finger drags a vertex, straight down too", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=triangles&vertices=2,2 20,5 8,16");
  await figure.swipe([
    [20, 5],
    [20, 20],
  ]);
  expect(await figure.setting("vertices")).toBe("2,2 20,20 8,16");
});

test("the table selects and deletes", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, `${SMALL}&vertices=7,0 7,1 6,0 3,0 0,3 6,3`);
  await figure.button("Select 2").tap();
  await expect(figure.button("Select 2")).toHaveAttribute("aria-pressed", "true");
  await figure.button("Delete 1").tap();
  expect(await figure.art()).toBe(FILLED);
});

test("the menu is modal, and Exit keeps the drawing", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, `${SMALL}&vertices=3,0 0,3 6,3`);
  await figure.button("Menu").tap();
  await figure.tap(7, 0);
  await figure.button("Resume").tap();
  await figure.button("Menu").tap();
  await figure.button("Exit").tap();
  await expect(figure.button("Start")).toBeFocused();
  await figure.button("Start").tap();
  expect(await figure.art()).toBe(FILLED);

  await figure.button("Full screen").tap();
  await expect(figure.button("Full screen")).toHaveAttribute("aria-pressed", "true");
  await figure.button("Menu").tap();
  await figure.button("Exit").tap();
  await expect(figure.button("Full screen")).toHaveAttribute("aria-pressed", "false");
  await expect(figure.button("Start")).toHaveCount(0);
});

test("the picture and the main controls share a phone's screen", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=triangles");
  for (const name of ["Points", "Edges", "Filled", "Grid", "Erase", "Undo", "Menu"]) {
    await expect(figure.button(name)).toBeInViewport({ ratio: 1 });
  }
  await expect(figure.canvas).toBeInViewport({ ratio: 1 });
});

test("the steps of a line can be gone through and played", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=lines&columns=5&rows=4&vertices=0,0 3,0");
  await figure.button("Step back").tap();
  expect(await figure.art()).toBe("###.. ..... ..... .....");
  await figure.button("Play the steps").tap();
  await expect.poll(() => figure.setting("step")).toBe("all");
  expect(await figure.art()).toBe("####. ..... ..... .....");
});

test.describe("at a desk", () => {
  test.use(DESKTOP);

  test("the mouse drags an end, and the slope follows", async ({ page, site }) => {
    const figure = await Figure.embed(page, site, "lab=lines&vertices=2,3 12,8");
    await expect(page.getByText("y − 3 = 0.5(x − 2)")).toBeVisible();
    const [from, to] = [await figure.place(12, 8), await figure.place(2, 20)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.mouse.up();
    await expect(page.getByRole("listitem").last()).toHaveText("vertical");
  });

  test("the keyboard places and moves vertices", async ({ page, site }) => {
    const figure = await Figure.embed(page, site, "lab=triangles");
    for (const key of ["Tab", "Enter", "Shift+ArrowLeft", "ArrowUp", "Space"]) {
      await page.keyboard.press(key);
    }
    expect(await figure.setting("vertices")).toBe("16,12 11,11");
    await figure.nextFrame();
    for (const key of ["Tab", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
    expect(await figure.setting("vertices")).toBe("16,14 11,11");
  });
});
