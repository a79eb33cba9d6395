"""tau2-bench's side of ratios.py, run by the Python that has tau2: python tau2_times.py telecom|retail COUNT

The last line of output is JSON: the CPU seconds that the work took, and how many tasks or episodes it was.
Imports are not timed, and nothing is written.
"""

import io
import json
import random
import sys
import time
from contextlib import redirect_stdout


def telecom(count):
    """Creates and verifies a random sample of the tasks that its generator can compose."""
    from tau2.domains.telecom.tasks import create_tasks as generator
    from tau2.domains.telecom.tasks.utils import compose_tasks

    makers = (
        generator.mobile_data_task_manager,
        generator.service_issues_task_manager,
        generator.mms_issue_task_manager,
    )
    plans = [(maker, plan) for maker in makers for plan in compose_tasks(maker.selection_sets, maker.task_validator)]

    def make(maker, plan):
        maker.verify_task(maker.create_task(plan))

    return make, random.Random(0).sample(plans, min(count, len(plans)))


def retail(count):
    """Builds the environment, plays a task's reference actions, and has the state evaluated."""
    from tau2.data_model.message import AssistantMessage, ToolCall
    from tau2.domains.retail.environment import get_environment, get_tasks
    from tau2.evaluator.evaluator_env import EnvironmentEvaluator

    def play(task):
        live, transcript = get_environment(), []
        for number, step in enumerate(task.evaluation_criteria.actions):
            call = ToolCall(id=str(number), name=step.name, arguments=step.arguments, requestor="assistant")
            transcript += [AssistantMessage(role="assistant", tool_calls=[call]), live.get_response(call)]
        if EnvironmentEvaluator.calculate_reward(get_environment, task, transcript).reward != 1:
            raise SystemExit(f"the reference actions of retail task {task.id} do not pass")

    tasks = [(task,) for task in get_tasks() if task.evaluation_criteria.actions]
    return play, random.Random(0).sample(tasks, min(count, len(tasks)))


def main():
    from loguru import logger

    with redirect_stdout(io.StringIO()):
        work, items = {"telecom": telecom, "retail": retail}[sys.argv[1]](int(sys.argv[2]))
        logger.remove()
        work(*items[0])  # pays for the imports that it makes on first use
        start = time.process_time()
        for item in items:
            work(*item)
        seconds = time.process_time() - start
    print(json.dumps({"cpu": seconds, "count": len(items)}))


if __name__ == "__main__":
    main()
