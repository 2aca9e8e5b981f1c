// Invented posts about tram lines, each on one of a few subjects: for the README's picture, and for tests of themes.
import { Random } from "../src/math/random.js";

/** Each subject's complaints, questions and praise, and a few of those in Spanish. */
const subjects = {
  delays: [
    [
      "The tram is twenty minutes late again",
      "Another delay, and I am late for work",
      "We have been waiting half an hour for a delayed tram",
      "Sick of these delays, the tram is always late",
      "I missed my train because the tram was late",
    ],
    ["Is the tram running late", "How long is the delay", "Are any delays expected"],
    ["No delay at all, the tram was right on time", "Never late this week, well done"],
    ["El tranvía llega otra vez con media hora de retraso", "Llego tarde al trabajo por otro retraso del tranvía"],
  ],
  tickets: [
    [
      "The ticket machine swallowed my money",
      "The ticket machine is broken and refuses my card",
      "I was charged twice for one ticket and need a refund",
      "Ticket prices are a rip-off",
      "I paid, but the machine gave me no ticket",
    ],
    ["Where can I buy a day ticket", "Does the ticket machine take a card", "How much is a monthly ticket"],
    ["The new ticket machine is so easy to use", "Got a refund for my ticket within a day, thanks"],
    ["La máquina de billetes se ha quedado con mi dinero", "Me han cobrado dos veces el mismo billete"],
  ],
  drivers: [
    [
      "The driver was rude to an old lady",
      "Your driver shouted at a passenger",
      "The driver shut the door in my face",
      "A rude driver ignored my question",
    ],
    ["Can I ask the driver for directions", "How do I leave a message for a driver"],
    [
      "Such a friendly driver",
      "The driver kindly helped a passenger with her pram",
      "Thanks to the friendly driver who waited for me",
      "A lovely driver wished every passenger a good day",
    ],
    ["El conductor fue muy grosero con una pasajera", "Gracias al conductor tan amable"],
  ],
  cleanliness: [
    [
      "The seats are filthy and smell awful",
      "There is rubbish all over the dirty floor",
      "Dirty seats and a sticky floor, disgusting",
      "Nobody has cleaned these dirty seats in weeks",
    ],
    ["How often are the seats cleaned", "Who do I tell about rubbish on the floor"],
    ["Spotless floor and clean seats, lovely", "The seats are so clean"],
    ["Los asientos están sucios y hay basura en el suelo", "Qué asco, el suelo está sucísimo"],
  ],
  app: [
    [
      "The app crashes whenever I log in",
      "I cannot log in to the app since the update",
      "The app update wiped my account",
      "Your app keeps rejecting my password",
    ],
    [
      "How do I reset my password in the app",
      "Is there an app update for Android",
      "Can I log in to the app on two phones",
    ],
    ["The app update is brilliant", "Love the new app, and logging in is quick"],
    ["La aplicación se cierra al iniciar sesión", "No puedo entrar en la aplicación con mi contraseña"],
  ],
  heating: [
    [
      "The heating is off and it is freezing in here",
      "It is freezing cold, turn the heating on",
      "No heating again, my hands are cold",
      "The heating is broken in this cold",
    ],
    ["Can the heating be turned up", "What temperature is the heating set to"],
    ["Nice and warm inside, the heating works well", "Cosy heating on a cold day, thank you"],
    ["La calefacción no funciona y hace mucho frío", "Nos estamos congelando, encended la calefacción"],
  ],
};

type Subject = keyof typeof subjects;
export const subjectNames = Object.keys(subjects) as Subject[];

/** Each line has more of one trouble, and more again on some days. */
const lines: readonly { name: string; handle: string; trouble: Subject; anger: number; badDays: number[] }[] = [
  { name: "Harbour Line", handle: "@harbourline", trouble: "delays", anger: 0.6, badDays: [7, 8] },
  { name: "Airport Link", handle: "@airportlink", trouble: "tickets", anger: 0.45, badDays: [] },
  { name: "Ring", handle: "@ringtram", trouble: "cleanliness", anger: 0.35, badDays: [] },
  { name: "Hill Line", handle: "@hillline", trouble: "drivers", anger: 0.2, badDays: [] },
];
const endings = ["", "", " today", " this morning", " tonight", " right now", " this week", " as we speak"];
const remarks = [
  ["", "", " Unbelievable.", " Sort it out!", " 😡", " Please help, this is urgent!"],
  ["", " Thanks."],
  ["", " 😊"],
];

export interface SubjectPost {
  readonly time: string;
  readonly line: string;
  readonly subject: Subject;
  readonly language: "en" | "es";
  readonly text: string;
}

export function* inventSubjectPosts(count: number, spanishShare = 0.05): Generator<SubjectPost> {
  const random = new Random(1);
  for (let made = 0; made < count; made++) {
    const { name, handle, trouble, anger, badDays } = random.pick(lines);
    const day = badDays.length > 0 && random.uniform() < 0.2 ? random.pick(badDays) : random.below(10);
    const isBad = badDays.includes(day);
    const subject = random.uniform() < (isBad ? 0.7 : 0.2) ? trouble : random.pick(subjectNames);
    const mood = random.uniform() < anger + (isBad ? 0.3 : 0) ? 0 : 1 + random.below(2);
    const language = random.uniform() < spanishShare ? "es" : "en";
    const english = `${random.pick(subjects[subject][mood])}${random.pick(endings)}${".?!"[mood]}${random.pick(remarks[mood])}`;
    const time = new Date(Date.UTC(2026, 2, 2) + (day + random.uniform()) * 86_400_000).toISOString();
    yield {
      time,
      line: name,
      subject,
      language,
      text: `${handle} ${language === "en" ? english : random.pick(subjects[subject][3])}`,
    };
  }
}
