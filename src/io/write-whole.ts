import { writeFile } from "atomically";

/** Writes a file whole or not at all: a failure leaves what was there. */
export async function writeWhole(path: string, content: Uint8Array | string): Promise<void> {
  await writeFile(path, content);
}
