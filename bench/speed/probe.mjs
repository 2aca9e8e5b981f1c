// Loaded into a server's process, to tell the benchmark what it uses.
process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send({ bytes: process.memoryUsage.rss(), cpuSeconds: (user + system) / 1e6 });
});
process.channel.unref();
