// Invented posts about five invented tram lines, for the README's picture, the report's benchmark and its tests.
import { Random } from "../src/math/random.js";

export interface InventedPost {
  readonly time: string;
  readonly line: string;
  readonly text: string;
}

const commonTroubles = ["delay", "queue", "noise", "fare"];
const lines = [
  {
    name: "Harbour Line",
    weight: 5,
    anger: 0.5,
    badDays: [3, 4],
    troubles: ["signal failure", "replacement bus", "tunnel", "cancellation"],
  },
  {
    name: "Airport Link",
    weight: 3,
    anger: 0.42,
    badDays: [7],
    troubles: ["ticket machine", "luggage rack", "surcharge"],
  },
  { name: "Ring", weight: 6, anger: 0.33, badDays: [], troubles: ["rush hour", "crowding", "heating"] },
  { name: "University Line", weight: 4, anger: 0.26, badDays: [], troubles: ["night service", "wifi", "student pass"] },
  { name: "Hill Line", weight: 2, anger: 0.16, badDays: [4], troubles: ["escalator", "bike space", "timetable"] },
].flatMap((line) => Array.from({ length: line.weight }, () => line));

const complaints = [
  "Awful",
  "Terrible",
  "Sick of the",
  "I hate the",
  "So annoyed by the",
  "Worst",
  "Fed up with the",
  "Horrible",
  "Angry about the",
  "Ugh, stupid",
  "Dreadful",
  "Really bad",
  "Furious about the",
  "Disappointed by the",
  "Pathetic",
  "Miserable",
];
const praises = ["Love the", "Great", "Thank you for the lovely", "Brilliant", "So happy with the", "Wonderful"];
const joys = ["driver", "view", "seats", "ride", "app", "staff"];
const questions = ["Where do I find the", "Is there a", "Who knows about the", "Looking for the", "Any news on the"];
const matters = ["route map", "weekend schedule", "next stop", "day card", "information desk"];
const stops = "Alder Birch Cedar Elm Hazel Larch Linden Maple Oak Pine Poplar Rowan Spruce Willow Yew".split(" ");
const endings = ["today", "this morning", "tonight", "on my way home", "at the station", "", "", ""];
const tags = [
  ["#fail", "#late", "😡"],
  ["#question", "#commute", "?"],
  ["#happy", "#thanks", "😊"],
];
const days = 10;
const firstDay = Date.UTC(2026, 2, 2);

export function* inventPosts(count: number): Generator<InventedPost> {
  const random = new Random(1);
  for (let made = 0; made < count; made++) {
    const { name, anger, badDays, troubles } = random.pick(lines);
    const day = badDays.length > 0 && random.uniform() < 0.1 ? random.pick(badDays) : random.below(days);
    const isAngry = random.uniform() < anger + (badDays.some((bad) => bad === day) ? 0.28 : 0);
    const mood = isAngry ? 0 : 1 + random.below(2);
    const trouble =
      random.uniform() < 0.7
        ? troubles[Math.floor(random.uniform() ** 1.6 * troubles.length)]
        : random.pick(commonTroubles);
    const words = [
      random.pick([complaints, questions, praises][mood]),
      isAngry ? trouble : random.pick(mood === 1 ? matters : joys),
      `on the ${name} between ${random.pick(stops)} and ${random.pick(stops)}`,
      random.pick(endings),
      random.uniform() < 0.15 ? random.pick(tags[mood]) : "",
    ];
    const time = new Date(firstDay + (day + random.uniform()) * 86_400_000).toISOString();
    yield { time, line: name, text: words.filter(Boolean).join(" ") };
  }
}
