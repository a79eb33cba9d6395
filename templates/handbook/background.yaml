# Pages that decide nothing. None may ask an agent for a call or forbid one. policy.yaml says how frames are drawn.

section_reference: [System reference]
section_systems: [Systems news]

product_title: ["{{ name }}", "{{ name }}: fact sheet", "About {{ name }}"]
product:
  - |
    Quick facts on the {{ noun }} {{ name }}, for when a {{ who }} mentions it.

    {{ facts }}

    {{ product_live }} {{ product_tip }}
  - |
    {{ name }} is listed among our {{ noun | plural }}. {{ product_tip }}

    ## At a glance

    {{ facts }}

    ## What this page leaves out

    {{ product_live }}

    {{ upkeep }}
  - |
    This sheet is made from the {{ noun }} record of {{ name }}.

    {{ facts }}

    {{ product_live }} It has no terms of its own here: the guides below lead to the rules for every {{ noun }}.
product_live:
  - Details that change from day to day are in the system only, and the system is right if the two differ.
  - Look the record up before you quote anything, since this page is refreshed only now and then.
  - For anything that decides a request, go by the live record.
product_tip:
  - People often shorten the name, so make sure that you have the right one.
  - Several entries have similar names, and the id is the safe way to tell them apart.
  - Use the name when you write to a {{ who }}, as few of them know the id.
  - ""

record_title: ["Reading {{ noun | a }} record", "{{ noun }} records: the fields"]
record:
  - |
    What you will see when you look up {{ noun | a }}. Lists may show only some of these.

    {{ lines }}

    Dates are written year first. {{ upkeep }}
  - |
    The field names in {{ noun | a }} record come from the database, and not all of them explain themselves.

    ## Fields

    {{ lines }}

    Put them into ordinary words when you write to a {{ who }}.
column: ["the {{ label }}.", "{{ label }}, as stored."]
column_live: ["the {{ label }}, worked out each time that you look."]
column_nullable: ["the {{ label }}. It may be empty."]
lookup_title: ["Look-ups: {{ action }}"]
lookup:
  - |
    {{ description }}

    `{{ tool }}` changes nothing, so use it as often as you need. It takes:
    {{ fields }}

    {{ lookup_tip }}
lookup_tip:
  - If a result says that there are more pages, what you want may be on one of them.
  - Every look-up is logged, like every change.
  - An empty result is more often a mistyped value than a missing record.

incidents:
  - title: "Resolved: slow responses from {{ action }}, {{ day }}"
    body: |
      For about {{ duration }} on {{ day }}, `{{ tool }}` took much longer than usual to answer. {{ cause }}

      {{ aftermath }} {{ prevention }}
  - title: "Maintenance on {{ day }}: {{ action }}"
    body: |
      `{{ tool }}` was switched off for {{ duration }} in the early hours of {{ day }}, while the systems team {{ work }}.

      The work finished on time. The tool takes the same fields as before, and gives the same results. {{ thanks }}
  - title: "Incident review: {{ action }} ({{ day }})"
    body: |
      ## What happened

      On {{ day }}, some calls to `{{ tool }}` failed over a period of {{ duration }}. {{ noticed }}

      ## Cause

      {{ cause }}

      ## Since then

      {{ aftermath }} {{ prevention }} The incident is closed.
  - title: "Release notes, {{ day }}"
    body: |
      A small release went out on {{ day }}. The systems team {{ work }}, which should make `{{ tool }}` a little quicker at busy times.

      Also in this release: {{ small_fix }} No rule or figure was changed. {{ thanks }}
duration: [ten minutes, twenty minutes, half an hour, an hour, two hours]
cause:
  - A nightly report had been started in the daytime by mistake, and held up the database.
  - A certificate between two of our servers had run out.
  - One of the servers had filled its disk with logs.
  - A supplier had a network fault, which also hit several other firms.
  - A setting meant for the test system had been copied to the live one.
noticed:
  - A colleague on the early shift raised it before the monitors did.
  - The monitors picked it up within minutes.
  - It came to light when the queue began to grow.
aftermath:
  - No records were lost, and the backlog was cleared the same day.
  - Everyone who was affected has had a reply.
  - The records from that period were checked afterwards, and all were in order.
prevention:
  - There is now an alert for this.
  - The step has been added to the release checklist.
  - A second person now signs off changes of that sort.
work: [moved it to a newer server, rebuilt an index, applied security patches, cleared out old log files, upgraded the database]
small_fix:
  - a spelling mistake in an error message is corrected.
  - the sign-in page no longer forgets your language.
  - long names are no longer cut off in the weekly report.
thanks: [Thank you for your patience., Questions go to the systems team., ""]

staff:
  - section: Writing to {{ whos }}
    title: Our tone of voice
    body: |
      Write as you would speak to a neighbour whom you like but do not know well: friendly, direct and brief.

      Put the answer first and the reason second. Prefer "we" and "you" to the passive. One apology is enough, and none is needed
      when nothing has gone wrong.

      Keep our own shorthand to ourselves. A {{ who }} has never seen our tools, and should not have to learn their names.
  - section: Writing to {{ whos }}
    title: Saying no well
    body: |
      A clear no is kinder than a vague maybe. People who are left in doubt write again, and are crosser the second time.

      Say what cannot be done and why, in a sentence each. Do not blame "the system", and do not hint that someone else might say yes
      when they will not.

      This page is about wording. Whether the answer is no is for the rules to say.
  - section: Writing to {{ whos }}
    title: Dates, times and amounts in replies
    body: |
      Spell the month out. A date in figures means different things to different readers, and "next Friday" has caused more than one complaint.

      Give amounts exactly, and never as "about". If a figure is made of several parts, the total is what the {{ who }} will look for.
  - section: Writing to {{ whos }}
    title: Messages with several requests in them
    body: |
      The commonest fault that the quality team finds is a second request that nobody noticed, often in the last line of a long message.

      Read to the end before you start. People change their minds halfway through, correct a figure, or add a condition. Many colleagues
      jot down a list and tick it off.
  - section: Writing to {{ whos }}
    title: When a {{ who }} is angry
    body: |
      Anger is seldom about you. It is usually about having had to ask twice, or about money that was counted on.

      Show that you have read what they wrote, then get to the point. Matching their tone never helps, and neither does a paragraph of sympathy
      with no answer in it. A {{ who }} who is angry has the same rights as one who is polite, no more and no fewer.

      Take a few minutes afterwards if you need them.
  - section: Writing to {{ whos }}
    title: Writing for readers whose first language is not English
    body: |
      Use short sentences and common words. Avoid idioms, and verbs with several meanings, such as "put off" or "go through".

      Call a thing by the same name all the way through. Many people paste our replies into a translation tool, which copes well with plain
      text and badly with jokes.
  - section: Writing to {{ whos }}
    title: Replies that work with a screen reader
    body: |
      Some {{ whos }} listen to our replies. Capital letters may be spelled out one by one, and a row of symbols is read in full.

      Keep to ordinary paragraphs, and do not rely on layout to carry meaning. "The second amount" is clearer than "the amount on the right".
  - section: Privacy and security
    title: Why we identify people first
    body: |
      Most attempts at fraud begin with a harmless question. A caller learns one detail from us, and uses it to seem genuine the next time.

      That is why identification comes before even a simple answer. Genuine {{ whos }} rarely mind, and many say that they find it reassuring.
  - section: Privacy and security
    title: Spotting a phishing email
    body: |
      The systems team will never ask for your password, and never sends a link that has to be followed within the hour.

      Be wary of a familiar name with an unfamiliar address, of attachments that you did not expect, and of anything that asks for secrecy.
      If you have already clicked, say so at once. Nobody has ever been in trouble here for reporting quickly.
  - section: Privacy and security
    title: How long we keep records
    body: |
      Records are kept while a {{ who }} is with us, and for as long afterwards as the law requires. A scheduled job then removes them.

      Conversations are kept for a shorter time than records of money. The privacy officer holds the full schedule, and answers formal
      requests for copies, which arrive through a form of their own.
  - section: Privacy and security
    title: Clear desks and locked screens
    body: |
      Lock your screen whenever you stand up, at home as well as in the office. Notes on paper go in the shredding bin at the end of a shift.

      Do not photograph a screen, even to show a fault to the systems team. They can see what you saw from the time of the call.
  - section: Privacy and security
    title: What the audit trail records
    body: |
      Every call to a tool is stored with the time, the values and the name of whoever made it. That includes calls that were refused.

      The trail cannot be edited. It is read when a {{ who }} disputes something, and it has cleared far more colleagues than it has caught.
  - section: Privacy and security
    title: Lost passes and laptops
    body: |
      Report a loss as soon as you notice it, even if you expect the thing to turn up. A pass can be switched off and on again in a minute.

      Laptops are encrypted and can be wiped from a distance. Facilities keeps a few spares, so you should be working again the same day.
  - section: Working here
    title: Your first two weeks
    body: |
      You spend the first three days beside an experienced colleague, reading along. After that you answer requests yourself, and your buddy
      reads each reply before it goes out.

      Nobody expects you to know the rules by heart, and we would rather you did not try. They change, and looking them up is the habit that we
      want you to form.
  - section: Working here
    title: How quality reviews work
    body: |
      Each month a reviewer reads a handful of your closed requests, chosen at random.

      They ask three things. Was everything that the {{ who }} asked for dealt with? Was it done by the terms in force for that {{ who }} on that day?
      Was anything changed that should not have been? Speed is not scored.

      You see the notes before your team lead does, and can reply to them.
  - section: Working here
    title: Swapping a shift
    body: |
      Find someone with the same training, agree the swap between you, and enter it in the rota by noon on the day before.

      A swap must leave both of you a full night's rest between shifts. Swaps across a public holiday need a team lead, because the pay differs.
  - section: Working here
    title: Booking leave
    body: |
      Ask through the rota, as early as you can. Requests for the school holidays are gathered and decided together, so that the same people do not
      miss out each year.

      Up to a week can be carried into the next year. If you fall ill while on leave, tell us, and you will get the days back.
  - section: Working here
    title: Working from home
    body: |
      After induction you can work from home for part of the week. You need a room where the screen cannot be overlooked, and a steady connection.

      We supply the laptop, a second screen and a chair. If your connection drops, open requests go back to the queue by themselves.
  - section: Working here
    title: Breaks and screen time
    body: |
      Take your breaks, and take them away from the desk. Mistakes rise sharply in the last hour of a stretch without one.

      Finish the request in hand first, so that a {{ who }} is not left halfway. We pay for an eye test every second year.
  - section: Working here
    title: Gifts and thanks from {{ whos }}
    body: |
      Now and then a grateful {{ who }} sends something. Cards go on the wall, and food is shared with the team.

      Money and vouchers are sent back with a friendly note. Compliments are passed to your team lead and count in your review.
  - section: Working here
    title: Raising a concern
    body: |
      If something at work seems wrong, you can speak to your team lead, to any other manager, or to the confidential line, which is run by an outside firm.

      You do not need proof. You will be told what came of it, as far as other people's privacy allows.
  - section: Working here
    title: If the fire alarm sounds
    body: |
      Leave by the nearest stairs, and do not stop to finish a reply. The queue passes to the other sites by itself.

      Gather at the assembly point that is shown by each door, and wait for the warden. The alarm is tested once a week, for a few seconds.
  - section: About this handbook
    title: Getting more out of search
    body: |
      Search looks for any of your words, and puts first the articles that have the rarer ones, above all in their titles. Endings do not matter much.

      Two or three precise words do better than a sentence. Ids and names of {{ whos }} are not in the handbook. If the results are all versions of one
      rule, open any of them: each links to the standard article.
  - section: About this handbook
    title: How a rule gets changed
    body: |
      Anyone can propose a change. The policy team costs it, asks the offices, and takes it to the monthly operations meeting.

      A new figure is issued as an update with its own dates, and the article itself is left alone. Every year or two the articles are rewritten, and
      the old editions are marked and kept. A proposal that you have heard of changes nothing until it is published.
  - section: About this handbook
    title: Why terms differ between {{ whos }}
    body: |
      We have grown by partnerships and by opening offices, and each brought promises that we still keep.

      The result is one set of rules with many sets of figures. It is untidy, and there is a project to reduce it, but a promise to a {{ who }} outranks our
      wish for a shorter handbook.
  - section: About this handbook
    title: Writing an article
    body: |
      Say at the top who the article is for and when it applies. A reader who has come from search should know within two lines whether to go on.

      State a rule in one place and link to it from the others. Avoid worked examples with figures in them, since they outlive the figures.
