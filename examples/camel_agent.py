"""A CAMEL agent plays a task over MCP. CAMEL needs mcp<2, so it has an environment of its own, without taskloom.

taskloom serve output/shop --http 8765
pip install camel-ai 'mcp<2'
python examples/camel_agent.py http://127.0.0.1:8765 TASK_ID MODEL http://localhost:8000/v1
"""

import asyncio
import json
import os
import sys

import httpx
from camel.agents import ChatAgent
from camel.models import ModelFactory
from camel.toolkits import MCPToolkit
from camel.types import ModelPlatformType
from camel.utils import BaseTokenCounter


class ByteCounter(BaseTokenCounter):
    """A rough count. CAMEL's default downloads OpenAI's tokenizer, whatever the model."""

    def count_tokens_from_messages(self, messages):
        return len(json.dumps(messages)) // 4

    def encode(self, text):
        return list(text.encode())

    def decode(self, token_ids):
        return bytes(token_ids).decode(errors="ignore")


async def main(server: str, task: str, model: str, base_url: str) -> None:
    backend = ModelFactory.create(
        ModelPlatformType.OPENAI_COMPATIBLE_MODEL,
        model,
        url=base_url,
        api_key=os.environ.get("OPENAI_API_KEY", "none"),
        token_counter=ByteCounter(),
    )
    token = os.environ.get("TASKLOOM_TOKEN")
    with httpx.Client(base_url=server, headers={"Authorization": f"Bearer {token}"} if token else {}) as trainer:

        def post(path: str, **body: str) -> dict:
            return trainer.post(path, json=body).raise_for_status().json()

        episode = post("/episodes", task=task)
        path = f"/episodes/{episode['id']}"
        servers = {"taskloom": {"url": episode["mcp_url"], "type": "streamable_http"}}
        async with MCPToolkit(config_dict={"mcpServers": servers}, skip_failed=False) as toolkit:
            agent = ChatAgent(episode["system_prompt"], backend, tools=toolkit.get_tools(), max_iteration=100)
            message = episode["prompt"]
            while message is not None:
                response = await agent.astep(message)
                message = post(f"{path}/say", text=response.msgs[0].content if response.msgs else "")["reply"]
        print(json.dumps(post(f"{path}/grade")))
        trainer.delete(path)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
