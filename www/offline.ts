// The script of an offline page (see element/tools/offline-page.ts): the library and its wasm in one file.

import "./rasterlab.js";
import { PACKED_ASSET } from "./element/files/asset-text.js";

const packed = document.getElementById("asset")?.textContent;
if (packed) {
  document.querySelector("raster-lab")?.load(new File([packed], "", { type: PACKED_ASSET }));
}
