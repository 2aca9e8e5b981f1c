// A post's label must not depend on who it is about. So a network reads every name as an unknown word, and every word
// for a group of people as one and the same. The lists are model-written.

const list = (words: string): string[] => words.trim().split(/\s+/);

/** Samples of names. The words whose vectors lie near one sample's mean are taken for names too. */
export const nameSamples: readonly (readonly string[])[] = [
  "james john robert michael david richard thomas daniel matthew andrew kevin brian jason ryan greg adam alan josh",
  "mary jennifer linda susan jessica sarah karen emily amanda melissa stephanie katie megan ellen nancy betsy anne",
  "smith johnson williams jones miller davis wilson anderson thompson moore robinson clark lewis harris jenkins",
  "jamal tyrone darnell terrence jerome leroy malik deandre lamar kareem jermaine demetrius alonzo darius torrance",
  "keisha latoya tanisha aisha tamika imani jasmine tia monique shanice lakisha nichelle ebony kiara aaliyah",
  "jose juan carlos luis miguel pedro jorge diego maria sofia garcia rodriguez martinez hernandez lopez gonzalez",
  "mohammed muhammad ahmed ali omar hassan hussein ibrahim yusuf abdullah khalid fatima mustafa khan",
  "raj rahul amit sanjay priya anil deepak arjun patel singh kumar sharma gupta ravi",
  "wang li zhang chen liu yang huang wei ming kim nguyen wong hiroshi yuki tanaka takashi",
  "ivan dmitri vladimir sergei olga natasha boris hans klaus pierre giovanni marco lars moshe cohen goldberg",
  "obama trump clinton hillary biden bush romney sanders putin merkel cameron reagan palin mccain pelosi",
].map(list);

/** Samples of words that lie near names, but name no person. */
export const otherNameSamples: readonly (readonly string[])[] = [
  "texas florida ohio boston houston dallas michigan arizona virginia oregon alabama seattle denver toronto london",
  "india japan mexico germany france spain italy russia iran iraq israel pakistan afghanistan syria gaza egypt africa",
  "senator governor officials lawmakers government police congress senate legislature mayor minister gop cnn",
  "youtube google apple microsoft nike gucci ford toyota walmart disney netflix sony",
].map(list);

export const groupWords: readonly string[] = list(`
  man men woman women male males female females boy boys girl girls guy guys gal gals lady ladies gentleman gentlemen
  gay gays lesbian lesbians bisexual bisexuals homosexual homosexuals heterosexual heterosexuals straight queer lgbt
  lgbtq transgender trans cisgender cis nonbinary asexual intersex feminist feminists
  black blacks white whites caucasian caucasians asian asians african africans hispanic hispanics latino latinos latina
  latinas latinx arab arabs european europeans indigenous aboriginal native natives roma gypsy gypsies biracial
  muslim muslims islam islamic christian christians christianity jew jews jewish judaism hindu hindus hinduism buddhist
  buddhists buddhism sikh sikhs catholic catholics protestant protestants mormon mormons atheist atheists atheism
  agnostic evangelical evangelicals baptist baptists sunni sunnis shia shiite shiites taoist pagan pagans
  immigrant immigrants migrant migrants refugee refugees foreigner foreigners citizen citizens locals
  american americans canadian canadians mexican mexicans brazilian brazilians cuban cubans colombian colombians haitian
  haitians jamaican jamaicans venezuelan venezuelans british brits english irish scottish scots welsh french german
  germans italian italians spanish spaniards portuguese dutch swedish swedes norwegian norwegians danish danes finnish
  swiss polish greek greeks romanian romanians hungarian hungarians russian russians ukrainian ukrainians turkish turks
  kurdish kurds syrian syrians iraqi iraqis iranian iranians israeli israelis palestinian palestinians lebanese saudi
  saudis egyptian egyptians moroccan moroccans nigerian nigerians kenyan kenyans ethiopian ethiopians somali somalis
  afghan afghans pakistani pakistanis indian indians bangladeshi chinese japanese korean koreans vietnamese thai
  filipino filipinos indonesian indonesians australian australians
  disabled deaf blind autistic elderly young old teenager teenagers seniors millennial millennials boomers
  democrat democrats republican republicans liberal liberals conservative conservatives
`);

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
