# What the browser and fetch apps share: runtime/apps/web.py.

# Parameters that several tools share.
param.url: The full address, such as https://example.org/page.

# Errors.
bad_address: That is not a valid web address.
no_page: "404: the site has no page at that address."
no_site: That site cannot be reached. Use an address that the task, a file or another page gives.
