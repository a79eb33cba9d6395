"""Harbor's own loader, trials and agents, with folders in place of containers."""

import asyncio

import pytest
from tests.harnesses.conftest import needs

from taskloom.export import export

pytestmark = needs("harbor")


@pytest.fixture(scope="module")
def exported(every_kind, tmp_path_factory):
    out = tmp_path_factory.mktemp("harbor") / "out"
    export(every_kind, "harbor", out)
    return out


def test_harbor_finds_each_task_with_its_server_and_a_verifier_of_its_own(exported, every_kind):
    from harbor.models.job.config import DatasetConfig
    from harbor.models.task.task import Task
    from harbor.models.task.verifier_mode import resolve_verifier_environment_definition

    found = [Task(config.path) for config in asyncio.run(DatasetConfig(path=exported / "eval").get_task_configs())]
    assert sorted(task.name for task in found) == sorted(task.id for task in every_kind.tasks("eval"))
    for task in found:
        own = every_kind.task(task.name)
        assert own.system_prompt.strip() in task.instruction and task.instruction.rstrip().endswith(own.prompt.rstrip())
        assert (task.config.metadata["kind"], task.config.metadata["level"]) == (own.kind, own.level)
        (server,) = task.config.environment.mcp_servers
        assert f'"{server.url}"' in (task.paths.environment_dir / "call-tool").read_text()
        assert resolve_verifier_environment_definition(task.config, task.paths).directory == task.paths.tests_dir


@pytest.mark.parametrize(("agent", "score"), [("oracle", 1), ("nop", 0)])
@pytest.mark.parametrize("kind", ["service", "conversation", "workflow", "dispatch"])
def test_a_trial_rewards_the_solution_with_1_and_idling_with_0(kind, agent, score, exported, every_kind, tmp_path):
    from harbor.models.trial.config import TrialConfig
    from harbor.trial.trial import Trial

    task = max(every_kind.tasks("eval", kind), key=lambda task: sum(not call.name for call in task.solution))
    config = TrialConfig(
        task={"path": exported / "eval" / task.id},
        trials_dir=tmp_path,
        agent={"name": agent},
        environment={"import_path": "tests.harnesses.loopback:LoopbackEnvironment"},
    )

    async def run():
        return await (await Trial.create(config)).run()

    result = asyncio.run(run())
    assert result.exception_info is None
    assert result.verifier_result.rewards == {"reward": score}
    assert not list(tmp_path.glob("*/agent/exit-code.txt"))  # written if solve.sh fails
