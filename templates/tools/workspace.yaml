# The errors of an episode's workspace: runtime/workspace.py.

is_folder: "{{ path }} is a folder"
file_in_the_way: "{{ path }} cannot be written: a file has the name of its folder"
link_leads_out: "{{ path }} is a link to a place outside the workspace"
unremovable: "{{ path }} cannot be removed: {{ cause }}"
unreadable: "{{ path }} cannot be read: {{ cause }}"
unwritable: "{{ path }} cannot be written: {{ cause }}"
full: >-
  {{ path }} cannot be written: the workspace holds at most {{ files | grouped }} files and {{ bytes | grouped }} bytes;
  delete what you no longer need
invalid_path: "that is not a valid path: it is too long or holds control characters"
outside: "{{ path }} is outside the workspace; use a path relative to it"
no_file: there is no file "{{ path }}"
no_file_but_near: there is no file "{{ path }}"; did you mean "{{ near }}"?
