# Symptoms that the agent diagnoses with the customer, and the faults that cause them.
blocks:
  airplane_mode_on:
    params: &phone {phone: {ref: phones}}
    effects: [{update: phone, set: {airplane_mode: true}}]
  sim_unseated:
    params: *phone
    effects: [{update: phone, set: {sim: unseated}}]
  sim_blocked:
    params: *phone
    effects: [{update: phone, set: {sim: blocked}}]
  mobile_data_off:
    params: *phone
    effects: [{update: phone, set: {mobile_data: false}}]
  data_roaming_off:
    params: *phone
    effects: [{update: phone, set: {data_roaming: false}}]
  stuck_on_2g:
    params: *phone
    effects: [{update: phone, set: {network_mode: only_2g}}]
  stuck_on_3g:
    params: *phone
    effects: [{update: phone, set: {network_mode: only_3g}}]
  wrong_apn:
    params: *phone
    effects: [{update: phone, set: {apn: other}}]
  data_saver_on:
    params: *phone
    effects: [{update: phone, set: {data_saver: true}}]
  vpn_on:
    params: *phone
    effects: [{update: phone, set: {vpn: true}}]
  photos_denied:
    params: *phone
    effects: [{update: phone, set: {photo_permission: false}}]
  roaming_off:
    params: &line {line: {ref: lines}}
    effects: [{update: line, set: {roaming: false}}]
  data_used_up:
    params: *line
    effects: [{update: line, set: {used_gb: line.plan.data_gb + line.boost_gb + line.overrun_gb}}]
  line_paused:
    params: *line
    effects: [{update: line, set: {status: suspended, suspended_for: customer_request, suspended_on: today - days(2)}}]
  line_lapsed:
    params: *line
    effects:
      - {update: line, set: {status: suspended, suspended_for: customer_request, suspended_on: today - days(104)}}
      - {update: line, set: {used_gb: 0, boosts_this_month: 0, boost_gb: 0, unbilled: 0}}
  fraud_hold:
    params: *line
    effects: [{update: line, set: {status: suspended, suspended_for: fraud_review, suspended_on: today - days(1)}}]
  sim_blocked_again:
    params: *phone
    effects: [{update: phone, set: {sim: blocked}}, {update: phone.line, set: {sim_unblocks: 1}}]
  bill_unpaid:
    params: *line
    effects:
      - let: {bill: "only([b for b in line.customer.bills if b.month == 'April'])"}
      - {update: line, set: {status: suspended, suspended_for: unpaid_bill, suspended_on: today - days(1)}}
      - {update: bill, set: {status: overdue, late_fee: 7.5, outstanding: bill.charges + 7.5}}

goals:
  no_service:
    weight: 4
    pick: &line_and_phone
      line: {among: actor.lines}
      phone: {is: only(line.phones)}
    fixed_when: phone.has_signal
    faults: [airplane_mode_on, sim_unseated, sim_blocked, sim_blocked_again, stuck_on_2g, roaming_off, line_paused, bill_unpaid, line_lapsed, fraud_hold]
    steps:
      - &resume {call: resume_line, if: line.status == 'suspended'}
      - &roaming {call: enable_roaming, if: line.abroad and not line.roaming}
      - &airplane {call: turn_off_airplane_mode, if: phone.airplane_mode}
      - &reseat {call: reseat_sim, if: phone.sim == 'unseated'}
      - {call: unblock_sim, if: phone.sim == 'blocked'}
      - &mode {call: set_network_mode, if: phone.network_mode != 'automatic'}
    procedure: >-
      For any signal, a line must be active, with roaming enabled if it is abroad. The phone must have airplane mode off
      and a SIM that is seated and not blocked, and must not be set to 2G only, as that network has closed.
    say:
      - I have no service on {{ line }}.
      - "{{ line }} has no signal at all."
      - I can't make or take calls on {{ line }}.
      - There's no reception on {{ line }}, wherever I go.
      - "{{ line }} won't connect to the network."
      - Nobody can reach me on {{ line }}, and I can't ring out either.
      - I'm getting no bars on {{ line }}.
      - Calls on {{ line }} fail straight away.
    because:
      - I'm waiting to hear back about a job.
      - I'm writing this from my laptop.
      - My mother gets worried if she can't reach me.
      - I need it for work this afternoon.
      - I've had to borrow a tablet to write this.
      - The school needs to be able to call me.
    vague:
      say:
        - I have no service.
        - My phone has no signal.
        - I can't make any calls.
        - My mobile won't connect to the network.
        - I'm getting no reception at all.
        - Nobody can get through to me.
      reply: &which_line
        - It's {{ line }}.
        - The trouble is with {{ line }}.
        - I mean {{ line }}.
        - This is about {{ line }}.
        - It's happening on {{ line }}.
        - The one affected is {{ line }}.
      cues: &which [which phone, which number, which device, affected]

  no_data:
    weight: 3
    pick: *line_and_phone
    fixed_when: phone.has_data
    faults: [airplane_mode_on, sim_unseated, stuck_on_2g, mobile_data_off, wrong_apn, roaming_off, data_roaming_off, bill_unpaid, fraud_hold]
    steps: &data_steps
      - *resume
      - *roaming
      - *airplane
      - &data {call: turn_on_mobile_data, if: not phone.mobile_data}
      - {call: turn_on_data_roaming, if: line.abroad and not phone.data_roaming}
      - *mode
      - *reseat
      - &apn {call: reset_apn, if: phone.apn == 'other'}
      - &restart {call: restart_phone, if: phone.apn == 'restart_needed'}
    procedure: >-
      Mobile data needs a signal, mobile data turned on, and the network's default APN. A reset of the APN takes effect
      after a restart. Abroad, the phone's own data roaming must be on as well as the line's roaming.
    say:
      - The internet doesn't work on {{ line }}.
      - I can't get online on {{ line }} unless I'm on Wi-Fi.
      - "{{ line }} has no mobile data."
      - Nothing loads on {{ line }} once I leave the house.
      - My apps all say I'm offline on {{ line }}.
      - Mobile data has stopped working on {{ line }}.
      - I have no internet on {{ line }} when I'm out.
      - Web pages won't open on {{ line }}.
    because:
      - I rely on it for maps.
      - My train tickets are all in an app.
      - I take card payments with it.
      - I can't get my work email on the road.
      - I'm on a cafe's Wi-Fi for now.
      - I'll be on the move all day tomorrow.
    vague:
      say:
        - My internet doesn't work.
        - My mobile data is down.
        - I can't get online away from Wi-Fi.
        - Nothing loads when I am out and about.
        - My phone says there's no internet.
        - I have no mobile data.
      reply: *which_line
      cues: *which

  no_data_abroad:
    weight: 2
    pick:
      line: {among: actor.lines, where: line.abroad}
      phone: {is: only(line.phones)}
    fixed_when: phone.has_data
    faults: [roaming_off, data_roaming_off, airplane_mode_on, mobile_data_off, wrong_apn]
    steps: *data_steps
    say:
      - I'm abroad, and {{ line }} has no internet.
      - I've just landed, and I can't get online on {{ line }}.
      - Roaming isn't working on {{ line }}.
      - "{{ line }} has had no data since I crossed the border."
      - I'm on holiday, and nothing loads on {{ line }}.
      - I'm travelling overseas, and data won't work on {{ line }}.
      - I can't use the internet on {{ line }} in this country.
      - Since I flew out, {{ line }} only works on the hotel's Wi-Fi.

  slow_data:
    weight: 3
    pick: *line_and_phone
    fixed_when: phone.speed > 50
    faults: [data_used_up, stuck_on_3g, data_saver_on, vpn_on]
    steps:
      - &boost
        call: add_data_boost
        if: data_left(line) <= 0
        args: {boost: "min([b for b in boosts if data_left(line) + b.gb > 0], key=lambda b: b.gb)"}
      - *mode
      - {call: turn_off_data_saver, if: phone.data_saver}
      - {call: turn_off_vpn, if: phone.vpn}
    procedure: >-
      Data is slowed by a network mode of 3G only, the data saver or a VPN. It slows to a crawl once a line has used its
      plan's data and its boost data; then add the smallest data boost that leaves it some to spare.
    say:
      - The internet is painfully slow on {{ line }}.
      - Videos keep buffering on {{ line }} when I'm off Wi-Fi.
      - "{{ line }} is crawling on mobile data."
      - Pages take ages to load on {{ line }}.
      - My data speed on {{ line }} is terrible.
      - Everything online is very sluggish on {{ line }}.
      - I'm getting a fraction of my usual speed on {{ line }}.
      - Mobile data on {{ line }} is too slow to use.

  no_picture_messages:
    weight: 3
    pick: *line_and_phone
    fixed_when: phone.has_data and not phone.throttled and phone.photo_permission
    faults: [photos_denied, mobile_data_off, wrong_apn, data_used_up, stuck_on_2g, data_roaming_off]
    steps:
      - *boost
      - *data
      - {call: turn_on_data_roaming, if: line.abroad and not phone.data_roaming}
      - *mode
      - {call: allow_photos, if: not phone.photo_permission}
      - *apn
      - *restart
    procedure: >-
      Picture messages need working mobile data, even on Wi-Fi, and a line that has not used up its data. The messaging
      app also needs permission for photos.
    say:
      - I can't send picture messages from {{ line }}.
      - Photos won't send from {{ line }}.
      - Every picture I text from {{ line }} fails.
      - "{{ line }} won't send a message with a photo in it."
      - MMS isn't working on {{ line }}.
      - My picture messages get stuck on {{ line }}.
      - I get an error whenever I text a photo from {{ line }}.
      - Picture messaging has stopped working on {{ line }}.
