"""Puts a `bfcl` export through BFCL's loader and checker: each gold call must pass, and fail with an argument changed.

    pip install filelock && pip install --no-deps bfcl-eval    # in an environment of its own
    python benchmarks/bfcl_check.py SNAPSHOT

The calls come from the snapshot's native records, not from the answer files that they are checked against.
"""

import json
import sys
import types
from pathlib import Path

# The checker reads its table of models only to rename tools with dots in their names. Importing the real table would
# import every vendor's client.
sys.modules["bfcl_eval.constants.model_config"] = types.SimpleNamespace(MODEL_CONFIG_MAPPING={})

from bfcl_eval import utils  # noqa: E402
from bfcl_eval.constants.enums import Language  # noqa: E402
from bfcl_eval.eval_checker.ast_eval.ast_checker import ast_checker  # noqa: E402


def lines(file: Path) -> list[dict]:
    return [json.loads(line) for line in file.read_bytes().splitlines()]


def main(snapshot: Path) -> None:
    solutions = {task["id"]: task["solution"] for file in snapshot.glob("tasks/**/*.jsonl") for task in lines(file)}
    total = accepted = caught = 0
    for file in sorted(snapshot.glob("bfcl/*/possible_answer/*.json")):
        utils.PROMPT_PATH, utils.POSSIBLE_ANSWER_PATH = file.parents[1], file.parent  # as if copied over its data/
        category = file.stem.removeprefix("BFCL_v4_")
        questions, answers = utils.load_dataset_entry(category), utils.load_ground_truth_entry(category)
        for question, answer in zip(questions, answers, strict=True):
            calls = [{call["name"]: call["arguments"]} for call in solutions[question["task"]]]
            ((name, arguments),) = calls[0].items()
            wrong = [{name: {**arguments, next(iter(arguments), "extra"): "something else"}}, *calls[1:]]
            good, bad = (
                ast_checker(question["function"], output, answer["ground_truth"], Language.PYTHON, category, "")
                for output in (calls, wrong)
            )
            total, accepted, caught = total + 1, accepted + good["valid"], caught + (not bad["valid"])
            if not good["valid"]:
                print(question["task"], good["error"])
    print(f"{total:,} questions: {accepted:,} gold answers accepted, {caught:,} altered answers rejected")
    sys.exit(not total or accepted != total or caught != total)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
