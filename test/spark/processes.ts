import { readdirSync, readFileSync, readlinkSync } from "node:fs";

// What Linux's /proc says of the processes that a test started.

function unlessGone(read) {
  try {
    return read();
  } catch {
    return [];
  }
}

/** A process and all below it. */
export function family(pid) {
  const parents = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap((name) =>
      unlessGone(() => [
        [Number(name), Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${name}/status`, "utf8"))[1])],
      ]),
    );
  const below = (top) => [top, ...parents.filter(([, parent]) => parent === top).flatMap(([child]) => below(child))];
  return below(pid);
}

export function isExecutor(pid) {
  return unlessGone(() => readFileSync(`/proc/${pid}/cmdline`, "utf8")).includes("CoarseGrainedExecutorBackend");
}

/** The addresses, in the kernel's hexadecimal, on which these processes listen. */
export function listeningAddresses(pids) {
  const open = pids.flatMap((pid) =>
    unlessGone(() =>
      readdirSync(`/proc/${pid}/fd`).flatMap((fd) => unlessGone(() => readlinkSync(`/proc/${pid}/fd/${fd}`))),
    ),
  );
  return ["tcp", "tcp6"]
    .flatMap((table) => unlessGone(() => readFileSync(`/proc/net/${table}`, "utf8").trim().split("\n")))
    .map((line) => line.trim().split(/\s+/))
    .filter((cells) => cells[3] === "0A" && open.includes(`socket:[${cells[9]}]`))
    .map((cells) => cells[1].split(":")[0]);
}
