# What each export's card calls it, after the snapshot's name.

bfcl: BFCL questions
dispatch: dispatch data
harbor: Harbor tasks
openai: transcripts for OpenAI fine-tuning
parquet: tool-use tasks
sealed: sealed eval set
toolathlon: Toolathlon tasks
toolscale: ToolScale records
trl: transcripts for TRL
verl: prompts for verl and SkyRL
