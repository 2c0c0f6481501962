"""Usage: encode.py MODEL TEXTS STORE. Appends each line of TEXTS to STORE.txt, and its vector to STORE.f32."""

import sys
from itertools import groupby

import torch
from transformers import AutoModel, AutoTokenizer

BATCH_TOKENS = 1024
CHUNK = 8192

name, texts_file, store = sys.argv[1:]
tokenizer = AutoTokenizer.from_pretrained(name)
model = AutoModel.from_pretrained(name).eval().to(torch.bfloat16)
with open(texts_file, encoding="utf8") as lines:
    texts = lines.read().split("\n")

with open(f"{store}.txt", "a", encoding="utf8") as done, open(f"{store}.f32", "ab") as vectors, torch.inference_mode():
    for start in range(0, len(texts), CHUNK):
        chunk = texts[start : start + CHUNK]
        tokenized = sorted(zip(tokenizer(chunk, truncation=True, max_length=32).input_ids, chunk), key=lambda x: len(x[0]))
        # Texts of one length need no padding.
        for length, group in groupby(tokenized, key=lambda x: len(x[0])):
            group, size = list(group), BATCH_TOKENS // length
            for at in range(0, len(group), size):
                ids, batch = zip(*group[at : at + size])
                vectors.write(model(torch.tensor(ids)).last_hidden_state.float().mean(1).numpy().tobytes())
                done.write("".join(f"{text}\n" for text in batch))
        vectors.flush()
        done.flush()
        print(f"Encoded {start + len(chunk)} of {len(texts)}", file=sys.stderr)
