# Fixed words in the files and pages that a task plants. Train and eval share them.

app: the {{ name }} system
untitled_file: file
