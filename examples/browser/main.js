// In this folder, with senttwi installed or built: npx vite
import { load } from "senttwi";

const [post, label, posts, labels] = ["post", "label", "posts", "labels"].map((id) => document.getElementById(id));

// Many posts go to a worker, so that the page stays responsive.
const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => {
  labels.value = data.error ?? data.results.map((result) => result.label).join(", ");
};
posts.oninput = () => worker.postMessage(posts.value.split("\n"));
posts.oninput();

// One post is quick enough for every keystroke.
try {
  const model = await load();
  post.oninput = () => {
    label.value = model.classify(post.value).label;
  };
  post.oninput();
} catch (error) {
  label.value = error.message;
}
