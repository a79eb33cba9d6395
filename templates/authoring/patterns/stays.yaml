about: reservations from one day to another
nouns: [booking, reservation, stay]
rows: {record: [2, 4]}

columns:
  status:
    {type: any, like: (^|_)(status|stage|state)(_code)?$, unlike: pay, add: status,
     stages: {cancelled: {like: cancel|void|declin|reject, word: cancelled, weight: 2},
              open: {like: book|reserv|pend|sched|confirm|request|provision|upcoming|new|activ|paid|regist, word: booked, weight: 8},
              done: {like: complet|checked.?out|attend|seen|finish|done|closed|flown|used|show|missed, word: completed, weight: 6}}}
  end: {type: date, like: (^|_)(ends?|to|until)(_|$)|check_?out|depart|leav, draw: {is: "$start + days(random_int(2, 6))"}, add: ends_on}
  start:
    type: date
    like: start|from|begin|check_?in|arriv
    add: starts_on
    role: date
    draw: {is: "today + days(random_int(1, 8) if random_chance(0.3) else random_int(9, 90)) if $status in $open else today - days(random_int(7, 240))"}
  made: {type: date, like: book|creat|made|reserv, draw: {is: "min($start, today) - days(random_int(1, 40))"}}
  nights: {type: int, like: nights|days|duration, draw: {live: "days_between($start, $end)"}}
  party: {type: int, like: guests|adults|party|people|persons|pax|guest_count, draw: {among: "[1, 2, 2, 2, 3, 4]"}}
  rate: {of: item, type: money, like: price|rate|night|daily}
  total:
    {type: money, like: total|price|payable|cost|^amount$,
     draw: {type: money, measure: takings, live: {either: ["$to_item.$rate * days_between($start, $end)", "80 * days_between($start, $end)"]}}}

values:
  since: [$made, "min($start, today)"]
  happened: [$start]
  begun: [$done]
  worth: [$total]
  free: ["all(x.$status not in $open or x.$end <= first_day or x.$start >= last_day for x in $item.$at_unit)"]
  still_free: ["all(x == $record or x.$status not in $open or x.$end <= first_day or x.$start >= last_day for x in $record.$to_unit.$at_unit)"]
  what: ["{{ $item }}", <a record>]
  book: [book$has_item, make]
  for_party: [", for {{ people }} people$has_party", ""]
  counted: [$status not in $cancelled]

described_by:
  record:
    - {match: $start, say: ["my <record> starting on {{ value }}", "the <record> that begins on {{ value }}", "my <record> from {{ value }}", "the <record> I have from {{ value }}"]}
    - {match: $to_item, say: ["my <record> of {{ value }}", "the <record> for {{ value }}", "my <record> for {{ value }}", "the <record> I made for {{ value }}"]}
    - {least: $start, where: $status in $open, say: [my next <record>, the next <record> I have coming up, my earliest upcoming <record>, the soonest of my upcoming <records>]}

tools:
  make_$noun:
    description: Make <a record> for <a customer>.
    params:
      $customer: {ref: $customers}
      $item: {ref: $items}
      first_day: {type: date, description: The day on which it starts.}
      last_day: {type: date, description: The day on which it ends.}
      people: {needs: $party, between: [2, 4]}
    require:
      - &dates {that: today <= first_day < last_day, error: "It must start today or later, and end after it starts."}
      - {that: $free, error: This <item> is taken on some of those days.}
      - {needs: $party, that: people > 0, error: It must be for at least one person.}
    effects:
      - insert: $records
        set: {$to_customer: $customer, $to_unit: $item, $status: "'$as_open'", $start: first_day, $end: last_day, $made: today, $party: people}
  cancel_$noun:
    description: Cancel <a record>.
    params: {$record: {ref: $records}}
    require: [&ahead {that: $record.$status in $open, error: This <record> is over or cancelled.}]
    effects: [{update: $record, set: {$status: "'$as_cancelled'"}}]
  change_$noun_dates:
    description: Set the start and the end of <a record>.
    params: {$record: {ref: $records}, first_day: {type: date}, last_day: {type: date}}
    require: [*ahead, *dates, {that: $still_free, error: The <item> is taken on some of those days.}]
    effects: [{update: $record, set: {$start: first_day, $end: last_day}}]

policy:
  $noun_notice:
    tool: [cancel_$noun, change_$noun_dates]
    with: {$noun_notice_days: {among: "[3, 5, 7]"}}
    allow: days_between(today, $record.$start) >= $noun_notice_days
    say: <A record> can be changed or cancelled only {{ $noun_notice_days }} or more days before the day it starts.
    claims: [I'm giving plenty of notice., It's still early enough for that., I was told I could do this up to now., I'm inside the notice period.]
    examples:
      - {$noun_notice_days: 3, $record: {$start: today + days(3)}, expect: allow}
      - {$noun_notice_days: 3, $record: {$start: today + days(2)}, expect: decline}
  $noun_length:
    tool: [make_$noun]
    with: {longest_$noun: {among: "[7, 8, 10]"}}
    allow: days_between(first_day, last_day) <= longest_$noun
    say: A new <record> that ends more than {{ longest_$noun }} days after it starts is for a manager to handle.
    otherwise: hand_over
    examples:
      - {longest_$noun: 7, first_day: today, last_day: today + days(7), expect: allow}
      - {longest_$noun: 7, first_day: today, last_day: today + days(8), expect: hand_over}

goals:
  new_$noun:
    weight: 1.5
    pick:
      first_day: {between: [today + days(5), today + days(80)]}
      last_day: {between: [first_day + days(2), first_day + days(12)], skew: low}
      $item: {among: every.$items, where: $free}
    call: make_$noun
    gives: $record
    say:
      - $book $what from {{ first_day }} to {{ last_day }}$for_party
      - let me have $what from {{ first_day }} until {{ last_day }}$for_party
      - get me $what starting on {{ first_day }} and ending on {{ last_day }}$for_party
      - put me down for $what from {{ first_day }} to {{ last_day }}$for_party
      - arrange $what for me between {{ first_day }} and {{ last_day }}$for_party
  drop_$noun:
    {pick: {$record: &upcoming {among: $mine, where: $record.$status in $open}}, call: cancel_$noun,
     say: ["cancel {{ $record }}", "call off {{ $record }}", "put through a cancellation of {{ $record }}", "get {{ $record }} cancelled", "drop {{ $record }} altogether"]}
  move_$noun:
    pick:
      $record: *upcoming
      first_day: {between: [$record.$start + days(1), $record.$start + days(21)]}
      last_day: {either: [{is: "first_day + days(days_between($record.$start, $record.$end))", where: $still_free}, {is: "first_day + days(days_between($record.$start, $record.$end))"}]}
    call: change_$noun_dates
    say:
      - move {{ $record }} to start on {{ first_day }}, keeping it the same length
      - put off {{ $record }} so that it begins on {{ first_day }} and lasts just as long
      - shift the whole of {{ $record }} to begin on {{ first_day }}, for as many days as now
      - reschedule {{ $record }} from {{ first_day }}, for the same number of days
      - postpone {{ $record }} until {{ first_day }}, without changing its length
    then: [ask_$noun_end]
  lengthen_$noun:
    pick:
      $record: *upcoming
      extra: {between: [2, 4]}
      first_day: {is: $record.$start}
      last_day: {either: [{is: $record.$end + days(extra), where: $still_free}, {is: $record.$end + days(extra)}]}
    call: change_$noun_dates
    say:
      - add {{ extra }} days to the end of {{ $record }}
      - extend {{ $record }} so that it ends {{ extra }} days later
      - let {{ $record }} run on for {{ extra }} more days
      - push the end of {{ $record }} back by {{ extra }} days
      - keep the start of {{ $record }}, but make it {{ extra }} days longer
    then: [ask_$noun_total]
  ask_$noun_end:
    {weight: 0.4, pick: {$record: *upcoming}, answer: $record.$end, asks: "the date on which {{ $record }} ends"}
  ask_$noun_total:
    {weight: 0.4, pick: {$record: *upcoming}, answer: $record.$total, asks: "what {{ $record }} costs in all"}

causes:
  $noun_plans_changed:
    say:
      - My plans for the <next few weeks|coming month> have <changed|been turned upside down>.
      - My <work rota|timetable> has <just|now> been <redone|changed>.
      - I <booked|made my arrangements> before checking <my diary|with the others>, which was a mistake.
      - I've <just|finally> sat down with my <diary|calendar>, and it doesn't <add up|work>.
    goals: [[drop_$noun, move_$noun, lengthen_$noun], new_$noun, ask_$noun_end, ask_$noun_total]
  $noun_planning_ahead:
    say:
      - I'm <getting|trying to get> the next few weeks <organised|planned|sorted out>.
      - My <time off|leave> has <just|finally> been <approved|agreed>.
      - I <finally|now> know <which days I'm free|my dates> for the coming weeks.
      - I've been <meaning|intending> to <sort this out|get this arranged> for <weeks|ages>.
    goals: [new_$noun, lengthen_$noun, move_$noun, ask_$noun_total, ask_$noun_end]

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
