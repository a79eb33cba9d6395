name: taskloom dispatch rows
seed: 1
domains: [assistant]
kinds: [dispatch]
train: 1000
eval: 1000
