about: reservations with a capacity
nouns: [booking, reservation, ticket, registration]
aliases: {reservation: record, session: unit}
rows: {record: [2, 4], unit: [4, 6]}

columns:
  status:
    {among: "$open + $open + $open + $cancelled if $to_unit.$day > today else $done + $done + $done + $cancelled",
     type: any, like: (^|_)(status|stage|state)(_code)?$, unlike: pay, add: status,
     stages: {cancelled: {like: cancel|void|declin|reject, word: cancelled, weight: 2},
              open: {like: book|reserv|pend|sched|confirm|request|provision|upcoming|new|activ|paid|regist, word: booked, weight: 8},
              done: {like: complet|checked.?out|attend|seen|finish|done|closed|flown|used|show|missed, word: completed, weight: 6}}}
  finish: {of: unit, type: date, like: (^|_)(end|finish)|arriv, draw: {is: "at($day, $clock) + minutes(30 * random_int(2, 6))"}, keeps_time: true}
  day:
    {of: unit, type: date, like: start|depart|sched|date|time, unlike: actual|creat, add: day, role: date,
     draw: {is: "today + days(random_int(1, 6) if random_chance(0.2) else random_int(7, 45) if random_chance(0.6) else -random_int(1, 120))"}}
  finish_time: {of: unit, type: time, like: (^|_)(end|finish)|arriv, draw: {is: "time_of(at($day, $clock) + minutes(30 * random_int(2, 6)))"}}
  clock: {of: unit, type: time, like: ., add: start_time, draw: {type: time, between: ["09:00", "20:00"], step: 30}}
  running:
    {of: unit, type: text, like: status, among: $to_come if $day > today else $gone,
     stages: {gone: {like: complet|arriv|land|finish|past, word: completed, weight: 1},
              to_come: {like: sched|open|activ|on time|upcoming|plan|publish, word: scheduled, weight: 1}}}
  made: {type: date, like: ., role: date, draw: {is: "min($to_unit.$day, today) - days(random_int(1, 40))"}}
  party: {type: int, like: seats|tickets|guests|party|people|persons|pax|quantity|qty|passengers, unlike: _no$|number$, draw: {among: "[1, 2, 2, 3, 4]"}}
  left: {of: unit, type: int, like: avail|left|remain, add: places_left, draw: {live: $capacity - $taken}}
  capacity: {of: unit, type: int, like: capacity|seats|max|places, add: capacity, draw: {is: "10 * ceil(($taken + random_int(1, 12)) / 10)"}}
  rate: {of: unit, type: money, like: price|fare|fee|cost}
  total:
    {type: money, like: total|price|fare|amount|cost,
     draw: {type: money, measure: takings, live: {either: [$to_unit.$rate * $party, $to_unit.$rate, 60 * $party, "60"]}}}

values:
  since: [$made, "min($to_unit.$day, today)"]
  happened: [$made, $to_unit.$day]
  begun: [$open + $done]
  worth: [$total]
  taken: ["sum(x.$party for x in $at_unit if x.$status not in $cancelled)", "len([x for x in $at_unit if x.$status not in $cancelled])"]
  size: [$record.$party, "1"]
  wanted: [party_size$has_party, "1"]
  new_to_me: ["all(x.$to_unit != $unit for x in $mine)"]
  same_kind: [" and $unit.$up_to_item == $record.$to_item", ""]
  counted: [$status not in $cancelled]

described_by:
  unit:
    - needs: $copies
      match: {$item: $up_to_item, day: $day}
      say: ["{{ $item }} on {{ day }}", "the {{ day }} <unit> of {{ $item }}", "the <unit> of {{ $item }} on {{ day }}", "the <unit> for {{ $item }} dated {{ day }}"]
  record:
    - {match: $to_item, say: ["my <record> for {{ value }}", "the <record> I have for {{ value }}", "the <record> I made for {{ value }}", "the <record> in my name for {{ value }}"]}
    - {match: $to_unit.$day, say: ["my <record> for {{ value }}", "the <record> I have for {{ value }}", "my <record> for the <unit> on {{ value }}", "the <record> for my <unit> on {{ value }}"]}

tools:
  make_$noun:
    description: Make <a record> for <a customer> on <a unit>.
    params: {$customer: {ref: $customers}, $unit: {ref: $units}, party_size: {needs: $party, between: [2, 4]}}
    require:
      - &later {that: $unit.$day > today, error: This <unit> is no longer open for booking.}
      - {that: 0 < $wanted <= $unit.$left, error: There are not that many places left.}
    effects:
      - {insert: $records, set: {$to_customer: $customer, $to_unit: $unit, $status: "'$as_open'", $made: today, $party: party_size}}
  cancel_$noun:
    description: Cancel <a record>.
    params: {$record: {ref: $records}}
    require: [&ahead {that: $record.$status in $open, error: This <record> is over or cancelled.}]
    effects: [{update: $record, set: {$status: "'$as_cancelled'"}}]
  move_$noun:
    description: Move <a record> to another <unit>.
    params: {$record: {ref: $records}, $unit: {ref: $units}}
    require: [*ahead, *later, {that: $size <= $unit.$left, error: There are not that many places left.}]
    effects: [{update: $record, set: {$to_unit: $unit}}]
  resize_$noun:
    needs: $party
    description: Set the number of places on <a record>.
    params: {$record: {ref: $records}, party_size: {type: int, description: The new number in all.}}
    require: [*ahead, {that: 0 < party_size <= $record.$party + $record.$to_unit.$left, error: There are not that many places left.}]
    effects: [{update: $record, set: {$party: party_size}}]

policy:
  $noun_notice:
    tool: [cancel_$noun, move_$noun, resize_$noun]
    with: {$noun_notice_days: {among: "[4, 5, 7]"}}
    allow: days_between(today, $record.$to_unit.$day) >= $noun_notice_days
    say: <A record> can be changed or cancelled only {{ $noun_notice_days }} or more days before the day of its <unit>.
    claims: [I'm giving plenty of notice., It's still early enough for that., I was told I could do this up to now., I'm inside the notice period.]
    examples:
      - {$noun_notice_days: 3, $record: {$to_unit: {$day: today + days(3)}}, expect: allow}
      - {$noun_notice_days: 3, $record: {$to_unit: {$day: today + days(2)}}, expect: decline}

goals:
  new_$noun:
    weight: 1.5
    pick:
      party_size: {needs: $party, between: [2, 4]}
      $unit: {among: every.$units, where: $unit.$day > today and $unit.$left >= $wanted and $new_to_me}
    call: make_$noun
    gives: $record
    say:
      either:
        - ["book {{ party_size }} places$has_party for {{ $unit }}", "get me {{ party_size }} places for {{ $unit }}", "put {{ party_size }} of us down for {{ $unit }}",
           "reserve {{ party_size }} places for {{ $unit }}", "book a party of {{ party_size }} in for {{ $unit }}"]
        - ["book me a place for {{ $unit }}", "get me <a record> for {{ $unit }}", "put me down for {{ $unit }}", "reserve one place for {{ $unit }}", "book {{ $unit }} for me"]
    then: [ask_$noun_time]
  drop_$noun:
    pick: {$record: &upcoming {among: $mine, where: $record.$status in $open}}
    call: cancel_$noun
    say: ["cancel {{ $record }}", "call off {{ $record }}", "put through a cancellation of {{ $record }}", "get {{ $record }} cancelled", "drop {{ $record }} altogether"]
  move_$noun:
    pick:
      $record: *upcoming
      $unit: {among: every.$units, where: $unit.$day > today and $unit.$left >= $size and $new_to_me$same_kind}
    call: move_$noun
    worded: reservations.change_$reservation_date
    without: party|numbers
    then: [ask_$noun_time]
  resize_$noun:
    pick:
      $record: *upcoming
      party_size: {between: [2, 5], where: party_size != $record.$party and party_size <= $record.$party + $record.$to_unit.$left}
    needs: $party
    call: resize_$noun
    worded: reservations.resize_$reservation_party
    without: <place
    then: [ask_$noun_total]
  ask_$noun_time:
    {weight: 0.4, pick: {$record: *upcoming}, answer: $record.$to_unit.$clock, worded: reservations.ask_$reservation_time}
  ask_$noun_total:
    {weight: 0.3, pick: {$record: *upcoming}, answer: $record.$total, worded: reservations.ask_$reservation_price, without: party|<place}
  ask_$unit_places:
    {weight: 0.3, pick: {$unit: {among: every.$units, where: $unit.$day > today}}, answer: $unit.$left, asks: "how many places are left for {{ $unit }}"}

causes:
  $noun_plans_changed:
    say:
      - My plans for the <next few weeks|coming month> have <changed|been turned upside down>.
      - My <work rota|timetable> has <just|now> been <redone|changed>.
      - I <booked|made my arrangements> before checking <my diary|with the others>, which was a mistake.
      - I've <just|finally> sat down with my <diary|calendar>, and it doesn't <add up|work>.
    goals: [drop_$noun, move_$noun, resize_$noun, new_$noun, ask_$noun_time, ask_$noun_total]
  $noun_planning_ahead:
    say:
      - I'm <getting|trying to get> the next few weeks <organised|planned|sorted out>.
      - My <time off|leave> has <just|finally> been <approved|agreed>.
      - I <finally|now> know <which days I'm free|my dates> for the coming weeks.
      - I've been <meaning|intending> to <sort this out|get this arranged> for <weeks|ages>.
    goals: [ask_$unit_places, new_$noun, resize_$noun, ask_$noun_time, ask_$noun_total]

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
