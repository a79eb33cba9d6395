# The apps of an office. A domain that says `include: [office]` can give workflow tasks.
# Only the staff list is part of the world; each task brings its own mail, events, pages, sheets, forms and notes.

tables:
  office_staff:
    called: colleague
    rows: {workflow: 40, service: 0, dispatch: 0}
    columns:
      staff_id: {key: true, pattern: "ST-#####"}
      name:     {slot: person}
      email:    {slot: email, from: name}

  office_emails:
    called: email
    columns:
      email_id:    {key: true, pattern: "MSG-######"}
      folder:      {enum: [inbox, sent]}
      sender:      {type: text}
      to:          {list: {type: text}}
      cc:          {list: {type: text}}
      sent:        {type: datetime}
      subject:     {type: text}
      body:        {type: text, compare: free}
      attachments: {list: {type: text}}

  office_events:
    called: calendar event
    drafts: true
    columns:
      event_id:    {key: true, pattern: "EV-######"}
      title:       {type: text}
      starts:      {type: datetime}
      ends:        {type: datetime}
      attendees:   {list: {type: text}}
      location:    {type: text, nullable: true, compare: free}
      description: {type: text, nullable: true, compare: free}
    invariants: [starts < ends]

  office_pages:
    called: knowledge base page
    drafts: true
    columns:
      page_id: {key: true, pattern: "KB-######"}
      title:   {type: text}
      updated: {type: date}
      body:    {type: text, nullable: true, compare: free}
      table:   {list: {list: {type: any}}, compare: ordered}

  office_sheets:
    called: online sheet
    drafts: true
    columns:
      sheet_id:    {key: true, pattern: "SH-######"}
      title:       {type: text}
      description: {type: text, nullable: true, compare: free}
      updated:     {type: date}
      rows:        {list: {list: {type: any}}, compare: ordered}

  office_forms:
    called: form
    drafts: true
    columns:
      form_id:     {key: true, pattern: "FM-######"}
      title:       {type: text}
      description: {type: text, nullable: true, compare: free}

  office_questions:
    called: form question
    drafts: true
    columns:
      question_id: {key: true, pattern: "FQ-######"}
      form:        {ref: office_forms, back: questions}
      text:        {type: text}
      kind:        {enum: [text, single_choice, multiple_choice]}
      options:     {list: {type: text}}
      required:    {type: bool}

  office_responses:
    called: form response
    columns:
      response_id: {key: true, pattern: "FR-######"}
      form:        {ref: office_forms, back: responses}
      submitted:   {type: datetime}
      respondent:  {type: text}
      answers:     {list: {record: {question: {type: text}, answer: {type: text}}}}

  office_notes:
    called: memory note
    drafts: true
    columns:
      note_id: {key: true, pattern: "NT-######"}
      subject: {type: text}
      saved:   {type: date}
      text:    {type: text, compare: free}

apps:
  filesystem:  {builtin: filesystem, kinds: workflow}
  spreadsheet: {builtin: spreadsheet, kinds: workflow}
  document:    {builtin: document, kinds: workflow}
  slides:      {builtin: slides, kinds: workflow}
  pdf:         {builtin: pdf, kinds: workflow}
  fetch:       {builtin: fetch, kinds: workflow}
  browser:     {builtin: browser, kinds: workflow}
  terminal:    {builtin: terminal, kinds: workflow}

  mail:
    kinds: workflow
    called: [the inbox, our shared inbox, the team mailbox, the office mailbox,
             the shared mailbox, the team inbox, our mailbox, the group inbox]
    tools:
      list_emails:
        {list: office_emails, optional: [folder, sender], show: [folder, sender, sent, subject]}
      search_emails:
        {search: office_emails, in: [subject, body], show: [folder, sender, sent, subject]}
      read_email:
        get: office_emails
        description: Read one email in full. Its attachments are files in the workspace.
      search_contacts:
        search: office_staff
        in: [name]
        description: Find colleagues and their email addresses by name.
      send_email:
        description: Send an email. It cannot be recalled or changed afterwards.
        params:
          to:          {list: {type: text}, description: Email addresses.}
          subject:     {type: text}
          body:        {type: text}
          cc:          {list: {type: text}, default: [], description: Email addresses.}
          attachments: {list: {type: text}, default: [], description: Paths of files in the workspace.}
        attaches: attachments
        require:
          - {that: len(to) > 0, error: An email needs at least one recipient.}
          - that: all(matches(address, '?*@?*.?*') and not matches(address, '*[ ,;<]*') for address in to + cc)
            error: Give each recipient as one bare email address.
        effects:
          - insert: office_emails
            as: email
            set: {folder: sent, sender: "'office@example.com'", to: to, cc: cc, sent: now,
                  subject: subject, body: body, attachments: attachments}
        returns: "{'sent': email.email_id}"
      delete_email:
        description: Delete an email from the inbox, for good.
        params: {email_id: {ref: office_emails}}
        require: {that: "email_id.folder == 'inbox'", error: A sent email cannot be deleted.}
        effects: [{delete: email_id}]

  calendar:
    kinds: workflow
    called: [the team calendar, the shared calendar, our calendar, the office calendar,
             the group calendar, the team diary, our shared calendar, the department calendar]
    tools:
      list_calendar_events:
        description: List the events from one day to another, both included, earliest first. Times are in UTC.
        params: {first_day: {type: date}, last_day: {type: date}}
        returns: >-
          [{'event_id': e.event_id, 'title': e.title, 'starts': e.starts, 'ends': e.ends, 'attendees': e.attendees}
           for e in sorted(office_events, key=lambda e: (e.starts, e.event_id))
           if date_of(e.starts) <= last_day and date_of(e.ends) >= first_day]
      get_calendar_event: {get: office_events}
      create_calendar_event:
        description: Put an event in the calendar and invite its attendees. Clashes are not checked.
        params:
          title:       {type: text}
          starts:      {type: datetime}
          ends:        {type: datetime}
          utc_offset:  {type: int, default: 0, description: "The time zone of starts and ends, in hours ahead of UTC."}
          attendees:   {list: {type: text}, default: [], description: Email addresses.}
          location:    {type: text, optional: true}
          description: {type: text, optional: true}
        require:
          - {that: starts < ends, error: An event ends after it starts.}
          - {that: -12 <= utc_offset <= 14, error: A time zone lies between -12 and 14.}
          - that: all(matches(address, '?*@?*.?*') and not matches(address, '*[ ,;<]*') for address in attendees)
            error: Give each attendee as one bare email address.
        effects:
          - insert: office_events
            as: event
            set: {title: title, starts: starts - hours(utc_offset), ends: ends - hours(utc_offset),
                  attendees: attendees, location: location, description: description}
        returns: "{'event_id': event.event_id, 'starts': event.starts, 'ends': event.ends, 'time_zone': 'UTC'}"
      update_calendar_event:
        description: Change an event. What is left out stays as it is. Times are in UTC.
        params:
          event_id:    {ref: office_events}
          title:       {type: text, optional: true}
          starts:      {type: datetime, optional: true}
          ends:        {type: datetime, optional: true}
          attendees:   {list: {type: text}, optional: true, description: The whole new list of email addresses.}
          location:    {type: text, optional: true}
          description: {type: text, optional: true}
        require:
          that: coalesce(starts, event_id.starts) < coalesce(ends, event_id.ends)
          error: An event ends after it starts.
        effects:
          - update: event_id
            set:
              title: coalesce(title, event_id.title)
              starts: coalesce(starts, event_id.starts)
              ends: coalesce(ends, event_id.ends)
              attendees: coalesce(attendees, event_id.attendees)
              location: coalesce(location, event_id.location)
              description: coalesce(description, event_id.description)
      delete_calendar_event:
        description: Delete an event.
        params: {event_id: {ref: office_events}}
        effects: [{delete: event_id}]

  knowledge_base:
    kinds: workflow
    called: [the knowledge base, the team wiki, our knowledge base, the company wiki,
             our wiki, the internal wiki, the team knowledge base, the shared knowledge base]
    tools:
      search_wiki_pages: {search: office_pages, in: [title], show: [title, updated]}
      list_wiki_pages:   {list: office_pages, show: [title, updated]}
      read_wiki_page:    {get: office_pages}
      create_wiki_page:
        description: Publish a page in the knowledge base. A page has text and may have one table.
        params:
          title: {type: text}
          body:  {type: text, optional: true}
          table: {list: {list: {type: any}}, default: [], description: "Rows of cells, the header first."}
        effects:
          - {insert: office_pages, as: page, set: {title: title, updated: today, body: body, table: table}}
        returns: "{'page_id': page.page_id}"
      update_wiki_page:
        description: Replace a page's title, text or table. What is left out stays as it is.
        params:
          page_id: {ref: office_pages}
          title:   {type: text, optional: true}
          body:    {type: text, optional: true}
          table:   {list: {list: {type: any}}, optional: true, description: "Rows of cells, the header first."}
        effects:
          - update: page_id
            set:
              title: coalesce(title, page_id.title)
              updated: today
              body: coalesce(body, page_id.body)
              table: coalesce(table, page_id.table)
      delete_wiki_page:
        description: Delete a page.
        params: {page_id: {ref: office_pages}}
        effects: [{delete: page_id}]

  online_sheets:
    kinds: workflow
    called: [the shared drive, our cloud drive, the team drive, the cloud drive,
             our shared drive, our team drive, the office drive, the group drive]
    tools:
      list_online_sheets: {list: office_sheets, show: [title, description, updated]}
      read_online_sheet:  {get: office_sheets}
      create_online_sheet:
        description: Create an online sheet on the shared drive.
        params:
          title:       {type: text}
          rows:        {list: {list: {type: any}}, default: [], description: "Rows of cells, the header first."}
          description: {type: text, optional: true}
        effects:
          - {insert: office_sheets, as: sheet, set: {title: title, description: description, updated: today, rows: rows}}
        returns: "{'sheet_id': sheet.sheet_id}"
      append_online_rows:
        description: Add rows below the last row of an online sheet.
        params: {sheet_id: {ref: office_sheets}, rows: {list: {list: {type: any}}}}
        effects: [{update: sheet_id, set: {rows: sheet_id.rows + rows, updated: today}}]
        returns: "{'rows_now': len(sheet_id.rows)}"
      replace_online_rows:
        description: Replace every row of an online sheet, the header included.
        params: {sheet_id: {ref: office_sheets}, rows: {list: {list: {type: any}}}}
        effects: [{update: sheet_id, set: {rows: rows, updated: today}}]
        returns: "{'rows_now': len(sheet_id.rows)}"
      delete_online_sheet:
        description: Delete an online sheet.
        params: {sheet_id: {ref: office_sheets}}
        effects: [{delete: sheet_id}]

  forms:
    kinds: workflow
    called: [the forms app, our survey tool, the survey app, the form builder,
             our forms app, the survey tool, our form builder, the questionnaire tool]
    tools:
      list_forms:          {list: office_forms}
      get_form:            {get: office_forms, with: questions}
      list_form_responses: {list: office_responses, by: form, show: [submitted, respondent, answers], page: 20}
      create_form:
        description: Create a form with no questions yet.
        params: {title: {type: text}, description: {type: text, optional: true}}
        effects: [{insert: office_forms, as: form, set: {title: title, description: description}}]
        returns: "{'form_id': form.form_id}"
      add_form_question:
        description: Add a question to a form.
        params:
          form_id:  {ref: office_forms}
          text:     {type: text}
          kind:     {enum: [text, single_choice, multiple_choice], description: With multiple_choice people tick all that apply.}
          options:  {list: {type: text}, default: [], description: The answers to choose from.}
          required: {type: bool, default: false}
        require:
          that: "(len(options) == 0) == (kind == 'text')"
          error: A choice question needs options, and a text question has none.
        effects:
          - insert: office_questions
            as: question
            set: {form: form_id, text: text, kind: kind, options: options, required: required}
        returns: "{'question_id': question.question_id}"
      delete_form_question:
        description: Remove a question from its form.
        params: {question_id: {ref: office_questions}}
        effects: [{delete: question_id}]
      delete_form:
        description: Delete a form and its questions.
        params: {form_id: {ref: office_forms}}
        require: {that: len(form_id.responses) == 0, error: A form that has responses cannot be deleted.}
        effects:
          - {for: question, in: form_id.questions, do: [{delete: question}]}
          - {delete: form_id}

  memory:
    kinds: workflow
    called: [your memory, your own memory, your long-term memory, your persistent memory]
    tools:
      list_memory_notes:   {list: office_notes, show: [subject, saved]}
      search_memory_notes: {search: office_notes, in: [subject, text], page: 10}
      read_memory_note:    {get: office_notes}
      save_memory_note:
        description: Keep a note in long-term memory, where later tasks can find it.
        params: {subject: {type: text}, text: {type: text}}
        effects: [{insert: office_notes, as: note, set: {subject: subject, saved: today, text: text}}]
        returns: "{'note_id': note.note_id}"
      rewrite_memory_note:
        description: Replace the text of a note.
        params: {note_id: {ref: office_notes}, text: {type: text}}
        effects: [{update: note_id, set: {text: text, saved: today}}]
      delete_memory_note:
        description: Forget a note.
        params: {note_id: {ref: office_notes}}
        effects: [{delete: note_id}]
