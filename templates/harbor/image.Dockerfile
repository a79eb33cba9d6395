# taskloom and the worlds, for the containers that serve tools and grade. README.md has the command that builds it.
FROM python:3.12-slim
COPY --from=taskloom pyproject.toml constraints.txt README.md LICENSE /source/
COPY --from=taskloom generators /source/generators
COPY --from=taskloom templates /source/templates
COPY --from=taskloom fixtures /source/fixtures
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source && rm -r /source
COPY taskloom_worlds /taskloom/taskloom_worlds
