// The behaviour suite's words, model-written. The grammar never uses them, so the student meets them only in real posts.
import { list } from "../../texts/example.js";

export const favourable: readonly string[] = list(`
  charming delightful splendid marvellous terrific stunning admirable elegant cosy trustworthy dependable refreshing
  rewarding appealing satisfactory magnificent exceptional pleasing flawless welcoming`);
export const unfavourable: readonly string[] = list(`
  atrocious lousy appalling horrendous filthy irritating shoddy faulty dismal hideous unbearable clunky inadequate
  abysmal rotten tiresome defective vile inferior unacceptable`);
export const things: readonly string[] = list(`
  blender lecture museum jacket tram bakery podcast mattress dentist gym kettle ferry garage novel salad router clinic tent`);

export const suiteWords: ReadonlySet<string> = new Set([...favourable, ...unfavourable, ...things]);
