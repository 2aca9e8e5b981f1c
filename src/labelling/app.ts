import { type Context, Hono, type MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { SenttwiError } from "../errors.js";
import { limits } from "../limits.js";
import { pageHtml } from "../pages/html.js";
import type { App } from "../server/app.js";
import { refuse } from "../server/refuse.js";
import { Uploads } from "../server/uploads.js";
import { longestLabel } from "./protocol.js";
import { Conflict, type Session } from "./session.js";

const verdict = z.object({ label: z.string(), mark: z.enum(["", "skipped", "confirmed"]) });
const change = z.object({
  post: z.object({ id: z.string(), text: z.string().max(limits.postLength), drawn: z.enum(["random", "chosen"]) }),
  from: verdict.optional(),
  to: verdict.refine(({ label, mark }) => (label.trim() === "") === (mark === "skipped")).optional(),
});
const name = z.string().trim().min(1).max(longestLabel);
const newLabel = z.object({ label: name });
const renaming = z.object({ from: z.string(), to: name, merges: z.boolean().default(false) });

/**
 * Keeps other sites out. `Host` gives away one that has pointed its own name at this machine, and `Origin` one that
 * sends a form or a script's request here. Any port will do, since a tunnel may change it.
 */
const ownPageOnly: MiddlewareHandler = async (context, next) => {
  const { host = "", origin = `http://${host}`, "sec-fetch-site": site = "none" } = context.req.header();
  const isOwnSite = site === "same-origin" || site === "none" || context.req.path === "/";
  if (!/^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i.test(host) || origin !== `http://${host}` || !isOwnSite) {
    throw new HTTPException(403, { message: "Only the labelling page itself may use this server." });
  }
  context.header("content-security-policy", "frame-ancestors 'none'");
  context.header("x-content-type-options", "nosniff");
  context.header("cache-control", "no-store");
  await next();
};

/** The labelling page and what it asks for. `onFault` hears of errors that are bugs. */
export async function createLabellingApp(session: Session, onFault: (error: Error) => void): Promise<App> {
  const page = await pageHtml({
    name: "labelling",
    title: "senttwi: label posts",
    data: null,
    fallback: "This page needs JavaScript. To label in a spreadsheet, use senttwi sample.",
  });
  const uploads = new Uploads();
  async function bodyOf<Body>({ env }: Context, schema: z.ZodType<Body>): Promise<Body> {
    const bytes = await uploads.read(env);
    try {
      return schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
    } catch {
      throw new HTTPException(400, { message: "The server did not understand the page. Reload it." });
    }
  }

  const app: App = new Hono();
  app.use(ownPageOnly);
  app.get("/", (context) => context.html(page));
  app.get("/state", async (context) => context.json(await session.state()));
  app.get("/search", (context) => context.json(session.search(context.req.query("query") ?? "")));
  app.get("/similar", async (context) => context.json(await session.similar(context.req.query("query") ?? "")));
  app.get("/likeliest", async (context) => context.json(await session.likeliest(context.req.query("label") ?? "")));
  app.get("/doubts", async (context) => context.json(await session.doubts()));
  app.post("/change", async (context) => context.json(await session.change(await bodyOf(context, change))));
  app.post("/labels", async (context) => context.json(await session.addLabel((await bodyOf(context, newLabel)).label)));
  app.post("/rename", async (context) => context.json(await session.rename(await bodyOf(context, renaming))));
  app.post("/model", async (context) => context.json(await session.saveModel()));
  app.onError((error, context) => {
    if (error instanceof HTTPException) return refuse(context.env, error.status, error.message);
    if (error instanceof Conflict) return context.json({ error: error.message, card: error.card }, 409);
    if (error instanceof SenttwiError) return context.json({ error: error.message }, 422);
    onFault(error);
    return context.json({ error: "The server failed. The terminal in which it runs has the cause." }, 500);
  });
  return app;
}
