"""A snapshot as an OpenEnv server: TASKLOOM_SNAPSHOT=output/shop uvicorn --app-dir examples/openenv_server app:app"""

import os

from taskloom.integrations.openenv import create_app

app = create_app(os.environ["TASKLOOM_SNAPSHOT"])
