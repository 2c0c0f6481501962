"""Usage: dump.py VOCAB OUT [WORDS]. Writes a spaCy model's words, commonest first, or its vectors for WORDS."""

import sys

import numpy
from spacy.vocab import Vocab

folder, out, *asked = sys.argv[1:]
vocab = Vocab().from_disk(folder)
if asked:
    with open(asked[0], encoding="utf8", newline="\n") as lines:
        words = lines.read().split("\n")
    if vocab.vectors.mode == "floret":
        vectors = numpy.concatenate([vocab.vectors.get_batch(words[at : at + 5000]) for at in range(0, len(words), 5000)])
    else:
        rows = numpy.array([vocab.vectors.key2row.get(vocab.strings[word], -1) for word in words])
        vectors = vocab.vectors.data[rows] * (rows >= 0)[:, None]
    vectors.astype("float32").tofile(out)
else:
    with open(out, "w", encoding="utf8") as words:
        words.write("\n".join(vocab.strings[key] for key in vocab.vectors.key2row if key in vocab.strings))
