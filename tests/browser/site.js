// A server for the built site and a browser to look at it, for tests and benchmarks.

import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import sirv from "sirv";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };

/** Each lab has a lesson of its name. */
export const LABS = readdirSync("www/lessons").map((file) => file.replace(".md", ""));

/** @param {string[]} names */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** For `chromium.launch`: the machine's Chromium, or else Playwright's own. */
export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
};

/**
 * Serves folders on a free local port, to any origin.
 * `dist/` is at a sub-path, as it may be on a teacher's server; `url` points there.
 *
 * @param {Record<string, string>} [folders] more folders, by the path to serve them at: `/a/`
 * @param {Record<string, string>} [headers] sent with every response
 * @returns {Promise<{ origin: string, url: string, close: () => void }>}
 */
export async function serve(folders = {}, headers = {}) {
  const mounts = Object.entries({ "/course/": "dist", ...folders }).map(([prefix, folder]) => ({
    prefix,
    respond: sirv(folder, { dev: true, gzip: true }),
  }));
  const server = createServer((request, response) => {
    response.setHeaders(new Headers({ "Access-Control-Allow-Origin": "*", ...headers }));
    const mount = mounts.find(({ prefix }) => request.url?.startsWith(prefix));
    if (!mount) return response.writeHead(404).end();
    request.url = request.url?.slice(mount.prefix.length - 1);
    return mount.respond(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const origin = `http://127.0.0.1:${port}`;
  return { origin, url: `${origin}/course/`, close: () => server.close().closeAllConnections() };
}
