// The script that every page loads. It fetches the rest only when the reader nears a use for it.

const watcher = new IntersectionObserver(
  (entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    import("./elements.js");
  },
  { rootMargin: "200%" },
);

const TAGS = "raster-exercise, raster-progress, raster-mistake, raster-symptoms, raster-checker";
for (const element of document.querySelectorAll(TAGS)) watcher.observe(element);
