// Makes models/deep.senttwi. docs/reference/deep-model.md describes the steps. A run that was stopped goes on.
import { existsSync } from "node:fs";
import { openResources } from "../../src/resources/open.js";
import { jsonLines, python, workFolder } from "../python.js";
import { testCopies } from "../texts/test-copies.js";
import { deepCard, type Figures } from "./card.js";
import { materials } from "./materials.js";
import { pack } from "./pack.js";
import { asPythonReads, poolRows, taughtRows } from "./rows.js";
import { readJson } from "./student-folder.js";

const steps = { labels: 3200, teachers: 11_000 };

// The test files are read apart from all else, so that `resources` records just what training has read.
const isTestCopy = await testCopies(openResources());
const resources = openResources();
const { rows, taught } = await materials(resources, isTestCopy);
const further = taughtRows(rows, taught.english, taught.languages);
jsonLines("taught", further.map(asPythonReads));
jsonLines("pool", (await poolRows(resources, isTestCopy)).map(asPythonReads));

const folder = `${workFolder}/student`;
if (!existsSync(`${workFolder}/tokenizer.json`)) python("deep/vocabulary.py", workFolder);
python("deep/languages.py", workFolder);
for (const [stage, count] of Object.entries(steps)) python("deep/student.py", stage, workFolder, String(count));
python("deep/export.py", workFolder, folder);

const figures: Figures = readJson(folder, "figures.json");
const training = [...rows, ...further].filter(({ heldOut }) => !heldOut);
await pack(folder, figures.outputs, deepCard(figures, training, resources.credits()));
