causes:
  growing_season:
    say:
      - I've <taken on an allotment|started growing vegetables|planted a small orchard>, so <the weather matters to me now|I'm watching the weather closely>.
      - <The seedlings are about to go out|It's planting time>, and <last spring caught me out|I lost half of them last year>.
      - I <look after|manage> <gardens|grounds> in <a few different towns|several places>, and <the season is starting|this is my busy time>.
      - I'm keeping <a growing diary|records for our gardening club> this <year|spring>.
    goals: [ask_cold_nights, [ask_rain_total, ask_wet_days], ask_dry_spell, save, watch_frost, watch_rain, ask_first_dry, briefing]

  outdoor_work:
    say:
      - I have <scaffolding going up|a roof to repair|outdoor jobs lined up> <next week|over the coming days>, and <it all hangs on the weather|the weather will decide when>.
      - I've <started|set up> <a window-cleaning round|as a tree surgeon|as a house painter>, so I <work outdoors now|live by the forecast>.
      - <My crew is|We're> working <outside|at height> on <several sites|a few jobs> this month.
      - I'm <scheduling|planning> <some building work|a run of outside jobs>, and <wind and rain are my worry|I can't afford to be caught out>.
    goals: [ask_first_dry, ask_windiest_place, save, [watch_wind, watch_wind_as_advised], watch_rain, retune, reroute, briefing]

  trip:
    say:
      - We're <planning|hoping for> <a camping trip|a few days' walking|a cycling tour> <soon|next week>, <if the weather allows|and haven't settled where>.
      - I have <some days off|a week's leave> <coming up|starting soon> and want to <spend them outdoors|get away somewhere>.
      - I'm taking <the camper van|the children> away <for a few days|at the weekend>, so I'm <studying the forecast|getting set up for it>.
      - <A short break is|Some time away is> <overdue|on the cards>, and I'm <doing my homework on the weather|letting the weather choose>.
    goals: [ask_warmest, ask_windiest_place, ask_dry_spell, [save, save_driest], watch_rain, [pause, holiday_mode], briefing]

  too_many_alerts:
    say:
      - My phone <never stops buzzing|goes off all day> with <weather messages|notifications>, and I've <started ignoring them|had enough>.
      - I set <my account|all this> up <years ago|in a hurry>, and it <no longer suits me|is due a tidy-up>.
      - I'm <on night shifts|working different hours> now, so <the way I get my weather has to change|my settings need a rethink>.
      - <My partner|My family> <has complained|keeps grumbling> about <all my weather notifications|how often my phone goes off>.
    goals: [[raise_threshold, retune], pause, [reroute, all_by_email], remove, briefing]

  damage:
    say:
      - <Water got into the cellar|Part of the fence came down|The greenhouse was wrecked> <recently|a little while ago>, and I'm <piecing together what the weather did|trying not to be caught out again>.
      - I'm <putting together|in the middle of> an insurance claim for weather damage, and <it has made me more watchful|I never want to do another>.
      - <The recent weather has|This spring has> <cost me a lot in repairs|done some damage to my property>.
      - <A surveyor|My landlord> is <asking about|looking into> some <damp|damage>, and <thinks the weather is to blame|the weather has come into it>.
    goals: [ask_rain_total, ask_wet_days, ask_cold_nights, certify, watch_rain, [watch_wind, watch_wind_as_advised], retune, ask_windiest_place]

  moving:
    weight: 0.7
    say:
      - <We're thinking of moving|I may be relocating> <next year|for work>, and I'm <comparing the weather in a few towns|curious what the weather is like elsewhere>.
      - <My parents have|My daughter has> moved, so the places I <care about|keep an eye on> have changed.
      - <My work|A new contract> takes me to different towns <now|these days>.
      - I <split|now divide> my time between <several places|a few towns>, and my account <hasn't kept up|needs to catch up>.
    goals: [[ask_wet_days, ask_rain_total], ask_cold_nights, ask_warmest, remove, [save, save_driest], [watch_wind_as_advised, watch_frost], pause]
