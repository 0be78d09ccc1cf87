// The tutor's wasm module: the mistaken renderers, the judge of exercises and the checker.

import * as bindings from "../../target/trunk/tutor.js";
import { fetchBytes } from "../api/engine.js";
import { siteUrl } from "./base.js";

export type Tutor = typeof bindings;

let loading: Promise<Tutor> | undefined;

/** Loads it on the first call. After a failure, the next call tries again. */
export function loadTutor(): Promise<Tutor> {
  loading ??= fetchBytes(siteUrl("tutor_bg.wasm"))
    .then((bytes) => bindings.default({ module_or_path: bytes }))
    .then(() => bindings);
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}
