# Fixed words in the part of a brief that describes an analysis. Train and eval share them.

named_table: the "{{ title }}" table
