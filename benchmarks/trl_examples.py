"""Runs the TRL snippets of docs/training.md and examples/trl_grpo.py on the CPU, and measures their settings.

pip install '.[trl]' torch
python benchmarks/trl_examples.py [sft] [grpo] [example] [lengths]

The code runs as it is written, in a folder where "Qwen/Qwen3-4B" is a random model of two layers, with Qwen3's chat
template and the first 4,096 tokens of SmolLM2's tokenizer. Only the number of steps, the batch and the device are
overridden. `lengths` counts with the whole tokenizer.
Exits with 1 if a snippet fails, learns nothing, trains on others' words or cuts off a solution.
"""

import contextlib
import json
import re
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median
from unittest.mock import patch

import torch
import trl
from tokenizers import Tokenizer
from transformers import AutoTokenizer, PreTrainedTokenizerFast, Qwen3Config, Qwen3ForCausalLM
from trl.chat_template_utils import qwen3_chat_template, qwen3_training_chat_template

import taskloom
from taskloom.compose.solution_turns import solution_turns
from taskloom.export import export
from taskloom.integrations.trl import Environment

ROOT = Path(__file__).parents[1]
MODEL = "Qwen/Qwen3-4B"
TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"
VOCABULARY = 4096  # the output layer is most of a tiny model's work
SNIPPETS = re.findall(r"(?ms)^```python\n(.*?)^```", (ROOT / "docs/training.md").read_text())
EXAMPLE = (ROOT / "examples/trl_grpo.py").read_text()
STEPS = 3
SMALL = {"max_steps": STEPS, "use_cpu": True, "bf16": False, "logging_steps": 1, "save_strategy": "no"}
AGENT_TURN = re.compile(r"(?s)<\|im_start\|>assistant\n(.*?<\|im_end\|>\n?)")


def snippet(trainer: str) -> str:
    (code,) = (code for code in SNIPPETS if f"{trainer}(" in code)
    return code


def save_tiny_model() -> None:
    whole = json.loads(AutoTokenizer.from_pretrained(TOKENIZER).backend_tokenizer.to_str())
    kept = {token: id for token, id in whole["model"]["vocab"].items() if id < VOCABULARY}
    whole["model"] |= {"vocab": kept, "merges": [pair for pair in whole["model"]["merges"] if "".join(pair) in kept]}
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=Tokenizer.from_str(json.dumps(whole)),
        eos_token="<|im_end|>",
        pad_token="<|endoftext|>",
        chat_template=qwen3_chat_template,
    )
    sizes = {"hidden_size": 16, "intermediate_size": 32, "head_dim": 16, "num_hidden_layers": 2}
    heads = {"num_attention_heads": 1, "num_key_value_heads": 1}
    config = Qwen3Config(vocab_size=len(tokenizer), eos_token_id=tokenizer.eos_token_id, **sizes, **heads)
    torch.manual_seed(0)
    Qwen3ForCausalLM(config).save_pretrained(MODEL)
    tokenizer.save_pretrained(MODEL)


def generate(kind: str, count: int, name: str, **options: object) -> None:
    out = f"output/{name}"
    snapshot = taskloom.generate(["shop"], kinds=[kind], train=count, eval=0, seed=1, formats=[], out=out, **options)
    export(snapshot, "trl", f"{out}-trl")


def execute(code: str, method: str, trainer_class: type, **overrides: object):
    """Run some code with a trainer of this class in place of TRL's, and give the trainer that it trained."""
    trained = []

    class Watched(trainer_class):
        def train(self):
            trained.append(self)
            return super().train()

    config = partial(getattr(trl, f"{method}Config"), **SMALL, **overrides)
    with (
        patch.multiple(trl, **{f"{method}Config": config, f"{method}Trainer": Watched}),
        patch.object(sys, "argv", ["example", MODEL]),
        contextlib.redirect_stdout(sys.stderr),
    ):
        exec(code, {"__name__": "__main__"})
    (trainer,) = trained
    norms = logged(trainer, "grad_norm")
    require(len(norms) == STEPS and all(norm > 0 for norm in norms), f"a step had no gradient: {norms}")
    return trainer


def logged(trainer, name: str) -> list[float]:
    return [round(entry[name], 3) for entry in trainer.state.log_history if name in entry]


def require(holds: bool, fault: str) -> None:
    if not holds:
        sys.exit(f"error: {fault}")


def sft() -> None:
    trainer = execute(snippet("SFTTrainer"), "SFT", trl.SFTTrainer, per_device_train_batch_size=1)
    tokenizer = trainer.processing_class
    for row in trainer.train_dataset:
        labels = trainer.data_collator([row])["labels"][0]
        learnt, chat = tokenizer.decode(labels[labels != -100]), tokenizer.decode(row["input_ids"])
        require(learnt == "".join(AGENT_TURN.findall(chat)), "the loss is not on the agent's words, all and only")
    print(f"sft: losses {logged(trainer, 'loss')}; in {len(trainer.train_dataset)} rows, on the agent's words alone")


class HalfScripted(trl.GRPOTrainer):
    """In each pair of rollouts the first samples the solution, and the second a few tokens from the model.

    A random model would call no tool, and its rewards would all be 0. Parsing, tools, limits and the loss are TRL's.
    """

    task = None  # of the present pair

    def _generate_single_turn(self, prompt_ids, *arguments, **options):
        tokenizer = self.processing_class
        step = tokenizer.decode(prompt_ids[0]).count("<|im_start|>assistant") - 1
        turn = solution_turns(self.task)[step]
        calls = (json.dumps({"name": call.name, "arguments": call.parsed}) for call in turn.calls)
        text = "\n".join([*filter(None, [turn.text]), *(f"<tool_call>\n{call}\n</tool_call>" for call in calls)])
        scripted = tokenizer(text + tokenizer.eos_token)["input_ids"]
        if step:
            return [scripted], None, None
        with patch.object(self.generation_config, "max_new_tokens", 8):
            sampled, *rest = super()._generate_single_turn(prompt_ids, *arguments, **options)
        return [scripted, sampled[1]], *rest


def grpo(name: str, code: str) -> None:
    reset = Environment.reset

    def noting_the_task(self, **row):
        HalfScripted.task = self._find(row)
        return reset(self, **row)

    with patch.object(Environment, "reset", noting_the_task):
        trainer = execute(code, "GRPO", HalfScripted, num_generations=2, per_device_train_batch_size=2)
    rewards = logged(trainer, "reward")
    print(f"{name}: mean rewards {rewards}, calls a rollout {logged(trainer, 'tools/call_frequency')}")
    require(rewards == [0.5] * STEPS, "the solution should score 1, and the random model 0")


def lengths() -> None:
    """The tokens that follow the prompt in each solution, tool results included, as TRL counts them."""
    tokenizer = AutoTokenizer.from_pretrained(TOKENIZER, model_max_length=10**6)
    tokenizer.chat_template = qwen3_training_chat_template
    generate("service", 100, "service")
    generate("service", 50, "hard", difficulty={"hard": 1})
    generate("conversation", 20, "conversation")
    generate("workflow", 10, "workflow")
    codes = {"service": snippet("GRPOTrainer"), "hard": EXAMPLE}
    limits = {name: int(re.search(r"max_completion_length=([\d_]+)", code)[1]) for name, code in codes.items()}
    caps = sorted({trl.GRPOConfig.max_completion_length, 4096, *limits.values()})

    def count(text: str) -> int:
        return len(tokenizer(text)["input_ids"])

    for name in ("service", "hard", "conversation", "workflow"):
        (file,) = Path(f"output/{name}-trl").glob("*.jsonl")
        rows = [json.loads(line) for line in file.read_bytes().splitlines()]
        chats = [tokenizer.apply_chat_template(row["messages"], tools=row["tools"], tokenize=False) for row in rows]
        sizes = [count(chat[AGENT_TURN.search(chat).start(1) :]) for chat in chats]
        share = sum(count("".join(AGENT_TURN.findall(chat))) for chat in chats) / sum(map(count, chats))
        cut = {cap: sum(size > cap for size in sizes) for cap in caps}
        print(f"{name}: {len(rows)} solutions, median {median(sizes):,.0f}, longest {max(sizes):,}, cut off {cut}")
        print(f"  The agent wrote {share:.1%} of the rows' tokens.")
        require(not cut.get(limits.get(name)), "max_completion_length cuts off solutions")


PARTS = {
    "sft": sft,
    "grpo": partial(grpo, "grpo", snippet("GRPOTrainer")),
    "example": partial(grpo, "example", EXAMPLE),
    "lengths": lengths,
}

if __name__ == "__main__":
    require(set(sys.argv[1:]) <= PARTS.keys(), f"the parts are {', '.join(PARTS)}")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        save_tiny_model()
        generate("service", 20, "shop")
        for part in sys.argv[1:] or PARTS:
            PARTS[part]()
