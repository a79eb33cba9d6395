# Toolathlon-GYM's image, with taskloom and the exported tasks. Build it in the checkout, with taskloom's wheel
# in taskloom_wheel/:
#   docker build -f taskloom.Dockerfile -t toolathlon-taskloom .
ARG BASE=toolathlon-pack:latest
FROM ${BASE}

# An environment of its own: the harness has Python 3.10 and mcp 1.
COPY taskloom_wheel/ /opt/taskloom_wheel/
RUN uv venv --python '>=3.11' /opt/taskloom && uv pip install --python /opt/taskloom/bin/python /opt/taskloom_wheel/*.whl

# The harness's scripts pass a fixed list of variables to a container, so ours come with the image.
ARG ALLOW_TERMINAL=0
ENV TASKLOOM=/opt/taskloom/bin/taskloom
ENV TASKLOOM_ALLOW_TERMINAL=${ALLOW_TERMINAL}

# scripts/run_containerized.sh runs the image's tasks, and not the checkout's.
COPY configs/ /workspace/configs/
COPY taskloom_worlds/ /workspace/taskloom_worlds/
COPY tasks/ /workspace/tasks/
