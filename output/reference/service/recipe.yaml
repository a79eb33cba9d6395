name: taskloom service tasks
seed: 1
kinds: [service]
train: 4000
eval: 500
