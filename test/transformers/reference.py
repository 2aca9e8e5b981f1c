"""What PyTorch makes of the texts on standard input: a classifier's scores and an encoder's embeddings, as JSON."""

import json
import sys

import torch
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer


@torch.no_grad()
def outputs(loader, name, texts):
    tokenizer, model = AutoTokenizer.from_pretrained(name), loader.from_pretrained(name)
    return [model(**tokenizer(text, return_tensors="pt")) for text in texts]


classifier, encoder = sys.argv[1:]
texts = json.load(sys.stdin)
scores = [output.logits[0].softmax(0) for output in outputs(AutoModelForSequenceClassification, classifier, texts)]
means = [output.last_hidden_state[0].mean(0) for output in outputs(AutoModel, encoder, texts)]
json.dump(
    {"scores": [row.tolist() for row in scores], "embeddings": [(m / m.norm()).tolist() for m in means]}, sys.stdout
)
