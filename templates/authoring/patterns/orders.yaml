about: orders
nouns: [order, purchase]
line: <record> line
aliases: {order: record, product: item, order_line: line}
rows: {record: [3, 5], line: [1, 4], unit: [1, 2]}

columns:
  status:
    {type: any, like: (^|_)(status|stage|state)(_code)?$, unlike: pay|bill|ship_state|shipping_state|delivery_state, add: status,
     stages: {cancelled: {like: cancel|void|reject|declin|abandon, word: cancelled, weight: 1},
              refunded: {like: return|refund, word: returned, weight: 0},
              open: {like: "pend|new|open|placed|process|confirm|paid|hold|await|creat|receiv|pack|^un|^not|back|approv|order", word: pending, weight: 7},
              sent: {like: ship|dispatch|transit|sent|road|way|out for, word: shipped, weight: 2},
              done: {like: deliver|complet|finish|fulfil|closed|resolv|done, word: delivered, weight: 8}}}
  expected:
    {type: date, like: requir|expect|due|estimat|promis, draw: {is: "$placed + days(random_int(7, 12))"}}
  shipped:
    {type: date, like: ship|dispatch|sent, draw: {is: "$placed + days(random_int(1, 2))", when: $status in $sent + $done + $refunded}}
  arrived:
    {type: date, like: deliver|receiv|complet|fulfil, add: delivered_on,
     draw: {is: "$placed + days(random_int(3, 6))", when: $status in $done + $refunded}}
  placed:
    type: date
    like: order|place|creat|invoice|sale|purchase
    or_like: .
    add: placed_on
    role: date
    draw:
      is: >-
        today - days(random_int(0, 4) if $status in $open else random_int(2, 5) if $status in $sent
        else random_int(7, 28) if random_chance(0.55) else random_int(29, 240))
  address: {type: text, like: (ship|deliver).*(address|street)(_?line)?_?1?$}
  price: {of: item, type: money, like: price|rate|msrp, unlike: buy|cost|whole, or_like: ., add: price, new: {type: money, between: [4, 90], skew: low}}
  stock: {of: item, type: int, like: stock|on_?hand|available|inventory|^(qty|quantity)$, unlike: safety|min|max}
  withdrawn: {of: item, type: bool, like: discontinued|deleted|archived}
  quantity: {of: holder, type: int, like: qty|quantity|units|count$, add: quantity, draw: {either: [{needs: $several, among: "[1, 1, 2, 2, 3, 4, 6]"}, {is: 1}]}}
  unit_price: {of: holder, type: money, like: price|rate|unit_cost, unlike: total|extended, draw: {type: money, is: $to_item.$price}}
  discount: {of: holder, type: fraction, like: discount, draw: {type: decimal, among: "[0, 0, 0, 0.05, 0.1]"}}
  line_total: {of: line, type: money, like: total|amount|extended, unlike: tax|discount, draw: {type: money, live: "round($to_item.$price * $quantity$less, 2)"}}
  returned: {of: line, type: int, like: return|refund, add: units_returned, draw: {is: "$quantity if $to_record.$status in $refunded else 0"}}
  total:
    type: money
    like: total|amount
    unlike: tax|discount|sub|ship
    add: total
    draw: {type: money, measure: total, live: {either: ["round(sum($x_value for x in $its_lines), 2)", "round($to_item.$price * $quantity$less, 2)"]}}
  subtotal: {type: money, like: sub_?total, draw: {type: money, live: $total}}

values:
  since: [$placed]
  happened: [$placed + days(2)]
  begun: [$sent + $done + $refunded]
  worth: [$total]
  less: [" * (1 - $discount)", ""]
  x_value: ["x.$to_item.$price * x.$quantity * (1 - x.$discount)", "x.$to_item.$price * x.$quantity"]
  on_sale: ["$item.$stock >= 6 and not $item.$withdrawn", $item.$stock >= 6, not $item.$withdrawn, $item.$price > 0]
  other_on_sale: ["other.$stock >= 1 and not other.$withdrawn", other.$stock >= 1, not other.$withdrawn, other.$price > 0]
  just_one: [", just the one$several", ""]
  one_each: [", one of each$several", ""]
  unit_of: ["first($item.$copies)", $item]
  entry_unit: ["first(entry.$item.$copies)", entry.$item]
  counted: [$status not in $cancelled]

described_by:
  record:
    - {match: $placed, say: ["the <record> I placed on {{ value }}", "my <record> placed on {{ value }}", "the <record> I put in on {{ value }}", "my <record> of {{ value }}"]}
    - {most: $placed, say: [my most recent <record>, the last <record> I placed, my newest <record>, my latest <record>]}
    - {unless: $line, match: $to_item, say: ["my <record> for {{ value }}", "the <record> I placed for {{ value }}", "the <record> with {{ value }} on it", "my <record> containing {{ value }}"]}
  line:
    - {match: $to_item.$item_title, say: $quoted_item}

tools:
  place_$noun:
    either:
      - needs: $line
        description: Place one <record> for one or more <items>, at today's prices.
        params:
          $customer: {ref: $customers}
          basket: {list: {record: {$item: {ref: $items}, quantity: {type: int}}}}
        require:
          - {that: basket and len(distinct(x.$item for x in basket)) == len(basket), error: "Name at least one <item>, and each only once."}
          - {that: all(x.quantity > 0 for x in basket), error: Each quantity must be at least 1.}
          - {that: all(x.quantity <= x.$item.$stock for x in basket), error: There is not enough in stock.}
          - {that: not any(x.$item.$withdrawn for x in basket), error: One of these is no longer sold.}
        effects:
          - {insert: $records, set: {$to_customer: $customer, $status: "'$as_open'", $placed: today, $expected: today + days(7)}}
          - for: entry
            in: basket
            do:
              - insert: $lines
                set: {$to_record: $record, $to_unit: $entry_unit, $quantity: entry.quantity, $unit_price: entry.$item.$price, $discount: 0, $returned: 0}
              - {update: entry.$item, set: {$stock: entry.$item.$stock - entry.quantity}, needs: $stock}
      - description: Place <a record> for <a item>, at today's price.
        params: {$customer: {ref: $customers}, $item: {ref: $items}, quantity: {type: int}}
        require:
          - {that: quantity > 0, error: The quantity must be at least 1.}
          - {that: quantity <= $item.$stock, error: There is not enough in stock.}
          - {that: not $item.$withdrawn, error: This is no longer sold.}
        effects:
          - insert: $records
            set: {$to_customer: $customer, $status: "'$as_open'", $placed: today, $expected: today + days(7), $to_unit: $unit_of,
                  $quantity: quantity, $unit_price: $item.$price, $discount: 0}
          - {update: $item, set: {$stock: $item.$stock - quantity}, needs: $stock}
  cancel_$noun:
    description: Cancel a whole <record>.
    params: {$record: {ref: $records}}
    require: [&under_way {that: $record.$status in $open + $sent, error: This <record> is already delivered or cancelled.}]
    effects:
      - {update: $record, set: {$status: "'$as_cancelled'"}}
      - {needs: $stock, for: x, in: $record.$its_lines, do: [{update: x.$to_item, set: {$stock: x.$to_item.$stock + x.$quantity}}]}
      - {needs: $stock, unless: $line, update: $record.$to_item, set: {$stock: $record.$to_item.$stock + $record.$quantity}}
  add_$noun_line:
    needs: $line
    description: Add <a item> to <a record> that does not have it yet, at today's price.
    params: {$record: {ref: $records}, $item: {ref: $items}, quantity: {type: int}}
    require:
      - *under_way
      - {that: all(x.$to_item != $item for x in $record.$its_lines), error: This <item> is on the <record> already.}
      - {that: quantity > 0, error: The quantity must be at least 1.}
      - {that: quantity <= $item.$stock, error: There is not enough in stock.}
      - {that: not $item.$withdrawn, error: This is no longer sold.}
    effects:
      - {insert: $lines, set: {$to_record: $record, $to_unit: $unit_of, $quantity: quantity, $unit_price: $item.$price, $discount: 0, $returned: 0}}
      - {update: $item, set: {$stock: $item.$stock - quantity}, needs: $stock}
  change_$noun_line:
    description: Set the quantity on one line of <a record>.
    params: {$line: {ref: $lines}, quantity: {type: int, description: "The new quantity in all. With 0, nothing is sent for this line."}}
    needs: $line
    require:
      - {that: $line.$to_record.$status in $open + $sent, error: This <record> is already delivered or cancelled.}
      - {that: quantity >= 0, error: The quantity cannot be negative.}
      - {that: quantity <= $line.$quantity + $line.$to_item.$stock, error: There is not enough in stock.}
      - {that: quantity > 0 or any(x.$quantity > 0 for x in $line.$to_record.$its_lines if x != $line), error: This would leave the <record> empty. Cancel it instead.}
    effects:
      - {let: {added: quantity - $line.$quantity}, needs: $stock}
      - {update: $line, set: {$quantity: quantity}}
      - {update: $line.$to_item, set: {$stock: $line.$to_item.$stock - added}, needs: $stock}
  change_$noun_quantity:
    unless: $line
    needs: $several
    description: Set the quantity on <a record>.
    params: {$record: {ref: $records}, quantity: {type: int, description: The new quantity in all.}}
    require:
      - *under_way
      - {that: quantity > 0, error: The quantity must be at least 1.}
      - {that: quantity <= $record.$quantity + $record.$to_item.$stock, error: There is not enough in stock.}
    effects:
      - {let: {added: quantity - $record.$quantity}, needs: $stock}
      - {update: $record, set: {$quantity: quantity}}
      - {update: $record.$to_item, set: {$stock: $record.$to_item.$stock - added}, needs: $stock}
  redirect_$noun:
    needs: $address
    description: Change the street address that <a record> goes to. The town stays the same.
    params: {$record: {ref: $records}, street: {slot: street}}
    require: [*under_way]
    effects: [{update: $record, set: {$address: street}}]
  return_$noun_line:
    needs: $line
    description: Take back units from one line of a delivered <record>, for a refund.
    params: {$line: {ref: $lines}, units: {type: int, description: How many come back now.}}
    require:
      - {that: $line.$to_record.$status in $done, error: This <record> has not been delivered.}
      - {that: 0 < units <= $line.$quantity - $line.$returned, error: That is not between 1 and the number of units still kept.}
    effects: [{update: $line, set: {$returned: $line.$returned + units}}]
  return_$noun:
    unless: $line
    description: Take back the whole of a delivered <record>, for a refund.
    params: {$record: {ref: $records}}
    require: [{that: $record.$status in $done, error: This <record> has not been delivered.}]
    effects: [{update: $record, set: {$status: "'$as_refunded'"}}]

policy:
  $noun_changes:
    tool: [cancel_$noun, add_$noun_line, redirect_$noun, change_$noun_quantity]
    allow: $record.$status in $open
    say: <A record> can be cancelled or changed only while its <status> is <open>.
    claims: &not_sent
      - I don't think it has been sent out yet.
      - Nobody has told me that it's on its way.
      - It can't have gone out already.
      - As far as I know it hasn't been dealt with yet.
    examples: [{$record: {$status: $as_open}, expect: allow}, {$record: {$status: $as_sent}, expect: decline}]
  $noun_line_changes:
    tool: [change_$noun_line]
    allow: $line.$to_record.$status in $open
    say: The lines of <a record> can be changed or removed only while its <status> is <open>.
    claims: *not_sent
    examples: [{$line: {$to_record: {$status: $as_open}}, expect: allow}, {$line: {$to_record: {$status: $as_sent}}, expect: decline}]
  $noun_returns:
    tool: [return_$noun_line, return_$noun]
    with: {$noun_return_days: {among: "[14, 21, 30]"}}
    allow: {either: ["days_between($line.$to_record.$arrived, today) <= $noun_return_days", "days_between($record.$arrived, today) <= $noun_return_days"]}
    say: A return is accepted up to {{ $noun_return_days }} days after the day on which the <record> was delivered.
    claims: [It only came the other day., I'm still inside the returns period., I was told I had plenty of time to return it., The deadline for returns hasn't passed.]
    examples:
      either:
        - - {$noun_return_days: 14, $line: {$to_record: {$arrived: today - days(14)}}, expect: allow}
          - {$noun_return_days: 14, $line: {$to_record: {$arrived: today - days(15)}}, expect: decline}
        - - {$noun_return_days: 14, $record: {$arrived: today - days(14)}, expect: allow}
          - {$noun_return_days: 14, $record: {$arrived: today - days(15)}, expect: decline}
  $noun_disputes: {say: Hand over any dispute about what was charged for <a record>., otherwise: hand_over}

goals:
  new_$noun:
    needs: $several
    weight: 1.5
    pick: {quantity: {between: [2, 5]}, $item: &for_sale {among: every.$items, where: $on_sale}}
    call: place_$noun
    args: {either: [{needs: $line, basket: "[{'$item': $item, 'quantity': quantity}]"}, {}]}
    gives: $record
    worded: orders.new_$order
    then: [ask_$noun_total]
  single_$noun:
    pick: {$item: *for_sale}
    call: place_$noun
    args: {either: [{needs: $line, basket: "[{'$item': $item, 'quantity': 1}]"}, {quantity: 1}]}
    gives: $record
    say:
      - place a new <record> for {{ $item }}$just_one
      - let me buy {{ $item }} on a new <record>$just_one
      - start a fresh <record> with only {{ $item }} on it$just_one
      - put through a separate <record> for {{ $item }}$just_one
      - get me {{ $item }} as a new <record>$just_one
    then: [ask_$noun_total]
  double_$noun:
    needs: $line
    pick:
      $item: *for_sale
      other: {among: every.$items, where: other != $item and $other_on_sale}
    call: place_$noun
    args: {basket: "[{'$item': $item, 'quantity': 1}, {'$item': other, 'quantity': 1}]"}
    gives: $record
    say:
      - place one new <record> for {{ $item }} and {{ other }}$one_each
      - let me buy {{ $item }} and {{ other }} together on a new <record>$one_each
      - start a fresh <record> with {{ $item }} and {{ other }} on it$one_each
      - put {{ $item }} and {{ other }} on a single new <record>$one_each
      - make up a new <record> of {{ $item }} and {{ other }}$one_each
    then: [ask_$noun_total]
  drop_$noun:
    pick: {$record: &current {among: $mine, where: $record.$status in $open + $sent}}
    call: cancel_$noun
    worded: orders.drop_$order
    without: bill
    instead: [ask_$noun_status]
  extend_$noun:
    needs: $line
    pick:
      $record: *current
      $item: {among: every.$items, where: $on_sale and all(x.$to_item != $item for x in $record.$its_lines)}
    call: add_$noun_line
    args: {quantity: 1}
    say:
      - add {{ $item }} to {{ $record }}$just_one
      - put {{ $item }} on {{ $record }} as well$just_one
      - include {{ $item }} in {{ $record }}$just_one
      - slip {{ $item }} in with {{ $record }}$just_one
      - change {{ $record }} so that it also has {{ $item }}$just_one
    then: [ask_$noun_total]
  more_on_$noun:
    needs: $several
    pick:
      $record: *current
      extra: {between: [2, 4]}
      $line: {among: $record.$its_lines, where: {either: [$line.$quantity > 0 and $line.$to_item.$stock >= extra, $line.$quantity > 0]}}
    call: change_$noun_line
    args: {quantity: $line.$quantity + extra}
    worded: orders.more_on_$order
    then: [ask_$noun_total]
  less_on_$noun:
    pick:
      $record: {among: $mine, where: "$record.$status in $open + $sent and len([x for x in $record.$its_lines if x.$quantity > 0]) > 1"}
      $line: {among: $record.$its_lines, where: $line.$quantity > 0}
    call: change_$noun_line
    args: {quantity: 0}
    worded: orders.less_on_$order
    without: none of|any of
    then: [ask_$noun_total]
  resize_$noun:
    needs: $several
    unless: $line
    pick:
      $record: *current
      quantity: {between: [2, 6], where: {either: [quantity != $record.$quantity and $record.$to_item.$stock >= quantity, quantity != $record.$quantity]}}
    call: change_$noun_quantity
    say:
      - change the quantity on {{ $record }} to {{ quantity }}
      - make it {{ quantity }} in all on {{ $record }}
      - amend {{ $record }} so that I get exactly {{ quantity }}
      - set {{ $record }} to a quantity of {{ quantity }}
      - correct the number on {{ $record }} to {{ quantity }}
    then: [ask_$noun_total]
  redirect_$noun:
    needs: $address
    weight: 0.6
    pick: {$record: *current}
    call: redirect_$noun
    say:
      - send {{ $record }} to {{ street }} instead, in the same town
      - change the street address on {{ $record }} to {{ street }}
      - have {{ $record }} delivered to {{ street }}, which is just across town
      - redirect {{ $record }} to {{ street }}, in the same town
      - put {{ street }} as the street address for {{ $record }}
  send_back_$noun_line:
    pick:
      $record: &delivered {among: $mine, where: $record.$status in $done and $record.$arrived > today - days(40)}
      $line: {among: $record.$its_lines, where: $line.$returned == 0 and $line.$quantity == 1}
    call: return_$noun_line
    args: {units: 1}
    say:
      - refund {{ $line }} from {{ $record }} as a return
      - let me return {{ $line }} from {{ $record }}
      - take back {{ $line }} from {{ $record }} and refund it
      - put through a return of {{ $line }} on {{ $record }}
      - give me my money back for {{ $line }} in {{ $record }}, which I'm returning
  send_back_$noun_units:
    needs: $several
    pick:
      $record: *delivered
      $line: {among: $record.$its_lines, where: $line.$returned == 0 and $line.$quantity > 1}
      units: {between: [2, $line.$quantity]}
    call: return_$noun_line
    worded: orders.send_back_$product
    without: fee
  send_back_$noun:
    unless: $line
    pick: {$record: *delivered}
    call: return_$noun
    say:
      - let me return {{ $record }} for a refund
      - take back the whole of {{ $record }}
      - put through a return of {{ $record }}
      - refund {{ $record }}, which I'm sending back
      - arrange the return of everything in {{ $record }}
  dispute_$noun:
    weight: 0.3
    pick: {$record: {among: $mine, where: $record.$status in $done}}
    refuse: $noun_disputes
    say:
      - open a dispute over what I was charged for {{ $record }}
      - log that I dispute the charge for {{ $record }}
      - raise a dispute about the amount taken for {{ $record }}
      - take up my dispute over the bill for {{ $record }}
      - start a dispute, as I was overcharged for {{ $record }}
  ask_$noun_total:
    {weight: 0.4, pick: {$record: {among: $mine, where: $record.$status not in $cancelled}}, answer: $record.$total, worded: orders.ask_$order_total}
  ask_$noun_status:
    {weight: 0.4, pick: {$record: *current}, answer: $record.$status, asks: "the status of {{ $record }}"}
  ask_$noun_delivery:
    {weight: 0.2, pick: {$record: *delivered}, answer: $record.$arrived, asks: "the date on which {{ $record }} was delivered"}

conditions:
  $noun_is_large:
    pick: {$record: *current, most: {type: money, near: $record.$total, step: 1, where: most > 0}}
    that: $record.$total > most
    say:
      - "{{ $record }} comes to more than {{ most }}"
      - the total of {{ $record }} is over {{ most }}
      - the total on {{ $record }} is above {{ most }}
      - "{{ $record }} has a total higher than {{ most }}"
    then: [drop_$noun, less_on_$noun]
    otherwise: [ask_$noun_status]

causes:
  $noun_shopping:
    say:
      - I've <just|finally> <been through|had a look at|gone over> <my list of what's still needed|what I still have to get>.
      - There are <a few|some|a couple of> things I <forgot|didn't think of> <last time|the first time round>.
      - I <have|seem to have> a <bit|little> more to spend this month than I <expected|thought>.
      - I've been <browsing|looking through> the <catalogue|range> <again|this morning|all evening>.
    goals: [[new_$noun, single_$noun, double_$noun], extend_$noun, more_on_$noun, redirect_$noun, ask_$noun_total, ask_$noun_status]
  $noun_cutting_back:
    say:
      - I <got carried away and have spent|have been spending> <far|much|rather> too much.
      - <Money|The budget> is <tight|tighter than I thought|stretched> this <month|quarter>.
      - <An unexpected|A large|A nasty> bill has <just|now> <come in|landed>, so I <have|need> to cut back.
      - I've been <going through|checking> my recent <records>, and I bought <more than I need|too much>.
    goals: [[drop_$noun, less_on_$noun], [send_back_$noun_line, send_back_$noun_units, send_back_$noun], ask_$noun_total, ask_$noun_status, ask_$noun_delivery]

concerns:
  $noun_sales:
    title: Sales
    why:
      - Next year's buying plan is due, and it should follow what people really buy.
      - The accountant asked where our sales come from, and I could only guess.
      - We're reviewing our prices, and I need the sales in front of me.
      - I suspect that our sales are more uneven than the overall figure suggests.
      - The sales meeting is coming up, and I'd like to bring facts.
    over: $holders
    where:
      either:
        - {is: $to_record.$status not in $cancelled, say: whose <record> wasn't cancelled}
        - {is: $status not in $cancelled, say: that weren't cancelled}
    when: {either: [{is: $to_record.$placed, say: whose <record> was placed}, {is: $placed, say: placed}]}
    actual: {sum: $to_item.$price * $quantity, called: sales, means: "the <item>'s <price> times the <quantity>, added up"}
    also: [{sum: $quantity, called: units sold, means: "the <quantity>, added up"}]
    expected: {called: sales target}
