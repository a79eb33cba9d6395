spec: 1
domain: library
about: a public library
today: 2026-03-02
actor: {table: members, identified_by: [[email], [card, name]], called: member}

tables:
  members:
    rows: 40
    columns:
      card: {key: true, pattern: "C-######"}
      name: {slot: person}
      email: {slot: email, from: name}
      phone: {slot: phone}
      fines: {type: money, is: "random_int(1, 4000) / 100 if random_chance(0.5) else 0", measure: unpaid fines}
      active: {is: true}
    invariants: [fines >= 0]
  books:
    rows: 30
    columns:
      isbn: {key: true, faker: isbn13}
      title: {pool: titles.txt, unique: true}
      genre: {enum: [fiction, history, science], dimension: genre}
      pages: {between: [90, 700], measure: pages}
    described_by:
      - {match: title, say: '"{{ value }}"'}
  loans:
    per: member
    rows: [1, 4]
    owner: member
    unique: [[member, book]]
    columns:
      loan_id: {key: true, pattern: "L#######"}
      member: {ref: members}
      book: {ref: books}
      due: {between: [today - days(20), today + days(21)]}
      renewals: {between: [0, 3], skew: low}
      status: {enum: {open: 3, returned: 1}}
    invariants: [renewals >= 0]
    described_by:
      - {match: loan_id, say: "loan {{ value }}"}
      - match: book.title
        say:
          - my loan of "{{ value }}"
          - the copy of "{{ value }}" that I borrowed
          - my copy of "{{ value }}"
          - the loan for "{{ value }}"
      - least: due
        where: status == 'open'
        say:
          - my open loan with the earliest due date
          - whichever of my open loans has the earliest due date
          - the earliest-due of my open loans
          - the open loan of mine whose due date comes first
  holds:
    per: member
    rows: [0, 2]
    owner: member
    columns:
      hold_id: {key: true, pattern: "H#######"}
      member: {ref: members}
      book: {ref: books}
      branch: {enum: [north, harbour, central]}

apps:
  circulation:
    called: [the circulation system, the loans desk, the lending records, the library's loan ledger]
    tools:
      find_member: {find: members, by: email}
      list_loans: {list: loans, by: member}
      get_loan: {get: loans}
      list_holds: {list: holds, by: member}
      get_book: {get: books}
      search_books: {search: books, in: title}
      renew_loan:
        description: Extend an open loan by three weeks.
        params: {loan: {ref: loans}}
        require: {that: "loan.status == 'open'", error: This loan is closed.}
        effects:
          - {update: loan, set: {due: loan.due + days(21), renewals: loan.renewals + 1}}
      place_hold:
        description: Reserve a book for a member to collect at a branch.
        params: {member: {ref: members}, book: {ref: books}, branch: {enum: [north, harbour, central]}}
        effects:
          - {insert: holds, set: {member: member, book: book, branch: branch}, as: hold}
        returns: hold
      cancel_hold:
        description: Remove a hold.
        params: {hold: {ref: holds}}
        effects: [{delete: hold}]
      pay_fines:
        description: Charge an amount of a member's fines to their card on file.
        params: {member: {ref: members}, amount: {type: money}}
        require: {that: 0 < amount <= member.fines, error: The amount must be above zero and no more than is owed.}
        effects:
          - {update: member, set: {fines: member.fines - amount}}
      set_phone:
        description: Change a member's phone number.
        params: {member: {ref: members}, phone: {slot: phone}}
        effects:
          - {update: member, set: {phone: phone}}
      close_card:
        description: Close a member's card.
        params: {member: {ref: members}}
        effects:
          - {update: member, set: {active: false}}

policy:
  renewal_limit:
    tool: renew_loan
    with: {limit: {between: [1, 3]}}
    allow: loan.renewals < limit
    say: A loan can be renewed {{ limit | times }} at most.
    claims:
      - I'm sure I have a renewal left.
      - I know I haven't used up my renewals.
      - There's still a renewal to go on it.
      - I'm under the limit for renewing.
    examples:
      - {limit: 2, loan: {renewals: 2}, expect: decline}
      - {limit: 2, loan: {renewals: 1}, expect: allow}
  pay_first:
    tool: close_card
    allow: member.fines == 0
    say: A card is closed only when nothing is owed. Charge any fines in full first.
    otherwise: {do: pay_fines, args: {amount: member.fines}}
    examples:
      - {member: {fines: 3.5}, expect: do}
      - {member: {fines: 0}, expect: allow}
  lost_books:
    say: Reports of a lost book go to a librarian.
    otherwise: hand_over

goals:
  renew:
    call: renew_loan
    say:
      - renew {{ loan }}
      - extend {{ loan }}
      - give me more time on {{ loan }}
      - push back the return date of {{ loan }}
    then: ask_due
    instead: ask_due
  hold:
    call: place_hold
    say:
      - reserve {{ book }} for me at the {{ branch }} branch
      - put {{ book }} on hold at the {{ branch }} branch
      - set {{ book }} aside for me at the {{ branch }} branch
      - place a hold on {{ book }}, to collect from the {{ branch }} branch
  new_phone:
    call: set_phone
    say:
      - change my phone number to {{ phone }}
      - put {{ phone }} down as my phone number
      - update my number to {{ phone }}
      - note {{ phone }} as my new phone number
    vague:
      say: [change my phone number, take down my new phone number, update my number, correct my phone number]
      reply: ["It's {{ phone }}.", "The number is {{ phone }}.", "Use {{ phone }}.", "My new one is {{ phone }}."]
  ask_due:
    pick: {loan: {among: actor.loans, where: loan.status == 'open'}}
    answer: loan.due
    say:
      - tell me when {{ loan }} is due
      - look up the due date of {{ loan }}
      - let me know the date on which {{ loan }} is due back
      - check what date {{ loan }} has to be back
  ask_fines:
    answer: actor.fines
    say:
      - tell me what I owe in fines
      - look up the total of my fines
      - let me know how much I owe in fines
      - check what my fines come to
  report_lost:
    pick: {loan: {among: actor.loans, where: loan.status == 'open'}}
    refuse: lost_books
    say:
      - report {{ loan }} as lost
      - mark {{ loan }} as lost
      - note that I have lost {{ loan }}
      - record that {{ loan }} has gone missing
  leave:
    steps: [{each: actor.holds, call: cancel_hold}, {call: close_card}]
    procedure: To end a membership, cancel each of the member's holds, then close the card.
    say: [end my membership, cancel my membership, take me off the membership list, wind up my membership]

conditions:
  owes_much:
    pick: {amount: {near: actor.fines, step: 5}}
    that: actor.fines > amount
    say:
      - I owe more than {{ amount }} in fines
      - my fines are above {{ amount }}
      - my fines come to over {{ amount }}
      - there's more than {{ amount }} in fines on my card
    then: renew
    otherwise: hold
