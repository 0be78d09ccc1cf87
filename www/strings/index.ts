// The words that every figure may need. They are one download, which compresses better than several.
//
// A control's label is under `<lab>.<name>` or else `<name>`; an option's is under that key and
// `.<option>`.

import cells from "./cells.json";
import common from "./common.json";
import game from "./game.json";
import primitives from "./primitives.json";
import space from "./space.json";

export const strings: Record<string, string> = {
  ...common,
  ...cells,
  ...primitives,
  ...space,
  ...game,
};
