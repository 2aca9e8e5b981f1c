// Runs every sh and js block of the manual, and follows every link between its pages.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { cli, root, scratchFolder } from "../command.js";

const pages = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync(join(root, "docs"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];

describe.each(pages)("%s", (page) => {
  const text = readFileSync(join(root, page), "utf8");
  const blocks = [...text.matchAll(/^```(sh|js)\n(.*?)^```$/gms)];

  test.runIf(blocks.length > 0)("its examples run", () => {
    const cwd = scratchFolder();
    for (const folder of ["examples", "configs", "grids"])
      cpSync(join(root, folder), join(cwd, folder), { recursive: true });
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(root, join(cwd, "node_modules/senttwi"));
    mkdirSync(join(cwd, "bin"));
    writeFileSync(join(cwd, "bin/senttwi"), `#!/bin/sh\nexec "${process.execPath}" "${cli}" "$@"\n`, { mode: 0o755 });
    const env = {
      ...process.env,
      PATH: join(cwd, "bin") + delimiter + process.env.PATH,
      SENTTWI_RESOURCES: "",
      SENTTWI_CACHE: join(cwd, "cache"),
    };
    for (const [, language, code] of blocks) {
      const [command, ...args] =
        language === "sh"
          ? ["bash", "-eo", "pipefail", "-c", code]
          : [process.execPath, "--input-type=module", "-e", code];
      const { status, stderr } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
      expect(status, `${code}\n${stderr}`).toBe(0);
    }
  });

  test("its links lead to files and headings", () => {
    const prose = text.replace(/^```.*?^```$/gms, "");
    const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, file, heading]) => {
      const target = file ? join(root, dirname(page), file) : join(root, page);
      if (!existsSync(target)) return true;
      const slugs = () =>
        readFileSync(target, "utf8")
          .match(/(?<=^#+ ).*/gm)
          .map((title) =>
            title
              .toLowerCase()
              .replace(/[^\w -]/g, "")
              .replaceAll(" ", "-"),
          );
      return heading !== undefined && !slugs().includes(heading);
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
