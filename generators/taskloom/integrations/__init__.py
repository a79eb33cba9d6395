"""Ways to reach episodes from outside: folders, MCP, HTTP, agent loops and trainers."""
