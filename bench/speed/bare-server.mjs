// The peer: Node's own server, which parses each body and gives a fixed result for each text.
import { createServer } from "node:http";

const result = { label: "neutral", score: 0, scores: { negative: 0.25, neutral: 0.5, positive: 0.25 }, coverage: 1 };
const server = createServer((request, response) => {
  const chunks = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", () => {
    const { texts } = JSON.parse(Buffer.concat(chunks).toString());
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ results: texts.map(() => result) }));
  });
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
