# Fixed words of the office. Train and eval share them.

app: the {{ name }} system
untitled_file: file
reply: "Re: {{ subject }}"
rota_name: Name
rota_date: Date
