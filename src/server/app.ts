import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import manifest from "../../package.json" with { type: "json" };
import { quote } from "../errors.js";
import { type Answer, answersTo } from "../model/answers.js";
import { type AsyncModel, batchesOf } from "../model/async-model.js";
import { pageHtml } from "../pages/html.js";
import { openApiDocument } from "./openapi.js";
import { refuse } from "./refuse.js";
import { parseRequest } from "./request.js";
import { batchCharacters, takingTurns } from "./turns.js";
import { Uploads } from "./uploads.js";

export type App = Hono<{ Bindings: HttpBindings }>;

/** The routes. `onFault` hears of errors that are not the client's. */
export async function createApp(
  model: AsyncModel,
  modelName: string,
  onFault: (error: Error) => void,
  uploads = new Uploads(),
): Promise<App> {
  const { labels } = model;
  const page = await pageHtml({
    name: "server",
    title: "senttwi: try a post",
    data: { modelName },
    fallback: "This page needs JavaScript. Programs use POST /classify, which /openapi.json describes.",
  });
  const openApi = openApiDocument(labels, manifest.version);
  const app: App = new Hono();

  app.post("/classify", async (context) => {
    const { texts, targets, ...questions } = parseRequest(await uploads.read(context.env), labels.length);
    const inTurns = takingTurns(model, () => context.env.outgoing.destroyed);
    const results: Answer[] = [];
    // Finding sentences and mentions takes time too, so it is done between the turns.
    for (const batch of batchesOf(texts, batchCharacters)) {
      const posts = batch.map((text) => ({ text }));
      results.push(...(await answersTo(inTurns, posts, { ...questions, targetsOf: targets && (() => targets) })));
    }
    return context.json({ results });
  });
  app.get("/health", (context) => context.json({ status: "ok", version: manifest.version, labels, model: modelName }));
  app.get("/openapi.json", (context) => context.json(openApi));
  app.get("/", (context) => context.html(page));

  app.notFound((context) => {
    const { path, method } = context.req;
    const allowed = app.routes.find((route) => route.path === path)?.method;
    if (allowed) return refuse(context.env, 405, `${path} takes ${allowed}, not ${method}.`, { allow: allowed });
    const routes = app.routes.map((route) => `${route.method} ${route.path}`).join(", ");
    return refuse(context.env, 404, `There is nothing at ${quote(path)}. The routes are ${routes}.`);
  });
  app.onError((error, context) => {
    if (error instanceof HTTPException) return refuse(context.env, error.status, error.message);
    onFault(error);
    return refuse(context.env, 500, "The server failed on this request. Its log has the cause.");
  });
  return app;
}
