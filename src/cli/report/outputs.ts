// What `report` writes: a page, a workbook or JSON.

import { extname } from "node:path";
import { UsageError } from "../../errors.js";
import { refuseUnwritable, writeWhole } from "../../io/bytes/write-whole.js";
import { workbook } from "../../io/writers/workbook.js";
import type { ReportData } from "../../report/data.js";
import { reportHtml } from "../../report/report-html.js";
import { figuresOf } from "../../report/tables/figures.js";
import { reportSheets } from "../../report/tables/sheets.js";
import { refuseOverwritingInput } from "../input.js";
import { refuseLosingLabels } from "../keep-labels.js";
import { printable, printJson } from "../terminal/terminal.js";

export interface Output {
  /** "-" is standard output. */
  readonly path: string;
  readonly kind: "page" | "workbook" | "json";
}

function kindOf(path: string): Output["kind"] {
  const extension = extname(path).toLowerCase();
  if (/^(\.x?html?)?$/.test(extension)) return "page";
  if (extension === ".xlsx") return "workbook";
  if (extension === ".json") return "json";
  throw new UsageError(
    `--out ${path}: a report is an HTML page, a workbook or JSON.\nGive a name that ends in .html, .xlsx or .json.`,
  );
}

/** Fails now if any of them could not be written, or is one of the `inputs`. */
export async function planOutputs(
  { out, json }: { readonly out?: readonly string[]; readonly json?: boolean },
  inputs: readonly (string | undefined)[],
): Promise<Output[]> {
  const paths = [...new Set(out ?? (json ? [] : ["report.html"]))];
  const outputs = json ? [{ path: "-", kind: "json" } as Output] : [];
  if (json) refuseOverwritingInput(undefined, inputs);
  for (const path of paths) {
    refuseOverwritingInput(path, inputs);
    if (path === "-" && json) continue;
    outputs.push({ path, kind: kindOf(path) });
    if (path !== "-") await refuseUnwritable(path);
    await refuseLosingLabels(path);
  }
  return outputs;
}

export async function writeOutput({ path, kind }: Output, data: ReportData): Promise<void> {
  if (kind === "workbook") return writeWhole(path, workbook(reportSheets(data)));
  if (kind === "json") {
    return path === "-" ? printJson(figuresOf(data)) : writeWhole(path, `${JSON.stringify(figuresOf(data))}\n`);
  }
  const html = await reportHtml(data);
  if (path === "-") process.stdout.write(process.stdout.isTTY ? printable(html) : html);
  else await writeWhole(path, html);
}
