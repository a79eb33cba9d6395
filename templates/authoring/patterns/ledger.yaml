about: a ledger
nouns: [account, wallet]
aliases: {fund: record}
rows: {record: [2, 3], line: [2, 4]}

columns:
  status:
    {type: any, like: (^|_)(status|state)(_code)?$, add: status,
     stages: {cancelled: {like: clos|cancel|inactiv, word: closed, weight: 1},
              frozen: {like: froz|block|suspend|lock|dormant, word: frozen, weight: 1},
              open: {like: open|activ|good, word: open, weight: 10}}}
  balance: {type: any, like: balance, add: balance, role: money, draw: {type: money, measure: balance, is: "0 if $status in $cancelled else random_int(5000, 600000) / 100"}}
  closed: {type: date, like: clos, draw: {is: "today - days(random_int(1, 60))", when: $status in $cancelled}}
  opened: {type: date, like: open|creat|start, or_like: ., add: opened_on, draw: {between: [today - days(1500), today - days(250)]}}
  label:
    {type: any, like: name$|label|title, add: nickname,
     draw: {open: false, pool: &labels [Everyday, Holiday, Rainy day, Bills, House deposit, New car, Wedding, Tax, School fees, Renovation]}}
  amount: {of: line, type: any, like: amount|amt|value, role: money, draw: {type: money, measure: amount, between: [5, 900], skew: low}}
  dated: {of: line, type: date, like: ., add: posted_on, role: date, draw: {is: "today - days(random_int(61 if $to_record.$status in $cancelled else 0, 240))"}}
  direction:
    {of: line, type: text, like: type|kind|direction, add: direction, role: enum,
     stages: {credit: {like: "credit|deposit|refund|interest|^in$", word: credit, weight: 2},
              debit: {like: "debit|withdraw|payment|purchase|fee|^out$", word: debit, weight: 3}}}

values:
  since: [$opened]
  happened: [$opened]
  begun: [$open + $frozen + $cancelled]
  worth: []
  counted: [$status not in $cancelled]

described_by:
  record:
    - {match: $label, say: ["my {{ value }} <record>", "the <record> called {{ value }}", "the {{ value }} <record>", "my <record> named {{ value }}"]}
  line:
    - {match: $amount, say: ["the <line> for {{ value }}", "the {{ value }} <line>", "a <line> of {{ value }}", "the <line> showing {{ value }}"]}

tools:
  open_$noun:
    description: Open an empty <record> for <a customer>.
    params: {$customer: {ref: $customers}, nickname: {pool: *labels, open: false, description: What it is called.}}
    effects: [{insert: $records, set: {$to_customer: $customer, $status: "'$as_open'", $balance: 0, $opened: today, $label: nickname}}]
  transfer_money:
    description: Move money between two <records> of one <customer>, today.
    params: {source: {ref: $records}, target: {ref: $records}, amount: {type: money}}
    require:
      - {that: source != target and source.$status in $open and target.$status in $open, error: It takes two different <records> that are both open.}
      - {that: 0 < amount <= source.$balance, error: The amount must be above zero and no more than the balance.}
    effects:
      - {update: source, set: {$balance: source.$balance - amount}}
      - {update: target, set: {$balance: target.$balance + amount}}
      - {insert: $lines, set: {$to_record: source, $counterpart: target, $amount: amount, $dated: today, $direction: "'$as_debit'"}}
      - {unless: $counterpart, insert: $lines, set: {$to_record: target, $amount: amount, $dated: today, $direction: "'$as_credit'"}}
  freeze_$noun:
    description: Freeze <a record>, so that no money moves in or out.
    params: {$record: {ref: $records}}
    require: [&is_open {that: $record.$status in $open, error: This <record> is not open.}]
    effects: [{update: $record, set: {$status: "'$as_frozen'"}}]
  close_$noun:
    description: Close an empty <record>.
    params: {$record: {ref: $records}}
    require: [*is_open, {that: $record.$balance == 0, error: This <record> still holds money.}]
    effects: [{update: $record, set: {$status: "'$as_cancelled'", $closed: today}}]

policy:
  large_transfers:
    tool: [transfer_money]
    with: {transfer_limit: {type: money, among: "[1500, 2000, 3000]"}}
    allow: amount <= transfer_limit
    say: A transfer of an amount above {{ transfer_limit }} is for a manager to handle.
    otherwise: hand_over
    examples: [{transfer_limit: 2000, amount: 2000, expect: allow}, {transfer_limit: 2000, amount: 2000.01, expect: hand_over}]
  $noun_security: {say: "Hand over any dispute about money that has moved, and any request to unfreeze <a record>.", otherwise: hand_over}

goals:
  new_$noun:
    weight: 0.7
    pick: {nickname: {pool: *labels, open: false, where: all(x.$label != nickname for x in $mine)}}
    call: open_$noun
    say:
      - open a new <record> called "{{ nickname }}"
      - set up another <record> for me, named "{{ nickname }}"
      - start a separate <record> with the name "{{ nickname }}"
      - give me an extra <record> and call it "{{ nickname }}"
      - create <a record> named "{{ nickname }}" for me
  move_money:
    weight: 1.5
    pick:
      source: &source {among: $mine, where: source.$status in $open and source.$balance > 100}
      target: &target {among: $mine, where: target.$status in $open and target != source}
      amount: {type: money, is: "10 * random_int(2, floor(source.$balance / 10))"}
    call: transfer_money
    worded: ledger.move_between_$funds
  bring_$noun_up:
    pick:
      source: *source
      target: *target
      level: {type: money, is: "100 * (ceil(target.$balance / 100) + random_int(1, 6))", where: level - target.$balance <= source.$balance}
    call: transfer_money
    args: {amount: level - target.$balance}
    worded: ledger.bring_$fund_up
  wind_up_$noun:
    weight: 0.7
    pick:
      $record: {among: $mine, where: $record.$status in $open and $record.$balance > 0}
      target: {among: $mine, where: target.$status in $open and target != $record}
    steps: [{call: transfer_money, args: {source: $record, amount: $record.$balance}}, {call: close_$noun}]
    procedure: To close <a record>, first transfer its whole balance to the <record> that the <customer> names, and then close it.
    worded: ledger.wind_up_$fund
  freeze_$noun:
    weight: 0.5
    pick: {$record: &open_one {among: $mine, where: $record.$status in $open}}
    call: freeze_$noun
    say: ["freeze {{ $record }}", "put a freeze on {{ $record }}", "get {{ $record }} frozen for now", "freeze {{ $record }} until I say otherwise", "have {{ $record }} frozen today"]
  unfreeze_$noun:
    weight: 0.3
    pick: {$record: {among: $mine}, frozen: {is: $record.$status, where: frozen in $frozen}}
    refuse: $noun_security
    say: ["unfreeze {{ $record }}", "lift the freeze on {{ $record }}", "get {{ $record }} unfrozen", "take the freeze off {{ $record }}", "have {{ $record }} unfrozen today"]
  dispute_$line:
    weight: 0.4
    pick: {$record: *open_one, $line: {among: $record.$its_lines, where: $line.$direction in $debit}}
    refuse: $noun_security
    say:
      - open a dispute over {{ $line }} on {{ $record }}
      - log that I dispute {{ $line }} on {{ $record }}
      - raise a dispute about {{ $line }} on {{ $record }}, which I don't recognise
      - start a dispute, as {{ $line }} on {{ $record }} wasn't me
      - take up my dispute of {{ $line }} on {{ $record }}
  ask_$noun_balance:
    {weight: 0.5, pick: {$record: *open_one}, answer: $record.$balance, worded: ledger.ask_$fund_balance}
  ask_total_balance:
    {weight: 0.3, answer: sum(x.$balance for x in $mine), asks: the combined balance of all my <records>}

causes:
  $noun_reorganising:
    say:
      - I've <made|drawn up> a proper budget <at last|for the year>.
      - My pay date has changed, which has <upset|thrown out> <all my arrangements|my plans>.
      - I'm <trying to get|getting> my money <better organised|in order>.
      - I've been <reading|learning> about managing <money|my savings>.
    goals: [new_$noun, [move_money, bring_$noun_up], wind_up_$noun, ask_$noun_balance, ask_total_balance]
  $noun_worry:
    say:
      - I think someone <may have|might have> <got hold of|seen> my details.
      - I <lost my phone|had my bag stolen> <yesterday|at the weekend>.
      - I've had a <very odd|suspicious> <call|text> about my money.
      - I <clicked on|opened> a link that I <shouldn't have|now regret>.
    goals: [ask_$noun_balance, dispute_$line, freeze_$noun, ask_total_balance]
