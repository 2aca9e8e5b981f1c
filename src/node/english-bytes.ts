import { bundledModelUrl } from "../package-root.js";
import type { ByteRanges } from "../storage/plain-data.js";
import { openOwnFile } from "./open-file.js";

/** Node reads the file in a fraction of the time that it would parse storage/embedded-model.ts, which all others get. */
export const englishBytes = (): ByteRanges => openOwnFile(bundledModelUrl());
