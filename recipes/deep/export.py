"""Calibrates the trained student on held-out rows, and writes the folder that pack.ts makes the model file from.

Usage: export.py WORK FOLDER
"""

import json
import sys
from pathlib import Path

import torch
from languages import NAMES, language_logits
from network import FOLD, OUTPUTS, tokenize
from safetensors.torch import load_file, save_file
from student import MIXES, load_stage, open_student
from training import read_rows, reference_rows
from vocabulary import packed

POSITIONS = 128
MOST_OF_A_SOURCE = 1200
# Mean recalls that are closer than this cannot be told apart.
NOISE = 0.2


def held_out(work):
    sources = {}
    for row in read_rows(f"{work}/labelled.jsonl"):
        if row["heldOut"]:
            sources.setdefault(row["source"], []).append(row)
    # The rare emotions need all of GoEmotions' rows.
    return [
        row
        for source, rows in sources.items()
        for row in rows[:: -(-len(rows) // (MOST_OF_A_SOURCE * (3 if source == "goemotions" else 1)))]
    ]


def mean_recall(scores, wanted):
    found, wanted = torch.stack(scores).argmax(1), torch.tensor(wanted).argmax(1)
    return round(
        100 * torch.stack([(found[wanted == k] == k).float().mean() for k in wanted.unique()]).mean().item(), 1
    )


def recalls(rows, results):
    """The mean recall on each source's texts, and toward its targets."""
    pairs = {}
    for row, result in zip(rows, results, strict=True):
        if "scores" in row:
            pairs.setdefault(row["source"], []).append((result["sentiment"].softmax(0) @ FOLD, row["scores"]))
        for target, logits in zip(row["targets"], result["target"], strict=True):
            pairs.setdefault(f"{row['source']} targets", []).append((logits, target["scores"]))
    return {name: mean_recall(*zip(*own, strict=True)) for name, own in pairs.items()}


def calibrate(network, rows, results):
    """Moves each emotion's and signal's bias so that as many held-out rows pass 0.5 as have the label.

    Returns the precision and recall there: on people's labels where they have any of a kind, or else on the model's.
    """
    figures = {}
    for head in ("emotions", "signals"):
        having = [index for index, row in enumerate(rows) if head in row and row["source"] != "letters"]
        logits = torch.stack([results[index][head] for index in having]).T
        wanted = torch.tensor([rows[index][head] for index in having]).T.bool()
        by_people = torch.tensor([rows[index]["source"] == "goemotions" for index in having])
        for place, name in enumerate(OUTPUTS[head]):
            threshold = logits[place].topk(int(wanted[place].sum())).values[-1]
            network.heads[head].bias.data[place] -= threshold
            has_people = bool((wanted[place] & by_people).any())
            counted = by_people == has_people
            found, true = (logits[place] >= threshold) & counted, wanted[place] & counted
            right = int((found & true).sum())
            figures[name] = {
                "byPeople": has_people,
                "precision": right / max(1, int(found.sum())),
                "recall": right / max(1, int(true.sum())),
            }
    return figures


def centre_neutral(network, rows, results):
    """Moves the bias of the neutral point to the middle of the range where the sources' mean recall is best."""
    steps, neutral = torch.linspace(-0.6, 0.6, 13), torch.tensor([0.0, 0, 1, 0, 0])

    def recall(step):
        found = recalls(rows, [result | {"sentiment": result["sentiment"] + step * neutral} for result in results])
        return sum(found.values()) / len(found)

    found = torch.tensor([recall(step) for step in steps])
    step = steps[found >= found.max() - NOISE].median()
    network.heads["sentiment"].bias.data += step * neutral
    for result in results:
        result["sentiment"] = result["sentiment"] + step * neutral


def changed_twins(network, tokenizer, work):
    """The percent of held-out twins whose labels differ."""
    rows = [row for row in read_rows(f"{work}/taught.jsonl") if row["heldOut"]][:MOST_OF_A_SOURCE]
    first, second = (
        torch.stack([result["sentiment"].softmax(0) @ FOLD for result in network.read(own)]).argmax(1)
        for own in (tokenize(tokenizer, [{"text": row[key]} for row in rows]) for key in ("text", "twin"))
    )
    return round(100 * (first != second).float().mean().item(), 1)


def tensors_of(network):
    table = network.body.embeddings.word_embeddings
    own = table.places > 0
    # Every row has a value of one half, or of minus one half.
    rows, scales = table.rows.clone(), table.rows.abs().min(1).values * 2
    rows[own], scales[own] = packed((table.rows + table.changes(table.places)).data[own])
    table.rows, table.changes.weight.data = rows, torch.zeros_like(table.changes.weight)
    tensors = {name: value for name, value in network.body.state_dict().items() if "word_embeddings" not in name}
    tensors["embeddings.position_embeddings.weight"] = tensors["embeddings.position_embeddings.weight"][:POSITIONS]
    return {**tensors, "embeddings.word_embeddings.weight": rows, "embeddings.word_scales": scales}


def input_sizes(network, rows):
    """The root mean square of each linear layer's inputs, by which they are evened out before they are rounded."""
    sizes = {}
    hooks = [
        module.register_forward_pre_hook(
            lambda _, inputs, name=name: sizes.update(
                {f"{name}.input_sizes": inputs[0].float().square().mean(0).sqrt()}
            )
        )
        for name, module in network.body.named_modules()
        if isinstance(module, torch.nn.Linear)
    ]
    network.read(rows, batch=len(rows))
    for hook in hooks:
        hook.remove()
    return sizes


def reference(network, tokenizer, tensors):
    """What PyTorch gives for invented texts, in 32 bits."""
    network.in_bfloat16 = False
    rows = tokenize(tokenizer, reference_rows())

    def outputs(row, result):
        yield "sentiment", result["sentiment"].softmax(0)
        yield from ((head, result[head].sigmoid()) for head in ("emotions", "signals"))
        yield "language", language_logits(tensors, row["ids"]).softmax(0)

    return [
        {"text": row["text"], "ids": row["ids"]}
        | {head: [round(value, 4) for value in values.tolist()] for head, values in outputs(row, result)}
        for row, result in zip(rows, network.read(rows), strict=True)
    ]


def main(work, folder):
    network, tokenizer = open_student(work)
    for stage in MIXES:
        load_stage(network, work, stage)
    tensors = tensors_of(network) | load_file(f"{work}/languages.safetensors")
    rows = tokenize(tokenizer, held_out(work))
    results = network.read(rows)
    centre_neutral(network, rows, results)
    figures = {"heldOut": recalls(rows, results), "calibration": calibrate(network, rows, results)}
    print(json.dumps(figures | {"changedTwins": changed_twins(network, tokenizer, work)}))
    tensors |= input_sizes(network, rows[:: len(rows) // 150])

    folder = Path(folder)
    folder.mkdir(exist_ok=True)
    heads = {f"heads.{name}": value for name, value in network.heads.state_dict().items()}
    save_file({name: value.contiguous() for name, value in {**tensors, **heads}.items()}, folder / "model.safetensors")
    tokenizer.no_truncation()
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    (folder / "figures.json").write_text(json.dumps({**figures, "outputs": {**OUTPUTS, "language": NAMES}}))
    (folder / "reference.json").write_text(json.dumps(reference(network, tokenizer, tensors), ensure_ascii=False))


if __name__ == "__main__":
    main(*sys.argv[1:])
