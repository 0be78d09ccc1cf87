// Fetches a model and the side files that it names.

import { checkSize, type Files } from "../../target/trunk/reader.js";
import { chunksOf } from "./chunks.js";
import { fileError, type Progress } from "./messages.js";

/** A model that names more has the rest reported as missing. */
const MAX_REQUESTS = 1000;

interface Wanted {
  /** Its name among the model's files. */
  path: string;
  url: URL;
}

export async function download(url: URL, files: Files, progress: Progress, signal?: AbortSignal) {
  const failed = new AbortController();
  const stopped = signal ? AbortSignal.any([signal, failed.signal]) : failed.signal;
  const requested = new Set([url.href]);
  let total = 0;

  /** Adds a file and its side files, but gives up as soon as all together pass the limit on size. */
  async function add({ path, url }: Wanted, response: Response, report?: Progress) {
    const declared = Number(response.headers.get("Content-Length"));
    checkSize(path, total + declared);
    // Only the model has its space set aside: many side files at once could each claim the limit.
    const file = files.create(path, report ? declared : 0);
    const failure = () => fileError(path, "the download was cut off");
    for await (const chunk of chunksOf(response.body, failure)) {
      total += chunk.length;
      checkSize(path, total);
      files.append(file, chunk);
      // Without a length, creep toward the end. A compressed response runs past its length.
      report?.(Math.min(1, total / (declared || total + 2e6)));
    }
    const side = files.sideFiles(file).map((name) => addFirstFound(placesFor(name, { path, url })));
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
