// A grammar of how English evaluates: predication, negation, comparison, time, irrealis, ellipsis and contrast.
//
// In a form, {a|b} is a choice, and <name> is a phrase below or a word of words.ts. [Brackets] hold a thing that the
// clause is about. A rule gives the clause's polarity, from -1 to 1, for a favourable word and for an unfavourable one.

export type Rule = readonly [favourable: number, unfavourable: number, ...forms: string[]];

/** Parts that several forms share. */
export const phrases: Readonly<Record<string, string>> = {
  thing: "{the|the|the|this|that|my|your|their|our|his|the new|the whole|today's} [<noun>]",
  subject: "{<thing>|<thing>|<thing>|<thing>|[<brand>]|it|it|this|that}",
  object: "{<thing>|<thing>|<thing>|[<brand>]|it|this|them}",
  we: "{I|I|I|we}",
  others: "{they|people|everyone|reviews|critics|my friend|the ads|the seller|some|<name>}",
  be: "{is|was}",
  is: "{is|is|is|was|was|was|looks|seems|feels|sounds|has been|has always been|got|turned out to be|is still}",
  isNot:
    "{is not|isn't|was not|wasn't|is not|wasn't|ain't|has not been|doesn't look|didn't seem|doesn't feel|will not be|can't be called}",
  very: "{||<degree> }",
  hedge:
    "{||||very |that |so |too |really |exactly |even |particularly |all that |quite |always |especially |what I'd call |the least bit |in any way }",
  atAll:
    "{at all|in the least|in the slightest|one bit|in any way|whatsoever|by any means|by any measure|for a second|even once}",
  never:
    "{far from|anything but|by no means|nowhere near|hardly|never|never really|never ever|in no way|the opposite of|less than|scarcely|rarely|seldom|not once|not remotely}",
  doNot:
    "{don't|do not|didn't|did not|don't really|really don't|never did|can't say I|could never|just can't|will never}",
  praise: "{<subject> <is> <very><adjective>|<subject> <be> <adjective>|<subject> <be> a <quality> one}",
  rated: "{||{I give|I'd rate|we gave} <object> |<subject> {gets|deserves|is} |{overall|my verdict:|rating:} }",
  // What is claimed, foreseen or asked, and so not yet the writer's opinion.
  foreseen:
    "{<we> {thought|assumed|figured|heard|was told|was sure|had read|believed|imagined|expected|guessed|reckoned}|<others> {said|say|claim|claimed|told me|swore|insisted|kept saying}} {|that }<subject> {would be|was going to be|was|is|might be|will be} <very><adjective>",
  supposed:
    "{<we> {expected|was expecting|had expected} <object> to be <very><adjective>|<subject> <be> {supposed|meant|said|rumoured|advertised|expected} to be <adjective>|<subject> {looked|sounded|seemed|should have been} <very><adjective>{| at first| on paper}|<others> {call|called|rate|sell|described} <object> {|as }<adjective>|<we> {expected|was expecting|was ready for|anticipated|pictured|came in expecting} {a <quality> [<noun>]|something <quality>}}",
  asked:
    "{<be> <subject> <very><adjective>|<be> <subject> <adjective>|<be> <subject> a <quality> one|{did|do} <we> <like> <object>|{am I|was I|are we} <feeling>|{does|did} <subject> <work>|<adjective>|any <stuff>|{a |}<quality> [<noun>]|{would I say|do I think|you think|wondering if|did I find that} <subject> <be> <adjective>|would I <like> <object> again|{did|do} I find <object> <adjective>}",
  denial:
    "{it wasn't|it was not|it isn't|it is not|it's not|it wasn't|it was not|it {really|just|certainly|definitely|so} {wasn't|is not}|it {wasn't|isn't} <atAll>|it never is|I was wrong|they were wrong|how wrong I was|no|nope|not at all|not so|it was the opposite|quite the opposite|far from it|that's not true|that was a lie|I disagree|it turned out otherwise|that was not the case|it was anything but}",
  assent:
    "{it was|it is|it really is|it {really|sure|certainly|definitely|absolutely} was|I was right|they were right|so it was|I agree|it's true|sure enough it is}",
  no: "{no|no|no|nope|not at all|not really|absolutely not|hardly|never|definitely not|I don't think so|not even close|nah|no way|not <atAll>|no, it {isn't|was not}|it's not|of course not|hell no|far from it|the answer is no|no, not really|not quite|not a chance|not by a mile}",
  yes: "{yes|yes|yes|yep|yeah|absolutely|definitely|very|of course|you bet|oh yes|100%|totally|for sure|yes, it {is|was}|it certainly is|hell yes|the answer is yes|very much so|no doubt|without question}",
};

/** What is plainly said. */
export const plainClauses: readonly Rule[] = [
  [
    1,
    -1,
    "<praise>",
    "<praise>",
    "{what a|such a|a|} <very><quality> [<noun>]",
    "<we> {|really |just |still }{<like>|<liked>} <object>",
    "<we> {find|found|consider|would call} <object> <very><adjective>",
  ],
  [
    0.9,
    -0.9,
    "{I am|I'm|I was|we are|I feel|feeling} <very><feeling>{| with <object>| about <object>}",
    "<very><adjective>",
    "<subject> {really |just |finally |}<worked>",
    "<event>",
    "<event>",
    "{so much|lots of|nothing but|full of} <stuff>",
    "<rated><rating>",
    "{<subject>|<subject>|{bro|ngl|lowkey|fr|no cap} <subject>} <slang>",
  ],
  // A negated good word is bad, and a negated bad word is mildly good.
  [
    -0.9,
    0.65,
    "<subject> <isNot> <hedge><adjective>",
    "<subject> <isNot> <hedge><adjective>",
    "not {<hedge>|half }<adjective>",
    "{not|<subject> <isNot>} {a|the most|a very|such a} <quality> <noun>",
  ],
];

export const clauses: readonly Rule[] = [
  ...plainClauses,
  [
    -1,
    0.85,
    "{<subject> <isNot>|not} {<atAll> <adjective>|<adjective> <atAll>}",
    "<subject> <be> <never> <adjective>",
    "{<subject> has {never|never ever|not once|rarely} been|<never>} <adjective>",
  ],
  [
    -0.9,
    0.65,
    "<we> <doNot> <like> <object>{|| <atAll>}",
    "{I'm not|I am not|I wasn't|we were not|not|I don't feel|I never felt} <hedge><feeling>{| with <object>| <atAll>}",
    "<we> {would not|wouldn't|won't|cannot} <like> <object>{| again| to anyone}",
  ],
  [
    -0.9,
    0.75,
    "<subject> {doesn't|didn't|does not|did not|won't} {||even |ever }<work>{|| <atAll>}",
    "<subject> {never|has never|hasn't|has not|hardly ever|rarely|barely} <worked>",
  ],
  [
    -0.8,
    0.75,
    "{no|zero|absolutely no|not much|hardly any|never any} <stuff>{|| <atAll>| so far| with <object>}",
    "<we> {had no|have had no|never had any|haven't had any|didn't have any|found no|got no|have yet to see any} <stuff>{| with <object>}",
    "<subject> {came|arrived|runs|went} {without|without any|with no|with zero} <stuff>",
  ],
  [
    -0.9,
    0.7,
    "{there is |there's |I have |}nothing <quality> {about|to say about|in} <object>",
    "{none|not one|no part} of {it|this|them} <be> <adjective>",
    "<subject> <be> neither <adjective> nor <adjective>",
    "{nobody|no one} {<liked> <object>|was <feeling>|could <like> <object>|would call <object> <adjective>}",
  ],
  // Negation that is raised out of its clause.
  [
    -0.8,
    0.6,
    "<we> {don't think|do not think|didn't think|can't say|wouldn't say|doubt|don't believe|never said|don't feel like|can't pretend|don't agree that} <praise>",
    "<we> {wouldn't|would not|can't|didn't|don't|never|could not} {call|find|consider|rate|see|regard} <object> {||as }<adjective>",
    "it's not {like|as if|that|true that} <praise>",
  ],
  // Negations that negate no opinion, and those that cancel.
  [
    0.9,
    -0.9,
    "{I can't deny|no doubt|not gonna lie|I won't lie|I have no doubt|no wonder people say|nobody can deny|without a doubt|don't get me wrong,|I kid you not,|no question,|believe it or not} <praise>",
    "{I |}{can't believe|cannot tell you|had no idea|didn't realise|can't say enough about} how <quality> <subject> <be>",
    "<subject> <be> {not only|not just} <adjective>{,|} {but|but also|it's} <adjective>",
    "{I can't stop|I'll never stop|I never stopped} <liking> <object>",
    "{I can't help but|how can you not|who doesn't|it's impossible not to|you can't not} <like> <object>",
    "<subject> <be> nothing {short of|but|less than} <adjective>",
    "<subject> never {fails|ceases} to {be <adjective>|<work>}",
    "{isn't <subject> {just |}<adjective>|how <quality> is <subject>|why is <subject> {so|always so} <adjective>}{!|?!}",
  ],
  [0.6, -0.6, "{I can't say|it's not that|I wouldn't say} {<subject> <isNot> <adjective>|I don't <like> <object>}"],
  // A negated comparative is a superlative.
  [
    1,
    -1,
    "{<subject>|things|life} {couldn't be|could not be|couldn't have been|could not have gone|can't get any|doesn't get any|has never been|never looked|can't possibly be} <comparative>",
    "{I've |I have |we've |}never {had|seen|used|met|known|tried|owned|heard} {a <comparative> [<noun>]|anything <comparative>|such a <quality> [<noun>]}",
    "{nothing is|there is nothing|there's no <noun>|no <noun> is|no one is} <comparative>{| than <object>}",
    "{I |I've |}{couldn't be|could not be|never been|have never been|can't remember being|couldn't feel} {<feelingMore>|this <feeling>|so <feeling>}",
    "{I |I've |I have |}never {slept|eaten|looked|played|been|been treated|done|seen it} <comparative>",
    "I {couldn't|could not|can't} <like> <object> {more|enough|any more than I do}",
    "{you won't find|couldn't ask for|can't imagine} a <comparative> [<noun>]",
  ],
  // Comparison with what might have been.
  [
    0.85,
    -0.85,
    "<subject> {is|was|got|is getting|keeps getting} {|much |way |even |a lot }<comparative>{|| than before| than I expected| than I thought| than ever| now}",
  ],
  [
    -0.65,
    0.45,
    "<subject> {could be|could have been|should be|should have been|needs to be} {|a lot |much }<comparative>",
    "I've {had|seen} {|much }<comparative>",
  ],
  [
    -0.7,
    0.65,
    "<subject> {<isNot>|<be> not nearly|<be> nowhere near} as <quality> as {I thought|I expected|they say|before|it looks|it used to be}",
    "<subject> <be> less <quality> than {I thought|expected|before}",
  ],
  // What is over.
  [
    -0.8,
    0.6,
    "<subject> {used to be|was once|once was} <very><adjective>{||| before| back then}",
    "<we> {used to|really used to} {<like> <object>|be <feeling>}",
    "<subject> used to <work>",
  ],
  [
    -0.85,
    0.75,
    "<subject> {is no longer <adjective>|<isNot> <adjective> {anymore|any more|these days}|{stopped|has stopped|quit} {<working>|being <adjective>}}",
    "I {no longer <like> <object>|don't <like> <object> anymore|stopped <liking> <object>|am no longer <feeling>}",
    "{no more <stuff>|the <stuff> {is gone|went away|disappeared|stopped|ended}}",
    "<subject> {took away|removed|ended|got rid of|killed|put an end to} {the|all the|my} <stuff>",
    "<subject> {lacks|is free of|is missing} <stuff>",
    "{<subject> {was|used to be} <adjective>|<we> {<liked>|used to <like>} <object>}{| before| at first| last year}{,|.} {but not|not|but no} {anymore|any more|these days|today|lately|since the update}",
  ],
  // Amounts that rise and fall.
  [
    0.8,
    -0.8,
    "{|[<brand>] |the company's }<amount> {rose|jumped|soared|doubled|grew|went up|are up|climbed|surged|rallied|increased|hit a record high|are higher than ever|keep rising}{|| 12%| by 30%| again| this quarter| sharply| <time>}",
    "[<brand>] {raised|boosted|lifted|reports higher|posts record|sees growing} <amount>",
    "{[<brand>]|the company|the stock|$XYZ} <market>",
  ],
  [
    -0.8,
    0.75,
    "{|[<brand>] |the company's }<amount> {fell|dropped|plunged|halved|shrank|went down|are down|declined|tumbled|slumped|decreased|hit a new low|keep falling}{|| 12%| by 30%| again| this quarter| sharply| <time>}",
    "[<brand>] {cut|slashed|lowered|reduced|reports lower} <amount>",
  ],
  // Expectations, and what came of them.
  [
    -0.9,
    0.85,
    "<foreseen>{,|,|.|} {but|but|but|yet|and|} <denial>",
    "<supposed>{,|,|.|} {but|but|but|yet|and|} <denial>",
    "{<foreseen>|<supposed>}{,|.|;} {but |}<denial>",
    "<we> {expected to|thought I would|thought I'd|was ready to|was sure I'd} <like> <object>{,|.|} {but|and} {I didn't|I did not|I don't|I couldn't|I was wrong}",
    "<we> {expected|was expecting|was ready for} <stuff>{,|} {but|and} {got none|there was none|there weren't any|didn't get it|that never came}",
    "<we> {thought|expected|was sure} <subject> would <work>{,|.|} but it {didn't|did not|never did}",
  ],
  [
    0.9,
    -0.9,
    "{<foreseen>|<supposed>}{,|,|.|} {and|and|} <assent>",
    "<we> {didn't expect <object> to be|never thought <subject> would be|doubted <subject> would be} {<adjective>{,|} but it {was|is|really is}|{this|so} <quality>}",
    "I {didn't expect to|never thought I'd} <like> <object>{, but I do|, but I did| this much| so much}",
  ],
  // Questions that the writer answers.
  [-0.9, 0.75, "<asked>? <no>", "<asked>? <no>", "{so |and |but |well, }<asked>{| though| in the end| overall}? <no>"],
  [0.9, -0.9, "<asked>? <yes>", "{so |and |but |well, }<asked>{| though| in the end| overall}? <yes>"],
  [
    0,
    -0.15,
    "<be> <subject> <adjective>{| or not}?",
    "{does anyone know|can you tell me|not sure|I wonder|let me know|we will see} {if|whether} <subject> is <adjective>",
    "{do|did} you <like> <object>?",
  ],
];

/** Clauses that take words of one sign only: the one whose polarity is not 0. */
export const oneSidedClauses: readonly Rule[] = [
  [
    -0.75,
    0,
    "{I wish|if only} <subject> {was|were|had been} {<adjective>|<comparative>}",
    "<subject> {would be|would have been} <adjective> if {it worked|it ever worked|they cared|it weren't for the rest}",
    "I {wanted|tried|really wanted|was hoping} to <like> <object>",
    "{too <quality> to be true|so much for <stuff>|I {expected|hoped for|deserve} <comparative>}",
    "<we> {hoped|was hoping|had hoped} <subject> would be <adjective>{,|.} {but |}<denial>",
    "<subject> <be> {too|way too|far too} {<plain>|small|big|long|short|loud|sweet|hot|cold|bright|heavy}",
  ],
  [
    0,
    -0.85,
    "{great|oh great|wonderful|perfect|lovely|just what I needed|thanks a lot|gotta love it|oh joy|thanks for nothing}{,|.} <event>",
    "{I just love|love|don't you love} {it when|how} <event>",
    "{why|how come|can someone explain why|please help,|third time this week} <event>{?|}",
  ],
  [
    0,
    0.8,
    "{they|support|the update|[<brand>]|the [<noun>]} {fixed|solved|resolved|sorted out|cured|prevented} {the|my|all my|all the} <stuff>",
    "<we> {feared|was afraid|was worried|was warned} <subject> {would|might} be <adjective>{,|.|} but <denial>",
  ],
];

/** Clauses that state or ask without judging. */
export const facts: readonly string[] = [
  "<subject> {is|was|will be|is not|isn't|wasn't|used to be} <plain>",
  "{I|we|they|<name>} {will|won't|did not|didn't|might|have to|don't have to|usually|don't usually} <activity> <time>",
  "{is <subject> <plain>|where is the [<noun>]|how do I <activity>|when does the [<noun>] {start|open|arrive}|can I <activity> <time>|what time is it in <place>|could you <activity>}?",
  "{is <subject> <plain>|did you <activity>}? {yes|no|no, <plain>|not yet}",
  "{<name>|he|she|my neighbour|the speaker} <be> {a <group> <person>|<group>|from <place>|a <person> from <place>|a {tall|short|married|local} <person>}",
  "{I am|I'm|we are|they are} {<group>|a <group> <person>|from <place>|in <place> <time>}",
  "{a|the|that} <group> <person> {will <activity>|lives next door|was at the meeting|came in <time>|asked a question}",
  "{<name>|the minister|a <person>|the team|our flight} {went to|arrives in|will visit|lives in|is leaving|wrote about|was born in|moved to} <place>{| <time>}",
  "{[<brand>]|<name>} {announced|will show|is holding|published} {a <noun>|its results|a meeting} <time>",
  "{<rated><middlingRating>|{page|part|step|question|day|episode} {1|2|4}{/| of | out of }{5|10}}",
  "{I|we|<name>} {bought|ordered|saw|used|have|am looking at} <object>{| <time>}",
];

/** Joins two clauses, with the weight of each in the whole. The clause that is conceded counts least. */
export const joins: readonly (readonly [first: number, second: number, form: string])[] = [
  [0.2, 1, "A{,|,|} {but|but|but|yet|but still|but overall|but honestly|but now|until} B"],
  [0.2, 1, "A. {However,|But|Still,|That said,|Even so,|In the end|Then} B"],
  [0.15, 1, "{although|though|even though|while|sure,|at first|despite the fact that|even if} A, B"],
  [1, 0.3, "A{,|} {although|though|even though|even if|despite the fact that} B"],
  [0.1, 1, "{they said|people say|I was told|I thought|I heard} A, {but|but actually|turns out} B"],
  [0.7, 0.7, "A{ and|,|, and|.|;|!} B"],
  [0.7, 0.7, "A{ and|,|,|.} B"],
];

/** Forms that rank two things, and whether the first comes out ahead. */
export const rankings: readonly (readonly [firstWins: boolean, form: string])[] = [
  [true, "A {is {so much |way |far |}{better|nicer|faster|more reliable} than|beats|puts to shame} B"],
  [true, "{I prefer A to|I'll take A over|{glad|so happy} I chose A {over|and not}|get A, not|A saved me from} B"],
  [
    false,
    "A {is {so much |way |}{worse|slower} than|can't compete with|is not as good as|should learn from|has nothing on} B",
  ],
  [
    false,
    "{{I'm |}{switching|moving} from A to|{leaving|ditching|dropped} A for|{goodbye|done with} A, hello|never again A, next time I'll use} B",
  ],
];
