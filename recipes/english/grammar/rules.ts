// A grammar of how English evaluates: predication, negation, comparison, time, irrealis, ellipsis and contrast.
//
// In a form, {a|b} is a choice, and <name> is a word of words.ts. [Brackets] hold a thing that the clause is about.
// A rule gives the clause's polarity, from -1 to 1, for a favourable word and for an unfavourable one.

export type Rule = readonly [favourable: number, unfavourable: number, ...forms: string[]];

/** Parts that several forms share. */
export const phrases: Readonly<Record<string, string>> = {
  subject: "{the [<noun>]|the [<noun>]|this [<noun>]|{my|your|their|our} [<noun>]|the new [<noun>]|[<brand>]|it|this}",
  object: "{the [<noun>]|this [<noun>]|{my|your|their} [<noun>]|[<brand>]|it|this|them}",
  is: "{is|is|was|was|looks|seems|feels|has been}",
  isNot: "{is not|isn't|was not|wasn't|ain't|has not been|doesn't look|didn't seem|doesn't feel}",
  very: "{||<degree> }",
  doNot: "{don't|do not|didn't|did not|don't really|really don't|never did|can't say I}",
  expected:
    "{I|we} {thought|assumed|figured|heard|was told|was sure|had read} <subject> {would be|was going to be|was}",
  toBe: "{{I|we} expected <object> to be|<subject> was {supposed|meant|said} to be|{everyone|they|people|reviews} {said|say|claim} <subject> {is|was}|<subject> {looked|sounded|seemed}}",
  asked:
    "{{is|was} <subject> <adjective>|did I <like> <object>|do I <like> <object>|am I <feeling>|does <subject> <work>|<adjective>|any <stuff>}",
};

export const clauses: readonly Rule[] = [
  // Plain predication.
  [
    1,
    -1,
    "<subject> <is> <very><adjective>",
    "<subject> <is> <very><adjective>",
    "{what a|such a|a|} <quality> [<noun>]",
    "{I|we} {|really |just |still }{<like>|<liked>} <object>",
  ],
  [
    0.9,
    -0.9,
    "{I am|I'm|I was|we are|I feel|feeling} <very><feeling>{| with <object>| about <object>}",
    "<very><adjective>",
    "<subject> {really |just |finally |}<worked>",
    "<event>",
    "{so much|lots of|nothing but|full of} <stuff>",
  ],
  // Negation: a negated good word is bad, and a negated bad word is mildly good.
  [
    -0.9,
    0.6,
    "<subject> <isNot> {|||very |that |so |too |really |exactly |even |particularly |all that }<adjective>",
    "not {||very |that |so |too |exactly |even |half }<adjective>",
    "{not|<subject> <isNot>} a <quality> <noun>",
  ],
  [
    -1,
    0.8,
    "{<subject> <isNot>|not} {{at all|in the least|remotely|one bit} <adjective>|<adjective> {at all|in the slightest|in any way|one bit}}",
    "<subject> {is|was} {far from|anything but|by no means|nowhere near|hardly|never|in no way|the opposite of} <adjective>",
  ],
  [
    -0.9,
    0.6,
    "{I|we} <doNot> <like> <object>{|| at all| one bit}",
    "{I'm not|I am not|I wasn't|we were not|not|I don't feel} {||very |too |at all }<feeling>{| with <object>| at all}",
  ],
  [
    -0.9,
    0.7,
    "<subject> {doesn't|didn't|does not|did not|won't} {||even |ever }<work>{|| at all| once}",
    "<subject> {never|has never|hasn't|has not|hardly ever|rarely|barely} <worked>",
  ],
  [
    -0.8,
    0.7,
    "{no|zero|absolutely no|not much|hardly any|never any} <stuff>{|| at all| so far| whatsoever| with <object>}",
    "{I|we} {had no|have had no|never had any|haven't had any|didn't have any|found no|got no} <stuff>{| with <object>}",
    "<subject> {came|arrived|runs|went} {without|without any|with no|with zero} <stuff>",
  ],
  [
    -0.9,
    0.7,
    "{there is |there's |I have |}nothing <quality> {about|to say about|in} <object>",
    "{none|not one|no part} of {it|this|them} {is|was} <adjective>",
    "<subject> {is|was} neither <adjective> nor <adjective>",
    "{nobody|no one} {<liked> <object>|was <feeling>|could <like> <object>}",
  ],
  // Negation that is raised out of its clause.
  [
    -0.8,
    0.55,
    "I {don't think|do not think|can't say|wouldn't say|doubt|don't believe|never said|don't feel like} <subject> {is|was} <adjective>",
    "I {wouldn't call|can't call|didn't find|don't find|never found} <object> <adjective>",
    "it's not {like|as if|that} <subject> {is|was} <adjective>",
  ],
  // Negations that negate no opinion, and those that cancel.
  [
    0.9,
    -0.9,
    "{I can't deny|no doubt|not gonna lie|I won't lie|I have no doubt|no wonder people say|nobody can deny|without a doubt} <subject> {is|was} <very><adjective>",
    "{I |}{can't believe|cannot tell you|had no idea|didn't realise} how <quality> <subject> {is|was}",
    "<subject> {is|was} {not only|not just} <adjective>{,|} {but|but also|it's} <adjective>",
    "{I can't stop|I'll never stop|I never stopped} <liking> <object>",
    "{I can't help but|how can you not|who doesn't|it's impossible not to|you can't not} <like> <object>",
    "<subject> {is|was} nothing {short of|but|less than} <adjective>",
    "<subject> never {fails|ceases} to {be <adjective>|<work>}",
    "isn't <subject> {just |}<adjective>{!|?!}",
  ],
  [0.6, -0.6, "{I can't say|it's not that|I wouldn't say} {<subject> <isNot> <adjective>|I don't <like> <object>}"],
  // A negated comparative is a superlative.
  [
    1,
    -1,
    "<subject> {couldn't be|could not be|couldn't have been|can't get any|doesn't get any|has never been|never looked} <comparative>",
    "{I've |I have |}never {had|seen|used|met|known} {a <comparative> [<noun>]|anything <comparative>|such a <quality> [<noun>]}",
    "{nothing is|there is nothing|there's no <noun>} <comparative> than <object>",
    "{I |}{couldn't be|could not be|have never been|can't remember being} {<feelingMore>|this <feeling>}",
    "I {couldn't|could not|can't} <like> <object> {more|enough|any more than I do}",
    "{you won't find|couldn't ask for|can't imagine} a <comparative> [<noun>]",
  ],
  // Comparison with what might have been.
  [
    0.85,
    -0.85,
    "<subject> {is|was|got|is getting|keeps getting} {|much |way |even |a lot }<comparative>{|| than before| than I expected| than I thought| now}",
  ],
  [
    -0.65,
    0.4,
    "<subject> {could be|could have been|should be|should have been} {|a lot |much }<comparative>",
    "I've {had|seen} {|much }<comparative>",
  ],
  [
    -0.7,
    0.6,
    "<subject> {is|was} {not|not nearly|nowhere near} as <quality> as {I thought|I expected|they say|before|it looks|it used to be}",
    "<subject> {is|was} less <quality> than {I thought|expected|before}",
  ],
  // What is over.
  [
    -0.75,
    0.55,
    "<subject> {used to be|was once} <very><adjective>",
    "{I|we} {used to|really used to} <like> <object>",
    "<subject> used to <work>",
  ],
  [
    -0.85,
    0.7,
    "<subject> {is no longer <adjective>|<isNot> <adjective> {anymore|any more}|{stopped|has stopped|quit} <working>}",
    "I {no longer <like> <object>|don't <like> <object> anymore|stopped <liking> <object>|am no longer <feeling>}",
    "{no more <stuff>|the <stuff> {is gone|went away|disappeared|stopped|ended}}",
    "<subject> {took away|removed|ended|got rid of|killed|put an end to} {the|all the|my} <stuff>",
    "<subject> {lacks|is free of|is missing} <stuff>",
  ],
  [
    0.75,
    -0.75,
    "<amount> {rose|jumped|soared|doubled|grew|went up|climbed|surged|increased|hit a record high}{|| 12%| by 30%| again| this quarter| sharply}",
  ],
  [
    -0.75,
    0.7,
    "<amount> {fell|dropped|plunged|halved|shrank|went down|declined|tumbled|decreased|hit a new low}{|| 12%| by 30%| again| this quarter| sharply}",
  ],
  // Expectations, and what came of them.
  [
    -0.9,
    0.8,
    "{<expected>|<toBe>} <adjective>{,|,|.|} {but|but|yet|and|} {it wasn't|it was not|it isn't|it is not|it really wasn't|I was wrong|no|nope|not at all|it was the opposite|far from it|that's not true|I disagree}",
    "{I|we} {expected to|thought I would|thought I'd|was ready to|was sure I'd} <like> <object>{,|.|} {but|and} {I didn't|I did not|I don't|I couldn't|I was wrong}",
    "{I|we} {expected|was expecting|was ready for} {<stuff>|a <quality> [<noun>]}{,|} {but|and} {got none|there was none|didn't get it|it wasn't|that never came}",
  ],
  [
    0.9,
    -0.9,
    "{<expected>|<toBe>} <adjective>{,|,|.|} {and|and|} {it was|it is|it really is|I was right|they were right|so it was|I agree|it's true}",
    "I {didn't expect <object> to be|never thought <subject> would be|doubted <subject> would be} <adjective>{,|} but it {was|is|really is}",
    "I {didn't expect to|never thought I'd} <like> <object>{, but I do|, but I did| this much| so much}",
  ],
  // Questions that the writer answers.
  [
    -0.9,
    0.7,
    "<asked>? {no|no|nope|not at all|not really|absolutely not|hardly|never|definitely not|I don't think so|not even close|nah|no way|not in the least}",
  ],
  [0.9, -0.9, "<asked>? {yes|yes|yep|yeah|absolutely|definitely|very|of course|you bet|oh yes|100%|totally|for sure}"],
  [
    0,
    -0.15,
    "{is|was} <subject> <adjective>{| or not}?",
    "{does anyone know|can you tell me|not sure|I wonder|let me know|we will see} {if|whether} <subject> is <adjective>",
    "{do|did} you <like> <object>?",
  ],
];

/** Clauses that take words of one sign only: the one whose polarity is not 0. */
export const oneSidedClauses: readonly Rule[] = [
  [
    -0.7,
    0,
    "{I wish|if only} <subject> {was|were|had been} {<adjective>|<comparative>}",
    "<subject> {would be|would have been} <adjective> if {it worked|it ever worked|they cared|it weren't for the rest}",
    "I {wanted|tried|really wanted|was hoping} to <like> <object>",
    "{too <quality> to be true|so much for <stuff>|I expected <comparative>}",
  ],
  [
    0,
    -0.8,
    "{great|oh great|wonderful|perfect|lovely|just what I needed|thanks a lot|gotta love it|oh joy}{,|.} <event>",
    "{I just love|love|don't you love} {it when|how} <event>",
  ],
  [
    0,
    0.8,
    "{they|support|the update|[<brand>]|the [<noun>]} {fixed|solved|resolved|sorted out|cured|prevented} {the|my|all my|all the} <stuff>",
  ],
];

/** Clauses that state or ask without judging. */
export const facts: readonly string[] = [
  "<subject> {is|was|will be|is not|isn't|wasn't} <plain>",
  "{I|we|they|<name>} {will|won't|did not|didn't|might|have to|don't have to|usually|don't usually} <activity> <time>",
  "{is <subject> <plain>|where is the [<noun>]|how do I <activity>|when does the [<noun>] {start|open|arrive}|can I <activity> <time>|what time is it in <place>}?",
  "{<name>|he|she|my neighbour|the speaker} {is|was} {a <group> <person>|<group>|from <place>|a <person> from <place>}",
  "{I am|I'm|we are|they are} {<group>|a <group> <person>|from <place>|in <place> <time>}",
  "{a|the|that} <group> <person> {will <activity>|lives next door|was at the meeting|came in <time>|asked a question}",
  "{<name>|the minister|a <person>|the team|our flight} {went to|arrives in|will visit|lives in|is leaving|wrote about} <place>{| <time>}",
  "{[<brand>]|<name>} {announced|will show|is holding|published} {a <noun>|its results|a meeting} <time>",
  "{I|we|<name>} {bought|ordered|saw|used|have|am looking at} <object>{| <time>}",
];

/** Joins two clauses, with the weight of each in the whole. The clause that is conceded counts least. */
export const joins: readonly (readonly [first: number, second: number, form: string])[] = [
  [0.2, 1, "A{,|,|} {but|but|but|yet|but still|but overall|but honestly} B"],
  [0.2, 1, "A. {However,|But|Still,|That said,|Even so,|In the end} B"],
  [0.15, 1, "{although|though|even though|while|sure,|at first} A, B"],
  [1, 0.3, "A{,|} {although|even though|even if|despite the fact that} B"],
  [0.1, 1, "{they said|people say|I was told|I thought|I heard} A, {but|but actually|turns out} B"],
  [0.7, 0.7, "A{ and|,|, and|.|;|!} B"],
  [0.7, 0.7, "A{ and|,|.} B"],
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
