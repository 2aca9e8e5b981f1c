"""Exports a Hugging Face text classifier or sentence encoder to a folder that senttwi runs.

    pip install torch transformers onnx onnxruntime
    python export.py distilbert/distilbert-base-uncased-finetuned-sst-2-english sst-2
    senttwi classify posts.csv --model sst-2

The folder has the layout of Transformers.js: the configuration, the tokenizer, onnx/model.onnx with 32-bit weights and
onnx/model_quantized.onnx with 8-bit ones. No code from the model's repository runs.
"""

import argparse
import json
import logging
import os
import shutil
import sys
import tempfile
import warnings
from pathlib import Path

# Unless told so before it loads, ONNX Runtime reports its use to Microsoft.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime
import torch
import transformers
from onnxruntime.quantization import QuantType, quantize_dynamic

TRACED_TEXTS = ["The graph is traced on this post, and on a shorter one.", "Padded."]
CHECKED_TEXTS = ["Fine.", "@user that was not bad at all http", "The graph must hold for any number of posts. " * 4]
TOLERANCE = 1e-3


class SingleOutput(torch.nn.Module):
    """A model as ONNX needs it: tensors in, one tensor out."""

    def __init__(self, model, output):
        super().__init__()
        self.model = model
        self.output = output

    def forward(self, input_ids, attention_mask):
        return self.model(input_ids=input_ids, attention_mask=attention_mask)[self.output]


def load(source):
    """The tokenizer, and a classifier's logits or else the encoder's last hidden state."""
    config = transformers.AutoConfig.from_pretrained(source, trust_remote_code=False)
    if any(name.endswith("ForSequenceClassification") for name in config.architectures or []):
        loader, output = transformers.AutoModelForSequenceClassification, "logits"
    else:
        loader, output = transformers.AutoModel, "last_hidden_state"
    model = loader.from_pretrained(source, trust_remote_code=False, attn_implementation="eager").float()
    return transformers.AutoTokenizer.from_pretrained(source, trust_remote_code=False), SingleOutput(
        model, output
    ).eval()


def encode(tokenizer, texts):
    encoded = tokenizer(texts, padding=True, return_tensors="pt")
    return {name: encoded[name] for name in ("input_ids", "attention_mask")}


def trace(tokenizer, network, path):
    inputs = encode(tokenizer, TRACED_TEXTS)
    axes = {0: "batch", 1: "tokens"}
    output_axes = {0: "batch"} if network.output == "logits" else axes
    torch.onnx.export(
        network,
        tuple(inputs.values()),
        path,
        input_names=list(inputs),
        output_names=[network.output],
        dynamic_axes={**dict.fromkeys(inputs, axes), network.output: output_axes},
        opset_version=17,
        dynamo=False,
    )


def largest_difference(tokenizer, network, path):
    """Between PyTorch and the exported graph, on a batch of another shape than the traced one."""
    inputs = encode(tokenizer, CHECKED_TEXTS)
    (exported,) = onnxruntime.InferenceSession(path).run(None, {name: ids.numpy() for name, ids in inputs.items()})
    return float(abs(exported - network(**inputs).numpy()).max())


def copy_pooling(source, folder):
    """Keeps the file in which a Sentence Transformers model says how its states become one vector."""

    def find(name):
        return transformers.utils.cached_file(source, name, _raise_exceptions_for_missing_entries=False)

    listed = find("modules.json")
    modules = json.loads(Path(listed).read_text(encoding="utf-8")) if listed else []
    path = next((module["path"] for module in modules if module["type"].endswith(".Pooling")), "1_Pooling")
    if pooling := find(f"{path}/config.json"):
        (folder / "1_Pooling").mkdir()
        shutil.copyfile(pooling, folder / "1_Pooling" / "config.json")


@torch.no_grad()
def export(source, folder):
    tokenizer, network = load(source)
    (folder / "onnx").mkdir(parents=True)
    full = str(folder / "onnx" / "model.onnx")
    trace(tokenizer, network, full)
    difference = largest_difference(tokenizer, network, full)
    if not difference < TOLERANCE:
        raise ValueError(f"the exported graph differs from PyTorch by {difference:.2g}. Try optimum-cli export onnx.")
    # Without reduce_range, the 8-bit products overflow on processors that lack VNNI.
    quantize_dynamic(
        full,
        folder / "onnx" / "model_quantized.onnx",
        op_types_to_quantize=["MatMul"],
        weight_type=QuantType.QInt8,
        per_channel=True,
        reduce_range=True,
    )
    network.model.config.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    if network.output == "logits":
        return "--model"
    copy_pooling(source, folder)
    return "--base"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", help="OWNER/NAME on the Hugging Face Hub, or a folder that save_pretrained wrote")
    parser.add_argument("folder", type=Path, help="the folder to make")
    arguments = parser.parse_args()
    folder = arguments.folder
    if folder.exists():
        sys.exit(f"{folder} is already there. Name a new folder.")
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        # The folder appears whole or not at all.
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            option = export(arguments.model, Path(scratch) / "model")
            (Path(scratch) / "model").rename(folder)
    except (OSError, ValueError) as error:
        sys.exit(f"{arguments.model} cannot be exported: {error}")
    print(f"Wrote {folder}. Give it to senttwi with {option} {folder}")


if __name__ == "__main__":
    main()
