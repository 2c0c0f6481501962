"""Runs LaBSE on lists of words. The job, on standard input, is as `labse.ts` writes it.

Each list's vectors go to PATH.bin, a byte to a dimension. A query list's nearest words in each pivot list go to PATH.json.
"""
import json
import sys
from functools import cache
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

MODEL = "sentence-transformers/LaBSE"
NEAREST = 4
BATCH = 256
SAVE_EVERY = 4000

torch.set_grad_enabled(False)
job = json.load(sys.stdin)
saved = Path(job["cache"])
vectors = {word: vector for part in saved.glob("*.pt") for word, vector in zip(*torch.load(part))}


@cache
def load():
    return AutoTokenizer.from_pretrained(MODEL), AutoModel.from_pretrained(MODEL, dtype=torch.bfloat16).eval()


def write(path, content):
    (saved / "partial").write_bytes(content)
    (saved / "partial").rename(path)


def encode(words):
    tokenizer, model = load()
    by_length = {}
    for word, ids in zip(words, tokenizer(words)["input_ids"]):
        by_length.setdefault(len(ids), []).append((word, ids))
    for group in by_length.values():
        for at in range(0, len(group), BATCH):
            names, ids = zip(*group[at : at + BATCH])
            pooled = model(torch.tensor(ids)).pooler_output.float()
            vectors.update(zip(names, torch.nn.functional.normalize(pooled).bfloat16()))
    torch.save((words, torch.stack([vectors[word] for word in words])), saved / "partial")
    (saved / "partial").rename(saved / f"{len(vectors)}.pt")


def embed(words, path):
    missing = [word for word in dict.fromkeys(words) if word not in vectors]
    for start in range(0, len(missing), SAVE_EVERY):
        encode(missing[start : start + SAVE_EVERY])
    matrix = torch.stack([vectors[word] for word in words])
    write(f"{path}.bin", (matrix.float() * job["scale"]).round().clamp(-127, 127).char().numpy().tobytes())
    return matrix


def nearest(queries, pivot):
    """For each query, its nearest words: their places, their cosines, and their own best cosines with any query."""
    cosines = queries @ pivot.T
    values, places = cosines.topk(NEAREST)
    rows = zip(places.tolist(), values.tolist(), cosines.amax(0)[places].tolist())
    return [[(place, round(cosine, 3), round(best, 3)) for place, cosine, best in zip(*row)] for row in rows]


pivots = [embed(each["terms"], each["path"]) for each in job["pivots"]]
for each in job["queries"]:
    queries = embed(each["terms"], each["path"])
    write(each["path"] + ".json", json.dumps([nearest(queries, pivot) for pivot in pivots]).encode())
