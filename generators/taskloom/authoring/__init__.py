"""Tools for writing a domain: drafts from other sources, the check, previews and the tool graph."""
