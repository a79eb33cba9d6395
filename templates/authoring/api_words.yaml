# Words for drafts from an API or a list of tools; model-written.

# By what a tool does: the verbs that its name may hold, and what people say for them.
verbs:
  get:
    get|fetch|retrieve|read|show|lookup|view|describe|info: [get, look up, pull up, retrieve, fetch]
  list:
    list|browse: [list, show me, bring up, give me a list of]
    search|find|query: [search, look through, do a search of]
  create:
    create|new|make|post: [create, add, set up]
    add|insert: [add]
    book|reserve: [book, reserve]
    buy|purchase: [buy, purchase]
    place: [place, put in]
    register: [register]
    schedule: [schedule, set up]
    send: [send, send off, send out]
  update:
    update|edit|modify|patch|put|change: [update, change, edit, amend]
    set: [set]
    rename: [rename]
  delete:
    delete|remove|destroy: [delete, remove, get rid of]
  other:
    calculate|compute: [calculate, work out, compute]
    run|execute: [run, execute]

# Verbs that change the state of a row, each with the states that may result. The first names a column if none fits.
actions:
  accept: [accepted]
  acknowledge: [acknowledged]
  activate: [active, activated]
  approve: [approved]
  archive: [archived]
  block: [blocked]
  cancel: [cancelled, canceled]
  capture: [captured]
  close: [closed]
  complete: [completed, complete, done]
  confirm: [confirmed]
  deactivate: [deactivated, inactive]
  decline: [declined]
  disable: [disabled]
  dismiss: [dismissed]
  enable: [enabled]
  finalize: [finalized]
  follow: [followed]
  lock: [locked]
  merge: [merged]
  mute: [muted]
  pause: [paused]
  pay: [paid]
  pin: [pinned]
  publish: [published]
  refund: [refunded]
  reject: [rejected]
  resolve: [resolved]
  revoke: [revoked]
  snooze: [snoozed]
  star: [starred]
  start: [started, running]
  stop: [stopped]
  submit: [submitted]
  subscribe: [subscribed]
  suspend: [suspended]
  trash: [trashed]
  verify: [verified]
  void: [voided, void]
# Verbs that undo one of those. So does each with "un" before it.
undoes: {reopen: close, resume: pause, restore: archive}
other_verbs: [assign, check, convert, copy, count, download, duplicate, export, fork, generate, import, invite, launch,
              login, logout, manage, mark, move, open, play, push, reorder, request, reset, restart, retry, save, seek,
              share, skip, summarize, sync, toggle, transfer, translate, turn, upload, validate, write]

# Nouns, each list by what a resource's name ends in. The actor is the first of `people` that the API has.
people: [customer, client, patient, member, student, guest, subscriber, owner, user]
purchases: [order, booking, reservation, ticket, appointment, subscription, purchase, rental, loan, invoice, payment,
            registration, enrollment, enrolment, stay, cart, charge, claim]
catalogue: [product, plan, price, category, station, store, movie, course, room, service, dish, flight, type, specialty, genre,
            country, currency, profile, brand, model, coupon]
staff: [doctor, driver, employee, teacher, vet]
containers: [repo, repository, workspace, org, organization, project, bucket, channel, namespace, board, calendar]
holders: [account, cart, conversation, database, folder, inbox, library, list, playlist, thread]
work: [task, subtask, issue, ticket, todo, card, request, bug, story, reminder, goal, incident, milestone, note, item,
       alert, finding, notification, discussion]
others: [artist, author, contact, lead, person]
places: [airport, city, location, office, station, store, warehouse]
firms: [carrier, company, organization, publisher, supplier, vendor]
short_for: {repo: repository, org: organization, pull: pull_request}
remarks: [message, comment, note, reply, review, reaction, payment, attachment, refund, story, label, tag]

# Codes, for a field that its name, description or example shows to hold one.
countries: [AU, BR, CA, DE, ES, FR, GB, IE, IT, JP, KE, MX, NL, NZ, PL, SE, US]
currencies: [AUD, CAD, CHF, EUR, GBP, JPY, SEK, USD]
locales: [de_DE, en_GB, en_US, es_MX, fr_FR, it_IT, ja_JP, pt_BR, sv_SE]
languages: [de, en, es, fr, it, ja, nl, pt, sv]
time_zones: [America/Chicago, America/New_York, Asia/Tokyo, Australia/Sydney, Europe/Berlin, Europe/London]
states: [open, in_progress, closed]

# The title of a piece of work is one of the chores and one of the subjects. A sentence is a subject and some news.
chores: [Review, Update, Fix, Document, Simplify, Test, Tidy up, Translate, Check, Finish, Redesign, Sign off]
subjects: [the pricing page, the onboarding guide, the weekly report, the sign-up form, the release notes,
           the billing export, the search filter, the travel policy, the quarterly plan, the help centre,
           the welcome email, the supplier list, the backup job, the style guide]
news: [is running late, needs approval, moves to next week, needs another look, is ready to go, is on hold,
       looks much better now, still has a few gaps]
# The description of one of the collections is a use and an occasion, and of anything else a reminder and a time.
collections: [album, board, collection, event, folder, gist, group, list, playlist, portfolio, project, repository, tag]
reminders: [Please confirm, Follow up, Needs another look, Call me about this, Check the details, Send a reminder,
            To be reviewed, Ask me about this]
times: [before Friday, next week, by the end of the month, first thing on Monday, after the holidays, in the morning,
        after lunch, in a fortnight, in good time]
uses: [Ideas for, Favourites for, A few things for, Plans for, Highlights for, Something for, Essentials for, Picks for]
occasions: [the spring, the summer, the winter months, the weekend, the new year, the whole team, newcomers,
            everyday use, the holidays, next month]

# No goal is about a field with one of these words in its name: it is the service's own business.
technical: [author, base, by, confidence, created, cursor, etag, fields, format, head, href, html, ids, index, kind, limit,
            link, method, milestone, modified, ms, num, object, of, offset, opt, p, precision, pretty, rationale, ref,
            resource, sha, snapshot, sticker, subtype, temperature, timestamp, updated, uri, url, version]
