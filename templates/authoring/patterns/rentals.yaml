about: rentals or loans
nouns: [rental, loan, hire, checkout]
aliases: {rental: record}
rows: {record: [3, 5], unit: [3, 4]}

columns:
  status:
    {type: any, like: (^|_)(status|stage|state)(_code)?$, unlike: pay, add: status,
     stages: {cancelled: {like: cancel|void, word: cancelled, weight: 1},
              open: {like: book|reserv|pend|request|hold|confirm, word: booked, weight: 2},
              out: {like: "out|activ|loan|borrow|rent|issued|open|overdue|late|progress|^not", word: out, weight: 5},
              done: {like: return|complet|closed|finish|done, word: returned, weight: 6}}}
  due:
    {type: date, like: due|expect|(^|_)(end|to|until)(_|$), add: due_on, draw: {is: "$start + days(random_int(3, 10) + 3 * $extensions)"}}
  back:
    {type: date, like: return|check(ed)?_?in|date_in, add: returned_on,
     draw: {is: "$due + days(random_choice([-2, -1, 0, 0, 0, 1, 3, 6]))", when: $status in $done}}
  start:
    type: date
    like: rent|loan|borrow|out|start|issue|from|pick
    or_like: .
    add: starts_on
    role: date
    draw: {is: "today + days(random_int(1, 12) if $status in $open else -random_int(1, 15) if $status in $out else -random_int(25, 240))"}
  extensions: {type: int, like: renew|extension, add: extensions, draw: {is: "random_choice([0, 0, 1, 2]) if $status in $out + $done else 0"}}
  rate: {of: item, type: money, like: rate|daily|per_day|rent|hire|fee}
  fee:
    {type: money, like: fine|late|penalty, add: late_fee,
     draw: {type: money, is: "max(days_between($due, $back), 0) * $daily if $status in $done else 0"}}
  price: {type: money, like: total|amount|cost|price|fee|charge, draw: {type: money, measure: takings, live: {either: ["$to_item.$rate * days_between($start, $due)", "4 * days_between($start, $due)"]}}}

values:
  since: ["min($start, today)"]
  happened: [$start]
  begun: [$out + $done]
  worth: [$price, $to_item.$rate]
  daily: ["1"]
  free: ["[x for x in $item.$copies if all(y.$status not in $open + $out for y in x.$at_unit)]"]
  unit_of: ["first($free)", $item]
  fee_now: ["max(days_between($record.$due, today), 0) * $noun_daily_fee"]
  counted: [$status not in $cancelled]

described_by:
  record:
    - {match: $to_item, say: ["my <record> of {{ value }}", "the <record> for {{ value }}", "my <record> for {{ value }}", "the <record> I have for {{ value }}"]}
    - {match: $start, say: ["my <record> dated from {{ value }}", "the <record> with a start date of {{ value }}", "my <record> that runs from {{ value }}", "the <record> beginning on {{ value }}"]}

tools:
  book_$noun:
    description: Book <a item> for <a customer> to collect.
    params:
      $customer: {ref: $customers}
      $item: {ref: $items}
      starts_on: {between: [today + days(1), today + days(14)], description: The day on which it is collected.}
      length: {between: [3, 10], description: For how many days.}
    require:
      - {that: len($free) > 0, error: None of these is available.}
      - {that: starts_on >= today and length > 0, error: It must start today or later and last at least a day.}
    effects:
      - insert: $records
        set: {$to_customer: $customer, $to_unit: $unit_of, $status: "'$as_open'", $start: starts_on, $due: starts_on + days(length), $extensions: 0, $fee: 0}
  cancel_$noun:
    description: Cancel <a record> that has not been collected.
    params: {$record: {ref: $records}}
    require: [{that: $record.$status in $open, error: This <record> is not waiting to be collected.}]
    effects: [{update: $record, set: {$status: "'$as_cancelled'"}}]
  extend_$noun:
    description: Move back the due date of <a record> that is out.
    params: {$record: {ref: $records}, extra_days: {between: [2, 7]}}
    require:
      - &is_out {that: $record.$status in $out, error: This <record> is not out.}
      - {that: extra_days > 0, error: An extension is at least a day.}
    effects: [{update: $record, set: {$due: $record.$due + days(extra_days), $extensions: $record.$extensions + 1}}]
  close_$noun:
    description: Record that <a record> came back today.
    params: {$record: {ref: $records}, late_fee: {type: money, description: "The late fee as the policy sets it, or 0."}}
    require: [*is_out, {that: late_fee >= 0, error: A fee cannot be negative.}]
    effects: [{update: $record, set: {$status: "'$as_done'", $back: today, $fee: late_fee}}]

policy:
  $noun_extensions:
    tool: [extend_$noun]
    with: {most_$noun_extensions: {among: "[1, 2]"}}
    allow: $record.$due >= today and $record.$extensions < most_$noun_extensions
    say: <A record> can be extended on or before its due date, and at most {{ most_$noun_extensions | times }} in all, as its <extensions> show.
    examples:
      - {most_$noun_extensions: 2, $record: {$due: today, $extensions: 1}, expect: allow}
      - {most_$noun_extensions: 2, $record: {$due: today, $extensions: 2}, expect: decline}
      - {most_$noun_extensions: 2, $record: {$due: today - days(1), $extensions: 0}, expect: decline}
  $noun_notice:
    tool: [cancel_$noun]
    with: {$noun_notice_days: {among: "[2, 3, 5]"}}
    allow: days_between(today, $record.$start) >= $noun_notice_days
    say: <A record> can be cancelled only {{ $noun_notice_days }} or more days before the day it starts.
    examples:
      - {$noun_notice_days: 3, $record: {$start: today + days(3)}, expect: allow}
      - {$noun_notice_days: 3, $record: {$start: today + days(2)}, expect: decline}
  $noun_limit:
    tool: [book_$noun]
    with: {most_$noun_at_once: {among: "[3, 4]"}}
    allow: len([x for x in $customer.$theirs if x.$status in $open + $out]) < most_$noun_at_once
    say: <A customer> may have at most {{ most_$noun_at_once }} <records> whose <status> is <open> or <out>, counting the new one.
    examples:
      - {most_$noun_at_once: 2, $customer: {$theirs: [{$status: $as_out}, {$status: $as_done}]}, expect: allow}
      - {most_$noun_at_once: 2, $customer: {$theirs: [{$status: $as_out}, {$status: $as_open}]}, expect: decline}
  $noun_late_fees:
    with: {$noun_daily_fee: {type: money, among: "[1, 1.5, 2]"}}
    say: The late fee for <a record> is now {{ $noun_daily_fee }} for each day after its due date.

goals:
  new_$noun:
    weight: 1.5
    pick: {$item: {either: [{among: every.$items, where: len($free) > 0}, {among: every.$items}]}}
    call: book_$noun
    gives: $record
    worded: rentals.new_$rental
    without: <rent>|book me
    vague: none
  drop_$noun:
    {pick: {$record: {among: $mine, where: $record.$status in $open}}, call: cancel_$noun, worded: rentals.drop_$rental, without: bill}
  keep_$noun_longer:
    pick: {$record: &out {among: $mine, where: $record.$status in $out}}
    call: extend_$noun
    worded: rentals.keep_$rental_longer
    then: [ask_$noun_due]
    instead: [ask_$noun_due]
  keep_$noun_until:
    weight: 0.6
    pick:
      $record: *out
      until: {between: ["max($record.$due, today) + days(1)", "max($record.$due, today) + days(6)"]}
    call: extend_$noun
    args: {extra_days: "days_between($record.$due, until)"}
    worded: rentals.keep_$rental_until
    instead: [ask_$noun_due]
  hand_back_$noun:
    {pick: {$record: *out}, call: close_$noun, args: {late_fee: $fee_now}, worded: rentals.hand_back_$rental}
  ask_$noun_due:
    {weight: 0.4, pick: {$record: {among: $mine, where: $record.$status in $open + $out}}, answer: $record.$due, worded: rentals.ask_$rental_due}
  ask_$noun_late_fee:
    weight: 0.5
    pick: {$record: {among: $mine, where: $record.$status in $out and $record.$due < today}}
    answer: $fee_now
    worded: rentals.ask_$rental_late_fee

causes:
  $noun_runs_over:
    say:
      - It has been a <hectic|mad|very busy> <week|fortnight>, and I'm behind with everything.
      - I've been <ill|away|travelling> and <have lost track of|haven't kept up with> my <records>.
      - <Everything|The whole week> has <taken longer than I thought|slipped by a few days>.
      - I've <only just|just> <remembered|noticed> what I still have out.
    goals: [[keep_$noun_longer, keep_$noun_until], hand_back_$noun, ask_$noun_late_fee, ask_$noun_due, new_$noun]
  $noun_plans_changed:
    say:
      - My plans for the <next fortnight|coming weeks|rest of the month> have <changed|been turned upside down>.
      - I've <had to rearrange|just rearranged> <my time off|my whole diary>.
      - My <work rota|shift pattern> has <just|now> been <redone|changed>.
      - I'm <sorting out|tidying up> my <records> before <a busy spell|things get busy>.
    goals: [drop_$noun, hand_back_$noun, new_$noun, keep_$noun_until, ask_$noun_due]

concerns:
  late_$records:
    title: Late returns
    worded: rentals.late_$rentals
    over: $records
    where: {is: $status in $done, say: that have been returned}
    when: {is: $start, say: that started}
    actual: {percent: $back > $due, called: late rate, good: low, means: the percentage of them that came back after their due date}
    also: [{count: true, called: returns}]
    expected: {called: tolerated late rate, statuses: [Too late, Acceptable]}
