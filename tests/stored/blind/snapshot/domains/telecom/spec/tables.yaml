tables:
  customers:
    rows: 120
    columns:
      customer_id: {key: true, pattern: "AC-#######"}
      name: {slot: person}
      email: {slot: email, from: name}
      born_on: {between: [today - days(27000), today - days(7000)], called: date of birth}
      pin: {pattern: "######", hidden: true}
      card_last_four: {pattern: "####", open: false, called: card on file}
      credit: {type: money, is: 0, called: account credit}

  plans:
    data:
      - {plan_id: PL-LITE, name: Lite, data_gb: 4, price: 18}
      - {plan_id: PL-EVERYDAY, name: Everyday, data_gb: 12, price: 27.5}
      - {plan_id: PL-PLUS, name: Plus, data_gb: 30, price: 39}
      - {plan_id: PL-STREAM, name: Stream, data_gb: 60, price: 49.5}
      - {plan_id: PL-MAX, name: Max, data_gb: 120, price: 62}
    columns:
      plan_id: {key: true, type: text, open: false}
      name: {type: text}
      data_gb: {type: int, called: monthly data in GB}
      price: {type: money, called: monthly price}
    described_by:
      - {match: name, say: "the {{ value }} plan"}

  boosts:
    called: data boost
    data:
      - {boost_id: BOOST-1, gb: 1, price: 4.5}
      - {boost_id: BOOST-3, gb: 3, price: 9.75}
      - {boost_id: BOOST-5, gb: 5, price: 14.25}
      - {boost_id: BOOST-10, gb: 10, price: 22.5}
    columns:
      boost_id: {key: true, type: text, open: false}
      gb: {type: int, called: size in GB}
      price: {type: money}
    described_by:
      - {match: gb, say: "{{ value }} GB"}

  lines:
    per: customer
    rows: [1, 3]
    owner: customer
    columns:
      line_id: {key: true, pattern: "LN-######"}
      customer: {ref: customers}
      number: {slot: phone, called: phone number}
      plan: {ref: plans, skew: low}
      status: {enum: {active: 6, suspended: 1}}
      suspended_for:
        enum: {customer_request: 5, lost_or_stolen: 3, fraud_review: 2, unpaid_bill: 0}
        when: status == 'suspended'
        called: reason for suspension
      suspended_on: {between: [today - days(130), today - days(3)], when: status == 'suspended', called: suspension date}
      contract_ends: {between: [today - days(400), today + days(500)], called: contract end date}
      abroad: {chance: 0.22}
      roaming: {is: abroad or random_chance(0.3)}
      boosts_this_month: {among: "[0] if idle_all_month(suspended_on) else [0, 0, 0, 0, 1, 1, 2, 3]", called: number of boosts this month}
      boost_gb: {is: "boosts_this_month * random_choice([1, 3])", called: boost data in GB}
      used_gb:
        type: decimal
        places: 1
        is: "0 if idle_all_month(suspended_on) else (plan.data_gb + boost_gb) * random_int(10, 92) / 100"
        called: data used in GB
      unbilled: {type: money, is: "boost_gb * (4.5 if boost_gb == boosts_this_month else 3.25)", called: unbilled charges}
      sim_unblocks: {among: "[0, 0, 0, 1]", called: number of SIM unblocks this year}
      transfer_code_sent: {is: false}
      overrun_gb: {type: decimal, places: 1, between: [0.2, 5.8], skew: low, hidden: true}  # if its data runs out
    invariants:
      - (status == 'suspended') == (suspended_for is not None)
      - not idle_all_month(suspended_on) or used_gb == 0
    described_by:
      - {match: number, say: "my number {{ value }}"}
      - {match: "only(phones).model", say: "my {{ value }}"}
      - match: {digits: "number[-4:]"}
        say:
          - my line ending in {{ digits }}
          - the number that ends in {{ digits }}
          - my number ending {{ digits }}
          - the line ending in {{ digits }}
          - my mobile ending in {{ digits }}
          - the mobile number ending {{ digits }}

  phones:  # the agent's tools show only the model
    per: line
    rows: 1
    owner: line.customer
    columns:
      phone_id: {key: true, pattern: "DV-#######"}
      line: {ref: lines}
      model: {among: "['Aster 12', 'Aster 14 Pro', 'Nimbus S8', 'Nimbus Fold', 'Orion A5', 'Orion X2', 'Kestrel Mini']"}
      airplane_mode: {is: false}
      sim:
        enum: {ready: 1, unseated: 0, blocked: 0}
        words: {ready: SIM ready, unseated: No SIM detected, blocked: SIM blocked after too many wrong codes}
      mobile_data: {is: true}
      data_roaming: {is: line.abroad or random_chance(0.4), compare: free}
      wifi: {chance: 0.5, compare: free}
      network_mode:
        enum: {automatic: 1, only_3g: 0, only_2g: 0}
        words: {automatic: Automatic, only_3g: 3G only, only_2g: 2G only}
      apn:
        enum: {standard: 1, other: 0, restart_needed: 0}
        words: {standard: Network default, other: wap.legacy (custom), restart_needed: Network default (restart to apply)}
      data_saver: {is: false}
      vpn: {is: false}
      photo_permission: {is: true}
      erased: {is: false, called: contents}
      has_signal:
        live: >-
          line.status == 'active' and (line.roaming or not line.abroad)
          and not airplane_mode and sim == 'ready' and network_mode != 'only_2g'
      has_data: {live: has_signal and mobile_data and apn == 'standard' and (data_roaming or not line.abroad)}
      throttled: {live: line.used_gb >= line.plan.data_gb + line.boost_gb, hidden: true}
      speed:
        type: decimal
        places: 1
        live: >-
          0 if not has_data else 0.1 if throttled
          else (3.2 if network_mode == 'only_3g' else 86) * (0.25 if data_saver else 1) * (0.2 if vpn else 1)

  bills:
    per: customer
    rows: 3
    owner: customer
    columns:
      bill_id: {key: true, pattern: "BL-########"}
      customer: {ref: customers}
      month: {is: "['May', 'April', 'March'][index]"}
      due_on: {type: date, is: "today + days(9 - 30 * index)", called: due date}
      charges: {type: money, is: "sum(l.plan.price for l in customer.lines) + random_choice([0, 0, 1.2, 4.5, 7.85, 9.75])"}
      status:
        enum: [paid, due, overdue]
        is: "random_choice(['due', 'due', 'paid']) if index == 0 else 'overdue' if index == 1 and random_chance(0.2) else 'paid'"
      late_fee: {type: money, is: "7.5 if status == 'overdue' or (index > 0 and random_chance(0.25)) else 0"}
      outstanding: {type: money, is: "0 if status == 'paid' else charges + late_fee", called: amount outstanding}
      waiver: {enum: {not_asked: 1, approved: 0, refused: 0}}
      billing_agrees: {chance: 0.6, hidden: true}
    invariants:
      - (status == 'paid') == (outstanding == 0)
    described_by:
      - {match: bill_id, say: "bill {{ value }}"}
      - {match: month, say: "my {{ value }} bill"}
