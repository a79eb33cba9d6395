# A small domain with one concern for each way of getting at data: list tools, SQL, a search, a choice.
spec: 1
domain: festival
today: 2026-07-06
include: [office]

functions:
  net: {params: {price: {type: money}, fee: {type: money}}, is: price - fee}

tables:
  stages:
    data: [{stage_id: S1, name: Meadow}, {stage_id: S2, name: Big Top}, {stage_id: S3, name: "O'Neill's Yard"},
           {stage_id: S4, name: Quarry}]
    columns:
      stage_id: {key: true}
      name: {type: text}
      budget: {type: money, between: [4000, 7000], step: 250}
      takings: {type: money, live: "sum(t.price for g in gigs for t in g.tickets)"}
  gigs:
    rows: 36
    columns:
      gig_id: {key: true, pattern: "G-####"}
      name: {slot: company}
      stage: {ref: stages}
      starts: {type: datetime, between: ["2026-07-18T11:00", "2026-07-19T22:00"], step: 15}
      ends: {is: "starts + minutes(15 * random_int(3, 6))"}
      fee: {type: money, between: [200, 1100]}
      styles: {enum: [folk, jazz, brass, dance], count: [1, 2]}
      booker: {slot: email}
      starred: {chance: 0}
  tickets:
    rows: 2500
    columns:
      ticket_id: {key: true, pattern: "T-#######"}
      gig: {ref: gigs, skew: low}
      channel: {enum: {web: 5, phone: 2, box_office: 2, agency: 1}}
      sold: {type: datetime, between: ["2025-11-01T08:00", "2026-07-05T20:00"]}
      price: {type: money, between: [12, 60]}
      fee: {type: money, between: [0, 3]}
      refunded_on: {is: date_of(sold) + days(1), when: random_chance(0.15)}
  articles:
    rows: 45
    columns:
      article_id: {key: true, pattern: "A-#####"}
      subject: {enum: [crowds, sound, waste], hidden: true, words: {crowds: crowd safety, sound: sound design, waste: waste sorting}}
      author: {slot: person}
      town: {slot: city}
      title:
        by: subject
        cases:
          crowds: {is: "f'Crowd safety at {town}'"}
          sound: {is: "f'Sound design for {town}'"}
          waste: {is: "f'Waste sorting in {town}'"}
      published: {between: [today - days(900), today - days(5)]}
      readers: {between: [10, 9000]}

apps:
  programme:
    called: [the programme planner, our running order, the line-up system, the booking board]
    tools:
      list_stages: {list: stages, show: [name, budget]}
      list_gigs: {list: gigs, by: stage}
      star_gig:
        description: Mark a gig as a highlight.
        params: {gig: {ref: gigs}}
        effects: [{update: gig, set: {starred: true}}]
  press:
    called: [the press archive, our cuttings library, the trade press index, the article store]
    tools:
      search_articles: {search: articles, in: title, show: [title, readers]}
      get_article: {get: articles}
  ticketing:
    builtin: sql
    tables: [tickets, gigs, stages]
    called: [the ticketing database, our sales database, the ticket warehouse, the sales records]

concerns:
  ticket_sales:
    why: [Sales are on my mind., The board asks about sales., I worry about sales., Sales need a look.]
    over: tickets
    where: {is: refunded_on is None, say: that were not refunded}
    maybe:
      - channel != 'agency'
      - {is: "weekday(sold) in ['Saturday', 'Sunday']", say: that were sold at a weekend}
      - {is: "'folk' in gig.styles", say: that are for a gig with the style folk}
      - {is: hour(sold) >= 12 and price // 10 > 1, say: that were sold at noon or later for $20 or more}
    when: sold
    by: [gig, channel, gig.stage, {is: weekday(sold), called: weekday, means: the day of the week of the sale}]
    show: [gig.stage, gig.starts]
    within: gig.stage
    actual: {sum: "net(price, fee)", called: net sales, means: "price minus fee, added up"}
    also:
      - {percent: price >= 40, called: dear tickets}
      - {mean: "days_between(sold, gig.starts)", called: lead time, means: the mean number of calendar days from sale to gig}
      - {distinct: channel, called: channels}
      - {min: price, called: cheapest}
    focus: best

  stage_costs:
    why: [Costs are on my mind., The board asks about costs., I worry about costs., Costs need a look.]
    over: gigs
    by: stage
    actual: {sum: fee, called: fees, good: low}
    expected: {is: stage.budget, called: budget, statuses: [Over, Within]}

  draw:
    title: Crowd pullers
    why: [Crowds are on my mind., The board asks about crowds., I worry about crowds., Crowds need a look.]
    over: gigs
    with: {floor: {between: [25, 40], step: 5, called: premium price}}
    where: {is: "any(t.channel == 'web' for t in tickets) and stage.takings > 0", say: that have sold online}
    show:
      - stage
      - {is: "max(tickets, key=lambda t: t.sold).channel", called: last channel, means: the channel of its latest sale}
      - {is: "'late' if time_of(ends) > '20:00' else 'early'", called: slot, means: "late if it ends after 20:00, else early"}
    actual:
      is: len([t for t in tickets if t.price >= floor])
      called: premium tickets
      means: how many of its tickets cost at least {{ floor }}
    focus: best
    owner: {is: booker, called: booker}
    act: {call: star_gig, args: {gig: row}, say: [star it, give it a star, mark it as a highlight, make it a highlight]}
    event: {start: starts, end: ends, say: from its start to its end}

  evening_out:
    why: [A sponsor is visiting., The mayor is coming., We have a guest., A critic has asked for a tour.]
    over: gigs
    with:
      stage_of_choice: {ref: stages}
      pause: {between: [30, 90], step: 30, called: shortest break}
    choose:
      from: [opener, closer]
      called: part
      such_that:
        - {is: opener.stage == stage_of_choice, say: "the opener plays at {{ stage_of_choice }}"}
        - {is: closer.stage != opener.stage, say: the closer plays elsewhere}
        - {is: "minutes_between(opener.ends, closer.starts) >= pause", say: "the minutes between them are at least {{ pause }}"}
      maximise: {is: opener.fee + closer.fee, called: total fee, means: the two fees added up}
    show: [stage, starts, fee]
    event: {start: starts, end: ends, say: from its start to its end}

  reading:
    title: Background reading
    why: [I want to read up., The team should read up., We know too little., There is homework to do.]
    over: articles
    topic: subject
    show: [author, published]
    actual: {is: readers, called: readers}
    focus: best
    cite: {title: title, author: author, year: year(published)}
