# Long results in pages: runtime/pages.py.

param.page: Which page of a long result to return.

footer: "[Page {{ page }} of {{ count }}.{% if page < count %} Repeat the call with page {{ page + 1 }} for more.{% endif %}]"
no_page: There is no page {{ page }}; the last is {{ last }}.
