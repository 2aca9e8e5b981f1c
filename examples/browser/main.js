// In this folder, with senttwi installed or built: npx vite
const [posts, labels] = ["posts", "labels"].map((id) => document.getElementById(id));

// Only the worker imports senttwi. A bundler builds a worker apart, so an import here would bundle it a second time.
const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });

// The label of a rejected post, such as one in a language that the model cannot read, means nothing.
const answer = ({ rejected, label }) => (rejected ? "no answer" : label);

worker.onmessage = ({ data }) => {
  labels.value = data.error ?? data.results.map(answer).join("\n");
};
posts.oninput = () => worker.postMessage(posts.value.split("\n"));
posts.oninput();
