# The tools of a task that has a handbook: runtime/handbook.py.

# Descriptions.
search_handbook: Search the staff handbook. Gives the best matches first, each with its id, title and opening words.
search_handbook.query: A few keywords.
open_article: Read an article of the staff handbook, with its links to other articles.
param.rule: The id of the handbook article that states a rule which applies.

# Errors.
no_article: The handbook has no article with the id "{{ id }}".
no_words: Give at least one word to search for.
