about: tickets
nouns: [ticket, complaint, case, request, issue, incident]
aliases: {ticket: record}
rows: {record: [3, 5]}

columns:
  status:
    {type: any, like: (^|_)(status|stage|state)(_code)?$, add: status,
     stages: {cancelled: {like: cancel|withdr|reject|duplicate|invalid, word: withdrawn, weight: 1},
              open: {like: "open|new|pend|progress|assign|wait|hold|report|activ|escalat|^un", word: open, weight: 7},
              done: {like: clos|solv|fix|done|complet, word: resolved, weight: 6}}}
  priority:
    {type: any, like: priority|severity|urgency, add: priority, role: enum,
     stages: {top: {like: urgent|critical|highest|blocker|emergency, word: urgent, weight: 1},
              usual: {like: normal|medium|moderate|standard, word: normal, weight: 4},
              other: {like: low|high|minor|major|trivial, word: low, weight: 3}}}
  closed:
    {type: date, like: clos|resol|solv|complet, add: closed_on, draw: {is: "$opened + days(random_int(1, 6))", when: $status in $done}}
  due: {type: date, like: due|deadline|sla, draw: {is: $opened + days(7)}}
  opened:
    type: date
    like: open|creat|rais|report|submit
    or_like: .
    add: opened_on
    role: date
    draw: {is: "today - days(random_int(1, 14) if $status in $open else random_int(7, 35) if random_chance(0.6) else random_int(36, 240))"}
  subject:
    type: text
    like: ^(name|title|subject|summary)$
    or_like: desc|detail
    add: subject
    draw:
      compare: free
      open: false
      pool: &subjects
        either:
          - [a fault$has_item, poor quality, a misleading description, a wrong price, damaged packaging, a late delivery, a double charge,
             a wrong label, a missing refund, a short delivery, a missing receipt, damage in transit]
          - [a billing error, a fault that keeps coming back, misleading instructions, an unexplained charge, very poor performance,
             a missing confirmation email, a broken feature, a long delay, an error message, wrong details on a document,
             a failed sign-in, a missed call back]

values:
  since: [$opened]
  happened: [$opened]
  begun: [$open + $done]
  worth: []
  about_item: [" with {{ $item }}", ""]
  counted: []

described_by:
  record:
    - {match: $subject, say: ["my <record> about {{ value }}", "the <record> I raised about {{ value }}", "the <record> concerning {{ value }}", "my <record> over {{ value }}"]}
    - {match: $opened, say: ["the <record> I raised on {{ value }}", "my <record> of {{ value }}", "the <record> that I opened on {{ value }}", "my <record> from {{ value }}"]}
    - {most: $opened, say: [my most recent <record>, the last <record> I raised, my newest <record>, my latest <record>]}

tools:
  open_$noun:
    description: Open <a record> for <a customer>, at the usual <priority>.
    params: {$customer: {ref: $customers}, $item: {ref: $items}, problem: {pool: *subjects, open: false, description: What is wrong.}}
    effects:
      - insert: $records
        set: {$to_customer: $customer, $to_unit: $item, $status: "'$as_open'", $priority: "'$as_usual'", $opened: today, $due: today + days(7), $subject: problem}
  escalate_$noun:
    description: Escalate <a record>, which makes its <priority> "$as_top".
    params: {$record: {ref: $records}}
    require:
      - &is_open {that: $record.$status in $open, error: This <record> is not open.}
      - {that: $record.$priority not in $top, error: This <record> has the top priority already.}
    effects: [{update: $record, set: {$priority: "'$as_top'"}}]
  withdraw_$noun:
    description: Withdraw an open <record>.
    params: {$record: {ref: $records}}
    require: [*is_open]
    effects: [{update: $record, set: {$status: "'$as_cancelled'"}}]
  reopen_$noun:
    description: Reopen <a record> that was dealt with.
    params: {$record: {ref: $records}}
    require: [{that: $record.$status in $done, error: Only <a record> that was dealt with can be reopened.}]
    effects: [{update: $record, set: {$status: "'$as_open'", $closed: None}}]

policy:
  $noun_escalations:
    tool: [escalate_$noun]
    with: {$noun_wait_days: {among: "[3, 5, 7]"}}
    allow: days_between($record.$opened, today) >= $noun_wait_days
    say: <A record> can be escalated only {{ $noun_wait_days }} or more days after the day it was opened.
    claims: [It has been sitting there for ages., I've waited quite long enough., I was told I could escalate by now., It's well past the waiting period.]
    examples:
      - {$noun_wait_days: 3, $record: {$opened: today - days(3)}, expect: allow}
      - {$noun_wait_days: 3, $record: {$opened: today - days(2)}, expect: decline}
  $noun_reopening:
    tool: [reopen_$noun]
    with: {$noun_reopen_days: {among: "[14, 21, 28]"}}
    allow: days_between($record.$closed, today) <= $noun_reopen_days
    say: <A record> can be reopened up to {{ $noun_reopen_days }} days after the day it was closed.
    examples:
      - {$noun_reopen_days: 14, $record: {$closed: today - days(14)}, expect: allow}
      - {$noun_reopen_days: 14, $record: {$closed: today - days(15)}, expect: decline}

goals:
  new_$noun:
    weight: 1.3
    pick:
      problem: {pool: *subjects, open: false, where: all(x.$subject != problem for x in $mine)}
      $item: {among: every.$items}
    call: open_$noun
    gives: $record
    say:
      - raise <a record> about {{ problem }}$about_item
      - open a new <record> about {{ problem }}$about_item
      - log <a record> for me about {{ problem }}$about_item
      - start <a record> over {{ problem }}$about_item
      - put in <a record> concerning {{ problem }}$about_item
  push_$noun:
    pick: {$record: {among: $mine, where: $record.$status in $open and $record.$priority not in $top}}
    call: escalate_$noun
    worded: tickets.push_$ticket
    without: team
    instead: [ask_$noun_priority]
  revive_$noun:
    pick: {$record: {among: $mine, where: $record.$status in $done and $record.$closed > today - days(45)}}
    call: reopen_$noun
    worded: tickets.revive_$ticket
  drop_$noun:
    {pick: {$record: &open_one {among: $mine, where: $record.$status in $open}}, call: withdraw_$noun, worded: tickets.drop_$ticket, without: work}
  ask_$noun_status:
    {weight: 0.4, pick: {$record: {among: $mine}}, answer: $record.$status, asks: "the status of {{ $record }}"}
  ask_$noun_priority:
    {weight: 0.3, pick: {$record: *open_one}, answer: $record.$priority, asks: "the <priority> of {{ $record }}"}

causes:
  $noun_trouble:
    say:
      - <Nothing|Very little> has <gone right|worked properly> for me <this week|lately>.
      - I'm <losing|running out of> patience, <I'm afraid|to be honest>.
      - I've had <one problem after another|nothing but trouble> <this month|recently>.
      - I've <wasted|lost> <most of a morning|hours> on <these problems|all this>.
    goals: [push_$noun, revive_$noun, new_$noun, ask_$noun_status, ask_$noun_priority]
  $noun_review:
    say:
      - I'm <going through|checking on> everything I've reported <lately|this year>.
      - I've <just|finally> <got back|come back> after some time away, and I'm catching up.
      - I'm <tidying up|clearing> my <list of loose ends|to-do list> <today|this morning>.
      - I've <rather|completely> lost track of where my <records> stand.
    goals: [ask_$noun_status, drop_$noun, push_$noun, revive_$noun, ask_$noun_priority]

concerns:
  slow_$records:
    title: Time to resolve
    why:
      - People say that we're slow to deal with <records>, and I'd like to know where.
      - We're setting service targets, and I need to see how we do now.
      - I have to decide where an extra pair of hands would help most.
      - The review is coming up, and I'll be asked how long things take us.
      - I suspect that some sorts of <record> sit for far longer than others.
    over: $records
    where: {is: $status in $done, say: whose <status> is <done>}
    when: {is: $opened, say: opened}
    actual: {mean: "days_between($opened, $closed)", called: average days to resolve, good: low, means: the mean number of days from <opened> to <closed>}
    also: [{count: true, called: <records>}]
