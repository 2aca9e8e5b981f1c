import type { EnsembleConfiguration } from "../../config/configuration.js";
import { combineTables, type ScoreTable } from "../../ensemble/combiner.js";
import { completeCombiner } from "../../ensemble/fit.js";
import { isUnfitted, planCombiner } from "../../ensemble/plan.js";
import { heldOutScores, holdOut, scoreTable } from "../../pipeline/held-out.js";
import { applyMember, fitMember, type OpenMember, openMembers } from "../../pipeline/member.js";
import type { TrainingContext } from "../../pipeline/training-context.js";
import type { SplitPosts } from "./sides.js";

/** A typed array costs about 200 bytes beside its numbers. */
const bytesOf = (table: ScoreTable): number => table.length * (200 + (table[0]?.byteLength ?? 0));

/**
 * What `fitEnsemble` on the training side would say of the test side. Only the members' scores are needed for that, so
 * ensembles share the members that they have in common, and a new method or priority fits none.
 */
export async function ensembleScores(
  { train, test, name, shelf }: SplitPosts,
  { ensemble }: EnsembleConfiguration,
  context: TrainingContext,
): Promise<ScoreTable> {
  const { labelNames } = train;
  async function ofEachMember(kind: string, score: (member: OpenMember) => Promise<ScoreTable>): Promise<ScoreTable[]> {
    const tables = [];
    for (const member of ensemble.members) {
      const make = async (): Promise<ScoreTable> =>
        score((await openMembers([member], labelNames, context.resources))[0]);
      tables.push(await shelf.take([kind, name, context.seed, member], make, bytesOf));
    }
    return tables;
  }
  const plan = planCombiner(ensemble, labelNames, ensemble.members.length);
  const tables = await ofEachMember("test", async (member) =>
    scoreTable(applyMember(await fitMember(train, member, context)), test),
  );
  if (!isUnfitted(plan)) return combineTables(plan, tables);
  const split = holdOut(train, undefined, { seed: context.seed, purpose: "fitting an ensemble's weights" });
  const members = await ofEachMember("held out", async (member) => (await heldOutScores(split, [member], context))[0]);
  return combineTables(
    await completeCombiner(plan, { members, truth: split.truth, classCount: labelNames.length }),
    tables,
  );
}
