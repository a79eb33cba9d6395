spec: 1
domain: bikes
about: a bicycle repair shop
today: 2026-03-02
include: sms  # the plug-in app
actor: {table: customers, identified_by: [email]}

tables:
  customers:
    rows: 40
    columns:
      customer_id: {key: true, pattern: "C-######"}
      name: {slot: person}
      email: {slot: email, from: name}
      phone: {slot: phone}
  repairs:
    per: customer
    rows: [1, 3]
    owner: customer
    columns:
      repair_id: {key: true, pattern: "R#######"}
      customer: {ref: customers}
      status: {enum: {ready: 3, waiting: 1}}
      locker_code: {pattern: "??####"}

apps:
  workshop:
    tools:
      list_repairs: {list: repairs, by: customer}
      get_repair: {get: repairs}

policy:
  short_texts:
    say: A text must fit in one SMS part.

goals:
  text_code:
    pick: {repair: {among: actor.repairs, where: repair.status == 'ready'}}
    call: send_text
    args: {to: actor.phone, body: "f'Your locker code is {repair.locker_code}.'"}
    gives: sent
    checks:
      - plugin: one_sms_says
        args: {text: sent, words: repair.locker_code}
        say: the text gives the locker code, and fits in one part
    say:
      - text me the locker code for {{ repair }}
      - send the locker code for {{ repair }} to my phone
      - message my phone with the locker code for {{ repair }}
      - let me have the locker code for {{ repair }} by SMS
  ask_status:
    pick: {repair: {among: actor.repairs}}
    answer: repair.status
    say:
      - tell me the status of {{ repair }}
      - look up the status of {{ repair }}
      - let me know what status {{ repair }} has
      - check which status {{ repair }} is in

dispatch:
  values:
    to: {slot: phone}
    code: {pattern: "??####"}
    body: {forms: ["Locker {{ code }}", "Use code {{ code }}", "Ready, code {{ code }}", "Collect with {{ code }}"], quoted: true}
  intents:
    send_text:
      do:
        - text {{ body }} to {{ to }}
        - send {{ to }} the text {{ body }}
        - message {{ to }} with {{ body }}
        - write an SMS to {{ to }} saying {{ body }}
