// Frames that a message may stand in. None says anything of its own, so a framed text keeps its scores. Model-written.
import type { Random } from "../../../src/math/random.js";
import { someNames } from "../people.js";

const parts: Readonly<Record<string, string>> = {
  reader: `team|all|everyone|there|folks|guys|support|support team|customer service|customer care|Sir or Madam|Sir/Madam|
    sir|madam|colleagues|friends|<name>|<name>|<name>|Mr <surname>|Ms <surname>|Dr <surname>|<firm>|<firm> team|@user`,
  greeting: `Hi|Hi|Hello|Hello|Hey|Hiya|Dear <reader>|Dear <reader>|Hi <reader>|Hi <reader>|Hello <reader>|Hey <reader>|
    Good {morning|afternoon|evening|day}|Good {morning|afternoon|evening} <reader>|Morning <reader>|Greetings|
    To whom it may concern|Attention <reader>|{Hi|Hello} again|<name>`,
  opening: `{I hope|Hope|I trust|Hoping} {you are|you're|all is|everyone is|you are all} {well|doing well|keeping well|fine|good|doing great}.|
    {I hope|Hope|I trust} this {email|message|note|mail} finds you {well|in good health|safe and well}.|
    {I hope|Hope} you {had|are having|enjoyed} a {good|great|lovely|nice|wonderful|relaxing} {weekend|week|day|holiday|break}{.|!}|
    {Thanks|Thank you|Many thanks} for {your|the} {quick |prompt |kind |||}{reply|response|email|message|note|call|update}.|
    {Thanks|Thank you} for {getting back to me|reaching out|getting in touch|your time today|taking my call}.|
    {Happy|Wishing you a happy} {Monday|Friday|New Year|holidays}{!|.}|How are you{| today| doing}?|
    {Sorry|Apologies} {to bother you|to trouble you|for the late reply|for the slow response|for the long email}.|
    {Nice|Good|Lovely|Great} to {meet you|hear from you|speak with you}{| earlier| yesterday}.|
    I am writing {about|regarding|with reference to} {order|booking|ticket|account|invoice} <number>.|
    {Just a quick note|Just following up|A quick update|Following up on my last message}.|My {order|reference|customer} number is <number>.`,
  closing: `{Thanks|Thank you|Many thanks|Thanks so much|Thank you very much|Thanks again} {in advance|for your help|for your time|for your attention|for your understanding|for your assistance|for looking into this|for reading}{.|!}|
    {I look|Looking|I am looking} forward to {hearing from you|your reply|your response|speaking with you}{| soon}.|
    {Have|Wishing you|I wish you|Hope you have} a {good|great|nice|lovely|wonderful|fantastic|blessed|pleasant} {day|weekend|week|evening|afternoon|one|rest of your day}{.|!}|
    {I|We} {appreciate|really appreciate|would appreciate|am grateful for} your {help|time|assistance|attention|support}.|
    {Please let me know|Let me know|Feel free to reach out|Do get in touch} if you {have any questions|need anything else|need more details}.|
    {Please do not|Don't} hesitate to {contact me|call me|get in touch}.|Any help {is|would be} {much |greatly |}appreciated.|
    Enjoy {your|the} {day|weekend|evening|holidays|sunshine}{.|!}|{Happy|I am happy|Glad} to {discuss|talk it through|send more details}.`,
  signOff: `Regards|{Kind|Best|Warm|Kindest|Warmest} regards|Best|Best wishes|All the best|Warmly|Cheers|Thanks|Thanks|Thank you|
    Many thanks|Thanks {again|a lot|so much|in advance}|Sincerely|Yours {sincerely|faithfully|truly}|Respectfully|Take care|
    Stay {safe|well}|With {thanks|gratitude|appreciation|love|best wishes}|Gratefully|Talk soon|Love|Blessings|Cordially|BR|Thx|
    Have a {good|great|nice|lovely|wonderful} {day|weekend|week|evening}|Happy holidays|Good luck|Peace|Much appreciated`,
  signature: `<name>|<name>|<name> <surname>|<name> <surname>\\n<role>|<name> <surname>\\n<role>, <firm>|<name> <surname>\\n<firm>\\n<number>|
    <name>\\n\\nSent from my {iPhone|phone|iPad|Galaxy}|<name> <surname>\\n<role>\\n<motto>`,
  name: someNames.join("|"),
  surname: "Smith|Okafor|Patel|Nguyen|Garcia|Novak|Kim|Haddad|Brown|Rossi|Larsen|Cohen|Silva|Walker|Sato|Meyer",
  firm: "Northfield|Bluepeak Ltd|Harbour & Co|Brightway|Oakline Inc|Summit Travel|Redwood Bank|Quickparcel",
  role: "{Senior |Lead |||}{Account Manager|Engineer|Office Manager|Analyst|Consultant|Buyer}|Customer Success|Director|Head of Sales|Owner",
  number: "48213|#77120|A-20931|555-0142|900417",
  motto: `Please consider the environment before printing this email.|Proud to serve you since 1998|Voted best in town|
    This message is confidential. If you received it in error, please delete it.|Making great things happen`,
};

const choices = new Map(Object.entries(parts).map(([name, text]) => [name, text.split(/\|(?![^{]*\})\s*/)]));

function expand(form: string, random: Random): string {
  return form
    .replace(/\{([^{}]*)\}/g, (_, options: string) => random.pick(options.split("|")))
    .replace(/<(\w+)>/g, (_, name: string) => expand(random.pick(choices.get(name) ?? []), random))
    .replaceAll("\\n", "\n");
}

/** The text as the body of a letter, or of a polite message on one line. */
export function framed(text: string, random: Random): string {
  const gap = random.pick(["\n\n", "\n\n", "\n", " "]);
  const part = (chance: number, form: string): string => (random.uniform() < chance ? expand(form, random) : "");
  const body = /[\p{L}\d]$/u.test(text) && random.below(4) > 0 ? `${text}.` : text;
  const ending = `<signOff>{,|,|,||!}${gap === " " ? " <name>" : "\n<signature>"}`;
  return [
    part(0.8, "<greeting>{,|,|,|,|!|:|}"),
    part(0.3, "<opening>"),
    body,
    part(0.35, "<closing>"),
    part(0.7, ending),
  ]
    .filter(Boolean)
    .join(gap);
}
