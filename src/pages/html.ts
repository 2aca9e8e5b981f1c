import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { escapeUTF8 } from "entities/escape";
import { packageRoot } from "../package-root.js";

export interface Page {
  /** The name of its script and styles in dist/pages/. */
  readonly name: "report" | "server" | "labelling";
  readonly title: string;
  /** What the script draws. */
  readonly data: unknown;
  /** Text for a reader whose viewer runs no scripts. */
  readonly fallback: string;
}

/** JSON that cannot end the script element that holds it. */
export function embeddedJson(data: unknown): string {
  return JSON.stringify(data).replaceAll("<", "\\u003c");
}

/** One HTML file with all that it needs. Its policy lets only its own script run, and lets nothing load. */
export async function pageHtml({ name, title, data, fallback }: Page): Promise<string> {
  const [script, style] = await Promise.all(
    ["js", "css"].map((extension) => readFile(new URL(`dist/pages/${name}.${extension}`, packageRoot), "utf8")),
  );
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`,
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    ...(name === "report" ? [] : ["connect-src 'self'"]),
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeUTF8(title)}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript><main><h1>${escapeUTF8(title)}</h1><p>${escapeUTF8(fallback)}</p></main></noscript>
<script type="application/json" id="data">${embeddedJson(data)}</script>
<script>${script}</script>
</body>
</html>
`;
}
