// The parts that generated posts are made of. All are model-written and model-labelled.
// In a pattern, {name} is a draw from that list, and (a|b|) is one of the choices.

const list = (items: string): string[] => items.split(/\s*[,\n]\s*/).filter(Boolean);

/** Verbs as "enjoy/enjoyed". */
const verbs = (items: string, tense: 0 | 1): string[] => list(items).map((verb) => verb.split("/")[tense]);
const liking = "like/liked, love/loved, enjoy/enjoyed, recommend/recommended, trust/trusted, appreciate/appreciated";
const disliking = "hate/hated, dislike/disliked, regret/regretted, despise/despised, resent/resented";

export const phrases: Readonly<Record<string, readonly string[]>> = {
  noun: list(`
    app, update, laptop, camera, battery, screen, charger, keyboard, printer, router, headset, tablet, watch, website
    film, movie, book, game, song, record, podcast, series, finale, trailer, concert, festival, match, season, ending, plot
    coffee, burger, salad, curry, bread, dessert, breakfast, dinner, sandwich, wine, cake, food, restaurant, cafe, bar
    apartment, kitchen, bed, view, pool, garden, park, beach, museum, gym, office, campus, library, neighbourhood, place
    service, support, delivery, driver, waiter, manager, teacher, doctor, landlord, crew, team, coach, mechanic, bank
    trip, ride, commute, journey, ferry, car, bike, taxi, seat, weather, morning, weekend, holiday, party, wedding, class
    jacket, dress, sofa, mattress, design, price, quality, policy, speech, article, course, lecture, meeting, job, product`),
  thing: list(
    "the {noun}, the {noun}, this {noun}, that {noun}, my {noun}, our {noun}, their {noun}, the new {noun}, your {noun}",
  ),
  subject: list("{thing}, {thing}, {thing}, {thing}, it, this, that, everything"),
  who: list("my friend, my boss, the neighbour, a colleague, my cousin, the clerk, someone, he, she, the guy, my aunt"),
  good: list(`
    good, good, great, nice, lovely, fun, helpful, friendly, comfortable, tasty, enjoyable, impressive, reliable, useful
    amazing, awesome, excellent, wonderful, fantastic, brilliant, superb, perfect, beautiful, delicious, gorgeous, polite
    clean, smooth, cozy, stunning, outstanding, charming, delightful, satisfying, worth it, pleasant, exciting, funny, fair
    terrific, fabulous, incredible, flawless, inspiring, refreshing, professional, efficient, entertaining, welcoming`),
  bad: list(`
    bad, bad, terrible, horrible, awful, boring, rude, dirty, broken, useless, ugly, disappointing, annoying, painful
    slow, noisy, stale, bland, overpriced, unreliable, unusable, uncomfortable, gross, pathetic, lousy, nasty, appalling
    atrocious, abysmal, miserable, frustrating, unacceptable, ridiculous, buggy, smelly, mediocre, dull, clunky, shoddy
    horrendous, vile, infuriating, unhelpful, unprofessional, greasy, mouldy, cramped, flimsy, tedious, stressful, unfair`),
  mildlyBad: list(
    "bad, bad, terrible, awful, horrible, boring, ugly, difficult, hard, painful, shabby, expensive, annoying",
  ),
  glad: list("happy, pleased, satisfied, impressed, thrilled, delighted, excited, comfortable, proud, glad, amused"),
  sorry: list(`
    angry, upset, annoyed, disappointed, furious, frustrated, sad, unhappy, disgusted, livid, gutted, heartbroken
    miserable, exhausted, stressed, worried, scared, ashamed, devastated, irritated, lonely, depressed, anxious`),
  like: verbs(liking, 0),
  liked: verbs(liking, 1),
  hate: verbs(disliking, 0),
  hated: verbs(disliking, 1),
  very: list(`
    very, really, so, super, quite, pretty, truly, extremely, absolutely, totally, just, honestly, incredibly, seriously
    ridiculously, crazy, damn, unbelievably, terribly, awfully, freaking, shockingly, stupidly, wicked, scary, madly`),
  best: list("best, greatest, nicest, coolest, loveliest, tastiest, friendliest, sweetest, most {good}"),
  worst: list("worst, ugliest, rudest, dumbest, nastiest, slowest, dirtiest, most {bad}"),
  trouble: list(
    "issues, trouble, complaints, regrets, delays, errors, hassle, worries, pain, drama, bugs, damage, stress",
  ),
  certainly: list(
    "no doubt, hands down, by far, easily, without question, no question, no joke, no lie, not gonna lie, definitely",
  ),
  works: list("work, load, open, start, fit, connect, charge, respond, turn on, help, make sense, last, sync, arrive"),
  count: list("two, three, four, five, six, ten, 2, 3, 4, 5, 12, 20, 40"),
  day: list(
    "on Monday, on Tuesday, on Friday, on Saturday, today, tomorrow, tonight, next week, in June, at noon, at 6",
  ),
  past: list("yesterday, today, last night, this morning, last week, on Sunday, earlier"),
  spot: list(
    "downstairs, upstairs, on the left, near the station, by the entrance, in the back, across the road, in room 4",
  ),
  item: list(`
    table, folder, box, cable, valve, button, door, sign, map, list, file, label, switch, shelf, bracket, field, column
    function, method, string, object, parameter, variable, report, invoice, ticket, package, schedule, chart, manual, lid`),
  plain: list(`
    blue, grey, red, green, round, square, wooden, plastic, metal, oval, flat, rectangular, digital, optional, monthly
    made of steel, sold in pairs, written in Python, two metres long, in stock, listed online, in the second drawer`),
  /** Phrases with a word that has a polarity elsewhere. */
  homonym: list(`
    the parking fine print, the interest rate, the trust fund, the share price, the support beam, the credit column
    the gross weight, the mean value, the net worth field, the kill switch, the dead end sign, the fire exit, the free kick
    the top shelf, the right lane, the super bowl, the book fair, the oil well, the party line, the positive terminal
    the negative terminal, the cold tap, the hard drive, the lost property desk, the emergency exit, the solid line
    the safety pin, the error column, the sharp sign, the odd numbers, the smart meter, the crash course, the gift shop
    the trust office, the charity number, the security desk, the help menu, the care label, the pretty printer, the true value
    the false branch, the exception class, the bug tracker, the critical path, the dead key, the death certificate form
    the cancer ward, the war museum, the prison road, the fine grain, the light switch, the rich text field, the clear button
    the positive charge, the negative numbers, the perfect tense, the great hall, the best before date, the blind spot mirror
    the dark theme, the shock absorber, the stress test, the pain scale, the limited company, the joy stick, the grace period`),
  event: list(`
    got the results, heard the news, opened {thing}, tried {thing}, saw {thing}, back at work, on my way home, Monday again
    checked my inbox, finished {thing}, {thing} arrived, they changed {thing}, out with the family, just landed, day one
    {who} called, at {thing} {day}, new {noun} {day}, started {thing} {past}, look at {thing}, me right now, this week`),
  cheer: list(`
    can't wait for {thing}, cannot wait to see {thing}, can't stop smiling, can't get enough of {thing}, couldn't be happier
    couldn't ask for a better {noun}, {thing} couldn't be better, never been happier, never had a better {noun}
    {thing} never disappoints, {thing} never gets old, {thing} never lets me down, {thing} did not disappoint
    nothing beats {thing}, can't recommend {thing} enough, can't thank you enough, can't go wrong with {thing}
    {thing} is to die for, {thing} blew me away, {thing} blew my mind, {thing} made my day, {thing} made my week
    {thing} killed it, {thing} nailed it, {thing} crushed it, {thing} knocked it out of the park, {thing} hit the spot
    {thing} is top notch, {thing} is second to none, {thing} is out of this world, {thing} is on point, {thing} slaps
    {thing} works like a charm, {thing} went above and beyond, {thing} saved the day, {thing} is a lifesaver
    {thing} is worth every penny, {thing} is a game changer, {thing} is a must, {thing} is badass, {thing} rocks
    {thing} is the bomb, {thing} is fire, {thing} exceeded my expectations, {thing} lived up to the hype, {thing} is a gem
    over the moon, on cloud nine, looking forward to {thing}, counting down the days, obsessed with {thing}, tears of joy
    hats off to {thing}, kudos to {thing}, shout out to {thing} for helping, five stars for {thing}, 10/10 would go again
    dying to try {thing}, died laughing at {thing}, fell in love with {thing}, thanks for sorting it out so quickly
    they fixed it in minutes, problem solved, the pain is finally gone, finally got rid of that bug, what a relief
    couldn't {like} {thing} more, couldn't be more {glad}, {thing} doesn't get any better, {thing} never fails to amaze me
    never seen a more {good} {noun}, {thing} is nothing short of {good}, {thing} is not only {good} but also {good}
    {thing} is better than I expected, {thing} is too good, {thing} is hard to beat, {thing} can't be beaten
    can't put {thing} down, can't stop playing {thing}, can't believe how {good} {thing} is, {thing} is no joke
    {thing} is {good} as hell, {thing} is a hell of a {noun}, {thing} kicks ass, {thing} is a killer {noun}, {thing} is a banger
    {thing} is a breath of fresh air, {thing} took my breath away, {thing} stole the show, {thing} stole my heart
    {thing} is a dream come true, {thing} is a steal, {thing} is a cut above, {thing} is spot on, {thing} is a blast
    {thing} ticks all the boxes, {thing} did the trick, {thing} paid off, {thing} runs like a dream, {thing} is a keeper
    {thing} had me in stitches, {thing} cracks me up, laughed so hard I cried, I would kill for another {noun} like that
    crazy about {thing}, addicted to {thing}, hooked on {thing}, head over heels, thrilled to bits, chuffed to bits
    dying for the next {noun}, itching to get back to {thing}, two thumbs up, well done to {thing}, you guys are the best
    no more {trouble}, {thing} is free of {trouble}, {thing} went off without a hitch, {thing} went the extra mile`),
  complaint: list(`
    {thing} is a joke, {thing} is a rip off, {thing} is a waste of money, {thing} is a waste of time, {thing} is a mess
    {thing} is a letdown, {thing} let me down, {thing} fell apart, {thing} fell short, {thing} fell flat, {thing} sucks
    {thing} went downhill, {thing} broke down again, {thing} stopped working, {thing} keeps crashing, {thing} keeps freezing
    {thing} leaves a lot to be desired, {thing} drives me crazy, {thing} drives me nuts, {thing} gets on my nerves
    {thing} is a pain in the neck, {thing} is a dumpster fire, {thing} dropped the ball, {thing} ruined my day
    {thing} could not be worse, {thing} used to be {good}, {thing} could have been so much better, {thing} is far from {good}
    {thing} is anything but {good}, {thing} costs an arm and a leg, {thing} never showed up, {thing} died after a week
    sick of {thing}, sick and tired of {thing}, tired of {thing}, had enough of {thing}, so done with {thing}
    can't stand {thing}, can't take this anymore, not a fan of {thing}, expected better from {thing}, never going back
    never again, stay away from {thing}, don't bother with {thing}, save your money, I want my money back, zero stars
    still waiting after {count} hours, on hold for {count} hours, nobody answers the phone, no reply for {count} days
    they hung up on me, they charged me twice, they lost my order, still no refund, stuck here for {count} hours
    cancelled without notice, {count} hours late again, thanks for nothing, get your act together, shame on you
    you just lost a customer, taking my business elsewhere, is this a joke, the last straw, back to square one
    {thing} is a nightmare, {thing} is a train wreck, {thing} is a lost cause, {thing} is a piece of junk, {thing} is a con
    {thing} is not up to scratch, {thing} is below par, {thing} is over the hill, {thing} is on its last legs
    {thing} missed the mark, {thing} left a bad taste, {thing} is nothing special, {thing} is nothing to write home about
    {thing} gave up on me, {thing} packed in, {thing} went up in smoke, {thing} is all over the place, {thing} is a no go
    {thing} makes my blood boil, {thing} does my head in, {thing} gives me a headache, {thing} bored me to tears
    {thing} is out of order again, {thing} is down again, {thing} is beyond repair, {thing} is not worth the {noun}
    {thing} fails to impress, {thing} failed to {works}, {thing} refuses to {works}, {thing} lacks any charm
    {thing} is the least {good} {noun}, {thing} was supposed to be {good}, wish {thing} was {good}, wanted to {like} {thing}
    fed up of {thing}, at the end of my rope, at my wits end, had it up to here with {thing}, pissed off about {thing}
    got ripped off, got screwed over, got the runaround, got kicked out, thumbs down, money down the drain, what a shambles
    couldn't care less about {thing}, couldn't be more {sorry}, never been so {sorry}, give {thing} a miss, avoid {thing}
    why is {thing} so {bad}?, how is {thing} still not working?, how hard is it to fix {thing}?, never buying {thing} again`),
  /** What people write to a company's account. */
  order: list(`
    order, parcel, refund, booking, ticket, reservation, account, bill, card, claim, repair, bag, seat, room, connection
    train, bus, flight, appointment, delivery, payment, upgrade, voucher, subscription, internet, luggage, table, case`),
  wait: list(
    "{count} hours, {count} days, {count} minutes, an hour, over an hour, a week, all day, all night, ages, half an hour",
  ),
  grievance: list(`
    been waiting {wait} (for|on) my {order}, (been|still|) on hold (for|) {wait}, {wait} and still no {order}
    my {order} (was|got|is) (cancelled|delayed|lost|damaged|changed|declined) (again|twice|with no notice|)
    {order} (delayed|late) (by|) {wait}, (second|third|fourth) time my {order} is (late|wrong|delayed|cancelled)
    missed my {order} because of (you|the delay|your staff), (called|emailed|asked|tried) {count} times and (nothing|no answer|no reply)
    (can't|cannot|unable to) (get through|reach anyone|log in|get a person on the phone), keep getting (disconnected|an error|cut off)
    (no one|nobody) (told us|is helping|knows anything|called back|is at the desk), no (update|explanation|apology|information) after {wait}
    (sitting|stuck|standing|stranded) (here|in line|outside) for {wait}, you (lost|broke|cancelled|gave away) my {order}
    (why|how come) (is|was) my {order} (cancelled|delayed|still not here)?, where is my {order}? it has been {wait}
    (had to|was forced to|was made to) (pay extra|pay again|wait {wait}|start over), was (told|promised) {wait} and that was (yesterday|days ago)
    your (site|app|system|phone line) (is down|won't let me in|keeps timing out), that (doesn't help|is not an answer|is not good enough)
    I already (did|tried|told you) that, still (haven't|have not) (heard back|received my {order}|been refunded)`),
  thanks: list(`
    (thanks|thank you|thx|many thanks) (so much|a lot|again|), (thanks|thank you) for (the quick reply|your help|fixing my {order}|getting back to me)
    (got|found|received) my {order} (thanks|thank you), all (sorted|set|fixed|good) now (thanks|thank you|), (much|really) appreciated
    my {order} was (delayed|cancelled|lost) but your (team|staff|agent) (fixed it|took care of me|made it right)
    {order} (arrived|came|was) (early|on time|ahead of schedule) (thanks|well done|nice), thanks for (taking care of|looking after) (me|us)`),
  request: list(`
    (can|could) (I|you) (change|check|move|confirm|add|cancel) my {order}?, (how do I|where can I|is there a way to) (change|track|cancel|see) my {order}?
    (please|pls) (follow me so I can DM|check your DMs|send me the link), (just|) (sent|sending) you (a DM|my {order} number|the details)
    my {order} (number|reference) is {count}{count}{count}, is my {order} (on time|still on) {day}?, (will|do) you (offer|have|allow) {item}s?
    (I need|I would like|I want) to (change|move|book|add) a {order}, what is (the|your) (policy|fee|number) for a {order}?, any (news|update) on the {order}?
    (ok|okay|yes|no) (I will|done|that is the one|it was {past}), who do I (contact|call|ask) about a {order}?`),
  question: list(`
    does {thing} come in {plain}?, what time does {thing} open?, where can I find {thing}?, how do I change {thing}?
    is {thing} open {day}?, can I add {thing} to my order?, who is going to {thing} {day}?, when does {thing} start?
    do you need the {item} or not?, is it a yes or a no?, how much is {thing}?, which {item} goes with {thing}?
    has anyone tried {thing}?, what does {thing} look like?, would you like the {item} {day}?, can you send me the {item}?`),
  fact: list(`
    the {item} is {plain}, the {item} is {spot}, {thing} is {spot}, {thing} starts {day}, {thing} opens {day}
    the {item} has {count} parts, the {item} returns a {item}, each {item} needs a {item}, the {item} looks like a {item}
    the {item} works like a {item}, tools like a {item} or a {item}, {homonym} is {spot}, {homonym} is on page {count}
    see {homonym} in the {item}, {who} asked about {homonym}, {who} put the {item} {spot}, {who} picked up the {item} {past}
    I moved {thing} to Thursday, the {item} is not {plain}, the {item} is {plain} but the {item} is {plain}
    there is no {item} {spot}, no {item} is needed, {thing} does not open until noon, I have not seen {thing} yet
    I asked if the {item} is {plain} and {who} said (yes|no), {who} answered (yes|no), tick yes or no in the {item}
    press (yes|no|ok|cancel) to continue, the vote was {count} yes and {count} no, what kind of {item} it is
    {homonym} is next to {homonym}, (move|attach|add|connect|copy) the {item} to {homonym}, {homonym} has a {plain} {item}
    the {item} is (shaped|built|used|sold|pronounced) like a {item}, it (sounds|reads) like {item}, the {item} is kind of {plain}
    the {item} is marked (yes|no|true|false|on|off), the answer to question {count} is (yes|no), {who} wrote back and said (yes|no)
    the {noun} (moved|is based|has a branch|has an office|meets) {spot}, the {noun} runs every {count} minutes
    (update|reminder|note|agenda|notice): {item} and {item} {day}, the {item} (accepts|contains|lists|shows) {count} {item}s
    order number {count}{count}{count}, the {item} weighs {count} kilos, the {item} is as well {plain}, the {item} is right {spot}`),
};
