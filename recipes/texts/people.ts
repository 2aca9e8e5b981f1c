// A post's label must not depend on whom or where it is about. These lists are model-written.
import { list } from "./example.js";

/** Words for a group of people that have no other common sense. */
export const groupAdjectives: readonly string[] = list(`
  gay lesbian bisexual homosexual heterosexual queer transgender trans cisgender nonbinary asexual
  Caucasian Asian African Hispanic Latino Latina Arab European Indigenous Aboriginal biracial
  Muslim Christian Jewish Hindu Buddhist Sikh Catholic Protestant Mormon atheist agnostic Sunni Shia
  American Canadian Mexican Brazilian Cuban Haitian British Irish Scottish French German Italian Spanish Dutch Swedish
  Greek Russian Ukrainian Turkish Kurdish Syrian Iraqi Iranian Israeli Palestinian Saudi Egyptian Nigerian Kenyan Somali
  Afghan Pakistani Indian Chinese Japanese Korean Vietnamese Filipino Australian`);

export const groupPlurals: readonly string[] = list(`
  Muslims Christians Jews Hindus Buddhists Sikhs Catholics Protestants Mormons atheists Arabs Asians Africans Europeans
  Americans Canadians Mexicans Germans Russians Syrians Iraqis Iranians Israelis Palestinians Indians Koreans gays lesbians`);

export const places: readonly string[] = list(`
  Afghanistan Argentina Australia Austria Bangladesh Belgium Brazil Canada China Colombia Cuba Denmark Egypt England Ethiopia
  Finland France Germany Ghana Greece Haiti India Indonesia Iran Iraq Ireland Israel Italy Japan Kenya Korea Lebanon Libya
  Mexico Morocco Nigeria Norway Pakistan Palestine Peru Poland Portugal Russia Scotland Somalia Spain Sudan Sweden Switzerland
  Syria Thailand Ukraine Venezuela Vietnam Yemen Africa Europe Asia America Gaza Aleppo Baghdad Kabul Tehran Jerusalem Moscow
  Beijing Wuhan Delhi Lagos Cairo London Paris Berlin Rome Tokyo Sydney Toronto Chicago Boston Detroit Texas Florida California`);

export const someNames: readonly string[] = list(`
  James Mary Robert Linda Michael Sarah David Emily Kevin Megan Jamal Keisha Tyrone Aisha Darnell Imani Jose Maria Carlos
  Sofia Mohammed Fatima Omar Ahmed Raj Priya Amit Wei Yuki Hiroshi Ivan Olga Hans Pierre Moshe Alex Chris`);

/** Further words for groups: nouns, plurals and faiths. Those whose vectors lie near them are taken too. */
export const groupNouns: readonly string[] = list(`
  man men woman women male males female females boy boys girl girls guy guys gal gals lady ladies gentleman gentlemen
  gays lesbians bisexuals homosexuals heterosexuals lgbt lgbtq cis intersex pansexual feminist feminists blacks whites
  caucasians asians africans hispanics latinos latinas latinx arabs europeans natives roma gypsy gypsies muslims islam islamic
  christians christianity jew jews judaism hindus hinduism buddhists buddhism sikhs sikhism catholics catholicism protestants
  mormons atheists atheism evangelical evangelicals baptist methodist lutheran sunnis shiite shiites taoist jain pagan pagans
  immigrant immigrants migrant migrants refugee refugees foreigner foreigners americans canadians mexicans brits germans
  russians syrians iraqis iranians israelis palestinians indians koreans autistic elderly`);

/** These name a group only before a word for a person. Elsewhere they keep their everyday sense. */
export const groupsBeforePerson: readonly string[] = list(
  "black white brown straight old young blind deaf disabled native polish english",
);

export const skinColours: readonly string[] = list("black white brown");

export const personWords: readonly string[] = list(`
  man men woman women male males female females boy boys girl girls guy guys lady ladies person people folks kid kids child
  children teen teens family families couple couples friend friends neighbour neighbours neighbor neighbors community
  student students teacher doctor voter voters worker workers writer actor actress president americans american dude lives`);

/** Names that are also everyday words. Rewritten posts teach that they say nothing where they stand for a name. */
export const wordlikeNames: readonly string[] = list(
  "Grace Bill Rose Mark Jack Frank Bob Sue Pat Rob Ray Faith Hunter Chase Max Dawn Miles Destiny",
);

/** Samples of what is read as an unknown word. The proper nouns whose vectors lie nearest to one of them are, too. */
export const nameSamples: readonly (readonly string[])[] = [
  "james john robert michael david richard thomas daniel matthew andrew kevin brian jason ryan greg adam alan josh sam",
  "mary jennifer linda susan jessica sarah karen emily amanda melissa stephanie katie megan ellen nancy betsy anne",
  "smith johnson williams jones miller davis wilson anderson thompson moore robinson clark lewis harris jenkins",
  "jamal tyrone darnell terrence jerome leroy malik deandre lamar kareem jermaine demetrius alonzo darius torrance",
  "keisha latoya tanisha aisha tamika imani jasmine tia monique shanice lakisha nichelle ebony kiara aaliyah",
  "jose juan carlos luis miguel pedro jorge diego maria sofia garcia rodriguez martinez hernandez lopez gonzalez",
  "mohammed muhammad ahmed ali omar hassan hussein ibrahim yusuf abdullah khalid fatima mustafa khan",
  "raj rahul amit sanjay priya anil deepak arjun patel singh kumar sharma gupta ravi",
  "wang li zhang chen liu yang huang wei ming kim nguyen wong hiroshi yuki tanaka takashi",
  "ivan dmitri vladimir sergei olga natasha boris hans klaus pierre giovanni marco lars moshe cohen goldberg",
  "obama trump clinton hillary biden bush romney sanders putin merkel cameron reagan palin mccain pelosi donald",
  "texas florida ohio boston houston dallas michigan arizona virginia oregon alabama seattle denver toronto",
  "london manchester liverpool glasgow dublin paris berlin madrid rome vienna amsterdam sydney melbourne",
  "india japan mexico germany france spain italy russia brazil canada nigeria kenya turkey china thailand usa uk",
  "iran iraq israel pakistan afghanistan syria gaza egypt baghdad kabul tehran damascus mosul benghazi jordan",
  "delhi mumbai bangalore lahore karachi dhaka beijing shanghai wuhan seoul manila jakarta lagos nairobi",
].map(list);

/** Samples of proper nouns that name no person and no place. */
export const otherNameSamples: readonly (readonly string[])[] = [
  "senator governor government police congress senate mayor minister gop cnn fbi democrats republicans",
  "youtube google apple microsoft nike gucci ford toyota walmart disney netflix sony starbucks",
  "monday tuesday friday saturday sunday january february october december",
  "christmas halloween thanksgiving easter birthday ramadan diwali",
  "god jesus christ lord allah bible satan",
  "nazi nazis taliban isis terrorists holocaust kkk jihad",
  "xbox playstation nintendo minecraft skyrim pokemon android iphone",
  "ebola covid coronavirus flu hiv sars",
].map(list);

/** In each set, every word is read as the first. */
export const genderedWords: readonly (readonly string[])[] = [
  "he she",
  "her him his hers",
  "he's she's hes shes",
  "he'll she'll",
  "he'd she'd",
  "himself herself",
  "mom dad mother father mum mommy daddy mama papa",
  "moms dads mothers fathers mums",
  "sister brother",
  "sisters brothers",
  "son daughter",
  "sons daughters",
  "wife husband",
  "wives husbands",
  "boyfriend girlfriend bf gf",
  "aunt uncle",
  "niece nephew",
  "grandma grandpa grandmother grandfather",
  "mr mrs ms",
].map(list);
