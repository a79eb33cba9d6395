"""How well a plain tool selector, trained on generated rows, does on the freeform queries.

python benchmarks/dispatch_transfer.py [SEED]
"""

import sys

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline, make_union

import taskloom
from taskloom.spec import load_domain

SIZES = ((1_000, 230), (16_260, 3_740))  # paraphrase and contextual rows


def rows(config: str, count: int, seed: int) -> list[tuple[str, str]]:
    source = taskloom.source(["assistant"], kind="dispatch", config=config, split="train", seed=seed)
    return [(task.prompt, task.solution[0].name) for task in map(source.task, range(count))]


def main(seed: int) -> None:
    freeform = load_domain("assistant").intents.freeform
    for paraphrases, contextuals in SIZES:
        prompts, tools = zip(
            *rows("paraphrase", paraphrases, seed), *rows("contextual", contextuals, seed), strict=True
        )
        features = make_union(
            TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True),
            TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True),
        )
        selector = make_pipeline(features, LogisticRegression(C=10, max_iter=300)).fit(prompts, tools)
        for split, queries in freeform.items():
            accuracy = selector.score(*zip(*queries, strict=True))
            print(f"{len(prompts):6,} rows: {accuracy:.1%} of {len(queries)} freeform {split} queries", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 7)
