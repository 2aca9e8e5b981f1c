"""Makes vectors/frequent-words.txt.gz of the resource folder from the word vectors of a spaCy model.

    pip install spacy && python -m spacy download en_core_web_lg
    python scripts/derive-vectors.py RESOURCES/vectors/frequent-words.txt.gz RESOURCES/pool/*.gz

The file that the manifest pins has the pool's 60,000 most frequent lower-cased words in en_core_web_lg 3.8.0, each at
length 10 with one decimal. This script's output for that model is untested, and its bytes may differ.
"""

import argparse
import gzip
import re
from collections import Counter
from pathlib import Path

import numpy
import spacy

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("out", type=Path)
parser.add_argument("posts", type=Path, nargs="+", help=".gz files of posts, whose most frequent words are taken")
parser.add_argument("--model", default="en_core_web_lg")
parser.add_argument("--words", type=int, default=60_000)
options = parser.parse_args()

vocabulary = spacy.load(options.model).vocab
texts = (gzip.decompress(path.read_bytes()).decode().lower() for path in options.posts)
counts = Counter(word for text in texts for word in re.findall(r"\w+|[^\w\s]", text))
entries = sorted(vocabulary.vectors.key2row.items(), key=lambda entry: -counts[vocabulary.strings[entry[0]]])

lines = {}
for key, row in entries:
    word = vocabulary.strings[key].lower()
    vector = vocabulary.vectors.data[row]
    length = numpy.linalg.norm(vector)
    if word in lines or word.split() != [word] or length == 0:
        continue
    # Adding 0.0 turns -0.0 into 0.0.
    lines[word] = " ".join([word, *(f"{round(float(value), 1) + 0.0:g}" for value in vector * 10 / length)])
    if len(lines) == options.words:
        break

text = "\n".join([f"{len(lines)} {vocabulary.vectors.shape[1]}", *lines.values(), ""])
options.out.parent.mkdir(parents=True, exist_ok=True)
options.out.write_bytes(gzip.compress(text.encode(), mtime=0))
