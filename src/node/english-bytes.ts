import { bundledModelUrl } from "../package-root.js";
import { fs } from "./fs.js";

/** Node reads the file in a fraction of the time that it would parse storage/embedded-model.ts, which all others get. */
export const englishBytes = (): Uint8Array => fs.readFileSync(bundledModelUrl());
