name: taskloom check of bytes
seed: 1
train: 4
eval: 2
parts:
  - {domains: [shop], kinds: [service, conversation, workflow]}
  - {domains: [shop], kinds: [service], level: 0-6}
  - {domains: [assistant], configs: [paraphrase, contextual, scenarios_single, scenarios_episodes]}
