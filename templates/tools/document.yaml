# The document app: runtime/apps/document.py.

# Descriptions of tools, and of their own parameters.
read_document: Read a document's headings, paragraphs, lists and tables, as Markdown.
write_document: Create a document, or replace all that one holds.
append_to_document: Add content to an existing document, and keep what it holds.
append_to_document.under_heading: Add at the end of this section instead of at the end of the document.
replace_in_document: Replace some text wherever it occurs in a document, as when filling in a template's placeholders.
replace_in_document.old_text: The exact text to replace, within one paragraph, heading, bullet or cell.
replace_in_document.new_text: The plain text to put in its place.
copy_document: Copy a document to a new .docx file, to work on a template and keep it.
copy_document.source_filename: The document to copy.
copy_document.destination_filename: The path of the copy. By default, a.docx gives a_copy.docx.
# Those of version 1.
copy_document.source: The document to copy.
copy_document.target: The path of the copy.

# Parameters that several tools share.
param.path: The document's path in the workspace, ending in .docx.
param.markdown: >-
  The content as Markdown: "# " for the title, "## " and "### " for headings, "- " for bullets, "| a | b |" for the rows
  of a table (header first), and an empty line between paragraphs.

# Results.
empty: The document is empty.
saved: Saved {{ path }}.

# Errors.
not_found: old_text does not occur in {{ path }}.
too_long: That would add more than {{ most | grouped }} characters.
spans_blocks: old_text must lie within one paragraph, heading, bullet or cell, without its Markdown marks.
no_heading: "The document has no such heading. It has: {{ headings or 'none' }}"
