// Rasterlab's public interface. Importing it defines <raster-lab>.

export { RasterLab } from "./element/raster-lab.js";
