// The words of the labs. A page downloads those of a part of the course when it shows one of its labs.
//
// A control's label is under `<lab>.<name>` or else `<name>`; an option's is under that key and
// `.<option>`, or else is the option as it is spelled.

export const PARTS = {
  cells: { labs: ["lines", "triangles", "coverage"], load: () => import("./cells.json") },
  primitives: { labs: ["primitives", "fire"], load: () => import("./primitives.json") },
  space: {
    labs: ["cube", "clipping", "depth", "lighting", "textures", "models"],
    load: () => import("./space.json"),
  },
  game: { labs: ["loop", "sprites", "pong"], load: () => import("./game.json") },
};
