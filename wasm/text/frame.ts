// Whether a text may have markup or a letter's sign-off, which src/text/spans/letters.ts then looks for. Few posts do.
import { caseBit, codeAt, space } from "./characters";
import { keyOf, keyOfSign } from "./forms";
import { Field, recordBytes } from "./records";

const capitalA: u32 = 0x41;
const commaKey = keyOfSign(0x2c);
const regardsKey = keyOf(changetype<usize>("regards"), 7);
/** The last two letters of each word that may end a sign-off. */
const signOffEnds = "ksourssteslyincechreve";

/** Whether the tokens have "regards", or a comma between what may be a sign-off and a capital. */
export function maySignOff(records: usize, end: usize): bool {
  for (let record = records; record < end; record += recordBytes) {
    const key = load<u64>(record, Field.key);
    if (key == regardsKey || (key == commaKey && partsSignOff(load<i32>(record)))) return true;
  }
  return false;
}

function partsSignOff(comma: i32): bool {
  if (comma < 2 || codeAt(comma + 1) != space || codeAt(comma + 2) - capitalA >= 26) return false;
  const pair = codeAt(comma - 2) | caseBit | (codeAt(comma - 1) << 16);
  for (let i = 0; i < signOffEnds.length; i += 2)
    if (pair == load<u32>(changetype<usize>(signOffEnds) + (i << 1))) return true;
  return false;
}
