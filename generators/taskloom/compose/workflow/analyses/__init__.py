"""Studies: a concern's question, drawn for one task, answered and put into words."""
