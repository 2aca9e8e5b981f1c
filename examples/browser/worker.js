import { load } from "senttwi";

// Not awaited here: a message that came before the handler was set would be lost.
const loading = load();

self.onmessage = async ({ data: texts }) => {
  try {
    self.postMessage({ results: (await loading).classifyMany(texts) });
  } catch (error) {
    self.postMessage({ error: error.message });
  }
};
