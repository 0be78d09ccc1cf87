// Driving one <raster-lab> as a reader does, and reading back what it shows.

export class Figure {
  constructor(page, index = 0) {
    this.page = page;
    this.element = page.locator("raster-lab").nth(index);
    this.canvas = this.element.locator("canvas").first();
  }

  /** Opens embed.html with these query parameters. */
  static async embed(page, site, query) {
    await page.goto(`${site.url}embed.html?${query}`);
    return new Figure(page).ready();
  }

  async ready() {
    await this.element.evaluate((lab) => lab.ready);
    await this.nextFrame();
    return this;
  }

  nextFrame() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  settings() {
    return this.element.evaluate((lab) => lab.settings);
  }

  async setting(name) {
    return (await this.settings())[name];
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  /** The place on the page of the middle of a pixel. */
  async place(x, y) {
    await this.canvas.scrollIntoViewIfNeeded();
    const box = await this.canvas.boundingBox();
    const scale = box.width / (await this.canvas.evaluate((canvas) => canvas.width));
    return { x: box.x + (x + 0.5) * scale, y: box.y + (y + 0.5) * scale };
  }

  async tap(x, y) {
    const place = await this.place(x, y);
    await this.page.touchscreen.tap(place.x, place.y);
  }

  /** Moves fingers, each given as `[from, to]` in pixels of the picture. */
  async swipe(...fingers) {
    const paths = [];
    for (const [from, to] of fingers)
      paths.push([await this.place(...from), await this.place(...to)]);
    const at = (t) =>
      paths.map(([a, b], id) => ({ id, x: a.x + t * (b.x - a.x), y: a.y + t * (b.y - a.y) }));
    const touch = await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) =>
      touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", at(0));
    for (let step = 1; step <= 8; step++) await send("touchMove", at(step / 8));
    await this.nextFrame();
    await send("touchEnd", []);
    await touch.detach();
  }

  /** What the canvas itself shows, as rows of `rrggbb`. */
  async pixels() {
    await this.nextFrame();
    return this.canvas.evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const hex = (at) =>
        ((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]).toString(16).padStart(6, "0");
      return Array.from({ length: canvas.height }, (_, y) =>
        Array.from({ length: canvas.width }, (_, x) => hex(4 * (y * canvas.width + x))),
      );
    });
  }

  /** The canvas as ASCII art, with `#` wherever it differs from its bottom right corner. */
  async art() {
    const rows = await this.pixels();
    const empty = rows.at(-1).at(-1);
    return rows.map((row) => row.map((color) => (color === empty ? "." : "#")).join("")).join(" ");
  }
}
