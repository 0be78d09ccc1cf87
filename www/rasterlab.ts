// Rasterlab's public interface. Importing it defines <raster-lab>.

export { createDevice } from "./api/create-device.js";
export type { Device, Stats } from "./api/device.js";
export type { DrawOptions, Light, Rgb } from "./api/draw-options.js";
export type { Fragment, PixelHistory } from "./api/history.js";
export type { Model, ModelError, ModelPart, ReadOptions } from "./api/models.js";
export { filesFromDrop, readModel, writeModel } from "./api/models.js";
export type { Attributes, Mesh, MeshData, Texture } from "./api/resources.js";
export { RasterLab } from "./element/raster-lab.js";
