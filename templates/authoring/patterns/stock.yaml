about: stock
nouns: []
rows: {}

columns:
  reorder: {type: int, like: reorder|min|safety|threshold, unlike: qty$|quantity$, add: reorder_level, draw: {among: "[10, 20, 30, 50]"}}
  on_hand:
    {type: int, like: stock|on_?hand|inventory|avail, or_like: qty|quantity|units, role: number, draw: {between: [0, 160], measure: units on hand, called: units on hand}}

values: {}

described_by:
  record:
    - needs: $site
      match: {$item: $to_item, $site: $to_site}
      say: ["{{ $item }} at {{ $site }}", "{{ $item }} held at {{ $site }}", "{{ $item }} kept at {{ $site }}", "{{ $item }} stored at {{ $site }}"]
    - {unless: $site, match: $to_item.$item_title, say: $quoted_item}

tools:
  receive_stock:
    description: Add delivered units to what is on hand.
    params: {$record: {ref: $records}, units: {between: [10, 80], step: 5}}
    require: [{that: units > 0, error: It must be at least one unit.}]
    effects: [{update: $record, set: {$on_hand: $record.$on_hand + units}}]
  issue_stock:
    description: Take units out of what is on hand.
    params: {$record: {ref: $records}, units: {type: int}}
    require: [{that: 0 < units <= $record.$on_hand, error: That is not between 1 and the number on hand.}]
    effects: [{update: $record, set: {$on_hand: $record.$on_hand - units}}]
  record_stock_count:
    description: Set what is on hand to the number that was counted.
    params: {$record: {ref: $records}, counted: {type: int}}
    require: [{that: counted >= 0, error: A count cannot be negative.}]
    effects: [{update: $record, set: {$on_hand: counted}}]

policy:
  stock_issues:
    tool: [issue_stock]
    with: {most_units_issued: {among: "[20, 25, 30]"}}
    allow: units <= most_units_issued
    say: At most {{ most_units_issued }} units can be issued from stock at once.
    examples: [{most_units_issued: 20, units: 20, expect: allow}, {most_units_issued: 20, units: 21, expect: decline}]
  stock_shortfalls:
    tool: [record_stock_count]
    with: {most_units_short: {among: "[6, 8, 10]"}}
    allow: $record.$on_hand - counted <= most_units_short
    say: A count that is more than {{ most_units_short }} below the units on hand (<on_hand>) is for a manager to handle.
    otherwise: hand_over
    examples:
      - {most_units_short: 6, counted: 14, $record: {$on_hand: 20}, expect: allow}
      - {most_units_short: 6, counted: 13, $record: {$on_hand: 20}, expect: hand_over}

goals:
  stock_arrives:
    pick: {$record: {among: every.$records}}
    call: receive_stock
    say:
      - book in a delivery of {{ units }} units of {{ $record }}
      - add the {{ units }} units that came today to {{ $record }}
      - receive {{ units }} units of {{ $record }} into stock
      - record that {{ units }} more units of {{ $record }} have arrived
      - put {{ units }} newly delivered units on the stock of {{ $record }}
    then: [ask_stock]
  stock_leaves:
    pick: {$record: &plenty {among: every.$records, where: $record.$on_hand >= 40}, units: {between: [2, 40]}}
    call: issue_stock
    say:
      - issue me {{ units }} units of {{ $record }}
      - book out {{ units }} units of {{ $record }}
      - take {{ units }} units of {{ $record }} out of stock for me
      - sign out {{ units }} units of {{ $record }}
      - let me draw {{ units }} units of {{ $record }}
    then: [ask_stock]
  stock_counted:
    pick: {$record: *plenty, counted: {between: [$record.$on_hand - 14, $record.$on_hand - 1]}}
    call: record_stock_count
    say:
      - record a count of {{ counted }} units of {{ $record }}
      - correct the stock of {{ $record }} to the {{ counted }} units that I counted
      - enter my count of {{ $record }}, which came to {{ counted }} units
      - log that I counted {{ counted }} units of {{ $record }}
      - set the stock of {{ $record }} to {{ counted }} units, as counted today
  ask_stock:
    {weight: 0.5, pick: {$record: {among: every.$records}}, answer: $record.$on_hand, asks: "how many units of {{ $record }} are on hand"}

causes:
  stock_round:
    say:
      - I've <just|now> <done|finished> my <weekly|morning> round of the shelves.
      - I've spent the <morning|afternoon> sorting out <deliveries|the stockroom>.
      - The <audit|stocktake> is <coming|next week>, and the records <must|have to> be right.
      - It has been a <busy|hectic> <day|shift> in the stockroom.
    goals: [stock_arrives, stock_leaves, stock_counted, ask_stock]
