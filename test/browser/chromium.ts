import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** The program that the variable names, or else the first of `names` on the PATH. */
function findProgram(variable: string, names: readonly string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? candidates.find((candidate) => existsSync(candidate));
  if (path === undefined) throw new Error(`${names[0]} is not on the PATH. Install it, or set ${variable}.`);
  return path;
}

/** This channel drives an ordinary Firefox, by WebDriver BiDi. scripts/firefox-env.sh installs the driver. */
export function launchFirefox(): Promise<Browser> {
  const driver = "../../.setups/firefox/node_modules/playwright-core";
  const { firefox } = createRequire(import.meta.url)(driver) as typeof import("playwright-core");
  return firefox.launch({ channel: "moz-firefox", executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]) });
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}
