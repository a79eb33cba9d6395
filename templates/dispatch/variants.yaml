# Ways to say one part of a derived phrase, plainest first; model-written.
# A phrase takes the first way with which it hashes to the split of its frame.

# A row that is given by its key. `label` is what the key is called: ID, code.
row:
  - "{noun} {key}"
  - "{noun} {label} {key}"
  - the {noun} with {label} {key}
  - the {noun} {key}
  - the {noun} with the {label} {key}

# What a lookup finds.
all_rows:
  - all the {rows}
  - the {rows}
  - all {rows}
  - all of the {rows}
  - all the {rows} in the system
  - all the {rows} we have
rows_of_person:
  - "{name}'s {rows}"
  - the {rows} for {name}
  - all of {name}'s {rows}
  - the {rows} of {name}
  - all the {rows} for {name}
rows_for:
  - the {rows} for {name}
  - all the {rows} for {name}
  - all {rows} for {name}
  - the {rows} we have for {name}
rows_with:
  - the {rows} with {values}
  - all the {rows} with {values}
  - the {rows} with the {values}
  - all {rows} with {values}
  - the {rows} matching {values}
row_for:
  - the {rows} for {name}
  - the {rows} we have for {name}
row_with:
  - the {rows} with {values}
  - the {rows} with the {values}
  - the {rows} matching {values}

# The customer whom the staff speak of.
person:
  - the {noun}
  - this {noun}

# A row that is not named.
some_row:
  - "{a_noun}"
  - one of the {nouns}

# What a search looks through.
searched:
  - the {rows}
  - our {rows}
  - all {rows}
  - all the {rows}

# Values, of which any form may be drawn in either split.
date:
  - "{day} {month} {year}"
  - "{month} {day}, {year}"
  - "{month} {nth}, {year}"
  - "{nth} {month} {year}"
  - "{weekday} {day} {month} {year}"
  - "{day} {mon} {year}"
  - "{mon} {day}, {year}"
  - "{iso}"
morning:
  - "{clock}"
  - "{hour} am"
afternoon:
  - "{clock}"
  - "{hour} pm"
