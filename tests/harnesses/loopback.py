"""A Harbor environment with no Docker: a container is a folder, and a service is a process on loopback.

It follows the FROM, COPY and CMD lines of a task's Dockerfiles. It runs no RUN line, and isolates nothing.
"""

import asyncio
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml
from harbor.environments.base import BaseEnvironment, ExecResult
from harbor.environments.capabilities import EnvironmentCapabilities

ROOTS = re.compile(r"(?<![\w/.])/(?=(logs|tests|solution|taskloom|usr/local/bin)\b)")


class Container:
    def __init__(self, context, image, port):
        self.root, self.image, self.port, self.command = Path(tempfile.mkdtemp()), image, str(port), None
        for folder in ("agent", "verifier", "artifacts"):
            (self.root / "logs" / folder).mkdir(parents=True)
        self.build(context)

    def build(self, context):
        for word, rest in re.findall(r"(?m)^([A-Z]+) (.*)", (context / "Dockerfile").read_text()):
            if word == "FROM" and not rest.startswith("python:"):
                assert f"--tag {rest} image" in (self.image.parent / "README.md").read_text()
                self.build(self.image)
            elif word == "COPY" and not rest.startswith("--from=taskloom"):  # this Python has taskloom already
                source, target = rest.split()
                self.copy_in(context / source, target)
            elif word == "CMD":
                self.command = rest

    def path(self, inside):
        return self.root / str(inside).lstrip("/")

    def local(self, text):
        """A command or a script, with the paths and addresses that it has here."""
        text = re.sub(r"(?<=tools:)8000|(?<=--port )8000", self.port, ROOTS.sub(f"{self.root}/", text))
        return text.replace("//tools:", "//127.0.0.1:").replace("--host 0.0.0.0", "--host 127.0.0.1")

    def copy_in(self, source, target):
        if Path(source).is_dir():
            for child in Path(source).iterdir():
                self.copy_in(child, f"{target}/{child.name}")
            return
        data, file = Path(source).read_bytes(), self.path(target)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(self.local(data.decode()).encode() if data.startswith(b"#!/") else data)
        file.chmod(0o755)

    def start(self, command, **options):
        path = os.pathsep.join([str(self.path("usr/local/bin")), str(Path(sys.executable).parent), os.defpath])
        line = ["bash", "-c", self.local(command)]
        return subprocess.Popen(line, cwd=self.root, env=os.environ | {"PATH": path}, text=True, **options)


class LoopbackEnvironment(BaseEnvironment):
    capabilities = EnvironmentCapabilities(docker_compose=True)

    @staticmethod
    def type():
        return "loopback"

    def _validate_definition(self):
        assert (self.environment_dir / "Dockerfile").is_file()

    async def start(self, force_build):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        image, compose = self.environment_dir.parents[2] / "image", self.environment_dir / "docker-compose.yaml"
        self.containers, self.processes = {"main": Container(self.environment_dir, image, port)}, []
        for name, service in (yaml.safe_load(compose.read_text())["services"] if compose.exists() else {}).items():
            if name != "main":
                own = self.containers[name] = Container(self.environment_dir / service["build"]["context"], image, port)
                self.processes.append(own.start(f"exec {own.command}"))
                check = [sys.executable, "-c", service["healthcheck"]["test"][-1].replace("8000", str(port))]
                while subprocess.run(check, capture_output=True).returncode:
                    assert self.processes[-1].poll() is None
                    await asyncio.sleep(0.5)

    async def stop(self, delete):
        for process in self.processes:
            process.terminate()
            process.wait()
        for container in self.containers.values():
            shutil.rmtree(container.root, ignore_errors=True)

    async def stop_service(self, service):
        assert service == "main"  # which has no process of its own

    async def service_exec(self, command, *, service=None, **_):
        process = self.containers[service or "main"].start(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        stdout, stderr = await asyncio.to_thread(process.communicate)
        return ExecResult(stdout=stdout, stderr=stderr, return_code=process.returncode)

    async def exec(self, command, **_):
        return await self.service_exec(command)

    async def upload_file(self, source_path, target_path):
        self.containers["main"].copy_in(source_path, target_path)

    async def upload_dir(self, source_dir, target_dir):
        self.containers["main"].copy_in(source_dir, target_dir)

    async def service_download_file(self, source_path, target_path, *, service=None):
        shutil.copy(self.containers[service or "main"].path(source_path), target_path)

    async def download_file(self, source_path, target_path):
        await self.service_download_file(source_path, target_path)

    async def download_dir(self, source_dir, target_dir):
        shutil.copytree(self.containers["main"].path(source_dir), target_dir, dirs_exist_ok=True)
