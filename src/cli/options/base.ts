import { Option } from "commander";

/** For the commands that train many models on the way, which only our own encoders allow. */
export const ownBaseOption = (help: string): Option =>
  new Option("--base <encoder>", help).choices(["bundled", "deep"]).conflicts("model");
