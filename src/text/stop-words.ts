import type { Token } from "./tokenize.js";

/** Function words. Negations and "but" are not among them, since they change a post's sentiment. */
export const stopWords: ReadonlySet<string> = new Set(
  `a an the this that these those each every either some any all both such other another own same
  i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself she her hers herself
  it its itself they them their theirs themselves who whom whose which what when where why how there here
  i'm i've i'll i'd we're we've we'll you're you've you'll he's she's it's that's there's they're they've they'll
  am is are was were be been being have has had having do does did doing will would shall should can could may might must
  about above across after along among around at before behind below between by down during for from in into of off on
  onto out over per since through to toward towards under until up upon via with within
  and or as if because than then so while whether again almost already also else ever just now once only`.split(/\s+/),
);

export const isStopWord = ({ kind, form }: Token): boolean => kind === "word" && stopWords.has(form);
