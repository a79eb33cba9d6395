about: enrolment
nouns: [enrolment, enrollment, registration]
aliases: {enrolment: record, cohort: item}
rows: {record: [3, 5], unit: [1, 2]}

columns:
  status:
    {type: any, like: (^|_)(status|stage|state)(_code)?$, unlike: pay, add: status,
     stages: {cancelled: {like: drop|withdr|cancel|inactiv, word: withdrawn, weight: 1},
              open: {like: enrol|activ|regist|progress|current|confirm|pend, word: enrolled, weight: 6},
              done: {like: complet|pass|fail|finish|graduat, word: completed, weight: 6}}}
  finished: {type: date, like: complet|finish|end, draw: {is: "$joined + days(random_int(60, 100))", when: $status in $done}}
  joined:
    {type: date, like: enrol|regist|creat|join|start, or_like: ., add: enrolled_on, role: date,
     draw: {is: "today - days(random_int(1, 35) if $status in $open else random_int(110, 400))"}}
  grade: {type: any, like: grade|mark|score|result, only_when: $status in $done}
  credits: {of: item, type: any, like: credit|ects|units}
  capacity: {of: unit, type: int, like: capacity|max|seats|places|limit, draw: {is: "5 * ceil(($taken + random_int(1, 8)) / 5)"}}

values:
  since: [$joined]
  happened: [$joined + days(45)]
  begun: [$done]
  worth: []
  taken: ["len([x for x in $at_unit if x.$status in $open])"]
  unit_of: ["first($item.$copies)", $item]
  room: ["len([x for x in $unit_of.$at_unit if x.$status in $open]) < $unit_of.$capacity"]
  new_to_me: ["all(x.$to_item != $item for x in $mine) and $room", "all(x.$to_item != $item for x in $mine)"]
  counted: [$status not in $cancelled]

described_by:
  record:
    - {match: $to_item, say: ["my <record> in {{ value }}", "my place on {{ value }}", "my <record> for {{ value }}", "the place I have on {{ value }}"]}

tools:
  enrol_$customer:
    description: Enrol <a customer> in <a item>, from today.
    params: {$customer: {ref: $customers}, $item: {ref: $items}}
    require:
      - {that: all(x.$to_item != $item or x.$status not in $open for x in $customer.$theirs), error: They are enrolled in this already.}
      - &room {that: $room, error: This <item> is full.}
    effects: [{insert: $records, set: {$to_customer: $customer, $to_unit: $unit_of, $status: "'$as_open'", $joined: today}}]
  drop_$noun:
    description: Withdraw from the <item> of a current <record>.
    params: {$record: {ref: $records}}
    require: [&current {that: $record.$status in $open, error: This <record> is not current.}]
    effects: [{update: $record, set: {$status: "'$as_cancelled'"}}]
  transfer_$noun:
    description: Move a current <record> to another <item>. It keeps its date.
    params: {$record: {ref: $records}, $item: {ref: $items}}
    require:
      - *current
      - {that: all(x.$to_item != $item or x.$status not in $open for x in $record.$to_customer.$theirs), error: They are enrolled in this already.}
      - *room
    effects: [{update: $record, set: {$to_unit: $unit_of}}]

policy:
  $noun_changes:
    tool: [drop_$noun, transfer_$noun]
    with: {$noun_change_days: {among: "[21, 28]"}}
    allow: days_between($record.$joined, today) <= $noun_change_days
    say: <A record> can be dropped or transferred up to {{ $noun_change_days }} days after the day it was made.
    claims: [I only signed up the other day., The deadline for changes hasn't passed., I was told there was still time., It's early enough in the term.]
    examples:
      - {$noun_change_days: 21, $record: {$joined: today - days(21)}, expect: allow}
      - {$noun_change_days: 21, $record: {$joined: today - days(22)}, expect: decline}
  $noun_load:
    tool: [enrol_$customer]
    with: {most_$noun_at_once: {among: "[3, 4]"}}
    allow: len([x for x in $customer.$theirs if x.$status in $open]) < most_$noun_at_once
    say: <A customer> may have at most {{ most_$noun_at_once }} <records> whose <status> is <open>, counting the new one.
    examples:
      - {most_$noun_at_once: 2, $customer: {$theirs: [{$status: $as_open}, {$status: $as_done}]}, expect: allow}
      - {most_$noun_at_once: 2, $customer: {$theirs: [{$status: $as_open}, {$status: $as_open}]}, expect: decline}
  $noun_appeals: {needs: $grade, say: Hand over any request to change or review a result., otherwise: hand_over}

goals:
  new_$noun:
    weight: 1.5
    pick: {$item: &another {among: every.$items, where: $new_to_me}}
    call: enrol_$customer
    gives: $record
    worded: enrolment.new_$enrolment
    without: fee
  leave_$noun:
    pick: {$record: &current_one {among: $mine, where: $record.$status in $open}}
    call: drop_$noun
    say: ["cancel {{ $record }}", "drop {{ $record }}", "let me give up {{ $record }}", "withdraw {{ $record }}", "take {{ $record }} off my timetable for good"]
  change_$noun:
    {pick: {$record: *current_one, $item: *another}, call: transfer_$noun, worded: enrolment.change_$cohort, without: <course>}
  appeal_$noun:
    {needs: $grade, weight: 0.4, pick: {$record: &done_one {among: $mine, where: $record.$status in $done}}, refuse: $noun_appeals,
     say: ["have the result of {{ $record }} reviewed", "get my work for {{ $record }} marked again", "request a review of my <grade> for {{ $record }}",
           "ask for a second opinion on my <grade> for {{ $record }}", "put the result of {{ $record }} under review"]}
  ask_$noun_grade:
    {needs: $can_ask_grade, weight: 0.4, pick: {$record: *done_one}, answer: $record.$grade, asks: "the <grade> recorded for {{ $record }}"}
  ask_$noun_credits:
    weight: 0.4
    pick: {load: {is: "sum(x.$to_item.$credits for x in $mine if x.$status in $open)", where: load > 0}}
    answer: sum(x.$to_item.$credits for x in $mine if x.$status in $open)
    asks: the total credits of the <items> that I'm currently enrolled in
  ask_$noun_list:
    weight: 0.4
    pick: {load: {is: "len([x for x in $mine if x.$status in $open])", where: load > 0}}
    answer: "[x.$to_item.$item_title for x in $mine if x.$status in $open]"
    asks: the names of the <items> that I'm currently enrolled in

causes:
  $noun_rethink:
    say:
      - I've <had a long talk|been talking> with my <tutor|adviser> about <this term|my plans>.
      - My working hours have <changed|just changed>, so I'm <rethinking|rearranging> my studies.
      - I've been <going over|looking at> my timetable, and it <needs work|isn't right>.
      - I've <changed my mind|had a rethink> about what I want to <study|specialise in>.
    goals: [[leave_$noun, change_$noun], new_$noun, ask_$noun_credits, ask_$noun_list, ask_$noun_grade]

concerns:
  $noun_withdrawals:
    title: Withdrawals
    why:
      - It feels as if more people drop out than used to, and I'd like to know where.
      - We're planning next year's <items>, and should know which lose people.
      - The board asked about our withdrawal rate, and I could only guess.
      - We have a little money for extra support, and it should go where people give up.
      - I suspect that withdrawals are far from evenly spread.
    over: $records
    actual: {percent: $status in $cancelled, called: withdrawal rate, good: low, means: the percentage of them whose <status> is <cancelled>}
    also: [{count: true, called: <records>}]
