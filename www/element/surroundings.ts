// What the page does to a figure: scrolls it near or into sight, resizes it, hides and leaves it.

/** A lab starts this far before it scrolls into view. */
const START_MARGIN = "600px";

export interface Reactions {
  near(): void;
  visible(visible: boolean): void;
  resized(): void;
  /** The page may not come back. */
  leaving(): void;
  /** The page is back, and a phone may have thrown its canvases away meanwhile. */
  returned(): void;
}

/** Watches until the returned function is called. */
export function watch(element: Element, stage: Element, reactions: Reactions): () => void {
  const nearness = watchSight(element, START_MARGIN, (near) => near && reactions.near());
  const sight = watchSight(element, "0px", reactions.visible);
  const size = new ResizeObserver(reactions.resized);
  size.observe(stage);

  const listening = new AbortController();
  const { signal } = listening;
  const toggled = () => (document.hidden ? reactions.leaving() : reactions.returned());
  document.addEventListener("visibilitychange", toggled, { signal });
  window.addEventListener("pagehide", reactions.leaving, { signal });
  // Zooming the page changes the pixel ratio, and perhaps not the size in CSS pixels.
  window.addEventListener("resize", reactions.resized, { signal });

  return () => {
    for (const observer of [nearness, sight, size]) observer.disconnect();
    listening.abort();
  };
}

/** Reports whenever an element comes within `margin` of the viewport, or leaves it. */
export function watchSight(element: Element, margin: string, report: (seen: boolean) => void) {
  const changed = (entries: IntersectionObserverEntry[]) =>
    report(entries.at(-1)?.isIntersecting ?? false);
  const observer = new IntersectionObserver(changed, { rootMargin: margin });
  observer.observe(element);
  return observer;
}
