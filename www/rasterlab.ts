export { loadEngine } from "./api/engine.js";
