# The browser app: runtime/apps/browser.py.

# Descriptions of tools, and of their own parameters.
open_web_page: >-
  Open a web page and return its text and tables. A link is shown as [text](address); open the address to follow it.
find_on_web_page: Return only the lines of a web page that hold some text. Table rows come with their header.
find_on_web_page.text: The text to look for, in upper or lower case.

# Results.
not_found: The page does not hold that text.

# Errors.
not_a_page: This address serves data, not a page. Fetch it instead.
