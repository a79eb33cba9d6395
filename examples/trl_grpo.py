"""On-line GRPO with a curriculum: each task is drawn and certified when a rollout needs it, and no file is written.

pip install '.[trl]'
python examples/trl_grpo.py Qwen/Qwen3-4B
"""

import sys

from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

import taskloom
from taskloom.integrations.trl import environment

STAGES = ["easy"] * 2_000 + ["medium"] * 4_000 + ["hard"] * 4_000

source = taskloom.source(["shop"], kind="service", split="train", seed=7)
rows = [
    {"prompt": [{"role": "user", "content": ""}], "index": index, "difficulty": difficulty}
    for index, difficulty in enumerate(STAGES)
]
trainer = GRPOTrainer(
    model=sys.argv[1],
    args=GRPOConfig(output_dir="output/grpo", shuffle_dataset=False, max_completion_length=16_384),
    train_dataset=Dataset.from_list(rows),
    environment_factory=environment(source.task(0), lambda row: source.task(row["index"], row["difficulty"])),
)
trainer.train()
