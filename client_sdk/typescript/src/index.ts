export { Client, type PhotoOptions } from "./client.js";
export type { ClientOptions, ExportOptions } from "./connection.js";
export {
  AccessError,
  DeletedError,
  InputError,
  NotFoundError,
  QuotaError,
  RoomlightError,
  UnavailableError,
} from "./errors.js";
export type { Depth, Exposure, Frame, LinearPixels, Pixels } from "./frame.js";
export { loadEnvironment, shWithoutLights, withoutLights } from "./lighting.js";
export type { Camera, Candidate, Estimate, Light, Lighting, NextView, Shading, Surfaces } from "./lighting.js";
export { irradianceOn, meanRadiance, type Vector } from "./maths.js";
export type { Room } from "./room.js";
export type { EstimateOptions, Session, SessionOptions } from "./session.js";
