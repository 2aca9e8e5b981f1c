import type { JsonShape } from "../json/unwrap.js";
import { chatPlatforms } from "./chats.js";
import { labelStudio } from "./label-studio.js";
import { networkPlatforms } from "./networks.js";
import { shapeOf } from "./platform.js";
import { xPlatforms } from "./x.js";

/** The JSON records of platforms and tools. The first that recognises a record reads it. */
export const platforms: readonly JsonShape[] = [
  ...[...xPlatforms, ...networkPlatforms, ...chatPlatforms].map(shapeOf),
  labelStudio,
];
