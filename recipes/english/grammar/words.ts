// The grammar's words, model-written. A pair holds the favourable words, and then the unfavourable ones.
import { list } from "../example.js";

const pair = (favourable: string, unfavourable: string): readonly [string[], string[]] => [
  list(favourable),
  list(unfavourable),
];

/** A verb as "base/past/participle". The regular ones give just their base. */
function verbForms(verb: string): string[] {
  const stem = verb.replace(/e$/, "");
  return verb.includes("/") ? verb.split("/") : [verb, `${stem}ed`, `${stem}ing`];
}

const attitudes = pair(
  "love like enjoy adore appreciate trust recommend respect admire",
  "hate dislike regret/regretted/regretting despise resent dread loathe",
).map((verbs) => verbs.map(verbForms));

const behaviours = pair(
  "work help deliver impress improve succeed shine/shone/shining",
  "fail crash disappoint suck/sucked/sucking break/broke/breaking freeze/froze/freezing hurt/hurt/hurting leak stink/stank/stinking lag/lagged/lagging",
).map((verbs) => verbs.map(verbForms));

const inflected = (verbs: string[][][], form: number): string[][] =>
  verbs.map((side) => side.map((forms) => forms[form]));

/** Words that take the sign of the clause that they stand in. */
export const polarWords: Readonly<Record<string, readonly string[][]>> = {
  adjective: pair(
    `good good good great great nice fine amazing awesome excellent wonderful fantastic perfect lovely beautiful brilliant fun
     funny helpful useful reliable comfortable friendly polite clean tasty delicious fresh fast easy smooth stable safe cheap
     affordable impressive interesting exciting enjoyable pleasant satisfying worth_it worth_the_money fair honest smart cool
     cute sweet solid decent accurate clear convenient professional efficient special ideal acceptable outstanding superb
     incredible gorgeous fabulous entertaining effective responsive intuitive sturdy generous a_success a_pleasure a_joy a_bargain`,
    `bad bad bad terrible awful horrible poor boring dull ugly useless rude dirty slow broken buggy expensive overpriced
     annoying frustrating disappointing disgusting painful stupid dumb confusing difficult hard_to_use unreliable uncomfortable
     unfriendly unhelpful unpleasant unfair unsafe dangerous wrong bland stale noisy flimsy weak lame nasty gross pathetic
     ridiculous dreadful mediocre shabby messy stressful scary tedious laggy sloppy crap trash garbage rubbish worthless
     a_problem a_disaster a_mess a_failure a_waste a_scam a_nightmare a_letdown a_mistake`,
  ),
  quality: pair(
    "good great nice wonderful lovely perfect amazing excellent pleasant fantastic decent helpful beautiful",
    "bad terrible awful horrible poor useless boring nasty dreadful miserable rude ugly disappointing",
  ),
  comparative: pair(
    "better better better nicer easier smoother friendlier tastier kinder more_helpful more_fun more_reliable more_beautiful",
    "worse worse worse slower ruder uglier duller dumber more_annoying more_boring more_useless more_painful less_helpful",
  ),
  feeling: pair(
    "happy happy glad pleased satisfied impressed excited proud thrilled grateful delighted comfortable confident hopeful relaxed good great",
    "sad unhappy angry upset disappointed annoyed worried frustrated bored scared afraid ashamed stressed lonely sick mad bad miserable depressed",
  ),
  feelingMore: pair(
    "happier happier prouder more_pleased more_satisfied more_excited more_grateful more_impressed",
    "sadder angrier more_upset more_disappointed more_annoyed more_frustrated more_bored less_impressed",
  ),
  like: inflected(attitudes, 0),
  liked: inflected(attitudes, 1),
  liking: inflected(attitudes, 2),
  work: inflected(behaviours, 0),
  worked: inflected(behaviours, 1),
  working: inflected(behaviours, 2),
  stuff: pair(
    "help support fun joy value progress respect quality flavour effort hope improvement luck love care success",
    "problems issues trouble complaints bugs errors delays pain stress hassle regrets worries damage crashes lag drama glitches",
  ),
  amount: pair(
    "profits sales earnings revenue shares margins ratings wages orders the_stock our_savings customer_satisfaction",
    "losses costs complaints debts delays layoffs injuries defaults unemployment crime fees waiting_times",
  ),
  event: pair(
    `I_got_my_money_back we_won I_got_the_job they_fixed_it_in_minutes it_arrived_early I_passed they_upgraded_us_for_free
     it_saved_me_hours everything_works I_would_buy_it_again we_will_be_back it_made_my_day`,
    `they_lost_my_order it_broke_after_a_week I_was_charged_twice nobody_answers we_waited_two_hours it_keeps_crashing
     they_cancelled_again I_can't_log_in it_never_arrived I_want_a_refund they_ignored_me I_am_still_waiting my_data_is_gone
     it_won't_turn_on I_had_to_send_it_back we_got_stuck_in_traffic the_power_is_out_again`,
  ),
};

/** Words without a sign. */
export const plainWords: Readonly<Record<string, readonly string[]>> = {
  noun: list(`
    app phone laptop update game movie film show book album song hotel room food pizza coffee meal service staff driver
    delivery price battery screen camera keyboard design website store shop restaurant car train trip ride class course
    teacher manager team match season episode ending story plot acting sound menu wifi software product experience party
    concert weather view bed pool speech plan idea policy bank doctor support interface version printer chair soup wine`),
  brand: list(`
    Apple Google Samsung Amazon Netflix Spotify Uber Lyft Nike Adidas Sony Xbox Tesla Ford Toyota Pepsi Starbucks Walmart
    Verizon Android Windows Firefox Chrome Zoom PayPal Ikea Dell Nokia @user @user @user`),
  degree: list(`
    very really so pretty quite super extremely totally absolutely just honestly actually incredibly insanely damn seriously
    rather truly kinda terribly ridiculously`),
  person: list("man woman person guy girl student teacher neighbour doctor writer couple family friend kid"),
  plain: list(`
    blue green round wooden open closed here there upstairs online on_the_left on_Monday at_noon in_the_box on_the_list
    in_stock on_the_second_floor next_to_the_station included in_the_other_room the_same_size scheduled_for_Friday`),
  time: list(
    "today tomorrow yesterday tonight on_Tuesday on_Sunday at_5 at_9:30 next_week last_year in_March this_morning",
  ),
  activity: list(`
    go_to_the_office take_the_bus read_the_report call_the_bank check_the_schedule change_the_address open_the_file
    see_the_message order_lunch drive_there use_the_other_door send_the_form watch_the_news`),
};
