import { setImmediate } from "node:timers/promises";
import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import manifest from "../../package.json" with { type: "json" };
import { quote } from "../errors.js";
import { type AsyncModel, batchesOf } from "../model/async-model.js";
import { explainAsync } from "../model/explain.js";
import type { Prediction } from "../model/prediction.js";
import { pageHtml } from "../pages/html.js";
import { openApiDocument } from "./openapi.js";
import { type ClassifyRequest, parseRequest, readBody } from "./request.js";

export type App = Hono<{ Bindings: HttpBindings }>;

/** A long request gives way to the others this often. */
const turnMilliseconds = 10;
/** Enough posts for a transformer to batch, and few enough for one turn of our own models. */
const batchCharacters = 4096;

async function classifyInTurns(
  model: AsyncModel,
  { texts, explain }: ClassifyRequest,
  isAbandoned: () => boolean,
): Promise<Prediction[]> {
  const results: Prediction[] = [];
  let turnEnd = performance.now() + turnMilliseconds;
  for (const batch of batchesOf(texts, explain ? 0 : batchCharacters)) {
    if (performance.now() > turnEnd) {
      await setImmediate();
      if (isAbandoned()) break;
      turnEnd = performance.now() + turnMilliseconds;
    }
    results.push(...(await (explain ? explainAsync(model, batch) : model.classifyAsync(batch))));
  }
  return results;
}

/** The routes. `onFault` hears of errors that are not the client's. */
export async function createApp(model: AsyncModel, modelName: string, onFault: (error: Error) => void): Promise<App> {
  const { labels } = model;
  const page = await pageHtml({
    name: "server",
    title: "senttwi: try a post",
    data: { labels, modelName },
    fallback: "This page needs JavaScript. Programs use POST /classify, which /openapi.json describes.",
  });
  const openApi = openApiDocument(labels, manifest.version);
  const app: App = new Hono();

  app.post("/classify", async (context) => {
    const { incoming, outgoing } = context.env;
    const request = parseRequest(await readBody(incoming), labels.length);
    return context.json({ results: await classifyInTurns(model, request, () => outgoing.destroyed) });
  });
  app.get("/health", (context) => context.json({ status: "ok", version: manifest.version, labels }));
  app.get("/openapi.json", (context) => context.json(openApi));
  app.get("/", (context) => context.html(page));

  app.notFound((context) => {
    const { path, method } = context.req;
    const allowed = app.routes.find((route) => route.path === path)?.method;
    if (allowed) return context.json({ error: `${path} takes ${allowed}, not ${method}.` }, 405, { allow: allowed });
    const routes = app.routes.map((route) => `${route.method} ${route.path}`).join(", ");
    return context.json({ error: `There is nothing at ${quote(path)}. The routes are ${routes}.` }, 404);
  });
  app.onError((error, context) => {
    if (error instanceof HTTPException) return context.json({ error: error.message }, error.status);
    onFault(error);
    return context.json({ error: "The server failed on this request. Its log has the cause." }, 500);
  });
  return app;
}
