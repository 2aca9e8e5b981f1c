/** English words that name no subject. */
export const stopWords: ReadonlySet<string> = new Set(
  `about above after again against ago all almost already also always am an and another any anyone anything are around
  as at away back be because been before being below between both but by can could did do does doing done down dm during
  each either else even ever every few for from get gets getting go goes going gone got had has have having he her here
  hers him his how however if im in into is it its itself ive just let like made make many may me might mine more most
  much must my myself now of off on once one only onto or other our ours out over own per put quite rather really rt
  said same say says shall she should since so some someone something still such than that the their theirs them then
  there these they this those though through thru till to too two under until up upon ur us very via was way we well
  went were what when where whether which while who whom whose why will with within would yet you your yours
  no not never nor none nothing neither without cannot ain't aren't can't couldn't didn't doesn't don't hadn't hasn't
  haven't isn't shouldn't wasn't weren't won't wouldn't he's here's i'd i'll i'm i've it'll it's let's she's that's
  there's they'll they're they've we'd we'll we're we've what's who's y'all you'd you'll you're you've`.split(/\s+/),
);

/** Stop words that change what the next word means, and so may open a phrase. */
export const phraseOpeners: ReadonlySet<string> = new Set(["no", "not", "never"]);
