"""verl's data set and AgentLoopWorker, under its own default configuration. Ray is imported, and never started."""

import asyncio
import json
from pathlib import Path

import pytest
from tests.harnesses.conftest import needs, script, tagged

from taskloom import TaskloomError
from taskloom.compose.solution_turns import solution_turns

pytestmark = needs("verl")
END = "<|im_end|>"
CHAT_TEMPLATE = """\
{% if tools %}<|im_start|>system\n{{ tools | tojson }}<|im_end|>\n{% endif %}\
{% for message in messages %}<|im_start|>{{ message.role }}\n{{ message.content }}\
{% for call in message.tool_calls or [] %}<tool_call>{{ call.function | tojson }}</tool_call>{% endfor %}<|im_end|>
{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"""


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    """The folder of a Qwen2 model with no weights, and a token for each byte."""
    from tokenizers.pre_tokenizers import ByteLevel
    from transformers import Qwen2Config, Qwen2Tokenizer

    folder = tmp_path_factory.mktemp("model")
    vocabulary = {token: at for at, token in enumerate([*sorted(ByteLevel.alphabet()), "<|endoftext|>", END])}
    tokenizer = Qwen2Tokenizer(vocabulary, [], eos_token=END, chat_template=CHAT_TEMPLATE)
    tokenizer.add_special_tokens({"extra_special_tokens": ["<|im_start|>"]})
    tokenizer.save_pretrained(folder)
    Qwen2Config(architectures=["Qwen2ForCausalLM"]).save_pretrained(folder)
    return folder


class ScriptedServer:
    """Stands in for vLLM: a request gets the next text of the script for its prompt."""

    def __init__(self, scripts):
        self.scripts, self.running, self.written = scripts, {}, {}

    async def generate(self, request_id, *, prompt_ids, sampling_params):
        from verl.workers.rollout.replica import TokenOutput

        if request_id not in self.running:
            prompt = self.tokenizer.decode(prompt_ids).rpartition("<|im_start|>user\n")[2].partition(END)[0]
            self.running[request_id] = prompt, iter(self.scripts[prompt])
        prompt, texts = self.running[request_id]
        tokens = self.tokenizer.encode(next(texts) + END)
        self.written.setdefault(prompt, []).extend(tokens)
        return TokenOutput(token_ids=tokens, log_probs=[-1.0] * len(tokens))


@pytest.fixture
def roll_out(model, verl_export, every_kind):
    import hydra
    import ray
    import verl
    from verl.experimental.agent_loop.agent_loop import AgentLoopWorker
    from verl.utils.dataset.rl_dataset import RLHFDataset, collate_fn

    def run(scripts, *overrides):
        """The output for the eval tasks that have a script, in their order, and the server."""
        options = [
            f"actor_rollout_ref.model.path={model}",
            "actor_rollout_ref.rollout.name=vllm",
            f"actor_rollout_ref.rollout.agent.agent_loop_config_path={verl_export}/agent_loop.yaml",
            f"+data.taskloom_snapshot={every_kind.path}",
            "data.max_prompt_length=60000",
            "data.max_response_length=200000",
        ]
        with hydra.initialize_config_dir(str(Path(verl.__file__).parent / "trainer/config"), version_base=None):
            config = hydra.compose("ppo_trainer", [*options, *overrides])
        server = ScriptedServer({every_kind.task(id).prompt: texts for id, texts in scripts.items()})
        worker = AgentLoopWorker(config, server)
        server.tokenizer = worker.tokenizer
        rows = RLHFDataset([str(verl_export / "eval.parquet")], worker.tokenizer, config.data)
        chosen = [rows[at] for at in range(len(rows)) if rows[at]["extra_info"]["task"] in scripts]
        return asyncio.run(worker.generate_sequences(verl.DataProto.from_single_dict(collate_fn(chosen)))), server

    yield run
    assert not ray.is_initialized()


@pytest.fixture(scope="module")
def tasks(model, every_kind):
    """The eval tasks, but for the second of two that share a prompt, by which the scripted server knows them."""
    first = {}
    return [task for task in every_kind.tasks("eval") if first.setdefault(task.prompt, task.id) == task.id]


@pytest.mark.parametrize("score", [1, 0])
def test_the_solution_earns_1_and_idling_0_and_only_the_models_tokens_get_loss(score, roll_out, tasks):
    output, server = roll_out({task.id: map(tagged, script(task, score)) for task in tasks})
    assert output.batch["rm_scores"].sum(1).tolist() == output.non_tensor_batch["acc"].tolist() == [score] * len(tasks)
    for task, row in zip(tasks, output.batch, strict=True):
        trained = row["response_mask"] == 1
        assert row["responses"][trained].tolist() == server.written[task.prompt]
        assert (row["rollout_log_probs"] == -1).tolist() == trained.tolist()
        assert not row["rm_scores"][~trained].any()
        if score and task.kind == "conversation":
            read = server.tokenizer.decode(row["responses"][~trained][:50000])
            assert "<|im_start|>user\n" in read and "<|im_start|>tool\n" in read


def test_another_call_format_goes_through_verls_parser(roll_out, tasks):
    def xml(turn):
        calls = ""
        for call in turn.calls:
            values = {name: v if isinstance(v, str) else json.dumps(v) for name, v in call.parsed.items()}
            inner = "".join(f"<parameter={name}>\n{value}\n</parameter>\n" for name, value in values.items())
            calls += f"<tool_call>\n<function={call.name}>\n{inner}</function>\n</tool_call>"
        return turn.text + calls

    talks = {task.id: map(xml, script(task, 1)) for task in tasks if task.kind == "conversation"}
    output, _ = roll_out(talks, "actor_rollout_ref.rollout.multi_turn.format=qwen3_coder")
    assert output.batch["rm_scores"].sum(1).tolist() == [1] * len(talks)


def test_a_turn_that_does_not_fit_the_response_is_not_played(roll_out, tasks):
    task = next(task for task in tasks if task.config == "scenarios_single")
    (text,) = map(tagged, solution_turns(task))
    for room, score in [(len(text.encode()) + 1, 1), (len(text.encode()), 0)]:
        output, _ = roll_out({task.id: [text]}, f"data.max_response_length={room}")
        assert (output.batch["rm_scores"].sum(), output.batch["response_mask"].sum()) == (score, room)


def test_a_prompt_that_verl_would_cut_is_an_error(roll_out, tasks):
    with pytest.raises(TaskloomError, match=r"raise data\.max_prompt_length from 512"):
        roll_out({tasks[0].id: []}, "data.max_prompt_length=512")
