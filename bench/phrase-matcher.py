"""Times spaCy's PhraseMatcher for bench/match.ts: python phrase-matcher.py TERMS TEXT"""
import json
import resource
import sys
from time import process_time

import spacy
from spacy.matcher import PhraseMatcher

# The quickest set-up there is: a tokenizer alone, and lower case in place of dictionary forms.
nlp = spacy.blank("en")
matcher = PhraseMatcher(nlp.vocab, attr="LOWER")
with open(sys.argv[1], encoding="utf-8") as terms:
    matcher.add("terms", list(nlp.tokenizer.pipe(terms.read().splitlines())))

matches, matching, start = 0, 0.0, process_time()
with open(sys.argv[2], encoding="utf-8") as lines:
    for doc in nlp.tokenizer.pipe(lines):
        before = process_time()
        matches += len(matcher(doc))
        matching += process_time() - before

peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
print(json.dumps({"matches": matches, "seconds": process_time() - start, "matching": matching, "peak": peak}))
