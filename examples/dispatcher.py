"""A small dispatcher: choose the route, then the tool, then copy the arguments out of the request.

    taskloom generate assistant --kind dispatch --train 1000 --eval 1000 --out output/dispatch
    python examples/dispatcher.py output/dispatch

It needs scikit-learn, and reads only the snapshot's exported JSONL files. It makes one call at most, so a parallel
request counts as right if it is recognised as one, and an episode is judged by its first move.
"""

import json
import re
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import FeatureHasher
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import SGDClassifier
from sklearn.pipeline import make_union
from sklearn.svm import LinearSVC

CONFIGS = ("paraphrase", "contextual", "scenarios_single", "scenarios_episodes", "freeform")
REPLY, SEVERAL = "(reply)", "(several calls)"
MOST_ROWS = 5_000  # of each config, which keeps training under a minute
TOKEN = re.compile(r"\w+|\S")


def examples(file: Path) -> list[tuple[str, str, dict | None]]:
    """(prompt, tool, arguments) for each row. The arguments are None where the row has no single call to copy."""
    found = []
    for line in file.read_bytes().splitlines()[:MOST_ROWS] if file.exists() else ():
        row = json.loads(line)
        if "turns" in row:
            prompt, calls = row["turns"][0]["content"], row["turns"][1]["tool_calls"]
            found.append((prompt, calls[0]["name"], calls[0]["arguments"]) if calls else (prompt, REPLY, None))
        elif "calls" in row or row.get("kind") == "text":
            found.append((row["prompt"], SEVERAL if "calls" in row else REPLY, None))
        else:
            found.append((row["prompt"], row["tool"], json.loads(row.get("target", "{}")).get("arguments")))
    return found


class Choice:
    """A linear classifier that also copes with having one class."""

    def __init__(self, features, labels) -> None:
        self.classes = sorted(set(labels))
        self.model = (
            LinearSVC(class_weight="balanced", random_state=0).fit(features, labels) if len(self.classes) > 1 else None
        )

    def scores(self, features) -> list[dict[str, float]]:
        margins = self.model.decision_function(features) if self.model else np.zeros((features.shape[0], 1))
        margins = np.column_stack([-margins, margins]) if len(self.classes) == 2 else margins
        return [dict(zip(self.classes, row, strict=True)) for row in margins]


class Copier:
    """Scores each token as the first and as the last of an argument."""

    def __init__(self, rows) -> None:
        self.hasher = FeatureHasher(2**18, input_type="string")
        features, starts, ends = [], [], []
        for prompt, tool, arguments in rows:
            for name, value in (arguments or {}).items():
                span = re.search(rf"(?<!\w){re.escape(str(value))}(?!\w)", prompt)
                tokens = list(TOKEN.finditer(prompt))
                features += self.describe(tokens, f"{tool}.{name}")
                starts += [token.start() == span.start() for token in tokens]
                ends += [token.end() == span.end() for token in tokens]
        matrix = self.hasher.transform(features)
        self.edges = [SGDClassifier("log_loss", alpha=1e-6, random_state=0).fit(matrix, y) for y in (starts, ends)]

    @staticmethod
    def describe(tokens, slot: str) -> list[list[str]]:
        words = ["<s>"] * 2 + [token[0].lower() for token in tokens] + ["</s>"] * 2
        shapes = [re.sub(r"\d+", "0", re.sub("[a-z]+", "a", re.sub("[A-Z]+", "A", token[0]))) for token in tokens]
        shapes = ["<s>", *shapes, "</s>"]
        glued = [False, *(a.end() == b.start() for a, b in pairwise(tokens)), False]
        chunks = re.findall(r"\S+", tokens[0].string)  # what kind of thing the token is part of: a path, an address
        kinds = ["".join(sorted(set(re.findall(r"\W|_", c.rstrip(".,?;"))))) for c in chunks for _ in TOKEN.findall(c)]
        described = []
        for at in range(len(tokens)):
            near = [f"word{step}={words[at + 2 + step]}" for step in range(-2, 3)]
            near += [f"shape{step}={shapes[at + 1 + step]}" for step in range(-1, 2)]
            near += [f"glued={glued[at]},{glued[at + 1]},{kinds[at]}", f"shapes={shapes[at : at + 3]}"]
            described.append([*near, *(f"{slot} {feature}" for feature in near)])
        return described

    def copy(self, prompt: str, slot: str, schema: dict, required: bool):
        if "enum" in schema:
            return next((word for word in TOKEN.findall(prompt)[::-1] if word in schema["enum"]), None)
        if schema.get("type") == "integer" and not required:
            number = re.search(r"\b(\d+) (results|links|hits|sites|search|web)", prompt)
            return int(number[1]) if number else None
        tokens = list(TOKEN.finditer(prompt))
        matrix = self.hasher.transform(self.describe(tokens, slot))
        starts, ends = (matrix @ edge.coef_[0] for edge in self.edges)
        spans = ((first, last) for first in range(len(tokens)) for last in range(first, len(tokens)))
        first, last = max(spans, key=lambda span: starts[span[0]] + ends[span[1]])
        text = prompt[tokens[first].start() : tokens[last].end()]
        return int(text) if schema.get("type") == "integer" and text.isdecimal() else text


class Dispatcher:
    def __init__(self, rows, tools: dict[str, dict]) -> None:
        self.tools = tools
        self.words = make_union(
            TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True),
            TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True),
        )
        features = self.words.fit_transform([prompt for prompt, _, _ in rows])
        labels = [tool for _, tool, _ in rows]
        self.router = Choice(features, [self.route_of(tool) for tool in labels])
        self.selector = Choice(features, labels)
        self.copier = Copier(rows)

    def route_of(self, tool: str) -> str:
        return self.tools[tool]["route"] if tool in self.tools else tool

    def __call__(self, prompts: list[str]) -> list[tuple[str, dict]]:
        features = self.words.transform(prompts)
        return list(map(self.call, prompts, self.router.scores(features), self.selector.scores(features)))

    def call(self, prompt: str, routes: dict[str, float], tools: dict[str, float]) -> tuple[str, dict]:
        # The route's score weighs in rather than decides, so that a clear tool can overrule a doubtful route.
        tool = max(tools, key=lambda tool: tools[tool] + 0.25 * routes[self.route_of(tool)])
        spec = self.tools.get(tool, {"arguments": {}})
        copied = {
            name: self.copier.copy(prompt, f"{tool}.{name}", schema, name in spec["required"])
            for name, schema in spec["arguments"].items()
        }
        return tool, {name: value for name, value in copied.items() if value is not None}


def main(snapshot: Path) -> None:
    folder = snapshot / "dispatch" if (snapshot / "dispatch").is_dir() else snapshot
    train = [row for config in CONFIGS for row in examples(folder / f"{config}_train.jsonl")]
    if not any(arguments for _, _, arguments in train):
        sys.exit(f"{folder} holds no dispatch rows with arguments to train on")
    dispatcher = Dispatcher(train, {tool["name"]: tool for tool in json.loads((folder / "tools.json").read_bytes())})
    print(f"{'config':20}{'rows':>6}{'route':>8}{'tool':>8}{'call':>8}")
    for config in CONFIGS:
        if rows := examples(folder / f"{config}_eval.jsonl"):
            guesses = dispatcher([prompt for prompt, _, _ in rows])
            results = [(*row[1:], *guess) for row, guess in zip(rows, guesses, strict=True)]
            route = np.mean([dispatcher.route_of(gold) == dispatcher.route_of(tool) for gold, _, tool, _ in results])
            right = np.mean([gold == tool for gold, _, tool, _ in results])
            calls = [result[:2] == result[2:] for result in results if result[1] is not None]
            print(f"{config:20}{len(rows):6}{route:8.1%}{right:8.1%}{f'{np.mean(calls):.1%}' if calls else '-':>8}")


if __name__ == "__main__":
    main(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
