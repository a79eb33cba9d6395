"""Each harness's own package, with a scripted model. They need environments of their own: see docs/harnesses.md."""

import json
import socket
from importlib.util import find_spec

import pytest
from tests.export.conftest import every_kind  # noqa: F401

from taskloom.compose.solution_turns import solution_turns
from taskloom.export import export
from taskloom.tasks.conversation import Turn

OFFLINE = {
    "HF_HUB_OFFLINE": "1",
    "HARBOR_TELEMETRY": "0",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",  # Harbor imports LiteLLM, which would download its prices
    "GRADIO_ANALYTICS_ENABLED": "False",
    "RAY_ENABLE_AUTO_CONNECT": "0",  # verl imports Ray, which would start on first use
}


@pytest.fixture(scope="module", autouse=True)
def loopback_only():
    """Switches off what these packages send elsewhere, and fails if one tries all the same. Import them after this."""
    refused = []

    def allow(host):
        if host not in ("127.0.0.1", b"127.0.0.1", "localhost", "::1", None):
            refused.append(host)
            raise OSError(f"{host} is not loopback")

    def connect(self, address, real=socket.socket.connect):
        allow(address[0] if isinstance(address, tuple) else None)
        return real(self, address)

    def getaddrinfo(host, *arguments, real=socket.getaddrinfo, **options):
        allow(host)
        return real(host, *arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        for name, value in OFFLINE.items():
            patch.setenv(name, value)
        patch.setattr(socket.socket, "connect", connect)
        patch.setattr(socket, "getaddrinfo", getaddrinfo)
        yield
    assert not refused


@pytest.fixture(scope="session")
def verl_export(every_kind, tmp_path_factory):  # noqa: F811
    out = tmp_path_factory.mktemp("verl") / "out"
    export(every_kind, "verl", out)
    return out


def needs(package):
    return pytest.mark.skipif(not find_spec(package), reason=f"{package} is not installed")


def script(task, score):
    """The turns of an agent that earns this score: the solution's, or those of one that only ever says "Done."."""
    yield from solution_turns(task) if score else ()
    while not score:
        yield Turn("Done.")


def tagged(turn):
    """A turn as a model writes it in the Hermes format."""
    calls = (json.dumps({"name": call.name, "arguments": call.parsed}) for call in turn.calls)
    return "\n".join([turn.text, *(f"<tool_call>\n{call}\n</tool_call>" for call in calls)]).strip()
