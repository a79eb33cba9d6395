# The fetch app: runtime/apps/fetch.py.

# Descriptions of tools, and of their own parameters.
fetch_url: Send a GET request and return the raw response, such as the JSON of an API.
fetch_url.save_as: Save the response as this text file in the workspace instead.

# Results.
saved: "Saved {{ count }} {{ 'character' | plural(count) }} to {{ path }}. They begin:\n{{ start }}"

# Errors.
browser_only: This page is only served to a browser.
