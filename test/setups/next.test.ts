import { spawn } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { useChromium } from "../browser/visit.js";
import { answer, env, imports, project, run, tool, work } from "./project.js";

const visit = useChromium();

test("Next.js: a route handler, and a client component on the server and in the page", async () => {
  const cwd = project({
    "app/layout.js": `export default ({ children }) =>
      <html><head><link rel="icon" href="data:," /></head><body>{children}</body></html>;`,
    "app/api/route.js": `${imports} ${work} export const POST = async () => new Response(await work());`,
    "app/page.js": `"use client";
      import { useEffect, useState } from "react";
      ${imports} ${work}
      export default function Page() {
        const [shown, show] = useState(classify("I hate this").label);
        useEffect(() => void work().then(show), []);
        return <output>{shown}</output>;
      }`,
  });
  expect(run(cwd, tool("next"), "build")).not.toMatch(/node_modules\/senttwi/);

  const server = spawn(tool("next"), ["start", "--hostname", "127.0.0.1", "--port", "0"], { cwd, env });
  onTestFinished(() => void server.kill());
  let log = "";
  server.stdout.on("data", (chunk) => (log += chunk));
  await expect.poll(() => log, { timeout: 120_000 }).toContain("Ready");
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(log);

  expect(await (await fetch(`${url}/api`, { method: "POST" })).text()).toBe(answer);
  expect(await (await fetch(url)).text()).toContain("<output>negative</output>");
  const { page } = await visit(url);
  await expect.poll(() => page.locator("output").textContent(), { timeout: 120_000 }).toBe(answer);
});
