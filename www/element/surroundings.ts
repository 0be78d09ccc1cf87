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
  const latest = (entries: IntersectionObserverEntry[]) => entries.at(-1)?.isIntersecting ?? false;
  const nearness = new IntersectionObserver((entries) => latest(entries) && reactions.near(), {
    rootMargin: START_MARGIN,
  });
  const sight = new IntersectionObserver((entries) => reactions.visible(latest(entries)));
  const size = new ResizeObserver(reactions.resized);
  nearness.observe(element);
  sight.observe(element);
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
