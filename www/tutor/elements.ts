// Defines the elements of the gallery, the exercises and the checker.

import { RasterExercise } from "./exercises/exercise.js";
import { RasterProgress } from "./exercises/progress.js";
import { RasterMistake } from "./gallery/mistake.js";
import { RasterSymptoms } from "./gallery/symptoms.js";

customElements.define("raster-mistake", RasterMistake);
customElements.define("raster-symptoms", RasterSymptoms);
customElements.define("raster-exercise", RasterExercise);
customElements.define("raster-progress", RasterProgress);

if (document.querySelector("raster-checker")) {
  import("./checker/checker.js").then(({ RasterChecker }) =>
    customElements.define("raster-checker", RasterChecker),
  );
}

// The elements have only now taken up their room, and pushed the target of a link out of sight.
document.querySelector(":is(raster-mistake, raster-exercise):target")?.scrollIntoView();
