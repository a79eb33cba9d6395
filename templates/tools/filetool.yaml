# What the apps that work on files share: runtime/apps/filetool.py.

# Results.
copied: Copied {{ source }} to {{ target }}.

# Errors.
wrong_ending: This tool works on .{{ ending }} files only, and "{{ path }}" is not one.
not_text: This tool works on text files only, and "{{ path }}" is a {{ noun }}.
wrong_content: This tool cannot open that file.
no_conversion: '"{{ path }}" is a {{ noun }}, and another ending would not convert it.'
exists: '"{{ path }}" already exists.'
