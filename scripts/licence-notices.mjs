import { readdirSync, readFileSync } from "node:fs";

/** As comments, the licence of every package that one of these inputs of esbuild is from. */
export function licenceNotices(inputs) {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (file === undefined) throw new Error(`${folder} has no licence file to pass on.`);
    const text = readFileSync(`${folder}/${file}`, "utf8").replaceAll("\r", "").trim();
    return `/*! ${folder.split("node_modules/").at(-1)}\n${text}\n*/\n`;
  });
  return notices.join("");
}
