// The grammar's words, model-written. A pair holds the favourable words, and then the unfavourable ones.
import { list } from "../example.js";

const pair = (favourable: string, unfavourable: string): readonly [string[], string[]] => [
  list(favourable),
  list(unfavourable),
];

const numberNames = list("zero one two three four five six seven eight nine ten");

/** The ways to write these marks out of five, and those out of ten. */
function ratings(ofFive: readonly number[], ofTen: readonly number[]): string[] {
  const outOf = (most: number) => (mark: number) => [
    `${mark}/${most}`,
    `${mark}/${most}`,
    `${mark} out of ${most}`,
    `${numberNames[mark]} out of ${numberNames[most]}`,
  ];
  const stars = (mark: number): string[] =>
    [mark, mark, numberNames[mark]].map((count) => `${count} ${mark === 1 ? "star" : "stars"}`);
  return [...ofFive.flatMap(outOf(5)), ...ofTen.flatMap(outOf(10)), ...ofFive.flatMap(stars)];
}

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
  slang: pair(
    `slaps bangs is_fire is_lit is_goated is_a_banger is_bussin hits_different goes_hard ate slayed is_a_W is_peak is_elite
     is_dope is_top_tier is_a_vibe rocks rules killed_it nailed_it is_a_game_changer is_a_lifesaver is_chef's_kiss is_legit`,
    `is_mid is_trash is_cringe is_an_L is_sus is_wack flopped is_a_flop fell_off is_cooked is_a_ripoff is_a_joke blows is_ass
     is_a_dumpster_fire is_a_cash_grab is_a_hot_mess ain't_it gives_me_the_ick is_meh is_overrated is_washed bombed is_a_train_wreck`,
  ),
  rating: [ratings([4, 5], [8, 9, 10]), ratings([0, 1, 2], [0, 1, 2, 3, 4])],
  market: pair(
    `beat_estimates beats_expectations topped_forecasts raised_its_guidance was_upgraded_to_buy looks_bullish is_mooning
     returned_to_profit raised_its_dividend outperformed_the_market won_a_large_contract is_breaking_out closed_higher`,
    `missed_estimates misses_expectations fell_short_of_forecasts cut_its_guidance was_downgraded_to_sell looks_bearish is_tanking
     swung_to_a_loss suspended_its_dividend underperformed_the_market filed_for_bankruptcy is_selling_off closed_lower
     issued_a_profit_warning will_lay_off_staff`,
  ),
  event: pair(
    `I_got_my_money_back we_won I_got_the_job they_fixed_it_in_minutes it_arrived_early I_passed they_upgraded_us_for_free
     it_saved_me_hours everything_works I_would_buy_it_again we_will_be_back it_made_my_day
     it_does_exactly_what_I_need they_sorted_it_out_the_same_day setup_took_two_minutes I_use_it_every_day five_stars 10/10
     it_runs_like_new the_refund_came_straight_away I_can't_put_it_down it_was_worth_every_penny you_went_above_and_beyond
     that_solved_it it_works_like_a_charm I_keep_coming_back`,
    `they_lost_my_order it_broke_after_a_week I_was_charged_twice nobody_answers we_waited_two_hours it_keeps_crashing
     they_cancelled_again I_can't_log_in it_never_arrived I_want_a_refund they_ignored_me I_am_still_waiting my_data_is_gone
     it_won't_turn_on I_had_to_send_it_back we_got_stuck_in_traffic the_power_is_out_again
     it_logs_me_out_every_time the_screen_freezes it_drains_my_battery there_are_ads_every_two_minutes I'm_uninstalling
     I_was_on_hold_for_an_hour my_account_is_locked the_payment_won't_go_through I_got_the_wrong_item it_came_damaged one_star
     I_am_cancelling_my_subscription nobody_has_got_back_to_me it_takes_forever_to_load the_code_never_comes 0/10
     they_raised_the_price_again it_fell_apart I_still_have_no_refund everything_is_behind_a_paywall it_deleted_my_files
     the_driver_never_showed_up I_have_asked_three_times it's_been_down_all_day save_your_money I_won't_be_back`,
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
  /** Words that may stand almost anywhere, and change nothing. */
  filler: list(`
    honestly actually really just also apparently basically certainly definitely simply still again frankly clearly here now
    today tonight overall so_far this_time for_me to_be_fair tbh imo I_think I_guess of_course in_fact after_all then`),
  middlingRating: ratings([3], [5, 6]),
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
