// The tutor's wasm module: the mistaken renderers, the judge of exercises and the checker.

import * as bindings from "../../target/trunk/tutor.js";
import { fetchBytes, once } from "../api/loading.js";
import { siteUrl } from "./base.js";

export type Tutor = typeof bindings;

export const loadTutor = once(async (): Promise<Tutor> => {
  await bindings.default({ module_or_path: await fetchBytes(siteUrl("tutor_bg.wasm")) });
  return bindings;
});
