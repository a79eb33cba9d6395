# A small domain that gives all three kinds of task. Change it a piece at a time, and after each change run
#   taskloom preview FOLDER    to read a few tasks
#   taskloom check FOLDER      to find faults and weak spots
spec: 1
domain: "gym"
about: a climbing gym
today: 2026-03-02                     # the world's clock
include: [office]                     # mail, calendar, files and so on, for workflow tasks
actor: {table: members, identified_by: [[email], [member_id, name]], called: member}   # who asks in service tasks

# Each world draws these rows afresh. Names and ids are split between train and eval.
tables:
  members:
    rows: 60
    columns:
      member_id: {key: true, pattern: "M-#####"}
      name: {slot: person}
      email: {slot: email, from: name}
      phone: {slot: phone}
      plan: {enum: {monthly: 3, yearly: 2, student: 1}}
  bookings:
    per: member                       # so many rows for each member
    rows: [2, 5]
    owner: member                     # nobody may act on another member's booking
    columns:
      booking_id: {key: true, pattern: "B-######"}
      member: {ref: members}
      activity: {enum: [bouldering, top rope, lead climbing, yoga, strength training]}
      day: {between: [today + days(1), today + days(28)]}
      price: {type: money, between: [8, 30], step: 0.5}
      status: {enum: {booked: 6, cancelled: 1}}
    described_by:                     # how a person points at a row
      - {match: booking_id, say: "booking {{ value }}"}
      - match: activity
        say:                          # a phrase bank: four or more, and every fourth is kept for eval
          - my {{ value }} session
          - the {{ value }} session that I signed up for
          - my booking for {{ value }}
          - the {{ value }} slot in my name

apps:
  desk:
    called: [the gym's booking system, the front desk app, our session bookings, the gym's sign-up records]
    tools:
      get_member: {get: members}      # a read takes one line
      get_booking: {get: bookings}
      list_bookings: {list: bookings, by: member}
      cancel_booking:
        description: Cancel a booking.
        params: {booking: {ref: bookings}}
        require: {that: "booking.status == 'booked'", error: This booking is cancelled already.}   # the tool refuses
        effects:
          - {update: booking, set: {status: "'cancelled'"}}
      set_phone:
        description: Change a member's phone number.
        params: {member: {ref: members}, phone: {slot: phone}}
        effects:
          - {update: member, set: {phone: phone}}
  reports:
    builtin: sql
    tables: [members, bookings]
    kinds: workflow
    called: [the gym's database, our bookings database, the gym's SQL reports, the membership data store]

# The tool obeys whatever the rule says. It is the agent that must decline.
policy:
  notice:
    tool: cancel_booking
    with: {notice_days: {between: [3, 9]}}   # differs by world, so the agent has to read it
    allow: days_between(today, booking.day) >= notice_days
    say: A booking can be cancelled only if its day is at least {{ notice_days }} days after today.
    examples:                         # `taskloom check` runs these
      - {notice_days: 3, booking: {day: today + days(3)}, expect: allow}
      - {notice_days: 3, booking: {day: today + days(2)}, expect: decline}

# What members want. Service tasks combine these, and find the reads by themselves. Dispatch rows reuse the wording.
goals:
  cancel:
    call: cancel_booking
    say:
      - take me off {{ booking }}
      - cancel my place on {{ booking }}
      - give up my spot on {{ booking }}
      - withdraw me from {{ booking }} altogether
  new_phone:
    call: set_phone
    say:
      - have the gym ring me on {{ phone }} from now on
      - put {{ phone }} on my membership as my phone number
      - change the phone number on my membership to {{ phone }}
      - swap my membership's phone number for {{ phone }}
  ask_day:
    pick: {booking: {among: actor.bookings, where: booking.status == 'booked'}}
    answer: booking.day
    say:
      - remind me of the date of {{ booking }}
      - tell me what date {{ booking }} is on
      - look up the date booked for {{ booking }}
      - check which date {{ booking }} falls on
  ask_plan:
    answer: actor.plan
    say:
      - tell me which gym plan I'm on
      - look up my membership plan
      - remind me what my gym plan is
      - check the plan that my membership runs on

# Why a colleague asks for a report. Workflow tasks vary the period, the grouping and what is delivered.
concerns:
  takings:
    title: Session takings
    why:
      - We're redoing the timetable and should keep the sessions that pay.
      - The owner wants to know whether the classes cover their coaches.
      - Some sessions look half empty, and I'd like to see what that costs us.
      - I have to propose next season's session prices, and I want facts first.
    over: bookings
    where: status == 'booked'
    by: [activity, member.plan]
    actual: {sum: price, called: takings}
    also: [{count: true, called: bookings}]
    expected: {called: takings target}   # planted in a PDF, a sheet, a page or an email
