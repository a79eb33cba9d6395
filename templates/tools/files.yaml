# What an agent is told about its files: files/. An error has no full stop, since some become part of another.

# What each format is called.
text_file: text file
format.xlsx: workbook
format.docx: document
format.pdf: PDF
format.pptx: slide deck
format.gz: gzip archive

# Reading and writing any file.
wrong_content: "{{ path }} is named as a {{ noun }}, so it cannot hold content of the kind {{ kind }}"
unwritable: "{{ path }} cannot be written: {{ cause }}"
unreadable: "{{ path }} cannot be read as a {{ noun }}: {{ cause }}"
too_many_bytes: "{{ path }} is too large: {{ size | grouped }} bytes, and the limit is {{ most | grouped }}"
too_large: "{{ path }} is too large: {{ cause }}"
empty: "{{ path }} is empty (0 bytes), so it is not a {{ noun }}"
corrupt: "{{ path }} is corrupt or not a {{ noun }} ({{ cause }})"
nested_archive: "{{ path }} is an archive inside an archive"
binary: "{{ path }} is not a text file: it holds binary data"

# Why a file is too large or corrupt.
parsed_too_large: its content takes more than {{ most | grouped }} bytes
unpacked_too_large: it unpacks to more than {{ most | grouped }} bytes
sheets_too_large: its sheets span more than {{ most | grouped }} cells
no_sheets: it has no sheets
bad_cell_address: a cell has no valid address
too_many_pages: it has more than {{ most }} pages
pages_too_large: its pages unpack to more than {{ most | grouped }} bytes

# Why a format cannot store some content.
too_many_slides: a deck has at most {{ most }} slides
table_too_wide: a table has more than {{ most }} columns
tables_too_large: its tables have more than {{ most | grouped }} cells
text_too_long: it has more than {{ characters | grouped }} characters or {{ lines | grouped }} lines
control_characters: the text holds control characters
too_many_sheets: a workbook has at most {{ most }} sheets
grid_too_large: >-
  a sheet has at most {{ columns | grouped }} columns and {{ rows | grouped }} rows, and a workbook at most
  {{ cells | grouped }} cells
too_sparse: >-
  its cells lie too far apart: {{ empty | grouped }} empty cells come before filled ones, and the limit is
  {{ most | grouped }}
no_visible_sheet: a workbook needs at least one visible sheet
duplicate_sheet: two sheets have the same name
bad_sheet_name: >-
  a sheet's name has 1 to 31 characters, none of [ ] : * ? / \ and no ' at either end
bad_cell_text: a cell holds at most 32,767 characters, and no control characters
bad_cell_number: a cell holds a number that is out of range
not_in_font: its font has no "{{ character }}" (U+{{ code }}); use Latin letters and plain signs

# CSV, JSON, Markdown and BibTeX.
too_many_cells: "{{ path }} is too large: it has more than {{ most | grouped }} cells"
invalid_csv: "{{ path }} is not valid CSV ({{ cause }})"
invalid_json: "{{ path }} is not valid JSON ({{ cause }})"
empty_json: it is empty
no_records: "{{ path }} does not hold exactly one list of objects"
records_too_large: "{{ path }} is too large: its objects make more than {{ most | grouped }} cells"
markdown_too_large: the text has more than {{ lines | grouped }} lines or {{ cells | grouped }} cells
bib_too_large: "{{ path }} is too large: it has more than {{ most | grouped }} characters"
invalid_bib: "{{ path }} is not valid BibTeX: the entry on line {{ line }} {{ cause }}"
bib_value_too_long: has a value that is too long
bib_expands: expands the file to more than {{ most | grouped }} characters
bib_not_closed: is not closed
bib_no_value: has a field with no value
bib_unbalanced: has unbalanced braces or quotes

# A deck as text.
slide: Slide {{ number }}
hidden_slide: Slide {{ number }} (hidden)
slide_notes: "Notes: {{ notes }}"
