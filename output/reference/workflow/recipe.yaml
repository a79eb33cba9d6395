name: taskloom workflow tasks
seed: 1
kinds: [workflow]
train: 403
eval: 100
