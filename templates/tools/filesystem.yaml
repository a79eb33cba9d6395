# The filesystem app: runtime/apps/filesystem.py.

# Descriptions of tools, and of their own parameters.
list_files: List the files in the workspace, those in subfolders too.
list_files.folder: List only this folder.
read_file: >-
  Read a text file, such as .txt, .md, .csv, .json, .py or .bib. It cannot open workbooks, documents, PDFs or slide
  decks.
read_file.head: Read only this many lines from the start.
read_file.tail: Read only this many lines from the end.
search_in_files: >-
  Find the lines that hold some text in all the text files of the workspace. Returns path, line number and line.
search_in_files.text: The text to look for, in upper or lower case.
write_file: Create a text file, or replace one. Folders are created as needed.
write_file.content: All that the file should hold.
append_file: Add text at the end of an existing text file, starting on a new line.
append_file.content: The text to add.
edit_file: Replace passages of a text file, and leave the rest as it is.
edit_file.edits: The edits, made in order. Each oldText is the exact text to replace, and must occur once in the file.
edit_file.dryRun: Only check that the edits can be made.
edit_passage: Replace one passage of a text file, and leave the rest as it is.
edit_passage.old_text: The exact text to replace. It must occur once in the file.
edit_passage.new_text: What to put in its place.
copy_file: Copy a file of any format.
move_file: Move or rename a file of any format.
delete_file: Delete a file. This cannot be undone.
unpack_archive: "Unpack a gzip archive beside itself: data.csv.gz gives data.csv. The archive is kept."
unpack_archive.path: The archive's path, ending in .gz.

# Parameters that several tools share.
param.path: The file's path in the workspace.
param.source: The file's present path.
param.destination: The new path, with the file's name. It must not exist yet.

# Results.
empty_workspace: The workspace is empty.
empty_file: The file is empty.
no_matches: No line holds that text.
written: Wrote {{ count }} {{ 'character' | plural(count) }} to {{ path }}.
appended: Added {{ count }} {{ 'character' | plural(count) }} to {{ path }}.
edited: Edited {{ path }}.
would_edit: The edits can be made. {{ path }} was not changed.
moved: Moved {{ source }} to {{ target }}.
deleted: Deleted {{ path }}.
unpacked: Unpacked {{ path }} to {{ target }}.

# Errors.
no_folder: There is no folder "{{ folder }}" with files in it.
no_search_text: Give some text to look for.
too_many_matches: The matching lines have more than {{ most | grouped }} characters.
head_or_tail: Give either head or tail, as a number of lines.
edit_count: Give from 1 to {{ most }} edits.
edit_not_once: The oldText of edit {{ number }} must occur once in {{ path }}, but it occurs {{ count }} times.
not_once: old_text must occur once in {{ path }}, but it occurs {{ count }} times.
target_differs: '"{{ path }}" already exists with other content.'
