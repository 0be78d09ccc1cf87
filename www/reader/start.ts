// Starts the readers' script in a worker, wherever our files and the page come from.

import type { Port } from "./messages.js";

export interface Reader {
  port: Port;
  stop(): void;
}

const script = new URL("reader.js", import.meta.url);

/** A page whose Content Security Policy forbids the worker runs the readers itself. */
export function startReader(): Promise<Reader> {
  return startWorker().catch(startInPage);
}

async function startWorker(): Promise<Reader> {
  // A worker's script must be of the page's origin, but it may import from any other.
  const importer = new Blob([`import ${JSON.stringify(script)}`], { type: "text/javascript" });
  const url = script.origin === self.origin ? script.href : URL.createObjectURL(importer);
  try {
    const worker = new Worker(url, { type: "module", name: "rasterlab-reader" });
    await new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = reject;
    });
    return { port: worker, stop: () => worker.terminate() };
  } finally {
    URL.revokeObjectURL(url);
  }
}

async function startInPage(): Promise<Reader> {
  const { serve }: typeof import("./worker.js") = await import(script.href);
  const { port1, port2 } = new MessageChannel();
  const stopped = new AbortController();
  serve(port2, stopped.signal);
  const stop = () => {
    stopped.abort();
    port1.close();
  };
  return { port: port1, stop };
}
