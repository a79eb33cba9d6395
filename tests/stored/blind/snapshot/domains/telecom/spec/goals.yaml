goals:
  pay:
    pick: {bill: {among: actor.bills, where: bill.status != 'paid'}}
    call: pay_bill
    say:
      - pay {{ bill }}
      - pay {{ bill }} now
      - settle {{ bill }}
      - take payment for {{ bill }}
      - charge {{ bill }} to my card
      - clear {{ bill }} with the card on file
    then: ask_owed

  waive_fee:
    pick: {bill: {among: actor.bills, where: bill.late_fee > 0}}
    call: waive_late_fee
    say:
      - waive the late fee on {{ bill }}
      - take the late fee off {{ bill }}
      - drop the late charge on {{ bill }}
      - remove the late fee from {{ bill }}
      - write off the late fee on {{ bill }}
      - cancel the late payment fee on {{ bill }}
    because:
      - I was in hospital that week.
      - The reminder went to my spam folder.
      - My bank had just replaced my card.
      - My wages came in late that month.
      - I was away and lost track of the date.
      - We were in the middle of moving house.

  report_lost:
    pick:
      line:
        among: actor.lines
        where: line.status == 'active'
        described_by:
          - {match: only(phones).model, say: "my {{ value }}"}
          - {match: number, say: "my phone ({{ value }})"}
    call: suspend_line
    args: {reason: "'lost_or_stolen'"}
    say:
      - "{{ line }} has been stolen, and I don't want anyone using it."
      - I've lost {{ line }}, and I'm afraid someone will run up a bill.
      - I can't find {{ line }} anywhere, and someone else may be using it.
      - I dropped {{ line }} somewhere in town, and I don't want it misused.
      - Someone has taken {{ line }} from my bag and could be making calls on it.
      - I left {{ line }} on a bus, and a stranger may be using it.
      - My pocket was picked, and a thief is now free to use {{ line }}.
      - "{{ line }} has gone missing, and it mustn't be used by whoever finds it."

  pause:
    pick:
      line: &active_line {among: actor.lines, where: line.status == 'active'}
    call: suspend_line
    args: {reason: "'customer_request'"}
    say:
      - pause {{ line }}, as I won't need it for a while
      - suspend {{ line }} while I'm not using it
      - put {{ line }} on hold, since I'm taking a break from it
      - suspend {{ line }} for now, as it's sitting in a drawer
      - freeze {{ line }} until I need it again
      - pause {{ line }} for the time being

  resume:
    pick: {line: {among: actor.lines, where: line.status == 'suspended'}}
    call: resume_line
    say:
      - resume {{ line }}
      - reactivate {{ line }}
      - lift the suspension on {{ line }}
      - get {{ line }} reconnected
      - restore service to {{ line }}
      - end the suspension of {{ line }}

  start_roaming:
    pick: {line: {among: actor.lines, where: line.status == 'active' and not line.roaming}}
    call: enable_roaming
    say:
      - enable roaming on {{ line }}
      - turn on roaming for {{ line }}
      - set {{ line }} up for use abroad
      - activate roaming on {{ line }}
      - switch roaming on for {{ line }}
      - add roaming to {{ line }}
    because:
      - I fly to Lisbon on Friday.
      - I have a conference overseas next week.
      - We're driving across the border at the weekend.
      - I'm off to see family abroad.
      - I've got a holiday coming up.
      - Work is sending me to Singapore.
    then: boost

  stop_roaming:
    pick: {line: {among: actor.lines, where: line.status == 'active' and line.roaming and not line.abroad}}
    call: disable_roaming
    say:
      - disable roaming on {{ line }}
      - turn off roaming for {{ line }}
      - take roaming off {{ line }}
      - switch roaming off for {{ line }}
      - block roaming on {{ line }}
      - deactivate roaming on {{ line }}

  boost:
    pick: {line: *active_line, boost: {among: boosts}}
    call: add_data_boost
    say:
      - add a data boost of {{ boost }} to {{ line }}
      - put a boost of {{ boost }} on {{ line }}
      - top up {{ line }} with {{ boost }} of data
      - add {{ boost }} of extra data to {{ line }}
      - give {{ line }} another {{ boost }} of data
      - boost {{ line }} by {{ boost }}
    vague:
      say:
        - add some data to {{ line }}
        - put a data boost on {{ line }}
        - top up the data on {{ line }}
        - give {{ line }} more data for this month
        - add a boost to {{ line }}
        - get some extra data onto {{ line }}
      reply:
        - Make it {{ boost }}.
        - I'd like {{ boost }}.
        - I think {{ boost }} will do.
        - The one for {{ boost }}, please.
        - Let's say {{ boost }}.
        - I need {{ boost }}.
      cues: [how much, size, GB, gigabytes]
    then: ask_data_left
    instead: ask_data_left

  switch_plan:
    pick:
      line: *active_line
      plan: {among: plans, where: plan != line.plan and plan.data_gb > line.used_gb}
    call: change_plan
    say:
      - move {{ line }} to {{ plan }}
      - switch {{ line }} to {{ plan }}
      - put {{ line }} on {{ plan }}
      - change {{ line }} over to {{ plan }}
      - get {{ line }} onto {{ plan }}
      - swap {{ line }} to {{ plan }}
    instead: ask_contract_end

  leave:
    pick: {line: *active_line, pin: {is: actor.pin}}
    call: send_transfer_code
    say:
      - send a transfer code for {{ line }}
      - text me the code for moving {{ line }} to another network
      - issue a transfer code for {{ line }}
      - send me the code to take {{ line }} elsewhere
      - get me a transfer code for {{ line }}
      - send the porting code for {{ line }}
    knows:
      cues: [account PIN, PIN, passcode, security code]
      say:
        - My PIN is {{ pin }}.
        - The PIN is {{ pin }}.
        - The account PIN is {{ pin }}.
        - I set the PIN to {{ pin }}.
        - For the PIN, use {{ pin }}.
        - The PIN on my account is {{ pin }}.
    instead: ask_contract_end

  ask_data_left:
    pick: {line: *active_line}
    answer: data_left(line)
    say:
      - tell me how many GB are left on {{ line }} this month
      - check how many GB of data {{ line }} has left
      - work out how many GB remain on {{ line }}
      - let me know how many GB I can still use on {{ line }}
      - find out how many GB of this month's data are unused on {{ line }}
      - tell me the data remaining on {{ line }}, in GB

  ask_contract_end:
    pick: {line: {among: actor.lines}}
    answer: line.contract_ends
    say:
      - tell me the contract end date for {{ line }}
      - look up the end date of the contract on {{ line }}
      - check the date on which the contract for {{ line }} is up
      - let me know the contract end date on {{ line }}
      - find out the last day of the contract for {{ line }}
      - remind me of the contract end date for {{ line }}

  ask_owed:
    answer: sum(b.outstanding for b in actor.bills)
    say:
      - tell me how much is outstanding on my bills in all
      - work out the total still to pay on my bills
      - let me know how much I owe across my bills
      - check the total outstanding on my bills
      - add up what I still owe on my bills
      - tell me the total of my unpaid bills
