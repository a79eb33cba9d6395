# A service spec with no dispatch section, whose tools have names that say little and arguments of every type.
spec: 1
domain: boatyard
today: 2026-05-04
actor: {table: owners, identified_by: [[email]]}

tables:
  owners:
    rows: 12
    columns:
      owner_id: {key: true, pattern: "OW-#####"}
      email: {slot: email}
  boats:
    per: owner
    rows: [2, 3]
    owner: owner
    columns:
      boat_id: {key: true, pattern: "BT-#####"}
      owner: {ref: owners}
      hull: {enum: [glass_fibre, steel]}
      length: {between: [5, 15]}
      insured: {chance: 0.5}
  jobs:
    per: boat
    rows: 1
    owner: boat.owner
    columns:
      job_id: {key: true, pattern: "JB-#####"}
      boat: {ref: boats}
      starts: {type: datetime, is: "at(today, '09:00')"}
      budget: {type: money, between: [100, 900]}
      status: {enum: [open]}
  steps:
    per: job
    rows: 2
    owner: job.boat.owner
    columns:
      step_id: {key: true, pattern: "ST-#####"}
      job: {ref: jobs}
      dropped: {is: false}

apps:
  yard:
    tools:
      op_1001: {get: boats}
      op_1002: {list: boats, by: owner, optional: [hull, insured]}
      op_1003: {get: jobs}
      op_4417:
        description: Book a repair.
        params:
          boat: {ref: boats}
          startsAt: {type: datetime}
          maxCost: {type: money}
          rushJob: {type: bool, optional: true}
          dockSide: {enum: [north_quay, south_quay], optional: true}
        effects:
          - {insert: jobs, set: {boat: boat, starts: startsAt, budget: maxCost, status: "'open'"}, as: job}
        returns: job
      op_4418:
        description: Record a boat's size.
        params: {boat: {ref: boats}, size: {record: {metres: {type: int}, hull: {enum: [glass_fibre, steel]}}}}
        effects: [{update: boat, set: {length: size.metres, hull: size.hull}}]
      op_4419:
        description: Drop all the steps of a job, and its budget.
        params: {job: {ref: jobs}}
        effects:
          - {for: step, in: job.steps, do: [{update: step, set: {dropped: true}}]}
          - {update: job, set: {budget: 0}}
      op_4420:
        description: Insure some boats.
        params: {boats: {list: {ref: boats}}}
        effects: [{for: one, in: boats, do: [{update: one, set: {insured: true}}]}]

goals:
  repair:
    pick:
      boat: {among: actor.boats}
      when: {type: datetime, is: "at(today + days(random_int(2, 40)), '14:30')"}
      cost: {type: money, between: [1000, 4000], step: 50}
    call: op_4417
    args: {startsAt: when, maxCost: cost}
    say:
      - book {{ boat }} in for a repair on {{ when }}, for {{ cost }} at most
      - get {{ boat }} repaired on {{ when }} for up to {{ cost }}
      - arrange a repair of {{ boat }} on {{ when }} within {{ cost }}
      - have {{ boat }} mended on {{ when }} for no more than {{ cost }}
    vague:
      say:
        - book {{ boat }} in for a repair on {{ when }}
        - get {{ boat }} repaired on {{ when }}
        - arrange a repair of {{ boat }} on {{ when }}
        - have {{ boat }} mended on {{ when }}
      reply: ["Spend {{ cost }} at most.", "The limit is {{ cost }}.", "Up to {{ cost }}.", "I can pay {{ cost }}."]
    then: [ask_length]
  measure:
    pick: {boat: {among: actor.boats}, metres: {between: [16, 30]}, hull: {enum: [glass_fibre, steel]}}
    call: op_4418
    args: {size: "{'metres': metres, 'hull': hull}"}
    say:
      - put {{ boat }} down as {{ metres }} metres long, in {{ hull }}
      - record {{ boat }} as {{ hull | a }} boat of {{ metres }} metres
      - note that {{ boat }} is {{ metres }} metres and made of {{ hull }}
      - change {{ boat }} to {{ metres }} metres with {{ hull | a }} hull
  call_off:
    pick: {boat: {among: actor.boats}, job: {among: boat.jobs}}
    call: op_4419
    say: ["call off {{ job }}", "drop {{ job }}", "stop the work on {{ job }}", "abandon {{ job }}"]
  insure:
    pick: {boats: {among: actor.boats, count: [2, 2]}}
    call: op_4420
    say: ["insure {{ boats }}", "get {{ boats }} insured", "take out cover for {{ boats }}", "cover {{ boats }}"]
  ask_length:
    pick: {boat: {among: actor.boats}}
    answer: boat.length
    say:
      - tell me how long {{ boat }} is
      - tell me the length of {{ boat }}
      - check the length of {{ boat }}
      - let me know how many metres {{ boat }} measures
      - give me the length on record for {{ boat }}
      - look up how long {{ boat }} is
      - find out the length of {{ boat }}
      - remind me of the length of {{ boat }}
