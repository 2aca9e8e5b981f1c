"""Prints VADER's four scores for each text of the JSON list on standard input."""

import json
import sys

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

analyzer = SentimentIntensityAnalyzer()
scores = (analyzer.polarity_scores(text) for text in json.load(sys.stdin.buffer))
json.dump([[score[name] for name in ("pos", "neu", "neg", "compound")] for score in scores], sys.stdout)
