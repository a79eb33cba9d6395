# The PDF app: runtime/apps/pdf.py.

# Descriptions of tools, and of their own parameters.
read_pdf: Read the text and tables of a PDF, as Markdown.
write_pdf: Create a PDF, or replace one. Its font has Latin letters and common signs only.

# Parameters that several tools share.
param.path: The PDF's path in the workspace, ending in .pdf.

# Results.
empty: The PDF has no text.
saved: Saved {{ path }}.
