# Why a worker gave up on an agent's query or file: isolation/pool.py and worker.py. Each follows "since" or a colon.

raised: "it caused {{ error }}: {{ message }}"
out_of_time: it takes more than {{ seconds }} seconds of CPU
out_of_memory: it needs more than {{ most | grouped }} bytes of memory
crashed: it crashed the process that worked on it, with status {{ status }}
