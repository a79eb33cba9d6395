# Fixed words in what a task delivers, and in the sentences that ask for it. Train and eval share them.

summary: a summary
