goals:
  save:
    pick:
      location: {among: locations, where: "location not in [p.location for p in actor.places]"}
      label: {enum: [work, family, cabin, trip]}
    call: save_place
    gives: place
    say:
      - save {{ location }} to my places with the label "{{ label }}"
      - add {{ location }} to my saved places as "{{ label }}"
      - put {{ location }} on my list under "{{ label }}"
      - add {{ location }} to my places and label it "{{ label }}"
      - save {{ location }} as a new place labelled "{{ label }}"
      - add {{ location }} as a new place and tag it "{{ label }}"
      - add {{ location }} to my account with the label "{{ label }}"
      - save {{ location }} to my places as "{{ label }}"
    then: [watch_wind, watch_rain, watch_frost]
    instead: [ask_warmest]

  save_driest:
    pick:
      one: {among: locations, where: "one not in [p.location for p in actor.places]"}
      two: {among: locations, where: "two != one and two not in [p.location for p in actor.places]"}
      location: {is: "min([one, two], key=lambda l: sum(f.rain_mm for f in l.forecasts))"}
    call: save_place
    args: {label: trip}
    gives: place
    say:
      - save whichever of {{ one }} and {{ two }} has less rain forecast in total, with the label "trip"
      - compare the total rain forecast for {{ one }} and {{ two }}, and add the one with less to my places as "trip"
      - add {{ one }} or {{ two }} to my places as "trip", whichever gets less rain over the whole forecast
      - check whether {{ one }} or {{ two }} has less rain forecast in total, and save that one as "trip"
      - find out which of {{ one }} and {{ two }} will get less rain over the next seven days, today included, and save it as "trip"
      - save {{ one }} or {{ two }} as a "trip" place, going by which has the lower total rain forecast
      - add up the forecast rain for {{ one }} and for {{ two }}, and save the one with less as "trip"
      - save either {{ one }} or {{ two }} as "trip", whichever has less rain in total in the forecast
    because:
      - We can't decide where to go camping.
      - I have a week off and want to stay dry.
      - I'm planning a walking holiday.
      - The kids want a few days away.
      - I'd like to get away for a short break.
    then: [watch_wind, watch_rain]

  remove:
    call: remove_place
    say:
      - remove {{ place }} from my list
      - delete {{ place }} from my account
      - take {{ place }} off my list
      - remove {{ place }} from my saved places
      - drop {{ place }} from my saved places
      - remove {{ place }} from my account
      - take {{ place }} off my list
      - delete {{ place }} from my list of places
    then: [save]

  watch_wind:
    pick:
      place: {among: actor.places, where: "all(a.trigger != 'wind' for a in place.alerts)"}
      threshold: {between: [40, 80], step: 5}
    call: create_alert
    args: {trigger: wind}
    say:
      - set a wind alert for {{ place }} at {{ threshold }} km/h, sent by {{ channel }}
      - warn me by {{ channel }} when the wind reaches {{ threshold }} km/h at {{ place }}
      - add {{ channel | a }} alert for wind of {{ threshold }} km/h to {{ place }}
      - set up a wind alert by {{ channel }} for {{ place }}, at {{ threshold }} km/h
      - alert me by {{ channel }} if the wind hits {{ threshold }} km/h at {{ place }}
      - create a {{ threshold }} km/h wind alert for {{ place }}, by {{ channel }}
      - "{{ channel }} me whenever the wind gets to {{ threshold }} km/h at {{ place }}"
      - add a wind alert for {{ place }} at {{ threshold }} km/h and send it by {{ channel }}
    because:
      - I have scaffolding up at the moment.
      - The fence came down in the last gale.
      - I keep a dinghy on a trailer outside.
      - There's an old beech leaning over the roof.
      - I have a greenhouse to worry about.

  watch_wind_as_advised:
    weight: 1.3
    pick: {place: {among: actor.places, where: "all(a.trigger != 'wind' for a in place.alerts)"}}
    call: create_alert
    args:
      trigger: wind
      threshold: >-
        ceil((max(f.wind_kmh for f in place.location.forecasts if f.date not in [w.date for w in place.location.warnings])
              + (coast_margin if place.location.terrain == 'coast' else inland_margin)) / 5) * 5
    say:
      - set a wind alert for {{ place }} at the recommended threshold, sent by {{ channel }}
      - add {{ channel | a }} wind alert to {{ place }}, using the recommended threshold
      - create a wind alert by {{ channel }} for {{ place }}, at whatever threshold is recommended
      - set up a wind alert by {{ channel }} for {{ place }}, with the recommended threshold
      - warn me by {{ channel }} about wind at {{ place }}, at the recommended level
      - put a wind alert on {{ place }} at the recommended speed, by {{ channel }}
      - give me {{ channel | a }} alert for wind at {{ place }}, set to the recommended threshold
      - add a wind alert for {{ place }} at the recommended level and send it by {{ channel }}

  watch_rain:
    pick:
      place: {among: actor.places, where: "all(a.trigger != 'rain' for a in place.alerts)"}
      threshold: {between: [5, 30], step: 5}
    call: create_alert
    args: {trigger: rain}
    say:
      - set a rain alert for {{ place }} at {{ threshold }} mm, sent by {{ channel }}
      - let me know by {{ channel }} whenever {{ threshold }} mm of rain a day is due at {{ place }}
      - add {{ channel | a }} alert for {{ threshold }} mm of rain to {{ place }}
      - set up a rain alert by {{ channel }} for {{ place }}, at {{ threshold }} mm
      - alert me by {{ channel }} if the rain hits {{ threshold }} mm in a day at {{ place }}
      - create a {{ threshold }} mm rain alert for {{ place }}, by {{ channel }}
      - "{{ channel }} me whenever {{ place }} is due {{ threshold }} mm of rain in a day"
      - add a rain alert for {{ place }} at {{ threshold }} mm and send it by {{ channel }}
    vague:
      say:
        - set a rain alert on {{ place }}, sent by {{ channel }}
        - alert me by {{ channel }} to heavy rain at {{ place }}
        - add {{ channel | a }} alert for rain to {{ place }}
        - set up a rain alert by {{ channel }} for {{ place }}
      reply:
        - The threshold should be {{ threshold }} mm.
        - Have it go off at {{ threshold }} mm.
        - I'd say {{ threshold }} mm a day.
        - Set it at {{ threshold }} mm.
        - Make the threshold {{ threshold }} mm.

  watch_frost:
    pick:
      place: {among: actor.places, where: "all(a.trigger != 'frost' for a in place.alerts)"}
      threshold: {is: min(f.low_c for f in place.location.forecasts), where: threshold < 4}
    call: create_alert
    args: {trigger: frost}
    say:
      - set a frost alert by {{ channel }} for {{ place }}, using the lowest temperature in its forecast as the threshold
      - add {{ channel | a }} frost alert to {{ place }}, set to the coldest low in the forecast there
      - create a frost alert for {{ place }} at the lowest temperature forecast there, sent by {{ channel }}
      - set up a frost alert by {{ channel }} for {{ place }}, at the lowest temperature in its forecast
      - put a frost alert on {{ place }} by {{ channel }}, with the lowest low in the forecast as the threshold
      - find the lowest temperature forecast for {{ place }} and set a frost alert there at that level, by {{ channel }}
      - give me {{ channel | a }} frost alert for {{ place }}, set at the coldest temperature in the forecast
      - add a frost alert for {{ place }} at the coldest temperature forecast there, and send it by {{ channel }}
    because:
      - I've just planted out the tomatoes.
      - The vines are coming into bud.
      - Some pipes there aren't lagged.
      - I lost my seedlings last spring.

  retune:
    pick:
      alert: {among: "[a for p in actor.places for a in p.alerts]", where: "alert.trigger == 'wind'"}
      threshold: {between: [20, 70], step: 5, where: threshold != alert.threshold}
    call: set_threshold
    say:
      - change the threshold on {{ alert }} to {{ threshold }} km/h
      - have {{ alert }} go off at {{ threshold }} km/h from now on
      - set {{ alert }} to {{ threshold }} km/h
      - change {{ alert }} to {{ threshold }} km/h
      - make {{ alert }} trigger at {{ threshold }} km/h
      - update {{ alert }} to go off at {{ threshold }} km/h
      - put the threshold for {{ alert }} at {{ threshold }} km/h
      - set the threshold on {{ alert }} to {{ threshold }} km/h

  raise_threshold:
    pick:
      alert: {among: "[a for p in actor.places for a in p.alerts]", where: "alert.trigger in ['rain', 'wind']"}
      step: {among: "[5, 10, 15]"}
    call: set_threshold
    args: {threshold: alert.threshold + step}
    say:
      - raise the threshold on {{ alert }} by {{ step }}
      - put the threshold for {{ alert }} up by {{ step }}
      - add {{ step }} to the threshold on {{ alert }}
      - increase the threshold on {{ alert }} by {{ step }}
      - bump up the threshold on {{ alert }} by {{ step }}
      - move the threshold for {{ alert }} up by {{ step }}
      - turn the threshold on {{ alert }} up by {{ step }}
      - raise the threshold for {{ alert }} by {{ step }}
    because:
      - I'm getting too many false alarms.
      - My phone never stops buzzing.
      - I was over-cautious when I set things up.
      - I only want to hear about the serious stuff.

  reroute:
    pick:
      alert: {among: "[a for p in actor.places for a in p.alerts]"}
      channel: {enum: [email, text], where: channel != alert.channel}
    call: set_channel
    say:
      - send {{ alert }} by {{ channel }} from now on
      - switch {{ alert }} to {{ channel }} delivery
      - change {{ alert }} so it comes by {{ channel }}
      - send me {{ alert }} by {{ channel }} instead
      - have {{ alert }} sent by {{ channel }}
      - make {{ alert }} come by {{ channel }} instead
      - start sending {{ alert }} by {{ channel }}
      - change {{ alert }} to come by {{ channel }}
    instead: [pause]

  pause:
    pick: {alert: {among: "[a for p in actor.places for a in p.alerts]", where: not alert.paused}}
    call: pause_alert
    args: {paused: true}
    say:
      - pause {{ alert }}
      - silence {{ alert }} for now
      - mute {{ alert }} for now
      - put {{ alert }} on pause
      - pause {{ alert }} for a while
      - temporarily pause {{ alert }}
      - put {{ alert }} on hold
      - pause {{ alert }} for the time being
    instead: [raise_threshold]

  all_by_email:
    steps: [{each: "[a for p in actor.places for a in p.alerts if a.channel == 'text']", call: set_channel, args: {channel: email}}]
    say:
      - switch all my text alerts to email
      - send all my text alerts by email instead
      - move all my text alerts over to email
      - change all my text alerts to email
      - switch every alert I get by text to email
      - email me all the alerts that currently come by text
      - change any alerts that come by text to email
      - switch all the alerts I get by text over to email

  briefing:
    pick: {at: {between: ["05:00", "08:30"], step: 15, where: at != actor.briefing_at}}
    call: set_briefing
    say:
      - send my daily briefing at {{ at }}
      - set my morning briefing for {{ at }}
      - have my daily briefing arrive at {{ at }}
      - set my daily briefing to {{ at }}
      - send me the briefing at {{ at }} every day
      - schedule my daily briefing for {{ at }}
      - make {{ at }} the time for my daily briefing
      - send me my morning briefing at {{ at }}

  holiday_mode:
    steps:
      - {each: "[a for p in actor.places if p.label != 'home' for a in p.alerts if not a.paused]", call: pause_alert, args: {paused: true}}
      - {call: set_briefing, if: actor.briefing_at is not None}
    procedure: >-
      Holiday mode: pause every alert that is not on the place labelled home, and stop the daily briefing if there
      is one.
    say:
      - put my account in holiday mode
      - turn on holiday mode
      - switch me to holiday mode
      - turn holiday mode on for my account
      - activate holiday mode
      - set my account to holiday mode
      - switch on holiday mode
      - put me on holiday mode

  certify:
    weight: 0.5
    pick:
      location: {among: locations}
      day: {between: [today - days(20), today - days(2)]}
    refuse: certified_reports
    say:
      - issue a certified report of the weather in {{ location }} on {{ day }} for my insurer
      - send me a certified report of the weather in {{ location }} on {{ day }}, for a court case
      - certify what the weather did in {{ location }} on {{ day }}, for an insurance claim
      - send me a certified weather report for {{ location }} on {{ day }}, for my insurance claim
      - get me an official report for my insurer on the weather in {{ location }} on {{ day }}
      - provide a certified weather report for {{ location }} on {{ day }} that I can use in court
      - write up a certified report on the weather in {{ location }} on {{ day }} for my insurance company
      - get me a certified report for my insurer of the weather in {{ location }} on {{ day }}

  ask_warmest:
    pick: {location: {among: locations}}
    answer: "max(location.forecasts, key=lambda f: f.high_c).date"
    say:
      - tell me which date in the forecast is the warmest in {{ location }}
      - find the date with the highest temperature in the forecast for {{ location }}
      - give me the date of the warmest day in the forecast for {{ location }}
      - tell me what date has the highest forecast temperature in {{ location }}
      - check which date is forecast to have the highest high in {{ location }}
      - let me know what date it's forecast to get warmest in {{ location }}
      - look up the date of the top temperature forecast for {{ location }}
      - let me know which date in the forecast will be hottest in {{ location }}
      - look up which date has the highest temperature in the forecast for {{ location }}

  ask_first_dry:
    pick:
      place: {among: actor.places}
      wind: {between: [15, 30], step: 5}
    answer: min(f.date for f in place.location.forecasts if f.date > today and f.rain_mm == 0 and f.wind_kmh < wind)
    say:
      - find the first date after today with no rain at all and wind under {{ wind }} km/h at {{ place }}
      - tell me the first date from tomorrow when {{ place }} has zero rain and wind below {{ wind }} km/h
      - give me the next date, not counting today, with 0 mm of rain and wind under {{ wind }} km/h at {{ place }}
      - tell me the next date after today with no rain at all and wind below {{ wind }} km/h at {{ place }}
      - check the first date after today when {{ place }} gets zero rain and less than {{ wind }} km/h of wind
      - let me know the earliest date from tomorrow with no rain at all and wind under {{ wind }} km/h at {{ place }}
      - look up the first date after today that has zero rain and wind under {{ wind }} km/h at {{ place }}
      - find the earliest date from tomorrow on with zero rain and wind under {{ wind }} km/h at {{ place }}
    because:
      - I need a calm day to paint the shed.
      - The roofers want to know when to come.
      - I'm waiting to spray the orchard.
      - I'd like to fly my drone.

  ask_rain_total:
    pick:
      location: {among: locations}
      since: {between: [today - days(14), today - days(5)]}
    answer: sum(o.rain_mm for o in location.observations if o.date >= since)
    say:
      - tell me how many millimetres of rain fell in {{ location }} from {{ since }} to yesterday, both included
      - add up the rain in {{ location }} from the start of {{ since }} through yesterday
      - give me the total rainfall in {{ location }} from {{ since }} to yesterday inclusive, in mm
      - tell me how much rain {{ location }} had from {{ since }} to yesterday inclusive, in mm
      - work out how many mm of rain {{ location }} got from the start of {{ since }} to the end of yesterday
      - check the total rain measured in {{ location }} from {{ since }} through yesterday, inclusive
      - let me know how much it rained in {{ location }} from {{ since }} to yesterday, counting both days
      - give me the total mm of rain in {{ location }} from {{ since }} to yesterday, including both days

  ask_cold_nights:
    pick:
      location: {among: locations}
      below: {is: "sorted([o.low_c for o in location.observations])[random_int(5, 14)]"}
    answer: len([o for o in location.observations if o.low_c < below])
    say:
      - count how many of the last 21 days had a low below {{ below }} degrees in {{ location }}
      - tell me on how many of the past 21 days {{ location }} dropped below {{ below }} degrees
      - check how many days in the last three weeks had a low under {{ below }} degrees in {{ location }}
      - tell me how many of the last 21 days went below {{ below }} degrees in {{ location }}
      - let me know how many days the low in {{ location }} was under {{ below }} degrees in the past three weeks
      - work out how many of the past 21 days got colder than {{ below }} degrees in {{ location }}
      - look up how many of the last 21 days fell below {{ below }} degrees in {{ location }}
      - let me know how many days in the past three weeks it got below {{ below }} degrees in {{ location }}
      - work out how many of the last 21 days had a low under {{ below }} degrees in {{ location }}

  ask_dry_spell:
    pick: {location: {among: locations}}
    answer: >-
      max(days_between(o.date, min([day for day in wet if day >= o.date], default=today))
          for wet in [[o.date for o in location.observations if o.rain_mm >= trace_mm]] for o in location.observations)
    say:
      - tell me how many days the longest dry spell in {{ location }} lasted over the past 21 days
      - work out the longest run of dry days in {{ location }} in the last three weeks, in days
      - check how many dry days in a row {{ location }} had at most in the last 21 days
      - tell me how long the longest dry spell was in {{ location }} in the last three weeks, in days
      - give me the length in days of the longest dry spell in {{ location }} over the past three weeks
      - let me know the most dry days in a row that {{ location }} had in the past 21 days
      - find how many days the longest dry spell ran in {{ location }} in the last 21 days
      - let me know how many days long the longest dry spell in {{ location }} was in the past 21 days

  ask_wet_days:
    weight: 0.7
    pick:
      location: {among: locations}
      since: {between: [today - days(18), today - days(8)]}
    answer: len([o for o in location.observations if o.date >= since and o.rain_mm >= trace_mm])
    say:
      - tell me how many wet days {{ location }} had from {{ since }} to yesterday, both included
      - count the wet days in {{ location }} from {{ since }} through yesterday, inclusive
      - check how many days were wet in {{ location }} from the start of {{ since }} to the end of yesterday
      - tell me how many wet days there were in {{ location }} from {{ since }} to yesterday inclusive
      - give me the number of wet days in {{ location }} from {{ since }} to yesterday, counting both
      - work out how many wet days {{ location }} had from the start of {{ since }} through yesterday
      - look up the number of wet days in {{ location }} from {{ since }} to yesterday inclusive
      - let me know how many wet days {{ location }} had from {{ since }} to yesterday, including both days

  ask_windiest_place:
    pick: {day: {between: [today + days(1), today + days(6)], where: len(actor.places) > 1}}
    answer: "max([f for p in actor.places for f in p.location.forecasts if f.date == day], key=lambda f: f.wind_kmh).location"
    say:
      - tell me which of my saved towns will be windiest on {{ day }}
      - tell me which of the towns I have saved has the strongest wind forecast for {{ day }}
      - find the town on my list with the most wind forecast on {{ day }}
      - let me know which town in my saved places will be windiest on {{ day }}
      - check which of my saved towns has the highest wind speed on {{ day }}
      - name the windiest of my saved towns for {{ day }}
      - look up which town on my list is due the strongest wind on {{ day }}
      - tell me which town on my list will have the strongest wind on {{ day }}

conditions:
  storm_coming:
    pick: {place: {among: actor.places}}
    that: len(place.location.warnings) > 0
    say:
      - there's a storm warning for {{ place }} on any day in the forecast
      - any storm warning is listed for {{ place }}
      - "{{ place }} has a storm warning for any day"
      - there are any storm warnings for {{ place }}
      - a storm warning has been issued for {{ place }}
      - "{{ place }} has any storm warnings listed"
      - there's any storm warning out for {{ place }}
      - "{{ place }} has any storm warnings at all"
      - "{{ place }} has a storm warning on at least one day in the forecast"
    then: [watch_wind]
    otherwise: [ask_first_dry]

  warm_enough:
    pick:
      location: {among: locations}
      day: {between: [today + days(1), today + days(6)]}
      mark: {near: "only([f.high_c for f in location.forecasts if f.date == day])", step: 2}
    that: "only([f.high_c for f in location.forecasts if f.date == day]) > mark"
    say:
      - the high in {{ location }} on {{ day }} is forecast to be above {{ mark }} degrees
      - "{{ location }} is due to get warmer than {{ mark }} degrees on {{ day }}"
      - the forecast high for {{ location }} on {{ day }} is over {{ mark }} degrees
      - it's going to be warmer than {{ mark }} degrees in {{ location }} on {{ day }}
      - it's forecast to get above {{ mark }} degrees in {{ location }} on {{ day }}
      - "{{ location }} will get over {{ mark }} degrees on {{ day }}"
      - the high for {{ location }} on {{ day }} is more than {{ mark }} degrees
      - the forecast for {{ location }} on {{ day }} has a high above {{ mark }} degrees
    then: [save]
    otherwise: [ask_warmest]

  wet_week:
    pick:
      place: {among: actor.places}
      mark: {near: sum(f.rain_mm for f in place.location.forecasts), step: 5}
    that: sum(f.rain_mm for f in place.location.forecasts) > mark
    say:
      - more than {{ mark }} mm of rain is forecast in total for {{ place }}
      - the whole forecast for {{ place }} adds up to over {{ mark }} mm of rain
      - "{{ place }} is due over {{ mark }} mm of rain across the whole forecast"
      - the total rain forecast for {{ place }} is more than {{ mark }} mm
      - the rain in the forecast for {{ place }} comes to over {{ mark }} mm altogether
      - there's over {{ mark }} mm of rain in total in the forecast for {{ place }}
      - "{{ place }} has more than {{ mark }} mm of rain forecast altogether"
      - the seven-day forecast for {{ place }} has over {{ mark }} mm of rain in total
    then: [watch_rain]
    otherwise: [ask_first_dry]
