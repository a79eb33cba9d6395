about: subscriptions
nouns: [subscription, membership, contract]
aliases: {subscription: record, plan: item}
rows: {record: [2, 3]}

columns:
  status:
    {type: any, like: (^|_)(status|stage|state)(_code)?$, unlike: pay, add: status,
     stages: {cancelled: {like: cancel|expir|end|inactiv|terminat|churn|laps|closed, word: cancelled, weight: 5},
              paused: {like: paus|suspend|hold|frozen, word: paused, weight: 2},
              open: {like: activ|trial|current|live|open|due, word: active, weight: 7}}}
  renews: {type: date, like: renew|next|period_end, add: renews_on, draw: {is: "today + days(30 - days_between($start, today) % 30)", when: $status in $open}}
  end: {type: date, like: (^|_)(end|to$|until)|expir|cancel, add: ended_on, draw: {is: "$start + days(random_int(90, 170))", when: $status in $cancelled}}
  start:
    {type: date, like: start|from|begin|join|subscri, or_like: ., add: started_on, role: date,
     draw: {is: "today - days(random_int(180, 500) if $status in $cancelled else random_int(10, 360))"}}
  resumes: {type: date, like: resum, add: resumes_on, draw: {is: "today + days(random_int(3, 40))", when: $status in $paused}}
  rate: {of: item, type: money, like: price|fee|rate|cost|amount, add: price, new: {type: money, between: [6, 60], step: 1}}
  price: {type: money, like: price|fee|rate|cost|amount|mrr, draw: {type: money, measure: recurring revenue, live: $to_item.$rate}}

values:
  since: [$start]
  happened: [$start]
  begun: [$open + $paused + $cancelled]
  worth: [$to_item.$rate]
  not_held: ["all(x.$to_item != $item or x.$status in $cancelled for x in $mine)"]
  counted: [$status not in $cancelled]

described_by:
  record:
    - {match: $to_item, say: ["my <record> to {{ value }}", "the <record> I have on {{ value }}", "my <record> on {{ value }}", "the <record> for {{ value }}"]}
    - {match: $start, say: ["the <record> I started on {{ value }}", "my <record> that began on {{ value }}", "the <record> I took out on {{ value }}", "my <record> dating from {{ value }}"]}

tools:
  start_$noun:
    description: Start <a record> for <a customer>, from today.
    params: {$customer: {ref: $customers}, $item: {ref: $items}}
    require: [{that: all(x.$to_item != $item or x.$status in $cancelled for x in $customer.$theirs), error: They have this <item> already.}]
    effects: [{insert: $records, set: {$to_customer: $customer, $to_unit: $item, $status: "'$as_open'", $start: today, $renews: today + days(30)}}]
  switch_$noun:
    description: Put <a record> on another <item>, from today.
    params: {$record: {ref: $records}, $item: {ref: $items}}
    require:
      - &running {that: $record.$status in $open, error: This <record> is not running.}
      - {that: $item != $record.$to_item, error: It is on this <item> already.}
    effects: [{update: $record, set: {$to_unit: $item}}]
  pause_$noun:
    description: Pause <a record> from today.
    params: {$record: {ref: $records}, resumes_on: {between: [today + days(10), today + days(80)], description: The day on which it runs again.}}
    require: [*running, {that: resumes_on > today, error: It must resume after today.}]
    effects: [{update: $record, set: {$status: "'$as_paused'", $resumes: resumes_on, $renews: None}}]
  resume_$noun:
    description: Make a paused <record> run again from today.
    params: {$record: {ref: $records}}
    require: [{that: $record.$status in $paused, error: This <record> is not paused.}]
    effects: [{update: $record, set: {$status: "'$as_open'", $resumes: None, $renews: today + days(30)}}]
  cancel_$noun:
    description: End <a record> today.
    params: {$record: {ref: $records}}
    require: [{that: $record.$status not in $cancelled, error: This <record> has ended already.}]
    effects: [{update: $record, set: {$status: "'$as_cancelled'", $end: today, $resumes: None, $renews: None}}]

policy:
  $noun_minimum_term:
    tool: [cancel_$noun]
    with: {$noun_term_days: {among: "[60, 90, 120]"}}
    allow: days_between($record.$start, today) >= $noun_term_days
    say: <A record> can be cancelled only {{ $noun_term_days }} or more days after the day it started.
    claims: [I've had it for ages., The minimum term must be over by now., I was told I could leave at this point., I'm not tied in any more.]
    examples:
      - {$noun_term_days: 60, $record: {$start: today - days(60)}, expect: allow}
      - {$noun_term_days: 60, $record: {$start: today - days(59)}, expect: decline}
  $noun_pauses:
    tool: [pause_$noun]
    with: {$noun_pause_days: {among: "[45, 60]"}}
    allow: days_between(today, resumes_on) <= $noun_pause_days
    say: A paused <record> must resume at most {{ $noun_pause_days }} days after today.
    examples:
      - {$noun_pause_days: 45, resumes_on: today + days(45), expect: allow}
      - {$noun_pause_days: 45, resumes_on: today + days(46), expect: decline}

goals:
  new_$noun:
    pick: {$item: &another {among: every.$items, where: $not_held}}
    call: start_$noun
    gives: $record
    say:
      - start a new <record> on {{ $item }}
      - sign me up for {{ $item }} as a new <record>
      - open another <record> for me, on {{ $item }}
      - take out a separate <record> on {{ $item }} from today
      - get me started on {{ $item }} as a new <record>
    then: [ask_$noun_renewal]
  switch_$noun:
    pick: {$record: &running_one {among: $mine, where: $record.$status in $open}, $item: *another}
    call: switch_$noun
    worded: subscriptions.switch_$plan
    without: balance
    then: [ask_$noun_price]
  pause_$noun:
    {pick: {$record: *running_one}, call: pause_$noun, worded: subscriptions.take_$subscription_break}
  resume_$noun:
    {weight: 0.6, pick: {$record: {among: $mine, where: $record.$status in $paused}}, call: resume_$noun, worded: subscriptions.end_$subscription_break}
  leave_$noun:
    pick: {$record: *running_one}
    call: cancel_$noun
    say: ["cancel {{ $record }}", "end {{ $record }} today", "stop {{ $record }} for good", "close down {{ $record }}", "get {{ $record }} cancelled"]
    instead: [ask_$noun_renewal]
  ask_$noun_renewal:
    {weight: 0.4, pick: {$record: *running_one}, answer: $record.$renews, worded: subscriptions.ask_$subscription_renewal}
  ask_$noun_price:
    {weight: 0.3, pick: {$record: *running_one}, answer: $record.$to_item.$rate, asks: "the price that I pay for {{ $record }}"}

causes:
  $noun_cutting_back:
    say:
      - I'm <going through|reviewing> my regular payments <one by one|this week>.
      - <Money|The budget> is <tight|stretched> at the moment, and something has to <give|change>.
      - I've <noticed|realised> that I <hardly|barely> use <some of what|everything that> I pay for.
      - I've <just|finally> <made|drawn up> a proper budget.
    goals: [ask_$noun_price, [leave_$noun, pause_$noun], ask_$noun_renewal]
  $noun_needs_changed:
    say:
      - My <needs|circumstances> have changed <a good deal|quite a bit> <lately|this year>.
      - I've been <comparing|reading about> the <items> <on offer|that are available>.
      - <My routine|My week> looks <quite|very> different from when I <signed up|joined>.
      - I've <had a rethink|been thinking> about what I <really|actually> need.
    goals: [resume_$noun, switch_$noun, new_$noun, ask_$noun_price, ask_$noun_renewal]

concerns:
  cancelled_$records:
    title: Cancellations
    why:
      - It feels as if more <records> are cancelled than used to be, and I'd like to know where.
      - We're rewriting our cancellation terms, and I need the facts first.
      - We seem to lose people as fast as we gain them.
      - I was asked where we lose the most <records>, and I could only guess.
      - Before we change our prices, I want to see how bad cancellations are.
    over: $records
    actual: {percent: $status in $cancelled, called: cancellation rate, good: low, means: the percentage of them whose <status> is <cancelled>}
    also: [{count: true, called: <records>}]
    expected: {called: tolerated cancellation rate, statuses: [Too high, Acceptable]}
