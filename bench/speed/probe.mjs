// Loaded into a server's process, to tell the benchmark what it uses.
process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send({ bytes: process.memoryUsage.rss(), cpuSeconds: (user + system) / 1e6 });
});
process.on("disconnect", () => process.exit());
// The server's worker threads load this too, and have no channel.
process.channel?.unref();
