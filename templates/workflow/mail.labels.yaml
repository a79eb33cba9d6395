# Fixed words in the inbox. Train and eval share them.

reply: "Re: {{ subject }}"
