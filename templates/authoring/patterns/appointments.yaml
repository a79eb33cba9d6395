about: appointments
nouns: [appointment, lesson, consultation, booking, reservation]
aliases: {appointment: record}
rows: {record: [3, 5]}

columns:
  status:
    {type: any, like: (^|_)(status|stage|state)(_code)?$, unlike: pay, add: status,
     stages: {cancelled: {like: cancel|void|declin|reject, word: cancelled, weight: 2},
              open: {like: book|reserv|pend|sched|confirm|request|provision|upcoming|new|activ|paid|regist, word: booked, weight: 8},
              done: {like: complet|checked.?out|attend|seen|finish|done|closed|flown|used|show|missed, word: completed, weight: 6}}}
  made: {type: date, like: creat|made|booked|scheduled_(on|at)$, draw: {is: "min($day, today) - days(random_int(1, 30))"}}
  finish: {type: datetime, like: (^|_)(end|ends|finish), draw: {live: "at($day, $clock) + minutes(30)"}}
  finish_time: {type: time, like: (^|_)(end|ends|finish), draw: {live: "time_of(at($day, $clock) + minutes(30))"}}
  day:
    type: date
    like: start|appoint|lesson|visit|sched|^date|time
    or_like: .
    add: day
    role: date
    draw: {is: "today + days(random_int(1, 21)) if $status in $open else today - days(random_int(1, 240))"}
  clock: {type: any, like: time$|hour$|slot$, or_like: ^starts?(_at)?$, add: start_time, role: time, draw: {type: time, between: ["09:00", "17:00"], step: 30}}
  party: {type: int, like: guests|party|people|persons|pax|covers, draw: {among: "[2, 2, 2, 3, 4, 6]"}}
  rate: {of: item, type: money, like: price|rate|fee|cost}
  price: {type: money, like: price|fee|cost|amount|total, draw: {type: money, measure: takings, live: {either: [$to_item.$rate, "45"]}}}

values:
  since: [$made, "min($day, today)"]
  happened: [$day]
  begun: [$done]
  worth: [$price, $to_item.$rate]
  free: ["all(x.$status not in $open or x.$day != on_day or x.$clock != at_time for x in $provider.$at_provider)"]
  still_free: ["all(x == $record or x.$status not in $open or x.$day != on_day or x.$clock != at_time for x in $record.$to_provider.$at_provider)"]
  what: ["<a record> for {{ $item }} with {{ $provider }}", "<a record> with {{ $provider }}", "<a record> for {{ $item }}", <a record>]
  for_party: [", for {{ people }} people$has_party", ""]
  counted: [$status not in $cancelled]

described_by:
  record:
    - {match: $day, say: ["my <record> on {{ value }}", "the <record> I have on {{ value }}", "the <record> booked for {{ value }}", "my <record> of {{ value }}"]}
    - {match: $to_provider, say: ["my <record> with {{ value }}", "the <record> I have with {{ value }}", "the <record> that I booked with {{ value }}", "my <record> to see {{ value }}"]}
    - {least: $day, where: $status in $open, say: [my next <record>, the next <record> I have coming up, my earliest upcoming <record>, the soonest of my upcoming <records>]}

tools:
  book_$noun:
    description: Book <a record> for <a customer>.
    params:
      $customer: {ref: $customers}
      $provider: {ref: $providers}
      $item: {ref: $items}
      on_day: &day {between: [today + days(2), today + days(28)]}
      at_time: &time {type: time, between: ["09:00", "17:00"], step: 30}
      people: {needs: $party, between: [2, 6]}
    require:
      - &later {that: on_day > today, error: It must be on a day after today.}
      - {that: $free, error: The <provider> is not free then.}
      - {needs: $party, that: people > 0, error: It must be for at least one person.}
    effects:
      - insert: $records
        set: {$to_customer: $customer, $to_provider: $provider, $to_unit: $item, $status: "'$as_open'", $day: on_day, $clock: at_time, $made: today, $party: people}
  cancel_$noun:
    description: Cancel <a record>.
    params: {$record: {ref: $records}}
    require: [&ahead {that: $record.$status in $open, error: This <record> is over or cancelled.}]
    effects: [{update: $record, set: {$status: "'$as_cancelled'"}}]
  move_$noun:
    description: Move <a record> to another day or time.
    params: {$record: {ref: $records}, on_day: *day, at_time: *time}
    require: [*ahead, *later, {that: $still_free, error: The <provider> is not free then.}]
    effects: [{update: $record, set: {$day: on_day, $clock: at_time}}]

policy:
  $noun_notice:
    tool: [cancel_$noun, move_$noun]
    with: {$noun_notice_days: {among: "[3, 4, 5]"}}
    allow: days_between(today, $record.$day) >= $noun_notice_days
    say: <A record> can be changed or cancelled only {{ $noun_notice_days }} or more days before its day.
    claims: [I'm giving plenty of notice., It's still early enough for that., I was told I could do this up to now., I'm inside the notice period.]
    examples:
      - {$noun_notice_days: 3, $record: {$day: today + days(3)}, expect: allow}
      - {$noun_notice_days: 3, $record: {$day: today + days(2)}, expect: decline}
  $noun_limit:
    tool: [book_$noun]
    with: {most_$noun_ahead: {among: "[3, 4]"}}
    allow: len([x for x in $customer.$theirs if x.$status in $open]) < most_$noun_ahead
    say: <A customer> may have at most {{ most_$noun_ahead }} <records> whose <status> is <open>, counting the new one.
    examples:
      - {most_$noun_ahead: 2, $customer: {$theirs: [{$status: $as_open}, {$status: $as_done}]}, expect: allow}
      - {most_$noun_ahead: 2, $customer: {$theirs: [{$status: $as_open}, {$status: $as_open}]}, expect: decline}

goals:
  new_$noun:
    weight: 1.5
    pick: {on_day: *day, at_time: *time, $provider: {among: every.$providers, where: $free}, $item: {among: every.$items}}
    call: book_$noun
    gives: $record
    say:
      - set up $what on {{ on_day }} at {{ at_time }}$for_party
      - make me $what for {{ at_time }} on {{ on_day }}$for_party
      - put me down for $what on {{ on_day }} at {{ at_time }}$for_party
      - get me $what at {{ at_time }} on {{ on_day }}$for_party
      - arrange $what on {{ on_day }}, starting at {{ at_time }}$for_party
    vague:
      say: ["set up $what on {{ on_day }}$for_party", "get me $what some time on {{ on_day }}$for_party", "put me down for $what on {{ on_day }}$for_party", "arrange $what on {{ on_day }}$for_party"]
      reply: ["{{ at_time }} would suit me.", "Make it {{ at_time }}.", "At {{ at_time }}, please.", "Let's say {{ at_time }}."]
      cues: [what time, which time, when]
  drop_$noun:
    pick: {$record: &upcoming {among: $mine, where: $record.$status in $open}}
    call: cancel_$noun
    say: ["cancel {{ $record }}", "call off {{ $record }}", "take {{ $record }} out of the diary", "get {{ $record }} cancelled", "drop {{ $record }} altogether"]
  move_$noun:
    pick: {$record: *upcoming, on_day: {between: [today + days(2), today + days(28)], where: on_day != $record.$day}}
    call: move_$noun
    say:
      - move {{ $record }} to {{ on_day }} at {{ at_time }}
      - reschedule {{ $record }} for {{ at_time }} on {{ on_day }}
      - switch {{ $record }} over to {{ on_day }} at {{ at_time }}
      - change {{ $record }} so that it's on {{ on_day }} at {{ at_time }}
      - shift {{ $record }} to {{ at_time }} on {{ on_day }}
    instead: [ask_$noun_time]
  put_off_$noun:
    weight: 0.6
    pick: {$record: *upcoming}
    call: move_$noun
    args: {on_day: $record.$day + days(7), at_time: $record.$clock}
    say:
      - put {{ $record }} off by a week, at the same time of day
      - move {{ $record }} to the same time a week later
      - postpone {{ $record }} by exactly seven days
      - push {{ $record }} back one week, keeping the time
      - make {{ $record }} a week later, same day and same time
    then: [ask_$noun_day]
  ask_$noun_time:
    {weight: 0.4, pick: {$record: *upcoming}, answer: $record.$clock, worded: appointments.ask_$appointment_time}
  ask_$noun_day:
    {weight: 0.3, pick: {$record: *upcoming}, answer: $record.$day, worded: appointments.ask_$appointment_day}
  ask_$noun_provider:
    {weight: 0.3, pick: {$record: *upcoming}, answer: $record.$to_provider.name, asks: "the name of the person I'm seeing at {{ $record }}"}

causes:
  $noun_plans_changed:
    say:
      - My plans for the <next few weeks|coming month> have <changed|been turned upside down>.
      - My <work rota|timetable> has <just|now> been <redone|changed>.
      - I <booked|made my arrangements> before checking <my diary|with the others>, which was a mistake.
      - I've <just|finally> sat down with my <diary|calendar>, and it doesn't <add up|work>.
    goals: [drop_$noun, [move_$noun, put_off_$noun], new_$noun, ask_$noun_time, ask_$noun_day, ask_$noun_provider]
  $noun_planning_ahead:
    say:
      - I'm <getting|trying to get> the next few weeks <organised|planned|sorted out>.
      - My <time off|leave> has <just|finally> been <approved|agreed>.
      - I <finally|now> know <which days I'm free|my dates> for the coming weeks.
      - I've been <meaning|intending> to <sort this out|get this arranged> for <weeks|ages>.
    goals: [new_$noun, move_$noun, ask_$noun_time, ask_$noun_day, ask_$noun_provider]

concerns:
  cancelled_$records:
    title: Cancellations
    why:
      - It feels as if more <records> are cancelled than used to be, and I'd like to know where.
      - We're rewriting our cancellation terms, and I need the facts first.
      - Cancellations keep leaving gaps that we can't fill.
      - I was asked where we lose the most <records>, and I could only guess.
      - Before we start asking for deposits, I want to see how bad cancellations are.
    over: $records
    actual: {percent: $status in $cancelled, called: cancellation rate, good: low, means: the percentage of them whose <status> is <cancelled>}
    also: [{count: true, called: <records>}]
    expected: {called: tolerated cancellation rate, statuses: [Too high, Acceptable]}
