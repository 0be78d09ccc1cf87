// Fetches a model and the side files that it names.

import { checkSize, type Files } from "../../target/trunk/reader.js";
import { fileError } from "./messages.js";

/** A model that names more has the rest reported as missing. */
const MAX_REQUESTS = 1000;

interface Wanted {
  /** Its name among the model's files. */
  path: string;
  url: URL;
}

export async function download(
  url: URL,
  files: Files,
  progress: (fraction: number) => void,
  signal?: AbortSignal,
) {
  const failed = new AbortController();
  const stopped = signal ? AbortSignal.any([signal, failed.signal]) : failed.signal;
  const requested = new Set([url.href]);
  let total = 0;

  /** Reads a response, and gives up as soon as all of them together pass the limit on size. */
  async function receive(path: string, response: Response, report?: typeof progress) {
    const declared = Number(response.headers.get("Content-Length"));
    checkSize(path, total + declared);
    const chunks = [];
    let received = 0;
    const reader = response.body?.getReader();
    while (reader) {
      const { value } = await reader.read().catch(() => {
        throw fileError(path, "the download was cut off");
      });
      if (!value) break;
      total += value.length;
      checkSize(path, total);
      chunks.push(value);
      received += value.length;
      // Without a length, or past that of the compressed response, creep toward the end.
      report?.(received / Math.max(declared || received + 2e6, received));
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  }

  async function add({ path, url }: Wanted, response: Response, report?: typeof progress) {
    files.add(path, await receive(path, response, report));
    const side = files.sideFiles().map((name) => addFirstFound(placesFor(name, { path, url })));
    await Promise.all(side);
  }

  /** If it is in none of these places, the readers name it as missing. */
  async function addFirstFound(places: Wanted[]) {
    for (const place of places) {
      if (requested.has(place.url.href) || requested.size > MAX_REQUESTS) return;
      requested.add(place.url.href);
      const response = await get(place.url, stopped).catch(() => undefined);
      if (response?.ok && !isWebPage(response)) return add(place, response);
    }
  }

  try {
    const path = nameOf(url);
    const response = await get(url, stopped).catch(() => {
      const cause = "its server may be unreachable, or may not allow other sites to read it (CORS)";
      throw fileError(path, `could not be fetched from ${url.origin}: ${cause}`);
    });
    if (!response.ok) throw fileError(path, `${url} answered with status ${response.status}`);
    await add({ path, url }, response, progress);
  } finally {
    failed.abort();
  }
}

function get(url: URL, signal: AbortSignal): Promise<Response> {
  return fetch(url, { credentials: "omit", referrerPolicy: "no-referrer", signal });
}

/** Some hosts answer every unknown address with their home page. */
function isWebPage(response: Response): boolean {
  return response.headers.get("Content-Type")?.startsWith("text/html") ?? false;
}

function nameOf(url: URL): string {
  const last = url.protocol.startsWith("http") ? url.pathname.split("/").at(-1) : "";
  return (
    new URLSearchParams(`name=${last?.replace(/[+&]/g, encodeURIComponent)}`).get("name") || "model"
  );
}

/**
 * Where to look for the file that `parent` calls `name`: at that path if it leads down from
 * `parent`'s folder, then by its last part in that folder. No name can lead anywhere else.
 * 3DS files have names in capitals, so the extension and the whole are tried in lower case too.
 */
function placesFor(name: string, parent: Wanted): Wanted[] {
  if (!parent.url.protocol.startsWith("http")) return [];
  const steps = name.split(/[/\\]/).filter((step) => step !== ".");
  const isStep = (step: string) => step !== "" && step !== ".." && !step.includes(":");
  const folder = parent.path.slice(0, parent.path.lastIndexOf("/") + 1);
  const last = steps.at(-1) ?? "";
  const spellings = [last, last.replace(/\.\w+$/, (end) => end.toLowerCase()), last.toLowerCase()];
  const routes = [...new Set([steps.join("/"), ...spellings])].map((route) => route.split("/"));
  return routes
    .filter((route) => route.every(isStep))
    .map((route) => ({
      path: folder + route.join("/"),
      url: new URL(route.map(encodeURIComponent).join("/"), parent.url),
    }));
}
