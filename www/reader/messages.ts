// What the page and the worker say to each other.

import type { Model, PartToSave } from "../api/models.js";

export interface NamedBlob {
  /** With its folders, if it has any. */
  path: string;
  blob: Blob;
}

export type Job =
  | { kind: "files"; files: NamedBlob[] }
  | { kind: "url"; url: string }
  | { kind: "write"; parts: PartToSave[]; form: string };

/** The page compiles the wasm once, so a new worker starts with code that is already optimised. */
export interface Request {
  job: Job;
  module: WebAssembly.Module;
}

/** Told how much of a job is done, from 0 to 1. */
export type Progress = (fraction: number) => void;

export interface Failure {
  message: string;
  file?: string;
  line?: number;
}

export type Reply =
  | { kind: "ready" }
  | { kind: "progress"; fraction: number }
  | { kind: "done"; result: Model | File; memoryBytes: number }
  | { kind: "failed"; failure: Failure };

/** One end of the conversation: a worker, its global scope, or a message port. */
export type Port = Pick<MessagePort, "postMessage"> & {
  onmessage: ((event: MessageEvent) => void) | null;
};

/** An error in the form that the readers' own have. */
export function fileError(file: string, cause: string): Error & Failure {
  return Object.assign(new Error(`${file}: ${cause}`), { file });
}
