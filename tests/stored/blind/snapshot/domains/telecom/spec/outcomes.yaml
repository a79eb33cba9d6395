goals:
  cut_plans:
    pick:
      monthly:
        is: sum(l.plan.price for l in actor.lines)
        where: len(actor.lines) > 1 and all(l.status == 'active' for l in actor.lines)
      limit: {type: money, between: [ceil(monthly * 0.7), monthly - 3], step: 1}
      moves:
        best:
          among: &allowed_moves >-
            [{'line': l, 'plan': p} for l in actor.lines for p in plans
             if p != l.plan and (p.price > l.plan.price or l.contract_ends <= today)]
          count: [1, 3]
          where: &within_limit >-
            len(distinct([m.line for m in moves])) == len(moves)
            and monthly + sum(m.plan.price - m.line.plan.price for m in moves) <= limit
          most: &most_data_then_fewest_moves (sum(m.plan.data_gb - m.line.plan.data_gb for m in moves), -len(moves))
    steps: &each_move [{each: moves, as: move, call: change_plan, args: {line: move.line, plan: move.plan}}]
    say:
      - get my plans down to {{ limit }} a month or less in total, with as many GB overall as my contracts allow and, for that, the fewest lines changed
      - rearrange my plans, where that's allowed, to give the most data in total for at most {{ limit }} a month (if it's a tie, change fewer lines)
      - move my lines to whichever permitted plans give the most GB between them for no more than {{ limit }} a month, with the fewest changes if it's a tie
      - cut the combined price of my plans to {{ limit }} a month at most, keeping as much data overall as the rules allow, and changing fewer lines if it's a tie
      - find the allowed mix of plans for my lines with the most data in total for {{ limit }} a month or less, and switch me to it (the fewest changes wins a tie)
    because:
      - We're going through all our outgoings.
      - My rent has just gone up.
      - I'm working fewer hours now.
      - The phones cost more than our electricity.
      - I'm saving for a deposit.

  rebalance_plans:
    pick:
      monthly:
        is: sum(l.plan.price for l in actor.lines)
        where: len(actor.lines) > 1 and all(l.status == 'active' for l in actor.lines)
      floor_gb: {among: "[10, 10, 20]", where: any(l.plan.data_gb < floor_gb for l in actor.lines)}
      limit: {type: money, between: [35 * len(actor.lines), 50 * len(actor.lines)], step: 5}
      moves:
        best:
          among: *allowed_moves
          count: [1, 3]
          where:
            - *within_limit
            - >-
              all(m.plan.data_gb >= floor_gb for m in moves)
              and all(l.plan.data_gb >= floor_gb or l in [m.line for m in moves] for l in actor.lines)
          most: *most_data_then_fewest_moves
    steps: *each_move
    say:
      - get every line onto a plan of at least {{ floor_gb }} GB, for {{ limit }} a month or less in total, with as many GB overall as my contracts allow (if it's a tie, change fewer lines)
      - rearrange my plans, where that's allowed, to give the most data in total for at most {{ limit }} a month, each with {{ floor_gb }} GB or more (the fewest changes wins a tie)
      - put every line on a plan of at least {{ floor_gb }} GB, with the most GB between them that's permitted for no more than {{ limit }} a month in all, and the fewest changes if it's a tie
      - sort out my plans so that none is below {{ floor_gb }} GB and together they cost {{ limit }} a month at most, with as much data overall as the rules allow, changing fewer lines if it's a tie
      - switch me to the allowed mix of plans with the most data in total for {{ limit }} a month or less, as long as each has at least {{ floor_gb }} GB (the fewest changes wins a tie)
    because:
      - One of us keeps running out of data.
      - We've given up the broadband at home.
      - The children have started streaming on the bus.
      - I've never checked whether we're on the right plans.
