// embed.html: one figure, with its settings taken from the address.

import "../rasterlab.js";

const lab = document.createElement("raster-lab");
for (const [name, value] of new URLSearchParams(location.search)) {
  if (isSettingName(name)) lab.setAttribute(name, value);
}
document.querySelector("main")?.append(lab);

/** A link must not reach attributes that mean something to HTML, such as `onclick` or `style`. */
function isSettingName(name: string): boolean {
  return /^(?!on|aria-|class$)[a-z]+(-[a-z]+)*$/.test(name) && !htmlKnows(name);
}

function htmlKnows(name: string): boolean {
  for (const property in lab) if (property.toLowerCase() === name) return true;
  return false;
}
