# The slides app: runtime/apps/slides.py.

# Descriptions of tools, and of their own parameters.
read_deck: "Read every slide of a deck: its number, title, bullets, table and notes."
create_deck: Create a new deck with a title slide.
create_deck.title: The deck's title.
create_deck.subtitle: A line below it.
insert_slide: Add a slide to an existing deck.
insert_slide.title: The slide's title.
insert_slide.position: The number that the new slide should have. By default it goes last.
update_slide: >-
  Replace the parts of a slide that are given, and keep the others. An empty list removes bullets or a table.
update_slide.title: The slide's title.
delete_slide: Delete a slide. Later slides move up.
copy_deck: Copy a deck to a new .pptx file, to work on a template and keep it.
copy_deck.source: The deck to copy.
copy_deck.target: The path of the copy.

# Parameters that several tools share.
param.path: The deck's path in the workspace, ending in .pptx.
param.number: The slide's number, counted from 1.
param.bullets: The bullet points.
param.table: A table as a list of rows, header first.
param.notes: The speaker's notes.

# Results.
no_slides: The deck has no slides.
saved: Saved {{ path }}, which has {{ count }} {{ 'slide' | plural(count) }}.

# Errors.
exists: '"{{ path }}" already exists. Add, update or delete its slides instead.'
bad_number: The slide number must be from 1 to {{ last }}.
bad_cell: A cell must be text or a number.
