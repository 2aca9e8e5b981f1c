// Which posts belong in a report, as far as that is known before a model reads them.
import { isBlank } from "../../text/blank.js";
import type { LeftOut } from "../data.js";
import type { DateRange } from "../time/date-range.js";
import type { WallClock } from "../time/wall-clock.js";
import { Fingerprints } from "./fingerprints.js";
import { identityOf, type SeenPosts } from "./identity.js";
import { namesOwnTarget } from "./judge.js";
import { RepeatFinder } from "./repeats.js";
import type { ReportPost } from "./report-posts.js";

export interface Admission {
  readonly clock: WallClock;
  readonly needsOwnTarget: boolean;
  readonly dedupe?: boolean;
  readonly range?: DateRange;
  /** Whether the posts before the range are admitted too. */
  readonly keepsEarlier?: boolean;
  /** Is told of each post that counts. */
  readonly seen?: SeenPosts;
  /** The posts that were counted on the other side of a comparison. */
  readonly elsewhere?: SeenPosts;
}

export interface Admitted {
  readonly post: ReportPost;
  /** On the report's wall clock. */
  readonly time: number | undefined;
  /** What it shares with its retweets and copies. */
  readonly family: number;
  readonly isEarlier: boolean;
}

export class Gate {
  readonly leftOut = {
    empty: 0,
    repeatedIds: 0,
    repeats: 0,
    outsideDates: 0,
    withoutTime: 0,
    withoutTarget: 0,
    unwanted: 0,
  };
  readonly repeats = { chosen: new RepeatFinder(), earlier: new RepeatFinder() };
  /** The first and the last time of any post, in the range or not. */
  readonly span: [number, number] = [Infinity, -Infinity];
  /** The posts that were `elsewhere` too, and so do not count here. */
  shared = 0;
  readonly #ids = new Fingerprints();
  readonly #rules: Admission;

  constructor(rules: Admission) {
    this.#rules = rules;
  }

  admit(posts: readonly ReportPost[]): Admitted[] {
    return posts.map((post) => this.#admitOne(post)).filter((each) => each !== undefined);
  }

  #refuse(reason: keyof LeftOut): undefined {
    this.leftOut[reason]++;
  }

  #admitOne(post: ReportPost): Admitted | undefined {
    const { clock, range, needsOwnTarget, keepsEarlier, dedupe, seen, elsewhere } = this.#rules;
    if (isBlank(post.text)) return this.#refuse("empty");
    if (post.hasOwnId && this.#ids.add(identityOf(post))) return this.#refuse("repeatedIds");
    if (elsewhere?.has(post)) {
      this.shared++;
      return undefined;
    }
    if (needsOwnTarget && !namesOwnTarget(post)) return this.#refuse("withoutTarget");
    const time = post.time === undefined ? undefined : clock.read(Date.parse(post.time));
    if (time === undefined && range) return this.#refuse("withoutTime");
    if (time !== undefined) {
      this.span[0] = Math.min(this.span[0], time);
      this.span[1] = Math.max(this.span[1], time);
    }
    const isEarlier = range !== undefined && (time as number) < range.start;
    if (isEarlier || (range && (time as number) >= range.end)) {
      this.#refuse("outsideDates");
      if (!isEarlier || !keepsEarlier) return undefined;
    }
    seen?.add(post);
    const { family, isRepeat } = this.repeats[isEarlier ? "earlier" : "chosen"].see(post);
    if (isRepeat && dedupe) return isEarlier ? undefined : this.#refuse("repeats");
    return { post, time, family, isEarlier };
  }
}
