# The pager: runtime/pages.py.

no_page: There is no page {{ page }}; the last is {{ last }}.
