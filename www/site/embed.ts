// embed.html: one figure, with its settings taken from the address.

import "../rasterlab.js";

/** In an iframe, the picture asks for no more height than this. */
const TALLEST_PICTURE = 560;

const lab = document.createElement("raster-lab");
for (const [name, value] of new URLSearchParams(location.search)) {
  if (isSettingName(name)) lab.setAttribute(name, value);
}
document.querySelector("main")?.append(lab);

const stage = lab.shadowRoot?.querySelector("[part=stage]") as HTMLElement;
const below = lab.shadowRoot?.querySelector(".below") as HTMLElement;
const sizes = new ResizeObserver(() => requestAnimationFrame(fitHeight));
sizes.observe(stage);
sizes.observe(below);

/** A link must not reach attributes that mean something to HTML, such as `onclick` or `style`. */
function isSettingName(name: string): boolean {
  return /^(?!on|aria-|class$)[a-z]+(-[a-z]+)*$/.test(name) && !htmlKnows(name);
}

function htmlKnows(name: string): boolean {
  for (const property in lab) if (property.toLowerCase() === name) return true;
  return false;
}

/** Shrinks the picture to leave room for the controls, and tells the host what both would like. */
function fitHeight(): void {
  if (stage.closest(":fullscreen, [popover]")) return;
  document.body.style.setProperty("--below", `${below.offsetHeight}px`);
  // Worked out from the width alone, or the iframe and the picture would chase each other.
  const aspect = Number.parseFloat(stage.style.aspectRatio) || 4 / 3;
  const height =
    Math.ceil(Math.min(lab.clientWidth / aspect, TALLEST_PICTURE)) + below.offsetHeight;
  if (parent === window) return;
  parent.postMessage({ type: "rasterlab:height", height }, "*");
  parent.postMessage({ subject: "lti.frameResize", height }, "*");
}
