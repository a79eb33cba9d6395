causes:
  trip:
    say:
      - <We have|There's> <a trip abroad|some travel> <coming up|on the calendar> <next month|this summer>, and I'm <getting our phones ready|going over the account beforehand>.
      - <My job|My new role> <involves|now means> <a lot of travel|being on the road a lot>, so I'm <rethinking our phones|checking that the account suits>.
      - <Half the family is|Some of us are> <travelling|coming and going> <this summer|over the next few months>, and I <look after the phones|am the one who sorts out the phones>.
      - I'm <planning|preparing for> a long <trip|stay overseas> and <want no surprises on the bill|don't want to think about phones while I'm there>.
    goals: [start_roaming, ask_data_left, boost, switch_plan, pause, resume, ask_contract_end, [pay, ask_owed], waive_fee]

  behind_on_bills:
    say:
      - I've <let things slide|fallen behind with my admin> <lately|these past months>, and I want to <get this account straight|catch up>.
      - I was <in hospital|away caring for my father> for a while, and <the post piled up|nobody was watching the account>.
      - <My ex|My partner|My flatmate> used to <deal with|look after> the phones, and <now it's down to me|I'm only now taking over>.
      - I've <just|finally> opened a <pile|stack> of <letters|emails> about <my account|our phones>.
    goals: [ask_owed, waive_fee, pay, resume, ask_data_left, boost, ask_contract_end, switch_plan, stop_roaming, pause]

  cutting_costs:
    say:
      - Our phones <cost|are costing> <more than I'd like|too much>, so I'm <going through the account line by line|looking at where to save>.
      - <Money is tight|I'm on a tighter budget> <this year|at the moment>, and <the phone bill is next on my list|I'm reviewing every bill>.
      - I've been <comparing|shopping around for> phone deals, and <it has made me look at what we have|I'm taking stock>.
      - <We're saving for a house|I've gone part-time>, so <every bill is under review|I'm trimming what I can>.
    goals: [ask_owed, waive_fee, ask_data_left, ask_contract_end, stop_roaming, [pause, leave], switch_plan, pay]

  heavy_use:
    say:
      - Our <home broadband|wifi> <is down|won't be connected> <until next month|for weeks yet>, so <we're relying on our phones|everything goes through our phones>.
      - I've started <working from my phone|a job that keeps me on my phone> <most days|all day>, so it <has to be dependable|matters more than it did>.
      - <The children are home for the summer|My daughter has started college>, and <our phones are getting far more use|the way we use our phones has changed>.
      - We've <just moved|moved house>, and <for now the mobiles are all we have|there's no landline yet>.
    goals: [[no_service, no_data, slow_data, no_picture_messages], resume, ask_data_left, boost, switch_plan, ask_contract_end, [pay, ask_owed]]

  rough_week:
    weight: 0.6
    say:
      - <We're just back from|I've just got home from> <a chaotic holiday|a trip where everything went wrong>, and I'm <picking up the pieces|dealing with the aftermath>.
      - It's been <a dreadful|an eventful|a chaotic> <week|few days> <in our house|for this family>, phones included.
      - <Our holiday|The trip we just took> <ended badly|was one mishap after another>, so <there's some clearing up to do|I have a few things to put right>.
      - I'm <back|home> after <a month away|a long trip> and <working through everything that piled up|sorting out the fallout>.
    goals: [report_lost, stop_roaming, resume, ask_data_left, boost, ask_owed, waive_fee, pay, ask_contract_end]
