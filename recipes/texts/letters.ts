// Frames that a message may stand in. None says anything of its own, so a framed text keeps its scores. Model-written.
import type { Random } from "../../src/math/random.js";
import { someNames } from "./people.js";

const parts: Readonly<Record<string, string>> = {
  reader: `team|all|everyone|there|folks|guys|support|support team|customer service|customer care|Sir or Madam|Sir/Madam|
    sir|madam|colleagues|friends|<name>|<name>|<name>|Mr <surname>|Ms <surname>|Dr <surname>|<firm>|<firm> team|@user|
    {friends|folks|all|people|team|everyone} at <firm>|{lovely|dear|good|kind} {people|folks|team}|{Dr.|Mr.|Mrs.|Prof.} <surname>|
    {hiring|store|hotel|property} manager|{billing|sales|IT|help} {team|desk|department}|neighbour|<name> and <name>`,
  greeting: `Hi|Hi|Hello|Hello|Hey|Hiya|Dear <reader>|Dear <reader>|Hi <reader>|Hi <reader>|Hello <reader>|Hey <reader>|
    Good {morning|afternoon|evening|day}|Good {morning|afternoon|evening} <reader>|Morning <reader>|Greetings|
    To whom it may concern|Attention <reader>|{Hi|Hello} again|<name>|{Hi|Hello|Hey}, <reader>|Dearest <reader>|
    Good {morning|afternoon|evening}, <reader>|Greetings{,|} <reader>|To {the|all the} {team|staff|management} at <firm>|Yo <reader>`,
  opening: `{I hope|Hope|I trust|Hoping} {you are|you're|all is|everyone is|you are all} {well|doing well|keeping well|fine|good|doing great}.|
    {I hope|Hope|I trust} this {email|message|note|mail} finds you {well|in good health|safe and well}.|
    {I hope|Hope} you {had|are having|enjoyed} a {good|great|lovely|nice|wonderful|relaxing} {weekend|week|day|holiday|break}{.|!}|
    {Thanks|Thank you|Many thanks} for {your|the} {quick |prompt |kind |||}{reply|response|email|message|note|call|update}.|
    {Thanks|Thank you} for {getting back to me|reaching out|getting in touch|your time today|taking my call}.|
    {Happy|Wishing you a happy} {Monday|Friday|New Year|holidays}{!|.}|How are you{| today| doing}?|
    {Sorry|Apologies} {to bother you|to trouble you|for the late reply|for the slow response|for the long email}.|
    {Nice|Good|Lovely|Great} to {meet you|hear from you|speak with you}{| earlier| yesterday}.|
    I am writing {about|regarding|with reference to} {order|booking|ticket|account|invoice} <number>.|
    {Just a quick note|Just following up|A quick update|Following up on my last message}.|My {order|reference|customer} number is <number>.|
    {I hope|Hope|I do hope} {life|work|the week|your day|the new year|the summer|business|everything} is {going well|going great|treating you well|off to a good start}.|
    {I hope|Hope} {you and your family|you and the team|you all} are {safe|well|healthy|happy|keeping warm}{.|!}|
    It was {nice|good|great|lovely|wonderful} {to see|seeing|to talk to|talking with|meeting|catching up with} you{| today| last week| at the event}.|
    {Merry Christmas|Happy Easter|Happy Thanksgiving|Season's greetings|Warm greetings|Best wishes}{| to you| to you all| from all of us}{!|.}|
    {Thanks|Thank you} {so much|very much|kindly|again} for {your message|your patience|the information|sending this over|coming back to me}{.|!}|
    {I really appreciate|I appreciate|We appreciate|Appreciate} {the|your} {quick|fast|helpful|detailed} {reply|response|answer}.|
    {Welcome back|Hope the holiday was fun|How is it going|How have you been|Long time no see|Trust all is good}{!|.|?}`,
  closing: `{Thanks|Thank you|Many thanks|Thanks so much|Thank you very much|Thanks again} {in advance|for your help|for your time|for your attention|for your understanding|for your assistance|for looking into this|for reading}{.|!}|
    {I look|Looking|I am looking} forward to {hearing from you|your reply|your response|speaking with you}{| soon}.|
    {Have|Wishing you|I wish you|Hope you have} a {good|great|nice|lovely|wonderful|fantastic|blessed|pleasant} {day|weekend|week|evening|afternoon|one|rest of your day}{.|!}|
    {I|We} {appreciate|really appreciate|would appreciate|am grateful for} your {help|time|assistance|attention|support}.|
    {Please let me know|Let me know|Feel free to reach out|Do get in touch} if you {have any questions|need anything else|need more details}.|
    {Please do not|Don't} hesitate to {contact me|call me|get in touch}.|Any help {is|would be} {much |greatly |}appreciated.|
    Enjoy {your|the} {day|weekend|evening|holidays|sunshine}{.|!}|{Happy|I am happy|Glad} to {discuss|talk it through|send more details}.|
    {Much|Greatly|Very much|It is much|Your help is much} appreciated{.|!}|{Any|Your} {advice|guidance|input|feedback|support} {is|would be} {appreciated|welcome|great}.|
    {Thanks|Thank you|Many thanks|Thanks so much|Thank you so much}{ for your help||}{,|} and {have a great day|have a nice weekend|enjoy your evening|all the best|take care}{.|!}|
    {Thanks|Thank you|Thanks a lot|Thank you so much|Thanks a million|Cheers}{.|!}|{I would|I'd|We would} be {very |most |so |}{grateful|thankful|obliged|glad} for {your help|a reply|any advice}.|
    {Wishing you|I wish you|We wish you} {all the best|every success|good health|a {happy|peaceful|relaxing|productive|sunny} {weekend|holiday|new year|week}}{.|!}|
    {I hope|Hope|Hoping} to {hear from you|hear back|see you|speak} soon{.|!}|{I look|Looking|We look} forward to {your answer|your thoughts|working with you|a resolution|our meeting}.|
    {Stay safe|Take care|Be well|God bless|Keep well|Safe travels|Good luck with everything|Best of luck|Enjoy the rest of your day}{.|!}|
    {Give my best|Say hello|My best wishes|Send my love|Best regards} to {the team|everyone|the kids|your colleagues}{.|!}|
    {You are the best|You guys are great|Thanks for all you do|I know you are busy|Thank you for your kind attention}{.|!}`,
  signOff: `Regards|{Kind|Best|Warm|Kindest|Warmest} regards|Best|Best wishes|All the best|Warmly|Cheers|Thanks|Thanks|Thank you|
    Many thanks|Thanks {again|a lot|so much|in advance}|Sincerely|Yours {sincerely|faithfully|truly}|Respectfully|Take care|
    Stay {safe|well}|With {thanks|gratitude|appreciation|love|best wishes}|Gratefully|Talk soon|Love|Blessings|Cordially|BR|Thx|
    Have a {good|great|nice|lovely|wonderful} {day|weekend|week|evening}|Happy holidays|Good luck|Peace|Much appreciated|
    {Thanks|Thank you|Many thanks} {and|&} {regards|best regards|kind regards}|{Lots of|Much|With much} love|Yours|With {kind|warm|best} regards|
    {Very|All my|My very} best|Hugs|See you soon|Speak soon|Until next time|Your {friend|neighbour|customer|tenant}|Kind wishes|Ciao`,
  signature: `<name>|<name>|<name> <surname>|<name> <surname>\\n<role>|<name> <surname>\\n<role>, <firm>|<name> <surname>\\n<firm>\\n<number>|
    <name>\\n\\nSent from my {iPhone|phone|iPad|Galaxy}|<name> <surname>\\n<role>\\n<motto>|{A|J|M|S}. <surname>|
    {Mr|Mrs|Dr.} <surname>|The <firm> team|A {regular|long-time} {customer|guest|user}`,
  name: someNames.join("|"),
  surname: "Smith|Okafor|Patel|Nguyen|Garcia|Novak|Kim|Haddad|Brown|Rossi|Larsen|Cohen|Silva|Walker|Sato|Meyer",
  firm: "Northfield|Bluepeak Ltd|Harbour & Co|Brightway|Oakline Inc|Summit Travel|Redwood Bank|Quickparcel",
  role: "{Senior |Lead |||}{Account Manager|Engineer|Office Manager|Analyst|Consultant|Buyer}|Customer Success|Director|Head of Sales|Owner",
  number: "48213|#77120|A-20931|555-0142|900417",
  motto: `Please consider the environment before printing this email.|Proud to serve you since 1998|Voted best in town|
    This message is confidential. If you received it in error, please delete it.|Making great things happen`,
};

/** A form's choices: what lies between the bars that no braces hold. */
const choicesOf = (text: string): string[] =>
  (text.match(/(?:[^|{]|\{(?:[^{}]|\{[^{}]*\})*\})+/g) ?? []).map((choice) => choice.trimStart());
const choices = new Map(Object.entries(parts).map(([name, text]) => [name, choicesOf(text)]));

/** A form with one of each of its choices, and something in place of each `<part>`. */
export function expand(form: string, random: Random): string {
  const chosen = form.replace(/\{([^{}]*)\}/g, (_, options: string) => random.pick(options.split("|")));
  if (chosen !== form) return expand(chosen, random);
  return form
    .replace(/<(\w+)>/g, (_, name: string) => expand(random.pick(choices.get(name) ?? []), random))
    .replaceAll("\\n", "\n");
}

/** A letter's parts in order, each with the white space after it. Any but the body may be empty. */
export type Letter = Record<"greeting" | "opening" | "body" | "closing" | "signOff" | "signature", string>;

/** The text as the body of a letter, or of a polite message on one line. */
export function letterOf(
  text: string,
  random: Random,
  gap: string = random.pick(["\n\n", "\n\n", "\n", " ", " "]),
): Letter {
  const part = (chance: number, form: string, after = gap): string =>
    random.uniform() < chance ? expand(form, random) + after : "";
  const inParagraph = (): string => random.pick([gap, " "]);
  const body = /[\p{L}\d]$/u.test(text) && random.below(4) > 0 ? `${text}.` : text;
  const closing = part(0.45, "<closing>{|||| <closing>}");
  const signOff = part(0.7, "<signOff>{,|,|,|,||!}", gap === " " ? gap : random.pick(["\n", "\n", gap]));
  return {
    greeting: part(0.8, "<greeting>{,|,|,|,|,|!|:|| -}"),
    opening: part(0.4, "<opening>", inParagraph()),
    body: body + (closing ? inParagraph() : gap),
    closing,
    signOff,
    signature: signOff && part(0.95, gap === " " ? "<name>{|| <surname>| <surname>, <role>, <firm>}" : "<signature>"),
  };
}

export const framed = (text: string, random: Random, gap?: string): string =>
  Object.values(letterOf(text, random, gap))
    .join("")
    .trimEnd();
