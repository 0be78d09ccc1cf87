// Runs code in a worker, and stops the worker when its time is up.

import { fetchBytes } from "../../api/loading.js";
import { siteUrl } from "../base.js";
import type { Fault, Job, Report, Result } from "./messages.js";

/** For all the cases together. */
const TIME_LIMIT_SECONDS = 2;

export interface Run {
  /** One for each case that was reached. */
  results: Result[];
  /** What ended the run early. */
  fault?: Fault;
}

/** Fetched once, so that starting a worker never waits for the network. */
const script = URL.createObjectURL(
  new Blob([await fetchBytes(siteUrl("tutor/worker.js"))], { type: "text/javascript" }),
);

/** Started ahead of time, since that takes longer than most runs. */
let spare = start();

/** `refused` settles if the browser will not run it, as under a strict security policy. */
function start() {
  const worker = new Worker(script);
  const refused = new Promise((resolve) => worker.addEventListener("error", resolve));
  return { worker, refused };
}

/** Never settles if `signal` aborts it. */
export function run(job: Job, signal: AbortSignal): Promise<Run> {
  const { worker, refused } = spare;
  spare = start();
  const results: Result[] = [];
  let timer: number | undefined;
  const stop = () => {
    clearTimeout(timer);
    worker.onmessage = null;
    worker.terminate();
  };
  signal.addEventListener("abort", stop);

  return new Promise((resolve) => {
    const finish = (fault?: Fault) => {
      stop();
      resolve({ results, fault });
    };
    worker.onmessage = ({ data: report }: MessageEvent<Report>) => {
      if (report === "started") {
        const timeout: Fault = { kind: "timeout", detail: String(TIME_LIMIT_SECONDS) };
        timer ??= window.setTimeout(finish, 1000 * TIME_LIMIT_SECONDS, timeout);
      } else if ("kind" in report) {
        finish(report);
      } else if (report.fault?.kind === "flood") {
        finish(report.fault);
      } else if (results.push(report) === job.cases.length) {
        finish();
      }
    };
    refused.then(() => signal.aborted || finish({ kind: "refused", detail: "" }));
    worker.postMessage(job);
  });
}
