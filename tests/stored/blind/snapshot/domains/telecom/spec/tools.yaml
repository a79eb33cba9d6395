apps:
  accounts:
    kinds: service
    tools:
      get_customer: {get: customers}
      list_lines: {list: lines, by: customer}
      get_line: {get: lines}
      list_phones: {list: phones, by: line, show: [line, model], description: List the phone that a line was last used in.}
      list_plans: {list: plans}
      list_data_boosts: {list: boosts}
      list_bills: {list: bills, by: customer}
      get_bill: {get: bills}

      pay_bill:
        description: Pay a bill in full with the card on file.
        params: {bill: {ref: bills}}
        require: {that: bill.status != 'paid', error: This bill has been paid.}
        effects: [{update: bill, set: {status: paid, outstanding: 0}}]
      request_fee_waiver:
        description: Ask the billing team to approve waiving a bill's late fee. They answer at once.
        params: {bill: {ref: bills}}
        require: {that: bill.late_fee > 0, error: This bill has no late fee.}
        effects: [{update: bill, set: {waiver: "'approved' if bill.billing_agrees else 'refused'"}}]
      waive_late_fee:
        description: Waive a bill's late fee. If it has been paid, it goes back as account credit.
        params: {bill: {ref: bills}}
        require: {that: bill.late_fee > 0, error: This bill has no late fee.}
        effects:
          - let: {fee: bill.late_fee}
          - {update: bill, set: {late_fee: 0, outstanding: "max(bill.outstanding - fee, 0)"}}
          - if: bill.status == 'paid'
            then: [{update: bill.customer, set: {credit: bill.customer.credit + fee}}]

      suspend_line:
        description: Suspend a line, which stops its calls, messages and data.
        params: {line: {ref: lines}, reason: {enum: [customer_request, lost_or_stolen]}}
        require: {that: line.status == 'active', error: This line is suspended already.}
        effects: [{update: line, set: {status: suspended, suspended_for: reason, suspended_on: today}}]
      resume_line:
        description: Resume a suspended line.
        params: {line: {ref: lines}}
        require: {that: line.status == 'suspended', error: This line is not suspended.}
        effects: [{update: line, set: {status: active, suspended_for: null, suspended_on: null}}]
      enable_roaming:
        description: Enable roaming on a line, free of charge.
        params: {line: {ref: lines}}
        effects: [{update: line, set: {roaming: true}}]
      disable_roaming:
        description: Disable roaming on a line.
        params: {line: {ref: lines}}
        effects: [{update: line, set: {roaming: false}}]
      add_data_boost:
        description: Add a data boost to a line. Its price goes on the next bill.
        params: {line: {ref: lines}, boost: {ref: boosts}}
        effects:
          - update: line
            set:
              boost_gb: line.boost_gb + boost.gb
              boosts_this_month: line.boosts_this_month + 1
              unbilled: line.unbilled + boost.price
      change_plan:
        description: Move a line to another plan.
        params: {line: {ref: lines}, plan: {ref: plans}}
        require: {that: plan != line.plan, error: The line is on that plan already.}
        effects: [{update: line, set: {plan: plan}}]
      unblock_sim:
        description: Unblock a line's SIM after too many wrong codes.
        params: {line: {ref: lines}}
        require: {that: only(line.phones).sim == 'blocked', error: This SIM is not blocked.}
        effects:
          - {update: line, set: {sim_unblocks: line.sim_unblocks + 1}}
          - {update: only(line.phones), set: {sim: ready}}
      send_transfer_code:
        description: Send a line the code for taking its number to another network.
        params: {line: {ref: lines}, pin: {type: text, description: The account's PIN. Only the customer has it.}}
        require: {that: pin == line.customer.pin, error: That is not the account's PIN.}
        effects: [{update: line, set: {transfer_code_sent: true}}]
